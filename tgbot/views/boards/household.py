"""The board's standing parts: the heading, the people, the stock."""

from collections.abc import Mapping
from functools import partial

from engine.content.terms import STATES
from engine.rules.household import shares
from engine.rules.household.cold import cold_matters
from engine.rules.phases import dawn, day
from engine.rules.seats import presence
from engine.rules.state.character import FATAL, WORST, Character
from engine.rules.state.world import Aim
from locales import Html
from tgbot.text import dates, words
from tgbot.views.common import goals
from tgbot.views.common.people import called
from tgbot.views.common.viewer import Viewer

# More warnings than these, and a question, leave a board no room for a new goal.
_RISKS_BESIDE_A_GOAL = 2
_FOOD = shares.NEEDS["food"]
_PROVISIONS = ("water", *_FOOD)
_STAPLES = ("wood", "component")
_SOON = 12 * 3600
_NAMED_AT_MOST = 4


def heading(viewer: Viewer) -> Html:
    world, campaign = viewer.world, viewer.campaign
    date = viewer.texts.plain("board-day", day=world.day, days=0 if world.setup.secret else world.setup.days)
    last = world.stage == "dawn" and world.nights >= world.setup.days
    rounds = max([world.round, *(n for who in world.household for n in day.rounds_left(world, who))])
    title = viewer.texts.html(
        f"board-{world.stage}-title", day=date, round=world.round, rounds=rounds, last=int(last)
    )
    if campaign.due_at is None:
        return title
    far = (campaign.pace.phase_seconds or 0) * 3 > _SOON
    until = dates.moment(viewer.texts, campaign.due_at, campaign.pace.zone, "wt" if far else "t")
    return words.join(
        [title, viewer.texts.html("board-until", until=until, extended=int(campaign.extended))], words.DOT
    )


def weather(viewer: Viewer) -> Html:
    shelter = viewer.world.shelter
    holes = sum(cell.hole for cell in shelter.map.cells.values())
    if not cold_matters(viewer.world):
        return viewer.texts.html("board-house-mild", boarded=len(shelter.boarded), holes=holes)
    chill = 10 * dawn.chill_up_to(viewer.world)
    return viewer.texts.html(
        "board-house", cold=shelter.cold, chill=chill, boarded=len(shelter.boarded), holes=holes
    )


def built(viewer: Viewer) -> Html:
    shelter, texts = viewer.world.shelter, viewer.texts
    standing = [name for name in viewer.world.content.fittings if name in shelter.fittings]
    names = {
        "board-built": ", ".join(texts.plain(f"fitting-{name}").lower() for name in standing),
        "board-begun": ", ".join(texts.plain(f"fitting-{name}.object") for name in shelter.begun),
    }
    return words.join((texts.html(key, fittings=listed) for key, listed in names.items() if listed), " ")


def house(viewer: Viewer) -> Html:
    aim = viewer.world.aim
    return words.join([weather(viewer), goals.line(viewer, aim) if aim and _in_the_open(viewer, aim) else ""])


def _in_the_open(viewer: Viewer, aim: Aim) -> bool:
    """A question needs the room, except while the goal is news or its time is running out."""
    world = viewer.world
    news = world.day == 1 or world.chapter_of(world.day - 1) != world.chapter
    return world.stage != "night" and (
        not world.home.prompt
        or world.day >= aim.last_day
        or (news and len(viewer.rules.risks) <= _RISKS_BESIDE_A_GOAL)
    )


def _folded_goal(viewer: Viewer, aim: Aim) -> Html:
    stakes = goals.stakes(viewer, aim.card)
    return (
        words.join(["🎯", stakes], " ")
        if _in_the_open(viewer, aim)
        else words.join([goals.line(viewer, aim), stakes])
    )


def people(viewer: Viewer, doing: Mapping[int, str], compact: bool = False) -> Html:
    """Each living character and what they are about to do, under the name or else beside it."""
    lines = []
    for who in viewer.world.characters:
        if who.alive:
            plan = (
                viewer.texts.plain("board-errand", day=who.errand_ends)
                if who.errand_ends
                else doing.get(who.id, "")
            )
            lines.append(
                words.join([_person(viewer, who), words.text(plan)], words.DOT if compact else "\n└ ")
            )
    return words.join(lines)


