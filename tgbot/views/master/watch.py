"""Tonight's sortie, as the master follows it."""

from collections.abc import Sequence

from engine.rules.scenes import stack
from engine.rules.state.events import Event
from engine.rules.state.events.private import InPrivateScene
from engine.rules.state.frames import FightFrame, SceneFrame
from engine.rules.state.master import DeskVerb
from engine.rules.state.site import Site
from locales import Html
from tgbot.buttons import DeskPageName
from tgbot.text import words
from tgbot.views import sortie
from tgbot.views.common.viewer import rows
from tgbot.views.master import home, rulings
from tgbot.views.master.frame import Desk, DeskPage
from tgbot.views.questions import fights, prompts, tactics
from tgbot.views.story.report import passages

_OPEN, _FOLDED_CHARACTERS = 4, 1500


def watch(desk: Desk, at_desk: bool = True) -> DeskPage:
    """By day it shows how the last one ended."""
    trip = desk.world.sortie
    story = _story(desk, _tonight(desk.journal))
    if trip is None or trip.stack.prompt is None:
        return desk.page([desk.say("sortie.over" if story else "sortie.none"), *story], [[desk.back()]])
    site, prompt = Site(desk.world, trip), trip.stack.prompt
    asked = desk.viewer.listed(who.id for who in stack.unanswered(site)) or desk.viewer.listed(prompt.asked)
    frame = trip.stack.frames[-1]
    in_scene = isinstance(frame, SceneFrame)
    options = [
        desk.say("card.option", label=prompts.option_label(desk.texts, site, each))
        for each in prompt.options * in_scene
    ]
    turn = words.join([desk.say("sortie.turn", names=asked, topic=prompt.topic), *options])
    leader = str(next(iter(site.led), desk.world.characters[trip.leader]).id)
    keys = [
        desk.do(desk.label(f"{kind}.button"), DeskVerb.WHOM, kind, leader)
        for kind in ("tell", "speak", "give", "roll", "scene")
    ]
    undone, undo = home.last_slip(desk) if at_desk else (Html(""), [])
    heading = words.join([desk.say("sortie"), sortie.heading(desk.viewer, site, prompt)])
    foes = Html("")
    if isinstance(frame, FightFrame):
        foes = (
            tactics.question(desk.viewer, site, frame, prompt)
            if frame.tactics
            else fights.foes(desk.texts, frame)
        )
    return desk.page(
        [heading, *story, foes, turn, undone],
        [
            rulings.waiting(desk),
            *rows(keys),
            undo,
            [desk.back(), desk.link(desk.label("refresh"), DeskPageName.SORTIE)],
        ],
    )


def _tonight(journal: Sequence[Event]) -> list[Event]:
    dusk = max((event.seq for event in journal if event.kind == "nightfall"), default=0)
    away = (event for event in journal if event.seq > dusk > 0 and event.to)
    return [
        event
        for event in away
        if not isinstance(event, InPrivateScene) and event.kind not in ("master", "wish")
    ]


def _story(desk: Desk, events: Sequence[Event]) -> list[Html]:
    """The latest steps stand open, and as many before them as one message holds are folded."""
    told = list(passages(desk.viewer, events))
    earlier = told[:-_OPEN]
    while sum(map(len, earlier)) > _FOLDED_CHARACTERS:
        del earlier[0]
    return [words.folded(line.replace("\n\n", "\n") for line in earlier), *told[-_OPEN:]] if told else []
