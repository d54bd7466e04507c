"""Commands on the database. Those that read work while the bot runs."""

import json
from contextlib import closing, nullcontext
from pathlib import Path
from typing import Annotated

import typer

from engine.rules.state.world import World
from engine.startup.database import open_campaigns, run_lock
from engine.startup.logs import read_settings
from engine.startup.settings import SetupError
from tgbot.text.translations import Translations


def migrate(
    new_bot: Annotated[
        bool,
        typer.Option("--new-bot", help="Hand the games over to the next bot that runs on this database."),
    ] = False,
) -> None:
    """Create the tables, or bring them up to date."""
    from engine.campaigns.admin import owner

    settings = read_settings()
    with run_lock(settings, create=True) if new_bot else nullcontext():
        campaigns = open_campaigns(settings, migrate=True)
        with closing(campaigns.db):
            if new_bot:
                owner.release(campaigns)
                print("The next bot to run owns this database. Add it to each group, and the games go on.")
    print(f"The database is up to date: {settings.database_place}")


def backup(file: Annotated[Path, typer.Argument(help="A new file to write.")]) -> None:
    """Copy the database to a file. The bot may keep running."""
    from engine.campaigns.admin import backup as copies

    copies.backup(open_campaigns(read_settings()).db, file)
    print(f"The backup is in {file}.")


def restore(file: Annotated[Path, typer.Argument(help="A file made by `backup`.")]) -> None:
    """Fill an empty database, SQLite or PostgreSQL, from a backup."""
    from engine.campaigns.admin import backup as copies

    settings = read_settings()
    copies.restore(open_campaigns(settings, migrate=True).db, file)
    print(f"Restored from {file} into {settings.database_place}")


def export(chat: Annotated[int, typer.Option(help="The chat's id; a group's is negative.")]) -> None:
    """Print the chat's latest campaign as JSON."""
    from engine.campaigns.admin import export as exports

    campaigns = open_campaigns(read_settings())
    texts = Translations()

    def name_of(world: World, preset: str) -> str:
        return texts.of(world).cards.plain(preset)

    found = exports.export(campaigns, chat, name_of) if abs(chat) < 2**63 else None
    if found is None:
        raise SetupError(f"Chat {chat} has no campaign in this database. A group's id begins with a minus.")
    print(json.dumps(found, ensure_ascii=False, indent=2))
