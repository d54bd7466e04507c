"""The faults of cards and texts, in words."""

from collections.abc import Iterable
from functools import cache

from engine.content.faults import CardFault, clipped
from locales import Catalog, sources


def worded(catalog: Catalog, fault: CardFault) -> str:
    """The cause, after the key of the text that it is in."""
    cause = catalog.plain(f"fault-{fault.cause}", **dict(fault.details))
    return catalog.plain("fault-in-text", key=clipped(fault.text), cause=cause) if fault.text else cause


def lines(catalog: Catalog, faults: Iterable[CardFault]) -> list[str]:
    return [": ".join((*fault.places, worded(catalog, fault))) for fault in faults]


def in_english(faults: Iterable[CardFault]) -> list[str]:
    """For the command line and the log."""
    return lines(_english(), faults)


@cache
def _english() -> Catalog:
    return Catalog("en", sources.read(sources.shipped() / "en" / "interface" / "packs" / "faults.ftl"))
