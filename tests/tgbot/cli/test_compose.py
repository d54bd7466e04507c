"""The commands of docker-compose.yml, run as plain processes on real PostgreSQL and Redis."""

import json
import re
from contextlib import AsyncExitStack

from engine.campaigns.db.database import open_database
from engine.campaigns.records import Person
from engine.campaigns.service.campaigns import Campaigns
from engine.rules.state.moves import Move
from tests.harness import ROOT, shelterbot, spawn


def commands(key):
    lists = re.findall(rf"^ +{key}: (\[.*\])$", (ROOT / "docker-compose.yml").read_text(), re.MULTILINE)
    return [
        words[words.index("shelterbot") + 1 :] for words in map(json.loads, lists) if "shelterbot" in words
    ]


async def test_bot_worker_and_beat_carry_a_campaign_between_them(
    tg, tmp_path, anna, group, postgres_url, redis_url
):
    servers = {"DATABASE_URL": postgres_url, "REDIS_URL": redis_url}
    migrate, *roles = commands("command")
    assert (await shelterbot(tg, tmp_path, *migrate, forked=True, **servers)).status == 0
    campaigns = Campaigns(open_database(postgres_url, migrate=False))
    async with AsyncExitStack() as stack:
        stack.callback(campaigns.db.close)
        processes = [
            await stack.enter_async_context(spawn(tg, tmp_path, *role, forked=True, **servers))
            for role in roles
        ]
        await tg.ready()
        anna.command(group, "/newgame 1s")
        lobby = await tg.until(lambda: campaigns.in_chat(group.id))
        for player in (anna, tg.user("Борис"), tg.user("Вера")):
            campaigns.play(lobby.id, Person(player.id, player.name), Move("preset"))
        anna.command(group, "/begin")
        await tg.until(lambda: campaigns.get(lobby.id).step >= 2, timeout=60)
        for check in {tuple(check) for check in commands("test")}:
            assert (await shelterbot(tg, tmp_path, *check, forked=True, **servers)).status == 0
        assert [await process.stop() for process in processes] == [0, 0, 0]
    assert [process.log for process in processes if "Traceback" in process.log] == []
