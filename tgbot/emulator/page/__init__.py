"""A chat page on the emulator, for playing with a bot in a browser."""

from collections.abc import Mapping

from ..groups import Group
from ..server import Emulator
from .labels import LABELS, PLAYERS
from .languages import LanguageSwitch
from .routes import ChatPage, HasGame, Skip

__all__ = ["LABELS", "LanguageSwitch", "mount", "seed"]


def seed(emulator: Emulator, labels: Mapping[str, str], with_bot: bool = True) -> Group:
    """Name the bot, and make a group of four players who have just added it."""
    emulator.bot.name = labels["demo-bot"]
    return emulator.group(
        labels["demo-group"], [emulator.user(labels[key]) for key in PLAYERS], with_bot=with_bot
    )


def mount(
    emulator: Emulator,
    labels: Mapping[str, str],
    skip: Skip,
    has_game: HasGame | None = None,
    switch: LanguageSwitch | None = None,
) -> Group:
    """Serve the page at `emulator.url`, and return its group: the emulator's first, or a newly seeded one.

    `labels` holds a text for each key in LABELS. `skip(chat_id)` moves the group's game to its next deadline
    and returns a toast. It gets the open private chat instead, if `has_game(chat_id)` says so.
    With a `switch`, the page follows the browser's language. The emulator may be running already.
    """
    if missing := [key for key in LABELS if key not in labels]:
        raise ValueError(f"The chat page has no text for {', '.join(missing)}")
    groups = (chat for chat in emulator.chats.values() if isinstance(chat, Group))
    group = next(groups, None) or seed(emulator, labels, with_bot=switch is None)
    emulator.page = ChatPage(
        emulator, group, {key: labels[key] for key in LABELS}, skip, has_game, switch
    ).handle
    return group
