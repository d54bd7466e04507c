"""A group, and what its owner can do to it."""

from .errors import ActionError, Json
from .formatting import format_text
from .members import RIGHTS, member_json
from .model import LINKED_CHANNEL, Account, Chat, Message
from .world import TelegramState

SUPERGROUP_SHIFT = -1_000_000_000_000
OTHER_BOT = Account(4_000_000_001, "Other bot", "other_bot", is_bot=True)


class Group(Chat):
    def __init__(
        self, world: TelegramState, chat_id: int, title: str, owner: Account, *, forum: bool
    ) -> None:
        super().__init__(chat_id, "supergroup" if chat_id < SUPERGROUP_SHIFT else "group", title, forum)
        self.owner = owner
        self.members[owner.id] = "creator"
        self._world = world
        world.chats[chat_id] = self

    def add(self, account: Account, by: Account | None = None) -> None:
        self._world.set_status(self, account, "member", by or self.owner)
        self._announce(by or self.owner, {"new_chat_members": [account.to_json()]})

    def remove(self, account: Account, by: Account | None = None, *, ban: bool = False) -> None:
        self._announce(by or self.owner, {"left_chat_member": account.to_json()})
        self._world.set_status(self, account, "kicked" if ban else "left", by or self.owner)

    def ban(self, account: Account) -> None:
        """With no service line, as in a large group: only a bot that is an admin hears of it."""
        self._world.set_status(self, account, "kicked", self.owner)

    def unban(self, account: Account) -> None:
        self._world.set_status(self, account, "left", self.owner)

    def promote(self, account: Account) -> None:
        self._world.set_status(self, account, "administrator", self.owner)

    def demote(self, account: Account) -> None:
        self._world.set_status(self, account, "member", self.owner)

    def add_bot(self, by: Account | None = None, *, admin: bool = False) -> None:
        self.add(self._world.bot, by)
        if admin:
            self.promote(self._world.bot)

    def kick_bot(self, by: Account | None = None) -> None:
        self.remove(self._world.bot, by, ban=True)

    def deny(self, *rights: str) -> None:
        """Take rights from the bot: "text", "photo", "document", "pin", or "write" for all sending."""
        self._set_denied(self.denied | set(rights))

    def allow(self, *rights: str) -> None:
        """Give back the rights named, or all of them."""
        self._set_denied(self.denied - set(rights or RIGHTS))

    def migrate(self, *, member_first: bool = False) -> int:
        """Become a supergroup. This object takes the new id; the old one is returned.

        Earlier messages stay in sight, but cannot be edited, and a tap on one names the old chat. The bot is
        told that it has joined the new chat: last, or with `member_first` before it hears of the migration.
        """
        if self.type != "group":
            raise ActionError(f"{self!r} is a supergroup already")
        old_id, new_id = self.id, self.id + SUPERGROUP_SHIFT
        farewell = self._world.post(Message(self, self.owner, service={"migrate_to_chat_id": new_id}))
        self._world.migrated[old_id] = new_id
        self._world.chats[new_id] = self._world.chats.pop(old_id)
        self.id, self.type, self.last_message_id = new_id, "supergroup", 0
        self.addressable.clear()
        self.pinned.clear()
        outsider = {"status": "left", "user": self._world.bot.to_json()}
        if member_first:
            self._world.announce_member(self, self._world.bot, outsider, self.owner)
        self._world.deliver(farewell)
        self._announce(self.owner, {"migrate_from_chat_id": old_id})
        if not member_first:
            self._world.announce_member(self, self._world.bot, outsider, self.owner)
        return old_id

    def delete(self) -> None:
        self.gone = True
        self._world.changed(self)

    def topic(self, name: str) -> int:
        """Open a forum topic and return its thread id."""
        if not self.forum:
            raise ActionError(f"{self!r} is not a forum")
        thread = self.last_message_id + 1
        self.topics[thread] = True
        self._announce(self.owner, {"forum_topic_created": {"name": name, "icon_color": 0x6FB9F0}}, thread)
        return thread

    def close_topic(self, thread: int | None = None) -> None:
        """With no thread, close General."""
        self.topics[thread] = False
        self._announce(self.owner, {"forum_topic_closed": {}}, thread)

    def reopen_topic(self, thread: int | None = None) -> None:
        self.topics[thread] = True
        self._announce(self.owner, {"forum_topic_reopened": {}}, thread)

    def delete_topic(self, thread: int) -> None:
        del self.topics[thread]
        for message in [m for m in self.history.values() if m.thread == thread]:
            self._world.delete(message)

    def channel_post(self, text: str) -> Message:
        """A post of the linked channel, as it is copied into this group. A reply to it is a comment."""
        if self.type != "supergroup":
            raise ActionError(f"{self!r} is no supergroup, so no channel can be linked to it")
        channel = {"id": self.id - 1_000_000, "type": "channel", "title": self.title}
        origin = {"type": "channel", "chat": channel, "message_id": 1, "date": int(self._world.clock())}
        extra = {"is_automatic_forward": True, "forward_origin": origin}
        post = self._world.post(
            Message(self, LINKED_CHANNEL, format_text(text), sender_chat=channel, extra=extra)
        )
        self._world.offer(post)
        return post

    def comments(self, post: Message) -> list[Message]:
        """What the channel's readers see under the post."""
        return [message for message in self.messages if message.reply_to and message.root is post]

    def other_bot_says(self, text: str) -> None:
        """After this, a bare /command goes to that bot."""
        self.bot_posted_last = False
        self._world.post(Message(self, OTHER_BOT, format_text(text)))

    def _set_denied(self, denied: set[str]) -> None:
        if unknown := denied - set(RIGHTS):
            raise ActionError(f"Unknown rights {sorted(unknown)}; choose from {RIGHTS}")
        old = member_json(self, self._world.bot)
        self.denied = denied
        self._world.announce_member(self, self._world.bot, old, self.owner)

    def _announce(self, sender: Account, service: Json, thread: int | None = None) -> None:
        self._world.deliver(self._world.post(Message(self, sender, service=service, thread=thread)))
