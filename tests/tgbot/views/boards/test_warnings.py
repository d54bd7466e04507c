"""The board warns of what will kill someone."""

import re

import pytest

from engine.rules import game
from engine.rules.scenes import effects
from engine.rules.state.events.story import FateDealt
from engine.rules.state.moves import Move
from engine.rules.state.site import Site
from engine.rules.state.verbs import VerbName
from engine.rules.state.world import Memory
from tests.calibration.moments import plain_house
from tests.scenarios import LIBRARIES, first_morning
from tests.texts import CONTENT, texts_of
from tests.tgbot.views.phone import cut_labels, viewer_of, visible_text
from tgbot.buttons import Page, PageTap
from tgbot.views.boards.board import board
from tgbot.views.boards.warnings import secret_warning, warnings
from tgbot.views.menus.me import me
from tgbot.views.menus.shares import shares_page
from tgbot.views.story.tellings import entry_of
from tgbot.views.toasts import confirmation

PLENTY = {"water": 6, "canned_food": 9}


def house(stage, stock, cold=0, point=0, traits=(), **states):
    """Вера, the first player's, has the states; the others are well."""
    world = game.new_world("warnings", content=CONTENT)
    for player, preset in enumerate(("vera", "ignat", "lida", "lev"), 1):
        game.play(world, player, Move(VerbName.PRESET, preset))
    game.begin(world)
    world.stage, world.shelter.stock, world.shelter.cold = stage, dict(stock), cold
    for who in world.characters:
        who.states, who.story_points, who.sheet.traits = dict.fromkeys(who.states, 0), 0, []
    vera = world.characters[0]
    vera.states.update(states)
    vera.story_points, vera.sheet.traits = point, list(traits)
    return world


def rations(world, player=1):
    return shares_page(viewer_of(world, player), PageTap(1, Page.SHARES))


def labels(screen):
    return [button.text for row in screen.keyboard for button in row]


def told(world, kind):
    events = game.close(world)
    return entry_of(viewer_of(world), next(event for event in events if event.kind == kind)).tell()


@pytest.mark.parametrize(
    ("stage", "stock", "facts", "words"),
    [
        ("day", {"water": 6}, {"hunger": 3}, "Вера может не дожить до утра. Что поможет: еда."),
        ("day", {}, {"hunger": 2, "point": 1}, "Вера может потерять очко сюжета. Что поможет: вода, еда."),
        ("day", PLENTY, {"illness": 2, "cold": 1}, "Что поможет: огонь, доски на проломы, лекарство."),
        ("evening", {"water": 6}, {"hunger": 3}, "(вечер без еды). Риск не дожить до утра: Вера — 100%"),
        ("evening", {}, {"hunger": 2}, "Вера — 50%"),
        ("evening", {"canned_food": 9}, {"depression": 3}, "<b>Депрессия</b> (жажда)"),
        ("evening", {"water": 4, "canned_food": 9}, {}, "на завтра нет воды"),
        ("evening", {"water": 6, "vegetable": 4}, {}, "на завтра нет еды"),
        ("dawn", PLENTY, {"wounds": 3}, "Вера — 30%. Что поможет: бинт."),
        ("dawn", PLENTY, {"wounds": 3, "point": 1}, "). Риск потерять очко сюжета: Вера — 30%"),
    ],
)
def test_a_danger_is_named(stage, stock, facts, words):
    assert words in warnings(viewer_of(house(stage, stock, **facts)))


@pytest.mark.parametrize("stage", ["day", "dawn"])
def test_what_the_stock_covers_is_no_danger(stage):
    assert warnings(viewer_of(house(stage, PLENTY | {"bandage": 1}, hunger=3, wounds=3))) == ""


def test_people_in_the_same_danger_share_a_line():
    world = house("dawn", {}, wounds=3)
    world.characters[1].states["wounds"] = 3
    assert warnings(viewer_of(world)).count("⚠️") == 1
    assert "Вера и Игнат — 30%" in warnings(viewer_of(world))


