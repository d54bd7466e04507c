"""The roll that an option of a card may ask for, and its odds."""

from engine.content.cards import Choice
from engine.rules.scenes.common import assists, locks
from engine.rules.state.character import Character
from engine.rules.state.events.sortie import Assisted
from engine.rules.state.site import Site
from engine.rules.state.world import at_least, at_most


def _terms(choice: Choice, who: Character) -> tuple[range, int]:
    """The faces of a d10 that succeed, and the number of tries."""
    if choice.check == "persuade":
        return at_most(who.sheet.empathy), 1
    return at_least(choice.target), 1 + who.sheet.prowess * (choice.check == "prowess")


def chance(site: Site, choice: Choice, who: Character) -> float:
    """Of success, from 0 to 1, with a companion's help if there is any."""
    good, tries = _terms(choice, who)
    miss = 1 - locks.chance(who) / 100 if choice.check == "lock" else (1 - len(good) / 10) ** tries
    return 1 - (miss * miss if assists.helper(site, choice, who) else miss)


def passes(site: Site, choice: Choice, who: Character) -> bool:
    if not choice.check:
        return True
    if choice.check == "lock":
        return locks.pick(site, who, locks.tool(site.items, who, quietly=True))
    good, tries = _terms(choice, who)
    return any(site.world.test(choice.check, good, who.id) for _ in range(tries))


def retried(site: Site, choice: Choice, who: Character, helper: Character) -> bool:
    event = site.tell(Assisted(who=helper.id, how="help"))
    site.spend_time(assists.HELP_TIME)
    event.worked = passes(site, choice, who)
    return event.worked
