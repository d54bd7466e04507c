import asyncio

import aiohttp
import pytest

from engine.campaigns.errors import Unavailable
from engine.startup.settings import SetupError
from tests.harness import run_stack
from tests.texts import RU
from tests.tgbot.inbound.conftest import hook
from tests.tgbot.toy import Table
from tgbot.inbound import intake
from tgbot.inbound.limits import MESSAGES_AT_ONCE, TAPS_AT_ONCE
from tgbot.inbound.webhook import SECRET_HEADER


def unconfirmed(stack):
    return [update.id for update in stack.tg.updates.pending]


async def test_a_slow_tap_is_confirmed_and_holds_back_its_author_but_nobody_else(stack, table, toy):
    other = await Table(stack).open()
    table.anna.press(table.board, data="wait")
    for _ in range(120):
        table.anna.say(table.anna.private, "after")
    assert (await other.boris.tap(other.board, data="other")).text == "ok"
    assert toy.heard == ["other"]
    await stack.until(lambda: not unconfirmed(stack))
    toy.gates["wait"].set()
    await stack.idle()
    assert toy.heard == ["other", "wait", *["after"] * 120]


async def test_taps_in_the_same_instant_are_all_stored_by_the_time_of_their_toasts(table):
    await asyncio.gather(*(player.tap(table.board, "join") for player in table.players))
    assert len(table.campaign.world.seats) == 3


async def test_a_replayed_update_is_not_handled_again(stack, table, toy):
    table.anna.say(table.anna.private, "once")
    await stack.idle()
    stack.tg.replay()
    table.anna.say(table.anna.private, "next")
    await stack.idle()
    assert toy.heard == ["once", "next"]


async def test_stopping_finishes_the_tap_in_hand_and_the_next_start_does_not_repeat_it(stack, table, toy):
    tap = table.anna.press(table.board, data="wait")
    await stack.until(lambda: "wait" in toy.gates)
    stopping = asyncio.create_task(stack.stop())
    asyncio.get_running_loop().call_later(0.3, toy.gates["wait"].set)
    await stopping
    assert tap.answer.text == "ok"
    await stack.start()
    await stack.idle()
    assert toy.heard == ["wait"]


async def test_a_tap_that_its_handler_leaves_unanswered_stops_spinning(table):
    assert (await table.anna.tap(table.board, data="mute")).text == ""


async def test_a_handler_that_raises_is_logged_and_apologised_for_and_blocks_nothing(tmp_path, toy):
    async with run_stack(tmp_path, definition=toy, faulty=True) as stack:
        table = await Table(stack).open()
        assert (await table.anna.tap(table.board, data="raise")).text == RU.plain("runtime-tap-failed")
        assert (await table.anna.tap(table.board, "join")).text == "ok"
        await stack.idle()
    (error,) = stack.errors
    assert f"in chat {table.group.id}" in error and "RuntimeError: a bug" in error


