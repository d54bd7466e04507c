"""What the commands refuse in order to keep a database safe."""

import re
import shutil

from engine.campaigns.db.run_lock import only_copy
from tgbot.emulator import Emulator

OTHER_TOKEN = "777:another-bots-token"


async def test_a_second_run_or_polling_bot_is_refused_in_one_line(command, tmp_path, redis_url, monkeypatch):
    monkeypatch.setattr("engine.campaigns.db.run_lock.PATIENCE_SECONDS", 0.01)
    await command("migrate")
    with only_copy(f"sqlite:///{tmp_path}/game.db", create=True):
        for role in ("run", "bot"):
            line, _ = await command(role, REDIS_URL=redis_url)
            assert re.fullmatch("Another shelterbot is already running on .*game.db.*", line)


async def test_the_doctor_notices_a_full_disk(command, tmp_path, monkeypatch):
    await command("migrate")
    full = shutil.disk_usage(tmp_path)._replace(free=0)
    monkeypatch.setattr(shutil, "disk_usage", lambda _: full)
    status, output = await command("doctor")
    assert status == 1 and "PROBLEM database: The disk is full" in output


async def test_a_database_is_the_first_accepted_bots_until_it_is_moved_on_purpose(command, tg, monkeypatch):
    async def stop_at_once(app, announce):
        pass

    monkeypatch.setattr("tgbot.cli.play.until_stopped", stop_at_once)
    monkeypatch.setattr("tgbot.cli.roles.proofread", lambda language: None)
    assert "Telegram refused" in (await command("run", BOT_TOKEN="42:mistyped"))[0]
    assert (await command("run"))[0] == 0
    tg.renew_token()
    assert (await command("run"))[0] == 0
    async with Emulator(OTHER_TOKEN) as other:
        theirs = {"BOT_TOKEN": other.token, "TELEGRAM_API_URL": other.url}
        line, _ = await command("run", **theirs)
        assert re.fullmatch(f"This database belongs to .* {tg.bot.id}, .*--new-bot.*", line)
        assert "PROBLEM database: This database belongs" in (await command("doctor", **theirs))[1]
        assert (await command("migrate", "--new-bot"))[0] == 0
        assert (await command("run", **theirs))[0] == 0
    assert "This database belongs" in (await command("run"))[0]
