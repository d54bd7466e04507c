"""`doctor --chat`: a table for a bug report. It holds no names and no secrets."""

import asyncio
import platform
import sys
from importlib.metadata import version

from engine.startup.logs import redact
from engine.startup.settings import TELEGRAM, Settings
from tgbot.cli.probes import ChatProbes, Result
from tgbot.outbound import client
from tgbot.text.translations import Translations

LEGEND = '"ok" means that the server took it. What your app shows, only you can tell: see "by eye".'


async def report(settings: Settings, chat_id: int, keep: float) -> bool:
    """Prints the table, leaves the messages for `keep` seconds, and says whether all was well."""
    async with client.client(settings) as bot:
        await client.greet(bot, settings, wait=False)
        texts = Translations().outside(settings.default_language)
        probes = ChatProbes(bot, texts, chat_id, pause=1 / settings.send_rate_factor)
        print(f"{_setting(settings)}\n\n{_row('#', 'Feature', 'Result', 'Note')}")
        print(_row("--", "-" * 20, "-" * 9, "----"), flush=True)
        shown = 0
        try:
            await probes.run()
            shown = _show(probes, shown, settings)
            if keep and probes.posted:
                print(f"Look at the chat: the messages go in {keep:g} s, or on Ctrl-C.", file=sys.stderr)
                await asyncio.sleep(keep)
        finally:
            await probes.clean_up()
            _show(probes, shown, settings)
    print(f"\n{LEGEND}")
    return all(probed.result is not Result.FAILED for _, probed in probes.rows)


def _show(probes: ChatProbes, shown: int, settings: Settings) -> int:
    for number, (feature, (result, note)) in enumerate(probes.rows[shown:], shown + 1):
        print(redact(_row(str(number), feature, result, note), settings.secrets), flush=True)
    return len(probes.rows)


def _row(number: str, feature: str, result: str, note: str) -> str:
    return f"| {number:>2} | {feature:20} | {result:9} | {note} |"


def _setting(settings: Settings) -> str:
    server = "Telegram's server" if settings.telegram_api_url == TELEGRAM else "a server of one's own"
    proxy = settings.proxy()
    way = f"through a proxy ({proxy.url.partition(':')[0]})" if proxy else "with no proxy"
    versions = ", ".join(f"{name} {version(name)}" for name in ("shelterbot", "aiogram"))
    return f"{versions}, Python {platform.python_version()} on {platform.system()}; {server}, {way}."
