"""Inline keyboards and deep links, with Telegram's limits."""

import json
import re
from dataclasses import dataclass

from .errors import Json, bad_request

MAX_DATA_BYTES = 64
MAX_IN_ROW = 8
MAX_BUTTONS = 100
MAX_MARKUP_BYTES = 10_000
STYLES = (None, "success", "danger", "primary")

_DEEP_LINK = re.compile(r"(?:https?://)?t\.me/(\w+)(?:\?(start|startgroup)(?:=([A-Za-z0-9_-]{0,64}))?)?")


@dataclass(frozen=True, slots=True)
class Button:
    text: str
    data: str | None = None
    url: str | None = None
    style: str | None = None
    disabled: bool = False

    def to_json(self) -> Json:
        fields: Json = {
            "text": self.text,
            "callback_data": self.data,
            "url": self.url,
            "style": self.style,
            "disabled": {} if self.disabled else None,
        }
        return {key: value for key, value in fields.items() if value is not None}


Keyboard = tuple[tuple[Button, ...], ...]


@dataclass(frozen=True, slots=True)
class DeepLink:
    """`kind` is "start", "startgroup", or "" for a link that only opens the private chat."""

    kind: str
    payload: str


def parse_deep_link(url: str, bot_username: str) -> DeepLink | None:
    link = _DEEP_LINK.fullmatch(url)
    if link is None or link[1].lower() != bot_username.lower():
        return None
    return DeepLink(link[2] or "", link[3] or "")


def parse_keyboard(markup: Json | None) -> Keyboard:
    """Read a `reply_markup`. Buttons that Telegram would silently cut off are refused here."""
    if not markup or "force_reply" in markup or "remove_keyboard" in markup:
        return ()
    rows = markup.get("inline_keyboard")
    if not isinstance(rows, list) or not all(isinstance(row, list) for row in rows):
        raise bad_request('field "inline_keyboard" must be an Array of Arrays')
    size = len(json.dumps(rows, ensure_ascii=False, separators=(",", ":")).encode())
    if size > MAX_MARKUP_BYTES or sum(map(len, rows)) > MAX_BUTTONS:
        raise bad_request("reply markup is too long")
    if any(len(row) > MAX_IN_ROW for row in rows):
        raise bad_request(f"reply markup is too long: a row holds {MAX_IN_ROW} buttons")
    return tuple(tuple(map(_button, row)) for row in rows if row)


def _button(fields: object) -> Button:
    if not isinstance(fields, dict) or not isinstance(fields.get("text"), str) or not fields["text"]:
        raise bad_request('can\'t parse inline keyboard button: Field "text" must be a non-empty String')
    data, url, style = fields.get("callback_data"), fields.get("url"), fields.get("style")
    disabled = fields.get("disabled") is not None
    if data is not None and not (isinstance(data, str) and 1 <= len(data.encode()) <= MAX_DATA_BYTES):
        raise bad_request("BUTTON_DATA_INVALID")
    if url is not None and not str(url).startswith(("http://", "https://", "tg://", "t.me/")):
        raise bad_request("BUTTON_URL_INVALID")
    if data is None and url is None and not disabled:
        raise bad_request("text buttons are unallowed in the inline keyboard")
    if style not in STYLES:
        raise bad_request("can't parse inline keyboard button: invalid button style specified")
    return Button(fields["text"], data, url, style, disabled)
