"""Telegram's HTML dialect: markup in, plain text and entities out. Offsets count UTF-16 units."""

import re
from dataclasses import dataclass, field
from typing import NamedTuple

from .errors import ApiError, Json, bad_request

MAX_RAW_BYTES = 32_768
MAX_ENTITIES = 100
MAX_TIME_FALLBACK = 31

_TAGS = {
    "b": "bold",
    "strong": "bold",
    "i": "italic",
    "em": "italic",
    "u": "underline",
    "ins": "underline",
    "s": "strikethrough",
    "strike": "strikethrough",
    "del": "strikethrough",
    "a": "text_link",
    "code": "code",
    "pre": "pre",
    "blockquote": "blockquote",
    "span": "spoiler",
    "tg-spoiler": "spoiler",
    "tg-emoji": "custom_emoji",
    "tg-time": "date_time",
}
_NAMED = {"lt": "<", "gt": ">", "amp": "&", "quot": '"'}
_REFERENCE = re.compile(r"&(?:(lt|gt|amp|quot)(?![a-zA-Z])|#([0-9]{1,7})|#x([0-9a-fA-F]{1,6}));?")
_TAG = re.compile(r"""<(/?)([^\s>]*)((?:[^>"']|"[^"]*"|'[^']*')*)>""")
_TAG_NAME = re.compile(r"</?([^\s>]*)")
_ATTRIBUTE = re.compile(r"""([\w-]+)(?:\s*=\s*(?:"([^"]*)"|'([^']*)'|(\S+)))?""")
_COMMAND = re.compile(r"(?<![\w/<>])/[A-Za-z0-9_]{1,64}(?:@[A-Za-z0-9_]{3,32})?(?![\w/<>])")
_TIME_FORMAT = re.compile(r"r|w?[dD]?[tT]?")
_MENTION = re.compile(r"tg://user\?id=([0-9]+)")


@dataclass(frozen=True, slots=True)
class Formatted:
    text: str = ""
    entities: list[Json] = field(default_factory=list)
    source: str = field(default="", compare=False)


class _OpenTag(NamedTuple):
    name: str
    offset: int
    entity: Json | None


def utf16_length(text: str) -> int:
    return len(text.encode("utf-16-le", "surrogatepass")) // 2


def format_text(source: str, parse_mode: str = "", entities: list[Json] | None = None) -> Formatted:
    """Do to a text what Telegram does: parse it, trim it, drop spare entities and find commands."""
    if len(source.encode(errors="replace")) > MAX_RAW_BYTES:
        raise bad_request("text is too long")
    if parse_mode.lower() == "html":
        text, entities = _parse_html(source)
    elif parse_mode:
        raise bad_request("unsupported parse_mode (the emulator reads only HTML)")
    else:
        text = source
    text, entities = _trim(text, entities or [])
    entities = sorted(entities, key=_outermost_first)[:MAX_ENTITIES]
    return Formatted(text, sorted(entities + _commands(text, entities), key=_outermost_first), source)


def _outermost_first(entity: Json) -> tuple[int, int, bool]:
    return entity["offset"], -entity["length"], "blockquote" not in entity["type"]


def _parse_html(source: str) -> tuple[str, list[Json]]:
    pieces: list[str] = []
    entities: list[Json] = []
    stack: list[_OpenTag] = []
    position = offset = 0
    while True:
        start = source.find("<", position)
        pieces.append(_unescape(source[position:] if start < 0 else source[position:start]))
        offset += utf16_length(pieces[-1])
        if start < 0:
            break
        tag = _read_tag(source, start)
        name, position = tag[2].lower(), tag.end()
        if tag[1]:
            entities += _close(stack, name, offset, source, start)
        else:
            stack.append(_OpenTag(name, offset, _entity(name, tag[3], source, start)))
    if stack:
        raise _unparsable(f'Can\'t find end tag corresponding to start tag "{stack[-1].name}"')
    return "".join(pieces), entities


