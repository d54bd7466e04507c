"""A tactical fight as one immutable value. Fighters go by their place: the party first, then the foes."""

from typing import Literal, NamedTuple

from engine.rules.scenes.common import turns
from engine.rules.scenes.fighting import weapons
from engine.rules.scenes.fighting.tactics import attributes
from engine.rules.scenes.fighting.tactics.attributes import Fighter
from engine.rules.state.events.fight import Attacked, Fled, FoeAttacked, Maneuvered
from engine.rules.state.frames import FightFrame, Posture, Tactics
from engine.rules.state.site import Site


class Field(NamedTuple):
    """`old_wounds` are those that each character left home with. `arms` has an entry for each piece."""

    fighters: tuple[Fighter, ...]
    party: int
    wounds: tuple[int, ...]
    old_wounds: tuple[int, ...]
    arms: tuple[str, ...]
    ammo: int
    bandages: int
    ambush: bool
    murder: bool
    tactics: Tactics
    outcome: Literal["", "won", "truce"] = ""

    def who(self, place: int) -> int:
        character = self.fighters[place].id
        assert character is not None, "a foe is no character"
        return character

    def place_of(self, character: int) -> int:
        return next(place for place, fighter in enumerate(self.fighters) if fighter.id == character)

    def posture(self, place: int) -> Posture:
        return self.tactics.postures[place]

    def left(self, place: int) -> int:
        return max(0, self.fighters[place].endures - self.wounds[place])

    def active(self, place: int) -> bool:
        return self.wounds[place] < self.fighters[place].endures and not self.tactics.postures[place].gone

    @property
    def sides(self) -> tuple[range, range]:
        return range(self.party), range(self.party, len(self.fighters))

    def standing(self, side: range) -> list[int]:
        """With those who wait behind."""
        return [place for place in side if self.active(place)]

    def engaged(self, side: range) -> list[int]:
        waiting = self.tactics.waiting
        return [place for place in side if place not in waiting and self.active(place)]

    @property
    def characters(self) -> list[int]:
        return self.engaged(range(self.party))

    @property
    def foes(self) -> list[int]:
        return self.engaged(range(self.party, len(self.fighters)))

    @property
    def queue(self) -> list[int]:
        """Who has yet to act in this round."""
        return [place for place in self.tactics.queue if self.active(place)]

    @property
    def pairs(self) -> list[tuple[int, int]]:
        """Two against two pair off: each character, and the foe who strikes at them."""
        people, foes = self.characters, self.foes
        return list(zip(people, foes, strict=True)) if len(people) == len(foes) > 1 else []

    def assailant(self, place: int) -> int:
        """The foe to be on guard against."""
        return next((foe for one, foe in self.pairs if one == place), self.target(place))

    def foes_ahead(self, place: int) -> list[int]:
        order = self.tactics.order
        return [foe for foe in self.foes if order.index(foe) < order.index(place)]

    def weapon(self, foe: int) -> str:
        return "fists" if self.posture(foe).disarmed else self.fighters[foe].arms

    def shoots(self, foe: int) -> bool:
        return self.weapon(foe) in weapons.GUNS

    def state(self, foe: int) -> int:
        """Loss of blood is one level, and having been knocked down another."""
        return (self.wounds[foe] >= attributes.SLOWED_AT["wounds"]) + self.posture(foe).dazed

    def threshold(self, foe: int) -> int:
        """How much more the foe must roll, in anything."""
        return self.state(foe) * attributes.THRESHOLD_STEP

    def agility(self, place: int) -> int:
        hurt = self.wounds[place] >= attributes.SLOWED_AT["wounds"]
        return self.fighters[place].agility - (hurt if place < self.party else self.threshold(place))

    def attack(self, place: int, weapon: str) -> int:
        return attributes.ATTACK[self.fighters[place].arms if weapon == "fists" else weapon]

    def foe_attack(self, foe: int) -> int:
        return attributes.FOE_ATTACK[self.weapon(foe)] - self.threshold(foe)

    def foe_defence(self, foe: int) -> int:
        return attributes.DEFENCE - self.threshold(foe)

    def target(self, place: int) -> int:
        """The one aimed at, or else the nearest to falling, or else the best armed."""
        foes, aim = self.foes, self.posture(place).aim
        if aim is not None and aim in foes:
            return aim
        return min(foes, key=lambda foe: (self.left(foe), -attributes.ATTACK[self.weapon(foe)]))

    def with_posture(self, place: int, posture: Posture) -> "Field":
        postures = self.tactics.postures
        changed = (*postures[:place], posture, *postures[place + 1 :])
        return self._replace(tactics=self.tactics._replace(postures=changed))

    def with_queue(self, *queue: int) -> "Field":
        return self._replace(tactics=self.tactics._replace(queue=queue))

    def hurt(self, place: int, by: int) -> "Field":
        """The foes fall back at half losses, as in the rulebook."""
        if not by:
            return self
        level = min(self.fighters[place].endures, self.wounds[place] + by)
        field = self._replace(wounds=(*self.wounds[:place], level, *self.wounds[place + 1 :]))
        if place < self.party or field.active(place):
            return field
        _, foes = self.sides
        routed = 2 * len(field.standing(foes)) <= len(foes)
        return field._replace(outcome="won") if routed else field


Happening = Attacked | FoeAttacked | Fled | Maneuvered


class Beat(NamedTuple):
    """One thing that happens, and the field after it. `success` is the place of one whose conduct worked."""

    field: Field
    event: Happening | None = None
    success: int | None = None


def survey(site: Site, frame: FightFrame) -> Field:
    trip, tactics = site.away, frame.tactics
    assert tactics is not None
    party = [site.world.characters[who] for who in trip.party]
    attentive = {who.id for who in turns.attentive(site, party)}
    fresh = [Posture(rerolls=frame.rerolls.get(who.id, 0), gone=who.id in trip.fled) for who in party]
    return Field(
        fighters=(
            *(attributes.of_character(who, who.id in attentive) for who in party),
            *map(attributes.of_foe, frame.foes),
        ),
        party=len(party),
        wounds=(*(who.states["wounds"] for who in party), *(foe.wounds for foe in frame.foes)),
        old_wounds=tuple(trip.left_as[who.id]["wounds"] for who in party),
        arms=tuple(weapon for weapon in weapons.BEST_FIRST for _ in range(trip.bag.get(weapon, 0))),
        ammo=trip.bag.get("ammo", 0),
        bandages=trip.bag.get("bandage", 0),
        ambush=frame.ambush,
        murder=frame.murder,
        tactics=tactics._replace(postures=tactics.postures or (*fresh, *(Posture() for _ in frame.foes))),
    )
