"""Delivery to a webhook: each chat's updates in order, each retried until it gets a 2xx."""

import asyncio
import contextlib
from collections import deque

import aiohttp

from .updates import Update, Updates

SECRET_HEADER = "X-Telegram-Bot-Api-Secret-Token"
FIRST_RETRY_SECONDS = 0.05
LONGEST_RETRY_SECONDS = 2.0
ANSWER_SECONDS = 60


class Webhook:
    def __init__(self, updates: Updates, url: str, secret: str, max_connections: int) -> None:
        self.url = url
        self.max_connections = max_connections
        self.last_error = ""
        self._updates = updates
        self._queues: dict[int, deque[Update]] = {}
        self._tasks: set[asyncio.Task[None]] = set()
        self._session = aiohttp.ClientSession(
            connector=aiohttp.TCPConnector(limit=max_connections),
            headers={SECRET_HEADER: secret} if secret else None,
            timeout=aiohttp.ClientTimeout(total=ANSWER_SECONDS),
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
            async with self._session.post(self.url, json=update.body, allow_redirects=False) as response:
                await response.read()
        except (aiohttp.ClientError, TimeoutError) as error:
            self.last_error = f"Connection failed: {type(error).__name__}"
            return False
        if response.status // 100 != 2:
            self.last_error = f"Wrong response from the webhook: {response.status} {response.reason}"
        return response.status // 100 == 2
