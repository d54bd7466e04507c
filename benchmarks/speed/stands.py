"""A bot in a process of its own, with an emulator whose groups match the seeded campaigns."""

import asyncio
from collections.abc import AsyncIterator, Sequence
from contextlib import asynccontextmanager
from dataclasses import dataclass, replace

from benchmarks.speed import processes
from benchmarks.speed.rig import Engine, Rig
from benchmarks.speed.seeding import Copy, seed
from benchmarks.speed.specimens import PLAYERS
from engine.campaigns.db.database import Database
from tgbot.buttons import decode, encode
from tgbot.emulator import Emulator, Group, Message, User
from tgbot.emulator.formatting import format_text
from tgbot.emulator.keyboards import Button, Keyboard

ROUND_TRIP = 0.06


@dataclass(eq=False)
class Stand:
    """With no `db`, the bare handler."""

    name: str
    tg: Emulator
    pid: int
    db: Database | None

    async def settle(self) -> None:
        """Waits for the edits and menus that taps caused, so that they fall in nobody else's round."""
        before = None
        while (sent := self.tg.counts.total() - self.tg.counts["getUpdates"]) != before:
            before = sent
            await asyncio.sleep(0.3)


@asynccontextmanager
async def bare(rig: Rig, made: Sequence[Copy], round_trip: float = ROUND_TRIP) -> AsyncIterator[Stand]:
    """It keeps to no flood limit, so its emulator has none."""
    async with (
        Emulator(rate_factor=None, record=0, round_trip=round_trip) as tg,
        processes.running(tg, rig.new_path(".log"), ["benchmarks.speed.bare"], {}) as pid,
    ):
        _settle_in(tg, made)
        yield Stand("bare", tg, pid, None)


@asynccontextmanager
async def product(
    rig: Rig,
    engine: Engine,
    made: Sequence[Copy],
    round_trip: float = ROUND_TRIP,
    *,
    limits: bool = True,
) -> AsyncIterator[Stand]:
    """`shelterbot run`. Without `limits`, nothing that it sends waits for the flood budget."""
    with rig.database(engine) as (db, url):
        seed(db, made)
        variables = {"DATABASE_URL": url} | ({} if limits else {"SEND_RATE_FACTOR": "100000"})
        if redis_url := rig.redis_url(engine):
            variables["REDIS_URL"] = redis_url
        async with Emulator(rate_factor=1 if limits else None, round_trip=round_trip) as tg:
            _settle_in(tg, made)
            async with processes.running(tg, rig.new_path(".log"), ["tgbot", "run"], variables) as pid:
                yield Stand(engine if limits else f"{engine}, flood limits lifted", tg, pid, db)


def _settle_in(tg: Emulator, made: Sequence[Copy]) -> None:
    """A group with its board for each campaign, and a private chat with one message for each player."""
    texts, greeting = {}, format_text("Hello")
    for copy in made:
        if id(copy.specimen) not in texts:
            texts[id(copy.specimen)] = format_text(copy.specimen.board.text, "HTML")
        users = [User(tg, player, f"P{player}", None, "ru") for player in map(copy.player, PLAYERS)]
        group = Group(tg, copy.chat_id, "Cellar", users[0], forum=False)
        for account in (*users, tg.bot):
            group.members.setdefault(account.id, "member")
        tg.post(Message(group, tg.bot, texts[id(copy.specimen)], _keyboard(copy)))
        for user in users:
            user.private.members[tg.bot.id] = "member"
            tg.post(Message(user.private, tg.bot, greeting))


def _keyboard(copy: Copy) -> Keyboard:
    """The specimen's buttons, for the copy's campaign."""

    def own(data: str) -> str:
        return encode(replace(decode(data), campaign=copy.id))

    rows = (
        [Button(key.text, own(key.data)) for key in row if key.data] for row in copy.specimen.board.keyboard
    )
    return tuple(tuple(row) for row in rows if row)
