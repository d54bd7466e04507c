"""Real `shelterbot` processes on PostgreSQL and Redis: killed, told to stop, and side by side."""

import asyncio
import itertools
from contextlib import AsyncExitStack, asynccontextmanager, closing

import aiohttp
import psycopg
import pytest
import redis
from aiohttp import web

from engine.rules import game
from tasks.base import QUEUE, SWEEP, make_app
from tasks.deadlines import TASKS
from tests.faults.party import Party, button, moves
from tests.harness import run_stack, spawn
from tests.servers import free_port
from tgbot.outbound.pacer import GROUP_BURST, GROUP_SECONDS


class Site:
    """A game that was set up in this process, and is from then on served only by spawned ones."""

    def __init__(self, bot, folder, database_url, redis_url, exits):
        self.bot, self.tg, self.folder, self.exits = bot, bot.tg, folder, exits
        self.servers = {"DATABASE_URL": database_url, "REDIS_URL": redis_url}
        self.broker = exits.enter_context(closing(make_app(redis_url)))
        self.redis = exits.enter_context(redis.Redis.from_url(redis_url))
        self.processes = []

    async def start(self, role, **variables):
        started = spawn(self.tg, self.folder, role, forked=True, **self.servers, **variables)
        self.processes.append(await self.exits.enter_async_context(started))
        return self.processes[-1]

    async def until(self, predicate):
        async with asyncio.timeout(120):
            while not (value := predicate()):  # noqa: ASYNC110
                await asyncio.sleep(0.05)
        return value

    async def catch_up(self):
        """Stands in for beat until the worker has shown life, and nothing is due or queued."""
        campaigns = self.bot.campaigns
        while campaigns.health.report().heartbeats["worker"] > 5 or campaigns.deadlines.due():
            self.broker.send_task(SWEEP)
            await self.until(lambda: not self.redis.llen(QUEUE))
            await asyncio.sleep(0.05)
        await self.until(lambda: not self.redis.llen(QUEUE))

    @asynccontextmanager
    async def terminating_in_mid_write(self, process):
        """The block gives the process work, which waits for the campaign's lock until SIGTERM has come."""
        with psycopg.connect(self.servers["DATABASE_URL"]) as holder:
            holder.execute("SELECT id FROM campaign FOR UPDATE")
            yield
            await self.until(lambda: holder.execute("SELECT 1 FROM pg_locks WHERE NOT granted").fetchone())
            stopped = asyncio.create_task(process.stop())
            await process.says("Finishing the work in hand")
        assert await stopped == 0


@pytest.fixture
async def site(tmp_path, postgres_url, redis_url):
    async with run_stack(tmp_path, database_url=postgres_url) as bot, AsyncExitStack() as exits:
        site = Site(bot, tmp_path, postgres_url, redis_url, exits)
        yield site
    assert [process.log for process in site.processes if "Traceback" in process.log] == []


async def strike(site, party):
    """Takes the fight's next step, and returns the world that the rules alone would make of it."""
    scene, expected = party.scene(party.anna), party.world
    (blow, move), *_ = moves(scene, "answer").items()
    events = game.play(expected, party.anna.id, move)
    assert any(event.rolls for event in events)
    return party.anna.press(scene, blow), expected


async def test_a_fight_outlasts_kills_and_an_empty_redis_and_sigterm_finishes_the_work_in_hand(site):
    party = await Party.gather(site.bot)
    await party.go_out(party.anna)
    await party.pick_a_fight()
    await site.bot.stop()
    bot, worker = await site.start("bot"), await site.start("worker")
    await bot.says("is running")

    # The blow is in the bot's hands, uncommitted, when the kill comes.
    step, before = party.scene(party.anna).text, party.world
    with psycopg.connect(site.servers["DATABASE_URL"]) as holder:
        holder.execute("SELECT id FROM campaign FOR UPDATE")
        blow, expected = await strike(site, party)
        await site.until(lambda: holder.execute("SELECT 1 FROM pg_locks WHERE NOT granted").fetchone())
        await bot.kill()
        await worker.kill()
    site.redis.flushall()
    assert (party.scene(party.anna).text, party.world, blow.answer) == (step, before, None)

    bot, worker = await site.start("bot"), await site.start("worker")
    await site.until(lambda: party.scene(party.anna).text != step)
    assert party.world == expected

    await site.catch_up()
    site.bot.campaigns.skip(party.group.id)
    for _ in range(3):
        site.broker.send_task(TASKS["night"], [[party.campaign.id]])
    await site.until(lambda: party.world.nights)
    await site.catch_up()
    await site.until(lambda: party.shows_the_open_phase)
    assert (party.world.stage, party.world.nights, len(party.told("raid_resolved"))) == ("dawn", 1, 1)

    site.bot.campaigns.skip(party.group.id)
    async with site.terminating_in_mid_write(worker):
        site.broker.send_task(SWEEP)
    assert party.world.stage == "day"

    await site.until(lambda: party.shows_the_open_phase and not site.bot.campaigns.outbox.next_at())
    async with site.terminating_in_mid_write(bot):
        order = party.boris.press(party.board, button(party.board, "order", "cellar.wood"))
    assert "действие 1" in order.answer.text
    assert party.world.characters[1].plan.orders == {1: "cellar.wood"}


