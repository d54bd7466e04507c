"""Each kind of scene, the evening and the dawn, played by their buttons."""

import pytest

from engine.campaigns.outbox.party import PATIENCE
from engine.content.cards import START
from engine.content.terms import Foes, Trader
from engine.rules.scenes import encounter, stack, trade
from engine.rules.scenes.fighting import fight
from engine.rules.state.frames import PlainFrame, SceneFrame, Stack
from engine.rules.state.moves import Move
from engine.rules.state.site import Site
from engine.rules.state.verbs import VerbName
from engine.rules.state.world import Night
from tests.e2e.players import gather, labelled, tap, with_buttons
from tests.e2e.staging import fresh_morning, stage
from tests.harness import run_stack
from tests.texts import CONTENT, RU
from tgbot.buttons import MoveTap, Page, PageTap, encode

PEDLAR = Trader(goods={"canned_food": 2, "bandage": 1, "book": 3, "coffee": 1}, commission=2)


class House:
    def __init__(self, bot, group, users):
        self.bot, self.group, self.users = bot, group, users
        self.anna, self.boris, self.katya, self.pavel = users

    @property
    def world(self):
        return self.bot.campaign(self.group).world

    @property
    def board(self):
        return with_buttons(self.anna, self.group)

    def menu(self, user):
        return with_buttons(user, self.group, ephemeral=True)

    def scene(self, user):
        return user.sees(user.private)[-1]

    async def on_board(self, user, label):
        return await tap(self.bot, user, self.board, label)

    async def in_menu(self, user, *labels):
        return [await tap(self.bot, user, self.menu(user), label) for label in labels][-1]

    async def out(self, user, *labels):
        return [await tap(self.bot, user, self.scene(user), label) for label in labels][-1]

    async def stage(self, change):
        await stage(self.bot, self.group, change)

    async def until(self, name):
        while self.world.stage != name:
            await self.bot.skip(self.group)

    async def at_home(self, push):
        def change(world):
            world.home = Stack()
            push(Site(world))
            stack.run(Site(world))

        await self.stage(change)

    async def go_out(self, *party):
        await self.until("evening")
        for user in party:
            await self.on_board(user, "На вылазку")
        await self.until("night")
        await self.out(party[0], self.scene(party[0]).buttons[0], "В путь")

    async def meet(self, push, *dice):
        def change(world):
            site = Site(world, world.sortie)
            site.stack.prompt, site.stack.since = None, world.seq + 1
            push(site)
            stack.run(site)
            world.dice.loaded = list(dice)

        await self.stage(change)


@pytest.fixture
async def house(tmp_path):
    async with run_stack(tmp_path) as bot:
        house = House(bot, *await gather(bot))
        await house.stage(fresh_morning)
        yield house
        assert bot.tg.refusals == []


def plain_card(deck, fits=lambda card: True):
    """A card whose first options all lead somewhere and need nothing."""
    return next(
        name
        for name, card in deck.items()
        if not card.when.given
        and fits(card)
        and all(not c.needs.given for c in card.nodes[START].options.values())
    )


async def test_a_dilemma_is_voted_on_and_the_steward_breaks_a_tie(house):
    trial = plain_card(CONTENT.trials, lambda card: card.where == "morning")
    first, second = [
        RU.cards.plain(f"{trial}-start.{name}") for name in CONTENT.trials[trial].nodes[START].options
    ][:2]
    await house.at_home(lambda site: site.stack.frames.append(SceneFrame(trial, START, 0)))
    assert house.world.steward == house.anna.id
    assert await house.on_board(house.boris, first) == f"Ваш голос: «{first}»."
    for user, label in ((house.katya, first), (house.pavel, second), (house.anna, second)):
        await house.on_board(user, label)
    assert f"«{second}»: голоса разделились, и решил голос дежурного" in house.board.text


async def test_a_guest_is_answered_by_whoever_went_outside(house):
    await house.on_board(house.boris, "На улицу")
    await house.bot.skip(house.group)
    prompt = house.world.home.prompt
    option = labelled(
        house.board, RU.cards.plain(f"{house.world.home.frames[-1].card}-start.{prompt.default}")
    )
    assert (await house.on_board(house.anna, option)).startswith("Сейчас решает")
    assert await house.on_board(house.boris, option) == "Решено."


