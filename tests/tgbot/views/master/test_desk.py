"""A master who taps at random all through a campaign: every page is drawn, and the game goes on."""

import random
import re
from collections import Counter
from dataclasses import replace

from engine.rules import game
from engine.rules.master import claims, drafts
from engine.rules.state.master import DeskMove, DeskVerb
from engine.rules.state.moves import Move, Refused
from engine.rules.state.site import Site
from engine.rules.state.typed import Typed
from tests.engine.rules.driver import campaign, save
from tests.scenarios import first_morning
from tests.texts import TRANSLATIONS
from tests.tgbot.views.phone import (
    SCREEN_AND_A_HALF,
    flaws,
    height,
    language_of_the_day,
    snapshot,
    viewer_of,
    visible_text,
)
from tgbot import viewers
from tgbot.buttons import DeskMoveTap, DeskPageName, DeskTap, decode
from tgbot.views.common.refusals import explain
from tgbot.views.master import messages, pages
from tgbot.views.master.frame import Desk
from tgbot.views.story import master

MASTER = 99
AWKWARD = "<b>water & {x} _*"
SCENE = f"{AWKWARD}\n1. {AWKWARD} = {AWKWARD}\n2. No = Yes = No\n3. Later"


class Monkey:
    def __init__(self, seed):
        self.random, self.journal, self.seen = random.Random(seed), [], Counter()

    def visit(self, world, taps):
        """The driver's own plans for the phase outlast anything but a day passed over."""
        self.propose(world)
        tap, language = (
            DeskTap(1, self.random.choice((DeskPageName.HOME, DeskPageName.HOME, "scene"))),
            language_of_the_day(world),
        )
        for _ in range(taps):
            page = pages.page(
                Desk(viewers.master(TRANSLATIONS.of(world, language), snapshot(world)), tap, self.journal)
            )
            self.check(page.screen, language)
            self.seen[tap.page] += 1
            if page.asks and not drafts.of(world, page.asks).texts.get(drafts.parts_of(page.asks)[1]):
                text = SCENE if page.asks == "scene" else AWKWARD
                self.move(world, DeskMove(DeskVerb.WRITE, page.asks, typed=Typed(text, MASTER)))
                tap = page.then
                continue
            buttons = [button for row in page.screen.keyboard for button in row]
            weights = [8 if b.style == "success" else 0.3 if "‹" in b.text else 1 for b in buttons]
            tap = decode(self.random.choices(buttons, weights)[0].data)
            if isinstance(tap, DeskMoveTap):
                seen = len(self.journal)
                if tap.move[:2] != (DeskVerb.SEND, "skip"):
                    self.move(world, tap.move)
                tap = pages.after(1, tap.move, self.journal[seen:])
            elif not isinstance(tap, DeskTap):
                tap = DeskTap(1, DeskPageName.HOME)

    def propose(self, world):
        """One player has an idea, if any is in a scene."""
        questions = [claims.question_at(site) for site in (Site(world), Site(world, world.sortie))]
        questions += map(claims.question_in, world.private.scenes)
        moves = [(seat.player, Move("idea", AWKWARD, n)) for n in questions if n for seat in world.active]
        if able := [move for move in moves if not game.refusal(world, *move)]:
            self.journal += game.play(world, *self.random.choice(able))

    def move(self, world, move):
        before, language = save(world), language_of_the_day(world)
        try:
            events = game.intervene(world, MASTER, move)
        except Refused as refused:
            assert save(world) == before and not world.news and refused.refusal.reason != "unknown"
            assert len(explain(TRANSLATIONS.outside(language), refused.refusal)) <= 200
            return
        self.journal += events
        for event in events:
            if event.kind == "master":
                self.seen[event.deed] += 1
                self.check(messages.intervention(viewer_of(world, language=language), event, {}), language)

    def check(self, screen, language):
        text = visible_text(screen)
        assert not re.search("[a-z]_[a-z]", text.replace(AWKWARD, "")), text
        assert text.count("& {x}") == text.count(AWKWARD)
        assert flaws(replace(screen, text=screen.text.replace("{x}", "")), language) == [], text
        assert height(screen) <= SCREEN_AND_A_HALF, text


def play(seed, often):
    monkey, moment = Monkey(seed), None
    for world, command, events in campaign(seed):
        monkey.journal += events
        if command.name == "begin":
            monkey.journal += game.seat_master(world, MASTER)
        trip = world.sortie
        now = world.turn, trip and trip.stack.prompt and trip.stack.prompt.topic
        # Between the two halves of a deal or of a pair of orders, the driver counts on nothing changing.
        quiet = command.name == "close" or (command.name == "play" and command.arguments[1].verb == "answer")
        if quiet and now != moment and world.stage != "over" and monkey.random.random() < often:
            moment = now
            monkey.visit(world, 14)
    assert master.log(viewer_of(world), monkey.journal)
    return monkey.seen


def test_the_desk_suits_a_phone_and_no_tap_breaks_the_game():
    seen = play(4, 0.35) + play(7, 0.1)
    assert set(seen) >= {DeskPageName.HOME, "people", "sheet", "cards", "find", "sortie", "items", "effects"}
    assert set(seen) >= {"gave", "narrated", "spoke", "rolled", "held", "took_back"}
    assert set(seen) >= {"scene", "improvised", "ruling", "ruled"}


def test_the_nameless_hero_of_a_card_has_a_capital_only_where_a_sentence_begins():
    world = first_morning("winter")
    game.seat_master(world, MASTER)
    viewer = viewers.master(TRANSLATIONS.of(world, "en"), snapshot(world))
    shown = "\n".join(
        pages.page(Desk(viewer, DeskTap(1, "card", "night", card))).screen.text
        for card in world.content.home_trials["night"]
    )
    assert ". Someone " in shown and " someone " in shown and not re.search("[a-z,] Someone", shown)
