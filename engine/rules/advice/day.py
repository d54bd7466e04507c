"""The advice for the rest of the day: one plan for the whole house, which counts only on the least finds."""

from zlib import crc32

from engine.rules.advice import projects
from engine.rules.advice.crew import Crew
from engine.rules.phases import bedside, roster
from engine.rules.phases.day import rounds_left
from engine.rules.state import sight
from engine.rules.state.advice import DayAdvice, Tip, Why
from engine.rules.state.character import Character
from engine.rules.state.world import ROUNDS, World

# Where the tips keep the pastime of someone who cannot get up.
ALL_DAY = 0
_GLOOMY, _TIRED = 2, 2
_Tips = dict[int, dict[int, Tip]]


def current(world: World) -> DayAdvice:
    """The stored advice if nothing has changed, or else that advice amended. Any reader gets the same."""
    if world.stage != "day":
        return DayAdvice()
    basis, stored = basis_of(world), world.advice
    if stored.turn != world.turn:
        stored = DayAdvice()
    elif stored.basis == basis:
        return stored
    seen = sight.seen_by(world, None)
    tips, sound = _planned(seen, stored.tips, orders_first=False)
    if not sound and stored.tips:
        tips, _ = _planned(seen, stored.tips, orders_first=True)
    return _revised(stored, DayAdvice(world.turn, basis, stored.revision, tips))


def advise(world: World) -> None:
    """Stores the advice, so that every screen and the next tap find it ready."""
    world.advice = current(world)


def open_rounds(world: World, who: Character) -> list[int]:
    """Those in which the character has no order, and a player who may still take advice."""
    seat = world.seat(world.runner(who))
    if seat is None or seat.presence != "here":
        return []
    if bedside.bedridden(who):
        return [] if seat.ready or who.plan.bedside else [ALL_DAY]
    orders = who.plan.orders
    return [
        round_
        for round_ in rounds_left(world, who)
        if orders.get(round_, roster.AS_PROPOSED) == roster.AS_PROPOSED
        and not (seat.ready and (round_ == world.round or round_ in orders))
    ]


def basis_of(world: World) -> int:
    people = [
        (
            who.id,
            who.actions,
            who.states,
            open_rounds(world, who),
            [sight.public_order(world, who, code) for _, code in sorted(who.plan.orders.items())],
        )
        for who in world.household
    ]
    return crc32(repr((world.shelter, world.aim, people)).encode())


def _planned(world: World, earlier: _Tips, orders_first: bool) -> tuple[_Tips, bool]:
    """And whether every order is still granted."""
    rounds = {who.id: open_rounds(world, who) for who in world.household}
    tips: _Tips = {who: {} for who in rounds}
    last = max((max(own, default=0) for own in rounds.values()), default=0)
    wanted = projects.ranked(world) if last else []
    shelter, sound = world.shelter, True
    for round_ in range(world.round, ROUNDS + 1) if last else ():
        workers = roster.workers(world, round_)
        settled = [who for who in workers if round_ not in rounds[who.id] and _is_settled(who, round_)]
        granted = roster.Roster(world, shelter, round_, settled)
        sound = sound and not granted.refused
        if free := [who for who in workers if round_ in rounds[who.id]]:
            shown = {who: own[round_] for who, own in earlier.items() if round_ in own}
            crew = Crew(granted, free, shown, tips)
            crew.share_out(wanted, round_ == last, orders_first or not earlier)
            for who, tip in crew.tips.items():
                tips[who][round_] = tip
        if round_ < ROUNDS:
            shelter = granted.outcome()
    for who, own in rounds.items():
        if ALL_DAY in own:
            tips[who][ALL_DAY] = _pastime(world, world.characters[who])
    return {who: own for who, own in tips.items() if own}, sound


def _is_settled(who: Character, round_: int) -> bool:
    """The autopilot's chores give way to the advice, so it need not count with them."""
    return roster.order_of(who, round_) is not None or f"chore.{round_}" in who.plan.agreed


def _pastime(world: World, who: Character) -> Tip:
    if who.states["fatigue"] >= _TIRED:
        return Tip("doze", Why.REST)
    gloomy = any(one.states["depression"] >= _GLOOMY for one in world.household)
    return Tip("talk", Why.GLOOM) if gloomy else Tip("listen", Why.RAIDS)


def _revised(old: DayAdvice, new: DayAdvice) -> DayAdvice:
    """Marks the tips that differ from the old ones with the next revision."""
    new.revision = max(1, old.revision)
    for who, own in new.tips.items():
        for round_, tip in own.items():
            before = old.tips.get(who, {}).get(round_)
            if before and before.what == tip.what:
                own[round_] = before
            else:
                new.revision = old.revision + 1
                own[round_] = tip._replace(since=new.revision)
    return new