async def test_barter_shows_the_loss_and_the_last_weapon_takes_consent(house):
    await house.stage(lambda world: setattr(world.shelter, "stock", {"pistol": 1, "cigarette": 5}))
    await house.at_home(lambda site: trade.start(site, PEDLAR, site.world.characters[0]))
    await house.on_board(house.anna, "К обмену")
    assert await house.in_menu(house.anna, "Бинты", "По рукам") == "Этого мало: добавьте ещё на 12."
    assert "последнее оружие" in await house.in_menu(house.anna, "Пистолет", "По рукам")
    assert "Переплата 4 пропадёт" in house.menu(house.anna).text
    assert await house.on_board(house.anna, "Разрешить") == "Разрешить должен кто-то другой."
    await house.on_board(house.boris, "Разрешить")
    await house.in_menu(house.anna, "По рукам")
    assert house.world.shelter.stock == {"bandage": 1, "cigarette": 5}


async def test_rations_weapons_and_the_guards_order(house):
    await house.until("evening")
    await house.on_board(house.boris, "В караул")
    await house.on_board(house.boris, "Оружие")
    await house.in_menu(house.boris, "Топор")
    await house.on_board(house.katya, "Паёк")
    await house.in_menu(house.katya, "Консервы")
    await house.on_board(house.pavel, "На вылазку")
    await house.until("night")
    assert house.world.characters[1].weapon == "axe"
    assert "ест консервы" in house.board.text
    await house.stage(lambda world: setattr(world, "night", Night(theft=3, wounds=2)))
    await house.at_home(lambda site: site.stack.frames.append(PlainFrame("watch")))
    await house.on_board(house.boris, "Беречь склад")
    assert house.world.night.protect == "stock"


async def test_treatment_drink_diary_and_a_perk_at_dawn(house):
    perk = next(name for name, card in CONTENT.perks.items() if card.use == "home")

    def ail(world):
        who = world.characters[0]
        who.states.update(wounds=1, depression=3, fatigue=1)
        who.sheet.skill, who.perks = "diarist", [perk]

    await house.until("night")
    await house.stage(ail)
    await house.until("dawn")
    await house.stage(ail)
    await house.on_board(house.anna, "Лечение")
    await house.in_menu(house.anna, "Травы на раны", "Спирт", "😞−1", "Назад", RU.cards.plain(perk))
    await house.until("day")
    kinds = {(e.kind, getattr(e, "item", None)) for e in house.bot.campaigns.journal(1) if e.who == 0}
    assert kinds >= {
        ("treatment", "herbal_medicine"),
        ("drink", "alcohol"),
        ("diary", None),
        ("perk_used", None),
    }


async def test_a_sortie_from_the_map_to_the_haul(house):
    anna = house.anna
    await house.until("evening")
    await house.on_board(anna, "На вылазку")
    await house.until("night")
    assert anna.sees(anna.private)[-2].photo
    assert [button.text[-2:] for button in house.scene(anna).buttons] == ["14", "12", "10"]
    await house.out(anna, house.scene(anna).buttons[0], "🔪 Нож")
    await house.out(anna, "В путь")
    assert house.world.shelter.stock["knife"] == 8
    for step in ("Оглядеться", RU.cards.plain(f"{house.world.sortie.place}.special"), "Искать"):
        await house.out(anna, step)
        while not labelled(house.scene(anna), "Домой"):
            prompt = house.world.sortie.stack.prompt
            await house.out(
                anna, house.scene(anna).buttons[prompt.options.index(prompt.default) - len(prompt.options)]
            )
    await house.out(anna, "Домой")
    carried = dict(house.world.sortie.stack.frames[-1].draft)
    await house.out(anna, next(row[1] for row in house.scene(anna).keyboard if row[0].style == "primary"))
    assert sum(house.world.sortie.stack.frames[-1].draft.values()) == sum(carried.values()) - 1
    assert "Нож" not in house.board.text and RU.cards.plain(house.world.sortie.place) not in house.board.text
    await house.out(anna, "Нести домой")
    await house.until("day")
    assert not next(m for m in anna.sees(anna.private) if "Вылазка окончена" in m.text).buttons


async def test_residents_can_be_traded_with_hidden_from_and_fled(house):
    residents, anna = CONTENT.residents, house.anna
    pedlar = next(name for name, card in residents.items() if card.trader and not card.when.given)
    brute = next(name for name, card in residents.items() if card.hostile and not card.when.given)
    await house.go_out(anna)
    await house.meet(lambda site: encounter.meet(site, pedlar))
    await house.out(anna, "Предложить обмен", "Не меняться")
    await house.meet(lambda site: encounter.meet(site, brute), 5)
    await house.out(anna, "Спрятаться")
    assert any(way in house.scene(anna).text for way in ("Шаги проходят мимо", "потом дальше"))
    await house.meet(lambda site: encounter.meet(site, brute), *[1] * len(residents[brute].foes.arms))
    await house.out(anna, "Бежать")
    assert "Вылазка окончена" in house.scene(anna).text


