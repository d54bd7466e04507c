"""The night at home: who comes, what the guards choose to do, and the dice."""

from engine.rules.scenes.common.procedure import Decision, Procedure, ask, one_each
from engine.rules.scenes.fighting import defence
from engine.rules.state import goods
from engine.rules.state.character import Character
from engine.rules.state.events import Change, Roll
from engine.rules.state.events.night import RaidResolved
from engine.rules.state.frames import PlainFrame, Topic
from engine.rules.state.site import Site
from engine.rules.state.world import Night, World

POINTS_A_FITTING = 2


def guards(world: World) -> list[Character]:
    return [character for character in world.household if character.role == "guard"]


def sleepers(world: World) -> list[Character]:
    return [character for character in world.household if character.role not in ("guard", "sortie")]


def mustered(world: World) -> list[defence.Guard]:
    return defence.muster(world, ((guard, guard.weapon) for guard in guards(world)))


def spare_stock(world: World) -> goods.Heap:
    """What a party may pack: the stock without the rounds in the guards' guns."""
    return goods.without(world.shelter.stock, {"ammo": sum(guard.rounds for guard in mustered(world))})


def threat(world: World, night: Night | None = None) -> tuple[int, int]:
    """Tonight's theft and wounds: the card's, what choices have added, and more for a larger house."""
    night = night or world.night
    card = world.content.raids.get(night.card)
    theft, wounds = night.theft + (card.theft if card else 0), night.wounds + (card.wounds if card else 0)
    if theft <= 0 and wounds <= 0:
        return 0, 0
    extra = world.crowd.raid
    return max(0, theft) + extra.theft, max(0, wounds) + extra.wounds


def default_order(world: World) -> str:
    wounds, rolled = (
        threat(world)[1] - len(world.shelter.boarded),
        defence.points_together(tuple(mustered(world))),
    )
    return defence.default_order(wounds, rolled, guards(world), sleepers(world))


class Watch(Procedure[PlainFrame]):
    """The guards are asked only if wounds could get past the boards, or the boards could go either way."""

    def step(self, site: Site, frame: PlainFrame) -> None:
        world = site.world
        (theft, wounds), orders = threat(world), ["people"]
        if theft and wounds:
            orders.append("stock")
        if wounds > len(world.shelter.boarded) and defence.wakeable(sleepers(world)):
            orders.append("wake")
        if guards(world) and len(orders) > 1:
            ask(site, Topic.WATCH, one_each(site, guards(world)), orders, default_order(world), "vote")
        else:
            site.stack.frames.pop()

    def decide(self, site: Site, frame: PlainFrame, decision: Decision) -> None:
        site.world.night.protect = decision.option
        site.stack.frames.pop()


def reconsider(world: World) -> None:
    """After a perk has changed the raid, or the house, under the guards' open question."""
    prompt = world.home.prompt
    if prompt and prompt.topic == Topic.WATCH:
        prompt.default = default_order(world)
        if not threat(world)[1]:
            world.home.prompt = None


def resolve(world: World) -> RaidResolved:
    site, on_watch, asleep, protect = Site(world), guards(world), sleepers(world), world.night.protect
    theft, wounds = threat(world)
    event = site.tell(
        RaidResolved(
            card=world.night.card, guards=[guard.id for guard in on_watch], theft=theft, wounds=wounds
        )
    )
    if not theft and not wounds:
        return event
    if protect == "wake" and wounds:
        event.woken = [who.id for who in defence.wakeable(asleep)]
    thrown = [worth for guard in mustered(world) for worth in _throw(site, guard)]
    event.hits = sum(worth for worth in thrown if worth != defence.ROUT)
    event.boards = len(world.shelter.boarded)
    theft, wounds = defence.left_of(theft, wounds, sum(thrown) + event.boards, protect)
    event.outcome = "routed" if defence.ROUT in thrown else "lost" if theft or wounds else "repelled"
    for guard in on_watch if event.outcome != "lost" else ():
        guard.credit("repelled")
    unspent = wounds + max(0, theft - sum(site.items.values()))
    site.steal(theft)
    for who, taken in defence.share(wounds, defence.victims(on_watch, asleep, protect)).items():
        world.change(world.characters[who], "wounds", taken)
    if not on_watch and not asleep:
        event.wrecked = _wreck(world, unspent) or None
    return event


def _throw(site: Site, guard: defence.Guard) -> list[int]:
    """What each of the guard's dice is worth. Prowess rerolls the misses."""
    world, rerolls, thrown = site.world, guard.rerolls, list[int]()
    site.lose({"ammo": guard.rounds})
    if guard.table != guard.weapon:
        world.characters[guard.who].reveal("martial_artist")
    while len(thrown) < guard.dice:
        face = world.dice.roll(6)
        worth = defence.points(guard.table, face)
        world.news[-1].rolls.append(Roll(guard.table, 6, face, guard.who, worth > 0))
        if worth or not rerolls:
            thrown.append(worth)
        else:
            rerolls -= 1
    return thrown


def _wreck(world: World, points: int) -> list[str]:
    """Tears off boards, then breaks fittings: the newest first, so an upgrade goes before its base."""
    shelter = world.shelter
    torn = min(points, len(shelter.boarded))
    shelter.boarded = shelter.boarded[: len(shelter.boarded) - torn]
    world.note(Change("boards", "", -torn))
    broken = list(reversed(shelter.fittings))[: (points - torn) // POINTS_A_FITTING]
    for name in broken:
        del shelter.fittings[name]
        shelter.batches.pop(name, None)
    return broken


def stand_down(world: World) -> None:
    """Held weapons were safe from theft; now they go back to the stock."""
    for character in world.characters:
        if character.weapon:
            goods.put(world.shelter.stock, character.weapon, 1)
            character.weapon = ""
