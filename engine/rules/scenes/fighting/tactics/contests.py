"""The dice of a tactical fight. `who` only names the character beside a die; a foe's has nobody."""

from engine.rules.scenes.fighting.tactics.luck import Luck

ATTACK_DIE, FOE_ATTACK_DIE, DEFENCE_DIE, AGILITY_DIE, INITIATIVE_DIE = 6, 4, 4, 6, 10
DODGES_ON = 5


def blow(luck: Luck, who: int, attack: int, defence: int, rerolls: bool) -> tuple[int, bool]:
    """A character's damage, and whether prowess rerolled a miss. No reroll is wasted on a hopeless one."""
    rolled = luck.roll("attack", ATTACK_DIE, who, attack)
    against = luck.roll("foe_defence", DEFENCE_DIE, plus=defence)
    if again := rerolls and rolled <= against < ATTACK_DIE + attack:
        rolled = luck.roll("attack_again", ATTACK_DIE, who, attack)
    return max(0, rolled - against), again


def foe_blow(luck: Luck, who: int, attack: int, defence: int, counter: int | None) -> int:
    """The damage to the character. Below 0, a `counter` has parried it and hurts the foe by as much."""
    rolled = luck.roll("foe_attack", FOE_ATTACK_DIE, plus=attack)
    if counter is not None and (answer := luck.roll("counter", ATTACK_DIE, who, counter)) > rolled:
        return rolled - answer
    return max(0, rolled - luck.roll("defence", DEFENCE_DIE, who, defence))


def dodge(luck: Luck, who: int, agility: int) -> bool:
    return luck.roll("dodge", AGILITY_DIE, who, agility) >= DODGES_ON


def outdo(luck: Luck, who: int, agility: int, against: int) -> bool:
    """Opposed agility. A tie goes to the foe."""
    return luck.roll("agility", AGILITY_DIE, who, agility) > luck.roll(
        "foe_agility", AGILITY_DIE, plus=against
    )


def parley(luck: Luck, who: int, up_to: int) -> bool:
    return luck.roll("parley", 10, who) <= up_to
