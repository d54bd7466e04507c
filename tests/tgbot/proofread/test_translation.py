"""Each way in which a translation can go wrong is named, with its file and text."""

import shutil

import pytest

from locales import sources
from tgbot.proofread.translation import Translation

FILE = "interface/a.ftl"
WENT = '{ $name } { G($g, "ушёл", "ушла") }.'
DAYS = '{ $n } { N($n, "день", "дня", "дней") }'
FLAG = "{ $late ->\n [1] поздно\n *[0] рано\n }"


@pytest.fixture
def root(tmp_path):
    for language in ("ru", "en"):
        shutil.copytree(sources.shipped() / language / "words", tmp_path / language / "words")
    return tmp_path


def write(root, file=FILE, **sides):
    for language, text in sides.items():
        (root / language / file).parent.mkdir(parents=True, exist_ok=True)
        (root / language / file).write_text(text, "utf-8")


def faults(root, russian, english, file=FILE):
    write(root, file, ru=russian, en=english)
    Translation(root, "en").record()
    return [line.removeprefix(f"en/{file}: ") for line in Translation(root, "en").faults()]


@pytest.mark.parametrize(
    ("russian", "english", "fault"),
    [
        ("а\n .b = б", "a", "a.b: missing"),
        ("а", "a\n .b = b", "a.b: extra"),
        ("а", "a\na = b", "a: defined twice"),
        ("а", "{ $name", "in: a = { $name"),
        (WENT, "Gone.", "lost the placeholder $name"),
        (WENT, "{ $name } and { $who }", "unknown placeholder $who"),
        ("{ $name }", '{ $name } and { G($g, "his", "her") } dog', "unknown placeholder $g"),
        ("<b>а</b>", "<b>a", "lost the tag </b>"),
        ("а", "a</i>", "unknown tag </i>"),
        ("а", "{ b }", "refers to b"),
        (FLAG, "{ $late ->\n *[0] early\n }", "lost the variant [1] of $late"),
        (FLAG, "{ $late ->\n [1] a\n [yes] b\n *[0] c\n }", "unknown variant [yes]"),
        (WENT, '{ $name } took { G($g, "his") } bag.', "G takes a gender and both forms"),
        (WENT, "{ $name } { $g ->\n *[m] left\n }", "needs the variants [m] and [f]"),
        (WENT, "{ $name } took his bag.", "'his' is the same for every character"),
        (DAYS, '{ $n } { N($n, "day", "days", "days") }', "2 plural forms: one, other"),
        (DAYS, "{ $n } { $n ->\n [few] days\n *[other] days\n }", "needs the plural forms one, other"),
        (DAYS, '{ $n } { N($n, "day", "дней") }', "Russian is left in it: дней"),
    ],
)
def test_a_loss_is_named(root, russian, english, fault):
    (line,) = faults(root, f"a = {russian}", f"a = {english}")
    assert fault in line


@pytest.mark.parametrize(
    ("russian", "english"),
    [
        (WENT, "a = { $name } left."),
        (WENT, 'a = { $name } took { G($g, "his", "her") } bag.'),
        (WENT, "# she: the neighbour\na = { $name } took her bag."),
        (f"{WENT} Она молчит.", "a = { $name } left. She says nothing."),
        (DAYS, "a = { $n } { $n ->\n [one] day\n *[other] days\n }"),
        ("{ $people ->\n [1] ушёл\n *[other] ушли\n }", "a = left"),
        ("Русский", "# russian: the language's own name\na = Русский"),
        ("{ $name }", "-who = the\nb = { $name }\na = { -who } { b }"),
    ],
)
def test_what_english_does_otherwise_is_no_loss(root, russian, english):
    other = "\nb = { $name }" * ("\nb =" in english)
    assert faults(root, f"a = {russian}{other}", english) == []


def test_a_label_must_fit_its_button_in_its_widest_form(root):
    label = 'item-axe = Axe\n .short = { N($n, "Axe", "Axes, hatchets and adzes") }'
    assert faults(root, 'item-axe = Топор\n .short = { N($n, "а", "б", "в") }', label)[0].startswith(
        "item-axe.short: 24 characters, and only"
    )
    card = "zoo = {}\n .special = {}"
    assert faults(root, card.format("Зоосад", "а"), card.format("Zoo", "a" * 27), "decks/zoo.ftl")[0] == (
        "zoo.special: 27 characters, and only 26 fit"
    )


def test_a_foreign_word_must_be_spelt_as_in_its_own_entry(root):
    russian = "say_water = луэш\n .means = вода\na = «Луэш!»\nb = Тихо."
    english = "say_water = lush\n .means = water\na = “Luesh!”\nb = Lush grass."
    assert faults(root, russian, english, "decks/words.ftl") == [
        "a: lost the foreign word 'lush'",
        "b: 'lush' would be taken for a foreign word",
    ]


def test_a_translation_is_stale_from_a_change_of_the_russian_until_it_is_recorded_again(root):
    assert faults(root, "a = а\nb = б", "a = a\nb = b") == []
    write(root, ru="# A comment changes nothing.\na = а\nb = в")
    write(root, "interface/other.ftl", ru="c = ц", en="c = c")
    stale, new = Translation(root, "en").faults()
    assert stale.startswith(f"en/{FILE}: b: stale") and "translated en/interface/other.ftl" in new
    assert Translation(root, "en", ["interface/other.ftl"]).record() == 1
    assert Translation(root, "en").faults() == [stale]
    assert Translation(root, "en", ["interface/other.ftl"]).faults() == []
    assert Translation(root, "en", ["interface"]).record() == 1
    assert Translation(root, "en").faults() == []


def test_a_missing_file_an_extra_one_and_a_broken_word_list_are_named(root):
    write(root, ru="a = а")
    write(root, "b.ftl", en="b = b")
    assert Translation(root, "en").faults() == [
        "en/b.ftl: extra: Russian has no such file",
        f"en/{FILE}: missing: the whole file",
    ]
    write(root, "words/grammar.toml", en="leters = 'abc'")
    assert Translation(root, "en").faults() == [
        "en/words/grammar.toml: leters: Extra inputs are not permitted"
    ]
