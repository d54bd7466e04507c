import asyncio
from types import SimpleNamespace

import pytest
from aiogram.exceptions import TelegramBadRequest, TelegramConflictError
from aiogram.types import InlineKeyboardButton, InlineKeyboardMarkup
from aiohttp import web
from aiohttp.test_utils import TestServer

from tgbot.emulator.loopback import is_loopback_url

JOIN = InlineKeyboardMarkup(inline_keyboard=[[InlineKeyboardButton(text="Войти", callback_data="join")]])


@pytest.fixture
async def lobby(bot, group, news):
    await bot.send_message(group.id, "Лобби", reply_markup=JOIN)
    return group.messages[-1]


async def test_an_update_comes_again_until_a_higher_offset_confirms_it(tg, bot, anna):
    anna.say(anna.private, "раз")
    anna.say(anna.private, "два")
    first, second = await bot.get_updates()
    assert await bot.get_updates(limit=1) == [first]
    assert await bot.get_updates(offset=second.update_id) == [second]
    assert await bot.get_updates(offset=second.update_id + 1) == []
    tg.replay(first.update_id)
    assert await bot.get_updates(offset=second.update_id + 1) == [first]


async def test_a_poll_that_soon_repeats_an_offset_gets_one_update(bot, anna, clock, monkeypatch):
    monkeypatch.setattr("tgbot.emulator.updates.time", SimpleNamespace(monotonic=lambda: 0))
    for text in ("раз", "два", "три"):
        anna.say(anna.private, text)
    first = (await bot.get_updates())[0].update_id
    sizes = []
    for seconds, offset in [(0, first), (0.4, first), (0.4, first), (0.6, first), (0, first + 1)]:
        clock.now += seconds
        sizes.append(len(await bot.get_updates(offset)))
    assert sizes == [3, 1, 1, 3, 2]


async def test_ids_begin_anew_after_an_idle_week(bot, anna, clock):
    anna.say(anna.private, "раз")
    offset = (await bot.get_updates())[0].update_id + 1
    clock.now += 7 * 24 * 3600
    anna.say(anna.private, "два")
    (update,) = await bot.get_updates(offset)
    assert (update.message.text, update.update_id < offset - 1) == ("два", True)


async def test_an_edit_comes_only_if_asked_for(anna, group, news, clock):
    command = anna.command(group, "/newgame 10ь")
    await news(allowed_updates=["message"])
    anna.edit(command, "/newgame@shelter_bot 1m")
    assert await news(allowed_updates=["edited_message"]) == []
    anna.edit(command, "/newgame@shelter_bot 10m")
    edited = (await news())[0].edited_message
    assert (edited.message_id, edited.edit_date, edited.text[-3:]) == (command.id, clock.now, "10m")


async def test_an_album_is_one_update_a_picture(anna, news, picture):
    anna.send_album(anna.private, [picture(), picture(colour="red")], "Я")
    anna.send_album(anna.private, [picture(), picture()])
    messages = [update.message for update in await news()]
    assert [message.caption for message in messages] == ["Я", None, None, None]
    first, second, third, _ = (message.media_group_id for message in messages)
    assert first == second != third


async def test_a_forward_names_its_first_sender(anna, boris, group, news):
    anna.forward(anna.private, boris.say(group, "привет"))
    assert (await news())[0].message.forward_origin.sender_user.id == boris.id


async def test_a_long_poll_is_woken_by_an_update_and_ended_by_a_rival(tg, bot, anna):
    first = asyncio.ensure_future(bot.get_updates(timeout=30))
    await tg.ready()
    second = asyncio.ensure_future(bot.get_updates(timeout=30))
    with pytest.raises(TelegramConflictError, match="terminated by other getUpdates request"):
        await first
    anna.say(anna.private, "привет")
    assert [update.message.text for update in await second] == ["привет"]


async def test_a_restarted_bot_is_no_rival_to_its_own_abandoned_poll(tg, bot):
    abandoned = asyncio.ensure_future(bot.get_updates(timeout=30))
    await tg.ready()
    abandoned.cancel()
    await bot.session.close()
    await bot.get_updates()
    await tg.until(lambda: tg.calls)
    assert tg.refusals == []


async def test_a_tap_waits_150_seconds_and_a_message_a_day(bot, anna, lobby, clock):
    anna.press(lobby, "Войти")
    anna.say(anna.private, "привет")
    left = []
    for seconds in (149, 2, 24 * 3600):
        clock.now += seconds
        left.append([update.event_type for update in await bot.get_updates()])
    assert left == [["callback_query", "message"], ["message"], []]


async def test_only_the_kinds_asked_for_are_queued(anna, lobby, news):
    await news(allowed_updates=["message"])
    anna.press(lobby, "Войти")
    anna.say(anna.private, "привет")
    assert [update.event_type for update in await news()] == ["message"]


async def test_a_tap_may_carry_any_data_and_an_inaccessible_message(anna, lobby, news):
    anna.press(lobby, data="garbled", inaccessible=True)
    query = (await news())[0].callback_query
    assert (query.data, type(query.message).__name__) == ("garbled", "InaccessibleMessage")


async def test_a_deep_link_in_the_answer_starts_the_private_chat(bot, anna, lobby, news):
    tapping = asyncio.create_task(anna.tap(lobby, "Войти"))
    (update,) = await news(timeout=30)
    await update.callback_query.answer(url="https://t.me/shelter_bot?start=join_7")
    assert (await tapping).url.endswith("join_7")
    assert [(u.message.chat.id, u.message.text) for u in await news()] == [(anna.id, "/start join_7")]


async def test_waiting_in_vain_is_an_error(tg, anna, lobby):
    with pytest.raises(TimeoutError, match="did not answer"):
        await anna.tap(lobby, "Войти", timeout=0.01)
    with pytest.raises(TimeoutError, match="did not come true"):
        await tg.until(lambda: lobby.edits, 0.01)


async def test_a_webhook_gets_its_secret_and_is_retried_in_order(tg, bot, anna):
    received = asyncio.Queue()
    statuses = iter([500, 200, 200])

    async def hook(request):
        text = (await request.json())["message"]["text"]
        received.put_nowait((request.headers["X-Telegram-Bot-Api-Secret-Token"], text))
        return web.Response(status=next(statuses))

    app = web.Application()
    app.router.add_post("/hook", hook)
    async with TestServer(app) as server:
        anna.say(anna.private, "раз")
        await bot.set_webhook(str(server.make_url("/hook")), secret_token="s3cret")
        anna.say(anna.private, "два")
        assert [await received.get() for _ in range(3)] == [
            ("s3cret", text) for text in ("раз", "раз", "два")
        ]
        assert "500" in (await bot.get_webhook_info()).last_error_message
        with pytest.raises(TelegramConflictError, match="while webhook is active"):
            await bot.get_updates()
        await bot.delete_webhook(drop_pending_updates=True)
    assert await bot.get_updates() == []


async def test_a_webhook_must_be_an_http_address_on_loopback(tg, bot):
    with pytest.raises(TelegramBadRequest, match="bad webhook"):
        await bot.set_webhook("not an address")
    assert tg.webhook is None


def test_only_a_plain_loopback_address_counts_as_local():
    assert all(map(is_loopback_url, ["http://127.0.0.1:81/hook", "https://localhost", "http://[::1]:81"]))
    assert not any(
        map(is_loopback_url, ["http://localhost.invalid", "http://localhost@a.invalid", "http://["])
    )
