"""Over random play with 1 to 8 players: nothing that a player chose is changed or dropped in silence."""

import random
from collections import Counter
from copy import deepcopy

import pytest

from engine.rules import game
from engine.rules.household import shares
from engine.rules.phases import evening, roster
from engine.rules.state.moves import Move
from tests.engine.rules.driver import Command, campaign, perform

SEEDS = range(8)


def play(seed):
    """The driver's campaign, with players who often say that they are ready, and mostly take the advice."""
    chance = random.Random(seed)
    for world, command, events in campaign(seed):
        yield world, command, events
        if world.stage in ("day", "evening", "dawn") and world.active and chance.random() < 0.45:
            verb = "accept" if world.stage == "day" and chance.random() < 0.5 else "ready"
            game.advise(world)
            move = Move(verb, n=chance.choice([0, world.advice.revision, world.advice.revision]))
            ready = Command("play", (chance.choice(world.active).player, game.stamped(world, move)))
            yield world, ready, perform(world, ready)


def choices(world):
    """Each choice, under its owner: a character or a seat."""
    made, given = {}, shares.proposal(world)
    for who in world.household:
        plan = who.plan
        own = {
            "role": plan.role,
            "weapon": plan.weapon,
            "errand": who.errand_days,
            "pastime": plan.bedside,
            "diary": plan.diary,
            "place": world.night.places.get(who.id),
            "thing": world.night.things.get(who.id),
            **{f"order {round_}": code for round_, code in plan.orders.items()},
        }
        made |= {(world.runner(who), who.id, name): value for name, value in own.items()}
        made |= {
            (world.runner(who), who.id, f"share {need}"): given.get((who.id, need)) for need in plan.shares
        }
        for need, voters in plan.withhold.items():
            made |= {(voter, who.id, f"withhold {need}"): True for voter in voters}
    for seat in world.seats:
        made[seat.player, None, "draft"] = deepcopy(seat.draft)
        made[seat.player, None, "sheet"] = deepcopy(seat.sheet)
    if prompt := world.home.prompt:
        for who, option in prompt.answers.items():
            made[world.runner(world.characters[who]), who, "vote"] = option
    return {key: value for key, value in made.items() if value}


def cured(world, who, choice):
    """A share lapses with the need for it."""
    kind, _, need = choice.partition(" ")
    return kind == "share" and need not in shares.needs_of(world, world.characters[who])


@pytest.mark.parametrize("seed", SEEDS)
def test_nobody_elses_command_undoes_a_choice(seed):
    before, steward = {}, None
    for world, command, events in play(seed):
        now = choices(world)
        if command.name in ("play", "forget", "set_presence") and world.steward == steward:
            counted = any(event.kind == "choice" for event in events)
            told = {event.who for event in events if event.kind == "plan_changed"}
            present = {seat.player for seat in world.active or world.seats}
            undone = {
                key
                for key, value in before.items()
                if key[0] in present - {command.arguments[0]}
                and key[1] not in told
                and now.get(key) != value
                and not (key[2] == "vote" and counted)
                and not cured(world, *key[1:])
            }
            assert not undone, command
        before, steward = now, world.steward


def shown(world):
    """What the board says that each character is about to do."""
    if world.stage == "day":
        granted = next(roster.forecast(world))
        return {
            who.id: {"task": shift.task.code}
            for who in world.household
            if (shift := granted.shift_of(who)) and who.id not in granted.refused
        }
    seen = {who.id: {} for who in world.household}
    for (who, need), item in shares.proposal(world).items():
        seen[who][need] = item
    if world.stage == "evening":
        roles = evening.roles(world)
        held = evening.arms(world, roles)
        for who, role in roles.items():
            seen[who] |= {"role": role} | ({"weapon": held.get(who, "")} if role == "guard" else {})
    return seen


def done(world, events):
    """What each character did, as far as the journal and the night's roles tell."""
    for event in events:
        if event.kind == "work":
            yield from ((who, "task", event.task) for who in event.crew)
        elif event.kind == "supper":
            yield from ((event.who, "water", event.water), (event.who, "food", event.food))
        elif event.kind == "treatment":
            yield event.who, event.ailment, event.item
        elif event.kind == "nightfall":
            for who in world.household:
                yield from ((who.id, "role", who.role), (who.id, "weapon", who.weapon))


def test_a_ready_players_characters_do_what_the_player_saw():
    checked = Counter()
    for seed in SEEDS:
        seen = {}
        for world, command, events in play(seed):
            if command.name == "close":
                # A question that the deadline settles is told, and may spend what the plans counted on.
                decided = any(event.kind == "choice" for event in events)
                told = {event.who for event in events if event.kind == "replaced"}
                for who, matter, value in () if decided else done(world, events):
                    if matter in seen.get(who, {}) and who not in told:
                        assert seen[who][matter] == value, (seed, world.day, who, matter)
                        checked[matter] += 1
            if command.name not in ("play", "set_presence", "forget"):
                seen = {}
                continue
            ready = {seat.player for seat in world.active if seat.ready}
            warned = {world.runner(world.characters[e.who]) for e in events if e.kind == "plan_changed"}
            assert not warned & ready
            checked["awaited again"] += len(warned)
            seen = {who: plan for who, plan in seen.items() if world.runner(world.characters[who]) in ready}
            if command.name == "play" and command.arguments[0] in ready and world.stage != "night":
                board = shown(world)
                seen |= {who.id: board.get(who.id, {}) for who in world.run_by(command.arguments[0])}
    assert set(checked) == {"task", "water", "food", "wounds", "illness", "role", "weapon", "awaited again"}
    assert min(checked.values()) > 5, checked
