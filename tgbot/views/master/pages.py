"""Which page of the desk a button opens, and which one follows a move."""

from collections.abc import Sequence
from dataclasses import replace

from engine.rules.master.drafts import parts_of
from engine.rules.state.events import Event
from engine.rules.state.master import DeskMove, DeskVerb
from tgbot.buttons import DeskTap
from tgbot.views.master import cards, drafts, editor, home, improvising, people, rulings, watch
from tgbot.views.master.frame import HOME, Desk, DeskPage, DeskView

# A draft's page has the name of its kind. The names stand in buttons already sent.
PAGES: dict[str, DeskView] = {
    HOME: home.home,
    "more": home.more,
    "log": home.log,
    "close": home.close,
    "closing": home.closing,
    "seat": home.seat_page,
    "give-up": home.give_up,
    "people": people.people,
    "sheet": people.sheet_page,
    "cards": cards.cards,
    "find": cards.find,
    "card": cards.card,
    "sortie": watch.watch,
    "tell": drafts.tell,
    "speak": drafts.speak,
    "give": drafts.give,
    "roll": drafts.roll,
    "skip": drafts.skip,
    "scene": improvising.scene,
    "played": improvising.played,
    "ruling": rulings.ruling,
    "point": rulings.point,
    "effects": editor.effects,
    "items": editor.items,
}
# A lobby's secrets are not the master's yet: the seat may still go back for a character.
_IN_LOBBY = (HOME, "tell", "seat", "give-up")


def page(desk: Desk) -> DeskPage:
    name = desk.tap.page
    draw = PAGES.get(name) if desk.world.stage != "lobby" or name in _IN_LOBBY else None
    shown = (draw and draw(desk)) or home.home(replace(desk, tap=DeskTap(desk.tap.campaign, HOME)))
    return shown._replace(then=shown.then or desk.tap)


def after(campaign: int, move: DeskMove, told: Sequence[Event]) -> DeskTap:
    """Whoever has stepped into the sortie stays with it."""
    kind = parts_of(move.slot)[0]
    match move.verb:
        case DeskVerb.ITEM | DeskVerb.STATE | DeskVerb.COLD | DeskVerb.ALL:
            return DeskTap(campaign, editor.page_of(move.slot), move.slot)
        case DeskVerb.DISCARD if kind == "find":
            return DeskTap(campaign, kind, move.what)
        case DeskVerb.WHOM | DeskVerb.MARK | DeskVerb.CHECK | DeskVerb.UNPIC | DeskVerb.DISCARD:
            return DeskTap(campaign, kind, move.slot, move.what)
        case DeskVerb.REUSE | DeskVerb.TAKE_UP:
            return DeskTap(campaign, kind)
        case DeskVerb.OFFER:
            return DeskTap(campaign, "seat")
        case DeskVerb.FREE_ORDER:
            return DeskTap(campaign, "more")
        case DeskVerb.CLOSE:
            return DeskTap(campaign, "closing", n=move.n)
    away = any(event.kind == "master" and event.away for event in told)
    return DeskTap(campaign, "sortie" if away else HOME)
