"""A debt, a last throw and an easing, by their buttons, and the same story in every record."""

import pytest

from engine.campaigns.admin.export import export
from engine.content.cards import START
from engine.rules.state.frames import SceneFrame
from tests.e2e.test_scene_buttons import house  # noqa: F401


async def deal(house, card):  # noqa: F811
    await house.at_home(lambda site: site.stack.frames.append(SceneFrame(card, START, 0)))


def exported(house):  # noqa: F811
    return export(house.bot.campaigns, house.group.id, lambda world, preset: preset)


async def test_a_price_is_named_when_taken_and_stays_in_sight(house):  # noqa: F811
    await deal(house, "way_lender")
    assert "долг через 4 дня — четыре банки" in house.board.text
    for user in house.users:
        await house.on_board(user, "Взять ящик")
    await house.on_board(house.pavel, "Моё")
    assert "«День по тетради», 5-й день: четыре банки" in house.menu(house.pavel).text


@pytest.mark.parametrize(
    ("face", "title", "outcome"),
    [(9, "По ту сторону трубы", "из кольца вышли 3 из 4"), (8, "Люк", "из кольца не вышел никто")],
)
async def test_every_record_agrees_on_a_last_throw(house, face, title, outcome):  # noqa: F811
    await deal(house, "throw_culvert")
    await house.stage(lambda world: world.dice.loaded.append(face))
    assert "Нужно большинство" in house.board.text
    for user in house.users:
        await house.on_board(user, "Остаться у заслонки")
    house.anna.say(house.group, "/stats")
    await house.bot.idle()
    said = [message.text for message in house.anna.sees(house.group)]
    assert sum(title in text for text in said) == 3
    assert sum(outcome in text for text in said) == 2
    data = exported(house)
    assert (data["status"], data["last_throw"]) == ("finished", "throw_culvert")
    assert data["characters"][0]["fate"] == "missing"


async def test_a_majority_eases_the_difficulty_and_the_host_alone_does_not(house):  # noqa: F811
    house.anna.say(house.group, "/settings")
    await house.bot.idle()
    await house.on_board(house.anna, "Снизить сложность")
    await house.in_menu(house.anna, "Снизить до мягкой")
    assert "1 из 3" in house.menu(house.anna).text and house.world.setup.difficulty == "normal"
    board = next(one for one in house.anna.sees(house.group) if "Снизить сложность до мягкой?" in one.text)
    for user in (house.boris, house.katya):
        await user.tap(board, "Снизить до мягкой")
        await house.bot.idle()
    assert "Сложность снижена до мягкой" in board.text
    data = exported(house)
    assert (data["difficulty"], data["eased_from"], data["journal"][-1]["kind"]) == (
        "gentle",
        "normal",
        "eased",
    )
