"""Who gets the water, the food, the medicine and the drink. The bot proposes; players amend."""

from collections import Counter
from collections.abc import Iterable, Mapping

from engine.content.terms import State
from engine.rules.household import bonds
from engine.rules.state import goods
from engine.rules.state.character import WORST, Character, Seat
from engine.rules.state.events.household import Withheld
from engine.rules.state.moves import Move, Refusal, Verb
from engine.rules.state.reasons import Reason
from engine.rules.state.secrets import Cause
from engine.rules.state.verbs import VerbName
from engine.rules.state.world import World

NONE = "none"
# Each need's items, strongest first.
NEEDS: dict[str, tuple[str, ...]] = {
    "water": ("water",),
    "food": ("canned_food", "raw_food", "vegetable"),
    "wounds": ("bandage", "herbal_medicine"),
    "illness": ("medicine", "herbal_medicine"),
    "drink": ("alcohol", "moonshine"),
}
FEEDS = {"canned_food": -2, "raw_food": -1, "vegetable": 0, NONE: 1}
_BY_STAGE = {"evening": ("water", "food"), "dawn": ("wounds", "illness", "drink")}
_RELIEVES: dict[str, State] = {"wounds": "wounds", "illness": "illness", "drink": "depression"}
# From this hunger on, the most filling food comes first. Below it, the least.
_HUNGRY = 2

Shares = dict[tuple[int, str], str]


def needs_of(world: World, who: Character) -> list[str]:
    return [
        need
        for need in _BY_STAGE.get(world.stage, ())
        if (need not in _RELIEVES or who.states[_RELIEVES[need]]) and not (need == "drink" and who.asleep)
    ]


def _urgency(who: Character, need: str) -> int:
    if need == "water":
        return max(who.states["hunger"], who.states["depression"])
    return who.states["hunger" if need == "food" else _RELIEVES[need]]


def life_saving(who: Character, need: str) -> bool:
    """Whether going without could be fatal in this very phase."""
    return need != "drink" and _urgency(who, need) >= 3


def _danger(who: Character, need: str, shares: Shares) -> int:
    """Thirst and a missed meal add up, so water matters most to whoever is left hungriest by supper."""
    if need != "water":
        return _urgency(who, need)
    return max(who.states["hunger"] + FEEDS[shares[who.id, "food"]], who.states["depression"])


def vital(who: Character, need: str, shares: Shares) -> bool:
    """Like `life_saving`, but it also counts the water of someone who gets no food under these shares."""
    return life_saving(who, need) or (need == "water" and _danger(who, need, shares) >= 3)


def _past_help(who: Character, need: str, shares: Shares) -> bool:
    """Water saves nobody whom the missed meal takes to 4, unless it keeps a second 4 from a story point."""
    if need != "water" or who.states["hunger"] + FEEDS[shares[who.id, "food"]] < WORST:
        return False
    return not who.story_points or who.states["depression"] < WORST - 1


def voters(world: World) -> list[int]:
    """Players on autopilot count, so that whoever is left at the phone cannot starve them alone."""
    return [s.player for s in world.seats if s.presence in ("here", "away") and world.owned_by(s.player)]


def votes_against(world: World, who: Character, need: str) -> int:
    against = who.plan.withhold.get(need)
    return len(set(against).intersection(voters(world))) if against else 0


def majority(world: World) -> int:
    return len(voters(world)) // 2 + 1


def withheld(world: World, who: Character, need: str) -> bool:
    return need in who.plan.withhold and votes_against(world, who, need) >= majority(world)


def votes_for(world: World, who: Character, share: str) -> int:
    return len(set(who.plan.backing.get(share, ())).intersection(voters(world)))


def awarded(world: World, who: Character, need: str) -> str:
    """The item that a majority has voted to this character, if any."""
    for share in who.plan.backing:
        if share.startswith(f"{need}.") and votes_for(world, who, share) >= majority(world):
            return share.partition(".")[2]
    return ""


def takes_a_vote(world: World, who: Character, need: str, item: str, shares: Shares) -> bool:
    """Whether every one of the item is somebody else's, to save a life or by an earlier vote."""
    if item == NONE or shares[who.id, need] == item:
        return False
    holders = [(world.characters[one], other) for (one, other), given in shares.items() if given == item]
    firm = sum(vital(one, other, shares) or bool(awarded(world, one, other)) for one, other in holders)
    return firm >= world.shelter.stock[item]


