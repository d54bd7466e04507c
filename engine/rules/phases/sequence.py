"""What each deadline resolves, and what opens after it."""

from engine.rules.household import deaths
from engine.rules.phases import bedside, dawn, day, dusk, ending, errands, morning, night, readiness
from engine.rules.private import dealing, outcomes, scenes
from engine.rules.scenes import stack
from engine.rules.seats import presence
from engine.rules.state import unannounced
from engine.rules.state.character import Plan
from engine.rules.state.site import Site
from engine.rules.state.world import ROUNDS, Stage, World


def open_day(world: World) -> None:
    _open(world, "day")
    world.round = 1
    morning.break_day(world)
    if world.survivors:
        dealing.at_bedside(world, filter(bedside.bedridden, world.household))
    else:
        ending.conclude(world)


def close(world: World) -> None:
    world.before_night = unannounced.remember(world) if world.stage == "night" else None
    late = readiness.awaited(world)
    readiness.tell_defaults(world, late)
    match world.stage:
        case "day":
            _close_round(world, everyone_ready=not late)
        case "evening":
            _close_evening(world)
        case "night":
            _close_night(world)
        case "sleep" if world.survivors:
            outcomes.settle(world)
            _open(world, "dawn")
        case "sleep":
            ending.conclude(world)
        case "dawn":
            _close_dawn(world)


def _open(world: World, stage: Stage) -> None:
    world.stage, world.round, world.turn = stage, 0, world.stamp()
    for seat in world.seats:
        seat.ready = False
    for character in world.characters:
        character.plan = Plan()


def _close_round(world: World, everyone_ready: bool) -> None:
    """A question that nobody has answered stays open, through the evening if need be."""
    home = Site(world)
    prompt = home.stack.prompt
    if prompt and prompt.mode == "vote" and (prompt.answers or (everyone_ready and world.active)):
        stack.settle(home)
    if ending.after_a_throw(world):
        return
    day.resolve_round(world)
    scenes.bring_spares(world)
    if world.round < ROUNDS:
        world.round, world.turn = world.round + 1, world.stamp()
        readiness.open_round(world)
    else:
        bedside.pass_the_day(world)
        if not _anyone_left(world):
            return
        _open(world, "evening")
        errands.reconsider(world)
        if (prompt := home.stack.prompt) and not any(world.characters[who].alive for who in prompt.asked):
            # Somebody else answers the door.
            home.stack.prompt = None
    stack.run(home)


def _close_evening(world: World) -> None:
    scenes.lapse(world)
    stack.finish(Site(world))
    if ending.after_a_throw(world):
        return
    dusk.resolve(world)
    if _anyone_left(world):
        errands.leave(world)
        night.fall(world)
        _open(world, "night")
        dealing.at_nightfall(world)


def _close_night(world: World) -> None:
    """Even the last death waits for the morning to be told, and bears that morning's date."""
    night.end(world)
    presence.count_missed_day(world)
    world.nights += 1
    deaths.check(world)
    _open(world, "sleep")


def _close_dawn(world: World) -> None:
    dawn.resolve(world)
    if not world.survivors or world.nights >= world.setup.days:
        ending.conclude(world)
    else:
        open_day(world)


def _anyone_left(world: World) -> bool:
    deaths.check(world)
    if not world.survivors:
        ending.conclude(world)
    return world.survivors > 0
