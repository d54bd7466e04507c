"""Cards and their texts must fit each other, and the examples must work as written."""

import re
from itertools import pairwise
from pathlib import Path

import pytest

import locales
from engine.content import ContentError, Edition, Pack, limits, scenario_ids
from engine.content.pack_cards import library_with
from engine.rules import game
from locales import Catalog, sources
from tests.texts import RU, TRANSLATIONS
from tgbot.proofread import proofread_all, proofread_pack
from tgbot.text.faults import in_english, lines

ROOT = Path(locales.__file__).parents[1]
FATE = "fate.mine.do = {}"
# A fate card's text, and the cause.
BROKEN = [
    (None, "missing"),
    ("{ $who } молчит.", "variables here: $g, $name"),
    ("{ $name } не вернулся.", "no gender forms in 'не вернулся'"),
    ("а" * 521, "521 characters, and only 520 fit"),
    ("<b>Тихо</b>", "cards are plain text"),
    ('{ G($g, "тихо", "\\u003Cb>") }', "cards are plain text"),
    ('{ "\\u200B" }', "is empty"),
    ("а\u202eб", "U+202E"),
    ("а\n  " * 13, "too many lines: at most 12"),
    ("{ $name }" * 13, "more than 12 times"),
]
LAUGHS = "".join(f"x{n} = {f'{{ x{n + 1} }}' * 30}\n" for n in range(5)) + "x5 = ха"


def problems_of(cards, texts="mine = Тихо."):
    with pytest.raises(ContentError) as refused:
        proofread_pack(Pack({"mine.toml": cards, "mine.ftl": texts}))
    assert all(lines(RU.interface, refused.value.faults))
    return in_english(refused.value.faults)


def texts_with(*packs):
    edition = Edition(packs=tuple(pack.hash for pack in packs))
    return TRANSLATIONS.of(game.new_world("texts", content=library_with("winter", packs), edition=edition))


def test_the_guides_example_passes():
    guide = (ROOT / "docs" / "content.md").read_text(encoding="utf-8")
    files = {f"a.{kind}": re.search(f"```{kind}\n(.*?)```", guide, re.DOTALL)[1] for kind in ("toml", "ftl")}
    assert proofread_pack(Pack(files)) == 2


def test_every_shipped_scenario_is_in_order():
    assert [loaded.library.scenario_id for loaded in proofread_all()] == list(scenario_ids())


def test_every_cause_has_its_words_in_both_languages_and_no_words_are_idle():
    code = "".join(
        path.read_text("utf-8") for top in ("engine", "tgbot") for path in (ROOT / top).rglob("*.py")
    )
    causes = {f"fault-{cause}" for cause in re.findall(r'\bfault\(\s*"([a-z0-9-]+)"', code)} | {
        "fault-in-text"
    }
    for language in ("ru", "en"):
        file = sources.shipped() / language / "interface" / "packs" / "faults.ftl"
        assert Catalog(language, sources.read(file)).patterns.keys() == causes


def test_every_broken_text_is_named_with_its_file_card_and_cause():
    cards = [f"fate.broken_{n}.do = {{}}" for n in range(len(BROKEN))]
    texts = [f"broken_{n} = {text}" for n, (text, _) in enumerate(BROKEN) if text]
    cards.append('trials.vote = { where = "morning", nodes.start.options = { a.safe = true, b = {} } }')
    texts.append(f"vote = Спор\nvote-start = {{ $name }} молчит.\n    .a = {'а' * 27}\nvote-retold = <i>")
    expected = [(f"fate.broken_{n}: text broken_{n}", cause) for n, (_, cause) in enumerate(BROKEN)] + [
        ("trials.vote: text vote-start", "variables here: none"),
        ("trials.vote: text vote-start.a", "27 characters, and only 26 fit"),
        ("trials.vote: text vote-start.b", "missing"),
        ("trials.vote: text vote-retold", "plain text"),
    ]
    for line, (where, cause) in zip(problems_of("\n".join(cards), "\n".join(texts)), expected, strict=True):
        assert line.startswith(f"mine.{'toml' if cause == 'missing' else 'ftl'}: {where}: ")
        assert cause in line


