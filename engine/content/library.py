"""All of the content, by deck and id."""

from functools import cached_property
from typing import Any, Self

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
)
from engine.content.deck import Deck, part
from engine.content.edition import WINTER, Pack
from engine.content.houses import House
from engine.content.rulebook import Fitting, Item, Recipe, Skill, Trait
from engine.content.scenarios import Scenario
from engine.content.terms import Data, Id, Items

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
)
# A scenario is checked as a card is, and its texts share their namespace.
WRITTEN = (*CARD_DECKS, "scenarios")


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

    _packs: tuple[Pack, ...] = ()

    def model_post_init(self, context: tuple[Pack, ...] | None) -> None:
        self._packs = context or ()

    def __deepcopy__(self, memo: dict[int, Any] | None = None) -> Self:
        """It never changes, so a copy of a world shares it."""
        return self

    @property
    def packs(self) -> tuple[Pack, ...]:
        """Those that were laid over the scenario. They hold their cards' texts."""
        return self._packs

    @property
    def scenario_id(self) -> str:
        return next(iter(self.scenarios))

    @property
    def scenario(self) -> Scenario:
        return self.scenarios[self.scenario_id]

    @cached_property
    def brings_cold(self) -> bool:
        cards = (card for deck in WRITTEN for card in self.deck(deck).values())
        return any(event.cold for event in self.events.values()) or any(
            do.cold > 0 for card in cards for do in effects_of(card)
        )

    @cached_property
    def stories(self) -> dict[str, SceneCard]:
        """Every card that is made of nodes."""
        shared = {**self.guests, **self.exploration, **self.residents, **self.trials, **self.scenes}
        return {**shared, **self.turning_points, **self.private_scenes}

    @cached_property
    def turning_points(self) -> dict[str, TurningPoint]:
        return {**self.ways_out, **self.debts, **self.dilemmas, **self.last_throws}

    @cached_property
    def debt_of(self) -> dict[str, str]:
        """By its flag."""
        return {card.when.flag: name for name, card in self.debts.items() if card.when.flag}

    @cached_property
    def private_scenes(self) -> Deck[PrivateScene]:
        return Deck({**self.night_scenes, **self.bedside_scenes})

    @cached_property
    def people(self) -> dict[str, Preset]:
        return {**self.presets, **self.recruits}

    @cached_property
    def exploration_at(self) -> dict[str, Deck[Exploration]]:
        """Each place's own cards; under "" are those that can be met anywhere."""
        return {place: _own(self.exploration, place) for place in ("", *self.locations)}

    @cached_property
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

    @cached_property
    def home_trials(self) -> dict[str, Deck[Trial]]:
        """Those of the "morning" and those of the "night"."""
        return {where: self._trials(where, "") for where in ("morning", "night")}

    @cached_property
    def trials_at(self) -> dict[str, Deck[Trial]]:
        return {place: self._trials("sortie", place) for place in self.locations}

    @cached_property
    def residents_at(self) -> dict[tuple[str, bool], Deck[Resident]]:
        """By place and hostility. One who remembers the party comes whichever was rolled."""
        return {
            (place, hostile): self._residents(place, hostile)
            for place in self.locations
            for hostile in (False, True)
        }

    @cached_property
    def fate_deck(self) -> Deck[FateCard]:
        return Deck(self.fate)

    def _trials(self, where: str, place: str) -> Deck[Trial]:
        return part(self.trials, lambda card: card.where == where and card.place in ("", place))

    def _residents(self, place: str, hostile: bool) -> Deck[Resident]:
        return part(
            self.residents,
            lambda card: card.place in ("", place) and (card.hostile == hostile or card.when.recalls),
        )

    def deck(self, name: str) -> dict[str, Data]:
        cards: dict[str, Data] = getattr(self, name)
        return cards

    def group_of(self, item: str) -> str:
        return self.items[item].group

    def points(self, preset: Preset) -> int:
        skill = self.skills[preset.skill].points if preset.skill else 0
        return preset.stat_points + skill + sum(self.traits[trait].points for trait in preset.traits)


def _own(cards: dict[str, Exploration], place: str) -> Deck[Exploration]:
    return part(cards, lambda card: card.place == place)
