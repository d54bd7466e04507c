"""Packs through the real bot: sent, refused, switched, shared, played and forgotten."""

import logging
import shutil

import pytest

from engine.campaigns.admin.export import export
from engine.content import Pack
from engine.content.pack_files import from_files, to_archive
from tests.harness import run_stack
from tests.packs import EXAMPLE, EXAMPLE_FOLDER, renamed
from tests.tgbot.handlers.friends import Friends
from tgbot.buttons import Act, ActTap, encode
from tgbot.handlers.common.own_pack import save_card
from tgbot.proofread import sandbox

FLOOD = Pack(
    {
        "flood.toml": 'scenarios.flood = { season = "winter", own = ["events"] }\n'
        "events.flood_water.cold = 0",
        "flood.ftl": "flood = Паводок\n .about = Река вышла.\n .opening = Вода у крыльца.\n"
        "flood_water = Вода поднялась на ступеньку.\n .radio = Ждите воды.",
    }
)


@pytest.fixture(autouse=True)
def checked_in_this_process(monkeypatch):
    """The process of its own has its tests in test_sandbox.py."""
    monkeypatch.setattr(sandbox, "_ask", sandbox.answer)


async def send(friends, user, name, content):
    user.send_document(user.private, content.encode() if isinstance(content, str) else content, name)
    return await friends.answer(user)


def packs_of(campaign):
    return campaign.world.content.packs


async def test_a_host_sends_two_files_mends_one_and_the_campaign_keeps_the_pack_for_good(friends):
    anna, group, (texts, cards) = friends.anna, friends.group, EXAMPLE.files.values()
    await friends.gather(anna)
    assert "пришлите файл .toml" in (await send(friends, anna, "postman.ftl", texts)).text
    broken = cards.replace("coffee", "'<b>tea'").replace('go = "gone"', 'go = "gon"')
    refusal = (await send(friends, anna, "postman.toml", broken)).text
    assert "postman.toml · guests.postman\n• нет узла gon" in refusal
    assert "postman.toml · fate.postman_parcel\n• нет предмета «<b>tea»" in refusal
    page = await send(friends, anna, "postman (1).toml", cards.replace("\n", "\r\n").encode("utf-8-sig"))
    assert "набор принят" in page.text and "4 карточки" in page.text and "Включён: «Подвал»" in page.text
    assert packs_of(friends.campaign) == (EXAMPLE,)
    assert "1 набор карточек" in friends.having(anna, group, "Присоединиться").text

    await friends.command(anna, "/packs")
    assert "только ведущий" in await friends.tap(friends.boris, group, "✓ postman")
    await friends.tap(anna, group, "✓ postman")
    assert packs_of(friends.campaign) == ()
    await friends.tap(anna, group, "postman")
    await friends.command(anna, "/begin")

    await friends.tap(anna, anna.private, "Файлы")
    sent = [message.document for message in anna.sees(anna.private) if message.sender is friends.tg.bot]
    assert from_files({file.name: file.content for file in sent if file}) == EXAMPLE
    await friends.browse(anna, "Удалить", "Да, удалить")
    service = friends.stack.campaigns
    assert service.packs.of_owner(anna.id) == []
    friends.stack.clock.advance(2 * 3600)
    service.pack_upkeep.prune()
    assert service.packs.get(EXAMPLE.hash) == EXAMPLE and packs_of(friends.campaign) == (EXAMPLE,)
    assert export(service, group.id, lambda _, name: name)["packs"] == [
        {"hash": EXAMPLE.hash, "name": "postman"}
    ]


async def test_a_shared_scenario_is_offered_in_the_lobby_of_whoever_took_it_and_nowhere_else(friends):
    anna, vera = friends.anna, friends.vera
    attic = friends.tg.group("Чердак", [vera])
    await friends.gather(anna)
    await friends.gather(vera, group=attic)
    await send(friends, anna, "паводок.zip", to_archive(FLOOD))
    assert friends.having(anna, friends.group, "Паводок") and not packs_of(friends.stack.campaign(attic))

    (listed,) = friends.stack.campaigns.packs.of_owner(anna.id)
    own_list = await friends.command(vera, "/packs", vera.private)
    for deed in ("files", "on", "take", "remove"):
        made_up = encode(ActTap(0, Act.PACKS, f"{deed}.{listed.key}"))
        assert "уже нет" in (await vera.tap(own_list, data=made_up)).text
    vera.open_link((await friends.browse(anna, "Поделиться")).text.split()[-1])
    assert "С вами поделились" in (await friends.answer(vera)).text
    assert "Включён: «Чердак»" in (await friends.browse(vera, "Взять себе")).text
    await friends.tap(vera, attic, "Паводок")
    await friends.command(vera, "/begin", attic)
    seen = " ".join(message.text for message in vera.sees(attic))
    assert "Вода у крыльца." in seen and "Вода поднялась на ступеньку." in seen

    await friends.tap(anna, friends.group, "Паводок")
    await friends.tap(anna, anna.private, "✓ «Подвал»")
    assert friends.campaign.world.edition.scenario == "winter"

    await friends.command(anna, "/forget", anna.private)
    await friends.browse(anna, "Да, удалить мои данные")
    service = friends.stack.campaigns
    assert service.packs.of_owner(vera.id) == [] and packs_of(friends.stack.campaign(attic)) == (FLOOD,)
    await friends.command(vera, "/endgame", attic)
    await friends.tap(vera, attic, "Да, закончить")
    service.pack_upkeep.prune()
    assert service.packs.get(FLOOD.hash) is None
    assert "Вода" not in "".join(packs_of(friends.stack.campaign(attic))[0].files.values())
    assert (await friends.command(vera, "/stats", attic)).text
    old = friends.stack.campaign(attic).id
    again = await vera.tap(friends.last(vera, attic), data=encode(ActTap(old, Act.REPLAY)))
    assert "не повторить" in again.text


