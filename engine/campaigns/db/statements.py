"""Peewee queries that are built once. Building one costs far more than running it."""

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


class Lines(peewee.ColumnBase):
    """The aggregate that joins texts with line breaks, which the two databases name differently."""

    def __init__(self, text: Any) -> None:
        super().__init__()
        self._text = text

    def __sql__(self, ctx: Any) -> Any:
        join = peewee.fn.string_agg if ctx.state.for_update else peewee.fn.group_concat
        return ctx.sql(join(self._text, peewee.SQL("'\n'")))
