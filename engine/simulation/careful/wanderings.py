"""Errands and foreign speech, as a careful group meets them."""

from collections.abc import Mapping
from random import Random
from statistics import mean

from engine.rules.dealing import speech
from engine.rules.phases import evening
from engine.rules.scenes.common.casting import node_of
from engine.rules.state.frames import SceneFrame
from engine.rules.state.verbs import VerbName
from engine.rules.state.world import SMALLEST_PARTY, World
from engine.simulation.table import Table

# The chance of an evening on which somebody who can be spared thinks of an errand.
_WANDERS = 0.1


def think_of_an_errand(table: Table, view: World, random: Random) -> None:
    """One at a time, for somebody unhurt whom the night does not need."""
    if len(view.household) < SMALLEST_PARTY or any(who.errand_days for who in view.characters):
        return
    roles = evening.roles(view)
    spare = [
        who
        for who in view.household
        if roles.get(who.id) in ("bed", "floor") and not (who.states["wounds"] or who.states["illness"])
    ]
    if spare and view.shelter.cold <= len(view.shelter.boarded) + 1 and random.random() < _WANDERS:
        table.tell(random.choice(spare), VerbName.ERRAND, n=random.choice((1, 2)))


def as_heard(view: World, frame: SceneFrame, worth: Mapping[str, float]) -> dict[str, float]:
    """Guesses at a word that nobody knows cannot be told apart."""
    options = node_of(frame, view.content).options
    blind = [name for name in worth if name in options and speech.is_blind(frame, options[name])]
    return dict(worth) | {name: mean(worth[each] for each in blind) for name in blind}
