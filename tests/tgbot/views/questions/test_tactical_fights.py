"""The screens of tactical fights, and who is told of their rules."""

import re
from random import Random
from typing import get_args

import pytest

from engine.rules import game
from engine.rules.scenes.fighting.tactics import contests
from engine.rules.scenes.fighting.tactics.luck import ThrownDice
from engine.rules.state.events.fight import Maneuver, Maneuvered
from engine.rules.state.moves import Move
from tests.calibration.checks.options import is_tactical
from tests.calibration.moments import house
from tests.calibration.replay import Run
from tests.engine.rules.driver import load, save
from tests.staged_fights import drawn, stage
from tests.texts import RU
from tests.tgbot.views.phone import LANGUAGES, SCREEN_AND_A_HALF, height, snapshot, viewer_of, visible_text
from tests.tgbot.views.test_every_screen import AWKWARD, check
from tgbot import viewers
from tgbot.buttons import DeskTap, MoveTap, Page, PageTap, decode
from tgbot.views.help import reference
from tgbot.views.master import pages as desk_pages
from tgbot.views.master.frame import Desk
from tgbot.views.sortie import sortie
from tgbot.views.story import consequences
from tgbot.views.story.report import report


@pytest.mark.parametrize("free", [False, True])
def test_any_buttons_end_a_fight_whose_screens_fit_a_phone_and_whose_state_is_stored_whole(free):
    crowded = stage(("knife", "pistol", "axe", "fists"), {"knife": 1}, 4, free=free)
    for seed, world in enumerate([*(drawn(seed, free=free) for seed in range(5)), crowded]):
        random, run = Random(seed), Run(world, [])
        run.world.characters[0].sheet.name = AWKWARD
        while is_tactical(run.world):
            assert load(save(run.world)).sortie == run.world.sortie
            trip, offers = run.world.sortie, []
            for player in (who + 1 for who in trip.party):
                viewer = viewer_of(run.world, player, LANGUAGES[(seed + free) % len(LANGUAGES)])
                screen = sortie(viewer, [event for event in run.events if event.seq >= trip.stack.since])
                assert height(screen) <= SCREEN_AND_A_HALF
                moves = (tap.move for tap in check(screen, viewer) if isinstance(tap, MoveTap))
                offers += [(player, move) for move in moves if move.verb == "answer"]
            player, move = random.choice(offers)
            run.play(player, Move(move.verb, move.what, move.n))


def test_the_dice_of_a_blow_add_up_to_its_damage():
    world = drawn(0)
    viewer = viewer_of(world, 1)
    for _ in range(12):
        dice = ThrownDice(world.dice)
        damage, _ = contests.blow(dice, 0, 1, -1, rerolls=False)
        attack, defence = consequences.dice(viewer, dice.rolls)
        assert f"{dice.rolls[0].face}+1=" in attack and f"{dice.rolls[1].face}−1=" in defence
        assert damage == max(0, int(attack.rpartition("=")[2]) - int(defence.rpartition("=")[2]))


def test_two_foes_are_told_apart():
    world = next(world for world in map(drawn, range(30)) if len(world.sortie.stack.frames[-1].foes) == 2)
    text = visible_text(sortie(viewer_of(world, 1), []))
    assert all(words in text for words in ("Первый ", "Второй ", "первый враг", "второй враг"))


def test_every_maneuver_has_its_words():
    viewer = viewer_of(drawn(0), 1)
    told = {report(viewer, [Maneuvered(seq=1, day=1, who=0, what=what)]) for what in get_args(Maneuver)}
    assert len(told - {""}) == len(get_args(Maneuver))


@pytest.mark.parametrize(
    ("combats", "rulebook", "tactical"),
    [
        ((), True, False),
        (("rulebook",), True, False),
        (("wanderers",), False, True),
        (("rulebook", "wanderers"), True, True),
    ],
)
def test_the_rules_explain_the_fights_that_the_reader_plays(combats, rulebook, tactical):
    queue, text = [PageTap(0, Page.RULES, "fight", in_menu=True)], ""
    for tap in queue:
        screen = reference.page(RU, tap, combats)
        text += visible_text(screen)
        links = (decode(button.data) for row in screen.keyboard for button in row)
        queue += [link for link in links if link.what and link not in queue]
    assert ("Сначала стреляют" in text, "инициатив" in text, "Парировать" in text) == (
        rulebook,
        tactical,
        tactical,
    )


def test_the_desk_frees_the_order_only_of_tactical_fights():
    world = house()
    game.seat_master(world, 99)

    def buttons():
        desk = Desk(viewers.master(RU, snapshot(world)), DeskTap(1, "more"), [])
        return {button.text: button for row in desk_pages.page(desk).screen.keyboard for button in row}

    assert "Без очереди" not in buttons()
    world.setup.combat = "wanderers"
    game.intervene(world, 99, decode(buttons()["Без очереди"].data).move)
    assert world.master.free_order and "✓ Без очереди" in buttons()


@pytest.mark.parametrize("combat", ["rulebook", "wanderers"])
def test_the_master_sees_the_foes_as_the_fighters_do(combat):
    world = stage(("knife", "axe"), combat=combat)
    world.master.player = 99
    desk = Desk(viewers.master(RU, snapshot(world)), DeskTap(1, "sortie"), [])
    screens = desk_pages.page(desk).screen, sortie(viewer_of(world, 1), [])
    masters, fighters = (re.findall(r"(ножом|топором).*?(\d из \d)", visible_text(one)) for one in screens)
    assert masters == fighters and len(masters) == 2
