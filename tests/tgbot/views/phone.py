"""What every screen must be like to suit Telegram and a phone 390 px wide."""

import math
import re
from html import unescape

from engine.campaigns.records import Snapshot
from tests.texts import TRANSLATIONS
from tgbot import viewers
from tgbot.emulator.formatting import format_text
from tgbot.screen import width

LANGUAGES = ("ru", "en")
ROW_CHARACTERS = {1: 35, 2: 19, 3: 12, 4: 7}
LINE_CHARACTERS = 40
FOLDED_LINES = 3
# In lines of 21 px, on a phone 844 px high.
SCREEN_AND_A_HALF = 60


def snapshot(world):
    status = {"lobby": "lobby", "over": "finished"}.get(world.stage, "running")
    names = {seat.player: f"<Игрок {seat.player}>" for seat in world.seats}
    return Snapshot(1, -5, world, status=status, due_at=1.8e9, begun_at=1, names=names, extensions_left=3)


def viewer_of(campaign, player=None, language=None, **options):
    """Of a snapshot, or of a bare world."""
    campaign = campaign if isinstance(campaign, Snapshot) else snapshot(campaign)
    return viewers.viewer(TRANSLATIONS.of(campaign.world, language), campaign, player, **options)


def language_of_the_day(world):
    """So that one campaign, with its number of players, is drawn in every language at no extra cost."""
    return LANGUAGES[world.day % len(LANGUAGES)]


def strays(text, language):
    """A placeholder, Python's None, or in English any Russian but a player's name."""
    # An English sentence may begin with "None of".
    english = r"(?<!^)(?<![.!?:] )(?<!“)\bNone\b|\bNone\b(?! [a-z])|\b(?!Игрок)[А-яЁё]+"
    return re.findall(r"[{}$]|" + (english if language == "en" else r"\bNone\b"), text, re.M)


def flaws(screen, language):
    """Stray words, cut labels, and Russian on an English button."""
    labels = " ".join(button.text for row in screen.keyboard for button in row)
    foreign = re.findall(r"\b(?!Игрок|Русский)[А-яЁё]+", labels) if language == "en" else []
    return [*strays(visible_text(screen), language), *foreign, *cut_labels(screen)]


def cut_labels(screen):
    return [b.text for row in screen.keyboard for b in row if width(b.text) > ROW_CHARACTERS[len(row)]]


def visible_text(screen):
    """Parsed as Telegram parses it, which raises on bad markup."""
    return format_text(screen.text, "HTML").text


def height(screen):
    """In lines of text, of which a row of buttons takes two."""

    def lines(html):
        text = unescape(re.sub(r"<[^>]+>", "", html))
        return sum(max(1, math.ceil(len(line) / LINE_CHARACTERS)) for line in text.split("\n"))

    quotes = re.findall(r"<blockquote expandable>(.*?)</blockquote>", screen.text, re.S)
    folded_away = sum(max(0, lines(quote) - FOLDED_LINES) for quote in quotes)
    return lines(screen.text) - folded_away + 2 * len(screen.keyboard)
