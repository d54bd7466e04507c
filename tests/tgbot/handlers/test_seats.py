"""Who comes and goes, and what becomes of the characters that they made."""

from engine.campaigns.records import Person
from engine.rules.state.moves import Move
from tests.tgbot.handlers.friends import picture, styled

WEAK = (("trait", "heavy_smoker", 1), ("trait", "fears_cold", 1))
PLAIN = (("trait", "smoker", 1), ("trait", "trained_guitarist", 1))


async def moves(friends, user, *made):
    for move in made:
        person = Person(user.id, user.name)
        await friends.stack.app.context.run(
            friends.stack.campaigns.play, friends.campaign.id, person, Move(*move)
        )
    await friends.stack.idle()


async def forget(friends, user):
    await friends.command(user, "/forget", user.private)
    await friends.browse(user, "Да, удалить")


async def knock_late(friends, user):
    await friends.command(user, "/map")
    return await friends.knock(user)


def said(friends, words):
    return sum(words in message.text for message in friends.anna.sees(friends.group))


async def spend_the_pool(friends):
    """Борис's character gives points back, and Анна's spends them."""
    await friends.command(friends.anna, "/newgame 10m")
    await moves(friends, friends.boris, ("write", "name.Хилый"), *WEAK, ("confirm",))
    await moves(friends, friends.anna, ("write", "name.Ада"), *PLAIN, ("stat", "prowess", 3))
    await moves(friends, friends.anna, ("stat", "inventory", 6), ("confirm",))
    await friends.knock(friends.anna)


async def test_the_group_hears_once_of_a_late_player_and_of_one_who_leaves_and_returns(friends):
    anna, boris, vera, _ = friends.everyone
    await friends.begin(anna, boris)
    await knock_late(friends, vera)
    await friends.browse(vera, "Взять готового")
    await moves(friends, vera, ("write", "name.Ада"), ("confirm",))
    await friends.command(boris, "/leave", boris.private)
    await friends.browse(boris, "Да, выйти")
    assert "снова в игре" in (await friends.command(boris, "/back", boris.private)).text
    assert [
        said(friends, words) for words in ("Вера присоединяется", "Борис выходит", "Борис возвращается")
    ] == [1, 1, 1]


async def test_someone_who_left_the_chat_cannot_come_back_in_private(friends):
    await friends.begin(friends.anna, boris := friends.boris)
    boris.leave(friends.group)
    await friends.stack.idle()
    await friends.command(boris, "/back", boris.private)
    assert friends.campaign.world.seat(boris.id).presence == "left"


async def test_going_away_in_private_asks_which_game(friends):
    anna, other = friends.anna, friends.tg.group("Чердак", [friends.anna])
    await friends.begin(anna)
    await friends.begin(anna, group=other)

    def presence():
        return [friends.stack.campaign(chat).world.seat(anna.id).presence for chat in (friends.group, other)]

    await friends.command(anna, "/away", anna.private)
    assert presence() == ["here", "here"]
    await friends.browse(anna, "Чердак")
    assert presence() == ["here", "away"]
    await friends.command(anna, "/back", anna.private)
    assert presence() == ["here", "here"]


async def test_a_portrait_goes_to_the_character_whose_sheet_asked_for_it(friends):
    anna = friends.anna
    await friends.begin(anna)
    await friends.command(anna, "/me", anna.private)
    sheet = await friends.browse(anna, "Персонаж")
    await friends.browse(anna, sheet.buttons[2].text, "Портрет")
    anna.send_photo(anna.private, picture())
    await friends.stack.idle()
    assert ["portrait" in who.sheet.notes for who in friends.campaign.world.characters] == [
        False,
        True,
        False,
        False,
    ]


async def test_a_character_that_loses_its_funding_becomes_a_draft_and_its_player_is_told(friends):
    anna, boris = friends.anna, friends.boris
    await spend_the_pool(friends)
    built = friends.campaign.world.seat(anna.id).sheet
    await friends.command(boris, "/leave")
    await friends.tap(boris, friends.group, "Да, выйти")
    seat = friends.campaign.world.seat(anna.id)
    assert (seat.sheet, seat.draft) == (None, built)
    assert "не хватает очков" in friends.last(anna).text
    assert "перебор" in (await friends.browse(anna, "Дособрать")).text


async def test_ready_made_characters_that_cost_too_much_say_so(friends):
    await spend_the_pool(friends)
    await friends.knock(friends.boris)
    listed = await friends.browse(friends.boris, "Взять другого")
    assert "не хватает очков" in listed.text and "уже в доме" not in listed.text


