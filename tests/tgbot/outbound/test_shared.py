"""What several processes share through Redis, and what is left when it goes."""

import asyncio
import contextlib

import pytest

from engine.campaigns.db.database import open_database
from engine.campaigns.service.campaigns import Campaigns
from engine.startup import broker
from tasks.signal import Signal
from tests.harness import run_stack
from tests.servers import Redis, free_port, require
from tests.tgbot.toy import Table
from tgbot.app import running
from tgbot.outbound import rate_limiter, wakeup
from tgbot.outbound.rate_limiter import Rate, SharedRateLimiter

THREE_AN_HOUR = [Rate("chat", 1200, 3)]


@pytest.fixture
async def connect():
    async with contextlib.AsyncExitStack() as stack:
        yield lambda url: stack.push_async_exit(wakeup.connect(url))


async def allowed(*limiters, rates=THREE_AN_HOUR):
    return [not await each.take(rates) for each in limiters]


async def test_two_processes_spend_one_budget_and_share_a_429(redis_url, connect):
    first, second = (SharedRateLimiter(connect(redis_url), "test:") for _ in range(2))
    assert await allowed(first, second, first, second) == [True, True, True, False]
    other = Rate("other", 1, 3)
    await first.hold(other, 600)
    assert 500 < await second.take([other]) <= 600


async def test_the_budget_holds_while_redis_is_away_and_is_shared_again_after(connect, monkeypatch, caplog):
    require("redis-server")
    monkeypatch.setattr(rate_limiter, "REDIS_RETRY_SECONDS", 0)
    with Redis() as server:
        first, second = (SharedRateLimiter(connect(server.url), "test:") for _ in range(2))
        assert await allowed(first, first) == [True, True]
        server.stop()
        assert await allowed(first, first) == [True, False]
        assert [record.exc_info for record in caplog.records] == [None]
        server.start()
        assert await allowed(first, second, rates=[Rate("new", 1200, 1)]) == [True, False]


async def test_a_workers_signal_wakes_the_bot(redis_url, connect):
    woken, signal = (
        asyncio.Event(),
        Signal(lambda: broker.connect(redis_url).publish(broker.OUTBOX_CHANNEL, "")),
    )
    listening = asyncio.create_task(wakeup.listen(connect(redis_url), woken.set))
    async with asyncio.timeout(10):
        while not woken.is_set():
            signal()
            await asyncio.sleep(0.01)
    signal.stop()
    assert listening.cancel()


async def test_two_bots_behind_a_webhook_send_each_message_once_and_in_order_as_one_stops(
    tmp_path, toy, database_url, redis_url
):
    port = free_port()
    hook = {"webhook_url": f"http://127.0.0.1:{port}/", "webhook_port": port, "webhook_secret": "s3cret"}
    async with run_stack(
        tmp_path, definition=toy, database_url=database_url, redis_url=redis_url, **hook
    ) as stack:
        settings = stack.settings.model_copy(update={"webhook_port": free_port()})
        async with running(settings, Campaigns(open_database(database_url)), toy()) as second:
            tables = [await Table(stack).open() for _ in range(6)]
            for table in tables:
                await table.seat_everyone()
            for table in tables:
                table.begin()
            second.outbox_loop.wake()
            await stack.until(lambda: tables[0].group.messages[1].text == "report")
            stack.app.outbox_loop.stop()
            await stack.idle()
        assert [[m.text for m in table.group.messages[1:]] for table in tables] == [
            ["report", "house", "day: 3"]
        ] * 6
