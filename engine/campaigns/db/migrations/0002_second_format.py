"""From format 1 to format 2, a function for each change. The models here are frozen copies.

SQLite's foreign keys are off meanwhile, so rebuilding a table deletes no row that refers to it.
"""

from typing import Any

from peewee import Model, TextField

OF_A_CAMPAIGN = ("character", "member", "journal_entry", "panel", "outbox_message")
OF_A_PLAYER = ("member", "portrait")


def up(migrator: Any, db: Any) -> None:
    for step in (
        rename_columns,
        add_foreign_keys,
        add_packs,
        add_private_menus,
        keep_updates_in_hand,
        add_clock_steps,
        drop_reminder_counts,
        add_facts,
        index_history,
        add_panel_activity,
        count_daily_messages,
        add_marks,
        date_questions,
        add_languages,
    ):
        step(migrator, db)


def rename_columns(migrator: Any, db: Any) -> None:
    migrator.migrate(
        migrator.rename_column("campaign", "curtain", "visible_through"),
        migrator.rename_column("campaign", "chore", "due_action"),
    )
    db.execute_sql("UPDATE campaign SET due_action = 'repay_outage' WHERE due_action = 'mend'")


def add_foreign_keys(migrator: Any, db: Any) -> None:
    """Rows of a campaign that is gone are dropped. A person who lacks a row gets one."""
    for table in OF_A_CAMPAIGN:
        db.execute_sql(
            f'DELETE FROM "{table}" AS t WHERE NOT EXISTS (SELECT 1 FROM campaign WHERE id = t.campaign_id)'
        )
        _refer(migrator, db, table, "campaign")
    for table in OF_A_PLAYER:
        db.execute_sql(
            "INSERT INTO player (id, name, reminders, blocked, reminded_on, reminded_times) "
            f"SELECT DISTINCT player_id, '', TRUE, FALSE, 0, 0 FROM {table} AS t "
            "WHERE NOT EXISTS (SELECT 1 FROM player WHERE id = t.player_id)"
        )
        _refer(migrator, db, table, "player")


def add_packs(migrator: Any, db: Any) -> None:
    seconds, data = ("DOUBLE PRECISION", "BYTEA") if db.for_update else ("REAL", "BLOB")
    number, switch = ("BIGINT", "BOOLEAN") if db.for_update else ("INTEGER", "INTEGER")
    of_pack = 'FOREIGN KEY ("hash") REFERENCES "pack" ("hash")'
    tables = {
        "pack": f'"hash" TEXT NOT NULL PRIMARY KEY, "files" TEXT NOT NULL, "author" {number}, '
        f'"withdrawn" {switch} NOT NULL, "stored_at" {seconds} NOT NULL',
        "shelved_pack": f'"key" TEXT NOT NULL PRIMARY KEY, "owner" {number}, "author" {number}, '
        f'"made_for" {number}, "name" TEXT NOT NULL, "hash" TEXT NOT NULL, "cards" INTEGER NOT NULL, '
        f'"scenario" {switch} NOT NULL, "names" TEXT NOT NULL, {of_pack}',
        "chat_pack": f'"chat_id" {number} NOT NULL, "key" TEXT NOT NULL, "enabled" {switch} NOT NULL, '
        'PRIMARY KEY ("chat_id", "key")',
        "campaign_pack": f'"campaign_id" {number} NOT NULL, "hash" TEXT NOT NULL, "name" TEXT, '
        f'PRIMARY KEY ("campaign_id", "hash"), {of_pack}, '
        'FOREIGN KEY ("campaign_id") REFERENCES "campaign" ("id") ON DELETE CASCADE',
        "pack_draft": f'"player" {number} NOT NULL, "name" TEXT NOT NULL, "data" {data} NOT NULL, '
        f'"paired" {switch} NOT NULL, "at" {seconds} NOT NULL, PRIMARY KEY ("player", "name")',
    }
    for table, columns in tables.items():
        db.execute_sql(f'CREATE TABLE "{table}" ({columns})')
    indexed = {"shelved_pack": ("owner", "hash"), "chat_pack": ("key",), "campaign_pack": ("hash",)}
    for table, keys in indexed.items():
        for column in keys:
            db.execute_sql(f'CREATE INDEX "{table.replace("_", "")}_{column}" ON "{table}" ("{column}")')


def add_private_menus(migrator: Any, db: Any) -> None:
    db.execute_sql("ALTER TABLE player ADD COLUMN private_menus BOOLEAN NOT NULL DEFAULT FALSE")


def keep_updates_in_hand(migrator: Any, db: Any) -> None:
    """An old row has no body, so it counts as done, whether it was accepted or refused."""
    seconds = "DOUBLE PRECISION" if db.for_update else "REAL"
    migrator.migrate(migrator.drop_column("seen_update", "refused"))
    for column in (
        "author BIGINT",
        "body TEXT",
        f"held_at {seconds}",
        "on_trial BOOLEAN NOT NULL DEFAULT FALSE",
    ):
        db.execute_sql(f"ALTER TABLE seen_update ADD COLUMN {column}")
    db.execute_sql(
        'CREATE INDEX "seen_update_in_hand" ON "seen_update" ("author") WHERE ("body" IS NOT NULL)'
    )


