"""What the group has been told and asked, for someone who reads in another language than their table."""

from collections.abc import Sequence

from engine.rules.state.events import Event
from locales import Html
from tgbot.buttons import Act, Page
from tgbot.screen import InlineButton, Screen
from tgbot.text import words
from tgbot.views.boards.board import board
from tgbot.views.boards.question import opening
from tgbot.views.common.people import called
from tgbot.views.common.viewer import Row, Viewer
from tgbot.views.settings import notices, votes
from tgbot.views.story.master import standing
from tgbot.views.story.report import report
from tgbot.views.story.tellings import telling

CHRONICLE = "chronicle"


def catch_up(viewer: Viewer, journal: Sequence[Event], join_link: str = "") -> Screen:
    """The `viewer` is the group's. Nothing redraws this board, so the phase's moves are left to the own
    screen. Someone who is not in the campaign gets a `join_link`, since its buttons would not admit them."""
    events = _of_the_day(
        viewer, [event for event in standing(viewer.rules.heard(journal)) if event.to is None]
    )
    scene = opening(viewer, events)
    story: list[Event] = []
    on_board: list[Event] = []
    for event in events:
        (on_board if event is scene or telling(event).time == "afterword" else story).append(event)
    text = words.paragraphs(viewer.origin(), report(viewer, story), board(viewer, [], on_board).text)
    if viewer.campaign.begun_at is None and viewer.campaign.status == "finished":
        return Screen(text)
    if viewer.world.stage == "over":
        return Screen(text, [[viewer.act(viewer.texts.plain("catch-up-chronicle"), Act.CATCH_UP, CHRONICLE)]])
    offer = _offer_of_the_seat(viewer)
    text = words.paragraphs(text, _standing_notices(viewer), offer.text)
    if join_link:
        return Screen(
            text, [[InlineButton(viewer.texts.plain("lobby-join"), style="primary", url=join_link)]]
        )
    own = [[viewer.page(viewer.texts.plain("key-me"), Page.ME)]] if viewer.in_menu else []
    return Screen(text, [*_decisions(viewer), *offer.keyboard, *own])


def _decisions(viewer: Viewer) -> list[Row]:
    """The settings hold all of the lobby's choices, and are redrawn after each."""
    campaign, texts, (_, voting) = viewer.campaign, viewer.texts, votes.ballots(viewer)
    if campaign.status == "lobby":
        return [
            [viewer.act(texts.plain("lobby-join"), Act.JOIN, style="primary")],
            *voting,
            [viewer.act(texts.plain("lobby-more"), Act.SETTINGS, "new"), votes.button(viewer, "begin")],
        ]
    awake = campaign.status == "running" and viewer.world.stage != "sleep"
    may_extend = awake and campaign.extensions_left and not campaign.extended
    return [*voting, [votes.button(viewer, "extend")]] if may_extend else voting


def _standing_notices(viewer: Viewer) -> Html:
    """Notices are not kept, so these say how things stand now. The board has the pause and the votes."""
    campaign, texts, master = viewer.campaign, viewer.texts, viewer.world.master.player
    if campaign.status == "lobby":
        return Html("")
    return words.join(
        [
            texts.html("catch-up-extended", n=campaign.extensions_left) if campaign.extended else "",
            texts.html("catch-up-host", name=called(viewer, campaign.host)),
            texts.html("master-in-lobby", name=called(viewer, master)) if master else "",
        ]
    )


def _offer_of_the_seat(viewer: Viewer) -> Screen:
    """Once it is taken up, there is a vote instead."""
    player = viewer.world.master.offered_to
    if player is None or any(ballot.motion == "master" for ballot in viewer.campaign.ballots):
        return Screen("")
    return notices.notice(viewer, "master-offered", {"player": player})


def _of_the_day(viewer: Viewer, events: list[Event]) -> list[Event]:
    """From the last night on, since the reader cannot scroll back to it. At night, from the day's work on."""
    nights = [n for n, event in enumerate(events) if event.kind == "nightfall"]
    if viewer.world.stage not in ("night", "sleep"):
        return events[max(nights, default=0) :]
    worked = (n + 1 for n, event in enumerate(events) if event.kind == "work")
    return events[max([0, *nights[-2:-1], *worked]) :]
