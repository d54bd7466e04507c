"""Which menu a button opens, and which one follows a move."""

from collections.abc import Callable

from engine.rules.phases import day
from engine.rules.state.moves import Move
from tgbot.buttons import PageTap
from tgbot.screen import Screen
from tgbot.text.texts import Texts
from tgbot.views.common.viewer import Page, Viewer
from tgbot.views.help import advice, reference
from tgbot.views.lobby import character_builder, joining
from tgbot.views.menus import me, sheet, supplies, work

# The pages that need no campaign.
REFERENCE: dict[str, Callable[[Texts, PageTap], Screen | None]] = {
    "rules": reference.page,
    "help": lambda texts, tap: advice.without_game(texts, private=True),
}
PAGES: dict[str, Page] = {
    **joining.PAGES,
    **character_builder.PAGES,
    "rules": lambda viewer, tap: reference.page(viewer.texts, tap),
    "help": lambda viewer, tap: advice.in_game(viewer),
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
_AFTER_BUILDING = {
    "preset": "join",
    "confirm": "join",
    "blank": "making",
    "gender": "making",
    "stat": "making_numbers",
    "trait": "making_traits",
    "skill": "making_skills",
    "calling": "making_about",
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
    draw = PAGES.get(tap.page)
    return draw(viewer, tap) if draw else None


def current(viewer: Viewer, who: int | None = None) -> Screen | None:
    return page(viewer, PageTap(viewer.campaign.id, "me", who=who))


def after(viewer: Viewer, move: Move) -> Screen | None:
    """The menu in which the move was made, as it is now; or if that is done with, the player's own."""
    return page(viewer, page_after(viewer, move)) or current(viewer, move.who)


def page_after(viewer: Viewer, move: Move) -> PageTap:
    campaign = viewer.campaign.id
    if move.verb in _AFTER_BUILDING:
        n = character_builder.leaf_of(viewer.texts, move.what) if move.verb == "trait" else 0
        return PageTap(campaign, _AFTER_BUILDING[move.verb], n=n, in_menu=True)
    if move.verb == "share":
        return PageTap(campaign, "shares", str(move.n))
    if move.verb == "order" and (who := viewer.character(move.who)):
        unplanned = (n for n in day.rounds_left(viewer.world, who) if n > move.n and n not in who.plan.orders)
        # A building order stays in view, since its place can still be changed.
        stay = move.what.startswith(("build", "chore"))
        return PageTap(campaign, "plan", n=move.n if stay else next(unplanned, move.n), who=who.id)
    return PageTap(campaign, _STAYS_ON.get(move.verb, "me"), who=move.who)
