"""What went against the house, weighed by the harm that it did and by the deaths that it led to."""

from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from engine.content.cards import START
from engine.rules.dealing import debts
from engine.rules.debrief import lessons
from engine.rules.debrief.course import VITAL, Course, Hurt
from engine.rules.debrief.moments import Lesson, Moment, Setback
from engine.rules.state.events.night import RaidResolved

# A level of wounds or illness also takes a day action away.
_A_LEVEL = {"wounds": 1.5, "illness": 1.2, "hunger": 0.5, "depression": 0.5}
_A_FATAL_LEVEL, _A_THEFT, _A_VITAL_THEFT, _A_REFUSAL = 2, 0.15, 0.6, 6
# The last days of a falling house are all alike, and decide less than those that brought it there.
_EACH_LATER_NIGHT = 0.87
# So many fatal levels at one blow fell somebody who was well, and count in full however late they came.
_SUDDEN = 3
_SINGLE: tuple[Setback, ...] = ("raid", "sortie", "street", "scene", "goal")


class Candidate(NamedTuple):
    """`fatal` counts, for each character lost, the fatal levels that came from it."""

    moment: Moment
    lessons: Sequence[Lesson]
    fatal: Counter[int]


def of(course: Course) -> Iterator[Candidate]:
    """A raid or a scene stands alone. Hunger, cold and their like are each one moment over all their days."""
    groups: dict[tuple[Setback, int | str], list[Hurt]] = defaultdict(list)
    for hurt in course.hurts:
        if hurt.cause and _can_be_named(course, hurt):
            groups[hurt.cause, _part(hurt)].append(hurt)
    for raid in course.journal:
        if raid.kind == "raid_resolved" and any(change.what not in ("", "ammo") for change in raid.changes):
            yield _raid(course, raid, groups.pop(("raid", raid.seq), []))
    for (cause, _), hurts in groups.items():
        yield Candidate(_moment(cause, hurts), list(lessons.about(course, cause, hurts)), _fatal(hurts))
    yield from _refusals(course)


def _can_be_named(course: Course, hurt: Hurt) -> bool:
    content, event = course.world.content, hurt.event
    titled = (content.trials, content.turning_points, content.guests)
    return event.kind != "scene" or any(event.card in deck for deck in titled)


def _part(hurt: Hurt) -> int | str:
    event = hurt.event
    if event.kind == "trait":
        return event.trait
    return event.seq if hurt.cause in _SINGLE else hurt.state if hurt.cause == "untreated" else ""


def _fatal(hurts: Sequence[Hurt]) -> Counter[int]:
    return Counter(hurt.who for hurt in hurts if hurt.loss)


def _weight(hurts: Sequence[Hurt]) -> float:
    blows = Counter((hurt.who, hurt.event.seq) for hurt in hurts if hurt.loss)
    return sum(
        (_A_LEVEL[hurt.state] + _A_FATAL_LEVEL * bool(hurt.loss))
        * (1 if blows[hurt.who, hurt.event.seq] >= _SUDDEN else _EACH_LATER_NIGHT**hurt.night)
        for hurt in hurts
    )


def _raid(course: Course, raid: RaidResolved, hurts: Sequence[Hurt]) -> Candidate:
    """The rounds that the guards fired are among a raid's losses, so no round is counted as stolen."""
    stolen = Counter[str]()
    for change in raid.changes:
        if change.kind == "item" and change.what != "ammo":
            stolen[change.what] -= change.by
    vital = {item: n for item, n in stolen.items() if item in VITAL}
    theft = (_A_THEFT * stolen.total() + _A_VITAL_THEFT * sum(vital.values())) * _EACH_LATER_NIGHT**raid.day
    people = sorted({hurt.who for hurt in hurts})
    moment = Moment(
        "raid", raid.seq, _weight(hurts) + theft, [raid.day], people, n=stolen.total(), items=vital
    )
    return Candidate(moment, list(lessons.after_raid(course, raid)), _fatal(hurts))


def _moment(cause: Setback, hurts: Sequence[Hurt]) -> Moment:
    """Of those who went without a supper or a drink, it names whoever did so most often."""
    first, state = hurts[0].event, Counter(hurt.state for hurt in hurts).most_common(1)[0][0]
    times = Counter(hurt.who for hurt in hurts if cause == "thirst" or hurt.state == state)
    least = max(times.values()) if cause in ("thirst", "fasting") else 1
    match first.kind:
        case "sortie_told":
            what = first.place
        case "trait":
            what = first.trait
        case "scene" | "goal_judged":
            what = first.card
        case _:
            what = ""
    days = sorted({hurt.event.day for hurt in hurts})
    people = sorted(who for who, n in times.items() if n >= least)
    return Moment(cause, first.seq, _weight(hurts), days, people, what, len(hurts), state=state)


def _refusals(course: Course) -> Iterator[Candidate]:
    """Help that was turned down by a house that then lost somebody."""
    content = course.world.content
    for event in course.journal:
        if event.kind != "choice" or event.node != START or not event.card:
            continue
        card = content.ways_out.get(event.card)
        options = card.nodes[START].options if card else {}
        refused = event.option in options and options[event.option].safe
        if card and refused and any(loss.seq > event.seq for loss in course.losses):
            offers = [
                Lesson("accept", name, card=event.card, node=START)
                for name, option in options.items()
                if lessons.is_free(option) and debts.incurred(content, card, option)
            ]
            moment = Moment("refused", event.seq, _A_REFUSAL, [event.day], what=event.card, n=event.personal)
            yield Candidate(moment, offers, Counter())
