"""The night: the house and the sortie each run on a stack of their own, and dawn waits for both."""

from engine.rules.dealing import decks, replays
from engine.rules.household import deaths, requests, vitality
from engine.rules.phases import evening, perks
from engine.rules.scenes import begun, haul, loadout, raid, sortie, stack
from engine.rules.state import goods
from engine.rules.state.character import WORST
from engine.rules.state.events import Change
from engine.rules.state.events.night import NightFell, PartyReturned, RaidDealt, Rested
from engine.rules.state.frames import PlainFrame
from engine.rules.state.site import Site
from engine.rules.state.unannounced import points_spent
from engine.rules.state.world import Sortie, Visit, World

FATIGUE = {"bed": -WORST, "floor": -2, "guard": 1, "sortie": 1}


def fall(world: World) -> None:
    duties = evening.roles(world)
    held = evening.arms(world, duties)
    for who in world.household:
        who.role = duties[who.id]
        if who.role == "guard" and who.id in held:
            who.weapon = held[who.id]
            goods.put(world.shelter.stock, who.weapon, -1)
    party = [who for who in world.household if who.role == "sortie"]
    world.tell(NightFell(guards=[who.id for who in raid.guards(world)], party=[who.id for who in party]))
    world.night.held_back = True
    if party:
        stack.run(sortie.set_out(world, party, (held[who.id] for who in party if who.id in held)))
    go_on(world)


def go_on(world: World) -> None:
    """Deals the night at home once the party has packed, so that no bag is packed against a known raid.

    A party with no player to wait for packs by default.
    """
    if not world.night.held_back:
        return
    away = Site(world, world.sortie)
    while _packing(world) and not stack.unanswered(away):
        stack.settle(away)
    if not _packing(world):
        world.night.held_back = False
        _deal_the_night(world)
        world.home.since = world.seq + 1
        stack.run(Site(world))


def _packing(world: World) -> bool:
    return world.sortie is not None and any(frame.kind == "pack" for frame in world.sortie.stack.frames)


def _deal_the_night(world: World) -> None:
    home = Site(world)
    home.stack.frames.append(PlainFrame("watch"))
    if not world.today("trial") and not world.today("raid_foretold"):
        on_watch = decks.shuffled(world, raid.guards(world))
        if dealt := replays.trial(home, "night", on_watch):
            world.latest["trial"] = world.day
            home.stack.frames.append(dealt.frame())
            return
    world.night.card = world.decks.raids[world.day - 1]
    decks.mark_drawn(world, world.night.card)
    world.tell(RaidDealt(card=world.night.card))


def end(world: World) -> None:
    """The haul arrives after the raid, so it cannot be stolen tonight."""
    if world.sortie:
        stack.finish(Site(world, world.sortie))
    go_on(world)
    stack.finish(Site(world))
    woken = raid.resolve(world).woken or []
    raid.stand_down(world)
    trip = world.sortie
    found = _come_home(world, trip) if trip else {}
    requests.answer(world, trip.party if trip else [], trip.place if trip else "", found)
    world.night = perks.next_night(world)
    world.tell(Rested())
    for who in world.household:
        if who.role and who.id not in woken and not deaths.doomed(who):
            vitality.pass_night(world, who, FATIGUE[who.role])
        if who.role in ("guard", "sortie"):
            who.credit("watches" if who.role == "guard" else "sorties")


def _come_home(world: World, trip: Sortie) -> goods.Heap:
    """Returns the finds."""
    away = Site(world, trip)
    party = [world.characters[who] for who in trip.party]
    if not loadout.bearers(away):
        # Whoever a story point spares crawls home with what fits; the dead bring nothing.
        room = sum(who.sheet.inventory for who in party if not deaths.doomed(who))
        trip.bag = haul.best_load(away, trip.bag, room) if room else {}
        trip.begun = {}
    world.sortie = None
    world.visits.setdefault(trip.place, Visit(world.day)).day = world.day
    back = [who.id for who in party if not who.down or not deaths.doomed(who)]
    world.tell(
        PartyReturned(
            who=(back or trip.party)[0],
            place=trip.place,
            party=trip.party,
            back=back,
            met=trip.met,
            fled=bool(trip.fled),
            deflected=[who.id for who in party if who.id in back and points_spent(trip, who)] or None,
        )
    )
    for item, count in goods.without(trip.gear, trip.bag).items():
        world.note(Change("item", item, -count))
    found = goods.without(trip.bag, trip.gear)
    world.shelter.stock = goods.merged(world.shelter.stock, goods.without(trip.bag, found))
    Site(world).gain(found)
    Site(world).spill()
    begun.start(Site(world), trip.begun)
    for who in party:
        for state, level in who.states.items():
            world.note(Change("state", state, level - trip.left_as[who.id][state], who.id))
    return found
