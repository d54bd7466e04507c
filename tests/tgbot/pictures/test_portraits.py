import asyncio
import struct
import sys
import threading
import zlib
from io import BytesIO

import pytest
from PIL import ExifTags, Image, ImageStat, PngImagePlugin

from engine.rules.state.character import Sheet
from tests.texts import RU
from tgbot.pictures import MOST_BYTES, BadPicture, closing, prepare_portrait, prepare_upload, sheet_card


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
    ("kind", "mode", "size"),
    [
        ("JPEG", "RGB", (4032, 3024)),
        ("JPEG", "CMYK", (900, 20)),
        ("PNG", "RGBA", (1170, 2532)),
        ("PNG", "1", (1, 1)),
        ("GIF", "P", (600, 900)),
        ("WEBP", "RGB", (600, 900)),
        ("BMP", "L", (20, 900)),
    ],
)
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


def blank_webp(width, height):
    """Lossless, with one colour, which takes no bits for a pixel."""
    raw = saved(Image.new("RGB", (1, 1)), "WEBP", lossless=True)
    (header,) = struct.unpack("<I", raw[21:25])
    return raw[:21] + struct.pack("<I", header | width - 1 | (height - 1) << 14) + raw[25:]


def png_with_swelling_texts():
    """60 KB that unpack to 240 MB: one emoji makes each letter of a text take four bytes."""
    packed, texts = zlib.compress("😀".encode() + b"a" * 1_000_000), PngImagePlugin.PngInfo()
    for n in range(60):
        texts.add(b"iTXt", b"%d\0\1\0\0\0%b" % (n, packed))
    return saved(shade((8, 8)), "PNG", pnginfo=texts)


BAD = {
    "empty": (b"", "broken"),
    "text": (b"<svg></svg>", "broken"),
    "half a jpeg": (saved(shade())[:2000], "broken"),
    "half a png": (saved(shade(), "PNG")[:200], "broken"),
    "a rare format": (saved(shade(), "TIFF"), "broken"),
    "too many bytes": (saved(shade()) + bytes(MOST_BYTES), "too_big"),
    "too many pixels": (png_that_claims(6000, 6000), "too_big"),
    "absurdly many pixels": (png_that_claims(60_000, 60_000), "too_big"),
    "a thread of pixels": (png_that_claims(1, 25_900_000), "too_big"),
    "a large webp": (blank_webp(5900, 4400), "too_big"),
}
if sys.platform == "linux":
    BAD["metadata that swells"] = (png_with_swelling_texts(), "too_big")


@pytest.mark.parametrize("case", BAD)
def test_a_bad_picture_is_refused_with_its_reason(case):
    raw, reason = BAD[case]
    with pytest.raises(BadPicture) as refusal:
        prepare_portrait(raw)
    assert refusal.value.reason == reason


def test_the_largest_picture_with_transparency_is_taken_within_the_decoders_memory():
    assert prepared(saved(Image.new("RGBA", (5900, 4400)), "PNG", compress_level=1)).size == (440, 440)


def test_a_large_picture_is_shrunk_with_no_seams_between_its_strips():
    tone = prepared(saved(Image.new("L", (3001, 2999), 255), "PNG", compress_level=1)).convert("L")
    flat = prepared(saved(Image.new("L", (440, 440), 255), "PNG")).convert("L")
    assert tone.tobytes() == flat.tobytes()


def test_a_progressive_jpeg_is_judged_by_the_samples_that_it_keeps():
    photo = Image.new("RGB", (6000, 4000))
    assert prepared(saved(photo, progressive=True, subsampling="4:2:0")).size == (440, 440)
    with pytest.raises(BadPicture, match="too_big"):
        prepare_portrait(saved(photo, progressive=True, subsampling="4:4:4"))


async def test_uploads_that_come_together_are_decoded_one_at_a_time():
    threads = set()

    def prepare(raw):
        threads.add(threading.get_ident())
        return raw

    uploads = [b"%d" % n for n in range(20)]
    assert await asyncio.gather(*(prepare_upload(BytesIO(raw), prepare) for raw in uploads)) == uploads
    assert len(threads - {threading.get_ident()}) == 1


def test_a_picture_that_takes_too_long_is_refused(monkeypatch):
    monkeypatch.setattr("tgbot.pictures.people.portraits.DECODING_SECONDS", 0)
    with pytest.raises(BadPicture, match="too_big"):
        prepare_portrait(saved(shade()))


def test_each_portrait_makes_its_own_card_and_closing_picture(world):
    portraits = [None, *(prepare_portrait(saved(shade().rotate(turn))) for turn in (0, 180))]
    made = [sheet_card(RU, Sheet(), "Ян", portrait) for portrait in portraits]
    made += [closing(RU, world, {1: portrait} if portrait else {}, "Тишина") for portrait in portraits]
    assert len({picture.key for picture in made}) == len({picture.draw() for picture in made}) == 6


def test_a_damaged_stored_portrait_gives_way_to_the_silhouette():
    damaged = prepare_portrait(saved(shade()))[:900]
    assert sheet_card(RU, Sheet(), "Ян", damaged).draw() == sheet_card(RU, Sheet(), "Ян", None).draw()
