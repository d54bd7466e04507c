import pytest

from tests.texts import RU

UNSEEN, IN_PRIVATE = RU.plain("menu-unseen"), RU.plain("menu-in-private")


def menus(player, chat):
    return [message for message in player.sees(chat) if message.text.startswith("menu")]


async def tap(table, message=None, data="menu", player=None):
    answer = await (player or table.anna).tap(message or table.board, data=data, follow=False)
    await table.stack.idle()
    return answer


@pytest.fixture
async def anna(table):
    """She has started the bot."""
    table.anna.say(table.anna.private, "hello")
    await table.stack.idle()
    return table.anna


@pytest.fixture
async def menu(table, anna):
    await tap(table)
    (opened,) = menus(anna, table.group)
    return opened


async def test_a_menu_opens_for_the_tapper_alone_changes_in_place_and_goes_away(stack, table, menu):
    await tap(table, menu, "menu 2")
    assert (menu.text, menus(table.boris, table.group), table.board.edits) == ("menu 2", [], 0)
    for message in (menu, table.board):
        await tap(table, message, "dismiss")
    assert menu.deleted and table.boards
    assert stack.tg.refusals == []


async def test_a_second_tap_moves_an_old_clients_menus_to_the_private_chat_for_good(stack, table, anna):
    anna.shows_ephemerals = False
    assert [(await tap(table)).text for _ in range(2)] == [UNSEEN, IN_PRIVATE]
    await stack.restart()
    assert (await tap(table, data="menu 2")).text == IN_PRIVATE
    assert [message.text for message in menus(anna, anna.private)] == ["menu", "menu 2"]


async def test_a_tap_in_an_ephemeral_menu_undoes_a_double_tap(stack, table, anna, menu):
    await tap(table)
    assert stack.campaigns.people.profile(anna.id).private_menus
    await tap(table, menu, "menu 2")
    assert (await tap(table)).text == "ok"
    assert len(menus(anna, table.group)) == 2 and not stack.campaigns.people.profile(anna.id).private_menus


async def test_someone_who_has_used_a_menu_is_asked_only_when_they_repeat_a_tap(table, menu):
    await tap(table, menu, "menu 2")
    assert [(await tap(table)).text for _ in range(3)] == ["ok", UNSEEN, IN_PRIVATE]


async def test_the_same_button_after_another_or_after_a_while_is_no_second_tap(stack, table, anna, menu):
    await tap(table, data="join")
    await tap(table)
    await stack.advance(61)
    await tap(table)
    assert (len(menus(anna, table.group)), menus(anna, anna.private)) == (3, [])


async def test_a_refused_menu_goes_to_the_private_chat_and_the_toast_says_so(stack, table, anna):
    stack.tg.refuse_ephemerals = True
    assert (await tap(table)).text == IN_PRIVATE
    assert len(menus(anna, anna.private)) == 1
    assert (await tap(table, player=table.boris)).url.endswith("?start=menu")


async def test_an_old_server_is_found_out_before_any_menu_reaches_the_group(stack, table, anna, monkeypatch):
    stack.tg.knows_ephemerals = False
    before, posted, post = list(table.group.messages), [], stack.tg.post
    monkeypatch.setattr(stack.tg, "post", lambda message: posted.append(message) or post(message))
    assert [(await tap(table)).text for _ in range(2)] == [IN_PRIVATE] * 2
    assert [message.text for message in posted if message.chat is table.group] == ["…"]
    assert (table.group.messages, len(menus(anna, anna.private))) == (before, 2)


@pytest.mark.parametrize("options", [{"menus": "private"}])
async def test_the_operator_can_keep_all_menus_in_private(stack, table, anna):
    assert (await tap(table)).text == IN_PRIVATE
    assert len(menus(anna, anna.private)) == 1
    assert not any(message.ephemeral for message in table.group.history.values())


@pytest.mark.parametrize("trouble", ["deleted", "expired", "too long", "403"])
async def test_a_menu_that_cannot_be_edited_is_opened_anew(stack, table, toy, menu, trouble):
    toy.padding = " ночь" * 300 * (trouble == "too long")
    table.anna.press(menu, data="menu 2")
    if trouble == "403":
        stack.tg.faults.error("editEphemeral", code=403, description="Forbidden: SOMETHING_NEW")
    elif trouble != "too long":
        (stack.tg.delete if trouble == "deleted" else stack.tg.expire)(menu)
    await stack.idle()
    assert [message.text for message in menus(table.anna, table.group)] == ["menu 2" + toy.padding]


async def test_a_first_menu_too_long_for_an_edit_takes_the_place_of_the_probe(table, toy, anna):
    toy.padding = " ночь" * 300
    await tap(table)
    assert [message.text for message in anna.sees(table.group) if message.ephemeral] == ["menu" + toy.padding]


async def test_a_toast_does_not_wait_for_its_menu_and_a_passing_error_keeps_it_in_the_group(
    stack, table, menu
):
    stack.tg.faults.error("sendMessage")
    await table.boris.tap(table.board, "menu")
    assert menus(table.boris, table.group) == []
    await stack.idle()
    assert len(menus(table.boris, table.group)) == 1


async def test_under_a_429_toasts_go_on_and_only_the_last_of_a_menus_screens_is_sent(stack, table, menu):
    edits = menu.edits
    stack.tg.faults.flood("editEphemeral", retry_after=2)
    for pressed in [table.anna.press(menu, data=f"menu {n}") for n in range(8)]:
        await pressed.wait()
    assert menu.edits == edits
    await stack.idle()
    assert (menu.text, menu.edits) == ("menu 7", edits + 1)
