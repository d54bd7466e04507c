"""Which parts a character's silhouette is made of. Nothing secret goes into the choice."""

from random import Random
from typing import NamedTuple

from engine.rules.state.character import Sheet
from tgbot.pictures.canvas.sprites import album
from tgbot.text.texts import Texts

BUILDS = {"slight": 0.82, "middling": 1.0, "broad": 1.24}


class Looks(NamedTuple):
    """The parts are drawings in `art/faces.toml`. Those in `head` are drawn in order, over the `clothes`."""

    gender: str
    build: str
    clothes: str
    head: tuple[str, ...]


def looks_of(texts: Texts, sheet: Sheet, name: str) -> Looks:
    """A ready-made character looks as described; anyone else is dressed by lot, with the name as seed."""
    recipes, made = album("looks"), (texts.content.presets | texts.content.recruits).get(sheet.preset)
    if made and made.gender == sheet.gender and sheet.preset in recipes and "looks" not in sheet.notes:
        recipe = recipes[sheet.preset]
    else:
        dress = recipes.get(f"{sheet.calling}_{sheet.gender}", recipes[f"dress_{sheet.gender}"])
        clothes, _, worn = dress.partition(" ")
        recipe = f"{'|'.join(BUILDS)} {clothes} {recipes[f'face_{sheet.gender}']} {worn}"
    lot = Random(f"{name} {sheet.calling}")
    build, clothes, *head = (lot.choice(choices.split("|")) for choices in recipe.split())
    return Looks(sheet.gender, build, clothes, tuple(part for part in head if part != "-"))
