import gc
import ssl
import sys
from functools import cache
from types import SimpleNamespace

import pytest

pytest_plugins = ["tests.servers", "tests.databases", "tests.schedule"]

# Fixtures, and parameters by which a test asks for one as it runs.
_SERVERS = {"postgres_server", "redis_server", "postgresql", "postgres_url", "pooled_url"}
_TLS = SimpleNamespace(create_default_context=cache(ssl.create_default_context))

# With the usual 700, a tenth of the time goes on walking aiogram's models and the texts' syntax trees.
gc.set_threshold(50_000)


def pytest_collection_finish():
    gc.freeze()


@pytest.fixture(autouse=True)
def nothing_spent_on_tls(monkeypatch):
    """The emulator has none, but each aiogram bot reads all certificates, and sleeps for TLS as it closes."""

    async def close(self):
        if self._session is not None:
            await self._session.close()

    if module := sys.modules.get("aiogram.client.session.aiohttp"):
        monkeypatch.setattr(module, "ssl", _TLS)
        monkeypatch.setattr(module.AiohttpSession, "close", close)


@pytest.hookimpl(tryfirst=True)
def pytest_collection_modifyitems(items):
    for item in items:
        parameters = item.callspec.id.split("-") if hasattr(item, "callspec") else ()
        if _SERVERS & {*item.fixturenames, *parameters}:
            item.add_marker("servers")
