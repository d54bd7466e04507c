"""A pack sent to the private chat: a zip, or a .toml and a .ftl."""

import re
from io import BytesIO
from pathlib import PurePosixPath

from aiogram import Bot, F, Router
from aiogram.types import Document, Message

from engine.content import ContentError, limits, pack_files
from engine.content.edition import CARDS, TEXTS
from engine.content.faults import clipped, fault
from engine.rules.state.moves import Refusal, Refused
from tgbot.context import HandlerContext
from tgbot.handlers.common import uploads
from tgbot.handlers.settings import packs
from tgbot.outbound.downloads import download
from tgbot.proofread import sandbox
from tgbot.screen import Screen
from tgbot.text.user_text import UNTITLED, clean
from tgbot.views.common.refusals import ChatReason
from tgbot.views.settings import pack_faults

# What a phone adds to the name of a file that it already has: `pram (1).toml`.
_COPY = re.compile(r" ?\(\d+\)(?=\.\w+$)")


def register(router: Router) -> None:
    router.message.register(receive, F.chat.type == "private", uploads.is_pack)


async def receive(message: Message, context: HandlerContext, bot: Bot) -> None:
    assert message.document is not None
    try:
        screen = await _take(context, bot, message.chat.id, message.document)
    except ContentError as error:
        screen = pack_faults.refused(context.texts, error.faults)
    await context.reply(message, screen)


async def _take(context: HandlerContext, bot: Bot, player: int, document: Document) -> Screen:
    name, texts = _COPY.sub("", re.split(r"[/\\]", document.file_name or "")[-1]), context.texts
    if not name.lower().endswith((CARDS, TEXTS, pack_files.ARCHIVE)):
        raise ContentError([pack_files.name_fault(name)])
    if clipped(name) != name or pack_files.is_litter(name):
        raise ContentError([fault("file-name").in_file(name)])
    if (document.file_size or 0) > limits.PACKED:
        raise ContentError([fault("too-large", most=limits.PACKED // limits.KB).in_file(name)])
    if not await download(bot, document.file_id, file := BytesIO()):
        raise Refused(Refusal(ChatReason.PACK_LOST))
    files = {name: file.getvalue()[: limits.PACKED + 1]}
    if not name.lower().endswith(pack_files.ARCHIVE):
        files = await context.run(context.campaigns.pack_drafts.hold, player, name, files[name])
        if len(files) == 1:
            wanted = TEXTS if name.lower().endswith(CARDS) else CARDS
            return Screen(texts.html("packs-waiting", name=name, wanted=wanted.lstrip(".")))
    checked = await sandbox.check(files)
    stem = PurePosixPath(next((each for each in files if each.lower().endswith(CARDS)), name)).stem
    title = clean(stem.replace("_", " ")) or UNTITLED
    listed = await context.run(context.campaigns.packs.shelve, player, title, checked)
    return await packs.arrived(context, player, listed, texts.plain("packs-accepted"))
