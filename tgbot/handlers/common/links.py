"""Deep links: into the private chat, to a finished siege, and to a pack. All are signed."""

import hmac
import re

from tgbot.context import HandlerContext

_PAYLOAD = re.compile(r"([0-9]{1,9})-([a-z0-9_]{1,30})-([0-9a-f]{12})")
SIEGE = "siege-"
_SIEGE_PAYLOAD = re.compile(SIEGE + r"([0-9]{1,9})-([0-9a-f]{24})")
PACK = "pack-"
_PACK_TOKEN = re.compile(r"([0-9a-f]{16})-([0-9a-f]{24})")


def link(context: HandlerContext, campaign: int, purpose: str) -> str:
    return f"https://t.me/{context.username}?start={campaign}-{purpose}-{_signature(context, campaign)}"


def read(context: HandlerContext, payload: str) -> tuple[int, str] | None:
    """The campaign and the purpose."""
    match = _PAYLOAD.fullmatch(payload)
    if match and hmac.compare_digest(match[3], _signature(context, int(match[1]))):
        return int(match[1]), match[2]
    return None


def to_siege(context: HandlerContext, campaign: int) -> str:
    """It is meant for strangers, so its signature opens nothing else."""
    return (
        f"https://t.me/{context.username}?startgroup={SIEGE}{campaign}-{_siege_signature(context, campaign)}"
    )


def read_siege(context: HandlerContext, payload: str) -> int | None:
    match = _SIEGE_PAYLOAD.fullmatch(payload)
    if match and hmac.compare_digest(match[2], _siege_signature(context, int(match[1]))):
        return int(match[1])
    return None


def to_pack(context: HandlerContext, key: str) -> str:
    return f"https://t.me/{context.username}?start={PACK}{key}-{_pack_signature(context, key)}"


def pack_of(context: HandlerContext, token: str) -> str:
    """The key of the pack, from what follows `PACK` in a link. Empty if the link is made up."""
    match = _PACK_TOKEN.fullmatch(token)
    return match[1] if match and hmac.compare_digest(match[2], _pack_signature(context, match[1])) else ""


def _pack_signature(context: HandlerContext, key: str) -> str:
    return _digest(context, f"pack {key}".encode())[:24]


def _signature(context: HandlerContext, campaign: int) -> str:
    return _digest(context, b"link %d" % campaign)[:12]


def _siege_signature(context: HandlerContext, campaign: int) -> str:
    return _digest(context, b"siege %d" % campaign)[:24]


def _digest(context: HandlerContext, message: bytes) -> str:
    token = context.settings.bot_token
    key = token.get_secret_value() if token else ""
    return hmac.new(key.encode(), message, "sha256").hexdigest()
