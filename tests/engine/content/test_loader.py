"""Each kind of broken content is refused with its file, its card and the cause."""

import pytest

from engine.content import ContentError, Library, shipped
from engine.content.card_files import blame, parse, toml_texts
from engine.content.checks.cards import library_faults
from engine.content.faults import refuse_any
from engine.content.loader import assemble, own_files, shared_files
from tgbot.text.faults import in_english

ASKS = "nodes.start.options"
PERSON = 'gender = "f", calling = "clerk"'
PLACE = (
    'distance = "near", danger = 0, loot = { book = 1, herb = 1, shell = 1, coffee = 1 }, special_time = 1'
)
TALKS = f'foes.arms = ["fists"], {ASKS}.talk = {{}}'
GOODS = "commission = 0, goods = { book = 1, herb = 1, shell = 1, %s = 1 }"
CELLS = """finds.book = 1, cells.door = { floor = 0, column = 0, kind = "entrance" }, \
cells.pit = { floor = 0, column = %d, kind = "%s" }"""

# The deck, the card's fields, and the cause.
MISSHAPEN = [
    ("events", "cold = 0, colt = 1", "colt: there is no such field"),
    ("events", 'tone = "kind"', "cold: this field is required"),
    ("events", "cold = 9", "cold: must be at most 3"),
    ("events", "cold = 0, chapters = []", "chapters: too few entries: at least 1"),
    ("events", "cold = 0, do.gain.book = 0", "do.gain.book: must be at least 1"),
    ("events", "cold = 0, do.steal = -1", "do.steal: must be at least 0"),
    ("fate", "do.actor.thirst = 1", "do.actor.thirst: must be one of hunger,"),
    ("guests", f"{ASKS}.{'o' * 29}.safe = true", "at most 28 of them fit a button"),
    (
        "guests",
        f"nodes.start.do.trade = {{ {GOODS.replace(', %s = 1', '')} }}",
        "too few entries: at least 4",
    ),
    ("exploration", 'when.setting = "moon", nodes.start = {}', "when.setting: must be one of building,"),
    ("residents", "foes.arms = [], nodes = {}", "foes.arms: too few entries: at least 1"),
    ("houses", "finds = {}, cells = {}", "finds: too few entries: at least 1"),
    (
        "locations",
        f'{PLACE}, supplies.wood = -1, look = "x", special = "x"',
        "supplies.wood: must be at least 0",
    ),
    (
        "recipes",
        'fitting = "bed", later = { item = "herb", days = 1, faces = [] }',
        "later.faces: too few entries",
    ),
]
OUT = f"{ASKS}.out.safe = true"
FOUR_TAPS = ", ".join(
    f'nodes.{node}.options.on = {{ safe = true, go = "{after}" }}'
    for node, after in (("start", "a"), ("a", "b"), ("b", "c"), ("c", ""))
)
UNPLAYABLE = [
    ("events", "cold = 1, do.start.still.wood = 3", "3 wood into still, whose printed cost has 2"),
    ("events", "cold = 1, do.start.mill.wood = 1", "unknown fitting 'mill'"),
    ("night_scenes", FOUR_TAPS, "a path takes 4 taps of the actor"),
    ("night_scenes", "nodes.start = {}", "`start` asks the actor and does nothing"),
    ("night_scenes", f"{OUT}, nodes.start.do.actor.fatigue = 1", "`start` asks the actor and does nothing"),
    ("night_scenes", f'{OUT}, {ASKS}.on.go = "a", nodes.a.do.raid.theft = 1', "`raid` does not work in this"),
    ("night_scenes", f"{OUT}, pair = true", "`pair` needs a card with `other`"),
    ("night_scenes", f"{OUT}, pair = true, other = {{}}, {ASKS}.on = {{}}", "before the other is asked"),
    ("night_scenes", f'{OUT}, other.shared = "never_set"', "unknown flag (no card remembers it)"),
    ("bedside_scenes", f'{OUT}, {ASKS}.on.go = "a", nodes.a.do.steal = 1', "`steal` does not work in this"),
    ("bedside_scenes", f'{OUT}, {ASKS}.on.go = "a", nodes.a.do.bond = 1', "`bond` needs a card with `other`"),
    ("guests", f'{OUT}, nodes.start.asks = "other"', "`asks` works only in a night scene with `pair`"),
    ("events", "cold = 0, do.gain.gold = 1", "unknown item 'gold'"),
    ("events", 'cold = 0, do.lose = { "" = 1 }', "unknown item ''"),
    ("events", "cold = 0, when.day = 2", "dealt ahead"),
    ("events", "cold = 0, do.loot = 1", "`loot` does not work at home"),
    ("fate", 'do.perk = "flight"', "unknown perk 'flight'"),
    ("fate", 'do.recruit = "nobody"', "unknown recruit 'nobody'"),
    ("fate", 'do.forget = "never_set"', "unknown flag (no card remembers it) 'never_set'"),
    ("fate", 'do = {}, when.flag = "never_set"', "unknown flag (no card remembers it) 'never_set'"),
    ("fate", "do = {}, when.after = 2", "`after` counts days"),
    ("fate", 'do = {}, when.lacks = ["gold"]', "unknown item 'gold'"),
    ("fate", 'do = {}, when.fitting = "sauna"', "unknown fitting 'sauna'"),
    ("fate", 'do = {}, when.preset = "nobody"', "unknown character 'nobody'"),
    ("fate", 'do = {}, when.calling = "king"', "unknown calling 'king'"),
    ("fate", 'do = {}, when.trait = "tall"', "unknown trait 'tall'"),
    ("fate", 'do = {}, when.skill = "flight"', "unknown skill 'flight'"),
    ("goals", "chapters = [3], need = {}, reward = {}, price = {}", "the third chapter has no goal"),
    ("perks", 'use = "sortie", do.noise = 1', "may lower the noise, but not raise it"),
    ("perks", 'use = "sortie", do.leave = true', "only in a card with nodes"),
    ("fate", 'do.escape = "everyone"', "`escape` works only in a last throw"),
    ("fate", 'do.remember = "owes_lender"', "only a way out may set a debt's flag"),
    ("fate", 'do = {}, when.throw = "any"', "`throw` works only in an ending"),
    ("endings", 'priority = 1, when.throw = "flight"', "unknown last throw 'flight'"),
    ("debts", 'when.flag = "never_set", nodes.start = {}', "so that it comes on its day"),
    ("dilemmas", 'when.calling = "medic", nodes.start = {}', "the whole house decides"),
    ("ways_out", f"{ASKS}.no.safe = true", "where a debt's flag is set"),
    ("ways_out", f'{ASKS}.no = {{ safe = true, go = "a" }}, nodes.a.do.cold = -1', "must refuse"),
    ("last_throws", f"{ASKS} = {{ no.safe = true, go = {{}} }}", "needs a `luck` check"),
    ("guests", "nodes.first = {}", "no 'start' node"),
    ("guests", 'nodes.start.go = "nowhere"', "unknown node nowhere"),
    ("guests", "nodes.start = {}, nodes.attic = {}", "unreachable node attic"),
    ("guests", 'nodes.start.go = "again", nodes.again.go = "start"', "go round in a loop"),
    ("guests", 'nodes.start = { go = "end", roll.10 = "end" }, nodes.end = {}', "more than one of"),
    ("guests", 'nodes.start.roll.9 = "end", nodes.end = {}', "the last is 10"),
    ("guests", f"{ASKS}.yes = {{}}", "no default way out"),
    ("guests", f"{ASKS} = {{ yes.safe = true, no.safe = true }}", "no default way out"),
    ("guests", f"{ASKS}.yes = {{ safe = true, pay.book = 1 }}", "may not need or cost anything"),
    (
        "guests",
        f"{ASKS} = {{ a.safe = true, b = {{}}, c = {{}}, d = {{}}, e = {{}}, f = {{}} }}",
        "more than 5",
    ),
    ("guests", f'{ASKS}.yes = {{ safe = true, check = "luck" }}', "`check`, `go` and `fail` come together"),
    ("guests", f"{ASKS}.yes = {{ safe = true, noise = 1 }}", "exist only on a sortie"),
    ("guests", f"{ASKS} = {{ no.safe = true, yes.pay.gold = 1 }}", "unknown item 'gold'"),
    ("guests", f"nodes.start.do.trade = {{ {GOODS % 'water'} }}", "unknown or priceless item 'water'"),
    ("trials", 'where = "night", place = "nowhere", nodes.start = {}', "only a trial on a sortie"),
    ("exploration", 'place = "nowhere", nodes.start = {}', "unknown location 'nowhere'"),
    (
        "exploration",
        'place = "dachas", when.setting = "street", nodes.start = {}',
        "no place where it can be dealt has the setting 'street'",
    ),
    ("fate", 'do = {}, when.setting = "street"', "`setting` does not work at home"),
    ("exploration", "nodes.start.do.cold = 1", "`cold` does not work on a sortie"),
    ("exploration", 'nodes.start.do.meet = "nobody"', "unknown resident 'nobody'"),
    ("exploration", 'nodes.start.do = { meet = "any", leave = true }', "only one of trade, fight"),
    ("residents", 'foes.arms = ["fists"], nodes.start = {}', "needs a way to talk"),
    ("residents", f"{TALKS}, {ASKS}.flee = {{}}", "not named trade, hide"),
    ("residents", f'{TALKS}, nodes.start.do.meet = "any"', "only offers ways to talk"),
    ("residents", f"{TALKS}, carries.gold = 1", "unknown item 'gold'"),
    ("locations", f'{PLACE}, supplies = {{}}, look = "", special = "nowhere"', "unknown scene ''"),
    ("presets", f'{PERSON}, traits = ["smoker", "tall"]', "unknown trait 'tall'"),
    ("presets", f'{PERSON}, traits = ["smoker", "heavy_smoker"]', "two traits of one family"),
    ("presets", f'{PERSON}, traits = ["encouraging", "big_eater"]', "costs 4 points"),
    ("houses", CELLS % (1, "empty"), "exactly one entrance and one cellar"),
    ("houses", CELLS % (0, "cellar"), "two cells stand in one place"),
    ("houses", CELLS % (2, "cellar"), "no way leads to pit"),
    ("houses", CELLS % (1, "cellar"), "at least 3 holes"),
    ("houses", CELLS % (1, "cellar"), "at least 3 piles"),
    ("traits", 'points = 1, craves = "tea"', "unknown item 'tea'"),
    ("fittings", "cost.gold = 1", "unknown item 'gold'"),
    ("fittings", 'cost = {}, upgrades = "sauna"', "unknown fitting 'sauna'"),
    ("recipes", 'fitting = "sauna"', "unknown fitting 'sauna'"),
    ("recipes", 'fitting = "bed", needs.gold = 1', "unknown item 'gold'"),
    ("recipes", 'fitting = "bed", later = { item = "gold", days = 1, faces = [1] }', "unknown item 'gold'"),
    (
        "recipes",
        'fitting = "bed", either = { usual = "wood", other = "coal", takes = 1 }',
        "unknown item 'coal'",
    ),
    ("recipes", 'fitting = "bed", either = { usual = "wood", other = "book" }', "exactly one of `takes`"),
    ("recipes", 'fitting = "bed", boost = { fitting = "chair", saves = 1 }', "saves more than"),
]


