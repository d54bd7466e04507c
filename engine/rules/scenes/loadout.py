"""What a party carries: the gear that it leaves with, and the haul that it brings home."""

from engine.rules.dealing import decks
from engine.rules.household import consent, wants
from engine.rules.scenes import raid
from engine.rules.scenes.common.procedure import Decision, Procedure, ask
from engine.rules.scenes.fighting import weapons
from engine.rules.scenes.haul import best_load
from engine.rules.state import goods
from engine.rules.state.character import Character
from engine.rules.state.events.sortie import Arrived, HeadedHome
from engine.rules.state.frames import LoadFrame, PlainFrame, Topic
from engine.rules.state.moves import Refusal
from engine.rules.state.reasons import Reason
from engine.rules.state.site import Site

_ROUNDS_TAKEN = 4
# They weigh nothing, and open doors or mouths.
_POCKETS = {"lockpick": 1, "hacksaw": 1, "cigarette": 2, "coffee": 1, "jewelry": 2}


def bearers(site: Site) -> list[Character]:
    """Those who ran wait outside, and carry their share."""
    party = (site.world.characters[who] for who in site.away.party)
    return [character for character in party if not character.down]


def capacity(site: Site) -> int:
    return sum(character.sheet.inventory for character in bearers(site))


def on_offer(site: Site) -> goods.Heap:
    """The finds and the gear; and, unless the party ran, the place's wood, components and water."""
    world, sortie = site.world, site.away
    supplies: goods.Heap = {}
    if not sortie.fled:
        supplies = {
            str(item): count for item, count in site.world.content.locations[sortie.place].supplies.items()
        }
        supplies["water"] = wants.water_at(world, sortie.place)
    offer = goods.merged(sortie.bag, supplies)
    room = max(0, world.water_cap - world.shelter.stock.get("water", 0))
    return goods.without(offer, {"water": max(0, offer.get("water", 0) - room)})


def _spare_arms(site: Site) -> goods.Heap:
    """For a party that chose none: one each of the weapons that no guard holds, but not the house's last."""
    stock, arms = raid.spare_stock(site.world), goods.Heap()
    for weapon in weapons.BEST_FIRST if "ammo" in stock else weapons.BLADES:
        while sum(arms.values()) < len(site.present) and arms.get(weapon, 0) < stock.get(weapon, 0):
            more = goods.merged(arms, {weapon: 1})
            too_heavy = goods.weight(more, site.world.content) > capacity(site) // 2
            if too_heavy or consent.lacking(site.world, site.leader, more, {}):
                break
            arms = more
    return arms


class _Load(Procedure[LoadFrame]):
    def edit(self, frame: LoadFrame, line: str, count: int) -> None:
        goods.put(frame.draft, line, count - frame.draft.get(line, 0))

    def refusal(self, site: Site, frame: LoadFrame, who: Character, option: str) -> Refusal | None:
        over = goods.weight(frame.draft, site.world.content) - capacity(site)
        return (
            Refusal(Reason.OVERWEIGHT, n=over) if over > 0 else goods.shortage(self.pool(site), frame.draft)
        )

    def drafts(self, site: Site, frame: LoadFrame) -> dict[str, int]:
        pool = self.pool(site)
        return {
            item: pool.get(item, 0)
            for item in site.world.content.items
            if item in pool or item in frame.draft
        }

    def pool(self, site: Site) -> goods.Heap:
        return on_offer(site)


class Packing(_Load):
    def pool(self, site: Site) -> goods.Heap:
        return raid.spare_stock(site.world)

    def step(self, site: Site, frame: LoadFrame) -> None:
        if not frame.proposed:
            frame.draft = frame.draft or _spare_arms(site)
            armed = any(item in weapons.GUNS for item in frame.draft)
            wanted = goods.merged(frame.draft, _POCKETS, {"ammo": _ROUNDS_TAKEN * armed})
            frame.draft, frame.proposed = goods.without(wanted, goods.without(wanted, self.pool(site))), True
        ask(site, Topic.PACK, [site.leader], ["go", "back"], "go")

    def refusal(self, site: Site, frame: LoadFrame, who: Character, option: str) -> Refusal | None:
        if option == "back":
            return None
        return super().refusal(site, frame, who, option) or consent.refusal(site.world, who, frame.draft, {})

    def decide(self, site: Site, frame: LoadFrame, decision: Decision) -> None:
        world, sortie = site.world, site.away
        if decision.option == "back":
            sortie.place, sortie.found_as, frame.proposed = "", None, True
            site.stack.frames.append(PlainFrame("route"))
            return
        decks.mark_drawn(world, sortie.place)
        gear = goods.without(frame.draft, goods.without(frame.draft, self.pool(site)))
        # A default leaves behind what nobody agreed to part with, and what cannot be carried.
        kept = consent.lacking(world, decision.who, gear, {})
        consent.expire(world)
        gear = {item: count for item, count in gear.items() if world.content.group_of(item) not in kept}
        if goods.weight(gear, world.content) > capacity(site):
            gear = best_load(site, gear, capacity(site))
        for item, count in gear.items():
            goods.put(world.shelter.stock, item, -count)
        sortie.bag, sortie.gear = dict(gear), dict(gear)
        site.tell(Arrived(who=decision.who.id, place=sortie.place, mark=sortie.found_as))
        site.stack.frames.pop()


class Haul(_Load):
    def step(self, site: Site, frame: LoadFrame) -> None:
        if not (standing := bearers(site)):
            site.stack.frames.pop()
            return
        offer, bearer = on_offer(site), site.leader if site.present else standing[0]
        frame.draft = best_load(site, offer, capacity(site))
        if frame.draft == offer:
            self.decide(site, frame, Decision(bearer, "carry", personal=False))
        else:
            ask(site, Topic.HAUL, [bearer], ["carry"], "carry")

    def decide(self, site: Site, frame: LoadFrame, decision: Decision) -> None:
        too_much = self.refusal(site, frame, decision.who, decision.option)
        haul = best_load(site, on_offer(site), capacity(site)) if too_much else frame.draft
        gathered, site.away.bag = goods.without(haul, site.away.bag), haul
        site.tell(HeadedHome(who=decision.who.id, haul=dict(haul), gathered=gathered))
        site.stack.frames.pop()
