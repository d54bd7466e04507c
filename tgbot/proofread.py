"""Checks that the cards and their texts fit each other."""

import re
from collections.abc import Iterator
from importlib.resources.abc import Traversable

from engine.content import ContentError
from engine.content.loader import Loaded, load, shipped
from engine.content.script import CardText, script
from locales import Catalog, TextError, sources

_ACTOR, _CHOOSER, _OTHER = "Ζ", "Ξ", "Ψ"
# A name, at most two small words, and then a verb in the past tense.
_PAST = re.compile(
    rf"[{_ACTOR}{_CHOOSER}{_OTHER}] (?:(?:не|уже|тогда|так|и|бы|же|всё) ){{0,2}}"
    r"[а-яё]+[аяеиыуё]л(?:а|ся|ась)?\b"
)


def proofread(drafts: Traversable | None = None) -> Loaded:
    """Loads cards and texts, or raises `ContentError` with everything that is wrong."""
    loaded = shipped() if drafts is None else load(drafts)
    try:
        texts = _card_texts(drafts)
    except TextError as error:
        raise ContentError(str(error).splitlines()) from None
    problems = [
        loaded.blame(deck, card, f"text {line.key}: {cause}")
        for deck, card, line in script(loaded.library)
        for cause in _faults(texts, line)
    ]
    if problems:
        raise ContentError(problems)
    return loaded


def _card_texts(drafts: Traversable | None) -> Catalog:
    """A file among `drafts` joins the shipped ones, or replaces the one of its name."""
    files = sources.cards(sources.shipped() / sources.DEFAULT_LANGUAGE)
    return Catalog(sources.DEFAULT_LANGUAGE, files | (sources.read(drafts) if drafts else {}))


def _faults(texts: Catalog, line: CardText) -> Iterator[str]:
    if line.key not in texts:
        if not line.optional:
            yield "missing"
        return
    try:
        masculine, feminine = (texts.plain(line.key, **_sample(line, gender)) for gender in "mf")
    except TextError as error:
        allowed = ", ".join(f"${name}" for name in sorted(line.variables)) or "none"
        yield f"{error} (variables here: {allowed}; G takes a gender and both of its forms)"
        return
    if (length := max(len(masculine), len(feminine))) > line.longest:
        yield f"{length} characters, and only {line.longest} fit"
    if re.search("[<>&]", masculine):
        yield "cards are plain text: no <, > or &"
    for phrase in set(_PAST.findall(masculine)) & set(_PAST.findall(feminine)):
        yield f"no gender forms in {phrase[2:]!r}; wrap the verb in G(…)"


def _sample(line: CardText, gender: str) -> dict[str, str]:
    values = {"name": _ACTOR, "g": gender, "who": _CHOOSER, "wg": gender, "other": _OTHER, "og": gender}
    return {name: values[name] for name in line.variables}
