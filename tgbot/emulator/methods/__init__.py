"""The Bot API methods that the emulator knows. Any other gets a 404."""

from collections.abc import Callable
from functools import partial

from ..params import Params
from ..world import TelegramState
from . import bot, chats, editing, sending

METHODS: dict[str, Callable[[TelegramState, Params], object]] = {
    "getMe": bot.get_me,
    "getUpdates": bot.get_updates,
    "setWebhook": bot.set_webhook,
    "deleteWebhook": bot.delete_webhook,
    "getWebhookInfo": bot.get_webhook_info,
    "setMyCommands": bot.set_my_commands,
    "getMyCommands": bot.get_my_commands,
    "deleteMyCommands": bot.delete_my_commands,
    "setMyDescription": bot.set_my_description,
    "setMyShortDescription": bot.set_my_short_description,
    "sendMessage": sending.send_message,
    "sendPhoto": partial(sending.send_file, "photo"),
    "sendDocument": partial(sending.send_file, "document"),
    "sendChatAction": sending.send_chat_action,
    "answerCallbackQuery": sending.answer_callback_query,
    "editMessageText": partial(editing.edit, editing.new_text),
    "editMessageCaption": partial(editing.edit, editing.new_caption),
    "editMessageMedia": partial(editing.edit, editing.new_media),
    "editMessageReplyMarkup": partial(editing.edit, editing.same_content),
    "editEphemeralMessageText": partial(editing.edit_ephemeral, editing.new_text),
    "editEphemeralMessageCaption": partial(editing.edit_ephemeral, editing.new_caption),
    "editEphemeralMessageMedia": partial(editing.edit_ephemeral, editing.new_media),
    "editEphemeralMessageReplyMarkup": partial(editing.edit_ephemeral, editing.same_content),
    "deleteMessage": editing.delete_message,
    "deleteEphemeralMessage": editing.delete_ephemeral_message,
    "pinChatMessage": chats.pin_chat_message,
    "unpinChatMessage": chats.unpin_chat_message,
    "getChat": chats.get_chat,
    "getChatMember": chats.get_chat_member,
    "getChatMemberCount": chats.get_chat_member_count,
    "getChatAdministrators": chats.get_chat_administrators,
    "leaveChat": chats.leave_chat,
    "getFile": chats.get_file,
    "getUserProfilePhotos": chats.get_user_profile_photos,
}
