"""What happens to a chat under a campaign: a new id, the bot or a member removed."""

from engine.campaigns.clock import lifecycle
from engine.campaigns.db import rows
from engine.campaigns.db.models import Campaign, ChatLanguage, ChatPack, OutboxMessage, Panel, ShelvedPack
from engine.campaigns.outbox import queries
from engine.campaigns.service.store import ServicePart, transaction


def one_line(text: str) -> str:
    return " ".join(text.replace("\0", " ").encode(errors="replace").decode().split())


class Chats(ServicePart):
    """Each call does nothing in a chat with no live campaign, and is harmless to repeat."""

    @transaction
    def migrated(self, old: int, new: int) -> None:
        """The group became a supergroup. Its old messages cannot be edited any more."""
        id, rival = rows.live_in(self.db, old), rows.live_in(self.db, new)
        if old == new:
            return
        if id is not None and rival is not None:
            id = self._end_one(id, rival)
        moved = Campaign.select(Campaign.id).where(Campaign.chat_id == old)
        for each in sorted(moved.scalars()):
            Campaign.update(chat_id=new).where(Campaign.id == each).execute()
            boards = (Panel.campaign_id == each) & Panel.slot.startswith("board:")
            Panel.update(message_id=None).where(boards).execute()
        chosen = list(ChatPack.select(ChatPack.key).where(ChatPack.chat_id == new).scalars())
        ChatPack.update(chat_id=new).where(ChatPack.chat_id == old, ChatPack.key.not_in(chosen)).execute()
        if not ChatLanguage.select().where(ChatLanguage.chat_id == new).exists():
            ChatLanguage.update(chat_id=new).where(ChatLanguage.chat_id == old).execute()
        ShelvedPack.update(made_for=new).where(ShelvedPack.made_for == old).execute()
        queued = OutboxMessage.chat_id == old
        OutboxMessage.delete().where(queued, OutboxMessage.kind == "board").execute()
        OutboxMessage.update(chat_id=new, lease="", not_before=0).where(queued).execute()
        if id is not None:
            self._post_anew(id)

    @transaction
    def kicked(self, chat_id: int) -> None:
        if (id := rows.live_in(self.db, chat_id)) is not None:
            with self.store.editing(id) as campaign:
                if campaign.row.status == "running":
                    lifecycle.pause(campaign, self.store.now(), "kicked")
        self.db.write(queries.drop_for_chat(chat_id))

    @transaction
    def added(self, chat_id: int) -> None:
        if (id := rows.live_in(self.db, chat_id)) is not None:
            with self.store.editing(id) as campaign:
                if campaign.row.pause_reason == "kicked":
                    lifecycle.resume(campaign, self.store.now())

    @transaction
    def renamed(self, chat_id: int, title: str) -> None:
        if (id := rows.live_in(self.db, chat_id)) is not None:
            with self.store.editing(id) as campaign:
                campaign.row.title = one_line(title)

    @transaction
    def member_left(self, chat_id: int, player: int) -> None:
        if (id := rows.live_in(self.db, chat_id)) is not None:
            with self.store.editing(id) as campaign:
                if lifecycle.may_leave(campaign, player):
                    lifecycle.remove(campaign, player, "left", self.store.now())

    def _post_anew(self, id: int) -> None:
        with self.store.editing(id) as campaign:
            slot = queries.board_slot(campaign.row.board)
            OutboxMessage.delete().where(
                OutboxMessage.campaign_id == id, OutboxMessage.slot == slot
            ).execute()
            self.db.write(queries.set_message(id, slot, None, ""))
            campaign.repost = True

    def _end_one(self, id: int, rival: int) -> int | None:
        """Someone opened a campaign under the new id before the bot heard of the move. A mere lobby
        gives way. Returns the old campaign if it goes on."""
        newcomer = self.store.read(rival)
        loser = rival if newcomer and newcomer.row.status == "lobby" else id
        with self.store.editing(loser) as campaign:
            lifecycle.finish(campaign, self.store.now())
        return id if loser == rival else None
