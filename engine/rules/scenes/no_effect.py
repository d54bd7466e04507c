"""Whether a card's help would change nothing, so that no price is taken for it."""

from collections.abc import Iterator

from engine.content.cards import Choice, Node, Resident, SceneCard
from engine.content.terms import Effects
from engine.rules.scenes.effects import MOST_BONUS_TIME
from engine.rules.state.character import Character
from engine.rules.state.moves import Refusal
from engine.rules.state.reasons import Reason
from engine.rules.state.site import Site

_STATES = ("actor", "everyone", "someone", "neediest")
_LOSSES = ("lose", "steal", "empathy")
# Any other effect is a story's business, and is taken to matter.
_MEASURED = frozenset({*_STATES, *_LOSSES, "gain", "cold", "boards", "raid", "time", "noise"})


def refusal(site: Site, card: SceneCard, node: Node, choice: Choice, doer: Character) -> Refusal | None:
    """A price is not wasted if the story goes on after it, or if declining has a cost of its own."""
    bought = card.nodes.get(choice.go)
    if not (choice.pay or choice.time) or bought is None or bought.exits():
        return None
    wasted = needless(site, bought.do, doer)
    return wasted if wasted and _free_to_decline(card, node) else None


def needless(site: Site, do: Effects, actor: Character) -> Refusal | None:
    """Refuses effects that offer some help, none of which is needed."""
    if not _MEASURED.issuperset(do.given):
        return None
    helps = list(_helps(site, do, actor))
    return None if not helps or any(needed for needed, _ in helps) else helps[0][1]


def _helps(site: Site, do: Effects, actor: Character) -> Iterator[tuple[bool, Refusal]]:
    """Each good thing in the effects: whether it is needed now, and what to say if not."""
    world, no_use = site.world, Refusal(Reason.NO_USE)
    if do.boards > 0:
        yield bool(world.shelter.unboarded), Refusal(Reason.NO_HOLES)
    if do.cold < 0:
        yield world.shelter.cold > 0, Refusal(Reason.NOT_SO_COLD)
    for item in do.gain:
        spilt = item == "water" and not site.sortie and site.items.get(item, 0) >= world.water_cap
        yield not spilt, Refusal(Reason.NO_ROOM_FOR_WATER)
    for whom in _STATES:
        among = [actor] if whom == "actor" else site.present
        for state, by in getattr(do, whom).items():
            if by < 0:
                yield any(who.states[state] for who in among), no_use
    if do.noise < 0:
        yield site.away.noise > 1, no_use
    if do.time > 0:
        yield site.away.bonus < MOST_BONUS_TIME, no_use
    if do.raid and min(do.raid.theft, do.raid.wounds) < 0:
        # A refusal would tell that the night is going to be quiet.
        yield True, no_use


def _free_to_decline(card: SceneCard, node: Node) -> bool:
    safe = next((choice for choice in node.options.values() if choice.safe), None)
    if safe is None:
        return not (isinstance(card, Resident) and card.hostile)
    after = card.nodes.get(safe.go, Node())
    return not (safe.noise or safe.check or after.exits() or _may_hurt(after.do))


def _may_hurt(do: Effects) -> bool:
    worse = [by for whom in _STATES for by in getattr(do, whom).values()]
    worse += [do.cold, -do.boards, -do.time, do.noise, *((do.raid.theft, do.raid.wounds) if do.raid else ())]
    return max(worse) > 0 or not _MEASURED.difference(_LOSSES).issuperset(do.given)
