"""Whom the open phase waits for."""

from collections.abc import Iterator

from engine.content.terms import State
from engine.rules.household import shares
from engine.rules.phases import bedside, dawn, day
from engine.rules.scenes import stack
from engine.rules.state.character import WORST, Character
from engine.rules.state.events.seats import DefaultsPlayed
from engine.rules.state.site import Site
from engine.rules.state.world import World

_MENDED_AT_DAWN: tuple[State, ...] = ("wounds", "illness", "depression")


def has_choice(world: World, who: Character) -> bool:
    if not who.at_home:
        return False
    match world.stage:
        case "day":
            return bool(day.rounds_left(world, who)) or (world.round == 1 and bedside.bedridden(who))
        case "evening":
            return not who.asleep
        case "dawn":
            return not who.asleep and (shares.has_choice(world, who) or dawn.diary_room(who) > 0)
    return False


def awaited(world: World) -> list[int]:
    return list(each_awaited(world))


def undecided(world: World) -> list[int]:
    """The awaited, less those who have made the phase's main choice and only have not said «Ready»."""
    sites = [Site(world), *([Site(world, world.sortie)] if world.sortie else [])]
    asked = {world.runner(who) for site in sites for who in stack.unanswered(site)}
    return [
        player
        for player in each_awaited(world)
        if player in asked
        or any(has_choice(world, who) and not _has_chosen(world, who) for who in world.run_by(player))
    ]


def _has_chosen(world: World, who: Character) -> bool:
    plan = who.plan
    match world.stage:
        case "day":
            return world.round in plan.orders or bool(plan.bedside)
        case "evening":
            return bool(plan.role) or who.id in world.night.places or who.id in world.night.things
    # The dawn's proposal treats whoever it can, so it needs a look only from the gravely ill or low.
    return bool(plan.shares or plan.diary) or all(who.states[state] < WORST - 1 for state in _MENDED_AT_DAWN)


def each_awaited(world: World) -> Iterator[int]:
    """«Ready» also abstains from a question at home, but a sortie waits for its answer."""
    at_home = {world.runner(who) for who in stack.unanswered(Site(world))}
    away = (
        {world.runner(who) for who in stack.unanswered(Site(world, world.sortie))} if world.sortie else set()
    )

    def needed_at_home(player: int) -> bool:
        return player in at_home or any(has_choice(world, who) for who in world.run_by(player))

    return (s.player for s in world.active if s.player in away or (not s.ready and needed_at_home(s.player)))


def open_round(world: World) -> None:
    """Whoever was ready and has orders queued for the new round stays ready."""
    for seat in world.seats:
        working = [who for who in world.run_by(seat.player) if day.rounds_left(world, who)]
        seat.ready = seat.ready and all(world.round in who.plan.orders for who in working)


def tell_defaults(world: World, late: list[int]) -> None:
    """Names those whom the defaults are about to play, and counts it against the `late`, who were awaited."""
    for seat in world.seats:
        if seat.player in late:
            seat.missed_on = world.day
    answered = {seat.player for seat in world.active if seat.player not in late}
    unplayed = [
        who.id
        for who in world.characters
        if world.runner(who) not in answered and not _has_orders(world, who) and has_choice(world, who)
    ]
    if unplayed:
        world.tell(DefaultsPlayed(characters=unplayed))


def _has_orders(world: World, who: Character) -> bool:
    plan = who.plan
    return world.round in plan.orders or bool(plan.bedside or plan.role or plan.shares or plan.diary)