@pytest.mark.parametrize("options", [{}])
class TestPolling:
    @pytest.mark.parametrize("trouble", ["502", "409", "429", "dropped"])
    async def test_it_outlasts_trouble_in_one_line(self, stack, table, trouble, caplog):
        if trouble == "dropped":
            stack.tg.faults.hang("getUpdates", seconds=0)
        elif trouble == "429":
            stack.tg.faults.flood("getUpdates")
        else:
            stack.tg.faults.error("getUpdates", code=int(trouble))
        for player in (table.anna, table.boris):
            assert (await player.tap(table.board, "join")).text == "ok"
        await stack.idle()
        assert [(r.name, r.exc_info) for r in caplog.records] == [("tgbot.inbound.polling", None)]

    async def test_a_revoked_token_stops_the_bot(self, stack, table):
        stack.tg.faults.error("getUpdates", code=401)
        table.anna.press(table.board, data="any")
        error = await asyncio.wait_for(stack.app.crashed, 10)
        assert isinstance(error, SetupError) and "BOT_TOKEN" in str(error)

    @pytest.mark.filterwarnings("ignore:Detected unknown update type")
    async def test_an_update_that_cannot_be_read_is_skipped(self, stack, table):
        stack.tg.updates.push("message", table.group.id, {"message_id": "from the future"})
        assert (await table.anna.tap(table.board, "join")).text == "ok"
        await stack.idle()

    async def test_a_move_counts_once_though_its_toast_is_too_old(self, stack, table, toy):
        tap = table.anna.press(table.board, "join")
        stack.clock.advance(20)
        await stack.idle()
        assert (tap.answer, toy.heard, table.board.text) == (None, ["join"], "lobby: 1")
        assert ["query is too old" in call.error for call in stack.tg.refusals] == [True]

    async def test_a_toast_is_tried_again_after_a_server_error(self, stack, table):
        stack.tg.faults.error("answerCallbackQuery")
        assert (await table.anna.tap(table.board, "join")).text == "ok"

    async def test_a_command_waits_unacknowledged_for_a_database_that_is_away(
        self, stack, monkeypatch, caplog
    ):
        table = Table(stack)
        with monkeypatch.context() as patch:
            patch.setattr(
                stack.campaigns, "together", lambda calls, **_: [Unavailable("It is away")] * len(calls)
            )
            table.anna.command(table.group, "/lobby")
            await stack.until(lambda: "It is away" in caplog.text)
            assert unconfirmed(stack)
        await stack.idle()
        assert table.board.text == "lobby: 0"


@pytest.mark.parametrize("options", [{"user_rate_factor": 0.1}])
async def test_someone_too_fast_is_refused_politely_and_others_are_not(stack, table, toy):
    taps = [table.boris.press(table.board, data="any") for _ in range(10)]
    for _ in range(10):
        table.vera.say(table.vera.private, "word")
    await stack.idle()
    allowed = TAPS_AT_ONCE // 10
    assert [tap.answer.text for tap in taps] == ["ok"] * allowed + [RU.plain("runtime-too-many-taps")] * (
        10 - allowed
    )
    answers = [m.text for m in table.vera.private.messages if m.sender.is_bot]
    assert sorted(answers) == ["word"] * (MESSAGES_AT_ONCE // 10) + [RU.plain("runtime-too-many-messages")]
    assert (await table.anna.tap(table.board, data="any")).text == "ok"


async def test_the_webhook_takes_nothing_without_the_secret(tmp_path, toy):
    options = hook()
    async with run_stack(tmp_path, definition=toy, **options) as stack, aiohttp.ClientSession() as http:
        chat, author = {"id": 5, "type": "private"}, {"id": 5, "is_bot": False, "first_name": "Аня"}
        update = {
            "update_id": 1,
            "message": {"message_id": 1, "date": 1, "chat": chat, "from": author, "text": "a"},
        }

        async def post(body, secret):
            headers = {SECRET_HEADER: secret} if secret else {}
            async with http.post(options["webhook_url"], json=body, headers=headers) as response:
                return response.status

        assert [await post(update, None), await post(update, "wrong"), await post([], "s3cret")] == [
            401,
            401,
            400,
        ]
        assert toy.heard == []
        assert await post(update, "s3cret") == 200
        await stack.until(lambda: toy.heard == ["a"])


async def test_a_tap_that_was_called_failed_cannot_come_back_after_a_later_one(
    stack, table, toy, monkeypatch
):
    with monkeypatch.context() as patch:
        patch.setattr(intake, "TAP_PATIENCE", 0)
        patch.setattr(
            stack.campaigns, "together", lambda calls, **_: [Unavailable("It is away")] * len(calls)
        )
        first = table.anna.press(table.board, data="first")
        assert (await first.wait(10)).text == RU.plain("runtime-tap-failed")
    await table.anna.tap(table.board, data="second")
    stack.tg.replay(first.update_id)
    await table.anna.tap(table.board, data="third")
    assert toy.heard == ["second", "third"]
