from engine.campaigns.admin import owner
from engine.campaigns.service.inbox import Arrival
from tests.engine.campaigns.harness import ANNA, GROUP, kinds


def test_the_next_bot_posts_its_own_boards_and_numbers_its_own_updates(play):
    play.start(chat=-1)
    play.start()
    play.service.chats.kicked(GROUP)
    play.service.inbox.admit([Arrival(1, ANNA.id, "{}")])
    owner.claim(play.service.db, "1")
    owner.release(play.service)
    owner.claim(play.service.db, "2")
    sent = play.send()
    assert kinds(sent, GROUP) == kinds(sent, -1) == ["board"]
    assert [posting.message_id for posting in sent] == [None, None]
    assert play.campaign.status == "running"
    assert play.service.inbox.admit([Arrival(1, ANNA.id, "{}")]) == {1}
