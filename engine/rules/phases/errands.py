"""Once a campaign, a character may leave for a day or two, on a mission if there is one to go on."""

from collections.abc import Iterable

from engine.rules.private import missions
from engine.rules.scenes import effects
from engine.rules.state.character import FATAL, Character
from engine.rules.state.events.household import ErrandBegun, ErrandCalledOff, ErrandEnded
from engine.rules.state.moves import Move, Refusal, Verb
from engine.rules.state.reasons import Reason
from engine.rules.state.site import Site
from engine.rules.state.verbs import VerbName
from engine.rules.state.world import SHORTEST, World

LONGEST, FEWEST_LEFT = 2, 2


class Errand(Verb[Character]):
    """`n` is the number of days, or 0 to stay after all. The character leaves after supper.

    `what` is the mission; without it, whichever is offered.
    """

    name, stages = VerbName.ERRAND, ("day", "evening")

    def choices(self, world: World, subject: Character) -> Iterable[tuple[str, int]]:
        if subject.errand_done or subject.player is None or subject.stands_in_for is not None:
            return []
        return [(missions.offer(world, subject, days), days) for days in range(LONGEST + 1)]

    def knows(self, world: World, subject: Character, move: Move) -> bool:
        return any(move.n == days and move.what in ("", card) for card, days in self.choices(world, subject))

    def refusal(self, world: World, subject: Character, move: Move) -> Refusal | None:
        return _hindrance(world, subject, move.n) if move.n else None

    def apply(self, world: World, subject: Character, move: Move, player: int) -> None:
        subject.errand_days, subject.mission = move.n, missions.offer(world, subject, move.n)
        if move.n:
            subject.plan.role, subject.plan.weapon = None, ""


def _hindrance(world: World, who: Character, days: int) -> Refusal | None:
    if who.asleep or any(who.states[state] >= 3 for state in FATAL):
        return Refusal(Reason.TOO_WEAK, who=who.id)
    if sum(not other.errand_days and other is not who for other in world.household) < FEWEST_LEFT:
        return Refusal(Reason.TOO_FEW_LEFT)
    if world.day + days >= (SHORTEST if world.setup.secret else world.setup.days):
        return Refusal(Reason.TOO_LATE)
    return None


def untried(world: World) -> bool:
    """Whether a player's character could go, and nobody has yet."""
    if any(who.errand_days or who.errand_done for who in world.characters):
        return False
    return any(who.player is not None and not _hindrance(world, who, 1) for who in world.household)


def reconsider(world: World) -> None:
    """Calls off the errands that the day has made impossible, while there is an evening left to plan."""
    for who in world.household:
        if who.errand_days and (hindrance := _hindrance(world, who, who.errand_days)):
            who.errand_days, who.mission = 0, ""
            world.tell(ErrandCalledOff(who=who.id, reason=Reason(hindrance.reason)))


def leave(world: World) -> None:
    for who in world.household:
        if who.errand_days:
            who.errand_ends, who.errand_done = world.day + who.errand_days + 1, True
            world.tell(ErrandBegun(who=who.id, days=who.errand_days))
            if who.mission:
                missions.set_out(world, who)
        elif not who.errand_done:
            who.mission = ""


def come_back(world: World) -> None:
    for who in world.characters:
        if not 0 < who.errand_ends <= world.day:
            continue
        days, who.errand_days, who.errand_ends = who.errand_days, 0, 0
        if who.mission:
            missions.come_home(world, who)
            continue
        with_find = world.dice.chance(50)
        world.tell(ErrandEnded(who=who.id, find=with_find))
        world.change(who, "fatigue", 1)
        for _ in range(days if with_find else 0):
            Site(world).gain({world.dice.weighted(world.content.balance.errand_finds): 1})
        if not with_find:
            effects.promise_perk(world, who, "any")
