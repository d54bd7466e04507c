"""What the group, a player and the master are shown."""

from copy import deepcopy
from dataclasses import MISSING, fields, is_dataclass

import pytest

from engine.campaigns.db import rewind
from engine.rules import game
from engine.rules.perspective import Perspective
from engine.rules.state import sight
from engine.rules.state.allow_list import AllowList
from engine.rules.state.character import Character, Plan, Seat, Sheet
from engine.rules.state.frames import Prompt, Stack
from engine.rules.state.moves import Move
from engine.rules.state.verbs import VerbName
from engine.rules.state.world import Decks, Setup, Shelter, Sortie, World
from tests.engine.rules.driver import campaign, save


def parts(value):
    """Every dataclass inside the value."""
    if is_dataclass(value):
        yield value
        value = [getattr(value, field.name) for field in fields(value)]
    for each in value.values() if isinstance(value, dict) else value if isinstance(value, list) else ():
        yield from parts(each)


@pytest.mark.parametrize(
    ("kind", "name", "secret"),
    [
        (World, "mourned", 7),
        (Setup, "difficulty", "harsh"),
        (Shelter, "cold", 5),
        (Sortie, "bonus", 3),
        (Stack, "since", 99),
        (Prompt, "answers", {3: "home"}),
        (Seat, "missed_days", 1),
        (Character, "nightcap", 2),
        (Sheet, "notes", {"story": "told"}),
        (Plan, "bedside", "doze"),
    ],
)
def test_a_field_that_is_not_listed_reaches_only_the_master(table, monkeypatch, kind, name, secret):
    table.sortie(table.a)
    for part in parts(table.world):
        if type(part) is kind:
            setattr(part, name, secret)

    def shown(reader):
        return secret in [
            getattr(p, name) for p in parts(Perspective(table.world, reader).world) if type(p) is kind
        ]

    assert shown(1)
    names = {
        each: " ".join(n for n in own if (each, n) != (kind, name)) for each, own in sight.SHOWN.names.items()
    }
    monkeypatch.setattr(sight, "SHOWN", AllowList(names))
    assert [shown(reader) for reader in (None, 1, 2, sight.MASTER)] == [False, False, False, True]


def test_every_hidden_field_has_a_default_to_stand_for_it():
    for kind, shown in sight.SHOWN.names.items():
        required = {f.name for f in fields(kind) if f.default is MISSING and f.default_factory is MISSING}
        assert required <= set(shown)


def test_the_master_sees_and_hears_everything_but_the_dice(table):
    table.given(table.b, traits=["guitarist"])
    table.sortie(table.a)
    master = Perspective(table.world, sight.MASTER)
    assert (master.world.dice.seed, master.world.decks, master.world.sortie) == (
        "",
        table.world.decks,
        table.trip,
    )
    assert master.world.characters[1].sheet.traits == ["guitarist"]
    assert master.heard(table.journal) == table.journal != Perspective(table.world).heard(table.journal)


def test_the_end_opens_the_players_secrets_but_not_the_dice_or_the_decks(table):
    table.given(table.b, traits=["guitarist"])
    table.command(game.abandon)
    seen = Perspective(table.world).world
    assert (seen.dice.seed, seen.decks, seen.characters[1].sheet.traits) == ("", Decks(), ["guitarist"])


@pytest.fixture
def fatal_night(table):
    """The raid has killed `a` and taken the wood, and the house sleeps."""
    table.given(table.a, wounds=3, name="Вера")
    for who in table.world.characters[1:]:
        table.given(who, wounds=3, story_points=1)
    table.given(wood=1)
    table.nightfall(raid=(1, 2))
    night = table.close()
    assert (table.world.stage, table.a.fate, table.stock) == ("sleep", "wounds", {})
    return night


@pytest.mark.parametrize("reader", [None, 1, 2])
def test_nobody_learns_of_the_night_before_the_morning(table, fatal_night, reader):
    asleep = Perspective(table.world, reader)
    assert (asleep.world.stage, asleep.world.shelter.stock, asleep.world.steward) == ("sleep", {"wood": 1}, 1)
    assert [(who.fate, who.scars) for who in asleep.world.characters] == [("alive", [])] * 4
    assert asleep.heard(fatal_night) == []
    assert Perspective(table.world, sight.MASTER).world.characters[0].fate == "wounds"
    table.close()
    awake = Perspective(table.world, reader)
    assert (awake.world.characters[0].fate, awake.heard(fatal_night)) == ("wounds", fatal_night)
    assert table.world.before_night is None


def test_a_refusal_does_not_tell_the_dead_from_the_living_before_the_morning(table, fatal_night):
    dead, living = (
        Perspective(table.world, who.player).refusal(Move(VerbName.LAST_WORDS, "Прощайте", who.id))
        for who in (table.a, table.d)
    )
    assert dead == living is not None


def test_someone_forgotten_while_the_house_sleeps_leaves_nothing_behind(table, fatal_night):
    assert Perspective(table.world).world.characters[0].sheet.name == "Вера"
    table.command(game.forget, 1)
    seen = Perspective(table.world).world
    assert (seen.characters[0].player, seen.steward) == (None, None)
    assert "Вера" not in save(table.world).decode()


def house(world):
    people = [(who.fate, who.states, who.story_points, who.scars) for who in world.characters]
    return people, world.shelter.cold, len(world.shelter.boarded), world.seq


@pytest.mark.parametrize("seed", [0, 2, 3, 5])
def test_the_sleeping_house_is_the_one_known_at_night_and_the_journal_can_rebuild_it(seed):
    nights = 0
    for world, command, events in campaign(seed):
        if world.stage == "night":
            known = deepcopy(sight.seen_by(world, None))
        elif (world.stage, command.name) == ("sleep", "close"):
            nights += 1
            seen = sight.seen_by(world, None)
            assert (seen.characters, seen.shelter, seen.visits) == (
                known.characters,
                known.shelter,
                known.visits,
            )
            assert house(rewind.before_night(world, events)) == house(known)
    assert nights
