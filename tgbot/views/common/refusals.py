"""Why not, in words."""

from enum import StrEnum, auto

from engine.rules.state.moves import Refusal
from engine.rules.state.reasons import Reason
from tgbot.text import words
from tgbot.text.texts import Texts
from tgbot.views.common.viewer import Viewer


class ChatReason(StrEnum):
    """What the bot itself refuses, before the rules or the service are asked."""

    NO_PRIVATE_CHAT = auto()
    BENCHED_STAYS = auto()
    NOT_YOUR_BUTTON = auto()
    STALE_VOTE = auto()
    NO_AVATAR = auto()
    PICTURE_BROKEN = auto()
    PICTURE_TOO_BIG = auto()
    PICTURE_LOST = auto()
    PACK_LOST = auto()
    UNREAD_LENGTH = auto()
    LENGTH_OUT_OF_RANGE = auto()
    UNREAD_ZONE = auto()
    UNREAD_HOUR = auto()
    UNREAD_QUIET = auto()
    HOURS_OUT_OF_ORDER = auto()
    UNREAD_SETTING = auto()
    UNREAD_EXTENSION = auto()
    DUE_LATER = auto()


# The text that names a refusal's `what`.
_NAMES_A: dict[StrEnum, str] = {
    Reason.NOT_BUILT: "fitting-{}.object",
    Reason.NO_ROOM_BESIDE: "fitting-{}",
    Reason.SPOKEN_FOR: "item-{}",
    Reason.SKILL_TAKEN: "skill-{}",
    Reason.SAME_FAMILY: "trait-{}",
}


def explain(texts: Texts, refusal: Refusal, viewer: Viewer | None = None) -> str:
    """Plain text that fits a toast. Without a `viewer`, a character in the way goes unnamed."""
    key = f"refusal-{refusal.reason}"
    kind = _NAMES_A.get(refusal.reason)
    who = viewer.who(refusal.who) if viewer else {"name": texts.plain("word-someone"), "g": "m"}
    return texts.plain(
        key,
        what=texts.plain(kind.format(refusal.what)) if kind else refusal.what,
        items=words.lacking(texts, refusal.items),
        n=refusal.n,
        **who,
    )


def aside(refusal: Refusal, viewer: Viewer) -> str:
    """The same, to follow a dash inside a line."""
    sentence = explain(viewer.texts, refusal, viewer).rstrip(".")
    return sentence if sentence.startswith(tuple(viewer.names)) else sentence[0].lower() + sentence[1:]
