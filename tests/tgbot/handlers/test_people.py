"""People who go without a word, and people's names."""

import pytest

from engine.rules import game
from tgbot.handlers.common import links


def seated(friends):
    return game.players(friends.campaign.world) or [seat.player for seat in friends.campaign.world.seats]


async def test_someone_banned_gets_no_seat_by_an_old_link_or_button(friends):
    anna, boris, vera, group = friends.anna, friends.boris, friends.vera, friends.group
    await friends.gather(anna)
    link = (
        await boris.tap(friends.having(boris, group, "Присоединиться"), "Присоединиться", follow=False)
    ).url
    await friends.knock(vera)
    group.ban(boris)
    group.ban(vera)
    boris.open_link(link)
    assert "не вижу вас в группе" in (await friends.answer(boris)).text
    assert "не вижу вас в группе" in await friends.tap(vera, vera.private, "Взять готового")
    assert seated(friends) == [anna.id]


async def test_where_members_are_hidden_a_tap_in_the_group_is_the_proof(friends):
    anna, boris, vera, group = friends.anna, friends.boris, friends.vera, friends.group
    group.hides_members = True
    await friends.gather(anna, boris)
    group.remove(boris, ban=True)
    await friends.stack.idle()
    for user in (boris, vera):
        user.open_link(links.link(friends.stack.app.context, friends.campaign.id, "join"))
        assert "не вижу вас в группе" in (await friends.answer(user)).text
    assert seated(friends) == [anna.id]


@pytest.mark.parametrize("how", ["banned", "deleted"])
async def test_a_host_who_is_gone_unannounced_is_not_awaited_and_hosts_nothing(friends, how):
    anna, boris, vera, group = friends.anna, friends.boris, friends.vera, friends.group
    await friends.begin(vera, boris, anna)
    step = friends.campaign.step
    group.ban(vera) if how == "banned" else vera.deactivate()
    for user in (boris, anna):
        await friends.tap(user, group, "Готово")
    assert seated(friends) == [boris.id, anna.id] and friends.campaign.host == boris.id
    assert friends.campaign.step > step


async def test_a_lobby_passes_from_a_banned_host_and_begins_without_the_banned(friends):
    await friends.gather(friends.boris, friends.vera, friends.anna)
    friends.group.ban(friends.boris)
    friends.group.ban(friends.vera)
    await friends.command(friends.anna, "/begin")
    assert friends.campaign.status == "running" and seated(friends) == [friends.anna.id]


async def test_a_deleted_account_is_found_out_by_a_private_message(friends):
    friends.group.hides_members = True
    await friends.begin(friends.boris, friends.anna, length="2h")
    friends.boris.deactivate()
    await friends.stack.advance(friends.campaign.due_at - friends.stack.clock() - 60)
    assert seated(friends) == [friends.anna.id] and friends.campaign.host == friends.anna.id


@pytest.mark.parametrize("member_first", [True, False])
async def test_a_migration_greets_nobody_anew(friends, member_first):
    idle = friends.tg.group("Без игры", [friends.boris])
    born_large = friends.tg.group("Большая", [friends.vera], supergroup=True)
    await friends.begin(friends.anna)
    for group in (friends.group, idle):
        group.migrate(member_first=member_first)
    await friends.stack.idle()
    for group in (friends.group, idle, born_large):
        assert sum("игра на всю компанию" in message.text for message in group.messages) == 1
    assert friends.campaign.status == "running"


async def test_namesakes_are_told_apart_and_long_names_stay_whole(friends):
    first, second = friends.tg.user("Саша"), friends.tg.user("Саша")
    long = friends.tg.user("Александра Константиновна Преображенская")
    friends.group = group = friends.tg.group("Тёзки", [first, second, long])
    await friends.command(first, "/newgame 10m")
    for user in (first, second, long):
        await friends.knock(user)
    lobby = friends.having(first, group, "Присоединиться").text
    assert lobby.count("Саша 2") == 1 and long.name in lobby
    for user, name in ((first, "Константин Петрович"), (second, "Константин Павлович"), (long, long.name)):
        await friends.browse(user, "Взять готового")
        user.open_link(links.link(friends.stack.app.context, friends.campaign.id, "name"))
        await friends.type(user, name)
        await friends.browse(user, "Сохранить персонажа")
    await friends.command(first, "/begin")
    board = friends.having(first, group, "Готово")
    assert "Константин Петрович" in board.text and "Саша, Саша 2" in board.text
    for user in (first, second):
        menu = await friends.command(user, "/me", user.private)
        sheet = await friends.browse(user, "📇 Персонаж")
        assert all(len(button.text) <= 30 for each in (board, menu, sheet) for button in each.buttons)
    assert {"Константин П.", "Александра П."} <= {button.text for button in sheet.buttons}
