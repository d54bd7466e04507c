"""Foreign speech: who knows which words, and what a guess shows of its outcome."""

from collections.abc import Iterator

from engine.content.card_parts import choices_of
from engine.content.cards import Choice, Node, SceneCard
from engine.rules.dealing import decks
from engine.rules.state.character import Character
from engine.rules.state.events.household import WordsLearned
from engine.rules.state.frames import SceneFrame
from engine.rules.state.site import Site
from engine.rules.state.world import World

# The empathy from which a character catches a word by ear, and from which two.
KEEN, KEENEST = 5, 8


def intuition(who: Character) -> int:
    return (who.sheet.empathy >= KEEN) + (who.sheet.empathy >= KEENEST)


def is_foreign(world: World, who: Character) -> bool:
    made = world.content.people.get(who.sheet.original(world.content))
    return made is not None and made.foreign


def _learn(world: World, who: Character, among: list[str], count: int) -> None:
    if not is_foreign(world, who):
        for word in [word for word in among if word not in who.words][:count]:
            who.words = [*who.words, word]
            decks.mark_drawn(world, word)


def teach(world: World) -> None:
    """Each morning a lodger gives everybody at home a word, and the empathetic more, all in one order."""
    lodger = next((who for who in world.household if is_foreign(world, who)), None)
    if lodger is None:
        return
    order, known = world.dice.ordered("words", world.content.words), _known(world.household)
    for who in world.household:
        _learn(world, who, order, 1 + intuition(who))
    if new := [word for word in order if word in _known(world.household) - known]:
        world.tell(WordsLearned(who=lodger.id, words=new))


def _known(people: list[Character]) -> set[str]:
    return {word for who in people for word in who.words}


def listen(site: Site, card: SceneCard) -> tuple[str, ...]:
    """As a scene opens, the most empathetic one catches some of its words. Gives all that are understood."""
    world, known = site.world, _known(site.present)
    listeners = [who for who in site.present if not is_foreign(world, who) and not who.asleep]
    if listener := max(listeners, key=intuition, default=None):
        strange = [word for word in world.dice.ordered("ear", card.speech) if word not in known]
        _learn(world, listener, strange, intuition(listener))
    return tuple(word for word in card.speech if word in _known(site.present))


def picks_the_words(card: SceneCard, node: Node) -> bool:
    """Whether the node's roll decides what is said. Shown, that die would give the answer away."""
    asked = (card.nodes[name] for name in node.roll.values() if name)
    return any(choice.guess for each in asked for choice in each.options.values())


def is_blind(frame: SceneFrame, choice: Choice) -> bool:
    return bool(choice.guess) and choice.guess not in frame.understood


def find_out(site: Site, frame: SceneFrame, choice: Choice) -> None:
    """Whatever comes of a guess shows everybody there what the word meant."""
    for who in site.present:
        _learn(site.world, who, [choice.guess], 1)
    frame.understood = tuple(dict.fromkeys([*frame.understood, choice.guess]))


def mishaps(card: SceneCard) -> tuple[str, ...]:
    """What any guess in the card may cost. It is the same for all of them, and so tells none from another."""

    def each() -> Iterator[str]:
        for do in (card.nodes[choice.go].do for choice in choices_of(card) if choice.guess):
            states = (do.actor, do.everyone, do.someone, do.neediest)
            costs = {
                "fatigue": max(one.get("fatigue", 0) for one in states),
                "raid": max(do.raid.theft, do.raid.wounds) if do.raid else 0,
                "goods": do.steal,
                "noise": do.noise,
                "time": -do.time,
            }
            yield from (name for name, by in costs.items() if by > 0)

    return tuple(sorted(set(each())))