def backing_without(who: Character, need: str, players: Iterable[int]) -> dict[str, list[int]]:
    """The votes for the character, less these players' on this need."""
    gone = set(players)
    kept = {
        share: [voter for voter in backers if voter not in gone or not share.startswith(f"{need}.")]
        for share, backers in who.plan.backing.items()
    }
    return {share: backers for share, backers in kept.items() if backers}


def spoken_for(world: World, spent: Mapping[str, int]) -> Refusal | None:
    """One tap must not take a share that only a majority could withhold."""
    given = proposal(world)
    for item, count in spent.items():
        needy = [
            who
            for who in world.household
            for need, items in NEEDS.items()
            if item in items and not withheld(world, who, need)
            if (vital(who, need, given) if (who.id, need) in given else life_saving(who, need))
        ]
        if needy and world.shelter.stock[item] - count < len(needy):
            return Refusal(Reason.SPOKEN_FOR, who=needy[-1].id, what=item)
    return None


def tell_withheld(world: World, shares: Shares) -> None:
    """A life-saving share that was voted to another is withheld too."""
    unvoted = proposal(world, awards=False) if any(who.plan.backing for who in world.household) else shares
    for (holder, need), item in shares.items():
        who, lost = world.characters[holder], unvoted[holder, need]
        if item == NONE and withheld(world, who, need):
            against = set(who.plan.withhold[need])
        elif item == NONE != lost and vital(who, need, shares):
            against = _backers(world, lost)
        else:
            continue
        if votes := len(against.intersection(voters(world))):
            world.tell(Withheld(who=holder, need=need, votes=votes, voters=len(voters(world))))
            for player in sorted(against):
                for voter in world.owned_by(player)[:1]:
                    bonds.note(world, voter, who, Cause.WITHHELD)


def _backers(world: World, item: str) -> set[int]:
    won = (
        (who, f"{need}.{item}")
        for who in world.household
        for need in NEEDS
        if awarded(world, who, need) == item
    )
    return {player for who, share in won for player in who.plan.backing[share]}


def proposal(world: World, awards: bool = True) -> Shares:
    """First what a majority awarded, then life-saving shares, what players asked for, and the rest by need.

    Someone whom the share cannot save waits for those whom it can. Of two in the same need, one with no
    story point goes first.
    """
    left, shares = dict(world.shelter.stock), Shares()
    claims = [(who, need) for who in world.household for need in needs_of(world, who)]
    today, people = world.day, len(world.characters)
    won = {
        (who.id, need): item
        for who, need in claims
        if awards and who.plan.backing and (item := awarded(world, who, need))
    }

    def rank(claim: tuple[Character, str]) -> tuple[int, ...]:
        who, need = claim
        can_wait = not vital(who, need, shares)
        return (
            (who.id, need) not in won,
            can_wait,
            _past_help(who, need, shares),
            can_wait and need not in who.plan.shares,
            -_danger(who, need, shares),
            who.story_points,
            (who.id + today) % people,
        )

    # Water is shared out last, when it is known who goes hungry.
    for water in (False, True):
        for who, need in sorted((claim for claim in claims if (claim[1] == "water") == water), key=rank):
            wishes = (won.get((who.id, need), NONE), *_wishes(world, who, need, shares))
            item = next(filter(left.__contains__, wishes), NONE)
            shares[who.id, need] = item
            if item != NONE:
                goods.put(left, item, -1)
        if not water:
            _spare_the_sated(
                shares, [who for who, need in claims if need == "food" and (who.id, need) not in won]
            )
    return shares


def _spare_the_sated(shares: Shares, people: Iterable[Character]) -> None:
    """Once the light meals have run out, the filling ones go to those who have any hunger to lose."""
    modest = [
        who
        for who in people
        if who.states["hunger"] < _HUNGRY and "food" not in who.plan.shares and shares[who.id, "food"] != NONE
    ]
    meals = sorted((shares[who.id, "food"] for who in modest), key=FEEDS.__getitem__)
    modest.sort(key=lambda who: (-who.states["hunger"], FEEDS[shares[who.id, "food"]]))
    shares.update(((who.id, "food"), meal) for who, meal in zip(modest, meals, strict=True))


