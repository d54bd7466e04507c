"""Whether the cold is worth a line on a screen, or a word of advice."""

from engine.rules.state.world import World


def cold_matters(world: World) -> bool:
    """Not while there is none and no card of the scenario can bring any."""
    return world.content.brings_cold or world.shelter.cold > 0
