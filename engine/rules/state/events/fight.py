"""A fight on a sortie."""

from dataclasses import dataclass
from typing import Literal

from engine.rules.state.events.base import BaseEvent

Mishap = Literal["noise", "dropped", "lost", "terms", "stumbled", "nothing"]
Maneuver = Literal[
    "opening",
    "initiative",
    "relief",
    "clash",
    "burst",
    "preempt",
    "guard",
    "parry",
    "dodge",
    "trip",
    "falter",
    "disarm",
    "cover",
    "flank",
    "bandage",
    "talk",
    "flee",
    "peril",
    "deflect",
]


@dataclass(slots=True, kw_only=True)
class Attacked(BaseEvent):
    kind: Literal["attack"] = "attack"
    who: int
    weapon: str
    damage: int
    killed: bool


@dataclass(slots=True, kw_only=True)
class MishapRolled(BaseEvent):
    kind: Literal["mishap"] = "mishap"
    who: int
    what: Mishap = "nothing"


@dataclass(slots=True, kw_only=True)
class FoeAttacked(BaseEvent):
    """`who` is the target."""

    kind: Literal["foe_attack"] = "foe_attack"
    who: int
    weapon: str
    damage: int = 0
    ran_dry: bool = False


@dataclass(slots=True, kw_only=True)
class Fell(BaseEvent):
    kind: Literal["fell"] = "fell"
    who: int


@dataclass(slots=True, kw_only=True)
class Fled(BaseEvent):
    """`reflexes` is the runner whose skill spared someone a wound."""

    kind: Literal["fled"] = "fled"
    who: int
    runners: list[int]
    reflexes: int | None = None


@dataclass(slots=True, kw_only=True)
class FightEnded(BaseEvent):
    kind: Literal["fight_over"] = "fight_over"
    who: int
    outcome: Literal["won", "truce"]
    standing: int


@dataclass(slots=True, kw_only=True)
class Maneuvered(BaseEvent):
    """Whatever happens in a tactical fight besides attacks and escapes. `damage` is a parry's, to the foe."""

    kind: Literal["maneuver"] = "maneuver"
    who: int
    what: Maneuver
    worked: bool = True
    damage: int = 0
    killed: bool = False


FightEvent = Attacked | MishapRolled | FoeAttacked | Fell | Fled | FightEnded | Maneuvered
