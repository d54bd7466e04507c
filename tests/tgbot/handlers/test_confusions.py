"""Commands from the wrong person, in the wrong chat or at the wrong moment, and names that look alike."""

import sqlite3

import pytest

from engine.campaigns.records import Quiet
from tests.tgbot.handlers.friends import picture


async def leave(friends, user):
    await friends.command(user, "/leave")
    await friends.tap(user, friends.group, "Да, выйти")


async def test_a_refusal_comes_with_the_button_that_gets_past_it(friends):
    anna, boris = friends.anna, friends.boris
    assert (await friends.command(anna, "/status")).button("Собрать игру")
    assert (await friends.command(anna, "/pause", anna.private)).button("Играть в одиночку")
    await friends.command(anna, "/newgame 10m")
    assert (await friends.command(anna, "/begin")).button("Присоединиться")
    second = await friends.command(boris, "/newgame")
    assert "уже идёт сбор" in second.text and "/endgame" in second.text and second.button("Присоединиться")
    await friends.begin(anna)
    assert "уже началась" in (await friends.command(boris, "/begin")).text
    for command in ("/away", "/pause", "/leave"):
        assert (await friends.command(boris, command)).button("Присоединиться")
    await friends.command(boris, "/newgame", boris.private)
    assert "одиночная игра" in (await friends.command(boris, "/newgame", boris.private)).text


async def test_someone_who_left_is_told_the_way_back_in_either_chat(friends):
    boris = friends.boris
    await friends.begin(friends.anna, boris)
    await leave(friends, boris)
    for command in ("/leave", "/pause"):
        answer = await friends.command(boris, command)
        assert "/back" in answer.text and not answer.buttons
    for command in ("/me", "/help", "/pause"):
        text = (await friends.command(boris, command, boris.private)).text
        assert "«Подвал»" in text and "/back" in text
    assert friends.campaign.world.seat(boris.id).presence == "left"


async def test_the_benched_are_not_told_to_join(friends):
    anna, boris = friends.anna, friends.boris
    await friends.begin(anna, boris)
    await friends.command(anna, "/settings")
    for label in ("Игроки", "На автопилот"):
        await friends.tap(anna, friends.group, label)
    for command in ("/leave", "/pause"):
        answer = await friends.command(boris, command)
        assert "автопилот" in answer.text and not answer.buttons


async def test_the_last_player_is_warned_that_leaving_ends_the_game(friends):
    anna, boris = friends.anna, friends.boris
    await friends.gather(anna)
    question = await friends.command(anna, "/leave")
    assert "закроется" in question.text
    await friends.tap(anna, friends.group, "Отмена")
    assert question.deleted
    await friends.gather(boris)
    await friends.command(anna, "/begin")
    await leave(friends, boris)
    question = await friends.command(anna, "/leave")
    assert "закончится" in question.text
    await friends.tap(anna, friends.group, "Да, выйти")
    assert question.deleted and friends.campaign.status == "finished"


async def test_an_anonymous_admin_goes_away_and_comes_back_by_a_tap(friends):
    gleb = friends.gleb
    await friends.begin(friends.anna, gleb)
    for command, presence in (("/away", "away"), ("/back", "here")):
        question = await friends.command(gleb, command, anonymous=True)
        assert await friends.tap(gleb, friends.group, question.buttons[0].text)
        assert friends.campaign.world.seat(gleb.id).presence == presence


async def test_a_private_command_goes_to_the_one_game_that_it_fits(friends):
    anna = friends.anna
    await friends.begin(anna)
    await friends.command(anna, "/newgame 10m", anna.private)
    assert "«Подвал»" in (await friends.command(anna, "/pause", anna.private)).text
    await friends.command(anna, "/begin", anna.private)
    assert (friends.campaign.status, friends.stack.campaign(anna.private).status) == ("paused", "running")
    await friends.command(anna, "/resume", anna.private)
    assert friends.campaign.status == "running"


async def test_a_typed_setting_outlasts_the_question_of_which_game(friends):
    anna = friends.anna
    await friends.gather(anna)
    await friends.command(anna, "/newgame", anna.private)
    for value in ("1,5 часа", "с 22 до 7", "Буэнос-Айрес", "UTC-3"):
        await friends.command(anna, f"/settings {value}", anna.private)
        await friends.browse(anna, "Подвал")
    pace = friends.campaign.pace
    assert (pace.phase_seconds, pace.quiet, pace.zone) == (5400, Quiet(22 * 60, 7 * 60), "Etc/GMT+3")
    assert friends.stack.campaign(anna.private).pace.daily


async def test_a_saved_zone_is_shown_at_any_pace(friends):
    await friends.command(friends.anna, "/newgame 2m")
    assert "Берлин" in (await friends.command(friends.anna, "/settings берлин")).text


async def test_namesakes_and_the_nameless_can_be_told_apart(friends):
    host, *others = people = [friends.tg.user(name) for name in ("Анна", "Саша", "саша\u200b", "\u3164")]
    friends.group = group = friends.tg.group("\u3164", people)
    await friends.gather(*people)
    assert "«»" not in friends.last(host).text
    await friends.command(host, "/begin")
    assert "игрок отходит" in (await friends.command(others[2], "/away")).text
    await friends.command(host, "/settings")
    await friends.tap(host, group, "Игроки")
    labels = [button.text for button in friends.last(host, group).buttons]
    assert len({label.casefold() for label in labels}) == len(labels)
    first = labels[0].partition(": ")[2]
    assert first.startswith("Саша (") and first in friends.last(host, group).text
    for command in ("/pause", "/away"):
        assert first in (await friends.command(others[0], command)).text


@pytest.mark.parametrize("parting", ["in the lobby", "after a vote in the lobby", "in play"])
async def test_nothing_of_a_forgotten_person_is_left_in_any_table(friends, tmp_path, parting):
    anna, boris, vera, _ = friends.everyone
    await friends.gather(anna, boris, vera)
    await friends.browse(boris, "Портрет")
    boris.send_photo(boris.private, picture())
    await friends.stack.idle()
    if parting == "in play":
        await friends.command(anna, "/begin")
    await friends.command(boris, "/endgame")
    await friends.tap(boris, friends.group, "Да, зак")
    if parting == "after a vote in the lobby":
        await leave(friends, boris)
    await friends.command(boris, "/forget", boris.private)
    await friends.browse(boris, "Да, удалить")
    database = sqlite3.connect(tmp_path / "game.sqlite3")
    dump = "\n".join(database.iterdump())
    database.close()
    assert str(anna.id) in dump
    assert [trace for trace in (str(boris.id), "Борис", 'INTO "portrait"') if trace in dump] == []
    assert friends.campaign.ballots == ()


async def test_those_with_no_character_in_the_house_are_not_told_of_one(friends):
    anna, boris, vera, _ = friends.everyone
    await friends.command(anna, "/newgame 10m")
    await friends.gather(boris)
    await friends.command(anna, "/begin")
    assert (await friends.command(anna, "/me", anna.private)).button("Присоединиться")
    await friends.knock(vera)
    await friends.browse(vera, "Взять готового")
    question = await friends.command(vera, "/leave")
    assert "ещё нет" in question.text
    await friends.tap(vera, friends.group, "Да, выйти")
    assert question.deleted
