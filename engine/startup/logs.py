"""One line for each event, and no secret in any."""

import logging
import re
import sys
import threading
from collections.abc import Iterable
from logging.handlers import WatchedFileHandler
from types import TracebackType

from engine.startup import settings as configuration

_TOKEN = re.compile(r"\d{5,}(?::|%3A)[\w-]{30,}")
_PASSWORD = re.compile(r"(?<=://)([^/:@\s]*):[^/\s]+@")
_PASSWORD_PARAMETER = re.compile(r"([?&]\w*password=)[^&\s]+")
_CHATTY = ("aiogram", "aiohttp.access", "asyncio", "celery", "kombu", "peewee", "PIL", "psycopg")


def redact(text: str, secrets: Iterable[str] = ()) -> str:
    text = _PASSWORD.sub(r"\1:***@", text)
    text = _PASSWORD_PARAMETER.sub(r"\1***", text)
    for secret in secrets:
        text = text.replace(secret, "***")
    return _TOKEN.sub("***", text)


class RedactingFormatter(logging.Formatter):
    """Works on the finished record, so tracebacks and other libraries' lines are covered too."""

    def __init__(self, secrets: Iterable[str]) -> None:
        super().__init__("%(asctime)s %(levelname)s %(name)s: %(message)s")
        self._secrets = list(secrets)

    def format(self, record: logging.LogRecord) -> str:
        return redact(super().format(record), self._secrets)


def read_settings() -> configuration.Settings:
    """The settings, with the logs set up as they say."""
    settings = configuration.load()
    configure(settings.log_level, settings.secrets)
    return settings


def configure(level: str | int, secrets: Iterable[str], file: str | None = None) -> None:
    handler = WatchedFileHandler(file, encoding="utf-8") if file else logging.StreamHandler()
    handler.setFormatter(RedactingFormatter(secrets))
    logging.basicConfig(level=level, handlers=[handler], force=True)
    logging.captureWarnings(True)
    for name in _CHATTY:
        logging.getLogger(name).setLevel(max(logging.WARNING, logging.getLogger().level))
    sys.excepthook = _crashed
    threading.excepthook = lambda crash: _crashed(crash.exc_type, crash.exc_value, crash.exc_traceback)


def _crashed(kind: type[BaseException], error: BaseException | None, _: TracebackType | None) -> None:
    logging.getLogger("shelterbot").critical("Stopped by %s", kind.__name__, exc_info=error)
