"""The rows of the outbox and of the panels, and the statements that both of their sides use."""

from enum import IntEnum
from typing import Any, NamedTuple

from peewee import Case

from engine.campaigns.db.models import OutboxMessage, Panel
from engine.campaigns.db.statements import statement
from engine.campaigns.records import Kind


class Lane(IntEnum):
    """The sender takes from each, so that a backlog in one holds up no other. Stored as `priority`."""

    SORTIE = 0  # the answer to a move on a sortie
    CLOCK = 1  # what a deadline has brought
    REDRAW = 2  # what can wait for a group's spare budget
    ACTION = 3  # what a person's command or vote has brought, such as a lobby


class OutboxJob(NamedTuple):
    campaign_id: int
    slot: str | None
    chat_id: int
    kind: Kind
    player: int | None
    key: str
    args: str
    silent: bool
    priority: int
    not_before: float
    created_at: float


class Span(NamedTuple):
    """A panel's row."""

    after: int
    upto: int | None
    message_id: int | None
    shown: str


def board_slot(number: int) -> str:
    return f"board:{number}"


def sortie_slot(step: int, player: int) -> str:
    return f"sortie:{step}:{player}"


@statement
def enqueue(*job: Any) -> Any:
    return OutboxMessage.insert(dict(zip(OutboxJob._fields, job, strict=True))).on_conflict(
        conflict_target=[OutboxMessage.campaign_id, OutboxMessage.slot],
        update={OutboxMessage.version: OutboxMessage.version + 1},
    )


@statement
def panel(campaign: int, slot: str | None) -> Any:
    columns = [getattr(Panel, name) for name in Span._fields]
    return Panel.select(*columns).where(Panel.campaign_id == campaign, Panel.slot == slot)


@statement
def put_panel(campaign: int, slot: str, after: int, upto: int | None) -> Any:
    return Panel.insert(campaign_id=campaign, slot=slot, after=after, upto=upto).on_conflict(
        conflict_target=[Panel.campaign_id, Panel.slot], preserve=[Panel.after, Panel.upto]
    )


@statement
def start_after(campaign: int, slot: str | None, seq: int) -> Any:
    """The entries up to `seq` have been told elsewhere."""
    return Panel.update(after=seq, upto=Case(None, [(Panel.upto < seq, seq)], Panel.upto)).where(
        Panel.campaign_id == campaign, Panel.slot == slot, Panel.after < seq
    )


@statement
def set_message(campaign: int, slot: str | None, message_id: int | None, shown: str) -> Any:
    return Panel.update(message_id=message_id, shown=shown).where(
        Panel.campaign_id == campaign, Panel.slot == slot
    )


@statement
def drop_panel(campaign: int, slot: str | None) -> Any:
    return Panel.delete().where(Panel.campaign_id == campaign, Panel.slot == slot)


@statement
def drop_for_chat(chat_id: int) -> Any:
    return OutboxMessage.delete().where(OutboxMessage.chat_id == chat_id)
