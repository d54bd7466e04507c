"""What a character may declare now, and what a stance declares for the absent."""

from engine.rules.scenes.fighting import fight, weapons
from engine.rules.scenes.fighting.tactics import initiative
from engine.rules.scenes.fighting.tactics.field import Field

IN_ORDER = (
    *(*weapons.BEST_FIRST, "fists", "burst", "preempt", "guard", "disarm", "trip"),
    *("cover", "bandage", "talk", "aim", "initiative", "stand", "flee"),
)
# Those that are aimed at a foe, and so clash with his own claim.
AIMED = (*weapons.BEST_FIRST, "fists", "burst", "preempt", "trip", "disarm")


def _at_hand(field: Field, place: int, kinds: tuple[str, ...]) -> str:
    """The best of them that no companion is holding."""
    held = [field.posture(other).held for other in field.characters if other != place]
    return next((weapon for weapon in kinds if field.arms.count(weapon) > held.count(weapon)), "")


def gun(field: Field, place: int) -> str:
    return _at_hand(field, place, weapons.GUNS) if field.ammo else ""


def hand_weapon(field: Field, place: int) -> str:
    """A martial artist leaves the blade to a companion."""
    return (field.fighters[place].arms == "fists" and _at_hand(field, place, weapons.BLADES)) or "fists"


def best_weapon(field: Field, place: int) -> str:
    return gun(field, place) or hand_weapon(field, place)


def burst_weapon(field: Field, place: int) -> str:
    return gun(field, place) if 1 < len(field.foes) <= field.ammo else ""


def offered(field: Field, place: int) -> list[str]:
    """Only what could do some good."""
    if place in field.tactics.warned:
        return [*["initiative"] * initiative.can_lead(field, place), "stand", "flee"]
    posture, target, foes = field.posture(place), field.target(place), field.foes
    free, facing, assailant = field.tactics.free, not field.ambush, field.assailant(place)
    in_the_open = facing and not posture.cover
    ours, theirs = map(field.standing, field.sides)
    shaken = any(field.wounds[foe] or field.state(foe) for foe in foes) or len(ours) > len(theirs)
    sensible = {
        gun(field, place): True,
        hand_weapon(field, place): True,
        "burst": bool(burst_weapon(field, place)),
        "preempt": target in field.queue
        and not field.posture(target).stumbled
        and not (free and target in field.foes_ahead(place)),
        "guard": in_the_open and not field.shoots(assailant) and not field.posture(assailant).stumbled,
        "disarm": in_the_open and field.shoots(target),
        "trip": in_the_open and not field.shoots(target) and not field.posture(target).dazed,
        "cover": facing and "cover" not in posture.spent and any(map(field.shoots, foes)),
        "bandage": facing and field.bandages > 0 and field.wounds[place] > field.old_wounds[place],
        "talk": facing
        and not field.murder
        and "talk" not in posture.spent
        and (shaken or field.fighters[place].silver_tongue),
        "aim": len({(field.weapon(foe), field.left(foe)) for foe in foes}) > 1,
        "initiative": facing
        and "initiative" not in posture.spent
        and not (free and field.tactics.round == 1)
        and initiative.can_lead(field, place),
        "flee": True,
    }
    return [option for option, worth_it in sensible.items() if option and worth_it]


def by_stance(field: Field, place: int) -> str:
    stance = field.fighters[place].stance
    if field.wounds[place] >= fight.BREAKS_AT[stance]:
        return "flee"
    if place in field.tactics.warned:
        return "stand"
    if stance == "defensive" and not gun(field, place) and "guard" in offered(field, place):
        return "guard"
    return "burst" if stance == "aggressive" and burst_weapon(field, place) else best_weapon(field, place)


def expected(field: Field, place: int) -> str:
    """A companion whose player has still to choose is taken to stay, and to strike hand to hand."""
    if not field.fighters[place].attentive:
        return by_stance(field, place)
    return "stand" if place in field.tactics.warned else hand_weapon(field, place)
