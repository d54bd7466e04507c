"""A reader's sense of a card: its shown prices and odds, and what its text signals will follow at once.

It reads the card's effects in place of the prose, and so blurs them: prose hints at a reward or a danger
without naming it. It knows nothing of the dice, nor of what a remembered choice will bring back,
unless that is a debt.
"""

from collections.abc import Mapping, Sequence
from functools import cached_property
from random import Random

from engine.content.cards import START, Choice, Node, Resident, SceneCard
from engine.content.terms import Effects, States
from engine.rules.scenes import encounter
from engine.rules.scenes.common import casting, checks
from engine.rules.scenes.fighting import fight
from engine.rules.state.character import Character
from engine.rules.state.frames import FightFrame, Foe, SceneFrame
from engine.rules.state.site import Site
from engine.simulation.careful import combat
from engine.simulation.careful.lore import BOARD, COLD, PERK, RAID_WOUND, STOLEN, best_way
from engine.simulation.careful.workshop import Workshop
from engine.simulation.careful.worth import Prices, days_left, harm

TIME_WORTH = 2.2
# A hinted reward is read as halfway between its worth and a usual one.
_USUAL_REWARD = 6.0
_TRADE, _LODGER = 5.0, 2.0
_LOST_TOP_UP = 10.0
# What a life is worth, and the chance of one in a house that is offered the last throw and stays.
_A_LIFE, _HOPE_IF_LOST = 100.0, 0.03
# A step closer to a housemate, as a share of a kind deed.
_A_BOND = 0.4


