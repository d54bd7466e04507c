"""The forecast, against figures worked out by hand and against the dice."""

from collections import Counter
from copy import deepcopy

import pytest

from engine.rules import game
from engine.rules.forecast import theft
from engine.rules.perspective import Perspective
from engine.rules.state.dice import Dice
from engine.rules.state.moves import Move
from engine.rules.state.site import Site


def risk_of(table, reader=None, who=0):
    risks = Perspective(table.world, reader).risks
    return next(((risk.loss, risk.spared, *risk.harms) for risk in risks if risk.who == who), None)


def lay(table, stage, stock, cold=0, **facts):
    for who in table.world.characters:
        table.given(who, hunger=0)
    table.given(**stock)
    table.given(table.a, **facts)
    table.shelter.cold = cold
    table.open(stage)


HERBS = {"herbal_medicine": 1}
CLOTTING = {"wounds": 3, "traits": ["bad_clotting"]}


@pytest.mark.parametrize(
    ("stock", "facts", "risk"),
    [
        ({}, {"illness": 3}, (30, 0, "untreated")),
        ({}, {"illness": 3, "cold": 3}, (72, 0, "untreated", "chill")),
        ({}, {"illness": 3, "cold": 3, "role": "floor"}, (60, 0, "chill", "untreated")),
        (HERBS, {"illness": 3, "cold": 3}, (30, 0, "chill")),
        ({}, {"illness": 2, "cold": 3}, (18, 0, "chill", "untreated")),
        ({"medicine": 1}, {"illness": 3, "cold": 6}, None),
        ({}, {**CLOTTING, "role": "bed"}, (47, 0, "untreated", "trait")),
        (HERBS, CLOTTING, (17, 0, "trait")),
        ({"bandage": 1}, CLOTTING, None),
        ({}, {"wounds": 3, "story_points": 1}, (0, 30, "untreated")),
        ({}, {"wounds": 3, "illness": 3, "story_points": 1}, (9, 42, "untreated")),
        ({}, {"depression": 2, "traits": ["heavy_smoker"]}, (33, 0, "trait")),
        ({}, {"depression": 2, "traits": ["fears_cold", "bookworm", "heavy_smoker"]}, (33, 0, "trait")),
        ({"cigarette": 1}, {"depression": 3, "traits": ["heavy_smoker"]}, None),
        ({}, {"depression": 1, "traits": ["heavy_smoker", "coffee_lover"]}, None),
        ({"alcohol": 1}, {"depression": 3, "traits": ["coffee_lover"], "nightcap": 4}, None),
    ],
)
def test_a_dawn(table, stock, facts, risk):
    lay(table, "dawn", stock, **facts)
    found = risk_of(table, 1)
    assert (found and (*found[:2], set(found[2:]))) == (risk and (*risk[:2], set(risk[2:])))


def test_a_story_point_is_no_help_against_thirst_and_hunger_at_once(table):
    lay(table, "evening", {}, hunger=3, depression=3, story_points=1)
    assert risk_of(table)[:2] == (50, 50)


def test_the_morning_foresees_supper(table):
    table.given(canned_food=1)
    risks = Perspective(table.world).risks
    assert [(risk.loss, risk.state) for risk in risks] == [(50, "hunger")] * 3


def test_a_fire_that_is_ordered_counts(table):
    table.built("heater")
    table.given(wood=3, water=4, canned_food=4)
    table.given(table.a, illness=2)
    table.shelter.cold = 1
    assert risk_of(table)
    fire = next(o.move for o in game.options(table.world, 2, "order") if "light_fire" in o.move.what)
    table.play(table.b, "order", fire.what, 1)
    assert risk_of(table) is None


def test_a_secret_trait_counts_for_its_owner_alone(table):
    lay(table, "dawn", {}, depression=3, traits=["coffee_lover"])
    assert [risk_of(table, reader) for reader in (None, 2, 1)] == [None, None, (33, 0, "trait")]
    assert [len(Perspective(table.world, reader).secret_risks) for reader in (None, 2, 1)] == [0, 0, 1]
    table.a.reveal("coffee_lover")
    assert (risk_of(table), Perspective(table.world, 1).secret_risks) == ((33, 0, "trait"), [])


def test_each_share_has_the_risk_that_it_would_leave(table):
    lay(table, "dawn", {"medicine": 1, **HERBS}, cold=3, illness=3, role="bed")
    rules = Perspective(table.world, 1)
    moves = (Move("share", f"illness.{item}", 0) for item in ("medicine", "herbal_medicine", "none"))
    assert [(risk := rules.risk_after(table.a, move)) and risk.loss for move in moves] == [None, 30, 60]


@pytest.mark.parametrize("points", [2, 6, 14])
def test_what_a_theft_leaves(table, points):
    stock, stolen = {"bandage": 1, "wood": 6, "water": 2, "book": 1, "component": 3, "axe": 1}, 0
    for _ in range(1000):
        table.shelter.stock = dict(stock)
        table.world.news = table.journal[:1]
        Site(table.world).steal(points)
        stolen += "bandage" not in table.stock
    assert theft.left(stock, "bandage", points)[0] == pytest.approx(stolen / 1000, abs=0.04)


def test_a_hard_night_goes_as_forecast(table):
    table.cards("raids.quiet = { theft = 3, wounds = 2 }")
    table.given(water=2, vegetable=3, bandage=1, herbal_medicine=1, cigarette=1, wood=4, moonshine=1)
    table.given(table.a, wounds=1, depression=2, traits=["bad_clotting", "war_memories"])
    table.given(table.b, illness=3, depression=2, traits=["smoker", "somatic"], story_points=1)
    table.given(table.c, depression=3, traits=["heavy_smoker", "compassionate"], nightcap=4)
    table.given(table.d, wounds=3, traits=["encouraging", "fast_healer"])
    table.shelter.cold = 2
    table.open("evening")
    table.play(table.a, "role", "guard")
    for who in table.world.characters:
        who.revealed = list(who.sheet.traits)
    lost, nights, content = Counter(), 400, table.content
    for seed in range(nights):
        world = deepcopy(table.world, {id(content): content})
        world.dice = Dice(str(seed))
        while world.stage not in ("day", "over"):
            game.close(world)
        lost.update(who.id for who in world.characters if not who.alive)
    forecast = {risk.who: risk.loss for risk in Perspective(table.world).risks}
    assert forecast == pytest.approx({who: 100 * lost[who] / nights for who in range(4)}, abs=6)
