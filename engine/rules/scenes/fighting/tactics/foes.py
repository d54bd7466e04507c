"""A foe's turn, and what a character does against it without spending one."""

from collections.abc import Iterator

from engine.rules.scenes.fighting.tactics import attributes, contests
from engine.rules.scenes.fighting.tactics.field import Beat, Field
from engine.rules.scenes.fighting.tactics.luck import Luck
from engine.rules.state.events.fight import FoeAttacked, Maneuvered


def act(field: Field, foe: int, luck: Luck) -> Iterator[Beat]:
    posture, people = field.posture(foe), field.characters
    reachable = [place for place in people if not (field.shoots(foe) and field.posture(place).cover)]
    if posture.stumbled:
        recovered = field.with_posture(foe, posture._replace(stumbled=False))
        yield Beat(recovered, Maneuvered(who=field.who(people[0]), what="falter"))
    elif reachable:
        paired = [place for place, other in field.pairs if other == foe and place in reachable]
        yield from _attack(field, foe, luck.pick(paired or reachable), luck)
    else:
        for place in people:
            cover = field.posture(place).cover - 1
            field = field.with_posture(place, field.posture(place)._replace(cover=cover))
            yield Beat(field, Maneuvered(who=field.who(place), what="flank", worked=not cover))


def _attack(field: Field, foe: int, place: int, luck: Luck) -> Iterator[Beat]:
    who, posture = field.who(place), field.posture(place)
    counter = field.attack(place, posture.held) if posture.guard == foe else None
    damage = luck.contest(contests.foe_blow, who, field.foe_attack(foe), attributes.DEFENCE, counter)
    if posture.cover:
        posture = posture._replace(cover=0)
        field = field.with_posture(place, posture)
    if damage < 0:
        field = field.hurt(foe, -damage)
        parry = Maneuvered(who=who, what="parry", damage=-damage, killed=not field.left(foe))
        yield Beat(field, parry, place)
        return
    yield Beat(field.hurt(place, damage), FoeAttacked(who=who, weapon=field.weapon(foe), damage=damage))
    if not damage and posture.guard is None and not posture.edge:
        edge = luck.contest(contests.dodge, who, field.agility(place))
        dodged = field.with_posture(place, posture._replace(edge=True)) if edge else field
        yield Beat(dodged, Maneuvered(who=who, what="dodge", worked=edge))
