"""What each of Telegram's refusals means to us. Its wording drifts, so parts of it are matched."""

from enum import Enum, auto

from aiogram import exceptions


class Refusal(Enum):
    FLOOD = auto()
    OUTAGE = auto()
    UNAUTHORIZED = auto()
    UNCHANGED = auto()
    MESSAGE_GONE = auto()
    TAP_EXPIRED = auto()
    MIGRATED = auto()
    CHAT_CLOSED = auto()
    MUTED = auto()
    TOPIC_GONE = auto()
    FILE = auto()
    TOO_LONG = auto()
    MARKUP = auto()
    BUTTONS = auto()
    OTHER = auto()


_PHRASES = {
    Refusal.UNCHANGED: ("message is not modified",),
    Refusal.MESSAGE_GONE: (
        "message to edit not found",
        "message to delete not found",
        "message can't be edited",
        "message can't be deleted",
        "no text in the message",
        "message_id_invalid",
    ),
    Refusal.TAP_EXPIRED: ("query is too old", "query id is invalid"),
    Refusal.CHAT_CLOSED: ("chat not found", "peer_id_invalid", "channel_private"),
    Refusal.TOPIC_GONE: ("message thread not found", "topic_closed", "topic_deleted"),
    Refusal.FILE: ("send photos", "send documents", "caption is too long", "file", "photo_", "image_"),
    Refusal.MUTED: ("rights to send", "no write access", "chat_write_forbidden", "chat_restricted"),
    Refusal.BUTTONS: ("button", "reply markup", "reply_markup"),
    Refusal.MARKUP: ("can't parse entities", "entity_", "entities_"),
    Refusal.TOO_LONG: ("is too long", "message_too_long"),
}
_TYPES = {
    exceptions.TelegramRetryAfter: Refusal.FLOOD,
    exceptions.TelegramMigrateToChat: Refusal.MIGRATED,
    exceptions.TelegramUnauthorizedError: Refusal.UNAUTHORIZED,
    exceptions.TelegramForbiddenError: Refusal.CHAT_CLOSED,
    exceptions.TelegramEntityTooLarge: Refusal.FILE,
    exceptions.TelegramNetworkError: Refusal.OUTAGE,
    exceptions.TelegramServerError: Refusal.OUTAGE,
    exceptions.ClientDecodeError: Refusal.OUTAGE,  # a proxy's error page
}


class RefusedError(Exception):
    """`wait` comes with FLOOD, whether Telegram or our own budget said no; `new_chat_id` with MIGRATED."""

    def __init__(self, refusal: Refusal, description: str, wait: float = 0, new_chat_id: int = 0) -> None:
        super().__init__(description)
        self.refusal = refusal
        self.wait = wait
        self.new_chat_id = new_chat_id


def understand(error: exceptions.AiogramError) -> RefusedError:
    description = str(getattr(error, "message", error)).partition("\n")[0]
    by_type = (refusal for kind, refusal in _TYPES.items() if isinstance(error, kind))
    lowered = description.lower()
    by_phrase = (refusal for refusal, phrases in _PHRASES.items() if any(p in lowered for p in phrases))
    refusal = next(by_type, None) or next(by_phrase, Refusal.OTHER)
    return RefusedError(
        refusal, description, getattr(error, "retry_after", 0), getattr(error, "migrate_to_chat_id", 0)
    )
