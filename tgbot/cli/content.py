"""Commands about the game's cards and tables. They need no settings."""

import json
from pathlib import Path
from typing import Annotated, Any

import typer

from engine.content.library import CARD_DECKS
from engine.startup.settings import SetupError
from tgbot.proofread import proofread
from tgbot.text.texts import Texts
from tgbot.text.translations import Translations


def catalog() -> None:
    """Print the game's items, traits, skills, fittings, recipes and deck sizes as JSON."""
    texts = Translations().default
    content = texts.content
    tables = {f"{kind}s": _table(texts, kind) for kind in ("item", "trait", "skill", "fitting", "recipe")}
    decks = {name: len(content.deck(name)) for name in CARD_DECKS}
    print(json.dumps({**tables, "decks": decks}, ensure_ascii=False, indent=2))


def check(
    folder: Annotated[
        Path | None, typer.Argument(help="Your own .toml and .ftl files, to check too.")
    ] = None,
) -> None:
    """Check that the cards and their texts fit each other."""
    if folder is not None and not folder.is_dir():
        raise SetupError(f"{folder} is not a folder. Name the folder that holds your .toml and .ftl files.")
    content = proofread(folder).library
    print(f"{sum(len(content.deck(name)) for name in CARD_DECKS)} cards and their texts are in order.")


def _table(texts: Texts, kind: str) -> list[dict[str, Any]]:
    return [
        {"id": id_, "name": texts.plain(f"{kind}-{id_}"), **row.model_dump(mode="json")}
        for id_, row in texts.content.deck(f"{kind}s").items()
    ]
