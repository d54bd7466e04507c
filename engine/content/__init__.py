"""The rulebook's tables and the game master's decks, as typed data."""

from engine.content.edition import Edition, Pack
from engine.content.faults import ContentError
from engine.content.libraries import Libraries, NotLoaded
from engine.content.library import Library
from engine.content.loader import scenario_ids, shipped

__all__ = ["ContentError", "Edition", "Libraries", "Library", "NotLoaded", "Pack", "scenario_ids", "shipped"]
