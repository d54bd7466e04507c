"""/health for a supervisor, and /metrics for Prometheus."""

from collections.abc import Iterator

from aiohttp import web
from prometheus_client import CONTENT_TYPE_LATEST, generate_latest

from engine.campaigns.errors import Unavailable
from engine.campaigns.records import HealthReport
from engine.campaigns.service.campaigns import Campaigns
from tgbot.runtime.database_thread import DatabaseThread
from tgbot.runtime.metrics import Metrics


def routes(campaigns: Campaigns, db_thread: DatabaseThread, metrics: Metrics) -> list[web.RouteDef]:
    async def look() -> list[str]:
        try:
            found = await db_thread.alone(campaigns.health.report)
        except Unavailable as error:
            return [str(error)]
        metrics.lateness.set(found.lateness)
        metrics.outbox_age.set(found.outbox_age)
        return list(_troubles(found, campaigns.health.outage_seconds))

    async def health(_: web.Request) -> web.Response:
        troubles = await look()
        return web.json_response({"ok": not troubles, "troubles": troubles}, status=503 if troubles else 200)

    async def figures(_: web.Request) -> web.Response:
        await look()
        return web.Response(
            body=generate_latest(metrics.registry), headers={"Content-Type": CONTENT_TYPE_LATEST}
        )

    return [web.get("/health", health), web.get("/metrics", figures)]


def _troubles(health: HealthReport, outage_seconds: float) -> Iterator[str]:
    silent = {
        role for role in ("bot", "worker") if health.heartbeats.get(role, float("inf")) > outage_seconds
    }
    if "bot" in silent:
        yield "The bot gets no answer from Telegram"
    if "worker" in silent:
        yield "No worker is sweeping the deadlines"
    if health.overdue:
        yield f"Campaigns overdue: {health.overdue}"
