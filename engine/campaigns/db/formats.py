"""How a campaign is written as JSON, and how one written by an earlier release is read."""

import json
from collections.abc import Callable, Sequence
from dataclasses import fields
from functools import lru_cache
from typing import Annotated, Any

from pydantic import Field, TypeAdapter
from pydantic_core import to_json

from engine.campaigns.db.upgraders import to_second_format
from engine.campaigns.errors import NewerFormat
from engine.campaigns.records import Ballot, Pace
from engine.content import Libraries
from engine.rules.state.character import Character
from engine.rules.state.events import BaseEvent, Event
from engine.rules.state.world import World

# UPGRADERS[0] turns format 1 into format 2, and so on. Each edits the world, as plain JSON with its
# characters inside, in place. A new field with a default needs none.
UPGRADERS: list[Callable[[dict[str, Any]], None]] = [to_second_format]

_WORLD = TypeAdapter(World)
_CHARACTER = TypeAdapter(Character)
_CHARACTERS = TypeAdapter(list[Character])
_EVENTS = TypeAdapter(list[Annotated[Event, Field(discriminator="kind")]])
_COMMON = frozenset(field.name for field in fields(BaseEvent))
_PACE = TypeAdapter(Pace)
_BALLOTS = TypeAdapter(tuple[Ballot, ...])


def current() -> int:
    return 1 + len(UPGRADERS)


def write_world(world: World) -> tuple[str, list[str]]:
    """The world without its characters, and each of them apart."""
    characters, world.characters = world.characters, []
    try:
        text = _WORLD.dump_json(world).decode()
    finally:
        world.characters = characters
    return text, [_CHARACTER.dump_json(character).decode() for character in characters]


def read_world(version: int, text: str, characters: Sequence[str], libraries: Libraries) -> World:
    """The characters may come in any order."""
    if version > current():
        raise NewerFormat(f"A campaign is in format {version}, from a newer shelterbot; upgrade to open it")
    if version == current():
        world = _WORLD.validate_json(text)
        world.characters = _CHARACTERS.validate_json(_array(characters))
    else:
        plain = json.loads(text) | {"characters": json.loads(_array(characters))}
        for upgrade in UPGRADERS[version - 1 :]:
            upgrade(plain)
        world = _WORLD.validate_json(json.dumps(plain))
    world.characters.sort(key=lambda character: character.id)
    world.attach(libraries.of(world.edition))
    return world


def write_event(event: Event) -> str:
    """The fields of its own kind go under "data", except an optional one that is not set. A roll
    has its modifier only if there is one."""
    data = {
        field.name: value
        for field in fields(event)
        if field.name not in _COMMON
        if (value := getattr(event, field.name)) is not None or field.default is not None
    }
    rolls = [roll if roll.plus else roll[:-1] for roll in event.rolls]
    heading = {"seq": event.seq, "day": event.day, "kind": event.kind, "who": event.who, "to": event.to}
    return to_json({**heading, "data": data, "changes": event.changes, "rolls": rolls}).decode()


def read_events(texts: Sequence[str]) -> list[Event]:
    return _EVENTS.validate_python([entry | entry["data"] for entry in json.loads(_array(texts))])


@lru_cache(maxsize=256)
def write_pace(pace: Pace) -> str:
    return _PACE.dump_json(pace).decode()


@lru_cache(maxsize=256)
def read_pace(text: str) -> Pace:
    return _PACE.validate_json(text)


def write_ballots(ballots: tuple[Ballot, ...]) -> str:
    return _BALLOTS.dump_json(ballots).decode() if ballots else ""


def read_ballots(text: str) -> tuple[Ballot, ...]:
    return _BALLOTS.validate_json(text) if text else ()


def _array(texts: Sequence[str]) -> str:
    return f"[{','.join(texts)}]"
