"""A reader's sense of a card: its shown prices and odds, and what its text signals will follow at once.

It reads the card's effects in place of the prose, and so blurs them: prose hints at a reward or a danger
without naming it. It knows nothing of the dice, nor of what a remembered choice will bring back.
"""

from collections.abc import Sequence
from functools import cached_property
from random import Random

from engine.content.cards import START, Choice, Resident, SceneCard
from engine.content.terms import Effects, Foes, States
from engine.rules.scenes import casting, checks, encounter, weapons
from engine.rules.state.character import Character
from engine.rules.state.frames import SceneFrame
from engine.rules.state.site import Site
from engine.simulation.careful.worth import Prices, harm

TIME_WORTH = 2.2
# A hinted reward is read as halfway between its worth and a usual one; any outcome is off by up to half.
_USUAL_REWARD, _MISREADING = 6.0, 0.5
_STOLEN, _RAID_WOUND, _COLD, _BOARD, _PERK, _TRADE, _LODGER = 4.0, 9.0, 5.0, 10.0, 9.0, 5.0, 2.0
_FIGHT_WOUND, _LOST_TOP_UP = 13.0, 10.0
# The mean damage of a die.
BLOW = {
    weapon: sum(weapons.damage(weapon, face) for face in range(1, 7)) / 6 + (weapon == "shotgun") / 2
    for weapon in ("fists", "martial_arts", *weapons.BEST_FIRST)
}


def party_blow(site: Site) -> float:
    """The damage that the party can expect to deal in a round."""
    loaded = "ammo" in site.items
    arms = [w for w in weapons.BEST_FIRST if w in site.items and (loaded or w in weapons.BLADES)]
    arms += ["fists"] * len(site.present)
    return sum(
        BLOW[weapons.table_for(who, weapon)] * (1 + 0.25 * who.sheet.prowess)
        for who, weapon in zip(site.present, arms, strict=False)
    )


def wounds_to_win(site: Site, arms: Sequence[str], endurance: float, ambush: bool) -> float:
    """The wounds to expect while dealing `endurance` damage to foes with these arms."""
    rounds = max(1.0, endurance / max(0.5, party_blow(site))) + 0.3 - ambush
    return rounds * sum(BLOW[weapon] for weapon in arms)


