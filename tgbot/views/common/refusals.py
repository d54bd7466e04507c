"""Why not, in words."""

from engine.rules.state.moves import Refusal
from tgbot.text import words
from tgbot.text.texts import Texts
from tgbot.views.common.viewer import Viewer

# The text that names a refusal's `what`.
_NAMES_A = {
    "not_built": "fitting-{}.object",
    "no_room_beside": "fitting-{}",
    "spoken_for": "item-{}",
    "skill_taken": "skill-{}",
    "same_family": "trait-{}",
}


def explain(texts: Texts, refusal: Refusal, viewer: Viewer | None = None) -> str:
    """Plain text that fits a toast. Without a `viewer`, a character in the way goes unnamed."""
    key = "refusal-short.claimed" if viewer and _claimed(refusal, viewer) else f"refusal-{refusal.reason}"
    kind = _NAMES_A.get(refusal.reason)
    who = viewer.who(refusal.who) if viewer else {"name": texts.plain("word-someone"), "g": "m"}
    return texts.plain(
        key if key in texts else "refusal-unknown",
        what=texts.plain(kind.format(refusal.what)) if kind else refusal.what,
        items=words.lacking(texts, refusal.items),
        n=refusal.n,
        **who,
    )


def _claimed(refusal: Refusal, viewer: Viewer) -> bool:
    """Whether what a fighter lacks is in the bag, and a companion has chosen it first."""
    trip = viewer.world.sortie if refusal.reason == "short" else None
    prompt = trip.stack.prompt if trip else None
    if trip is None or prompt is None or prompt.topic != "fight":
        return False
    return any(answer.startswith(item) for item in refusal.items for answer in prompt.answers.values())


def aside(refusal: Refusal, viewer: Viewer) -> str:
    """The same, to follow a dash inside a line."""
    sentence = explain(viewer.texts, refusal, viewer).rstrip(".")
    return sentence if sentence.startswith(tuple(viewer.names)) else sentence[0].lower() + sentence[1:]
