"""Checks that ids exist, and every card can be played where it is dealt."""

from collections import Counter
from collections.abc import Iterator, Mapping, Set
from typing import get_args

from engine.content import cards, selection
from engine.content.card_files import Key, Tables
from engine.content.card_parts import awaited_flags, choices_of, conditions_of, effects_of
from engine.content.checks.fortunes import fortune_faults
from engine.content.checks.gaps import gaps
from engine.content.checks.graph import graph_faults
from engine.content.checks.missions import mission_faults
from engine.content.checks.private import path_faults, private_faults
from engine.content.checks.speech import speech_faults
from engine.content.checks.tables import table_faults, unknown, unknown_if_given
from engine.content.faults import CardFault, fault
from engine.content.houses import PILES, House
from engine.content.library import Library
from engine.content.terms import Begun, Condition, Data, Effects, Trader

_SORTIE_ONLY = {"loot", "time", "noise", "mark", "fight", "meet", "leave"}
_HOME_ONLY = {"cold", "boards", "recruit"}
_TAKEOVERS = {"trade", "fight", "meet", "leave"}
_WISH_PRICES = {"actor", "everyone", "cold", "boards", "raid"}
_SURE_POINTS = 3
# A card for each step of the longest night: 14 time and 4 of bonus.
_FEWEST_TO_EXPLORE = 18


def library_faults(library: Library, tables: Tables) -> Iterator[CardFault]:
    """A card may name a flag that only the `tables`' other cards set, but not wait for it."""
    yield from table_faults(library)
    yield from gaps(library)
    yield from card_faults(library, selection.cards_in(vars(library)), selection.flags(tables))


def card_faults(
    library: Library, checked: Mapping[Key, Data], out_of_play: Set[str] = frozenset()
) -> Iterator[CardFault]:
    flags = selection.flags(vars(library))
    known = flags | set(out_of_play)
    owners: dict[str, str] = {}
    for (deck, name), card in checked.items():
        if owners.setdefault(name, deck) != deck:
            yield fault("id-taken", where=owners[name]).of(deck, name)
        for flag in sorted(awaited_flags(card) & (known - flags)):
            yield fault("flag-left-out", scenario=library.scenario_id, name=flag).of(deck, name)
        yield from (each.of(deck, name) for each in _card_faults(library, deck, card, known))
    holders: dict[str, str] = {}
    for name, preset in library.presets.items():
        if preset.skill and holders.setdefault(preset.skill, name) != name:
            yield fault("skill-taken", name=holders[preset.skill]).of("presets", name)


def on_sortie(deck: str, card: Data) -> bool:
    if isinstance(card, cards.Trial):
        return card.where == "sortie"
    if isinstance(card, cards.Perk):
        return card.use == "sortie"
    return deck in ("exploration", "residents", "scenes")


def _card_faults(library: Library, deck: str, card: Data, flags: set[str]) -> Iterator[CardFault]:
    away = on_sortie(deck, card)
    for condition in conditions_of(card):
        yield from _condition_faults(library, condition, flags)
        if condition.setting and not away:
            yield fault("not-at-home", name="setting")
    for effects in effects_of(card):
        yield from _effect_faults(library, effects, away)
        yield from unknown_if_given("flag", [effects.forget], flags)
        if not isinstance(card, cards.SceneCard) and _TAKEOVERS.intersection(effects.given):
            yield fault("needs-nodes")
    yield from fortune_faults(library, card)
    yield from private_faults(card, effects_of(card))
    if isinstance(card, cards.SceneCard):
        broken = list(graph_faults(card, away))
        yield from broken
        if isinstance(card, cards.PrivateScene) and not broken:
            yield from path_faults(card)
        if not broken:
            yield from speech_faults(library, card)
        yield from unknown_if_given("location", [getattr(card, "place", "")], library.locations)
        for choice in choices_of(card):
            yield from unknown("item", choice.pay, library.items)
        if card.when.setting and not _has_somewhere_to_be(library, card):
            yield fault("nowhere", name=card.when.setting)
    if isinstance(card, cards.EventCard | cards.Raid | cards.Goal) and card.when.given:
        yield fault("dealt-ahead")
    if isinstance(card, cards.Perk) and card.do.noise > 0:
        yield fault("noisy-perk")
    if isinstance(card, cards.Goal) and set(card.chapters) == {3}:
        yield fault("late-goal")
    if isinstance(card, cards.Trial) and card.place and not away:
        yield fault("place-at-home")
    if isinstance(card, cards.Resident):
        if (start := card.nodes.get(cards.START)) and _TAKEOVERS.intersection(start.do.given):
            yield fault("resident-start")
        yield from unknown("item", card.carries, library.items)
        yield from _trader_faults(library, card.trader)
    if isinstance(card, cards.Location):
        yield from unknown("item", card.loot, library.items)
        yield from unknown("scene", [card.look, card.special], library.scenes)
        yield from _scarcity_faults(library, card)
    if isinstance(card, cards.Mission):
        yield from mission_faults(library, card)
    if isinstance(card, cards.WishCard):
        yield from _wish_faults(library, card)
    if isinstance(card, cards.Preset):
        yield from _preset_faults(library, card)
    if isinstance(card, House):
        yield from _house_faults(library, card)


