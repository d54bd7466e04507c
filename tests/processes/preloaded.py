"""Imported once by the fork server: what each bot would spend its first fifteen seconds on."""

import gc

import tgbot.cli.app
import tgbot.cli.play
import tgbot.compose
import tgbot.handlers
import tgbot.pictures
from tests.texts import RU, TRANSLATIONS

TRANSLATIONS.outside("en")
tgbot.pictures.warm_up(RU)
gc.freeze()
