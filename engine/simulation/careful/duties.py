"""The evening: who goes out, who guards, and who has earned a night's sleep."""

from engine.rules.scenes.fighting import weapons
from engine.rules.state.character import Character
from engine.rules.state.verbs import VerbName
from engine.rules.state.world import World
from engine.simulation.careful.worth import days_left
from engine.simulation.table import Table


def share_out(table: Table, view: World) -> None:
    """The bot's own proposal gives the beds to the most tired of the rest, and the guards their weapons."""
    people = view.household
    scouts = sorted((who for who in people if _fit_to_go(who)), key=_as_scout, reverse=True)
    party = scouts[: min(len(people) // 2, len(people) - 1) or 1] if days_left(view) else []
    home = sorted((who for who in people if who not in party and _fit_to_guard(who)), key=_as_guard)
    if not home and len(party) > 1:
        home.append(party.pop())
    guards = home[: _guards_wanted(view, home)]
    for who in guards:
        table.tell(who, VerbName.ROLE, "guard")
    for who in party:
        table.tell(who, VerbName.ROLE, "sortie")
    stock = view.shelter.stock
    guns = [gun for gun in weapons.GUNS for _ in range(stock.get(gun, 0))][: stock.get("ammo", 0)]
    blades = [blade for blade in weapons.BLADES for _ in range(stock.get(blade, 0))]
    fighters = sorted(party, key=lambda who: -who.sheet.prowess)
    for who, weapon in zip(fighters, (guns + blades)[len(guards) :], strict=False):
        table.tell(who, VerbName.WEAPON, weapon)


def _guards_wanted(view: World, fit: list[Character]) -> int:
    if not days_left(view):
        return len(fit)
    rested = sum(who.states["fatigue"] <= 1 for who in fit)
    return max(1, min(rested, (len(view.household) + 2 * view.chapter - 2) // 4))


def _fit_to_go(who: Character) -> bool:
    states = who.states
    return who.player is not None and states["wounds"] < 2 and states["illness"] < 3 and states["fatigue"] < 3


def _fit_to_guard(who: Character) -> bool:
    return who.states["wounds"] < 3 and not who.asleep


def _as_scout(who: Character) -> float:
    states = who.states
    return who.sheet.inventory - 1.5 * states["fatigue"] - 2 * states["wounds"] - states["illness"]


def _as_guard(who: Character) -> float:
    return 3 * who.states["wounds"] + 1.5 * who.states["fatigue"] - who.sheet.prowess
