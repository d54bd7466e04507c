"""The font has each shipped language's letters, and none of the game's own words is cut on a picture."""

import pytest

from locales import sources
from tests.scenarios import LIBRARIES, lobby
from tests.texts import TRANSLATIONS
from tgbot.pictures.canvas.lettering import SMALLEST, fitted, legible
from tgbot.pictures.house.building import ROOM


def lines(texts):
    """Each with the narrowest room that it is given, in pixels."""
    content, card = texts.content, texts.cards.plain
    for name, house in content.houses.items():
        yield card(name), 400
        yield from ((card(f"{name}-{cell}"), ROOM - 10) for cell in house.cells)
    yield from ((texts.plain(f"fitting-{name}.short"), ROOM - 10) for name in content.fittings)
    yield from ((card(name), 250) for name in content.locations)
    yield from ((card(name), 980) for name in content.endings)
    yield from ((texts.plain(f"skill-{name}"), 440) for name in content.skills)
    for g in "mf":
        yield from ((texts.plain(f"trait-{name}.own", g=g), 440) for name in content.traits)
        for key in texts.interface.patterns:
            if key.startswith(("picture-fate.", "picture-mark.")):
                yield texts.plain(key, g=g), 230


@pytest.mark.parametrize("language", sources.languages())
def test_the_games_own_words_are_lettered_whole(language):
    every = {line for name in LIBRARIES for line in lines(TRANSLATIONS.of(lobby(name), language))}
    assert [text for text, room in every if fitted(legible(text), SMALLEST, "Bold", room)[0] != text] == []
