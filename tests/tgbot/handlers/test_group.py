"""Votes, leaving, and what happens to the chat itself."""

from functools import partial

from engine.campaigns.clock import lifecycle
from engine.campaigns.errors import Unavailable
from tests.tgbot.handlers.friends import styled
from tgbot.buttons import Act, ActTap, encode


async def test_a_pause_takes_the_host_or_a_majority(friends):
    anna, boris, vera, gleb = friends.everyone
    await friends.begin(anna, boris, vera)
    assert "1 из 2" in (await friends.command(boris, "/pause")).text
    assert "1 из 2" in await friends.tap(boris, friends.group, "на паузу")
    assert "не участвуете" in await friends.tap(gleb, friends.group, "на паузу")
    assert friends.campaign.status == "running"
    await friends.tap(vera, friends.group, "на паузу")
    assert friends.campaign.status == "paused"
    await friends.tap(anna, friends.group, "Продолжить игру")
    assert friends.campaign.status == "running"


async def test_extending_six_times_extends_once(friends):
    anna = friends.anna
    await friends.begin(anna)
    before, board = friends.campaign, friends.last(anna, friends.group)
    toasts = [(await anna.tap(board, data=encode(ActTap(before.id, Act.EXTEND)))).text for _ in range(6)]
    assert toasts == ["Срок продлён на 10 мин."] + ["Этот срок уже продлевали."] * 5
    assert friends.campaign.due_at == before.due_at + 600


async def test_ending_is_confirmed_and_an_old_confirmation_is_harmless(friends):
    anna, group = friends.anna, friends.group
    await friends.begin(anna)
    question = await friends.command(anna, "/endgame")
    assert styled(question, "danger") == ["Да, закончить игру"]
    await friends.stack.skip(group)
    assert "устарела" in await friends.tap(anna, group, "Да, закончить")
    assert friends.campaign.status == "running"


async def test_a_question_put_in_the_group_is_cancelled_by_whoever_asked_it(friends):
    anna, boris, group = friends.anna, friends.boris, friends.group
    await friends.begin(anna, boris)
    board, before = friends.last(anna, group), friends.campaign
    for command in ("/endgame", "/leave", "/forget"):
        question = await friends.command(anna, command)
        assert "для того, кто отправил" in await friends.tap(boris, group, "Отмена")
        await anna.tap(board, data=question.button("Отмена").data)
        assert "как было" in await friends.tap(anna, group, "Отмена")
        assert question.deleted and not board.deleted
    assert (friends.campaign.status, friends.campaign.world) == ("running", before.world)


async def test_a_chat_admin_ends_the_game_of_a_vanished_host(friends):
    await friends.begin(friends.anna)
    await friends.command(friends.gleb, "/endgame", anonymous=True)
    assert "не участвуете" in await friends.tap(friends.boris, friends.group, "Да, закончить")
    await friends.tap(friends.gleb, friends.group, "Да, закончить")
    assert friends.campaign.status == "finished"


async def test_a_majority_ends_the_game_from_the_board(friends):
    anna, boris, vera, _ = friends.everyone
    await friends.begin(anna, boris, vera)
    await friends.command(boris, "/endgame")
    await friends.tap(boris, friends.group, "Да, закончить")
    await friends.tap(vera, friends.group, "Закончить игру")
    assert friends.campaign.status == "running"
    await friends.tap(vera, friends.group, "Да, закончить")
    assert friends.campaign.status == "finished"


async def test_a_troublemaker_is_benched_and_brought_back(friends):
    anna, boris, group = friends.anna, friends.boris, friends.group
    await friends.begin(anna, boris)
    await friends.command(anna, "/settings")
    await friends.tap(anna, group, "Игроки")
    for label, presence in (("На автопилот: Борис", "benched"), ("Вернуть в игру: Борис", "here")):
        await friends.tap(anna, group, label)
        assert friends.campaign.world.seat(boris.id).presence == presence


async def test_a_host_who_leaves_hands_over_and_nobody_else_can_tap_for_them(friends):
    anna, boris, group = friends.anna, friends.boris, friends.group
    await friends.begin(anna, boris)
    question = await friends.command(anna, "/leave")
    assert "для того, кто отправил" in await friends.tap(boris, group, "Да, выйти")
    await friends.tap(anna, group, "Да, выйти")
    assert [seat.presence for seat in friends.campaign.world.seats] == ["left", "here"]
    assert question.deleted
    assert "теперь ведёт Борис" in friends.last(anna, group).text


async def test_in_private_a_command_asks_which_of_several_games_is_meant(friends):
    anna = friends.anna
    other = friends.tg.group("Чердак", [anna])
    await friends.begin(anna)
    await friends.begin(anna, group=other)
    question = await friends.command(anna, "/pause", anna.private)
    assert [button.text for button in question.buttons] == ["«Подвал»", "«Чердак»"]
    await friends.browse(anna, "Чердак")
    assert (friends.campaign.status, friends.stack.campaign(other).status) == ("running", "paused")


async def test_forgetting_is_confirmed_and_leaves_no_name(friends):
    anna, boris = friends.anna, friends.boris
    await friends.begin(anna, boris)
    question = await friends.command(boris, "/forget", boris.private)
    assert boris.id in friends.campaign.names
    assert "не помню" in (await friends.browse(boris, *styled(question, "danger"))).text
    assert boris.id not in friends.campaign.names and friends.campaign.world.seat(boris.id) is None


