import sys

import pytest

pytest_plugins = ["tests.servers"]


@pytest.fixture(autouse=True)
def no_pause_after_closing_a_bot(monkeypatch):
    """aiogram sleeps a quarter of a second for TLS, which the emulator does not use."""

    async def close(self):
        if self._session is not None:
            await self._session.close()

    if module := sys.modules.get("aiogram.client.session.aiohttp"):
        monkeypatch.setattr(module.AiohttpSession, "close", close)


@pytest.hookimpl(tryfirst=True)
def pytest_collection_modifyitems(items):
    for item in items:
        parameters = item.callspec.id if hasattr(item, "callspec") else ""
        if {"postgres_server", "redis_server"} & set(item.fixturenames) or "postgresql" in parameters:
            item.add_marker("servers")
