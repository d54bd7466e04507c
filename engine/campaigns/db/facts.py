"""Single values about the database as a whole."""

from typing import Literal

from engine.campaigns.db.models import Fact

Name = Literal["bot", "unscrubbed"]


def get(name: Name) -> str | None:
    fact = Fact.get_or_none(Fact.name == name)
    return fact.value if fact else None


def put(name: Name, value: str) -> None:
    Fact.insert(name=name, value=value).on_conflict(
        conflict_target=[Fact.name], preserve=[Fact.value]
    ).execute()
