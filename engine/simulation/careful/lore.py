"""What a group knows of a scenario from having played it: its usual weather, raids, finds and callers.

These are means over whole decks. Nothing here depends on the cards that a campaign has been dealt.
"""

from collections import defaultdict
from collections.abc import Iterator, Mapping
from typing import Any, TypeVar

from engine.content import Library
from engine.content.cards import START, Card, FateCard, SceneCard
from engine.content.terms import Effects
from engine.rules.state.world import USUAL, World

C = TypeVar("C", bound=Card)

# The days of hunger that each food keeps off.
MEALS = {"vegetable": 1, "raw_food": 2, "canned_food": 3}
STOLEN, RAID_WOUND, COLD, BOARD, PERK = 4.0, 9.0, 5.0, 10.0, 9.0
# The share of days on which somebody goes out to meet a guest.
GOES_OUT = 0.6
_FINDS_A_NIGHT, _USUAL_WAIT = 5, 6
_A_MEAL, _A_STATE, _A_TRIFLE, _PEOPLE = 6, 7, 3, 4
_CHAPTERS = (1, 2, 3)


class Lore:
    def __init__(self, content: Library, tones: Mapping[Any, int]) -> None:
        self.content, self._tones = content, tones
        self.cold = {c: self._mean(content.events, c, lambda e: e.cold + e.do.cold) for c in _CHAPTERS}
        self.theft = {c: self._mean(content.raids, c, lambda raid: raid.theft) for c in _CHAPTERS}
        self.wounds = {c: self._mean(content.raids, c, lambda raid: raid.wounds) for c in _CHAPTERS}
        # The points of illness that the cards give a house in a day.
        self.illness = sum(
            self._mean(deck, 2, lambda card: _illness(card.do)) for deck in (content.events, content.fate)
        )
        # How many of each item a night's search turns up.
        self.finds = {
            item: _FINDS_A_NIGHT * sum(shares.values()) / len(content.locations)
            for item, shares in content.yields[1].items()
        }
        # The points a day that cards give to a house which has the fitting.
        self.favours: dict[str, float] = defaultdict(float)
        # For each item, the units a day that callers ask for, and the points that they give for them.
        self.asked: dict[str, float] = defaultdict(float)
        self.paid: dict[str, float] = defaultdict(float)
        for chapter in _CHAPTERS:
            for chance, card in self._callers(chapter):
                self._read(card, chance / len(_CHAPTERS))
        # What recalls the scenario's opening is sure to come, once.
        opening = content.scenario.do.remember
        sure = [
            c for c in (*content.fate.values(), *content.stories.values()) if c.when.flag == opening != ""
        ]
        for card in sure:
            self._read(card, 1 / _USUAL_WAIT)
        self.illness += sum(_illness(card.do) for card in sure if isinstance(card, FateCard)) / USUAL

    def _shares(self, deck: Mapping[str, C], chapter: int) -> list[tuple[float, C]]:
        """Each card's chance of being the one dealt, given that its own condition holds."""
        cards = [card for card in deck.values() if chapter in card.chapters and not card.when.recalls]
        weights = [card.weight * self._tones[card.tone] for card in cards]
        usual = sum(w for w, card in zip(weights, cards, strict=True) if not card.when.given)
        return [
            (w / (usual + w * bool(card.when.given)), card) for w, card in zip(weights, cards, strict=True)
        ]

    def _mean(self, deck: Mapping[str, Any], chapter: int, measure: Any) -> float:
        shares = self._shares(deck, chapter)
        return float(sum(share * measure(card) for share, card in shares if not card.when.given))

    def _callers(self, chapter: int) -> Iterator[tuple[float, Any]]:
        content, balance = self.content, self.content.balance
        decks: list[tuple[Mapping[str, Any], float]] = [
            (content.guests, GOES_OUT),
            (content.home_trials["morning"], balance.morning_trial / 100),
            (content.home_trials["night"], balance.night_trial / 100),
            (content.fate, balance.fate / 100),
        ]
        for deck, daily in decks:
            yield from ((daily * share, card) for share, card in self._shares(deck, chapter))

    def _read(self, card: Any, chance: float) -> None:
        when = card.when
        if when.fitting:
            worth = best_way(card) if isinstance(card, SceneCard) else rough_worth(card.do)
            self.favours[when.fitting] += chance * worth
        if not isinstance(card, SceneCard):
            # What befalls a house that lacks something is a reason to have it.
            harm = max(0, -rough_worth(card.do))
            self.favours[when.unbuilt] += chance * harm
            for item in when.lacks if harm else ():
                self.asked[item] += chance
                self.paid[item] += chance * harm
            return
        options = card.nodes[START].options.values()
        free = max((best_way(card, c.go) for c in options if not c.pay and not c.needs.given), default=0)
        for choice in options:
            if (gain := best_way(card, choice.go) - free) <= 0:
                continue
            if choice.needs.fitting:
                self.favours[choice.needs.fitting] += chance * gain
            for item, count in choice.pay.items():
                self.asked[item] += chance * count
                self.paid[item] += chance * gain / len(choice.pay)


def _illness(do: Effects) -> int:
    each = (do.actor, do.someone, do.neediest, *[do.everyone] * _PEOPLE)
    return max(0, sum(states.get("illness", 0) for states in each))


def _goods(items: Mapping[str, int]) -> float:
    dear = dict.fromkeys(("bandage", "medicine"), 2 * _A_MEAL) | {"water": _A_MEAL}
    return sum(n * (_A_MEAL * MEALS.get(item, 0) or dear.get(item, _A_TRIFLE)) for item, n in items.items())


def rough_worth(do: Effects) -> float:
    """In points, to a house of which nothing is known."""
    states = (do.actor, do.someone, do.neediest, *[do.everyone] * _PEOPLE)
    raid = STOLEN * do.raid.theft + RAID_WOUND * do.raid.wounds if do.raid else 0
    harm = _A_STATE * sum(sum(each.values()) for each in states) + raid + COLD * do.cold + STOLEN * do.steal
    return _goods(do.gain) - _goods(do.lose) + BOARD * do.boards + PERK * bool(do.perk) - harm


def best_way(card: SceneCard, name: str = START) -> float:
    """The rough worth of the node and of what follows it."""
    if not name:
        return 0.0
    node = card.nodes[name]
    ways = [
        (best_way(card, c.go) + best_way(card, c.fail if c.check else c.go)) / 2 - _goods(c.pay)
        for c in node.options.values()
    ]
    rows = [best_way(card, row) for row in node.roll.values()]
    return rough_worth(node.do) + (
        max(ways) if ways else sum(rows) / len(rows) if rows else best_way(card, node.go)
    )


_KNOWN: dict[tuple[int, str], Lore] = {}


def lore_of(view: World) -> Lore:
    """A library cannot be hashed. Its lore keeps it alive, so its id is never another's."""
    key = id(view.content), view.setup.difficulty
    if key not in _KNOWN:
        _KNOWN[key] = Lore(view.content, view.level.tones)
    return _KNOWN[key]
