"""The emulator talks to this machine only."""

from urllib.parse import urlsplit

HOST = "127.0.0.1"


def is_loopback_url(url: str) -> bool:
    try:
        parts = urlsplit(url)
    except ValueError:
        return False
    plain = "@" not in parts.netloc
    return plain and parts.scheme in ("http", "https") and parts.hostname in (HOST, "localhost", "::1")
