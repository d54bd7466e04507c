"""Deep links into the private chat. They are signed, so that a stranger cannot guess the way into a game."""

import hmac
import re

from tgbot.context import HandlerContext

_PAYLOAD = re.compile(r"([0-9]{1,9})-([a-z0-9_]{1,30})-([0-9a-f]{12})")


def link(context: HandlerContext, campaign: int, purpose: str) -> str:
    return f"https://t.me/{context.username}?start={campaign}-{purpose}-{_signature(context, campaign)}"


def read(context: HandlerContext, payload: str) -> tuple[int, str] | None:
    """The campaign and the purpose."""
    match = _PAYLOAD.fullmatch(payload)
    if match and hmac.compare_digest(match[3], _signature(context, int(match[1]))):
        return int(match[1]), match[2]
    return None


def _signature(context: HandlerContext, campaign: int) -> str:
    token = context.settings.bot_token
    key = token.get_secret_value() if token else ""
    return hmac.new(key.encode(), b"link %d" % campaign, "sha256").hexdigest()[:12]
