"""What might have been done about each setback, the most to the point first.

Every lesson rests on something that the journal shows was there: a fit housemate, an open breach, an option.
"""

from collections import Counter
from collections.abc import Callable, Iterator, Mapping, Sequence

from engine.content.cards import Choice, SceneCard
from engine.rules.debrief.course import Course, Hurt, away
from engine.rules.debrief.moments import Lesson, LessonKind, Setback
from engine.rules.household import wants
from engine.rules.household.shares import NEEDS
from engine.rules.phases.work.crafting import FIRE
from engine.rules.state import goods
from engine.rules.state.events import Event
from engine.rules.state.events.night import RaidResolved
from engine.rules.state.events.sortie import ChoseOnSortie
from engine.rules.state.events.story import Chose
from engine.rules.state.frames import Topic

Lessons = Iterator[Lesson]
_HARMLESS = {"gain", "loot", "time", "mark", "remember", "forget", "deed", "leave"}
_FUEL_FOR_A_FIRE, _TIMES_THE_PRICE = 2, 2
# The share of a place's finds from which it is worth going there for them.
_WORTH_THE_TRIP = 0.15


def about(course: Course, cause: Setback, hurts: Sequence[Hurt]) -> Lessons:
    return _LESSONS[cause](course, hurts) if cause in _LESSONS else iter(())


def after_raid(course: Course, raid: RaidResolved) -> Lessons:
    night = course.nights[raid.day]
    asleep = [who for who in night.fit if who not in (*night.guards, *night.party)]
    orders = (e for e in course.journal if e.kind == "choice" and (e.day, e.topic) == (raid.day, "watch"))
    if not raid.guards and night.fit:
        yield Lesson("guard")
    hurt = any(change.what == "wounds" for change in raid.changes)
    if (
        hurt
        and (raid.hits or raid.boards)
        and raid.theft
        and any(order.option == "stock" for order in orders)
    ):
        yield Lesson("protect_people")
    if raid.day > 1:
        yield from _open_holes(course, raid.day, "boards")
    if len(raid.guards) == 1 and asleep:
        yield Lesson("second_guard")


def _open_holes(course: Course, night: int, kind: LessonKind) -> Lessons:
    """Only the breaches that could be reached from the start are counted."""
    house = course.world.shelter.map
    holes = sum(bool(house.cells[cell].hole) for cell in house.reach(()))
    if (boarded := course.nights[night].boards) < holes:
        yield Lesson(kind, n=boarded)


def _sortie(course: Course, hurts: Sequence[Hurt]) -> Lessons:
    day, state = hurts[0].event.day, Counter(hurt.state for hurt in hurts).most_common(1)[0][0]
    trip = [event for event in course.journal if event.day == day and away(event)]
    blows = [event for event in trip if any(c.what == state and c.by > 0 for c in event.changes)]
    if not blows:
        return
    worst = max(blows, key=lambda event: sum(c.by for c in event.changes if c.what == state))
    before = [event for event in trip if event.seq <= worst.seq]
    yield from _other_way(course, before)
    if state != "wounds":
        return
    choices = [event for event in before if isinstance(event, Chose | ChoseOnSortie)]
    search = max((chose.seq for chose in choices if chose.topic == Topic.SEARCH), default=0)
    if search and any(event.kind == "heard" and event.seq > search for event in before):
        yield Lesson("noise")
    rounds = [chose for chose in choices if chose.topic == Topic.FIGHT and chose.seq > search]
    if rounds and rounds[0].option != "flee":
        yield Lesson("flee")


def _scene(course: Course, hurts: Sequence[Hurt]) -> Lessons:
    last = hurts[0].event
    yield from _other_way(
        course, [e for e in course.journal if last.seq >= e.seq and e.day == last.day and not e.to]
    )


