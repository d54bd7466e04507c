from random import Random

import pytest

from engine.rules.state.frames import FightFrame, Foe, PlainFrame
from engine.rules.state.site import Site
from engine.simulation.campaign import SimulatedCampaign, Terms
from engine.simulation.careful import combat
from engine.simulation.careful.judgement import Judge
from engine.simulation.careful.worth import Prices
from engine.simulation.table import Table


@pytest.fixture
def site():
    """A party of two that has just arrived, with nothing in the house and nothing in its bag."""
    world = next(one for one in SimulatedCampaign("fight", Terms()).phases() if one.stage == "night")
    table = Table(world)
    while (question := table.question()).prompt.topic != "search":
        table.play(question.player, question.answer(question.prompt.default))
    world.shelter.stock, world.sortie.bag = {}, {}
    for who in world.characters:
        who.states["wounds"], who.sheet.prowess, who.sheet.skill = 0, 0, ""
    return Site(world, world.sortie)


def cost(site, *arms):
    return combat.cost_of_winning(site, Prices(site.world), [Foe(one, 3) for one in arms], ambush=False)


def test_weapons_and_bandages_make_a_fight_cheaper_and_wounds_make_it_dearer(site):
    bare = cost(site, "knife")
    site.away.bag = {"knife": 2}
    armed = cost(site, "knife")
    site.world.shelter.stock = {"bandage": 2}
    bandaged = cost(site, "knife")
    site.leader.states["wounds"] = 1
    assert bandaged < armed < bare
    assert bandaged < cost(site, "knife")


def test_the_prize_is_what_is_carried_and_the_weapons_of_the_half_that_falls():
    foes = [Foe("pistol", 3), Foe("knife", 3)]
    assert combat.prize(foes, {"ammo": 2}) == {"ammo": 2, "pistol": 1}
    assert combat.prize(foes, {"pistol": 1}) == {"pistol": 1}


def test_a_rich_prize_is_fought_for_where_none_would_be_run_from(site):
    site.away.time = 0

    def stands(spoils):
        frame = FightFrame([Foe("knife", 3)], {}, False, False, spoils)
        site.stack.frames[:] = [PlainFrame("search"), frame]
        return Judge(site, Prices(site.world), 5, Random(0)).stands(frame)

    assert not stands({})
    assert stands({"canned_food": 3, "bandage": 2})
