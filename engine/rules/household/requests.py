"""Anyone may ask the night's sortie for one place and one thing. The scavengers have the last word."""

from collections import Counter
from collections.abc import Iterable, Mapping, Sequence

from engine.rules.household import bonds, deaths, wants
from engine.rules.state.character import Character
from engine.rules.state.events.night import RequestAnswered
from engine.rules.state.moves import Move, Verb
from engine.rules.state.secrets import Cause
from engine.rules.state.verbs import VerbName
from engine.rules.state.world import World


class AskSortie(Verb[Character]):
    """`what` is "place.ID" or "thing.WANT". `n` is 1 to ask for it, and 0 to take that back."""

    name, stages = VerbName.REQUEST, ("evening",)

    def choices(self, world: World, subject: Character) -> Iterable[tuple[str, int]]:
        targets = [f"place.{name}" for name in world.offer] + [f"thing.{want}" for want in wants.WANTS]
        return [(target, n) for target in targets for n in (1, 0)]

    def apply(self, world: World, subject: Character, move: Move, player: int) -> None:
        about, _, what = move.what.partition(".")
        asked = world.night.places if about == "place" else world.night.things
        if move.n:
            asked[subject.id] = what
        elif asked.get(subject.id) == what:
            del asked[subject.id]


def askers(asked: Mapping[int, str]) -> dict[str, list[int]]:
    """Who asks for each thing or place, the most asked for first."""
    ranked = Counter(asked.values()).most_common()
    return {what: sorted(who for who in asked if asked[who] == what) for what, _ in ranked}


def favourite(world: World, offer: Sequence[str]) -> str:
    """The place most asked for; then the richest in the things that are asked for; then the nearest."""
    night, calls = world.night, Counter(world.night.places.values())

    def appeal(name: str) -> tuple[int, float]:
        return calls[name], sum(wants.plenty(world.content, name, want) for want in night.things.values())

    return max(offer, key=appeal)


def wanted(world: World) -> Counter[str]:
    """For each item, how many people would be glad of it."""
    return Counter(item for want in world.night.things.values() for item in wants.WANTS[want])


def answer(world: World, party: list[int], place: str, found: Mapping[str, int]) -> None:
    """Tells how each request ended. Those who went out had only themselves to ask."""
    for who in world.household:
        if who.id in party or deaths.doomed(who):
            continue
        if name := world.night.places.get(who.id):
            world.tell(RequestAnswered(who=who.id, about="place", what=name, met=name == place, party=party))
            if name != place:
                _remember(world, party, who, Cause.IGNORED)
        if want := world.night.things.get(who.id):
            came = {item: found[item] for item in wants.WANTS[want] if item in found}
            world.tell(
                RequestAnswered(
                    who=who.id, about="thing", what=want, met=bool(came), party=party, brought=came
                )
            )
            if came:
                _remember(world, party, who, Cause.BROUGHT)


def _remember(world: World, party: list[int], asker: Character, cause: Cause) -> None:
    """The party answers for where it went, but not for what it failed to find."""
    for who in party:
        bonds.note(world, world.characters[who], asker, cause)
