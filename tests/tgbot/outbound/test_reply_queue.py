import asyncio
from functools import partial

from tgbot.outbound import reply_queue
from tgbot.outbound.calls import Address
from tgbot.outbound.reply_queue import LONGEST_QUEUE, ReplyQueue


async def sent_of(replies):
    """Each reply is its asker and its number."""
    queue, sent = ReplyQueue(), []

    async def send(reply):
        sent.append(reply)

    for reply in replies:
        queue.add(Address(-1), partial(send, reply), asker=reply[0])
    await asyncio.gather(*queue.runners)
    return sent


async def test_one_persons_flood_neither_delays_nor_pushes_out_anothers_reply():
    flood = [(1, n) for n in range(100)]
    sent = await sent_of([*flood[:10], (2, 0), (2, 1), *flood[10:]])
    assert sent == [(2, 0), (2, 1), *flood[2 - LONGEST_QUEUE :]]


async def test_a_stale_reply_is_dropped_in_a_group_and_kept_in_private(monkeypatch):
    monkeypatch.setattr(reply_queue, "STALE_SECONDS", -1)
    assert await sent_of([(1, 0), (None, 0)]) == [(None, 0)]
