"""New messages and answers to taps."""

from ..errors import Json, bad_request
from ..files import File
from ..formatting import Formatted, utf16_length
from ..keyboards import parse_deep_link, parse_keyboard
from ..model import Account, Answer, Chat, Message, Tap
from ..params import Params
from ..world import TelegramState
from .access import check_right, find_chat, read_caption, read_file, read_text

MAX_TOAST = 200
ANSWER_SECONDS = 15


def send_message(world: TelegramState, params: Params) -> Json:
    chat = find_chat(world, params)
    return _send(world, params, chat, read_text(params, "message is too long"), None)


def send_file(kind: str, world: TelegramState, params: Params) -> Json:
    chat = find_chat(world, params)
    return _send(world, params, chat, read_caption(params), read_file(world, params, kind, params.get(kind)))


def send_chat_action(world: TelegramState, params: Params) -> bool:
    chat = find_chat(world, params)
    if not params.text("action"):
        raise bad_request("wrong parameter action in request")
    check_right(chat, "text")
    return True


def answer_callback_query(world: TelegramState, params: Params) -> bool:
    tap = _fresh_tap(world, params.text("callback_query_id"))
    if tap is None or tap.answer is not None:
        raise bad_request("query is too old and response timeout expired or query ID is invalid")
    text, url = params.text("text"), params.text("url")
    if utf16_length(text) > MAX_TOAST:
        raise bad_request("MESSAGE_TOO_LONG")
    if url:
        link = parse_deep_link(url, world.bot.username or "")
        if link is None or link.kind != "start":
            raise bad_request("URL_INVALID")
    tap.answer = Answer(text, params.flag("show_alert"), url or None)
    tap.answered.set()
    return True


def _send(world: TelegramState, params: Params, chat: Chat, content: Formatted, file: File | None) -> Json:
    check_right(chat, file.kind if file else "text")
    message = Message(
        chat,
        world.bot,
        content,
        parse_keyboard(params.mapping("reply_markup")),
        file,
        thread=params.number("message_thread_id") or None,
        reply_to=_replied(chat, params),
        receiver=_receiver(world, chat, params),
        silent=params.flag("disable_notification"),
    )
    if message.reply_to and message.thread is None:
        message.thread = message.reply_to.thread
    if message.thread and message.thread not in chat.topics:
        raise bad_request("message thread not found")
    if not chat.may_post(world.bot, message.thread):
        raise bad_request("TOPIC_CLOSED")
    world.flood.spend(chat.id, message.receiver.id if message.receiver else 0)
    if not message.ephemeral:
        chat.bot_posted_last = True
    return world.post(message).to_json()


def _replied(chat: Chat, params: Params) -> Message | None:
    reply = Params(params.mapping("reply_parameters"))
    message_id = reply.number("message_id") or params.number("reply_to_message_id")
    message = chat.addressable.get(message_id) if message_id > 0 else None
    optional = reply.flag("allow_sending_without_reply") or params.flag("allow_sending_without_reply")
    if message_id and message is None and not optional:
        raise bad_request("message to be replied not found")
    return message


def _receiver(world: TelegramState, chat: Chat, params: Params) -> Account | None:
    ephemeral = Params(params.mapping("ephemeral_message_parameters")) or params
    if "receiver_user_id" not in ephemeral or not world.knows_ephemerals:
        return None
    if chat.is_private:
        raise bad_request("ephemeral messages can be sent only to groups and supergroups")
    receiver = world.accounts.get(ephemeral.number("receiver_user_id"))
    if receiver is None or not chat.has(receiver):
        raise bad_request("USER_NOT_PARTICIPANT")
    tap = _fresh_tap(world, ephemeral.text("callback_query_id"))
    invited = tap is not None and tap.user is receiver and tap.chat is chat
    if world.refuse_ephemerals or not (invited or chat.is_admin(world.bot)):
        raise bad_request("BOT_NOT_ADMIN")
    return receiver


def _fresh_tap(world: TelegramState, query_id: str) -> Tap | None:
    tap = world.taps.get(query_id)
    return tap if tap and world.clock() - tap.time <= ANSWER_SECONDS else None
