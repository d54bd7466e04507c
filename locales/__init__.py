"""Every word that a player reads, in Fluent: a folder for each language."""

from locales.catalog import Argument, Catalog, Html, TextError
from locales.sources import DEFAULT_LANGUAGE, chat_page

__all__ = ["Argument", "Catalog", "Html", "TextError", "plain"]


def plain(label: str, language: str = DEFAULT_LANGUAGE) -> str:
    """A label of the emulator's chat page. The game's own texts come with their reader."""
    return chat_page(language).plain(label)
