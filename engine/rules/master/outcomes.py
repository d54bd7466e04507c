"""What a master's effects and rolls do. The desk's preview and the deed come from the same code."""

from collections.abc import Iterable, Iterator

from engine.content.cards import Choice
from engine.content.terms import STATES
from engine.rules.household import risk
from engine.rules.master.journal import refused
from engine.rules.scenes import effects
from engine.rules.scenes.common import checks
from engine.rules.state import goods
from engine.rules.state.character import Character, headroom
from engine.rules.state.events import Change
from engine.rules.state.frames import FightFrame
from engine.rules.state.master import DeskCheck, MasterReason, Outcome
from engine.rules.state.site import Site
from engine.rules.state.world import World

# A trade's, a bag's and a fight's open question counts on what the party has.
_AT_EASE = ("scene", "search")


def site_of(world: World, who: int | None) -> Site:
    """What befalls a scavenger happens on the sortie, and to its bag."""
    return Site(world, world.sortie if world.sortie and who in world.sortie.party else None)


def changes_of(site: Site, outcome: Outcome, subject: Character | None) -> list[Change]:
    """No state is brought to 4: nobody has chosen that risk. The cold is the house's."""
    return [change for change in _wanted(site, outcome, subject) if change.by]


def _wanted(site: Site, outcome: Outcome, subject: Character | None) -> Iterator[Change]:
    world = site.world
    for item, by in outcome.items.items():
        have = site.items.get(item, 0)
        room = max(0, world.water_cap - have) if item == "water" and not site.sortie else by
        yield Change("item", item, max(-have, min(by, room)))
    for who in site.present if subject is None or outcome.everyone else [subject]:
        for state, by in outcome.states.items():
            level = who.states[state]
            yield Change("state", state, max(-level, min(by, headroom(level))), who.id)
    if not site.sortie:
        yield Change("cold", "", effects.cold_after(world.shelter.cold, outcome.cold) - world.shelter.cold)


def check_party(site: Site, changes: Iterable[Change]) -> None:
    """Refuses what would pull the ground from under a question that the party is answering."""
    world = site.world
    frames = [frame.kind for frame in world.sortie.stack.frames] if world.sortie else []
    at_ease = bool(frames) and frames[-1] in _AT_EASE
    for change in changes:
        if not site.sortie:
            busy = change.kind == "item" and change.by < 0 and "pack" in frames
        elif change.who is None:
            busy = not at_ease and not (change.by > 0 and "fight" in frames)
        else:
            busy = not at_ease and world.characters[change.who].down
        if busy:
            raise refused(MasterReason.PARTY_BUSY)


def apply(site: Site, changes: Iterable[Change]) -> None:
    """They join the event that was told last. Whoever agreed to a plan on other terms is awaited again."""
    world = site.world
    for change in changes:
        if change.kind == "item":
            by = max(change.by, -site.items.get(change.what, 0))
            goods.put(site.items, change.what, by)
            world.note(change._replace(by=by))
            _offer_new_weapons(site)
        elif change.who is not None:
            _change_state(world, world.characters[change.who], change)
        else:
            effects.change_cold(world, change.by)
            await_again(world, world.household if change.by > 0 else ())


def _offer_new_weapons(site: Site) -> None:
    """A tactical turn lists only the best blows, so it is asked again."""
    frame = site.stack.frames[-1] if site.sortie and site.stack.frames else None
    if isinstance(frame, FightFrame) and frame.tactics:
        site.stack.prompt = None


def _change_state(world: World, who: Character, change: Change) -> None:
    state = next(state for state in STATES if state == change.what)
    before, was_frail = who.states[state], risk.frail(who)
    who.states[state] = max(0, before + min(change.by, headroom(before)))
    world.note(change._replace(by=who.states[state] - before))
    if who.plan.role == "sortie" and risk.frail(who) and not was_frail:
        # Sending out someone so badly hurt takes a confirmation, which was not given.
        who.plan.role = None
    await_again(world, [who])


def await_again(world: World, people: Iterable[Character]) -> None:
    for seat in filter(None, (world.seat(world.runner(who)) for who in people)):
        seat.ready = seat.ready and world.stage == "night"


def passes(world: World, check: DeskCheck, who: Character) -> bool:
    """The dice join the event that was told last. Nobody can help with them."""
    return checks.passes(Site(world), Choice(check=check.kind, target=check.target), who)
