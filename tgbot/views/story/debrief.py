"""Words the moments that decided a campaign."""

from collections.abc import Sequence
from itertools import groupby

from engine.rules.debrief import selection
from engine.rules.debrief.moments import Lesson, Moment
from engine.rules.state.events import Event
from engine.rules.state.events.household import Gone
from locales import Html
from tgbot.text import words
from tgbot.views.common.viewer import Viewer

_AT_NIGHT = ("raid", "sortie", "haul", "repelled")
_TITLED = ("sortie", "scene", "goal", "refused", "throw", "haul", "helped", "goal_won")
_MOST_NAMED = 4


def debrief(viewer: Viewer, journal: Sequence[Event], most: int = selection.MOST) -> Html:
    """For a message, where long names are shortened."""
    told = paragraphs(viewer, journal, most, [viewer.label(name) for name in viewer.names])
    return words.paragraphs(viewer.texts.html("debrief-heading"), *told) if told else Html("")


def paragraphs(
    viewer: Viewer, journal: Sequence[Event], most: int = selection.MOST, names: Sequence[str] = ()
) -> list[Html]:
    names = names or viewer.names
    return [
        words.join(
            [
                words.join([_fact(viewer, names, moment), *_losses(viewer, names, moment.losses)], " "),
                _lesson(viewer, names, moment.lesson) if moment.lesson else "",
            ]
        )
        for moment in selection.debrief(viewer.world, journal, most)
    ]


def _days(days: Sequence[int]) -> str:
    """As in "2, 4–6"."""
    runs = [[day for _, day in run] for _, run in groupby(enumerate(days), lambda pair: pair[1] - pair[0])]
    return ", ".join(str(run[0]) if len(run) == 1 else f"{run[0]}–{run[-1]}" for run in runs)


def _people(viewer: Viewer, names: Sequence[str], people: Sequence[int]) -> dict[str, str | int]:
    """The `$names`, how many they are, and the gender of the first."""
    named = [names[who] for who in people]
    if len(named) > _MOST_NAMED:
        named[_MOST_NAMED - 1 :] = [viewer.texts.plain("debrief-others", n=len(named) - _MOST_NAMED + 1)]
    gender = viewer.who(people[0] if people else None)["g"]
    return {"names": words.listing(viewer.texts, named), "people": len(people), "g": gender}


def _fact(viewer: Viewer, names: Sequence[str], moment: Moment) -> Html:
    texts, kind, what = viewer.texts, moment.kind, moment.what
    if kind in _TITLED:
        what = words.quotable(texts, texts.cards.plain(what))
    elif kind in ("yield", "warmth"):
        what = texts.plain(f"fitting-{what}.object")
    elif kind == "trait":
        what = texts.plain(f"trait-{what}")
    elif kind == "rescue":
        what = texts.plain(f"item-{what}").lower()
    when = texts.html(
        "debrief-night" if kind in _AT_NIGHT else "debrief-day", days=_days(moment.days), n=len(moment.days)
    )
    told = texts.html(
        f"debrief.{kind}",
        what=what,
        n=int(moment.n),
        state=moment.state,
        items=words.counted(texts, moment.items),
        goods=len(moment.items),
        **_people(viewer, names, moment.people),
    )
    return words.join([when, told], " ")


def _losses(viewer: Viewer, names: Sequence[str], losses: Sequence[Gone]) -> list[Html]:
    told = []
    for cause in dict.fromkeys(loss.cause for loss in losses):
        alike = [loss for loss in losses if loss.cause == cause]
        first, last = alike[0].day, alike[-1].day
        people = _people(viewer, names, [loss.who for loss in alike])
        told.append(viewer.texts.html("debrief-lost", cause=cause, day=last, days=1 + last - first, **people))
    return told


def _lesson(viewer: Viewer, names: Sequence[str], lesson: Lesson) -> Html:
    texts, what = viewer.texts, lesson.what
    if lesson.node:
        what = words.quotable(texts, texts.cards.plain(f"{lesson.card}-{lesson.node}.{what}"))
    elif lesson.kind in ("place", "water_left"):
        what = words.quotable(texts, texts.cards.plain(what))
    told = texts.html(
        f"debrief-lesson.{lesson.kind}",
        what=what,
        need=lesson.need,
        days=_days(lesson.days),
        many=len(lesson.days),
        n=lesson.n,
        items=words.counted(texts, lesson.items),
        **_people(viewer, names, lesson.people),
    )
    return texts.html("debrief-lesson", told=told)
