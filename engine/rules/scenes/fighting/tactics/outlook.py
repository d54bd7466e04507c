"""Where a declaration may leave a character by the time that they are asked again."""

from collections import defaultdict
from collections.abc import Iterable, Mapping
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
    """Who acts before the character is asked again."""
    tactics = field.tactics
    coming = (*tactics.queue, *(() if tactics.free else tactics.order), place)
    return coming[: coming.index(place)]


def _last(field: Field, beats: Iterable[Beat], place: int) -> Prospect:
    worked = False
    for beat in beats:
        field, worked = beat.field, worked or beat.success == place
    return Prospect(_levelled(field, place), worked)


def _levelled(field: Field, place: int) -> Field:
    """Rerolls and dodges change no figure for one who will not act in time, so such fields are made alike."""
    if field.tactics.warned or not field.active(place) or field.posture(place).claim:
        return field
    coming = _coming(field, place)
    for one, posture in enumerate(field.tactics.postures[: field.party]):
        if (posture.rerolls or not posture.edge) and one not in coming:
            field = field.with_posture(one, posture._replace(rerolls=0, edge=True))
    return field


def _declared(field: Field, place: int, option: str, reader: int) -> Mapping[Prospect, float]:
    return every_way(lambda luck: _last(field, rounds.declare(field, place, option, luck), reader))


def _step(field: Field, place: int) -> Mapping[Prospect, float] | None:
    """None once the character is asked or out of the fight, or no foe can act before that."""
    if field.outcome or not field.active(place):
        return None
    claimed, attacks = field.posture(place).claim, sum(one >= field.party for one in _coming(field, place))
    # After an attack on the peaceful, a companion's winning blow brings an empathy test.
    open_ended = claimed or field.murder
    if not (attacks or open_ended) or place in (asked := rounds.asked(field)):
        return None
    if not asked:
        # Which companion takes the last attack makes no difference to the character.
        only = place if attacks == 1 and not open_ended else None
        return every_way(lambda luck: _last(field, rounds.advance(field, luck), place), only)
    other = min(asked, key=lambda one: not field.fighters[one].attentive)
    return _declared(field, other, options.expected(field, other), place)


@lru_cache(maxsize=16)
def prospects(field: Field, place: int, option: str | None) -> Mapping[Prospect, float]:
    """With no `option`, from the field as it stands."""
    ends: dict[Prospect, float] = defaultdict(float)
    ahead = _declared(field, place, option, place) if option else {Prospect(field, False): 1.0}
    while ahead:
        later: dict[Prospect, float] = defaultdict(float)
        for now, chance in ahead.items():
            if (step := _step(now.field, place)) is None:
                ends[now] += chance
            for (after, worked), share in (step or {}).items():
                later[Prospect(after, now.worked or worked)] += chance * share
        ahead = later
    return ends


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
