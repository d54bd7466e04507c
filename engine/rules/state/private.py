"""Private scenes as data. Each runs beside the house's own stack, and holds nothing up."""

from dataclasses import dataclass, field

from engine.rules.state.events import Change
from engine.rules.state.frames import SceneFrame


@dataclass(slots=True)
class SceneStep:
    """A node that was entered or, with an `option`, what `who` answered there and how its check went."""

    node: str
    option: str = ""
    who: int | None = None
    passed: bool | None = None


@dataclass(slots=True)
class DealtScene:
    """`id`, `deal` and `turn` come from `PrivateScenes.stamps`. Scenes dealt together share a `deal`."""

    id: int
    deal: int
    day: int
    frame: SceneFrame
    other: int | None = None
    # Who has been asked so far, and so may read it.
    players: list[int] = field(default_factory=list)
    # Who is asked now: nobody once it has ended. `turn` names the latest question or ending.
    asked: int | None = None
    turn: int = 0
    steps: list[SceneStep] = field(default_factory=list)
    # How many of the steps have taken effect, and what came of them.
    settled: int = 0
    changes: list[Change] = field(default_factory=list)
    # A scene for two that this one stands in for, if its actor is never asked there.
    spare_for: int | None = None

    @property
    def cast(self) -> list[int]:
        return [who for who in (self.frame.actor, self.other) if who is not None]

    @property
    def answered(self) -> bool:
        return any(step.option for step in self.steps)


@dataclass(slots=True)
class PrivateScenes:
    """Those dealt since the last dusk."""

    scenes: list[DealtScene] = field(default_factory=list)
    stamps: int = 0

    def stamp(self) -> int:
        self.stamps += 1
        return self.stamps
