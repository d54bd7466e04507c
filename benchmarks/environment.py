"""The variables of a process that a benchmark starts."""

import os
from pathlib import Path

from engine.startup.settings import Settings
from tgbot.emulator import Emulator

ROOT = Path(__file__).parents[1]


def environment(tg: Emulator) -> dict[str, str]:
    """It talks to the emulator, and none of the operator's own settings reach it."""
    kept = {name: value for name, value in os.environ.items() if name.lower() not in Settings.model_fields}
    return kept | {"PYTHONPATH": str(ROOT), "BOT_TOKEN": tg.token, "TELEGRAM_API_URL": tg.url}
