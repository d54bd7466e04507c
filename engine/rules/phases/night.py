"""The night: the house and the sortie each run on a stack of their own, and dawn waits for both."""

from engine.rules.dealing import decks
from engine.rules.household import deaths
from engine.rules.phases import evening
from engine.rules.scenes import loadout, raid, sortie, stack
from engine.rules.state import goods
from engine.rules.state.character import WORST
from engine.rules.state.events import Change
from engine.rules.state.events.night import NightFell, PartyReturned, RaidDealt, Rested
from engine.rules.state.frames import PlainFrame
from engine.rules.state.site import Site
from engine.rules.state.world import Night, Sortie, Visit, World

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
    away = sortie.set_out(world, party, (held[who.id] for who in party if who.id in held)) if party else None
    _deal_the_night(world)
    for site in filter(None, (Site(world), away)):
        site.stack.since = world.seq + 1
        stack.run(site)


def _deal_the_night(world: World) -> None:
    home, content = Site(world), world.content
    home.stack.frames.append(PlainFrame("watch"))
    if not world.today("trial") and not world.today("raid_foretold"):
        on_watch = decks.shuffled(world, raid.guards(world))
        if dealt := decks.deal(home, content.home_trials["night"], on_watch, content.balance.night_trial):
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
    stack.finish(Site(world))
    raid.resolve(world)
    raid.stand_down(world)
    world.night = Night()
    if world.sortie:
        _come_home(world, world.sortie)
    world.tell(Rested())
    for who in world.household:
        if who.role and not deaths.doomed(who):
            world.change(who, "fatigue", FATIGUE[who.role])
        if who.role in ("guard", "sortie"):
            who.credit("watches" if who.role == "guard" else "sorties")


def _come_home(world: World, trip: Sortie) -> None:
    away = Site(world, trip)
    party = [world.characters[who] for who in trip.party]
    if not loadout.bearers(away):
        # Whoever a story point spares crawls home with what fits; the dead bring nothing.
        room = sum(who.sheet.inventory for who in party if not deaths.doomed(who))
        trip.bag = loadout.best_load(away, trip.bag, room) if room else {}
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
        )
    )
    for item, count in goods.without(trip.gear, trip.bag).items():
        world.note(Change("item", item, -count))
    found = goods.without(trip.bag, trip.gear)
    world.shelter.stock = goods.merged(world.shelter.stock, goods.without(trip.bag, found))
    Site(world).gain(found)
    Site(world).spill()
    for who in party:
        for state, level in who.states.items():
            world.note(Change("state", state, level - trip.left_as[who.id][state], who.id))
