"""Taking a seat: the first screen, and the ready-made characters."""

from engine.rules.seats import builder, sheets
from engine.rules.state.character import Sheet
from engine.rules.state.moves import Move
from engine.rules.state.reasons import Reason
from engine.rules.state.verbs import VerbName
from locales import Html
from tgbot.buttons import Act, Page, PageTap
from tgbot.screen import InlineButton, Screen
from tgbot.text import words
from tgbot.text.texts import Texts
from tgbot.views.common import foreign
from tgbot.views.common.facts import CampaignFacts
from tgbot.views.common.refusals import explain
from tgbot.views.common.viewer import PageView, Row, Viewer, rows
from tgbot.views.lobby import sheet_text

_SUPERGROUPS = -(10**12)
# A link to a message that does not exist yet opens the chat at its end.
_LATEST_MESSAGE = 999_999_999


def join(viewer: Viewer, tap: PageTap | None = None) -> Screen:
    seat, campaign = viewer.world.seat(viewer.player), viewer.campaign
    if shut := closed(viewer):
        return shut
    if seat and seat.sheet:
        return _seated(viewer, seat.sheet)
    key = "join-solo" if campaign.solo else "join-lobby"
    if campaign.status != "lobby":
        key = "join-stand-in" if seat and viewer.world.owned_by(seat.player) else "join-late"
    text = viewer.texts.html(key)
    return Screen(
        words.paragraphs(_origin(viewer.texts, campaign), text),
        [
            [viewer.move(viewer.texts.plain("join-any"), Move(VerbName.PRESET), "success")],
            [viewer.page(viewer.texts.plain("join-browse"), Page.PRESETS)],
            [
                viewer.page(
                    viewer.texts.plain("join-resume" if seat and seat.draft else "join-build"), Page.BUILDER
                )
            ],
            *put_aside(viewer),
            *foreign.way_in(viewer),
        ],
    )


def put_aside(viewer: Viewer) -> list[Row]:
    """A button for each hand-made character that was replaced or wiped."""
    seat = viewer.world.seat(viewer.player)
    return [
        [
            viewer.move(
                viewer.texts.plain("join-bring-back", name=words.name(viewer.texts, sheet)),
                Move(VerbName.BRING_BACK, n=n),
            )
        ]
        for n, sheet in enumerate(seat.put_aside if seat else [])
        if seat and sheet != builder.draft_of(seat)
    ]


def closed(viewer: Viewer) -> Screen | None:
    """What to show in place of any screen for making a character, if this reader cannot make one now."""
    if viewer.campaign.status == "finished":
        return Screen(viewer.texts.html("refusal-finished"))
    refusal = viewer.rules.refusal(Move(VerbName.BLANK))
    if refusal is None:
        return None
    seat, origin = viewer.world.seat(viewer.player), _origin(viewer.texts, viewer.campaign)
    if refusal.reason == Reason.ORPHAN_WAITS and refusal.who is not None:
        orphan = viewer.who(refusal.who)
        take = viewer.move(
            viewer.texts.plain("join-take", **orphan), Move(VerbName.ADOPT, n=refusal.who), "success"
        )
        return Screen(words.paragraphs(origin, viewer.texts.html("join-orphan", **orphan)), [[take]])
    if refusal.reason != Reason.ALREADY_PLAYING or seat is None:
        return Screen(words.paragraphs(origin, words.text(explain(viewer.texts, refusal, viewer))))
    own = viewer.listed(who.id for who in viewer.world.owned_by(seat.player))
    text = viewer.texts.html("join-returning" if seat.presence == "left" else "join-playing", names=own)
    return Screen(words.paragraphs(origin, text), _to_group(viewer.texts, viewer.campaign))


