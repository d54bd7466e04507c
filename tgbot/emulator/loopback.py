"""The emulator talks to this machine only."""

from urllib.parse import urlsplit

from aiohttp import web
from aiohttp.typedefs import Handler

HOST = "127.0.0.1"


def is_loopback_url(url: str) -> bool:
    try:
        parts = urlsplit(url)
    except ValueError:
        return False
    plain = "@" not in parts.netloc
    return plain and parts.scheme in ("http", "https") and parts.hostname in (HOST, "localhost", "::1")


@web.middleware
async def only_local(request: web.Request, handler: Handler) -> web.StreamResponse:
    """Keep out other sites open in the same browser, which can reach loopback too."""
    own_origin = f"http://{request.headers.get('Host', '')}"
    if not is_loopback_url(own_origin) or request.headers.get("Origin", own_origin) != own_origin:
        raise web.HTTPForbidden(text="The emulator answers only its own page, on a loopback address")
    return await handler(request)
