"""Every shipped night scene and bedside scene, played down one of its ways by the buttons of its screen."""

from random import Random

import pytest

from engine.content.cards import START
from engine.rules import game
from engine.rules.private import outcomes, scenes
from engine.rules.state.frames import SceneFrame
from engine.rules.state.private import DealtScene
from tests.scenarios import LIBRARIES, first_dealt_in, first_morning
from tests.texts import CONTENT
from tests.tgbot.views.phone import LANGUAGES, SCREEN_AND_A_HALF, flaws, height, viewer_of, visible_text
from tgbot.buttons import MoveTap, decode
from tgbot.chronicle import entries, timeline
from tgbot.views import pages
from tgbot.views.questions.private import private_scenes
from tgbot.views.story.report import report


def deal(world, name):
    other = None if world.content.private_scenes[name].other is None else 1
    scene = DealtScene(world.private.stamp(), 1, world.day, SceneFrame(name, START, 0, 0), other)
    world.private.scenes, world.shelter.stock = [scene], dict.fromkeys(CONTENT.items, 3)
    scenes.begin(world, scene)
    return scene


def play(world, scene, random):
    """Returns the events, and checks each screen on the way."""
    events = []
    while True:
        player = world.characters[scene.players[-1] if scene.asked is None else scene.asked].player
        for language in LANGUAGES:
            screen = private_scenes(viewer_of(world, player, language))
            assert flaws(screen, language) == [] and height(screen) <= SCREEN_AND_A_HALF, screen.text
        if scene.asked is None:
            return events
        taps = (decode(button.data) for row in screen.keyboard for button in row)
        moves = [t.move for t in taps if isinstance(t, MoveTap) and not game.refusal(world, player, t.move)]
        events += game.play(world, player, random.choice(moves))


@pytest.mark.parametrize("scenario", LIBRARIES)
def test_every_card_fits_a_phone_and_is_told_to_the_house_and_in_the_diary(scenario):
    world, random = first_morning(scenario, "scenes"), Random(1)
    for name in first_dealt_in(scenario, "private_scenes"):
        world.stage = "night" if name in world.content.night_scenes else "day"
        events = play(world, deal(world, name), random)
        outcomes.settle(world)
        events, world.news = events + world.news, []
        group = viewer_of(world)
        title = group.texts.cards.plain(name)
        assert f"<b>{title}</b>" not in report(group, group.rules.heard(events))
        assert f"<b>{title}</b>" in str(entries.days(group, timeline.stretches(events)))


def test_a_scene_that_nobody_answered_is_left_out_of_the_diary():
    world = first_morning("winter", "scenes")
    deal(world, next(iter(CONTENT.night_scenes)))
    assert entries.days(viewer_of(world), timeline.stretches(world.news)) == []


def test_an_open_scene_is_reached_from_the_players_own_screen_even_while_the_house_sleeps():
    world = first_morning("winter", "scenes")
    deal(world, next(iter(CONTENT.night_scenes)))
    for world.stage in ("day", "sleep"):
        labels = [
            [button.text for row in pages.current(viewer_of(world, player)).keyboard for button in row]
            for player in (1, 2)
        ]
        assert ["🌙 Этой ночью…" in each for each in labels] == [True, False]


def test_a_night_scene_says_that_it_will_not_bring_a_state_to_four():
    world = first_morning("winter", "scenes")
    world.stage = "night"
    name = next(
        name
        for name, card in CONTENT.night_scenes.items()
        for choice in card.nodes[START].options.values()
        if choice.go and not choice.needs.given and card.nodes[choice.go].do.actor.get("fatigue", 0) > 0
    )
    deal(world, name)
    world.characters[0].states["fatigue"] = 3
    assert "(💤 выше трёх не поднимется" in visible_text(private_scenes(viewer_of(world, 1)))
