from engine.campaigns.db import junk
from engine.rules.state.moves import Move
from tests.engine.campaigns.harness import ANNA, BORIS, CLARA, DAVID, DAY, STRANGER


def wear(play, person, picture):
    key = play.service.people.save_portrait(person.id, picture)
    play.service.play(play.id, person, Move("portrait", key))
    return key


def prune(play):
    junk.prune(play.service.db, play.now)


def test_only_portraits_that_a_campaign_shows_are_kept(play):
    play.lobby([CLARA], chat=-1)
    wear(play, CLARA, b"in a lobby that is given up")
    play.ask(CLARA, "end")
    play.start([ANNA, BORIS], chat=-2)
    wear(play, ANNA, b"replaced")
    kept = {wear(play, ANNA, b"in a finished campaign")}
    play.ask(ANNA, "end")
    play.lobby([ANNA, DAVID], chat=-3)
    kept.add(wear(play, ANNA, b"in an open lobby"))
    wear(play, DAVID, b"dropped")
    play.service.play(play.id, DAVID, Move("portrait", ""))
    prune(play)
    assert {key for (key,) in play.sql("SELECT key FROM portrait")} == kept


def test_lobbies_never_played_go_after_a_month_with_those_who_only_sat_in_them(play):
    played = play.start([ANNA], chat=-1)
    play.ask(ANNA, "end")
    ids = []
    for person in (BORIS, CLARA, DAVID):
        ids.append(play.lobby([person], chat=-2))
        play.ask(person, "end")
    play.service.people.set_reminders(CLARA.id, False)
    play.service.people.set_reminders(STRANGER.id, True)
    prune(play)
    assert all(map(play.service.get, ids))
    play.now += 31 * DAY
    prune(play)
    assert play.sql("SELECT id FROM campaign ORDER BY id") == [(played,), (ids[-1],)]
    assert play.sql("SELECT id FROM player ORDER BY id") == [(ANNA.id,), (CLARA.id,), (DAVID.id,)]
