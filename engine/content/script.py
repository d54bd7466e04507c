"""The texts that each card needs, and the variables that the rules give to each."""

from collections.abc import Iterator
from dataclasses import dataclass

from engine.content import cards
from engine.content.houses import OBSTACLES, PILES, House
from engine.content.library import WRITTEN, Library
from engine.content.scenarios import Scenario
from engine.content.terms import Data

ACTOR = frozenset({"name", "g"})
OTHER = frozenset({"other", "og"})
CHOOSER = frozenset({"who", "wg"})
PARAGRAPH, BUTTON, TITLE, CELL, SENTENCE = 520, 26, 30, 12, 160
TERMS, UNPAID = 60, 260


@dataclass(frozen=True)
class CardText:
    key: str
    longest: int = PARAGRAPH
    variables: frozenset[str] = frozenset()
    optional: bool = False


def script(library: Library) -> Iterator[tuple[str, str, CardText]]:
    """Yields deck, card and a line that the card cannot be shown without."""
    for deck in WRITTEN:
        for name, card in library.deck(deck).items():
            yield from ((deck, name, line) for line in _lines(deck, name, card))


def _lines(deck: str, name: str, card: Data) -> list[CardText]:
    title = CardText(name, TITLE)
    recalled = CHOOSER if isinstance(card, cards.Card | cards.Ending) and card.when.recalls else frozenset()

    def paragraphs(*parts: str, variables: frozenset[str] = frozenset()) -> list[CardText]:
        return [CardText(f"{name}.{part}", variables=variables) for part in parts]

    match card:
        case cards.Mission():
            after = paragraphs("back", "after", variables=ACTOR)
            return [title, CardText(f"{name}.about", SENTENCE), *after, *_scene_lines(name, card, recalled)]
        case cards.Word():
            return [CardText(name, CELL), CardText(f"{name}.means", BUTTON)]
        case cards.PrivateScene():
            cast = recalled | OTHER if card.other else recalled
            mornings = (
                CardText(f"{name}-{node}.morning", SENTENCE, ACTOR | cast, True) for node in card.nodes
            )
            return [title, *_scene_lines(name, card, cast), *mornings]
        case cards.Debt():
            price = [CardText(f"{name}.terms", TERMS), CardText(f"{name}.unpaid", UNPAID, CHOOSER)]
            return [title, *price, *_scene_lines(name, card, recalled)]
        case cards.TurningPoint():
            return [title, *_scene_lines(name, card, recalled)]
        case cards.SceneCard():
            named = [title] if deck in ("trials", "residents", "guests") else []
            return named + list(_scene_lines(name, card, recalled))
        case cards.EventCard():
            return [CardText(name), *paragraphs("radio")]
        case cards.Raid():
            return [CardText(name), *paragraphs("radio", *(() if card.quiet else ("repelled", "lost")))]
        case cards.Goal():
            return [title, *paragraphs("set", "task", "won", "failed")]
        case cards.Perk():
            return [CardText(name, BUTTON), *paragraphs("about"), *paragraphs("used", variables=ACTOR)]
        case cards.WishCard():
            return [CardText(name, BUTTON), *paragraphs("want", "done", "seen", "after", variables=ACTOR)]
        case cards.Location():
            visits = paragraphs("about", "arrive", "visited", "robbed", "helped")
            return [CardText(name, BUTTON), CardText(f"{name}.special", BUTTON), *visits]
        case cards.Preset():
            return [CardText(name, CELL), *paragraphs("looks", "story")]
        case Scenario():
            return [CardText(name, BUTTON), CardText(f"{name}.about", SENTENCE), *paragraphs("opening")]
        case House():
            return [title, *paragraphs("about"), *_cell_lines(name, card)]
        case _ if deck == "endings":
            without = [CardText(f"{name}.without", variables=recalled, optional=True)] if recalled else []
            return [title, *paragraphs("text", variables=recalled), *without]
        case _ if deck == "fate":
            warning = CardText(f"{name}.warning", SENTENCE, optional=True)
            return [CardText(name, variables=ACTOR | recalled), warning]
        case cards.Ending() if card.when.bond or card.when.grudge:
            return [CardText(name, variables=ACTOR | OTHER | recalled)]
        case _:
            return [CardText(name, variables=ACTOR | recalled)]


def _scene_lines(name: str, scene: cards.SceneCard, recalled: frozenset[str]) -> Iterator[CardText]:
    # Nobody is the actor of an open morning vote until someone proposes the winning option.
    open_vote = isinstance(scene, cards.Trial) and scene.where == "morning" and not scene.when.personal
    for node_name, node in scene.nodes.items():
        key = f"{name}-{node_name}"
        variables = recalled if open_vote and node_name == cards.START else ACTOR | recalled
        yield CardText(key, variables=variables)
        yield from (CardText(f"{key}.{option}", BUTTON) for option in node.options)


def _cell_lines(name: str, house: House) -> Iterator[CardText]:
    for cell_name, cell in house.cells.items():
        yield CardText(f"{name}-{cell_name}", CELL)
        if cell.kind in PILES + OBSTACLES:
            yield CardText(f"{name}-{cell_name}.done")
