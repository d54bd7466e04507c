"""Addresses: which are local, which need a proxy, and waiting for the network to reach one."""

import logging
import socket
import time
from contextlib import suppress
from dataclasses import dataclass, field
from ipaddress import ip_address, ip_network
from urllib.parse import urlsplit
from urllib.request import proxy_bypass_environment  # type: ignore[attr-defined]

log = logging.getLogger(__name__)

# After a boot the network may come up well after the bot.
PATIENCE, PAUSE, CONNECT_SECONDS = 60, 1, 5
_SCHEMES = {"http": "http", "socks5": "socks5", "socks5h": "socks5", "socks": "socks5"}
_PORTS = {"http": 80, "socks5": 1080, "postgresql": 5432, "redis": 6379, "rediss": 6379}


@dataclass(frozen=True, slots=True)
class Proxy:
    variable: str
    url: str = field(repr=False)


def proxy_url(address: str) -> str:
    """An address as curl takes it, in the one form that aiohttp-socks takes. Raises ValueError."""
    parts = urlsplit(address if "://" in address else f"http://{address}")
    scheme = _SCHEMES.get(parts.scheme)
    if not scheme or not parts.hostname or parts.path.strip("/") or parts.query or parts.fragment:
        raise ValueError("not a proxy's address")
    return f"{scheme}://{parts.netloc}" + ("" if parts.port else f":{_PORTS[scheme]}")


def bypassed(url: str, no_proxy: str) -> bool:
    """Whether the address is on loopback or in the list, which may hold domains and networks."""
    parts = urlsplit(url)
    host = parts.hostname or ""
    for network in ("127.0.0.0/8", "::1", *no_proxy.split(",")):
        with suppress(ValueError):
            if ip_address(host) in ip_network(network.strip(), strict=False):
                return True
    listed = (
        proxy_bypass_environment(f"{host}:{parts.port}" if parts.port else host, {"no": each})
        for each in ("localhost", no_proxy)
    )
    return any(listed)


def wait_for(url: str) -> None:
    """Returns once a server on another machine accepts or refuses a connection, or patience runs out.

    The client that connects next says what is wrong, if anything is.
    """
    parts, give_up, told = urlsplit(url), time.monotonic() + PATIENCE, False
    # An SQLite file has no host, and a Unix socket's folder is a percent-encoded one.
    while parts.hostname and "%" not in parts.hostname and not bypassed(url, ""):
        try:
            socket.create_connection(
                (parts.hostname, parts.port or _PORTS[parts.scheme]), CONNECT_SECONDS
            ).close()
            return
        except (ConnectionRefusedError, UnicodeError):
            return
        except OSError as error:
            if time.monotonic() >= give_up:
                return
            if not told:
                log.warning(
                    "Cannot reach %s (%s). Waiting up to %d s for the network.", parts.scheme, error, PATIENCE
                )
            told = True
        time.sleep(PAUSE)
