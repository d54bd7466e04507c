from engine.rules import game
from engine.rules.state.moves import Move
from engine.rules.state.verbs import VerbName
from tests.texts import CONTENT


def after_a_day(prepare):
    world = game.new_world("silence", content=CONTENT)
    for player in (1, 2):
        game.play(world, player, Move(VerbName.PRESET))
    game.begin(world)
    while (world.day, world.stage) != (2, "day"):
        prepare(world)
        game.close(world)
    return world


def test_a_day_of_missed_turns_is_silence():
    assert game.silent(after_a_day(lambda world: None))


def test_a_day_that_awaited_nobody_is_not():
    def exhaust(world):
        world.home.frames, world.home.prompt = [], None
        for who in world.characters:
            who.states["fatigue"], who.states["hunger"] = 4, 0
        assert not game.awaited(world)

    assert not game.silent(after_a_day(exhaust))


def test_a_day_with_everyone_on_autopilot_is():
    def leave(world):
        for player in (1, 2):
            game.set_presence(world, player, "away")

    assert game.silent(after_a_day(leave))