async def test_a_fight_with_a_reroll_and_terms(house):
    anna = house.anna
    await house.go_out(anna)

    def brawl(site):
        site.items.update(rifle=1, ammo=3)
        site.world.characters[0].sheet.prowess = 1
        fight.start(site, Foes(arms=("knife",)))

    await house.meet(brawl, 1, 1, 2, 5, 1, 6)
    await house.out(anna, "Из винтовки дважды")
    assert "выбрасывает 1: промах" in house.scene(anna).text
    await house.out(anna, "Перебросить")
    assert "предлагает разойтись" in house.scene(anna).text
    await house.out(anna, "Драться дальше")
    assert await house.out(anna, "Из винтовки дважды") == "Не хватает 1 патрона."
    await house.out(anna, "Из винтовки ·")
    assert "Противник падает" in house.scene(anna).text


async def test_two_scavengers_share_a_scene_and_neither_has_to_wait(house):
    anna, boris = house.anna, house.boris
    await house.go_out(anna, boris)
    assert [button.text for button in house.scene(boris).buttons] == [
        "💡 Помогать",
        "Стеречь",
        "Прикрывать",
        "Повести за собой",
    ]
    assert "Дайте напарнику ответить" in await house.out(boris, "Повести за собой")
    await house.bot.advance(PATIENCE)
    await house.out(boris, "Повести за собой")
    assert labelled(house.scene(boris), "Искать") and not labelled(house.scene(anna), "Искать")
    await house.meet(lambda site: fight.start(site, Foes(arms=("fists",))), 1, 6, 1)
    await house.stage(lambda world: world.sortie.stack.frames[-1].rerolls.update({1: 0}))
    assert "не отвечает и побежит" in house.scene(boris).text
    await house.out(boris, "Кулаками")
    assert house.world.sortie.fled == [0]
    assert "урон 2" in house.scene(boris).text


async def test_stale_foreign_and_garbled_buttons_get_a_toast_and_change_nothing(house):
    old = labelled(house.board, "Подвал")
    await house.bot.skip(house.group)
    stranger = house.bot.tg.user("Прохожий")
    stranger.join(house.group)
    await house.bot.idle()
    before, board = house.world, house.board
    foreign = encode(MoveTap(99, Move(VerbName.READY)))
    for user, data, words in [
        (house.anna, old.data, "устарела"),
        (stranger, labelled(board, "Готово").data, "не участвуете"),
        (stranger, labelled(board, "Моё").data, "не участвуете"),
        (house.anna, foreign, "Такой игры здесь нет"),
        (house.anna, old.data[:-4], "ничего не делает"),
        (house.anna, "1m1:0:order:💥:1:", "ничего не делает"),
    ]:
        assert words in (await user.tap(board, data=data)).text
    await house.bot.idle()
    assert house.world == before
    assert "действие 2/3" in house.menu(house.anna).text
    assert house.menu(stranger) is None


async def test_a_made_up_button_does_not_let_a_stranger_into_another_groups_game(house):
    stranger = house.bot.tg.user("Прохожий")
    stranger.command(stranger.private, "/start")
    await house.bot.idle()
    greeting, before = stranger.sees(stranger.private)[-1], house.world
    for made_up in (
        MoveTap(1, Move(VerbName.PRESET)),
        MoveTap(1, Move(VerbName.KNOCK)),
        PageTap(1, Page.JOIN),
    ):
        assert "не участвуете" in (await stranger.tap(greeting, data=encode(made_up))).text
    await house.bot.idle()
    assert house.world == before
    assert stranger.sees(stranger.private)[-1] is greeting


async def test_carrying_off_the_last_weapon_waits_for_a_second_players_word(house):
    anna = house.anna
    await house.until("evening")
    await house.stage(lambda world: setattr(world.shelter, "stock", {"knife": 1}))
    await house.on_board(anna, "На вылазку")
    await house.on_board(anna, "Оружие")
    await house.in_menu(anna, "Нож")
    await house.until("night")
    await house.out(anna, house.scene(anna).buttons[0])
    assert "🚫" in labelled(house.scene(anna), "В путь").text
    await house.on_board(house.boris, "Разрешить")
    assert "🚫" not in labelled(house.scene(anna), "В путь").text
    await house.out(anna, "В путь")
    assert house.world.sortie.bag == {"knife": 1}
