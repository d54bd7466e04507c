"""What a group is shown over whole campaigns at the daily pace."""

from collections import Counter

import pytest

from engine.campaigns.clock import schedule
from tests.tgbot.views.group_chat import group_chat
from tests.tgbot.views.phone import SCREEN_AND_A_HALF, height, viewer_of
from tgbot.views.story.report import lines, passage
from tgbot.views.story.tellings import in_turn

CAMPAIGNS = [(0, 4, "careful"), (1, 4, "random"), (2, 8, "careful"), (3, 8, "random")]
ALWAYS = {"goal_judged", "sortie_told", "spared", "gone", "treatment", "replaced", "errand_off"}


@pytest.fixture(params=CAMPAIGNS, ids=str)
def chat(request):
    return group_chat(*request.param)


def matters(event):
    hurt = any(change.what in ("wounds", "illness") and change.by > 0 for change in event.changes)
    voted = event.kind == "choice" and event.card
    return event.kind in ALWAYS or hurt or voted or (event.kind == "raid_resolved" and event.changes)


def told_in(showing):
    events = [*showing.posting.report, *showing.posting.live]
    return [event for event in events if event.seq <= (showing.screen.told_to or event.seq)]


def test_what_matters_stands_in_the_open_when_it_is_first_shown(chat):
    news = {event.seq: event for event in chat.journal if event.to is None and matters(event)}
    assert len(news) > 5
    for showing in (one for one in chat.showings if one.posting.kind in ("board", "report")):
        viewer, events = viewer_of(showing.posting.campaign), told_in(showing)
        for event in (news.pop(event.seq) for event in events if event.seq in news):
            assert words_for(viewer, event, events) in showing.in_the_open, event
    assert news == {}


def words_for(viewer, event, among):
    """Those treated alike share a line, and a wording depends on the events before."""
    entries = in_turn(viewer, among)
    if event.kind == "treatment":
        return "\n".join(lines(entry for entry in entries if entry.event.kind == "treatment"))
    return passage(next(entry for entry in entries if entry.event.seq == event.seq))


def test_a_board_keeps_to_a_screen_and_a_half(chat):
    boards = [one.screen for one in chat.showings if one.posting.kind == "board" and not one.screen.told_to]
    assert max(map(height, boards)) <= SCREEN_AND_A_HALF


def test_a_day_is_at_most_six_messages_three_with_sound_and_none_at_night(chat):
    """The diary and the closing picture may come on top of a day that ends in a defeat."""
    new = [one for one in chat.showings if one.new and one.posting.kind not in ("chronicle", "closing")]
    loud = [one for one in new if not one.posting.silent and not one.screen.told_to]
    assert max(Counter(one.posting.campaign.world.nights for one in new).values()) <= 6
    assert max(Counter(one.posting.campaign.world.nights for one in loud).values()) <= 3
    assert not any(schedule.is_night(chat.campaign.pace, one.at) for one in new)


def test_the_chat_that_is_left_tells_everything_once_and_has_no_old_buttons(chat):
    last = {showing.message: showing for showing in chat.showings if showing.message in chat.messages}
    stories = [one for one in last.values() if one.posting.kind in ("board", "report")]
    told = [event.seq for showing in stories for event in told_in(showing)]
    assert told == [event.seq for event in chat.journal if event.to is None]
    assert any(showing.screen.told_to for showing in last.values())
    assert sum(bool(one.screen.keyboard) for one in last.values() if one.posting.kind != "house") == 1