def _other_way(course: Course, events: Sequence[Event]) -> Lessons:
    """An option without a price or a risk, in the scene that the events end in."""
    scene = next((event for event in reversed(events) if event.kind in ("scene", "heard")), None)
    if (
        scene is None
        or scene.kind != "scene"
        or (card := course.world.content.stories.get(scene.card)) is None
    ):
        return
    for chose in reversed(events):
        if isinstance(chose, Chose | ChoseOnSortie) and chose.card == scene.card and chose.node in card.nodes:
            assert chose.node is not None
            for name, option in card.nodes[chose.node].options.items():
                if name != chose.option and _harmless(card, option):
                    yield Lesson("other_way", name, card=scene.card, node=chose.node)
                    return


def is_free(option: Choice) -> bool:
    return not (option.check or option.pay or option.needs.given or option.noise)


def _harmless(card: SceneCard, option: Choice) -> bool:
    node = card.nodes.get(option.go)
    return is_free(option) and (node is None or (not node.exits() and _HARMLESS.issuperset(node.do.given)))


def _fasting(course: Course, hurts: Sequence[Hurt]) -> Lessons:
    yield from _shortage(course, "food", hurts)
    bait = course.world.content.recipes["set_trap"].either
    if bait and (_ever_had(course, {bait.usual: 1}) or _ever_had(course, {bait.other: 1})):
        yield from _fitting(course, "trap", hurts)


def _ever_had(course: Course, items: Mapping[str, int]) -> bool:
    return any(not goods.without(items, night.stock) for night in course.nights.values())


def _thirst(course: Course, hurts: Sequence[Hurt]) -> Lessons:
    yield from _in_stock(course, "water", hurts)
    yield from _fitting(course, "rain_collector", hurts)
    if built := course.built.get("rain_collector"):
        used = {event.day for event in course.uses("collect_water")}
        days = range(built.day + 1, hurts[-1].event.day)
        if idle := [day for day in days if day not in used and course.nights[day].fit]:
            yield Lesson("idle", days=idle)
    yield from _shortage(course, "water", hurts)
    for trip in course.journal:
        if trip.kind == "sortie_told" and trip.seq < hurts[-1].event.seq and trip.back and not trip.fled:
            brought = sum(change.by for change in trip.changes if change.what == "water")
            if wants.water_at(course.world, trip.place) - brought > 1:
                yield Lesson("water_left", trip.place, days=[trip.day])


def _untreated(course: Course, hurts: Sequence[Hurt]) -> Lessons:
    yield from _shortage(course, hurts[0].state, hurts)
    if hurts[0].state == "illness" and "apothecary" in course.world.shelter.begun:
        yield Lesson("begun", "apothecary")
    if any(h.who in (*course.nights[h.night].guards, *course.nights[h.night].party) for h in hurts):
        yield Lesson("sleep")


def _shortage(course: Course, need: str, hurts: Sequence[Hurt]) -> Lessons:
    """Only the nights before the last of the hurts could have helped."""
    last = hurts[-1]
    yield from _in_stock(course, need, hurts)
    for event in course.journal:
        if event.kind == "traded" and event.seq < hurts[0].event.seq and not event.to:
            sold = {c.what: -c.by for c in event.changes if c.by < 0 and c.what in NEEDS[need]}
            if sold and not any(c.by > 0 and c.what in NEEDS[need] for c in event.changes):
                yield Lesson("traded", days=[event.day], items=sold)
    # The campaign's last night is too late to be the mistake.
    until = min(last.night, len(course.nights) - 1)
    quiet = [day for day, night in course.nights.items() if day <= until and night.fit and not night.party]
    if quiet:
        yield Lesson("stayed_home", days=quiet, need=need)
    yield from _unvisited(course, need, until)
    yield from _on_sale(course, need, last.event.seq)


def _on_sale(course: Course, need: str, before: int) -> Lessons:
    """A guest had it, and the house, with goods worth more than it, bought none."""
    content = course.world.content
    for event in course.journal:
        if event.kind != "scene" or event.seq >= before or event.card not in content.guests:
            continue
        node, night = content.guests[event.card].nodes.get(event.node), course.nights.get(event.day)
        trader = node.do.trade if node else None
        if trader and night and (wares := [item for item in NEEDS[need] if item in trader.goods]):
            deals = (deal for deal in course.journal if (deal.kind, deal.day) == ("traded", event.day))
            bought = any(change.by > 0 and change.what in wares for deal in deals for change in deal.changes)
            means = sum((content.items[item].value or 0) * n for item, n in night.stock.items())
            price = min(content.items[item].value or 0 for item in wares) + trader.commission
            if not bought and means >= _TIMES_THE_PRICE * price:
                yield Lesson("trader", days=[event.day], need=need)


