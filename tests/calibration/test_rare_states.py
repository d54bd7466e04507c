"""States that a few campaigns seldom reach, in which a figure is easy to get wrong."""

import pytest

from engine.rules.perspective import Perspective
from engine.rules.state.frames import SceneFrame
from engine.rules.state.private import DealtScene, SceneStep
from tests.calibration import screens
from tests.calibration.moments import Moment, plain_house, plain_sortie
from tests.calibration.promises import Trial
from tests.calibration.replay import Run, frozen
from tests.calibration.survey import Survey
from tests.texts import CONTENT
from tgbot.buttons import Page, PageTap


def broken(shown, *kinds):
    found = Survey()
    found.read(shown)
    promises = [promise for kind in kinds for promise in found.promises[kind]]
    assert promises
    return Trial(promises).broken


def test_a_martial_artists_fists_away_from_the_door():
    world = plain_house("evening", ["knife", "water", "canned_food"])
    world.characters[0].sheet.skill, world.characters[0].plan.role = "martial_artist", "sortie"
    shown = screens.page(Moment("staged", frozen(world)), 1, PageTap(1, Page.WEAPONS, who=0))
    assert broken(shown, "a weapon's damage") == []


def test_a_cards_own_attack_says_that_it_means_a_fight():
    world = plain_sortie()
    card, node = next(
        (name, node)
        for name, card in CONTENT.stories.items()
        for node, step in card.nodes.items()
        if "attack" in step.options and card.nodes[step.options["attack"].go].do.fight
    )
    world.sortie.stack.frames.append(SceneFrame(card, node, 0))
    Run(world, []).go_on()
    shown = screens.sortie_screen(Moment("staged", frozen(world)), 1)
    assert broken(shown, "price-fight", "no fight") == []


def test_a_guard_who_may_walk_out_at_supper_leaves_the_raid_to_the_sleepers():
    world = plain_house("evening", ["canned_food", "knife"], wounds=3)
    guard = world.characters[0]
    guard.states, guard.story_points = guard.states | {"wounds": 0, "depression": 3}, 0
    for who in world.household:
        who.role, who.plan.role = None, "guard" if who is guard else "floor"
    world.shelter.stock["bandage"] = 9
    shown = screens.group_board(Moment("staged", frozen(world)))
    assert broken(shown, "forecast-loss", "forecast-spared", "no warning for the night") == []


def quiet_night():
    world = plain_house("night")
    world.night.card, world.night.theft, world.night.wounds = "", 0, 0
    world.private.scenes.clear()
    for who in world.household:
        who.story_points = 0
    return world


@pytest.mark.parametrize("ill", [(0, 1), (1, 2), (2, 3)])
def test_the_last_medicine_goes_by_the_turn_of_the_coming_day(ill):
    world = quiet_night()
    world.shelter.stock = {"medicine": 1}
    for who in ill:
        world.characters[who].states["illness"] = 3
    shown = screens.group_board(Moment("staged", frozen(world)))
    assert broken(shown, "forecast-loss", "no warning for the night") == []


def test_an_answer_in_private_counts_for_its_owner_alone():
    world = quiet_night()
    who = world.characters[0]
    who.states["depression"], who.sheet.traits, who.revealed = 2, ["coffee_lover"], ["coffee_lover"]
    steps = [SceneStep("start"), SceneStep("start", "hold", 0), SceneStep("hold")]
    frame = SceneFrame("night_paste", "hold", 0)
    world.private.scenes.append(DealtScene(1, 1, world.day, frame, players=[0], steps=steps))
    moment = Moment("staged", frozen(world))
    assert broken(screens.own_page(moment, 1, 0), "forecast-loss", "no warning for the night") == []
    assert broken(screens.group_board(moment), "no warning for the night") == []


@pytest.mark.parametrize("card", [*CONTENT.last_throws, "way_surgeon"])
def test_a_last_throw_and_a_debt_are_as_the_board_says(card):
    world = plain_house("day", ["jewelry"], wounds=3, fatigue=4)
    world.home.frames.append(SceneFrame(card, "start", 0))
    Run(world, []).go_on()
    shown = screens.group_board(Moment("staged", frozen(world)))
    assert broken(shown, "price-throw" if card in CONTENT.last_throws else "price-debt") == []


