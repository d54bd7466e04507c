"""What people send to the private chat, and taking a picture from it."""

from collections.abc import Callable
from tempfile import TemporaryFile

from aiogram import Bot
from aiogram.enums import ContentType
from aiogram.types import Document, Message, PhotoSize

from engine.content.pack_files import is_of_a_pack
from engine.rules.state.moves import Refusal, Refused
from tgbot.outbound.downloads import download
from tgbot.pictures import MOST_BYTES, BadPicture, prepare_upload
from tgbot.views.common.refusals import ChatReason

# What a person can send, as against a service line.
SAID = {
    *(ContentType.TEXT, ContentType.PHOTO, ContentType.DOCUMENT, ContentType.STICKER, ContentType.VOICE),
    *(ContentType.AUDIO, ContentType.VIDEO, ContentType.VIDEO_NOTE, ContentType.ANIMATION, ContentType.DICE),
    *(ContentType.CONTACT, ContentType.LOCATION, ContentType.POLL, ContentType.VENUE, ContentType.STORY),
    *(ContentType.GAME, ContentType.CHECKLIST, ContentType.PAID_MEDIA),
}


def is_pack(message: Message) -> bool:
    return message.document is not None and is_of_a_pack(message.document.file_name or "")


async def prepared(bot: Bot, file: PhotoSize | Document, prepare: Callable[[bytes], bytes]) -> bytes:
    if (file.file_size or 0) > MOST_BYTES:
        raise Refused(Refusal(ChatReason.PICTURE_TOO_BIG))
    with TemporaryFile() as upload:
        if not await download(bot, file.file_id, upload):
            raise Refused(Refusal(ChatReason.PICTURE_LOST))
        try:
            return await prepare_upload(upload, prepare)
        except BadPicture as error:
            reason = ChatReason.PICTURE_TOO_BIG if error.reason == "too_big" else ChatReason.PICTURE_BROKEN
            raise Refused(Refusal(reason)) from None
