"""Which page of the desk a button opens, and which one follows a move."""

from collections.abc import Sequence
from dataclasses import replace

from engine.rules.master.drafts import parts_of
from engine.rules.state.events import Event
from engine.rules.state.master import DeskMove, DeskVerb
from tgbot.buttons import DeskPageName, DeskTap
from tgbot.views.master import cards, drafts, editor, home, improvising, people, rulings, watch
from tgbot.views.master.frame import Desk, DeskPage, DeskView

PAGES: dict[DeskPageName, DeskView] = {
    DeskPageName.HOME: home.home,
    DeskPageName.MORE: home.more,
    DeskPageName.LOG: home.log,
    DeskPageName.CLOSE: home.close,
    DeskPageName.CLOSING: home.closing,
    DeskPageName.SEAT: home.seat_page,
    DeskPageName.GIVE_UP: home.give_up,
    DeskPageName.PEOPLE: people.people,
    DeskPageName.SHEET: people.sheet_page,
    DeskPageName.CARDS: cards.cards,
    DeskPageName.FIND: cards.find,
    DeskPageName.CARD: cards.card,
    DeskPageName.SORTIE: watch.watch,
    DeskPageName.TELL: drafts.tell,
    DeskPageName.SPEAK: drafts.speak,
    DeskPageName.GIVE: drafts.give,
    DeskPageName.ROLL: drafts.roll,
    DeskPageName.SKIP: drafts.skip,
    DeskPageName.SCENE: improvising.scene,
    DeskPageName.PLAYED: improvising.played,
    DeskPageName.RULING: rulings.ruling,
    DeskPageName.POINT: rulings.point,
    DeskPageName.EFFECTS: editor.effects,
    DeskPageName.ITEMS: editor.items,
}
# A lobby's secrets are not the master's yet: the seat may still go back for a character.
_IN_LOBBY = (DeskPageName.HOME, DeskPageName.TELL, DeskPageName.SEAT, DeskPageName.GIVE_UP)


def page(desk: Desk) -> DeskPage:
    name = desk.tap.page
    draw = PAGES.get(name) if desk.world.stage != "lobby" or name in _IN_LOBBY else None
    shown = (draw and draw(desk)) or home.home(
        replace(desk, tap=DeskTap(desk.tap.campaign, DeskPageName.HOME))
    )
    return shown._replace(then=shown.then or desk.tap)


def after(campaign: int, move: DeskMove, told: Sequence[Event]) -> DeskTap:
    """Whoever has stepped into the sortie stays with it."""
    kind = parts_of(move.slot)[0]
    match move.verb:
        case DeskVerb.ITEM | DeskVerb.STATE | DeskVerb.COLD | DeskVerb.ALL:
            return DeskTap(campaign, editor.page_of(move.slot), move.slot)
        case DeskVerb.DISCARD if kind == "find":
            return DeskTap(campaign, DeskPageName(kind), move.what)
        case DeskVerb.WHOM | DeskVerb.MARK | DeskVerb.CHECK | DeskVerb.UNPIC | DeskVerb.DISCARD:
            return DeskTap(campaign, DeskPageName(kind), move.slot, move.what)
        case DeskVerb.REUSE:
            return DeskTap(campaign, DeskPageName.SCENE)
        case DeskVerb.TAKE_UP:
            return DeskTap(campaign, DeskPageName.RULING)
        case DeskVerb.OFFER:
            return DeskTap(campaign, DeskPageName.SEAT)
        case DeskVerb.FREE_ORDER:
            return DeskTap(campaign, DeskPageName.MORE)
        case DeskVerb.CLOSE:
            return DeskTap(campaign, DeskPageName.CLOSING, n=move.n)
    away = any(event.kind == "master" and event.away for event in told)
    return DeskTap(campaign, DeskPageName.SORTIE if away else DeskPageName.HOME)
