import asyncio

from tgbot.runtime.lull import Lull


async def test_background_work_waits_for_every_tap_in_hand(monkeypatch):
    monkeypatch.setattr("tgbot.runtime.lull.PATIENCE_SECONDS", 60)
    lull, taps = Lull(), [asyncio.Future(), asyncio.Future()]
    for tap in taps:
        lull.hold(tap)
    turn = asyncio.create_task(lull.turn())
    taps[0].set_result(None)
    await asyncio.sleep(0.05)
    assert not turn.done()
    taps[1].cancel()
    await asyncio.wait_for(turn, 30)


async def test_a_tap_that_never_ends_starves_nobody_and_turns_keep_their_order():
    lull, order = Lull(), []
    lull.hold(asyncio.Future())

    async def piece(number):
        await lull.turn()
        order.append(number)

    await asyncio.wait_for(asyncio.gather(*map(piece, range(3))), 30)
    assert order == [0, 1, 2]
