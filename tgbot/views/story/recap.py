"""Looking back through the journal: what a player missed, and who spent what."""

from collections.abc import Sequence
from itertools import groupby

from engine.rules.state.events import Event
from engine.rules.state.events.story import Chose, SceneEntered
from locales import Html
from tgbot.text import words
from tgbot.text.texts import Texts
from tgbot.views.common import tasks
from tgbot.views.common.viewer import Viewer
from tgbot.views.story import consequences
from tgbot.views.story.tellings import in_turn
from tgbot.views.story.wording import StoryEntry

_MOST_MISSED, _DAYS_LOGGED = 8, 2


def missed(viewer: Viewer, events: Sequence[Event]) -> Html:
    heard = _public(viewer, events)
    news = [(entry, text) for entry in in_turn(viewer, heard) if (text := _headline(entry))]
    lines = [
        viewer.texts.html("recap-line", day=entry.event.day, text=text)
        for n, (entry, text) in enumerate(news)
        if entry.how.recap == "always" or n >= len(news) - _MOST_MISSED
    ]
    return words.join([viewer.texts.html("recap-missed"), *lines]) if lines else Html("")


def _public(viewer: Viewer, events: Sequence[Event]) -> list[Event]:
    return [event for event in viewer.rules.heard(events) if event.to is None]


def _title(texts: Texts, card: str) -> str:
    return words.quotable(texts, texts.cards.plain(card))


def _headline(entry: StoryEntry) -> Html:
    viewer, event = entry.viewer, entry.event
    if entry.how.recap != "never":
        return entry.tell()
    if event.kind == "choice" and event.card:
        return words.join(
            [viewer.texts.html("recap-card", title=_title(viewer.texts, event.card)), entry.tell()], " "
        )
    if event.kind == "goal_judged":
        return viewer.texts.html("recap-goal", title=_title(viewer.texts, event.card), won=int(event.won))
    if event.kind == "raid_resolved" and event.outcome == "lost":
        return viewer.texts.html("recap-raid", losses=consequences.changes(viewer, event.changes))
    return Html("")


def spending(viewer: Viewer, events: Sequence[Event]) -> Html:
    """The last days are open and the earlier ones folded. A sortie shows only as gear not brought back."""
    spent = [e for e in _public(viewer, events) if _spent(e) and e.kind != "master"]
    days = [
        [viewer.texts.html("log-day", day=day), *(_entry(viewer, event) for event in group)]
        for day, group in groupby(spent, lambda event: event.day)
    ]
    if not days:
        return viewer.texts.html("log-empty")
    earlier = map(words.folded, days[:-_DAYS_LOGGED])
    return words.paragraphs(
        viewer.texts.html("log-heading"), *earlier, *map(words.join, days[-_DAYS_LOGGED:])
    )


def _spent(event: Event) -> dict[str, int]:
    spent: dict[str, int] = {}
    for change in event.changes:
        if change.kind == "item" and change.by < 0:
            spent[change.what] = spent.get(change.what, 0) - change.by
    return spent


def _entry(viewer: Viewer, event: Event) -> Html:
    if event.kind == "work":
        purpose = tasks.title_of(viewer.texts, viewer.world.shelter, event.task).lower()
    elif isinstance(event, Chose | SceneEntered) and event.card and event.card in viewer.texts.cards:
        purpose = viewer.texts.plain("log-card", title=_title(viewer.texts, event.card))
    else:
        purpose = viewer.texts.plain("log-purpose", kind=event.kind)
    by_fate = event.who is None or event.kind == "fate"
    name = viewer.texts.plain("log-house") if by_fate else viewer.who(event.who)["name"]
    return viewer.texts.html(
        "log-entry", name=name, purpose=purpose, items=words.tallied(viewer.texts, _spent(event))
    )
