"""Tactical fights are as their screens say, in turns and in free order."""

import pytest

from tests.calibration import screens
from tests.calibration.checks.options import is_tactical
from tests.calibration.moments import Moment, plain_house
from tests.calibration.promises import Trial
from tests.calibration.replay import Run, frozen
from tests.calibration.survey import Survey
from tests.calibration.test_rare_states import broken
from tests.staged_fights import stage
from tgbot.buttons import Page, PageTap

ANSWERS = ("stand", "endure", "knife", "fists")
GUNS = {"pistol": 1, "knife": 1, "ammo": 3, "bandage": 1}


def reach(option, *fight, absent=False, **terms):
    """The first state, over some seeds, in which the first scavenger is offered the option."""
    for seed in range(50):
        run = Run(stage(*fight, seed=seed, **terms), [])
        run.world.seats[1].presence = "away" if absent else "here"
        run.world.characters[1].stance = "defensive"
        run.go_on()
        while is_tactical(run.world):
            prompt = run.world.sortie.stack.prompt
            if 0 in prompt.asked and option in prompt.options:
                return Moment(f"staged {option}", frozen(run.world), "sortie", tuple(run.events))
            assert any(run.answer(prompt.asked[0], one, away=True) for one in ANSWERS)
    raise AssertionError(f"{option} was never offered")


def test_every_option_of_a_tactical_fight_is_as_its_button_says():
    moments = [
        reach("stand", ("knife",), wounds=2, story_points=0),
        reach("preempt", ("axe",), {"knife": 1}, wounds=2, story_points=0, prowess=1),
        reach("talk", ("knife", "fists"), {"knife": 1}, 2, absent=True, wounds=3),
        reach("burst", ("pistol", "knife"), GUNS, wounds=1, story_points=0),
        reach("deflect", ("axe", "knife"), wounds=3),
        reach("initiative", ("knife",), {"knife": 1}, 2, free=True, wounds=2, story_points=0),
        reach("guard", ("fists",), terms={"murder": True}, wounds=3, empathy=8),
        reach("flee", ("knife", "axe", "pistol"), GUNS, 3, absent=True, hurt=3, wounds=3, story_points=0),
    ]
    found = Survey()
    for moment in moments:
        found.read(screens.sortie_screen(moment, 1))
    trial = Trial([one for promises in found.promises.values() for one in promises])
    assert not found.faults + trial.broken
    kinds = [
        "attack",
        "burst",
        "preempt",
        "guard",
        "trip",
        "disarm",
        "talk",
        "initiative",
        "flee",
        "remorse",
        "foe",
    ]
    assert {promise.kind for promise in trial.promises if promise.trials} >= {
        f"tactics: {kind}" for kind in (*kinds, "risk of death", "risk of brink", "no risk of death")
    }


def test_a_runner_who_fails_may_still_live_to_regret_a_companions_blow():
    terms = {"murder": True}
    moment = reach("flee", ("fists",), {"axe": 2}, 2, terms=terms, empathy=9, wounds=2)
    assert broken(screens.sortie_screen(moment, 1), "tactics: remorse") == []


def test_the_rules_give_the_vitality_checks_true_odds():
    world = plain_house("day")
    world.setup.combat = "wanderers"
    shown = screens.page(Moment("staged", frozen(world)), 1, PageTap(1, Page.RULES, "conduct"))
    assert broken(shown, "printed odds") == []


def test_the_forecast_counts_the_vitality_check():
    """Only a guard who is still awake at dawn can drink the despair down."""
    world = plain_house("night", ["moonshine"])
    world.setup.combat, world.night.card, world.night.theft, world.night.wounds = "wanderers", "", 0, 0
    world.private.scenes.clear()
    guard = world.characters[0]
    guard.role, guard.story_points, guard.sheet.traits, guard.revealed = "guard", 0, ["smoker"], ["smoker"]
    guard.states |= {"fatigue": 3, "depression": 3}
    guard.nightcap = 1
    shown = screens.group_board(Moment("staged", frozen(world)))
    assert broken(shown, "forecast-loss", "no warning for the night") == []
    world.setup.combat = "rulebook"
    assert screens.group_board(Moment("staged", frozen(world))).text != shown.text


@pytest.mark.parametrize("combat", ["rulebook", "wanderers"])
def test_an_attack_on_the_peaceful_may_be_the_last_straw(combat):
    world = stage(("fists",), {"knife": 1}, 2, combat, terms={"murder": True, "ambush": True})
    world.sortie.stack.frames[-1].foes[0].wounds = 1
    who = world.characters[world.sortie.stack.prompt.asked[0]]
    who.states["depression"], who.story_points = 3, 0
    shown = screens.sortie_screen(Moment("staged", frozen(world), "sortie"), who.player)
    assert all("☠️" in button.label for button in shown.buttons)
    assert broken(shown, "risk of death", "tactics: risk of death") == []


def test_terms_with_the_peaceful_may_be_the_last_straw_too():
    run = Run(stage(("fists",), combat="rulebook", terms={"murder": True}, story_points=0), [])
    stack = run.world.sortie.stack
    stack.frames[-1].terms, stack.prompt, run.world.characters[0].states["depression"] = True, None, 3
    run.go_on()
    shown = screens.sortie_screen(Moment("staged", frozen(run.world), "sortie"), 1)
    assert broken(shown, "risk of death", "no risk of death") == []
