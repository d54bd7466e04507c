"""The night's screens name the odds and the price before a choice, and tell what the dice did."""

import pytest

from engine.content.terms import Foes
from engine.rules import game
from engine.rules.scenes import encounter, stack, trade
from engine.rules.scenes.common.procedure import ask
from engine.rules.scenes.fighting import fight
from engine.rules.state.events import Roll
from engine.rules.state.events.night import RaidResolved
from engine.rules.state.frames import PlainFrame, SceneFrame, Stack, Topic
from engine.rules.state.moves import Move
from engine.rules.state.site import Site
from engine.rules.state.verbs import VerbName
from tests.texts import CONTENT, RU
from tests.tgbot.views.phone import snapshot, viewer_of, visible_text
from tests.tgbot.views.test_odd_states import (
    PEDLAR,
    buttons,
    go_out,
    house,
    labelled,
    page,
    play,
    reader,
    until,
)
from tgbot.buttons import Page, decode
from tgbot.views.boards.question import requests
from tgbot.views.common.refusals import explain
from tgbot.views.sortie import sortie
from tgbot.views.story.report import report


class Trip:
    """Players 1 to `party`, without prowess or skills, at the first choice of a place."""

    def __init__(self, party=1, **bag):
        self.world, self.journal = house(), []
        for who in self.world.characters:
            who.sheet.prowess, who.sheet.skill, who.sheet.inventory = 0, "", 2
        self.vera, self.ignat = self.world.characters[:2]
        go_out(self.world, *range(party))
        play(self.world, 1, "answer", "go", 0)
        self.world.sortie.bag, self.world.sortie.gear = dict(bag), dict(bag)

    def meet(self, push, *dice):
        site = Site(self.world, self.world.sortie)
        site.stack.prompt = None
        push(site)
        stack.run(site)
        self.world.dice.loaded, self.world.news = list(dice), []

    def fight(self, arms, *dice):
        self.meet(lambda site: fight.start(site, Foes(arms=arms)), *dice)

    def screen(self, player=1):
        unread = [event for event in self.journal if event.seq >= self.world.sortie.stack.since]
        return sortie(viewer_of(self.world, player), unread)

    def text(self, player=1):
        return visible_text(self.screen(player))

    def tap(self, label, player=1):
        self.journal += game.play(self.world, player, decode(labelled(self.screen(player), label).data).move)
        return self.text(player)


def test_a_fight_names_the_odds_and_the_damage_of_both_sides_and_of_flight():
    trip = Trip(rifle=1, ammo=2)
    trip.fight(("shotgun", "fists"))
    for words in ("🎲67%, урон 2–3 или наповал", "🎲33%, урон 1–2", "винтовка 2–3, кулаки 1–2"):
        assert words in trip.text()
    odds = [key.text for key in buttons(trip.screen())] + trip.text().splitlines()
    for label, words in [
        ("дважды", "🎲75%"),
        ("винтовки ·", "🎲50%"),
        ("Кулаками", "🎲33%"),
        ("Бежать", "ранят: 78%"),
    ]:
        assert any(label in line and words in line for line in odds)


def test_an_empty_gun_is_still_a_gun_and_the_hint_is_not_repeated():
    trip = Trip()
    trip.fight(("pistol",), 1, 1)
    assert "💡 Сначала стреляют" in trip.text()
    after = trip.tap("Кулаками")
    assert "с пистолетом без патронов: 🩸 0 из 3\n└ бьёт: 🎲33%" in after and "Сначала стреляют" not in after


def test_a_reroll_shows_the_other_shot_and_what_may_come_of_it():
    trip = Trip(rifle=1, ammo=2)
    trip.vera.sheet.prowess = 2
    trip.fight(("knife",), 1, 4)
    first, second = trip.tap("дважды"), trip.tap("Оставить")
    assert "На втором выпало 4: урон 2" in first and "лучше с шансом 50%, а хуже не будет" in first
    assert "Это второй выстрел" in second and "лучше с шансом 17%, хуже — 50%" in second


def test_a_shot_is_told_before_the_knives_that_follow_it():
    trip = Trip(pistol=1, ammo=1)
    trip.fight(("knife",) * 3, 6, 1, 1)
    told = trip.tap("Из пистолета")
    assert told.index("Противник падает") < told.index("нож")


