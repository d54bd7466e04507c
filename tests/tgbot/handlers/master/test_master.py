"""The master's seat and desk, through the real bot."""

import json
from io import BytesIO

import pytest
from PIL import Image

from engine.campaigns.admin.export import export
from engine.campaigns.clock.master import HOLD_SECONDS
from engine.campaigns.db import junk
from engine.campaigns.db.models import Panel
from tests.e2e.staging import fresh_morning, stage
from tests.tgbot.handlers.friends import picture

STORY = "<b>Фельдшер</b> стучит & ждёт"


async def with_master(friends, length="10m"):
    """Анна is the master, with her desk open, and Борис and Вера play."""
    anna, boris, vera, _ = friends.everyone
    await friends.gather(anna, boris, vera, length=length)
    await friends.command(anna, "/gm")
    await friends.command(anna, "/begin")
    await stage(friends.stack, friends.group, fresh_morning)
    await friends.tap(anna, friends.group, "Стол мастера")
    return anna, boris, vera


def said(user, chat):
    return "\n".join(message.text for message in user.sees(chat))


def exported(friends):
    return export(friends.stack.campaigns, friends.group.id, lambda world, preset: preset)


async def test_a_master_narrates_gives_and_takes_back_and_the_diary_keeps_it_as_text(friends):
    anna, boris, vera = await with_master(friends)
    world = friends.campaign.world
    assert exported(friends)["master"] == anna.id and {who.player for who in world.characters} == {
        boris.id,
        vera.id,
    }
    assert "без персонажа" in await friends.tap(anna, friends.group, "Готово")

    await friends.browse(anna, "Рассказать")
    assert "900" in (await friends.type(anna, "я" * 901)).text
    anna.send_photo(anna.private, picture((3000, 1500)), STORY)
    preview = await friends.answer(anna)
    send = preview.button("Отправить всем").data
    assert "только мастер" in (await boris.tap(friends.last(boris), data=send)).text
    await friends.browse(anna, "Отправить всем")
    told = friends.last(vera, friends.group)
    assert STORY in told.text and Image.open(BytesIO(told.photo.content)).size == (1024, 512)
    assert "устарела" in (await anna.tap(preview, data=send)).text

    await friends.command(anna, "/gm", anna.private)
    await friends.browse(anna, "Рассказать")
    await friends.type(anna, "Это не для всех")
    await friends.browse(anna, "Отправить всем")
    slip = friends.last(vera, friends.group)
    await friends.browse(anna, "Взять назад", "Люди")
    name = friends.last(anna).buttons[0].text
    assert "Если исполнить" in (await friends.browse(anna, name)).text
    await friends.browse(anna, "Шепнуть")
    await friends.type(anna, "Под половицей письмо")
    await friends.browse(anna, "Отправить лично")
    assert slip.deleted and "половицей" in friends.last(boris).text
    assert "половицей" not in said(vera, vera.private) + said(vera, friends.group)

    await friends.tap(vera, friends.group, "Готово")
    await friends.browse(anna, "Дать, забрать", "Дать вещь", "бинты", "+ ❄️ холод")
    await friends.type(anna, "Дверь осталась открытой")
    await friends.browse(anna, "Сделать")
    gift = friends.last(vera, friends.group).text
    assert "открытой" in gift and "бинты\xa0+1" in gift and "снова ждём «Готово»: Вера" in gift
    assert friends.campaign.world.shelter.stock["bandage"] == 10

    log = (await friends.command(vera, "/log")).text
    assert "Фельдшер" in log and "открытой" in log and "половицей" not in log and "не для всех" not in log
    assert "половицей" in (await friends.command(boris, "/log", boris.private)).text

    await friends.stack.skip(friends.group)
    await friends.browse(anna, "Ещё", "Пропустить день")
    await friends.type(anna, "День проходит в очереди за водой")
    await friends.browse(anna, "Пропустить день")
    before, _, after = said(vera, friends.group).partition("в очереди за водой")
    assert "🎲 Подвал" in before and "🎲 Подвал" not in after and "День 2" in after

    await friends.stack.app.context.run(junk.prune, friends.stack.campaigns.db, friends.stack.clock())
    await friends.command(anna, "/endgame")
    await friends.tap(anna, friends.group, "Да, закончить")
    diary = friends.last(vera, friends.group).document.content.decode()
    assert "&lt;b&gt;Фельдшер&lt;/b&gt; стучит &amp; ждёт" in diary and "половицей" in diary
    assert '</p><img src="data:image/jpeg' in diary and "не для всех" not in diary
    assert "с мастером" in (await friends.command(vera, "/stats")).text

    await friends.command(anna, "/forget", anna.private)
    await friends.browse(anna, "Да, удалить")
    kept = json.dumps(exported(friends), ensure_ascii=False) + repr(friends.campaign.world.master)
    assert not any(
        trace in kept for trace in (str(anna.id), "Фельдшер", "половицей", "открытой", "не для всех")
    )
    assert "Рассказ" in (await friends.command(vera, "/log")).text and friends.tg.refusals == []


