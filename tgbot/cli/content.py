"""Commands about the game's cards and tables. They need no settings."""

import json
from pathlib import Path
from typing import Annotated, Any

import typer

from engine.content import Library, Pack, pack_files, scenario_ids, shipped
from engine.content.library import CARD_DECKS
from engine.startup.settings import SetupError
from tgbot.cli import translations
from tgbot.proofread import proofread_all, proofread_pack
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
        Path | None, typer.Argument(help="A folder or a zip of your own .toml and .ftl files, to check too.")
    ] = None,
    only: Annotated[
        list[Path] | None,
        typer.Option(help="Check just this language, folder or file of a translation, such as en/decks."),
    ] = None,
) -> None:
    """Check that the cards, their texts and the translations fit each other."""
    if only:
        if folder:
            raise SetupError("--only takes one path. Repeat it for each, and check a pack without it.")
        translations.check(only)
        return
    own = proofread_pack(pack := read_pack(folder)) if folder else 0
    libraries = [loaded.library for loaded in proofread_all()]
    print(f"{sum(_deck_sizes(libraries).values()) + own} cards and their texts are in order.")
    if folder:
        print(f"{own} of them are yours, from {', '.join(pack.files)}.")
    else:
        translations.check([])


def read_pack(place: Path) -> Pack:
    if place.is_dir():
        return pack_files.from_folder(place)
    if place.is_file() and place.suffix.lower() == pack_files.ARCHIVE:
        return pack_files.from_files({place.name: place.read_bytes()})
    raise SetupError(f"{place} is not a folder. Name the folder or the zip of your .toml and .ftl files.")


def _deck_sizes(libraries: list[Library]) -> dict[str, int]:
    return {deck: len({name for each in libraries for name in each.deck(deck)}) for deck in CARD_DECKS}


def _table(texts: Texts, kind: str) -> list[dict[str, Any]]:
    return [
        {"id": id_, "name": texts.plain(f"{kind}-{id_}"), **row.model_dump(mode="json")}
        for id_, row in texts.content.deck(f"{kind}s").items()
    ]
