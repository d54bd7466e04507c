"""Saves a card that was made in the chat to the group's own pack."""

import secrets
from collections.abc import Mapping
from typing import Any

from engine.content import ContentError, Pack
from engine.content.faults import CardFault
from engine.content.pack_writing import with_card
from tgbot.context import HandlerContext
from tgbot.proofread import sandbox


async def save_card(
    context: HandlerContext,
    chat_id: int,
    author: int,
    deck: str,
    card: Mapping[str, Any],
    texts: Mapping[str, str],
) -> list[CardFault]:
    """Returns the faults, if it was not saved. `with_card` explains the `card` and its `texts`.

    Each author has a pack of their own for the chat, which is on from its next campaign.
    """
    service = context.campaigns
    listed = await context.run(service.packs.made_for, chat_id, author)
    pack = await context.run(service.packs.get, listed.hash) if listed else None
    grown = with_card(pack or Pack({}), deck, f"own_{secrets.token_hex(4)}", card, texts)
    try:
        checked = await sandbox.check_pack(grown)
    except ContentError as error:
        return error.faults
    campaign = await context.run(service.latest, chat_id)
    # The name is stored, so the master's mark stands for any words.
    name = f"🎩 {campaign.title if campaign else ''}".strip()
    await context.run(service.packs.shelve_for, chat_id, author, name, checked)
    return []
