import pytest

from engine.rules.state.character import Sheet
from tests.texts import CONTENT, RU
from tgbot.pictures.canvas.lettering import SMALLEST, legible, legible_names, lettered
from tgbot.pictures.canvas.pencil import Pencil
from tgbot.pictures.canvas.sprites import Frame, album, sprite, trace
from tgbot.pictures.people.figures import bust
from tgbot.pictures.people.looks import BUILDS, looks_of


@pytest.mark.parametrize(("book", "deck"), [("fittings", "fittings"), ("places", "locations")])
def test_each_fitting_and_place_has_an_outline_of_its_own(book, deck):
    names = getattr(CONTENT, deck)
    assert len({sprite(book, name, 60).getchannel("A").tobytes() for name in names}) == len(names)


@pytest.mark.parametrize("book", ["fittings", "places", "rooms", "faces", "outside"])
def test_every_drawing_can_be_read_and_leaves_a_mark(book):
    for name in album(book):
        pencil = Pencil((120, 120), name)
        trace(pencil, book, name, Frame((20, 20), (0.3, 0.3)))
        assert pencil.layer().getbbox(), name


def test_looks_are_made_only_of_parts_that_exist():
    parts = {part for recipe in album("looks").values() for part in recipe.replace("|", " ").split()}
    assert parts - set(album("faces")) == {"-", *BUILDS}


def test_ready_made_characters_all_look_different_and_keep_their_looks_when_renamed():
    cast = CONTENT.presets | CONTENT.recruits
    sheets = {name: Sheet(name, gender=made.gender, calling=made.calling) for name, made in cast.items()}
    assert len({bust(looks_of(RU, sheet, name), 80).tobytes() for name, sheet in sheets.items()}) == len(cast)
    assert "glasses" in looks_of(RU, sheets["ignat"], "Пётр").head


def test_a_party_of_one_calling_and_gender_still_looks_different():
    names = ["Аня", "Аня 2", "Оля", "Маша", "Даша", "Ира", "Юля", "Катя"]
    assert len({looks_of(RU, Sheet(gender="f", calling="cook"), name) for name in names}) == len(names)


@pytest.mark.parametrize(
    ("typed", "written"),
    [
        ("Ёжик-Їжак", "Ёжик-Їжак"),
        ("🔥 Аня 👩‍👩‍👧", "Аня"),
        ("<b>Аня</b> &", "<b>Аня</b> &"),
        ("𝓜𝓪𝓼𝓱𝓪", "Masha"),
        ("Nguyễn", "Nguyen"),
        ("Νίκος", "Nikos"),
        ("გიორგი", "giorgi"),
        ("さくら", "sakura"),
        ("Андреи\u0306", "Андрей"),
        ("\u202eЯн\nКот\x00", "Ян Кот"),
        ("李", ""),
    ],
)
def test_a_typed_name_is_written_in_letters_that_the_font_has(typed, written):
    assert legible(typed) == written


def test_names_that_would_be_blank_or_alike_are_numbered():
    assert legible_names(RU, ["Аня🙂", "🔥", "Аня🔥", "Ян"]) == ["Аня 1", "Жилец 2", "Аня 3", "Ян"]


@pytest.mark.parametrize("room", [176, 244, 440])
def test_sixteen_wide_letters_fit_and_stay_tall_enough_to_read(room):
    mask = lettered("Ш" * 16, 92, room=room)
    _, top, _, bottom = mask.getbbox()
    assert mask.width <= room
    assert bottom - top >= SMALLEST * 0.68
