"""Two to four people who play by the buttons in their chats, on the careful policy's advice."""

import asyncio
import contextlib
import time
from collections import Counter
from collections.abc import Sequence
from random import Random

from benchmarks.chaos import witness
from benchmarks.chaos.advice import Wish, advise
from benchmarks.chaos.phone import Offer, Phone, board, latest, offers
from benchmarks.chaos.record import Entry
from engine.rules import game
from engine.simulation.careful.policy import Careful
from tgbot.buttons import Act, ActTap, MoveTap
from tgbot.emulator import Emulator

NAMES = "Anna", "Boris", "Clara", "David"
# The shares of phases in which somebody taps only as the deadline comes, and of choices made twice.
LATE, FICKLE = 0.03, 0.15
# After this many tries at a phase's questions they say that they are ready all the same.
PERSISTENCE = 3
# Moves on an open question. Each changes what the next is offered, so they are made in turn.
_IN_TURN = "vote", "answer", "barter", "draft", "consent", "hush", "perk"


class Players:
    def __init__(self, tg: Emulator, database_url: str, random: Random, phase_seconds: int) -> None:
        self._tg, self._random, self._phase_seconds = tg, random, phase_seconds
        users = [tg.user(name) for name in NAMES[: random.randint(2, 4)]]
        self.group = tg.group("Chaos", users)
        self.record: list[Entry] = []
        self.day = 0
        self.moved_at = time.time()
        self._phones = {
            user.id: Phone(tg, user, self.group, self.record, phase_seconds / 2) for user in users
        }
        self._host = self._phones[users[0].id]
        self._peephole = witness.Peephole(database_url, self.group.id)
        self._policy = Careful(random)
        self._newest = 0
        self._tries: Counter[int] = Counter()

    @property
    def over(self) -> bool:
        return self._act(Act.AGAIN) is not None

    async def play(self) -> None:
        await self._gather()
        with contextlib.closing(self._peephole):
            while not self.over:
                before = self._stamp()
                await self._play_the_phase()
                if resume := self._act(Act.VOTE, "resume"):
                    self._host.user.press(resume.message, resume.button)
                with contextlib.suppress(TimeoutError):
                    await self._tg.until(
                        lambda before=before: self._stamp() > before or self.over, 1, chat=self.group
                    )

    def _stamp(self) -> int:
        """The newest phase or question that the board has shown them."""
        shown = (offer.tap.move.stamp for offer in board(self.group) if isinstance(offer.tap, MoveTap))
        if (newest := max(shown, default=0)) > self._newest:
            self._newest, self.moved_at = newest, time.time()
        return self._newest

    async def _gather(self) -> None:
        while not self._act(Act.JOIN):
            self._host.user.command(self.group, f"/newgame {self._phase_seconds}s")
            await self._host.wait(lambda: self._act(Act.JOIN))
        await asyncio.gather(*map(self._join, self._phones.values()))
        while not self._stamp():
            self._host.user.command(self.group, "/begin")
            await self._host.wait(self._stamp)

    async def _join(self, phone: Phone) -> None:
        def seat() -> Offer | None:
            presets = (offer for offer in phone.moves() if offer.tap.move.verb == "preset")
            return next((offer for offer in presets if offer.button.style == "success"), None)

        while lobby := self._act(Act.JOIN):
            with contextlib.suppress(TimeoutError):
                await phone.user.tap(lobby.message, lobby.button, timeout=self._phase_seconds)
            if (offer := await phone.wait(seat)) and await phone.tap(offer):
                return

    async def _play_the_phase(self) -> None:
        """Or as far as the advice holds: the caller then asks for more."""
        world = await asyncio.to_thread(self._peephole.world)
        if world is None or world.stage == "over":
            return
        self.day, turn, awaited = world.day, world.turn, set(game.awaited(world))
        wishes = advise(self._policy, world) if awaited else []
        self._tries[turn] += 1
        for wish in (wish for wish in wishes if wish.move.verb in _IN_TURN):
            if not await self._answer(wish):
                if self._tries[turn] < PERSISTENCE:
                    return
                break
        late = self._random.choice(list(self._phones)) if self._random.random() < LATE else None
        await asyncio.gather(
            *(self._turn(player, turn, wishes, player == late) for player in game.awaited(world))
        )

    async def _answer(self, wish: Wish) -> bool:
        """Whoever cannot give the answer advised gives any other."""
        phone, move = self._phones[wish.player], wish.move
        if await phone.make(move):
            return True
        if move.verb not in ("vote", "answer"):
            return move.verb == "perk" or any(offer.tap.move.stamp == move.stamp for offer in phone.moves())
        if others := [
            o for o in phone.moves() if (o.tap.move.verb, o.tap.move.stamp) == (move.verb, move.stamp)
        ]:
            await phone.tap(self._random.choice(others))
        return False

    async def _turn(self, player: int, turn: int, wishes: Sequence[Wish], late: bool) -> None:
        phone = self._phones[player]

        def on_board(*verbs: str) -> list[Offer]:
            moves = (offer for offer in board(self.group) if isinstance(offer.tap, MoveTap))
            return [o for o in moves if o.tap.move.verb in verbs and o.tap.move.stamp == turn]

        if not await phone.wait(lambda: self._stamp() >= turn):
            return
        if late:
            await asyncio.sleep(self._phase_seconds * self._random.uniform(0.8, 1.05))
        for _, move in (wish for wish in wishes if wish.player == player and wish.move.verb not in _IN_TURN):
            if self._random.random() < FICKLE and (others := on_board(move.verb)):
                await phone.tap(self._random.choice(others))
            await phone.make(move)
            if phone.unheard:
                return
        if closing := on_board("accept") or on_board("ready"):
            await phone.tap(closing[0])

    def _act(self, act: Act, what: str = "") -> Offer | None:
        shared = (message for message in latest(self.group) if message.keyboard and not message.ephemeral)
        acts = (offer for message in shared for offer in offers(message) if isinstance(offer.tap, ActTap))
        return next(
            (offer for offer in acts if offer.tap.act == act and offer.tap.what.startswith(what)), None
        )
