"""Every word that a player reads, in Fluent."""

from functools import cache, lru_cache

from locales.catalog import Argument, Catalog, Html, TextError

__all__ = ["Argument", "Catalog", "Html", "TextError", "catalog", "html", "plain"]


@cache
def catalog() -> Catalog:
    return Catalog("ru")


@lru_cache(maxsize=4096, typed=True)
def html(key: str, /, **arguments: Argument) -> Html:
    """For message bodies. Text arguments are escaped, unless they are already `Html`."""
    return catalog().html(key, arguments)


@lru_cache(maxsize=4096, typed=True)
def plain(key: str, /, **arguments: Argument) -> str:
    """For buttons, toasts and pictures, where nothing is markup."""
    return catalog().plain(key, arguments)
