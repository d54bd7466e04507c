"""Which menu a button opens, and which one follows a move."""

from collections.abc import Callable, Collection

from engine.rules.phases import day
from engine.rules.state.moves import Move
from engine.rules.state.verbs import VerbName
from engine.rules.state.world import Combat
from tgbot.buttons import Page, PageTap
from tgbot.screen import Screen
from tgbot.text.texts import Texts
from tgbot.views.common.viewer import PageView, Viewer
from tgbot.views.help import advice, reference
from tgbot.views.lobby import character_builder, joining
from tgbot.views.menus import errands, me, requests, shares, sheet, supplies, weapons, wishes, work
from tgbot.views.questions.private import private_scenes

# The pages that need no campaign.
REFERENCE: dict[Page, Callable[[Texts, PageTap, Collection[Combat]], Screen | None]] = {
    Page.RULES: reference.page,
    Page.HELP: lambda texts, tap, combats: advice.without_game(texts, private=True),
}
PAGES: dict[Page, PageView] = {
    **joining.PAGES,
    **character_builder.PAGES,
    Page.RULES: lambda viewer, tap: reference.page(viewer.texts, tap, [viewer.world.setup.combat]),
    Page.HELP: lambda viewer, tap: advice.in_game(viewer),
    Page.ME: me.me,
    Page.BEDSIDE: me.bedside,
    Page.SCENE: lambda viewer, tap: private_scenes(viewer),
    Page.SHEET: sheet.sheet,
    Page.HABITS: me.habits,
    Page.ERRAND: errands.errand,
    Page.CONFIRM: me.confirm,
    Page.PLAN: work.plan,
    Page.BUILD: work.build,
    Page.PLACE: work.place,
    Page.STUDY: work.study,
    Page.CRAFT: work.craft,
    Page.RECIPE: work.recipe,
    Page.SHARES: shares.shares_page,
    Page.WEAPONS: weapons.weapons_page,
    Page.CITY: requests.requests_page,
    Page.WISH: wishes.wish_page,
    Page.TRADE: supplies.trade_page,
}
_AFTER_BUILDING: dict[VerbName, Page] = {
    VerbName.PRESET: Page.JOIN,
    VerbName.CONFIRM: Page.JOIN,
    VerbName.BLANK: Page.BUILDER,
    VerbName.BRING_BACK: Page.BUILDER,
    VerbName.GENDER: Page.BUILDER,
    VerbName.STAT: Page.BUILDER_NUMBERS,
    VerbName.TRAIT: Page.BUILDER_TRAITS,
    VerbName.SKILL: Page.BUILDER_SKILLS,
    VerbName.CALLING: Page.BUILDER_ABOUT,
}
_STAYS_ON: dict[VerbName, Page] = {
    VerbName.SCENE: Page.SCENE,
    VerbName.WEAPON: Page.WEAPONS,
    VerbName.REQUEST: Page.CITY,
    VerbName.DIARY: Page.SHARES,
    VerbName.BARTER: Page.TRADE,
    VerbName.VOTE: Page.TRADE,
    VerbName.STANCE: Page.HABITS,
    VerbName.REROLLS: Page.HABITS,
    VerbName.NIGHTCAP: Page.HABITS,
    VerbName.ERRAND: Page.ERRAND,
    VerbName.WISH: Page.WISH,
    VerbName.CONFIDE: Page.WISH,
}


def page(viewer: Viewer, tap: PageTap) -> Screen | None:
    draw = PAGES.get(tap.page)
    return draw(viewer, tap) if draw else None


def current(viewer: Viewer, who: int | None = None) -> Screen | None:
    return page(viewer, PageTap(viewer.campaign.id, Page.ME, who=who))


def after(viewer: Viewer, move: Move) -> Screen | None:
    """The menu in which the move was made, as it is now; or if that is done with, the player's own."""
    return page(viewer, page_after(viewer, move)) or current(viewer, move.who)


def page_after(viewer: Viewer, move: Move) -> PageTap:
    campaign = viewer.campaign.id
    if move.verb in _AFTER_BUILDING:
        n = character_builder.leaf_of(viewer.texts, move.what) if move.verb == VerbName.TRAIT else 0
        return PageTap(campaign, _AFTER_BUILDING[move.verb], n=n, in_menu=True)
    if move.verb == VerbName.REPLY:
        return PageTap(campaign, Page.WISH, str(move.n), who=move.who)
    if move.verb == VerbName.SHARE:
        return PageTap(campaign, Page.SHARES, str(move.n))
    if move.verb == VerbName.ORDER and (who := viewer.character(move.who)):
        unplanned = (n for n in day.rounds_left(viewer.world, who) if n > move.n and n not in who.plan.orders)
        # A building order stays in view, since its place can still be changed.
        stay = move.what.startswith(("build", "chore"))
        return PageTap(campaign, Page.PLAN, n=move.n if stay else next(unplanned, move.n), who=who.id)
    return PageTap(campaign, _STAYS_ON.get(move.verb, Page.ME), who=move.who)