def _condition_faults(library: Library, when: Condition, flags: set[str]) -> Iterator[CardFault]:
    yield from unknown("item", [*when.has, *when.lacks], library.items)
    recalled = [when.flag, when.no_flag, when.chose, when.shared]
    yield from unknown_if_given("flag", recalled, flags)
    yield from unknown_if_given("fitting", [when.fitting, when.begun, when.unbuilt], library.fittings)
    yield from unknown_if_given("character", [when.preset], library.people)
    yield from unknown_if_given("recruit", [when.lodger], library.recruits)
    yield from unknown_if_given("calling", [when.calling], library.callings)
    yield from unknown_if_given("trait", [when.trait], library.traits)
    yield from unknown_if_given("skill", [when.skill], library.skills)
    if when.after and not when.recalls:
        yield fault("after-nothing")


def _effect_faults(library: Library, do: Effects, away: bool) -> Iterator[CardFault]:
    yield from unknown("item", [*do.gain, *do.lose], library.items)
    yield from _begun_faults(library, do.start)
    yield from unknown_if_given("perk", [do.perk], {"any", *library.perks})
    yield from unknown_if_given("recruit", [do.recruit], library.recruits)
    yield from unknown_if_given("resident", [do.meet], {"any", *library.residents})
    yield from _trader_faults(library, do.trade)
    for name in sorted((_HOME_ONLY if away else _SORTIE_ONLY).intersection(do.given)):
        yield fault("not-on-sortie", name=name) if away else fault("not-at-home", name=name)
    if len(_TAKEOVERS.intersection(do.given)) > 1:
        yield fault("two-takeovers")


def _begun_faults(library: Library, work: Begun) -> Iterator[CardFault]:
    yield from unknown("fitting", work, library.fittings)
    for name in (name for name in work if name in library.fittings):
        cost = library.fittings[name].cost
        for item, count in work[name].items():
            if count > cost.get(item, 0):
                yield fault("overbuilt", n=count, item=item, name=name, most=cost.get(item, 0))


def _has_somewhere_to_be(library: Library, card: cards.SceneCard) -> bool:
    return any(
        getattr(card, "place", "") in ("", name) and card.when.setting in place.settings
        for name, place in library.locations.items()
    )


def _scarcity_faults(library: Library, place: cards.Location) -> Iterator[CardFault]:
    sure = [
        card
        for card in library.exploration_at[""].values()
        if set(card.when.given) <= {"setting"} and card.when.setting in (None, *place.settings)
    ]
    for chapter in get_args(cards.Chapter):
        if (count := sum(chapter in card.chapters for card in sure)) < _FEWEST_TO_EXPLORE:
            yield fault("few-searches", n=count, chapter=chapter, least=_FEWEST_TO_EXPLORE)


def _trader_faults(library: Library, trader: Trader | None) -> Iterator[CardFault]:
    priced = {name for name, item in library.items.items() if item.value}
    return unknown("goods", trader.goods if trader else (), priced)


def _wish_faults(library: Library, wish: cards.WishCard) -> Iterator[CardFault]:
    """Its price is shown beforehand, so nothing in it is left to chance."""
    do = wish.do
    yield from unknown("item", wish.pay, library.items)
    if others := sorted(set(do.given) - _WISH_PRICES):
        yield fault("wish-fields", name=", ".join(others), known=", ".join(sorted(_WISH_PRICES)))
    raid = (do.raid.theft, do.raid.wounds) if do.raid else ()
    prices = [*wish.pay.values(), *do.actor.values(), *do.everyone.values(), do.cold, -do.boards, *raid]
    if min(prices) < 0 or not any(prices):
        yield fault("free-wish")


def _preset_faults(library: Library, preset: cards.Preset) -> Iterator[CardFault]:
    strangers = [
        *unknown("trait", preset.traits, library.traits),
        *unknown_if_given("skill", [preset.skill], library.skills),
        *unknown("calling", [preset.calling], library.callings),
    ]
    yield from strangers
    if strangers:
        return
    families = [library.traits[trait].family or trait for trait in preset.traits]
    if len(set(families)) < len(families):
        yield fault("one-family")
    if (points := library.points(preset)) > _SURE_POINTS:
        yield fault("dear-preset", n=points, most=_SURE_POINTS)


def _house_faults(library: Library, house: House) -> Iterator[CardFault]:
    cells = house.cells
    yield from unknown("item", [*house.finds, *(i for c in cells.values() for i in c.holds)], library.items)
    yield from _begun_faults(library, house.start)
    kinds = Counter(cell.kind for cell in cells.values())
    if kinds["entrance"] != 1 or kinds["cellar"] != 1:
        yield fault("house-doors")
        return
    if len({(cell.floor, cell.column) for cell in cells.values()}) < len(cells):
        yield fault("house-overlap")
    if sum(cell.hole for cell in cells.values()) < 3:
        yield fault("house-holes")
    if lost := set(cells) - set(house.reach(cells)):
        yield fault("house-no-way", name=", ".join(sorted(lost)))
    if sum(cells[name].kind in PILES for name in house.reach(())) < 3:
        yield fault("house-piles")
