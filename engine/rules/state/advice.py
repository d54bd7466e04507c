"""The day's advice, kept so that it holds still while people tap."""

from dataclasses import dataclass, field
from enum import StrEnum, auto
from typing import NamedTuple


class Why(StrEnum):
    """What a piece of advice is for. The values are in stored worlds and in the keys of texts."""

    COLD = auto()
    WATER = auto()
    FOOD = auto()
    CURES = auto()
    REST = auto()
    GLOOM = auto()
    RAIDS = auto()
    GOAL = auto()
    TRADE = auto()
    FINDS = auto()
    MATERIALS = auto()
    FUEL = auto()
    BEGUN = auto()
    FORESEEN = auto()
    # On a sortie.
    ASKED = auto()
    TIME = auto()
    NOISE = auto()
    WOUNDS = auto()
    ODDS = auto()
    OUTMATCHED = auto()
    PEACE = auto()
    CHEAP = auto()
    DEAR = auto()
    RELIEF = auto()


class Tip(NamedTuple):
    """`what` is a task's code, a pastime or an option. `towards` is the fitting that it prepares.

    `since` is the revision of the day's advice in which it first stood.
    """

    what: str
    why: Why
    towards: str = ""
    since: int = 0


@dataclass(slots=True)
class DayAdvice:
    """`tips` are by character and round. `basis` is a checksum of what they were worked out from."""

    turn: int = 0
    basis: int = 0
    revision: int = 0
    tips: dict[int, dict[int, Tip]] = field(default_factory=dict)
