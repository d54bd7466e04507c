"""Puts a board together."""

from collections.abc import Sequence

from engine.rules import dawn, roster
from engine.rules.events import Event
from locales import Html, html, plain
from tgbot.views import front, words
from tgbot.views.boards import household, keys, plans
from tgbot.views.boards.question import opening, question, requests
from tgbot.views.screen import Screen
from tgbot.views.story.report import digest, report
from tgbot.views.viewer import Row, Viewer

_COLD_HINT_DAYS = 3
_ROOMY_PARTY = 4


def board(viewer: Viewer, before: Sequence[Event], live: Sequence[Event]) -> Screen:
    """`before` is the report that the board opened under, and `live` what has happened since."""
    world = viewer.world
    if viewer.campaign.begun_at is None:
        return front.lobby(viewer)
    if world.stage == "over":
        again = viewer.act(plain("key-again"), "again", style="primary")
        return Screen(words.paragraphs(report(viewer, [*before, *live]), html("board-over")), [[again]])
    motions, motion_keys = front.ballots(viewer)
    if world.stage == "sleep":
        return Screen(
            words.paragraphs(report(viewer, [*before, *live]), asleep(viewer), motions), motion_keys
        )
    scene = opening(viewer, [*before, *live])
    asked, asked_keys = question(viewer, scene)
    consent, consent_keys = requests(viewer)
    story = _story(viewer, [e for e in before if e is not scene], [e for e in live if e is not scene])
    text = words.paragraphs(story, state(viewer), asked, consent, motions)
    if viewer.campaign.status == "paused":
        return Screen(text, motion_keys)
    return Screen(text, [*motion_keys, *consent_keys, *asked_keys, *_keys(viewer)])


def asleep(viewer: Viewer) -> Html:
    """The night is resolved, and nothing of it may show before the morning."""
    due = viewer.campaign.due_at
    return (
        html("board-sleep", until=words.moment(due, viewer.campaign.pace.zone))
        if due
        else html("board-sleep-paused")
    )


def state(viewer: Viewer) -> Html:
    world = viewer.world
    reserved = next(roster.forecast(world)).reserved if world.stage == "day" else None
    # A question needs the room.
    advice = () if world.home.prompt else (_offer(viewer), _hint(viewer))
    compact = world.living > (_ROOMY_PARTY if world.home.prompt else _ROOMY_PARTY + 2)
    people = household.people(viewer, plans.doing(viewer, ahead=not compact), compact)
    stock = household.stock(viewer, reserved) if world.stage != "night" else ""
    return words.paragraphs(
        words.join([household.heading(viewer), household.house(viewer), stock]),
        words.join([people, household.waiting(viewer)]),
        words.join([plans.warnings(viewer), *advice]),
    )


def _story(viewer: Viewer, before: list[Event], live: list[Event]) -> Html:
    """Once a round has been played, only its own results stay unfolded."""
    rounds = [event for event in live if event.kind == "work"]
    if not rounds:
        return report(viewer, [*before, *live])
    last = rounds[-1].data["round"]
    read_to = max((event.seq for event in rounds if event.data["round"] < last), default=0)
    read = digest(viewer, [*before, *(event for event in live if event.seq <= read_to)])
    return words.paragraphs(
        read, report(viewer, [event for event in live if event.seq > read_to], fold_work=False)
    )


def _offer(viewer: Viewer) -> Html:
    if any(who.role == "sortie" for who in viewer.world.household) and viewer.world.stage == "night":
        return Html("") if viewer.campaign.solo else html("board-sortie")
    places = ", ".join(plain(name) for name in viewer.world.offer)
    return html("board-offer", places=places) if viewer.world.stage == "evening" else Html("")


def _hint(viewer: Viewer) -> Html:
    world = viewer.world
    first = world.nights == (1 if world.stage == "dawn" else 0) and world.round <= 1
    if not first or world.stage == "night":
        unheated = (
            world.round == 1 and world.day <= _COLD_HINT_DAYS and "heater" not in world.shelter.fittings
        )
        return html("hint-cold") if unheated and dawn.chill_up_to(world) else Html("")
    several = world.stage == "day" and keys.focus_rows(viewer)
    return words.join([html(f"hint-{world.stage}"), html("hint-focus") if several else ""])


def _keys(viewer: Viewer) -> list[Row]:
    world = viewer.world
    focus = keys.focus_rows(viewer) if world.stage in ("day", "evening") else []
    closing = [viewer.page(plain("key-me"), "me")]
    if viewer.campaign.extensions_left and not viewer.campaign.extended:
        closing.append(viewer.act(plain("key-extend"), "extend", str(viewer.campaign.step)))
    if world.stage != "night" or world.home.prompt:
        closing.append(keys.ready(viewer))
    return [*focus, *keys.phase_rows(viewer), closing]
