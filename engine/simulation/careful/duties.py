"""The evening: who goes out, who guards, and who has earned a night's sleep."""

from collections.abc import Sequence

from engine.rules.scenes import raid
from engine.rules.scenes.fighting import weapons
from engine.rules.state import goods
from engine.rules.state.character import Character
from engine.rules.state.verbs import VerbName
from engine.rules.state.world import World
from engine.simulation.careful.worth import days_left
from engine.simulation.table import Table

# A shotgun or an axe may turn a whole raid away.
_AT_THE_DOOR = ("shotgun", "axe", "rifle", "pistol", "knife")
_POINTS_A_GUARD = 3


def share_out(table: Table, view: World) -> None:
    """The bot's own proposal gives the beds to the most tired of the rest."""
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
    left = dict(view.shelter.stock)
    _arm(table, sorted(guards, key=_as_fighter), _AT_THE_DOOR, left)
    _arm(table, sorted(party, key=_as_fighter), weapons.BEST_FIRST, left)


def _arm(table: Table, people: list[Character], best_first: Sequence[str], left: goods.Heap) -> None:
    for who in people:
        usable = (name for name in best_first if name in left and (name in weapons.BLADES or "ammo" in left))
        if weapon := next(usable, None):
            table.tell(who, VerbName.WEAPON, weapon)
            goods.put(left, weapon, -1)
            goods.put(left, "ammo", -(weapon in weapons.GUNS))


def _guards_wanted(view: World, fit: list[Character]) -> int:
    """A raid that the radio has told of is met with as many as it needs."""
    if not days_left(view):
        return len(fit)
    rested = sum(who.states["fatigue"] <= 1 for who in fit)
    if view.night.card:
        beyond_the_boards = sum(raid.threat(view)) - len(view.shelter.boarded)
        return 0 if beyond_the_boards <= 0 else max(1, min(rested, beyond_the_boards // _POINTS_A_GUARD))
    return max(1, min(rested, (len(view.household) + 2 * view.chapter - 2) // 4))


def _as_fighter(who: Character) -> int:
    return -who.sheet.prowess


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
