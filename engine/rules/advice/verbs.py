"""The two taps that take the day's advice. `n` is the revision that was on the screen, or 0 for none."""

from engine.rules.advice import day as advice
from engine.rules.phases import day, roster
from engine.rules.state.advice import Tip
from engine.rules.state.character import Character, Seat
from engine.rules.state.moves import Move, Refusal, Verb
from engine.rules.state.reasons import Reason
from engine.rules.state.verbs import VerbName
from engine.rules.state.world import ROUNDS, Stage, World


class Ready(Verb[Seat]):
    """By day it takes the advice for the open round, wherever the player has given no order."""

    name = VerbName.READY
    stages: tuple[Stage, ...] = ("day", "evening", "night", "dawn")

    def knows(self, world: World, subject: Seat, move: Move) -> bool:
        return not move.what and (move.n == 0 or (move.n > 0 and world.stage == "day"))

    def refusal(self, world: World, subject: Seat, move: Move) -> Refusal | None:
        unseen = (who for who, _, tip in self._taken(world, subject, move) if tip.since > move.n)
        return next((Refusal(Reason.ADVICE_CHANGED, who=who.id) for who in unseen), None)

    def apply(self, world: World, subject: Seat, move: Move, player: int) -> None:
        if move.n:
            advice.advise(world)
        taken = self._taken(world, subject, move)
        for who, round_, tip in taken:
            if round_ == advice.ALL_DAY:
                who.plan.bedside = tip.what
            else:
                who.plan.orders[round_] = tip.what
        subject.ready = True
        if taken:
            _spare_the_others(world)
            world.advice.basis = advice.basis_of(world)

    def _last_round(self, world: World) -> int:
        return world.round

    def _taken(self, world: World, seat: Seat, move: Move) -> list[tuple[Character, int, Tip]]:
        tips = advice.current(world).tips if move.n else {}
        return [
            (who, round_, tips[who.id][round_])
            for who in world.run_by(seat.player)
            if who.id in tips
            for round_ in advice.open_rounds(world, who)
            if round_ <= self._last_round(world)
        ]


class AsProposed(Ready):
    """Takes the advice for the rest of the day, in one tap. Where there is none, it leaves it to chores."""

    name, stages = VerbName.ACCEPT, ("day",)

    def apply(self, world: World, subject: Seat, move: Move, player: int) -> None:
        super().apply(world, subject, move, player)
        for who in world.run_by(player):
            for round_ in day.rounds_left(world, who):
                who.plan.orders.setdefault(round_, roster.AS_PROPOSED)

    def _last_round(self, world: World) -> int:
        return ROUNDS


def _spare_the_others(world: World) -> None:
    """Advice leaves room for every order. Until all have taken theirs, a later one may look doubtful."""
    for who in world.household:
        for round_ in range(world.round + 1, ROUNDS + 1):
            who.plan.agreed.pop(f"order.{round_}", None)