@asynccontextmanager
async def balancer(ports):
    """Hands each of Telegram's calls to the next bot in turn, as the operator's proxy would."""
    turns, port = itertools.cycle(ports), free_port()

    async def forward(request):
        headers = {name: value for name, value in request.headers.items() if name.startswith("X-Telegram")}
        body = await request.read()
        async with session.post(f"http://127.0.0.1:{next(turns)}/", data=body, headers=headers) as answer:
            return web.Response(status=answer.status)

    app = web.Application()
    app.add_routes([web.post("/", forward)])
    runner = web.AppRunner(app)
    async with aiohttp.ClientSession() as session:
        await runner.setup()
        await web.TCPSite(runner, "127.0.0.1", port).start()
        try:
            yield f"http://127.0.0.1:{port}/"
        finally:
            await runner.cleanup()


async def test_two_bots_behind_a_webhook_keep_each_chats_order_and_spend_one_flood_budget(site):
    factor, tg, ports = 20, site.tg, [free_port(), free_port()]
    parties = [await Party.gather(site.bot) for _ in range(2)]
    await site.bot.stop()
    url = await site.exits.enter_async_context(balancer(ports))
    hook = {"WEBHOOK_URL": url, "WEBHOOK_SECRET": "between-us", "SEND_RATE_FACTOR": factor}
    for bot in [await site.start("bot", WEBHOOK_PORT=port, **hook) for port in ports]:
        await bot.says("is running")

    async def play_to_the_evening(party):
        """Each changes their mind in one breath, so that the two taps go to different bots."""
        for user in party.users:
            await user.tap(party.board, button(party.board, "accept"), timeout=60)
        site.bot.campaigns.deadlines.run_due()
        await site.until(lambda: party.world.stage == "evening" and party.shows_the_open_phase)
        board = party.board
        taps = [
            user.press(board, button(board, "role", role))
            for user in party.users
            for role in ("guard", "floor")
        ]
        await asyncio.gather(*(each.wait(60) for each in taps))
        assert {who.plan.role for who in party.world.household} == {"floor"}

    await asyncio.gather(*map(play_to_the_evening, parties))
    await site.until(lambda: not site.bot.campaigns.outbox.next_at())
    for party in parties:
        assert [post for post in party.group.messages if moves(post, "ready")] == party.group.messages[-1:]

    # Notices wait in the outbox, which both bots drain; answers to commands are each bot's own.
    party, count = parties[0], 14
    first, calls = len(party.group.messages), len(tg.calls)

    def queue_notices():
        with site.bot.campaigns.store.editing(party.campaign.id) as campaign:
            for minutes in range(11, 11 + count):
                campaign.notify("outage", minutes=minutes)

    site.bot.campaigns.db.transact(queue_notices)
    for _ in range(count):
        party.anna.command(party.group, "/help")
    await site.until(lambda: len(party.group.messages) == first + 3 * count)

    # A slow start of the two bots is a real outage, with a notice of its own before these.
    notices = [post.text for post in party.group.messages[first:] if "Я был недоступен" in post.text]
    assert notices == sorted(set(notices)) and len(notices) == count
    sent = [call.time for call in list(tg.calls)[calls:] if call.new_message]
    # A slow machine can only lengthen this. With a budget each, the bots would need under half of it.
    assert sent[-1] - sent[0] > 0.75 * (2 * count - GROUP_BURST) * GROUP_SECONDS / factor
