"""A character's card: a sheet of paper with a photograph taped to it."""

from functools import lru_cache
from typing import NamedTuple

from PIL import Image

from engine.content.terms import STATES
from engine.rules.state.character import WORST, Character, Sheet
from engine.rules.state.world import World
from tgbot.pictures.canvas import paper
from tgbot.pictures.canvas.image_cache import kept
from tgbot.pictures.canvas.lettering import Hand, legible, legible_names, write
from tgbot.pictures.canvas.paper import INK, RUST, WARM, WIDTH
from tgbot.pictures.canvas.pencil import Pencil, corners
from tgbot.pictures.people import photographs
from tgbot.pictures.people.fates import lost_when
from tgbot.pictures.people.looks import looks_of
from tgbot.pictures.people.portraits import SIDE, Likeness
from tgbot.screen import Attachment
from tgbot.text import words
from tgbot.text.texts import Texts

_LEFT, _MIDDLE, _RIGHT, _FOLD, _LINE = 76, 570, WIDTH - 70, 600, 60
_NUMBERS = ("prowess", "empathy", "inventory")
_CAPTION = Hand(30, WARM[3], "Italic")
_RED, _BLUE = paper.mix(RUST, INK, 0.15), (36, 58, 96)


class CharacterCard(NamedTuple):
    """`states` is empty for one who is not in play, or no longer."""

    name: str
    calling: str
    likeness: Likeness
    numbers: tuple[int, int, int]
    traits: tuple[str, ...]
    skill: str
    states: tuple[int, ...] = ()
    fate: str = "alive"
    epitaph: str = ""


def sheet_card(texts: Texts, sheet: Sheet, name: str, portrait: bytes | None) -> Attachment:
    return paper.photo(
        texts, "card", _card(texts, sheet, legible(name) or texts.plain("picture-nameless"), portrait), _paint
    )


def character_card(texts: Texts, world: World, who: Character | int, portrait: bytes | None) -> Attachment:
    """The character is taken from `world` by id, so that it is the filtered one."""
    who = world.characters[who if isinstance(who, int) else who.id]
    card = _card(texts, who.sheet, legible_names(texts, words.names(texts, world))[who.id], portrait)
    taught = (texts.plain(f"skill-{name}") for name in who.learned if name in world.content.skills)
    card = card._replace(traits=(*card.traits, *taught))
    if who.alive:
        return paper.photo(
            texts, "card", card._replace(states=tuple(who.states[name] for name in STATES)), _paint
        )
    fate = texts.plain(f"picture-fate.{who.fate}", g=who.sheet.gender)
    return paper.photo(
        texts,
        "card",
        card._replace(fate=who.fate, epitaph=f"{fate} {lost_when(texts, world, who)}"),
        _paint,
    )


def _card(texts: Texts, sheet: Sheet, name: str, portrait: bytes | None) -> CharacterCard:
    return CharacterCard(
        name,
        legible(words.calling(texts, sheet)),
        Likeness.of(looks_of(texts, sheet, name), portrait),
        (sheet.prowess, sheet.empathy, sheet.inventory),
        tuple(words.trait(texts, trait, sheet.gender) for trait in sheet.traits),
        texts.plain(f"skill-{sheet.skill}") if sheet.skill else "",
    )


def _paint(texts: Texts, card: CharacterCard) -> Image.Image:
    notes = [(trait, INK) for trait in card.traits] + [(card.skill, _BLUE)] * bool(card.skill)
    columns = 1 if card.states else 2
    lines = max(len(card.states), -(-len(notes) // columns))
    image = _blank(lines)
    photographs.tape_up(image, card.likeness, (_LEFT + 6, 84), SIDE, card.fate)
    for line, level in enumerate(card.states):
        paper.put(image, _gauge(level), (316, _line(line) - 24))
    image = paper.grained(image)
    _particulars(texts, image, card)
    if card.states:
        write(image, texts.plain("picture-states"), (_LEFT, _FOLD), _CAPTION)
    for line, (state, level) in enumerate(zip(STATES, card.states, strict=False)):
        hand = Hand(38, _RED if level >= WORST - 1 else INK, "Bold" if level else "Regular")
        write(image, texts.plain(f"state-{state}"), (_LEFT, _line(line)), hand, 232)
    lefts = (_MIDDLE,) if card.states else (_LEFT, _MIDDLE)
    if lines:
        write(
            image,
            texts.plain("picture-traits" if notes else "picture-no-traits"),
            (lefts[0], _FOLD),
            _CAPTION,
        )
    for place, (note, colour) in enumerate(notes):
        write(image, note, (lefts[place // lines], _line(place % lines)), Hand(38, colour), _RIGHT - _MIDDLE)
    return image


def rehearse() -> None:
    photographs.rehearse(SIDE)
    for lines in (0, 1, 2, len(STATES)):
        _blank(lines)


def _line(number: int) -> int:
    return _FOLD + _LINE * (number + 1)


def _particulars(texts: Texts, image: Image.Image, card: CharacterCard) -> None:
    room = _RIGHT - _MIDDLE
    write(image, card.name, (_MIDDLE, 120), Hand(92, INK), room)
    write(image, card.calling, (_MIDDLE, 200), Hand(44, WARM[1], "Italic"), room)
    write(image, card.epitaph, (_MIDDLE, 256), Hand(34, _RED), room)
    for line, (name, number) in enumerate(zip(_NUMBERS, card.numbers, strict=True)):
        y = 334 + 78 * line
        write(image, texts.plain(f"stat-{name}"), (_MIDDLE, y), Hand(40, INK, "Regular"), room - 80)
        write(image, str(number), (_RIGHT, y - 4), Hand(62, INK), align=1)


@kept(6)
def _blank(lines: int) -> Image.Image:
    size = WIDTH, _line(lines) + 40 if lines else _FOLD + 14
    image, pencil = Image.new("RGB", size, paper.COLD[0]), Pencil(size, "rules", tremor=0.8)
    paper.put(image, photographs.torn_sheet((size[0] - 24, size[1] - 24)), (12, 12))
    for line in range(3):
        pencil.stroke([(_MIDDLE, 366 + 78 * line), (_RIGHT, 366 + 78 * line)], (*INK, 130), 2)
    for line in range(lines):
        for left, right in ((_LEFT, _MIDDLE - 44), (_MIDDLE, _RIGHT)):
            pencil.stroke([(left, _line(line) + 29), (right, _line(line) + 29)], (*INK, 56), 2)
    paper.put(image, pencil.layer())
    return image


@lru_cache(WORST + 1)
def _gauge(level: int) -> Image.Image:
    """Boxes scribbled in, one for each level of a state."""
    pencil, colour = Pencil((54 * WORST, 48), f"gauge{level}"), _RED if level >= WORST - 1 else WARM[1]
    for box in range(WORST):
        left = 6 + 53 * box
        outline = corners(left, 6, left + 40, 42)
        if box < level:
            pencil.lines([(left + 2 + 3.2 * turn, 9 + 30 * (turn % 2)) for turn in range(13)], colour, 6.5)
        pencil.lines([*outline, outline[0]], INK if box < level else WARM[4], 2.6)
    return pencil.layer()
