"""Accounts, chats, messages and taps, and their Bot API shapes."""

import asyncio
from dataclasses import dataclass, field

from .errors import ActionError, Json
from .files import File
from .formatting import Formatted
from .keyboards import Button, Keyboard


@dataclass(eq=False)
class Account:
    id: int
    name: str
    username: str | None = None
    is_bot: bool = False
    avatar: File | None = field(default=None, repr=False)

    def to_json(self) -> Json:
        user: Json = {"id": self.id, "is_bot": self.is_bot, "first_name": self.name}
        if self.username:
            user["username"] = self.username
        return user


ANONYMOUS_ADMIN = Account(1087968824, "Group", "GroupAnonymousBot", is_bot=True)
CHANNEL = Account(136817688, "Channel", "Channel_Bot", is_bot=True)
LINKED_CHANNEL = Account(777000, "Telegram")


@dataclass(eq=False, repr=False)
class Chat:
    """A chat. `members` maps an account's id to its Bot API status, the bot's included."""

    id: int
    type: str
    title: str
    forum: bool = False
    members: dict[int, str] = field(default_factory=dict)
    history: "dict[int, Message]" = field(default_factory=dict)  # by Message.key, oldest first
    addressable: "dict[int, Message]" = field(default_factory=dict)  # by Message.address
    topics: dict[int | None, bool] = field(default_factory=dict)  # thread id (None: General) -> is open
    denied: set[str] = field(default_factory=set)  # rights taken from the bot
    pinned: "list[Message]" = field(default_factory=list)
    last_message_id: int = 0
    bot_posted_last: bool = False
    hides_members: bool = False  # getChatMember tells of ordinary members only to an admin
    gone: bool = False  # the group was deleted, or the user deactivated

    def __repr__(self) -> str:
        return f"Chat({self.id}, {self.title!r})"

    @property
    def is_private(self) -> bool:
        return self.type == "private"

    @property
    def messages(self) -> "list[Message]":
        """What everyone in the chat sees, oldest first, without service lines."""
        return [m for m in self.history.values() if m.receiver is None and not m.service]

    def status(self, account: Account) -> str:
        return self.members.get(account.id, "left")

    def has(self, account: Account) -> bool:
        return self.status(account) not in ("left", "kicked")

    def is_admin(self, account: Account) -> bool:
        return self.status(account) in ("creator", "administrator")

    def may_post(self, account: Account, thread: int | None) -> bool:
        return self.topics.get(thread, True) or self.is_admin(account)

    def to_json(self) -> Json:
        chat: Json = {"id": self.id, "type": self.type}
        chat["first_name" if self.is_private else "title"] = self.title
        if self.forum:
            chat["is_forum"] = True
        return chat


@dataclass(eq=False, repr=False, slots=True)
class Message:
    """A message as it is now: an edit changes this very object."""

    chat: Chat
    sender: Account
    content: Formatted = field(default_factory=Formatted)
    keyboard: Keyboard = ()
    file: File | None = None
    thread: int | None = None
    reply_to: "Message | None" = None
    receiver: Account | None = None  # set on an ephemeral message
    sender_chat: Json | None = None
    service: Json = field(default_factory=dict)
    extra: Json = field(default_factory=dict)  # an album's id, or where a forward came from
    silent: bool = False
    key: int = 0  # unique in the emulator, and growing
    id: int = 0
    ephemeral_id: int | None = None
    origin: Json = field(default_factory=dict)  # the chat as it was then: a migration changes its id
    date: float = 0
    edit_date: float | None = None
    edits: int = 0
    deleted: bool = False
    expired: bool = False
    delivered: bool = False  # whether the bot was told of it

    def __repr__(self) -> str:
        return f"Message({self.sender.name}: {self.text!r}, {[b.text for b in self.buttons]})"

    @property
    def address(self) -> int:
        return -self.ephemeral_id if self.ephemeral_id else self.id

    @property
    def root(self) -> "Message":
        """Where its chain of replies begins."""
        return self.reply_to.root if self.reply_to else self

    @property
    def is_comment(self) -> bool:
        """Whether it shows under a channel's post."""
        return self.reply_to is not None and "is_automatic_forward" in self.root.extra

    @property
    def text(self) -> str:
        """The text or caption as it is read."""
        return self.content.text

    @property
    def html(self) -> str:
        """The text or caption as it was sent."""
        return self.content.source

    @property
    def entities(self) -> list[Json]:
        return self.content.entities

    @property
    def ephemeral(self) -> bool:
        return self.receiver is not None

    @property
    def photo(self) -> File | None:
        return self.file if self.file and self.file.kind == "photo" else None

    @property
    def document(self) -> File | None:
        return self.file if self.file and self.file.kind == "document" else None

    @property
    def buttons(self) -> list[Button]:
        return [button for row in self.keyboard for button in row]

    def button(self, label: str) -> Button:
        """The button with exactly this label, or else the first whose label contains it."""
        found = [b for b in self.buttons if b.text == label] or [b for b in self.buttons if label in b.text]
        if not found:
            raise ActionError(f"No button {label!r} on {self!r}")
        return found[0]

    def to_json(self, *, with_reply: bool = True) -> Json:
        body: Json = {"message_id": self.id, "date": int(self.date), "chat": self.origin, **self.service}
        body |= {"from": self.sender.to_json(), **self.extra}
        if self.text:
            body["caption" if self.file else "text"] = self.text
        if self.entities:
            body["caption_entities" if self.file else "entities"] = self.entities
        if self.file:
            body[self.file.kind] = self.file.to_json()
        if self.keyboard:
            body["reply_markup"] = {"inline_keyboard": [[b.to_json() for b in row] for row in self.keyboard]}
        if self.edit_date is not None:
            body["edit_date"] = int(self.edit_date)
        if self.receiver:
            body |= {"receiver_user": self.receiver.to_json(), "ephemeral_message_id": self.ephemeral_id}
        if self.sender_chat:
            body["sender_chat"] = self.sender_chat
        if self.thread:
            body |= {"message_thread_id": self.thread, "is_topic_message": True}
        if self.reply_to and with_reply:
            body["reply_to_message"] = self.reply_to.to_json(with_reply=False)
            if self.origin["type"] == "supergroup":  # a chain of replies is a thread too, but no topic
                body.setdefault("message_thread_id", self.root.id)
        return body


@dataclass(frozen=True, slots=True)
class Answer:
    """What the tapper gets: a toast, an alert, a link to follow, or only an end to the spinner."""

    text: str = ""
    alert: bool = False
    url: str | None = None


@dataclass(eq=False, slots=True)
class Tap:
    id: str
    user: Account
    chat: Chat
    time: float
    update_id: int | None = None
    answer: Answer | None = None
    answered: asyncio.Event = field(default_factory=asyncio.Event)

    async def wait(self, timeout: float = 10) -> Answer:  # noqa: ASYNC109
        try:
            async with asyncio.timeout(timeout):
                await self.answered.wait()
        except TimeoutError:
            raise TimeoutError(f"The bot did not answer {self.user.name}'s tap in {timeout} s") from None
        assert self.answer is not None
        return self.answer
