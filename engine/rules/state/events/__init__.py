"""What happened, and who may hear of it: a dataclass for each kind, in a module for each subject.

Journals are kept for good, so a field that is added to a released kind needs a default.
"""

from engine.rules.state.events.base import BaseEvent, Change, Roll
from engine.rules.state.events.fight import FightEvent
from engine.rules.state.events.household import HouseholdEvent
from engine.rules.state.events.master import Intervened
from engine.rules.state.events.night import NightEvent
from engine.rules.state.events.private import PrivateEvent
from engine.rules.state.events.seats import SeatsEvent
from engine.rules.state.events.sortie import SortieEvent
from engine.rules.state.events.story import StoryEvent
from engine.rules.state.events.wishes import WishEvent

__all__ = ["BaseEvent", "Change", "Event", "Roll"]

Event = (
    HouseholdEvent
    | StoryEvent
    | NightEvent
    | SortieEvent
    | FightEvent
    | SeatsEvent
    | WishEvent
    | PrivateEvent
    | Intervened
)
