"""Short news about the campaign itself."""

from collections.abc import Mapping
from typing import Any

from engine.campaigns.clock import lifecycle
from engine.rules.state.master import ANYBODY
from tgbot.buttons import Act, Page
from tgbot.screen import Screen
from tgbot.text import words
from tgbot.views.common import greetings
from tgbot.views.common.people import called
from tgbot.views.common.viewer import Viewer
from tgbot.views.settings import clock, votes

_LIVES = {"lobby-expired": lifecycle.LOBBY_LIFE, "pause-expired": lifecycle.PAUSE_LIFE}


def notice(viewer: Viewer, key: str, args: Mapping[str, Any]) -> Screen:
    name, player = args.get("name") or viewer.texts.plain("word-player"), args.get("player")
    if key == "master-offered" and player == ANYBODY:
        name = viewer.texts.plain("notice-master-offered.anybody")
    text = viewer.texts.html(
        f"notice-{key}",
        name=called(viewer, player) if player in viewer.campaign.names else name,
        lost=clock.span(viewer.texts, 60 * args.get("minutes", 0)),
        days=_LIVES.get(key, lifecycle.PAUSE_LIFE) // lifecycle.DAY,
    )
    if viewer.player is not None:
        making = [[viewer.page(viewer.texts.plain("join-resume"), Page.BUILDER)]] if key == "unfunded" else []
        joining = (
            [[viewer.page(viewer.texts.plain("lobby-join"), Page.JOIN)]] if key == "begun-without" else []
        )
        return Screen(words.paragraphs(viewer.origin(), text), making + joining)
    if key == "knocked":
        seat = viewer.world.seat(player)
        waiting = seat is not None and seat.presence == "benched"
        return Screen(text, [[votes.button(viewer, "unbench", player)]] if waiting else [])
    if key == "master-seated":
        return Screen(text, [[greetings.desk_button(viewer)]])
    if key == "master-offered":
        return Screen(text, [[votes.claim_button(viewer)]])
    if key == "silence":
        return Screen(text, [[votes.button(viewer, "resume")]])
    return Screen(
        text,
        [[viewer.act(viewer.texts.plain("lobby-again"), Act.AGAIN, style="primary")]]
        if key in _LIVES
        else [],
    )
