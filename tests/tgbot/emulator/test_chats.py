import pytest
from aiogram.exceptions import TelegramBadRequest, TelegramForbiddenError, TelegramMigrateToChat
from aiogram.types import BotCommand, BotCommandScopeAllGroupChats, BufferedInputFile

from tgbot.emulator import ActionError


def refused(reason):
    return pytest.raises((TelegramBadRequest, TelegramForbiddenError), match=reason)


async def test_the_bot_writes_only_to_someone_who_started_it_and_has_not_blocked_it(bot, anna, news):
    with refused("chat not found"):
        await bot.send_message(1, "привет")
    with refused("bot can't initiate conversation"):
        await bot.send_message(anna.id, "привет")
    anna.say(anna.private, "/start")
    anna.block()
    with refused("bot was blocked by the user"):
        await bot.send_message(anna.id, "привет")
    anna.unblock()
    await bot.send_message(anna.id, "привет")
    assert [u.my_chat_member.new_chat_member.status for u in (await news())[1:]] == ["kicked", "member"]
    anna.deactivate()
    with refused("user is deactivated"):
        await bot.send_message(anna.id, "привет")


async def test_the_bot_loses_a_group_when_kicked_when_it_leaves_and_when_it_is_deleted(bot, group, news):
    group.kick_bot()
    with refused("bot was kicked from the group chat"):
        await bot.send_message(group.id, "привет")
    group.add_bot()
    await bot.leave_chat(group.id)
    with refused("bot is not a member of the group chat"):
        await bot.get_chat(group.id)
    changes = [u.my_chat_member.new_chat_member.status for u in await news() if u.my_chat_member]
    assert changes == ["kicked", "member", "left"]
    group.delete()
    with refused("the group chat was deleted"):
        await bot.send_message(group.id, "привет")


@pytest.mark.parametrize(
    ("right", "reason"),
    [
        ("text", "not enough rights to send text"),
        ("photo", "rights to send photos"),
        ("write", "no write access"),
    ],
)
async def test_a_right_can_be_taken_and_given_back(bot, group, news, picture, right, reason):
    async def send_both():
        await bot.send_message(group.id, "привет")
        await bot.send_photo(group.id, BufferedInputFile(picture(), "a.png"))

    group.deny(right)
    with refused(reason):
        await send_both()
    group.allow()
    await send_both()
    assert [u.my_chat_member.new_chat_member.status for u in await news()] == ["restricted", "member"]


async def test_pinning_needs_admin_rights(tg, bot, group):
    sent = await bot.send_message(group.id, "Доска")
    with refused("not enough rights to manage pinned messages"):
        await bot.pin_chat_message(group.id, sent.message_id)
    group.promote(tg.bot)
    await bot.pin_chat_message(group.id, sent.message_id)
    assert (await bot.get_chat(group.id)).pinned_message.text == "Доска"
    await bot.unpin_chat_message(group.id, message_id=sent.message_id)
    assert group.pinned == []


async def test_a_migrated_group_names_its_new_id_and_its_old_messages_are_out_of_reach(
    bot, anna, group, news
):
    sent = await bot.send_message(group.id, "Доска")
    old_id = group.migrate()
    farewell, greeting, _ = (update.message for update in await news())
    assert (farewell.chat.id, farewell.migrate_to_chat_id) == (old_id, group.id)
    assert (greeting.chat.type, greeting.migrate_from_chat_id) == ("supergroup", old_id)
    with pytest.raises(TelegramMigrateToChat) as error:
        await bot.send_message(old_id, "привет")
    assert error.value.migrate_to_chat_id == group.id
    with refused("message to edit not found"):
        await bot.edit_message_text("Новая", chat_id=group.id, message_id=sent.message_id)
    await bot.send_message(group.id, "Новая")
    assert [message.text for message in anna.sees(group)] == ["Доска", "Новая"]


@pytest.mark.parametrize(("member_first", "place"), [(True, 0), (False, 2)])
async def test_a_migration_also_tells_the_bot_that_it_has_joined(group, news, member_first, place):
    group.migrate(member_first=member_first)
    change = (await news())[place].my_chat_member
    assert change.chat.id == group.id
    assert (change.old_chat_member.status, change.new_chat_member.status) == ("left", "member")


@pytest.mark.parametrize("general", [True, False])
async def test_a_closed_topic_takes_only_admins_until_it_reopens(tg, bot, anna, boris, news, general):
    forum = tg.group("Форум", [anna, boris], forum=True)
    thread = None if general else forum.topic("Игра")
    forum.close_topic(thread)
    question = anna.say(forum, "Кто здесь?", thread=thread)
    with pytest.raises(ActionError):
        boris.say(forum, "Я", thread=thread)
    forum.promote(tg.bot)
    await bot.send_message(forum.id, "Я", message_thread_id=thread)
    forum.demote(tg.bot)
    with refused("TOPIC_CLOSED"):
        await bot.send_message(forum.id, "Я", reply_to_message_id=question.id)
    forum.reopen_topic(thread)
    await bot.send_message(forum.id, "Я", message_thread_id=thread)
    *_, promoted, demoted, reopened = await news()
    assert [u.my_chat_member.new_chat_member.status for u in (promoted, demoted)] == [
        "administrator",
        "member",
    ]
    assert reopened.message.forum_topic_reopened is not None
    assert reopened.message.message_thread_id == thread


