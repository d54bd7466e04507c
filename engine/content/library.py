"""All of the content, by deck and id."""

from collections import ChainMap
from collections.abc import Callable, Mapping
from functools import cached_property, wraps
from typing import Any, Self, TypeVar, cast

from engine.content.balance import Balance
from engine.content.card_parts import effects_of
from engine.content.cards import (
    Debt,
    Ending,
    EventCard,
    Exploration,
    FateCard,
    Goal,
    LastThrow,
    Location,
    Mission,
    NightScene,
    Perk,
    Preset,
    PrivateScene,
    Raid,
    Resident,
    SceneCard,
    Trial,
    TurningPoint,
    WayOut,
    WishCard,
    Word,
)
from engine.content.deck import Deck, Parts
from engine.content.edition import WINTER, Pack
from engine.content.houses import House
from engine.content.rulebook import Fitting, Item, Recipe, Skill, Trait
from engine.content.scenarios import Scenario
from engine.content.terms import Data, Id, Items

T = TypeVar("T")
Yields = dict[str, dict[str, float]]

# The decks whose ids share one namespace, because their texts are keyed by the bare id.
CARD_DECKS = (
    "events",
    "raids",
    "guests",
    "fate",
    "goals",
    "locations",
    "exploration",
    "residents",
    "trials",
    "perks",
    "presets",
    "houses",
    "recruits",
    "scenes",
    "endings",
    "epilogues",
    "night_scenes",
    "bedside_scenes",
    "wishes",
    "ways_out",
    "debts",
    "dilemmas",
    "last_throws",
    "missions",
    "words",
)
# A scenario is checked as a card is, and its texts share their namespace.
WRITTEN = (*CARD_DECKS, "scenarios")
_TURNING_POINTS = ("ways_out", "debts", "dilemmas", "last_throws")
_PRIVATE = ("night_scenes", "bedside_scenes", "missions")


def _index_of(*decks: str) -> Callable[[Callable[["Library"], T]], "cached_property[T]"]:
    """A cached property, which a library with packs takes from its base unless they add to these decks."""

    def index(build: Callable[["Library"], T]) -> "cached_property[T]":
        @wraps(build)
        def shared_or_own(library: "Library") -> T:
            base = library._base
            same = base is not None and all(library.deck(deck) is base.deck(deck) for deck in decks)
            found: T = getattr(base, build.__name__) if same else build(library)
            return found

        return cached_property(shared_or_own)

    return index