async def test_a_hand_built_character_outlives_a_ready_made_one_and_a_wipe(friends):
    anna = friends.anna
    await friends.command(anna, "/newgame")
    await moves(friends, anna, ("write", "name.Ада"), *PLAIN)
    await friends.knock(anna)
    await friends.browse(anna, "Дособрать", "О себе", "История")
    await friends.type(anna, "Раз.\n\n\n\nДва.\u202e\nТри.")
    await friends.browse(anna, "К персонажу", "Стереть всё", "Черновик: Ада", "Сохранить")
    built = friends.campaign.world.seat(anna.id).sheet
    assert built.notes["story"] in friends.last(anna).text and built.notes["story"] == "Раз.\n\nДва.\nТри."
    listed = await friends.browse(anna, "Взять другого")
    await friends.browse(anna, listed.buttons[0].text, "Играть за")
    assert friends.campaign.world.seat(anna.id).sheet.preset
    await friends.browse(anna, "Черновик: Ада", "Сохранить")
    assert friends.campaign.world.seat(anna.id).sheet == built


async def test_the_host_is_asked_before_leaving_anyone_behind_and_they_are_told(friends):
    anna, boris, vera, _ = friends.everyone
    await friends.command(anna, "/newgame 10m")
    for user in (anna, boris, vera):
        await friends.knock(user)
    await friends.browse(boris, "Взять готового", "Изменить", "О себе", "Профессия", "Никакой")
    question = await friends.command(anna, "/begin")
    assert friends.campaign.status == "lobby"
    for line in ("Анна — ещё без персонажа", "Вера — ещё без персонажа", "Борис — правки не сохранены"):
        assert line in question.text
    await friends.tap(anna, friends.group, "Да, начать")
    assert friends.campaign.status == "running" and question.deleted
    assert "сохранили правки" in friends.last(boris).text
    assert "Кто постучит" in (await friends.browse(vera, "Присоединиться")).text


async def test_a_majority_begins_without_the_host(friends):
    anna, boris, vera, _ = friends.everyone
    await friends.gather(anna, boris, vera)
    assert "1 из 2" in (await friends.command(boris, "/begin")).text
    await friends.command(vera, "/begin")
    assert friends.campaign.status == "running"


async def test_a_chat_admin_begins_at_once_and_a_bystander_not_at_all(friends):
    await friends.gather(friends.anna)
    assert "не участвуете" in await friends.tap(friends.boris, friends.group, "Начать")
    await friends.tap(friends.gleb, friends.group, "Начать")
    assert friends.campaign.status == "running"


async def test_someone_removed_from_the_lobby_stays_out_until_let_in(friends):
    anna, boris, group = friends.anna, friends.boris, friends.group
    await friends.gather(anna, boris)
    for label in ("Настройки", "Игроки", "Убрать: Борис"):
        await friends.tap(anna, group, label)
    assert "Борис" not in friends.having(anna, group, "Присоединиться").text
    assert "должен впустить" in (await friends.knock(boris)).text
    await friends.tap(anna, group, "Впустить: Борис")
    assert (await friends.knock(boris)).button("Дособрать")


async def test_the_last_player_is_warned_that_forgetting_ends_the_game(friends):
    anna, boris = friends.anna, friends.boris
    await friends.begin(anna, boris)
    assert "закончится" not in (await friends.command(anna, "/forget", anna.private)).text
    await forget(friends, boris)
    assert "игра закончится: «Подвал»" in (await friends.command(anna, "/forget", anna.private)).text


async def test_being_forgotten_and_joining_again_adds_nobody_and_does_not_lift_the_bench(friends):
    anna, boris, group = friends.anna, friends.boris, friends.group
    await friends.begin(*friends.everyone)
    await forget(friends, boris)
    assert said(friends, "удалил свои данные") == 1 and not said(friends, "Борис выходит")
    await friends.browse(boris, *styled(await knock_late(friends, boris), "success"))
    assert [who.id for who in friends.campaign.world.owned_by(boris.id)] == [1]
    await friends.command(anna, "/settings")
    for label in ("Игроки", "На автопилот: Борис"):
        await friends.tap(anna, group, label)
    await forget(friends, boris)
    assert str(boris.id) not in repr(friends.campaign)
    assert "должен впустить" in (await knock_late(friends, boris)).text
    await friends.tap(anna, group, "Впустить: Борис")
    assert (await knock_late(friends, boris)).button("Играть за")


async def test_the_dice_table_leads_back_to_the_page_that_led_to_it(friends):
    anna = friends.anna
    for topic in ("Ночь", "Бой"):
        await friends.command(anna, "/rules", anna.private)
        page = await friends.browse(anna, topic)
        text = page.text
        assert (await friends.browse(anna, page.buttons[0].text, "Назад")).text == text
