"""The rulebook's tables and the game master's decks, as typed data."""

from functools import cache

from engine.content.library import Library
from engine.content.loader import ContentError, shipped

__all__ = ["ContentError", "Library", "library"]


@cache
def library() -> Library:
    return shipped().library
