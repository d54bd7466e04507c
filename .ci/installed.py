"""Run by an installed package's own Python, outside the checkout: is the whole game there?"""

import asyncio
import json
import os
import subprocess
import sys
import urllib.request
from pathlib import Path

from tgbot import emulator

COMMAND = str(Path(sys.executable).with_name("shelterbot"))
PATIENCE = 180


def output(*arguments):
    return subprocess.run([COMMAND, *arguments], check=True, stdout=subprocess.PIPE, text=True).stdout


def open_the_demo():
    demo = subprocess.Popen([COMMAND, "demo", "--port=0", "--no-browser"], stdout=subprocess.PIPE, text=True)
    try:
        url = next(word for line in demo.stdout for word in line.split() if word.startswith("http://"))
        with urllib.request.build_opener(urllib.request.ProxyHandler({})).open(url) as page:
            assert b"<html" in page.read()
    finally:
        demo.terminate()
    assert demo.wait(30) == 0


async def play_through_the_first_night():
    async with emulator.Emulator(rate_factor=None) as tg:
        settings = {
            "BOT_TOKEN": tg.token,
            "TELEGRAM_API_URL": tg.url,
            "DATABASE_URL": "sqlite:///game.sqlite3",
            "MIN_PHASE_SECONDS": "1",
            "SEND_RATE_FACTOR": "100",
        }
        os.environ.update(settings, REDIS_URL="", WEBHOOK_URL="")
        bot = await asyncio.create_subprocess_exec(COMMAND, "run")
        try:
            await tg.ready(PATIENCE)
            group = await begin(tg)
            async with asyncio.timeout(PATIENCE):
                while json.loads(await asyncio.to_thread(output, "export", f"--chat={group.id}"))["day"] < 2:
                    pass
            assert not tg.refusals, tg.refusals
        finally:
            bot.terminate()
            status = await bot.wait()
        assert status == 0


async def begin(tg):
    players = [tg.user(name) for name in ("Anna", "Boris", "Vera")]
    group = tg.group("Cellar", players)
    players[0].command(group, "/newgame 1s")
    lobby, join = await tg.until(lambda: offer(group, lambda button: "Присоединиться" in button.text))
    for player in players:
        await player.tap(lobby, join)
        screen, button = await tg.until(
            lambda chat=player.private: offer(chat, lambda b: b.style == "success")
        )
        await player.tap(screen, button)
    players[0].command(group, "/begin")
    return group


def offer(chat, wanted):
    return next(((m, button) for m in chat.messages for button in m.buttons if wanted(button)), None)


assert Path(emulator.__file__).is_relative_to(sys.prefix), "this is the checkout, not the installed package"
assert json.loads(output("catalog"))["items"]
open_the_demo()
asyncio.run(play_through_the_first_night())
