"""What a view returns: a message that knows nothing of Telegram's client."""

import unicodedata
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Literal

Style = Literal["success", "danger", "primary"]


@dataclass(frozen=True, slots=True)
class InlineButton:
    """Has either callback `data` or a `url`."""

    text: str
    data: str = ""
    style: Style | None = None
    url: str = ""


def width(label: str) -> int:
    """In the characters that take room on a button."""
    return sum(unicodedata.category(char) not in ("Mn", "Cf") for char in label)


@dataclass(frozen=True, slots=True)
class Attachment:
    """Equal keys mean equal bytes, so an upload can be reused. `draw` blocks: call it off the event loop."""

    kind: Literal["photo", "document"]
    key: str
    filename: str
    draw: Callable[[], bytes]


@dataclass(frozen=True, slots=True)
class Screen:
    """`text` is HTML, and may exceed one message; it can be cut at any blank line.

    With an attachment, the text is its caption and also stands alone where pictures are refused.
    """

    text: str
    keyboard: Sequence[Sequence[InlineButton]] = ()
    attachment: Attachment | None = None
    # For a story that goes ahead of its board: the last journal entry that it tells.
    told_to: int | None = None
    # For a menu that must not be missed: the toast of the tap that opens it stays until it is dismissed.
    urgent: bool = False
