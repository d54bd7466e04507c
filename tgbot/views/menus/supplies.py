"""The menu of barter with a guest."""

from engine.rules.scenes import answers
from engine.rules.state.frames import TradeFrame
from engine.rules.state.moves import Move
from engine.rules.state.reasons import Reason
from engine.rules.state.site import Site
from engine.rules.state.verbs import VerbName
from tgbot.buttons import PageTap
from tgbot.screen import Screen
from tgbot.text import words
from tgbot.views.common.viewer import Viewer
from tgbot.views.menus.frame import back, close, menu
from tgbot.views.questions import drafts, prompts


def trade_page(viewer: Viewer, tap: PageTap) -> Screen | None:
    site = Site(viewer.world)
    prompt = site.stack.prompt
    frame = site.stack.frames[-1] if prompt else None
    if prompt is None or not isinstance(frame, TradeFrame):
        return None
    sheet = words.join([drafts.trade_sheet(viewer.texts, frame), drafts.nothing_to_give(viewer.texts, site)])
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