def _in_stock(course: Course, need: str, hurts: Sequence[Hurt]) -> Lessons:
    """It was still there when the last person had been served."""
    for hurt in hurts:
        served = max(e.seq for e in course.journal if (e.kind, e.day) == (hurt.event.kind, hurt.event.day))
        left = course.left[served]
        if items := {item: left[item] for item in NEEDS[need] if left[item]}:
            yield Lesson("in_stock", days=[hurt.event.day], items=items)
            return


def _unvisited(course: Course, need: str, night: int) -> Lessons:
    """A place that was on offer to the end had been there since the last visit at its distance."""
    world, places = course.world, course.world.content.locations
    for name in world.offer:
        place = places[name]
        ring = [
            visit.day for other, visit in world.visits.items() if places[other].distance == place.distance
        ]
        nights = range(max(ring, default=0) + 1, night + 1)
        share = sum(place.loot.get(item, 0) for item in NEEDS[need]) / sum(place.loot.values())
        has_it = wants.water_at(world, name) > 1 if need == "water" else share >= _WORTH_THE_TRIP
        if has_it and name not in world.visits and any(course.nights[day].fit for day in nights):
            yield Lesson("place", name, need=need)


def _fitting(course: Course, name: str, hurts: Sequence[Hurt]) -> Lessons:
    if built := course.built.get(name):
        if 2 * sum(hurt.event.seq < built.seq for hurt in hurts) > len(hurts):
            yield Lesson("built_late", name, days=[built.day])
        return
    cost = course.world.content.fittings[name].cost
    nights = (day for day, night in course.nights.items() if not goods.without(cost, night.stock))
    day = next((day for day in nights if day < hurts[-1].night), None)
    if day:
        yield Lesson("affordable", name, days=[day])
    else:
        yield Lesson("begun" if name in course.world.shelter.begun else "unbuilt", name)


def _chill(course: Course, hurts: Sequence[Hurt]) -> Lessons:
    yield from _fitting(course, "heater", hurts)
    if built := course.built.get("heater"):
        lit = {event.day for event in course.uses(FIRE)}
        for day in (hurt.night for hurt in hurts if hurt.night > built.day and hurt.night not in lit):
            night = course.nights[day]
            if night.fit and night.stock["wood"] + night.stock["book"] >= _FUEL_FOR_A_FIRE:
                yield Lesson("fuel", days=[day])
    yield from _open_holes(course, hurts[-1].night, "boards_warm")


def _despair(course: Course, hurts: Sequence[Hurt]) -> Lessons:
    sad, first = [hurt for hurt in hurts if hurt.state == "depression"], hurts[0].event
    if first.kind == "trait" and (craved := course.world.content.traits[first.trait].craves):
        yield Lesson("craving", craved)
    people = (course.world.characters[who] for who in sorted({hurt.who for hurt in sad}))
    cards = course.world.content.wishes
    open_wishes = ((who.id, who.wish.card) for who in people if who.wish and not who.wish.granted)
    if wishing := [who for who, card in open_wishes if _ever_had(course, cards[card].pay)]:
        yield Lesson("wish", people=wishing)
    if sad:
        yield from _fitting(course, "chair", sad)


_LESSONS: dict[Setback, Callable[[Course, Sequence[Hurt]], Lessons]] = {
    "sortie": _sortie,
    "street": lambda course, hurts: iter([Lesson("indoors")]),
    "scene": _scene,
    "fasting": _fasting,
    "thirst": _thirst,
    "chill": _chill,
    "untreated": _untreated,
    "grief": _despair,
    "trait": _despair,
}
