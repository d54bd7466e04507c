"""/extend gives the length that was typed, and the reply says what was given."""

from datetime import datetime
from zoneinfo import ZoneInfo

import pytest

from tests.harness import Clock, run_stack
from tests.tgbot.handlers.friends import Friends

MINUTE, HOUR = 60, 3600


@pytest.fixture
async def friends(tmp_path):
    """It is noon in the game's zone."""
    noon = datetime.now(ZoneInfo("Europe/Moscow")).replace(hour=12, minute=0, second=0).timestamp()
    async with run_stack(tmp_path, min_phase_seconds=30, clock=Clock(noon)) as stack:
        yield Friends(stack)
        await stack.idle()


async def extend(friends, user, words="", **how):
    """The reply, and how far the deadline has moved."""
    before = friends.campaign.due_at
    reply = await friends.command(user, f"/extend {words}".strip(), **how)
    return reply, round(friends.campaign.due_at - before)


@pytest.mark.parametrize(
    ("words", "seconds", "said"),
    [
        ("20 minutes", 20 * MINUTE, "на 20 мин"),
        ("на час", HOUR, "на 1 ч"),
        ("3", 3 * MINUTE, "на 3 мин"),
        ("пожалуйста", 10 * MINUTE, "на 10 мин"),
        ("до 13:00", 50 * MINUTE, "до 13:00"),
        ("на неделю", 24 * HOUR, "на 24 ч"),
    ],
)
async def test_the_host_gets_the_length_typed(friends, words, seconds, said):
    await friends.begin(friends.anna)
    reply, moved = await extend(friends, friends.anna, words)
    assert moved == seconds and said in reply.text
    assert ("Больше" in reply.text) == (words == "на неделю")
    assert "уже продлевали" in (await extend(friends, friends.anna, "5m"))[0].text


async def test_what_cannot_be_read_spends_no_extension_and_can_be_corrected(friends):
    anna = friends.anna
    await friends.begin(anna)
    for words, said in (("до обеда", "не продлён"), ("0", "не продлён"), ("до 12:05", "и так")):
        reply, moved = await extend(friends, anna, words)
        assert not moved and said in reply.text
    before, typo = friends.campaign.due_at, anna.command(friends.group, "/extend 20 мниут")
    await friends.stack.idle()
    anna.edit(typo, typo.text.replace("мниут", "минут"))
    await friends.stack.idle()
    assert friends.campaign.due_at - before == pytest.approx(20 * MINUTE)


async def test_a_vote_is_for_one_length(friends):
    anna, boris, vera, _ = friends.everyone
    await friends.begin(anna, boris, vera)
    before = friends.campaign.due_at
    await extend(friends, boris, "2h")
    tally, _ = await extend(friends, boris, "20m")
    assert "на 20 мин?" in tally.text and len(friends.campaign.ballots) == 1
    rival, moved = await extend(friends, vera)
    assert not moved and "на 20 мин?" in rival.text and "на 10 мин?" in rival.text
    board = friends.having(anna, friends.group, "Готово")
    assert (await vera.tap(board, "Продлить на 20 мин")).text == "Срок продлён на 20 мин."
    assert friends.campaign.due_at - before == pytest.approx(20 * MINUTE) and not friends.campaign.ballots


async def test_the_usual_length_is_one_vote_however_it_is_asked_for(friends):
    anna, boris, vera, _ = friends.everyone
    await friends.begin(anna, boris, vera)
    tally, _ = await extend(friends, boris, "10 минут")
    # As buttons have always been written.
    assert tally.buttons[0].data.endswith(f":vote:extend.0.{friends.campaign.step}")
    assert (await vera.tap(friends.having(anna, friends.group, "Готово"), "Продлить")).text.endswith(
        "10 мин."
    )


async def test_the_length_survives_the_question_of_who_asks(friends):
    await friends.begin(friends.gleb)
    before = friends.campaign.due_at
    question, _ = await extend(friends, friends.gleb, "2h", anonymous=True)
    await friends.tap(friends.gleb, friends.group, "Продлить на 2 ч")
    assert friends.campaign.due_at - before == pytest.approx(2 * HOUR) and "на 2 ч" in question.text


async def test_quiet_hours_do_not_count_and_a_new_pace_keeps_a_long_extension(friends):
    anna = friends.anna
    await friends.begin(anna)
    await friends.command(anna, "/settings 13:00–15:00")
    reply, moved = await extend(friends, anna, "2h")
    assert moved == 4 * HOUR and "на 2 ч" in reply.text and "Тихие часы" in reply.text
    due_at = friends.campaign.due_at
    await friends.command(anna, "/settings 5m")
    assert friends.campaign.due_at == pytest.approx(due_at, abs=1)


async def test_at_the_daily_pace_the_rest_of_the_day_must_fit(friends):
    await friends.begin(friends.anna, length="день за днём")
    reply, moved = await extend(friends, friends.anna, "12 часов")
    assert moved == 7.5 * HOUR and "на 7 ч 30 мин" in reply.text and "до ночи" in reply.text
