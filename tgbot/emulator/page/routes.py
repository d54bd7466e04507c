"""The page's side of the server: its files, its long poll, and what a player can do on it."""

import asyncio
import contextlib
from collections.abc import Awaitable, Callable
from importlib.resources import files
from pathlib import PurePath
from urllib.parse import quote

from aiohttp import web

from ..errors import ActionError, ApiError, Json
from ..groups import Group
from ..methods.sending import ANSWER_SECONDS
from ..model import Chat
from ..params import Params, Upload, read_params
from ..server import Emulator
from ..users import User
from .languages import LanguageSwitch, rename
from .snapshot import ReadMarks, snapshot

Skip = Callable[[int], Awaitable[str]]
HasGame = Callable[[int], Awaitable[bool]]

POLL_SECONDS = 25
_TYPES = {".html": "text/html", ".css": "text/css", ".js": "text/javascript", ".svg": "image/svg+xml"}
_HEADERS = {
    "Content-Security-Policy": "default-src 'self'; base-uri 'none'; frame-ancestors 'none'",
    "X-Content-Type-Options": "nosniff",
    "Cache-Control": "no-cache",
}


class ChatPage:
    """An action answers with any of `toast`, `alert` and `open` (the chat to switch to)."""

    def __init__(
        self,
        emulator: Emulator,
        group: Group,
        labels: dict[str, str],
        skip: Skip,
        has_game: HasGame | None,
        switch: LanguageSwitch | None,
    ) -> None:
        self._emulator = emulator
        self._group = group
        self._labels = labels
        self._skip_deadline = skip
        self._has_game = has_game
        self._switch, self._asked, self._switching = switch, False, asyncio.Lock()
        self._bot_waits = switch is not None and emulator.bot.id not in group.members
        self._marks: ReadMarks = {}
        self._static = {path.name: path for path in (files(__package__) / "static").iterdir()}
        self._actions = {
            "say": self._say,
            "photo": self._photo,
            "tap": self._tap,
            "link": self._link,
            "read": self._read,
            "skip": self._skip,
        }

    async def handle(self, request: web.Request) -> web.Response:
        try:
            response = await self._route(request)
        except (ApiError, ActionError) as error:
            response = web.json_response({"error": str(error)}, status=400)
        response.headers.update(_HEADERS)
        return response

    async def _route(self, request: web.Request) -> web.Response:
        match request.method, request.path.split("/")[1:]:
            case "GET", [""]:
                return self._asset("index.html")
            case "GET", ["static", name] if name in self._static:
                return self._asset(name)
            case "GET", ["page", "labels"]:
                return web.json_response(self._labels)
            case "GET", ["page", "languages"]:
                names = dict(self._switch.names) if self._switch else {}
                every = [self._switch.labels(code) for code in names] if self._switch else [self._labels]
                return web.json_response(
                    {"names": names, "asked": self._asked, "labels": list(map(dict, every))}
                )
            case "POST", ["page", "language"]:
                await self._speak((await read_params(request)).text("language"))
                return web.json_response({})
            case "GET", ["page", "state"]:
                return web.json_response(await self._state(Params(request.query).number("after", -1)))
            case "GET", ["page", "file", file_id] if file_id in self._emulator.files:
                return self._file(file_id)
            case "POST", ["page", action] if action in self._actions:
                params = await read_params(request)
                self._arrive()
                player = self._player(params)
                chat = player.private if params.text("chat") == "private" else self._group
                return web.json_response(await self._actions[action](player, chat, params))
        raise web.HTTPNotFound

    def _asset(self, name: str) -> web.Response:
        content_type = _TYPES.get(PurePath(name).suffix, "text/plain")
        return web.Response(body=self._static[name].read_bytes(), content_type=content_type, charset="utf-8")

    def _file(self, file_id: str) -> web.Response:
        """Anything but a photo is a download, so that a page sent as a document never runs here."""
        file = self._emulator.files[file_id]
        response = web.Response(body=file.content, content_type=file.mime_type)
        if file.kind != "photo":
            response.headers["Content-Disposition"] = (
                f"attachment; filename*=UTF-8''{quote(file.name, safe='')}"
            )
        return response

    async def _state(self, after: int) -> Json:
        emulator = self._emulator
        self._arrive()
        with contextlib.suppress(TimeoutError):
            await emulator.until(lambda: emulator.version != after or emulator.closing.is_set(), POLL_SECONDS)
        shown = snapshot(emulator, self._group, self._players(), self._marks)
        return {**shown, "language": self._labels["demo-language"]}

    def _arrive(self) -> None:
        """With a switch the bot joins only now, so that it greets the first visitor in their language."""
        if self._bot_waits:
            self._bot_waits = False
            self._group.add_bot()

    async def _speak(self, language: str) -> None:
        if self._switch is None or language not in self._switch.names:
            raise ActionError("There is no such language")
        async with self._switching:
            self._asked = True
            if language != self._labels["demo-language"]:
                players, labels = (
                    self._players(),
                    {**self._switch.labels(language), "demo-language": language},
                )
                await self._switch.tell(language, self._group.id, [player.id for player in players])
                rename(self._emulator, self._group, players, labels)
                self._labels = labels
                self._emulator.changed()

    def _players(self) -> list[User]:
        accounts = (self._emulator.accounts[member] for member in self._group.members)
        return [account for account in accounts if isinstance(account, User)]

    def _player(self, params: Params) -> User:
        for player in self._players():
            if player.id == params.number("player"):
                return player
        raise ActionError("There is no such player")

    async def _say(self, player: User, chat: Chat, params: Params) -> Json:
        message = player.say(chat, params.text("text"))
        return {} if message.delivered else {"toast": self._labels["demo-unheard"]}

    async def _photo(self, player: User, chat: Chat, params: Params) -> Json:
        upload = params.get("photo")
        try:
            message = player.send_photo(chat, upload.content if isinstance(upload, Upload) else b"")
        except ApiError:
            return {"alert": self._labels["demo-bad-picture"]}
        return {} if message.delivered else {"toast": self._labels["demo-unheard"]}

    async def _tap(self, player: User, chat: Chat, params: Params) -> Json:
        message = chat.history.get(params.number("message"))
        if message is None:
            return {"toast": self._labels["demo-gone"]}
        try:
            answer = await player.press(message, data=params.text("data")).wait(ANSWER_SECONDS)
        except TimeoutError:
            return {"toast": self._labels["demo-no-answer"]}
        opened = self._follow(player, answer.url) if answer.url else {}
        return {"alert" if answer.alert else "toast": answer.text, **opened}

    async def _link(self, player: User, chat: Chat, params: Params) -> Json:
        return self._follow(player, params.text("url"))

    def _follow(self, player: User, url: str) -> Json:
        chat = player.open_link(url, self._group)
        if chat is None:
            return {"alert": f"{self._labels['demo-outside-link']}\n{url}"}
        return {"open": "private" if chat.is_private else "group"}

    async def _read(self, player: User, chat: Chat, params: Params) -> Json:
        self._marks[player, chat] = max(params.number("message"), self._marks.get((player, chat), 0))
        return {}

    async def _skip(self, player: User, chat: Chat, params: Params) -> Json:
        """A private chat with no game of its own shows a sortie or a menu of the group's."""
        own = self._has_game is not None and await self._has_game(chat.id)
        return {"toast": await self._skip_deadline(chat.id if own else self._group.id)}
