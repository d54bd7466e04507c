"""A small HTTP server for the length of a block."""

import os
from collections.abc import AsyncIterator, Iterable
from contextlib import asynccontextmanager

from aiohttp import web

from engine.startup.settings import SetupError

DRAIN_SECONDS = 5


@asynccontextmanager
async def serving(routes: Iterable[web.RouteDef], host: str, port: int, setting: str) -> AsyncIterator[None]:
    app = web.Application()
    app.add_routes(routes)
    runner = web.AppRunner(app, access_log=None, shutdown_timeout=DRAIN_SECONDS)
    await runner.setup()
    try:
        try:
            await web.TCPSite(runner, host, port).start()
        except (OSError, UnicodeError) as error:
            raise SetupError(
                f"Cannot listen on {host}:{port}: {_cause(error)}. Check {setting}_HOST and {setting}_PORT."
            ) from None
        yield
    finally:
        await runner.cleanup()


def _cause(error: OSError | UnicodeError) -> str:
    if isinstance(error, UnicodeError):
        return "not a host name"
    return os.strerror(error.errno) if error.errno and error.errno > 0 else error.strerror or str(error)
