"""What «Странники» would have on a sheet, worked out from the rulebook's sheet, weapons and states."""

from math import ceil
from typing import NamedTuple

from engine.rules.scenes.fighting import fight, weapons
from engine.rules.state.character import WORST, Character, Stance
from engine.rules.state.frames import Foe

ATTACK = {"fists": 0, "martial_arts": 1, "knife": 1, "axe": 1, "pistol": 2, "rifle": 2, "shotgun": 3}
# With a smaller die, so that a foe hits about as hard as in the rulebook and seldom fells at one blow.
FOE_ATTACK = {"fists": 2, "knife": 3, "axe": 3, "pistol": 3, "rifle": 3, "shotgun": 4}
DEFENCE = 2
# Taken from a hurried attack: one to forestall a foe, or a burst from anything but a rifle.
HASTE = 1
AGILITY, REFLEXES, SOLDIER_AGILITY = 1, 2, 1
# Each of these states takes 1 from agility, from this level on. As many wounds are a foe's loss of blood.
SLOWED_AT = {"wounds": 2, "fatigue": 3}
# A town of ordinary people is a world of the lowest level.
WORLD_LEVEL = 1
THRESHOLD_STEP = ceil(WORLD_LEVEL / 2)
EMPATHY_A_FACE, SILVER_TONGUE = 2, 2


class Fighter(NamedTuple):
    """What a fight does not change. A foe has no `id`. `arms` are a foe's weapon, or a character's hands."""

    id: int | None
    endures: int
    arms: str
    agility: int
    nimble: bool = False
    eloquence: int = 0
    silver_tongue: bool = False
    stance: Stance | None = None
    # Whether a player is there to be asked.
    attentive: bool = False


def of_character(who: Character, attentive: bool) -> Fighter:
    nimble, silver_tongue = who.has_skill("quick_reflexes"), who.has_skill("silver_tongue")
    return Fighter(
        who.id,
        WORST,
        weapons.table_for(who, "fists"),
        AGILITY + REFLEXES * nimble - (who.states["fatigue"] >= SLOWED_AT["fatigue"]),
        nimble,
        who.sheet.empathy // EMPATHY_A_FACE + SILVER_TONGUE * silver_tongue,
        silver_tongue,
        who.stance,
        attentive,
    )


def of_foe(foe: Foe) -> Fighter:
    return Fighter(None, foe.endures, foe.arms, SOLDIER_AGILITY * (foe.endures == fight.SOLDIER_ENDURES))
