"""Where something happens: at home with the stock, or on a sortie with the bag."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass

from engine.content.terms import State
from engine.rules.state import goods
from engine.rules.state.character import FATAL, WORST, Character, headroom
from engine.rules.state.events import Change
from engine.rules.state.events.fight import Fell
from engine.rules.state.frames import Stack
from engine.rules.state.world import AnyEvent, Sortie, World, at_least

_PROVISIONS = ("food", "supplies", "medicine")
LOUDEST = 8
HUSH = 5


@dataclass(slots=True)
class Site:
    world: World
    sortie: Sortie | None = None
    # What happens here follows from nobody's choice and no shown roll.
    unprovoked: bool = False
    # What is found here is just what was named, however large the household.
    exact: bool = False

    @property
    def away(self) -> Sortie:
        assert self.sortie is not None, "the loader lets this happen only on a sortie"
        return self.sortie

    @property
    def items(self) -> goods.Heap:
        return self.sortie.bag if self.sortie else self.world.shelter.stock

    @property
    def stack(self) -> Stack:
        return self.sortie.stack if self.sortie else self.world.home

    @property
    def present(self) -> list[Character]:
        world, sortie = self.world, self.sortie
        if sortie:
            party = map(world.characters.__getitem__, sortie.party)
            return [who for who in party if not who.down and who.id not in sortie.fled]
        if world.sortie:
            return [who for who in world.household if who.id not in world.sortie.party]
        return world.household

    def skilled(self, skill: str) -> Character | None:
        return next((character for character in self.present if character.has_skill(skill)), None)

    def tell(self, event: AnyEvent) -> AnyEvent:
        return self.world.tell(event, tuple(self.sortie.party) if self.sortie else None)

    def reveal(self, character: Character, secret: str) -> None:
        """What shows on a sortie stays a secret at home."""
        if not self.sortie:
            character.reveal(secret)

    def change(self, character: Character, state: State, by: int) -> None:
        """The unprovoked neither brings a state to 4, nor takes back a fatal 4."""
        level = character.states[state]
        if self.unprovoked:
            by = 0 if level >= WORST and state in FATAL else min(by, headroom(level))
        self.world.change(character, state, by)

    def gain(self, items: Mapping[str, int]) -> None:
        """Water beyond the cap is spilt."""
        for item, count in items.items():
            kept = count
            if item == "water" and not self.sortie:
                kept = max(0, min(count, self.world.water_cap - self.items.get("water", 0)))
            goods.put(self.items, item, kept)
            self.world.note(Change("item", item, kept))
            self.world.note(Change("spilt", item, count - kept))

    def spill(self) -> None:
        """Brings the house's water down to its cap."""
        over = max(0, self.items.get("water", 0) - self.world.water_cap)
        self.lose({"water": over})
        self.world.note(Change("spilt", "water", over))

    def find(self, items: Mapping[str, int]) -> None:
        """A gain from a card, which holds more provisions for a larger household."""
        self.gain({item: self.world.dice.scale(n, self.find_per_cent(item)) for item, n in items.items()})

    def find_per_cent(self, item: str) -> int:
        grows = self.world.content.group_of(item) in _PROVISIONS and not self.exact
        return self.world.crowd.provisions if grows else 100

    def lose(self, items: Mapping[str, int]) -> None:
        """Takes as much as there is."""
        for item, count in items.items():
            count = min(count, self.items.get(item, 0))
            goods.put(self.items, item, -count)
            self.world.note(Change("item", item, -count))

    def steal(self, count: int) -> None:
        """Each point takes one item of a random kind."""
        for _ in range(count):
            if self.items:
                self.lose({self.world.dice.pick(sorted(self.items)): 1})

    def tell_fallen(self, stood: Iterable[Character]) -> None:
        """On a sortie, a fourth wound ends a scavenger's night long before the house hears of it."""
        for who in stood if self.sortie else ():
            if who.down:
                self.tell(Fell(who=who.id))

    def test_empathy(self, character: Character) -> None:
        if not self.world.test("empathy", at_least(character.sheet.empathy + 1), character.id):
            self.change(character, "depression", 1)

    def set_noise(self, level: int) -> None:
        level = max(1, min(LOUDEST, level))
        self.world.note(Change("noise", "", level - self.away.noise))
        self.away.noise = level

    def make_noise(self, by: int) -> None:
        """More noise brings a check; a failed one brings a resident, once the scene in hand is over."""
        sortie = self.away
        self.set_noise(sortie.noise + by)
        if by <= 0 or sortie.alarm:
            return
        if sortie.hushed:
            sortie.hushed = False
            self.set_noise(sortie.noise - HUSH)
        if not self.world.test("noise", at_least(sortie.noise + 1)):
            sortie.noise, sortie.alarm = 1, True

    @property
    def spare_time(self) -> int:
        """What is left once those who have had no turn have their share."""
        return max(0, self.away.time - self.away.turns.reserved)

    def spend_time(self, units: int) -> None:
        units = min(units, self.spare_time)
        self.away.time -= units
        self.world.note(Change("time", "", -units))

    def head_home(self) -> None:
        """Drops every frame but the bottom one, which packs the haul."""
        del self.away.stack.frames[1:]

    @property
    def leader(self) -> Character:
        present = self.present
        return next((who for who in present if who.id == self.away.leader), present[0])

    @property
    def led(self) -> list[Character]:
        """The party, leader first."""
        return sorted(self.present, key=lambda character: character.id != self.away.leader)
