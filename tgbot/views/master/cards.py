"""The coming cards, and finding another to put in the place of one."""

import re
from collections.abc import Sequence

from engine.content.cards import START, EventCard, Raid, SceneCard, Trial
from engine.rules.master import swaps
from engine.rules.master.drafts import MAIN
from engine.rules.state.events import Change
from engine.rules.state.events.master import Opening
from engine.rules.state.master import DeskVerb
from locales import Html
from tgbot.buttons import DeskPageName, DeskTap
from tgbot.text import words
from tgbot.text.search import WordSearch
from tgbot.text.user_text import clipped
from tgbot.views.common.viewer import Row, rows, ticked
from tgbot.views.master.frame import Desk, DeskPage
from tgbot.views.story import consequences

_A_PAGE, _SNIPPET = 6, 90
_TRIALS: tuple[Opening, ...] = ("morning", "night", "sortie")


def cards(desk: Desk) -> DeskPage | None:
    world = desk.world
    if world.stage == "lobby":
        return None
    days = sorted((day, opening) for opening in swaps.BY_DAY for day in swaps.coming_days(world, opening))
    lines = [_coming(desk, opening, day) for day, opening in days]
    waiting = [_coming(desk, opening, 0) for opening in ("guest", *_TRIALS) if swaps.coming(world, opening)]
    tonight = (
        desk.say("cards.tonight", card=_line(desk, "raid", world.night.card))
        if world.night.card and world.stage == "night"
        else ""
    )
    keys = [
        desk.do(desk.label(f"opening-{opening}.button"), DeskVerb.DISCARD, "find", opening)
        for opening in ("event", "raid", "guest", "morning")
    ]
    return desk.page(
        [
            desk.say("cards", days=world.setup.days, secret=int(world.setup.secret)),
            tonight,
            *lines[:3],
            words.folded(lines[3:]),
            *waiting,
            desk.say("cards.about"),
        ],
        [*rows(keys), [desk.back()]],
    )


def _coming(desk: Desk, opening: Opening, day: int) -> Html:
    lineup, card = desk.world.master.lineup, swaps.coming(desk.world, opening, day)
    own = not day or day in (lineup.event_days if opening == "event" else lineup.raid_days)
    line = _line(desk, opening, card) if card else desk.texts.html("master-by-chance")
    waits = desk.say("cards.waits") if card and not day and not swaps.fits(desk.world, opening, card) else ""
    return words.join(
        [desk.say(f"opening-{opening}", day=day), "🎩" if own and card else "", line, waits], " "
    )


def _opening_words(desk: Desk, opening: Opening, name: str) -> str:
    somebody = desk.texts.plain("word-someone")
    key = name if opening in swaps.BY_DAY else f"{name}-{START}"
    text = desk.texts.cards.plain(key, name=somebody, g="m", who=somebody, wg="m")
    # Unlike a name, the word has no capital inside a sentence.
    return re.sub(rf"(?<=[\w,;:] ){re.escape(somebody)}", lambda word: word[0].lower(), text)


def _labels(desk: Desk, opening: Opening, name: str) -> list[str]:
    drawn = swaps.deck_of(desk.world, opening)[name]
    options = drawn.nodes[START].options if isinstance(drawn, SceneCard) else {}
    return [desk.texts.cards.plain(f"{name}-{START}.{each}") for each in options]


def _figures(desk: Desk, opening: Opening, name: str) -> str:
    match swaps.deck_of(desk.world, opening)[name]:
        case EventCard(cold=cold, do=do):
            items = (*do.gain.items(), *((item, -n) for item, n in do.lose.items()))
            changes = [Change("cold", "", cold + do.cold), *(Change("item", item, by) for item, by in items)]
            return consequences.changes(desk.viewer, changes)
        case Raid() as raid:
            return desk.label("cards.raid", theft=raid.theft, wounds=raid.wounds, quiet=int(raid.quiet))
        case Trial(place=place) if place:
            return desk.label("cards.place", place=words.quotable(desk.texts, desk.texts.cards.plain(place)))
    return ""


def _line(desk: Desk, opening: Opening, name: str, length: int = _SNIPPET) -> Html:
    title = "" if opening in swaps.BY_DAY else desk.say("cards.title", title=desk.texts.cards.plain(name))
    figures = words.text(_figures(desk, opening, name))
    text = words.text(clipped(_opening_words(desk, opening, name), length))
    return words.join([title, text, f"<i>({figures})</i>" if figures else ""], " ")


