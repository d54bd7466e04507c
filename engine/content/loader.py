"""Puts a scenario's library together from the shared files and its own. `checks` says if it can be played."""

from collections.abc import Mapping, Sequence, Set
from dataclasses import dataclass
from functools import cache, cached_property
from importlib.resources import files
from importlib.resources.abc import Traversable

from pydantic import ValidationError

from engine.content import card_files, selection
from engine.content.card_files import CardFile, Key, Sources, Tables, blame
from engine.content.edition import WINTER, Pack
from engine.content.faults import ContentError, fault, refuse_any
from engine.content.library import Library

_SCENARIOS = "scenarios"


@dataclass(frozen=True)
class Loaded:
    """`tables` also hold the cards that the scenario leaves out."""

    library: Library
    sources: Sources
    tables: Tables

    @cached_property
    def in_play(self) -> selection.InPlay:
        return selection.in_play(self.library)


def _data() -> Traversable:
    return files("engine.content") / "data"


@cache
def _shipped_scenarios() -> tuple[str, ...]:
    folders = (path.name for path in (_data() / _SCENARIOS).iterdir() if path.is_dir())
    return tuple(sorted(folders, key=lambda name: (name != WINTER, name)))


def scenario_ids(packs: Sequence[Pack] = ()) -> tuple[str, ...]:
    """Those that can be played with these packs, the default first. None of them is loaded for this."""
    return tuple(dict.fromkeys((*_shipped_scenarios(), *(pack.scenario for pack in packs if pack.scenario))))


@cache
def shared_files() -> dict[str, CardFile]:
    """Read once, so that all libraries hold the same card objects."""
    places = (path for path in _data().iterdir() if path.name != _SCENARIOS)
    return card_files.parse(card_files.toml_texts(*places))


@cache
def own_files(scenario: str) -> dict[str, CardFile]:
    texts = card_files.toml_texts(_data() / _SCENARIOS / scenario)
    return card_files.parse({f"{_SCENARIOS}/{scenario}/{name}": text for name, text in texts.items()})


@cache
def _shipped(scenario: str) -> Loaded:
    if scenario not in _shipped_scenarios():
        raise ContentError([fault("no-scenario", name=scenario, known=", ".join(_shipped_scenarios()))])
    return assemble(scenario, shared_files(), own_files(scenario))


def shipped(scenario: str = WINTER) -> Loaded:
    """A scenario with no packs, read when first asked for. A campaign's own content is `world.content`."""
    return _shipped(scenario)


def assemble(scenario: str, shared: Mapping[str, CardFile], own: Mapping[str, CardFile]) -> Loaded:
    tables, sources = card_files.merge({**shared, **own})
    return select(scenario, tables, sources, {key for key, name in sources.items() if name in own})


def select(scenario: str, tables: Tables, sources: Sources, own: Set[Key]) -> Loaded:
    refuse_any(blame(sources, selection.scenario_faults(scenario, tables, own)))
    changed = tables["scenarios"][scenario].balance
    sources = sources | {("balance", name): sources["scenarios", scenario] for name in changed}
    try:
        return Loaded(Library.model_validate(selection.select(scenario, tables, own)), sources, tables)
    except ValidationError as error:
        raise ContentError(blame(sources, card_files.explain(error))) from None
