"""Cross-checks of the rulebook's own tables."""

from collections.abc import Container, Iterable, Iterator

from engine.content.faults import CardFault, fault
from engine.content.library import Library
from engine.content.rulebook import Fitting, Recipe, Trait

# A study's button carries the ids of two ideas.
_ROOM_FOR_TWO_IDEAS = 33
# The rows that the rules know by name.
_NAMED = {
    "items": (
        *("water", "canned_food", "raw_food", "vegetable", "bandage", "medicine", "herbal_medicine"),
        *("alcohol", "moonshine", "wood", "component", "mechanical_part", "book", "lockpick", "hacksaw"),
        *("shovel", "knife", "axe", "pistol", "rifle", "shotgun", "ammo"),
    ),
    "skills": (
        *("silver_tongue", "handyman", "forager", "diarist"),
        *("quick_reflexes", "martial_artist", "door_breaker", "burglar"),
    ),
    "fittings": ("bed", "second_bed"),
    "recipes": ("nap",),
}


def unknown(noun: str, names: Iterable[str], known: Container[str]) -> Iterator[CardFault]:
    return (fault("unknown", kind=noun, name=name) for name in names if name not in known)


def unknown_if_given(noun: str, names: Iterable[str], known: Container[str]) -> Iterator[CardFault]:
    return unknown(noun, filter(None, names), known)


def table_faults(library: Library) -> Iterator[CardFault]:
    for table, names in _NAMED.items():
        yield from (fault("row-missing").of(table, name) for name in names if name not in library.deck(table))
    for item in library.starting_stock:
        yield from (cause.of("starting_stock", item) for cause in unknown("item", [item], library.items))
    for cause in unknown("item", library.balance.errand_finds, library.items):
        yield cause.of("balance", "errand_finds")
    for cause in unknown("item", library.scenario.calls_for, {*library.items, *library.fittings}):
        yield cause.of("scenarios", library.scenario_id).at("calls_for")
    for name, trait in library.traits.items():
        yield from (cause.of("traits", name) for cause in _trait_faults(library, trait))
    for name, fitting in library.fittings.items():
        yield from (cause.of("fittings", name) for cause in _fitting_faults(library, fitting))
    for name, recipe in library.recipes.items():
        yield from (cause.of("recipes", name) for cause in _recipe_faults(library, recipe))
    longest = sorted((name for name, fitting in library.fittings.items() if fitting.research), key=len)[-2:]
    if sum(map(len, longest)) > _ROOM_FOR_TWO_IDEAS:
        yield fault("long-idea", name=longest[0]).of("fittings", longest[-1])


def _trait_faults(library: Library, trait: Trait) -> Iterator[CardFault]:
    return unknown_if_given("item", [trait.stocked, trait.craves, trait.unless_given], library.items)


def _fitting_faults(library: Library, fitting: Fitting) -> Iterator[CardFault]:
    yield from unknown("item", fitting.cost, library.items)
    yield from unknown_if_given("fitting", [fitting.upgrades, fitting.copy_of], library.fittings)


def _recipe_faults(library: Library, recipe: Recipe) -> Iterator[CardFault]:
    either, later, boost = recipe.either, recipe.later, recipe.boost
    items = [*recipe.takes, *recipe.needs, *recipe.gives]
    items += [either.usual, either.other] if either else []
    items += [later.item] if later else []
    yield from unknown("item", items, library.items)
    yield from unknown("fitting", [recipe.fitting, *([boost.fitting] if boost else [])], library.fittings)
    if either and bool(either.takes) == bool(either.gives):
        yield fault("either")
    if boost and boost.saves > (either.takes if either else 0):
        yield fault("boost")
