"""What the coming raid may do, as far as the world that is passed in can tell."""

from collections import defaultdict
from dataclasses import replace
from typing import NamedTuple

from engine.content.deck import Deck
from engine.rules.dealing import decks
from engine.rules.phases import evening
from engine.rules.scenes import raid, stack
from engine.rules.scenes.fighting import defence
from engine.rules.state.character import WORST, Character
from engine.rules.state.frames import Topic
from engine.rules.state.site import Site
from engine.rules.state.stakes import per_cent
from engine.rules.state.world import World


class RaidLoss(NamedTuple):
    """The theft that gets through, each hurt character's new wounds, and who loses their rest."""

    theft: int
    wounds: tuple[tuple[int, int], ...]
    woken: tuple[int, ...] = ()


class RaidRisk(NamedTuple):
    """The chances in per cent of any theft, of any wound, and of anyone's fourth wound."""

    theft: int
    wounds: int
    fatal: int


class RaidExtent(NamedTuple):
    """The fewest and the most things stolen, and the most wounds that one person may get."""

    least: int
    most: int
    wounds: int


class Posts(NamedTuple):
    guards: list[Character]
    sleepers: list[Character]
    dice: list[defence.Guard]


def posts(world: World) -> Posts:
    """Who is at home tonight: as planned, until the night falls."""
    if world.stage == "night":
        return Posts(raid.guards(world), raid.sleepers(world), raid.mustered(world))
    duties = evening.roles(world)
    held, people = evening.arms(world, duties), evening.staying(world)
    guards = [who for who in people if duties[who.id] == "guard"]
    sleepers = [who for who in people if duties[who.id] in ("bed", "floor")]
    return Posts(guards, sleepers, defence.muster(world, ((who, held.get(who.id, "")) for who in guards)))


def on_guard_with(world: World, who: Character, weapon: str) -> defence.Guard | None:
    """The dice of a guard who took this weapon, once the others had made do with the rest."""
    if evening.roles(world).get(who.id) != "guard":
        return None
    armed = replace(who, plan=replace(who.plan, role="guard", weapon=weapon))
    trial = replace(world, characters=[armed if one.id == who.id else one for one in world.characters])
    return next(guard for guard in posts(trial).dice if guard.who == who.id)


def is_known(world: World) -> bool:
    """Whether the radio has told the raid, or the night has shown it."""
    return bool(world.night.card) or (world.stage == "night" and not world.night.held_back)


def threats(world: World) -> dict[tuple[int, int], float]:
    """The chance of each theft and wounds, given that no trial takes the raid's place."""
    if is_known(world):
        return {raid.threat(world): 1.0}
    deck = Deck(world.content.raids)
    in_season = list(deck.in_chapter[world.chapter])
    left = [name for name in in_season if name not in world.decks.drawn] or in_season
    weights = decks.weights(world, deck, left)
    total, chances = sum(weights.values()), defaultdict[tuple[int, int], float](float)
    for name, weight in weights.items():
        chances[raid.threat(world, replace(world.night, card=name))] += weight / total
    return chances


def tonight(world: World, order: str | None = None) -> dict[RaidLoss, float]:
    """With no `order`, the guards do what they have decided, or else what they would by default."""
    guards, sleepers, dice = posts(world)
    boards, rolled = len(world.shelter.boarded), defence.points_together(tuple(dice))
    through: dict[tuple[int, int, str], float] = defaultdict(float)
    for (theft, wounds), dealt in threats(world).items():
        protect = order or _decided(world) or defence.default_order(wounds - boards, rolled, guards, sleepers)
        if protect == "wake" and not wounds:
            protect = "people"
        for points, chance in rolled.items():
            through[*defence.left_of(theft, wounds, points + boards, protect), protect] += dealt * chance
    outcomes: dict[RaidLoss, float] = defaultdict(float)
    for (theft, wounds, protect), chance in through.items():
        hurt = defence.share(wounds, defence.victims(guards, sleepers, protect)) if wounds else {}
        woken = tuple(who.id for who in defence.wakeable(sleepers)) if protect == "wake" else ()
        outcomes[RaidLoss(theft, tuple(sorted(hurt.items())), woken)] += chance
    return dict(outcomes)


def _decided(world: World) -> str | None:
    prompt = world.home.prompt
    if prompt and prompt.topic == Topic.WATCH:
        return stack.leading(Site(world), prompt)
    answered = world.stage == "night" and not world.night.held_back and not prompt
    return world.night.protect if answered else None


def risk(world: World, order: str | None = None) -> RaidRisk:
    outcomes = tonight(world, order).items()

    def fatal(outcome: RaidLoss) -> bool:
        return any(world.characters[who].states["wounds"] + n >= WORST for who, n in outcome.wounds)

    return RaidRisk(
        per_cent(sum(chance for outcome, chance in outcomes if outcome.theft and world.shelter.stock)),
        per_cent(sum(chance for outcome, chance in outcomes if outcome.wounds)),
        per_cent(sum(chance for outcome, chance in outcomes if fatal(outcome))),
    )


def extent(world: World, order: str) -> RaidExtent:
    """What tells the orders apart when a raid is too strong for their chances to differ."""
    outcomes, stock = tonight(world, order), sum(raid.spare_stock(world).values())
    stolen = [min(stock, outcome.theft) for outcome in outcomes]
    wounds = (n for outcome in outcomes for _, n in outcome.wounds)
    return RaidExtent(min(stolen), max(stolen), max(wounds, default=0))
