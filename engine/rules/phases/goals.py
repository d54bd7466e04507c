"""The goal of each of the first two chapters."""

from collections import Counter
from collections.abc import Iterable
from dataclasses import replace
from enum import StrEnum, auto

from engine.content.cards import Goal
from engine.content.terms import Condition, Deed, Effects
from engine.rules.dealing import conditions, decks, replays
from engine.rules.household import shares
from engine.rules.phases.work.building import walled_in
from engine.rules.scenes import effects
from engine.rules.state import goods
from engine.rules.state.character import Seat
from engine.rules.state.events.story import GoalHanded, GoalJudged, GoalSet
from engine.rules.state.moves import Move, Refusal, Verb
from engine.rules.state.reasons import Reason
from engine.rules.state.site import Site
from engine.rules.state.stakes import Stakes, Yield
from engine.rules.state.verbs import VerbName
from engine.rules.state.world import Aim, World

# The parts of a condition that stay true once they are.
_LASTING = frozenset({"tally", "fitting", "day", "deaths"})


class Standing(StrEnum):
    UNMET = auto()
    # It would be met if it were judged now, but something in it can still be lost.
    FOR_NOW = auto()
    SECURE = auto()
    # It is met now, but the proposed shares would undo it.
    UNTIL_SUPPER = auto()
    UNTIL_DAWN = auto()


def set_for_chapter(world: World) -> None:
    chapter, deck = world.chapter, world.content.goals
    if chapter == 3 or (world.day > 1 and world.chapter_of(world.day - 1) == chapter):
        return
    names = [
        name
        for name, goal in deck.items()
        if chapter in goal.chapters
        and name not in world.decks.drawn
        and not (goal.need.fitting and walled_in(world.shelter, goal.need.fitting))
    ]
    if not names:
        return
    name = replays.goal(world, names)
    last_day = max(day for day in range(1, world.setup.days + 1) if world.chapter_of(day) == chapter)
    world.aim = Aim(name, last_day, {deed: world.tally(deed) for deed in deck[name].need.tally})
    decks.mark_drawn(world, name)
    world.tell(GoalSet(card=name, last_day=last_day))


def asked(goal: Goal) -> goods.Heap:
    """The goods to hand over: those that the goal needs in stock and its reward takes."""
    return {item: count for item, count in goal.reward.lose.items() if item in goal.need.has}


def reward(goal: Goal, handed: bool) -> Effects:
    lose = goods.without(goal.reward.lose, asked(goal) if handed else {})
    return goal.reward.model_copy(update={"lose": lose})


def _still_needed(goal: Goal, aim: Aim) -> Condition:
    if not aim.handed:
        return goal.need
    need = goal.need.model_dump(exclude_unset=True)
    kept = {item: count for item, count in need.pop("has", {}).items() if item not in asked(goal)}
    return Condition.model_validate(need | ({"has": kept} if kept else {}))


def counted(world: World, aim: Aim) -> dict[Deed, int]:
    """The deeds that the goal asks for, as done since it was set."""
    need = world.content.goals[aim.card].need
    return {deed: world.tally(deed) - aim.tally.get(deed, 0) for deed in need.tally}


def standing(world: World, aim: Aim) -> Standing:
    """Deeds count from the day the goal was set, and an errand hides nobody's states."""
    need = _still_needed(world.content.goals[aim.card], aim)
    done = all(n >= need.tally[deed] for deed, n in counted(world, aim).items())
    living = (who for who in world.characters if who.alive)
    well = all(who.states[state] <= most for who in living for state, most in need.well.items())
    site = Site(world)
    holds = conditions.holds(site, need, ignoring="tally")
    if not (done and well and holds and any(conditions.fits(site, need, who) for who in world.household)):
        return Standing.UNMET
    return Standing.SECURE if _LASTING.issuperset(need.given) else Standing.FOR_NOW


def outlook(world: World, aim: Aim) -> Standing:
    """The standing, looking ahead through the coming supper and the dawn's treatment."""
    now = standing(world, aim)
    if now != Standing.FOR_NOW:
        return now
    if world.stage in ("day", "evening"):
        world = _after_shares(replace(world, stage="evening"))
        if standing(world, aim) == Standing.UNMET:
            return Standing.UNTIL_SUPPER
    treated = _after_shares(replace(world, stage="dawn"))
    return Standing.UNTIL_DAWN if standing(treated, aim) == Standing.UNMET else now


def _after_shares(world: World) -> World:
    """Thirst is taken to fall on hunger."""
    given, shelter, people = shares.proposal(world), world.shelter.copy(), list(world.characters)
    shelter.stock = goods.without(shelter.stock, Counter(given.values()))
    for who in world.household if world.stage == "evening" else ():
        by = shares.FEEDS[given[who.id, "food"]] + (given[who.id, "water"] == shares.NONE)
        people[who.id] = replace(who, states=who.states | {"hunger": max(0, who.states["hunger"] + by)})
    return replace(world, shelter=shelter, characters=people)


def gains(world: World, items: goods.Heap) -> list[Yield]:
    """The goods of a reward, which holds more provisions for a larger household."""
    scaled = ((item, count * Site(world).find_per_cent(item)) for item, count in items.items())
    return [Yield(item, hundredths // 100, -(-hundredths // 100)) for item, hundredths in scaled]


class HandOver(Verb[Seat]):
    """Gives the goal its goods ahead of the verdict, so that nothing else can spend or steal them."""

    name, stages = VerbName.HAND_OVER, ("day", "evening", "dawn")

    def choices(self, world: World, subject: Seat) -> Iterable[tuple[str, int]]:
        return [("", 0)] if owed(world) else []

    def stakes(self, world: World, subject: Seat, move: Move) -> Stakes:
        return Stakes(pay=owed(world))

    def refusal(self, world: World, subject: Seat, move: Move) -> Refusal | None:
        if not world.owned_by(subject.player):
            return Refusal(Reason.NO_CHARACTER)
        return lacking(world) or shares.spoken_for(world, owed(world))

    def apply(self, world: World, subject: Seat, move: Move, player: int) -> None:
        assert world.aim is not None
        world.tell(GoalHanded(who=world.owned_by(player)[0].id, card=world.aim.card))
        Site(world).lose(owed(world))
        world.aim.handed = True


def owed(world: World) -> goods.Heap:
    return asked(world.content.goals[world.aim.card]) if world.aim and not world.aim.handed else {}


def lacking(world: World) -> Refusal | None:
    assert world.aim is not None
    has = world.content.goals[world.aim.card].need.has
    return goods.shortage(world.shelter.stock, {item: max(n, has[item]) for item, n in owed(world).items()})


def verdict(world: World) -> bool | None:
    """At the dawn after the chapter's last night. Goods not yet handed over count if they are still there."""
    aim = world.aim
    return None if aim is None or world.nights < aim.last_day else standing(world, aim) != Standing.UNMET


def judge(world: World, won: bool | None) -> None:
    """Gives the verdict's reward or takes its price."""
    aim = world.aim
    if aim is None or won is None:
        return
    world.aim = None
    if not world.household:
        return
    goal = world.content.goals[aim.card]
    actor = world.dice.pick(world.household)
    world.tell(GoalJudged(card=aim.card, won=won))
    if won:
        actor.credit("goals")
    effects.apply(Site(world), reward(goal, aim.handed) if won else goal.price, actor)
