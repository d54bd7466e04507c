"""Everything that the emulated Telegram knows, and the waiting for it to change."""

import asyncio
import itertools
from collections.abc import Callable
from pathlib import Path
from typing import TypeVar

from .errors import Json
from .files import Files
from .flood import Flood
from .line import Line
from .members import member_json
from .model import Account, Chat, Message, Tap
from .updates import TAP_LIFETIME, Updates
from .webhook import WebhookSender

T = TypeVar("T")


class TelegramState:
    def __init__(
        self,
        bot: Account,
        token: str,
        clock: Callable[[], float],
        line: Line,
        rate_factor: float | None,
        history: int | None,
    ) -> None:
        self.bot = bot
        self.token = token
        self.clock = clock
        self.line = line
        self.accounts = {bot.id: bot}
        self.chats: dict[int, Chat] = {}
        self.migrated: dict[int, int] = {}
        self.taps: dict[str, Tap] = {}
        self.files = Files()
        self.flood = Flood(clock, rate_factor)
        # Ids start from the time, so a bot that outlives one emulator takes nothing of the next for a replay.
        self.updates = Updates(clock, first_id=int(clock() * 100) % 1_000_000_000 + 1_000_000)
        line.on_failure = self.updates.interrupt
        self.webhook: WebhookSender | None = None
        self.commands: dict[tuple[str, int, int, str], list[Json]] = {}  # scope, chat, user, language
        # By language code. The empty one is for everybody else.
        self.descriptions = {"": ""}
        self.short_descriptions = {"": ""}
        self.privacy_mode = True
        self.refuse_ephemerals = False
        self.knows_ephemerals = True
        self.local_files: Path | None = None
        self.version = 0
        self._history = history
        self._keys = itertools.count(1)
        self._waiters: dict[Chat | None, set[asyncio.Event]] = {}

    def post(self, message: Message) -> Message:
        """Give a message its ids and its date, and put it in its chat."""
        chat = message.chat
        message.key, message.date, message.origin = next(self._keys), self.clock(), chat.to_json()
        if message.ephemeral:
            message.ephemeral_id = message.key
        else:
            message.id = chat.last_message_id = chat.last_message_id + 1
        chat.history[message.key] = chat.addressable[message.address] = message
        if self._history and len(chat.history) > self._history:
            self.delete(next(iter(chat.history.values())))
        self.changed(chat)
        return message

    def delete(self, message: Message) -> None:
        chat = message.chat
        message.deleted = True
        chat.history.pop(message.key, None)
        if chat.addressable.get(message.address) is message:
            del chat.addressable[message.address]
        if message in chat.pinned:
            chat.pinned.remove(message)
        self.changed(chat)

    def offer(self, message: Message, kind: str = "message") -> None:
        """Tell the bot of a person's message, if privacy mode allows."""
        chat = message.chat
        if chat.is_private or chat.is_admin(self.bot) or not self.privacy_mode or _is_for(self.bot, message):
            self.deliver(message, kind)

    def deliver(self, message: Message, kind: str = "message") -> None:
        """Tell the bot of a message, if it is there to hear."""
        if message.chat.has(self.bot):
            message.delivered = self.updates.push(kind, message.chat.id, message.to_json()) is not None

    def set_status(self, chat: Chat, account: Account, status: str, by: Account) -> None:
        old = member_json(chat, account)
        chat.members[account.id] = status
        self.announce_member(chat, account, old, by)

    def announce_member(self, chat: Chat, account: Account, old: Json, by: Account) -> None:
        new = member_json(chat, account)
        if new != old and (account is self.bot or chat.is_admin(self.bot)):
            change = {"chat": chat.to_json(), "from": by.to_json(), "date": int(self.clock())}
            kind = "my_chat_member" if account is self.bot else "chat_member"
            self.updates.push(kind, chat.id, {**change, "old_chat_member": old, "new_chat_member": new})
        self.changed(chat)

    def open_tap(self, user: Account, chat: Chat) -> Tap:
        now = self.clock()
        while self.taps and (oldest := next(iter(self.taps.values()))).time < now - TAP_LIFETIME:
            del self.taps[oldest.id]
        tap = Tap(f"{int(now)}{next(self._keys):09}", user, chat, now)
        self.taps[tap.id] = tap
        return tap

    @property
    def description(self) -> str:
        return self.descriptions[""]

    @property
    def short_description(self) -> str:
        return self.short_descriptions[""]

    def command_menu(self, chat: Chat, user: Account, language: str = "ru") -> list[Json]:
        """The commands that this person is offered here: those of the narrowest scope that has any."""
        if chat.is_private:
            scopes = [("chat", chat.id, 0), ("all_private_chats", 0, 0)]
        else:
            scopes = [
                ("chat_member", chat.id, user.id),
                ("chat_administrators", chat.id, 0),
                ("chat", chat.id, 0),
                ("all_chat_administrators", 0, 0),
                ("all_group_chats", 0, 0),
            ]
        for scope in [*scopes, ("default", 0, 0)]:
            if "administrators" in scope[0] and not chat.is_admin(user):
                continue
            if menu := self.commands.get((*scope, language)) or self.commands.get((*scope, "")):
                return menu
        return []

    def changed(self, chat: Chat | None = None) -> None:
        self.version += 1
        for key in {chat, None}:
            for waiter in self._waiters.get(key, ()):
                waiter.set()

    async def until(
        self,
        predicate: Callable[[], T | None],
        timeout: float = 10,  # noqa: ASYNC109
        *,
        chat: Chat | tuple[Chat, ...] | None = None,
    ) -> T:
        """Return the predicate's first true value. It is asked after each change (in `chat`, if given)."""
        waiter, watched = asyncio.Event(), chat if isinstance(chat, tuple) else (chat,)
        for each in watched:
            self._waiters.setdefault(each, set()).add(waiter)
        try:
            async with asyncio.timeout(timeout):
                while not (value := predicate()):
                    waiter.clear()
                    await waiter.wait()
                return value
        except TimeoutError:
            if value := predicate():
                return value
            raise TimeoutError(f"The condition did not come true in {timeout} s") from None
        finally:
            for each in watched:
                self._waiters[each].discard(waiter)


def _is_for(bot: Account, message: Message) -> bool:
    """Privacy mode's rule."""
    if message.reply_to and message.reply_to.sender is bot:
        return True
    if not message.entities or message.entities[0]["offset"] != 0:
        return False
    _, _, address = message.text[: message.entities[0]["length"]].partition("@")
    return address.lower() == (bot.username or "").lower() if address else message.chat.bot_posted_last
