"""The last throw: who decides on it, and what becomes of the house."""

from collections.abc import Mapping

from engine.content.cards import Choice, LastThrow, SceneCard
from engine.content.terms import Effects, Escape
from engine.rules.scenes.common import casting
from engine.rules.state.character import Character
from engine.rules.state.events.household import Gone
from engine.rules.state.frames import SceneFrame
from engine.rules.state.site import Site


def is_open(site: Site) -> bool:
    return isinstance(casting.open_card(site), LastThrow)


def has_majority(site: Site, votes: Mapping[int, str], stay: str) -> bool:
    """Of the players who have a life to stake and are not on autopilot."""
    world = site.world
    willing = {world.runner(world.characters[who]) for who, option in votes.items() if option != stay}
    players = {seat.player for seat in world.active}
    return 2 * len(willing & players) > len(players)


def prize(card: SceneCard, choice: Choice) -> Escape | None:
    """Who gets out if the choice succeeds; None if it is no throw."""
    return card.nodes[choice.go].do.escape if choice.go else None


def escape(site: Site, do: Effects, actor: Character) -> None:
    """No story point helps. The campaign is concluded as soon as the scene has ended."""
    world, frame = site.world, site.stack.frames[-1]
    assert isinstance(frame, SceneFrame) and do.escape is not None
    world.throw = frame.card
    for who in {"everyone": [], "others": [actor], "nobody": site.present}[do.escape]:
        who.fate, who.gone_on = "missing", world.day
        world.tell(Gone(who=who.id, cause="missing"))
