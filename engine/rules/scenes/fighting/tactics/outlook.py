"""Where a declaration may leave a character by the time that they are asked again."""

from collections import defaultdict
from collections.abc import Callable, Iterable, Mapping
from functools import cache, lru_cache
from typing import NamedTuple

from engine.rules.scenes.fighting.tactics import attributes, contests, options, rounds
from engine.rules.scenes.fighting.tactics.field import Beat, Field
from engine.rules.scenes.fighting.tactics.luck import every_way, spread
from engine.rules.state.stakes import Damage, Stakes, per_cent


class Prospect(NamedTuple):
    field: Field
    # Whether the character's conduct has done what it is for.
    worked: bool


def _coming(field: Field, place: int) -> tuple[int, ...]:
    """Who may act before the character is asked again."""
    tactics = field.tactics
    coming = (*tactics.queue, *(() if tactics.free else tactics.order), place)
    return coming[: coming.index(place)]


def _last(field: Field, beats: Iterable[Beat], place: int) -> Prospect:
    worked = False
    for beat in beats:
        field, worked = beat.field, worked or beat.success == place
    return Prospect(field, worked)


def _levelled(field: Field, place: int) -> Field:
    """Makes fields alike in what changes no figure: the luck and place of one who will not act in time."""
    tactics = field.tactics
    if not field.active(place) or field.posture(place).claim:
        return field
    coming = (*_coming(field, place), *tactics.warned, *tactics.waiting)
    if place in tactics.queue and not tactics.free and not tactics.warned:
        # The character's turn comes in this round, so the order after it is of no account.
        queue = tuple(one for one in tactics.queue if one in coming or one == place)
        field = field._replace(tactics=tactics._replace(queue=queue, order=tuple(sorted(tactics.order))))
    for one, posture in enumerate(tactics.postures[: field.party]):
        if (posture.rerolls or posture.initiative or not posture.edge) and one not in coming:
            field = field.with_posture(one, posture._replace(initiative=0, rerolls=0, edge=True))
    return field


def _is_over(field: Field, place: int) -> bool:
    """Whether the character is asked, or out of the fight."""
    return bool(field.outcome) or not field.active(place) or place in rounds.asked(field)


def _is_settled(field: Field, place: int) -> bool:
    """Whether that is so, or the character has acted and no foe can act before their next turn."""
    foes = (one for one in _coming(field, place) if one >= field.party and field.active(one))
    return not (field.posture(place).claim or any(foes)) or _is_over(field, place)


@lru_cache(maxsize=1024)
def _step(field: Field, place: int) -> Mapping[Prospect, float]:
    """Whatever comes next: a companion's declaration, somebody's turn, or a new round."""
    if not (asked := rounds.asked(field)):
        return every_way(lambda luck: _last(field, rounds.advance(field, luck), place))
    other = min(asked, key=lambda one: not field.fighters[one].attentive)
    return _declared(field, other, options.expected(field, other), place)


def _declared(field: Field, place: int, option: str, reader: int) -> Mapping[Prospect, float]:
    return every_way(lambda luck: _last(field, rounds.declare(field, place, option, luck), reader))


def _played(
    ahead: Mapping[Prospect, float], place: int, until: Callable[[Field, int], bool]
) -> Mapping[Prospect, float]:
    ends: dict[Prospect, float] = defaultdict(float)
    while ahead:
        going_on: dict[Prospect, float] = defaultdict(float)
        for now, chance in ahead.items():
            if until(now.field, place):
                ends[now] += chance
            else:
                going_on[Prospect(_levelled(now.field, place), now.worked)] += chance
        ahead = defaultdict(float)
        for now, chance in going_on.items():
            for (after, worked), share in _step(now.field, place).items():
                ahead[Prospect(after, now.worked or worked)] += chance * share
    return ends


@lru_cache(maxsize=16)
def prospects(field: Field, place: int, option: str | None) -> Mapping[Prospect, float]:
    """After the foes' last blow before the character's turn. With no `option`, from the field as it is."""
    start = _declared(field, place, option, place) if option else {Prospect(field, False): 1.0}
    return _played(start, place, _is_settled)


def comes_through(field: Field, place: int, option: str | None) -> float:
    """The chance to be out of the fight and on one's feet by the next turn, if only by a companion's blow."""
    ahead: dict[Prospect, float] = defaultdict(float)
    for (end, _), chance in prospects(field, place, option).items():
        if end.left(place):
            # No blows are left to take, so wounds matter only where a stance goes by them.
            asked = (one for one in end.characters if one == place or end.fighters[one].attentive)
            for one in asked:
                end = end.hurt(one, -end.wounds[one])
            ahead[Prospect(end, False)] += chance
    ends = _played(ahead, place, _is_over).items()
    return sum(chance for (end, _), chance in ends if end.outcome or end.posture(place).gone)


@cache
def mean_damage(attack: int, defence: int) -> float:
    """Of a character's attack, without a reroll."""
    return sum(damage * chance for (damage, _), chance in spread(contests.blow, 0, attack, defence, False))


@cache
def damage_taken(attack: int) -> Mapping[int, float]:
    """From a foe's attack, by one who is not on guard."""
    return dict(spread(contests.foe_blow, 0, attack, attributes.DEFENCE, None))


def threat(field: Field, foe: int) -> Stakes:
    """The foe's next attack, at someone in the open who is not on guard."""
    taken = damage_taken(field.foe_attack(foe))
    hits = [damage for damage in taken if damage]
    return Stakes(odds=(per_cent(1 - taken.get(0, 0)),), damage=Damage(min(hits), max(hits), False))
