"""Peewee queries that are built once, for taps and the outbox: building costs far more than running."""

from collections.abc import Callable, Sequence
from typing import Any, NamedTuple, ParamSpec

import peewee

P = ParamSpec("P")


class _Argument:
    def __init__(self, place: int) -> None:
        self.place = place


class Template:
    """A query with gaps for its arguments, compiled on first use for each kind of database."""

    def __init__(self, build: Callable[..., Any]) -> None:
        self._build = build
        self._compiled: dict[type, tuple[str, list[Any]]] = {}

    def fill(self, database: Any, arguments: Sequence[Any]) -> tuple[str, list[Any]]:
        dialect = type(database)
        if dialect not in self._compiled:
            gaps = [peewee.Value(_Argument(place), converter=False) for place in range(len(arguments))]
            self._compiled[dialect] = database.get_sql_context().sql(self._build(*gaps)).query()
        sql, values = self._compiled[dialect]
        return sql, [arguments[value.place] if type(value) is _Argument else value for value in values]


class Statement(NamedTuple):
    template: Template
    arguments: Sequence[Any]

    def execute(self, database: Any) -> Any:
        return database.execute_sql(*self.template.fill(database, self.arguments))


def statement(build: Callable[P, Any]) -> Callable[P, Statement]:
    """Turns a function that returns a query into one that only pairs the query's SQL with arguments.

    The function runs once, on placeholders: it must not look at its arguments, which go by position.
    """
    template = Template(build)

    def bind(*arguments: P.args, **named: P.kwargs) -> Statement:
        if named:
            raise TypeError("a statement takes its arguments by position")
        return Statement(template, arguments)

    return bind
