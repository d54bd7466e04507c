"""What each of the Bot API's errors means to us. Its wording drifts, so parts of it are matched."""

from enum import Enum, auto

from aiogram import exceptions


class ApiFailure(Enum):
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
    NOT_EPHEMERAL = auto()
    OTHER = auto()


_PHRASES = {
    ApiFailure.UNCHANGED: ("message is not modified",),
    ApiFailure.MESSAGE_GONE: (
        "message to edit not found",
        "message to delete not found",
        "message can't be edited",
        "message can't be deleted",
        "no text in the message",
        "message_id_invalid",
    ),
    ApiFailure.TAP_EXPIRED: ("query is too old", "query id is invalid"),
    ApiFailure.CHAT_CLOSED: ("chat not found", "peer_id_invalid", "channel_private"),
    ApiFailure.TOPIC_GONE: ("message thread not found", "topic_closed", "topic_deleted"),
    ApiFailure.FILE: ("send photos", "send documents", "caption is too long", "file", "photo_", "image_"),
    ApiFailure.MUTED: ("rights to send", "no write access", "chat_write_forbidden", "chat_restricted"),
    ApiFailure.BUTTONS: ("button", "reply markup", "reply_markup"),
    ApiFailure.MARKUP: ("can't parse entities", "entity_", "entities_"),
    ApiFailure.TOO_LONG: ("is too long", "message_too_long"),
}
_TYPES = {
    exceptions.TelegramRetryAfter: ApiFailure.FLOOD,
    exceptions.TelegramMigrateToChat: ApiFailure.MIGRATED,
    exceptions.TelegramUnauthorizedError: ApiFailure.UNAUTHORIZED,
    exceptions.TelegramForbiddenError: ApiFailure.CHAT_CLOSED,
    exceptions.TelegramEntityTooLarge: ApiFailure.FILE,
    exceptions.TelegramNetworkError: ApiFailure.OUTAGE,
    exceptions.TelegramServerError: ApiFailure.OUTAGE,
    exceptions.ClientDecodeError: ApiFailure.OUTAGE,  # a proxy's error page
}


class ApiCallError(Exception):
    """`wait` comes with FLOOD, whether Telegram or our own budget said no; `new_chat_id` with MIGRATED."""

    def __init__(self, failure: ApiFailure, description: str, wait: float = 0, new_chat_id: int = 0) -> None:
        super().__init__(description)
        self.failure = failure
        self.wait = wait
        self.new_chat_id = new_chat_id

    @property
    def temporary(self) -> bool:
        return self.failure in (ApiFailure.FLOOD, ApiFailure.OUTAGE)


def classify(error: exceptions.AiogramError) -> ApiCallError:
    description = str(getattr(error, "message", error)).partition("\n")[0]
    lowered = description.lower()
    by_phrase = next((kind for kind, phrases in _PHRASES.items() if any(p in lowered for p in phrases)), None)
    by_type = next((kind for raised, kind in _TYPES.items() if isinstance(error, raised)), None)
    # A missing right to write may come as a 403, though the bot is still in the chat.
    failure = by_phrase if by_phrase is ApiFailure.MUTED else by_type or by_phrase or ApiFailure.OTHER
    return ApiCallError(
        failure, description, getattr(error, "retry_after", 0), getattr(error, "migrate_to_chat_id", 0)
    )
