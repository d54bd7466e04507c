"""Opening the campaigns. The drivers are imported on use, so that commands with no database start fast."""

from contextlib import AbstractContextManager
from typing import TYPE_CHECKING

from engine.campaigns.errors import StorageError
from engine.startup import network
from engine.startup.settings import Settings

if TYPE_CHECKING:
    from engine.campaigns.service.campaigns import Campaigns


def open_campaigns(settings: Settings, migrate: bool = False) -> "Campaigns":
    from engine.campaigns.db import scrub
    from engine.campaigns.db.database import open_database
    from engine.campaigns.service.campaigns import Campaigns

    network.wait_for(settings.database_url)
    db = open_database(settings.database_url, migrate)
    if migrate:
        scrub.if_wanted(db)
    return Campaigns(db, edit_delay=settings.edit_delay)


def bot_id(settings: Settings) -> str:
    return settings.require_token().partition(":")[0]


def run_lock(settings: Settings, create: bool) -> AbstractContextManager[None]:
    from engine.campaigns.db.run_lock import only_copy

    network.wait_for(settings.database_url)
    return only_copy(settings.database_url, create)


def open_for_writing(settings: Settings, migrate: bool = False) -> "Campaigns":
    from engine.campaigns.db import connect

    campaigns = open_campaigns(settings, migrate)
    try:
        connect.try_writing(campaigns.db.peewee)
    except connect.DRIVER_ERRORS as error:
        place = settings.database_place
        raise StorageError(f"DATABASE_URL: cannot write to {place}: {connect.brief(error)}") from None
    finally:
        campaigns.db.close()
    return campaigns
