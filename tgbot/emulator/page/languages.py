"""The page's language, which is one for everybody who has the page open."""

from collections.abc import Awaitable, Callable, Mapping
from typing import NamedTuple

from ..groups import Group
from ..server import Emulator
from ..users import User
from .labels import PLAYERS


class LanguageSwitch(NamedTuple):
    """`names` are by code. `await tell(code, group_id, player_ids)` changes the bot's language for them."""

    names: Mapping[str, str]
    labels: Callable[[str], Mapping[str, str]]
    tell: Callable[[str, int, list[int]], Awaitable[None]]


def rename(emulator: Emulator, group: Group, players: list[User], labels: Mapping[str, str]) -> None:
    """The people become speakers of that language."""
    emulator.bot.name, group.title = labels["demo-bot"], labels["demo-group"]
    for player, key in zip(players, PLAYERS, strict=False):
        player.name = player.private.title = labels[key]
        player.language = labels["demo-language"]
