import asyncio
import os
import sys

import pytest

from engine.startup.settings import Settings
from tgbot import cli


@pytest.fixture
def command(tg, tmp_path, monkeypatch, capsys):
    """Runs the command in this process, which spares each test the imports. Gives status and output."""
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr("engine.startup.logs.configure", lambda *_: None)
    monkeypatch.setattr("engine.startup.network.PATIENCE", 0)
    monkeypatch.setattr("engine.startup.broker.PATIENCE", 0)
    for name in [name for name in os.environ if name.lower() in Settings.model_fields]:
        monkeypatch.delenv(name)

    def main():
        with pytest.raises(SystemExit) as ending:
            cli.main()
        return ending.value.code

    async def run(*arguments, **variables):
        usual = {"BOT_TOKEN": tg.token, "TELEGRAM_API_URL": tg.url, "DATABASE_URL": "sqlite:///game.db"}
        (tmp_path / ".env").write_text("".join(f"{k}={v}\n" for k, v in (usual | variables).items()))
        monkeypatch.setattr(sys, "argv", ["shelterbot", *arguments])
        return await asyncio.to_thread(main), capsys.readouterr().out

    return run
