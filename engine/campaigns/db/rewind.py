"""Format 1 kept no copy of the house before a resolved night. Its journal tells what the night changed."""

from collections.abc import Sequence

from engine.rules.state import goods, unannounced
from engine.rules.state.character import WORST
from engine.rules.state.events import Change, Event
from engine.rules.state.world import World


def before_night(world: World, night: Sequence[Event]) -> World:
    """`night` is all that was told since the night closed. Deeds and revealed skills are not taken back."""
    house = unannounced.remember(world)
    house.seq -= len(night)
    # What the party alone witnessed is summed up when it returns.
    for event in reversed([event for event in night if event.to is None]):
        for change in reversed(event.changes):
            _take_back(house, change)
        _undo(house, event)
    return house


def _take_back(house: World, change: Change) -> None:
    shelter = house.shelter
    if change.kind == "item":
        goods.put(shelter.stock, change.what, max(-change.by, -shelter.stock.get(change.what, 0)))
    elif change.kind == "state" and change.who is not None:
        states = house.characters[change.who].states
        states.update({state: level - change.by for state, level in states.items() if state == change.what})
    elif change.kind == "cold":
        shelter.cold -= change.by
    elif change.kind == "boards" and change.by > 0:
        del shelter.boarded[-change.by :]
    elif change.kind == "boards":
        shelter.boarded += shelter.unboarded[: -change.by]


def _undo(house: World, event: Event) -> None:
    people = house.characters
    match event.kind:
        case "gone":
            people[event.who].fate, people[event.who].gone_on, people[event.who].role = "alive", 0, "floor"
        case "spared":
            people[event.who].story_points += 1
            people[event.who].states[event.state] = WORST
            people[event.who].scars.pop()
        case "newcomer":
            people.pop()
        case "raid_resolved":
            for guard in event.guards:
                people[guard].role = "guard"
        case "sortie_told":
            house.visits.pop(event.place, None)
            for scavenger in event.party:
                people[scavenger].role = "sortie"
