"""The whole state of a campaign."""

from dataclasses import dataclass, field
from typing import Annotated, Literal, TypeVar

from pydantic import Field, GetPydanticSchema
from pydantic_core import core_schema

from engine.content import Edition, Library
from engine.content.balance import Crowd, Difficulty, Level
from engine.content.houses import House
from engine.content.terms import Deed, PlaceMark, State
from engine.rules.state.advice import DayAdvice
from engine.rules.state.character import FATAL, MOST_A_DAWN, WORST, Character, Seat
from engine.rules.state.dice import Dice
from engine.rules.state.events import Change, Event, Roll
from engine.rules.state.frames import SceneFrame, Stack, Turns
from engine.rules.state.improvised import with_scenes
from engine.rules.state.master import MasterSeat
from engine.rules.state.private import PrivateScenes
from engine.rules.state.replay import Replay

# "sleep" lies between a resolved night and its dawn. It holds no choices, and lets a clock wait.
Stage = Literal["lobby", "day", "evening", "night", "sleep", "dawn", "over"]
# Whose rules the fights on a sortie follow.
Combat = Literal["rulebook", "wanderers"]
ROUNDS = 3
WATER_CAP, SPARE_WATER = 6, 2
SMALLEST_PARTY, LARGEST_PARTY = 4, 8
SHORTEST, USUAL, LONGEST = 7, 9, 10
AnyEvent = TypeVar("AnyEvent", bound=Event)
T = TypeVar("T")
Unsaved = Annotated[T, GetPydanticSchema(lambda *_: core_schema.any_schema()), Field(exclude=True)]


@dataclass(slots=True)
class Setup:
    """With `secret`, the number of days is drawn when the campaign begins, and not shown."""

    days: int = USUAL
    secret: bool = False
    # It can only be eased, so it is also the easiest played. `eased_from` is what the campaign began on.
    difficulty: Difficulty = "normal"
    eased_from: Difficulty | None = None
    combat: Combat = "rulebook"


@dataclass(slots=True)
class Batch:
    recipe: str
    due: int


@dataclass(slots=True)
class Shelter:
    """The house and what is in it. `fittings` maps each to its cell; `dug` is rubble half cleared."""

    house: str = ""
    stock: dict[str, int] = field(default_factory=dict)
    cold: int = 0
    cleared: list[str] = field(default_factory=list)
    dug: list[str] = field(default_factory=list)
    boarded: list[str] = field(default_factory=list)
    fittings: dict[str, str] = field(default_factory=dict)
    ideas: list[str] = field(default_factory=list)
    batches: dict[str, Batch] = field(default_factory=dict)
    # The materials that are already in each half-built fitting.
    begun: dict[str, dict[str, int]] = field(default_factory=dict)
    # Whoever loads a world attaches it.
    content: Annotated[Unsaved[Library], Field(default=None)] = field(kw_only=True, repr=False, compare=False)

    @property
    def map(self) -> House:
        return self.content.houses[self.house]

    @property
    def reached(self) -> tuple[str, ...]:
        return self.map.reach(self.cleared)

    @property
    def open_holes(self) -> list[str]:
        """The breaches that can be reached and are not boarded up."""
        return [cell for cell in self.reached if self.map.cells[cell].hole and cell not in self.boarded]

    @property
    def unboarded(self) -> list[str]:
        """The open holes, and then those that can be boarded up only from the street."""
        near = self.open_holes
        holes = (name for name, cell in self.map.cells.items() if cell.hole)
        return near + [name for name in holes if name not in (*near, *self.boarded)]

    @property
    def beds(self) -> int:
        return ("bed" in self.fittings) + ("second_bed" in self.fittings)

    def copy(self) -> "Shelter":
        return Shelter(
            self.house,
            self.stock.copy(),
            self.cold,
            self.cleared.copy(),
            self.dug.copy(),
            self.boarded.copy(),
            self.fittings.copy(),
            self.ideas.copy(),
            self.batches.copy(),
            self.begun.copy(),
            content=self.content,
        )


