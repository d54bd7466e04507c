"""A character, and the seat of the player who runs it."""

from dataclasses import dataclass, field
from typing import Literal, get_args

from engine.content import Library
from engine.content.terms import STATES, Deed, Fate, Gender, State
from engine.rules.state.secrets import Tie, Wish

Stance = Literal["cautious", "defensive", "aggressive"]
# Which dice prowess rerolls: those that the player picks, the misses, or any that could be bettered.
Rerolls = Literal["ask", "misses", "best"]
Role = Literal["bed", "floor", "guard", "sortie"]
WORST = 4
MOST_A_DAWN = 2
FatalState = Literal["wounds", "illness", "hunger", "depression"]
FATAL: tuple[FatalState, ...] = get_args(FatalState)
# The most day actions allowed at each level of each state.
ACTION_CAPS: dict[State, tuple[int, ...]] = {
    "hunger": (3, 3, 2, 2, 0),
    "illness": (3, 2, 1, 0, 0),
    "depression": (3, 3, 3, 2, 0),
    "wounds": (3, 2, 1, 0, 0),
    "fatigue": (3, 2, 1, 1, 0),
}


@dataclass(slots=True)
class Sheet:
    """What a player fills in. Where a text is empty, the `preset`'s own stands for it."""

    preset: str = ""
    name: str = ""
    gender: Gender = "m"
    calling: str = ""
    prowess: int = 0
    empathy: int = 9
    inventory: int = 2
    traits: list[str] = field(default_factory=list)
    skill: str = ""
    # Free text by field: "calling", "looks", "outlook", "story"; and "portrait", a key to a stored picture.
    notes: dict[str, str] = field(default_factory=dict)

    def original(self, content: Library) -> str:
        """The preset whose past this is. With another name or gender it is somebody else's."""
        made = content.presets.get(self.preset) or content.recruits.get(self.preset)
        return self.preset if made and made.gender == self.gender and not self.name else ""


@dataclass(slots=True)
class Plan:
    """What the player has asked for in the open phase. Whatever is left out goes as proposed."""

    orders: dict[int, str] = field(default_factory=dict)
    bedside: str = ""
    role: Role | None = None
    weapon: str = ""
    shares: dict[str, str] = field(default_factory=dict)
    withhold: dict[str, list[int]] = field(default_factory=dict)
    # By "need.item": who votes to give it to this character, though another's life may hang on it.
    backing: dict[str, list[int]] = field(default_factory=dict)
    diary: int = 0
    # What the player saw on tapping «Ready», by term: see `phases.agreement`.
    agreed: dict[str, str] = field(default_factory=dict)


@dataclass(slots=True)
class Character:
    """`id` is the place in `World.characters`. With no `player`, the steward runs the character."""

    id: int
    player: int | None
    sheet: Sheet
    founder: bool = True
    states: dict[State, int] = field(default_factory=lambda: dict.fromkeys(STATES, 0) | {"hunger": 2})
    fate: Fate = "alive"
    gone_on: int = 0
    last_words: str = ""
    story_points: int = 0
    scars: list[State] = field(default_factory=list)
    revealed: list[str] = field(default_factory=list)
    perks: list[str] = field(default_factory=list)
    perks_due: list[str] = field(default_factory=list)
    deeds: dict[Deed, int] = field(default_factory=dict)
    stance: Stance | None = None
    rerolls: Rerolls = "ask"
    # What they last chose to do in a companion's turn. Covering risks a wound, so it is never kept.
    assist: Literal["help", "warn"] | None = None
    nightcap: int = 0
    errand_days: int = 0
    errand_ends: int = 0
    errand_done: bool = False
    # The errand's card, and what it has taught: a skill, or a trait and a number that are on the sheet.
    mission: str = ""
    learned: list[str] = field(default_factory=list)
    # The character during whose errand this one came.
    stands_in_for: int | None = None
    # The foreign words that the character knows.
    words: list[str] = field(default_factory=list)
    actions: int = 0
    foraged_on: int = 0
    # The medicines handed out at the latest dawn.
    treated: list[str] = field(default_factory=list)
    # How the character spends the night, from the end of the evening to the end of dawn.
    role: Role | None = None
    weapon: str = ""
    plan: Plan = field(default_factory=Plan)
    wish: Wish | None = None
    ties: list[Tie] = field(default_factory=list)

    @property
    def bonds(self) -> dict[int, int]:
        """How close the character is to each housemate. Below 0 is a grudge."""
        sums: dict[int, int] = {}
        for tie in self.ties:
            other = tie.other if tie.doer == self.id else tie.doer
            sums[other] = sums.get(other, 0) + tie.by
        return sums

    @property
    def alive(self) -> bool:
        return self.fate == "alive"

    @property
    def at_home(self) -> bool:
        """Part of the household today, though perhaps out for the night."""
        return self.fate == "alive" and not self.errand_ends

    @property
    def asleep(self) -> bool:
        return self.states["fatigue"] >= WORST

    @property
    def down(self) -> bool:
        return self.states["wounds"] >= WORST

    @property
    def action_cap(self) -> int:
        return min([ACTION_CAPS[state][level] for state, level in self.states.items()])

    def has_skill(self, skill: str) -> bool:
        return skill == self.sheet.skill or skill in self.learned

    def erase_words(self) -> None:
        """All that its player typed or sent."""
        self.last_words, self.sheet.name, self.sheet.notes = "", "", {}

    def credit(self, deed: Deed, count: int = 1) -> None:
        self.deeds[deed] = self.deeds.get(deed, 0) + count

    def reveal(self, secret: str) -> None:
        if secret not in self.revealed:
            self.revealed.append(secret)


@dataclass(slots=True)
class Seat:
    """A person in the campaign. `sheet` is a confirmed character that has not entered the house yet."""

    player: int
    draft: Sheet | None = None
    sheet: Sheet | None = None
    focus: int | None = None
    ready: bool = False
    # "away" ends with the player's next move; "benched" and "left" only when lifted from outside.
    presence: Literal["here", "away", "benched", "left"] = "here"
    acted_on: int = 0
    missed_on: int = 0
    missed_days: int = 0
    # The last journal entry before the player's latest move: what follows is what they missed.
    seen_to: int = 0
    # Hand-made sheets that the player replaced or wiped, and may bring back.
    put_aside: list[Sheet] = field(default_factory=list)


def headroom(level: int) -> int:
    """How far a state can rise and still stop short of 4."""
    return max(0, WORST - 1 - level)
