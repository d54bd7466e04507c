"""What the views ask of the interface's texts in every language, from `locales/interface.toml`."""

import re
import tomllib
from fnmatch import translate
from functools import cache

from locales import sources


def room(key: str) -> int | None:
    """The characters that a button's label may take, besides its placeholders. None for other texts."""
    return min((int(most) for most, keys in _table("labels").items() if keys.match(key)), default=None)


def given(key: str) -> frozenset[str]:
    """The variables that the text gets although Russian does without them."""
    return frozenset(name for name, keys in _table("variables").items() if keys.match(key))


def listed(table: str) -> dict[str, list[str]]:
    found: dict[str, list[str]] = tomllib.loads((sources.shipped() / "interface.toml").read_text("utf-8"))[
        table
    ]
    return found


@cache
def _table(name: str) -> dict[str, re.Pattern[str]]:
    return {title: re.compile("|".join(map(translate, keys))) for title, keys in listed(name).items()}