class Library(Data):
    balance: Balance
    starting_stock: Items
    items: dict[Id, Item]
    traits: dict[Id, Trait]
    skills: dict[Id, Skill]
    callings: dict[Id, Data]
    fittings: dict[Id, Fitting]
    recipes: dict[Id, Recipe]

    # Only the one that is played.
    scenarios: dict[Id, Scenario] = {WINTER: Scenario(season="winter")}

    events: dict[Id, EventCard] = {}
    raids: dict[Id, Raid] = {}
    guests: dict[Id, SceneCard] = {}
    fate: dict[Id, FateCard] = {}
    goals: dict[Id, Goal] = {}
    locations: dict[Id, Location] = {}
    exploration: dict[Id, Exploration] = {}
    residents: dict[Id, Resident] = {}
    trials: dict[Id, Trial] = {}
    perks: dict[Id, Perk] = {}
    presets: dict[Id, Preset] = {}
    houses: dict[Id, House] = {}
    recruits: dict[Id, Preset] = {}
    scenes: dict[Id, SceneCard] = {}
    endings: dict[Id, Ending] = {}
    epilogues: dict[Id, Ending] = {}
    night_scenes: dict[Id, NightScene] = {}
    bedside_scenes: dict[Id, PrivateScene] = {}
    wishes: dict[Id, WishCard] = {}
    ways_out: dict[Id, WayOut] = {}
    debts: dict[Id, Debt] = {}
    dilemmas: dict[Id, TurningPoint] = {}
    last_throws: dict[Id, LastThrow] = {}
    missions: dict[Id, Mission] = {}
    words: dict[Id, Word] = {}

    _packs: tuple[Pack, ...] = ()
    _base: "Library | None" = None

    def extended(self, cards: Mapping[tuple[str, str], Data], packs: tuple[Pack, ...]) -> "Library":
        """With these cards, by deck and id. The decks that gain none are not copied."""
        fields = {name: getattr(self, name) for name in Library.model_fields}
        fields |= {deck: dict(fields[deck]) for deck in {deck for deck, _ in cards}}
        for (deck, name), card in cards.items():
            fields[deck][name] = card
        library = Library.model_construct(self.model_fields_set, **fields)
        library._packs, library._base = packs, self
        return library

    def __deepcopy__(self, memo: dict[int, Any] | None = None) -> Self:
        """It never changes, so a copy of a world shares it."""
        return self

    @property
    def packs(self) -> tuple[Pack, ...]:
        """Those of the edition. They hold their cards' texts."""
        return self._packs

    @property
    def scenario_id(self) -> str:
        return next(iter(self.scenarios))

    @property
    def scenario(self) -> Scenario:
        return self.scenarios[self.scenario_id]

    @cached_property
    def brings_cold(self) -> bool:
        base = self._base
        if base is not None and base.brings_cold:
            return True
        decks = (deck for deck in WRITTEN if base is None or self.deck(deck) is not base.deck(deck))
        cards = (card for deck in decks for card in self.deck(deck).values())
        return any(event.cold for event in self.events.values()) or any(
            do.cold > 0 for card in cards for do in effects_of(card)
        )

    @_index_of("guests", "exploration", "residents", "trials", "scenes", *_TURNING_POINTS, *_PRIVATE)
    def stories(self) -> Mapping[str, SceneCard]:
        """Every card that is made of nodes."""
        shared = {**self.guests, **self.exploration, **self.residents, **self.trials, **self.scenes}
        stories = {**shared, **self.turning_points, **self.private_scenes}
        if self._base is None:
            return stories
        base = cast("dict[str, SceneCard]", self._base.stories)
        return ChainMap({name: card for name, card in stories.items() if base.get(name) is not card}, base)

    @_index_of(*_TURNING_POINTS)
    def turning_points(self) -> dict[str, TurningPoint]:
        return {**self.ways_out, **self.debts, **self.dilemmas, **self.last_throws}

    @_index_of("debts")
    def debt_of(self) -> dict[str, str]:
        """By its flag."""
        return {card.when.flag: name for name, card in self.debts.items() if card.when.flag}

    @_index_of(*_PRIVATE)
    def private_scenes(self) -> Deck[PrivateScene]:
        return Deck({**self.night_scenes, **self.bedside_scenes, **self.missions})

    @_index_of("presets", "recruits")
    def people(self) -> dict[str, Preset]:
        return {**self.presets, **self.recruits}

    @_index_of("exploration")
    def exploration_at(self) -> Parts[str, Exploration]:
        """Each place's own cards; under "" are those that can be met anywhere."""
        base = self._base.exploration_at if self._base else None
        return Parts(self.exploration, lambda place, card: card.place == place, base)

    @_index_of("locations")
    def yields(self) -> tuple[Yields, Yields]:
        """By item and place: the supplies there, and the item's share of the loot."""
        supplies: Yields = {}
        finds: Yields = {}
        for name, place in self.locations.items():
            for supply, count in place.supplies.items():
                supplies.setdefault(supply, {})[name] = count
            for item, weight in place.loot.items():
                finds.setdefault(item, {})[name] = weight / sum(place.loot.values())
        return supplies, finds

    @_index_of("trials")
    def home_trials(self) -> Parts[str, Trial]:
        """Those of the "morning" and those of the "night"."""
        base = self._base.home_trials if self._base else None
        return Parts(self.trials, lambda where, card: card.where == where, base)

    @_index_of("trials")
    def trials_at(self) -> Parts[str, Trial]:
        base = self._base.trials_at if self._base else None
        return Parts(self.trials, lambda at, card: card.where == "sortie" and card.place in ("", at), base)

    @_index_of("residents")
    def residents_at(self) -> Parts[tuple[str, bool], Resident]:
        """By place and hostility. One who remembers the party comes whichever was rolled."""
        return Parts(self.residents, _is_met, self._base.residents_at if self._base else None)

    @property
    def fate_deck(self) -> Deck[FateCard]:
        return self.whole_fate[None]

    @_index_of("fate")
    def whole_fate(self) -> Parts[None, FateCard]:
        return Parts(self.fate, lambda *_: True, self._base.whole_fate if self._base else None)

    def deck(self, name: str) -> dict[str, Data]:
        cards: dict[str, Data] = getattr(self, name)
        return cards

    def group_of(self, item: str) -> str:
        return self.items[item].group

    def points(self, preset: Preset) -> int:
        skill = self.skills[preset.skill].points if preset.skill else 0
        return preset.stat_points + skill + sum(self.traits[trait].points for trait in preset.traits)


def _is_met(where: tuple[str, bool], card: Resident) -> bool:
    place, hostile = where
    return card.place in ("", place) and (card.hostile == hostile or bool(card.when.recalls))
