"""The Bot API over HTTP: token, injected faults, dispatch, and the record of calls."""

import contextlib
import inspect
import json
import logging
from collections import Counter, deque
from collections.abc import Awaitable, Callable
from dataclasses import dataclass
from http import HTTPStatus

from aiohttp import web

from .errors import ApiError
from .faults import DOWNLOAD, Faults
from .line import LineDownError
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


Performer = Callable[[web.Request, Call, Params], Awaitable[web.Response]]


class _DroppedError(Exception):
    """The connection ends with no answer."""


class Gateway:
    def __init__(self, world: TelegramState, record: int | None) -> None:
        self.faults = Faults()
        self.calls: deque[Call] = deque(maxlen=record)
        self.refusals: list[Call] = []
        self.counts: Counter[str] = Counter()
        self._world = world

    def routes(self) -> list[web.RouteDef]:
        return [
            web.route("*", "/bot{token}/{method}", self._call),
            web.get("/file/bot{token}/{path:.*}", self._download),
        ]

    async def _call(self, request: web.Request) -> web.Response:
        name = request.match_info["method"]
        return await self._serve(request, _NAMES.get(name.lower(), name), self._perform)

    async def _download(self, request: web.Request) -> web.Response:
        return await self._serve(request, DOWNLOAD, self._read_file)

    async def _serve(self, request: web.Request, method: str, perform: Performer) -> web.Response:
        call = Call(method, time=self._world.clock())
        try:
            response = await self._exchange(request, call, perform)
            call.status = response.status
        except LineDownError as error:
            call.injected, call.status = True, error.code or 0
            call.error = HTTPStatus(error.code).phrase if error.code else ""
            response = _refusal(ApiError(error.code or 500, call.error))
        except _DroppedError:
            response = web.Response(status=500)
        if call.status == 409 and request.transport is None:
            call.status, call.error = 0, ""  # the poll of a bot that has stopped: nobody was refused
        self._record(call)
        if not call.status and request.transport:
            request.transport.abort()
        return response

    async def _exchange(self, request: web.Request, call: Call, perform: Performer) -> web.Response:
        try:
            params = await read_params(request)
            self._describe(call, params)
            await self._world.line.cross("calls")
            self._check_token(request)
            response = await self._answer(request, call, params, perform)
            self._check_token(request)  # it may have been revoked during a long poll
        except ApiError as error:
            call.error, response = error.description, _refusal(error)
        await self._world.line.cross("calls")
        return response

    async def _answer(
        self, request: web.Request, call: Call, params: Params, perform: Performer
    ) -> web.Response:
        self.counts[call.method] += 1
        if call.method == "getUpdates" and self.counts[call.method] == 1:
            self._world.changed()  # `ready` waits for the first poll to begin
        fault = self.faults.take(call.method, call.chat_id)
        if fault and fault.delay:
            self._world.changed()
            await self._world.line.wait(fault.delay)
        if fault is None or fault.delay:
            return await perform(request, call, params)
        if fault.performed:
            await perform(request, call, params)
        call.injected = True
        if fault.error:
            raise fault.error.with_traceback(None)
        self._world.changed()
        await self._world.line.wait(fault.hang_seconds)
        raise _DroppedError

    async def _perform(self, request: web.Request, call: Call, params: Params) -> web.Response:
        if call.method not in METHODS:
            log.error("The emulator does not know the method %s", call.method)
            raise ApiError(404, f"Not Found: the emulator does not know the method {call.method}")
        if "Ephemeral" in call.method and not self._world.knows_ephemerals:
            raise ApiError(404, "Not Found: method not found")
        result = METHODS[call.method](self._world, params)
        if inspect.iscoroutine(result):
            result = await result
        call.performed = True
        return _json({"ok": True, "result": result}, 200)

    async def _read_file(self, request: web.Request, call: Call, params: Params) -> web.Response:
        file = self._world.files.get(request.match_info["path"].rpartition("/")[2])
        if file is None or self._world.local_files:
            raise ApiError(404, "Not Found")
        call.performed = True
        return web.Response(body=file.content, content_type="application/octet-stream")

    def _check_token(self, request: web.Request) -> None:
        if request.match_info["token"] != self._world.token:
            raise ApiError(401, "Unauthorized")

    def _describe(self, call: Call, params: Params) -> None:
        call.silent = params.flag("disable_notification")
        for_one = "ephemeral_message_parameters" in params or "receiver_user_id" in params
        call.ephemeral = for_one and self._world.knows_ephemerals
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


def _refusal(error: ApiError) -> web.Response:
    return _json(error.to_json(), error.code)


def _json(body: object, status: int) -> web.Response:
    payload = _encode(body).encode(errors="replace")
    return web.Response(body=payload, status=status, content_type="application/json")
