from engine.campaigns.records import MOST_EXTENSIONS
from engine.rules.state.moves import Move
from tests.engine.campaigns.harness import ANNA, BORIS, CLARA, DAVID, DAY, HOUR, STRANGER, kinds, refused


def test_extend_tapped_six_times_is_one_extension(play):
    play.start()
    due_at = play.campaign.due_at
    assert play.ask(ANNA, "extend").campaign.extended
    for _ in range(5):
        with refused("already_extended"):
            play.ask(ANNA, "extend")
    assert play.campaign.due_at == due_at + 600


def test_a_campaign_has_only_so_many_extensions(play):
    play.start()
    for _ in range(MOST_EXTENSIONS):
        play.show_up()
        play.ask(ANNA, "extend")
        play.to_deadline()
    with refused("no_extensions_left"):
        play.ask(ANNA, "extend")


def test_anyone_but_the_host_needs_a_majority_and_counts_once(play):
    play.start()
    for person in (BORIS, BORIS, CLARA):
        ballot = play.ask(person, "pause").ballot
    assert (ballot.votes, ballot.needed) == ((BORIS.id, CLARA.id), 3)
    with refused("not_playing"):
        play.ask(STRANGER, "pause", admin=True)
    assert play.send()[-1].campaign.ballots == (ballot,)
    campaign, ballot = play.ask(DAVID, "pause")
    assert (ballot, campaign.status, campaign.ballots, campaign.due_at) == (None, "paused", (), None)


def test_those_on_autopilot_count_towards_ending_the_game_but_not_towards_its_clock(play):
    play.start()
    for person in (ANNA, DAVID):
        play.service.play(play.id, person, Move("away"))
    assert [play.ask(BORIS, motion).ballot.needed for motion in ("end", "pause")] == [3, 2]
    assert play.ask(CLARA, "pause").campaign.status == "paused"


def test_votes_to_extend_lapse_with_their_phase_and_others_after_a_day(play):
    play.start()
    play.ask(BORIS, "extend")
    play.ask(BORIS, "end")
    play.to_deadline()
    assert [ballot.motion for ballot in play.campaign.ballots] == ["end"]
    play.now += DAY
    assert play.ask(CLARA, "end").ballot.votes == (CLARA.id,)


def test_a_pause_keeps_the_time_that_was_left_and_holds_the_phases_moves(play):
    play.start()
    play.wait(200)
    play.ask(ANNA, "pause")
    play.wait(5 * HOUR)
    with refused("paused"):
        play.ready(BORIS)
    play.tap(BORIS, "stance")
    assert play.ask(BORIS, "resume").ballot is not None
    campaign = play.ask(ANNA, "resume").campaign
    assert (campaign.step, campaign.due_at) == (0, play.now + 400)
    with refused("not_paused"):
        play.ask(ANNA, "resume")


def test_a_majority_ends_the_game_of_a_host_who_has_vanished(play):
    play.start()
    for person in (BORIS, CLARA, DAVID):
        play.ask(person, "end")
    assert kinds(play.send()) == ["report", "board", "chronicle"]
    with refused("finished"):
        play.ready(ANNA)


def test_a_benched_player_has_no_say_until_let_back(play):
    play.start()
    play.ask(ANNA, "bench", target=DAVID.id)
    with refused("benched"):
        play.service.play(play.id, DAVID, Move("back"))
    with refused("not_playing"):
        play.ask(DAVID, "unbench", target=DAVID.id)
    with refused("not_playing"):
        play.service.leave(play.id, DAVID.id)
    with refused("no_such_player"):
        play.ask(ANNA, "bench", target=STRANGER.id)
    assert play.ask(BORIS, "unbench", target=DAVID.id).ballot.needed == 2
    play.ask(CLARA, "unbench", target=DAVID.id)
    assert play.world.seat(DAVID.id).presence == "here"


def test_when_the_host_goes_another_takes_over_and_the_last_to_leave_ends_the_game(play):
    play.start([ANNA, BORIS])
    assert play.service.leave(play.id, ANNA.id).host == BORIS.id
    assert [posting.args for posting in play.send() if posting.key == "new-host"] == [
        {"name": "Boris", "player": BORIS.id}
    ]
    assert play.service.leave(play.id, BORIS.id).status == "finished"


def test_someone_who_left_can_come_back(play):
    play.start()
    play.service.leave(play.id, BORIS.id)
    play.service.play(play.id, BORIS, Move("back"))
    assert [each.id for each in play.service.of_player(BORIS.id)] == [play.id]


def test_the_hosts_duties_pass_over_a_player_on_autopilot_unless_there_is_no_other(play):
    play.start([ANNA, BORIS, CLARA])
    play.service.play(play.id, BORIS, Move("away"))
    assert play.service.leave(play.id, ANNA.id).host == CLARA.id
    assert play.service.leave(play.id, CLARA.id).host == BORIS.id