@pytest.mark.parametrize(("label", "dice"), [("Кулаками", (1, 6)), ("Бежать", (6,))])
def test_whoever_takes_a_fourth_wound_is_seen_to_fall_and_is_not_tired_in_death(label, dice):
    trip = Trip()
    trip.vera.states["wounds"], trip.vera.story_points = 3, 0
    trip.fight(("knife",), *dice)
    assert trip.tap(label).count("Вера падает и встать уже не может") == 1
    assert all(event.to for event in trip.journal)
    (rested,) = (event for event in game.close(trip.world) if event.kind == "rested")
    assert trip.vera.id not in [change.who for change in rested.changes]


def test_companions_see_each_others_choices_and_the_price_of_not_waiting():
    trip = Trip(party=2, knife=1)
    trip.fight(("fists",), 1, 1, 1)
    assert "Если не ждать, Игнат побежит" in trip.tap("Ножом")
    assert "Вера: «Ножом»" in trip.text(2)
    ignat = reader(trip.world, 2)
    assert "у напарника" in explain(RU, ignat.rules.refusal(Move(VerbName.ANSWER, "knife", 1)), ignat)
    trip.ignat.stance = "aggressive"
    assert "побежит" not in trip.text()
    trip.ignat.stance = None
    after = trip.tap("Не ждать")
    assert "Игнат не отвечает" in after and "Игнат ждёт снаружи" in after
    assert "в любом случае домой" in after


def test_someone_who_ran_need_not_wait_for_a_silent_companion():
    trip = Trip(party=2, wood=5)
    trip.fight(("fists",), 1, 1, 1, 1)
    trip.tap("Кулаками")
    trip.tap("Бежать", 2)
    assert "уже некогда" in trip.tap("Не ждать", 2) and "без поиска" not in trip.text(2)
    assert "Вылазка окончена" in trip.tap("Нести домой", 2)


def test_rounds_that_the_autopilot_fights_alone_do_not_wipe_the_story():
    trip = Trip(party=2, knife=1)
    trip.ignat.stance = "aggressive"
    game.set_presence(trip.world, 2, "away")
    trip.fight(("fists",), 6, 1, 1, 6, 1)
    told = trip.tap("Бежать")
    assert "Вера бежит" in told and "Противник падает" in told


def test_a_meeting_names_the_price_of_attack_and_of_flight():
    trip = Trip()
    trip.vera.sheet.empathy = 7
    trip.meet(lambda site: encounter.meet(site, "sled_granny"))
    assert "после боя, 😞+1 — Вера 70%" in trip.text()
    trip.meet(lambda site: encounter.meet(site, "curfew_patrol"))
    assert "ранят: 67%" in labelled(trip.screen(), "Бежать").text


def test_a_trade_warns_of_a_bag_that_could_not_be_carried():
    trip = Trip(knife=1)
    trip.meet(lambda site: trade.start(site, PEDLAR, trip.vera))
    assert "не больше двух" in trip.text() and "придётся бросить" not in trip.tap("+ Консервы")
    assert "вес будет 3 из 2" in trip.tap("+ Консервы")


def test_packing_names_the_weights_an_empty_gun_and_what_needs_consent():
    world = house()
    go_out(world, 0)
    world.shelter.stock = {"rifle": 1, "water": 1, "book": 1}
    play(world, 1, "draft", "rifle", 1)
    text = sortie(reader(world), []).text
    for words in ("винтовка — 2; книги — 0; остальное — 1", "Патронов в мешке нет", "последнее оружие"):
        assert words in text
    assert "взять на вылазку" in requests(viewer_of(world))[0]


@pytest.mark.parametrize(("water", "words"), [(6, "некуда налить"), (5, "поместится ещё 1 литр,")])
def test_the_haul_says_why_water_is_left_behind(water, words):
    trip = Trip(water=2)
    trip.world.shelter.stock["water"] = water
    assert words in trip.tap("Домой")


def test_a_deal_at_home_is_marked_until_it_can_be_struck():
    world = house(pistol=1)
    trade.start(Site(world), PEDLAR, world.characters[0])
    stack.run(Site(world))
    play(world, 1, "barter", "take.bandage", 1)
    play(world, 1, "barter", "give.pistol", 1)
    assert labelled(page(world, Page.TRADE), "По рукам").text == "🚫 По рукам · переплата 4"
    assert "отдать в обмен последнее оружие" in requests(viewer_of(world))[0]
    play(world, 2, "consent", "weapon", 0)
    assert labelled(page(world, Page.TRADE), "По рукам").text == "По рукам · переплата 4"


