"""When a perk is worth spending."""

from engine.rules.advice.needs import LAST_CHAPTER, days_left
from engine.rules.scenes import no_effect
from engine.rules.scenes.sortie import STOPS_AT_NOISE
from engine.rules.state.character import Character
from engine.rules.state.site import Site

_FELT = 2


def ripe(site: Site, who: Character) -> list[str]:
    """Those of the character's perks that would do their full good here. At home that is in the evening."""
    world = site.world
    if not who.perks or (site.sortie is None and world.stage != "evening"):
        return []
    use = "sortie" if site.sortie else "home"
    own = (name for name in dict.fromkeys(who.perks) if world.content.perks[name].use == use)
    return [name for name in own if _is_ripe(site, who, name)]


def _is_ripe(site: Site, who: Character, name: str) -> bool:
    world, do = site.world, site.world.content.perks[name].do
    if no_effect.needless(site, do, who):
        return False
    eased = [([who], do.actor), (site.present, do.neediest), (site.present, do.everyone)]
    felt = [
        any(one.states[state] >= min(_FELT, -by) for one in people)
        for people, changes in eased
        for state, by in list(changes.items())[:1]
    ]
    return not days_left(world) or (
        all(felt)
        and (not do.cold or world.shelter.cold - len(world.shelter.boarded) > 0)
        and (not do.raid or world.chapter == LAST_CHAPTER)
        and (not do.noise or site.away.noise >= STOPS_AT_NOISE - 1)
    )
