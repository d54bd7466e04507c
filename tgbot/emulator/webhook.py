"""Delivery to a webhook: each chat's updates in order, each retried until it gets a 2xx."""

import asyncio
import contextlib
from collections import deque
from collections.abc import Callable

import aiohttp

from .line import Line, LineDownError
from .updates import Update, Updates

SECRET_HEADER = "X-Telegram-Bot-Api-Secret-Token"
FIRST_RETRY_SECONDS = 0.05
LONGEST_RETRY_SECONDS = 2.0
ANSWER_SECONDS = 60


class WebhookSender:
    def __init__(
        self,
        updates: Updates,
        line: Line,
        clock: Callable[[], float],
        url: str,
        secret: str,
        max_connections: int,
    ) -> None:
        self.url = url
        self.max_connections = max_connections
        self.last_error = ""
        self.last_error_date = 0
        self._updates = updates
        self._line = line
        self._clock = clock
        self._queues: dict[int, deque[Update]] = {}
        self._tasks: set[asyncio.Task[None]] = set()
        self._session = aiohttp.ClientSession(
            connector=aiohttp.TCPConnector(limit=max_connections),
            headers={SECRET_HEADER: secret} if secret else None,
        )
        updates.interrupt("terminated by setWebhook request")
        updates.on_arrival = self._enqueue
        for update in updates.pending:
            self._enqueue(update)

    async def close(self) -> None:
        if self._updates.on_arrival == self._enqueue:
            self._updates.on_arrival = None
        for task in self._tasks:
            task.cancel()
        await asyncio.gather(*self._tasks, return_exceptions=True)
        await self._session.close()

    def _enqueue(self, update: Update) -> None:
        if update.chat_id not in self._queues:
            self._queues[update.chat_id] = deque()
            task = asyncio.create_task(self._drain(update.chat_id))
            self._tasks.add(task)
            task.add_done_callback(self._tasks.discard)
        self._queues[update.chat_id].append(update)

    async def _drain(self, chat_id: int) -> None:
        queue = self._queues[chat_id]
        while queue:
            update = queue.popleft()
            delay = FIRST_RETRY_SECONDS
            while self._updates.is_alive(update) and not await self._post(update):
                await asyncio.sleep(delay)
                delay = min(delay * 2, LONGEST_RETRY_SECONDS)
            with contextlib.suppress(ValueError):  # the bot may have dropped it meanwhile
                self._updates.pending.remove(update)
        del self._queues[chat_id]

    async def _post(self, update: Update) -> bool:
        try:
            async with asyncio.timeout(ANSWER_SECONDS):
                await self._line.cross("webhook")
                async with self._session.post(self.url, json=update.body, allow_redirects=False) as response:
                    await response.read()
                await self._line.cross("webhook")
        except LineDownError as error:
            return self._failed(
                f"Wrong response from the webhook: {error.code}" if error.code else str(error)
            )
        except TimeoutError:
            return self._failed("Read timeout expired")
        except aiohttp.ClientError as error:
            return self._failed(f"Connection failed: {type(error).__name__}")
        if response.status // 100 != 2:
            return self._failed(f"Wrong response from the webhook: {response.status} {response.reason}")
        return True

    def _failed(self, reason: str) -> bool:
        self.last_error, self.last_error_date = reason, int(self._clock())
        return False