def test_only_its_owner_is_warned_of_a_secret_trait():
    world = house("dawn", {}, depression=2, traits=["heavy_smoker"])
    assert [warnings(viewer_of(world, reader)) for reader in (None, 2)] == ["", ""]
    assert "Вера — 33%. Что поможет: сигареты" in warnings(viewer_of(world, 1))
    toasts = [confirmation(viewer_of(world, player), Move(VerbName.READY)) for player in (1, 2)]
    assert ["черта «" in toast and "поможет: сигарет" in toast for toast in toasts] == [True, False]


def test_the_plans_of_four_characters_do_not_crowd_a_secret_warning_out_of_a_toast():
    world = house("evening", {}, depression=2, traits=["heavy_smoker"])
    for who in world.characters:
        who.player = 1
    toast = confirmation(viewer_of(world, 1), Move(VerbName.READY))
    assert "поможет: сигарет" in toast and toast.index("черта «") < toast.index("Игнат")


def test_each_medicine_says_what_it_is_for_and_what_risk_it_leaves():
    screen = rations(house("dawn", {"herbal_medicine": 2}, wounds=3, illness=1, point=1))
    assert labels(screen)[:4] == [
        "✓ 🍵 Травы на раны · без риска",
        "Без перевязки · 🍀 30%",
        "✓ 🍵 Травы от жара",
        "Без лекарств",
    ]
    assert not cut_labels(screen)
    assert "Чья доля: Вера" in visible_text(screen).splitlines()[-1]


def test_the_steward_hands_out_rations_from_an_errand():
    world = house("evening", PLENTY)
    world.steward, world.characters[0].errand_ends = 1, 3
    assert "🍽 Паёк…" in labels(me(viewer_of(world, 1), PageTap(1, Page.ME)))
    assert "Чья доля: Игнат" in visible_text(rations(world))
    assert viewer_of(world, 1).rules.refusal(Move(VerbName.SHARE, "food.none", 1)) is None


def test_a_vote_to_withhold_is_shown_and_then_told():
    world = house("evening", PLENTY, hunger=3)
    for player in (2, 3, 4):
        game.play(world, player, game.stamped(world, Move(VerbName.SHARE, "food.none", 0)))
        assert f"без еды, голосов {player - 1}, нужно 3" in warnings(viewer_of(world))
    assert "Вера остаётся без еды. Голосов за это: 3 из 4" in told(world, "withheld")


@pytest.mark.parametrize(
    ("point", "scars", "words"),
    [
        (0, [], "Причины: жажда и вечер без еды. Очка сюжета у неё не было."),
        (0, ["wounds"], "Очко сюжета потрачено раньше."),
        (1, [], "до предела дошли сразу голод и депрессия."),
    ],
)
def test_a_death_says_why(point, scars, words):
    world = house("evening", {}, point=point, hunger=3, depression=3)
    world.characters[0].scars, world.dice.loaded = scars, [10]
    assert words in told(world, "gone")


def test_a_toast_names_the_secret_trait_when_another_state_is_the_graver():
    world = house("dawn", {}, illness=3, depression=2, traits=["heavy_smoker"])
    world.characters[0].states["wounds"] = 3
    toast = confirmation(viewer_of(world, 1), Move(VerbName.READY))
    assert "черта «" in toast and "поможет" not in toast


def test_the_boards_warn_on_the_eve_of_each_round_of_the_fever():
    world, warned = first_morning("cordon"), []
    for world.nights in range(9):
        warned += [world.day] if "ржавк" in warnings(viewer_of(world)).lower() else []
    fate = world.content.fate.values()
    assert warned == sorted(card.when.day - 1 for card in fate if card.when.day and card.do.everyone)


def test_herbs_are_said_to_be_for_the_wound_or_for_the_fever():
    world = house("dawn", {"herbal_medicine": 2}, wounds=1, illness=1)
    assert "🍵 травы на раны · 🍵 травы от жара" in visible_text(board(viewer_of(world), [], []))


def test_a_secret_warning_names_each_remedy_once():
    world = house("evening", PLENTY | {"bandage": 1}, wounds=1, traits=["bad_clotting"])
    world.characters[0].plan.role = "guard"
    viewer = viewer_of(world, 1)
    assert {"raid", "theft"} <= set(viewer.rules.secret_risks[0].harms)
    assert secret_warning(viewer).count(viewer.texts.plain("remedy-guard")) == 1