@pytest.mark.parametrize(
    ("effect", "states", "trait"),
    [
        (lambda do: do.gain.get("cigarette"), {"depression": 3}, "heavy_smoker"),
        (lambda do: do.cold < 0, {"illness": 3}, ""),
        (lambda do: do.empathy, {"depression": 2}, "coffee_lover"),
    ],
    ids=["goods", "cold", "remorse"],
)
def test_the_forecast_counts_what_an_answer_in_private_will_do(effect, states, trait):
    world = quiet_night()
    who, world.shelter.cold = world.characters[0], 3
    who.states |= states
    who.sheet.traits = who.revealed = [trait] if trait else []
    unanswered = Perspective(world, 1).risks
    cards = ((name, card) for name, card in CONTENT.night_scenes.items() if card.other is None)
    card, node = next((name, key) for name, card in cards for key in card.nodes if effect(card.nodes[key].do))
    frame = SceneFrame(card, node, 0)
    steps = [SceneStep("start"), SceneStep("start", safe_option(card), 0), SceneStep(node)]
    world.private.scenes.append(DealtScene(1, 1, world.day, frame, players=[0], steps=steps))
    assert Perspective(world, 1).risks != unanswered
    shown = screens.own_page(Moment("staged", frozen(world)), 1, 0)
    assert broken(shown, "forecast-loss", "no warning for the night") == []


def safe_option(card):
    return next(name for name, choice in CONTENT.stories[card].nodes["start"].options.items() if choice.safe)


def test_the_raid_that_wounds_one_person_also_gives_her_a_death_to_grieve():
    world = plain_house("evening", ["water", "canned_food"])
    world.nights, world.shelter.boarded = 6, []
    mourner, guard, *others = world.characters
    mourner.plan.role, mourner.story_points, mourner.sheet.empathy = "guard", 1, 9
    mourner.states |= {"depression": 3, "wounds": 1}
    guard.plan.role, guard.story_points, guard.states["wounds"] = "guard", 0, 1
    for who in others:
        who.fate = "depression"
    shown = screens.group_board(Moment("staged", frozen(world)))
    assert broken(shown, "forecast-loss", "forecast-spared") == []


def test_the_harm_of_bad_luck_is_no_worse_than_the_button_says():
    world = plain_sortie()
    world.sortie.stack.frames.append(SceneFrame("gordey_half_a_brick", "start", 0))
    Run(world, []).go_on()
    shown = screens.sortie_screen(Moment("staged", frozen(world)), 1)
    assert broken(shown, "risk-harm") == []


def test_a_sleeper_who_may_walk_out_at_supper_leaves_more_wounds_to_the_guard_who_would_wake_them():
    world = plain_house("evening", ["canned_food"])
    world.nights, world.shelter.stock["bandage"] = 6, 30
    guard, *sleepers = world.characters
    guard.plan.role, guard.story_points, guard.states["wounds"] = "guard", 0, 1
    for who in sleepers:
        who.plan.role, who.story_points, who.states["depression"] = "floor", 0, 3
    shown = screens.group_board(Moment("staged", frozen(world)))
    assert broken(shown, "forecast-loss") == []


def test_the_raid_that_takes_a_mourners_bottle_is_the_one_that_kills():
    world = plain_house("night")
    world.night.card, world.night.theft, world.night.wounds = "", 9, 9
    world.private.scenes.clear()
    world.shelter.stock = {"alcohol": 1, "ammo": 3}
    guard, mourner, *others = world.characters
    guard.role, guard.story_points, guard.states["wounds"] = "guard", 0, 3
    guard.weapon, guard.sheet.prowess, mourner.states["fatigue"] = "shotgun", 2, 4
    mourner.nightcap, mourner.story_points, mourner.sheet.empathy = 3, 0, 9
    mourner.states["depression"] = 3
    for who in others:
        who.fate = "depression"
    shown = screens.group_board(Moment("staged", frozen(world)))
    assert broken(shown, "forecast-loss") == []
