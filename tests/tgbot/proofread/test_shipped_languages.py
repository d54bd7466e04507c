"""`shelterbot check` passes for every shipped language."""

from fnmatch import filter as matching
from pathlib import Path

import pytest

from engine.startup.settings import SetupError
from locales import sources, word_lists
from tests.texts import RU
from tgbot.cli import content
from tgbot.proofread import interface
from tgbot.proofread.folder import LanguageFolder


@pytest.mark.parametrize("language", sources.languages()[1:])
def test_a_shipped_translation_is_whole_and_up_to_date(language, capsys):
    content.check(only=[Path(language)])
    assert f"{language} is in order" in capsys.readouterr().out


@pytest.mark.parametrize("path", ["ru", "xx", "en/nowhere.ftl", "."])
def test_a_path_that_holds_no_translation_is_refused(path):
    with pytest.raises(SetupError, match="holds no translation"):
        content.check(only=[Path(path)])


def test_the_original_meets_what_is_asked_of_translations():
    word_lists.every()[0].check()
    keys = RU.interface.patterns
    listed = [
        key for table in ("labels", "variables") for each in interface.listed(table).values() for key in each
    ]
    assert [pattern for pattern in listed if not matching(keys, pattern)] == []
    folder = LanguageFolder(Path(sources.shipped()), "ru")
    labels = [
        (key, folder.outline(name, key).width, room)
        for name in filter(sources.is_interface, folder.names)
        for key in folder.file(name).patterns
        if (room := interface.room(key))
    ]
    assert [label for label in labels if label[1] > label[2]] == []