def _wishes(world: World, who: Character, need: str, shares: Shares) -> tuple[str, ...]:
    asked = who.plan.shares.get(need)
    if vital(who, need, shares):
        return () if withheld(world, who, need) else (asked or NONE, *NEEDS[need])
    if asked:
        return (asked,)
    if need == "food":
        return NEEDS[need] if who.states["hunger"] >= _HUNGRY else NEEDS[need][::-1]
    return () if need == "drink" else NEEDS[need]


def running_out(world: World) -> list[str]:
    """The needs of this stage for which the shares leave nothing in the stock."""
    left = goods.without(world.shelter.stock, Counter(proposal(world).values()))
    return [need for need in _BY_STAGE[world.stage] if left.keys().isdisjoint(NEEDS[need])]


def has_choice(world: World, who: Character) -> bool:
    return any(item in world.shelter.stock for need in needs_of(world, who) for item in NEEDS[need])


class Share(Verb[Seat]):
    """`what` is "need.item", and `n` the character.

    Refusing a life-saving share is a vote, open to all. So is asking for one that is somebody else's.
    """

    name, stages = VerbName.SHARE, ("evening", "dawn")

    def choices(self, world: World, subject: Seat) -> Iterable[tuple[str, int]]:
        for who in world.household:
            for need in needs_of(world, who):
                stocked = [item for item in NEEDS[need] if item in world.shelter.stock]
                yield from ((f"{need}.{item}", who.id) for item in ([*stocked, NONE] if stocked else ()))

    def refusal(self, world: World, subject: Seat, move: Move) -> Refusal | None:
        who, (need, item) = world.characters[move.n], move.what.split(".")
        given = proposal(world)
        against = item == NONE or subject.player in who.plan.withhold.get(need, ())
        backs = backing_without(who, need, [subject.player]) != backing_without(who, need, [])
        if (
            (vital(who, need, given) and against)
            or (backs and item in (NONE, given[who.id, need]))
            or takes_a_vote(world, who, need, item, given)
        ):
            return None if world.owned_by(subject.player) else Refusal(Reason.NO_CHARACTER)
        if subject.player != world.runner(who) and (need == "drink" or subject.player != world.steward):
            return Refusal(Reason.NOT_OWN if need == "drink" else Reason.NOT_STEWARD, who=who.id)
        return None if item == NONE else self._taken(world, who, need, item, given)

    def _taken(self, world: World, who: Character, need: str, item: str, shares: Shares) -> Refusal | None:
        firm = [
            holder
            for (holder, other_need), given in shares.items()
            if given == item and (holder, other_need) != (who.id, need)
            if vital(world.characters[holder], other_need, shares)
            or (other_need in world.characters[holder].plan.shares and not vital(who, need, shares))
        ]
        return (
            Refusal(Reason.SPOKEN_FOR, who=firm[-1], what=item)
            if len(firm) >= world.shelter.stock[item]
            else None
        )

    def apply(self, world: World, subject: Seat, move: Move, player: int) -> None:
        who, (need, item) = world.characters[move.n], move.what.split(".")
        against = [voter for voter in who.plan.withhold.get(need, ()) if voter != player]
        given = proposal(world)
        if takes_a_vote(world, who, need, item, given):
            who.plan.withhold[need] = against
            self._back(world, who, move.what, player)
            return
        if item == given[who.id, need] and player in who.plan.backing.get(move.what, ()):
            return  # The same vote again, now that it has passed.
        if item != given[who.id, need] or item == NONE:
            who.plan.backing = backing_without(who, need, [player])
        if vital(who, need, given) and item == NONE:
            who.plan.withhold[need] = sorted([*against, player])
            return
        who.plan.withhold[need] = against
        if player in (world.runner(who), world.steward):
            who.plan.shares[need] = item

    def _back(self, world: World, who: Character, share: str, player: int) -> None:
        """A player backs no more people than there are shares, so a new vote may replace the earlier ones."""
        need, item = share.split(".")
        backed = [one for one in world.household if player in one.plan.backing.get(share, ())]
        for one in (who, *(backed if len(backed) >= world.shelter.stock[item] else ())):
            one.plan.backing = backing_without(one, need, [player])
        who.plan.backing[share] = sorted([*who.plan.backing.get(share, ()), player])
