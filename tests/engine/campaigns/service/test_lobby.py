import pytest

from engine.campaigns.records import Pace, Person
from engine.rules.state.moves import Move
from engine.rules.state.world import Setup
from tests.engine.campaigns.harness import (
    ANNA,
    BORIS,
    DAY,
    FOUR,
    GROUP,
    STRANGER,
    kinds,
    new_messages,
    refused,
)


def test_a_lobby_is_one_message_however_many_join(play):
    play.lobby()
    [board] = play.send()
    assert (board.kind, board.campaign.status, board.campaign.host) == ("board", "lobby", ANNA.id)
    assert board.campaign.names == dict(FOUR)


def test_a_chat_holds_one_live_campaign_and_an_admin_can_clear_the_way(play):
    play.start()
    with refused("chat_busy"):
        play.service.open_lobby(GROUP, STRANGER)
    play.ask(STRANGER, "end", admin=True)
    assert play.service.open_lobby(GROUP, STRANGER).id != play.id


def test_one_person_may_keep_only_so_many_lobbies_open(play):
    play.service.open_lobby(-1, ANNA, max_lobbies=2)
    play.lobby(chat=-2, max_lobbies=2)
    with refused("too_many_lobbies"):
        play.service.open_lobby(-3, ANNA, max_lobbies=2)
    play.service.begin(play.id, ANNA.id)
    assert play.service.open_lobby(-3, ANNA, max_lobbies=2).status == "lobby"


def test_only_the_host_sets_up_and_begins_and_only_once(play):
    play.lobby()
    play.send()
    for person in (BORIS, STRANGER):
        with refused("not_host"):
            play.service.begin(play.id, person.id)
        with refused("not_host"):
            play.service.set_pace(play.id, person.id, Pace())
    assert play.send() == []
    play.service.set_up(play.id, ANNA.id, Setup(days=7))
    assert play.service.begin(play.id, ANNA.id).world.setup.days == 7
    with refused("already_begun"):
        play.service.begin(play.id, ANNA.id)


@pytest.mark.parametrize("id", [0, -1, 999, 10**30])
def test_a_button_from_no_campaign_is_refused(play, id):
    assert play.service.get(id) is None
    with refused("no_campaign"):
        play.service.play(id, ANNA, Move("preset"))


def test_the_next_campaign_in_a_chat_knows_the_cards_of_the_last(play):
    play.start()
    drawn = play.ask(ANNA, "end").campaign.world.decks.drawn
    assert drawn
    assert set(play.service.open_lobby(GROUP, ANNA).world.decks.seen_before) == set(drawn)
    assert play.service.open_lobby(-2, ANNA).world.decks.seen_before == []


def test_an_abandoned_lobby_closes_with_notice_and_a_lively_one_does_not(play):
    play.lobby([ANNA])
    play.wait(2 * DAY)
    play.service.play(play.id, BORIS, Move("preset"))
    play.wait(2 * DAY)
    assert play.campaign.status == "lobby"
    sent = play.wait(DAY)
    assert (kinds(sent), kinds(new_messages(sent))) == (["board", "lobby-expired"], ["lobby-expired"])
    assert play.service.in_chat(GROUP) is None
    assert play.service.finished_in(GROUP) == []


def test_a_private_chat_holds_a_solo_campaign_beside_the_groups(play):
    group = play.start()
    solo = play.start([ANNA], chat=ANNA.id)
    assert [(each.id, each.solo) for each in play.service.of_player(ANNA.id)] == [
        (group, False),
        (solo, True),
    ]
    assert [each.id for each in play.service.of_player(BORIS.id)] == [group]


def test_a_name_of_any_characters_is_kept_on_one_line(play):
    play.lobby([ANNA, Person(5, "<Аня> &\n7 _*\0%s")])
    assert play.campaign.names == {ANNA.id: "Anna", 5: "<Аня> & 7 _* %s"}


@pytest.mark.parametrize("change", ["set_pace", "set_up"])
def test_a_lobby_whose_host_changes_its_settings_is_not_abandoned(play, change):
    play.lobby([ANNA])
    play.wait(2 * DAY)
    getattr(play.service, change)(play.id, ANNA.id, Pace() if change == "set_pace" else Setup(days=7))
    play.wait(2 * DAY)
    assert play.campaign.status == "lobby"
