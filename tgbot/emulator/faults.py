"""Trouble on demand for the next few calls that match a method and a chat."""

from dataclasses import dataclass
from http import HTTPStatus

from .errors import ApiError, too_many_requests
from .model import Chat

DOWNLOAD = "download"


@dataclass(eq=False)
class Fault:
    """`left` counts down as the fault strikes; set it to 0 to call the fault off."""

    method: str | None
    chat_id: int | None
    left: int
    error: ApiError | None = None
    hang_seconds: float = 0
    performed: bool = False
    delay: float = 0


class Faults:
    """`method` is the start of a name: "send" matches every send. "download" is the fetching of a file.

    None matches all but getUpdates and downloads.
    """

    def __init__(self) -> None:
        self._armed: list[Fault] = []

    def flood(
        self, method: str | None = None, chat: Chat | int | None = None, times: int = 1, retry_after: int = 1
    ) -> Fault:
        return self._arm(Fault(method, _id(chat), times, too_many_requests(retry_after)))

    def error(
        self,
        method: str | None = None,
        chat: Chat | int | None = None,
        times: int = 1,
        code: int = 502,
        description: str | None = None,
    ) -> Fault:
        """Answer with a 5xx, or with any other code and description."""
        return self._arm(
            Fault(method, _id(chat), times, ApiError(code, description or HTTPStatus(code).phrase))
        )

    def hang(
        self, method: str | None = None, chat: Chat | int | None = None, times: int = 1, seconds: float = 3600
    ) -> Fault:
        """Say nothing for a while, then drop the connection. The call is not performed."""
        return self._arm(Fault(method, _id(chat), times, hang_seconds=seconds))

    def slow(
        self, method: str | None = None, chat: Chat | int | None = None, times: int = 1, seconds: float = 5
    ) -> Fault:
        """Perform the call and answer it, but only after a while."""
        return self._arm(Fault(method, _id(chat), times, delay=seconds))

    def drop_answer(self, method: str | None = None, chat: Chat | int | None = None, times: int = 1) -> Fault:
        """Perform the call, then drop the connection in place of an answer."""
        return self._arm(Fault(method, _id(chat), times, performed=True))

    def clear(self) -> None:
        self._armed.clear()

    def take(self, method: str, chat_id: int | None) -> Fault | None:
        for fault in self._armed:
            if fault.left > 0 and fault.chat_id in (None, chat_id) and _matches(fault.method, method):
                fault.left -= 1
                return fault
        return None

    def _arm(self, fault: Fault) -> Fault:
        self._armed = [*(armed for armed in self._armed if armed.left > 0), fault]
        return fault


def _matches(wanted: str | None, method: str) -> bool:
    method = method.lower()
    return method not in ("getupdates", DOWNLOAD) if wanted is None else method.startswith(wanted.lower())


def _id(chat: Chat | int | None) -> int | None:
    return chat.id if isinstance(chat, Chat) else chat
