"""/help: what to do at this moment, and the few commands that matter in it."""

from collections.abc import Sequence
from functools import partial

from engine.rules.seats import afterlife
from engine.rules.state.moves import Refusal
from engine.rules.state.reasons import Reason
from tgbot.buttons import Act, Page
from tgbot.screen import Screen
from tgbot.text import words
from tgbot.text.texts import Texts
from tgbot.views.common import greetings
from tgbot.views.common.facts import CampaignFacts
from tgbot.views.common.refusals import explain
from tgbot.views.common.viewer import Row, Viewer
from tgbot.views.settings import votes


def without_game(texts: Texts, private: bool, left: Sequence[CampaignFacts] = ()) -> Screen:
    """`left` are the campaigns that go on without the reader."""
    text = texts.html("advice-none-private" if private else "advice-none-group")
    if left:
        text = words.paragraphs(
            texts.html(
                "hello-left", games=words.listing(texts, map(partial(greetings.chat_name, texts), left))
            ),
            text,
        )
    start = greetings.act(texts.plain("hello-solo" if private else "hello-gather"), Act.NEW, style="primary")
    return Screen(text, [[start], [greetings.page(texts.plain("hello-rules"), Page.RULES, in_menu=private)]])


def refused(texts: Texts, refusal: Refusal, viewer: Viewer | None) -> Screen:
    """The answer to a command. If taking a seat in the campaign is the way on, it has the button."""
    campaign = viewer.campaign if viewer else None
    text, wants_seat = (
        words.text(explain(texts, refusal)),
        refusal.reason in (Reason.NOT_PLAYING, Reason.NOBODY_SEATED),
    )
    if campaign and refusal.reason == "chat_busy":
        if campaign.solo:
            text = texts.html("hello-busy-solo")
        elif campaign.status == "lobby":
            text, wants_seat = texts.html("hello-busy-lobby"), True
    if viewer is None or viewer.campaign.solo or not wants_seat:
        return Screen(text)
    return Screen(text, [[viewer.act(texts.plain("lobby-join"), Act.JOIN, style="primary")]])


def in_game(viewer: Viewer) -> Screen:
    campaign = viewer.campaign
    if campaign.status == "finished":
        return without_game(viewer.texts, campaign.solo)
    if viewer.player is not None and viewer.player == viewer.world.master.player:
        return greetings.to_the_desk(viewer)
    moment = _moment(viewer)
    keyboard: list[Row] = []
    if moment == "paused":
        keyboard.append([votes.button(viewer, "resume")])
    elif moment in ("lobby", "outsider", "bereft"):
        keyboard.append([viewer.act(viewer.texts.plain("lobby-join"), Act.JOIN, style="primary")])
    topic = {"day": "house", "evening": "supper", "night": "night", "dawn": "dawn"}.get(moment, "basics")
    keyboard.append(
        [
            greetings.page(
                viewer.texts.plain(f"reference-{topic}"), Page.RULES, topic, in_menu=viewer.in_menu
            ),
            greetings.page(viewer.texts.plain("advice-all-rules"), Page.RULES, in_menu=viewer.in_menu),
        ]
    )
    commands = viewer.texts.html("advice-commands-lobby" if campaign.status == "lobby" else "advice-commands")
    return Screen(
        words.paragraphs(viewer.origin(), viewer.texts.html(f"advice-{moment}"), commands), keyboard
    )


def _moment(viewer: Viewer) -> str:
    world, status = viewer.world, viewer.campaign.status
    seat = world.seat(viewer.player)
    if status != "running":
        return "lobby-solo" if status == "lobby" and viewer.campaign.solo else status
    if viewer.player is None:
        return world.stage
    if seat and seat.presence == "benched" and all(who.player != seat.player for who in world.characters):
        return "barred"
    if seat and seat.presence != "here":
        return seat.presence
    if seat and world.stage == "sleep":
        return "sleep"
    if seat and afterlife.is_voice(world, seat):
        return "bereft"
    if seat and (seat.sheet or world.run_by(seat.player)):
        return "at-door" if seat.sheet else world.stage
    return "outsider"