def add_clock_steps(migrator: Any, db: Any) -> None:
    db.execute_sql("ALTER TABLE campaign ADD COLUMN clock_stepped BOOLEAN NOT NULL DEFAULT FALSE")


def drop_reminder_counts(migrator: Any, db: Any) -> None:
    migrator.migrate(*(migrator.drop_column("player", name) for name in ("reminded_on", "reminded_times")))


def add_facts(migrator: Any, db: Any) -> None:
    """Format 1 left whoever it forgot readable in an SQLite file."""

    class Fact(Model):
        name = TextField(primary_key=True)
        value = TextField()

        class Meta:
            database = db

    db.create_tables([Fact])
    if not db.for_update and db.execute_sql("SELECT 1 FROM campaign LIMIT 1").fetchall():
        db.execute_sql("INSERT INTO fact VALUES ('unscrubbed', 'format 1')")


def index_history(migrator: Any, db: Any) -> None:
    for sql in (
        "ALTER TABLE member ADD COLUMN finished_at DOUBLE PRECISION",
        "UPDATE member SET finished_at = (SELECT finished_at FROM campaign WHERE id = campaign_id)",
        "CREATE INDEX member_history ON member (player_id, finished_at, campaign_id)",
        "CREATE INDEX campaign_history ON campaign (chat_id, finished_at, id)",
        "DROP INDEX member_player_id",
        "DROP INDEX campaign_chat_id",
        "DROP INDEX campaign_host",
    ):
        db.execute_sql(sql)


def count_daily_messages(migrator: Any, db: Any) -> None:
    """Format 1 posted a board for each phase, and a picture with the day's."""
    db.execute_sql("ALTER TABLE campaign ADD COLUMN posted_today INTEGER NOT NULL DEFAULT 0")
    for stage, posted in (("dawn", 1), ("day", 3), ("evening", 4), ("night", 5)):
        db.execute_sql(
            f"UPDATE campaign SET posted_today = {posted} "
            f"WHERE SUBSTR(board_phase, 1, {len(stage)}) = '{stage}'"
        )


def _refer(migrator: Any, db: Any, table: str, parent: str) -> None:
    column = f"{parent}_id"
    if db.for_update:
        migrator.migrate(migrator.add_foreign_key_constraint(table, column, parent, "id", "CASCADE"))
        return
    # SQLite adds a constraint only to a new table.
    found = db.execute_sql("SELECT sql FROM sqlite_master WHERE tbl_name = ? ORDER BY type DESC", (table,))
    create, *indexes = (sql for (sql,) in found.fetchall() if sql)
    key = f'FOREIGN KEY ("{column}") REFERENCES "{parent}" ("id") ON DELETE CASCADE'
    for sql in (
        f"CREATE TABLE draft {create[create.index('(') : create.rindex(')')]}, {key})",
        f'INSERT INTO draft SELECT * FROM "{table}"',
        f'DROP TABLE "{table}"',
        f'ALTER TABLE draft RENAME TO "{table}"',
        *indexes,
    ):
        db.execute_sql(sql)


def add_panel_activity(migrator: Any, db: Any) -> None:
    seconds = "DOUBLE PRECISION" if db.for_update else "REAL"
    db.execute_sql(f"ALTER TABLE panel ADD COLUMN active_at {seconds}")


def add_marks(migrator: Any, db: Any) -> None:
    seconds = "DOUBLE PRECISION" if db.for_update else "REAL"
    db.execute_sql(f'CREATE TABLE "mark" ("key" TEXT NOT NULL PRIMARY KEY, "until" {seconds} NOT NULL)')


def date_questions(migrator: Any, db: Any) -> None:
    """An open question is no newer than the last update that the bot saw."""
    seconds = "DOUBLE PRECISION" if db.for_update else "REAL"
    db.execute_sql(f"ALTER TABLE player ADD COLUMN asked_at {seconds}")
    db.execute_sql("UPDATE player SET asked_at = (SELECT MAX(at) FROM seen_update) WHERE asking IS NOT NULL")


def add_languages(migrator: Any, db: Any) -> None:
    number = "BIGINT" if db.for_update else "INTEGER"
    for sql in (
        "ALTER TABLE player ADD COLUMN language TEXT NOT NULL DEFAULT ''",
        "ALTER TABLE player ADD COLUMN language_offered BOOLEAN NOT NULL DEFAULT FALSE",
        f'CREATE TABLE "chat_language" ("chat_id" {number} NOT NULL PRIMARY KEY, "language" TEXT NOT NULL)',
    ):
        db.execute_sql(sql)
