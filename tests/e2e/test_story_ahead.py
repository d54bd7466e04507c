"""A story too long for its board, through the real bot."""

import pytest

from engine.rules.state.events.story import GoalJudged
from tests.e2e.players import gather, with_buttons
from tests.e2e.staging import stage
from tests.harness import run_stack
from tests.texts import CONTENT, RU

GOALS = list(CONTENT.goals)[:8]


@pytest.mark.parametrize("deletable", [True, False])
async def test_news_that_outgrows_a_board_goes_ahead_once_and_the_emptied_board_goes(tmp_path, deletable):
    async with run_stack(tmp_path) as stack:
        group, (anna, *_) = await gather(stack)
        first = with_buttons(anna, group)
        await stage(stack, group, lambda world: [world.tell(GoalJudged(card=c, won=True)) for c in GOALS])
        board = with_buttons(anna, group)
        assert group.messages[-2:] == [first, board] and not first.buttons

        await stack.restart()
        if not deletable:
            stack.tg.faults.error("deleteMessage", code=400)
        while stack.campaign(group).world.stage == "day":
            await stack.skip(group)
        verdict = RU.cards.plain(GOALS[-1]) + ": "
        assert [message for message in group.messages if verdict in message.text] == [first]
        assert (board in group.messages) != deletable
        assert deletable or not board.buttons
