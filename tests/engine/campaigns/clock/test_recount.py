"""Tallies follow who is still there, and the settings undo nothing that was voted."""

from dataclasses import replace

from engine.campaigns.records import Pace
from engine.rules.state.moves import Move
from tests.engine.campaigns.harness import ANNA, BORIS, CLARA, DAVID, GROUP, kinds, local, refused


def test_a_leavers_vote_goes_with_them_and_fewer_are_needed(play):
    play.start()
    for person in (BORIS, CLARA):
        play.ask(person, "end")
    [ballot] = play.service.leave(play.id, CLARA.id).ballots
    assert (ballot.votes, ballot.needed) == ((BORIS.id,), 2)
    assert play.service.leave(play.id, BORIS.id).ballots == ()


def test_votes_that_have_become_a_majority_are_carried_out_and_the_group_is_told(play):
    play.start()
    for person in (BORIS, CLARA):
        play.ask(person, "pause")
    assert play.service.play(play.id, DAVID, Move("away")).campaign.status == "paused"
    assert "carried" in kinds(play.send(), GROUP)


def test_the_first_to_take_a_character_is_no_majority_to_begin(play):
    play.id = play.service.open_lobby(GROUP, ANNA).id
    play.service.play(play.id, BORIS, Move("preset"))
    assert play.ask(BORIS, "begin").ballot.needed == 2


def test_leaving_is_no_escape_from_the_bench(play):
    play.start()
    play.ask(BORIS, "bench", target=DAVID.id)
    play.service.leave(play.id, DAVID.id)
    play.ask(CLARA, "bench", target=DAVID.id)
    with refused("benched"):
        play.service.play(play.id, DAVID, Move("back"))


def test_a_new_zone_neither_restarts_a_fixed_turn_nor_drops_a_vote(play):
    play.start()
    due_at = play.campaign.due_at
    play.wait(200)
    ballot = play.ask(BORIS, "extend").ballot
    campaign = play.service.set_pace(play.id, ANNA.id, Pace(600, "Asia/Omsk"))
    assert (campaign.due_at, campaign.ballots) == (due_at, (ballot,))


def test_an_extension_stands_in_a_new_zone_and_at_a_new_pace(play):
    play.start(pace=Pace())
    campaign = play.ask(ANNA, "extend").campaign
    moved = play.service.set_pace(play.id, ANNA.id, replace(campaign.pace, zone="Asia/Omsk"))
    assert local(campaign.due_at) == local(moved.due_at) == "2027-02-01 15:00"
    assert play.service.set_pace(play.id, ANNA.id, Pace(300)).due_at == play.now + 600
