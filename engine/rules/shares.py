"""Who gets the water, the food, the medicine and the drink. The bot proposes; players amend."""

from collections.abc import Iterable

from engine.content.terms import State
from engine.rules import goods
from engine.rules.character import Character, Seat
from engine.rules.moves import Move, Refusal, Verb
from engine.rules.world import World

NONE = "none"
# Each need's items, strongest first.
NEEDS: dict[str, tuple[str, ...]] = {
    "water": ("water",),
    "food": ("canned_food", "raw_food", "vegetable"),
    "wounds": ("bandage", "herbal_medicine"),
    "illness": ("medicine", "herbal_medicine"),
    "drink": ("alcohol", "moonshine"),
}
_BY_STAGE = {"evening": ("water", "food"), "dawn": ("wounds", "illness", "drink")}
_RELIEVES: dict[str, State] = {"wounds": "wounds", "illness": "illness", "drink": "depression"}
_FOOD_BY_HUNGER = (("vegetable",), ("vegetable", "raw_food"), NEEDS["food"], NEEDS["food"], NEEDS["food"])

Shares = dict[tuple[int, str], str]


def needs_of(world: World, who: Character) -> list[str]:
    return [
        need
        for need in _BY_STAGE.get(world.stage, ())
        if need not in _RELIEVES or who.states[_RELIEVES[need]]
    ]


def _urgency(who: Character, need: str) -> int:
    if need == "water":
        return max(who.states["hunger"], who.states["depression"])
    return who.states["hunger" if need == "food" else _RELIEVES[need]]


def life_saving(who: Character, need: str) -> bool:
    """Whether going without could be fatal in this very phase."""
    return need != "drink" and _urgency(who, need) >= 3


def withheld(world: World, who: Character, need: str) -> bool:
    return 2 * len(who.plan.withhold.get(need, ())) > len(world.active)


def proposal(world: World) -> Shares:
    """Life-saving shares come first, then what players asked for, then the rest by need."""
    left, shares = dict(world.shelter.stock), Shares()
    claims = [(who, need) for who in world.household for need in needs_of(world, who)]

    def rank(claim: tuple[Character, str]) -> tuple[bool, bool, int, int]:
        who, need = claim
        turn = (who.id + world.day) % len(world.characters)
        return not life_saving(who, need), need not in who.plan.shares, -_urgency(who, need), turn

    for who, need in sorted(claims, key=rank):
        item = next((item for item in _wishes(world, who, need) if item in left), NONE)
        shares[who.id, need] = item
        left = goods.without(left, {item: 1})
    return shares


def _wishes(world: World, who: Character, need: str) -> tuple[str, ...]:
    asked = who.plan.shares.get(need)
    if life_saving(who, need):
        return () if withheld(world, who, need) else (asked or NONE, *NEEDS[need])
    if asked:
        return (asked,)
    if need == "food":
        return _FOOD_BY_HUNGER[who.states["hunger"]]
    return () if need == "drink" else NEEDS[need]


def has_choice(world: World, who: Character) -> bool:
    return any(item in world.shelter.stock for need in needs_of(world, who) for item in NEEDS[need])


class Share(Verb[Seat]):
    """`what` is "need.item", and `n` the character. Refusing a life-saving share is a vote, open to all."""

    name, stages = "share", ("evening", "dawn")

    def choices(self, world: World, subject: Seat) -> Iterable[tuple[str, int]]:
        for who in world.household:
            for need in needs_of(world, who):
                stocked = [item for item in NEEDS[need] if item in world.shelter.stock]
                yield from ((f"{need}.{item}", who.id) for item in ([*stocked, NONE] if stocked else ()))

    def refusal(self, world: World, subject: Seat, move: Move) -> Refusal | None:
        who, (need, item) = world.characters[move.n], move.what.split(".")
        if life_saving(who, need) and (item == NONE or subject.player in who.plan.withhold.get(need, ())):
            return None if world.owned_by(subject.player) else Refusal("no_character")
        if subject.player != world.runner(who) and (need == "drink" or subject.player != world.steward):
            return Refusal("not_own" if need == "drink" else "not_steward", who=who.id)
        return None if item == NONE else self._taken(world, who, need, item)

    def _taken(self, world: World, who: Character, need: str, item: str) -> Refusal | None:
        firm = [
            holder
            for (holder, other_need), given in proposal(world).items()
            if given == item and (holder, other_need) != (who.id, need)
            if life_saving(world.characters[holder], other_need)
            or (other_need in world.characters[holder].plan.shares and not life_saving(who, need))
        ]
        return (
            Refusal("spoken_for", who=firm[-1], what=item) if len(firm) >= world.shelter.stock[item] else None
        )

    def apply(self, world: World, subject: Seat, move: Move, player: int) -> None:
        who, (need, item) = world.characters[move.n], move.what.split(".")
        against = [voter for voter in who.plan.withhold.get(need, ()) if voter != player]
        if life_saving(who, need) and item == NONE:
            who.plan.withhold[need] = [*against, player]
            return
        who.plan.withhold[need] = against
        if player in (world.runner(who), world.steward):
            who.plan.shares[need] = item
