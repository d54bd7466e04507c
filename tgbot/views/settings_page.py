"""The settings' pages. A button that changes something carries the new value as a person would type it."""

from collections.abc import Callable
from dataclasses import replace
from enum import StrEnum, auto

from engine.campaigns.records import DAY_MINUTES, Hours, Pace, Quiet
from tgbot.buttons import Act
from tgbot.screen import InlineButton, Screen
from tgbot.text import dates, words
from tgbot.text.texts import Texts
from tgbot.views.common import languages
from tgbot.views.common.people import called
from tgbot.views.common.viewer import Row, Viewer, rows, ticked
from tgbot.views.lobby import combat, lobby, scenarios
from tgbot.views.settings import clock, votes

_LENGTHS = (300, 600, 3600, 4 * 3600)
_QUIET = tuple(Quiet(start * 60, end * 60) for start, end in ((22, 7), (23, 8), (0, 9), (1, 10)))
_NUDGES = (-60, -30, 30, 60)


class SettingsPage(StrEnum):
    """The values stand in buttons already sent. Each of the day's hours has the name of its field."""

    PACE = auto()
    ZONE = auto()
    QUIET = auto()
    HOURS = auto()
    SCENARIO = auto()
    SETUP = auto()
    COMBAT = auto()
    PLAYERS = auto()
    EASE = auto()
    MORNING = auto()
    DAWN = auto()
    ROUND1 = auto()
    ROUND2 = auto()
    ROUND3 = auto()
    EVENING = auto()
    NIGHT = auto()


def overview(viewer: Viewer, reminders: bool | None) -> Screen:
    """`reminders` is the reader's own choice, or None in a message that the whole group sees."""
    campaign = viewer.campaign
    pages: list[SettingsPage] = []
    if viewer.player in (None, campaign.host):
        pages += [
            SettingsPage.PACE,
            SettingsPage.ZONE,
            SettingsPage.HOURS if campaign.pace.daily else SettingsPage.QUIET,
        ]
        pages += (
            [SettingsPage.SCENARIO, SettingsPage.SETUP, SettingsPage.COMBAT]
            if campaign.status == "lobby"
            else []
        )
    if not campaign.solo:
        pages.append(SettingsPage.PLAYERS)
    if votes.easings(viewer):
        pages.append(SettingsPage.EASE)
    pace = campaign.pace
    zone = (
        ""
        if pace.daily or pace.quiet
        else viewer.texts.html("settings-in-zone", zone=clock.zone(viewer.texts, pace.zone))
    )
    text = words.paragraphs(
        viewer.origin(),
        words.join([viewer.texts.html("settings-title"), zone, *lobby.terms(viewer), _deadline(viewer)]),
        ""
        if viewer.player == campaign.host
        else viewer.texts.html("settings-host", host=called(viewer, campaign.host)),
    )
    buttons = [viewer.act(viewer.texts.plain(f"settings-{page}"), Act.SETTINGS, page) for page in pages]
    own = viewer.act(reminders_label(viewer.texts, reminders), Act.REMINDERS, "settings")
    return Screen(text, [*rows(buttons), [languages.to_the_list(viewer.texts)], [own]])


def reminders_label(texts: Texts, on: bool | None) -> str:
    return texts.plain("settings-reminders" if on is None else f"settings-reminders.{'on' if on else 'off'}")


def page_of(name: str) -> SettingsPage | None:
    """The page of that name, or the one where that setting is changed. None is the overview."""
    shared = {"day": SettingsPage.HOURS, "days": SettingsPage.SETUP, "level": SettingsPage.SETUP}
    return ({page.value: page for page in SettingsPage} | shared).get(name)


def setter(viewer: Viewer, field: str, like: Pace) -> InlineButton:
    """A button that gives the campaign the length, zone or quiet hours of another pace."""
    value = {
        "pace": f"{like.phase_seconds}s" if like.phase_seconds else "daily",
        "zone": like.zone,
        "quiet": "-".join(map(_digits, like.quiet)) if like.quiet else "off",
    }[field]
    return viewer.act(viewer.texts.plain(f"settings-{field}"), Act.SET, f"{field}.{value}")


