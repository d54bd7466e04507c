"""Checks one text of a card, as each gender reads it."""

import re
import unicodedata
from collections.abc import Iterator
from itertools import product

from engine.content import limits
from engine.content.faults import CardFault, fault
from engine.content.script import TERMS, CardText
from locales import TextError, word_lists
from tgbot.text.card_texts import CardTexts
from tgbot.text.user_text import clean

GENDERS = ("g", "wg", "og")
# Characters of private use, which no text holds.
_NAMES = {"name": "\ue000", "who": "\ue001", "other": "\ue002"}
_NAME = re.compile("[\ue000-\ue002]")
# Control characters but the line break and the tab, and those that turn the direction of writing.
_CONTROL = re.compile("[\x00-\x08\x0b-\x1f\x7f-\x9f\u2028-\u202e\u2066-\u2069]")


def text_faults(texts: CardTexts, line: CardText) -> Iterator[CardFault]:
    return (each.in_text(line.key) for each in _faults(texts, line))


def _faults(texts: CardTexts, line: CardText) -> Iterator[CardFault]:
    if line.key not in texts:
        if not line.optional:
            yield fault("text-missing")
        return
    try:
        forms = [texts.plain(line.key, **sample) for sample in _samples(line)]
    except TextError as error:
        if "Too many" in str(error):
            yield fault("text-expands", most=line.longest)
        else:
            yield fault(
                "text-variables", known=", ".join(f"${name}" for name in sorted(line.variables)) or "none"
            )
        return
    if (length := max(map(len, forms))) > line.longest:
        yield fault("text-long", n=length, most=line.longest)
        return
    for form in dict.fromkeys(forms):
        yield from _form_faults(form, line)
    for phrase in sorted(_gendered(forms[0]) & _gendered(forms[-1])):
        yield fault("text-gender", quote=phrase)


def _gendered(form: str) -> set[str]:
    """The words after a name that show a gender, in whatever language."""
    patterns = filter(None, (each.grammar.gendered for each in word_lists.every()))
    places = [name.end() for name in re.finditer(f"{_NAME.pattern} ", form)]
    return {found[0] for each in patterns for place in places if (found := each.match(form, place))}


def _form_faults(form: str, line: CardText) -> Iterator[CardFault]:
    if re.search("[<>&]", form):
        yield fault("text-markup")
    if control := _CONTROL.search(form):
        yield fault(
            "text-control", name=f"U+{ord(control[0]):04X} {unicodedata.name(control[0], '')}".strip()
        )
    if not _NAME.search(form) and not any(map(clean, form.split())):
        yield fault("text-empty")
    if form.count("\n") >= (most := limits.LINES if line.longest > TERMS else 1):
        yield fault("text-lines", most=most)
    if len(_NAME.findall(form)) > limits.NAMES:
        yield fault("text-names", most=limits.NAMES)


def _samples(line: CardText) -> Iterator[dict[str, str]]:
    """From all masculine to all feminine."""
    names = {name: sample for name, sample in _NAMES.items() if name in line.variables}
    genders = [name for name in GENDERS if name in line.variables]
    for chosen in product("mf", repeat=len(genders)):
        yield names | dict(zip(genders, chosen, strict=True))
