"""Menus and toasts where the game is not going by the book."""

from dataclasses import replace

import pytest

from engine.content.terms import Foes, Trader
from engine.rules import game
from engine.rules.scenes import stack, trade
from engine.rules.scenes.fighting import fight
from engine.rules.state.frames import SceneFrame, Stack, Topic
from engine.rules.state.moves import Move
from engine.rules.state.site import Site
from engine.rules.state.verbs import VerbName
from tests.engine.rules.driver import campaign
from tests.texts import CONTENT
from tests.tgbot.views.phone import cut_labels, snapshot, viewer_of
from tgbot.buttons import Act, ActTap, MoveTap, Page, PageTap, decode, encode
from tgbot.views import pages
from tgbot.views.boards.board import board
from tgbot.views.sortie import sortie
from tgbot.views.toasts import confirmation

PAGES = ("me", "bedside", "sheet", "habits", "confirm", "plan", "build", "place", "study", "craft", "recipe")
PAGES += ("shares", "weapons", "trade")
PEDLAR = Trader(goods={"canned_food": 2, "bandage": 1, "book": 3, "coffee": 1}, commission=2)


def house(players=4, **stock):
    world = game.new_world("odd", content=CONTENT)
    for player, preset in enumerate(("vera", "ignat", "lida", "lev")[:players], 1):
        game.play(world, player, Move(VerbName.PRESET, preset))
    game.begin(world)
    world.home, world.shelter.stock = Stack(), {"water": 6, "canned_food": 9} | stock
    for who in world.characters:
        who.states, who.actions = dict.fromkeys(who.states, 0), 3
    return world


def reader(world, player=1):
    return viewer_of(world, player, in_menu=True)


def play(world, player, *move):
    """Returns the toast."""
    move = game.stamped(world, Move(*move))
    game.play(world, player, move)
    return confirmation(reader(world, player), move)


def until(world, stage):
    while world.stage != stage:
        game.close(world)


def go_out(world, *party):
    until(world, "evening")
    for who in party:
        play(world, world.characters[who].player, "role", "sortie", 0, who)
    until(world, "night")
    world.home = Stack()
    play(world, world.characters[party[0]].player, "answer", world.offer[0], party[0])


def page(world, name, what="", player=1):
    return pages.page(reader(world, player), PageTap(1, name, what))


def buttons(screen):
    assert cut_labels(screen) == []
    return [button for row in screen.keyboard for button in row]


def labelled(screen, text):
    return next(button for button in buttons(screen) if text in button.text)


def test_until_the_morning_no_menu_and_no_refusal_tells_who_lasted_the_night():
    world = house()
    until(world, "sleep")

    def answers():
        moves = [
            Move(VerbName.STANCE, "cautious", who=0),
            Move(VerbName.NIGHTCAP, who=0),
            Move(VerbName.FOCUS),
            Move(VerbName.PRESET),
        ]
        return [page(world, name) for name in PAGES], [reader(world).rules.refusal(move) for move in moves]

    alive = answers()
    world.characters[0].fate = "wounds"
    assert answers() == alive


def test_the_board_does_not_show_whose_turn_it_is_on_the_sortie():
    world = house()
    go_out(world, 0, 1)
    assert game.awaited(world) == [1]
    assert "Ждём: &lt;Игрок 1&gt;, &lt;Игрок 2&gt;<" in board(viewer_of(world), [], []).text


def test_a_paused_sortie_says_so_and_offers_no_step():
    world = house()
    go_out(world, 0)
    scene = sortie(viewer_of(replace(snapshot(world), status="paused", due_at=None), 1), [])
    assert "на паузе" in scene.text and not scene.keyboard


def test_a_scavenger_is_told_why_the_last_weapon_cannot_leave_yet():
    world = house()
    go_out(world, 0)
    world.shelter.stock["knife"] = 1
    play(world, 1, "draft", "knife", 1)
    assert "«Разрешить»" in sortie(reader(world), []).text
    play(world, 2, "consent", "weapon", 0)
    assert "«Разрешить»" not in sortie(reader(world), []).text


