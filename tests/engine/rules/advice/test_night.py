"""Advice for the evening, the sortie and the dawn."""

import pytest

from engine.rules.advice import dawn, evening, perks, sortie
from engine.rules.household import wants
from engine.rules.phases.evening import roles as night_roles
from engine.rules.scenes import answers
from engine.rules.state.site import Site
from engine.rules.state.world import Aim
from tests.scenarios import first_morning


def duties(table):
    return {who: tip.what for who, tip in evening.duties(table.world).items()}


def suggested(table):
    site = Site(table.world, table.trip)
    tip = sortie.suggestion(site, answers.options(site, site, site.leader))
    return tip and tip.what


def test_the_fit_are_asked_to_go_and_somebody_to_take_over_the_watch(table):
    table.given(table.a, inventory=4)
    table.given(table.b, wounds=2, inventory=4)
    table.given(table.c, inventory=3)
    table.open("evening")
    assert duties(table) == {0: "sortie", 2: "sortie", 3: "guard"}
    table.play(table.c, "role", "sortie")
    assert duties(table) == {0: "sortie", 3: "guard"}


def test_ready_sends_nobody_out_and_the_advice_passes_on(table):
    table.open("evening")
    assert duties(table)[1] == "sortie"
    table.play(2, "ready")
    assert 1 not in duties(table) and list(duties(table).values()).count("sortie") == 2
    table.world.dice.loaded += [1] * 4
    table.close()
    assert table.trip is None


def test_on_the_last_night_everybody_guards(table):
    table.world.nights = table.world.setup.days - 1
    table.open("evening")
    assert duties(table) == {1: "guard", 2: "guard", 3: "guard"}


def test_nobody_is_asked_to_guard_on_a_night_foretold_to_be_quiet(table):
    table.open("evening")
    assert "guard" in duties(table).values()
    table.world.latest["raid_foretold"], table.world.night.card = table.world.day, "quiet"
    assert "guard" not in duties(table).values()


def test_a_thirsty_house_is_sent_for_water_with_a_spare_blade(table):
    table.given(knife=2)
    table.nightfall("sortie")
    assert suggested(table) == "yard"
    table.answer("yard")
    assert table.trip.stack.frames[-1].draft == {"knife": 1}


def test_the_party_waits_out_noise_and_takes_the_badly_hurt_home(table):
    table.sortie(table.a)
    table.trip.spent.append("look")
    table.trip.noise = 5
    table.explore("start = {}")
    assert suggested(table) == "wait"
    table.trip.noise = 1
    assert suggested(table) == "onward"
    table.given(table.a, wounds=3)
    assert suggested(table) == "home"


@pytest.mark.parametrize(
    ("slow", "took", "tip"),
    [
        ("time = 1", "gain.canned_food = 3", "slow"),
        ("time = 3", "gain.book = 1", "loud"),
        ("time = 1", 'deed = "cruel"', None),
        ("time = 1", 'empathy = "actor"', None),
    ],
)
def test_a_routine_search_is_advised_by_its_price_and_a_moral_one_is_not(table, slow, took, tip):
    table.sortie(table.a)
    table.explore(
        f"""start.options.slow = {{ {slow} }}
        start.options.loud = {{ noise = 2, go = "took" }}
        start.options.leave.safe = true
        took.do.{took}"""
    )
    assert table.prompt.topic == "scene" and suggested(table) == tip


def test_a_search_that_risks_more_than_a_usual_find_is_walked_past(table):
    table.sortie(table.a)
    table.explore(
        """start.options.climb = { check = "luck", target = 8, fail = "fell" }
        start.options.leave.safe = true
        fell.do.actor.wounds = 2"""
    )
    assert suggested(table) == "leave"


@pytest.mark.parametrize(("illness", "tip"), [(0, "look"), (1, "cure")])
def test_a_cure_is_advised_only_to_the_ill(table, illness, tip):
    table.given(table.a, illness=illness)
    table.sortie(table.a)
    table.explore(
        """start.options.cure = { time = 1, go = "cured" }
        start.options.look = { time = 2, go = "found" }
        start.options.leave = { safe = true, noise = 1 }
        cured.do.neediest.illness = -1
        found.do.loot = 1"""
    )
    assert suggested(table) == tip


def test_an_armed_party_stands_against_one_and_runs_from_soldiers(table):
    table.sortie(table.a, axe=1)
    foes = table.fight("fists")
    assert suggested(table) == "axe"
    foes[0].arms, foes[0].endures = "rifle", 4
    foes += [foes[0]] * 2
    assert suggested(table) == "flee"


def test_one_bottle_is_advised_to_one_who_is_about_to_walk_out(table):
    table.given(moonshine=1)
    for who, level in ((table.a, 2), (table.b, 3), (table.c, 3)):
        table.given(who, depression=level)
    table.open("dawn")
    assert {who: tip.what for who, tip in dawn.drinks(table.world).items()} == {1: "drink.moonshine"}


def test_a_perk_waits_until_it_would_do_its_full_good(table):
    table.open("evening")
    table.given(table.a, perks=["second_wind"], fatigue=1)
    assert not perks.ripe(Site(table.world), table.a)
    table.given(table.a, fatigue=2)
    assert perks.ripe(Site(table.world), table.a) == ["second_wind"]


def test_a_pair_takes_a_weapon_each_but_no_empty_gun_and_helps_each_other(table):
    table.given(knife=3, pistol=1)
    table.nightfall("sortie", "sortie")
    table.answer("yard")
    assert table.trip.stack.frames[-1].draft == {"knife": 2}
    table.answer("go")
    site = Site(table.world, table.trip)
    assert sortie.assist(site, table.b) == "help"
    table.play(table.b, "assist", "cover")
    assert sortie.assist(site, table.b) is None


def test_a_goals_goods_are_due_once_the_rest_of_it_is_met(table):
    need = 'need = { has = { book = 1 }, fitting = "bed" }'
    table.cards(f"goals.gift = {{ {need}, reward = {{ lose = {{ book = 1 }} }}, price = {{}} }}")
    table.world.aim = Aim("gift", 3, {})
    table.given(book=1)
    table.open("evening")
    assert not evening.goods_are_due(table.world)
    table.built("bed")
    assert evening.goods_are_due(table.world)


def test_the_gravely_ill_are_not_asked_to_guard_even_on_the_last_night(table):
    table.world.nights = table.world.setup.days - 1
    table.given(table.c, illness=3)
    table.open("evening")
    assert duties(table) == {1: "guard", 3: "guard"}


def test_with_nobody_else_to_guard_the_least_weak_is_asked(table):
    for who in table.world.household:
        table.given(who, wounds=3, illness=int(who is not table.c))
    table.open("evening")
    assert duties(table) == {2: "guard"}


def test_in_the_last_chapter_whoever_stays_home_guards(table):
    table.world.nights = table.world.setup.days - 3
    table.open("evening")
    roles = night_roles(table.world) | duties(table)
    assert sorted(roles.values()) == ["guard", "guard", "sortie", "sortie"]


@pytest.mark.parametrize(("ailment", "want"), [("illness", "medicine"), ("wounds", "bandages")])
def test_the_route_leads_to_the_cure_for_what_ails_the_house(ailment, want):
    world = first_morning("winter")
    world.household[0].states[ailment] = 3
    offer = ["arch_house", "puppet_theatre"]
    assert want in wants.rumours(world.content, sortie.place(world, offer).what)
