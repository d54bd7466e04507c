"""Checks that the cards and their texts fit each other."""

import re
from collections.abc import Iterator
from importlib.resources.abc import Traversable

from engine.content import ContentError, Library, scenario_ids, shipped
from engine.content.edition import WINTER
from engine.content.library import WRITTEN
from engine.content.loader import Loaded, assemble, pack_of
from engine.content.script import CardText, script
from locales import Catalog, TextError, sources

_ACTOR, _CHOOSER, _OTHER = "Ζ", "Ξ", "Ψ"
# A name, at most two small words, and then a verb in the past tense.
_PAST = re.compile(
    rf"[{_ACTOR}{_CHOOSER}{_OTHER}] (?:(?:не|уже|тогда|так|и|бы|же|всё) ){{0,2}}"
    r"[а-яё]+[аяеиыуё]л(?:а|ся|ась)?\b"
)


def proofread(drafts: Traversable | None = None, scenario: str = WINTER) -> Loaded:
    """Loads a scenario's cards and texts, or raises `ContentError` with everything that is wrong."""
    loaded = shipped(scenario) if drafts is None else assemble(scenario, [pack_of(drafts)])
    try:
        texts = _card_texts(loaded.library, drafts)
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


def proofread_all(drafts: Traversable | None = None) -> list[Loaded]:
    """Every scenario, with the `drafts` laid over it; or only theirs, if they hold one."""
    held = pack_of(drafts).scenario if drafts else ""
    passed, problems = [], []
    for scenario in [held] if held else scenario_ids():
        try:
            passed.append(proofread(drafts, scenario))
        except ContentError as error:
            problems += error.problems
    if problems := problems or list(_ids_used_twice(passed)):
        raise ContentError(dict.fromkeys(problems))
    return passed


def _ids_used_twice(scenarios: list[Loaded]) -> Iterator[str]:
    """A group's memory of the cards that it has met spans the scenarios."""
    files: dict[str, str] = {}
    for loaded in scenarios:
        for (deck, card), file in loaded.sources.items():
            if deck in WRITTEN and files.setdefault(card, file) != file:
                yield loaded.blame(deck, card, f"the id is taken in {files[card]}")


def _card_texts(library: Library, drafts: Traversable | None) -> Catalog:
    """A file among `drafts` joins the shipped ones, or replaces the one of its name."""
    files = sources.cards(sources.shipped() / sources.DEFAULT_LANGUAGE, library.scenario_id)
    if drafts:
        files |= {library.packs[0].folder + name: text for name, text in sources.read(drafts).items()}
    return Catalog(sources.DEFAULT_LANGUAGE, files)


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
