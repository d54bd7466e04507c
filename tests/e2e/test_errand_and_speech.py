"""A mission with a stand-in, and a lodger's foreign words, by their buttons."""

from engine.content.cards import START
from engine.rules.seats import newcomers
from engine.rules.state.frames import SceneFrame
from tests.e2e.players import labelled, tap
from tests.e2e.test_scene_buttons import house  # noqa: F401
from tests.texts import RU


def said(house):  # noqa: F811
    return "\n".join(message.text for message in house.anna.sees(house.group))


async def next_morning(house):  # noqa: F811
    await house.until("evening")
    await house.until("day")


async def test_a_stand_in_comes_while_one_is_away_and_a_lodgers_word_is_learned(house):  # noqa: F811
    anna = house.anna
    await house.stage(lambda world: newcomers.recruit(world, "iyla"))
    await house.on_board(anna, "Моё")
    await house.in_menu(anna, "Отлучка", "На день", "Позвать подмену", "Взять готового")
    await next_morning(house)
    away, stand_in = house.world.owned_by(anna.id)
    assert stand_in.stands_in_for == away.id and "в отлучке до 3-го дня" in house.board.text
    (road,) = (message for message in anna.sees(anna.private) if labelled(message, "Моё"))
    while RU.cards.plain(away.mission) not in road.text:  # her night scene lapses sooner, and comes first
        await tap(house.bot, anna, road, road.buttons[-2])
    await tap(house.bot, anna, road, road.buttons[0])
    assert any(scene.answered for scene in house.world.private.scenes if scene.frame.card == away.mission)

    def overhear(site):
        site.world.dice.loaded = [1]
        for who in site.present:
            who.words, who.sheet.empathy = [], 1
        site.stack.frames.append(SceneFrame("islander_saw_men", START, 1))

    assert "называет вещи по-своему" in said(house)
    await house.at_home(overhear)
    assert RU.cards.plain("say_left") in house.board.text.lower() and "Удача" not in house.board.text
    assert "🗣" in labelled(house.board, "Загородить справа").text
    for user in house.users:
        await house.on_board(user, "Загородить справа")
    assert "потери при налёте +3" in said(house).replace("\xa0", " ")
    assert "say_left" in house.world.characters[1].words

    await next_morning(house)
    assert house.world.characters[away.id].learned and "🎓" in said(house)
    await house.on_board(anna, "Моё")
    names = {RU.cards.plain(who.sheet.preset) for who in (away, stand_in)}
    assert names <= {button.text.removeprefix("✓ ") for button in house.menu(anna).buttons}
