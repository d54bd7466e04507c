"""A bot in a process of its own, with an emulator whose groups match the seeded campaigns."""

import asyncio
import itertools
import os
import sys
import time
from collections.abc import AsyncIterator, Callable, Iterator, Sequence
from contextlib import asynccontextmanager
from dataclasses import dataclass, field
from pathlib import Path
from random import Random

from benchmarks.speed.rig import Engine, Rig
from benchmarks.speed.seeding import Copy, seed
from benchmarks.speed.specimens import PLAYERS
from engine.campaigns.db.database import Database
from engine.campaigns.db.models import OutboxMessage, SeenUpdate
from engine.campaigns.records import Pace
from engine.startup.settings import Settings
from tgbot.buttons import MoveTap, encode
from tgbot.emulator import Emulator
from tgbot.emulator.formatting import format_text
from tgbot.emulator.groups import Group
from tgbot.emulator.keyboards import parse_keyboard
from tgbot.emulator.model import Message, Tap
from tgbot.emulator.users import User

ROOT = Path(__file__).parents[2]
PATIENCE = 180


@dataclass(slots=True)
class Tapper:
    """Changes an order with every tap, by going back and forth between two."""

    user: User
    board: Message
    buttons: Iterator[str]

    def press(self) -> Tap:
        return self.user.press(self.board, data=next(self.buttons))


@dataclass
class Stand:
    """With no `db`, the bare handler. `tappers` come in a shuffled circle, and `taps` counts their taps."""

    name: str
    tg: Emulator
    pid: int
    db: Database | None
    tappers: Iterator[Tapper]
    taps: int = field(default=0, init=False)

    async def tap(self) -> float:
        """Returns the seconds to the toast."""
        started = time.perf_counter()
        self.taps += 1
        await next(self.tappers).press().wait(PATIENCE)
        return time.perf_counter() - started

    async def settle(self) -> None:
        """Waits for the edits that the taps caused, so that they fall in nobody else's round."""
        if self.db is None:
            await until(lambda: self.tg.counts["editMessageText"] >= self.taps)
        else:
            await until(lambda: not OutboxMessage.select().exists(self.db.peewee))

    def check(self) -> None:
        """A refused tap records no update, so this fails unless each tap was a move and was committed."""
        if self.db and (stored := SeenUpdate.select().count(self.db.peewee)) != self.taps:
            raise RuntimeError(f"{self.name}: {self.taps} taps were answered, and {stored} stored")


def cpu_seconds(pid: int) -> float:
    fields = Path(f"/proc/{pid}/stat").read_text().rpartition(")")[2].split()
    return (int(fields[11]) + int(fields[12])) / os.sysconf("SC_CLK_TCK")


def resident_megabytes(pid: int) -> float:
    return int(Path(f"/proc/{pid}/statm").read_text().split()[1]) * os.sysconf("SC_PAGE_SIZE") / 1e6


async def until(condition: Callable[[], object]) -> None:
    async with asyncio.timeout(PATIENCE):
        while not condition():  # noqa: ASYNC110
            await asyncio.sleep(0.05)


@asynccontextmanager
async def bare(rig: Rig, tapped: Sequence[Copy]) -> AsyncIterator[Stand]:
    """It keeps to no flood limit, so its emulator has none."""
    async with (
        Emulator(rate_factor=None, record=0) as tg,
        _process(rig, tg, ["benchmarks.speed.bare"], {}) as pid,
    ):
        _settle_in(tg, tapped)
        yield Stand("bare", tg, pid, None, _tappers(tg, tapped))


@asynccontextmanager
async def product(
    rig: Rig,
    engine: Engine,
    tapped: Sequence[Copy],
    others: Sequence[Copy] = (),
    *,
    limits: bool = True,
    pace: Pace | None = None,
) -> AsyncIterator[Stand]:
    """`shelterbot run`. Without `limits`, no edit waits for the flood budget or for others to merge with."""
    with rig.database(engine) as (db, url):
        seed(db, [*tapped, *others], pace=pace)
        variables = {"DATABASE_URL": url} | ({} if limits else {"SEND_RATE_FACTOR": "100000"})
        if redis_url := rig.redis_url(engine):
            variables["REDIS_URL"] = redis_url
        async with Emulator(rate_factor=1 if limits else None) as tg:
            _settle_in(tg, [*tapped, *others])
            async with _process(rig, tg, ["tgbot", "run"], variables) as pid:
                name = engine if limits else f"{engine}, flood limits lifted"
                yield Stand(name, tg, pid, db, _tappers(tg, tapped))


@asynccontextmanager
async def _process(
    rig: Rig, tg: Emulator, module: list[str], variables: dict[str, str]
) -> AsyncIterator[int]:
    inherited = {
        name: value for name, value in os.environ.items() if name.lower() not in Settings.model_fields
    }
    ours = {"PYTHONPATH": str(ROOT), "BOT_TOKEN": tg.token, "TELEGRAM_API_URL": tg.url}
    log = rig.new_path(".log")
    with log.open("wb") as output:
        process = await asyncio.create_subprocess_exec(
            *(sys.executable, "-m", *module),
            cwd=rig.folder,
            env=inherited | ours | variables,
            stdout=output,
            stderr=output,
        )
    try:
        await until(lambda: tg.counts["getUpdates"] or process.returncode is not None)
        if process.returncode is None:
            await _warmed_up(process.pid)
            yield process.pid
        if process.returncode is not None or "Traceback" in log.read_text():
            raise RuntimeError(f"{' '.join(module)} failed:\n{log.read_text()[-3000:]}")
    finally:
        if process.returncode is None:
            process.kill()
        await process.wait()


async def _warmed_up(pid: int) -> None:
    """Whatever the process prepares in the background after its start is no part of any measure."""
    before = -1.0
    async with asyncio.timeout(PATIENCE):
        while cpu_seconds(pid) - before > 0.03:
            before = cpu_seconds(pid)
            await asyncio.sleep(0.5)


def _settle_in(tg: Emulator, made: Sequence[Copy]) -> None:
    """A group with its board for each campaign, and a private chat with one message for each player."""
    boards, greeting = {}, format_text("Hello")
    for copy in made:
        if id(copy.specimen) not in boards:
            screen = copy.specimen.board
            keys = [[{"text": key.text, "callback_data": key.data} for key in row] for row in screen.keyboard]
            markup = {"inline_keyboard": [row for row in keys if row]}
            boards[id(copy.specimen)] = format_text(screen.text, "HTML"), parse_keyboard(markup)
        users = [User(tg, player, f"P{player}", None, "ru") for player in map(copy.player, PLAYERS)]
        group = Group(tg, copy.chat_id, "Cellar", users[0], forum=False)
        for account in (*users, tg.bot):
            group.members.setdefault(account.id, "member")
        tg.post(Message(group, tg.bot, *boards[id(copy.specimen)]))
        for user in users:
            user.private.members[tg.bot.id] = "member"
            tg.post(Message(user.private, tg.bot, greeting))


def _tappers(tg: Emulator, tapped: Sequence[Copy]) -> Iterator[Tapper]:
    tappers = [
        Tapper(
            tg.accounts[copy.player(player)],
            tg.chats[copy.chat_id].messages[0],
            itertools.cycle([encode(MoveTap(copy.id, order)) for order in orders]),
        )
        for copy in tapped
        for player, orders in copy.specimen.orders.items()
    ]
    Random(0).shuffle(tappers)
    return itertools.cycle(tappers)
