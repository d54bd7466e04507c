"""Freezes a database in the current format, with the buttons that its players were sent.

python -m tests.formats.freeze [--replace]
"""

import argparse
import asyncio
import json
import sqlite3
import sys
import tempfile
from contextlib import closing
from dataclasses import astuple
from pathlib import Path

from engine.campaigns.db import formats
from engine.content.terms import Trader
from engine.rules.scenes import stack, trade
from engine.rules.state.frames import Stack
from engine.rules.state.site import Site
from tests.e2e.players import Table, gather, tap, with_buttons
from tests.faults.party import Party, button
from tests.formats import released
from tests.harness import Clock, run_stack
from tgbot.buttons import decode

FROZEN = Path(__file__).with_name("frozen")
# 2027-02-01 09:00 in Moscow.
MORNING = 1_801_461_600
PEDLAR = Trader(goods={"canned_food": 2, "bandage": 1, "book": 3, "coffee": 1}, commission=2)


def meaning(data):
    """What a button's data asks for, as plain JSON."""
    decoded = decode(data)
    return json.loads(json.dumps([type(decoded).__name__, *astuple(decoded)])) if decoded else None


# Each sets up one campaign, and returns it with a button that its first player has yet to tap.


async def lobby(bot):
    party = Party(bot, *await gather(bot, pace="", begin=False))
    return party, party.board.button("Начать")


async def mid_day(bot):
    party = await Party.gather(bot, "3h")
    await party.until("day", day=2)
    await party.on_board(party.boris, "order")
    await party.on_board(party.katya, "accept")
    await tap(bot, party.boris, party.board, "Моё")
    order = button(party.board, "order")
    party.pavel.command(party.group, "/pause")
    await bot.idle()
    return party, order


async def mid_trade(bot):
    def knock(world):
        world.home = Stack()
        trade.start(Site(world), PEDLAR, world.characters[0])
        stack.run(Site(world))

    party = await Party.gather(bot, "3h")
    await party.stage(knock)
    await tap(bot, party.anna, party.board, next(key for key in party.board.buttons if ":trade:" in key.data))
    menu = with_buttons(party.anna, party.group, ephemeral=True)
    await tap(bot, party.anna, menu, button(menu, "barter", "take.canned_food"))
    return party, button(menu, "barter", "take.bandage")


async def mid_fight(bot):
    party = await Party.gather(bot, "3h")
    await party.go_out(party.anna)
    await party.pick_a_fight()
    await party.out(party.anna)
    assert party.world.sortie.stack.frames[-1].kind == "fight", "The fight ended at the first blow"
    return party, button(party.scene(party.anna), "answer")


async def finished(bot):
    party = Party(bot, *await gather(bot, pace="3h"))
    table = Table(bot, party.group, party.users)
    while not table.over:
        await table.play_a_phase()
    return party, party.board.button("Сыграть ещё")


async def _play(folder):
    campaigns = {}
    async with run_stack(folder, clock=Clock(MORNING), seed="frozen") as bot:
        for set_up in (lobby, mid_day, mid_trade, mid_fight, finished):
            party, next_tap = await set_up(bot)
            seen = (
                m for user in party.users for chat in (party.group, user.private) for m in user.sees(chat)
            )
            sent = sorted({key.data for message in seen for key in message.buttons if key.data})
            campaigns[set_up.__name__] = {
                "chat": party.group.id,
                "players": [user.id for user in party.users],
                "next": next_tap.data,
                "buttons": {data: meaning(data) for data in sent},
            }
        await bot.stop()
        # So that the outbox is not empty either.
        bot.campaigns.repost(bot.campaigns.in_chat(campaigns["mid_day"]["chat"]).id)
        return {"at": round(bot.clock()), "campaigns": campaigns}


def freeze(target):
    with tempfile.TemporaryDirectory() as folder:
        sample = asyncio.run(_play(Path(folder)))
        with closing(sqlite3.connect(Path(folder, "game.sqlite3"))) as database:
            dump = "".join(f"{line}\n" for line in database.iterdump())
    target.mkdir(parents=True, exist_ok=True)
    (target / "database.sql").write_text(dump, encoding="utf-8")
    (target / "buttons.json").write_text(json.dumps(sample) + "\n", encoding="utf-8")


def main():
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--replace", action="store_true", help="for a format that has not been released yet")
    replace, target = parser.parse_args().replace, FROZEN / str(formats.current())
    if target.exists() and not replace:
        sys.exit(f"{target} exists. A released format stays as it is; pass --replace if this one is not.")
    freeze(target)
    # Before the first release, no stored campaign holds any id.
    released.write(released.in_the_game() | (released.listed() if formats.current() > 1 else set()))
    print(f"Wrote {target} and {released.LIST}")


if __name__ == "__main__":
    main()
