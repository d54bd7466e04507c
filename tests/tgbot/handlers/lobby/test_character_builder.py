from tests.tgbot.handlers.friends import picture
from tgbot.buttons import Act, ActTap, encode


async def open_builder(friends, user):
    if friends.campaign is None:
        await friends.command(friends.anna, "/newgame 10m")
    await friends.knock(user)
    return await friends.browse(user, "Собрать своего")


async def sketch(friends, user, name):
    """A draft that may be saved, worth −6 points."""
    await open_builder(friends, user)
    await friends.browse(user, "Дать имя")
    await friends.type(user, name)
    return await friends.browse(user, "Черты", "Слабости", "Сопереживание", "о войне", "К персонажу")


def seat(friends, user):
    return friends.campaign.world.seat(user.id)


async def test_a_whole_character_is_built_with_a_running_total(friends):
    boris = friends.boris
    assert "Потрачено −6 из 6" in (await sketch(friends, boris, "Катя")).text
    page = await friends.browse(
        boris, "женщина", "Характеристики", "Мастерство +", "Инвентарь +", "Сочувствие −"
    )
    assert "Потрачено −1 из 6" in page.text
    await friends.browse(
        boris, "К персонажу", "Умение", "Взломщик", "К персонажу", "О себе", "Профессия", "портниха"
    )
    for label in ("Внешность", "Взгляды", "История"):
        await friends.browse(boris, label)
        await friends.type(boris, f"{label} Кати")
    assert "Место ваше" in (await friends.browse(boris, "К персонажу", "Сохранить")).text
    sheet = seat(friends, boris).sheet
    assert (sheet.name, sheet.gender, sheet.calling, sheet.skill) == ("Катя", "f", "tailor", "burglar")
    assert (sheet.prowess, sheet.empathy, sheet.inventory) == (1, 8, 3)
    assert sheet.notes == {"looks": "Внешность Кати", "outlook": "Взгляды Кати", "story": "История Кати"}
    lobby = friends.having(boris, friends.group, "Начать").text
    assert "Борис — Катя, портниха" in lobby and "Взломщик" not in lobby


async def test_the_second_to_save_the_same_skill_is_told_so_and_keeps_the_draft(friends):
    anna, boris = friends.anna, friends.boris
    for user in (anna, boris):
        await sketch(friends, user, user.name)
        await friends.browse(user, "Умение", "Взломщик", "К персонажу")
    await friends.browse(anna, "Сохранить")
    assert "«Взломщик» уже взял" in await friends.tap(boris, boris.private, "Сохранить")
    assert (seat(friends, boris).sheet, seat(friends, boris).draft.name) == (None, "Борис")
    await friends.browse(boris, "Умение", "✓ Взломщик", "К персонажу", "Сохранить")
    assert seat(friends, boris).sheet.skill == ""


async def test_markup_in_a_name_is_shown_literally(friends):
    await sketch(friends, friends.anna, "<Аня>\u202e & _*")
    assert "<Аня> & _*" in (await friends.browse(friends.anna, "Сохранить")).text
    assert "<Аня> & _*" in friends.having(friends.anna, friends.group, "Начать").text


async def test_a_question_stands_until_it_gets_a_good_answer(friends):
    anna = friends.anna
    await open_builder(friends, anna)
    await friends.browse(anna, "Дать имя")
    for send in (anna.send_sticker, anna.send_voice, lambda chat: anna.send_photo(chat, picture())):
        send(anna.private)
        assert "нужен текст" in (await friends.answer(anna)).text
    assert "не больше 40" in (await friends.type(anna, "А" * 41)).text
    assert "хоть какой-то текст" in (await friends.type(anna, "\u3164")).text
    await friends.type(anna, "Аня")
    assert "не жду" in (await friends.type(anna, "Ася")).text
    assert seat(friends, anna).draft.name == "Аня"


async def test_a_cancelled_question_takes_no_answer(friends):
    anna = friends.anna
    await open_builder(friends, anna)
    assert "Потрачено" in (await friends.browse(anna, "Дать имя", "Отмена")).text
    assert "не жду" in (await friends.type(anna, "Аня")).text


async def test_a_replayed_text_does_not_answer_the_next_question(friends):
    anna = friends.anna
    await open_builder(friends, anna)
    await friends.browse(anna, "Дать имя")
    await friends.type(anna, "Аня")
    naming = friends.tg.updates.recent[-1].id
    await friends.browse(anna, "О себе", "История")
    await friends.stack.restart()
    friends.tg.replay(naming)
    await friends.stack.idle()
    assert seat(friends, anna).draft.notes == {}
    await friends.type(anna, "Пришла пешком.")
    assert seat(friends, anna).draft.notes == {"story": "Пришла пешком."}


async def test_a_portrait_is_sent_taken_from_the_profile_or_drawn(friends):
    anna = friends.anna
    await friends.gather(anna)
    await friends.browse(anna, "Портрет")
    assert "Не вижу фото" in await friends.tap(anna, anna.private, "из профиля")
    assert "нужна картинка" in (await friends.type(anna, "вот")).text
    for content, said in ((b"not a picture", "Не получилось открыть"), (bytes(11 << 20), "слишком велика")):
        anna.send_document(anna.private, content, "me.png")
        assert said in (await friends.answer(anna)).text
    anna.send_photo(anna.private, picture())
    await friends.stack.idle()
    sent = seat(friends, anna).sheet.notes["portrait"]
    assert friends.stack.campaigns.people.portrait(sent) and anna.sees(anna.private)[-2].photo
    anna.set_avatar(picture((40, 90)))
    await friends.browse(anna, "Портрет", "из профиля")
    assert seat(friends, anna).sheet.notes["portrait"] not in ("", sent)
    await friends.browse(anna, "Портрет", "рисованный")
    assert seat(friends, anna).sheet.notes["portrait"] == ""


async def test_last_words_are_asked_for_in_private_and_only_of_the_bereaved(friends):
    anna, boris, service = friends.anna, friends.boris, friends.stack.campaigns
    await friends.begin(anna, boris)
    id, board = friends.campaign.id, friends.last(anna, friends.group)

    def lose_the_first():
        with service.store.editing(id) as campaign:
            campaign.world.characters[0].fate = "wounds"

    await friends.stack.app.context.run(lose_the_first)
    await friends.stack.idle()
    button = encode(ActTap(id, Act.LAST_WORDS, "0"))
    assert (await boris.tap(board, data=button)).url is None
    await anna.tap(board, data=button)
    assert "напоследок" in (await friends.answer(anna)).text
    await friends.type(anna, "Берегите <воду>.")
    assert friends.campaign.world.characters[0].last_words == "Берегите <воду>."
