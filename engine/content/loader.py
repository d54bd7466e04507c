"""Puts a scenario's library together from the shared files, its own, and the packs."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cache
from importlib.resources import files
from importlib.resources.abc import Traversable

from pydantic import ValidationError

from engine.content import card_files, selection
from engine.content.card_files import CardFile, ContentError, Sources, Tables
from engine.content.checks import faults
from engine.content.edition import SCENARIOS_FOLDER, WINTER, Pack, own_folder
from engine.content.library import Library


@dataclass(frozen=True)
class Loaded:
    library: Library
    sources: Sources

    def blame(self, deck: str, card: str, cause: str) -> str:
        return card_files.blame(self.sources, deck, card, cause)


def _data() -> Traversable:
    return files("engine.content") / "data"


@cache
def _shipped_scenarios() -> tuple[str, ...]:
    folders = (path.name for path in (_data() / SCENARIOS_FOLDER).iterdir() if path.is_dir())
    return tuple(sorted(folders, key=lambda name: (name != WINTER, name)))


def scenario_ids(packs: Sequence[Pack] = ()) -> tuple[str, ...]:
    """Those that can be played with these packs, the default first. None of them is loaded for this."""
    return tuple(dict.fromkeys((*_shipped_scenarios(), *(pack.scenario for pack in packs if pack.scenario))))


@cache
def shared_files() -> dict[str, CardFile]:
    """Read once, so that all libraries hold the same card objects."""
    places = (path for path in _data().iterdir() if path.name != SCENARIOS_FOLDER)
    return card_files.parse(card_files.toml_texts(*places))


@cache
def _own_files(scenario: str) -> dict[str, CardFile]:
    texts = card_files.toml_texts(_data() / SCENARIOS_FOLDER / scenario)
    return card_files.parse({own_folder(scenario) + name: text for name, text in texts.items()})


@cache
def _shipped(scenario: str) -> Loaded:
    return assemble(scenario, ())


def shipped(scenario: str = WINTER) -> Loaded:
    """A scenario with no packs, read when first asked for. A campaign's own content is `world.content`."""
    return _shipped(scenario)


def pack_of(drafts: Traversable) -> Pack:
    """The cards of a writer's folder, without their texts."""
    return Pack(card_files.toml_texts(drafts))


def assemble(scenario: str, packs: Sequence[Pack]) -> Loaded:
    """A pack's file is added, or replaces the earlier one of its name."""
    tables, sources = card_files.merge(_files(scenario, packs))
    own = {key for key, name in sources.items() if name.startswith(own_folder(scenario))}
    _refuse(sources, selection.scenario_faults(scenario, tables, own))
    dealt = selection.select(scenario, tables, own)
    sources |= {
        ("balance", name): sources["scenarios", scenario] for name in tables["scenarios"][scenario].balance
    }
    loaded = Loaded(_library(dealt, sources, packs), sources)
    _refuse(sources, faults(loaded.library, selection.flags(tables)))
    return loaded


def _files(scenario: str, packs: Sequence[Pack]) -> dict[str, CardFile]:
    if scenario not in (known := scenario_ids(packs)):
        raise ContentError([f"there is no scenario called {scenario!r}; there are {', '.join(known)}"])
    found = shared_files() | (_own_files(scenario) if scenario in _shipped_scenarios() else {})
    for pack in packs:
        if pack.scenario in _shipped_scenarios():
            raise ContentError([f"scenarios.{pack.scenario}: the id is taken by a shipped scenario"])
        if pack.scenario in ("", scenario):
            found |= card_files.parse(pack.texts(".toml"))
    return found


def _library(tables: Tables, sources: Sources, packs: Sequence[Pack]) -> Library:
    try:
        return Library.model_validate(tables, context=tuple(packs))
    except ValidationError as error:
        raise ContentError(card_files.explain(error, sources)) from None


def _refuse(sources: Sources, found: Iterator[tuple[str, str, str]]) -> None:
    if problems := [card_files.blame(sources, *fault) for fault in found]:
        raise ContentError(problems)
