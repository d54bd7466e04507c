"""A report shares a screen and a half with its board, and loses no word by it."""

import re

import pytest

from engine.rules.state.events.household import Chilled, Gone, Grieved
from engine.rules.state.events.night import PartyReturned, Rested
from engine.rules.state.events.story import EpilogueDealt, MorningCame
from tests.texts import CONTENT
from tests.tgbot.views.phone import SCREEN_AND_A_HALF, height, snapshot, viewer_of, visible_text
from tests.tgbot.views.test_odd_states import house
from tgbot.screen import Screen
from tgbot.text import words
from tgbot.views.boards.board import board
from tgbot.views.common import phone
from tgbot.views.story.abridged import abridged
from tgbot.views.story.report import Paragraph, report
from tgbot.views.story.tellings import telling
from tgbot.views.story.wording import Fold

TELLINGS = {
    event.kind: telling(event)
    for event in (
        PartyReturned(who=0, place="zoo", party=[0], back=[0], met=[], fled=False),
        Rested(),
        Gone(who=0, cause="wounds"),
        Chilled(),
        MorningCame(card=""),
        Grieved(),
    )
}


def told(*kinds):
    """Each takes five lines, and the blank one under it."""
    texts = (words.join([kind, *"...."]) for kind in kinds)
    return [
        Paragraph(kind, TELLINGS[kind].weight, text, text, TELLINGS[kind].fold is Fold.NEVER)
        for kind, text in zip(kinds, texts, strict=True)
    ]


def unfolded(text):
    return re.sub(r"<blockquote expandable>.*?</blockquote>", "quote", text, flags=re.S)


@pytest.mark.parametrize(
    ("room", "seen"),
    [
        (30, "sortie_told rested gone chill morning"),
        (29, "sortie_told quote gone morning"),
        (17, "sortie_told quote gone"),
        (0, "sortie_told quote gone"),
    ],
)
def test_routine_is_folded_first_and_a_haul_or_a_death_never(room, seen):
    text = abridged(told("sortie_told", "rested", "gone", "chill", "morning"), room)
    assert re.findall(r"\w+", unfolded(text)) == seen.split()


def test_lines_break_between_words_and_a_quote_shows_three():
    assert phone.lines("<b>" + "слово " * 13 + "</b>") == 3
    assert phone.lines(words.folded("абвгд")) == phone.FOLDED_QUOTE


def test_a_long_morning_fits_and_keeps_every_line():
    viewer = viewer_of(snapshot(house()))
    cards = [name for name, card in CONTENT.events.items() if not card.when.given][:9]
    events = [MorningCame(seq=n, day=2, who=0, card=card) for n, card in enumerate(cards)]
    events.append(Gone(seq=9, day=2, who=1, cause="wounds"))
    screen, whole = board(viewer, events, []), Screen(report(viewer, events))
    assert height(screen) <= SCREEN_AND_A_HALF < height(whole) + height(board(viewer, [], []))
    assert "умирает от ран" in unfolded(screen.text)
    assert set(visible_text(whole).splitlines()) <= set(visible_text(screen).splitlines())


@pytest.mark.parametrize(("lives", "quotes"), [(2, 0), (16, 1)])
def test_epilogues_are_folded_only_where_they_are_too_many(lives, quotes):
    world = house()
    world.stage = "over"
    cards = list(CONTENT.epilogues)[:lives]
    events = [
        EpilogueDealt(seq=n, day=9, who=n % 4, card=card, recalled=None) for n, card in enumerate(cards)
    ]
    screen = board(viewer_of(world), events, [])
    assert height(screen) <= SCREEN_AND_A_HALF and screen.text.count("<blockquote") == quotes


def test_grief_stays_under_its_death_and_is_not_folded_away_above_it():
    text = abridged(told("rested", "morning", "gone", "grief"), 17)
    assert re.findall(r"\w+", unfolded(text)) == ["quote", "gone", "grief"]
