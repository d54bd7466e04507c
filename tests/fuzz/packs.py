"""Seeded packs: shipped cards under new ids, with parts swapped, extreme numbers and damaged files."""

import copy
import tomllib
from functools import cache
from importlib.resources import files
from random import Random

from engine.content import ContentError, Pack
from engine.content.card_files import toml_texts
from engine.content.checks.packs import check_cards
from engine.content.library import CARD_DECKS, Library
from engine.content.pack_files import to_archive
from engine.content.pack_writing import with_card
from engine.content.script import script

# The decks that a scenario may leave empty.
DISPENSABLE = (
    *("guests", "fate", "goals", "residents", "trials", "night_scenes", "bedside_scenes", "wishes"),
    *("ways_out", "debts", "dilemmas", "last_throws", "missions"),
)
NUMBERS = (0, 1, 2, 5, 10, 30, -1, -5, -30)
JUNK = (31, 2**70, 1.5, "", "any", "start", "<b>", "я" * 70, True, [], [[1]], {}, {"": 1}, "-9")
FLUENT = (
    *("{ $name }", "{ $who }", '{ G($g, "a", "") }', "{ G($name) }", "{ NUMBER($g) }", "{ vera }", "{ -t }"),
    *("{ $g ->\n [f] x\n *[m] y\n }", '{ "\\uD800" }', '{ "\\UFFFFFF" }', "{ 1.5 }", "{", "}", "\n\t.a = b"),
    *("\n-t = { -t(a: 1) }", "\n-t = т\n .a = b", "\nz0 =\n .a = { z0 }", "\n# a", "\u202e", "'\"", "«"),
)


@cache
def _shipped():
    """Each card with its deck, and under each field's name all the values that it has anywhere."""
    data = files("engine.content") / "data"
    places = (data / "decks", *(data / "scenarios").iterdir())
    cards, parts = {}, {}
    for tables in (tomllib.loads(text) for place in places for text in toml_texts(place).values()):
        for deck in tables.keys() & {*CARD_DECKS, "scenarios"}:
            cards.setdefault(deck, []).extend(tables[deck].values())
    cards = {deck: sorted(cards[deck], key=repr) for deck in sorted(cards)}
    for table, key in (slot for deck in cards.values() for card in deck for slot in _slots(card)):
        parts.setdefault(key, []).append(table[key])
    return cards, parts


def _slots(table):
    for key, value in table.items():
        yield table, key
        if isinstance(value, dict):
            yield from _slots(value)


def _mutate(card, random):
    slots, parts = list(_slots(card)), _shipped()[1]
    if not slots:
        return
    table, key = random.choice(slots)
    kind = random.choices(("numbers", "swap", "graft", "drop", "junk"), (6, 3, 6, 1, 1))[0]
    if kind == "numbers":
        for holder, name in slots:
            if type(holder[name]) is int and name not in ("floor", "column") and random.random() < 0.4:
                holder[name] = random.choice(NUMBERS)
    elif kind == "swap":
        table[key] = copy.deepcopy(random.choice(parts.get(key, JUNK)))
    elif kind == "graft":
        for holder, name in slots:
            if name in ("do", "when", "needs", "reward", "price") and isinstance(holder[name], dict):
                other = copy.deepcopy(random.choice(parts[name]))
                holder[name] |= other if isinstance(other, dict) and random.random() < 0.5 else {}
    elif kind == "drop":
        del table[key]
    else:
        table[key] = copy.deepcopy(random.choice(JUNK))


def _card(deck, random):
    card = copy.deepcopy(random.choice(_shipped()[0][deck]))
    for _ in range(random.randint(0, 3)):
        _mutate(card, random)
    if deck == "scenarios":
        card["own"] = random.sample(DISPENSABLE, random.randint(0, 4))
        card["balance"] = {name: random.choice((-200, 0, 200)) for name in _chances(random)}
    elif random.random() < 0.7:
        for name in ("when", "seasons", "chapters", "place"):
            card.pop(name, None)
    for table, key in list(_slots(card)):
        if key in ("remember", "forget"):
            table[key] = f"z_{table[key]}"
    return card


def _chances(random):
    chances = ("hostility_per_danger", "picked_over", "local_card", "morning_trial", "night_trial", "fate")
    return random.sample((*chances, "sortie_trial"), 3)


def _worded(pack, deck, name, card):
    """With every text that the card needs. Raises `ContentError` if it is broken."""
    checked = check_cards(with_card(Pack({}), deck, name, card, {})).deck(deck)[name]
    alone = Library.model_construct(**{"scenarios": {}, deck: {name: checked}})
    lines = (line for _, _, line in script(alone))
    return with_card(pack, deck, name, card, {line.key.removeprefix(name): "Слово" for line in lines})


def _damaged(data, random):
    data = bytearray(data)
    for _ in range(random.randint(1, 4)):
        at = random.randrange(len(data) + 1)
        data[at : at + random.randint(0, 3)] = random.choice((random.randbytes(2), b'"', b"[", b"\n", b""))
    return bytes(data)


def upload(seed):
    """Files by name. Most broken cards are left out, so that enough packs pass and are played."""
    random, pack = Random(seed), Pack({})
    decks = random.choices(CARD_DECKS, k=6) + ["scenarios"] * (random.random() < 0.15)
    for number, deck in enumerate(decks):
        card = _card(deck, random)
        try:
            pack = _worded(pack, deck, f"z{number}", card)
        except ContentError:
            if random.random() < 0.05:
                pack = with_card(pack, deck, f"z{number}", card, {})
    sent = {name: text.encode() for name, text in pack.files.items()}
    harm = random.choices(("none", "fluent", "bytes", "zip"), (5, 3, 1, 1))[0] if sent else "none"
    if harm == "fluent":
        odd = "".join(random.sample(FLUENT, 2))
        sent["scenes.ftl"] = sent["scenes.ftl"].replace("Слово".encode(), odd.encode(), 1)
    elif harm == "bytes":
        name = random.choice(sorted(sent))
        sent[name] = _damaged(sent[name], random)
    return {"a.zip": _damaged(to_archive(pack), random)} if harm == "zip" else sent
