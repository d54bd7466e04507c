"""Copies dataclasses with only the fields that are listed. The others fall back to their defaults."""

from collections.abc import Mapping
from dataclasses import is_dataclass
from typing import Any, TypeVar, cast, get_args, get_type_hints

T = TypeVar("T")


class AllowList:
    """`names` gives each class's fields, separated by spaces. What hides nothing is not copied."""

    def __init__(self, names: Mapping[type, str]) -> None:
        self.names = {kind: text.split() for kind, text in names.items()}
        self._whole = {kind for kind in names if self._hides_nothing(kind)}
        # For each listed field, whether its value can be taken as it is.
        self._plans = {kind: self._plan(kind) for kind in names}

    def apply(self, value: T) -> T:
        shown: T = self._apply(value)
        return shown

    def _apply(self, value: Any) -> Any:
        kind = type(value)
        if kind in self._whole:
            return value
        if kind in (list, tuple):
            return kind(map(self._apply, value))
        if kind is dict:
            return {key: self._apply(each) for key, each in value.items()}
        if not is_dataclass(kind):
            return value
        plan = self._plans.get(kind, {}).items()
        return kind(
            **{
                name: getattr(value, name) if whole else self._apply(getattr(value, name))
                for name, whole in plan
            }
        )

    def _plan(self, kind: type) -> dict[str, bool]:
        hints = get_type_hints(kind)
        return {name: self._hides_nothing(hints[name]) for name in self.names[kind]}

    def _hides_nothing(self, hint: Any) -> bool:
        if not is_dataclass(hint):
            return all(map(self._hides_nothing, get_args(hint)))
        hints, listed = get_type_hints(hint), self.names.get(cast(type, hint), ())
        return set(hints) <= set(listed) and all(map(self._hides_nothing, hints.values()))
