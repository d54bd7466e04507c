"""A master's own scenes and players' own ideas, through the real bot."""

import json

from engine.campaigns.admin.backup import backup, restore
from tests.e2e.staging import stage
from tests.engine.campaigns.harness import Harness
from tests.tgbot.handlers.master.test_master import exported, said, with_master
from tgbot.proofread import sandbox

STORY = "У двери <b>фельдшер</b> & { $name }."
SCENE = f"{STORY}\n1. Впустить = Он осматривает всех.\n2. Обыскать = Бинты! = Он отбивается.\n3. Расспросить"


async def compose(friends, master, scene=SCENE):
    await friends.browse(master, "Своя сцена")
    return await friends.type(master, scene)


async def propose(friends, user, chat, idea):
    await friends.tap(user, chat, "Своё действие")
    assert "300" in friends.last(user).text
    assert "передал" in (await friends.type(user, idea)).text


async def until_a_sortie(friends):
    """Борис goes out, which keeps the night open."""
    while friends.campaign.world.stage != "evening":
        await friends.stack.skip(friends.group)
    await stage(
        friends.stack, friends.group, lambda world: setattr(world.characters[0].plan, "role", "sortie")
    )
    await friends.stack.skip(friends.group)


async def deal_to(friends, master, who):
    labels = [button.text for button in (await compose(friends, master)).buttons]
    await friends.browse(master, labels[labels.index("✓ Дому") + 1 + who], "Сыграть сцену")


async def diary_of(friends, host):
    await friends.command(host, "/endgame")
    await friends.tap(host, friends.group, "Да, закончить")
    return friends.last(host, friends.group).document.content.decode()


async def test_a_scene_is_typed_voted_on_ruled_on_saved_and_forgotten(friends, monkeypatch, tmp_path):
    monkeypatch.setattr(sandbox, "_ask", sandbox.answer)
    anna, boris, vera = await with_master(friends)
    assert "Вариантов сейчас: 0" in (await compose(friends, anna, STORY)).text
    assert "решите потом" in (await friends.type(anna, SCENE)).text
    await friends.browse(anna, "Успех 2", "Дать вещь", "бинты", "Готово", "Провал 2", "+ 🩸", "Готово")
    await friends.browse(anna, "Сыграть сцену")
    board = friends.last(vera, friends.group)
    assert STORY in board.text and "Расспросить: 🎩 решит мастер" in board.text
    assert "50%" in board.button("Обыскать").text

    await propose(friends, boris, friends.group, "Зову <i>соседа</i>")
    await friends.stack.advance(5)
    assert "ждёт ответа мастера" in board.text and "Зову <i>соседа</i>" in friends.last(anna).text
    backup(friends.stack.campaigns.db, tmp_path / "backup")
    copy = Harness(f"sqlite:///{tmp_path}/restored.db").service
    restore(copy.db, tmp_path / "backup")
    restored, world = copy.get(friends.campaign.id).world, friends.campaign.world
    assert restored == world and restored.content.stories["_gm1"] == world.content.stories["_gm1"]
    copy.db.close()
    await friends.stack.restart()
    await friends.browse(anna, "Ответить", "один из вариантов", "Расспросить")
    assert "засчитывает это как «Расспросить»" in friends.last(vera, friends.group).text
    assert "засчитывает это как «Расспросить»" in friends.last(boris).text
    await friends.tap(vera, friends.group, "Расспросить")
    await friends.browse(anna, "Ответить")
    await friends.type(anna, "Он знает про колодец")
    await friends.browse(anna, "Последствия", "Дать вещь", "бинты", "Готово", "Ответить")
    ruling = friends.last(vera, friends.group).text
    assert "«Расспросить»" in ruling and "колодец" in ruling and "бинты\xa0+1" in ruling

    draft = await friends.browse(anna, "Своя сцена", "Сыгранные", "У двери")
    save = draft.button("В набор").data
    assert "в наборе группы" in (await friends.browse(anna, "В набор")).text
    assert "устарела" in (await anna.tap(draft, data=save)).text
    assert "1 карточка" in (await friends.command(anna, "/packs")).text

    log = (await friends.command(vera, "/log")).text
    assert "Сцена от мастера" in log and "соседа" in log and "колодец" in log
    diary = await diary_of(friends, anna)
    assert "&lt;b&gt;фельдшер&lt;/b&gt; &amp; { $name }" in diary and "&lt;i&gt;соседа" in diary
    assert "колодец" in diary
    for user in (anna, boris):
        await friends.command(user, "/forget", user.private)
        await friends.browse(user, "Да, удалить")
    kept = json.dumps(exported(friends), ensure_ascii=False) + repr(friends.campaign.world)
    kept += (await friends.command(vera, "/log")).text
    assert not any(word in kept for word in ("фельдшер", "Расспросить", "соседа", "колодец"))
    assert "«Вариант 3»" in kept and friends.tg.refusals == []


async def test_a_private_scene_and_a_sorties_stay_secret_until_the_diary(friends):
    anna, boris, vera = await with_master(friends)
    await deal_to(friends, anna, 0)
    scene = friends.last(boris)
    assert STORY in scene.text and not scene.silent
    await propose(friends, boris, boris.private, "Прячу сумку")
    await friends.browse(anna, "Ответить", "Не выйдет")
    assert "ничего не выходит" in friends.last(boris).text
    await friends.browse(boris, "Вернуться к сцене")
    await propose(friends, boris, boris.private, "Открываю засов")
    await friends.browse(anna, "Ответить", "один из вариантов", "Впустить")
    assert "осматривает" in scene.text

    await until_a_sortie(friends)
    await friends.browse(boris, "⏳", "В путь")
    await friends.browse(anna, "Вмешаться")
    await compose(friends, anna, "В подвале собака.\n- Погладить = Виляет хвостом.\n- Уйти")
    await friends.browse(anna, "Сыграть сцену")
    assert "собака" in friends.having(boris, boris.private, "Погладить").text
    await propose(friends, boris, boris.private, "Бросаю палку")
    await friends.browse(anna, "Ответить")
    await friends.type(anna, "Она убегает")
    await friends.browse(anna, "сцена кончается", "Ответить")
    *_, ruling, sortie = boris.sees(boris.private)
    assert "убегает" in ruling.text and any("Домой" in button.text for button in sortie.buttons)

    await friends.stack.skip(friends.group)
    await friends.command(vera, "/log")
    secrets = (
        "{ $name }",
        "Прячу",
        "Открываю",
        "осматривает всех",
        "подвале собака",
        "Бросаю",
        "Она убегает",
    )
    assert not any(word in said(vera, friends.group) + said(vera, vera.private) for word in secrets)
    diary = await diary_of(friends, anna)
    assert all(word in diary for word in secrets) and friends.tg.refusals == []


async def test_a_night_scene_is_answered_while_the_house_sleeps_and_ruled_on_at_dawn(friends):
    anna, _, vera = await with_master(friends, "")
    await until_a_sortie(friends)
    await friends.command(anna, "/gm", anna.private)
    await deal_to(friends, anna, 1)
    while friends.campaign.world.stage != "sleep":
        await friends.stack.skip(friends.group)
    await friends.browse(vera, "Расспросить")
    assert "Дом спит" in await friends.tap(anna, anna.private, "Ответить")
    await friends.stack.skip(friends.group)
    await friends.browse(anna, "Ответить")
    await friends.type(anna, "Он знает про колодец")
    await friends.browse(anna, "Ответить")
    assert "колодец" in friends.last(vera).text and "знает про" not in said(vera, friends.group)
