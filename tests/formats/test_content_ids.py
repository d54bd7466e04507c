from tests.formats import released


def test_no_released_id_has_disappeared():
    assert sorted(released.listed() - released.in_the_game()) == [], (
        "Stored campaigns and their journals may hold these ids, so put them back."
    )


def test_every_id_is_on_the_list():
    assert sorted(released.in_the_game() - released.listed()) == [], (
        "Add these ids to the list with: python -m tests.formats.released"
    )
