"""A local stand-in for Telegram that refuses what Telegram refuses. The manual is docs/emulator.md."""

from .errors import ActionError
from .files import File
from .gateway import Call
from .groups import Group
from .keyboards import Button
from .model import Answer, Chat, Message, Tap
from .server import OTHER_TOKEN, TOKEN, Emulator
from .users import User

__all__ = [
    "OTHER_TOKEN",
    "TOKEN",
    "ActionError",
    "Answer",
    "Button",
    "Call",
    "Chat",
    "Emulator",
    "File",
    "Group",
    "Message",
    "Tap",
    "User",
]
