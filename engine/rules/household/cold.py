"""Whether the cold is worth a line on a screen, or a word of advice."""

from engine.rules.state.world import World


def cold_matters(world: World) -> bool:
    """Not while there is none and no card of the scenario can bring any."""
    return world.content.brings_cold or world.shelter.cold > 0


def needless(world: World, fitting: str) -> bool:
    """Whether all that it gives, or improves, is warmth that nobody will need."""
    content = world.content
    base = content.fittings[fitting].upgrades or fitting
    uses = {recipe.effect for recipe in content.recipes.values() if recipe.fitting == base}
    return uses == {"warm"} and not cold_matters(world)
