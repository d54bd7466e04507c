"""Choosing an errand, and somebody to play meanwhile."""

from engine.rules.private.missions import reward
from engine.rules.state.character import Character
from engine.rules.state.moves import WAKING, Move
from engine.rules.state.verbs import VerbName
from locales import Html
from tgbot.buttons import Page, PageTap
from tgbot.screen import Screen
from tgbot.text import words
from tgbot.views.common.refusals import explain
from tgbot.views.common.viewer import Row, Viewer, rows, ticked
from tgbot.views.menus.frame import back, during, menu
from tgbot.views.story import missions


@during(*WAKING)
def errand(viewer: Viewer, tap: PageTap, who: Character) -> Screen | None:
    texts, options = viewer.texts, viewer.rules.options(VerbName.ERRAND, who.id)
    if not options:
        return None
    keys = [
        viewer.move(ticked(texts.plain("habits-errand", n=move.n), 0 < move.n == who.errand_days), move)
        for move, *_ in sorted(options, key=lambda option: not option.move.n)
        if move.n or who.errand_days
    ]
    refusals = dict.fromkeys(explain(texts, one.refusal, viewer) for one in options if one.refusal)
    parts = [
        texts.html("habits-errand-about"),
        *(_offer(viewer, who, move) for move, *_ in options if move.what),
        words.join(words.text(f"🚫 {why}") for why in refusals),
        texts.html("errand-stand-in.about") if stand_in(viewer) else "",
    ]
    return menu(viewer, parts, [*rows(keys), *stand_in(viewer), [back(viewer, who)]])


def _offer(viewer: Viewer, who: Character, move: Move) -> Html:
    texts, world = viewer.texts, viewer.world
    title, about = texts.cards.plain(move.what), texts.cards.plain(f"{move.what}.about")
    taught = missions.gains(texts, who, reward(world, who, world.content.missions[move.what]))
    return words.join([texts.html("errand-offer", title=title, about=about, days=move.n), taught])


def way_in(viewer: Viewer, who: Character) -> Row:
    options = viewer.rules.options(VerbName.ERRAND, who.id)
    if not who.errand_days and not any(move.n and not why for move, why, _ in options):
        return []
    return [viewer.page(viewer.texts.plain("errand-open"), Page.ERRAND, who=who.id)] if options else []


def stand_in(viewer: Viewer) -> list[Row]:
    """For a player with a living character, the door is open only to a stand-in."""
    seat = viewer.world.seat(viewer.player)
    if seat is None or not any(who.errand_days for who in viewer.world.owned_by(seat.player)):
        return []
    if viewer.rules.door_closed(seat):
        return []
    return [[viewer.page(ticked(viewer.texts.plain("errand-stand-in"), bool(seat.sheet)), Page.JOIN)]]
