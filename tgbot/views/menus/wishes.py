"""A character's own wish, the wishes confided to them, and their bonds and grudges."""

from collections.abc import Iterator

from engine.rules.advice.evening import wish_is_due
from engine.rules.state.character import Character
from engine.rules.state.events import Change
from engine.rules.state.moves import PLAYING, Option
from engine.rules.state.secrets import Wish
from engine.rules.state.verbs import VerbName
from locales import Html
from tgbot.buttons import Page, PageTap
from tgbot.screen import Screen
from tgbot.text import words
from tgbot.views.common import refusals, tips
from tgbot.views.common.viewer import Row, Viewer, name_rows
from tgbot.views.menus.frame import back, during, menu
from tgbot.views.story import consequences, wishes


@during(*PLAYING)
def wish_page(viewer: Viewer, tap: PageTap, who: Character) -> Screen | None:
    """`what` names the housemate whose confided wish is shown, if not the reader's own."""
    owner = next((one for one in _confiding(viewer, who) if str(one.id) == tap.what), who)
    if owner.wish is None:
        return None
    draw = _own if owner is who else _confided
    parts, keys = draw(viewer, who, owner, owner.wish)
    return menu(viewer, parts, [*keys, [back(viewer, who)]])


def letter(viewer: Viewer, owner: int, reader: int) -> Screen | None:
    """The same page, sent to the private chat."""
    who = viewer.character(reader)
    if who is None or who.id != reader:
        return None
    return wish_page(viewer, PageTap(viewer.campaign.id, Page.WISH, str(owner), who=reader))


def links(viewer: Viewer, who: Character) -> list[Row]:
    """For the player's own screen: the wish, and whoever is waiting for an answer or a promise."""
    title = tips.marked(_title(viewer, who.wish), wish_is_due(viewer.world, who)) if who.wish else ""
    own = [viewer.page(title, Page.WISH, who=who.id)] if title else []
    waiting = [
        [
            viewer.page(
                viewer.texts.plain("wish-link", **viewer.who(one.id)), Page.WISH, str(one.id), who=who.id
            )
        ]
        for one in _confiding(viewer, who)
        if one.wish and one.wish.confidant == who.id
    ]
    return [own, *waiting]


def summary(viewer: Viewer, who: Character) -> Html:
    """For the sheet of one's own character."""
    wish = who.wish and viewer.texts.html(
        "wish-on-sheet", title=viewer.texts.cards.plain(who.wish.card), granted=int(who.wish.granted)
    )
    return words.join([wish or "", *map(words.text, wishes.relations(viewer, who))])


def _title(viewer: Viewer, wish: Wish) -> str:
    title = viewer.texts.cards.plain(wish.card)
    return viewer.texts.plain("wish-title", title=title, granted=int(wish.granted))


def _confiding(viewer: Viewer, who: Character) -> list[Character]:
    return [one for one in viewer.world.characters if one.alive and one.wish and who.id in one.wish.told]


def _own(viewer: Viewer, who: Character, owner: Character, wish: Wish) -> tuple[list[str], list[Row]]:
    texts = viewer.texts
    heading = texts.html("wish-heading", title=texts.cards.plain(wish.card), **viewer.who(who.id))
    relations = words.join(map(words.text, wishes.relations(viewer, who)))
    if relations:
        relations = words.join([relations, texts.html("bond-about")])
    if wish.granted:
        giver = "" if wish.giver is None else texts.html("wish-given", **viewer.who(wish.giver))
        return [
            heading,
            wishes.card_text(viewer, wish.card, "done", who.id),
            giver,
            texts.html("wish-lasts"),
            relations,
        ], []
    fulfil = viewer.rules.options(VerbName.WISH, who.id)
    confide = [
        viewer.move(texts.plain("wish-confide", **viewer.who(move.n)), move)
        for move, *_ in viewer.rules.options(VerbName.CONFIDE, who.id)
    ]
    asked = (
        texts.html(
            f"wish-asked.{wish.answer or 'waiting'}",
            day=_last_day(viewer, wish.due),
            **viewer.who(wish.told[-1]),
        )
        if wish.told
        else ""
    )
    parts = [
        heading,
        wishes.card_text(viewer, wish.card, "want", who.id),
        words.join(terms(viewer, fulfil)),
        asked,
        texts.html("wish-how", confide=len(confide)),
        relations,
    ]
    doing = [viewer.move(texts.plain("wish-fulfil"), option.move) for option in fulfil]
    return list(parts), [doing, *name_rows(confide)]


def _last_day(viewer: Viewer, due: int) -> int:
    return min(due, viewer.world.setup.days)


def _confided(viewer: Viewer, who: Character, owner: Character, wish: Wish) -> tuple[list[str], list[Row]]:
    texts, named = viewer.texts, viewer.who(owner.id)
    heading = texts.html("wish-confided", title=texts.cards.plain(wish.card), **named)
    if wish.giver == who.id:
        return [heading, wishes.card_text(viewer, wish.card, "done", owner.id)], []
    story = wishes.card_text(viewer, wish.card, "want", owner.id)
    if wish.confidant != who.id:
        return [heading, story, texts.html("wish-closed", answer=wish.answer)], []
    replies = [one for one in viewer.rules.options(VerbName.REPLY, who.id) if one.move.n == owner.id]
    promised = next((one.stakes.days for one in replies if one.move.what == "promise"), 0)
    how = texts.html(
        "wish-reply.owed" if wish.answer else "wish-reply.how" if replies else "wish-reply.later",
        due=_last_day(viewer, wish.due),
        day=_last_day(viewer, viewer.world.day + promised),
    )
    keys = [viewer.move(texts.plain(f"wish-reply.{one.move.what}"), one.move) for one in replies]
    return [heading, story, words.join(terms(viewer, replies[:1])), how], [keys[:1], keys[1:]]


def terms(viewer: Viewer, granting: list[Option]) -> Iterator[Html]:
    for _, refusal, stakes in granting:
        paid = [Change("item", item, -count) for item, count in stakes.pay.items()]
        price = consequences.changes(viewer, [*paid, *stakes.results[0].changes])
        yield viewer.texts.html("wish-price", price=price)
        if refusal:
            yield viewer.texts.html("wish-barred", why=refusals.explain(viewer.texts, refusal, viewer))