def refusal_of(folder):
    """As if its files were shipped."""
    with pytest.raises(ContentError) as refused:
        loaded = assemble("winter", shared_files() | parse(toml_texts(folder)), own_files("winter"))
        refuse_any(blame(loaded.sources, library_faults(loaded.library, loaded.tables)))
    return in_english(refused.value.faults)


@pytest.mark.parametrize("cases", [MISSHAPEN, UNPLAYABLE], ids=["misshapen", "unplayable"])
def test_every_broken_card_of_a_file_is_named_with_its_cause(tmp_path, cases):
    cards = (f"{deck}.broken_{n} = {{ {fields} }}" for n, (deck, fields, _) in enumerate(cases))
    (tmp_path / "mine.toml").write_text("\n".join(cards))
    problems = refusal_of(tmp_path)
    missed = [
        (deck, fields, cause)
        for n, (deck, fields, cause) in enumerate(cases)
        if not any(line.startswith(f"mine.toml: {deck}.broken_{n}: ") and cause in line for line in problems)
    ]
    assert missed == []
    assert all(line.startswith("mine.toml: ") for line in problems)


@pytest.mark.parametrize(
    ("content", "problem"),
    [
        (b"[events.x]\ncold = ", "mine.toml: Invalid value"),
        ("# Мороз".encode("cp1251"), "mine.toml: not UTF-8"),
        (b"[evnets.x]\ncold = 1", "mine.toml: there is no deck called 'evnets'"),
        (b"balance.fate = 1", "mine.toml: balance.fate: already defined in balance.toml"),
        (b"events.Frost.cold = 1", "mine.toml: events.Frost: an id is lower-case Latin"),
        (b"starting_stock.gold = 1", "mine.toml: starting_stock.gold: unknown item 'gold'"),
        (b"events.twin.cold = 1\nfate.twin.do = {}", "mine.toml: fate.twin: the id is taken in events"),
    ],
)
def test_a_broken_file_is_named(tmp_path, content, problem):
    (tmp_path / "mine.toml").write_bytes(content)
    (line,) = refusal_of(tmp_path)
    assert line.startswith(problem)


