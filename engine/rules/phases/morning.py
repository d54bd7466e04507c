"""The morning: the cold, the event or a trial in its place, the chapter's goal, and who can work."""

from engine.rules.dealing import decks, replays, speech, turning_points
from engine.rules.household import deaths
from engine.rules.phases import errands, goals, wishes
from engine.rules.phases.work.crafting import collect_batches
from engine.rules.scenes import effects, sortie, stack
from engine.rules.seats import newcomers, presence
from engine.rules.state.events.story import MorningCame
from engine.rules.state.site import Site
from engine.rules.state.world import World


def break_day(world: World) -> None:
    world.morning_turn = world.turn
    world.consents.clear()
    for who in world.characters:
        who.role = None
    errands.come_back(world)
    newcomers.knock(world)
    speech.teach(world)
    _event(world)
    deaths.check(world)
    if not world.survivors:
        return
    presence.pass_stewardship(world)
    collect_batches(world)
    goals.set_for_chapter(world)
    wishes.wake(world)
    sortie.refresh_offer(world)
    for who in world.household:
        who.actions = who.action_cap
    world.home.since = world.seq + 1
    stack.run(Site(world))


def _event(world: World) -> None:
    """A trial or a turning point takes the place of the event's story and effects, but not of its cold.

    An event that was foretold, or that the master chose, is never replaced, so a turning point follows it.
    """
    home, content = Site(world), world.content
    name = world.decks.mornings[world.day - 1][0]
    people = decks.shuffled(world, home.present)
    foretold = world.today("events_foretold") or world.latest.get("omen") == world.day
    foretold |= world.day in world.master.lineup.event_days
    dealt = turning_points.deal(home, people)
    if world.day > 1 and not foretold and not dealt:
        awake = [who for who in people if not who.asleep]
        trial = replays.trial(home, "morning", awake)
        dealt = [trial] if trial else []
    replaced = bool(dealt) and not foretold
    world.tell(MorningCame(card="" if replaced else name))
    effects.change_cold(world, content.events[name].cold)
    if dealt:
        world.latest["trial"] = world.day
        home.stack.frames += (card.frame() for card in reversed(dealt))
    if people and not replaced:
        decks.mark_drawn(world, name)
        effects.apply(home, content.events[name].do, people[0])
