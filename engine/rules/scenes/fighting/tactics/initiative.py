"""Who acts before whom."""

from engine.rules.scenes.fighting.tactics.contests import INITIATIVE_DIE
from engine.rules.scenes.fighting.tactics.field import Field
from engine.rules.scenes.fighting.tactics.luck import Luck


def roll_for_all(field: Field, luck: Luck) -> Field:
    for place in (*field.characters, *field.foes):
        field = roll(field, place, luck)
    return field


def roll(field: Field, place: int, luck: Luck) -> Field:
    """The new result stands, better or worse. This round's queue stays as it is."""
    value = _thrown(field, place, luck)
    field = field.with_posture(place, field.posture(place)._replace(initiative=value))
    others = [other for other in field.tactics.order if other != place and field.active(other)]
    at = next((n for n, other in enumerate(others) if _outruns(field, place, other, luck)), len(others))
    return field._replace(tactics=field.tactics._replace(order=(*others[:at], place, *others[at:])))


def can_lead(field: Field, place: int) -> bool:
    """Whether some foe is faster, and a reroll could put the character ahead of them all."""
    ahead = field.foes_ahead(place)
    best = INITIATIVE_DIE + field.agility(place)
    return bool(ahead) and all(field.posture(foe).initiative <= best for foe in ahead)


def _thrown(field: Field, place: int, luck: Luck) -> int:
    who = field.fighters[place].id
    return luck.roll("foe_speed" if who is None else "speed", INITIATIVE_DIE, who, field.agility(place))


def _outruns(field: Field, place: int, other: int, luck: Luck) -> bool:
    own, theirs = field.posture(place).initiative, field.posture(other).initiative
    if own != theirs:
        return own > theirs
    return luck.roll_off(INITIATIVE_DIE, field.fighters[place].id, field.fighters[other].id)