def test_one_draft_cannot_hide_another_of_the_same_name(tmp_path):
    for folder in (tmp_path / "old", tmp_path / "new"):
        folder.mkdir()
        (folder / "mine.toml").write_text("")
    assert refusal_of(tmp_path) == ["mine.toml: two files have this name; rename one"]


def test_a_balance_without_every_level_crowd_and_distance_is_refused():
    empty = parse({"balance.toml": "[balance]\nlevels = {}\ncrowds = {}\nextra_find = {}"})
    with pytest.raises(ContentError) as refused:
        assemble("bare", shared_files() | empty, parse({"own.toml": "scenarios.bare.season = 'winter'"}))
    short = {each.card for each in refused.value.faults if each.cause == "few-entries"}
    assert short == {"levels", "crowds", "extra_find"}


def changed(**decks):
    fields = {name: getattr(shipped().library, name) for name in Library.model_fields}
    return in_english(library_faults(Library.model_validate(fields | decks), {}))


@pytest.mark.parametrize(
    ("deck", "keep", "problem"),
    [
        ("events", lambda card: 2 not in card.chapters, "no card that can always be dealt in chapter 2"),
        ("raids", lambda card: 3 not in card.chapters, "no card that can always be dealt in chapter 3"),
        ("exploration", lambda card: card.place, "no card that can always be dealt in chapter 1"),
        ("locations", lambda card: card.distance != "far", "no far place"),
        ("houses", lambda card: False, "no cards"),
        ("perks", lambda card: False, "no cards"),
        ("presets", lambda card: card.gender == "f", "fewer than 15"),
        ("endings", lambda card: card.when.given, "no fallback"),
        ("epilogues", lambda card: card.when.fate == "alive", "no fallback for the fate 'hunger'"),
    ],
)
def test_a_deck_that_could_run_dry_is_refused(deck, keep, problem):
    kept = {name: card for name, card in shipped().library.deck(deck).items() if keep(card)}
    assert any(line.startswith(f"{deck}: {problem}") for line in changed(**{deck: kept}))


