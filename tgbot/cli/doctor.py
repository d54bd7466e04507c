"""Looks the installation over, and says how to mend what is wrong."""

import asyncio
import sys
from collections.abc import Iterator
from enum import StrEnum
from typing import Annotated, NamedTuple

import typer

from engine.campaigns.errors import StorageError
from engine.campaigns.records import HealthReport
from engine.startup import broker
from engine.startup.database import bot_id, open_campaigns, open_for_writing
from engine.startup.logs import read_settings, redact
from engine.startup.settings import Settings, SetupError
from tgbot.cli.language import require_language

SILENCE_SECONDS = 60
LOOK_SECONDS = 30
OLD_OUTBOX_SECONDS = 600


class CheckedRole(StrEnum):
    BOT = "bot"
    WORKER = "worker"


class Finding(NamedTuple):
    subject: str
    fine: bool
    text: str


def doctor(
    chat: Annotated[
        int | None,
        typer.Option(help="Instead, try Telegram's features in this chat. A group's id is negative."),
    ] = None,
    keep: Annotated[
        int | None,
        typer.Option(
            min=0, max=3600, help=f"Seconds to leave --chat's messages: {LOOK_SECONDS} in a terminal."
        ),
    ] = None,
) -> None:
    """Check token, database, broker and overdue campaigns, and say how to mend each."""
    settings = read_settings()
    require_language(settings)
    if chat is not None:
        from tgbot.cli.chat_report import report

        seconds = LOOK_SECONDS * sys.stdout.isatty() if keep is None else keep
        raise typer.Exit(0 if asyncio.run(report(settings, chat, seconds)) else 1)
    fine = True
    for examine in (_token, _broker, _database):
        for finding in examine(settings):
            line = f"{'ok' if finding.fine else 'PROBLEM':8}{finding.subject}: {finding.text}"
            print(redact(line, settings.secrets), flush=True)
            fine &= finding.fine
    raise typer.Exit(0 if fine else 1)


def alive(role: CheckedRole) -> None:
    """Exit with 0 if the role has shown life in the last minute. A worker's life proves beat's too."""
    if not _is_alive(open_campaigns(read_settings()).health.report(), role):
        raise SetupError(f"No {role} has shown life in the last {SILENCE_SECONDS} s.")


def _token(settings: Settings) -> Iterator[Finding]:
    try:
        settings.require_token()
        yield from asyncio.run(_ask_telegram(settings))
    except SetupError as error:
        yield Finding("token", False, str(error))


async def _ask_telegram(settings: Settings) -> list[Finding]:
    from tgbot.outbound import client

    async with client.client(settings) as bot:
        findings = [Finding("token", True, f"accepted for @{await client.greet(bot, settings, wait=False)}")]
        if (await bot.me()).can_join_groups is False:
            findings.append(Finding("groups", False, "not allowed. Send /setjoingroups to @BotFather."))
        if settings.webhook_url:
            hook = await client.insist(bot.get_webhook_info, settings, "BOT_TOKEN", wait=False)
            if hook.url and hook.url != settings.webhook_url:
                advice = "Restart the bot, and stop any other copy that has this token."
                findings.append(Finding("webhook", False, f"Telegram calls another address. {advice}"))
            elif hook.last_error_message and hook.pending_update_count:
                advice = "Check that WEBHOOK_URL leads to WEBHOOK_HOST and WEBHOOK_PORT."
                findings.append(Finding("webhook", False, f"{hook.last_error_message}. {advice}"))
    return findings


def _broker(settings: Settings) -> Iterator[Finding]:
    if settings.redis_url is None:
        yield Finding("broker", True, "in memory, which is enough for `shelterbot run`")
        return
    try:
        broker.reach(settings.redis_url, patience=0)
    except SetupError as error:
        yield Finding("broker", False, str(error))
    else:
        yield Finding("broker", True, "Redis answers")


def _database(settings: Settings) -> Iterator[Finding]:
    from engine.campaigns.admin import owner
    from engine.campaigns.admin.disk import check_room

    try:
        campaigns = open_for_writing(settings)
        check_room(campaigns.db)
        if settings.bot_token:
            owner.check(campaigns.db, bot_id(settings))
        health = campaigns.health.report()
    except StorageError as error:
        yield Finding("database", False, str(error))
        return
    counts = ", ".join(f"{count} {status}" for status, count in health.campaigns.items())
    yield Finding("database", True, f"{settings.database_place}; campaigns: {counts}")
    yield from _activity(health)


def _activity(health: HealthReport) -> Iterator[Finding]:
    """An idle installation is no problem until somebody is waiting for it."""
    for role, commands in ((CheckedRole.BOT, "`bot`"), (CheckedRole.WORKER, "`worker` and `beat`")):
        living = _is_alive(health, role)
        text = "running" if living else f"not running. Start `shelterbot run`, or else {commands}."
        yield Finding(role, living or not health.campaigns["running"], text)
    if health.overdue:
        advice = "With bot and worker running they catch up by themselves; if this stays, add workers."
        yield Finding(
            "deadlines", False, f"{health.overdue} overdue, by up to {health.lateness:.0f} s. {advice}"
        )
    else:
        yield Finding("deadlines", True, "none overdue")
    if health.failing:
        ids = ", ".join(map(str, health.failing[:20]))
        yield Finding(
            "campaigns", False, f"failing and being retried: {ids}. The worker's log has the cause."
        )
    if health.outbox_age > OLD_OUTBOX_SECONDS:
        advice = "The bot's log names the chats that refuse them."
        yield Finding(
            "outbox", False, f"{health.outbox} waiting, for up to {health.outbox_age:.0f} s. {advice}"
        )
    else:
        yield Finding("outbox", True, f"{health.outbox} waiting")


def _is_alive(health: HealthReport, role: CheckedRole) -> bool:
    return health.heartbeats.get(role, float("inf")) <= SILENCE_SECONDS
