"""Checks the scenes that people have to themselves: at night, or in bed by day."""

from collections.abc import Iterator

from engine.content.cards import START, Card, NightScene, Part, PrivateScene, SceneCard
from engine.content.faults import CardFault, fault
from engine.content.terms import Data, Effects

MOST_TAPS = 3
_PARTS: tuple[Part, ...] = ("actor", "other")
_FORBIDDEN = {"trade", "recruit", "steal", "fire_trait", "start"}
_ABOUT_THE_OTHER = {"other", "bond"}


def private_faults(card: Data, does: list[Effects]) -> Iterator[CardFault]:
    """For any card: the other decks may not use what belongs to these scenes."""
    given = {name for do in does for name in do.given}
    paired = isinstance(card, NightScene) and card.pair
    if not (isinstance(card, PrivateScene) and card.other):
        yield from (fault("needs-other", name=name) for name in sorted(_ABOUT_THE_OTHER & given))
        if paired:
            yield fault("needs-other", name="pair")
    if isinstance(card, SceneCard) and not paired and any(n.asks == "other" for n in card.nodes.values()):
        yield fault("stray-asks")
    if isinstance(card, Card) and card.when.shared:
        yield fault("stray-shared")
    if not isinstance(card, PrivateScene):
        return
    forbidden = _FORBIDDEN | ({"raid"} if isinstance(card, NightScene) else set())
    yield from (fault("not-in-deck", name=name) for name in sorted(forbidden & given))
    if any(choice.check == "lock" for node in card.nodes.values() for choice in node.options.values()):
        yield fault("no-lock")
    if (start := card.nodes.get(START)) and (start.do.given or not start.options or start.asks != "actor"):
        yield fault("private-start")


def path_faults(card: PrivateScene) -> Iterator[CardFault]:
    """For a card whose nodes are in order."""
    for part in _PARTS:
        if (most := max(path.count(part) for path in _paths(card, START))) > MOST_TAPS:
            yield fault("many-taps", n=most, name=part, most=MOST_TAPS)
    if isinstance(card, NightScene) and card.pair:
        for name, choice in card.nodes[START].options.items():
            if not choice.safe and not all(
                _reaches_other(card, node) for node in _ways(choice.go, choice.fail)
            ):
                yield fault("other-unasked").at("nodes", START, "options", name)


def _ways(go: str, fail: str) -> list[str]:
    return [go, fail] if fail else [go]


def _paths(card: PrivateScene, name: str) -> list[tuple[Part, ...]]:
    """Who taps, on each way from the node to an end."""
    node = card.nodes[name]
    here = (node.asks,) if node.options else ()
    return [here, *(here + path for after in node.exits() for path in _paths(card, after))]


def _reaches_other(card: PrivateScene, name: str) -> bool:
    """Whether the other is asked on every way but the actor's safe ones."""
    if not name:
        return False
    node = card.nodes[name]
    if node.options and node.asks == "other":
        return True
    bold = [way for c in node.options.values() if not c.safe for way in _ways(c.go, c.fail)]
    ways = bold or node.exits()
    return bool(ways) and all(_reaches_other(card, way) for way in ways)
