"""Slow work holds up nobody else's tap."""

import asyncio
import threading

from engine.content import Pack, card_files
from engine.content.terms import Foes
from engine.rules.scenes.fighting import fight
from engine.rules.scenes.fighting.tactics import outlook
from tests.e2e.players import labelled
from tests.e2e.test_scene_buttons import house  # noqa: F401
from tests.packs import as_checked, renamed


class Stuck:
    """In place of a slow function, which now ends only when it is let go."""

    def __init__(self, monkeypatch, module, name):
        self.begun, self.let_go, self._slow = threading.Event(), threading.Event(), getattr(module, name)
        monkeypatch.setattr(module, name, self)

    def __call__(self, *arguments):
        self.begun.set()
        assert self.let_go.wait(20)
        return self._slow(*arguments)

    async def while_answered(self, house):  # noqa: F811
        assert await asyncio.to_thread(self.begun.wait, 20)
        assert (await house.pavel.tap(house.board, labelled(house.board, "Продлить"))).text
        self.let_go.set()


async def test_a_tap_is_answered_while_a_large_pack_is_parsed(house, monkeypatch):  # noqa: F811
    pack = Pack({f"{n}{name}": text for n in range(9) for name, text in renamed(f"p{n}").files.items()})
    service, run = house.bot.campaigns, house.bot.app.context.run
    key = (await run(service.packs.shelve, house.anna.id, "large", as_checked(pack))).key
    del pack
    yard = house.bot.tg.group("Двор", [house.anna])
    house.anna.command(yard, "/newgame")
    await house.bot.idle()

    parsing = Stuck(monkeypatch, card_files, "parse")
    await asyncio.gather(run(service.pack_choice.switch, yard.id, key, True), parsing.while_answered(house))
    assert "p8" in house.bot.campaign(yard).world.content.guests


async def test_a_tap_is_answered_while_a_fights_odds_are_worked_out(house, monkeypatch):  # noqa: F811
    await house.go_out(house.anna)

    def brawl(site):
        site.world.setup.combat = "wanderers"
        fight.start(site, Foes(arms=("fists",)))
        site.world.dice.loaded = [10, 1]

    odds = Stuck(monkeypatch, outlook, "prospects")
    await asyncio.gather(house.meet(brawl), odds.while_answered(house))
    assert labelled(house.scene(house.anna), "Кулаками")
