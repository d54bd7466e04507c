"""What a scavenger reads while the others take their turns."""

from engine.rules.state.events import Change
from engine.rules.state.events.fight import Attacked, FightEnded
from engine.rules.state.events.sortie import ChoseOnSortie, Hushed
from engine.rules.state.events.story import SceneEntered
from tests.tgbot.views.phone import viewer_of, visible_text
from tests.tgbot.views.test_night import Trip
from tgbot.views.sortie import sortie


def step(who, item):
    choice = ChoseOnSortie(who=who, topic="search", option="explore", personal=True)
    return [choice, Hushed(who=who, changes=[Change("item", item, 1)])]


def test_ones_own_result_stays_to_the_last_screen_and_the_steps_between_are_brief():
    world = Trip(party=3).world
    events = [*step(0, "book"), *step(1, "knife"), *step(2, "wood")]
    for trip in (world.sortie, None):
        world.sortie = trip
        viewer = viewer_of(world, 1)
        text = visible_text(sortie(viewer, events))
        assert [f"{viewer.names[who]} обматывает" in text for who in range(3)] == [True, False, True]
        assert any(f"▫️ {viewer.names[1]}:" in line and "нож" in line for line in text.splitlines())


def blow(who, killed=False):
    choice = ChoseOnSortie(who=who, topic="fight", option="fists", personal=True)
    return [choice, Attacked(who=who, weapon="fists", damage=1 + who, killed=killed)]


def test_a_fight_that_a_companion_ends_is_told_to_its_end():
    viewer = viewer_of(Trip(party=3).world, 1)
    end = [*blow(2, killed=True), FightEnded(who=2, outcome="won", standing=0)]
    text = visible_text(sortie(viewer, [*blow(0), *blow(1), *end, *step(1, "wood")]))
    assert "урон 2" in text and "Становится тихо" in text and "Тем временем" not in text


def test_a_companions_answer_comes_with_its_card_and_a_card_passed_over_is_not_left_hanging():
    viewer = viewer_of(Trip(party=2).world, 1)
    name = next(iter(viewer.world.content.residents))
    title = viewer.texts.cards.plain(name)
    met = [
        ChoseOnSortie(who=1, topic="search", option="explore", personal=True),
        SceneEntered(who=1, card=name, node="start", recalled=None),
        ChoseOnSortie(who=1, topic="encounter", option="attack", card=name, node="start", personal=True),
    ]
    text = visible_text(sortie(viewer, [*step(0, "book"), *met]))
    assert text.index(title) < text.index("«Напасть»") and "Тем временем" not in text
    assert title not in visible_text(sortie(viewer, [*step(0, "book"), *met[1:], *step(1, "wood")]))


def test_one_who_waits_sees_the_order_and_what_taking_the_lead_means():
    trip = Trip(party=3)
    names = viewer_of(trip.world, 2).names
    for words in (f"Очередь: {names[0]} → {names[1]} → {names[2]}", "забрать ход", "может отставать"):
        assert words in trip.text(2)
