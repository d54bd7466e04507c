"""The workers' side of the service: what is due, and doing it exactly once."""

import logging
from collections.abc import Sequence
from functools import partial
from typing import Any

from peewee import Case

from engine.campaigns.clock import daily, lifecycle
from engine.campaigns.db import formats
from engine.campaigns.db.models import Campaign, Player
from engine.campaigns.db.state import CampaignState, DueAction
from engine.campaigns.db.statements import statement
from engine.campaigns.errors import Unavailable
from engine.campaigns.service.store import Discard, ServicePart
from engine.rules import game

log = logging.getLogger(__name__)

# Few enough that a tap never waits long for a campaign's lock, and enough to share the cost of a commit.
PER_COMMIT = 10
REMINDERS_A_DAY = 2
FIRST_BACK_OFF, LONGEST_BACK_OFF = 5, 900


class Deadlines(ServicePart):
    def due(self, limit: int = 2000) -> dict[DueAction, list[int]]:
        """The campaigns that need something now, the longest overdue first."""
        found: dict[DueAction, list[int]] = {}
        for id, chore in self.db.rows(_due(self.store.now(), formats.current(), limit)):
            found.setdefault(chore, []).append(id)
        return found

    def perform(self, chore: DueAction, ids: Sequence[int]) -> int:
        """Does the chore for each campaign that still needs it, and returns how many did."""
        done = 0
        # Under a backlog several sweeps name the same campaigns, and loading each only to drop it is slow.
        span = min(ids, default=0), max(ids, default=0)
        still_due = set(self.db.column(_due_between(*span, self.store.now())))
        ids = [id for id in ids if id in still_due]
        while ids:
            # In order of id, so that two workers with overlapping batches cannot deadlock.
            batch = sorted(ids[:PER_COMMIT])
            results = self.db.together([partial(self._perform, chore, id) for id in batch], polite=True)
            ids = [*batch[len(results) :], *ids[PER_COMMIT:]]
            for id, result in zip(batch, results, strict=False):
                if isinstance(result, Unavailable):
                    raise result
                if isinstance(result, Exception):
                    self._back_off(id, chore, result)
                done += result is True
        return done

    def run_due(self) -> int:
        """Everything that is due, in this thread and with no broker."""
        done = 0
        while batch := sum(self.perform(chore, ids) for chore, ids in self.due().items()):
            done += batch
        return done

    def _perform(self, chore: DueAction, id: int) -> bool:
        with self.store.editing(id, by_clock=True) as campaign:
            header, now = campaign.header, self.store.now()
            # The same task may be delivered again, or a tap may have changed things since the sweep.
            if header.chore != chore or header.check_at is None or header.check_at > now:
                raise Discard
            header.failures = 0
            match chore:
                case "close" | "night":
                    lifecycle.close(campaign, now)
                case "remind":
                    self._remind(campaign, now)
                case "mend":
                    lifecycle.mend(campaign, now)
                case "expire":
                    lifecycle.expire(campaign, now)
            return True
        return False

    def _remind(self, campaign: CampaignState, now: float) -> None:
        campaign.header.remind_at = None
        if now >= campaign.due_at:
            return
        today = daily.game_date(campaign.pace, now).toordinal()
        with self.store.posting(campaign) as poster:
            for player in sorted(game.awaited(campaign.world)):
                if self.db.change(_count_reminder(player, today)):
                    poster.post("reminder", player=player, args={"due_at": campaign.due_at})

    def _back_off(self, id: int, chore: DueAction, error: Exception) -> None:
        failures = sum(self.db.column(_failures(id)))
        delay = min(FIRST_BACK_OFF * 2**failures, LONGEST_BACK_OFF)
        log.error("campaign %s: %s failed, next try in %s s", id, chore, delay, exc_info=error)
        self.db.write(_put_off(id, self.store.now() + delay, formats.current()))


@statement
def _due(now: float, format: int, limit: int) -> Any:
    return (
        Campaign.select(Campaign.id, Campaign.chore)
        .where(Campaign.check_at <= now, Campaign.format <= format)
        .order_by(Campaign.check_at)
        .limit(limit)
    )


@statement
def _due_between(first: int, last: int, now: float) -> Any:
    return Campaign.select(Campaign.id).where(Campaign.id.between(first, last), Campaign.check_at <= now)


@statement
def _count_reminder(player: int, today: int) -> Any:
    """Changes no row if the person wants no reminders, or has had enough today."""
    new_day = Player.reminded_on < today
    return Player.update(
        reminded_times=Case(None, [(new_day, 1)], Player.reminded_times + 1),
        reminded_on=Case(None, [(new_day, today)], Player.reminded_on),
    ).where(
        Player.id == player,
        Player.reminders,
        ~Player.blocked,
        new_day | (Player.reminded_times < REMINDERS_A_DAY),
    )


@statement
def _failures(id: int) -> Any:
    return Campaign.select(Campaign.failures).where(Campaign.id == id)


@statement
def _put_off(id: int, until: float, format: int) -> Any:
    return Campaign.update(check_at=until, failures=Campaign.failures + 1).where(
        Campaign.id == id, Campaign.format <= format, Campaign.check_at.is_null(False)
    )
