import pytest

from engine.startup.settings import Settings
from tests.harness import run_stack
from tests.tgbot.toy import Table, Toy
from tgbot.emulator import Emulator
from tgbot.outbound import client
from tgbot.outbound.api_caller import ApiCaller
from tgbot.outbound.pacer import Pacer
from tgbot.outbound.rate_limiter import RateLimiter
from tgbot.outbound.screen_sender import ScreenSender
from tgbot.runtime.metrics import Metrics


@pytest.fixture
async def tg():
    async with Emulator(rate_factor=None) as emulator:
        yield emulator


@pytest.fixture
def anna(tg):
    return tg.user("Анна")


@pytest.fixture
def group(tg, anna):
    return tg.group("Подвал", [anna])


@pytest.fixture
async def sender(tg):
    async with client.client(Settings(bot_token=tg.token, telegram_api_url=tg.url)) as bot:
        yield ScreenSender(ApiCaller(bot, Pacer(RateLimiter(), 1_000_000), Metrics()))


@pytest.fixture
def toy():
    return Toy()


@pytest.fixture
def options():
    """What a test wants different in its stack; parametrize over it."""
    return {}


@pytest.fixture
async def stack(tmp_path, toy, options):
    async with run_stack(tmp_path, definition=toy, **options) as running:
        yield running


@pytest.fixture
async def table(stack):
    opened = await Table(stack).open()
    await stack.idle()
    return opened
