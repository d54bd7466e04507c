"""Brings a world stored by an earlier release, as plain JSON, up to the next format."""

from typing import Any

# The turns of the evening, the night, the sleep and the dawn.
_TURNS_BETWEEN_DAYS = 4


def to_second_format(world: dict[str, Any]) -> None:
    _guess_the_morning_turn(world)
    _count_crafts_as_fires(world)


def _guess_the_morning_turn(world: dict[str, Any]) -> None:
    """The earliest turn that cannot be one of yesterday's rounds."""
    world["morning_turn"] = max(0, world["turn"] - (world["round"] - 1) - _TURNS_BETWEEN_DAYS)


def _count_crafts_as_fires(world: dict[str, Any]) -> None:
    """Fires were counted among the things crafted, so any of those may have been the goal's fire."""
    aim = world["aim"]
    if aim and aim["card"] == "goal_warm_room" and "crafted" in aim["tally"]:
        crafted = sum(who["deeds"].get("crafted", 0) for who in world["characters"])
        aim["tally"] = {"fires": aim["tally"]["crafted"] - crafted}
