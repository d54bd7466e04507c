"""How long each kind of picture takes, from a bot that has only just warmed up."""

import time
from collections import defaultdict
from collections.abc import Iterator

from benchmarks.speed.rig import Line, Rig, figure, percentile
from engine.rules.state.sight import seen_by
from engine.simulation.campaign import SimulatedCampaign, Terms
from tests.texts import RU
from tgbot import pictures
from tgbot.screen import Attachment

HOUSEHOLDS, TARGET_MS = (8, 4, 8, 4), 100


def measure(rig: Rig) -> list[Line]:
    pictures.warm_up(RU)
    times: dict[str, list[float]] = defaultdict(list)
    for number, size in enumerate(HOUSEHOLDS):
        for kind, picture in _pictures(SimulatedCampaign(f"bench/{number}", Terms(characters=size))):
            started = time.perf_counter()
            picture.draw()
            times[kind].append(1000 * (time.perf_counter() - started))
    return [
        Line(
            f"Drawing {kind}: the median, and the slowest of {len(each)}",
            f"{figure(percentile(each, 0.5), 'ms')}, {figure(max(each), 'ms')}",
            target=f"< {TARGET_MS} ms",
            hit=max(each) < TARGET_MS,
        )
        for kind, each in times.items()
    ]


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
