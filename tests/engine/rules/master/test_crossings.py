"""Where the master's tools meet the rest of the game."""

from engine.rules import game
from engine.rules.dealing import replays
from engine.rules.master import drafts
from engine.rules.perspective import Perspective
from engine.rules.phases import night_odds
from engine.rules.scenes import raid
from engine.rules.state.dice import Dice
from tests.engine.rules.kit import Table
from tests.engine.rules.master.hand import Hand, why_not
from tests.scenarios import lobby


def begun(**setup):
    table = Table().begin(**setup)
    table.world.dice = Dice("crossings")
    return table


def siege(seed, replay=None):
    """On the shipped cards."""
    table = Table()
    table.world = lobby("winter", seed)
    table.world.replay = replay
    for player in range(1, 5):
        table.play(player, "preset")
    table.command(game.begin)
    return table


def replayed(table):
    table.command(game.abandon)
    return siege("again", replays.record(table.world, table.journal, 1))


def test_taking_back_a_cure_brings_nobody_to_four():
    table = begun()
    hand = Hand(table)
    table.given(table.a, wounds=3)
    hand.give(table.a, wounds=-2)
    table.given(table.a, wounds=2)
    hand.undo()
    assert table.a.states["wounds"] == 3


def test_a_weapon_given_in_a_tactical_fight_can_be_used_at_once():
    table = begun(combat="wanderers")
    hand = Hand(table)
    table.sortie(table.a)
    table.fight("fists")
    while "fists" not in table.prompt.options:
        table.answer("stand")
    hand.give(table.a, knife=1)
    assert "knife" in [one.move.what for one in game.options(table.world, 1, "answer") if not one.refusal]


def test_a_resident_who_turns_up_does_not_take_over_a_line_already_written():
    table = begun()
    hand = Hand(table)
    table.sortie(table.a)
    hand.write("speak.name", "Голос")
    hand.write("speak", "Только для тебя.")
    table.explore('start.do.meet = "granny"')
    [spoken] = hand.send("speak", table.c)
    assert (spoken.speaker.text, spoken.to) == ("Голос", (table.c.id,))


def test_a_line_is_not_sent_once_its_speaker_is_gone():
    table = begun()
    hand = Hand(table)
    table.sortie(table.a)
    table.explore('start.do.meet = "granny"')
    hand.write("speak.name", "Голос")
    hand.write("speak", "Никому не говорите.")
    table.world.sortie = None
    stamp = drafts.of(table.world, "speak").stamp
    assert why_not(hand.do, "send", "speak", n=stamp) == "desk_no_speaker"


def test_a_former_owners_words_are_forgotten_after_the_character_has_changed_hands_twice():
    table = begun()
    table.a.sheet.name = "Анна Петровна"
    table.command(game.seat_master, 1)
    table.command(game.play, 7, game.options(table.world, 7, "adopt")[0].move)
    table.command(game.seat_master, 7)
    table.command(game.forget, 1)
    assert table.a.sheet.name == ""


def test_a_wound_in_the_evening_calls_off_an_errand():
    table = begun()
    hand = Hand(table)
    table.open("evening")
    table.play(table.a, "errand", n=2)
    hand.give(table.a, wounds=3)
    assert (table.a.errand_days, len(table.told("errand_off"))) == (0, 1)


def test_a_whisper_to_a_character_with_no_player_is_in_the_stewards_log_alone():
    table = begun()
    hand = Hand(table)
    table.command(game.forget, 1)
    hand.write("tell", "Тебя зовут.")
    [whisper] = hand.send("tell", table.a)
    readers = [
        one
        for one in (None, 2, 3, 4)
        if whisper in Perspective(table.world, one).interventions(table.journal)
    ]
    assert readers == [table.world.steward]


def test_a_replay_warns_of_the_raid_that_the_master_chose():
    table = siege("first")
    Hand(table).do("swap", "raid", "raid_last_breakout", 1)
    again = replayed(table)
    while again.world.stage != "evening":
        again.close()
    foreseen = list(night_odds.threats(again.world))
    again.close()
    assert again.world.night.card == "raid_last_breakout" and foreseen == [raid.threat(again.world)]


def test_a_replay_leaves_out_a_trial_that_the_master_put_on_the_table():
    table, card = siege("first"), "dud_shell"
    Hand(table).do("invite", "morning", card)
    assert table.told("scene")[-1].card == card
    assert card not in replayed(table).world.replay.trials.values()


def test_only_a_draft_can_be_discarded():
    assert why_not(Hand(begun()).do, "discard", "nonsense") == "unknown"
