"""Two to four people who see only their chats. They tap again if the bot is silent, and do nothing more."""

import asyncio
import contextlib
import itertools
import time
from collections.abc import Callable, Iterator
from functools import lru_cache
from random import Random
from typing import NamedTuple, TypeVar

from benchmarks.chaos.record import Entry
from engine.rules.state.moves import Move
from tgbot.buttons import ActTap, MoveTap, decode
from tgbot.emulator import Emulator
from tgbot.emulator.keyboards import Button
from tgbot.emulator.model import Chat, Message
from tgbot.emulator.users import User

T = TypeVar("T")

NAMES = "Anna", "Boris", "Clara", "David"
TRIES = 2
# About how many boards and questions a campaign shows them.
USUAL_LENGTH = 30
# The shares of phases in which somebody taps only as the deadline comes, and of choices made twice.
LATE, FICKLE = 0.05, 0.25
_decode = lru_cache(maxsize=50_000)(decode)


class Offer(NamedTuple):
    message: Message
    button: Button
    move: Move


class Table:
    def __init__(self, tg: Emulator, random: Random, phase_seconds: int) -> None:
        self.tg, self.random, self.phase_seconds = tg, random, phase_seconds
        self.users = [tg.user(name) for name in NAMES[: random.randint(2, 4)]]
        self.group = tg.group("Chaos", self.users)
        self.record: list[Entry] = []
        self.moved_at = time.monotonic()
        self._seen: set[int] = set()

    @property
    def over(self) -> bool:
        return self._act("again") is not None

    @property
    def progress(self) -> float:
        return min(1, len(self._seen) / USUAL_LENGTH)

    async def play(self) -> None:
        await self._gather()
        async with asyncio.TaskGroup() as people:
            scavengers = [people.create_task(self._scavenge(user)) for user in self.users]
            while not self.over:
                if stamps := await self._look():
                    self._seen |= stamps
                    self.moved_at = time.monotonic()
                await self._play_the_board()
            for scavenger in scavengers:
                scavenger.cancel()

    async def _gather(self) -> None:
        host = self.users[0]
        while not self._act("join"):
            host.command(self.group, f"/newgame {self.phase_seconds}s")
            await self._wait(lambda: self._act("join"), self.group, 4)
        await asyncio.gather(*map(self._join, self.users))
        while self._act("join") and not _offers(self.group):
            host.command(self.group, "/begin")
            await self._wait(lambda: _offers(self.group), self.group, 4)

    async def _join(self, user: User) -> None:
        def seat() -> Offer | None:
            offers = _offers(user.private)
            return next((o for o in offers if (o.move.verb, o.button.style) == ("preset", "success")), None)

        while lobby := self._act("join"):
            with contextlib.suppress(TimeoutError):
                await user.tap(*lobby, timeout=self.phase_seconds)
            if offer := await self._wait(seat, user.private):
                await self._tap(user, offer)
                if await self._wait(lambda: seat() is None, user.private):
                    return

    async def _look(self) -> set[int] | None:
        """Waits for a new phase or question."""

        def news() -> set[int]:
            stamps = {offer.move.stamp for offer in _offers(self.group)}
            return (stamps | ({-1} if self.over else set())) - self._seen

        return await self._wait(news, self.group, 4)

    async def _play_the_board(self) -> None:
        offers = _offers(self.group)
        if not offers and (resume := self._act("vote", "resume")):
            self.users[0].press(*resume)
        scavenger = self.random.choice(self.users)
        late = self.random.choice(self.users) if self.random.random() < LATE else None
        await asyncio.gather(
            *(self._turn(user, self._choices(offers, user is scavenger), user is late) for user in self.users)
        )

    def _choices(self, offers: list[Offer], goes_out: bool) -> list[Offer]:
        def among(verb: str) -> list[Offer]:
            return [offer for offer in offers if offer.move.verb == verb]

        def pick(some: list[Offer], count: int = 1) -> list[Offer]:
            return self.random.sample(some, min(count, len(some)))

        count = 1 + (self.random.random() < FICKLE)
        roles = [offer for offer in among("role") if (offer.move.what == "sortie") == goes_out]
        closing = among("accept") if self.random.random() < 0.8 else []
        return pick(among("vote")) + pick(among("order") + roles, count) + (closing or among("ready"))

    async def _turn(self, user: User, choices: list[Offer], late: bool) -> None:
        await asyncio.sleep(self.phase_seconds * self.random.uniform(0.8, 1) if late else self._thought())
        for offer in choices:
            if not (await self._tap(user, offer)).confirmed and offer not in _offers(self.group):
                return

    async def _scavenge(self, user: User) -> None:
        tried: set[Move] = set()
        answered = 0

        def choices() -> list[Offer]:
            offers = (offer for offer in _offers(user.private) if offer.move.verb == "answer")
            return [offer for offer in offers if offer.move.stamp > answered and offer.move not in tried]

        while True:
            if offers := await self._wait(choices, user.private, 100):
                await asyncio.sleep(self._thought())
                offer = self.random.choice(offers)
                tried.add(offer.move)
                if (await self._tap(user, offer)).confirmed:
                    answered = offer.move.stamp

    async def _tap(self, user: User, offer: Offer) -> Entry:
        for _ in range(TRIES):
            entry = Entry(user.id, offer.move, user.press(offer.message, offer.button))
            self.record.append(entry)
            with contextlib.suppress(TimeoutError):
                await entry.tap.wait(self.phase_seconds)
            if not entry.in_doubt:
                break
        return entry

    def _thought(self) -> float:
        """Short, so that they often tap in the same instant."""
        return self.random.uniform(0, self.phase_seconds / 100)

    def _act(self, act: str, what: str = "") -> tuple[Message, Button] | None:
        for message in _latest(self.group):
            for button in message.buttons:
                tap = _decode(button.data)
                if isinstance(tap, ActTap) and tap.act == act and tap.what.startswith(what):
                    return message, button
        return None

    async def _wait(self, found: Callable[[], T | None], chat: Chat, times: int = 1) -> T | None:
        """Their patience, with a spinner too, is measured in the length of a phase."""
        try:
            return await self.tg.until(found, times * self.phase_seconds, chat=chat)
        except TimeoutError:
            return None


def _latest(chat: Chat) -> Iterator[Message]:
    """What is within a scroll of the bottom, newest first, without personal menus."""
    return itertools.islice((m for m in reversed(chat.history.values()) if not m.ephemeral), 20)


def _offers(chat: Chat) -> list[Offer]:
    """The moves on the newest message that has any."""
    for message in _latest(chat):
        taps = ((button, _decode(button.data)) for button in message.buttons)
        if offers := [Offer(message, button, tap.move) for button, tap in taps if isinstance(tap, MoveTap)]:
            return offers
    return []
