"""Votes are withdrawn, questions are settled, and a deadline survives the settings."""

from engine.campaigns.records import Quiet
from tests.tgbot.handlers.friends import styled


async def test_cancelling_withdraws_a_vote_to_end(friends):
    anna, boris, vera, _ = friends.everyone
    await friends.begin(anna, boris, vera)
    question = await friends.command(boris, "/endgame")
    cancel = question.button("Отмена").data
    await friends.tap(boris, friends.group, "Да, закончить")
    assert not styled(question, "danger")
    assert "отозван" in await friends.tap(boris, friends.group, "Отмена")
    assert question.deleted and not friends.campaign.ballots
    # The question's own button, tapped before the message has changed.
    await friends.stack.app.context.run(friends.stack.campaigns.ask, friends.campaign.id, boris.id, "end")
    await boris.tap(await friends.command(boris, "/endgame"), data=cancel)
    assert not friends.campaign.ballots


async def test_any_vote_is_withdrawn_from_the_board(friends):
    anna, boris, vera, _ = friends.everyone
    await friends.begin(anna, boris, vera)
    board = friends.having(anna, friends.group, "Готово")
    for command in ("/pause", "/extend"):
        await friends.command(boris, command)
    assert "отзывать нечего" in (await vera.tap(board, "Отозвать")).text
    await boris.tap(board, "Отозвать")
    await friends.stack.idle()
    await friends.tap(boris, friends.group, "Поставить игру на паузу")
    assert [ballot.motion for ballot in friends.campaign.ballots] == ["extend"]
    await boris.tap(board, "Отозвать")
    assert not friends.campaign.ballots


async def test_a_settled_question_loses_its_red_button(friends):
    anna, boris, vera, _ = friends.everyone
    await friends.begin(anna, boris, vera)
    tally = await friends.command(boris, "/pause")
    await friends.tap(vera, friends.group, "на паузу")
    assert "часы остановлены" in tally.text and not styled(tally, "danger")
    question = await friends.command(anna, "/endgame")
    await friends.tap(anna, friends.group, "Да, закончить")
    assert question.deleted


async def test_an_extension_and_quiet_hours_survive_the_settings_and_the_deadline_is_said(friends):
    anna = friends.anna
    await friends.begin(anna)
    await friends.command(anna, "/extend")
    due_at = friends.campaign.due_at
    assert "с продлением" in (await friends.command(anna, "/settings Омск")).text
    assert abs(friends.campaign.due_at - due_at) < 0.01
    await friends.command(anna, "/settings с 22 до 7")
    for pace in ("2m", "день за днём", "2h"):
        assert "с продлением" in (await friends.command(anna, f"/settings {pace}")).text
    assert friends.campaign.pace.quiet == Quiet(22 * 60, 7 * 60)
