"""Looking back through the journal: what a player missed, and who spent what."""

from collections.abc import Sequence
from itertools import groupby

from engine.rules.state import sight
from engine.rules.state.events import Event
from locales import Html
from tgbot.text import words
from tgbot.text.texts import Texts
from tgbot.views.common import tasks
from tgbot.views.common.viewer import Viewer
from tgbot.views.story import consequences
from tgbot.views.story.report import tell
from tgbot.views.story.wording import in_turn

_MOST_MISSED, _DAYS_LOGGED = 8, 2
_NEVER_OMITTED = {"gone", "newcomer"}
_MILESTONES = {*_NEVER_OMITTED, "spared", "last_words", "errand_left", "errand_back"}


def missed(viewer: Viewer, events: Sequence[Event]) -> Html:
    heard = sight.heard_by(viewer.campaign.world, None, events)
    news = [(event, text) for event in in_turn(heard) if (text := _headline(viewer, event))]
    lines = [
        viewer.texts.html("recap-line", day=event.day, text=text)
        for n, (event, text) in enumerate(news)
        if event.kind in _NEVER_OMITTED or n >= len(news) - _MOST_MISSED
    ]
    return words.join([viewer.texts.html("recap-missed"), *lines]) if lines else Html("")


def _title(texts: Texts, event: Event) -> str:
    return words.quotable(texts.cards.plain(event.data["card"]))


def _headline(viewer: Viewer, event: Event) -> Html:
    data = event.data
    if event.kind in _MILESTONES or (event.kind == "work" and data["task"].startswith("build")):
        return tell(viewer, event)
    if event.kind == "choice" and data.get("card"):
        return words.join(
            [viewer.texts.html("recap-card", title=_title(viewer.texts, event)), tell(viewer, event)], " "
        )
    if event.kind == "goal_judged":
        return viewer.texts.html("recap-goal", title=_title(viewer.texts, event), won=int(data["won"]))
    if event.kind == "raid_resolved" and data["outcome"] == "lost":
        return viewer.texts.html("recap-raid", losses=consequences.changes(viewer, event.changes))
    return Html("")


def spending(viewer: Viewer, events: Sequence[Event]) -> Html:
    """The last days are open and the earlier ones folded. A sortie shows only as gear not brought back."""
    spent = [e for e in sight.heard_by(viewer.campaign.world, None, events) if _spent(e)]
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
        purpose = tasks.title_of(viewer.texts, viewer.world.shelter, event.data["task"]).lower()
    elif event.kind in ("choice", "scene") and event.data.get("card", "") in viewer.texts.cards:
        purpose = viewer.texts.plain("log-card", title=_title(viewer.texts, event))
    else:
        purpose = viewer.texts.plain("log-purpose", kind=event.kind)
    by_fate = event.who is None or event.kind == "fate"
    name = viewer.texts.plain("log-house") if by_fate else viewer.who(event.who)["name"]
    return viewer.texts.html(
        "log-entry", name=name, purpose=purpose, items=words.tallied(viewer.texts, _spent(event))
    )
