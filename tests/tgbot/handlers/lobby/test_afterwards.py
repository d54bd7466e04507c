from dataclasses import replace

from engine.campaigns.admin.export import export
from engine.content.edition import Pack
from tgbot.buttons import Act, ActTap, encode


async def finish(friends, host, group=None):
    group = group or friends.group
    await friends.command(host, "/endgame", group)
    await friends.tap(host, group, "Да, закончить")
    return friends.stack.campaign(group)


async def link_of(friends, user):
    await friends.tap(user, friends.group, "Другой группе")
    menu = friends.having(user, friends.group, "Открыть в своей группе")
    return next(button.url for button in menu.buttons if "Открыть" in button.text)


def dealt(campaign):
    world = campaign.world
    return (
        world.shelter.house,
        world.setup,
        world.decks.mornings,
        world.decks.raids,
        world.offer,
        world.aim.card,
    )


async def test_one_tap_seats_the_same_people_under_the_same_terms(friends):
    anna, boris, group = friends.anna, friends.boris, friends.group
    await friends.gather(*friends.everyone)
    for label in ("Кордон", "сурово", "8 дней", "Начать"):
        await friends.tap(anna, group, label)
    old = await finish(friends, anna)
    await friends.tap(boris, group, "Сыграть ещё раз")
    new = friends.campaign
    assert (new.status, new.host, new.pace, new.world.replay) == ("lobby", boris.id, old.pace, None)
    assert (new.world.edition, new.world.setup) == (old.world.edition, old.world.setup)
    assert [(s.player, s.sheet) for s in new.world.seats] == [
        (c.player, c.sheet) for c in old.world.characters
    ]
    board = friends.having(anna, group, "Присоединиться").text
    assert all(part in board for part in ("В доме 4 из 8", "Состав прежний", "Глеб"))
    await friends.command(friends.vera, "/leave")
    if friends.campaign.world.seat(friends.vera.id):
        await friends.tap(friends.vera, group, "Да")
    await friends.tap(boris, group, "Начать")
    assert [seat.player for seat in friends.campaign.world.seats] == [anna.id, boris.id, friends.gleb.id]
    assert friends.campaign.status == "running"


async def test_the_departed_the_benched_and_the_forgotten_are_not_seated(friends):
    anna, campaigns = friends.anna, friends.stack.campaigns
    await friends.begin(*friends.everyone)
    campaigns.ask(friends.campaign.id, anna.id, "bench", target=friends.boris.id)
    await finish(friends, anna)
    friends.gleb.leave(friends.group)
    campaigns.people.forget(friends.vera.id)
    await friends.stack.idle()
    await friends.tap(anna, friends.group, "Сыграть ещё раз")
    assert [seat.player for seat in friends.campaign.world.seats] == [anna.id]


async def test_the_same_siege_is_dealt_again_with_new_dice_until_its_terms_change(friends):
    anna, group = friends.anna, friends.group
    await friends.begin(anna, friends.boris)
    old = await finish(friends, anna)
    await friends.tap(anna, group, "Та же осада")
    await friends.tap(anna, group, "мягко")
    assert "осада будет новой" in friends.having(anna, group, "Начать").text
    await friends.tap(anna, group, "обычно")
    assert "Та же осада." in friends.having(anna, group, "Начать").text
    await friends.tap(anna, group, "Начать")
    assert dealt(friends.campaign) == dealt(old)
    assert friends.campaign.world.dice.seed != old.world.dice.seed
    exported = export(friends.stack.campaigns, group.id, lambda world, preset: preset)
    assert exported["replay"] == {"of": old.id, "by_link": False}


async def test_a_link_takes_the_siege_to_strangers_and_nothing_else(friends):
    await friends.begin(friends.anna, friends.boris)
    old = await finish(friends, friends.anna)
    link, dina = await link_of(friends, friends.boris), friends.tg.user("Дина")
    assert "?startgroup=" in link
    assert not any(secret in link for secret in (old.world.dice.seed, str(-old.chat_id)))
    other = friends.tg.group("Чердак", [dina])
    dina.open_link(link[:-1] + ("0" if link[-1] != "0" else "1"), other)
    assert "не работает" in (await friends.answer(dina, other)).text
    dina.open_link(link, other)
    board = (await friends.answer(dina, other)).text
    assert "Осада по ссылке" in board
    assert not any(name in board for name in ("Анна", "Борис", "Подвал"))
    await friends.knock(dina, other)
    await friends.browse(dina, "Взять готового")
    await friends.tap(dina, other, "Начать")
    sent = friends.stack.campaign(other)
    assert dealt(sent) == dealt(old)
    assert (sent.world.replay.by_link, list(sent.names)) == (True, [dina.id])


async def test_a_running_campaign_gives_no_link_and_a_finished_one_none_in_another_chat(friends):
    anna = friends.anna
    await friends.begin(anna)
    id = friends.campaign.id
    await anna.tap(friends.last(anna, friends.group), data=encode(ActTap(id, Act.SHARE)))
    await finish(friends, anna)
    for act in (Act.SHARE, Act.REPLAY):
        await anna.tap(friends.last(anna), data=encode(ActTap(id, act)))
    await friends.stack.idle()
    assert not any("startgroup=siege" in m.text for c in (friends.group, anna.private) for m in anna.sees(c))
    assert friends.stack.campaigns.in_chat(anna.id) is None


async def test_only_the_host_or_an_admin_gives_packs_away_and_is_told_so(friends):
    anna, campaigns = friends.anna, friends.stack.campaigns
    await friends.begin(anna, friends.boris)
    pack = Pack({"empty.toml": ""})
    campaigns.packs.add(pack)

    def add_pack():
        with campaigns.store.editing(friends.campaign.id) as campaign:
            campaign.world.edition = replace(campaign.world.edition, packs=(pack.hash,))

    campaigns.db.transact(add_pack)
    await finish(friends, anna)
    assert "наборы карт" in await friends.tap(friends.boris, friends.group, "Другой группе")
    assert not any("startgroup" in message.text for message in friends.boris.sees(friends.group))
    link = await link_of(friends, anna)
    assert "отдаёт ваши наборы карт" in friends.having(anna, friends.group, "Отправить ссылку").text
    other = friends.tg.group("Чердак", [friends.vera])
    friends.vera.open_link(link, other)
    assert "пришли наборы карт" in (await friends.answer(friends.vera, other)).text
