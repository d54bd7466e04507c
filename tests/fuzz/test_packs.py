from engine.content import Pack, shipped
from engine.content.pack_writing import with_card
from tests.fuzz.packs import DISPENSABLE, upload
from tests.fuzz.trial import passed, play


def test_any_files_are_refused_in_words_or_can_be_played():
    packs = {seed: pack for seed in range(10) if (pack := passed(upload(seed)))}
    assert 2 <= len(packs) <= 9
    assert any(play(pack, seed) for seed, pack in packs.items())


def barest():
    """A scenario with one place at each distance, and none of the decks that it can do without."""
    places = shipped().library.locations
    kept = {card.distance: name for name, card in places.items()}.values()
    heading = {
        "season": "winter",
        "own": DISPENSABLE,
        "leave_out": [name for name in places if name not in kept],
    }
    return with_card(
        Pack({}), "scenarios", "bare", heading, dict.fromkeys(("", ".about", ".opening"), "Пусто")
    )


def test_the_barest_scenario_that_passes_can_be_played():
    pack = passed({name: text.encode() for name, text in barest().files.items()})
    assert pack.scenario == "bare" and play(pack, 1) == set()
