"""The workers' side of the service: what is due, and doing it exactly once."""

import logging
from collections.abc import Callable, Sequence
from functools import partial
from typing import Any, cast

from peewee import chunked

from engine.campaigns.clock import lifecycle, schedule
from engine.campaigns.db import formats
from engine.campaigns.db.models import Campaign, Member, Player, SeenUpdate
from engine.campaigns.db.state import CampaignState, DueAction
from engine.campaigns.db.statements import statement
from engine.campaigns.errors import Unavailable
from engine.campaigns.service.store import Discard, ServicePart, reading, transaction
from engine.rules import game

log = logging.getLogger(__name__)

# Few enough that a tap never waits long for a campaign's lock, and enough to share the cost of a commit.
PER_COMMIT = 3
# An update sent just before a deadline is stored within this many seconds, or else there was an outage.
ON_THE_WAY = 10
# How long one update in hand may keep its sender's phases open.
LONGEST_HANDLING = 600
FIRST_BACK_OFF, LONGEST_BACK_OFF = 5, 900

Step = Callable[[CampaignState, float], None]


class Deadlines(ServicePart):
    @reading
    def due(self, limit: int = 2000) -> dict[DueAction, list[int]]:
        """The campaigns that need something, as far as the bot has heard. The longest overdue first."""
        found: dict[DueAction, list[int]] = {}
        due = Campaign.select(Campaign.id, Campaign.due_action).where(
            Campaign.check_at <= self.store.horizon(), Campaign.format <= formats.current()
        )
        for row in due.order_by(Campaign.check_at).limit(limit):
            found.setdefault(cast(DueAction, row.due_action), []).append(row.id)
        return found

    def perform(self, action: DueAction, ids: Sequence[int]) -> int:
        """Does the action for each campaign that still needs it, and returns how many did."""
        steps: dict[DueAction, Step] = {
            "close": lifecycle.close,
            "night": lifecycle.close,
            "remind": self._remind,
            "repay_outage": lifecycle.repay_outage,
            "expire": lifecycle.expire,
        }
        return self._for_each(action, ids, steps[action])

    def settle_sorties(self, ids: Sequence[int]) -> int:
        """For the campaigns whose night is due, and before it is closed."""
        return self._for_each("night", ids, lifecycle.settle_sortie)

    def _for_each(self, action: DueAction, ids: Sequence[int], step: Step) -> int:
        done = 0
        # Under a backlog several sweeps name the same campaigns, and loading each only to drop it is slow.
        ids, horizon = self._still_due(ids)
        for batch in chunked(ids, PER_COMMIT):
            # In order of id, so that two workers with overlapping batches cannot deadlock.
            batch.sort()
            results = self.db.together([partial(self._perform, action, id, horizon, step) for id in batch])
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
    def _still_due(self, ids: Sequence[int]) -> tuple[list[int], float]:
        horizon = self.store.horizon()
        due = Campaign.select(Campaign.id).where(Campaign.id.in_(ids), Campaign.check_at <= horizon)
        return list(due.order_by(Campaign.check_at, Campaign.id).scalars()), horizon

    def _perform(self, action: DueAction, id: int, horizon: float, step: Step) -> bool:
        with self.store.editing(id, by_clock=True) as campaign:
            row, now = campaign.row, self.store.now()
            # The same task may be delivered again, or a tap may have changed things since the sweep.
            if row.due_action != action or row.check_at is None or row.check_at > horizon:
                raise Discard
            if (
                action in ("close", "night")
                and not lifecycle.settled(campaign)
                and self._is_answering(campaign, now)
            ):
                raise Discard
            row.failures = 0
            step(campaign, now)
            return True
        return False

    def _is_answering(self, campaign: CampaignState, now: float) -> bool:
        """Whether something that a member sent in time has yet to be handled."""
        return bool(self.db.rows(_in_hand(campaign.id, now - LONGEST_HANDLING, campaign.due_at + ON_THE_WAY)))

    def _remind(self, campaign: CampaignState, now: float) -> None:
        campaign.row.remind_at = None
        if now >= campaign.due_at or schedule.is_night(campaign.pace, now):
            return
        # At a faster pace the others sit waiting for «Ready», so that alone is worth a reminder.
        players = (game.undecided if campaign.pace.daily else game.awaited)(campaign.world)
        willing = Player.select(Player.id).where(Player.id.in_(players), Player.reminders, ~Player.blocked)
        with self.store.posting(campaign) as poster:
            for player in sorted(willing.scalars()):
                poster.post("reminder", player=player, args={"due_at": campaign.due_at})

    @transaction
    def _back_off(self, id: int, action: DueAction, error: Exception) -> None:
        failures = Campaign.select(Campaign.failures).where(Campaign.id == id).scalar() or 0
        delay = min(FIRST_BACK_OFF * 2**failures, LONGEST_BACK_OFF)
        log.error("campaign %s: %s failed, next try in %s s", id, action, delay, exc_info=error)
        Campaign.update(check_at=self.store.now() + delay, failures=Campaign.failures + 1).where(
            Campaign.id == id, Campaign.format <= formats.current(), Campaign.check_at.is_null(False)
        ).execute()


@statement
def _in_hand(campaign: int, since: float, until: float) -> Any:
    members = Member.select(Member.player_id).where(Member.campaign_id == campaign)
    return SeenUpdate.select(SeenUpdate.id).where(
        SeenUpdate.author.in_(members), SeenUpdate.body.is_null(False), SeenUpdate.at.between(since, until)
    )