async def test_what_is_not_a_pack_gets_its_cause_and_many_faults_come_as_a_file(friends):
    anna = friends.anna
    assert "назовите его pram.toml" in (await send(friends, anna, "pram.toml.txt", "#")).text
    assert "не обычный zip" in (await send(friends, anna, "pram.rar", "Rar!")).text
    assert "больше 1\xa0024 КБ" in (await send(friends, anna, "big.zip", bytes(2**20 + 1))).text
    assert not friends.tg.counts["getFile"]
    many = Pack({"a.toml": "\n".join(f"fate.m{n}.do.gain.gold = 1" for n in range(30))})
    answer = await send(friends, anna, "a.zip", to_archive(many))
    assert "30 ошибок" in answer.text
    assert "a.toml: fate.m29: нет предмета «gold»" in answer.document.content.decode()


async def test_a_saved_scene_stays_as_typed_and_joins_the_rematch(friends):
    anna, context = friends.anna, friends.stack.app.context
    await friends.begin(anna)
    card = {"where": "morning", "nodes": {"start": {"options": {"a": {"safe": True}}}}}
    typed = '.{ vera } "\\u0041" <b>\n\n* [x]\nvera = 1'
    for title in ("Первая", "Вторая"):
        texts = {"": title, "-start": typed, "-start.a": "[Да]"}
        assert await save_card(context, friends.group.id, anna.id, "trials", card, texts) == []
    (fault,) = await save_card(context, friends.group.id, anna.id, "trials", card, texts | {"": "а" * 31})
    assert fault.cause == "text-long" and packs_of(friends.campaign) == ()
    assert "🎩 Подвал — 2 карточки" in (await friends.command(anna, "/packs")).text
    await friends.command(anna, "/endgame")
    await friends.tap(anna, friends.group, "Да, закончить")
    await anna.tap(friends.last(anna, friends.group), data=encode(ActTap(friends.campaign.id, Act.AGAIN)))
    await friends.stack.idle()
    texts = context.translations.of(friends.campaign.world)
    first, second = (name for name in texts.content.trials if name.startswith("own_"))
    assert [texts.cards.plain(key) for key in (first, second, f"{first}-start", f"{first}-start.a")] == [
        *("Первая", "Вторая", typed.replace("<b>", "‹b›"), "[Да]")
    ]


async def test_the_operators_folders_are_on_until_a_group_turns_them_off(tmp_path, caplog):
    root = tmp_path / "packs"
    async with run_stack(tmp_path, packs_dir=root) as stack:
        friends = Friends(stack)
        anna, vera = friends.anna, friends.vera
        await friends.gather(anna)
        shutil.copytree(EXAMPLE_FOLDER, root / "postman", ignore=shutil.ignore_patterns("*.en.ftl"))
        (root / "broken").mkdir()
        (root / "broken" / "a.toml.txt").touch()
        with caplog.at_level(logging.WARNING):
            assert "от владельца бота" in (await friends.command(anna, "/packs")).text
        assert "broken has faults, so it is not used.\na.toml.txt: not read" in caplog.text
        await friends.command(anna, "/begin")
        await friends.tap(anna, friends.group, "✓ postman")
        assert "войдут в следующую игру" in friends.having(anna, friends.group, "postman").text

        for name, text in renamed("herald").files.items():
            (root / "postman" / name).write_text(text, encoding="utf-8")
        attic = friends.tg.group("Чердак", [vera])
        await friends.gather(vera, group=attic)
        assert packs_of(stack.campaign(attic)) == (renamed("herald"),)
        assert stack.campaigns.pack_choice.names_for(friends.group.id) == {}
        shutil.rmtree(root)
        assert "Пока ни одного" in (await friends.command(vera, "/packs", attic)).text
        assert (packs_of(stack.campaign(attic)), packs_of(friends.campaign)) == ((), (EXAMPLE,))
