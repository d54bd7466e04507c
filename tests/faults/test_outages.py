"""Ten hours without the bot, or without the workers, over a deadline."""

import asyncio

import pytest

from tasks.embedded import Embedded
from tests.faults.party import Party
from tests.harness import Clock, run_stack
from tgbot.app import running
from tgbot.cli.play import the_game

# 2027-02-01 07:00 in Moscow, so that no quiet hours fall in the test.
MORNING = 1_801_454_400
PHASE, OUTAGE, STRIDE = 1800, 10 * 3600, 600


@pytest.mark.parametrize("down", ["everything", "workers"])
async def test_after_ten_hours_down_the_game_resumes_gives_the_time_back_and_says_so(tmp_path, down):
    async with run_stack(tmp_path, clock=Clock(MORNING), outage_seconds=1.5 * STRIDE) as bot:
        party = await Party.gather(bot, "30m")
        await party.on_board(party.anna, "order")
        before, private = party.campaign, len(party.boris.private.messages)
        await bot.stop()

        if down == "everything":
            bot.clock.advance(OUTAGE)
            await bot.start()
            await bot.until(lambda: party.said("Я был недоступен"))
            await bot.idle()
        else:
            async with running(bot.settings, bot.campaigns, the_game()) as bot.app:
                for _ in range(OUTAGE // STRIDE):
                    bot.clock.advance(STRIDE)
                    bot.campaigns.health.heard(bot.clock())
                workers = Embedded(bot.campaigns)
                workers.start()
                try:
                    await bot.until(lambda: party.said("Я был недоступен"))
                    await bot.idle()
                finally:
                    await asyncio.to_thread(workers.stop)

        assert party.world == before.world
        assert party.campaign.due_at - bot.clock() == pytest.approx(PHASE, abs=120)
        assert f'unix="{int(party.campaign.due_at)}"' in party.board.html
        (notice,) = party.said("Я был недоступен")
        assert "10 ч" in notice.text
        assert len(party.boris.private.messages) == private
