"""The content ids that a stored campaign may hold. Run as a module, it adds the new ones to the list."""

from itertools import product
from pathlib import Path

from engine.content import scenario_ids, shipped
from engine.content.library import WRITTEN

LIST = Path(__file__).with_name("content-ids.txt")
TABLES = "items", "traits", "skills", "callings", "fittings", "recipes"


def in_the_game():
    """Paths such as `trials/CARD/NODE/OPTION` and `houses/HOUSE/CELL`."""
    ids = set()
    for scenario, deck in product(scenario_ids(), (*TABLES, *WRITTEN)):
        for name, card in shipped(scenario).library.deck(deck).items():
            path = f"{deck}/{name}"
            ids |= {path, *(f"{path}/{cell}" for cell in getattr(card, "cells", ()))}
            for place, node in getattr(card, "nodes", {}).items():
                ids |= {f"{path}/{place}", *(f"{path}/{place}/{option}" for option in node.options)}
    return ids


def listed():
    return set(LIST.read_text(encoding="utf-8").split())


def write(ids):
    LIST.write_text("".join(f"{each}\n" for each in sorted(ids)), encoding="utf-8")


if __name__ == "__main__":
    new = in_the_game() - listed()
    write(listed() | new)
    print(f"Added {len(new)} ids to {LIST}")
