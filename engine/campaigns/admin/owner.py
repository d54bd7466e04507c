"""A database belongs to one bot: no other is in its groups, or can edit its messages."""

from functools import partial

from engine.campaigns.db import facts
from engine.campaigns.db.database import Database
from engine.campaigns.db.models import Campaign, Fact, Panel, Player, SeenUpdate
from engine.campaigns.errors import StorageError
from engine.campaigns.service.campaigns import Campaigns


def check(db: Database, bot_id: str) -> None:
    """A bot keeps its id when its token is renewed."""
    owner = db.read(partial(facts.get, "bot"))
    if owner not in (None, bot_id):
        raise StorageError(
            f"This database belongs to the bot whose token begins with {owner}, and BOT_TOKEN is another's. "
            "Correct BOT_TOKEN or DATABASE_URL, or move the games with `shelterbot migrate --new-bot`."
        )


def claim(db: Database, bot_id: str) -> None:
    """For a bot that Telegram has accepted. The first to run on a database owns it."""
    db.transact(Fact.insert(name="bot", value=bot_id).on_conflict_ignore().execute)
    check(db, bot_id)


def release(campaigns: Campaigns) -> None:
    """Leaves the games to the next bot that runs, without what held only for the last one."""
    campaigns.db.transact(partial(_release, campaigns))


def _release(campaigns: Campaigns) -> None:
    Fact.delete().where(Fact.name == "bot").execute()
    SeenUpdate.delete().execute()
    Panel.update(message_id=None, shown="").execute()
    Player.update(blocked=False).execute()
    for row in list(Campaign.select(Campaign.id, Campaign.chat_id).where(Campaign.finished_at.is_null())):
        # The new bot finds out for itself which groups it is not in.
        campaigns.chats.added(row.chat_id)
        campaigns.repost(row.id)
