"""The Bot API over HTTP: token, injected faults, dispatch, and the record of calls."""

import asyncio
import contextlib
import inspect
import json
import logging
from collections import Counter, deque
from dataclasses import dataclass

from aiohttp import web

from .errors import ApiError, Json
from .faults import Fault, Faults
from .methods import METHODS
from .params import Params, read_params
from .world import TelegramState

log = logging.getLogger(__name__)

_NAMES = {name.lower(): name for name in METHODS}
_NEW_MESSAGES = ("sendMessage", "sendPhoto", "sendDocument")
_encode = json.JSONEncoder(ensure_ascii=False, separators=(",", ":")).encode


@dataclass(slots=True)
class Call:
    """`status` is the HTTP status given, or 0 if the connection was dropped."""

    method: str
    chat_id: int | None = None
    time: float = 0
    silent: bool = False
    ephemeral: bool = False
    performed: bool = False
    injected: bool = False
    status: int = 0
    error: str = ""

    @property
    def new_message(self) -> bool:
        """Whether it added a message that the whole chat sees."""
        return self.performed and self.method in _NEW_MESSAGES and not self.ephemeral

    @property
    def loud(self) -> bool:
        return self.new_message and not self.silent


class Gateway:
    def __init__(self, world: TelegramState, token: str, record: int | None) -> None:
        self.faults = Faults()
        self.calls: deque[Call] = deque(maxlen=record)
        self.refusals: list[Call] = []
        self.counts: Counter[str] = Counter()
        self.closing = asyncio.Event()
        self._world = world
        self._token = token

    def routes(self) -> list[web.RouteDef]:
        return [
            web.route("*", "/bot{token}/{method}", self._handle),
            web.get("/file/bot{token}/{folder}/{file_id}", self._download),
        ]

    async def _handle(self, request: web.Request) -> web.Response:
        name = request.match_info["method"]
        call = Call(_NAMES.get(name.lower(), name), time=self._world.clock())
        try:
            body = await self._answer(request, call)
        except ApiError as error:
            body, call.status, call.error = error.to_json(), error.code, error.description
        if call.status == 409 and request.transport is None:
            call.status, call.error = 0, ""  # the poll of a bot that has stopped: nobody was refused
        self._record(call)
        if body is None and request.transport:
            request.transport.abort()
        payload = _encode(body).encode(errors="replace")
        return web.Response(body=payload, status=call.status or 500, content_type="application/json")

    async def _answer(self, request: web.Request, call: Call) -> Json | None:
        if request.match_info["token"] != self._token:
            raise ApiError(401, "Unauthorized")
        if call.method not in METHODS:
            log.error("The emulator does not know the method %s", call.method)
            raise ApiError(404, f"Not Found: the emulator does not know the method {call.method}")
        params = await read_params(request)
        self._describe(call, params)
        self.counts[call.method] += 1
        if call.method == "getUpdates" and self.counts[call.method] == 1:
            self._world.changed()  # `ready` waits for the first poll to begin
        if fault := self.faults.take(call.method, call.chat_id):
            await self._strike(fault, call, params)
            return None
        result = await self._perform(call, params)
        call.status = 200
        return {"ok": True, "result": result}

    async def _perform(self, call: Call, params: Params) -> object:
        result = METHODS[call.method](self._world, params)
        if inspect.iscoroutine(result):
            result = await result
        call.performed = True
        return result

    async def _strike(self, fault: Fault, call: Call, params: Params) -> None:
        if fault.performed:
            await self._perform(call, params)
        call.injected = True
        if fault.error:
            raise fault.error.with_traceback(None)
        self._world.changed()
        with contextlib.suppress(TimeoutError):
            await asyncio.wait_for(self.closing.wait(), fault.hang_seconds)

    def _describe(self, call: Call, params: Params) -> None:
        call.silent = params.flag("disable_notification")
        call.ephemeral = "ephemeral_message_parameters" in params or "receiver_user_id" in params
        with contextlib.suppress(ValueError):
            call.chat_id = int(params.text("chat_id"))
        if call.chat_id is None and (tap := self._world.taps.get(params.text("callback_query_id"))):
            call.chat_id = tap.chat.id

    def _record(self, call: Call) -> None:
        if call.error and not call.injected:
            self.refusals.append(call)
        if call.method != "getUpdates" or call.status != 200:
            self.calls.append(call)
            self._world.changed(self._world.chats.get(call.chat_id or 0))

    async def _download(self, request: web.Request) -> web.Response:
        file = self._world.files.get(request.match_info["file_id"])
        if file is None or request.match_info["token"] != self._token:
            return web.json_response(ApiError(404, "Not Found").to_json(), status=404)
        return web.Response(body=file.content, content_type="application/octet-stream")
