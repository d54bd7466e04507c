"""The question that is open at home: a dilemma, a guest, a trade, the watch; and requests for consent."""

from engine.rules.scenes.common import last_throw
from engine.rules.scenes.common.casting import open_vote
from engine.rules.state.character import Character
from engine.rules.state.events import Event
from engine.rules.state.events.story import (
    SceneEntered,
)
from engine.rules.state.frames import Prompt, SceneFrame, TradeFrame
from engine.rules.state.moves import Move
from engine.rules.state.site import Site
from engine.rules.state.verbs import VerbName
from locales import Html
from tgbot.buttons import Page
from tgbot.text import words
from tgbot.views.boards import watch
from tgbot.views.common.viewer import Row, Viewer
from tgbot.views.questions import drafts, ideas, prompts
from tgbot.views.story.report import passage
from tgbot.views.story.tellings import entry_of

_HINTED_DAYS = 3


def opening(viewer: Viewer, events: list[Event]) -> Event | None:
    """The event that set the open scene. It is taken out of the report, to stand beside its buttons."""
    home = viewer.world.home
    frame = home.frames[-1] if home.prompt else None
    if not isinstance(frame, SceneFrame):
        return None
    where = frame.card, frame.node, frame.recalled
    told = (
        event
        for event in reversed(events)
        if event.kind == "scene" and (event.card, event.node, event.recalled) == where
    )
    return next(
        told,
        SceneEntered(
            day=viewer.world.day,
            who=frame.actor,
            card=frame.card,
            node=frame.node,
            recalled=frame.recalled,
            understood=frame.understood,
        ),
    )


def question(viewer: Viewer, scene: Event | None, who: Character | None = None) -> tuple[Html, list[Row]]:
    site = Site(viewer.world)
    prompt = site.stack.prompt
    if prompt is None:
        return Html(""), []
    frame, decider = site.stack.frames[-1], viewer.who(prompt.asked[0])
    if isinstance(frame, TradeFrame):
        text = words.join(
            [
                viewer.texts.html("question-trade", **decider),
                drafts.trade_sheet(viewer.texts, frame, onlooker=True),
            ]
        )
        return text, [[viewer.page(viewer.texts.plain("question-to-trade"), Page.TRADE, style="primary")]]
    prices, keys = prompts.buttons(viewer, site, who)
    prices = words.join([prices, ideas.waiting(viewer)])
    story = passage(entry_of(viewer, scene)) if scene else watch.question(viewer, prompt)
    if prompt.mode == "lead":
        return words.join([story, prices, viewer.texts.html("question-decides", **decider)]), keys
    hinted = (
        isinstance(frame, SceneFrame)
        and open_vote(frame, viewer.world.content)
        and viewer.world.day <= _HINTED_DAYS
    )
    hint = viewer.texts.html("hint-vote") if hinted and len(viewer.world.active) > 1 else ""
    if last_throw.is_open(site):
        hint = viewer.texts.html("question-throw", alone=int(len(viewer.world.active) < 2))
    return words.join([story, prices, _votes(viewer, site, prompt), hint]), keys


def _votes(viewer: Viewer, site: Site, prompt: Prompt) -> Html:
    lines = [
        viewer.texts.html(
            "question-votes",
            label=prompts.option_label(viewer.texts, site, option),
            names=viewer.listed(backers),
        )
        for option in prompt.options
        if (backers := [who for who, answer in prompt.answers.items() if answer == option])
    ]
    return words.join(lines) or viewer.texts.html(
        "question-default", label=prompts.option_label(viewer.texts, site, prompt.default)
    )


def requests(viewer: Viewer) -> tuple[Html, list[Row]]:
    asked = viewer.rules.consent_requests()
    lines = [
        viewer.texts.html(
            "question-consent",
            group=group,
            sortie=int(who.role == "sortie" and viewer.world.stage == "night"),
            **viewer.who(who.id),
        )
        for who, group in asked
    ]
    keys = [
        [
            viewer.move(
                viewer.texts.plain("question-allow", group=group), Move(VerbName.CONSENT, group, who.id)
            )
        ]
        for who, group in asked
    ]
    return words.join(lines), keys
