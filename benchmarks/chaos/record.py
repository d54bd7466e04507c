"""The players' own record: what each tapped, and what the bot answered."""

import re
from dataclasses import dataclass
from functools import cache

from engine.rules.moves import Move
from locales import catalog, plain
from tgbot.emulator.model import Tap

_ANYTHING = "\0"
_VARIANTS = {"name": _ANYTHING, "task": _ANYTHING, "g": "m", "contested": 0, "unvoted": 0, "waiting": 0}


@dataclass(frozen=True)
class Entry:
    player: int
    move: Move
    tap: Tap

    @property
    def confirmed(self) -> bool:
        """A spinner that stops with no objection counts too: that is all a sortie's choice gets."""
        answer = self.tap.answer
        if answer is None:
            return False
        return not answer.text or bool(_confirmation(*self.move[:3]).match(answer.text))

    @property
    def in_doubt(self) -> bool:
        """Neither confirmed nor refused, so it may or may not have counted."""
        return self.tap.answer is None or self.tap.answer.text == plain("runtime-tap-failed")


@cache
def _confirmation(verb: str, what: str, n: int) -> re.Pattern[str]:
    keys = [key for key in (f"toast-{verb}", f"toast-{verb}.decided") if key in catalog()]
    texts = (plain(key, what=what, n=n, label=_ANYTHING, **_VARIANTS) for key in keys)
    return re.compile("|".join(re.escape(text).replace(_ANYTHING, ".+") for text in texts) or "$")
