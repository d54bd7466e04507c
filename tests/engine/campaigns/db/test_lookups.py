from engine.campaigns.db.rows import COLUMNS
from tests.engine.campaigns.harness import ANNA, BORIS, GROUP, Harness


def finish(play, chat=GROUP):
    id = play.start([ANNA, BORIS], chat=chat)
    play.now += 1
    play.ask(ANNA, "end")
    return id


def test_history_is_in_the_order_of_finishing_and_leaves_out_the_unplayed_and_the_live(play):
    service = play.service
    slow = play.start([ANNA], chat=-1)
    first, second = finish(play), finish(play)
    unplayed = play.lobby([ANNA])
    play.ask(ANNA, "end")
    play.now += 1
    service.ask(slow, ANNA.id, "end")
    assert service.latest(GROUP).id == unplayed
    live = play.start([ANNA, BORIS])
    service.leave(live, BORIS.id)
    assert (service.finished_of(ANNA.id), service.finished_of(ANNA.id, 1)) == ([first, second, slow], [slow])
    assert (service.finished_in(GROUP), service.finished_in(GROUP, 1)) == ([first, second], [second])
    found = service.latest(GROUP), *service.of_player(ANNA.id), *service.people.left_by(BORIS.id)
    assert [campaign.id for campaign in found] == [live] * 3


def test_lookups_take_no_more_of_sqlites_steps_after_1200_finished_games(tmp_path):
    play = Harness(f"sqlite:///{tmp_path}/shelter.db")
    service, columns = play.service, ", ".join(COLUMNS)

    def steps():
        taken = []
        service.db.peewee.connection().set_progress_handler(lambda: taken.append(1), 1)
        service.of_player(ANNA.id), service.people.left_by(ANNA.id), service.finished_of(ANNA.id, 1)
        service.in_chat(GROUP), service.latest(GROUP), service.finished_in(GROUP, 1)
        play.id = service.open_lobby(GROUP, ANNA).id
        service.db.peewee.connection().set_progress_handler(None, 1)
        play.ask(ANNA, "end")
        return len(taken)

    for _ in range(3):
        finish(play)
    few = steps()
    play.sql(
        "WITH RECURSIVE copy(n) AS (SELECT 100 UNION SELECT n + 1 FROM copy WHERE n < 1299) "
        f"INSERT INTO campaign (id, {columns}) SELECT n, {columns} FROM campaign, copy WHERE id = 1"
    )
    play.sql(f"INSERT INTO member SELECT id, {ANNA.id}, 1, finished_at FROM campaign WHERE id >= 100")
    assert len(service.finished_of(ANNA.id)) == 1203
    assert steps() < few * 1.1
