import pytest

from locales import Catalog, TextError

NUMBERS = (0, 1, 2, 5, 11, 12, 21, 22, 111, -1)


def forms(language, text):
    catalog = Catalog(language, {"a.ftl": f"days = {text}".encode()})
    return " ".join(catalog.plain("days", n=n) for n in NUMBERS)


@pytest.mark.parametrize(
    ("language", "given", "expected"),
    [
        ("ru", '"one", "few", "many"', "many one few many many many one few many one"),
        ("pl", '"one", "few", "many"', "many one few many many many many few many one"),
        ("en", '"one", "other"', "other one other other other other other other other one"),
        ("pt-BR", '"one", "other"', "one one other other other other other other other one"),
    ],
)
def test_a_number_takes_the_form_of_its_category_in_the_language(language, given, expected):
    assert forms(language, f"{{ N($n, {given}) }}") == expected
    selector = "{ $n ->\n [one] one\n [few] few\n [many] many\n *[other] other\n}"
    assert forms(language, selector) == expected


def test_another_languages_number_of_forms_is_an_error():
    with pytest.raises(TextError, match="one, other"):
        forms("en", '{ N($n, "day", "days", "days") }')
