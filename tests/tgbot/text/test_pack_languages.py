"""A pack is read in the reader's language if it has that one, and otherwise as it was written."""

import io
import zipfile

import pytest

from engine.content import ContentError, Pack
from engine.content.pack_files import from_files
from locales import Catalog
from tgbot.proofread.content import proofread_pack
from tgbot.text.card_texts import CardTexts

CARDS = {"pram.toml": "fate.pram.do = { neediest = { depression = 1 } }"}
RUSSIAN, ENGLISH = "pram = Во дворе стоит коляска.", "pram = A pram stands in the yard."


@pytest.mark.parametrize(
    ("texts", "to_a_russian", "to_an_english_reader"),
    [
        ({"pram.ftl": RUSSIAN}, RUSSIAN, RUSSIAN),
        ({"pram.ftl": ENGLISH}, ENGLISH, ENGLISH),
        ({"pram.en.ftl": ENGLISH}, ENGLISH, ENGLISH),
        ({"pram.ftl": RUSSIAN, "pram.EN.ftl": ENGLISH}, RUSSIAN, ENGLISH),
        ({"pram.ftl": ENGLISH, "pram.ru.ftl": RUSSIAN}, RUSSIAN, ENGLISH),
        ({"ru.ftl": RUSSIAN, "en.ftl": ENGLISH}, RUSSIAN, ENGLISH),
        ({"pram/ru/pram.ftl": RUSSIAN, "pram/en/pram.ftl": ENGLISH}, RUSSIAN, ENGLISH),
    ],
)
def test_each_reader_gets_the_nearest_language(texts, to_a_russian, to_an_english_reader):
    with zipfile.ZipFile(file := io.BytesIO(), "w") as archive:
        for name, text in (CARDS | texts).items():
            archive.writestr(name, text)
    pack = from_files({"pram.zip": file.getvalue()})
    assert proofread_pack(pack) == 1
    read = [CardTexts(language, Catalog(language, {}), [pack]).plain("pram") for language in ("ru", "en")]
    assert [f"pram = {text}" for text in read] == [to_a_russian, to_an_english_reader]


def test_a_language_that_lacks_a_text_is_named():
    with pytest.raises(ContentError) as error:
        proofread_pack(Pack(CARDS | {"pram.ftl": RUSSIAN, "pram.en.ftl": "pram-later = Later."}))
    assert [(each.cause, each.places[0]) for each in error.value.faults] == [("text-missing", "pram.en.ftl")]