async def test_a_kicked_or_muted_bot_pauses_and_resumes_when_let_back(friends):
    group = friends.group
    await friends.begin(friends.anna)
    for silence, restore in ((group.kick_bot, group.add_bot), (lambda: group.deny("text"), group.allow)):
        silence()
        await friends.stack.idle()
        assert friends.campaign.pause_reason == "kicked"
        restore()
        board = await friends.answer(friends.anna, group)
        assert friends.campaign.status == "running" and board.button("Готово")


async def test_a_promoted_bot_does_not_greet_again(friends):
    friends.group.promote(friends.tg.bot)
    await friends.stack.idle()
    assert len(friends.anna.sees(friends.group)) == 1


async def test_the_group_is_told_once_of_a_player_who_blocks_the_bot(friends):
    boris, people = friends.boris, friends.stack.campaigns.people
    await friends.begin(friends.anna, boris)
    boris.block()
    await friends.stack.idle()
    boris.unblock()
    await friends.stack.idle()
    assert sum("Разблокируйте" in message.text for message in boris.sees(friends.group)) == 1
    assert not people.profile(boris.id).blocked


async def test_a_player_who_leaves_the_group_leaves_the_game(friends):
    await friends.begin(friends.anna, friends.boris)
    friends.boris.leave(friends.group)
    await friends.stack.idle()
    assert friends.campaign.world.seat(friends.boris.id).presence == "left"


async def test_a_supergroup_keeps_the_campaign_and_its_deadline(friends):
    await friends.begin(friends.anna)
    before, board = friends.campaign, friends.last(friends.anna, friends.group)
    friends.group.migrate()
    new_board = await friends.answer(friends.anna, friends.group)
    assert (friends.campaign.id, friends.campaign.due_at) == (before.id, before.due_at)
    assert new_board is not board and new_board.button("Готово")


async def test_a_new_title_is_kept(friends):
    await friends.gather(friends.anna)
    message = friends.last(friends.anna, friends.group).to_json() | {"new_chat_title": "Новый\u202e дом"}
    del message["text"]
    friends.tg.updates.push("message", friends.group.id, message)
    await friends.stack.idle()
    assert friends.campaign.title == "Новый дом"


async def test_an_abandoned_lobby_closes_with_notice(friends):
    lobby = await friends.command(friends.anna, "/newgame")
    await friends.stack.advance(lifecycle.LOBBY_LIFE + 1)
    assert "Сбор закрыт" in lobby.text and not lobby.buttons
    await friends.tap(friends.boris, friends.group, "Собрать новую")
    assert (friends.campaign.status, friends.campaign.host) == ("lobby", friends.boris.id)


async def test_help_fits_the_moment_and_the_rules_open_for_the_tapper_alone(friends):
    anna, group = friends.anna, friends.group
    assert "/newgame" in (await friends.command(anna, "/help")).text
    await friends.gather(anna)
    assert "Идёт сбор" in (await friends.command(anna, "/help")).text
    await friends.command(anna, "/begin")
    assert "Сейчас день" in (await friends.command(anna, "/help")).text
    shared = await friends.command(anna, "/rules")
    for label in ("Постройки", "Буржуйка"):
        await friends.tap(anna, group, label)
    assert "Приготовить еду" in friends.last(anna, group).text
    assert friends.last(friends.boris, group) is shared and shared.edits == 0


async def test_the_log_and_the_map_outlive_the_game(friends):
    anna = friends.anna
    await friends.begin(anna)
    await friends.command(anna, "/endgame")
    await friends.tap(anna, friends.group, "Да, закончить")
    plan = await friends.command(anna, "/map")
    assert "день 1" in plan.text and not plan.buttons
    assert "закончилась" in (await friends.command(anna, "/status")).text
    await friends.command(anna, "/newgame")
    assert "потратил" in (await friends.command(anna, "/log")).text
    anna.command(anna.private, "/log")
    await friends.stack.idle()
    assert "потратил" in anna.sees(anna.private)[-1].text


async def test_a_refused_leaving_that_comes_again_stays_refused(friends):
    anna, boris = friends.anna, friends.boris
    await friends.begin(anna, boris)
    question = await friends.command(boris, "/leave")
    bench = partial(friends.stack.app.context.run, friends.stack.campaigns.ask, friends.campaign.id, anna.id)
    await bench("bench", target=boris.id)
    refused = boris.press(question, question.buttons[0].text)
    await friends.stack.idle()
    await bench("unbench", target=boris.id)
    await friends.stack.restart()
    friends.tg.replay(refused.update_id)
    await friends.stack.idle()
    assert friends.campaign.world.seat(boris.id).presence == "here"


async def test_going_away_survives_a_database_that_drops_in_the_middle(friends, monkeypatch):
    await friends.begin(friends.anna, friends.boris)
    service = friends.stack.campaigns

    def down(*_):
        monkeypatch.delattr(service, "play")
        raise Unavailable("The database does not answer")

    monkeypatch.setattr("tgbot.inbound.intake.DATABASE_PAUSE", 0)
    monkeypatch.setitem(vars(service), "play", down)
    await friends.command(friends.boris, "/away")
    assert friends.campaign.world.seat(friends.boris.id).presence == "away"
