"""`shelterbot demo` as a process, played in headless Chromium at a phone's width."""

import re

from playwright.async_api import expect

from tests.browser import open_tab
from tests.harness import spawn
from tgbot.emulator import Emulator


async def be_the_master(page, button):
    """In a second game of the group."""
    hint, follow_hint = page.get_by_test_id("hint"), page.get_by_test_id("hint-action")

    async def type_(text):
        await page.get_by_test_id("input").fill(text)
        await page.get_by_test_id("input").press("Enter")

    await page.get_by_test_id("player").first.click()
    await page.get_by_test_id("chat-group").click()
    await type_("/endgame")
    await button("Да, закончить").click()
    for step, target in [
        ("new", follow_hint),
        ("join", page.get_by_test_id("hint-master")),
        ("master", page.get_by_test_id("player").nth(1)),
        ("join", button("Присоединиться")),
        ("take", page.locator("[data-testid=button][data-style=success]").last),
        ("begin", follow_hint),
        ("master", button("Начать")),
        ("desk", follow_hint),
    ]:
        await expect(hint).to_have_attribute("data-step", step)
        await target.click()
    await button("Рассказать").click()
    await expect(page.get_by_test_id("text").last).to_contain_text("Напишите")
    await type_("За стеной кашляют.")
    await button("Отправить всем").click()
    await page.get_by_test_id("chat-group").click()
    await expect(page.get_by_test_id("text").last).to_contain_text("За стеной кашляют.")


async def test_a_newcomer_follows_the_hint_in_the_browsers_language_and_plays_on_in_another(tmp_path):
    command = "demo", "--port=0", "--no-browser"
    async with Emulator() as unused, spawn(unused, tmp_path, *command, forked=True) as demo:
        await demo.says("http://127.0.0.1:")
        url = re.search(r"http://127\.0\.0\.1:\d+", demo.output + demo.log)[0]
        async with open_tab(url, "en-GB") as page:

            def button(label):
                return page.get_by_test_id("button").filter(has_text=label).last

            await expect(page.get_by_test_id("player").first).to_contain_text("Anna")
            hint, follow_hint = page.get_by_test_id("hint"), page.get_by_test_id("hint-action")
            take = page.locator("[data-testid=button][data-style=success]").last
            for step, target in [
                ("new", follow_hint),
                ("join", button("Join")),
                ("take", take),
                ("begin", follow_hint),
                ("begin", button("Start")),
                ("play", follow_hint),
            ]:
                await expect(hint).to_have_attribute("data-step", step)
                await target.click()
            await expect(page.get_by_test_id("text").filter(has_text="Day 1 of 9").last).to_be_visible()
            await page.get_by_test_id("menu").click()
            shown = await page.locator("body").inner_text()
            assert "/status" in shown and re.findall("[А-я]+", shown) == ["Русский"]

            await page.get_by_test_id("language").select_option("ru")
            await expect(page.get_by_test_id("player").first).to_contain_text("Анна")
            board = page.get_by_test_id("text").filter(has_text="День 1 из 9").last
            await expect(board).to_contain_text("действие 1/2")
            await expect(page.get_by_test_id("photo")).to_have_count(1)

            await button("Строить").click()
            await expect(page.get_by_test_id("ephemeral")).to_be_visible()
            await button(re.compile("Кровать")).click()
            await expect(page.get_by_test_id("toast")).to_contain_text(re.compile("кровать|Не хватает"))
            await page.get_by_test_id("skip").click()
            await expect(board).to_contain_text("действие 2/2")
            await button("Как предложено").click()
            await button("На вылазку").click()
            await expect(page.get_by_test_id("toast")).to_contain_text("идёт на вылазку")
            await button("Готово").click()
            await expect(board).to_contain_text("ночь")

            await page.get_by_test_id("chat-private").click()
            await button("⏳14").click()
            await button("В путь").click()
            await expect(button("Искать")).to_be_visible()

            await page.get_by_test_id("player").last.click()
            await page.get_by_test_id("chat-private").click()
            await page.evaluate("localStorage.removeItem('hint')")
            await page.get_by_test_id("start").click()
            await page.get_by_test_id("input").fill("/newgame 10m")
            await page.get_by_test_id("input").press("Enter")
            await expect(hint).to_have_attribute("data-step", "solo")
            await button("Начать").click()
            await expect(board).to_contain_text("действие 1/2")
            await page.get_by_test_id("skip").click()
            await expect(board).to_contain_text("действие 2/2")
            await be_the_master(page, button)
        assert await demo.stop() == 0
    assert "Traceback" not in demo.log
    assert not unused.counts
