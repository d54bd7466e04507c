"""Holding a phase open, closing it, and passing over a day. The deadlines are the campaign's to move."""

from engine.rules.household import deaths
from engine.rules.master import interventions, journal
from engine.rules.master.journal import refused
from engine.rules.phases import ending, goals, perks, sequence
from engine.rules.private import scenes
from engine.rules.scenes import answers, stack
from engine.rules.state.character import WORST
from engine.rules.state.frames import FightFrame
from engine.rules.state.master import DeskDraft, DeskMove, MasterReason
from engine.rules.state.site import Site
from engine.rules.state.world import World


def is_held(world: World) -> bool:
    return world.master.held == world.turn


def _check_turn(world: World, move: DeskMove) -> None:
    """`n` is the turn that the button was offered in."""
    if world.stage == "lobby":
        raise refused(MasterReason.DESK_NOT_BEGUN)
    if move.n != world.turn:
        raise refused(MasterReason.DESK_STALE)


def hold(world: World, move: DeskMove) -> None:
    """The phase stays open until its deadline, though everybody is ready."""
    _check_turn(world, move)
    journal.check_awake(world)
    journal.intervene(world, "held")
    world.master.held = world.turn


def release(world: World, move: DeskMove) -> None:
    _check_turn(world, move)
    if is_held(world):
        world.master.held = None
        journal.tell(world, "released")


def close(world: World, move: DeskMove) -> None:
    _check_turn(world, move)
    world.master.held = None
    journal.tell(world, "closed")


def order_fights(world: World, move: DeskMove) -> None:
    """`n` is 1 for free order. A fight that has begun goes on as it began."""
    if world.master.free_order != bool(move.n):
        journal.check_awake(world, lobby_too=True)
        journal.intervene(world, "free_order" if move.n else "in_turns")
        world.master.free_order = bool(move.n)


def cannot_skip(world: World) -> MasterReason | None:
    """The players keep their time to answer a question whose default risks a life."""
    if world.stage not in ("day", "evening"):
        return MasterReason.ONLY_BY_DAY
    site, prompt = Site(world), world.home.prompt
    if prompt is None:
        return None
    fighting = any(isinstance(frame, FightFrame) for frame in world.home.frames)
    grave = (one.move.what for one in answers.options(site, site, None) if one.stakes.grave)
    return MasterReason.LIFE_AT_STAKE if fighting or prompt.default in grave else None


def skip_day(world: World, draft: DeskDraft) -> None:
    """Straight to the next morning. Nobody works, eats or keeps watch, and nobody is the worse for it."""
    if reason := cannot_skip(world):
        raise refused(reason)
    journal.count(world, story := interventions.story_of(draft))
    # What the day has begun is played out before it is told to have passed.
    scenes.lapse(world)
    stack.finish(Site(world))
    if ending.after_a_throw(world):
        return
    deaths.check(world)
    journal.tell(world, "skipped", story)
    for who in world.characters:
        world.change(who, "fatigue", -WORST if who.alive else 0)
    world.latest["acted"] = world.day
    world.night.card = ""
    world.night = perks.next_night(world)
    world.nights += 1
    goals.judge(world, goals.verdict(world))
    perks.hand_out(world)
    if world.survivors and world.nights < world.setup.days:
        sequence.open_day(world)
    else:
        ending.conclude(world)
