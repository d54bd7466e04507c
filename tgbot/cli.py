"""The `shelterbot` command."""

import io
import sys

import typer

from engine.campaigns.errors import StorageError
from engine.content import ContentError
from tgbot.commands import content, demo, doctor, roles, simulate, upkeep
from tgbot.runtime.logs import redact
from tgbot.settings import SetupError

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
    "The game's content": (content.catalog, content.check, simulate.simulate),
}
for _panel, _commands in _PANELS.items():
    for _command in _commands:
        app.command(rich_help_panel=_panel)(_command)


def main() -> None:
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(encoding="utf-8")  # JSON is UTF-8 whatever the console's code page
    try:
        app(prog_name="shelterbot")
    except (SetupError, StorageError, ContentError) as error:
        sys.exit(redact(str(error)))
