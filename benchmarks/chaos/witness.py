"""Triggers that record each close from inside PostgreSQL, where the bot's own locks have no say."""

import math
from dataclasses import dataclass

import psycopg

from engine.campaigns.db import formats
from engine.content import Libraries
from engine.rules.state.events import Event
from engine.rules.state.world import World

CLOCK_STEP = 3600
_LIBRARIES = Libraries()
_WORLD = """SELECT world, array(SELECT state FROM "character" WHERE campaign_id = campaign.id)
            FROM campaign WHERE chat_id = %s AND status = 'running'"""
# A close is an update that changes the world's `turn`. Characters are written before their campaign's row,
# so what they were is put aside until it is known whether the transaction is a close.
_TRIGGERS = r"""
CREATE UNLOGGED TABLE replaced (tx bigint, campaign bigint, number int, state text,
                                PRIMARY KEY (tx, campaign, number));
CREATE TABLE closed (n bigserial, campaign bigint, due_at float8, at float8, thrown bool,
                     world text, characters text[]);

CREATE FUNCTION put_aside() RETURNS trigger LANGUAGE plpgsql AS $$ BEGIN
    INSERT INTO replaced VALUES (txid_current(), OLD.campaign_id, OLD.number, OLD.state)
        ON CONFLICT DO NOTHING;
    RETURN NULL;
END $$;
CREATE TRIGGER put_aside AFTER UPDATE ON "character" FOR EACH ROW EXECUTE FUNCTION put_aside();

CREATE FUNCTION record_close() RETURNS trigger LANGUAGE plpgsql AS $$ BEGIN
    INSERT INTO closed (campaign, due_at, at, thrown, world, characters)
    SELECT OLD.id, OLD.due_at, extract(epoch FROM clock_timestamp()), NEW.world ~ '"throw":"\w',
           OLD.world, array_agg(coalesce(was.state, now.state))
    FROM "character" now LEFT JOIN replaced was
        ON (was.tx, was.campaign, was.number) = (txid_current(), now.campaign_id, now.number)
    WHERE now.campaign_id = OLD.id;
    RETURN NULL;
END $$;
CREATE TRIGGER record_close AFTER UPDATE OF world ON campaign FOR EACH ROW
    WHEN (OLD.status <> 'lobby' AND (NEW.status = 'finished'
          OR substring(OLD.world FROM '"turn":(\d+)') <> substring(NEW.world FROM '"turn":(\d+)')))
    EXECUTE FUNCTION record_close();
"""


@dataclass(frozen=True)
class Close:
    """`world` is what the close replaced. Its deadline and its moment are by the machine's clock."""

    due_at: float
    at: float
    world: World
    thrown: bool = False

    @property
    def by_vote(self) -> bool:
        """The players' own vote for a last throw ends a campaign without waiting for anything else."""
        return self.thrown and self.at < self.due_at


@dataclass(frozen=True)
class History:
    finished: bool
    closes: list[Close]
    journal: list[Event]


class Peephole:
    """Reads a campaign's world, for the players' adviser."""

    def __init__(self, url: str, chat_id: int) -> None:
        self._url, self._chat_id = url, chat_id
        self._connection: psycopg.Connection | None = None

    def world(self) -> World | None:
        """None while the database is away."""
        try:
            self._connection = self._connection or psycopg.connect(self._url, autocommit=True)
            stored = self._connection.execute(_WORLD, [self._chat_id]).fetchone()
        except psycopg.OperationalError:
            self.close()
            return None
        return _world(*stored) if stored else None

    def close(self) -> None:
        if self._connection:
            self._connection.close()
        self._connection = None


def _world(text: str, characters: list[str]) -> World:
    return formats.read_world(formats.current(), text, characters, _LIBRARIES)


def _unstepped(due_at: float | None, at: float) -> float:
    """Steps of the clock are whole hours and phases are seconds, so the nearest reading is the true one."""
    return math.inf if due_at is None else due_at - CLOCK_STEP * round((due_at - at) / CLOCK_STEP)


def install(url: str) -> None:
    with psycopg.connect(url) as connection:
        connection.execute(_TRIGGERS)


def history(url: str, chat_id: int) -> History:
    with psycopg.connect(url) as connection:
        connection.isolation_level = psycopg.IsolationLevel.REPEATABLE_READ
        found = connection.execute("SELECT id, status FROM campaign WHERE chat_id = %s", [chat_id])
        id, status = found.fetchone() or (0, "")
        closes = connection.execute(
            "SELECT due_at, at, thrown, world, characters FROM closed WHERE campaign = %s ORDER BY n", [id]
        ).fetchall()
        entries = connection.execute(
            "SELECT event FROM journal_entry WHERE campaign_id = %s ORDER BY seq", [id]
        ).fetchall()
    return History(
        status == "finished",
        [Close(_unstepped(due, at), at, _world(*stored), thrown) for due, at, thrown, *stored in closes],
        formats.read_events([text for (text,) in entries]),
    )


def clock(url: str, chat_id: int) -> str:
    """What a campaign is waiting for, as JSON."""
    query = "SELECT (to_jsonb(campaign) - 'world')::text FROM campaign WHERE chat_id = %s"
    with psycopg.connect(url) as connection:
        return " ".join(text for (text,) in connection.execute(query, [chat_id]))


def unsent(url: str) -> set[int]:
    """The group chats of the campaigns that still have something in the outbox."""
    with psycopg.connect(url) as connection:
        query = "SELECT c.chat_id FROM outbox_message o JOIN campaign c ON c.id = o.campaign_id"
        return {chat_id for (chat_id,) in connection.execute(query)}