def test_the_sortie_is_reached_and_left_whichever_character_is_in_focus():
    world = house(players=1)
    go_out(world, 2)
    assert decode(labelled(page(world, Page.ME), "К вылазке").data).page == Page.SORTIE
    assert decode(labelled(sortie(reader(world), []), "Назад").data).page == Page.ME


@pytest.mark.parametrize("state", ["dead", "benched", "left", "errand", "trading", "watching a trade"])
def test_every_menu_has_a_way_out(state):
    world = house()
    if state == "dead":
        world.characters[0].fate = "hunger"
    elif state == "errand":
        world.characters[0].errand_ends = 3
    elif state in ("benched", "left"):
        game.set_presence(world, 1, state)
    else:
        trade.start(Site(world), PEDLAR, world.characters[state != "trading"])
        stack.run(Site(world))
    for screen in filter(None, (page(world, name) for name in PAGES)):
        assert {"Закрыть", "‹ Назад"} & {button.text for button in buttons(screen)}, screen.text


@pytest.mark.parametrize(("presence", "verbs"), [("benched", []), ("left", ["back"])])
def test_someone_out_of_play_is_offered_only_what_works(presence, verbs):
    world = house()
    game.set_presence(world, 1, presence)
    *moves, last = (decode(button.data) for button in buttons(page(world, Page.ME)))
    assert [tap.move.verb for tap in moves] == verbs and last == ActTap(1, Act.CLOSE)


@pytest.mark.parametrize("stage", ["day", "evening", "night", "sleep", "dawn"])
def test_a_made_up_page_is_drawn_or_refused(stage):
    world = house(wood=9, component=9)
    world.shelter.fittings["workbench"] = world.shelter.map.entrance
    until(world, stage)
    longest = next(filter(None, (decode(f"1P1:plan:{'x' * n}:0:") for n in range(52, 0, -1)))).what
    viewer = viewer_of(replace(snapshot(world), id=2**31 - 1), 1, in_menu=True)
    for name in PAGES:
        for what, n, who in ((longest, 0, None), ("99", 2**31 - 1, 99), ("use.make_parts.999.999", 3, 1)):
            screen = pages.page(viewer, PageTap(1, name, what, n, who))
            assert screen is None or all(decode(button.data) for button in buttons(screen))


def test_only_an_order_that_is_itself_in_dispute_is_said_to_be():
    world = house(wood=9, component=9)
    assert "жребий" not in play(world, 1, "order", "build.bed", 1)
    assert "жребий" in play(world, 2, "order", "build.bed", 1)
    assert "жребий" not in play(world, 3, "order", "rest", 1)
    assert "жребий" in play(world, 1, "order", "build.bed", 1)


def test_a_share_is_confirmed_with_what_will_be_given_and_a_deadly_one_is_red():
    world = house()
    until(world, "evening")
    assert play(world, 1, "share", "food.none", 0) == "Вера: без еды."
    world.characters[0].states["hunger"] = 3
    assert "нужно большинство" in play(world, 1, "share", "food.none", 0)
    assert labelled(page(world, Page.SHARES), "Без еды").style == "danger"


def test_the_only_green_button_under_a_draft_confirms_it():
    world = house(component=9)
    world.shelter.fittings["workbench"] = world.shelter.map.entrance
    green = [
        button.text
        for button in buttons(page(world, Page.RECIPE, "use.make_parts"))
        if button.style == "success"
    ]
    assert green == ["Сделать так"]


def test_every_standing_order_has_its_button():
    world = house()
    shown = {button.data for button in buttons(page(world, Page.HABITS))}
    offered = [option.move for verb in ("stance", "nightcap") for option in reader(world).rules.options(verb)]
    assert len(offered) == 8 and {encode(MoveTap(1, move, True)) for move in offered} <= shown


