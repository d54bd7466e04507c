"""What is left to someone who is awake but too ill or hurt for any day action."""

from collections.abc import Iterable

from engine.rules.phases.work.job import odds
from engine.rules.state.character import Character
from engine.rules.state.events import Change
from engine.rules.state.events.household import DayInBed
from engine.rules.state.moves import Move, Verb
from engine.rules.state.stakes import NO_STAKES, Stakes
from engine.rules.state.verbs import VerbName
from engine.rules.state.world import World, at_most

PASTIMES = ("talk", "listen", "doze")


def bedridden(who: Character) -> bool:
    return who.at_home and not who.actions and not who.asleep


def _persuades_on(who: Character) -> range:
    return at_most(who.sheet.empathy)


def stakes_of(who: Character, pastime: str) -> Stakes:
    return Stakes(odds=(odds(_persuades_on(who)),)) if pastime == "talk" else NO_STAKES


class Bedside(Verb[Character]):
    name, stages = VerbName.BEDSIDE, ("day",)

    def choices(self, world: World, subject: Character) -> Iterable[tuple[str, int]]:
        return [(pastime, 0) for pastime in PASTIMES] if bedridden(subject) else []

    def stakes(self, world: World, subject: Character, move: Move) -> Stakes:
        return stakes_of(subject, move.what)

    def apply(self, world: World, subject: Character, move: Move, player: int) -> None:
        subject.plan.bedside = move.what


def pass_the_day(world: World) -> None:
    for who in world.household:
        if not who.plan.bedside or who.asleep or who.down:
            continue
        world.tell(DayInBed(who=who.id, pastime=who.plan.bedside))
        if who.plan.bedside == "doze":
            world.change(who, "fatigue", -1)
        elif who.plan.bedside == "listen":
            world.night.theft -= 1
            world.note(Change("raid", "theft", -1))
        else:
            gloomiest = max(world.household, key=lambda other: (other.states["depression"], other is not who))
            world.change(gloomiest, "depression", -world.test("persuade", _persuades_on(who), who.id))
            world.change(who, "fatigue", 1)
