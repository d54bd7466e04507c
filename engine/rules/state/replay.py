"""What a finished campaign was dealt, kept by a campaign that plays the same siege again."""

from dataclasses import dataclass, field

from engine.content.balance import Difficulty


@dataclass(frozen=True, slots=True)
class SiegeTerms:
    """What the cards were dealt under. `days` is None where the length was secret."""

    scenario: str
    packs: tuple[str, ...]
    days: int | None
    difficulty: Difficulty


@dataclass(slots=True)
class Replay:
    """`origin` is the campaign that played it first, and `by_link` says that it came by a link.

    All that follows `by_link` is secret.
    """

    origin: int
    terms: SiegeTerms
    by_link: bool = False
    days: int = 0
    house: str = ""
    mornings: list[list[str]] = field(default_factory=list)
    raids: list[str] = field(default_factory=list)
    # The days whose raid a master chose. The house is warned of those.
    raids_chosen: list[int] = field(default_factory=list)
    # The raids that the first group had met before, on which the odds of each night's raid depend.
    raids_seen: list[str] = field(default_factory=list)
    # The trials that replace an event or a raid, by "morning.DAY" or "night.DAY". Empty is any that fits.
    trials: dict[str, str] = field(default_factory=dict)
    # Each in the order in which they come up.
    goals: list[str] = field(default_factory=list)
    places: list[str] = field(default_factory=list)