def _person(viewer: Viewer, who: Character) -> Html:
    world = viewer.world
    seat = world.seat(world.runner(who))
    if seat is None or seat.presence != "here":
        mark = "🤖"
    else:
        mark = "💭" if seat.player in viewer.rules.awaited else "✅"
    pointed = seat and len(world.run_by(seat.player)) > 1 and presence.in_focus(world, seat) is who
    parts = [
        viewer.texts.html("board-person", mark=mark, name=viewer.names[who.id]),
        "" if viewer.campaign.solo or seat is None else words.text(f"({viewer.person(seat.player)})"),
        words.states(viewer.texts, who),
        "👈" if pointed and world.stage in ("day", "evening") else "",
    ]
    return words.join(parts, " ")


def at_the_brink(viewer: Viewer) -> Html:
    """Those one step from a fatal 4, for a board whose list of people is folded."""
    lines = []
    for who in viewer.world.characters:
        if who.alive and any(who.states[state] >= WORST - 1 for state in FATAL):
            lines.append(f"{viewer.label(viewer.names[who.id])} {words.states(viewer.texts, who)}")
    return words.text(words.DOT.join(lines))


def provisions(viewer: Viewer) -> Html:
    have = viewer.world.shelter.stock
    litres = have.get("water", 0)
    full = viewer.texts.html("board-water-full") if litres >= viewer.world.water_cap else ""
    water = words.join([words.text(words.tallied(viewer.texts, {"water": litres})), full], " ")
    food = {item: have[item] for item in _FOOD if item in have}
    meals = words.text(words.tallied(viewer.texts, food)) if food else viewer.texts.html("board-no-food")
    return words.join([water, meals], words.DOT)


def stock(viewer: Viewer, reserved: Mapping[str, int] | None = None) -> Html:
    """Water and food stand in the open. Materials come first in the quote, to show while it is folded."""
    world, shelter = viewer.world, viewer.world.shelter
    staples = {item: shelter.stock[item] for item in _STAPLES if item in shelter.stock}
    rest = {item: n for item, n in shelter.stock.items() if item not in (*_PROVISIONS, *_STAPLES)}
    legend = words.DOT.join(map(partial(words.state_label, viewer.texts), STATES))
    more = [
        words.text(words.tallied(viewer.texts, rest)),
        built(viewer),
        _folded_goal(viewer, world.aim) if world.aim else "",
        viewer.texts.html("board-steward", name=called(viewer, world.steward))
        if len(world.active) > 1
        else "",
        viewer.texts.html("board-roles") if world.stage == "evening" else "",
        viewer.texts.html("board-legend", states=legend, cold=int(cold_matters(world))),
    ]
    taken = (
        viewer.texts.html("board-reserved", items=words.tallied(viewer.texts, reserved)) if reserved else ""
    )
    materials = words.text(words.tallied(viewer.texts, staples)) if staples else ""
    return words.join([provisions(viewer), words.folded([materials, taken, *more])])


def waiting(viewer: Viewer) -> Html:
    """Whom the phase waits for; and until the second day, that it waits for nothing else."""
    world, campaign = viewer.world, viewer.campaign
    first = world.nights == (1 if world.stage == "dawn" else 0) and campaign.due_at and viewer.rules.awaited
    first = first and world.master.held != world.turn
    early = viewer.texts.html("board-closes-early", solo=int(campaign.solo)) if first else ""
    coming = [viewer.person(seat.player) for seat in world.seats if seat.sheet and seat.presence == "here"]
    door = viewer.texts.html("board-at-door", names=", ".join(coming)) if coming else ""
    return words.join([door, awaited(viewer), early])


def awaited(viewer: Viewer) -> Html:
    held = viewer.world.master.held == viewer.world.turn
    return words.join([_named(viewer), viewer.texts.html("master-holding") if held else ""])


def _named(viewer: Viewer) -> Html:
    if viewer.campaign.solo or not viewer.rules.awaited:
        return Html("")
    if len(viewer.rules.awaited) == len(viewer.world.active) > _NAMED_AT_MOST:
        return viewer.texts.html("board-awaited.all")
    return viewer.texts.html("board-awaited", names=", ".join(map(viewer.person, viewer.rules.awaited)))