def _pace(viewer: Viewer) -> Screen:
    now = viewer.campaign.pace.phase_seconds
    lengths = [
        viewer.act(ticked(clock.span(viewer.texts, n), n == now), Act.SET, f"pace.{n}s") for n in _LENGTHS
    ]
    buttons = [*lobby.pace_buttons(viewer, Act.SET), _typed(viewer, "pace"), *lengths]
    return _screen(
        viewer,
        viewer.texts.html("settings-pace.about", pace=clock.pace(viewer.texts, viewer.campaign.pace)),
        rows(buttons),
    )


def _zone(viewer: Viewer) -> Screen:
    now = viewer.campaign.pace.zone
    buttons = [
        viewer.act(ticked(clock.zone(viewer.texts, zone), zone == now), Act.SET, f"zone.{zone}")
        for zone in clock.offered_zones(viewer.texts)
    ]
    text = viewer.texts.html("settings-zone.about", zone=clock.zone(viewer.texts, now))
    return _screen(viewer, text, [*rows(buttons), [_typed(viewer, "zone")]])


def _quiet(viewer: Viewer) -> Screen:
    now = viewer.campaign.pace.quiet
    buttons = [
        viewer.act(
            ticked(clock.quiet(viewer.texts, hours), hours == now),
            Act.SET,
            f"quiet.{'-'.join(map(_digits, hours))}",
        )
        for hours in _QUIET
    ]
    buttons += [
        viewer.act(ticked(viewer.texts.plain("settings-quiet.off"), not now), Act.SET, "quiet.off"),
        _typed(viewer, "quiet"),
    ]
    text = viewer.texts.html(
        "settings-quiet.about",
        now=clock.quiet(viewer.texts, now) if now else viewer.texts.plain("settings-quiet.none"),
    )
    return _screen(viewer, text, rows(buttons))


def _hours(viewer: Viewer) -> Screen:
    pace = viewer.campaign.pace
    hours = {field: dates.hour(viewer.texts, minutes) for field, minutes in pace.hours._asdict().items()}
    lines = (
        viewer.texts.html("format-entry", term=hour, text=viewer.texts.html(f"settings-hour-{field}.about"))
        for field, hour in hours.items()
    )
    buttons = [
        viewer.act(f"{hour} {viewer.texts.plain(f'settings-hour-{field}')}", Act.SETTINGS, field)
        for field, hour in hours.items()
    ]
    shifts = [
        viewer.act(
            viewer.texts.plain(f"settings-hours.{way}"), Act.SET, f"day.{_digits(pace.hours.morning + by)}"
        )
        for way, by in (("earlier", -60), ("later", 60))
    ]
    text = words.paragraphs(
        viewer.texts.html("settings-hours.about", zone=clock.zone(viewer.texts, pace.zone)), words.join(lines)
    )
    return _screen(viewer, text, [*rows(buttons), shifts])


def _hour(field: str) -> Callable[[Viewer], Screen]:
    def page(viewer: Viewer) -> Screen:
        now = getattr(viewer.campaign.pace.hours, field)
        near = ((now + by) % DAY_MINUTES for by in _NUDGES)
        buttons = [
            viewer.act(dates.hour(viewer.texts, minutes), Act.SET, f"{field}.{_digits(minutes)}")
            for minutes in near
        ]
        text = viewer.texts.html(
            "settings-one-hour",
            what=viewer.texts.plain(f"settings-hour-{field}.about"),
            now=dates.hour(viewer.texts, now),
        )
        return _screen(viewer, text, [*rows(buttons), [_typed(viewer, field)]], back=SettingsPage.HOURS)

    return page


def _scenario(viewer: Viewer) -> Screen:
    text = words.paragraphs(viewer.texts.html("settings-scenario.about"), scenarios.all_about(viewer))
    return Screen(text, [*scenarios.buttons(viewer, Act.SET), _back(viewer)])