async def test_only_a_reply_shows_under_a_channels_post(tg, bot, anna, boris, news):
    group = tg.group("Обсуждение", [anna], supergroup=True)
    post = group.channel_post("Новости")
    boris.command(group, "/help", reply_to=post)
    command = (await news())[-1].message
    assert (command.message_thread_id, command.is_topic_message) == (post.id, None)
    assert command.reply_to_message.is_automatic_forward
    await command.answer("Мимо")
    await command.reply("Справка")
    assert [message.text for message in group.comments(post)] == ["/help@shelter_bot", "Справка"]


async def test_only_an_admin_that_asked_hears_of_a_ban(tg, bot, anna, boris, group, news):
    await news(allowed_updates=["message", "chat_member"])
    group.ban(boris)
    assert await news() == []
    assert (await bot.get_chat_member(group.id, boris.id)).status == "kicked"
    with pytest.raises(ActionError):
        boris.join(group)
    group.promote(tg.bot)
    group.unban(boris)
    assert [u.chat_member.new_chat_member.status for u in await news()] == ["left"]
    await news(allowed_updates=[])
    group.ban(boris)
    assert await news() == []


async def test_hidden_members_are_told_only_to_an_admin(tg, bot, boris, group):
    group.hides_members = True
    with refused("CHAT_ADMIN_REQUIRED"):
        await bot.get_chat_member(group.id, boris.id)
    group.promote(tg.bot)
    assert (await bot.get_chat_member(group.id, boris.id)).status == "member"


async def test_a_forum_topic_takes_posts_only_while_it_is_open(tg, bot, anna, news):
    forum = tg.group("Форум", [anna], forum=True)
    thread = forum.topic("Игра")
    anna.command(forum, "/newgame", thread=thread)
    command = (await news())[-1].message
    assert (command.is_topic_message, command.message_thread_id) == (True, thread)
    await command.answer("Лобби")
    assert forum.messages[-1].thread == thread
    with refused("message thread not found"):
        await bot.send_message(forum.id, "в общий", message_thread_id=1)
    forum.close_topic(thread)
    with refused("TOPIC_CLOSED"):
        await command.answer("Лобби")
    forum.delete_topic(thread)
    with refused("message thread not found"):
        await command.answer("Лобби")


async def test_privacy_mode_passes_only_what_is_meant_for_the_bot(tg, bot, anna, group, news):
    for text in ("привет", "/early", "/x@other_bot", "/addressed@Shelter_Bot"):
        anna.say(group, text)
    await bot.send_message(group.id, "Я здесь")
    anna.say(group, "ответ", reply_to=group.messages[-1])
    anna.say(group, "/bare")
    anna.say(group, "not /first")
    group.other_bot_says("И я")
    anna.say(group, "/late")
    assert [u.message.text for u in await news()] == ["/addressed@Shelter_Bot", "ответ", "/bare"]
    group.promote(tg.bot)
    assert anna.say(group, "привет").delivered


async def test_an_anonymous_admin_and_a_channel_have_a_fake_sender(anna, group, news):
    anna.command(group, "/newgame", anonymous=True)
    anna.say_as_channel(group, "/newgame@shelter_bot")
    admin, channel = (update.message for update in await news())
    assert (admin.from_user.id, admin.sender_chat.id) == (1087968824, group.id)
    assert (channel.from_user.id, channel.sender_chat.type) == (136817688, "channel")


async def test_members_and_admins_are_reported(tg, bot, anna, boris, news):
    vera = tg.user("Вера")
    group = tg.group("Двор", [anna, boris, vera], admins=[anna, boris])
    vera.leave(group)
    assert (await news())[-1].message.left_chat_member.id == vera.id
    assert [m.status for m in await bot.get_chat_administrators(group.id)] == ["creator", "administrator"]
    assert (await bot.get_chat_member(group.id, vera.id)).status == "left"
    assert await bot.get_chat_member_count(group.id) == 3


async def test_a_persons_pictures_stickers_and_voice_reach_the_bot(bot, anna, boris, news, picture):
    anna.set_avatar(picture())
    anna.send_photo(anna.private, picture())
    anna.send_sticker(anna.private)
    anna.send_voice(anna.private)
    assert [u.message.content_type for u in await news()] == ["photo", "sticker", "voice"]
    avatars = await bot.get_user_profile_photos(anna.id)
    assert (await bot.download(avatars.photos[0][-1])).read() == picture()
    assert (await bot.get_user_profile_photos(boris.id)).total_count == 0


async def test_commands_are_latin_and_the_narrowest_scope_wins(tg, bot, anna, group):
    with refused("BOT_COMMAND_INVALID"):
        await bot.set_my_commands([BotCommand(command="игра", description="Игра")])
    await bot.set_my_commands([BotCommand(command="me", description="Я")])
    await bot.set_my_commands(
        [BotCommand(command="newgame", description="Игра")], BotCommandScopeAllGroupChats()
    )
    assert [tg.command_menu(chat, anna)[0]["command"] for chat in (group, anna.private)] == ["newgame", "me"]


async def test_descriptions_have_limits(tg, bot):
    await bot.set_my_description("я" * 512)
    with refused("BOT_SHARETEXT_INVALID"):
        await bot.set_my_short_description("я" * 121)
    assert (len(tg.description), tg.short_description) == (512, "")
