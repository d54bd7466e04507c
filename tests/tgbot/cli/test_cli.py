"""The command as an operator meets it."""

import json
import re
import sqlite3
import subprocess
import sys
from contextlib import closing
from pathlib import Path

import aiohttp
import pytest

from engine.campaigns.db.database import open_database
from engine.campaigns.records import Person
from engine.campaigns.service.campaigns import Campaigns
from engine.rules.state.moves import Move
from tests.harness import ROOT, shelterbot, spawn
from tests.servers import free_port

CHAT = -100


@pytest.fixture
def abandoned(tmp_path):
    """A database with a campaign that began long ago, and has had no bot since."""
    campaigns = Campaigns(open_database(f"sqlite:///{tmp_path}/game.db"), clock=lambda: 1_700_000_000)
    lobby = campaigns.open_lobby(CHAT, Person(1, "Анна"))
    for player in (1, 2, 3):
        campaigns.play(lobby.id, Person(player, "Анна"), Move("preset"))
    campaigns.outbox.dropped(*campaigns.outbox.claim())
    campaigns.begin(lobby.id, 1)
    while postings := campaigns.outbox.claim():
        for posting in postings:
            campaigns.outbox.sent(posting, message_id=1)
    campaigns.db.close()


@pytest.mark.parametrize(
    ("arguments", "variables", "named"),
    [
        (["run"], {"BOT_TOKEN": ""}, "BOT_TOKEN is not set"),
        (["run"], {"BOT_TOKEN": "42:another-bots-secret"}, "Telegram refused BOT_TOKEN"),
        (["run"], {"MIN_PHASE_SECONDS": "soon"}, "MIN_PHASE_SECONDS in .env"),
        (["run"], {"DATABASE_URL": "sqlite:///.env/game.db"}, "DATABASE_URL: cannot use"),
        (["run"], {"METRICS_PORT": 9100, "METRICS_HOST": "127.0.0..1"}, "METRICS_HOST"),
        (["bot"], {}, "REDIS_URL is not set"),
        (["export", "--chat=-5"], {}, "does not exist"),
        (["restore", "nothing.db"], {}, "nothing.db"),
        (["check", "nowhere"], {}, "nowhere is not a folder"),
    ],
)
async def test_what_the_operator_must_mend_is_told_in_one_line(command, arguments, variables, named):
    line, _ = await command(*arguments, **variables)
    assert named in line and "\n" not in line and "secret" not in line


async def test_an_api_that_does_not_answer_and_a_port_that_is_taken_are_named(tg, command):
    line, _ = await command("run", METRICS_PORT=tg.port)
    assert "METRICS_PORT" in line and "\n" not in line
    tg.faults.hang("getMe", times=9, seconds=0)
    line, _ = await command("run")
    assert line.startswith(f"Cannot reach {tg.url}") and tg.token not in line


@pytest.mark.parametrize("role", ["run", "bot"])
async def test_no_role_starts_on_a_redis_that_it_cannot_use(command, redis_url, role):
    for url in (f"redis://:hunter2@127.0.0.1:{free_port()}", f"{redis_url}99"):
        line, _ = await command(role, REDIS_URL=url)
        assert "REDIS_URL" in line and "\n" not in line and "hunter2" not in line


async def test_a_read_only_database_stops_the_bot_and_troubles_the_doctor(command, postgres_url, redis_url):
    status, output = await command("migrate", DATABASE_URL=f"{postgres_url}?password=hunter2")
    assert status == 0 and output.endswith(f"{postgres_url.replace('postgres@', '')}\n")
    url = f"{postgres_url}?options=-c%20default_transaction_read_only%3Don"
    assert "read-only" in (await command("bot", DATABASE_URL=url, REDIS_URL=redis_url))[0]
    assert "PROBLEM database" in (await command("doctor", DATABASE_URL=url))[1]


async def test_a_damaged_file_is_told_in_one_line(command, abandoned, tmp_path):
    with closing(sqlite3.connect(tmp_path / "game.db")) as db:
        (size,) = db.execute("PRAGMA page_size").fetchone()
        pages = db.execute("SELECT rootpage FROM sqlite_master WHERE tbl_name = 'campaign'").fetchall()
    with (tmp_path / "game.db").open("r+b") as file:
        for (page,) in pages:
            file.seek((page - 1) * size)
            file.write(bytes(size))
    assert "damaged" in (await command("export", f"--chat={CHAT}"))[0]
    assert re.search("PROBLEM database.*damaged", (await command("doctor"))[1])


