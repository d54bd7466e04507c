"""Commands about the languages' folders. They need no settings."""

import sys
from collections.abc import Sequence
from pathlib import Path
from typing import Annotated

import typer

from engine.startup.settings import SetupError
from locales import sources
from tgbot.proofread.translation import Translation


def translated(
    paths: Annotated[
        list[Path], typer.Argument(help="Files or folders of a translation, such as en/decks/events.ftl.")
    ],
) -> None:
    """Record that these translations are made from today's Russian, so that later changes show as stale."""
    recorded = sum(each.record() for each in _chosen(paths).values())
    print(f"Messages recorded anew: {recorded}.")


def check(paths: Sequence[Path]) -> None:
    """With no paths, every language."""
    chosen = _chosen(paths or [Path(language) for language in sources.languages()[1:]])
    if faults := [fault for each in chosen.values() for fault in each.faults()]:
        sys.exit("\n".join(faults))
    for language, each in chosen.items():
        print(f"The translation into {language} is in order. Files checked: {len(each.files)}.")


def _chosen(paths: Sequence[Path]) -> dict[str, Translation]:
    """A path is within `locales`, or leads there."""
    root, known = Path(str(sources.shipped())).resolve(), sources.languages()[1:]
    parts: dict[str, list[str]] = {}
    for path in paths:
        within = path.resolve().relative_to(root) if path.resolve().is_relative_to(root) else path
        language, *rest = within.parts or [""]
        if language not in known or not Translation(root, language, ["/".join(rest)]).files:
            raise SetupError(
                f"{path} holds no translation. Name a language ({', '.join(known)}), "
                "or a file or folder in one, such as en/decks."
            )
        parts.setdefault(language, []).append("/".join(rest))
    return {language: Translation(root, language, only) for language, only in parts.items()}
