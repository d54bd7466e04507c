import pytest

from tgbot.text.names import SHORT, all_shortened, shortened, told_apart


@pytest.mark.parametrize(
    ("name", "short"),
    [
        ("Анна Ковалевская", "Анна Ковалевская"),
        ("Константин Петрович", "Константин П."),
        ("Анна-Мария Ковалевская", "Анна-Мария К."),
        ("Константин Петрович 2", "Константин П. 2"),
        ("К. Константинопольский", "К. Константиноп…"),
        ("Ш" * 40, "Ш" * 15 + "…"),
    ],
)
def test_a_long_name_is_shortened_as_people_would(name, short):
    assert shortened(name) == short and len(short) <= SHORT


def test_names_that_look_alike_are_numbered():
    assert told_apart(["Саша", "Саша 2", "Cаша", "Пётр", "петр"]) == [
        "Саша",
        "Саша 2",
        "Cаша 3",
        "Пётр",
        "петр 2",
    ]
    assert all_shortened(["Константин Петрович", "Константин Павлович"]) == [
        "Константин П.",
        "Константин П. 2",
    ]
