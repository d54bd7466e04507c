"""Whole campaigns, with every event told and every reachable menu drawn."""

import re
from collections import Counter
from itertools import product
from typing import get_args

import pytest

from engine.campaigns.records import ServiceReason
from engine.rules import game
from engine.rules.state.events import Event
from engine.rules.state.events.fight import Fell, Maneuvered, MishapRolled
from engine.rules.state.events.household import (
    Consented,
    ErrandCalledOff,
    ErrandEnded,
    InitiativeRolled,
    MissionEnded,
    WordsLearned,
)
from engine.rules.state.events.master import Intervened
from engine.rules.state.events.night import RaidForetold
from engine.rules.state.events.seats import AutopilotBegun, OmenChosen
from engine.rules.state.events.sortie import Assisted, Hid, Hushed
from engine.rules.state.events.story import Abandoned, CommissionWaived, Eased, EventsForetold, GoalHanded
from engine.rules.state.events.wishes import WishPaid
from engine.rules.state.master import MasterReason
from engine.rules.state.moves import Refusal
from engine.rules.state.reasons import Reason
from engine.rules.state.typed import Typed
from tests.engine.rules.driver import campaign
from tests.texts import CONTENT, TRANSLATIONS
from tests.tgbot.views.phone import (
    LANGUAGES,
    SCREEN_AND_A_HALF,
    flaws,
    height,
    language_of_the_day,
    strays,
    viewer_of,
    visible_text,
)
from tgbot.buttons import MoveTap, Page, PageTap, decode
from tgbot.views import pages
from tgbot.views.boards.board import board
from tgbot.views.common.refusals import ChatReason, explain
from tgbot.views.sortie import sortie
from tgbot.views.story import recap
from tgbot.views.story.report import report
from tgbot.views.toasts import confirmation

AWKWARD = "<Zyx> & _* Longg"
MENUS = {"me", "sheet", "habits", "plan", "build", "study", "craft", "recipe", "shares", "weapons", "trade"}


def check_toast(text, language):
    assert len(text) <= 200 and strays(text, language) == [], text


def check(screen, viewer):
    text = visible_text(screen)
    assert text.strip()
    assert flaws(screen, viewer.texts.language) == [], text
    assert not re.search("“[^”]*“" if viewer.texts.language == "en" else "«[^»]*«", text), text
    assert text.count("Zyx") == text.count(AWKWARD)
    assert all(screen.keyboard) and sum(map(len, screen.keyboard)) <= 100
    taps = [decode(button.data) for row in screen.keyboard for button in row]
    for tap in taps:
        if isinstance(tap, MoveTap) and viewer.player and (refusal := viewer.rules.refusal(tap.move)):
            # A button may be barred, and then says why; it may not be meaningless.
            assert refusal.reason not in (Reason.UNKNOWN, Reason.STALE), tap
            check_toast(explain(viewer.texts, refusal, viewer), viewer.texts.language)
    return taps


def browse(viewer, seen):
    """Opens one page of each kind that the player's own screen leads to."""
    queue, opened = [PageTap(1, Page.ME)], {"me"}
    for tap in queue:
        if screen := pages.page(viewer, tap):
            seen[tap.page] += 1
            for link in check(screen, viewer):
                if isinstance(link, PageTap) and link.page not in opened:
                    opened.add(link.page)
                    queue.append(link)


