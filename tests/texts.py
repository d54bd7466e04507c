"""The shipped texts, parsed once for all tests."""

from functools import cache

from tests.scenarios import lobby
from tgbot.text.translations import Translations

TRANSLATIONS = Translations()
RU = TRANSLATIONS.default
CONTENT = RU.content


@cache
def texts_of(scenario):
    return TRANSLATIONS.of(lobby(scenario))
