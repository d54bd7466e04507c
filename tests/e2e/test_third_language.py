"""A language is a folder. One that has only been begun can be played, and says the rest in Russian."""

import shutil
from functools import partial

import pytest

from locales import plain, sources, word_lists
from tests.e2e.players import with_buttons
from tests.harness import run_stack
from tests.texts import RU
from tgbot.cli import play
from tgbot.proofread.translation import Translation
from tgbot.text.translations import Translations

GERMAN = {
    "interface/common/language.ftl": "language-name = Deutsch\n .abroad = Deutsch\n .words = german",
    "interface/lobby/lobby.ftl": """
lobby-join = Mitspielen
lobby-days = Belagerung: { $n } { N($n, "Tag", "Tage") }
clock-hours = { $n } Std.
""",
    "words/settings.toml": "numbers.2 = 'zwei'\nlength.'stunden?' = 'h'",
    "words/places.toml": "zones.'Europe/Berlin' = ['Berlin', 'Köln']",
}


@pytest.fixture
def root(tmp_path, monkeypatch):
    folder = shutil.copytree(sources.shipped(), tmp_path / "locales")
    for name, text in GERMAN.items():
        (folder / "de" / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / "de" / name).write_text(text, "utf-8")
    monkeypatch.setattr(sources, "shipped", lambda: folder)
    word_lists.every.cache_clear()
    yield folder
    word_lists.every.cache_clear()


async def test_a_new_folder_is_offered_read_and_understood(tmp_path, root):
    async with run_stack(tmp_path, definition=partial(play.the_game, Translations())) as stack:
        jan = stack.tg.user("Jan")
        group = stack.tg.group("Keller", [jan])
        for command in ("/language Deutsch", "/newgame zwei Stunden", "/settings Köln"):
            jan.command(group, command)
            await stack.idle()
        lobby = next(message for message in jan.sees(group) if "Belagerung" in message.text)
        assert "Belagerung: 9 Tage" in lobby.text and "2 Std." in lobby.text
        assert {"Mitspielen", RU.plain("lobby-begin")} <= {button.text for button in lobby.buttons}
        assert stack.campaign(group).pace.zone == "Europe/Berlin"
        await jan.tap(lobby, "Mitspielen")
        await stack.idle()
        assert with_buttons(jan, jan.private) and stack.tg.refusals == []


def test_what_it_lacks_is_said_in_russian_by_russian_rules_and_is_reported(root):
    texts = Translations().outside("de")
    assert [texts.plain("lobby-days.button", n=n) for n in (1, 2, 5)] == ["1 день", "2 дня", "5 дней"]
    assert (texts.cards.plain("vera"), plain("demo-send", "de")) == ("Вера", "Отправить")
    faults = Translation(root, "de", ["interface/lobby/lobby.ftl", "demo.ftl"]).faults()
    assert "de/demo.ftl: missing: the whole file" in faults
    assert "de/interface/lobby/lobby.ftl: lobby-days.button: missing" in faults
