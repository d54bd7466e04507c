"""Screens as a player reads them, with the message that each phrase came from."""

import re
from dataclasses import dataclass, field, replace
from functools import cached_property
from html import unescape
from typing import NamedTuple

from engine.rules.state.moves import Move
from tests.calibration.replay import known_to, thawed
from tests.texts import TRANSLATIONS
from tests.tgbot.views.phone import snapshot
from tgbot import viewers
from tgbot.buttons import MoveTap, Page, PageTap, decode
from tgbot.screen import Screen
from tgbot.views import pages
from tgbot.views.boards.board import board
from tgbot.views.sortie import sortie
from tgbot.views.toasts import confirmation

_PAGES_OF_A_KIND = 2


def visible(html):
    return unescape(re.sub(r"<[^>]+>", "", html))


class Phrase(NamedTuple):
    """One formatted message. A card's text has a key that begins with "card:"."""

    key: str
    arguments: dict
    text: str

    @property
    def numbers(self):
        return [int(digits) for digits in re.findall(r"\d+", self.text)]

    @property
    def per_cents(self):
        """Both ends of a span, too."""
        return [int(digits) for digits in re.findall(r"\d+(?=(?:–\d+)?%)", self.text)]

    @property
    def span(self):
        found = re.search(r"(\d+)–(\d+)", self.text)
        return found and (int(found[1]), int(found[2]))


class _Recording:
    def __init__(self, catalog, prefix, phrases):
        self._catalog, self._prefix, self._phrases = catalog, prefix, phrases

    def __contains__(self, key):
        return key in self._catalog

    def html(self, key, /, **arguments):
        return self._note(key, arguments, self._catalog.html(key, **arguments))

    def plain(self, key, /, **arguments):
        return self._note(key, arguments, self._catalog.plain(key, **arguments))

    def _note(self, key, arguments, text):
        self._phrases.append((self._prefix + key, arguments, text))
        return text


class Button(NamedTuple):
    label: str
    tap: object

    @property
    def move(self):
        return self.tap.move if isinstance(self.tap, MoveTap) else Move("")


@dataclass
class Shown:
    """One screen. `state` is the whole truth behind it, and `player` its reader: None for the group."""

    moment: object
    player: int | None
    name: str
    screen: Screen
    formatted: list = field(repr=False)
    names: list
    tap: PageTap | None = None

    @cached_property
    def text(self):
        return visible(self.screen.text)

    @cached_property
    def buttons(self):
        return [Button(one.text, decode(one.data)) for row in self.screen.keyboard for one in row]

    @cached_property
    def phrases(self):
        """Those that reached the screen: a view may draw several drafts."""
        whole = "\n".join([self.text, *(button.label for button in self.buttons)]).lower()
        phrases = (Phrase(key, arguments, visible(text).strip()) for key, arguments, text in self.formatted)
        return [phrase for phrase in phrases if phrase.text and phrase.text.lower() in whole]

    @property
    def world(self):
        """To read, not to play."""
        return self.moment.world

    def known(self):
        return known_to(self.moment.state, self.player)

    def real(self):
        return thawed(self.moment.state)

    def said(self, *keys, within=None):
        found = {one.text: one for one in self.phrases if one.key in keys}
        return [one for text, one in found.items() if within is None or text in within]

    def named(self, text):
        """The characters in a text, in its order."""
        pattern = "|".join(sorted(map(re.escape, self.names), key=len, reverse=True))
        return [self.names.index(name) for name in re.findall(rf"\b(?:{pattern})(?!\w)", text)]

    def __str__(self):
        return f"{self.moment.label}, {self.name} of {self.player or 'the group'}"


def read(moment, player, name, draw, tap=None, in_menu=False):
    formatted, texts = [], TRANSLATIONS.of(moment.world)
    interface, cards = _Recording(texts.interface, "", formatted), _Recording(texts.cards, "card:", formatted)
    texts = replace(texts, interface=interface, cards=cards)
    campaign = snapshot(moment.world)
    at_desk = player is not None and player == moment.world.master.player
    viewer = viewers.master(texts, campaign) if at_desk else viewers.viewer(texts, campaign, player, in_menu)
    screen = draw(viewer)
    return screen and Shown(moment, player, name, screen, formatted, viewer.names, tap)


def group_board(moment):
    news = [event for event in moment.news if event.to is None]
    return read(moment, None, "board", lambda viewer: board(viewer, news, []))


def page(moment, player, tap):
    return read(moment, player, tap.page.value, lambda viewer: pages.page(viewer, tap), tap, in_menu=True)


def own_page(moment, player, who=None):
    return page(moment, player, PageTap(1, Page.ME, who=who))


def sortie_screen(moment, player):
    return read(moment, player, "sortie", lambda viewer: sortie(viewer, viewer.rules.heard(moment.news)))


def toast(moment):
    """Of the move that led to the moment."""
    player, move = moment.move
    return read(moment, player, "toast", lambda viewer: Screen(confirmation(viewer, move, moment.news)))


def browse(moment, player, start, most=_PAGES_OF_A_KIND):
    """The pages that can be reached from `start`: the `most` first of each kind."""
    queue = [start]
    for tap in queue:
        if shown := page(moment, player, tap):
            yield shown
            for _, link in shown.buttons:
                fresh = isinstance(link, PageTap) and link not in queue
                if fresh and sum(other.page == link.page for other in queue) < most:
                    queue.append(link)


def rulebook(moment):
    return browse(moment, None, PageTap(1, Page.RULES), most=1000)


def screens(moment, random):
    """The board, the party's screens, and one player's menus: all of them, unless a question is the news."""
    world = moment.world
    players = [seat.player for seat in world.active]
    if moment.move:
        yield toast(moment)
    if moment.topic == "sortie":
        party = {world.characters[who].player for who in world.sortie.party}
        yield from (sortie_screen(moment, player) for player in players if player in party)
        return
    yield group_board(moment)
    yield from (page(moment, player, PageTap(1, Page.SCENE)) for player in players if world.private.scenes)
    if players and world.household:
        who = random.choice(world.household)
        player = world.runner(who) if world.runner(who) in players else players[0]
        start = PageTap(1, Page.ME, who=who.id)
        yield from [page(moment, player, start)] if moment.topic == "home" else browse(moment, player, start)
        yield from filter(None, [page(moment, player, PageTap(1, Page.CONFIRM, n=world.round, who=who.id))])