def _combat(viewer: Viewer) -> Screen:
    return Screen(combat.about(viewer.texts), [combat.buttons(viewer, Act.SET), _back(viewer)])


def _setup(viewer: Viewer) -> Screen:
    keyboard = [*lobby.setup_rows(viewer, Act.SET), _back(viewer)]
    return Screen(
        words.paragraphs(viewer.texts.html("settings-setup.about"), words.join(lobby.terms(viewer)[-2:])),
        keyboard,
    )


def _players(viewer: Viewer) -> Screen:
    lines, keyboard = [], []
    for seat in viewer.world.seats:
        barred = seat.presence == "benched" and all(
            who.player != seat.player for who in viewer.world.characters
        )
        lines.append(
            viewer.texts.html(
                f"settings-players.{'barred' if barred else seat.presence}", name=called(viewer, seat.player)
            )
        )
        if seat.player != viewer.player:
            keyboard.append(
                [votes.button(viewer, "unbench" if seat.presence == "benched" else "bench", seat.player)]
            )
    about = "settings-players.lobby" if viewer.campaign.status == "lobby" else "settings-players.about"
    text = words.paragraphs(viewer.texts.html(about), words.join(lines))
    return Screen(text, [*keyboard, _back(viewer)])


def _ease(viewer: Viewer) -> Screen:
    texts, motions = viewer.texts, votes.easings(viewer)
    if not motions:
        return Screen(lobby.terms(viewer)[-1], [_back(viewer)])
    about = [
        texts.html("vote-ease.about"),
        "" if viewer.world.level.story_points else texts.html("vote-ease.point"),
        "" if viewer.campaign.solo else texts.html("vote-ease.who"),
    ]
    text = words.paragraphs(viewer.origin(), texts.html("vote-ease"), words.join(about, " "))
    return Screen(text, [*([votes.button(viewer, motion)] for motion in motions), _back(viewer)])


def _screen(viewer: Viewer, text: str, keyboard: list[Row], back: SettingsPage | None = None) -> Screen:
    restarts = viewer.texts.html("settings-restarts") if viewer.campaign.status != "lobby" else ""
    return Screen(
        words.paragraphs(viewer.origin(), text, _deadline(viewer), restarts), [*keyboard, _back(viewer, back)]
    )


def _deadline(viewer: Viewer) -> str:
    campaign = viewer.campaign
    if campaign.due_at is None or viewer.world.stage == "sleep":
        return ""
    due = dates.moment(viewer.texts, campaign.due_at, campaign.pace.zone)
    return viewer.texts.html("settings-deadline", due=due, extended=int(campaign.extended))


def _back(viewer: Viewer, page: SettingsPage | None = None) -> Row:
    return [viewer.act(viewer.texts.plain("word-back"), Act.SETTINGS, page or "")]


def _typed(viewer: Viewer, field: str) -> InlineButton:
    return viewer.act(viewer.texts.plain("settings-typed"), Act.ASK, field)


def _digits(minutes: int) -> str:
    """A button's data has no room for a colon."""
    return f"{minutes % DAY_MINUTES // 60:02}{minutes % 60:02}"


def changed(texts: Texts, screen: Screen) -> Screen:
    return replace(screen, text=words.paragraphs(texts.html("settings-saved.line"), screen.text))


PAGES: dict[SettingsPage, Callable[[Viewer], Screen]] = {
    SettingsPage.PACE: _pace,
    SettingsPage.ZONE: _zone,
    SettingsPage.QUIET: _quiet,
    SettingsPage.HOURS: _hours,
    SettingsPage.SCENARIO: _scenario,
    SettingsPage.SETUP: _setup,
    SettingsPage.COMBAT: _combat,
    SettingsPage.PLAYERS: _players,
    SettingsPage.EASE: _ease,
    **{SettingsPage(field): _hour(field) for field in Hours._fields},
}
