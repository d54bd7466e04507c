"""What the commands refuse in order to keep a database safe."""

import re
import shutil

from engine.campaigns.db.run_lock import only_copy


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
