"""Each scenario is drawn in its own look."""

from io import BytesIO

import pytest
from PIL import Image, ImageStat

from tests.scenarios import LIBRARIES, every, first_morning
from tests.texts import texts_of
from tgbot import pictures
from tgbot.pictures.canvas.sprites import album
from tgbot.pictures.house import frost


def test_every_house_has_a_roof_and_every_place_a_landmark():
    assert {f"roof_{house}" for house in every("houses")} <= album("outside").keys()
    assert every("locations").keys() <= album("places").keys()


@pytest.mark.parametrize("scenario", LIBRARIES)
def test_snow_lies_only_in_winter(scenario):
    house = next(iter(LIBRARIES[scenario].houses))
    assert bool(frost.frost(texts_of(scenario), house, 0).getbbox()) == (scenario == "winter")


@pytest.mark.parametrize("picture", [pictures.house, pictures.night_map])
def test_summer_is_warm_where_winter_is_cold(picture):
    def warmth(scenario):
        drawn = Image.open(BytesIO(picture(texts_of(scenario), first_morning(scenario)).draw()))
        red, _, blue = ImageStat.Stat(drawn.crop((0, 150, 1080, 280))).mean
        return red - blue

    assert warmth("summer") > 15 > warmth("winter")