@pytest.mark.parametrize(
    ("fatigue", "role", "warned"), [(3, "guard", True), (2, "guard", False), (3, "floor", False)]
)
def test_a_night_that_will_cost_the_next_day_says_so(fatigue, role, warned):
    world = house("evening", {}, fatigue=fatigue)
    assert ("проспать" in confirmation(viewer_of(world, 1), Move(VerbName.ROLE, role))) == warned


def test_an_errand_that_will_cost_a_further_day_says_so():
    world = house("evening", {}, fatigue=3)
    toasts = (confirmation(viewer_of(world, 1), Move(VerbName.ERRAND, n=days)) for days in (0, 1))
    assert ["проспать" in toast for toast in toasts] == [False, True]


@pytest.mark.parametrize("first", [4, 5])
def test_the_dry_wind_is_announced_until_the_dawn_that_it_returns(first):
    world, warned = first_morning("summer"), []
    world.flags = {"dry_wind_once": Memory(None, first)}
    for world.nights in range(first - 1, 9):
        for world.stage in ("dawn", "day", "evening"):
            if "вернётся суховей" in warnings(viewer_of(world)):
                warned.append((world.day, world.stage))
    assert warned == [(first + 1, "day"), (first + 1, "evening"), (first + 2, "dawn")]


@pytest.mark.parametrize("scenario", ["summer", "cordon"])
def test_a_twists_warning_names_only_what_it_does(scenario):
    cards, words = (
        texts_of(scenario).cards,
        {"голод": "hunger", "болезнь": "illness", "депрессия": "depression"},
    )
    foretold = {
        name: card
        for name, card in first_morning(scenario).content.fate.items()
        if f"{name}.warning" in cards
    }
    assert len(foretold) >= 3
    for name, card in foretold.items():
        for word, by in re.findall(rf"({'|'.join(words)})(?: \+(\d))?", cards.plain(f"{name}.warning")):
            rise = card.do.everyone.get(words[word], 0)
            assert rise == int(by) if by else rise > 0, name


@pytest.mark.parametrize(("stored", "left"), [(5, 2), (2, 0)])
def test_the_first_dry_wind_takes_up_to_the_three_litres_that_it_warns_of(stored, left):
    world = first_morning("summer")
    world.shelter.stock["water"] = stored
    assert "до трёх литров" in texts_of("summer").cards.plain("dry_wind_rises.warning")
    world.tell(FateDealt(who=0, card="dry_wind_rises", recalled=None))
    effects.apply(Site(world), world.content.fate["dry_wind_rises"].do, world.characters[0])
    assert world.shelter.stock.get("water", 0) == left


@pytest.mark.parametrize(("days", "fourth"), [(7, []), (8, [(6, "day"), (6, "evening"), (7, "dawn")])])
def test_no_twist_is_announced_for_the_ceasefires_dawn(days, fourth):
    world, warned = first_morning("cordon"), {"третьего круга": [], "четвёртым кругом": []}
    world.setup.days = days
    for world.nights in range(days + 1):
        for world.stage in ("dawn", "day", "evening"):
            for twist, times in warned.items():
                times += [(world.nights, world.stage)] * (twist in warnings(viewer_of(world)))
    assert list(warned.values()) == [[(5, "day"), (5, "evening"), (6, "dawn")], fourth]


def test_an_announced_twist_does_not_give_way_for_having_been_met_before():
    met = ["cordon_it_comes_back", "cordon_mould"]
    world = game.new_world("again", met, content=LIBRARIES["cordon"])
    assert world.decks.seen_before == ["cordon_mould"]


def test_a_volunteer_is_told_when_nobody_else_is_left_on_watch():
    world = plain_house("evening")
    toasts = []
    for player in (4, 3):
        move = Move(VerbName.ROLE, "guard", who=player - 1)
        game.play(world, player, game.stamped(world, move))
        toasts.append("Больше никто не сторожит" in confirmation(viewer_of(world, player), move))
    assert toasts == [True, False]
