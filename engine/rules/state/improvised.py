"""A master's own scene as a card, so that it is played, priced and saved as any other."""

from collections.abc import Iterable, Mapping
from typing import Any

from engine.content import Library
from engine.content.cards import START, Choice, PrivateScene, SceneCard, Trial
from engine.rules.state.master import DeskDraft, Improvised, Outcome, Venue

OPTIONS = ("a", "b", "c", "d")
# After an option's name: the part of the draft with its label, and the one for a failed roll.
LABEL, FAILED = "_l", "_f"
# After a node's name: the master is to say what happens there.
RULED = "_gm"
# No written card's id can begin like this.
PREFIX = "_gm"
_KINDS: dict[Venue, type[SceneCard]] = {"house": Trial, "private": PrivateScene, "sortie": SceneCard}


def is_improvised(card: str) -> bool:
    return card.startswith(PREFIX)


def is_ruled(card: str, choice: Choice) -> bool:
    return is_improvised(card) and any(node.endswith(RULED) for node in (choice.go, choice.fail))


def options_of(draft: DeskDraft) -> list[str]:
    return [option for option in OPTIONS if option + LABEL in draft.texts]


def ways_of(draft: DeskDraft, option: str) -> list[str]:
    """The parts of the draft that the option can lead to."""
    return [option, option + FAILED] if option in draft.checks else [option]


def is_left_open(draft: DeskDraft, option: str) -> bool:
    """Nothing at all is said of what comes of it, so the master decides afterwards."""
    return not any(way in draft.texts or draft.outcomes.get(way) for way in ways_of(draft, option))


def default_of(draft: DeskDraft) -> str:
    """What is played if nobody answers: the last of those that hurt, risk and cost the least."""

    def burden(option: str) -> tuple[bool, bool, bool]:
        ends = [draft.outcomes.get(way, Outcome()) for way in ways_of(draft, option)]
        hurts = any(by > 0 for end in ends for by in end.states.values())
        return hurts, option in draft.checks, any(_lost(end) or end.cold > 0 for end in ends)

    return min(reversed(options_of(draft)), key=burden)


def _lost(outcome: Outcome) -> dict[str, int]:
    return {item: -by for item, by in outcome.items.items() if by < 0}


def table(scene: Improvised, ruled: bool = True) -> dict[str, Any]:
    """The card as a pack would hold it. Unless it is `ruled`, an option left open simply ends the scene."""
    draft, default = scene.draft, default_of(scene.draft)
    options: dict[str, Any] = {}
    nodes: dict[str, Any] = {START: {"options": options}}
    for option in options_of(draft):
        choice: dict[str, Any] = {"safe": True} if option == default else {}
        options[option] = choice
        if (left_open := is_left_open(draft, option)) and not ruled:
            continue
        if check := draft.checks.get(option):
            choice |= {"check": check.kind, "target": check.target}
        for exit_, way in zip(("go", "fail"), ways_of(draft, option), strict=False):
            do = _effects(draft.outcomes.get(way, Outcome()), scene.venue)
            if "lose" in do and not check and option != default:
                choice["pay"] = do.pop("lose")
            choice[exit_] = way + RULED * left_open
            nodes[choice[exit_]] = {"do": do} if do else {}
    return {"nodes": nodes} | ({"where": "morning"} if scene.venue == "house" else {})


def _effects(outcome: Outcome, venue: Venue) -> dict[str, Any]:
    """The cold is the house's."""
    effects = {
        "lose": _lost(outcome),
        "gain": {item: by for item, by in outcome.items.items() if by > 0},
        "everyone" if outcome.everyone else "actor": dict(outcome.states),
        "cold": outcome.cold * (venue != "sortie"),
    }
    return {name: value for name, value in effects.items() if value}


def with_scenes(content: Library, scenes: Mapping[str, Improvised], in_play: Iterable[str]) -> Library:
    """They join the deck from which nothing is dealt at random."""
    cards = {
        ("scenes", name): _KINDS[scenes[name].venue].model_validate(table(scenes[name]))
        for name in in_play
        if name in scenes
    }
    return content.extended(cards, content.packs) if cards else content
