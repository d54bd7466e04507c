"""The real bot against the emulator, with a chat page to play on."""

import asyncio
import os
import signal
import sys
import tempfile
import threading
import webbrowser
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer
from pydantic import SecretStr

from engine.startup import logs
from engine.startup.database import open_campaigns
from engine.startup.settings import Settings, SetupError
from locales import plain
from locales.sources import DEFAULT_LANGUAGE
from tgbot.proofread import proofread

if TYPE_CHECKING:
    from tgbot.emulator import Emulator

USUAL_PORT = 8765
NO_WAITING = 1000
MESSAGES_KEPT = 1000


def demo(
    port: Annotated[
        int | None, typer.Option(min=0, max=65535, help=f"By default {USUAL_PORT}, or else any free one.")
    ] = None,
    no_browser: Annotated[bool, typer.Option("--no-browser", help="Only print the address.")] = False,
) -> None:
    """Play in a browser, on a local stand-in for Telegram. Needs no token, and keeps nothing."""
    logs.configure("WARNING", [])
    proofread()
    # Until the bot takes the signals over, SIGTERM must unwind too, or the folder would stay behind.
    signal.signal(signal.SIGTERM, lambda number, _: sys.exit(128 + number))
    # The emulator's chats live in memory, so a database that outlived them would point at nothing.
    with tempfile.TemporaryDirectory(prefix="shelterbot-demo-", ignore_cleanup_errors=True) as folder:
        asyncio.run(_serve(Path(folder) / "demo.sqlite3", port, browse=not no_browser))


async def _serve(database: Path, port: int | None, browse: bool) -> None:
    from tgbot.cli import play
    from tgbot.emulator import page
    from tgbot.handlers.chats import command_menus

    emulator = await _start_emulator(port)
    try:
        settings = Settings(
            bot_token=SecretStr(emulator.token),
            telegram_api_url=emulator.url,
            database_url=f"sqlite:///{database}",
            default_language=DEFAULT_LANGUAGE,
            min_phase_seconds=1,
            send_rate_factor=NO_WAITING,
            user_rate_factor=NO_WAITING,
        )
        campaigns = open_campaigns(settings, migrate=True)

        language = DEFAULT_LANGUAGE

        def labels(code: str) -> dict[str, str]:
            return {key: plain(key, code) for key in page.LABELS}

        async def tell(code: str, group: int, players: list[int]) -> None:
            nonlocal language
            language = code
            await app.context.run(campaigns.languages.set_for_group, group, code)
            for player in players:
                await app.context.run(campaigns.languages.set_own, player, code, code)
                await command_menus.update_for(app.context, app.bot, player, [group], code)

        async def skip(chat_id: int) -> str:
            skipped = await app.context.run(campaigns.skip, chat_id)
            return app.context.translations.outside(language).plain(
                "runtime-skipped" if skipped else "runtime-nothing-to-skip"
            )

        async def has_game(chat_id: int) -> bool:
            return await app.context.run(campaigns.in_chat, chat_id) is not None

        async with play.everything(settings, campaigns, play.the_game()) as app:
            known = app.context.translations.languages
            switch = page.LanguageSwitch({code: known.name(code) for code in known.codes}, labels, tell)
            page.mount(emulator, labels(language), skip, has_game, switch)
            await play.until_stopped(app, lambda: _invite(emulator.url, browse))
    finally:
        await emulator.stop()


async def _start_emulator(port: int | None) -> "Emulator":
    from tgbot.emulator import Emulator

    wanted = USUAL_PORT if port is None else port
    emulator = Emulator(port=wanted, rate_factor=None, record=0, history=MESSAGES_KEPT)
    try:
        await emulator.start()
    except OSError as error:
        if port is None:
            return await _start_emulator(0)
        raise SetupError(
            f"Cannot use port {port}: {os.strerror(error.errno or 0)}. Try another --port."
        ) from None
    return emulator


def _invite(url: str, browse: bool) -> None:
    print(f"The demo is at {url}/ (Ctrl-C stops it).", flush=True)
    # With no desktop, `webbrowser` would take over the terminal with a text browser.
    desktop = sys.platform in ("darwin", "win32") or {"DISPLAY", "WAYLAND_DISPLAY"} & os.environ.keys()
    if browse and desktop:
        threading.Thread(target=webbrowser.open, args=[url], daemon=True).start()
