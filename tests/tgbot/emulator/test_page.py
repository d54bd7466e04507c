"""The chat page in headless Chromium, against a tiny aiogram bot."""

import asyncio

import pytest
from aiogram import Dispatcher, F
from aiogram.filters import Command
from aiogram.types import BotCommand, BufferedInputFile, InlineKeyboardButton, InlineKeyboardMarkup
from playwright.async_api import expect

from locales import plain
from tests.browser import DESKTOP, PHONE, open_tab
from tgbot.emulator import page as chat_page


def keys(*buttons):
    row = [InlineKeyboardButton(text=text, callback_data=data, style=style) for text, data, style in buttons]
    return InlineKeyboardMarkup(inline_keyboard=[row])


def tiny_bot():
    dispatcher = Dispatcher()

    @dispatcher.message(Command("newgame"))
    async def lobby(message):
        await message.answer(
            "Сбор", reply_markup=keys(("Присоединиться", "join", None), ("Начать", "begin", None))
        )

    @dispatcher.message(Command("start"))
    async def offer(message, command):
        await message.answer(f"Вход: {command.args}", reply_markup=keys(("Беру", "take", "success")))

    @dispatcher.callback_query(F.data == "join")
    async def join(query):
        await query.answer(url="t.me/shelter_bot?start=seat")

    @dispatcher.callback_query(F.data.in_({"take", "begin"}))
    async def proceed(query):
        await query.message.edit_text({"take": "Место ваше", "begin": "День 1"}[query.data])
        await query.answer("Принято")

    @dispatcher.callback_query(F.data == "menu")
    async def menu(query):
        only = {"receiver_user_id": query.from_user.id, "callback_query_id": query.id}
        await query.bot.send_message(query.message.chat.id, "Верстак", ephemeral_message_parameters=only)
        await query.answer()

    return dispatcher


@pytest.fixture
def group(tg):
    async def skip(chat_id):
        return f"Срок в чате {chat_id}"

    return chat_page.mount(tg, {key: plain(key) for key in chat_page.LABELS}, skip)


@pytest.fixture
async def page(tg, bot, group):
    dispatcher = tiny_bot()
    polling = asyncio.create_task(
        dispatcher.start_polling(bot, handle_signals=False, close_bot_session=False)
    )
    await tg.ready()
    async with open_tab(tg.url) as tab:
        await expect(tab.get_by_test_id("player")).to_have_count(4)
        yield tab
    await dispatcher.stop_polling()
    await polling


def button(page, label):
    return page.get_by_test_id("button").filter(has_text=label)


def player(page, name):
    return page.get_by_test_id("player").filter(has_text=name)


def last_text(page):
    return page.get_by_test_id("text").last


@pytest.mark.parametrize("screen", [PHONE, DESKTOP], ids=["phone", "desktop"])
async def test_the_hint_leads_a_newcomer_into_a_game(tg, page, group, screen):
    await page.set_viewport_size(screen)
    hint, action = page.get_by_test_id("hint"), page.get_by_test_id("hint-action")
    await expect(page.get_by_test_id("note")).to_be_in_viewport()
    for step, target in [
        ("new", action),
        ("join", button(page, "Присоединиться")),
        ("take", button(page, "Беру")),
        ("begin", action),
        ("begin", button(page, "Начать")),
        ("play", action),
    ]:
        await expect(hint).to_have_attribute("data-step", step)
        await target.click()
    assert [message.text for message in group.messages] == ["/newgame@shelter_bot 10m", "День 1"]
    assert group.owner.private.messages[0].text == "/start seat"
    await page.get_by_test_id("skip").click()
    await expect(page.get_by_test_id("toast")).to_have_text(f"Срок в чате {group.id}")
    await page.reload()
    await expect(last_text(page)).to_have_text("День 1")
    await expect(hint).to_be_hidden()
    assert tg.refusals == []


