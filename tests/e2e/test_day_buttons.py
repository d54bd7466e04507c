"""Each day action, fitting and recipe, reached from the group's board by its label."""

import pytest

from engine.content.houses import OBSTACLES, PILES
from tests.e2e.players import gather, labelled, tap, with_buttons
from tests.e2e.staging import fresh_morning, stage
from tests.harness import run_stack
from tests.texts import CONTENT, RU
from tgbot.text.words import fitting_button


class Day:
    def __init__(self, stack, group, user):
        self.stack, self.group, self.user = stack, group, user

    @property
    def world(self):
        return self.stack.campaign(self.group).world

    @property
    def menu(self):
        return with_buttons(self.user, self.group, ephemeral=True)

    async def stage(self, *fittings, cleared=True, then=lambda world: None):
        await stage(
            self.stack,
            self.group,
            lambda world: (fresh_morning(world, *fittings, cleared=cleared), then(world)),
        )

    async def follow(self, first, *labels):
        """The first label is on the board, and the rest in the menus that open."""
        toast = await tap(self.stack, self.user, with_buttons(self.user, self.group), first)
        for label in labels:
            exact = [button for button in self.menu.buttons if button.text.rstrip("…") == label]
            toast = await tap(self.stack, self.user, self.menu, exact[0] if exact else label)
        return toast

    async def done(self):
        """Closes the round, and returns the task that the first character performed."""
        seq = self.world.seq
        await self.stack.skip(self.group)
        events = self.stack.campaigns.journal(self.stack.campaign(self.group).id, seq)
        (work,) = (event for event in events if event.kind == "work" and 0 in event.crew)
        return work.task


@pytest.fixture
async def day(tmp_path):
    async with run_stack(tmp_path) as stack:
        group, users = await gather(stack)
        yield Day(stack, group, users[0])
        assert stack.tg.refusals == []


async def test_every_recipe(day):
    for name, recipe in CONTENT.recipes.items():
        await day.stage(recipe.fitting)
        await day.follow("Мастерить", RU.plain(f"recipe-{name}"))
        if labelled(day.menu, "Сделать так"):
            await tap(day.stack, day.user, day.menu, "Сделать так")
        assert await day.done() == f"use.{name}"


async def test_a_quantity_and_a_mix_are_drafted_before_the_order(day):
    await day.stage("workbench")
    await day.follow("Мастерить", "Подготовить запчасти", "Больше", "Больше", "Эл. деталь")
    assert "6 компонентов → 2 механические детали, 1 электрическая деталь" in day.menu.text
    await tap(day.stack, day.user, day.menu, "Сделать так")
    assert await day.done() == "use.make_parts.3.1"
    stock = day.world.shelter.stock
    assert (stock["mechanical_part"], stock["electrical_part"]) == (11, 10)


async def test_every_fitting(day):
    for name, fitting in CONTENT.fittings.items():

        def ready_to_build(world, name=name):
            world.shelter.ideas = [name]
            world.shelter.boarded = world.shelter.open_holes[:3]

        await day.stage(*filter(None, [fitting.upgrades or fitting.copy_of]), then=ready_to_build)
        await day.follow("Строить", fitting_button(RU, name))
        assert await day.done() == f"build.{name}"
        assert name in day.world.shelter.fittings


async def test_a_fitting_can_be_put_elsewhere(day):
    await day.stage()
    await day.follow("Строить", "Радио", "Другое место")
    chosen = day.menu.keyboard[2][0]
    await tap(day.stack, day.user, day.menu, chosen)
    await day.done()
    shelter = day.world.shelter
    assert RU.cards.plain(f"{shelter.house}-{shelter.fittings['radio']}") == chosen.text


async def test_every_kind_of_cell_the_cellar_the_street_research_and_foraging(day):
    house = day.world.shelter.map
    for kind in PILES + OBSTACLES:
        cell = next(name for name in house.cells if house.cells[name].kind == kind)
        await day.stage(then=lambda world, cell=cell: world.shelter.cleared.remove(cell))
        await day.follow(RU.cards.plain(f"{day.world.shelter.house}-{cell}"))
        assert await day.done() == f"clear.{cell}"
    for path, task in [
        (["Подвал: 🪵"], "cellar.wood"),
        (["Подвал: 🔩"], "cellar.component"),
        (["На улицу"], "outside"),
        (["Строить", "Изучить", "Клетка", "Стул"], "study.chair+cage"),
        (["План на день", "Без дела"], "rest"),
        (["Моё", "Искать еду"], "forage"),
    ]:
        await day.stage(then=lambda world: setattr(world.characters[0].sheet, "skill", "forager"))
        await day.follow(*path)
        assert await day.done() == task


async def test_a_later_round_may_count_on_an_earlier_one(day):
    await day.stage()
    await day.follow("Строить", "Верстак", "Действие 2", "Мастерить", "Заколотить пролом")
    assert "Строить верстак → Заколотить пролом" in with_buttons(day.user, day.group).text
    assert [await day.done(), await day.done()] == ["build.workbench", "use.board_up"]


async def test_what_cannot_be_done_says_why(day):
    await day.stage(then=lambda world: (world.shelter.stock.update(wood=2), world.shelter.begun.clear()))
    assert await day.follow("Строить", "Кровать") == "Не хватает 2 брусков."
    assert "не хватает 2 брусков" in day.menu.text
    assert day.world.characters[0].plan.orders == {}


async def test_going_out_badly_hurt_takes_a_red_button(day):
    await day.stage(then=lambda world: world.characters[0].states.update(wounds=2))
    await day.follow("На улицу")
    assert day.world.characters[0].plan.orders == {}
    assert [button.style for button in day.menu.buttons] == ["danger", None]
    await tap(day.stack, day.user, day.menu, day.menu.buttons[0])
    assert await day.done() == "outside"


async def test_the_bedridden_have_a_choice_of_their_own(day):
    def lay_up(world):
        world.characters[0].states["wounds"], world.characters[0].actions = 3, 0

    await day.stage(then=lay_up)
    assert "не может работать" in await day.follow("Подвал: 🪵")
    await day.follow("Лежачим", "Слушать улицу")
    assert day.world.characters[0].plan.bedside == "listen"
