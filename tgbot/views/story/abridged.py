"""A report cut to the room over a board. Nothing is dropped: what matters least goes into a folded quote."""

from collections.abc import Sequence

from locales import Html
from tgbot.text import words
from tgbot.views.common import phone
from tgbot.views.story.report import Paragraph
from tgbot.views.story.wording import Weight

# With the blank line under it.
_QUOTE = phone.FOLDED_QUOTE + 1


def abridged(read: Sequence[Paragraph], fresh: Sequence[Paragraph], room: float) -> Html:
    """What has been `read` is folded in any case. The quote stands where its first line would have."""
    whole = words.paragraphs(words.folded(part.lines for part in read), *(part.text for part in fresh))
    if phone.lines(whole) + 1 <= room:
        return whole
    kept = _kept(fresh, room - _QUOTE)
    away = [n for n in range(len(fresh)) if n not in kept]
    texts = [fresh[n].text for n in sorted(kept)]
    quote = words.folded(part.lines for part in (*read, *(fresh[n] for n in away)))
    texts.insert(0 if read or not away else away[0], quote)
    return words.paragraphs(*texts)


def needs(fresh: Sequence[Paragraph], down_to: Weight) -> float:
    """The room in which every paragraph of that weight or more stays open."""
    return _QUOTE + sum(phone.lines(part.text) + 1 for part in fresh if part.weight <= down_to)


def _kept(parts: Sequence[Paragraph], room: float) -> set[int]:
    kept = set()
    for n, part in sorted(enumerate(parts), key=lambda numbered: numbered[1].weight):
        height = phone.lines(part.text) + 1
        if part.weight <= Weight.LOSS or (part.weight < Weight.ROUTINE and height <= room):
            kept.add(n)
            room -= height
    return kept