@pytest.mark.parametrize(
    ("texts", "problem"),
    [
        ("mine = 1\nmine = 2", "text mine: already defined in mine.ftl"),
        ("# note\nmine = { $name", "in line 2: mine = { $name"),
        ("mine = Тихо.\n\t.radio = Тихо.", "line 2 is indented with a tab"),
        ("mine = Тихо.\n\u00a0\u00a0.radio = Тихо.", "line 2 has a no-break"),
        ("mine-start\u00a0= Тихо.", "line 1 has a no-break"),
        ('mine = { "\\UFFFFFF" }', "U+FFFFFF"),
        ("mine = «Да» { G($g, «он», «она») }", "line 1 has curly quotes"),
        ('mine = { G($g, "ушёл") }', "G takes a gender and both of its forms"),
        ("mine = { NUMBER($name) }", "the only function is G"),
        ("mine = { $name ->\n [Ann] <b>\n *[other] Тихо.\n }", "may vary only by"),
        ("mine = { vera }", "refers to vera, which is not in this pack"),
        ("mine = { mine }", "round in a loop"),
        (f"mine = {'{' * 7}$name{'}' * 7}", "more than 6 deep"),
        (f"mine = {'{' * 5000}", "nested too deeply"),
        ("mine = { x0 }\n" + LAUGHS, "expands far past"),
        ("mine = Тихо.\nvera = Клава", "text vera: it belongs to the game's own card vera"),
        ("mine = Тихо.\nzoo-retold = Клава", "text zoo-retold: it belongs to the game's own card zoo"),
    ],
)
def test_a_text_that_cannot_be_read_or_reaches_too_far_is_refused(texts, problem):
    (line,) = problems_of(FATE, texts)
    assert line.startswith("mine.ftl: ") and problem in line


def chain(length, exits):
    nodes = ["start", *(f"n{n}" for n in range(length - 1))]
    steps = (f"nodes.{a}.roll.{10 - n} = '{b}'" for a, b in pairwise(nodes) for n in range(exits))
    return "\n".join(["[guests.mine]", *steps, f"nodes.{nodes[-1]} = {{}}"])


@pytest.mark.parametrize(
    ("cards", "problem"),
    [
        ("# nothing", "no cards"),
        ("fate.mine.tone = «kind»", "line 1 has curly quotes"),
        (f"{FATE}\n{FATE}", "line 2 defines what is already defined"),
        ("a = " + "[\n" * 5000, "nested too deeply"),
        ("fate.mine.do.gain.wood = 31", "fate.mine: do.gain.wood: must be at most 30"),
        ("fate.mine.do.cold = '-99999'", "do.cold: must be at least -30"),
        (f"fate.mine.do.remember = '{'x' * 65}'", "over 64 characters"),
        (
            "scenarios.mine = { season = 'winter', balance.crowds.4.raid.theft = 99 }",
            "theft: must be at most 30",
        ),
        ("\n".join(f"fate.m{n}.do = {{}}" for n in range(limits.CARDS + 1)), "501 cards"),
        (chain(41, 1), "nodes: too many entries: at most 40"),
        (chain(13, 1), "has 13 nodes"),
        (chain(4, 6), "over 200 ways"),
        ("starting_stock.book = 9", "cannot change the rulebook's tables"),
        ("fate.vera.do = {}", "the id is taken by the game's own"),
        ("fate.summer.do = {}", "the id is taken by the game's own"),
        ("fate.mine.do.forget = 'owes_lender'", "belongs to the game's own cards"),
        ("fate.mine.do.gain.gold = 1", "mine.toml: fate.mine: unknown item 'gold'"),
        ("residents.mine = { foes.arms = ['axe'], nodes.start.do.meet = 'mine' }", "might never end"),
    ],
    ids=lambda value: value[:30],
)
def test_a_pack_past_a_limit_or_at_the_shipped_cards_is_refused(cards, problem):
    (line,) = problems_of(cards)
    assert problem in line


def test_a_pack_words_only_its_own_cards_whatever_its_files_are_called():
    own = Pack(
        {"raids.toml": "fate.away.do = {}", "raids.ftl": "-it = окно\nline = В { -it }\naway = { line }."}
    )
    other = Pack({"raids.toml": FATE, "raids.ftl": "mine = Тихо.\naway = Чужое.\nline = Чужое."})
    assert proofread_pack(own) == proofread_pack(other) == 1
    texts, raid = texts_with(other, own), next(iter(RU.content.raids))
    assert texts.cards.plain("away") == "В окно."
    assert texts.interface is RU.interface and "away" in texts
    assert texts.content.raids is RU.content.raids and texts.cards.plain(raid) == RU.cards.plain(raid)
    assert "away" not in texts_with(other).cards and "away" not in RU.cards
    assert texts == RU and repr(texts) != repr(RU)


def test_a_pack_that_holds_a_scenario_is_checked_as_that_scenario():
    assert problems_of('scenarios.flood.season = "winter"', "flood = Паводок\n    .about = Вода.") == [
        "mine.toml: scenarios.flood: text flood.opening: missing"
    ]


def test_the_largest_shipped_scenario_would_pass_as_a_pack():
    folders = (ROOT / top / "scenarios" / "gangs" for top in ("engine/content/data", "locales/ru"))
    files = {path.name: path.read_text("utf-8") for folder in folders for path in folder.iterdir()}
    cards = "".join(text for name, text in files.items() if name.endswith(".toml"))
    own = re.findall(r'^\[\w+\.(\w+)\]|remember = "(\w+)"', cards, re.MULTILINE)
    names = re.compile(rf"\b({'|'.join({card or flag for card, flag in own})})\b")
    assert (
        proofread_pack(
            Pack({name: names.sub(lambda it: "z" + it[0][1:], text) for name, text in files.items()})
        )
        > 100
    )
