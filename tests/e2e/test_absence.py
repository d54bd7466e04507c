"""Going away and coming back, dying and playing on, and being in two houses at once."""

import pytest

from tests.e2e.players import gather, join, labelled, styled, tap, with_buttons
from tests.e2e.staging import fresh_morning, stage
from tests.harness import run_stack


@pytest.fixture
async def stack(tmp_path):
    async with run_stack(tmp_path) as stack:
        yield stack
        assert stack.tg.refusals == []


async def say(stack, user, chat, command):
    user.command(chat, command)
    await stack.idle()
    return user.sees(chat)[-1]


async def until(stack, group, name):
    while stack.campaign(group).world.stage != name:
        await stack.skip(group)


async def build_a_bed(stack, group, user):
    await tap(stack, user, with_buttons(user, group), "Строить")
    await tap(stack, user, with_buttons(user, group, ephemeral=True), "Кровать")
    await until(stack, group, "evening")


@pytest.mark.parametrize("by", ["command", "button"])
async def test_whoever_comes_back_is_told_what_they_missed(stack, by):
    group, (anna, boris, *_) = await gather(stack)
    await stage(stack, group, fresh_morning)
    assert "Автопилот" in (await say(stack, boris, boris.private, "/away")).text
    assert "Борис" not in with_buttons(anna, group).text.partition("Ждём:")[2]
    await build_a_bed(stack, group, anna)
    if by == "command":
        await say(stack, boris, boris.private, "/back")
    else:
        await tap(stack, boris, with_buttons(boris, group), "В караул")
    told = boris.sees(boris.private)[-1].text
    assert "Пока вас не было" in told and "строит кровать" in told
    assert stack.campaign(group).world.seat(boris.id).presence == "here"


async def test_a_phase_closes_early_past_the_autopilots_and_says_whom_they_played(stack):
    group, (anna, *others) = await gather(stack)
    for user in others:
        await say(stack, user, user.private, "/away")
    await tap(stack, anna, with_buttons(anna, group), "Как предложено")
    report = with_buttons(anna, group).text
    assert "вечер" in report
    assert report.partition("Сыграно по умолчанию:")[2].partition(".")[0].count(" и ") == 1


async def test_the_log_shows_who_spent_what(stack):
    group, (anna, *_) = await gather(stack)
    await stage(stack, group, fresh_morning)
    await build_a_bed(stack, group, anna)
    log = (await say(stack, anna, group, "/log")).text.replace("\N{NO-BREAK SPACE}", " ")
    assert ", строить кровать: 🪵 бруски 4 · 🔩 компоненты 3" in log


async def test_the_dead_say_last_words_pick_an_omen_and_come_back(stack):
    group, (anna, boris, *_) = await gather(stack)

    def bleed(world):
        world.characters[1].states["wounds"], world.characters[1].story_points = 4, 0

    await stage(stack, group, bleed)
    await until(stack, group, "evening")
    assert "умирает от ран" in with_buttons(anna, group).text
    farewell = with_buttons(boris, boris.private)
    await tap(stack, boris, farewell, "Последние слова")
    boris.say(boris.private, "Берегите <лопату>")
    await stack.idle()
    assert "«Берегите <лопату>»" in with_buttons(anna, group).text

    own = await say(stack, boris, boris.private, "/me")
    assert "голос в эфире" in own.text
    await tap(stack, boris, own, "Второе событие")
    assert not labelled(own, "Второе событие")
    await tap(stack, boris, own, "Вернуться новым")
    await tap(stack, boris, own, styled(own, "success")[0])
    await tap(stack, anna, with_buttons(anna, group), "Готово")
    await until(stack, group, "day")
    (newcomer,) = stack.campaign(group).world.owned_by(boris.id)
    assert (newcomer.founder, newcomer.story_points) == (False, 0)


async def test_two_players_run_two_characters_each_and_know_whom_a_tap_moves(stack):
    group, (anna, _) = await gather(stack, players=2)
    await stage(stack, group, fresh_morning)
    board = with_buttons(anna, group)
    first, theirs, second, _ = (button for button in board.buttons if button.text.startswith("👈"))
    assert (await tap(stack, anna, board, "Подвал")).startswith(first.text[2:])
    assert "не ваш персонаж" in await tap(stack, anna, board, theirs)
    await tap(stack, anna, board, second)
    assert (await tap(stack, anna, board, "На улицу")).startswith(second.text[2:])
    assert f"{second.text[2:]} (Анна) 👈" in board.text
    orders = [who.plan.orders for who in stack.campaign(group).world.characters]
    assert orders == [{1: "cellar.wood"}, {}, {1: "outside"}, {}]


async def test_someone_in_two_campaigns_is_told_which_one_each_private_message_is_about(stack):
    group, (anna, *_) = await gather(stack)
    other = stack.tg.group("Чердак", [anna])
    await say(stack, anna, other, "/newgame 10m")
    await join(stack, other, anna)
    await say(stack, anna, other, "/begin")
    await say(stack, anna, anna.private, "/me")
    assert [m.text.partition("\n")[0] for m in anna.sees(anna.private)[-2:]] == [
        "Из чата «Подвал»",
        "Из чата «Чердак»",
    ]
    await until(stack, group, "evening")
    await tap(stack, anna, with_buttons(anna, group), "На вылазку")
    await until(stack, group, "night")
    assert all(m.text.startswith("Из чата «Подвал»") for m in anna.sees(anna.private)[-2:])


async def test_a_card_shows_only_what_its_reader_may_know(stack):
    group, (anna, boris, *_) = await gather(stack)

    def keep_secrets(world):
        world.characters[1].sheet.traits, world.characters[1].revealed = (
            ["somatic", "fears_cold"],
            ["fears_cold"],
        )

    await stage(stack, group, keep_secrets)
    own = await say(stack, anna, anna.private, "/me")
    await tap(stack, anna, own, "Персонаж")
    await tap(stack, anna, own, own.keyboard[1][0])
    assert "Боязнь холода" in own.text and "Соматические" not in own.text
    await tap(stack, anna, own, "Карточка")
    assert anna.sees(anna.private)[-1].photo
    assert (await say(stack, boris, group, "/map")).photo


async def test_a_menu_left_open_overnight_does_not_tell_of_a_death(stack):
    group, (anna, *_) = await gather(stack, pace="")
    own = await say(stack, anna, anna.private, "/me")
    habits = labelled(own, "Без меня").data
    await until(stack, group, "sleep")
    await stage(stack, group, lambda world: setattr(world.characters[0], "fate", "wounds"))
    assert (await anna.tap(own, data=habits)).text == "В доме спят. Это подождёт до утра."


async def test_in_a_solo_campaign_a_finished_menu_makes_way_for_the_board(stack):
    anna = stack.tg.user("Анна")
    await say(stack, anna, anna.private, "/newgame 10m")
    lobby = with_buttons(anna, anna.private)
    await tap(stack, anna, lobby, styled(lobby, "success")[0])
    board = with_buttons(anna, anna.private)
    await tap(stack, anna, board, "План на день")
    await tap(stack, anna, with_buttons(anna, anna.private), "Готово")
    assert with_buttons(anna, anna.private) is board and "действие 2/2" in board.text
