"""Cutting Telegram's HTML into messages that it accepts."""

import html
import re
from dataclasses import dataclass

MAX_TEXT = 4096
MAX_CAPTION = 1024
MAX_ENTITIES = 100
MAX_BYTES = 32_000

_TAG = re.compile(r"<(/?)([\w-]+)[^>]*>")
# A time is never cut, and an unbroken run of letters is cut every 200.
_TOKEN = re.compile(r"<tg-time.*?</tg-time>|<[^>]*>|&#?\w+;|\n+| +|[^<&\n ]{1,200}|.", re.DOTALL)
_CUTS = ("\n\n", "\n", " ")


@dataclass(frozen=True, slots=True)
class _Size:
    units: int = 0
    entities: int = 0
    octets: int = 0

    def plus(self, source: str) -> "_Size":
        return _Size(
            self.units + units(plain(source)),
            self.entities + source.count("<") - source.count("</"),
            self.octets + len(source.encode(errors="replace")),
        )

    def fits(self, limit: int) -> bool:
        return self.units <= limit and self.entities <= MAX_ENTITIES and self.octets <= MAX_BYTES


def units(text: str) -> int:
    """Telegram counts in UTF-16, where most emoji take two."""
    return len(text.encode("utf-16-le", "surrogatepass")) // 2


def plain(source: str) -> str:
    return html.unescape(_TAG.sub("", source))


def fits(source: str, limit: int = MAX_TEXT) -> bool:
    return _Size().plus(source).fits(limit)


def clip(text: str, limit: int) -> str:
    """Plain text, shortened with an ellipsis if it must be."""
    if units(text) <= limit:
        return text
    return text.encode("utf-16-le", "surrogatepass")[: 2 * (limit - 1)].decode("utf-16-le", "ignore") + "…"


def split(source: str, limit: int = MAX_TEXT) -> list[str]:
    """Cut at a blank line if possible, else at a line's end, else at a space. Open tags carry over."""
    parts = []
    while not fits(source, limit):
        head, source = _cut(source, limit)
        parts.append(head)
    return [part for part in (*parts, source) if plain(part).strip()] or [source]


def _cut(source: str, limit: int) -> tuple[str, str]:
    size = _Size()
    opened: tuple[re.Match[str], ...] = ()
    places: dict[str, tuple[int, int, tuple[re.Match[str], ...]]] = {}
    for token in _TOKEN.finditer(source):
        text = token[0]
        if size.units and (cut := next((cut for cut in _CUTS if text.startswith(cut)), None)):
            places[cut] = token.start(), token.end(), opened
        size = size.plus(text)
        if not size.fits(limit) and places:
            break
        if tag := _TAG.fullmatch(text):
            opened = opened[:-1] if tag[1] else (*opened, tag)
        elif size.units:
            places[""] = token.end(), token.end(), opened
    if not places:
        return source, ""
    end, start, opened = next(places[cut] for cut in (*_CUTS, "") if cut in places)
    closing = "".join(f"</{tag[2]}>" for tag in reversed(opened))
    return source[:end] + closing, "".join(tag[0] for tag in opened) + source[start:]