def _read_tag(source: str, start: int) -> re.Match[str]:
    closing = source.startswith("</", start)
    head = _TAG_NAME.match(source, start)
    if head and not closing and head.end() < len(source) and head[1].lower() not in _TAGS:
        raise _unparsable(f'Unsupported start tag "{head[1].lower()}" {_at(source, start)}')
    tag = _TAG.match(source, start)
    if tag is None or (closing and tag[3].strip()):
        raise _unparsable(f"Unclosed {'end' if closing else 'start'} tag {_at(source, start)}")
    return tag


def _close(stack: list[_OpenTag], name: str, offset: int, source: str, start: int) -> list[Json]:
    if not stack:
        raise _unparsable(f"Unexpected end tag {_at(source, start)}")
    tag = stack.pop()
    if name and name != tag.name:
        where = _at(source, start)
        raise _unparsable(f'Unmatched end tag {where}, expected "</{tag.name}>", found "</{name}>"')
    length = offset - tag.offset
    if tag.name == "tg-time" and length > MAX_TIME_FALLBACK:
        raise bad_request("ENTITY_DATE_TOO_LONG")
    return [{**tag.entity, "offset": tag.offset, "length": length}] if tag.entity else []


def _entity(name: str, raw_attributes: str, source: str, start: int) -> Json | None:
    attributes = {
        key.lower(): _unescape("".join(values)) for key, *values in _ATTRIBUTE.findall(raw_attributes)
    }
    if name == "span" and attributes.get("class") != "tg-spoiler":
        raise _unparsable(f'Tag "span" must have class "tg-spoiler" {_at(source, start)}')
    if name == "blockquote" and "expandable" in attributes:
        return {"type": "expandable_blockquote"}
    if name == "a":
        return _link(attributes.get("href", ""))
    if name == "tg-time":
        return _time(attributes.get("unix", ""), attributes.get("format", ""))
    if name == "tg-emoji":
        if not attributes.get("emoji-id", "").isdecimal():
            raise _unparsable("Invalid custom emoji identifier specified")
        return {"type": "custom_emoji", "custom_emoji_id": attributes["emoji-id"]}
    return {"type": _TAGS[name]}


def _link(url: str) -> Json | None:
    """A bad address is no error: Telegram keeps the words and drops the link."""
    if mention := _MENTION.fullmatch(url):
        return {"type": "text_mention", "user": {"id": int(mention[1]), "is_bot": False, "first_name": ""}}
    if url.startswith("t.me/"):
        url = f"https://{url}"
    return {"type": "text_link", "url": url} if url.startswith(("http://", "https://", "tg://")) else None


def _time(unix: str, time_format: str) -> Json:
    if not unix.isdecimal() or not _TIME_FORMAT.fullmatch(time_format):
        raise _unparsable("Invalid date format used")
    return {"type": "date_time", "unix_time": int(unix), "date_time_format": time_format}


def _unescape(text: str) -> str:
    return _REFERENCE.sub(_character, text) if "&" in text else text


def _character(reference: re.Match[str]) -> str:
    if reference[1]:
        return _NAMED[reference[1]]
    code = int(reference[2]) if reference[2] else int(reference[3], 16)
    return chr(code) if 0 < code < 0x10FFFF and not 0xD800 <= code <= 0xDFFF else reference[0]


def _trim(text: str, entities: list[Json]) -> tuple[str, list[Json]]:
    lead = len(text) - len(text.lstrip())
    text = text.strip()
    size = utf16_length(text)
    kept = []
    for entity in entities:
        start = max(entity["offset"] - lead, 0)
        end = min(entity["offset"] + entity["length"] - lead, size)
        if end > start:
            kept.append({**entity, "offset": start, "length": end - start})
    return text, kept


def _commands(text: str, entities: list[Json]) -> list[Json]:
    if "/" not in text:
        return []
    literal = [e for e in entities if e["type"] in ("code", "pre", "text_link", "bot_command")]
    found = []
    for command in _COMMAND.finditer(text):
        offset = utf16_length(text[: command.start()])
        if not any(e["offset"] <= offset < e["offset"] + e["length"] for e in literal):
            found.append({"type": "bot_command", "offset": offset, "length": len(command[0])})
    return found


def _at(source: str, position: int) -> str:
    return f"at byte offset {len(source[:position].encode())}"


def _unparsable(reason: str) -> ApiError:
    return bad_request(f"can't parse entities: {reason}")
