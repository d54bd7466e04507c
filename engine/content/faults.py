"""What is wrong with cards or texts, as data: `locales` words it in the reader's language."""

from collections.abc import Iterable
from dataclasses import dataclass, replace

_LONGEST_DETAIL = 120


@dataclass(frozen=True, slots=True)
class CardFault:
    """The `cause` names the text `fault-CAUSE`, which takes the `details`.

    `field` is a path within the card, and `text` the key of one of its texts.
    """

    cause: str
    details: tuple[tuple[str, str | int], ...] = ()
    file: str = ""
    deck: str = ""
    card: str = ""
    field: str = ""
    text: str = ""

    def of(self, deck: str, card: str = "") -> "CardFault":
        return replace(self, deck=deck, card=card)

    def at(self, *path: str) -> "CardFault":
        return replace(self, field=".".join(filter(None, (*path, self.field))))

    def in_file(self, file: str) -> "CardFault":
        return replace(self, file=file)

    def in_text(self, key: str) -> "CardFault":
        return replace(self, text=key)

    @property
    def places(self) -> list[str]:
        """The file, the card and the field, as far as they are known."""
        card = ".".join(filter(None, (self.deck, self.card)))
        return [clipped(place) for place in (self.file, card, self.field) if place]


def fault(cause: str, /, **details: str | int) -> CardFault:
    short = {name: clipped(value) if isinstance(value, str) else value for name, value in details.items()}
    return CardFault(cause, tuple(short.items()))


def clipped(text: str) -> str:
    """A stranger's words, fit to quote in a line."""
    shown = "".join(char if char.isprintable() else " " for char in text[:_LONGEST_DETAIL])
    return shown + "…" * (len(text) > _LONGEST_DETAIL)


class ContentError(Exception):
    def __init__(self, faults: Iterable[CardFault]) -> None:
        self.faults = list(dict.fromkeys(faults))
        super().__init__(self.faults)

    def __str__(self) -> str:
        return "\n".join(
            ": ".join(filter(None, (*each.places, each.text, f"{each.cause} {dict(each.details)}")))
            for each in self.faults
        )


def refuse_any(faults: Iterable[CardFault]) -> None:
    if found := list(faults):
        raise ContentError(found)
