from engine.campaigns.db.models import TABLES
from engine.campaigns.records import Asking, Profile
from engine.rules.state.moves import Move
from tests.engine.campaigns.harness import ANNA, BORIS, CLARA, DAY, GROUP, kinds, new_messages

SUPERGROUP = -1_001_234_567_890


def test_a_group_that_becomes_a_supergroup_keeps_its_campaign_and_deadline_and_gets_a_new_board(play):
    play.start()
    play.ready(ANNA)
    [sending], before = play.service.outbox.claim(), play.campaign
    play.now += 100
    for _ in range(2):
        play.service.chats.migrated(GROUP, SUPERGROUP)
    play.service.outbox.retry(sending, 0)
    [board] = play.send()
    assert (board.chat_id, board.kind, board.message_id) == (SUPERGROUP, "board", None)
    assert (board.campaign.id, board.campaign.due_at) == (before.id, before.due_at)
    assert play.service.latest(GROUP) is None


def test_a_lobby_opened_in_the_supergroup_gives_way_to_the_campaign_that_moves_in(play):
    running = play.start()
    play.lobby(chat=SUPERGROUP)
    play.service.chats.migrated(GROUP, SUPERGROUP)
    assert play.service.in_chat(SUPERGROUP).id == play.service.latest(SUPERGROUP).id == running


def test_every_post_goes_to_the_forum_topic(play):
    play.start(thread_id=42)
    sent = play.go_out(ANNA)
    assert {(posting.chat_id, posting.thread_id) for posting in sent} == {(GROUP, 42), (ANNA.id, None)}


def test_a_kicked_bot_pauses_the_campaign_and_resumes_when_added_back(play):
    play.start()
    play.now += 100
    play.ready(ANNA)
    play.service.chats.kicked(GROUP)
    play.tap(BORIS, "stance")
    assert play.wait(DAY) == []
    play.service.chats.added(GROUP)
    [board] = new_messages(play.send())
    assert (board.campaign.step, board.campaign.due_at) == (0, play.now + 500)


def test_adding_the_bot_back_does_not_lift_a_pause_that_the_players_chose(play):
    play.start()
    play.ask(ANNA, "pause")
    play.service.chats.kicked(GROUP)
    play.service.chats.added(GROUP)
    assert play.campaign.pause_reason == "asked"


def test_the_group_hears_once_of_a_block_and_unblocking_brings_the_sortie_back(play):
    play.start()
    play.go_out(BORIS)
    for _ in range(2):
        play.service.people.set_blocked(BORIS.id, True)
    play.ask(ANNA, "extend")
    sent = play.send()
    assert (kinds(sent), sent[0].args) == (["blocked", "board"], {"name": "Boris", "player": BORIS.id})
    play.service.people.set_blocked(BORIS.id, False)
    assert kinds(new_messages(play.send(), BORIS.id)) == ["sortie"]


def test_blocking_the_bot_pauses_a_solo_campaign(play):
    play.start([ANNA], chat=ANNA.id)
    play.service.people.set_blocked(ANNA.id, True)
    assert (play.campaign.status, play.send()) == ("paused", [])
    play.service.people.set_blocked(ANNA.id, False)
    assert play.campaign.status == "running"


def test_preferences_and_portraits_are_kept(play):
    people = play.service.people
    assert people.profile(ANNA.id) == Profile(ANNA.id)
    people.set_asking(ANNA.id, Asking(3, "name"))
    people.set_reminders(ANNA.id, False)
    play.lobby()
    assert people.profile(ANNA.id) == Profile(ANNA.id, "Anna", reminders=False, asking=Asking(3, "name"))
    people.set_asking(ANNA.id, None)
    assert people.profile(ANNA.id).asking is None
    assert people.portrait(people.save_portrait(ANNA.id, bytes(range(256)))) == bytes(range(256))
    assert people.portrait("unknown") is None


def test_forgetting_a_person_leaves_no_trace_in_any_table_and_the_game_goes_on(play):
    play.start([BORIS], chat=BORIS.id, title="Boris")
    play.start([BORIS, CLARA], chat=-2)
    play.ask(BORIS, "end")
    play.service.open_lobby(-3, BORIS)
    play.start()
    play.go_out(BORIS)
    play.ask(BORIS, "pause")
    play.ask(CLARA, "bench", target=BORIS.id)
    play.service.people.set_blocked(BORIS.id, True)
    play.edit(lambda world: setattr(world.characters[1].sheet, "name", "Boris the Brave"))
    key = play.service.people.save_portrait(BORIS.id, b"picture")

    def everything():
        return str([play.sql(f'SELECT * FROM "{table._meta.table_name}"') for table in TABLES])

    traces = (str(BORIS.id), "Boris", key)
    assert all(trace in everything() for trace in traces)
    play.service.people.forget(BORIS.id)
    assert [trace for trace in traces if trace in everything()] == []
    play.service.play(play.id, ANNA, Move("back"))
    play.send()
    play.to_deadline()
    assert (play.campaign.status, play.world.nights) == ("running", 1)