class Judge:
    """`conscience` is what the group would pay for a kind deed, or to avoid a cruel one."""

    # The share by which an outcome may be misjudged.
    misreading = 0.5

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

    def _choice(
        self, card: SceneCard, choice: Choice, actor: Character, roller: Character | None = None
    ) -> float:
        worth = self._node(card, choice.go, actor)
        if choice.check:
            odds = checks.chance(self.site, choice, roller or actor)
            worth -= self.prices.of("lockpick", -1) / 2 if choice.check == "lock" else 0
            worth = odds * worth + (1 - odds) * self._node(card, choice.fail, actor)
        if choice.pay:
            worth -= self.prices.lost(choice.pay)
        return worth - TIME_WORTH * choice.time - self._noise(choice.noise)

    def _node(self, card: SceneCard, name: str, actor: Character) -> float:
        if not name:
            return 0.0
        node = card.nodes[name]
        worth = self.effects(node.do, actor) * (1 + self.misreading * self.random.uniform(-1, 1))
        sequel = self._sequel(card, node, actor)
        if foes := node.do.fight:
            carried = card.carries if isinstance(card, Resident) else {}
            return worth + self._clash(fight.muster(foes), foes.ambush, carried, sequel)
        return worth + sequel

    def _sequel(self, card: SceneCard, node: Node, actor: Character) -> float:
        """What follows the node's own effects."""
        if node.options:
            plain = (c for c in node.options.values() if not c.needs.given and self._affordable(c))
            return max((self._choice(card, choice, actor) for choice in plain), default=0.0)
        worth, below = 0.0, 0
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
            case "start":
                shop = Workshop(self.site.world, self.prices)
                return sum(shop.head_start(fitting, materials) for fitting, materials in do.start.items())
            case "lose":
                return -self.prices.lost({i: min(n, self.site.items.get(i, 0)) for i, n in do.lose.items()})
            case "loot":
                return do.loot * self._find
            case "actor" | "everyone" | "someone" | "neediest" | "empathy":
                return -self._suffering(name, do, actor)
            case "raid" if do.raid:
                return -STOLEN * do.raid.theft - RAID_WOUND * do.raid.wounds
            case "noise":
                return -self._noise(do.noise)
            case "deed":
                return self.conscience if do.deed == "kind" else -self.conscience
            case "remember":
                return self._debt(do.remember)
            case "escape":
                out = {"everyone": len(self.present), "others": len(self.present) - 1}.get(do.escape or "", 0)
                return _A_LIFE * (out - _HOPE_IF_LOST * len(self.present))
            case "meet":
                return -self._company
            case "leave":
                return -TIME_WORTH * self.site.away.time
            case "steal" | "cold" | "boards" | "time":
                return TIME_WORTH * do.time + BOARD * do.boards - COLD * do.cold - STOLEN * do.steal
        return {"perk": PERK, "trade": _TRADE, "recruit": _LODGER}.get(name, 0.0)

    def _debt(self, flag: str) -> float:
        """A way out names its price. The lightest way to pay counts, unless the ceasefire comes first."""
        world = self.site.world
        debt = world.content.debts.get(world.content.debt_of.get(flag, ""))
        return min(0, best_way(debt)) if debt and debt.when.after <= days_left(world) else 0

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

    def stands(self, frame: FightFrame) -> bool:
        """Whether the running fight is worth seeing through."""
        cost = combat.cost_of_winning(self.site, self.prices, frame.foes, frame.ambush)
        return self.spoils(frame) - cost >= self._flight(frame.foes, frame.ambush)

    def spoils(self, frame: FightFrame) -> float:
        """What winning the running fight brings, with the rest of its card."""
        scene, sequel = self.site.stack.frames[-2], 0.0
        if isinstance(scene, SceneFrame):
            card = self.site.world.content.stories[scene.card]
            sequel = self._sequel(card, card.nodes[scene.node], self.site.leader)
        return self.prices.gained(combat.prize(frame.foes, frame.spoils)) + sequel

    @property
    def rest_of_the_night(self) -> float:
        """With the place's supplies."""
        return _LOST_TOP_UP + TIME_WORTH * self.site.away.time

    def _flight(self, foes: Sequence[Foe], unseen: bool = False) -> float:
        """Running gives every foe a blow, and loses the rest of the night and the place's supplies."""
        wounds = combat.cost_of_running(self.site, self.prices, foes, unseen)
        return -wounds - self.rest_of_the_night

    def _victory(self, foes: Sequence[Foe], ambush: bool, carried: Mapping[str, int]) -> float:
        prize = self.prices.gained(combat.prize(foes, carried))
        return prize - combat.cost_of_winning(self.site, self.prices, foes, ambush)

    def _clash(self, foes: Sequence[Foe], ambush: bool, carried: Mapping[str, int], sequel: float) -> float:
        return max(self._flight(foes, ambush), self._victory(foes, ambush, carried) + sequel)

    def _way_past(self, resident: Resident, option: str) -> float:
        foes = fight.muster(resident.foes)
        match option:
            case "trade":
                return _TRADE
            case "hide":
                found = (encounter.HIDES_ON - 1) / 10
                return -TIME_WORTH + found * self._clash(foes, False, resident.carries, 0)
            case "flee":
                return self._flight(foes)
            case "attack" if resident.hostile:
                return self._victory(foes, False, resident.carries)
            case "attack":
                return self._victory(foes, True, resident.carries) - 4 * self.conscience - 10
        return 0.0


class PrivateJudge(Judge):
    """The buttons of a private scene or a wish say exactly what they do. `other` is the scene's housemate."""

    misreading = 0.0

    def __init__(
        self, site: Site, prices: Prices, conscience: float, random: Random, other: Character | None
    ) -> None:
        super().__init__(site, prices, conscience, random)
        self.other, self.bond = other, conscience * _A_BOND

    def answer(self, frame: SceneFrame, option: str, who: Character) -> float:
        """`who` answers and makes any roll, but the effects on "the actor" are always the first player's."""
        card, actor = self.site.world.content.stories[frame.card], self.site.world.characters[frame.actor]
        return self._choice(card, card.nodes[frame.node].options[option], actor, who)

    def _effect(self, name: str, do: Effects, actor: Character) -> float:
        match name:
            case "gain":
                return self.prices.gained(do.gain)
            case "bond":
                return self.bond * do.bond
            case "other" if self.other:
                return -sum(harm(self.other, state, by) for state, by in do.other.items())
        return super()._effect(name, do, actor)


def find_worth(prices: Prices, place: str) -> float:
    """The mean worth of one find there, as the place's description lets one guess."""
    loot = prices.content.locations[place].loot
    return sum(prices.of(item) * weight for item, weight in loot.items()) / sum(loot.values())
