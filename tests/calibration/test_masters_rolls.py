"""A master's rolls succeed as often as the desk says, and as a scene's buttons tell the players."""

import re

import pytest

from engine.rules import game
from engine.rules.master import drafts
from engine.rules.state.master import DeskMove, DeskVerb
from engine.rules.state.typed import Typed
from tests.calibration import screens
from tests.calibration.moments import Moment, plain_house
from tests.calibration.promises import Trial, chance
from tests.calibration.replay import Replay, change, frozen
from tests.calibration.test_rare_states import broken
from tests.engine.rules.master.hand import MASTER
from tgbot.buttons import DeskTap
from tgbot.views.master import pages
from tgbot.views.master.frame import Desk

PROWESS, EMPATHY = 2, 7
CHECKS = [("luck", 3), ("luck", 10), ("prowess", 8), ("persuade", 6)]


def drafted(*moves):
    world = plain_house("day")
    for who in world.characters:
        who.sheet.prowess, who.sheet.empathy = PROWESS, EMPATHY
    game.seat_master(world, MASTER)
    for move in moves:
        game.intervene(world, MASTER, move)
    return world


def send(world, kind):
    return game.intervene(world, MASTER, DeskMove(DeskVerb.SEND, kind, n=drafts.of(world, kind).stamp))


def rolled(run):
    run.events += send(run.world, "roll")


def as_worded(text):
    if "не больше своего сочувствия" in text:
        return 10 * EMPATHY
    fails = (int(re.search(r"нужно (\d+) или больше", text)[1]) - 1) / 10
    return round(100 - 100 * fails ** (1 + PROWESS * ("за каждое очко мастерства — ещё попытка" in text)))


@pytest.mark.parametrize(("kind", "target"), CHECKS)
def test_a_roll_that_is_called_for(kind, target):
    world = drafted(
        DeskMove(DeskVerb.WHOM, "roll", "0"),
        DeskMove(DeskVerb.CHECK, "roll", kind, target),
        DeskMove(DeskVerb.ITEM, "roll.success", "book", 1),
    )
    moment, tap = Moment("staged", frozen(world)), DeskTap(1, "roll")
    desk = screens.read(moment, MASTER, "desk", lambda viewer: pages.page(Desk(viewer, tap, [])).screen)
    replay = Replay(world, rolled)
    promise = chance(
        kind, as_worded(desk.text), replay, lambda run: change(run.events, "book") > 0, desk.text
    )
    assert Trial([promise]).broken == [] and promise.trials


@pytest.mark.parametrize(("kind", "target"), CHECKS[1:])
def test_a_roll_in_an_improvised_scene(kind, target):
    world = drafted(
        DeskMove(
            DeskVerb.WRITE, "scene", typed=Typed("Стук\n1. Открыть = Свои = Чужие\n2. Молчать = Тихо", MASTER)
        ),
        DeskMove(DeskVerb.CHECK, "scene.a", kind, target),
    )
    news = send(world, "scene")
    shown = screens.group_board(Moment("staged", frozen(world), "home", tuple(news)))
    assert broken(shown, "odds of a check") == []
