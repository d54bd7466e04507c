"""Why a pack was not taken: each fault under its file and card."""

from collections.abc import Sequence
from hashlib import blake2b
from itertools import groupby

from engine.content.faults import CardFault
from tgbot.screen import Attachment, Screen
from tgbot.text import words
from tgbot.text.faults import lines, worded
from tgbot.text.texts import Texts

# With more, the message is a caption under a file that lists them all.
MOST_SHOWN, IN_A_CAPTION = 12, 2


def refused(texts: Texts, faults: Sequence[CardFault]) -> Screen:
    whole = len(faults) <= MOST_SHOWN
    shown = faults if whole else faults[:IN_A_CAPTION]
    blocks = (
        words.join([_heading(texts, *place), *(_line(texts, fault) for fault in found)])
        for place, found in groupby(shown, lambda fault: (fault.file, fault.deck, fault.card))
    )
    ending = texts.html("packs-refused.again") if whole else texts.html("packs-refused.more", n=len(faults))
    text = words.paragraphs(texts.html("packs-refused"), *blocks, ending)
    if whole:
        return Screen(text)
    listing = "\n".join(lines(texts.interface, faults)).encode("utf-8-sig")
    key = blake2b(listing, digest_size=12).hexdigest()
    return Screen(text, attachment=Attachment("document", key, "faults.txt", lambda: listing))


def _heading(texts: Texts, file: str, deck: str, card: str) -> str:
    places = CardFault("", file=file, deck=deck, card=card).places
    return words.join((texts.html("packs-place", name=place) for place in places), words.DOT)


def _line(texts: Texts, fault: CardFault) -> str:
    cause = worded(texts.interface, fault)
    return texts.html("packs-fault", cause=f"{fault.places[-1]}: {cause}" if fault.field else cause)
