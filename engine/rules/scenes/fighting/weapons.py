"""The three tables of fighting dice."""

from typing import Literal

from engine.rules.state.character import Character

# "mishap" is "something may happen" in a fight, and a miss at home. "special" is the axe's or shotgun's 3.
Face = int | Literal["mishap", "special"]

GUNS = ("shotgun", "rifle", "pistol")
BLADES = ("axe", "knife")
BEST_FIRST = (*GUNS, *BLADES)

_KNIFE: tuple[Face, ...] = (0, "mishap", 0, 1, 2, 3)
_TABLES: dict[str, tuple[Face, ...]] = {
    "fists": (0, 0, 0, "mishap", 1, 2),
    "knife": _KNIFE,
    "martial_arts": _KNIFE,
    "axe": (0, "mishap", "special", 1, 2, 3),
    "pistol": (0, "mishap", 0, 2, 2, 3),
    "rifle": (0, "mishap", 0, 2, 2, 3),
    "shotgun": (0, "mishap", "special", 2, 2, 3),
}


def read(weapon: str, face: int) -> Face:
    return _TABLES[weapon][face - 1]


def damage(weapon: str, face: int) -> int:
    result = read(weapon, face)
    return result if isinstance(result, int) else 0


def table_for(who: Character, weapon: str) -> str:
    """A martial artist's bare hands roll as a knife."""
    return "martial_arts" if weapon == "fists" and who.has_skill("martial_artist") else weapon
