"""The tables. The models are bound inside `Database.read` and `Database.transact`."""

from typing import Any

from peewee import (
    BigAutoField,
    BigIntegerField,
    BlobField,
    BooleanField,
    CompositeKey,
    DoubleField,
    ForeignKeyField,
    IntegerField,
    Model,
    TextField,
)

from engine.campaigns.db.binding import proxy


class BoundModel(Model):
    class Meta:
        database = proxy


def _id_of(parent: type[Model], index: bool = False) -> Any:
    """A row goes when its parent does. Most need no index, being first in the table's key."""
    column = f"{parent._meta.table_name}_id"
    return ForeignKeyField(
        parent, column_name=column, backref="+", lazy_load=False, on_delete="CASCADE", index=index
    )


class Player(BoundModel):
    id = BigIntegerField(primary_key=True)
    name = TextField(default="")
    reminders = BooleanField(default=True)
    blocked = BooleanField(default=False)
    asking = TextField(null=True)
    asked_at = DoubleField(null=True)
    private_menus = BooleanField(default=False)
    # Empty for someone who reads in the language of each table.
    language = TextField(default="")
    language_offered = BooleanField(default=False)


class ChatLanguage(BoundModel):
    """A group's choice. Its live campaign repeats it in its edition."""

    chat_id = BigIntegerField(primary_key=True)
    language = TextField()

    class Meta:
        table_name = "chat_language"


class Campaign(BoundModel):
    """`CampaignRow` explains the columns."""

    id = BigAutoField()
    format = IntegerField()
    chat_id = BigIntegerField()
    thread_id = BigIntegerField(null=True)
    title = TextField()
    host = BigIntegerField(null=True)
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
    clock_stepped = BooleanField(default=False)
    extended_step = IntegerField(null=True)
    extensions = IntegerField()
    board = IntegerField()
    board_phase = TextField()
    posted_today = IntegerField(default=0)
    visible_through = IntegerField(null=True)
    mourned = BigIntegerField()
    due_action = TextField()
    check_at = DoubleField(null=True, index=True)
    failures = IntegerField()
    world = TextField()


Campaign.add_index(Campaign.chat_id, Campaign.finished_at, Campaign.id, name="campaign_history")
Campaign.add_index(
    Campaign.index(Campaign.chat_id, unique=True, name="campaign_live_chat").where(
        Campaign.finished_at.is_null()
    )
)


class CharacterRow(BoundModel):
    campaign_id = _id_of(Campaign)
    number = IntegerField()
    state = TextField()

    class Meta:
        table_name = "character"
        primary_key = CompositeKey("campaign_id", "number")


class Member(BoundModel):
    """Finds a person's campaigns. The seats in the world and the campaign's host decide what is here.

    `finished_at` repeats the campaign's, so that an index can pass over a person's history.
    """

    campaign_id = _id_of(Campaign)
    player_id = _id_of(Player)
    playing = BooleanField()
    finished_at = DoubleField(null=True)

    class Meta:
        primary_key = CompositeKey("campaign_id", "player_id")


Member.add_index(Member.player_id, Member.finished_at, Member.campaign_id, name="member_history")


class JournalEntry(BoundModel):
    campaign_id = _id_of(Campaign)
    seq = IntegerField()
    event = TextField()

    class Meta:
        table_name = "journal_entry"
        primary_key = CompositeKey("campaign_id", "seq")


class Panel(BoundModel):
    """A message that is edited as the game goes. It narrates the entries past `after`, up to `upto`."""

    campaign_id = _id_of(Campaign)
    slot = TextField()
    after = IntegerField()
    upto = IntegerField(null=True)
    message_id = BigIntegerField(null=True)
    shown = TextField(default="")
    # On a sortie, when its reader last moved or was called.
    active_at = DoubleField(null=True)

    class Meta:
        primary_key = CompositeKey("campaign_id", "slot")


class OutboxMessage(BoundModel):
    """Jobs with the same `slot` merge, and `version` counts the merges. A lease ends at `not_before`."""

    id = BigAutoField()
    campaign_id = _id_of(Campaign)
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


class SeenUpdate(BoundModel):
    """An update has its `author` and `body` only until it is done. `held_at` is its process's latest sign
    of life, and `on_trial` marks the second try after a crash."""

    id = BigIntegerField(primary_key=True)
    at = DoubleField(index=True)
    author = BigIntegerField(null=True)
    body = TextField(null=True)
    held_at = DoubleField(null=True)
    on_trial = BooleanField(default=False)

    class Meta:
        table_name = "seen_update"


SeenUpdate.add_index(
    SeenUpdate.index(SeenUpdate.author, name="seen_update_in_hand").where(SeenUpdate.body.is_null(False))
)


class Portrait(BoundModel):
    key = TextField(primary_key=True)
    player_id = _id_of(Player, index=True)
    picture = BlobField()


class Heartbeat(BoundModel):
    role = TextField(primary_key=True)
    at = DoubleField()


class PackRow(BoundModel):
    """`files` is a JSON object of texts by name. It is `withdrawn` once its author has been forgotten."""

    hash = TextField(primary_key=True)
    files = TextField()
    author = BigIntegerField(null=True)
    withdrawn = BooleanField(default=False)
    stored_at = DoubleField()

    class Meta:
        table_name = "pack"


def _hash_of_pack() -> Any:
    return ForeignKeyField(
        PackRow, column_name="hash", backref="+", lazy_load=False, object_id_name="hash_id"
    )


class ShelvedPack(BoundModel):
    """With no `owner` it is the operator's. `names` is a JSON list of the pack's ids and flags."""

    key = TextField(primary_key=True)
    owner = BigIntegerField(null=True, index=True)
    author = BigIntegerField(null=True)
    made_for = BigIntegerField(null=True)
    name = TextField()
    hash = _hash_of_pack()
    cards = IntegerField()
    scenario = BooleanField()
    names = TextField()

    class Meta:
        table_name = "shelved_pack"


class ChatPack(BoundModel):
    """A chat's switch for a shelved pack. With none, the operator's packs are on and all others are off."""

    chat_id = BigIntegerField()
    key = TextField(index=True)
    enabled = BooleanField()

    class Meta:
        table_name = "chat_pack"
        primary_key = CompositeKey("chat_id", "key")


class CampaignPack(BoundModel):
    """Repeats the hashes of a campaign's edition, so that a pack in use is found by an index."""

    campaign_id = _id_of(Campaign)
    hash = _hash_of_pack()
    # None once its author has been forgotten.
    name = TextField(null=True)

    class Meta:
        table_name = "campaign_pack"
        primary_key = CompositeKey("campaign_id", "hash")


class PackDraft(BoundModel):
    player = BigIntegerField()
    name = TextField()
    data = BlobField()
    paired = BooleanField()
    at = DoubleField()

    class Meta:
        table_name = "pack_draft"
        primary_key = CompositeKey("player", "name")


class Fact(BoundModel):
    name = TextField(primary_key=True)
    value = TextField()


class Mark(BoundModel):
    key = TextField(primary_key=True)
    until = DoubleField()


# Parents come before the tables that refer to them.
TABLES: tuple[type[Model], ...] = (
    Player,
    ChatLanguage,
    Campaign,
    CharacterRow,
    Member,
    JournalEntry,
    Panel,
    OutboxMessage,
    SeenUpdate,
    Portrait,
    Heartbeat,
    PackRow,
    ShelvedPack,
    ChatPack,
    CampaignPack,
    PackDraft,
    Fact,
    Mark,
)
