"""Which menu a button opens, and which one follows a move."""

from engine.rules import day
from engine.rules.moves import Move
from tgbot.buttons import PageTap
from tgbot.views import front
from tgbot.views.menus import me, sheet, supplies, work
from tgbot.views.screen import Screen
from tgbot.views.viewer import Page, Viewer

_PAGES: dict[str, Page] = {
    "me": me.me,
    "bedside": me.bedside,
    "sheet": sheet.sheet,
    "habits": me.habits,
    "confirm": me.confirm,
    "plan": work.plan,
    "build": work.build,
    "place": work.place,
    "study": work.study,
    "craft": work.craft,
    "recipe": work.recipe,
    "shares": supplies.shares_page,
    "weapons": supplies.weapons_page,
    "trade": supplies.trade_page,
}
_STAYS_ON = {
    "weapon": "weapons",
    "diary": "shares",
    "barter": "trade",
    "vote": "trade",
    "stance": "habits",
    "nightcap": "habits",
    "errand": "habits",
}


def page(viewer: Viewer, tap: PageTap) -> Screen | None:
    draw = _PAGES.get(tap.page) or front.PAGES.get(tap.page)
    return draw(viewer, tap) if draw else None


def current(viewer: Viewer, who: int | None = None) -> Screen | None:
    return page(viewer, PageTap(viewer.campaign.id, "me", who=who))


def after(viewer: Viewer, move: Move) -> Screen | None:
    """The menu in which the move was made, as it is now; or if that is done with, the player's own."""
    tap = front.after(viewer, move) or _next(viewer, move)
    return page(viewer, tap) or current(viewer, move.who)


def _next(viewer: Viewer, move: Move) -> PageTap:
    campaign = viewer.campaign.id
    if move.verb == "share":
        return PageTap(campaign, "shares", str(move.n))
    if move.verb == "order" and (who := viewer.character(move.who)):
        unplanned = (n for n in day.rounds_left(viewer.world, who) if n > move.n and n not in who.plan.orders)
        # A building order stays in view, since its place can still be changed.
        stay = move.what.startswith(("build", "chore"))
        return PageTap(campaign, "plan", n=move.n if stay else next(unplanned, move.n), who=who.id)
    return PageTap(campaign, _STAYS_ON.get(move.verb, "me"), who=move.who)
