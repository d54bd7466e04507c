"""Commands about the game's cards and tables. They need no settings."""

import json
from pathlib import Path
from typing import Annotated, Any

import typer

from engine.content import Library, scenario_ids, shipped
from engine.content.library import CARD_DECKS
from engine.startup.settings import SetupError
from tgbot.proofread import proofread_all
from tgbot.text.texts import Texts
from tgbot.text.translations import Translations


def catalog() -> None:
    """Print the game's items, traits, skills, fittings, recipes, deck sizes and scenarios as JSON."""
    texts = Translations().default
    tables = {f"{kind}s": _table(texts, kind) for kind in ("item", "trait", "skill", "fitting", "recipe")}
    scenarios = [{"id": name, "name": texts.cards.plain(name)} for name in scenario_ids()]
    decks = _deck_sizes([shipped(name).library for name in scenario_ids()])
    print(json.dumps({**tables, "decks": decks, "scenarios": scenarios}, ensure_ascii=False, indent=2))


def check(
    folder: Annotated[
        Path | None, typer.Argument(help="Your own .toml and .ftl files, to check too.")
    ] = None,
) -> None:
    """Check that the cards and their texts fit each other."""
    if folder is not None and not folder.is_dir():
        raise SetupError(f"{folder} is not a folder. Name the folder that holds your .toml and .ftl files.")
    libraries = [loaded.library for loaded in proofread_all(folder)]
    print(f"{sum(_deck_sizes(libraries).values())} cards and their texts are in order.")


def _deck_sizes(libraries: list[Library]) -> dict[str, int]:
    return {deck: len({name for each in libraries for name in each.deck(deck)}) for deck in CARD_DECKS}


def _table(texts: Texts, kind: str) -> list[dict[str, Any]]:
    return [
        {"id": id_, "name": texts.plain(f"{kind}-{id_}"), **row.model_dump(mode="json")}
        for id_, row in texts.content.deck(f"{kind}s").items()
    ]
