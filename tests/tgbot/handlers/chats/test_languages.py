"""Who reads in which language, through the real bot."""

import re
import shutil
from functools import partial
from pathlib import Path

import locales
from engine.campaigns.admin.export import export
from engine.campaigns.service.languages import Languages
from tests.harness import run_stack
from tests.scenarios import lobby
from tests.texts import TRANSLATIONS
from tests.tgbot.handlers.friends import Friends, styled
from tgbot.cli import play
from tgbot.text.translations import Translations

RUSSIAN = re.compile("[А-яЁё]")


def labels(message):
    return [button.text for button in message.buttons]


def commands(friends, user, chat):
    return {
        each["command"]: each["description"] for each in friends.tg.command_menu(chat, user, user.language)
    }


async def test_anybody_sets_an_idle_groups_language_and_it_outlasts_a_game_and_a_new_chat_id(friends):
    anna, boris, group = friends.anna, friends.boris, friends.group
    said = await friends.command(boris, "/language English")
    assert (said.text, labels(said)) == ("🌐 This chat plays in English.", ["🌐 Russian"])
    await friends.command(anna, "/newgame 10m")
    assert export(friends.stack.campaigns, group.id, lambda world, preset: preset)["language"] == "en"
    await friends.command(anna, "/endgame")
    await friends.tap(anna, group, styled(friends.last(anna, group), "danger")[0])
    group.migrate()
    assert "Join" in labels(await friends.command(anna, "/newgame 10m"))
    assert commands(friends, boris, group)["language"] == "Language"
    assert "I don’t know that language" in (await friends.command(boris, "/language клингонский")).text
    await friends.tap(anna, group, "Русский")
    assert friends.having(anna, group, "Присоединиться")
    assert commands(friends, boris, group)["begin"] == "Начать игру"


async def test_in_a_game_the_host_or_an_admin_sets_it_and_anybody_else_gets_their_own(friends):
    anna, boris, gleb, group = friends.anna, friends.boris, friends.gleb, friends.group
    await friends.gather(anna, boris)
    await friends.tap(boris, group, "🌐 English")
    assert friends.campaign.world.edition.language == "ru"
    assert await friends.tap(boris, group, "Read in English") == "You now read in English."
    await friends.command(anna, "/begin")
    board = friends.having(anna, group, "Готово")
    assert labels(await friends.command(friends.vera, "/language en")) == ["🌐 Read in English"]
    assert "Готово" in labels(board)

    # A question outlives the language that it was asked in.
    question = await friends.command(anna, "/endgame")
    await friends.command(gleb, "/language en")
    assert "Done" in labels(board)
    await anna.tap(question, question.buttons[-1])
    await friends.stack.idle()
    assert question not in anna.sees(group)
    group_name = await friends.command(gleb, "/language ru", anonymous=True)
    assert "по-русски" in group_name.text and "Готово" in labels(board)


async def test_a_persons_own_language_is_theirs_alone_until_they_drop_it_or_are_forgotten(
    friends, monkeypatch
):
    anna, boris, group = friends.anna, friends.boris, friends.group
    await friends.begin(anna, boris)
    await friends.command(boris, "/language", boris.private)
    assert "Your language: English" in (await friends.browse(boris, "English")).text
    await friends.stack.restart()
    assert (
        commands(friends, boris, group)["language"]
        == "Language"
        != commands(friends, anna, group)["language"]
    )
    assert commands(friends, boris, boris.private)["language"] == "Language"

    with monkeypatch.context() as patch:
        patch.delattr(Languages, "chosen")  # a player's tap asks the database nothing more
        assert RUSSIAN.search(await friends.tap(anna, group, "Готово"))
        await friends.tap(boris, group, "Моё")
        assert "Done" in labels(friends.last(boris, group))
    assert "/status – " in (await friends.command(boris, "/help")).text
    assert RUSSIAN.match((await friends.command(boris, "/pause")).text.lstrip("🗳 "))
    await friends.command(boris, "/rules", boris.private)
    assert not RUSSIAN.search(friends.last(boris).text)

    await friends.command(boris, "/language auto", boris.private)
    assert "Готово" in labels(await friends.command(boris, "/me", boris.private))
    await friends.command(boris, "/language en", boris.private)
    (sure,) = styled(await friends.command(boris, "/forget", boris.private), "danger")
    assert not RUSSIAN.search((await friends.browse(boris, sure)).text)
    assert RUSSIAN.search((await friends.command(boris, "/help", boris.private)).text)
    assert commands(friends, boris, group) == commands(friends, anna, group)
    assert commands(friends, boris, boris.private) == commands(friends, anna, anna.private)


async def test_english_is_offered_once_by_one_button_to_whoever_has_no_russian_telegram(friends):
    anna, boris, vera, gleb, group = (*friends.everyone, friends.group)
    await friends.gather(anna, boris)
    boris.language, vera.language, gleb.language = "de", "en-GB", "en"
    door = await friends.knock(vera)
    assert (
        styled(door, "success") == ["Взять готового персонажа"] and labels(door)[-1] == "🌐 Read in English"
    )
    door = await friends.browse(vera, "Read in English")
    assert not RUSSIAN.search(styled(door, "success")[0])

    assert "🌐 Read in English" in labels(await friends.command(gleb, "/start", gleb.private))
    await friends.command(anna, "/begin")
    await friends.tap(anna, group, "начать сейчас")
    shared = anna.sees(group)
    await friends.tap(boris, group, "Как предложено")
    assert labels(friends.last(boris, group)) == ["🌐 Read in English"] and anna.sees(group) == shared

    await friends.stack.restart()
    for user in (anna, boris, gleb):
        again = await friends.command(user, "/start", user.private)
        assert "Правила" in labels(again) and "🌐" not in " ".join(labels(again))


async def test_the_operator_sets_the_default_and_a_third_language_is_a_folder_read_only_when_used(tmp_path):
    root = tmp_path / "locales"
    for code, source in (("ru", "ru"), ("en", "en"), ("de", "en")):
        shutil.copytree(Path(locales.__file__).parent / source, root / code)
    names = root / "de/interface/common/language.ftl"
    names.write_text(names.read_text("utf-8").replace("English", "Deutsch"), "utf-8")
    translations = Translations(root)
    game = partial(play.the_game, translations)
    async with run_stack(tmp_path, definition=game, default_language="en") as stack:
        friends = Friends(stack)
        anna, group = friends.anna, friends.group
        assert "Join" in labels(await friends.command(anna, "/newgame 10m"))
        await friends.tap(anna, group, "🌐 Language")
        assert labels(friends.last(anna, group))[:3] == ["Русский", "Deutsch", "✓ English"]
        assert commands(friends, anna, group)["language"] == "Language"
        assert stack.tg.description == stack.tg.descriptions["en"] != stack.tg.descriptions["ru"]
        assert translations._interfaces.cache_info().currsize == 1
        assert (await friends.command(anna, "/language deutsch")).text == "🌐 This chat plays in Deutsch."


def test_a_language_whose_folder_is_gone_gives_way_to_the_tables():
    world = lobby("winter")
    assert TRANSLATIONS.of(world, "xx").language == "ru"
