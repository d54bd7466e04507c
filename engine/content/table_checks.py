"""Cross-checks of the rulebook's own tables."""

from collections.abc import Container, Iterable, Iterator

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


def unknown(noun: str, names: Iterable[str], known: Container[str]) -> Iterator[str]:
    return (f"unknown {noun} {name!r}" for name in names if name not in known)


def unknown_if_given(noun: str, names: Iterable[str], known: Container[str]) -> Iterator[str]:
    return unknown(noun, filter(None, names), known)


def table_faults(library: Library) -> Iterator[tuple[str, str, str]]:
    """Yields table, row and cause."""
    for table, names in _NAMED.items():
        yield from (
            (table, name, "missing, and the rules need it")
            for name in names
            if name not in library.deck(table)
        )
    for item in library.starting_stock:
        yield from (("starting_stock", item, cause) for cause in unknown("item", [item], library.items))
    for cause in unknown("item", library.balance.errand_finds, library.items):
        yield "balance", "errand_finds", cause
    for name, trait in library.traits.items():
        yield from (("traits", name, cause) for cause in _trait_faults(library, trait))
    for name, fitting in library.fittings.items():
        yield from (("fittings", name, cause) for cause in _fitting_faults(library, fitting))
    for name, recipe in library.recipes.items():
        yield from (("recipes", name, cause) for cause in _recipe_faults(library, recipe))
    longest = sorted((name for name, fitting in library.fittings.items() if fitting.research), key=len)[-2:]
    if sum(map(len, longest)) > _ROOM_FOR_TWO_IDEAS:
        yield "fittings", longest[-1], f"the id is too long to share a study's button with {longest[0]}"


def _trait_faults(library: Library, trait: Trait) -> Iterator[str]:
    return unknown_if_given("item", [trait.stocked, trait.craves, trait.unless_given], library.items)


def _fitting_faults(library: Library, fitting: Fitting) -> Iterator[str]:
    yield from unknown("item", fitting.cost, library.items)
    yield from unknown_if_given("fitting", [fitting.upgrades, fitting.copy_of], library.fittings)


def _recipe_faults(library: Library, recipe: Recipe) -> Iterator[str]:
    either, later, boost = recipe.either, recipe.later, recipe.boost
    items = [*recipe.takes, *recipe.needs, *recipe.gives]
    items += [either.usual, either.other] if either else []
    items += [later.item] if later else []
    yield from unknown("item", items, library.items)
    yield from unknown("fitting", [recipe.fitting, *([boost.fitting] if boost else [])], library.fittings)
    if either and bool(either.takes) == bool(either.gives):
        yield "`either` has exactly one of `takes` and `gives`"
    if boost and boost.saves > (either.takes if either else 0):
        yield "the boost saves more than `either` takes"