def test_every_kind_of_event_is_told():
    """Campaigns are played until the common kinds have all come up; the rare ones are written down here."""
    rare = [
        Abandoned(seq=1, day=1),
        Intervened(seq=1, day=1, deed="narrated", words=Typed("It is getting light.", 1)),
        Consented(seq=2, day=1, who=0, group="food", asker=1),
        RaidForetold(seq=3, day=1, card=next(iter(CONTENT.raids))),
        MishapRolled(seq=4, day=1, who=0, to=(0,), what="dropped"),
        Maneuvered(seq=4, day=1, who=0, to=(0,), what="guard"),
        Hushed(seq=5, day=1, who=0, to=(0,)),
        *(Assisted(seq=5, day=1, who=0, to=(0, 1), how=how) for how in ("help", "warn", "cover")),
        AutopilotBegun(seq=6, day=1, characters=[0]),
        EventsForetold(seq=7, day=1, cards=[next(iter(CONTENT.events))], ceasefire=True),
        CommissionWaived(seq=8, day=1, who=0),
        Hid(seq=9, day=1, who=0, to=(0,), hidden=True),
        GoalHanded(seq=10, day=1, who=0, card="goal_cellar_hospital"),
        WishPaid(seq=10, day=1, who=0, card="wish_hot_bath"),
        InitiativeRolled(seq=10, day=1),
        ErrandCalledOff(seq=11, day=1, who=0, reason=Reason.TOO_WEAK),
        ErrandEnded(seq=11, day=1, who=0, find=True),
        MissionEnded(seq=11, day=1, who=0, card="mission_porters", learned=["strong_as_ox", "inventory"]),
        WordsLearned(seq=11, day=1, who=0, words=["say_water"]),
        Eased(seq=11, day=1, was="normal", difficulty="gentle", spared=[]),
        OmenChosen(seq=11, day=1, who=0),
        Fell(seq=12, day=1, who=0, to=(0,)),
    ]
    untold = {kind.__dataclass_fields__["kind"].default for kind in get_args(Event)}
    for seed in range(200):
        steps = list(campaign(seed))
        journal = [*rare, *(event for _, _, events in steps for event in events)]
        if untold.isdisjoint(event.kind for event in journal):
            continue
        for language, tell in product(LANGUAGES, (report, recap.spending, recap.missed)):
            told = tell(viewer_of(steps[-1][0], language=language), journal)
            assert strays(re.sub("<[^>]+>", "", told), language) == []
        if not (untold := untold - {event.kind for event in journal}):
            break
    assert untold == set()


@pytest.mark.parametrize("language", LANGUAGES)
def test_every_refusal_has_its_own_words(language):
    texts = TRANSLATIONS.outside(language)
    fallback = explain(texts, Refusal(Reason.UNKNOWN))
    examples = {"not_built": "bed", "no_room_beside": "trap", "spoken_for": "axe"}
    examples |= {"skill_taken": "burglar", "same_family": "smoker"}
    reasons = {*Reason, *ServiceReason, *ChatReason, *MasterReason} - {Reason.UNKNOWN}
    for reason in reasons:
        text = explain(texts, Refusal(reason, what=examples.get(reason, "")))
        assert text != fallback, reason
        check_toast(text, language)


@pytest.mark.parametrize("seeds", [(1, 3), (2, 7)], ids=str)
def test_every_screen_suits_telegram_and_a_phone(seeds):
    seen = Counter()
    for seed in seeds:
        journal, drawn, reported = [], None, 0
        phase, opened, closed = None, 0, 0
        browsed = set()
        for world, command, events in campaign(seed):
            journal += events
            trip = world.sortie
            moment = world.turn, world.stage, world.home.prompt and world.home.prompt.id
            if world.stage == "lobby":
                continue
            world.characters[0].sheet.name = AWKWARD
            language = language_of_the_day(world)
            if command.name == "play":
                player, move = command.arguments
                check_toast(confirmation(viewer_of(world, player, language), move), language)
            if world.stage not in (phase, "sleep"):
                phase, opened, closed = world.stage, closed, len(journal)
            if moment != drawn:
                group = viewer_of(world, language=language)
                public = [event for event in journal[reported:] if event.to is None]
                check(board(group, public, []), group)
                assert height(board(group, [], [])) <= SCREEN_AND_A_HALF
                before, live = (
                    [event for event in part if event.to is None]
                    for part in (journal[opened:closed], journal[closed:])
                )
                screen = board(group, before, live, may_split=True)
                assert screen.told_to or height(screen) <= SCREEN_AND_A_HALF
                drawn, reported = moment, len(journal)
                # The menus are opened once a chapter in each round, and under each kind of question.
                occasion = (
                    world.chapter,
                    world.stage,
                    world.round,
                    world.home.prompt and world.home.prompt.topic,
                )
                if occasion not in browsed and (awaited := game.awaited(world)):
                    browsed.add(occasion)
                    browse(viewer_of(world, awaited[0], language, in_menu=True), seen)
            if trip and any(event.to for event in events):
                for player in {world.characters[who].player for who in trip.party} - {None}:
                    viewer = viewer_of(world, player, language)
                    if world.seat(player).presence == "here":
                        check(sortie(viewer, [e for e in journal[trip.stack.since - 1 :] if e.to]), viewer)
                        seen[trip.stack.prompt and trip.stack.prompt.topic] += 1
    assert set(seen) >= (MENUS - {"trade", "recipe"}) | {"pack", "search", "scene", "haul"}
