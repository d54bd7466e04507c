import logging
import sys

import aiohttp
from prometheus_client.parser import text_string_to_metric_families

from engine.startup.logs import RedactingFormatter, redact
from tests.harness import run_stack
from tests.servers import free_port
from tests.tgbot.toy import Table


async def get(port, path):
    async with aiohttp.ClientSession() as http, http.get(f"http://127.0.0.1:{port}{path}") as response:
        return response.status, await response.text()


async def test_the_metrics_count_taps_and_429s_and_tell_the_outboxs_age(tmp_path, toy):
    port = free_port()
    async with run_stack(tmp_path, definition=toy, metrics_port=port) as stack:
        table = await Table(stack).open()
        stack.tg.faults.flood("edit", retry_after=600)
        await table.anna.tap(table.board, "join")
        await stack.until(lambda: stack.tg.counts["editMessageText"] and not stack.app.busy)
        stack.clock.advance(100)
        _, text = await get(port, "/metrics")
    figures = {s.name: s.value for family in text_string_to_metric_families(text) for s in family.samples}
    assert (figures["shelterbot_tap_seconds_count"], figures["shelterbot_telegram_429_total"]) == (1, 1)
    assert figures["shelterbot_outbox_age_seconds"] >= 100
    assert figures["shelterbot_deadline_lateness_seconds"] == 0


async def test_a_bot_that_cannot_hear_telegram_is_unhealthy_and_its_deadlines_wait(tmp_path, toy):
    port = free_port()
    async with run_stack(tmp_path, definition=toy, metrics_port=port, outage_seconds=30) as stack:
        table = await Table(stack).open()
        await table.seat_everyone()
        table.begin()
        await stack.until(lambda: "worker" in stack.campaigns.health.report().heartbeats)
        await stack.idle()
        assert (await get(port, "/health"))[0] == 200

        fault = stack.tg.faults.error("getUpdates", times=999)
        stack.tg.updates.interrupt()
        await stack.until(lambda: fault.left <= 997)
        stack.clock.advance(3600)
        status, text = await get(port, "/health")
        assert status == 503 and "no answer from Telegram" in text

        fault.left = 0
        await stack.until(lambda: any(m.text == "notice outage" for m in table.group.messages))
        assert table.campaign.step == 0 and table.campaign.due_at > stack.clock()


def test_no_secret_gets_into_a_log_line_or_a_traceback():
    token = "12345:short-token"
    try:
        raise OSError(f"cannot open /bot{token}/getMe or redis://:p@ss@127.0.0.1/0")
    except OSError:
        arguments = (f"987654321:{'x' * 35}",)
        record = logging.LogRecord("any", logging.ERROR, "", 1, "another's %s", arguments, sys.exc_info())
    line = RedactingFormatter([token]).format(record)
    assert "another's ***\n" in line
    assert line.endswith("cannot open /bot***/getMe or redis://:***@127.0.0.1/0")
    assert redact("postgresql:///game?password=hunter2&port=1") == "postgresql:///game?password=***&port=1"
