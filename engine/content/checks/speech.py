"""Checks foreign speech. A guess shows no odds, so nothing that needs a warning may follow it."""

from collections.abc import Iterator

from engine.content.cards import Choice, PrivateScene, SceneCard
from engine.content.faults import CardFault, fault
from engine.content.library import Library
from engine.content.terms import Effects

_STATES = ("actor", "everyone", "someone", "neediest")
_HARMLESS = {"gain", "loot", "steal", "time", "noise", "raid", "mark", "deed", "remember", "forget", "perk"}


def speech_faults(library: Library, card: SceneCard) -> Iterator[CardFault]:
    """For a card whose nodes are in order."""
    if card.speech and isinstance(card, PrivateScene):
        yield fault("not-in-deck", name="speech")
    yield from (fault("no-word", name=word) for word in card.speech if word not in library.words)
    for node_name, node in card.nodes.items():
        for name, choice in node.options.items():
            if choice.guess and choice.guess not in card.speech:
                yield fault("guess-unspoken", name=choice.guess).at("nodes", node_name, "options", name)
            if choice.guess and not _is_plain(card, choice):
                yield fault("guess-risk").at("nodes", node_name, "options", name)


def _is_plain(card: SceneCard, choice: Choice) -> bool:
    after = card.nodes.get(choice.go)
    if choice.check or choice.safe or after is None or after.options or after.exits():
        return False
    return _HARMLESS.union(_STATES).issuperset(after.do.given) and not _hurts(after.do)


def _hurts(do: Effects) -> bool:
    return any(by > 0 and state != "fatigue" for whom in _STATES for state, by in getattr(do, whom).items())