def presets(viewer: Viewer, tap: PageTap) -> Screen:
    if shut := closed(viewer):
        return shut
    lines, buttons, reasons = [], [], set()
    for name in viewer.world.content.presets:
        title = sheet_text.title(viewer.texts, sheets.from_preset(name, viewer.world.content))
        refusal = viewer.rules.refusal(Move(VerbName.PRESET, name))
        lines.append(f"<s>{title}</s>" if refusal else title)
        if refusal:
            reasons.add(refusal.reason)
        else:
            buttons.append(viewer.page(viewer.texts.cards.plain(name), Page.PRESET, name))
    if Reason.OVER_BUDGET in reasons:
        allowed = words.signed(viewer.rules.allowance()).removeprefix("+")
        taken = viewer.texts.html("join-presets-dear", allowed=allowed)
    else:
        taken = viewer.texts.html("join-presets-taken") if reasons else Html("")
    text = words.paragraphs(viewer.texts.html("join-presets"), words.join(lines), taken)
    return Screen(text, rows([*buttons, viewer.page(viewer.texts.plain("word-back"), Page.JOIN)], 3))


def preset(viewer: Viewer, tap: PageTap) -> Screen | None:
    names = list(viewer.world.content.presets)
    if tap.what not in names:
        return None
    if shut := closed(viewer):
        return shut
    take, place = Move(VerbName.PRESET, tap.what), names.index(tap.what)
    refusal = viewer.rules.refusal(take)
    before, after = names[place - 1], names[(place + 1) % len(names)]
    keyboard = [
        [
            viewer.page(f"‹ {viewer.texts.cards.plain(before)}", Page.PRESET, before),
            viewer.page(f"{viewer.texts.cards.plain(after)} ›", Page.PRESET, after),
        ],
        [viewer.page(viewer.texts.plain("join-list"), Page.PRESETS)],
    ]
    sheet = sheets.from_preset(tap.what, viewer.world.content)
    if refusal is None:
        keyboard.insert(0, [viewer.move(viewer.texts.plain("join-take", g=sheet.gender), take, "success")])
    why_not = words.text(explain(viewer.texts, refusal, viewer)) if refusal else ""
    return Screen(words.paragraphs(sheet_text.card(viewer.texts, sheet), why_not), keyboard)


def _seated(viewer: Viewer, sheet: Sheet) -> Screen:
    campaign = viewer.campaign
    onward = _to_group(viewer.texts, campaign)
    if campaign.status != "lobby":
        key = "join-at-door"
    elif campaign.solo:
        key, onward = (
            "join-seated-solo",
            [[viewer.act(viewer.texts.plain("lobby-begin"), Act.BEGIN, "menu", "success")]],
        )
    else:
        key = "join-seated-host" if campaign.host == viewer.player else "join-seated"
    text = viewer.texts.html(key, title=campaign.title, name=words.name(viewer.texts, sheet))
    changes = [
        viewer.page(viewer.texts.plain("join-another"), Page.PRESETS),
        viewer.page(viewer.texts.plain("join-edit"), Page.BUILDER),
    ]
    return Screen(
        words.paragraphs(viewer.origin(), sheet_text.card(viewer.texts, sheet), text),
        [
            *onward,
            changes,
            *put_aside(viewer),
            [viewer.act(viewer.texts.plain("portrait-button"), Act.PORTRAIT, "menu")],
            *foreign.way_in(viewer),
        ],
    )


def _origin(texts: Texts, campaign: CampaignFacts) -> str:
    return texts.html("word-origin", title=campaign.title) if campaign.title else ""


def _to_group(texts: Texts, campaign: CampaignFacts) -> list[Row]:
    """Only a supergroup has an address."""
    if campaign.chat_id > _SUPERGROUPS:
        return []
    url = f"https://t.me/c/{_SUPERGROUPS - campaign.chat_id}/{campaign.thread_id or _LATEST_MESSAGE}"
    return [[InlineButton(texts.plain("join-to-group"), style="primary", url=url)]]


PAGES: dict[Page, PageView] = {Page.JOIN: join, Page.PRESETS: presets, Page.PRESET: preset}
