"""What a scavenger does in a companion's turn. It is chosen ahead, so no step waits for it."""

from collections.abc import Iterable
from typing import get_args

from engine.content.cards import Choice
from engine.content.terms import Effects
from engine.rules.household import bonds
from engine.rules.scenes.common import turns
from engine.rules.state.character import Character
from engine.rules.state.events.sortie import Assisted
from engine.rules.state.frames import Assist, SceneFrame
from engine.rules.state.moves import Move, Verb
from engine.rules.state.secrets import Cause
from engine.rules.state.site import HUSH, LOUDEST, Site
from engine.rules.state.stakes import Stakes, per_cent
from engine.rules.state.verbs import VerbName
from engine.rules.state.world import World, at_least

ASSISTS: tuple[Assist, ...] = get_args(Assist)
HELP_TIME, WARNING_TIME = 1, 2
_WARNS_ON, _COVERS_ON = at_least(6), at_least(4)
WARNS, COVERS = len(_WARNS_ON) / 10, len(_COVERS_ON) / 10
# The time is spent only when the help is given, or the warning heeded.
STAKES: dict[Assist, Stakes] = {
    "help": Stakes(time=HELP_TIME),
    "warn": Stakes(time=WARNING_TIME, odds=(per_cent(WARNS),)),
    "cover": Stakes(odds=(per_cent(COVERS),)),
}


def assistant(site: Site, how: Assist, doer: Character) -> Character | None:
    if not site.sortie or how not in site.sortie.turns.assists.values():
        return None
    chosen = site.sortie.turns.assists
    others = (who for who in turns.attentive(site, site.present) if who is not doer)
    return next((who for who in others if chosen.get(who.id) == how), None)


def leaves_time_to_help(site: Site, time: int) -> bool:
    """Whether a second try fits after an option that takes so much `time`."""
    return site.sortie is not None and site.spare_time >= time + HELP_TIME


def helper(site: Site, choice: Choice, doer: Character) -> Character | None:
    """Who would give a failed check its second try, if there is time for one."""
    return assistant(site, "help", doer) if choice.check and leaves_time_to_help(site, choice.time) else None


def could_help(site: Site) -> bool:
    """Whether the open question has a roll to repeat or a wound to take, so a companion may want to act."""
    frame = site.stack.frames[-1] if site.stack.prompt else None
    if not isinstance(frame, SceneFrame):
        return False
    nodes = site.world.content.stories[frame.card].nodes
    choices = nodes[frame.node].options.values()
    ends = (nodes[choice.go] for choice in choices if choice.go)
    return any(choice.check for choice in choices) or any(
        node.roll or node.do.actor.get("wounds", 0) > 0 for node in ends
    )


def heard_chance(site: Site, doer: Character, noise: int) -> int | None:
    """That so much more noise brings somebody. None if it brings no check."""
    sortie = site.away
    if noise <= 0 or sortie.alarm:
        return None
    level = max(1, min(LOUDEST, sortie.noise + noise) - HUSH * sortie.hushed)
    return per_cent(level / 10 * (1 - WARNS * bool(assistant(site, "warn", doer))))


def warned(site: Site) -> bool:
    """Whether a lookout gets the party out of sight of whoever has heard it."""
    lookout = assistant(site, "warn", site.leader)
    if lookout is None:
        return False
    event = site.tell(Assisted(who=lookout.id, how="warn"))
    event.worked = site.world.test("warn", _WARNS_ON, lookout.id)
    site.spend_time(WARNING_TIME * event.worked)
    return event.worked


def shield(site: Site, do: Effects, actor: Character) -> Character | None:
    """Who would try to take the wounds that the effects deal to the actor."""
    return assistant(site, "cover", actor) if do.actor.get("wounds", 0) > 0 else None


def cover(site: Site, coverer: Character, actor: Character, wounds: int) -> None:
    """Whoever is hurt in another's place has to choose to risk it again."""
    event = site.tell(Assisted(who=coverer.id, how="cover"))
    event.worked = site.world.test("cover", _COVERS_ON, coverer.id)
    site.change(coverer if event.worked else actor, "wounds", wounds)
    if event.worked:
        del site.away.turns.assists[coverer.id]
        bonds.note(site.world, coverer, actor, Cause.COVERED)


class ChooseAssist(Verb[Character]):
    """With no `what`, the character stands by."""

    name, stages = VerbName.ASSIST, ("night",)

    def choices(self, world: World, subject: Character) -> Iterable[tuple[str, int]]:
        searching = world.sortie and any(frame.kind == "search" for frame in world.sortie.stack.frames)
        party = Site(world, world.sortie).present if searching else []
        return [(how, 0) for how in (*ASSISTS, "")] if subject in party and len(party) > 1 else []

    def apply(self, world: World, subject: Character, move: Move, player: int) -> None:
        site = Site(world, world.sortie)
        turns.rejoin(site, player)
        site.away.turns.assists.pop(subject.id, None)
        if how := next((how for how in ASSISTS if how == move.what), None):
            site.away.turns.assists[subject.id] = how
        if how != "cover":
            subject.assist = how
