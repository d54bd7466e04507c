"""What a player reads fits the season.

A list of words cannot read: it catches snow in July, and not a coat. Reword the text, give its card
`seasons`, or, if the word holds in any season, add its phrase to `TIMELESS`.
"""

import re
from functools import cache

import pytest
from fluent.syntax.serializer import serialize_pattern

from engine.content.card_files import merge
from engine.content.card_parts import awaited_flags, conditions_of, effects_of
from engine.content.library import CARD_DECKS
from engine.content.loader import shared_files
from engine.content.scenarios import Scenario
from engine.content.selection import select
from tests.texts import RU

WINTER = (
    r"снег|снеж|\bмороз(?!ил)|заморо[зж]|обморо[зж]|отморо[зж]|примёрз|вмёрз|намёрз|мёрзл[аыоу][яйемю]|"
    r"\bл[её]д\b|\bльд|ледыш|обледен|налед|\bине[йяюе]м?\b|индев|сугроб|\bметел[ьи]|вьюг|позёмк|сосул|проруб[ьи]\b|"
    r"полынь[яею]\b|валенк|валенок|\bсан(?:и|ки|ок|ках|ей|ях|ками|ями)\b|\bполоз|варежк|варежек|тулуп|ушанк|"
    r"оттепел|\bстуж|\bзим[аыуео]й?\b|\bзиму[ею]т|декабр|январ|феврал|\bдо весны"
)
COLD = r"мёрзн|замерз|замёрз|продрог|озяб|окочен|отогре|погреться|выстыл|выстуд|\bне топ[ия]т"
OUT_OF_SEASON = {"winter": r"\bзно[йя]", "spring": WINTER, "autumn": WINTER, "summer": f"{WINTER}|{COLD}"}
TIMELESS = ("не сходит и зимой", "Пришла зима, замёрс прут")


@cache
def sources(catalog):
    timeless = re.compile("|".join(TIMELESS))
    return {key: timeless.sub("", serialize_pattern(text)).lower() for key, text in catalog.patterns.items()}


def hits(texts, words):
    search = re.compile(words).search
    return [f"{key}: {found[0]}" for key, text in texts.items() if (found := search(text))]


@cache
def dealt_in(season):
    """The shared cards of a scenario that has nothing but its season. A recruit comes with its guest."""
    tables, _ = merge(shared_files())
    return select("bare", tables | {"scenarios": {"bare": Scenario(season=season)}}, set())


def cards_of(tables):
    return {name: card for deck in CARD_DECKS for name, card in tables.get(deck, {}).items()}


@pytest.mark.parametrize("season", OUT_OF_SEASON)
def test_no_shared_card_speaks_of_another_season(season):
    names = cards_of(dealt_in(season))
    texts = {
        key: text for key, text in sources(RU.cards.shipped).items() if re.split("[-.]", key)[0] in names
    }
    assert len(texts) > 3000
    assert hits(texts, OUT_OF_SEASON[season]) == []


def test_the_interface_has_no_snow():
    assert hits(sources(RU.interface), WINTER) == []


def test_no_shared_card_brings_cold_in_summer_or_waits_for_it():
    chilly = [
        name
        for name, card in cards_of(dealt_in("summer")).items()
        if getattr(card, "cold", 0)
        or any(do.cold for do in effects_of(card))
        or any(when.cold for when in conditions_of(card))
    ]
    assert chilly == []


@pytest.mark.parametrize("season", OUT_OF_SEASON)
def test_a_story_is_dealt_whole_or_not_at_all(season):
    dealt = cards_of(dealt_in(season))
    remembered = {do.remember for card in dealt.values() for do in effects_of(card)}
    everything = cards_of(merge(shared_files())[0])
    assert [n for n, card in everything.items() if n not in dealt and awaited_flags(card) & remembered] == []
