"""How tall a message stands on a phone 390 px wide, in lines of text."""

import re
from collections.abc import Sequence
from functools import lru_cache

from tgbot.screen import InlineButton

# Lines of 20.25 px on a screen 844 px high, less the sender's name, the time and the bubble's margins.
SCREEN_AND_A_HALF = 59.0

_FOLDED_LINES = 3
_QUOTE_MARGINS = 0.6
FOLDED_QUOTE = _FOLDED_LINES + _QUOTE_MARGINS
_BUTTON_ROW = 2.125
_QUOTE = re.compile(r"<blockquote expandable>(.*?)</blockquote>", re.DOTALL)
_TAG = re.compile(r"<[^>]+>")
_EMOJI = re.compile("[\u2300-\u23ff\u2600-\u27bf\u2b50\U0001f000-\U0001faff]\ufe0f?")
# As many whole words as fit the bubble's width, or else a piece of one.
_LINE = re.compile(r".{1,39}(?: |$)|.{39}|^$")


@lru_cache(64)
def lines(text: str) -> float:
    """`text` is HTML, with its quotes folded."""
    quotes = _QUOTE.findall(text)
    folded = sum(min(_wrapped(quote), _FOLDED_LINES) - 1 + _QUOTE_MARGINS for quote in quotes)
    return _wrapped(_QUOTE.sub("-", text)) + folded


def room_above(text: str, keyboard: Sequence[Sequence[InlineButton]]) -> float:
    """The lines left of a screen and a half, for paragraphs that each end in a blank one."""
    return SCREEN_AND_A_HALF - lines(text) - _BUTTON_ROW * len(keyboard)


def _wrapped(text: str) -> int:
    return sum(map(_rows, text.split("\n")))


@lru_cache(2048)
def _rows(line: str) -> int:
    return len(_LINE.findall(_EMOJI.sub("---", _TAG.sub("", line))))
