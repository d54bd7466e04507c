"""Fetching a file that someone sent: over HTTP, or from the disk of a server run with `--local`."""

import asyncio
import logging
import shutil
from pathlib import Path
from typing import BinaryIO

from aiogram import Bot
from aiogram.exceptions import AiogramError
from aiohttp import ClientError

from tgbot.outbound.client import PROXY_ERRORS

log = logging.getLogger(__name__)

DOWNLOAD_SECONDS = 20


async def download(bot: Bot, file_id: str, into: BinaryIO) -> bool:
    """False if the file cannot be had. Its address and its path hold the token, so neither is logged."""
    try:
        path = (await bot.get_file(file_id)).file_path or ""
        if path.startswith("/") or Path(path).is_absolute():
            return await asyncio.to_thread(_copy, Path(path), into)
        await bot.download_file(path, into, timeout=DOWNLOAD_SECONDS)
    except (AiogramError, ClientError, TimeoutError, *PROXY_ERRORS):
        return False
    return True


def _copy(path: Path, into: BinaryIO) -> bool:
    try:
        with path.open("rb") as file:
            shutil.copyfileobj(file, into)
    except OSError as error:
        log.warning(
            "Cannot read a file of the Bot API server: %s. With --local, the bot must be able to read "
            "the server's folder, at the same path.",
            error.strerror,
        )
        return False
    return True
