"""A report cut to the room over a board. Nothing is dropped: what matters least goes into a folded quote."""

from collections.abc import Sequence

from locales import Html
from tgbot.text import words
from tgbot.views.common import phone
from tgbot.views.story.report import Paragraph
from tgbot.views.story.wording import Weight

# With the blank line under it.
QUOTE = phone.FOLDED_QUOTE + 1


def abridged(parts: Sequence[Paragraph], room: float) -> Html:
    """What is essential stays open, whatever the room. The quote stands where its first line would have."""
    away = [n for n, part in enumerate(parts) if part.weight is Weight.READ and not part.essential]
    if _height(parts, away) > room:
        away = _left_out(parts, room - QUOTE)
    texts = [part.text for n, part in enumerate(parts) if n not in away]
    if away:
        texts.insert(away[0], words.folded(parts[n].lines for n in away))
    return words.paragraphs(*texts)


def needs(parts: Sequence[Paragraph], down_to: Weight | None = None) -> float:
    """The room in which what is essential stays open, and with it every paragraph of that weight or more."""
    lighter = (n for n, part in enumerate(parts) if down_to is None or part.weight > down_to)
    return _height(parts, [n for n in lighter if not parts[n].essential])


def _height(parts: Sequence[Paragraph], away: Sequence[int]) -> float:
    shown = sum(phone.lines(part.text) + 1 for n, part in enumerate(parts) if n not in away)
    return shown + (QUOTE if away else 0)


def _left_out(parts: Sequence[Paragraph], room: float) -> list[int]:
    away = []
    for n, part in sorted(enumerate(parts), key=lambda one: (not one[1].essential, one[1].weight)):
        height = phone.lines(part.text) + 1
        if part.essential or (part.weight < Weight.ROUTINE and height <= room):
            room -= height
        else:
            away.append(n)
    return sorted(away)
