"""A deadline that passes while the line to Telegram is down."""

import asyncio

import pytest


@pytest.fixture
async def game(stack, table):
    await table.seat_everyone()
    table.begin()
    await stack.idle()
    return table


def pass_the_deadline(stack, game, by=5):
    stack.clock.advance(game.campaign.due_at - stack.clock() + by)


async def near_the_deadline(stack, game, left):
    await stack.advance(game.campaign.due_at - stack.clock() - left)


def notices(game):
    return [message.text for message in game.group.messages if message.text.startswith("notice")]


async def test_a_phase_closes_by_itself_once_telegram_has_answered_past_its_deadline(stack, game):
    pass_the_deadline(stack, game)
    await stack.until(lambda: game.campaign.step == 1)
    assert notices(game) == []


@pytest.mark.parametrize("trouble", ["hang", "fail"])
async def test_a_dead_line_closes_nothing_and_its_time_is_given_back(stack, game, trouble):
    await near_the_deadline(stack, game, left=40)
    getattr(stack.tg.line, trouble)()
    pass_the_deadline(stack, game, by=18)
    tap = game.anna.press(game.board, data="any")
    assert (stack.campaigns.deadlines.run_due(), game.campaign.step) == (0, 0)
    if trouble == "fail":
        await stack.until(lambda: stack.app._hearing._cut)
    else:
        # A hang gives no error. It is known only by how long the answer takes on the process's own timer.
        await asyncio.sleep(0.05)
        stack.app._hearing._answered_at -= 58
    stack.tg.line.restore()
    await stack.until(lambda: notices(game))
    assert (game.campaign.step, notices(game), (await tap.wait()).text) == (0, ["notice outage"], "ok")
    assert game.campaign.due_at > stack.clock() + 40


async def test_a_tap_that_was_held_up_on_the_line_counts_before_its_phase_closes(stack, game, toy):
    await near_the_deadline(stack, game, left=2)
    stack.tg.line.hang(then="resume")
    game.anna.press(game.board, data="wait")
    pass_the_deadline(stack, game, by=0.1)
    stack.tg.line.restore()
    await stack.until(lambda: toy.gates and stack.campaigns.deadlines.due())
    assert (stack.campaigns.deadlines.run_due(), game.campaign.step) == (0, 0)
    toy.gates["wait"].set()
    await stack.until(lambda: toy.heard[-1] == "wait" and not stack.app.busy)
    stack.campaigns.deadlines.run_due()
    assert game.campaign.step == 1


@pytest.mark.parametrize("options", ["webhook"], indirect=True)
async def test_a_webhook_that_cannot_be_called_holds_the_phase_even_after_the_taps_expire(stack, game):
    await near_the_deadline(stack, game, left=10)
    stack.tg.line.fail(only="webhook")
    game.anna.press(game.board, data="any")
    await stack.until(lambda: stack.app._hearing._cut)
    pass_the_deadline(stack, game, by=200)
    probes = stack.tg.counts["getWebhookInfo"]
    await stack.until(lambda: not stack.tg.updates.pending and stack.tg.counts["getWebhookInfo"] > probes + 3)
    assert stack.campaigns.deadlines.due() == {}
    stack.tg.line.restore()
    await game.anna.tap(game.board, data="any")
    await stack.until(lambda: notices(game))
    assert game.campaign.step == 0


@pytest.mark.parametrize("options", [{"outage_seconds": 30}])
@pytest.mark.parametrize("step", [3600, -3600])
async def test_a_game_goes_on_after_a_step_of_the_clock(stack, game, step):
    stack.clock.step(step)
    await stack.until(lambda: 590 < game.campaign.due_at - stack.clock() < 610)
    assert (await game.anna.tap(game.board, data="any")).text == "ok"
    await stack.idle()
    assert (game.campaign.step, notices(game)) == (0, [])
