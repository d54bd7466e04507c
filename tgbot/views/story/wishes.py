"""Wishes, bonds and grudges in words."""

from engine.rules.state.character import Character
from engine.rules.state.events.wishes import WishMoved, WishPaid
from locales import Html
from tgbot.text import words
from tgbot.views.common.viewer import Viewer
from tgbot.views.story.wording import StoryEntry


def card_text(viewer: Viewer, card: str, part: str, who: int) -> Html:
    return viewer.texts.cards.html(f"{card}.{part}", **viewer.who(who))


def paid(event: WishPaid, entry: StoryEntry) -> Html:
    return entry.told("told-wish.remembered") if event.remembered else entry.card(f"{event.card}.seen")


def moved(event: WishMoved, entry: StoryEntry) -> Html:
    """Only the chronicle tells these."""
    viewer, other = entry.viewer, entry.viewer.who(event.other)
    said = entry.told(
        f"told-wish.{event.step}",
        title=viewer.texts.cards.plain(event.card),
        other=other["name"],
        og=other["g"],
    )
    part = {"dealt": "want", "gift": "done", "fulfilled": "done"}.get(event.step)
    return words.join([said, card_text(viewer, event.card, part, event.who) if part else ""], " ")


def relations(viewer: Viewer, who: Character) -> list[str]:
    """A line for each housemate with whom something has happened, with what it was."""
    lines = []
    for other, sum_ in sorted(who.bonds.items(), key=lambda pair: -pair[1]):
        causes = dict.fromkeys(
            viewer.texts.plain(f"bond-cause.{tie.cause}", good=int(tie.by > 0), **viewer.who(tie.doer))
            for tie in who.ties
            if other in (tie.doer, tie.other)
        )
        kind = "bond" if sum_ > 0 else "grudge" if sum_ else "even"
        lines.append(
            viewer.texts.plain(
                f"bond-line.{kind}", n=abs(sum_), causes="; ".join(causes), **viewer.who(other)
            )
        )
    return lines
