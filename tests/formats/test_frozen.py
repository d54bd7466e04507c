"""Databases written by earlier releases still open, and the buttons in their players' chats still work."""

import json
import sqlite3
from contextlib import closing

import pytest

from engine.campaigns.db import formats
from tests.e2e.players import NAMES
from tests.faults.party import Party, button, moves
from tests.formats.freeze import FROZEN, meaning
from tests.harness import Clock, run_stack
from tests.tgbot.views.phone import viewer_of
from tgbot.views.story import debrief
from tgbot.views.story.report import report

each_format = pytest.mark.parametrize(
    "frozen", sorted(FROZEN.iterdir()), ids=lambda path: f"format {path.name}"
)


def sample(frozen):
    return json.loads((frozen / "buttons.json").read_text(encoding="utf-8"))


def meet_again(bot, stored):
    """The same people in the same group. The emulator has none of their messages, and numbers on."""
    users = [bot.tg.user(name) for name in NAMES[: len(stored["players"])]]
    group = bot.tg.group("Подвал", users)
    assert (group.id, [user.id for user in users]) == (stored["chat"], stored["players"])
    for chat in (group, *(user.private for user in users)):
        chat.members[bot.tg.bot.id], chat.last_message_id = "member", 10_000
    return Party(bot, group, users)


def state(campaign):
    world = campaign.world
    frames = (world.sortie.stack if world.sortie else world.home).frames
    busy = frames[-1].kind if frames else ""
    return (
        f"mid_{busy if busy in ('trade', 'fight') else world.stage}" if campaign.due_at else campaign.status
    )


async def play_to_the_end(party):
    while party.campaign.status != "finished":
        if party.world.stage == "evening":
            # A board crowded by an open question leaves the night's roles to the menus.
            crowded = not moves(party.board, "role")
            key = list(moves(party.board, "vote"))[-1] if crowded else button(party.board, "role", "floor")
            for user in party.users:
                user.press(party.board, key)
        assert await party.bot.skip(party.group)


def test_the_current_format_is_frozen():
    assert (FROZEN / str(formats.current())).exists(), "Freeze it with: python -m tests.formats.freeze"


@each_format
def test_every_button_that_was_sent_still_means_the_same(frozen):
    for stored in sample(frozen)["campaigns"].values():
        assert stored["buttons"]
        assert {data: meaning(data) for data in stored["buttons"]} == stored["buttons"]


@each_format
async def test_each_campaign_opens_takes_its_next_tap_and_is_played_and_told_to_the_end(tmp_path, frozen):
    with closing(sqlite3.connect(tmp_path / "game.sqlite3")) as database:
        database.executescript((frozen / "database.sql").read_text(encoding="utf-8"))
        database.execute("PRAGMA journal_mode = wal")
    stored = sample(frozen)
    async with run_stack(tmp_path, clock=Clock(stored["at"] + 600)) as bot:
        parties = {name: meet_again(bot, campaign) for name, campaign in stored["campaigns"].items()}
        assert [state(party.campaign) for party in parties.values()] == list(parties)
        for name, party in parties.items():
            before = party.campaign
            # The message that carried the button is gone with the old emulator, so any other stands in.
            answer = await party.anna.tap(
                party.anna.say(party.group, "…"), data=stored["campaigns"][name]["next"]
            )
            await bot.idle()
            assert (party.campaign.id, party.world) != (before.id, before.world), answer.text
            if name != "finished":
                await play_to_the_end(party)
                assert party.board.button("Сыграть ещё")
                assert any(message.document for message in party.group.messages)
            ended = bot.campaigns.get(before.id)
            assert ended.world.ending
            assert report(viewer_of(ended), bot.campaigns.journal(ended.id))
            assert len(debrief.paragraphs(viewer_of(ended), bot.campaigns.journal(ended.id))) >= 2
