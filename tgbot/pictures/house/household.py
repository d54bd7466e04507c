"""What the picture of the house shows, read from the world: the rooms, and who is where."""

from collections.abc import Iterator
from typing import NamedTuple

from engine.content.houses import OBSTACLES, PILES
from engine.rules.phases import evening, roster
from engine.rules.phases.work.job import Shift
from engine.rules.state.character import Role
from engine.rules.state.world import Shelter, World
from tgbot.pictures.canvas.lettering import legible_names
from tgbot.pictures.people.figures import Pose
from tgbot.pictures.people.looks import Looks, looks_of
from tgbot.text import words
from tgbot.text.names import all_shortened
from tgbot.text.texts import Texts

Post = tuple[str, Pose]
_BEDS = ("bed", "second_bed")
_HEATERS = ("heater", "economical_heater")
_AWAY = ("sortie", "errand", "street")


class Room(NamedTuple):
    """A cell that has been reached. `blocked` is by a pile or an obstacle, and `lit` is a heater."""

    cell: str
    label: str
    fitting: str
    blocked: bool
    dug: bool
    boarded: bool
    lit: bool = False


class Occupant(NamedTuple):
    name: str
    looks: Looks
    cell: str
    pose: Pose


class Household(NamedTuple):
    house: str
    day: int
    night: bool
    cold: int
    rooms: tuple[Room, ...]
    people: tuple[Occupant, ...]
    absences: tuple[str, ...]


def survey(texts: Texts, world: World) -> Household:
    shelter, names, posts = world.shelter, words.names(texts, world), _posts(texts, world)
    written, short = legible_names(texts, names), legible_names(texts, all_shortened(names))
    people = [
        Occupant(short[who], looks_of(texts, world.characters[who].sheet, written[who]), *posts[who])
        for who in sorted(posts)
    ]
    absent = {why: [person.name for person in people if person.cell == f"@{why}"] for why in _AWAY}
    return Household(
        shelter.house,
        world.day,
        world.stage in ("evening", "night", "sleep"),
        shelter.cold,
        tuple(_room(texts, world, cell) for cell in sorted(shelter.reached)),
        tuple(person for person in people if person.cell in shelter.map.cells),
        tuple(texts.plain(f"picture-away.{why}", names=", ".join(who)) for why, who in absent.items() if who),
    )


def _room(texts: Texts, world: World, cell: str) -> Room:
    shelter = world.shelter
    fitting = next((name for name, at in shelter.fittings.items() if at == cell), "")
    label = words.fitting_button(texts, fitting) if fitting else texts.cards.plain(f"{shelter.house}-{cell}")
    blocked = _blocked(shelter, cell)
    # A fire burns into the next day, whose morning is when the house is drawn.
    lit = fitting in _HEATERS and world.day - world.latest.get("fire", -1) <= 1
    return Room(cell, label, fitting, blocked, blocked and cell in shelter.dug, cell in shelter.boarded, lit)


def _blocked(shelter: Shelter, cell: str) -> bool:
    return shelter.map.cells[cell].kind in PILES + OBSTACLES and cell not in shelter.cleared


def _posts(texts: Texts, world: World) -> dict[int, Post]:
    """A cell for each of the living, or `@` and the reason for being out of the house."""
    posts = dict(_at_work(texts, world) if world.stage == "day" else _on_duty(world))
    for who in world.characters:
        if who.alive and who.id not in posts:
            if who.errand_ends or (who.errand_days and world.stage == "evening"):
                posts[who.id] = "@errand", "stand"
            else:
                lying = who.down or who.asleep or not who.action_cap or _sleeps(world, who.role)
                posts[who.id] = _quiet_corner(world.shelter, posts), "lie" if lying else "stand"
    return posts


def _sleeps(world: World, role: Role | None) -> bool:
    return world.stage in ("evening", "sleep") or (world.stage == "night" and role is not None)


def _at_work(texts: Texts, world: World) -> Iterator[tuple[int, Post]]:
    for round_ in roster.forecast(world, world.round):
        beds = _beds(world.shelter)
        for shift in round_.shifts:
            if post := _workplace(texts, world.shelter, shift, beds):
                yield from ((who.id, post) for who in shift.crew)


def _beds(shelter: Shelter) -> Iterator[Post]:
    return ((shelter.fittings[bed], "lie") for bed in _BEDS if bed in shelter.fittings)


def _workplace(texts: Texts, shelter: Shelter, shift: Shift, beds: Iterator[Post]) -> Post | None:
    task = shift.task
    match task.kind:
        case "clear":
            return task.target, "work"
        case "build":
            return shift.cell, "work"
        case "cellar":
            return next(cell for cell in shelter.reached if shelter.map.cells[cell].kind == "cellar"), "work"
        case "use" if task.target == "nap":
            return next(beds, None)
        case "use":
            return shelter.fittings[texts.content.recipes[task.target].fitting], "work"
        case "outside" | "forage":
            return "@street", "stand"
    return None


def _on_duty(world: World) -> Iterator[tuple[int, Post]]:
    """In the evening, the roles as they stand; afterwards, as they were taken."""
    if world.stage not in ("evening", "night", "sleep"):
        return
    taken = {who.id: who.role for who in world.household if who.role}
    beds = _beds(world.shelter)
    for who, role in sorted((evening.roles(world) if world.stage == "evening" else taken).items()):
        if role == "guard":
            yield who, (world.shelter.map.entrance, "guard")
        elif role == "sortie" and world.stage != "sleep":
            yield who, ("@sortie", "stand")
        elif role == "bed" and (bed := next(beds, None)):
            yield who, bed


def _quiet_corner(shelter: Shelter, posts: dict[int, Post]) -> str:
    """The least crowded cell, and of those one with a free floor, above ground and out of the draught."""
    taken, built = [cell for cell, _ in posts.values()], set(shelter.fittings.values())

    def discomfort(name: str) -> tuple[int, bool, bool]:
        cell = shelter.map.cells[name]
        clutter = (
            name in built or _blocked(shelter, name) or cell.stairs or cell.kind in ("entrance", "cellar")
        )
        return 2 * taken.count(name) + clutter, cell.floor < 0, name in shelter.open_holes

    beds = {cell for cell, _ in _beds(shelter)}
    walled = {n for n in shelter.reached if _blocked(shelter, n) and shelter.map.cells[n].kind in OBSTACLES}
    return min((name for name in shelter.reached if name not in beds | walled), key=discomfort)
