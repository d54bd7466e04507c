"""What a process leaves in hand when it dies, and what another makes of it."""

import asyncio
from contextlib import closing

import pytest

from engine.campaigns.db.database import open_database
from engine.campaigns.db.models import SeenUpdate
from engine.campaigns.service.campaigns import Campaigns
from engine.campaigns.service.inbox import Arrival
from tests.texts import RU
from tests.tgbot.inbound.conftest import hook
from tgbot.inbound import intake, limits


def stored(stack):
    in_hand = SeenUpdate.select(SeenUpdate.body).where(SeenUpdate.body.is_null(False))
    return stack.campaigns.db.read(lambda: list(in_hand.scalars()))


async def die_and_start_again(stack):
    """Nothing in hand is finished or released, and the holds on it run out."""
    dying = stack.app.intake
    dying.in_hand.clear()
    for runner in dying.runners:
        runner.cancel()
    await stack.stop()
    stack.campaigns.db.transact(SeenUpdate.update(held_at=0).execute)
    await stack.start()


async def test_confirmed_updates_outlast_a_crash_in_their_order_and_leave_no_text(stack, table, toy):
    table.anna.press(table.board, data="wait")
    for text in ("first", "second"):
        table.anna.say(table.anna.private, text)
    await stack.until(lambda: not stack.tg.updates.pending and len(stored(stack)) == 3)
    await die_and_start_again(stack)
    table.anna.say(table.anna.private, "third")
    await stack.until(lambda: len(stored(stack)) == 4)
    toy.gates["wait"].set()
    await stack.idle()
    assert (toy.heard, stored(stack)) == (["wait", "first", "second", "third"], [])


async def test_an_update_that_kills_twice_is_set_aside_and_those_around_it_are_not(stack, table, toy):
    poison = table.anna.press(table.board, data="wait for ever")
    table.anna.press(table.board, data="behind")
    await stack.until(lambda: toy.gates)
    table.boris.press(table.board, data="wait a little")
    await stack.until(lambda: len(toy.gates) == 2 and len(stored(stack)) == 3)
    toy.gates.clear()
    await die_and_start_again(stack)
    await stack.until(lambda: "wait for ever" in toy.gates)
    assert (await table.vera.tap(table.board, data="new")).text == "ok"
    await stack.until(lambda: len(stored(stack)) == 3)
    toy.gates["wait a little"].set()
    await die_and_start_again(stack)
    await stack.until(lambda: not stored(stack))
    await stack.idle()
    assert sorted(toy.heard) == ["behind", "new", "wait a little"]
    assert poison.answer.text == RU.plain("runtime-tap-failed")


async def test_a_change_made_before_the_crash_is_not_made_again(stack, table, toy):
    table.anna.press(table.board, data="switch and wait")
    await stack.until(lambda: toy.gates)
    await die_and_start_again(stack)
    toy.gates["wait"].set()
    await stack.idle()
    assert not stack.campaigns.people.profile(table.anna.id).reminders


@pytest.mark.parametrize("options", [{"user_rate_factor": 1}])
async def test_a_flood_behind_a_slow_update_is_kept_only_up_to_a_bound(stack, table, toy, monkeypatch):
    monkeypatch.setattr(limits, "MOST_WAITING", 5)
    table.anna.press(table.board, data="wait")
    for _ in range(15):
        table.anna.say(table.anna.private, "junk")
    await table.boris.tap(table.board, data="other")
    toy.gates["wait"].set()
    await stack.idle()
    assert toy.heard == ["other", "wait", *["junk"] * 4]


@pytest.mark.parametrize("options", [{}])
async def test_overheard_talk_is_neither_stored_nor_handled(stack, table, toy):
    before = stack.campaigns.db.read(SeenUpdate.select().count)
    chat, author = {"id": table.group.id, "type": "group"}, {"id": 5, "is_bot": False, "first_name": "Аня"}
    talk = {"message_id": 9, "date": 1, "chat": chat, "from": author, "text": "a secret"}
    stack.tg.updates.push("message", table.group.id, talk)
    await stack.idle()
    assert (toy.heard, stack.campaigns.db.read(SeenUpdate.select().count)) == ([], before)


@pytest.mark.parametrize("options", [hook()])
async def test_a_persons_update_waits_for_the_one_that_another_bot_holds(stack, table, toy):
    with closing(open_database(stack.settings.database_url)) as database:
        other = Campaigns(database, stack.clock).inbox
        other.admit([Arrival(1, table.anna.id, "{}")])
        later = table.anna.press(table.board, data="later")
        await table.boris.tap(table.board, data="other")
        await asyncio.sleep(2 * intake.GLANCE_SECONDS)
        assert toy.heard == ["other"]
        other.finish(1)
    assert (await later.wait()).text == "ok"
