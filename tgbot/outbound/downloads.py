"""Fetching a file that someone sent: over HTTP, or from the disk of a server run with `--local`."""

import asyncio
import logging
from pathlib import Path

from aiogram import Bot
from aiogram.exceptions import AiogramError
from aiohttp import ClientError

from tgbot.outbound.client import PROXY_ERRORS

log = logging.getLogger(__name__)

DOWNLOAD_SECONDS = 20


async def download(bot: Bot, file_id: str) -> bytes | None:
    """None if the file cannot be had. Its address and its path hold the token, so neither is logged."""
    try:
        path = (await bot.get_file(file_id)).file_path or ""
        if path.startswith("/") or Path(path).is_absolute():
            return await asyncio.to_thread(_read, Path(path))
        fetched = await bot.download_file(path, timeout=DOWNLOAD_SECONDS)
    except (AiogramError, ClientError, TimeoutError, *PROXY_ERRORS):
        return None
    return fetched.read() if fetched else None


def _read(path: Path) -> bytes | None:
    try:
        return path.read_bytes()
    except OSError as error:
        log.warning(
            "Cannot read a file of the Bot API server: %s. With --local, the bot must be able to read "
            "the server's folder, at the same path.",
            error.strerror,
        )
        return None
