"""Reaching Telegram: through a proxy, late, or on a server of one's own."""

import asyncio
from io import BytesIO

import pytest
from aiohttp import web

from engine.startup.settings import Settings, SetupError
from tests.servers import free_port
from tests.tgbot.outbound.proxies import PASSWORD, proxy_to
from tgbot.emulator import Emulator
from tgbot.outbound.client import client, greet
from tgbot.outbound.downloads import download
from tgbot.runtime.serving import serving


async def fetched(bot, file_id):
    file = BytesIO()
    return file.getvalue() if await download(bot, file_id, file) else None


@pytest.fixture(params=["http", "socks5"])
async def proxy(tg, request):
    async with proxy_to(tg.port, request.param) as running:
        yield running


def behind(proxy_url, tg):
    """Nothing listens at this address: only the proxy knows the way to the emulator."""
    return Settings(
        bot_token=tg.token, telegram_api_url=f"http://localhost:{free_port()}", telegram_proxy=proxy_url
    )


async def test_calls_and_files_go_through_the_proxy(tg, anna, proxy):
    settings, file = behind(proxy.url(), tg), anna.send_document(anna.private, b"portrait", "me.png").document
    async with client(settings) as bot:
        assert await greet(bot, settings) == "shelter_bot"
        assert await fetched(bot, file.id) == b"portrait"
    assert set(proxy.asked) == {"localhost"}


async def test_a_proxy_that_refuses_us_or_is_down_is_named_without_its_password(tg, proxy):
    for url in (proxy.url("hunter2"), proxy.url().replace(f":{proxy.port}", f":{free_port()}")):
        settings = behind(url, tg)
        async with client(settings) as bot:
            with pytest.raises(SetupError, match="Check the proxy in TELEGRAM_PROXY") as refusal:
                await greet(bot, settings, wait=False)
            assert await fetched(bot, "any") is None
        assert not [word for word in ("hunter2", PASSWORD, "w0rd", "\n") if word in str(refusal.value)]


async def test_the_start_waits_for_a_late_network_and_says_so_once(monkeypatch, caplog):
    monkeypatch.setattr("engine.startup.network.PAUSE", 0.01)
    late = Emulator(port=free_port())
    settings = Settings(bot_token=late.token, telegram_api_url=late.url)
    async with client(settings) as bot:
        greeting = asyncio.create_task(greet(bot, settings))
        while not caplog.messages:  # noqa: ASYNC110
            await asyncio.sleep(0.01)
        late.faults.error("getMe", times=5)
        async with late:
            assert await greeting == "shelter_bot"
    (line,) = caplog.messages
    assert line.startswith("Cannot reach") and line.endswith("Waiting up to 60 s for it.")


async def test_a_local_servers_file_is_read_from_its_disk(tmp_path, caplog):
    token, port = "123456:local-secret", free_port()
    path = tmp_path / "local-secret" / "file_0.jpg"

    async def get_file(_):
        file = {"file_id": "a", "file_unique_id": "a", "file_path": str(path)}
        return web.json_response({"ok": True, "result": file})

    settings = Settings(bot_token=token, telegram_api_url=f"http://127.0.0.1:{port}")
    routes = [web.post(f"/bot{token}/getFile", get_file)]
    async with serving(routes, "127.0.0.1", port, "TEST"), client(settings) as bot:
        assert await fetched(bot, "a") is None
        assert "--local" in caplog.text and "local-secret" not in caplog.text
        path.parent.mkdir()
        path.write_bytes(b"portrait")
        assert await fetched(bot, "a") == b"portrait"
