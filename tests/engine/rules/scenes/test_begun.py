"""Half-built fittings."""

from engine.rules.scenes import begun
from engine.rules.state.events.story import CampaignBegun
from engine.rules.state.reasons import Reason
from engine.rules.state.site import Site

FIND = "start.do.start = { still = { component = 2, wood = 1 } }"


def start(table, **work):
    table.world.tell(CampaignBegun(house="house"))
    begun.start(Site(table.world), work)
    table.world.news.clear()


def test_finishing_takes_the_rest_of_the_printed_cost(table):
    start(table, still={"component": 2, "wood": 1})
    table.given(wood=1)
    assert table.refusal(table.a, "order", "build.still", 1).items == {"mechanical_part": 1}
    table.given(mechanical_part=1)
    table.work("build.still")
    assert "still" in table.shelter.fittings and table.a.deeds["built"] == 1
    assert not table.stock and not table.shelter.begun


def test_what_the_fitting_has_no_need_of_joins_the_stock(table):
    table.built("bed")
    start(table, still={"component": 2}, bed={"wood": 3})
    start(table, still={"component": 1, "wood": 1})
    assert table.shelter.begun == {"still": {"component": 2, "wood": 1}}
    assert table.stock == {"wood": 3, "component": 1}


def test_an_idea_that_is_begun_must_still_be_studied(table):
    start(table, chair={"component": 1, "wood": 2})
    assert table.why_not(table.a, "order", "build.chair", 1) == Reason.NOT_STUDIED


def test_a_find_comes_home_with_the_party(table):
    table.sortie(table.a)
    table.explore(FIND)
    assert not table.shelter.begun
    table.close()
    assert table.shelter.begun == {"still": {"component": 2, "wood": 1}}


def test_a_find_is_lost_with_a_party_that_falls(table):
    table.sortie(table.a)
    table.explore(FIND)
    table.given(table.a, wounds=4)
    table.close()
    assert not table.shelter.begun