async def whisper(friends, anna, user, kind):
    """A story or a scene, for the user's character alone."""
    await friends.command(anna, "/gm", anna.private)
    await friends.browse(anna, "Люди")
    own = next(who for who in friends.campaign.world.characters if who.player == user.id)
    name = friends.last(anna).buttons[own.id].text
    await friends.browse(anna, "Стол", "Рассказать" if kind == "story" else "Своя сцена")
    await friends.type(anna, "Под половицей письмо.\n1. Прочесть = Оно пустое.\n2. Оставить = Пусть лежит.")
    await friends.browse(anna, name, "Отправить лично" if kind == "story" else "Сыграть сцену")


@pytest.mark.parametrize("kind", ["story", "scene"])
@pytest.mark.parametrize("known", [True, False])
async def test_the_master_is_told_once_of_what_cannot_be_delivered(friends, kind, known):
    anna, boris, vera = await with_master(friends)
    boris.block()
    await friends.stack.idle()
    if not known:
        await friends.stack.app.context.run(friends.stack.campaigns.people.set_blocked, boris.id, False)
    await whisper(friends, anna, vera, kind)
    assert "Не доставлено" not in said(anna, anna.private)
    await whisper(friends, anna, boris, kind)
    assert said(anna, anna.private).count("Не доставлено. Борис") == 1


async def test_a_forgotten_player_leaves_no_id_in_the_slot_of_a_private_scene(friends):
    anna, boris, _ = await with_master(friends)
    await whisper(friends, anna, boris, "scene")

    def slots():
        return friends.stack.campaigns.db.read(lambda: " ".join(Panel.select(Panel.slot).scalars()))

    assert str(boris.id) in slots()
    await friends.command(boris, "/forget", boris.private)
    await friends.browse(boris, "Да, удалить")
    assert str(boris.id) not in slots()


async def test_the_players_agree_to_a_master_who_gives_up_a_character_and_hands_the_seat_on(friends):
    anna, boris, vera, gleb = friends.everyone
    await friends.begin(anna, boris, vera)
    assert "занимает ведущий" in (await friends.command(boris, "/gm")).text
    assert "1 из 3" in (await friends.command(anna, "/gm")).text
    assert "открывается тому" in (await friends.command(anna, "/gm", anna.private)).text
    await friends.tap(boris, friends.group, "Пусть ведёт")
    assert friends.campaign.world.master.player is None
    await friends.tap(vera, friends.group, "Пусть ведёт")
    world = friends.campaign.world
    assert world.master.player == anna.id and all(who.player != anna.id for who in world.characters)

    desk = await friends.command(anna, "/gm", anna.private)
    secrets = desk.button("👥 Люди").data
    await friends.browse(anna, "Ещё", "Передать", "Любому")
    await friends.tap(gleb, friends.group, "Занять место")
    for voter in (boris, vera):
        await friends.tap(voter, friends.group, "Пусть ведёт: Глеб")
    assert friends.campaign.world.master.player == gleb.id
    assert "только мастер" in (await anna.tap(desk, data=secrets)).text

    door = await friends.knock(anna)
    await friends.browse(anna, next(button.text for button in door.buttons if button.style == "success"))
    assert "бывший мастер, Анна" in said(vera, friends.group)

    await friends.command(boris, "/gm")
    await friends.tap(boris, friends.group, "Снять мастера")
    assert friends.campaign.world.master.player == gleb.id
    gleb.leave(friends.group)
    await friends.stack.idle()
    assert friends.campaign.world.master.player is None and not friends.campaign.ballots


