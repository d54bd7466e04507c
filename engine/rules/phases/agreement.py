"""What a player saw on tapping «Ready» is what their characters do, or else the player is awaited again.

Each plan keeps what was `agreed`. Proposals stick to it where they can: see `roster` and `evening`.
"""

from typing import Literal

from engine.rules.household import shares
from engine.rules.phases import evening, roster
from engine.rules.scenes.fighting import defence
from engine.rules.state.character import Character
from engine.rules.state.events.seats import PlanChanged
from engine.rules.state.world import World

Matter = Literal["work", "role", "weapon", "ration", "care"]
Terms = dict[str, str]

_SURE, _DOUBTFUL = "sure", "doubtful"
_MATTERS: dict[str, Matter] = {
    "chore": "work",
    "order": "work",
    "role": "role",
    "weapon": "weapon",
    "rounds": "weapon",
    "water": "ration",
    "food": "ration",
    "wounds": "care",
    "illness": "care",
    "drink": "care",
}


def review(world: World, mover: int | None) -> None:
    """After every command. The `mover` has seen what their own move changed.

    Of a player who is not ready yet, only the weapons and shares that were picked by hand are watched.
    """
    if world.stage not in ("day", "evening", "dawn"):
        return
    watched = [
        (seat, who, seat.ready)
        for seat in world.active
        for who in world.run_by(seat.player)
        if seat.ready or _picked(who)
    ]
    if not watched:
        return
    now = _days(world) if world.stage == "day" else _supplies(world)
    for seat, who, ready in watched:
        terms = {term: value for term, value in now.get(who.id, {}).items() if ready or term in _picked(who)}
        if seat.player != mover and (matter := _broken(who, terms)):
            seat.ready = False
            world.tell(PlanChanged(who=who.id, matter=matter))
        who.plan.agreed = terms if ready else who.plan.agreed | terms


def _picked(who: Character) -> list[str]:
    return [*who.plan.shares, *(["weapon"] if who.plan.weapon else [])]


def _broken(who: Character, now: Terms) -> Matter | None:
    changed = (term for term, was in who.plan.agreed.items() if now.get(term, was) not in (was, _SURE))
    return next((_MATTERS[term.partition(".")[0]] for term in changed), None)


def _days(world: World) -> dict[int, Terms]:
    """A later round with no order will be asked about anyway. An order that a lot may decide is doubtful."""
    terms: dict[int, Terms] = {who.id: {} for who in world.household}
    for round_, granted in enumerate(roster.forecast(world), world.round):
        workers, doubtful = roster.workers(world, round_), set(granted.refused)
        if granted.contested:
            doubtful.update(roster.Roster(world, granted.shelter, round_, workers[::-1]).refused)
        for who in workers:
            if roster.order_of(who, round_):
                terms[who.id][f"order.{round_}"] = _DOUBTFUL if who.id in doubtful else _SURE
            elif (round_ == world.round or round_ in who.plan.orders) and (shift := granted.shift_of(who)):
                terms[who.id][f"chore.{round_}"] = shift.task.code
    return terms


def _supplies(world: World) -> dict[int, Terms]:
    terms: dict[int, Terms] = {who.id: {} for who in world.household}
    if world.stage == "evening":
        duties = evening.roles(world)
        held = evening.arms(world, duties)
        for who, role in duties.items():
            terms[who]["role"] = role
            if role in ("guard", "sortie"):
                terms[who]["weapon"] = held.get(who, "fists")
        on_guard = (who for who in world.household if duties.get(who.id) == "guard")
        for guard in defence.muster(world, ((who, held.get(who.id, "")) for who in on_guard)):
            terms[guard.who]["rounds"] = str(guard.rounds)
    for (who, need), item in shares.proposal(world).items():
        terms.setdefault(who, {})[need] = item
    return terms
