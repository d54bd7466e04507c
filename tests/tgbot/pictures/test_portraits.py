import struct
import zlib
from io import BytesIO

import pytest
from PIL import ExifTags, Image, ImageStat

from engine.rules.state.character import Sheet
from tests.texts import RU
from tgbot.pictures import MOST_BYTES, BadPicture, closing, prepare_portrait, sheet_card


def saved(image, kind="JPEG", **options):
    file = BytesIO()
    image.save(file, kind, **options)
    return file.getvalue()


def prepared(raw):
    return Image.open(BytesIO(prepare_portrait(raw)))


def shade(size=(600, 900)):
    """Black at the top, white at the bottom."""
    return Image.linear_gradient("L").resize(size)


def png_that_claims(width, height):
    raw = saved(shade((8, 8)), "PNG")
    header = b"IHDR" + struct.pack(">II", width, height) + raw[24:29]
    return raw[:12] + header + struct.pack(">I", zlib.crc32(header)) + raw[33:]


@pytest.mark.parametrize(
    ("kind", "mode"),
    [("JPEG", "RGB"), ("JPEG", "CMYK"), ("PNG", "RGBA"), ("PNG", "1"), ("GIF", "P"), ("WEBP", "RGB")],
)
@pytest.mark.parametrize("size", [(1, 1), (900, 20), (600, 900)])
def test_any_ordinary_picture_becomes_a_small_square(kind, mode, size):
    portrait = prepare_portrait(saved(shade(size).convert(mode), kind))
    assert Image.open(BytesIO(portrait)).size == (440, 440)
    assert len(portrait) < 150_000


def test_a_sixteen_bit_picture_keeps_its_middle_tones():
    deep = shade().convert("I").point(lambda value: value * 257).convert("I;16")
    assert 80 < prepared(saved(deep, "PNG")).convert("L").getpixel((220, 220)) < 150


def test_colour_is_muted():
    red = Image.merge("RGB", (shade(), Image.new("L", (600, 900)), Image.new("L", (600, 900))))
    channels = ImageStat.Stat(prepared(saved(red))).mean
    assert max(channels) - min(channels) < 25


def test_a_sideways_photo_is_turned_upright_and_loses_its_metadata():
    exif = Image.Exif()
    exif[ExifTags.Base.Orientation], exif[ExifTags.Base.Artist] = 6, "Somebody"
    portrait = prepare_portrait(saved(shade(), exif=exif, comment="Somebody"))
    grey = Image.open(BytesIO(portrait)).convert("L")
    assert grey.getpixel((10, 220)) > grey.getpixel((430, 220)) + 100
    assert b"Somebody" not in portrait


BAD = {
    "empty": (b"", "broken"),
    "text": (b"<svg></svg>", "broken"),
    "half a jpeg": (saved(shade())[:2000], "broken"),
    "half a png": (saved(shade(), "PNG")[:200], "broken"),
    "a rare format": (saved(shade(), "TIFF"), "broken"),
    "too many bytes": (saved(shade()) + bytes(MOST_BYTES), "too_big"),
    "too many pixels": (png_that_claims(6000, 6000), "too_big"),
    "absurdly many pixels": (png_that_claims(60_000, 60_000), "too_big"),
}


@pytest.mark.parametrize("case", BAD)
def test_a_bad_picture_is_refused_with_its_reason(case):
    raw, reason = BAD[case]
    with pytest.raises(BadPicture) as refusal:
        prepare_portrait(raw)
    assert refusal.value.reason == reason


def test_each_portrait_makes_its_own_card_and_closing_picture(world):
    portraits = [None, *(prepare_portrait(saved(shade().rotate(turn))) for turn in (0, 180))]
    made = [sheet_card(RU, Sheet(), "Ян", portrait) for portrait in portraits]
    made += [closing(RU, world, {1: portrait} if portrait else {}, "Тишина") for portrait in portraits]
    assert len({picture.key for picture in made}) == len({picture.draw() for picture in made}) == 6


def test_a_damaged_stored_portrait_gives_way_to_the_silhouette():
    damaged = prepare_portrait(saved(shade()))[:900]
    assert sheet_card(RU, Sheet(), "Ян", damaged).draw() == sheet_card(RU, Sheet(), "Ян", None).draw()
