"""Cards and their texts must fit each other, and the example in the docs must work as written."""

import re
from pathlib import Path

import pytest

from engine.content import ContentError, scenario_ids
from tests.texts import RU
from tgbot.proofread import proofread, proofread_all

GUIDE = Path(__file__).parents[2] / "docs" / "content.md"
# A fate card's text, and the cause.
BROKEN = [
    (None, "missing"),
    ("{ $who } молчит.", "variables here: $g, $name"),
    ('{ $name } { G($g, "ушёл") }.', "G takes a gender and both of its forms"),
    ("{ $name } не вернулся.", "no gender forms in 'не вернулся'"),
    ("а" * 521, "521 characters, and only 520 fit"),
    ("<b>Тихо</b>", "cards are plain text"),
]


def problems_of(folder):
    with pytest.raises(ContentError) as refused:
        proofread(folder)
    return refused.value.problems


def test_the_guides_example_passes_over_the_shipped_cards_and_texts(tmp_path):
    for kind in ("toml", "ftl"):
        example = re.search(f"```{kind}\n(.*?)```", GUIDE.read_text(encoding="utf-8"), re.DOTALL)[1]
        (tmp_path / f"example.{kind}").write_text(example, encoding="utf-8")
    loaded = proofread(tmp_path)
    assert loaded.sources["trials", "pram"] == loaded.sources["fate", "pram_owner"] == "example.toml"


def test_every_broken_text_is_named_with_its_file_card_and_cause(tmp_path):
    cards = [f"fate.broken_{n}.do = {{}}" for n in range(len(BROKEN))]
    texts = [f"broken_{n} = {text}" for n, (text, _) in enumerate(BROKEN) if text]
    cards.append('trials.vote = { where = "morning", nodes.start.options = { a.safe = true, b = {} } }')
    texts.append(f"vote = Спор\nvote-start = {{ $name }} молчит.\n    .a = {'а' * 27}")
    (tmp_path / "mine.toml").write_text("\n".join(cards))
    (tmp_path / "mine.ftl").write_text("\n".join(texts), encoding="utf-8")
    expected = [(f"fate.broken_{n}: text broken_{n}", cause) for n, (_, cause) in enumerate(BROKEN)] + [
        ("trials.vote: text vote-start", "variables here: none"),
        ("trials.vote: text vote-start.a", "27 characters, and only 26 fit"),
        ("trials.vote: text vote-start.b", "missing"),
    ]
    for line, (where, cause) in zip(problems_of(tmp_path), expected, strict=True):
        assert line.startswith(f"mine.toml: {where}: ")
        assert cause in line


def test_text_files_that_cannot_be_read_are_named(tmp_path):
    (tmp_path / "zz_1.ftl").write_bytes("a = Мороз".encode("cp1251"))
    (tmp_path / "zz_2.ftl").write_text("twice = 1\ntwice = 2\nbroken = { $name")
    old, twice, broken = problems_of(tmp_path)
    assert old.startswith("zz_1.ftl: not UTF-8")
    assert twice == "zz_2.ftl: twice is already defined in zz_2.ftl"
    assert broken.startswith("zz_2.ftl: ")
    assert broken.endswith("in: broken = { $name")


def test_a_card_neither_takes_nor_shadows_a_text_of_the_interface(tmp_path):
    assert "away" in RU and "away" not in RU.cards
    (tmp_path / "mine.toml").write_text("fate.away.do = {}")
    assert problems_of(tmp_path) == ["mine.toml: fate.away: text away: missing"]
    (tmp_path / "mine.ftl").write_text("away = { $name } смотрит в окно.", encoding="utf-8")
    assert "away" in proofread(tmp_path).library.fate


def test_a_folder_that_holds_a_scenario_is_checked_as_that_scenario(tmp_path):
    (tmp_path / "mine.toml").write_text('scenarios.flood.season = "winter"')
    # It has the name of a shared file, and replaces nothing.
    (tmp_path / "events.ftl").write_text("flood = Паводок\n    .about = Вода.", encoding="utf-8")
    with pytest.raises(ContentError) as refused:
        proofread_all(tmp_path)
    assert refused.value.problems == [
        "scenarios/flood/mine.toml: scenarios.flood: text flood.opening: missing"
    ]


def test_every_shipped_scenario_is_in_order():
    assert [loaded.library.scenario_id for loaded in proofread_all()] == list(scenario_ids())
