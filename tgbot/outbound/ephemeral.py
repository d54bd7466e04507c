"""Sends and edits ephemeral messages: those that one member of a group sees."""

import logging
from collections.abc import Sequence

from tgbot.outbound import parts
from tgbot.outbound.calls import Address
from tgbot.outbound.failures import ApiCallError, ApiFailure
from tgbot.outbound.screen_sender import ScreenSender
from tgbot.runtime.recent import Recent
from tgbot.screen import Screen

log = logging.getLogger(__name__)

LONGEST_EDIT = 1024
# An older server ignores the receiver and shows the message to the whole group.
_PROBE = Screen("…")


class EphemeralSender:
    """`supported` is None until the server has shown what it does with a harmless message."""

    def __init__(self, sender: ScreenSender, wanted: bool) -> None:
        self._sender = sender
        self.supported: bool | None = None if wanted else False
        self._refused_in: Recent[int, None] = Recent(10_000)

    def likely_in(self, chat_id: int) -> bool:
        return bool(self.supported) and chat_id not in self._refused_in

    async def send(self, to: Address, screen: Screen) -> bool:
        """False if it was refused. Raises if it is worth another try."""
        if self.supported is False:
            return False
        try:
            if self.supported:
                await self._sender.send(to, screen)
            else:
                await self._probe_and_send(to, screen)
        except ApiCallError as error:
            if error.temporary:
                raise
            if error.failure is ApiFailure.NOT_EPHEMERAL:
                log.warning("The Bot API server has no ephemeral messages, so menus go to private chats")
                self.supported = False
            self._refused_in[to.chat_id] = None
            return False
        self._refused_in.pop(to.chat_id, None)
        return True

    async def _probe_and_send(self, to: Address, screen: Screen) -> None:
        probe = await self._sender.send(to, _PROBE, silent=True)
        self.supported = True
        if not await edit(self._sender, to, probe, screen):
            await self._sender.delete(to, probe[0])
            await self._sender.send(to, screen)


async def edit(sender: ScreenSender, to: Address, message_ids: Sequence[int], screen: Screen) -> bool:
    """False if the screen needs a new message. The error for an expired one is unknown, so any will do."""
    if to.receiver and not parts.fits(screen.text, LONGEST_EDIT):
        return False
    try:
        await sender.edit(to, message_ids, screen)
    except ApiCallError as error:
        if error.temporary:
            raise
        log.info("Chat %s: a menu is sent anew: %s", to.chat_id, error)
        return False
    return True
