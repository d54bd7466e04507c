from tests.texts import RU


async def test_an_old_client_that_never_started_the_bot_reaches_its_menu_and_can_go_back(friends):
    anna, people = friends.anna, friends.stack.campaigns.people
    anna.shows_ephemerals = False
    await friends.command(anna, "/newgame")
    assert await friends.tap(anna, friends.group, "Настройки") == RU.plain("menu-unseen")
    await friends.tap(anna, friends.group, "Настройки")
    assert friends.last(anna).button("Темп") and people.profile(anna.id).private_menus
    await friends.browse(anna, RU.plain("menu-back-to-group"))
    assert not people.profile(anna.id).private_menus


async def test_the_link_with_no_menu_waiting_says_what_to_do(friends):
    answer = await friends.command(friends.anna, "/start menu", friends.anna.private)
    assert answer.text == RU.plain("menu-tap-again")