def _found(desk: Desk, opening: Opening, query: str) -> list[str]:
    """Those with the most of the query's words come first. Without a query, those not yet played do."""
    world, texts = desk.world, desk.texts.cards
    names = [name for name in swaps.deck_of(world, opening) if swaps.fits(world, opening, name)]
    if not query:
        return sorted(names, key=lambda name: name in world.decks.drawn)
    search = WordSearch(query, desk.texts.language)

    def score(name: str) -> int:
        return search.score(
            [texts.plain(name), _opening_words(desk, opening, name), *_labels(desk, opening, name)]
        )

    scores = {name: points for name in names if (points := score(name))}
    return sorted(scores, key=lambda name: -scores[name])


def _place(desk: Desk) -> tuple[Opening, int] | None:
    """The tap's `slot` is the opening and `n` the day, by default the nearest that can be changed."""
    opening = next((each for each in swaps.OPENINGS if each == desk.tap.slot), None)
    if opening is None or desk.world.stage == "lobby":
        return None
    days = _open_days(desk, opening)
    return opening, desk.tap.n if desk.tap.n in days else next(iter(days), 0)


def _open_days(desk: Desk, opening: Opening) -> list[int]:
    days = swaps.coming_days(desk.world, opening) if opening in swaps.BY_DAY else ()
    return [day for day in days if not swaps.fixed(desk.world, opening, day)]


def find(desk: Desk) -> DeskPage | None:
    """`what` is the leaf of the results."""
    if (place := _place(desk)) is None:
        return None
    opening, day = place
    if opening in swaps.BY_DAY and not day:
        return desk.page([desk.say("find.none-left")], [[desk.back(DeskPageName.CARDS)]])
    typed = desk.draft("find").texts.get(MAIN)
    names = _found(desk, opening, typed.text if typed else "")
    leaf = int(desk.tap.what) if desk.tap.what.isdigit() and int(desk.tap.what) * _A_PAGE < len(names) else 0
    shown = list(enumerate(names, 1))[leaf * _A_PAGE :][:_A_PAGE]
    results = [words.join([f"<b>{n}.</b>", _line(desk, opening, name)], " ") for n, name in shown]
    asked = (
        desk.say("find.query", query=words.quotable(desk.texts, clipped(typed.text)), n=len(names))
        if typed
        else ""
    )
    ahead = (
        [desk.link(desk.label("find.more"), DeskPageName.FIND, opening, str(leaf + 1), day)]
        if names[_A_PAGE:]
        else []
    )
    own = [desk.link(desk.label("scene.button"), DeskPageName.SCENE)] if typed and not names else []
    chance = [desk.do(desk.label("find.chance"), DeskVerb.SWAP, opening)]
    page = desk.page(
        [_coming(desk, opening, day), *results, words.join([asked, desk.say("find")])],
        [
            *_tabs(desk, opening, day),
            *rows(
                [
                    desk.link(desk.label("find.open", n=n), DeskPageName.CARD, opening, name, day)
                    for n, name in shown
                ],
                3,
            ),
            own if desk.world.stage != "sleep" else [],
            chance if not day and swaps.coming(desk.world, opening) else [],
            [desk.back(DeskPageName.CARDS), *ahead],
        ],
        asks="find",
    )
    return page._replace(then=DeskTap(desk.tap.campaign, DeskPageName.FIND, opening, n=day))


def _tabs(desk: Desk, opening: Opening, day: int) -> Sequence[Row]:
    if opening in _TRIALS:
        return [
            [
                desk.link(ticked(desk.label(f"opening-{each}.tab"), each == opening), DeskPageName.FIND, each)
                for each in _TRIALS
            ]
        ]
    days = _open_days(desk, opening)
    near = [each for each in days if each >= min(day - 1, days[-1] - 2)][:3]
    return [
        [
            desk.link(
                ticked(desk.label("find.day", day=each), each == day), DeskPageName.FIND, opening, n=each
            )
            for each in near
        ]
    ]


def card(desk: Desk) -> DeskPage | None:
    """`what` is the card."""
    world, name = desk.world, desk.tap.what
    if (place := _place(desk)) is None or name not in swaps.deck_of(world, place[0]):
        return None
    opening, day = place
    choices = (desk.say("card.option", label=label) for label in _labels(desk, opening, name))
    at_once = opening in swaps.AT_THE_DOOR and not swaps.door_closed(world)
    notes = [
        desk.say("card.played") if name in world.decks.drawn else "",
        desk.say(f"opening-{opening}.when"),
    ]
    return desk.page(
        [_line(desk, opening, name, 1000), words.join(choices), words.join(notes, " ")],
        [
            [
                desk.do(
                    desk.label(f"opening-{opening}.put", day=day),
                    DeskVerb.SWAP,
                    opening,
                    name,
                    day,
                    "success",
                )
            ],
            [desk.do(desk.label("card.now"), DeskVerb.INVITE, opening, name)] if at_once else [],
            [desk.back(DeskPageName.FIND, opening, n=day)],
        ],
    )
