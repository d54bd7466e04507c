import io

import pytest
from aiogram import Bot
from aiogram.client.default import DefaultBotProperties
from aiogram.client.session.aiohttp import AiohttpSession
from aiogram.client.telegram import TelegramAPIServer
from PIL import Image

from tgbot.emulator import Emulator


class Clock:
    now = 1_800_000_000.0

    def __call__(self):
        return self.now


@pytest.fixture
def clock():
    return Clock()


@pytest.fixture
def rate_factor():
    return None


@pytest.fixture
async def tg(clock, rate_factor):
    async with Emulator(clock=clock, rate_factor=rate_factor) as emulator:
        yield emulator


@pytest.fixture
async def bot(tg):
    session = AiohttpSession(api=TelegramAPIServer.from_base(tg.url))
    async with Bot(tg.token, session, DefaultBotProperties(parse_mode="HTML")) as client:
        yield client


@pytest.fixture
def anna(tg):
    return tg.user("Анна")


@pytest.fixture
def boris(tg):
    return tg.user("Борис")


@pytest.fixture
def group(tg, anna, boris):
    return tg.group("Подвал", [anna, boris])


@pytest.fixture
def news(tg, bot, group):
    """Fetch and confirm the updates that came after the group was made."""

    async def fetch(**options):
        updates = await bot.get_updates(**options)
        if updates:
            await bot.get_updates(offset=updates[-1].update_id + 1)
        return updates

    tg.updates.pending.clear()
    return fetch


@pytest.fixture
def picture():
    def draw(width=64, height=48, colour="gray"):
        buffer = io.BytesIO()
        Image.new("RGB", (width, height), colour).save(buffer, "PNG")
        return buffer.getvalue()

    return draw
