"""Using a fitting: recipes, batches that ripen later, the radio, the heater, the bed and the chair."""

from collections.abc import Iterable, Mapping
from dataclasses import replace

from engine.content import Library
from engine.content.rulebook import Boost, Recipe
from engine.rules.phases.work.job import Job, Shift, Task
from engine.rules.scenes import effects
from engine.rules.state import goods
from engine.rules.state.character import Character, Sheet
from engine.rules.state.events.household import Harvested, Worked
from engine.rules.state.events.night import RaidForetold
from engine.rules.state.events.story import EventsForetold
from engine.rules.state.moves import Refusal
from engine.rules.state.reasons import Reason
from engine.rules.state.site import Site
from engine.rules.state.stakes import Stakes, Yield
from engine.rules.state.world import Batch, Shelter, World, at_least

NAP_RESTS, MUSIC_ON, SITTING_ON, BOOK_BONUS, EVENTS_FORETOLD = 2, 8, 6, 2, 2
NEWS_OF_EVENTS, NEWS_OF_RAID = 0, 1
FIRE = "light_fire"
_NO_BOOST = Boost(fitting="")


def boost(shelter: Shelter, recipe: Recipe) -> Boost:
    return recipe.boost if recipe.boost and recipe.boost.fitting in shelter.fittings else _NO_BOOST


def mixed(shelter: Shelter, recipe: Recipe, units: int) -> int:
    """How many items of the recipe may be either of two kinds, which is the most that `variant` can be."""
    if recipe.either is None:
        return NEWS_OF_RAID if recipe.effect == "news" else 0
    return units * (recipe.either.takes - boost(shelter, recipe).saves + recipe.either.gives)


def _side(shelter: Shelter, task: Task, taken: bool) -> goods.Heap:
    recipe = shelter.content.recipes[task.target]
    heap = {item: count * task.units for item, count in (recipe.takes if taken else recipe.gives).items()}
    if recipe.either and bool(recipe.either.takes) == taken:
        # An upgrade built earlier in the day may have shrunk the fuel that the order named.
        total = mixed(shelter, recipe, task.units)
        other = min(total, task.variant)
        heap = goods.merged(heap, {recipe.either.usual: total - other, recipe.either.other: other})
    return heap


def products(shelter: Shelter, task: Task) -> goods.Heap:
    extra = boost(shelter, shelter.content.recipes[task.target]).gives
    return {item: count + extra for item, count in _side(shelter, task, taken=False).items()}


def harvests(shelter: Shelter, recipe: Recipe) -> list[int]:
    """What a batch gives on each face of its die."""
    assert recipe.later is not None
    faces, bonus = recipe.later.faces, boost(shelter, recipe).roll
    return [faces[min(face + bonus, len(faces) - 1)] for face in range(len(faces))]


