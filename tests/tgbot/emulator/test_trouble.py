import asyncio
import sys
from pathlib import Path

import aiohttp
import pytest
from aiogram import Bot
from aiogram.exceptions import (
    TelegramNetworkError,
    TelegramNotFound,
    TelegramRetryAfter,
    TelegramServerError,
    TelegramUnauthorizedError,
)

from tgbot.emulator import TOKEN, Emulator
from tgbot.emulator.__main__ import main


async def test_a_wrong_token_is_unauthorized(bot):
    with pytest.raises(TelegramUnauthorizedError):
        await Bot("1:wrong", bot.session).get_me()
    assert (await bot.get_me()).username == "shelter_bot"


async def test_a_renewed_token_ends_the_old_one_and_its_poll(tg, bot):
    poll = asyncio.ensure_future(bot.get_updates(timeout=30))
    await tg.ready()
    token = tg.renew_token()
    with pytest.raises(TelegramUnauthorizedError):
        await poll
    assert (await Bot(token, bot.session).get_me()).id == bot.id


async def test_a_slow_download_holds_up_nothing_else(tg, bot, anna, picture):
    tg.faults.slow("download", seconds=60)
    photo = anna.send_photo(anna.private, picture()).photo
    slow = asyncio.ensure_future(bot.download(photo.id))
    await tg.until(lambda: tg.counts["download"])
    assert (await bot.download(photo.id)).read() == picture()
    assert not slow.done()
    tg.closing.set()
    assert (await slow).read() == picture()


async def test_a_local_server_gives_a_path_on_its_disk(tg, bot, anna, picture, tmp_path):
    tg.local_files = tmp_path
    file = await bot.get_file(anna.send_photo(anna.private, picture()).photo.id)
    assert await asyncio.to_thread(Path(file.file_path).read_bytes) == picture()
    with pytest.raises(aiohttp.ClientResponseError, match="404"):
        await bot.download_file(file.file_path)


async def test_an_unknown_method_fails_and_is_recorded(tg, bot, group):
    with pytest.raises(TelegramNotFound, match="does not know the method sendDice"):
        await bot.send_dice(group.id)
    assert [(call.method, call.status) for call in tg.refusals] == [("sendDice", 404)]


@pytest.mark.parametrize("rate_factor", [1])
async def test_a_chat_takes_a_short_burst_and_then_one_message_or_edit_a_second(bot, group, clock):
    sent = await bot.send_message(group.id, "0")
    for number in range(1, 5):
        await sent.edit_text(str(number))
    with pytest.raises(TelegramRetryAfter) as error:
        await sent.edit_text("5")
    assert error.value.retry_after == 1
    clock.now += 1
    assert (await sent.edit_text("5")).text == "5"


@pytest.mark.parametrize(("rate_factor", "retry_after"), [(1, 40), (10, 4)])
async def test_a_group_takes_twenty_messages_a_minute(bot, anna, group, clock, rate_factor, retry_after):
    for _ in range(20):
        await bot.send_message(group.id, "привет")
        clock.now += 1.01 / rate_factor
    with pytest.raises(TelegramRetryAfter) as error:
        await bot.send_message(group.id, "привет")
    assert error.value.retry_after == retry_after
    await bot.answer_callback_query(anna.press(group.messages[-1], data="x").id)
    clock.now += retry_after
    await bot.send_message(group.id, "привет")


@pytest.mark.parametrize("rate_factor", [1])
async def test_all_chats_together_take_thirty_messages_a_second(tg, bot, anna):
    *groups, last = (tg.group("Двор", [anna]) for _ in range(31))
    for group in groups:
        await bot.send_message(group.id, "привет")
    with pytest.raises(TelegramRetryAfter):
        await bot.send_message(last.id, "привет")


async def test_a_fault_strikes_only_the_next_matching_calls(tg, bot, anna, group):
    tg.faults.flood("send", group, times=2, retry_after=30)
    tg.faults.error("sendMessage")
    await bot.get_chat(group.id)
    with pytest.raises(TelegramServerError):
        await bot.send_message(tg.group("Двор", [anna]).id, "привет")
    for _ in range(2):
        with pytest.raises(TelegramRetryAfter, match="retry after 30"):
            await bot.send_message(group.id, "привет")
    await bot.send_message(group.id, "привет")
    assert [call.status for call in tg.calls] == [200, 502, 429, 429, 200]
    assert tg.refusals == []


async def test_a_hung_call_is_not_performed_but_one_with_a_dropped_answer_is(tg, bot, group):
    tg.faults.hang("sendMessage")
    tg.faults.drop_answer("sendMessage")
    with pytest.raises(TelegramNetworkError, match="timeout"):
        await bot.send_message(group.id, "пропало", request_timeout=0.5)
    with pytest.raises(TelegramNetworkError):
        await bot.send_message(group.id, "дошло")
    assert [message.text for message in group.messages] == ["дошло"]


async def test_the_record_and_the_history_can_be_bounded():
    async with Emulator(rate_factor=None, record=2, history=3) as tg, aiohttp.ClientSession() as http:
        group = tg.group("Двор", [tg.user("Анна")])
        for number in range(5):
            await http.post(f"{tg.url}/bot{tg.token}/sendMessage", json={"chat_id": group.id, "text": number})
    assert [message.text for message in group.messages] == ["2", "3", "4"]
    assert (len(tg.calls), tg.counts["sendMessage"]) == (2, 5)


async def test_it_runs_alone_from_the_command_line(pytestconfig):
    command = (sys.executable, "-m", "tgbot.emulator", "--port", "0")
    process = await asyncio.create_subprocess_exec(
        *command, stdout=asyncio.subprocess.PIPE, cwd=pytestconfig.rootpath
    )
    try:
        url = (await process.stdout.readline()).decode().strip().removeprefix("TELEGRAM_API_URL=")
        async with aiohttp.ClientSession() as http, http.get(f"{url}/bot{TOKEN}/getMe") as response:
            assert (await response.json())["result"]["is_bot"]
    finally:
        process.terminate()
        await process.wait()


def test_the_server_alone_refuses_a_negative_rate(monkeypatch, capsys):
    monkeypatch.setattr(sys, "argv", ["emulator", "--port=0", "--rate-factor=-1"])
    with pytest.raises(SystemExit):
        main()
    assert "--rate-factor must be" in capsys.readouterr().err
