import asyncio
from collections import Counter

import pytest

from tests.tgbot.outbound.test_rate_limiter import Clock
from tgbot.outbound import pacer
from tgbot.outbound.pacer import Pacer, Traffic
from tgbot.outbound.rate_limiter import LocalBuckets, Rate, RateLimiter


@pytest.fixture
def clock():
    return Clock()


@pytest.fixture
def paced(clock, monkeypatch):
    """A pacer whose sleep moves the clock."""
    limiter, sleep = RateLimiter(), asyncio.sleep
    limiter._buckets = LocalBuckets(clock)

    async def pass_time(seconds):
        await sleep(0)
        clock.now += seconds

    monkeypatch.setattr(asyncio, "sleep", pass_time)
    return Pacer(limiter, rate_factor=1)


async def order_of(paced, requests):
    order = []

    async def send(request):
        assert await paced.admit(*request) == 0
        order.append(request)

    await asyncio.gather(*map(send, requests))
    return order[pacer.OVERALL_BURST :]


@pytest.mark.parametrize(
    ("rate", "seconds", "limit"),
    [
        (Rate("group", pacer.GROUP_SECONDS, pacer.GROUP_BURST), 60, 20),
        (Rate("all", pacer.OVERALL_SECONDS, pacer.OVERALL_BURST), 10, 300),
    ],
)
def test_a_greedy_sender_uses_nine_tenths_of_a_limit_and_never_more_than_all(clock, rate, seconds, limit):
    buckets, sent = LocalBuckets(clock), 0
    while clock.now <= seconds:
        wait = buckets.take(rate)
        clock.now, sent = clock.now + wait, sent + (not wait)
    assert 0.9 * limit <= sent <= limit


async def test_each_kind_of_traffic_has_its_share_whichever_came_first(paced):
    order = await order_of(paced, [(-1000 * kind.value - n, 0, kind) for kind in Traffic for n in range(50)])
    shares = Counter(kind for *_, kind in order[:100])
    assert shares == {Traffic.REPLY: 30, Traffic.SORTIE: 30, Traffic.NEWS: 30, Traffic.REDRAW: 10}


async def test_forty_people_paging_in_one_group_take_one_turn_among_the_chats(paced):
    menu = -2, 7, Traffic.REPLY
    order = await order_of(paced, [*((-1, reader, Traffic.REPLY) for reader in range(1, 41)), menu])
    assert order.index(menu) == 1


async def test_a_chat_that_is_out_of_budget_costs_the_others_no_turn(paced, clock):
    await paced.hold(-1, 0, 600)
    chats = [*range(1, 11), *[-1] * 100, *range(11, 21)]
    waits = await asyncio.gather(*(paced.admit(chat, 0, Traffic.NEWS) for chat in chats))
    assert waits.count(0) == 20
    assert clock.now < 20 * pacer.OVERALL_SECONDS


async def test_under_endless_replies_a_board_is_still_redrawn_and_a_new_phase_does_not_wait(paced, clock):
    sent = Counter()
    for clock.now in range(600):
        for kind in (Traffic.REPLY, Traffic.REDRAW):
            sent[kind] += not await paced.admit(-1, 0, kind)
    assert sent[Traffic.REDRAW] >= 0.45 * sent.total() and sent[Traffic.REPLY] >= 0.45 * sent.total()
    for clock.now in range(600, 604):
        assert await paced.admit(-1, 0, Traffic.NEWS) == 0
