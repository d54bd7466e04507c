"""A person with a Telegram app."""

from collections.abc import Sequence

from .errors import ActionError, Json
from .files import File
from .formatting import Formatted, format_text, utf16_length
from .groups import SUPERGROUP_SHIFT, Group
from .keyboards import Button, parse_deep_link
from .model import ANONYMOUS_ADMIN, CHANNEL, LINKED_CHANNEL, Account, Answer, Chat, Message, Tap
from .world import TelegramState

MAX_TEXT = 4096


class User(Account):
    def __init__(
        self, world: TelegramState, user_id: int, name: str, username: str | None, language: str
    ) -> None:
        super().__init__(user_id, name, username)
        self.language = language
        self.shows_ephemerals = True  # an old client does not, and the bot is not told
        self.private = Chat(user_id, "private", name, members={user_id: "member"})
        self._world = world
        world.accounts[user_id] = self
        world.chats[user_id] = self.private

    def to_json(self) -> Json:
        if self.private.gone:
            return {"id": self.id, "is_bot": False, "first_name": ""}
        return {**super().to_json(), "language_code": self.language}

    def sees(self, chat: Chat) -> list[Message]:
        """The chat's messages and this person's own ephemeral ones, oldest first, without service lines."""
        return [m for m in chat.history.values() if not m.service and self._can_see(m)]

    def say(
        self,
        chat: Chat,
        text: str,
        *,
        thread: int | None = None,
        anonymous: bool = False,
        reply_to: Message | None = None,
    ) -> Message:
        """Send a text as typed. The result's `delivered` tells whether privacy mode let the bot see it."""
        message = Message(chat, self, _typed(text), thread=thread, reply_to=reply_to)
        if anonymous:
            if not chat.is_admin(self):
                raise ActionError(f"{self.name} is no admin of {chat!r}, and cannot be anonymous")
            message.sender, message.sender_chat = ANONYMOUS_ADMIN, chat.to_json()
        return self._send(message)

    def command(
        self,
        chat: Chat,
        text: str,
        *,
        thread: int | None = None,
        anonymous: bool = False,
        reply_to: Message | None = None,
    ) -> Message:
        """Send "/newgame 10m" as the command menu does: in a group, addressed to the bot."""
        name, _, arguments = text.removeprefix("/").partition(" ")
        address = "" if chat.is_private else f"@{self._world.bot.username}"
        return self.say(
            chat, f"/{name}{address} {arguments}", thread=thread, anonymous=anonymous, reply_to=reply_to
        )

    def edit(self, message: Message, text: str) -> None:
        """Change one's own text or caption. `delivered` then tells whether the bot was told of the edit."""
        if message.sender not in (self, ANONYMOUS_ADMIN) or message.deleted:
            raise ActionError(f"{self.name} cannot edit {message!r}")
        message.content, message.edit_date, message.delivered = _typed(text), self._world.clock(), False
        message.edits += 1
        self._world.changed(message.chat)
        self._world.offer(message, "edited_message")

    def forward(self, chat: Chat, message: Message) -> Message:
        origin = {"type": "user", "sender_user": message.sender.to_json(), "date": int(message.date)}
        return self._send(
            Message(chat, self, message.content, file=message.file, extra={"forward_origin": origin})
        )

    def say_as_channel(self, chat: Chat, text: str, *, linked: bool = False) -> Message:
        channel = {"id": SUPERGROUP_SHIFT - self.id, "type": "channel", "title": self.name}
        sender = LINKED_CHANNEL if linked else CHANNEL
        return self._send(Message(chat, sender, format_text(text), sender_chat=channel))

    def send_photo(self, chat: Chat, content: bytes, caption: str = "") -> Message:
        return self._send_file(chat, self._world.files.add("photo", content), caption)

    def send_album(self, chat: Chat, pictures: Sequence[bytes], caption: str = "") -> list[Message]:
        """One message for each picture; the first has the caption."""
        album = {"media_group_id": f"{abs(chat.id)}{chat.last_message_id}"}
        files = [self._world.files.add("photo", content) for content in pictures]
        return [
            self._send(Message(chat, self, format_text("" if place else caption), file=file, extra=album))
            for place, file in enumerate(files)
        ]

    def send_document(self, chat: Chat, content: bytes, name: str, caption: str = "") -> Message:
        return self._send_file(chat, self._world.files.add("document", content, name), caption)

    def send_sticker(self, chat: Chat) -> Message:
        return self._send_file(chat, self._world.files.add("sticker", b"sticker"), "")

    def send_voice(self, chat: Chat) -> Message:
        return self._send_file(chat, self._world.files.add("voice", b"voice"), "")

    def set_avatar(self, content: bytes) -> None:
        self.avatar = self._world.files.add("photo", content)

    async def tap(
        self,
        message: Message,
        button: Button | str | None = None,
        *,
        data: str | None = None,
        inaccessible: bool = False,
        follow: bool = True,
        timeout: float = 10,  # noqa: ASYNC109
    ) -> Answer:
        """Tap a button, given by label or as a Button (a stale one too), or send any `data`.

        Waits for the bot's answer, and follows a deep link in it or in the button.
        """
        if isinstance(button, str):
            button = message.button(button)
        if button and button.url:
            answer = Answer(url=button.url)
        else:
            answer = await self.press(message, button, data=data, inaccessible=inaccessible).wait(timeout)
        if follow and answer.url:
            self.open_link(answer.url)
        return answer

    def press(
        self,
        message: Message,
        button: Button | str | None = None,
        *,
        data: str | None = None,
        inaccessible: bool = False,
    ) -> Tap:
        """Tap without waiting for the answer."""
        if isinstance(button, str):
            button = message.button(button)
        data = button.data if button and not button.disabled else data
        if data is None:
            raise ActionError(f"{button or 'A tap with no button and no data'} sends nothing to the bot")
        if not self._can_see(message) or not self._has_access(message):
            raise ActionError(f"{self.name} cannot see {message!r}")
        tap = self._world.open_tap(self, message.chat)
        chat_id = message.origin["id"]
        query: Json = {"id": tap.id, "from": self.to_json(), "chat_instance": str(chat_id), "data": data}
        if inaccessible or message.deleted:
            query["message"] = {"chat": message.origin, "message_id": message.id, "date": 0}
        else:
            query["message"] = message.to_json()
        tap.update_id = self._world.updates.push("callback_query", chat_id, query)
        return tap

    def open_link(self, url: str, group: Group | None = None) -> Chat | None:
        """Follow a link to the bot and return the chat it leads to. `?startgroup` needs a `group`."""
        link = parse_deep_link(url, self._world.bot.username or "")
        if link is None:
            return None
        if link.kind == "startgroup":
            if group is not None:
                if not group.has(self._world.bot):
                    group.add_bot(self)
                self.command(group, f"/start {link.payload}")
            return group
        if link.kind == "start" or not self.private.has(self._world.bot):
            self.unblock()
            self.command(self.private, f"/start {link.payload}")
        return self.private

    def block(self) -> None:
        self.private.members.setdefault(self._world.bot.id, "member")
        self._world.set_status(self.private, self._world.bot, "kicked", self)

    def unblock(self) -> None:
        if self.private.status(self._world.bot) == "kicked":
            self._world.set_status(self.private, self._world.bot, "member", self)

    def deactivate(self) -> None:
        self.private.gone = True

    def join(self, group: Group) -> None:
        if group.status(self) == "kicked":
            raise ActionError(f"{self.name} is banned from {group!r}")
        group.add(self, by=self)

    def leave(self, group: Group) -> None:
        group.remove(self, by=self)

    def _can_see(self, message: Message) -> bool:
        return message.receiver is None or (
            message.receiver is self and self.shows_ephemerals and not message.expired
        )

    def _has_access(self, message: Message) -> bool:
        """A channel's readers comment without joining its group."""
        return message.chat.has(self) or (message.is_comment and message.chat.status(self) == "left")

    def _send_file(self, chat: Chat, file: File, caption: str) -> Message:
        return self._send(Message(chat, self, format_text(caption), file=file))

    def _send(self, message: Message) -> Message:
        chat, bot = message.chat, self._world.bot
        if not self._has_access(message):
            raise ActionError(f"{self.name} is not in {chat!r}")
        if message.thread is None and message.reply_to:
            message.thread = message.reply_to.thread
        if message.thread is not None and message.thread not in chat.topics:
            raise ActionError(f"{chat!r} has no topic {message.thread}")
        if not chat.may_post(self, message.thread):
            raise ActionError(f"That topic of {chat!r} is closed")
        if chat.is_private and chat.members.setdefault(bot.id, "member") == "kicked":
            raise ActionError(f"{self.name} has blocked the bot, and must unblock it to write")
        self._world.offer(self._world.post(message))
        return message


def _typed(text: str) -> Formatted:
    if not 0 < utf16_length(text.strip()) <= MAX_TEXT:
        raise ActionError(f"A message holds 1 to {MAX_TEXT} characters")
    return format_text(text)
