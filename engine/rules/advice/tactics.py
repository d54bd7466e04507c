"""Weighs a tactical fight's options by where each may leave the party at the character's next turn."""

from collections.abc import Callable, Iterable
from functools import lru_cache
from typing import NamedTuple

from engine.rules.scenes.fighting import weapons
from engine.rules.scenes.fighting.tactics import options, outlook
from engine.rules.scenes.fighting.tactics.field import Field
from engine.rules.scenes.fighting.tactics.rounds import ABREAST
from engine.rules.state.advice import Tip, Why
from engine.rules.state.character import WORST

# A reroll that gives the lead gains about a turn, and one that fails spoils about half of one.
_WORTH_A_REROLL = 0.4
# The rounds of attacks that getting away takes, on average.
_ROUNDS_TO_ESCAPE = 0.8
_REASONS = {"flee": Why.WOUNDS, "endure": Why.WOUNDS, "talk": Why.PEACE}


class FightValues(NamedTuple):
    """In points. `wounds` is the cost of each level, and `night` that of ending the sortie."""

    wounds: tuple[float, ...] = (0, 8, 20, 40, 100)
    victory: float = 15
    night: float = 12
    ammo: float = 3
    bandage: float = 8


def suggestion(field: Field, place: int, offered: Iterable[str]) -> Tip:
    best = ranked(field, place, offered, FightValues())[0]
    return Tip(best, _REASONS.get(best, Why.ODDS))


def ranked(
    field: Field,
    place: int,
    offered: Iterable[str],
    values: FightValues,
    blur: Callable[[float], float] = float,
) -> list[str]:
    """Best first. To take a felling blow is safe, and to fight on without the story point is not."""
    if field.tactics.held_blow:
        return ["endure"]
    weighed = [option for option in offered if option != "aim"]
    if "initiative" in weighed:
        leads = sum(p for end, p in outlook.prospects(field, place, "initiative").items() if end.worked)
        if leads < _WORTH_A_REROLL:
            weighed.remove("initiative")
        elif not field.tactics.warned:
            return ["initiative"]

    def worth(option: str) -> float:
        ends = outlook.prospects(field, place, option).items()
        return blur(sum(chance * _worth(end.field, values) for end, chance in ends))

    return sorted(weighed, key=worth, reverse=True)


def _worth(field: Field, values: FightValues) -> float:
    party = range(field.party)
    worth = values.ammo * field.ammo + values.bandage * field.bandages
    worth -= sum(values.wounds[field.wounds[one]] for one in party)
    night = values.night * (not any(field.posture(one).gone for one in party))
    if field.outcome:
        return worth + night + values.victory * (field.outcome == "won")
    if not (people := field.characters or field.standing(party)[:ABREAST]):
        return worth
    attacks, defence = tuple(map(field.foe_attack, field.foes)), field.foe_defence(field.target(people[0]))
    risk = sum(_a_rounds_harm(field.wounds[one], attacks, values.wounds) for one in people) / len(people)
    arms = [(one, options.best_weapon(field, one)) for one in people]
    force = sum(outlook.mean_damage(field.attack(one, weapon), defence) for one, weapon in arms)
    # A character's own blow comes before the foes' next.
    rounds, respite = max(0.3, _to_fell(field) / force - 0.3), _respite(field)
    shots = min(field.ammo, rounds * sum(weapon in weapons.GUNS for _, weapon in arms))
    fighting = night + values.victory - values.ammo * shots - risk * max(0.1, rounds - respite)
    return worth + max(fighting, -risk * max(0.1, _ROUNDS_TO_ESCAPE - respite))


@lru_cache(maxsize=256)
def _a_rounds_harm(wounds: int, attacks: tuple[int, ...], costs: tuple[float, ...]) -> float:
    return sum(
        chance * (costs[min(WORST, wounds + taken)] - costs[wounds])
        for attack in attacks
        for taken, chance in outlook.damage_taken(attack).items()
    )


def _to_fell(field: Field) -> int:
    """The rest fall back at half losses."""
    left = sorted(map(field.left, range(field.party, len(field.fighters))))
    return sum(left[: (len(left) + 1) // 2])


def _respite(field: Field) -> float:
    """The share of the foes' next attacks that will not come."""
    covered = all(field.posture(one).cover for one in field.characters)
    idle = sum(field.posture(foe).stumbled or (covered and field.shoots(foe)) for foe in field.foes)
    return idle / len(field.foes)
