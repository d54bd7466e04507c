"""How long a board's text and buttons take to draw, and how long a picture."""

import copy
import time
from collections.abc import Callable, Iterator
from functools import partial
from random import Random

from benchmarks.speed.rig import Measurement, Rig, at_most, within
from engine.campaigns.records import Posting
from engine.rules import game
from engine.rules.state.sight import heard_by, seen_by
from engine.simulation.campaign import SimulatedCampaign, Terms
from engine.simulation.careful.policy import Careful
from engine.simulation.table import Table
from tests.texts import RU, TRANSLATIONS
from tests.tgbot.views.phone import snapshot
from tgbot import pictures
from tgbot.compose import compose
from tgbot.screen import Attachment

CAMPAIGNS, HOUSEHOLDS, SLOWEST_PICTURE_MS = 8, (8, 4, 8, 4), 100
# A board of the first release, a358cc7, took this many times as long as `_yardstick`, by the same method.
RELEASE_BOARD = 1.7
_NESTED = [{"name": f"N{n}", "states": dict.fromkeys("abcde", n), "bag": list(range(8))} for n in range(100)]


def boards(rig: Rig) -> list[Measurement]:
    """The first campaign only warms up. No board is drawn twice, so no cache of results helps."""
    for posting in _boards("warm-up"):
        compose(TRANSLATIONS, posting)
    drawn = (posting for number in range(CAMPAIGNS) for posting in _boards(f"bench/{number}"))
    times = [(_ms(partial(compose, TRANSLATIONS, posting)), _ms(_yardstick)) for posting in drawn]
    board, yardstick = (sum(each) / len(times) for each in zip(*times, strict=True))
    title = "Drawing a board of eight characters, the mean; beside the first release"
    return [at_most(title, board, RELEASE_BOARD * yardstick, "ms", 1.5)]


def illustrations(rig: Rig) -> list[Measurement]:
    pictures.warm_up(RU)
    campaigns = (SimulatedCampaign(f"bench/{n}", Terms(characters=size)) for n, size in enumerate(HOUSEHOLDS))
    times = [(_ms(picture.draw), kind) for campaign in campaigns for kind, picture in _pictures(campaign)]
    slowest, kind = max(times)
    return [
        within(f"Drawing the slowest of {len(times)} pictures: {kind}", slowest, "ms", SLOWEST_PICTURE_MS)
    ]


def _ms(work: Callable[[], object]) -> float:
    started = time.process_time()
    work()
    return 1000 * (time.process_time() - started)


def _yardstick() -> None:
    """Plain Python that no change to the game can touch, and so a measure of the machine."""
    copy.deepcopy(_NESTED)


def _boards(seed: str) -> Iterator[Posting]:
    """Each phase's board as it opens and when everyone has moved, with the advice that a save stores."""
    campaign, policy = SimulatedCampaign(seed, Terms(characters=8)), Careful(Random(seed))
    world, news = campaign.world, campaign.journal
    while world.stage != "over":
        table, report = Table(world), heard_by(world, None, news)
        game.advise(world)
        yield Posting("board", snapshot(world), -1, report=report)
        policy.act(table)
        game.advise(world)
        yield Posting("board", snapshot(world), -1, report=report, live=heard_by(world, None, table.journal))
        news = game.close(world) if world.stage != "over" else []  # a last throw ends it at once


def _pictures(campaign: SimulatedCampaign) -> Iterator[tuple[str, Attachment]]:
    for world in campaign.phases():
        seen = seen_by(world, None)
        if world.stage == "evening" or world.round == 1:
            yield "the house", pictures.house(RU, seen)
        if world.sortie:
            yield "the night's map", pictures.night_map(RU, seen)
    seen = seen_by(campaign.world, None)
    yield "the closing picture", pictures.closing(RU, seen, {}, "Cellar")
    for who in seen.characters:
        yield "a character's card", pictures.character_card(RU, seen, who, None)
