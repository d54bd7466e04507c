"""One posting of the outbox: drawing it, sending it, and deciding what the outcome means for it."""

import logging
from collections.abc import Awaitable, Callable
from functools import partial
from hashlib import blake2b

from engine.campaigns.clock.lifecycle import PAUSE_LIFE
from engine.campaigns.outbox.queries import Lane
from engine.campaigns.records import Posting
from engine.campaigns.service.campaigns import Campaigns
from tgbot.outbound.calls import Address
from tgbot.outbound.failures import ApiCallError, ApiFailure
from tgbot.outbound.pacer import Traffic
from tgbot.outbound.screen_sender import ScreenSender
from tgbot.runtime.metrics import Metrics
from tgbot.screen import Screen

log = logging.getLogger(__name__)

Compose = Callable[[Posting], Awaitable[Screen | None]]
# What to tell the service about a posting. It is called off the event loop.
Settlement = Callable[[Posting], None]

FIRST_PAUSE, LONGEST_OUTAGE_PAUSE, LONGEST_MUTED_PAUSE = 0.25, 15.0, 30.0
# A chat where the bot may not write is waited for as long as a paused game is kept.
MUTED_ATTEMPTS = PAUSE_LIFE / LONGEST_MUTED_PAUSE
UNEXPLAINED_ATTEMPTS = 3


class Delivery:
    def __init__(
        self, campaigns: Campaigns, sender: ScreenSender, compose: Compose, metrics: Metrics
    ) -> None:
        self._campaigns = campaigns
        self._outbox = campaigns.outbox
        self._sender = sender
        self._compose = compose
        self._metrics = metrics
        self.token_refused = False

    async def attempt(self, posting: Posting, lane: Lane) -> Settlement:
        traffic = _traffic(posting, lane)
        try:
            return await self._send(posting, traffic)
        except ApiCallError as error:
            return self._after_failure(posting, traffic, error)
        except Exception:
            self._metrics.bugs.inc()
            log.exception("campaign %s: its %s cannot be shown", posting.campaign.id, posting.kind)
            return self._outbox.dropped

    async def _send(self, posting: Posting, traffic: Traffic) -> Settlement:
        """A panel's `shown` holds a digest of its screen, and the ids of any parts before the last."""
        screen = await self._compose(posting)
        if screen is None:
            return self._outbox.dropped
        to, digest = Address(posting.chat_id, posting.thread_id), _digest(screen)
        shown, *earlier = posting.shown.split(" ")
        if posting.emptied and not earlier and await self._remove(to, posting):
            return self._outbox.dropped
        if posting.message_id is None:
            ids = await self._sender.send(to, screen, traffic, posting.silent or screen.told_to is not None)
        else:
            ids = [*map(int, earlier), posting.message_id]
            if digest != shown or posting.attempts:  # a failed try may have got through
                ids = await self._sender.edit(to, ids, screen, traffic)
        if not ids:
            return self._outbox.dropped
        if screen.told_to is not None:
            return partial(self._outbox.story_sent, told_to=screen.told_to)
        return partial(self._outbox.sent, message_id=ids[-1], shown=" ".join(map(str, [digest, *ids[:-1]])))

    async def _remove(self, to: Address, posting: Posting) -> bool:
        """Telegram refuses to delete a message over two days old, which must then be edited."""
        return posting.message_id is None or await self._sender.delete(to, posting.message_id)

    def _after_failure(self, posting: Posting, traffic: Traffic, error: ApiCallError) -> Settlement:
        if error.failure is ApiFailure.FLOOD:
            redraw = traffic is Traffic.REDRAW
            return partial(self._outbox.put_off if redraw else self._outbox.retry, delay=error.wait)
        log.warning(
            "campaign %s: %s to chat %s: %s", posting.campaign.id, posting.kind, posting.chat_id, error
        )
        match error.failure:
            case ApiFailure.MESSAGE_GONE if posting.message_id is not None:
                return self._outbox.gone
            case ApiFailure.MIGRATED:
                return partial(self._follow, error.new_chat_id)
            case ApiFailure.CHAT_CLOSED if "user is deactivated" in str(error):
                return self._unseat
            case ApiFailure.CHAT_CLOSED:
                return self._shut_out
            case ApiFailure.MUTED | ApiFailure.TOPIC_GONE if posting.attempts < MUTED_ATTEMPTS:
                return self._later(posting, LONGEST_MUTED_PAUSE, growth=4)
            case ApiFailure.OUTAGE | ApiFailure.UNAUTHORIZED:
                self.token_refused |= error.failure is ApiFailure.UNAUTHORIZED
                return self._later(posting, LONGEST_OUTAGE_PAUSE)
        if posting.attempts + 1 < UNEXPLAINED_ATTEMPTS:
            return self._later(posting, LONGEST_OUTAGE_PAUSE)
        log.error("campaign %s: its %s is given up", posting.campaign.id, posting.kind)
        return self._outbox.dropped

    def _later(self, posting: Posting, longest: float, growth: int = 2) -> Settlement:
        delay = min(FIRST_PAUSE * growth ** min(posting.attempts, 10), longest)
        return partial(self._outbox.retry, delay=delay, failed=True)

    def _follow(self, new_chat_id: int, posting: Posting) -> None:
        self._campaigns.chats.migrated(posting.chat_id, new_chat_id)
        self._outbox.retry(posting, 0)

    def _unseat(self, posting: Posting) -> None:
        self._campaigns.people.account_deleted(posting.chat_id)
        self._shut_out(posting)

    def _shut_out(self, posting: Posting) -> None:
        if posting.chat_id > 0:
            self._campaigns.people.set_blocked(posting.chat_id, True)
        else:
            self._campaigns.chats.kicked(posting.chat_id)
        self._outbox.dropped(posting)


def _traffic(posting: Posting, lane: Lane) -> Traffic:
    if posting.urgent:
        return Traffic.SORTIE
    redraw = lane is Lane.REDRAW and posting.message_id and not posting.awaited
    return Traffic.REDRAW if redraw else Traffic.NEWS


def _digest(screen: Screen) -> str:
    content = screen.text, [list(row) for row in screen.keyboard], screen.attachment and screen.attachment.key
    return blake2b(repr(content).encode(errors="replace"), digest_size=8).hexdigest()
