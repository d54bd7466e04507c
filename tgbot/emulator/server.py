"""The emulator as tests and the demo hold it."""

import itertools
import time
from collections.abc import Callable, Sequence
from pathlib import Path
from typing import Self

from aiohttp import web
from aiohttp.typedefs import Handler

from .errors import ActionError
from .files import MAX_DOCUMENT_BYTES
from .gateway import Gateway
from .groups import SUPERGROUP_SHIFT, Group
from .line import Line
from .loopback import HOST, only_local
from .model import Account, Chat, Message
from .users import User
from .world import TelegramState

TOKEN = "123456789:emulator-token"
OTHER_TOKEN = "987654321:another-bot"


class Emulator(TelegramState):
    """A Bot API server on loopback, with the people and groups on its other side.

    `rate_factor` multiplies the flood limits; None turns them off. `record` bounds `calls` (0 keeps none),
    and `history` the messages kept in each chat. `round_trip` is in seconds. With `local_files` it is a
    server run with `--local`, which keeps files in that folder. Use it from the event loop that started it.
    """

    def __init__(
        self,
        token: str = TOKEN,
        *,
        port: int = 0,
        rate_factor: float | None = 1,
        clock: Callable[[], float] = time.time,
        username: str = "shelter_bot",
        name: str = "Shelter",
        record: int | None = 100_000,
        history: int | None = None,
        round_trip: float = 0,
        local_files: Path | None = None,
    ) -> None:
        bot_id, _, secret = token.partition(":")
        if not bot_id.isdecimal() or not secret:
            raise ValueError("A token is the bot's numeric id, a colon and a secret")
        bot = Account(int(bot_id), name, username, is_bot=True)
        super().__init__(bot, token, clock, Line(round_trip), rate_factor, history)
        self.local_files = local_files
        self.port = port
        self._gateway = Gateway(self, record)
        self.faults = self._gateway.faults
        self.calls = self._gateway.calls
        self.refusals = self._gateway.refusals
        self.counts = self._gateway.counts
        self.closing = self.line.closing
        self.page: Handler | None = None  # serves every path outside the Bot API
        app = web.Application(middlewares=[only_local], client_max_size=MAX_DOCUMENT_BYTES + 1024 * 1024)
        app.add_routes([*self._gateway.routes(), web.route("*", "/{path:.*}", self._serve_page)])
        self._runner = web.AppRunner(app, access_log=None, shutdown_timeout=1)
        self._user_ids = itertools.count(5_000_000_001)  # past 32 bits, as real ids are
        self._group_ids = itertools.count(-4_000_000_001, -1)

    @property
    def url(self) -> str:
        """The value for TELEGRAM_API_URL."""
        return f"http://{HOST}:{self.port}"

    async def __aenter__(self) -> Self:
        await self.start()
        return self

    async def __aexit__(self, *_: object) -> None:
        await self.stop()

    async def start(self) -> None:
        await self._runner.setup()
        try:
            await web.TCPSite(self._runner, HOST, self.port, backlog=1024).start()
        except OSError:
            await self._runner.cleanup()
            raise
        self.port = self._runner.addresses[0][1]

    async def stop(self) -> None:
        self.line.close()
        self.updates.interrupt()
        self.changed()
        if self.webhook:
            await self.webhook.close()
        await self._runner.cleanup()

    async def ready(self, timeout: float = 60) -> None:  # noqa: ASYNC109
        """Wait until a bot has begun to poll, or has set a webhook."""
        await self.until(lambda: bool(self.counts["getUpdates"] or self.webhook), timeout)

    def user(self, name: str, *, username: str | None = None, language: str = "ru") -> User:
        """A person who has not written to the bot yet, so it cannot write to them."""
        return User(self, next(self._user_ids), name, username, language)

    def group(
        self,
        title: str,
        members: Sequence[User],
        *,
        admins: Sequence[User] = (),
        forum: bool = False,
        supergroup: bool = False,
        with_bot: bool = True,
    ) -> Group:
        """A group owned by its first admin, or else its first member, who adds the bot without rights."""
        chat_id = next(self._group_ids) + (SUPERGROUP_SHIFT if forum or supergroup else 0)
        group = Group(self, chat_id, title, (admins or members)[0], forum=forum)
        for user in (*admins, *members):
            group.members.setdefault(user.id, "administrator" if user in admins else "member")
        if with_bot:
            group.add_bot()
        return group

    def replay(self, update_id: int | None = None) -> None:
        """Deliver an update again: the latest, or one such as `tap.update_id`."""
        self.updates.replay(update_id)

    def renew_token(self) -> str:
        """Revoke the token, as its owner can at BotFather, and return the same bot's new one."""
        self.token += "-renewed"
        self.updates.interrupt()
        return self.token

    def expire(self, message: Message) -> None:
        """An ephemeral message vanishes from its reader's screen, and can no longer be changed."""
        if not message.ephemeral:
            raise ActionError(f"{message!r} is not ephemeral")
        message.expired = True
        self.changed(message.chat)

    def loud_messages(self, chat: Chat) -> int:
        """How many recorded messages from the bot made phones in this chat sound."""
        return sum(call.loud and call.chat_id == chat.id for call in self.calls)

    async def _serve_page(self, request: web.Request) -> web.StreamResponse:
        if self.page is None:
            raise web.HTTPNotFound
        return await self.page(request)