class Judge:
    """`conscience` is what the group would pay for a kind deed, or to avoid a cruel one."""

    def __init__(self, site: Site, prices: Prices, conscience: float, random: Random) -> None:
        self.site, self.prices, self.conscience, self.random = site, prices, conscience, random
        self.present = site.present

    def option(self, frame: SceneFrame, option: str, who: Character) -> float:
        card = self.site.world.content.stories[frame.card]
        choice = card.nodes[frame.node].options.get(option)
        if choice is None:
            assert isinstance(card, Resident)
            return self._way_past(card, option)
        actor = casting.performer(self.site, frame, choice, who) or who
        return self._choice(card, choice, actor)

    def card(self, name: str, actor: Character) -> float:
        return self._node(self.site.world.content.stories[name], START, actor)

    def _choice(self, card: SceneCard, choice: Choice, actor: Character) -> float:
        worth = self._node(card, choice.go, actor)
        if choice.check:
            odds = checks.chance(self.site, choice, actor)
            worth -= self.prices.of("lockpick", -1) / 2 if choice.check == "lock" else 0
            worth = odds * worth + (1 - odds) * self._node(card, choice.fail, actor)
        if choice.pay:
            worth -= self.prices.lost(choice.pay)
        return worth - TIME_WORTH * choice.time - self._noise(choice.noise)

    def _node(self, card: SceneCard, name: str, actor: Character) -> float:
        if not name:
            return 0.0
        node = card.nodes[name]
        worth = self.effects(node.do, actor) * self.random.uniform(1 - _MISREADING, 1 + _MISREADING)
        if node.options:
            plain = (c for c in node.options.values() if not c.needs.given and self._affordable(c))
            return worth + max((self._choice(card, choice, actor) for choice in plain), default=0.0)
        below = 0
        for top, row in sorted(node.roll.items()):
            worth, below = worth + self._node(card, row, actor) * (top - below) / 10, top
        return worth + self._node(card, node.go, actor)

    def _affordable(self, choice: Choice) -> bool:
        items = self.site.items
        has_tool = choice.check != "lock" or "lockpick" in items
        return has_tool and all(items.get(item, 0) >= count for item, count in choice.pay.items())

    def effects(self, do: Effects, actor: Character) -> float:
        return sum([self._effect(name, do, actor) for name in do.given])

    def _effect(self, name: str, do: Effects, actor: Character) -> float:
        match name:
            case "gain":
                return (self.prices.gained(do.gain) + _USUAL_REWARD) / 2
            case "lose":
                return -self.prices.lost({i: min(n, self.site.items.get(i, 0)) for i, n in do.lose.items()})
            case "loot":
                return do.loot * self._find
            case "actor" | "everyone" | "someone" | "neediest" | "empathy":
                return -self._suffering(name, do, actor)
            case "raid" if do.raid:
                return -_STOLEN * do.raid.theft - _RAID_WOUND * do.raid.wounds
            case "noise":
                return -self._noise(do.noise)
            case "deed":
                return self.conscience if do.deed == "kind" else -self.conscience
            case "fight" if do.fight:
                return self._fight(do.fight, do.fight.ambush)
            case "meet":
                return -self._company
            case "leave":
                return -TIME_WORTH * self.site.away.time
            case "steal" | "cold" | "boards" | "time":
                return TIME_WORTH * do.time + _BOARD * do.boards - _COLD * do.cold - _STOLEN * do.steal
        return {"perk": _PERK, "trade": _TRADE, "recruit": _LODGER}.get(name, 0.0)

    def _suffering(self, name: str, do: Effects, actor: Character) -> float:
        def total(who: Character, states: States) -> float:
            return sum(harm(who, state, by) for state, by in states.items())

        match name:
            case "actor":
                return total(actor, do.actor)
            case "everyone":
                return sum(total(who, do.everyone) for who in self.present)
            case "someone":
                return sum(total(who, do.someone) for who in self.present) / len(self.present)
            case "neediest":
                return sum(
                    harm(max(self.present, key=lambda who: who.states[state]), state, by)
                    for state, by in do.neediest.items()
                )
        tested = self.present if do.empathy == "everyone" else [actor]
        return sum(harm(who, "depression", 1) * who.sheet.empathy / 10 for who in tested)

    @cached_property
    def _find(self) -> float:
        return find_worth(self.prices, self.site.away.place)

    @cached_property
    def _company(self) -> float:
        """What it costs, on the whole, to be heard."""
        return (
            1.0
            + 2 * self.site.world.chapter
            + 2 * self.site.world.content.locations[self.site.away.place].danger
        )

    def _noise(self, by: int) -> float:
        if not by:
            return 0.0
        level = self.site.away.noise
        return 0.5 * max(by, 1 - level) + (by > 0) * self._company * (level + by) / 10

    def _flight(self, foes: Foes) -> float:
        wounds = sum(BLOW[weapon] for weapon in foes.arms)
        return -_FIGHT_WOUND * wounds - _LOST_TOP_UP - TIME_WORTH * self.site.away.time

    def _fight(self, foes: Foes, ambush: bool) -> float:
        endurance = (len(foes.arms) + 1) // 2 * (4 if foes.soldiers else 3)
        return max(self._flight(foes), -_FIGHT_WOUND * wounds_to_win(self.site, foes.arms, endurance, ambush))

    def _way_past(self, resident: Resident, option: str) -> float:
        match option:
            case "trade":
                return _TRADE
            case "hide":
                return -TIME_WORTH + self._fight(resident.foes, False) * (encounter.HIDES_ON - 1) / 10
            case "flee":
                return self._flight(resident.foes)
            case "attack" if resident.hostile:
                return self._fight(resident.foes, False) + self.prices.gained(resident.carries) / 2
            case "attack":
                return self._fight(resident.foes, True) - 4 * self.conscience - 10
        return 0.0


def find_worth(prices: Prices, place: str) -> float:
    """The mean worth of one find there, as the place's description lets one guess."""
    loot = prices.content.locations[place].loot
    return sum(prices.of(item) * weight for item, weight in loot.items()) / sum(loot.values())