@pytest.mark.skipif(not Path("/dev/full").exists(), reason="needs /dev/full")
@pytest.mark.parametrize("short_or_long", ["migrate", "catalog"])
async def test_output_to_a_full_disk_is_told_in_one_line(command, monkeypatch, short_or_long):
    with Path("/dev/full").open("w") as full, monkeypatch.context() as patch:  # noqa: ASYNC230
        patch.setattr(sys, "stdout", full)
        line, _ = await command(short_or_long)
    assert line == "Cannot write the output: No space left on device."


async def test_ctrl_c_during_the_imports_is_quiet(command, monkeypatch):
    class Interrupted:
        def __getattr__(self, _):
            raise KeyboardInterrupt

    with monkeypatch.context() as patch:
        patch.setitem(sys.modules, "tgbot.cli.app", Interrupted())
        assert await command("run") == (130, "")


async def test_the_doctor_notices_a_webhook_that_leads_elsewhere(tg, command):
    ours = f"http://127.0.0.1:{free_port()}/ours"
    async with aiohttp.ClientSession() as http:
        await http.post(f"{tg.url}/bot{tg.token}/setWebhook", data={"url": f"{ours}/old"})
    _, output = await command("doctor", WEBHOOK_URL=ours, WEBHOOK_SECRET="word")
    assert "PROBLEM webhook: Telegram calls another address" in output


async def test_the_catalog_has_the_rulebooks_names_and_numbers(command):
    status, output = await command("catalog")
    catalog = json.loads(output)
    assert status == 0 and catalog["decks"]["presets"] >= 16
    assert {"id": "winter", "name": "Зима в кольце"} in catalog["scenarios"] and len(
        catalog["scenarios"]
    ) >= 4
    for table, fields in {"items": {"weight", "value"}, "traits": {"points"}, "fittings": {"cost"}}.items():
        assert all(fields <= row.keys() and re.search("[а-я]", row["name"]) for row in catalog[table])


async def test_a_restored_backup_exports_the_same_campaign(command, abandoned):
    status, original = await command("export", f"--chat={CHAT}")
    assert (status, json.loads(original)["status"]) == (0, "running")
    assert (await command("backup", "copy"))[0] == 0
    assert (await command("restore", "copy", DATABASE_URL="sqlite:///new.db"))[0] == 0
    assert await command("export", "--chat", str(CHAT), DATABASE_URL="sqlite:///new.db") == (0, original)
    assert "has no campaign" in (await command("export", "--chat=100"))[0]


async def test_the_doctor_passes_a_fresh_installation(command):
    await command("migrate")
    status, output = await command("doctor")
    assert status == 0 and "PROBLEM" not in output and "@shelter_bot" in output


async def test_the_doctor_names_every_problem_at_once(command, abandoned):
    away = f"redis://:hunter2@127.0.0.1:{free_port()}"
    status, output = await command("doctor", BOT_TOKEN="42:wrong", REDIS_URL=away)
    assert status == 1 and "hunter2" not in output
    assert re.findall(r"PROBLEM (\w+)", output) == ["token", "broker", "bot", "worker", "deadlines"]
    assert "No worker" in (await command("alive", "worker"))[0]


def test_the_commands_that_do_not_talk_to_telegram_never_import_aiogram():
    modules = "tgbot.cli, tgbot.cli.app, tasks.deadlines, tgbot.outbound.wakeup"
    modules += ", engine.campaigns.admin.export, engine.campaigns.admin.backup"
    probe = f"import sys, {modules}; print('aiogram' in sys.modules)"
    assert subprocess.check_output([sys.executable, "-c", probe], cwd=ROOT, text=True) == "False\n"


async def test_run_serves_a_group_and_stops_cleanly_on_sigterm(tg, tmp_path, anna, group):
    async with spawn(tg, tmp_path, "run", LOG_LEVEL="debug") as bot:
        await bot.says("is running")
        anna.command(group, "/newgame")
        await tg.until(lambda: any(message.buttons for message in group.messages))
        export = await shelterbot(tg, tmp_path, "export", f"--chat={group.id}")
        assert json.loads(export.output)["status"] == "lobby"
        assert await bot.stop() == 0
    assert "Traceback" not in bot.log and tg.token not in bot.log
    assert not tg.updates.pending


async def test_the_demo_serves_its_page_and_touches_nothing_of_the_operators(tg, tmp_path):
    async with spawn(tg, tmp_path, "demo", "--port=0", "--no-browser", REDIS_URL="nonsense") as demo:
        await demo.says("Ctrl-C")
        async with aiohttp.ClientSession() as http, http.get(re.search(r"http\S+", demo.output)[0]) as page:
            assert (page.status, page.content_type) == (200, "text/html")
        assert (await demo.stop(), demo.log) == (0, "")
    assert not tg.calls and not list(tmp_path.rglob("*.sqlite3"))
