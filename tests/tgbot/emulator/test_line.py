import asyncio
import time

import pytest
from aiogram.exceptions import TelegramNetworkError, TelegramServerError
from aiohttp import web
from aiohttp.test_utils import TestServer


async def test_a_call_takes_at_least_the_round_trip(tg, bot):
    await bot.get_me()
    tg.line.round_trip = 0.06
    began = time.monotonic()
    await bot.get_me()
    assert time.monotonic() - began >= 0.059


@pytest.mark.parametrize(("code", "error"), [(None, TelegramNetworkError), (502, TelegramServerError)])
async def test_a_failing_line_ends_the_waiting_poll_and_performs_nothing(
    tg, bot, anna, group, news, code, error
):
    poll = asyncio.ensure_future(bot.get_updates(timeout=30))
    await tg.ready()
    tg.line.fail(code=code)
    with pytest.raises(error):
        await poll
    with pytest.raises(error):
        await bot.send_message(group.id, "пропало")
    assert (group.messages, tg.refusals) == ([], [])
    anna.say(anna.private, "привет")
    tg.line.restore()
    assert [update.message.text for update in await news()] == ["привет"]


async def test_a_hanging_line_loses_the_answer_to_a_poll_but_not_its_updates(tg, bot, anna, news):
    poll = asyncio.ensure_future(bot.get_updates(timeout=30))
    await tg.ready()
    tg.line.hang(0.05)
    anna.say(anna.private, "привет")
    with pytest.raises(TelegramNetworkError):
        await poll
    assert [update.message.text for update in await news()] == ["привет"]


async def test_a_caught_call_may_go_through_late(tg, bot, group):
    tg.line.hang(then="resume")
    sending = asyncio.ensure_future(bot.send_message(group.id, "поздно"))
    assert not (await asyncio.wait([sending], timeout=0.05))[0]
    assert group.messages == []
    tg.line.restore()
    assert (await sending).text == "поздно"


async def test_a_caught_call_may_never_end_though_new_ones_work(tg, bot, anna, news):
    poll = asyncio.ensure_future(bot.get_updates(timeout=30))
    await tg.ready()
    tg.line.hang(0.05, then="silence")
    anna.say(anna.private, "привет")
    assert not (await asyncio.wait([poll], timeout=0.1))[0]
    assert len(await news()) == 1
    poll.cancel()


@pytest.mark.parametrize(("cut", "error"), [("hang", None), ("fail", "Connection refused")])
async def test_a_webhook_that_is_cut_off_shows_in_its_info(tg, bot, anna, clock, cut, error):
    received = asyncio.Queue()

    async def hook(request):
        received.put_nowait((await request.json())["message"]["text"])
        return web.Response()

    app = web.Application()
    app.router.add_post("/hook", hook)
    async with TestServer(app) as server:
        await bot.set_webhook(str(server.make_url("/hook")))
        getattr(tg.line, cut)(only="webhook")
        anna.say(anna.private, "привет")
        info = await bot.get_webhook_info()
        assert (info.pending_update_count, info.last_error_message, received.empty()) == (1, error, True)
        tg.line.restore()
        assert await received.get() == "привет"
        assert (await bot.get_webhook_info()).last_error_date.timestamp() == clock.now
        await bot.delete_webhook()
