"""Whole campaigns, with every event told and every reachable menu drawn."""

import re
from collections import Counter
from pathlib import Path

import pytest

from engine.rules import game
from engine.rules.state.events import Event
from engine.rules.state.moves import Refusal
from tests.engine.rules.driver import campaign
from tests.texts import CONTENT, RU
from tests.tgbot.views.phone import SCREEN_AND_A_HALF, cut_labels, height, viewer_of, visible_text
from tgbot.buttons import MoveTap, Page, PageTap, decode
from tgbot.views import pages
from tgbot.views.boards.board import board
from tgbot.views.common.refusals import explain
from tgbot.views.sortie import sortie
from tgbot.views.story import recap
from tgbot.views.story.report import report
from tgbot.views.toasts import confirmation

RULES = Path(game.__file__).parent
SOURCE = "".join(path.read_text(encoding="utf-8") for path in RULES.rglob("*.py"))
AWKWARD = "<Аня> & _* Длинн"
MENUS = {"me", "sheet", "habits", "plan", "build", "study", "craft", "recipe", "shares", "weapons", "trade"}


def check(screen, viewer):
    text = visible_text(screen)
    assert text.strip()
    assert not re.search(r"[{}$]|\bNone\b", text), text
    assert not re.search("«[^»]*«", text), text
    assert text.count("Аня") == text.count(AWKWARD)
    assert cut_labels(screen) == []
    assert all(screen.keyboard) and sum(map(len, screen.keyboard)) <= 100
    taps = [decode(button.data) for row in screen.keyboard for button in row]
    for tap in taps:
        if isinstance(tap, MoveTap) and viewer.player and (refusal := viewer.refusal(tap.move)):
            # A button may be barred, and then says why; it may not be meaningless.
            assert refusal.reason not in ("unknown", "stale"), tap
            assert len(explain(RU, refusal, viewer)) <= 200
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
        Event(1, 1, "abandoned"),
        Event(2, 1, "consent", 0, data={"group": "food", "asker": 1}),
        Event(3, 1, "raid_foretold", data={"card": next(iter(CONTENT.raids))}),
        Event(4, 1, "mishap", 0, (0,), {"what": "dropped"}),
        Event(5, 1, "hush", 0, (0,)),
        Event(6, 1, "autopilot", data={"characters": [0]}),
        Event(7, 1, "events_foretold", data={"cards": [next(iter(CONTENT.events))], "ceasefire": True}),
        Event(8, 1, "silver_tongue", 0),
        Event(9, 1, "hiding", 0, (0,), {"hidden": True}),
        Event(10, 1, "initiative"),
        Event(11, 1, "errand_off", 0, data={"reason": "too_weak"}),
        Event(12, 1, "fell", 0, (0,)),
    ]
    untold = set(re.findall(r'\.tell\(\s*"(\w+)"', SOURCE))
    assert len(untold) > 45
    for seed in range(200):
        steps = list(campaign(seed))
        journal = [*rare, *(event for _, _, events in steps for event in events)]
        viewer = viewer_of(steps[-1][0])
        for text in (report(viewer, journal), recap.spending(viewer, journal), recap.missed(viewer, journal)):
            assert not re.search(r"[{}$]|\bNone\b", text)
        if not (untold := untold - {event.kind for event in journal}):
            break
    assert untold == set()


def test_every_refusal_has_its_own_words():
    fallback = explain(RU, Refusal("unknown"))
    examples = {"not_built": "bed", "no_room_beside": "trap", "spoken_for": "axe"}
    examples |= {"skill_taken": "burglar", "same_family": "smoker"}
    reasons = set(re.findall(r'Refusal\(\s*"(\w+)"', SOURCE)) - {"unknown"}
    assert len(reasons) > 40
    assert [r for r in reasons if explain(RU, Refusal(r, what=examples.get(r, ""))) == fallback] == []


@pytest.mark.parametrize("seeds", [(1, 3), (2, 7)], ids=str)
def test_every_screen_suits_telegram_and_a_phone(seeds):
    seen = Counter()
    for seed in seeds:
        journal, drawn, reported = [], None, 0
        phase, opened, closed = None, 0, 0
        for world, command, events in campaign(seed):
            journal += events
            trip = world.sortie
            moment = world.turn, world.stage, world.home.prompt and world.home.prompt.id
            if world.stage == "lobby":
                continue
            world.characters[0].sheet.name = AWKWARD
            if command.name == "play":
                player, move = command.arguments
                assert len(confirmation(viewer_of(world, player), move)) <= 200
            if world.stage not in (phase, "sleep"):
                phase, opened, closed = world.stage, closed, len(journal)
            if moment != drawn:
                group = viewer_of(world)
                public = [event for event in journal[reported:] if event.to is None]
                check(board(group, public, []), group)
                assert height(board(group, [], [])) <= SCREEN_AND_A_HALF
                before, live = (
                    [event for event in part if event.to is None]
                    for part in (journal[opened:closed], journal[closed:])
                )
                assert height(board(group, before, live)) <= SCREEN_AND_A_HALF
                drawn, reported = moment, len(journal)
                for player in game.awaited(world)[:1]:
                    browse(viewer_of(world, player, in_menu=True), seen)
            if trip and any(event.to for event in events):
                for player in {world.characters[who].player for who in trip.party} - {None}:
                    viewer = viewer_of(world, player)
                    if world.seat(player).presence == "here":
                        check(sortie(viewer, [e for e in journal[trip.stack.since - 1 :] if e.to]), viewer)
                        seen[trip.stack.prompt and trip.stack.prompt.topic] += 1
    assert set(seen) >= (MENUS - {"trade", "recipe"}) | {"pack", "search", "scene", "haul"}