async def test_each_player_has_their_own_menus_private_chat_and_badges(tg, bot, page, group):
    await bot.send_message(
        group.id, "Доска", reply_markup=keys(("Меню", "menu", None), ("Ждать", "wait", None))
    )
    await button(page, "Меню").click()
    await expect(page.get_by_test_id("ephemeral")).to_have_text("Видно только вам")
    await player(page, "Борис").click()
    await expect(page.get_by_test_id("text")).to_have_text(["Доска"])

    await button(page, "Ждать").click()
    await expect(button(page, "Ждать")).to_have_attribute("aria-busy", "true")
    await tg.until(lambda: len(tg.taps) == 2)
    tap = list(tg.taps.values())[-1]
    await bot.answer_callback_query(tap.id, f"{tap.user.name}, нельзя", show_alert=True)
    await expect(page.get_by_test_id("alert")).to_contain_text("Борис, нельзя")
    await page.get_by_test_id("alert-ok").click()
    await expect(button(page, "Ждать")).not_to_have_attribute("aria-busy", "true")

    group.owner.say(group.owner.private, "/start secret")
    await expect(player(page, "Анна").get_by_test_id("unread")).to_have_text("1")
    await player(page, "Анна").click()
    await expect(last_text(page)).to_have_text("Вход: secret")
    await expect(player(page, "Анна").get_by_test_id("unread")).to_have_count(0)


async def test_text_is_drawn_from_entities_and_markup_stays_text(tg, bot, page, group):
    await bot.send_message(
        group.id,
        '🔥 <b>&lt;i&gt;Аня&lt;/i&gt;</b> <tg-spoiler>тайна</tg-spoiler> /status <tg-time unix="1800000000" '
        'format="t">08:00 UTC</tg-time><blockquote expandable>1\n2\n3\n4\n<u>5</u></blockquote>',
        reply_markup=keys(*[("Очень длинная надпись на кнопке", "long", "danger")] * 2),
    )
    text = last_text(page)
    await expect(text.locator("b")).to_have_text("<i>Аня</i>")
    await expect(text.get_by_test_id("time")).to_have_text("13:00")
    await expect(text.get_by_text("тайна")).to_be_hidden()
    await text.get_by_test_id("spoiler").click()
    await expect(text.get_by_text("тайна")).to_be_visible()
    await expect(text.locator("u")).not_to_be_in_viewport()
    await text.get_by_test_id("quote").click()
    await expect(text.locator("u")).to_be_in_viewport()
    cut = "key => key.scrollWidth > key.clientWidth && key.getBoundingClientRect().right <= innerWidth"
    assert await button(page, "Очень").last.evaluate(cut)
    await text.get_by_test_id("command").click()
    await expect(last_text(page)).to_have_text("/status@shelter_bot")


async def test_edits_and_news_do_not_move_a_reader_who_has_scrolled_back(bot, page, group):
    sent = [await bot.send_message(group.id, f"Запись {number}.") for number in range(40)]
    await expect(page.get_by_test_id("messages").get_by_text("Запись 39.")).to_be_in_viewport()
    reading = page.get_by_test_id("message").filter(has_text="Запись 15.")
    await reading.evaluate("node => node.scrollIntoView()")
    before = (await reading.bounding_box())["y"]
    await sent[0].edit_text("строка\n" * 20)
    await bot.send_message(group.id, "Новость")
    await expect(last_text(page)).to_have_text("Новость")
    assert (await reading.bounding_box())["y"] == pytest.approx(before, abs=1)
    await page.get_by_test_id("to-bottom").click()
    await expect(last_text(page)).to_be_in_viewport()


async def test_the_composer_sends_text_commands_and_pictures(tg, bot, page, group, picture):
    await bot.set_my_commands([BotCommand(command="newgame", description="Новая игра")])
    await page.get_by_test_id("input").fill("привет")
    await page.keyboard.press("Enter")
    await expect(page.get_by_test_id("toast")).to_have_text(plain("demo-unheard"))
    await page.get_by_test_id("menu").click()
    await page.get_by_test_id("menu-command").click()
    await expect(last_text(page)).to_have_text("Сбор")

    await page.get_by_test_id("chat-private").click()
    upload = page.get_by_test_id("picture")
    await upload.set_input_files({"name": "a.png", "mimeType": "image/png", "buffer": b"broken"})
    await expect(page.get_by_test_id("alert")).to_contain_text(plain("demo-bad-picture"))
    await page.get_by_test_id("alert-ok").click()
    await upload.set_input_files({"name": "a.png", "mimeType": "image/png", "buffer": picture()})
    await page.get_by_test_id("photo").click()
    await expect(page.get_by_test_id("viewer").locator("img")).to_have_js_property("naturalWidth", 64)
    await page.get_by_test_id("viewer").click()

    await bot.send_document(group.owner.id, BufferedInputFile(b"<p>", "log.html"))
    async with page.expect_download() as download:
        await page.get_by_test_id("document").click()
    assert (await download.value).suggested_filename == "log.html"
