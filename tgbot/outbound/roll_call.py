"""Finds players who are gone from the group. Without admin rights, the bot is not told of every ban."""

import asyncio
import logging
from collections.abc import Iterable
from functools import partial

from aiogram import Bot
from aiogram.exceptions import AiogramError
from aiogram.types import ChatMember, ChatMemberRestricted

from engine.campaigns.errors import Unavailable
from engine.campaigns.records import Snapshot
from engine.campaigns.service.campaigns import Campaigns
from engine.rules import game
from tgbot.runtime.database_thread import DatabaseThread
from tgbot.runtime.recent import Recent

log = logging.getLogger(__name__)

MOST_RUNNERS = 20


def is_in(member: ChatMember) -> bool:
    """A deleted account stays in its groups, with no name."""
    if isinstance(member, ChatMemberRestricted) and not member.is_member:
        return False
    user = getattr(member, "user", None)
    return getattr(member, "status", "left") not in ("left", "kicked") and bool(user and user.first_name)


async def look_up(bot: Bot, campaign: Snapshot, player: int) -> ChatMember | None:
    """None if Telegram will not say."""
    try:
        return await bot.get_chat_member(campaign.chat_id, player, request_timeout=5)
    except AiogramError:
        return None


class RollCall:
    def __init__(self, bot: Bot, campaigns: Campaigns, db_thread: DatabaseThread) -> None:
        self._bot, self._chats, self._db_thread = bot, campaigns.chats, db_thread
        self._watched: Recent[int, tuple[int, ...]] = Recent(4000)
        self.runners: set[asyncio.Task[None]] = set()

    async def is_present(self, campaign: Snapshot, player: int) -> bool | None:
        """Someone who is gone is taken out of the game. None if Telegram will not say."""
        if campaign.solo or campaign.status == "finished":
            return True
        if (member := await look_up(self._bot, campaign, player)) is None:
            return None
        if not is_in(member):
            # Past the replay guard: this is not the change that the update asks for.
            await self._db_thread.commit(partial(self._chats.member_left, campaign.chat_id, player))
        return is_in(member)

    async def check(self, campaign: Snapshot, players: Iterable[int | None]) -> None:
        await asyncio.gather(*(self.is_present(campaign, each) for each in set(players) if each))

    def watch(self, campaign: Snapshot) -> None:
        """In the background, checks the last few whom everyone is waiting for, or all if a vote is open."""
        if campaign.solo or campaign.status != "running" or len(self.runners) >= MOST_RUNNERS:
            return
        world = campaign.world
        awaited = game.players(world) if campaign.ballots else game.awaited(world)
        wanted = campaign.ballots or 0 < 2 * len(awaited) <= len(world.active) + 1
        waiting = (campaign.step, *awaited)
        if wanted and self._watched.get(campaign.id) != waiting:
            self._watched[campaign.id] = waiting
            runner = asyncio.create_task(self._check_aside(campaign, awaited))
            self.runners.add(runner)
            runner.add_done_callback(self.runners.discard)

    async def _check_aside(self, campaign: Snapshot, players: Iterable[int]) -> None:
        try:
            await self.check(campaign, players)
        except Unavailable as error:
            log.warning("campaign %s: a player who is gone keeps the seat for now: %s", campaign.id, error)
