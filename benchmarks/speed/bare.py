"""The floor: an aiogram bot that answers a tap, edits the message, and stores nothing."""

import asyncio
import gc
import os

from aiogram import Bot, Dispatcher
from aiogram.client.session.aiohttp import AiohttpSession
from aiogram.client.telegram import TelegramAPIServer
from aiogram.types import CallbackQuery

TOAST = "Done"
dispatcher = Dispatcher(disable_fsm=True)


@dispatcher.callback_query()
async def tapped(query: CallbackQuery) -> None:
    await query.answer(TOAST)
    message = query.message
    kept = message.text.rpartition("\n")[0]
    await message.edit_text(f"{kept}\n{query.id}", reply_markup=message.reply_markup)


async def main() -> None:
    session = AiohttpSession(api=TelegramAPIServer.from_base(os.environ["TELEGRAM_API_URL"]))
    gc.freeze()  # as the product does
    await dispatcher.start_polling(Bot(os.environ["BOT_TOKEN"], session))


if __name__ == "__main__":
    asyncio.run(main())
