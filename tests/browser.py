"""A tab of the system's Chromium, which must stay on one local page and log no errors."""

import shutil
from contextlib import asynccontextmanager

from playwright.async_api import async_playwright, expect

from tests.servers import give_up

BROWSERS = ("chromium", "chromium-browser", "google-chrome", "chrome")
PHONE, DESKTOP = {"width": 390, "height": 760}, {"width": 1280, "height": 800}

expect.set_options(timeout=20_000)


def find_chromium():
    executable = next(filter(None, map(shutil.which, BROWSERS)), None)
    if executable is None:
        give_up("Chromium is not on PATH: install chromium")
    return executable


@asynccontextmanager
async def open_tab(url, language="ru-RU"):
    executable = find_chromium()
    problems = []
    async with async_playwright() as playwright:
        browser = await playwright.chromium.launch(executable_path=executable)
        tab = await browser.new_page(viewport=PHONE, locale=language, timezone_id="Asia/Yekaterinburg")
        tab.on("pageerror", lambda error: problems.append(error))
        tab.on("console", lambda line: line.type == "error" and problems.append(line.text))
        tab.on("request", lambda request: request.url.startswith(url) or problems.append(request.url))
        await tab.goto(url)
        yield tab
        seen = list(problems)
        await browser.close()
    assert seen == []
