"""The night at home: who comes, what the guards choose to protect, and the dice."""

from engine.rules.scenes import weapons
from engine.rules.scenes.procedure import Decision, Procedure, ask, one_each
from engine.rules.state import goods
from engine.rules.state.character import Character
from engine.rules.state.events import Roll
from engine.rules.state.events.night import RaidResolved
from engine.rules.state.frames import PlainFrame, Topic
from engine.rules.state.site import Site
from engine.rules.state.world import World


def guards(world: World) -> list[Character]:
    return [character for character in world.household if character.role == "guard"]


def threat(world: World) -> tuple[int, int]:
    """Tonight's theft and wounds: the card's, what choices have added, and more for a larger house."""
    night = world.night
    card = world.content.raids.get(night.card)
    theft, wounds = night.theft + (card.theft if card else 0), night.wounds + (card.wounds if card else 0)
    if theft <= 0 and wounds <= 0:
        return 0, 0
    extra = world.crowd.raid
    return max(0, theft) + extra.theft, max(0, wounds) + extra.wounds


class Watch(Procedure[PlainFrame]):
    def step(self, site: Site, frame: PlainFrame) -> None:
        on_watch = guards(site.world)
        if on_watch and all(threat(site.world)):
            ask(site, Topic.WATCH, one_each(site, on_watch), ["people", "stock"], "people", "vote")
        else:
            site.stack.frames.pop()

    def decide(self, site: Site, frame: PlainFrame, decision: Decision) -> None:
        site.world.night.protect = decision.option
        site.stack.frames.pop()


def resolve(world: World) -> None:
    site, on_watch = Site(world), guards(world)
    theft, wounds = threat(world)
    event = site.tell(
        RaidResolved(
            card=world.night.card, guards=[guard.id for guard in on_watch], theft=theft, wounds=wounds
        )
    )
    if not theft and not wounds:
        return
    throws = [throw for guard in on_watch if not guard.asleep for throw in _defend(site, guard)]
    hits, boards = sum(weapons.damage(*throw) for throw in throws), len(world.shelter.boarded)
    routed = any(weapons.read(*throw) == "special" for throw in throws)
    cancelled = theft + wounds if routed else hits + boards
    if world.night.protect == "people":
        wounds, theft = _cancel(wounds, theft, cancelled)
    else:
        theft, wounds = _cancel(theft, wounds, cancelled)
    event.outcome = "routed" if routed else "lost" if theft or wounds else "repelled"
    event.hits, event.boards = hits, boards
    for guard in on_watch if event.outcome != "lost" else ():
        guard.credit("repelled")
    site.steal(theft)
    victims = on_watch or site.present
    for _ in range(wounds if victims else 0):
        world.change(min(victims, key=lambda victim: victim.states["wounds"]), "wounds", 1)


def _cancel(first: int, second: int, points: int) -> tuple[int, int]:
    return max(0, first - points), max(0, second - max(0, points - first))


def _defend(site: Site, guard: Character) -> list[tuple[str, int]]:
    """The guard's dice, each as its table and its last face. Prowess rerolls the misses."""
    world, weapon, dice = site.world, guard.weapon or "fists", 1
    if weapon in weapons.GUNS:
        dice = min(2 if weapon == "rifle" else 1, site.items.get("ammo", 0))
        site.lose({"ammo": dice})
        weapon, dice = (weapon, dice) if dice else ("fists", 1)
    table = weapons.table_for(guard, weapon)
    if table != weapon:
        guard.reveal("martial_artist")
    fittings = site.world.content.fittings
    rerolls = guard.sheet.prowess + sum(fittings[name].prowess for name in world.shelter.fittings)
    throws = []
    for _ in range(dice):
        while True:
            face = world.dice.roll(6)
            hit = weapons.hits(table, face, at_home=True)
            world.news[-1].rolls.append(Roll(table, 6, face, guard.id, hit))
            if hit or not rerolls:
                break
            rerolls -= 1
        throws.append((table, face))
    return throws


def stand_down(world: World) -> None:
    """Held weapons were safe from theft; now they go back to the stock."""
    for character in world.characters:
        if character.weapon:
            goods.put(world.shelter.stock, character.weapon, 1)
            character.weapon = ""
