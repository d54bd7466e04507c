"""What the dealer brings a house for how it is doing: debts, ways out, dilemmas and the last throw."""

from collections.abc import Mapping, Sequence

from engine.content.cards import TurningPoint
from engine.content.deck import Deck
from engine.rules.dealing import debts, decks
from engine.rules.dealing.decks import Dealt
from engine.rules.household import fortune
from engine.rules.state.character import Character
from engine.rules.state.site import Site

MOST_OFFERS, MOST_DEBTS, MOST_DILEMMAS = 3, 2, 2
_DILEMMA_CHANCE = 60


def deal(home: Site, people: Sequence[Character]) -> list[Dealt]:
    """This morning's, in the order of play: every debt that is due, then at most one other card."""
    world = home.world
    if world.day == 1 or not people:
        return []
    due = [Dealt(debt.card, people[0], debt.who) for debt in debts.owed(world) if debt.day <= world.day]
    for debt in due:
        del world.flags[world.content.debts[debt.card].when.flag]
        decks.mark_drawn(world, debt.card)
        world.latest["debt"] = world.day
    other = None
    match fortune.of(world):
        case "lost":
            other = _way_out(home, people) or _last_throw(home, people)
        case "sinking":
            other = _way_out(home, people)
        case "thriving" if not due and _dealt(home, world.content.dilemmas) < MOST_DILEMMAS:
            other = decks.deal(home, Deck(world.content.dilemmas), people, _DILEMMA_CHANCE)
    return [*due, other] if other else due


def _dealt(home: Site, cards: Mapping[str, TurningPoint]) -> int:
    return len(cards.keys() & home.world.decks.drawn)


def _way_out(home: Site, people: Sequence[Character]) -> Dealt | None:
    """For the worst trouble that has a card left, or else one that asks for none."""
    world, cards = home.world, home.world.content.ways_out
    if _dealt(home, cards) >= MOST_OFFERS or len(debts.owed(world)) >= MOST_DEBTS:
        return None
    for trouble in (*fortune.troubles(world), None):
        fitting = Deck({name: card for name, card in cards.items() if card.when.trouble == trouble})
        if dealt := decks.deal(home, fitting, people):
            return dealt
    return None


def _last_throw(home: Site, people: Sequence[Character]) -> Dealt | None:
    """The house goes whole, so none is offered while somebody is away."""
    world = home.world
    if len(people) < world.living:
        return None
    return decks.deal(home, Deck(world.content.last_throws), people, again=True)
