"""What a master has done, in words. Whatever the master typed is marked as theirs, and stays text."""

from collections.abc import Sequence
from dataclasses import replace
from itertools import groupby

from engine.rules.state.events import Event
from engine.rules.state.events.master import Intervened, OptionKey
from engine.rules.state.typed import Typed
from locales import Html
from tgbot.text import words
from tgbot.text.texts import Texts
from tgbot.text.user_text import clipped
from tgbot.views.common.people import called
from tgbot.views.common.viewer import Viewer
from tgbot.views.story import consequences
from tgbot.views.story.scenes import label
from tgbot.views.story.wording import StoryEntry

_UNLOGGED = ("warned", "referred")


def card_name(texts: Texts, card: str) -> str:
    """An event or a raid has no title, and goes by its first words."""
    return words.quotable(texts, clipped(texts.cards.plain(card), 40))


def said(texts: Texts, typed: Typed) -> str:
    return typed.text if typed.author is not None else texts.plain("master-erased")


def option_label(texts: Texts, key: OptionKey | None) -> str:
    return label(texts, key.topic, key.name, key.card, key.node) if key else ""


def claim_text(viewer: Viewer, who: int | None, idea: Typed | None, option: OptionKey | None) -> Html:
    """What the master is asked to rule on."""
    texts = viewer.texts
    if idea:
        return texts.html("idea-said", text=words.quotable(texts, said(texts, idea)), **viewer.who(who))
    return texts.html(
        "idea-chosen", label=words.quotable(texts, option_label(texts, option)), **viewer.who(who)
    )


def told(event: Intervened, entry: StoryEntry) -> Html:
    viewer = entry.viewer
    text = said(viewer.texts, event.words) if event.deed in ("narrated", "spoke") else event.words.text
    heading = viewer.texts.html(f"master-{event.deed}", **_details(viewer, event))
    sequel = words.text(event.sequel.text) if event.sequel else ""
    ended = viewer.texts.html("master-scene-ended") if event.ended else ""
    return words.join([heading, words.text(text), *_results(viewer, event), sequel, ended])


def _details(viewer: Viewer, event: Intervened) -> dict[str, str | int]:
    texts, alone = viewer.texts, event.who is not None and not event.away
    rumour = texts.cards.plain(f"{event.card}.radio") if event.deed == "warned" else ""
    return {
        **viewer.who(event.who),
        "person": called(viewer, event.words.author)
        if event.words.author
        else texts.plain("master-somebody"),
        "card": card_name(texts, event.card) if event.card else texts.plain("master-by-chance"),
        "idea": words.quotable(texts, said(texts, event.idea)) if event.idea else "",
        "option": words.quotable(texts, option_label(texts, event.option)),
        "rumour": rumour,
        "opening": event.opening or "",
        "day": event.for_day or 0,
        "speaker": _speaker(viewer, event),
        "alone": int(alone),
        "secret": int(event.to == ()),
    }


def _speaker(viewer: Viewer, event: Intervened) -> str:
    if isinstance(event.speaker, Typed):
        return event.speaker.text or viewer.texts.plain("word-someone")
    if event.speaker is not None:
        return viewer.names[event.speaker]
    return viewer.texts.cards.plain(event.card) if event.deed == "spoke" else ""


def _results(viewer: Viewer, event: Intervened) -> list[Html]:
    if event.deed not in ("rolled", "ruled") or not event.rolls:
        return []
    lines = [viewer.texts.html(f"master-check.{event.rolls[0].purpose}", target=event.target or 0)]
    for who, group in groupby(event.rolls, lambda roll: roll.who):
        rolls = list(group)
        faces, passed = ", ".join(str(roll.face) for roll in rolls), int(bool(rolls[-1].good))
        if rolls[0].purpose == "persuade" and who is not None:
            empathy = viewer.world.characters[who].sheet.empathy
            faces = viewer.texts.plain("master-result.against", faces=faces, empathy=empathy)
        lines.append(viewer.texts.html("master-result", faces=faces, passed=passed, **viewer.who(who)))
    return lines


def standing(events: Sequence[Event]) -> list[Event]:
    """What was taken back is not told again: it may have been meant for other ears."""
    undone = {event.undoes for event in events if event.kind == "master"}
    return [event for event in events if event.seq not in undone]


def for_the_diary(journal: Sequence[Event]) -> list[Event]:
    """Secrets are open now. A slip and its undoing cancel out, so only the fact of it is left."""
    return [
        replace(
            event,
            to=event.to if event.away and event.to else None,
            changes=[] if event.undoes else event.changes,
        )
        if event.kind == "master"
        else event
        for event in standing(journal)
    ]


def gist(viewer: Viewer, event: Intervened) -> Html:
    """One line."""
    deed = viewer.texts.html(f"master-{event.deed}.log", **_details(viewer, event))
    text = event.words.text or (event.sequel.text if event.sequel else "")
    quote = viewer.texts.html("master-quote", text=words.quotable(viewer.texts, clipped(text)))
    rest = (quote if text else "", *_results(viewer, event)[1:])
    return words.join([deed, *rest, words.text(consequences.changes(viewer, event.changes))], words.DOT)


def log(viewer: Viewer, journal: Sequence[Event]) -> Html:
    """The interventions that are no secret from the reader, folded by day."""
    known = [event for event in viewer.rules.interventions(standing(journal)) if event.deed not in _UNLOGGED]
    days = [
        words.folded([viewer.texts.html("log-day", day=day), *(gist(viewer, event) for event in group)])
        for day, group in groupby(known, lambda event: event.day)
    ]
    return words.paragraphs(viewer.texts.html("master-log"), *days) if days else Html("")
