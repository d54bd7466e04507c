"""The workers' side of the service: what is due, and doing it exactly once."""

import logging
from collections.abc import Sequence
from functools import partial
from typing import cast

from peewee import Case, chunked

from engine.campaigns.clock import daily, lifecycle
from engine.campaigns.db import formats
from engine.campaigns.db.models import Campaign, Player
from engine.campaigns.db.state import CampaignState, DueAction
from engine.campaigns.errors import Unavailable
from engine.campaigns.service.store import Discard, ServicePart, reading, transaction
from engine.rules import game

log = logging.getLogger(__name__)

# Few enough that a tap never waits long for a campaign's lock, and enough to share the cost of a commit.
PER_COMMIT = 10
REMINDERS_A_DAY = 2
FIRST_BACK_OFF, LONGEST_BACK_OFF = 5, 900


class Deadlines(ServicePart):
    @reading
    def due(self, limit: int = 2000) -> dict[DueAction, list[int]]:
        """The campaigns that need something now, the longest overdue first."""
        found: dict[DueAction, list[int]] = {}
        due = Campaign.select(Campaign.id, Campaign.due_action).where(
            Campaign.check_at <= self.store.now(), Campaign.format <= formats.current()
        )
        for row in due.order_by(Campaign.check_at).limit(limit):
            found.setdefault(cast(DueAction, row.due_action), []).append(row.id)
        return found

    def perform(self, action: DueAction, ids: Sequence[int]) -> int:
        """Does the action for each campaign that still needs it, and returns how many did."""
        done = 0
        # Under a backlog several sweeps name the same campaigns, and loading each only to drop it is slow.
        for batch in chunked(self._still_due(ids), PER_COMMIT):
            # In order of id, so that two workers with overlapping batches cannot deadlock.
            batch.sort()
            results = self.db.together([partial(self._perform, action, id) for id in batch])
            for id, result in zip(batch, results, strict=True):
                if isinstance(result, Unavailable):
                    raise result
                if isinstance(result, Exception):
                    self._back_off(id, action, result)
                done += result is True
        return done

    def run_due(self) -> int:
        """Everything that is due, in this thread and with no broker."""
        done = 0
        while batch := sum(self.perform(action, ids) for action, ids in self.due().items()):
            done += batch
        return done

    @reading
    def _still_due(self, ids: Sequence[int]) -> list[int]:
        due = Campaign.select(Campaign.id).where(Campaign.id.in_(ids), Campaign.check_at <= self.store.now())
        return list(due.order_by(Campaign.check_at, Campaign.id).scalars())

    def _perform(self, action: DueAction, id: int) -> bool:
        with self.store.editing(id, by_clock=True) as campaign:
            row, now = campaign.row, self.store.now()
            # The same task may be delivered again, or a tap may have changed things since the sweep.
            if row.due_action != action or row.check_at is None or row.check_at > now:
                raise Discard
            row.failures = 0
            match action:
                case "close" | "night":
                    lifecycle.close(campaign, now)
                case "remind":
                    self._remind(campaign, now)
                case "repay_outage":
                    lifecycle.repay_outage(campaign, now)
                case "expire":
                    lifecycle.expire(campaign, now)
            return True
        return False

    def _remind(self, campaign: CampaignState, now: float) -> None:
        campaign.row.remind_at = None
        if now >= campaign.due_at:
            return
        today = daily.game_date(campaign.pace, now).toordinal()
        with self.store.posting(campaign) as poster:
            for player in sorted(game.awaited(campaign.world)):
                if _count_reminder(player, today):
                    poster.post("reminder", player=player, args={"due_at": campaign.due_at})

    @transaction
    def _back_off(self, id: int, action: DueAction, error: Exception) -> None:
        failures = Campaign.select(Campaign.failures).where(Campaign.id == id).scalar() or 0
        delay = min(FIRST_BACK_OFF * 2**failures, LONGEST_BACK_OFF)
        log.error("campaign %s: %s failed, next try in %s s", id, action, delay, exc_info=error)
        Campaign.update(check_at=self.store.now() + delay, failures=Campaign.failures + 1).where(
            Campaign.id == id, Campaign.format <= formats.current(), Campaign.check_at.is_null(False)
        ).execute()


def _count_reminder(player: int, today: int) -> bool:
    """False if the person wants no reminders, or has had enough today."""
    new_day = Player.reminded_on < today
    counting = Player.update(
        reminded_times=Case(None, [(new_day, 1)], Player.reminded_times + 1),
        reminded_on=Case(None, [(new_day, today)], Player.reminded_on),
    ).where(
        Player.id == player,
        Player.reminders,
        ~Player.blocked,
        new_day | (Player.reminded_times < REMINDERS_A_DAY),
    )
    return bool(counting.execute())