@dataclass(slots=True)
class Sortie:
    party: list[int]
    # Whose turn it is.
    leader: int
    offer: list[str]
    place: str = ""
    # What the place remembered of earlier visits when the party arrived.
    found_as: PlaceMark | None = None
    time: int = 0
    bonus: int = 0
    noise: int = 1
    bag: dict[str, int] = field(default_factory=dict)
    gear: dict[str, int] = field(default_factory=dict)
    # Half-built fittings that were found. They take no room in the bag.
    begun: dict[str, dict[str, int]] = field(default_factory=dict)
    # What can be done once a sortie and has been: "look", "special", "trial", "hush".
    spent: list[str] = field(default_factory=list)
    hushed: bool = False
    alarm: bool = False
    fled: list[int] = field(default_factory=list)
    # For the morning's story: the trials and residents met, and the party's states as it left.
    met: list[str] = field(default_factory=list)
    left_as: dict[int, dict[State, int]] = field(default_factory=dict)
    deeds_before: dict[int, dict[Deed, int]] = field(default_factory=dict)
    stack: Stack = field(default_factory=Stack)
    turns: Turns = field(default_factory=Turns)


@dataclass(slots=True)
class Memory:
    who: int | None
    day: int
    # The housemate who was in the scene.
    other: int | None = None


@dataclass(slots=True)
class Visit:
    day: int
    mark: PlaceMark = "visited"


@dataclass(slots=True)
class Aim:
    """The chapter's goal, and the household's deeds on the day it was set."""

    card: str
    last_day: int
    tally: dict[Deed, int]
    # Whether the goods that it asks for have been handed over.
    handed: bool = False


@dataclass(slots=True)
class Night:
    """The coming raid. Cards may change it before it is dealt, and a trial may stand in for its card."""

    card: str = ""
    theft: int = 0
    wounds: int = 0
    protect: str = "people"
    # The night has fallen, but nothing is dealt at home until the party has packed.
    held_back: bool = False
    # The perks that are counted in `theft` and `wounds`.
    perks: list[str] = field(default_factory=list)
    # What each character has asked of the sortie.
    places: dict[int, str] = field(default_factory=dict)
    things: dict[int, str] = field(default_factory=dict)


@dataclass(slots=True)
class Decks:
    """Secret. Each morning has a face-down pair of events, of which the first is played."""

    mornings: list[list[str]] = field(default_factory=list)
    raids: list[str] = field(default_factory=list)
    piles: dict[str, dict[str, int]] = field(default_factory=dict)
    drawn: list[str] = field(default_factory=list)
    seen_before: list[str] = field(default_factory=list)