@pytest.mark.parametrize(("ammo", "chance"), [({}, 33), ({"ammo": 1}, 50), ({"ammo": 2}, 75)])
def test_a_guards_odds_depend_on_the_ammunition(ammo, chance):
    world = house(rifle=1, **ammo)
    until(world, "evening")
    play(world, 1, "role", "guard", 0, 0)
    assert f"Винтовка, 🎲{chance}%" in visible_text(page(world, Page.WEAPONS))


@pytest.mark.parametrize(
    ("outcome", "face", "words"),
    [("routed", 3, "раны. Игнат отгоняет всех"), ("lost", 4, "отбивают 1 из 4")],
)
def test_the_morning_says_that_it_was_a_raid_and_who_did_what(outcome, face, words):
    card = next(name for name, raid in CONTENT.raids.items() if not raid.quiet)
    data = {"card": card, "outcome": outcome, "theft": 2, "wounds": 2, "guards": [0, 1], "boards": 0}
    rolls = [Roll("fists", 6, 3, 0, False), Roll("axe", 6, face, 1, True)]
    event = RaidResolved(seq=1, day=1, rolls=rolls, **(data | {"hits": face - 3}))
    told = report(viewer_of(snapshot(house())), [event])
    assert told.startswith("🛡 <b>Налёт.</b>") and words in told


def test_a_recipe_counts_up_as_far_as_the_stock_goes_and_says_why_no_further():
    name, recipe = next((n, r) for n, r in CONTENT.recipes.items() if r.effect == "warm")
    world = house(wood=recipe.either.takes, book=recipe.either.takes)
    world.shelter.fittings[recipe.fitting], world.shelter.cold = world.shelter.map.entrance, 6
    draft = f"use.{name}"
    for _ in range(5):
        draft = decode(labelled(page(world, Page.RECIPE, draft), "Больше").data).what
    screen = page(world, Page.RECIPE, draft)
    assert draft == f"use.{name}.2.{recipe.either.takes}"
    assert labelled(screen, "🚫 Больше") and "Больше не выйдет: не хватает" in screen.text
    assert labelled(screen, "Сделать так").style == "success"


def test_a_large_batch_takes_one_tap():
    world = house(shell=21, reagent=1)
    world.shelter.fittings["gun_bench"] = world.shelter.map.entrance
    most = labelled(page(world, Page.RECIPE, "use.make_ammo"), "Сколько выйдет: 21")
    assert decode(most.data).what == "use.make_ammo.21.0"
    assert "Сколько выйдет" not in repr(page(world, Page.RECIPE, "use.make_ammo.21.0").keyboard)


def test_a_trade_says_when_the_bag_holds_nothing_to_give():
    trip = Trip(wood=1)
    trip.meet(lambda site: trade.start(site, PEDLAR, trip.vera))
    assert "Отдать нечего: в мешке" in trip.text()
    trip.tap("+ Консервы")
    assert "не хватает" in labelled(trip.screen(), "По рукам").text


def test_both_bags_show_what_the_house_holds():
    world = house()
    go_out(world, 0)
    world.shelter.stock = {"knife": 2}
    play(world, 1, "draft", "knife", 1)
    assert "Дома останется: 🔪\xa0нож\xa01." in visible_text(sortie(reader(world), []))
    assert "Дома уже есть" in Trip().tap("Домой")


def test_every_item_has_an_icon_of_its_own():
    icons = [RU.plain(f"item-{item}.icon") for item in CONTENT.items]
    assert len(set(icons)) == len(icons)


def test_a_scavenger_is_told_that_the_night_waits_for_their_guard_too():
    trip = Trip()
    world = trip.world
    trip.ignat.player, trip.ignat.role, world.home = 1, "guard", Stack([PlainFrame("watch")])
    assert "тоже ждёт" not in trip.text()
    ask(Site(world), Topic.WATCH, [trip.ignat], ["people", "stock"], "people", "vote")
    assert "Дома Игнат тоже ждёт" in trip.text()
    assert decode(labelled(trip.screen(), "Что дома?").data).page == Page.ME


def test_one_who_waits_can_assist_at_a_price_that_the_other_sees():
    trip = Trip(party=2)
    assert "с шансом 50% встречи не будет, но придётся переждать, ⏳−2" in trip.tap("Стеречь", 2)
    frame = SceneFrame("staff_lockers", "start", 0)
    trip.meet(lambda site: site.stack.frames.append(frame))
    assert "Игнат стережёт" in trip.text() and any("👂10%" in key.text for key in buttons(trip.screen()))
