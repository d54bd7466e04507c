"""What kept the house going: the best of each kind, weighed in meals."""

from collections import Counter
from collections.abc import Iterable, Iterator

from engine.content.cards import START
from engine.rules.debrief.course import VITAL, Course
from engine.rules.debrief.moments import Moment
from engine.rules.phases.work.crafting import FIRE
from engine.rules.state.character import WORST
from engine.rules.state.events import Event

_A_LIFE, _A_WAY_OUT, _A_WOUND_KEPT_OUT = 7, 9, 1.5


def of(course: Course) -> Iterable[Moment]:
    moments = [*_workshop(course), *(moment for event in course.journal for moment in _single(course, event))]
    ranked = sorted(moments, key=lambda one: one.weight)
    return {"rescue" if moment.kind == "spared" else moment.kind: moment for moment in ranked}.values()


def _gained(events: Iterable[Event]) -> Counter[str]:
    """Food, water and medicine, less what of them was spent."""
    net = Counter[str]()
    for change in (change for event in events for change in event.changes):
        if change.kind == "item" and change.what in VITAL:
            net[change.what] += change.by
    return +net


def _single(course: Course, event: Event) -> Iterator[Moment]:
    world, seq, days, gained = course.world, event.seq, [event.day], _gained([event])
    lived = event.who is not None and world.characters[event.who].alive
    match event.kind:
        case "sortie_told" if gained and event.back:
            yield Moment("haul", seq, gained.total(), days, event.back, event.place, items=gained)
        case "goal_judged" if event.won and gained:
            yield Moment("goal_won", seq, gained.total(), days, what=event.card, items=gained)
        case "raid_resolved" if event.outcome in ("routed", "repelled") and event.guards and event.wounds:
            weight = _A_WOUND_KEPT_OUT * event.wounds + event.theft / 2
            yield Moment("repelled", seq, weight, days, event.guards, n=event.wounds)
        case "treatment" if lived and course.treated_at[seq] >= WORST - 1 and event.item in VITAL:
            if any(change.kind == "state" and change.by < 0 for change in event.changes):
                yield Moment("rescue", seq, _A_LIFE, days, [event.who], event.item, state=event.ailment)
        case "spared" if lived:
            yield Moment("spared", seq, _A_LIFE + 1, days, [event.who], state=event.state)
        case "scene" if event.card in world.content.ways_out and event.node != START:
            eased = sorted({c.who or 0 for c in event.changes if c.kind == "state" and c.by < 0})
            if eased or gained:
                yield Moment("helped", seq, _A_WAY_OUT, days, eased, event.card, items=gained)


def _workshop(course: Course) -> Iterator[Moment]:
    recipes = course.world.content.recipes
    for fitting, built in course.built.items():
        own = [name for name, recipe in recipes.items() if recipe.fitting == fitting]
        events: list[Event] = [event for name in own for event in course.uses(name)]
        events += [event for event in course.journal if event.kind == "harvest" and event.recipe in own]
        if gained := _gained(events):
            yield Moment("yield", built.seq, gained.total(), [built.day], built.crew, fitting, items=gained)
        elif FIRE in own and len(events) > 1:
            warmth = -sum(change.by for event in events for change in event.changes if change.kind == "cold")
            yield Moment("warmth", built.seq, warmth, [built.day], built.crew, fitting, n=warmth)
