"""What a translation of one text has lost, or has that the game cannot give it."""

import re
from collections.abc import Iterator, Mapping

from fluent.syntax import ast

from locales import plurals
from locales.word_lists import WordLists
from tgbot.proofread.outline import Outline, variable
from tgbot.proofread.texts import GENDERS

# A choice among these only makes words agree with a number, which another language may do otherwise.
_AGREEMENT = {"1", *plurals.CATEGORIES}


def placeholders(source: Outline, translation: Outline, given: frozenset[str]) -> Iterator[str]:
    """`given` are the variables that the text gets although the source has no use for them."""
    yield from (f"lost the placeholder ${name}" for name in sorted(source.shown - translation.shown))
    unknown = translation.variables - source.variables - given
    yield from (f"unknown placeholder ${name}" for name in sorted(unknown))
    yield from (f"refers to {key}, which is missing or loops" for key in sorted(translation.undefined))
    yield from (f"lost the tag {tag}" for tag in sorted(source.tags - translation.tags))
    yield from (f"unknown tag {tag}" for tag in sorted(translation.tags - source.tags))
    for name in sorted({name for name, _ in source.choices + translation.choices} - {"", *GENDERS}):
        had, has = source.variants(name), translation.variants(name)
        if not had <= _AGREEMENT:
            kept = has | {"1"} if "one" in has else has
            lost = had - kept - set(plurals.CATEGORIES)
            if name in translation.shown:  # a word that is shown as it is needs no variant
                lost = set(filter(str.isdigit, lost))
            yield from (f"lost the variant [{key}] of ${name}" for key in sorted(lost))
        stray = (key for key in has - had - _AGREEMENT if not key.isdigit())
        yield from (f"unknown variant [{key}] of ${name}" for key in sorted(stray))


def forms(translation: Outline, language: str) -> Iterator[str]:
    categories = plurals.categories(language)
    for call in translation.calls:
        first, *rest = call.arguments.positional or [call]
        if call.id.name == "G":
            if variable(first) not in GENDERS or len(rest) != 2:
                yield 'lost a gender form: G takes a gender and both forms, as in G($g, "he", "she")'
        elif call.id.name != "N":
            yield f"unknown function {call.id.name}"
        elif not isinstance(first, ast.VariableReference) or len(rest) != len(categories):
            yield f"N takes a number and {len(categories)} plural forms: {', '.join(categories)}"
    for name, keys in translation.choices:
        if name in GENDERS:
            if len(keys) != 2 or not keys & {"m", "f"}:
                yield f"lost a gender form: ${name} needs the variants [m] and [f]"
        elif (named := keys & set(plurals.CATEGORIES) - {"other"}) and (
            named - set(categories) or set(categories[:-1]) - named
        ):
            yield f"${name} needs the plural forms {', '.join(categories)}"


def pronouns(
    source: Outline, translation: Outline, lists: tuple[WordLists, WordLists], marks: set[str]
) -> Iterator[str]:
    """Where only the source varies by gender, "he" must be someone else: in the source too, or by a mark."""
    if not source.gendered or translation.gendered:
        return
    theirs, own = (each.grammar.pronouns for each in lists)
    for gender, listed in own.items():
        bare = sorted(_words(translation) & set(listed))
        if bare and marks.isdisjoint(listed) and _words(source).isdisjoint(theirs.get(gender, ())):
            yield (
                f"lost a gender form: '{bare[0]}' is the same for every character. Use G, "
                f"or say who is meant in a comment above the message: # {listed[0]}: the ferryman"
            )


def untranslated(translation: Outline, lists: tuple[WordLists, WordLists]) -> Iterator[str]:
    theirs, own = (set(each.grammar.letters) for each in lists)
    text = " ".join(translation.words + translation.gendered)
    if foreign := set(text.lower()) & theirs - own:
        left = next(word for word in re.findall(r"\w+", text) if foreign & set(word.lower()))
        yield f"Russian is left in it: {left}"


def foreign_words(source: Outline, translation: Outline, spelling: Mapping[str, str]) -> Iterator[str]:
    """A reader who has learnt a word sees its meaning instead, wherever it stands spelt exactly so."""
    wanted = {spelling[word] for word in _words(source) & spelling.keys()}
    had = _words(translation) & set(spelling.values())
    yield from (f"lost the foreign word '{word}'" for word in sorted(wanted - had))
    yield from (f"'{word}' would be taken for a foreign word" for word in sorted(had - wanted))


def _words(text: Outline) -> set[str]:
    return set(re.findall(r"\w+", " ".join(text.words).lower()))
