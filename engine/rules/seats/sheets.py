"""What a character costs, and what the party can afford."""

from dataclasses import replace

from engine.content import Library
from engine.content.cards import stat_points
from engine.rules.state.character import Character, Seat, Sheet
from engine.rules.state.world import SMALLEST_PARTY, World

SURE_POINTS = 3
FEWEST_TRAITS, MOST_TRAITS = 2, 3
STATS = {"prowess": range(4), "empathy": range(2, 10), "inventory": range(2, 7)}


def from_preset(name: str, content: Library) -> Sheet:
    made = content.people[name]
    numbers = made.prowess, made.empathy, made.inventory
    return Sheet(name, "", made.gender, made.calling, *numbers, list(made.traits), made.skill)


def as_brought(who: Character) -> Sheet:
    """Without what a mission has taught."""
    sheet = replace(who.sheet, traits=[trait for trait in who.sheet.traits if trait not in who.learned])
    for stat in STATS.keys() & who.learned:
        setattr(sheet, stat, getattr(sheet, stat) - 1)
    return sheet


def points(sheet: Sheet, content: Library) -> int:
    skill = content.skills[sheet.skill].points if sheet.skill else 0
    traits = sum(content.traits[trait].points for trait in sheet.traits)
    return stat_points(sheet.prowess, sheet.empathy, sheet.inventory) + traits + skill


def budget(characters: int) -> int:
    """15 points for four, and 3.75 for each one more."""
    return max(SMALLEST_PARTY, characters) * 15 // 4


def others(world: World, seat: Seat | None) -> list[Sheet]:
    """Every sheet that is confirmed or in play, except the one that this seat is about to replace."""
    waiting = [other.sheet for other in world.seats if other.sheet and other is not seat]
    return waiting + [character.sheet for character in world.characters if character.alive]


def allowance(world: World, seat: Seat) -> int:
    """The seat's sure points and the whole common pool. A newcomer has only the former."""
    if world.stage != "lobby":
        return SURE_POINTS
    confirmed = others(world, seat)
    unfilled = max(0, SMALLEST_PARTY - len(confirmed) - 1)
    return (
        budget(len(confirmed) + 1)
        - sum(points(sheet, world.content) for sheet in confirmed)
        - SURE_POINTS * unfilled
    )


def free_presets(world: World, seat: Seat | None = None) -> list[str]:
    in_use = others(world, seat)
    taken = {sheet.preset for sheet in in_use} | {character.sheet.preset for character in world.characters}
    skills = {sheet.skill for sheet in in_use if sheet.skill}
    return [
        name for name, made in world.content.presets.items() if name not in taken and made.skill not in skills
    ]
