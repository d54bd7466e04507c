"""The shipped texts, parsed once for all tests."""

from tgbot.text.translations import Translations

TRANSLATIONS = Translations()
RU = TRANSLATIONS.default
CONTENT = RU.content
