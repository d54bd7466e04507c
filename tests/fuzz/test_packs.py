from tests.fuzz.packs import upload
from tests.fuzz.trial import passed, play


def test_any_files_are_refused_in_words_or_can_be_played():
    packs = {seed: pack for seed in range(10) if (pack := passed(upload(seed)))}
    assert 2 <= len(packs) <= 9
    assert any(play(pack, seed) for seed, pack in packs.items())
