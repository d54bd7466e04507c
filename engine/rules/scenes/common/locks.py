"""Picking a lock, at home or on a sortie."""

from collections.abc import Mapping

from engine.rules.state.character import Character
from engine.rules.state.events import Roll
from engine.rules.state.site import Site

OPENS_ON = 4
AXE_NOISE = 3


def tool(items: Mapping[str, int], who: Character, quietly: bool = False) -> str:
    """A door breaker prefers the axe, which is not spent, except where noise matters."""
    can_chop = who.has_skill("door_breaker") and "axe" in items
    return "axe" if can_chop and not (quietly and "lockpick" in items) else "lockpick"


def chance(who: Character) -> int:
    miss = (OPENS_ON - 1) * 10
    return 100 - (miss * miss // 100 if who.has_skill("burglar") else miss)


def pick(site: Site, who: Character, using: str) -> bool:
    world = site.world
    faces = [world.dice.roll(10) for _ in range(2 if who.has_skill("burglar") else 1)]
    world.news[-1].rolls += [Roll("lock", 10, face, who.id, face >= OPENS_ON) for face in faces]
    if len(faces) > 1:
        site.reveal(who, "burglar")
    if using == "axe":
        site.reveal(who, "door_breaker")
    opened = max(faces) >= OPENS_ON
    if opened and using == "lockpick":
        site.lose({"lockpick": 1})
    return opened