async def test_a_hold_lapses_a_card_is_found_by_search_and_the_sortie_is_followed(friends):
    anna, boris, vera = await with_master(friends, "1m")
    await friends.browse(anna, "Придержать")
    toasts = [await friends.tap(user, friends.group, "Готово") for user in (boris, vera)]
    assert ["придерживает" in toast for toast in toasts] == [False, True]
    assert (
        friends.campaign.world.round == 1
        and "придерживает" in friends.having(vera, friends.group, "Готово").text
    )
    assert "ждут вас" in (await friends.browse(anna, "Обновить")).text
    await friends.stack.advance(HOLD_SECONDS + 1)
    assert friends.campaign.world.round == 2

    await friends.browse(anna, "Карты", "Гостя")
    missing = await friends.type(anna, "дирижабль")
    assert "ничего не нашлось" in missing.text and missing.button("🎭 Своя сцена")
    title = (await friends.browse(anna, "Назад", "Гостя", "Дальше", "Карта 8")).text.partition(".")[0]
    await friends.browse(anna, "Назад")
    assert f"1. {title}" in (await friends.type(anna, title.upper())).text
    await friends.browse(anna, "Карта 1", "Сыграть прямо сейчас")
    assert friends.campaign.world.home.prompt and title in friends.having(vera, friends.group, "Готово").text
    await friends.browse(anna, "Реплика")
    await friends.type(anna, "Я ненадолго")
    await friends.browse(anna, "Сказать")
    assert f"Говорит {title}:\nЯ ненадолго" in friends.last(vera, friends.group).text

    while friends.campaign.world.stage != "evening":
        assert "Ждём" not in (await friends.browse(anna, "Закрыть ход", "Да, закрыть")).text
        await friends.browse(anna, "Обновить")
    await stage(
        friends.stack, friends.group, lambda world: setattr(world.characters[0].plan, "role", "sortie")
    )
    await friends.stack.skip(friends.group)
    watch = friends.last(anna)
    assert "выбор места" in watch.text and watch.silent
    await friends.browse(boris, "⏳", "В путь")
    assert friends.last(anna) is watch and "что делать дальше" in watch.text
    desk = await friends.browse(anna, "Вмешаться", "Бросок", "Уговоры", "Бросить")
    assert f"при сочувствии {friends.campaign.world.characters[0].sheet.empathy}" in friends.last(boris).text
    assert "глазами мастера" in desk.text and desk.button("↩️ Взять назад бросок")
    assert (
        "назначает бросок" in friends.last(boris).text
        and "бросок" not in friends.last(vera, friends.group).text
    )

    await friends.browse(anna, "Стол", "Ещё", "Передать", "Оставить место", "Да, оставить")
    assert "больше не мастер" in friends.last(vera, friends.group).text and friends.tg.refusals == []


async def test_at_the_daily_pace_a_skipped_day_gets_its_own_deadline_and_a_sleeping_house_hears_nothing(
    friends,
):
    anna, _, vera = await with_master(friends, "")
    await friends.browse(anna, "Ещё", "Пропустить день")
    await friends.type(anna, "Весь день метёт")
    await friends.browse(anna, "Пропустить день")
    assert friends.campaign.world.day == 2 and 0 < friends.campaign.due_at - friends.stack.clock() < 36 * 3600
    assert next(m for m in vera.sees(friends.group) if "метёт" in m.text).silent

    await friends.browse(anna, "Рассказать")
    await friends.type(anna, "Кто-то ходит по крыше")
    while friends.campaign.world.stage != "sleep":
        await friends.stack.skip(friends.group)
    assert "Дом спит" in await friends.tap(anna, anna.private, "Отправить всем")
    await friends.browse(
        anna, "Стол", "Разбудить дом", "Да, разбудить", "Обновить", "Рассказать", "Отправить всем"
    )
    assert "по крыше" in friends.last(vera, friends.group).text
