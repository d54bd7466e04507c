"""Picks the two or three moments to tell."""

from collections.abc import Sequence
from dataclasses import replace

from engine.rules.debrief import setbacks, successes
from engine.rules.debrief.course import Course
from engine.rules.debrief.moments import Lesson, Moment
from engine.rules.debrief.setbacks import Candidate
from engine.rules.state.events import Event
from engine.rules.state.world import World

MOST = 3
# What a setback counts for with little to be done about it, and with its kind or its dead told already.
_NO_LESSON, _A_REPEAT = 0.5, 0.5


def debrief(world: World, journal: Sequence[Event], most: int = MOST) -> list[Moment]:
    """In the order in which they happened. A campaign that was called off has none.

    A house that held out is told what carried it and its worst setback; any other, its setbacks.
    """
    if not world.ending:
        return []
    course = Course(world, journal)
    if world.throw:
        out = [who.id for who in world.characters if who.alive]
        told = [Moment("throw", journal[-1].seq, 0, [world.day], out, world.throw)]
    else:
        good = sorted(successes.of(course), key=lambda one: -one.weight) if world.survivors else []
        half_lost = 2 * world.survivors <= len(world.founders)
        told = good[: 1 if half_lost else most - 1]
    told += _worst(course, most - len(told))
    return sorted(told, key=lambda moment: moment.seq)


def _subject(lesson: Lesson) -> tuple[str, str]:
    """No two lessons of a debrief share it."""
    return "boards" if lesson.kind == "boards_warm" else lesson.kind, lesson.what


def _worst(course: Course, count: int) -> list[Moment]:
    left = list(setbacks.of(course))
    picked: list[tuple[Candidate, Lesson | None]] = []

    def lesson(one: Candidate) -> Lesson | None:
        given = {_subject(taught) for _, taught in picked if taught}
        return next((each for each in one.lessons if _subject(each) not in given), None)

    def weight(one: Candidate) -> float:
        taught = lesson(one)
        alike = sum(other.moment.kind == one.moment.kind for other, _ in picked)
        alike += bool(one.fatal) and all(any(other.fatal[who] for other, _ in picked) for who in one.fatal)
        return one.moment.weight * (1 if taught and taught.kind != "sleep" else _NO_LESSON) * _A_REPEAT**alike

    while left and len(picked) < count:
        # The first is one that cost a life, if any did.
        best = max(left, key=lambda one: (not picked and bool(one.fatal), weight(one)))
        picked.append((best, lesson(best)))
        left = [
            one for one in left if one is not best and not one.moment.kind == best.moment.kind == "refused"
        ]
    # Each loss is told once, with the moment that did most to bring it about.
    chief = {
        loss.who: max((one for one, _ in picked), key=lambda one: one.fatal[loss.who], default=None)
        for loss in course.losses
    }
    return [
        replace(
            one.moment,
            lesson=taught,
            losses=[loss for loss in course.losses if chief[loss.who] is one and one.fatal[loss.who]],
        )
        for one, taught in picked
    ]
