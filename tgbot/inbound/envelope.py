"""What must be known of an update before it is stored: whose it is, and of what kind. Read from raw JSON."""

from enum import Enum, auto
from typing import Any, NamedTuple

_TALK = (
    *("text", "photo", "video", "animation", "sticker", "voice", "video_note", "audio", "document"),
    *("dice", "poll", "location", "contact", "story"),
)


class UpdateKind(Enum):
    TAP = auto()
    # Said to the bot: anything in private, and in a group a command, a mention or a reply.
    MESSAGE = auto()
    # The talk that a bot with admin rights overhears. It is neither stored nor handled.
    OVERHEARD = auto()
    # Who came and went, a new title and the like.
    SERVICE = auto()


class Envelope(NamedTuple):
    id: int
    author: int
    kind: UpdateKind
    raw: dict[str, Any]


def has_id(raw: object) -> bool:
    return isinstance(raw, dict) and type(id := raw.get("update_id")) is int and 0 <= id < 2**63


def envelope(raw: dict[str, Any]) -> Envelope:
    """All anonymous admins share one fake id, so a message sent as a chat counts as that chat's."""
    name = next((name for name in raw if name != "update_id"), "")
    event = _part(raw, name)
    author = _part(event, "sender_chat").get("id") or _part(event, "from").get("id")
    # Telegram echoes our buttons and formatting. Nothing reads them, and they are slow to parse and store.
    for echo in ("reply_markup", "entities"):
        _part(event, "message").pop(echo, None)
    known = type(author) is int and abs(author) < 2**63
    return Envelope(raw["update_id"], author if author and known else 0, _kind(name, event), raw)


def _kind(name: str, event: dict[str, Any]) -> UpdateKind:
    if name == "callback_query":
        return UpdateKind.TAP
    if name not in ("message", "edited_message"):
        return UpdateKind.SERVICE
    if _part(event, "chat").get("type") == "private":
        return UpdateKind.MESSAGE
    if not any(part in event for part in _TALK):
        return UpdateKind.SERVICE
    text = str(event.get("text") or event.get("caption") or "")
    answers_a_bot = _part(_part(event, "reply_to_message"), "from").get("is_bot")
    return (
        UpdateKind.MESSAGE
        if text.lstrip().startswith(("/", "@", "\\")) or answers_a_bot
        else UpdateKind.OVERHEARD
    )


def _part(raw: dict[str, Any], key: str) -> dict[str, Any]:
    part = raw.get(key)
    return part if isinstance(part, dict) else {}
