"""The menu of rations in the evening, and of medicine and drink at dawn."""

from engine.rules.advice import dawn
from engine.rules.forecast.risks import Peril
from engine.rules.household import shares
from engine.rules.state.character import Character
from engine.rules.state.moves import Move
from engine.rules.state.verbs import VerbName
from locales import Html
from tgbot.buttons import Page, PageTap
from tgbot.screen import Screen, Style
from tgbot.text import words
from tgbot.text.texts import Texts
from tgbot.views.boards import household, keys, plans
from tgbot.views.boards.warnings import warnings
from tgbot.views.common import tips
from tgbot.views.common.viewer import Row, Viewer, name_rows, rows, ticked
from tgbot.views.menus.frame import back, during, menu

_HALF_A_ROW = 19


@during("evening", "dawn")
def shares_page(viewer: Viewer, tap: PageTap, who: Character) -> Screen | None:
    """`what` names whose share is shown. A reader whose own character is away starts with somebody else's."""
    world = viewer.world
    within_reach = [one for one in world.household if _has_a_say(viewer, one)]
    named = [one for one in world.household if str(one.id) == tap.what]
    target = next(iter([*named, *([who] if who.at_home else []), *within_reach, *world.household]), None)
    if target is None:
        return None
    offered = [option for option in viewer.rules.options(VerbName.SHARE) if option.move.n == target.id]
    diary = viewer.rules.options(VerbName.DIARY, target.id)
    groups = [
        [option for option in offered if option.move.what.startswith(f"{need}.")]
        for need in shares.needs_of(world, target)
    ]
    outlooks = [
        {option.move: viewer.rules.risk_after(target, option.move) for option in group}
        for group in (*groups, diary)
    ]
    others = [
        viewer.page(viewer.names[one.id], Page.SHARES, str(one.id), who=who.id)
        for one in within_reach
        if one is not target
    ]
    parts = [
        words.join([household.people(viewer, plans.doing(viewer)), household.stock(viewer)]),
        warnings(viewer),
        _rules(viewer, target, bool(diary), any(any(outlook.values()) for outlook in outlooks)),
        viewer.texts.html("shares-others", steward=int(viewer.player == world.steward)) if others else "",
        viewer.texts.html(
            "shares-whose", states=words.states_in_words(viewer.texts, target), **viewer.who(target.id)
        ),
    ]
    own_keys = [row for outlook in outlooks for row in _rows(viewer, target, outlook)]
    return menu(viewer, parts, [*own_keys, *name_rows(others), [back(viewer, who), keys.ready(viewer)]])


def share_name(texts: Texts, need: str, item: str) -> str:
    if item == shares.NONE:
        return texts.plain(f"shares-{need}.none")
    name = f"shares-herbs-{need}" if item == "herbal_medicine" else f"item-{item}.short"
    return f"{words.icon(texts, item)} {texts.plain(name)}"


def _rows(viewer: Viewer, who: Character, outlook: dict[Move, Peril | None]) -> list[Row]:
    """One need's choices, each with the risk that it would leave, if any of them leaves one."""
    given, drink, buttons = viewer.rules.proposal, dawn.drinks(viewer.world).get(who.id), []
    for move, risk in outlook.items():
        style: Style | None = None
        if move.verb == VerbName.DIARY:
            label = ticked(viewer.texts.plain("shares-diary", n=move.n), who.plan.diary == move.n)
            label = tips.marked(label, not who.plan.diary and 0 < move.n == dawn.diary(who))
        else:
            need, _, item = move.what.partition(".")
            label = ticked(share_name(viewer.texts, need, item), given[who.id, need] == item)
            label = tips.marked(label, drink is not None and drink.what == move.what)
            style = "danger" if item == shares.NONE and shares.vital(who, need, given) else None
            if shares.takes_a_vote(viewer.world, who, need, item, given):
                label = f"🗳 {label}"
            elif given[who.id, need] != item and viewer.rules.refusal(move):
                buttons.append(viewer.move(f"🚫 {label}", move))
                continue
        if risk:
            label = viewer.texts.plain("shares-risk", share=label, loss=risk.loss, spared=risk.spared)
        elif any(outlook.values()):
            label = viewer.texts.plain("shares-safe", share=label)
        buttons.append(viewer.move(label, move, style))
    return rows(buttons, 1 if any(len(button.text) > _HALF_A_ROW for button in buttons) else 2)


def _has_a_say(viewer: Viewer, who: Character) -> bool:
    world = viewer.world
    vital = any(shares.vital(who, need, viewer.rules.proposal) for need in shares.needs_of(world, who))
    own = viewer.player == world.runner(who)
    return (own and bool(viewer.rules.options(VerbName.DIARY, who.id))) or (
        shares.has_choice(world, who) and (own or vital or viewer.player == world.steward)
    )


def _rules(viewer: Viewer, who: Character, diary: bool, risky: bool) -> Html:
    world = viewer.world
    needs = shares.needs_of(world, who)
    stocked = ((need, item) for need in needs for item in shares.NEEDS[need] if item in world.shelter.stock)
    voting = any(shares.takes_a_vote(world, who, *share, viewer.rules.proposal) for share in stocked)
    names = [*needs, *["diary-about"] * diary, *["risk-about"] * risky, *["vote-about"] * voting]
    return words.join(viewer.texts.html(f"shares-{name}") for name in names or ["nothing"])
