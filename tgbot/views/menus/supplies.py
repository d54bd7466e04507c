"""The menus that hand things out: rations, medicine and drink, weapons, and barter with a guest."""

from engine.rules.household import shares
from engine.rules.scenes import answers
from engine.rules.state.character import Character
from engine.rules.state.frames import TradeFrame
from engine.rules.state.moves import Move
from engine.rules.state.reasons import Reason
from engine.rules.state.site import Site
from engine.rules.state.verbs import VerbName
from locales import Html
from tgbot.buttons import Page, PageTap
from tgbot.screen import InlineButton, Screen
from tgbot.text import words
from tgbot.text.texts import Texts
from tgbot.views.boards import household, keys, plans
from tgbot.views.common.viewer import Row, Viewer, name_rows, rows, ticked
from tgbot.views.menus.frame import back, close, during, menu
from tgbot.views.questions import drafts, prompts


@during("evening", "dawn")
def shares_page(viewer: Viewer, tap: PageTap, who: Character) -> Screen | None:
    """`what` names whose share is shown, if not the reader's own."""
    world = viewer.world
    target = next((one for one in world.household if str(one.id) == tap.what), who)
    if not target.at_home:
        return None
    given, options = (
        shares.proposal(world),
        [move for move, *_ in viewer.rules.options(VerbName.SHARE) if move.n == target.id],
    )
    own_keys: list[Row] = []
    for need in shares.needs_of(world, target):
        moves = [move for move in options if move.what.startswith(f"{need}.")]
        own_keys += rows([_share_button(viewer, move, given) for move in moves])
    diary = [
        viewer.move(ticked(viewer.texts.plain("shares-diary", n=move.n), target.plan.diary == move.n), move)
        for move, *_ in viewer.rules.options(VerbName.DIARY, target.id)
    ]
    others = [
        viewer.page(viewer.names[one.id], Page.SHARES, str(one.id), who=who.id)
        for one in world.household
        if one is not target and _has_a_say(viewer, one)
    ]
    parts = [
        viewer.texts.html(
            "shares-heading", states=words.states_in_words(viewer.texts, target), **viewer.who(target.id)
        ),
        _rules(viewer, target, diary=bool(diary)),
        words.join([household.people(viewer, plans.doing(viewer)), household.stock(viewer)]),
        plans.warnings(viewer),
        viewer.texts.html("shares-others", steward=int(viewer.player == world.steward)) if others else "",
    ]
    return menu(
        viewer, parts, [*own_keys, *rows(diary), *name_rows(others), [back(viewer, who), keys.ready(viewer)]]
    )


def share_name(texts: Texts, need: str, item: str) -> str:
    if item == shares.NONE:
        return texts.plain(f"shares-{need}.none")
    return f"{words.icon(texts, item)} {texts.plain(f'item-{item}.short')}"


def _share_button(viewer: Viewer, move: Move, given: shares.Shares) -> InlineButton:
    need, _, item = move.what.partition(".")
    deadly = item == shares.NONE and shares.vital(viewer.world.characters[move.n], need, given)
    label = ticked(share_name(viewer.texts, need, item), given[move.n, need] == item)
    return viewer.move(label, move, "danger" if deadly else None)


def _has_a_say(viewer: Viewer, who: Character) -> bool:
    world = viewer.world
    vital = any(shares.vital(who, need, shares.proposal(world)) for need in shares.needs_of(world, who))
    own = viewer.player == world.runner(who)
    return (own and bool(viewer.rules.options(VerbName.DIARY, who.id))) or (
        shares.has_choice(world, who) and (own or vital or viewer.player == world.steward)
    )


def _rules(viewer: Viewer, who: Character, diary: bool) -> Html:
    lines = [viewer.texts.html(f"shares-{need}") for need in shares.needs_of(viewer.world, who)]
    for need, voters in who.plan.withhold.items():
        if voters:
            lines.append(
                viewer.texts.html(
                    "shares-withholding",
                    need=need,
                    n=len(voters),
                    of=len(shares.voters(viewer.world)) // 2 + 1,
                )
            )
    return words.join(
        [*lines, viewer.texts.html("shares-diary-about") if diary else ""]
    ) or viewer.texts.html("shares-nothing")


def trade_page(viewer: Viewer, tap: PageTap) -> Screen | None:
    site = Site(viewer.world)
    prompt = site.stack.prompt
    frame = site.stack.frames[-1] if prompt else None
    if prompt is None or not isinstance(frame, TradeFrame):
        return None
    sheet = drafts.trade_sheet(viewer.texts, frame)
    if not (speaking := answers.speakers(site, viewer.player or 0)):
        return menu(
            viewer,
            [sheet, viewer.texts.html("question-decides", **viewer.who(prompt.asked[0]))],
            [[close(viewer)]],
        )
    hint = "" if viewer.world.tally("trades") else viewer.texts.html("hint-trade")
    refusal = viewer.rules.refusal(Move(VerbName.VOTE, "deal"))
    consent = (
        viewer.texts.html("trade-consent", group=refusal.what)
        if refusal and refusal.reason == Reason.NEEDS_CONSENT
        else ""
    )
    _, closing = prompts.buttons(viewer, site, speaking[0])
    own_keys = [*drafts.trade_rows(viewer, site, frame), *closing, [back(viewer, speaking[0])]]
    return menu(viewer, [sheet, consent, hint], own_keys)