def largest_fire(shelter: Shelter, fuel: Mapping[str, int], units: int) -> Task | None:
    """As many of the `units` as there is fuel for. Books burn only when the wood runs out."""
    recipe = shelter.content.recipes[FIRE]
    assert recipe.either is not None
    wood, books = fuel.get(recipe.either.usual, 0), fuel.get(recipe.either.other, 0)
    units = min(units, (wood + books) // mixed(shelter, recipe, 1))
    return Task("use", FIRE, units, max(0, mixed(shelter, recipe, units) - wood)) if units > 0 else None


def _goal_wants_a_fire(world: World) -> bool:
    return world.aim is not None and "fires" in world.aim.tally


class Use(Job):
    def tasks(self, shelter: Shelter, who: Character) -> Iterable[Task]:
        """One unit of each recipe, with the usual item unless only the other is in stock."""
        for name, recipe in shelter.content.recipes.items():
            if recipe.fitting in shelter.fittings:
                variants = (Task("use", name, 1, variant) for variant in range(mixed(shelter, recipe, 1) + 1))
                yield min(
                    variants, key=lambda task: bool(goods.without(self.cost(shelter, task), shelter.stock))
                )

    def knows(self, shelter: Shelter, who: Character, task: Task) -> bool:
        recipe = shelter.content.recipes.get(task.target)
        if recipe is None or task.units < 1 or (task.units > 1 and not recipe.many):
            return False
        return task.variant <= mixed(shelter, recipe, task.units)

    def obstacle(self, world: World, shelter: Shelter, who: Character, task: Task) -> Refusal | None:
        recipe = world.content.recipes[task.target]
        if recipe.fitting not in shelter.fittings:
            return Refusal(Reason.NOT_BUILT, what=recipe.fitting)
        if recipe.later and recipe.fitting in shelter.batches:
            return Refusal(Reason.BATCH_RUNNING, n=shelter.batches[recipe.fitting].due)
        if recipe.later and not world.setup.secret and world.day + recipe.later.days > world.setup.days:
            return Refusal(Reason.TOO_LATE)
        if recipe.effect == "board" and not shelter.open_holes:
            return Refusal(Reason.NO_HOLES)
        if recipe.effect == "warm" and task.units > max(shelter.cold, _goal_wants_a_fire(world)):
            return Refusal(Reason.NOT_SO_COLD, n=shelter.cold)
        return None

    def cost(self, shelter: Shelter, task: Task) -> goods.Heap:
        return _side(shelter, task, taken=True)

    def tools(self, shelter: Shelter, who: Character, task: Task) -> goods.Heap:
        return dict(shelter.content.recipes[task.target].needs)

    def claim(self, shelter: Shelter, task: Task) -> tuple[str, int]:
        fitting = shelter.content.recipes[task.target].fitting
        return f"use.{fitting}", shelter.beds if fitting == "bed" else 1

    def good_faces(self, shelter: Shelter, task: Task) -> range:
        effect = shelter.content.recipes[task.target].effect
        if effect == "sit":
            return at_least(max(1, SITTING_ON - BOOK_BONUS * shelter.stock.get("book", 0)))
        return at_least(MUSIC_ON) if effect == "music" else range(0)

    def stakes(self, shelter: Shelter, who: Character, task: Task) -> Stakes:
        recipe, stakes = shelter.content.recipes[task.target], super().stakes(shelter, who, task)
        if later := recipe.later:
            counts = harvests(shelter, recipe)
            return replace(stakes, gives=(Yield(later.item, min(counts), max(counts)),), days=later.days)
        changes = {
            "warm": {"cold": -task.units},
            "nap": {"fatigue": -NAP_RESTS},
            "music": {"depression": -1},
            "sit": {"depression": -1},
        }
        return replace(
            stakes,
            gives=tuple(Yield(item, n, n) for item, n in products(shelter, task).items()),
            changes=changes.get(recipe.effect or "", {}),
        )

    def foresee(self, shelter: Shelter, shift: Shift) -> None:
        recipe = shelter.content.recipes[shift.task.target]
        shelter.stock = goods.merged(shelter.stock, shift.products)
        if recipe.later:
            shelter.batches[recipe.fitting] = Batch(shift.task.target, 0)
        if recipe.effect == "board":
            shelter.boarded += shelter.open_holes[:1]
        if recipe.effect == "warm":
            shelter.cold = max(0, shelter.cold - shift.task.units)

    def perform(self, world: World, shift: Shift, event: Worked) -> None:
        task, who, shelter = shift.task, shift.worker, world.shelter
        recipe = world.content.recipes[task.target]
        Site(world).gain(shift.products)
        if recipe.later:
            shelter.batches[recipe.fitting] = Batch(task.target, world.day + recipe.later.days)
        if recipe.effect in (None, "board", "warm"):
            who.credit("crafted")
        match recipe.effect:
            case "board":
                effects.change_boards(world, 1)
            case "warm":
                world.latest["fire"] = world.day
                who.credit("fires")
                effects.change_cold(world, -task.units)
            case "nap":
                world.change(who, "fatigue", -NAP_RESTS)
            case "music" | "sit":
                world.change(who, "depression", -world.test(recipe.effect, shift.good, who.id))
            case "news":
                _forecast(world, task.variant)


def as_printed(content: Library, recipe: str) -> Stakes:
    """One unit, in a house with no upgrades and no books."""
    return Use().stakes(Shelter(content=content), Character(0, None, Sheet()), Task("use", recipe))


def _forecast(world: World, variant: int) -> None:
    """What has been foretold can no longer be replaced by a trial or swapped by the voice on the radio."""
    if variant == NEWS_OF_RAID:
        world.latest["raid_foretold"] = world.day
        world.night.card = world.decks.raids[world.day - 1]
        world.tell(RaidForetold(card=world.night.card))
        return
    world.latest["events_foretold"] = world.day + EVENTS_FORETOLD
    coming = [pair[0] for pair in world.decks.mornings[world.day : world.day + EVENTS_FORETOLD]]
    world.tell(EventsForetold(cards=coming, ceasefire=len(coming) < EVENTS_FORETOLD))


def collect_batches(world: World) -> None:
    shelter = world.shelter
    for fitting, batch in list(shelter.batches.items()):
        recipe = world.content.recipes[batch.recipe]
        if recipe.later is None or batch.due > world.day:
            continue
        del shelter.batches[fitting]
        event, counts = world.tell(Harvested(recipe=batch.recipe)), harvests(shelter, recipe)
        event.count = counts[world.roll("harvest", len(counts)) - 1 if len(counts) > 1 else 0]
        Site(world).gain({recipe.later.item: event.count})
