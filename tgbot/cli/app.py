"""The commands put together, and the failures that end one with a line rather than a traceback."""

import errno
import os
import sys

import typer

from engine.campaigns.errors import StorageError
from engine.content import ContentError
from engine.startup.logs import redact
from engine.startup.settings import SetupError
from locales import TextError
from tgbot.cli import content, demo, doctor, roles, simulate, translations, upkeep
from tgbot.text.faults import in_english

app = typer.Typer(
    help="A Telegram game master for a cooperative game about civilians in a besieged city. "
    "Settings come from the environment and from .env.",
    no_args_is_help=True,
    add_completion=False,
    pretty_exceptions_enable=False,
)

_PANELS = {
    "Play": (roles.run, demo.demo),
    "The roles apart (these need REDIS_URL)": (roles.bot, roles.worker, roles.beat),
    "Upkeep": (doctor.doctor, doctor.alive, upkeep.migrate, upkeep.backup, upkeep.restore, upkeep.export),
    "The game's content": (content.catalog, content.check, translations.translated, simulate.simulate),
}
for _panel, _commands in _PANELS.items():
    for _command in _commands:
        app.command(rich_help_panel=_panel)(_command)


def dispatch() -> None:
    try:
        try:
            app(prog_name="shelterbot")
        finally:
            _flush()
    except ContentError as error:
        sys.exit("\n".join(in_english(error.faults)))
    except (SetupError, StorageError, TextError) as error:
        sys.exit(redact(str(error)))
    except OSError as error:
        if error.errno not in (errno.ENOSPC, errno.EDQUOT, errno.EFBIG):
            raise
        sys.exit(f"Cannot write {error.filename or 'the output'}: {error.strerror}.")


def _flush() -> None:
    try:
        print(end="", flush=True)
    except OSError as error:
        # Or Python would try again on its way out, and complain at length.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        if error.errno != errno.EPIPE:
            raise