def test_a_place_whose_settings_fit_too_few_cards_for_a_night_is_refused():
    # A card that sets a flag stays, or the cards that recall it would be refused too.
    own = {
        name: card
        for name, card in shipped().library.exploration.items()
        if card.place
        or card.when.recalls
        or (card.when.given and any(n.do.remember for n in card.nodes.values()))
    }
    asks = {"nodes": {"start": {}}}
    indoors = {f"room_{n}": asks | {"when": {"setting": "building"}} for n in range(17)}
    problems = changed(exploration=own | indoors | {"puddle": asks})
    outdoors = {
        name for name, place in shipped().library.locations.items() if "building" not in place.settings
    }
    assert {line.split(": ")[0] for line in problems} == {f"locations.{name}" for name in outdoors}
    assert "locations.zoo: only 1 exploration cards fit its `settings` in chapter 3" in "".join(problems)


def test_a_row_that_the_rules_name_cannot_be_dropped():
    recipes = {name: recipe for name, recipe in shipped().library.recipes.items() if name != "nap"}
    assert changed(recipes=recipes) == ["recipes.nap: missing, and the rules need it"]


def test_an_idea_whose_id_would_overflow_a_study_button_is_refused():
    (problem,) = changed(
        fittings=shipped().library.fittings | {"very_fine_reading_lamp": {"research": True, "cost": {}}}
    )
    assert problem.startswith("fittings.very_fine_reading_lamp: the id is too long")


def test_two_ready_made_characters_cannot_share_a_skill():
    name, skilled = next((name, card) for name, card in shipped().library.presets.items() if card.skill)
    (problem,) = changed(presets=shipped().library.presets | {"twin": skilled})
    assert problem.startswith(f"presets.twin: {name} has this skill")
