"""The tables. The models are bound to no connection: `Database` runs the statements built from them."""

from peewee import (
    BigAutoField,
    BigIntegerField,
    BlobField,
    BooleanField,
    CompositeKey,
    DoubleField,
    IntegerField,
    Model,
    TextField,
)


class Player(Model):
    id = BigIntegerField(primary_key=True)
    name = TextField(default="")
    reminders = BooleanField(default=True)
    blocked = BooleanField(default=False)
    asking = TextField(null=True)
    reminded_on = IntegerField(default=0)
    reminded_times = IntegerField(default=0)


class Campaign(Model):
    """`stored.Header` explains the columns. `world` comes last, so that SQLite reads the rest cheaply."""

    id = BigAutoField()
    format = IntegerField()
    chat_id = BigIntegerField(index=True)
    thread_id = BigIntegerField(null=True)
    title = TextField()
    host = BigIntegerField(null=True, index=True)
    status = TextField(index=True)
    pause_reason = TextField()
    pace = TextField()
    ballots = TextField()
    step = IntegerField()
    opened_at = DoubleField()
    due_at = DoubleField(null=True)
    remind_at = DoubleField(null=True)
    paused_at = DoubleField(null=True)
    begun_at = DoubleField(null=True)
    finished_at = DoubleField(null=True)
    waiting_since = DoubleField(null=True)
    down_since = DoubleField(null=True)
    extended_step = IntegerField(null=True)
    extensions = IntegerField()
    board = IntegerField()
    board_phase = TextField()
    curtain = IntegerField(null=True)
    mourned = BigIntegerField()
    chore = TextField()
    check_at = DoubleField(null=True, index=True)
    failures = IntegerField()
    world = TextField()


Campaign.add_index(
    Campaign.index(Campaign.chat_id, unique=True, name="campaign_live_chat").where(
        Campaign.finished_at.is_null()
    )
)


class CharacterRow(Model):
    campaign_id = BigIntegerField()
    number = IntegerField()
    state = TextField()

    class Meta:
        table_name = "character"
        primary_key = CompositeKey("campaign_id", "number")


class Member(Model):
    """Finds a person's campaigns. The seats in the world and the campaign's host decide what is here."""

    campaign_id = BigIntegerField()
    player_id = BigIntegerField(index=True)
    playing = BooleanField()

    class Meta:
        primary_key = CompositeKey("campaign_id", "player_id")


class JournalEntry(Model):
    campaign_id = BigIntegerField()
    seq = IntegerField()
    event = TextField()

    class Meta:
        table_name = "journal_entry"
        primary_key = CompositeKey("campaign_id", "seq")


class Panel(Model):
    """A message that is edited as the game goes. It narrates the entries past `after`, up to `upto`."""

    campaign_id = BigIntegerField()
    slot = TextField()
    after = IntegerField()
    upto = IntegerField(null=True)
    message_id = BigIntegerField(null=True)
    shown = TextField(default="")

    class Meta:
        primary_key = CompositeKey("campaign_id", "slot")


class OutboxMessage(Model):
    """Jobs with the same `slot` merge, and `version` counts the merges. A lease ends at `not_before`."""

    id = BigAutoField()
    campaign_id = BigIntegerField()
    slot = TextField(null=True)
    chat_id = BigIntegerField()
    kind = TextField()
    player = BigIntegerField(null=True)
    key = TextField()
    args = TextField()
    silent = BooleanField()
    priority = IntegerField()
    not_before = DoubleField()
    created_at = DoubleField()
    version = IntegerField(default=0)
    attempts = IntegerField(default=0)
    lease = TextField(default="")

    class Meta:
        table_name = "outbox_message"
        indexes = (
            (("campaign_id", "slot"), True),
            (("chat_id", "id"), False),
            (("priority", "id"), False),
        )


class SeenUpdate(Model):
    id = BigIntegerField(primary_key=True)
    at = DoubleField(index=True)
    refused = BooleanField()

    class Meta:
        table_name = "seen_update"


class Portrait(Model):
    key = TextField(primary_key=True)
    player_id = BigIntegerField(index=True)
    picture = BlobField()


class Heartbeat(Model):
    role = TextField(primary_key=True)
    at = DoubleField()


TABLES: tuple[type[Model], ...] = (
    Player,
    Campaign,
    CharacterRow,
    Member,
    JournalEntry,
    Panel,
    OutboxMessage,
    SeenUpdate,
    Portrait,
    Heartbeat,
)
