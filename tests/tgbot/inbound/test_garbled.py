"""A proxy on the way to Telegram may answer in its own way. That is an outage like any other."""

import asyncio
from types import SimpleNamespace
from unittest.mock import create_autospec

import pytest
from aiohttp import web
from aiohttp.test_utils import TestServer

from engine.startup.settings import Settings
from tgbot.inbound import polling
from tgbot.inbound.hearing import Hearing
from tgbot.outbound import client as telegram
from tgbot.outbound.api_caller import ApiCaller
from tgbot.outbound.calls import Address
from tgbot.outbound.failures import ApiCallError, ApiFailure
from tgbot.outbound.pacer import Pacer
from tgbot.outbound.rate_limiter import RateLimiter
from tgbot.outbound.screen_sender import ScreenSender
from tgbot.runtime.metrics import Metrics
from tgbot.screen import Screen

GARBLED = {
    "a page that is not UTF-8": (502, "<h1>Шлюз недоступен</h1>".encode("cp1251")),
    "an error with no description": (502, b'{"ok": false}'),
    "no result": (200, b'{"ok": true}'),
    "a result of another kind": (200, b'{"ok": true, "result": 5}'),
    "an update with no id": (200, b'{"ok": true, "result": [{"message": {}}]}'),
    "an id that is no number": (200, b'{"ok": true, "result": [{"update_id": "x"}]}'),
    "an update that is no object": (200, b'{"ok": true, "result": [5]}'),
}


@pytest.fixture
def answers():
    return []


@pytest.fixture
async def bot(tg, answers):
    async def answer(_):
        status, body = answers.pop(0) if answers else (200, b'{"ok": true, "result": []}')
        return web.Response(status=status, body=body)

    app = web.Application()
    app.router.add_post("/{path:.*}", answer)
    async with TestServer(app) as server:
        settings = Settings(bot_token=tg.token, telegram_api_url=f"http://127.0.0.1:{server.port}")
        async with telegram.client(settings) as client:
            yield client


async def first_update(bot):
    heard = asyncio.get_running_loop().create_future()

    async def accept(updates):
        heard.set_result(updates[0]["update_id"])
        await asyncio.Future()

    hearing = create_autospec(Hearing, instance=True, interval=1)
    poller = polling.Poller(bot, SimpleNamespace(kinds=[], accept=accept), hearing)
    running = asyncio.create_task(poller.run())
    done, _ = await asyncio.wait([heard, running], timeout=10, return_when=asyncio.FIRST_COMPLETED)
    running.cancel()
    return done.pop().result()


@pytest.mark.parametrize("kind", GARBLED)
async def test_polling_outlasts_it_in_one_line(bot, answers, kind, caplog):
    answers += [GARBLED[kind], (200, b'{"ok": true, "result": [{"update_id": 7}]}')]
    assert await first_update(bot) == 7
    assert [(r.name, r.exc_info) for r in caplog.records] == [("tgbot.inbound.polling", None)]


async def test_an_update_with_no_id_does_not_hold_up_those_beside_it(bot, answers):
    answers.append((200, b'{"ok": true, "result": [null, {}, {"update_id": 7}]}'))
    assert await first_update(bot) == 7


@pytest.mark.parametrize("kind", GARBLED)
async def test_a_message_is_kept_for_another_try(bot, answers, kind):
    answers.append(GARBLED[kind])
    sender = ScreenSender(ApiCaller(bot, Pacer(RateLimiter(), 1), Metrics()))
    with pytest.raises(ApiCallError) as caught:
        await sender.send(Address(-1), Screen("board"))
    assert caught.value.failure is ApiFailure.OUTAGE
