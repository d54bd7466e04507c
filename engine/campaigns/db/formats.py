"""How a campaign is written as JSON, and how one written by an earlier release is read."""

import json
from collections.abc import Callable, Sequence
from functools import lru_cache
from typing import Any

from pydantic import TypeAdapter

from engine.campaigns.errors import NewerFormat
from engine.campaigns.records import Ballot, Pace
from engine.content import Libraries
from engine.rules.state.character import Character
from engine.rules.state.events import Event
from engine.rules.state.world import World

# UPGRADERS[0] turns format 1 into format 2, and so on. Each edits the world, as plain JSON with its
# characters inside, in place. A new field with a default needs none.
UPGRADERS: list[Callable[[dict[str, Any]], None]] = []

_SHIM = Libraries()
_WORLD = TypeAdapter(World)
_CHARACTER = TypeAdapter(Character)
_CHARACTERS = TypeAdapter(list[Character])
_EVENT = TypeAdapter(Event)
_EVENTS = TypeAdapter(list[Event])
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


def read_world(version: int, text: str, characters: Sequence[str], libraries: Libraries = _SHIM) -> World:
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
    return _EVENT.dump_json(event).decode()


def read_events(texts: Sequence[str]) -> list[Event]:
    return _EVENTS.validate_json(_array(texts))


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
