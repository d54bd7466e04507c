"""A house of eight, in every danger at once, under each question that a card can put to it."""

import re
from dataclasses import replace

import pytest

from engine.rules import game
from engine.rules.scenes import stack
from engine.rules.state.character import FATAL
from engine.rules.state.frames import SceneFrame, Stack
from engine.rules.state.moves import Move
from engine.rules.state.site import Site
from engine.rules.state.verbs import VerbName
from tests.texts import CONTENT, TRANSLATIONS
from tests.tgbot.views.phone import LANGUAGES, SCREEN_AND_A_HALF, cut_labels, height, viewer_of
from tgbot.views.boards.board import board

DECKS = {
    "day": CONTENT.home_trials["morning"] | CONTENT.turning_points,
    "evening": CONTENT.guests,
    "night": CONTENT.home_trials["night"],
}


def beset(stage, players):
    """Two characters are at the brink of each state, and one of the two has a story point."""
    world = game.new_world("crowded", content=CONTENT)
    for player in range(1, 9):
        game.play(world, player, Move(VerbName.PRESET))
    news = [event for event in game.begin(world) if event.to is None]
    world.stage, world.shelter.stock, world.shelter.cold = stage, {"water": 3, "knife": 1, "wood": 9}, 3
    world.seats = world.seats[:players]
    for who in world.characters:
        who.player, who.story_points = 1 + who.id % players, who.id % 2
        who.states = dict.fromkeys(who.states, 1) | {FATAL[who.id // 2]: 3}
        who.role = ("guard" if who.id < 2 else "floor") if stage == "night" else None
    return world, news


@pytest.mark.parametrize("players", [2, 8])
@pytest.mark.parametrize("stage", DECKS)
def test_it_keeps_to_a_screen_and_a_half_with_every_danger_in_the_open(stage, players):
    tall = {}
    for card in DECKS[stage]:
        world, news = beset(stage, players)
        world.home = Stack([SceneFrame(card, "start", 0)])
        stack.run(Site(world))
        reader = viewer_of(world)
        assert len(reader.rules.risks) > 4
        for language in LANGUAGES:
            viewer = replace(reader, texts=TRANSLATIONS.of(world, language))
            screen = board(viewer, news, [])
            in_the_open = re.sub(r"<blockquote.*?</blockquote>", "", screen.text, flags=re.S)
            warned = "".join(line for line in in_the_open.splitlines() if line.startswith("⚠️"))
            assert all(viewer.names[risk.who] in warned for risk in viewer.rules.risks)
            assert cut_labels(screen) == []
            if height(screen) > SCREEN_AND_A_HALF:
                tall[card, language] = height(screen)
    assert tall == {}
