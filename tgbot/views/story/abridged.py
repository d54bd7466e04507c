"""A report cut to the room over a board. Nothing is dropped: what matters least goes into a folded quote."""

from collections.abc import Sequence

from locales import Html
from tgbot.text import words
from tgbot.views.common import phone
from tgbot.views.story.report import Paragraph

# From the last to be folded to the first. Any other kind is routine, and is folded before these.
_WEIGHTIEST_FIRST = (
    {"ending", "abandoned"},
    {"gone"},
    {"spared", "grief", "newcomer", "last_words", "autopilot"},
    {"began", "sortie_told", "raid", "raid_resolved"},
    {"choice", "scene", "traded", "events_foretold", "raid_foretold"},
    {"goal_set", "goal_judged", "errand_left", "errand_off", "errand_back", "perk_gained", "replaced"},
    {"work", "supper", "morning", "fate", "nightfall", "omen"},
)
_RANKS = {kind: rank for rank, kinds in enumerate(_WEIGHTIEST_FIRST) for kind in kinds}
_NEVER_FOLDED = _RANKS["gone"]
_ROUTINE = len(_WEIGHTIEST_FIRST)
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


def needs(fresh: Sequence[Paragraph], down_to: str) -> float:
    """The room in which every paragraph as weighty as that kind stays open."""
    return _QUOTE + sum(phone.lines(part.text) + 1 for part in fresh if _rank(part) <= _RANKS[down_to])


def _kept(parts: Sequence[Paragraph], room: float) -> set[int]:
    kept = set()
    for n, part in sorted(enumerate(parts), key=lambda numbered: _rank(numbered[1])):
        height = phone.lines(part.text) + 1
        if _rank(part) <= _NEVER_FOLDED or (_rank(part) < _ROUTINE and height <= room):
            kept.add(n)
            room -= height
    return kept


def _rank(part: Paragraph) -> int:
    return _RANKS.get(part.kind, _ROUTINE)
