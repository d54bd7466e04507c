"""The evening: who sleeps where, who guards, who goes out, and with what."""

from collections.abc import Iterable
from typing import get_args

from engine.rules.household.risk import frail, going_out
from engine.rules.scenes.fighting import weapons
from engine.rules.state import goods
from engine.rules.state.character import Character, Role
from engine.rules.state.events.night import ErrandDropped
from engine.rules.state.moves import Move, Refusal, Verb
from engine.rules.state.reasons import Reason
from engine.rules.state.verbs import VerbName
from engine.rules.state.world import World

ROLES: tuple[Role, ...] = get_args(Role)
_SECOND_GUARD_FROM = 6
_EAGERNESS = {"defensive": -1, "aggressive": -1, None: 0, "cautious": 1}


def staying(world: World) -> list[Character]:
    return [who for who in world.household if not who.errand_days]


def roles(world: World) -> dict[int, Role]:
    """What players chose, or agreed to; of the rest, the fittest guards and the most tired has the bed."""
    people = staying(world)
    chosen = {
        who.id: who.plan.role
        for who in people
        if who.plan.role and not (who.asleep and who.plan.role in ("guard", "sortie"))
    }
    for who in people:
        if who.id not in chosen and (agreed := _agreed_role(world, who, list(chosen.values()))):
            chosen[who.id] = agreed
    wanted = (2 if len(people) >= _SECOND_GUARD_FROM else 1) - list(chosen.values()).count("guard")
    fit = [who for who in people if who.id not in chosen and fit_to_guard(who)]
    for who in sorted(fit, key=weariness)[: max(0, wanted)]:
        chosen[who.id] = "guard"
    beds = world.shelter.beds - list(chosen.values()).count("bed")
    sleepers = sorted((who for who in people if who.id not in chosen), key=lambda who: -who.states["fatigue"])
    return chosen | {who.id: "bed" if place < beds else "floor" for place, who in enumerate(sleepers)}


def _agreed_role(world: World, who: Character, taken: list[Role]) -> Role | None:
    """A proposed bed gives way to someone who asks for it, and the sleeper stays a sleeper."""
    match who.plan.agreed.get("role"):
        case "guard" if fit_to_guard(who):
            return "guard"
        case "bed" if taken.count("bed") < world.shelter.beds:
            return "bed"
        case "bed" | "floor":
            return "floor"
    return None


def fit_to_guard(who: Character) -> bool:
    return not frail(who) and not who.asleep


def weariness(who: Character) -> tuple[int, int, int]:
    burden = 2 * who.states["wounds"] + who.states["fatigue"] + who.states["illness"]
    return burden + 2 * _EAGERNESS[who.stance], -who.sheet.prowess, who.deeds.get("watches", 0)


def arms(world: World, duties: dict[int, Role]) -> dict[int, str]:
    """Weapons that players took; then, for the guards, the best of the rest that will not be empty.

    A martial artist is no better with a knife, and leaves it to another guard or to the party.
    """
    left, held = dict(world.shelter.stock), {}
    rounds = left.get("ammo", 0)
    on_duty = [who for who in staying(world) if duties[who.id] in ("guard", "sortie")]
    for who in sorted(on_duty, key=_place_in_line):
        guarding = duties[who.id] == "guard"
        usable = [
            name for name in weapons.BEST_FIRST if guarding and (rounds > 0 or name not in weapons.GUNS)
        ]
        if who.has_skill("martial_artist"):
            usable = [name for name in usable if name != "knife"]
        usable.sort(key=lambda name: name != who.plan.agreed.get("weapon"))
        wishes = [who.plan.weapon] if who.plan.weapon else usable
        if weapon := next((weapon for weapon in wishes if weapon in left), None):
            held[who.id] = weapon
            goods.put(left, weapon, -1)
            rounds -= guarding and weapon in weapons.GUNS
    return held


def _place_in_line(who: Character) -> tuple[bool, bool, bool]:
    """Those who picked a weapon, then those who were ready with one; last, those who were ready with none."""
    agreed = who.plan.agreed.get("weapon")
    return not who.plan.weapon, agreed == "fists", agreed is None


class ChooseRole(Verb[Character]):
    name, stages = VerbName.ROLE, ("evening",)

    def choices(self, world: World, subject: Character) -> Iterable[tuple[str, int]]:
        return [(role, 0) for role in ROLES]

    def refusal(self, world: World, subject: Character, move: Move) -> Refusal | None:
        if move.what in ("guard", "sortie") and subject.asleep:
            return Refusal(Reason.ASLEEP, who=subject.id)
        if move.what == "bed":
            in_bed = [who for who in staying(world) if who.plan.role == "bed" and who is not subject]
            if len(in_bed) >= world.shelter.beds:
                return (
                    Refusal(Reason.BED_TAKEN, who=in_bed[0].id)
                    if in_bed
                    else Refusal(Reason.NOT_BUILT, what="bed")
                )
        return going_out(subject, move) if move.what == "sortie" else None

    def apply(self, world: World, subject: Character, move: Move, player: int) -> None:
        if subject.errand_days:
            world.tell(ErrandDropped(who=subject.id))
        subject.plan.role, subject.errand_days = next(role for role in ROLES if role == move.what), 0
        if move.what in ("bed", "floor"):
            subject.plan.weapon = ""


class TakeWeapon(Verb[Character]):
    name, stages = VerbName.WEAPON, ("evening",)

    def choices(self, world: World, subject: Character) -> Iterable[tuple[str, int]]:
        stocked = [weapon for weapon in weapons.BEST_FIRST if weapon in world.shelter.stock]
        return [(weapon, 0) for weapon in (*stocked, "fists")] if stocked else []

    def refusal(self, world: World, subject: Character, move: Move) -> Refusal | None:
        if roles(world).get(subject.id) not in ("guard", "sortie"):
            return Refusal(Reason.OFF_DUTY, who=subject.id)
        holders = [who for who in staying(world) if who.plan.weapon == move.what and who is not subject]
        if move.what != "fists" and len(holders) >= world.shelter.stock[move.what]:
            return Refusal(Reason.SPOKEN_FOR, who=holders[0].id, what=move.what)
        return None

    def apply(self, world: World, subject: Character, move: Move, player: int) -> None:
        subject.plan.role, subject.plan.weapon = roles(world)[subject.id], move.what
