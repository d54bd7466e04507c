"""`N($n, …)`: one form for each CLDR plural category that the language's whole numbers have."""

from functools import cache

from babel import Locale

CATEGORIES = ("zero", "one", "two", "few", "many", "other")


@cache
def categories(language: str) -> tuple[str, ...]:
    """Russian has one, few and many. English has one and other."""
    used = set(map(locale(language).plural_form, range(200)))
    return tuple(name for name in CATEGORIES if name in used)


def by_number(language: str, count: int, *forms: str) -> str:
    names = categories(language)
    if len(forms) != len(names):
        raise ValueError(f"N takes a form for each of: {', '.join(names)}")
    # Some languages have a category for millions alone.
    return dict(zip(names, forms, strict=True)).get(locale(language).plural_form(int(count)), forms[-1])


@cache
def locale(language: str) -> Locale:
    return Locale.parse(language, sep="-")
