"""Half-built fittings: materials that are already in a fitting, so that finishing it takes only the rest."""

from collections.abc import Mapping

from engine.rules.state import goods
from engine.rules.state.events import Change
from engine.rules.state.site import Site
from engine.rules.state.world import Shelter


def left_to_build(shelter: Shelter, fitting: str) -> goods.Heap:
    return goods.without(shelter.content.fittings[fitting].cost, shelter.begun.get(fitting, {}))


def start(site: Site, work: Mapping[str, Mapping[str, int]]) -> None:
    """On a sortie it goes home with the party. At home, what the fitting has no need of joins the stock."""
    shelter = site.world.shelter
    begun = site.sortie.begun if site.sortie else shelter.begun
    for name, materials in work.items():
        needed = {} if name in shelter.fittings else left_to_build(shelter, name)
        spare = {} if site.sortie else goods.without(materials, needed)
        if fitted := goods.without(materials, spare):
            begun[name] = goods.merged(begun.get(name, {}), fitted)
            site.world.note(Change("begun", name, sum(fitted.values())))
        site.gain(spare)
