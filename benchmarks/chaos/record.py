"""The players' own record: what each tapped, and what the bot answered."""

import re
from dataclasses import dataclass
from functools import cache

from fluent.syntax import ast

from engine.rules.state.moves import Move
from tests.texts import RU
from tgbot.emulator.model import Tap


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
        return not answer.text or confirms(answer.text, self.move.verb)

    @property
    def too_late(self) -> bool:
        return self.tap.answer is not None and self.tap.answer.text == RU.plain("refusal-stale")

    @property
    def in_doubt(self) -> bool:
        """Neither confirmed nor refused, so it may or may not have counted."""
        return self.tap.answer is None or self.tap.answer.text == RU.plain("runtime-tap-failed")


def confirms(toast: str, verb: str) -> bool:
    return bool(_confirmation(verb).fullmatch(toast))


@cache
def _confirmation(verb: str) -> re.Pattern[str]:
    texts = (
        pattern for key, pattern in RU.interface.patterns.items() if key.split(".")[0] == f"toast-{verb}"
    )
    return re.compile("|".join(map(_any_reading, texts)), re.DOTALL)


def _any_reading(pattern: ast.Pattern) -> str:
    """A regular expression for the text, whatever its arguments."""
    parts = []
    for element in pattern.elements:
        if isinstance(element, ast.TextElement):
            parts.append(re.escape(element.value))
        elif isinstance(choice := element.expression, ast.SelectExpression):
            parts.append(f"(?:{'|'.join(_any_reading(variant.value) for variant in choice.variants)})")
        else:
            parts.append(".*")
    return "".join(parts)
