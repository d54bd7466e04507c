"""What each declaration does when its character's moment comes."""

from collections.abc import Callable, Iterator
from functools import partial

from engine.rules.scenes.fighting import weapons
from engine.rules.scenes.fighting.tactics import contests, options
from engine.rules.scenes.fighting.tactics.attributes import HASTE
from engine.rules.scenes.fighting.tactics.field import Beat, Field
from engine.rules.scenes.fighting.tactics.luck import Luck
from engine.rules.state.events.fight import Attacked, Fled, Maneuver, Maneuvered

# What a dodge adds to the next attack, feat or escape.
EDGE = 1
# What a reroll of initiative that fails to take the lead takes from them, in that round.
FUMBLE = 1
# How much harder it is to upset a foe than to get away from him.
FEAT = 1
# The turns that a shooter needs to get round cover.
COVER = 2
# Each level of the foes' states makes them this much readier to listen.
DOUBT = 2
_BEST_PARLEY = 9


def perform(field: Field, place: int, option: str, luck: Luck) -> Iterator[Beat]:
    for beat in _CONDUCTS[option](field, place, luck):
        field = beat.field
        yield beat
    if (posture := field.posture(place)).edge:
        yield Beat(field.with_posture(place, posture._replace(edge=False)))


def _done(field: Field, place: int, what: Maneuver, worked: bool = True) -> Beat:
    return Beat(field, Maneuvered(who=field.who(place), what=what, worked=worked), place if worked else None)


def _edge(field: Field, place: int) -> int:
    posture = field.posture(place)
    return EDGE * posture.edge - FUMBLE * ("fumble" in posture.spent)


def _attack(field: Field, place: int, foe: int, weapon: str, haste: int, luck: Luck) -> Beat:
    """One moves before acting and never after, so whoever closes in has left cover for good."""
    who, posture, shot = field.who(place), field.posture(place), weapon in weapons.GUNS
    attack = field.attack(place, weapon) + _edge(field, place) - haste
    damage, rerolled = luck.contest(contests.blow, who, attack, field.foe_defence(foe), posture.rerolls > 0)
    posture = posture._replace(held=weapon, rerolls=posture.rerolls - rerolled, cover=posture.cover * shot)
    field = field.with_posture(place, posture).hurt(foe, damage)._replace(ammo=field.ammo - shot)
    event = Attacked(who=who, weapon=weapon, damage=damage, killed=not field.left(foe))
    return Beat(field, event, place if damage else None)


def _strike(weapon: str, field: Field, place: int, luck: Luck) -> Iterator[Beat]:
    yield _attack(field, place, field.target(place), weapon, 0, luck)


def _burst(field: Field, place: int, luck: Luck) -> Iterator[Beat]:
    """A round at each foe. All of them are fired, even if the first settles the fight."""
    weapon = options.gun(field, place)
    yield Beat(field, Maneuvered(who=field.who(place), what="burst"))
    for foe in field.foes:
        beat = _attack(field, place, foe, weapon, HASTE * (weapon != "rifle"), luck)
        field = beat.field
        yield beat


def _preempt(field: Field, place: int, luck: Luck) -> Iterator[Beat]:
    foe = field.target(place)
    beat = _attack(field, place, foe, options.best_weapon(field, place), HASTE, luck)
    yield beat
    if beat.success is not None and beat.field.left(foe):
        yield _done(
            beat.field.with_posture(foe, field.posture(foe)._replace(stumbled=True)), place, "preempt"
        )


def _guard(field: Field, place: int, luck: Luck) -> Iterator[Beat]:
    posture = field.posture(place)._replace(
        guard=field.assailant(place), held=options.hand_weapon(field, place)
    )
    yield Beat(field.with_posture(place, posture), Maneuvered(who=field.who(place), what="guard"))


def _feat(what: Maneuver, field: Field, place: int, luck: Luck) -> Iterator[Beat]:
    """It does no damage. One who has the skill needs no roll."""
    foe, agility = field.target(place), field.agility(place) + _edge(field, place) - FEAT
    nimble, posture = field.fighters[place].nimble, field.posture(foe)
    if worked := nimble or luck.contest(contests.outdo, field.who(place), agility, field.agility(foe)):
        upset = (
            posture._replace(dazed=True, stumbled=True) if what == "trip" else posture._replace(disarmed=True)
        )
        field = field.with_posture(foe, upset)
    yield _done(field, place, what, worked)


def _cover(field: Field, place: int, luck: Luck) -> Iterator[Beat]:
    posture = field.posture(place)
    hidden = posture._replace(cover=COVER, spent=(*posture.spent, "cover"))
    yield _done(field.with_posture(place, hidden), place, "cover")


def _bandage(field: Field, place: int, luck: Luck) -> Iterator[Beat]:
    yield _done(field.hurt(place, -1)._replace(bandages=field.bandages - 1), place, "bandage")


def _talk(field: Field, place: int, luck: Luck) -> Iterator[Beat]:
    posture, doubt = field.posture(place), DOUBT * sum(map(field.state, field.foes))
    up_to = max(1, min(_BEST_PARLEY, field.fighters[place].eloquence + doubt))
    worked = luck.contest(contests.parley, field.who(place), up_to)
    field = field.with_posture(place, posture._replace(spent=(*posture.spent, "talk")))
    yield _done(field._replace(outcome="truce" if worked else ""), place, "talk", worked)


def _flee(field: Field, place: int, luck: Luck) -> Iterator[Beat]:
    """Against the quickest foe. Those who have not noticed the party do not give chase."""
    who, agility = field.who(place), field.agility(place) + _edge(field, place)
    if field.ambush or luck.contest(contests.outdo, who, agility, max(map(field.agility, field.foes))):
        gone = field.with_posture(place, field.posture(place)._replace(gone=True))
        yield Beat(gone, Fled(who=who, runners=[who]), place)
    else:
        yield _done(field, place, "flee", worked=False)


_CONDUCTS: dict[str, Callable[[Field, int, Luck], Iterator[Beat]]] = {
    **{weapon: partial(_strike, weapon) for weapon in (*weapons.BEST_FIRST, "fists")},
    "burst": _burst,
    "preempt": _preempt,
    "guard": _guard,
    "trip": partial(_feat, "trip"),
    "disarm": partial(_feat, "disarm"),
    "cover": _cover,
    "bandage": _bandage,
    "talk": _talk,
    "flee": _flee,
}
