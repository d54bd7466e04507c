"""`shelterbot`, with two things done to it from outside: a clock that can step, and a fatal message."""

import datetime
import importlib
import mmap
import os
import struct
import sys
import time
from pathlib import Path

CLOCK_FILE, OFFSET = "clock-offset", struct.Struct("d")
POISON, POISONED = "poisonous update", 86
_CELERY_CLOCKS = "celery.app.base", "celery.utils.time", "celery.worker.request"


class _AnyDatetime(type):
    def __instancecheck__(cls, value: object) -> bool:
        return isinstance(value, datetime.datetime)


class SteppedDatetime(datetime.datetime, metaclass=_AnyDatetime):
    """The real one reads the system's clock from C, past `time.time`."""

    @classmethod
    def now(cls, tz: datetime.tzinfo | None = None) -> datetime.datetime:
        return datetime.datetime.fromtimestamp(time.time(), tz)


def _follow_clock() -> None:
    """Every process maps the same file, so all step in one instant. The machine's clock is not touched."""
    with Path(CLOCK_FILE).open("rb") as file:
        shared = mmap.mmap(file.fileno(), OFFSET.size, access=mmap.ACCESS_READ)
    real = time.time
    time.time = lambda: real() + OFFSET.unpack_from(shared)[0]
    for name in _CELERY_CLOCKS:
        importlib.import_module(name).datetime = SteppedDatetime


def _die_of_poison() -> None:
    """As of a crash in a C library: in the handler, with no exception and no clearing up."""
    from aiogram import Dispatcher

    feed = Dispatcher.feed_update

    async def feed_or_die(self, bot, update, **data):
        if update.message and update.message.text == POISON:
            print(f"Killed by the {POISON} {update.update_id}", flush=True)
            os._exit(POISONED)
        return await feed(self, bot, update, **data)

    Dispatcher.feed_update = feed_or_die


if __name__ == "__main__":
    _follow_clock()
    if sys.argv[1] == "bot":
        _die_of_poison()
    importlib.import_module("tgbot.cli").main()