@dataclass(slots=True)
class World:
    dice: Dice
    shelter: Shelter
    edition: Edition = field(default_factory=Edition)
    setup: Setup = field(default_factory=Setup)
    stage: Stage = "lobby"
    round: int = 0
    nights: int = 0
    # `turn` names the open phase or round. It and the prompts' ids come from `stamps`, so none repeats.
    turn: int = 0
    stamps: int = 0
    # The turn of the day's first round.
    morning_turn: int = 0
    seq: int = 0
    seats: list[Seat] = field(default_factory=list)
    characters: list[Character] = field(default_factory=list)
    steward: int | None = None
    # The characters of forgotten players, and whether a stranger must be let in before joining.
    orphans: list[int] = field(default_factory=list)
    by_admission: bool = False
    master: MasterSeat = field(default_factory=MasterSeat)
    decks: Decks = field(default_factory=Decks)
    replay: Replay | None = None
    # Whether the lobby opened with the people of an earlier campaign.
    regathered: bool = False
    home: Stack = field(default_factory=Stack)
    private: PrivateScenes = field(default_factory=PrivateScenes)
    sortie: Sortie | None = None
    night: Night = field(default_factory=Night)
    aim: Aim | None = None
    advice: DayAdvice = field(default_factory=DayAdvice)
    offer: list[str] = field(default_factory=list)
    visits: dict[str, Visit] = field(default_factory=dict)
    flags: dict[str, Memory] = field(default_factory=dict)
    # The last day of each thing that happens once a day or is known ahead:
    # "guest", "trial", "omen", "events_foretold", "raid_foretold", "acted".
    latest: dict[str, int] = field(default_factory=dict)
    consents: list[str] = field(default_factory=list)
    mourned: int = 0
    # The last throw that ended the campaign.
    throw: str = ""
    ending: str = ""
    epilogues: dict[int, str] = field(default_factory=dict)
    # While the house sleeps, the world as the group knew it before the night was resolved.
    before_night: "World | None" = None
    # Events on their way to the journal. Empty between commands.
    news: Unsaved[list[Event]] = field(default_factory=list)

    @property
    def content(self) -> Library:
        """The library of the edition. The shelter holds it, since forecasts pass a shelter around alone."""
        return self.shelter.content

    def attach(self, content: Library) -> None:
        """The master's own scenes that are in play join the cards."""
        if self.master.scenes:
            away = self.sortie.stack.frames if self.sortie else ()
            frames = [*self.home.frames, *away, *(scene.frame for scene in self.private.scenes)]
            in_play = (frame.card for frame in frames if isinstance(frame, SceneFrame))
            content = with_scenes(content, self.master.scenes, in_play)
        self.shelter.content = content
        if self.before_night:
            self.before_night.attach(content)

    @property
    def day(self) -> int:
        """A day begins at dawn, except that the dawn of the ceasefire belongs to the last one."""
        return self.nights + 1 if self.nights < self.setup.days else self.setup.days

    @property
    def chapter(self) -> int:
        return self.chapter_of(self.day)

    def chapter_of(self, day: int) -> int:
        """Chapters that stretched with a secret length would give it away, so those last three days."""
        return min(3, 1 + (day - 1) * 3 // (USUAL if self.setup.secret else self.setup.days))

    @property
    def household(self) -> list[Character]:
        return [character for character in self.characters if character.at_home]

    @property
    def founders(self) -> list[Character]:
        return [character for character in self.characters if character.founder]

    @property
    def survivors(self) -> int:
        return sum(character.alive for character in self.founders)

    @property
    def level(self) -> Level:
        return self.content.balance.levels[self.setup.difficulty]

    @property
    def crowd(self) -> Crowd:
        """Players who join late make the house larger too. Today's dead count until tomorrow."""
        today = sum(
            (who.alive or who.gone_on == self.day) and who.sheet.preset not in self.content.recruits
            for who in self.characters
        )
        return self.content.balance.crowds[min(LARGEST_PARTY, max(SMALLEST_PARTY, len(self.founders), today))]

    @property
    def water_cap(self) -> int:
        return max(WATER_CAP, self.living + SPARE_WATER)

    @property
    def living(self) -> int:
        return sum(character.alive for character in self.characters)

    def runner(self, character: Character) -> int | None:
        """The player who decides for the character today."""
        return self.steward if character.player is None else character.player

    def owned_by(self, player: int) -> list[Character]:
        return [character for character in self.characters if character.player == player and character.alive]

    def run_by(self, player: int) -> list[Character]:
        owners = (player, None) if player == self.steward else (player,)
        return [who for who in self.characters if who.player in owners and who.alive]

    @property
    def active(self) -> list[Seat]:
        """The seats that have a living character and are not on autopilot."""
        owners = {character.player for character in self.characters if character.alive}
        return [seat for seat in self.seats if seat.presence == "here" and seat.player in owners]

    def seat(self, player: int | None) -> Seat | None:
        for seat in self.seats:
            if seat.player == player:
                return seat
        return None

    def tally(self, deed: Deed) -> int:
        return sum(character.deeds.get(deed, 0) for character in self.characters)

    def today(self, what: str) -> bool:
        return self.latest.get(what, 0) >= self.day

    def stamp(self) -> int:
        self.stamps += 1
        return self.stamps

    def tell(self, event: AnyEvent, to: tuple[int, ...] | None = None) -> AnyEvent:
        """Opens an event. The changes and rolls that follow are attached to it."""
        self.seq += 1
        event.seq, event.day, event.to = self.seq, self.day, to
        self.news.append(event)
        return event

    def note(self, change: Change) -> None:
        if change.by:
            self.news[-1].changes.append(change)

    def roll(self, purpose: str, sides: int = 10, who: int | None = None) -> int:
        face = self.dice.roll(sides)
        self.news[-1].rolls.append(Roll(purpose, sides, face, who))
        return face

    def test(self, purpose: str, good: range, who: int | None = None) -> bool:
        """Rolls a d10, and says whether it fell among the `good` faces."""
        face = self.dice.roll(10)
        self.news[-1].rolls.append(Roll(purpose, 10, face, who, face in good))
        return face in good

    def change(self, character: Character, state: State, by: int) -> None:
        """No dawn raises a fatal state by more than 2, whatever comes together in it."""
        before = character.states[state]
        if self.stage == "dawn" and by > 0 and state in FATAL:
            changes = (change for event in self.news for change in event.changes)
            by = min(by, MOST_A_DAWN - sum(c.by for c in changes if (c.who, c.what) == (character.id, state)))
        character.states[state] = max(0, min(WORST, before + by))
        self.note(Change("state", state, character.states[state] - before, character.id))


def at_least(face: int) -> range:
    return range(face, 11)


def at_most(face: int) -> range:
    return range(1, face + 1)
