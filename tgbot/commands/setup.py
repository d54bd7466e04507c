"""What most commands begin with."""

from typing import TYPE_CHECKING

from tgbot import settings as configuration
from tgbot.runtime import logs
from tgbot.settings import Settings, SetupError

if TYPE_CHECKING:
    from engine.campaigns.service import Campaigns


def read_settings() -> Settings:
    settings = configuration.load()
    logs.configure(settings.log_level, settings.secrets)
    return settings


def open_campaigns(settings: Settings, migrate: bool = False) -> "Campaigns":
    from engine.campaigns.database import open_database
    from engine.campaigns.service import Campaigns

    return Campaigns(open_database(settings.database_url, migrate), edit_delay=settings.edit_delay)


def redis_url(settings: Settings) -> str:
    if settings.redis_url is None:
        raise SetupError("REDIS_URL is not set, and the separate roles need it. `shelterbot run` needs none.")
    return settings.redis_url