def test_a_perk_and_a_kind_word_say_what_they_do_before_the_tap():
    world = house()
    vera = world.characters[0]
    vera.perks, vera.actions, vera.sheet.empathy = ["perk_second_wind"], 0, 10
    own = page(world, Page.ME)
    assert labelled(own, "Второе дыхание") and "Второе дыхание.</b> Дома:" in own.text
    assert "100%" in labelled(own, "Утешать").text


def test_what_would_be_refused_at_home_is_marked_before_the_tap():
    world = house()
    vera = world.characters[0]
    vera.perks = ["perk_second_wind"]
    assert labelled(page(world, Page.ME), "Второе дыхание").text.startswith("🚫")
    vera.states["fatigue"] = 1
    assert labelled(page(world, Page.ME), "Второе дыхание").text.startswith("⭐")
    guest, option, price = next(
        (name, option, choice.pay)
        for name, card in CONTENT.guests.items()
        for option, choice in card.nodes["start"].options.items()
        if choice.pay and not choice.needs.given and card.nodes[choice.go].do.deed
    )
    world.home.frames.append(SceneFrame(guest, "start", vera.id))
    stack.run(Site(world))
    for stock, mark in (({}, "🚫"), (dict(price), "▸")):
        world.shelter.stock = stock
        keys = (key for row in board(viewer_of(world), [], []).keyboard for key in row)
        moves = {tap.move.what: key for key in keys if isinstance(tap := decode(key.data), MoveTap)}
        assert moves[option].text.startswith(mark)


def test_a_burglar_sees_their_own_odds_and_the_board_everybodys():
    world = house(lockpick=1)
    shelter, vera = world.shelter, world.characters[0]
    shelter.cleared = [name for name, cell in shelter.map.cells.items() if cell.kind != "lock"]
    vera.sheet.skill, vera.revealed = "burglar", ["burglar"]
    assert labelled(page(world, Page.PLAN), "🗝").text.endswith("91%")
    assert labelled(board(viewer_of(world), [], []), "🗝").text.endswith("70%")


def test_gear_is_put_back_in_one_tap_and_a_fight_names_its_prices():
    world = house(knife=9, pistol=1, ammo=1)
    go_out(world, 0)
    play(world, 1, "draft", "knife", 1)
    game.play(world, 1, decode(labelled(sortie(reader(world), []), "− Нож").data).move)
    assert world.sortie.stack.frames[-1].draft == {}
    play(world, 1, "answer", "go", 0)
    site = Site(world, world.sortie)
    site.stack.prompt, site.away.bag = None, {"pistol": 1, "ammo": 1}
    fight.start(site, Foes(arms=("knife",)))
    stack.run(site)
    scene = sortie(reader(world), [])
    assert "ранят: 50%" in labelled(scene, "Бежать").text and "🔊8" in labelled(scene, "Из пистолета").text


def test_a_bag_too_heavy_to_carry_says_so_before_the_way_home():
    world = next(w for w, _, _ in campaign(1) if w.sortie and w.sortie.place and _searching(w.sortie))
    player = world.characters[world.sortie.party[0]].player
    for bag, warned in (({"wood": 1}, False), ({"wood": 40}, True)):
        world.sortie.bag = bag
        assert ("всего не унести" in sortie(viewer_of(world, player), []).text) == warned


def _searching(trip):
    return trip.stack.prompt and trip.stack.prompt.topic == Topic.SEARCH


def test_the_place_that_a_building_order_implies_is_ticked():
    world = house(wood=9, component=9)
    world.shelter.cleared += [cell for cell in world.shelter.reached if cell not in world.shelter.cleared]
    game.play(world, 1, game.stamped(world, Move(VerbName.ORDER, "build.bed", 1, 0)))
    screen = pages.page(viewer_of(world, 1, in_menu=True), PageTap(1, Page.PLACE, "bed", 1, 0))
    places = [b.text for row in screen.keyboard for b in row if isinstance(decode(b.data), MoveTap)]
    assert [label for label in places if "✓" in label] == places[:1]
