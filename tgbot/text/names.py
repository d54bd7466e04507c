"""Names that look alike, and names that are too long for a button."""

import re
from collections.abc import Iterable
from functools import lru_cache

from locales import word_lists

# What fits a button that shares its row with one other, on a phone.
SHORT = 16
# Latin letters, and the Cyrillic ones of the same shape.
_TWINS = str.maketrans("aceopxy", "асеорху")


@lru_cache(1024)
def likeness(name: str) -> str:
    """Equal for names that a reader would take for one."""
    return word_lists.folded(name).translate(_TWINS)


def told_apart(names: Iterable[str]) -> list[str]:
    """The first keeps its name, and its namesakes are numbered."""
    taken: set[str] = set()
    numbered = []
    for name in names:
        label, number = name, 1
        while likeness(label) in taken:
            number += 1
            label = f"{name} {number}"
        taken.add(likeness(label))
        numbered.append(label)
    return numbered


def shortened(name: str, width: int = SHORT) -> str:
    """«Константин Петрович» is «Константин П.». A namesake's number stays."""
    if len(name) <= width:
        return name
    if numbered := re.fullmatch(r"(.+)( [0-9]{1,2})", name):
        return shortened(numbered[1], width - len(numbered[2])) + numbered[2]
    first, *rest = name.split()
    forms = [f"{first} {rest[-1][0]}.", first] if rest and sum(map(str.isalpha, first)) > 1 else []
    return next((form for form in forms if len(form) <= width), name[: width - 1].rstrip() + "…")


def all_shortened(names: Iterable[str]) -> list[str]:
    return told_apart(map(shortened, names))
