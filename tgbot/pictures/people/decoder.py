"""A program that turns an uploaded picture into a small grey square, or with `WHOLE` into a plain JPEG.

A few kilobytes can make a decoder take gigabytes or minutes, through the pixels or through the metadata, so
this runs in a process of its own. It is started by its path, and imports nothing of the bot.
"""

import sys
from io import BytesIO
from math import ceil

from PIL import Image, ImageOps
from PIL.JpegImagePlugin import JpegImageFile

SIDE = 440
WHOLE, WHOLE_SIDE = "whole", 1024
# Telegram refuses a photo that is much narrower.
_NARROWEST = 10
MOST_PIXELS, LONGEST_SIDE = 26_000_000, 30_000
# Its decoder holds four or five copies of the picture.
MOST_WEBP_PIXELS = 6_500_000
MOST_MEMORY = 150 * 1024 * 1024
TOO_BIG = 3  # the exit status

_FORMATS = ("JPEG", "PNG", "WEBP", "GIF", "BMP")
_STRIP_PIXELS = 1_000_000
_BACKGROUND = 200


def _load(raw: bytes, mode: str, side: int) -> Image.Image:
    if raw[8:12] == b"WEBP":
        _open(raw)  # under the limit a large one cannot even be opened, and would pass for broken
    _limit_process()
    image = _open(raw)
    image.draft(mode, (side, side))
    image.load()
    return image


def _whole(raw: bytes) -> bytes:
    """In its own colours and proportions, with none of its metadata."""
    image, file = _load(raw, "RGB", WHOLE_SIDE), BytesIO()
    if image.mode not in ("RGB", "RGBA", "L"):
        image = _in_strips(image, WHOLE_SIDE) if image.mode.startswith("I") else image.convert("RGBA")
    image.thumbnail((WHOLE_SIDE, WHOLE_SIDE))
    image = ImageOps.exif_transpose(image).convert("RGBA")
    width, height = (max(side, max(image.size) // _NARROWEST) for side in image.size)
    sheet = Image.new("RGB", (width, height), (_BACKGROUND,) * 3)
    sheet.paste(image, ((width - image.width) // 2, (height - image.height) // 2), image)
    sheet.save(file, "JPEG", quality=82)
    return file.getvalue()


def _square(raw: bytes) -> Image.Image:
    image = _load(raw, "L", SIDE)
    grey = _in_strips(image, SIDE)
    grey.info = image.info
    image.close()
    ImageOps.exif_transpose(grey, in_place=True)
    return ImageOps.fit(grey, (SIDE, SIDE), Image.Resampling.BICUBIC, centering=(0.5, 0.3))


def _open(raw: bytes) -> Image.Image:
    image = Image.open(BytesIO(raw), formats=_FORMATS)
    if image.width * image.height > _most_pixels(image) or max(image.size) > LONGEST_SIDE:
        raise MemoryError
    return image


def _most_pixels(image: Image.Image) -> int:
    if image.format == "WEBP":
        return MOST_WEBP_PIXELS
    if isinstance(image, JpegImageFile) and "progressive" in image.info:
        # It keeps two bytes for each sample until its last scan, where other pictures take four a pixel.
        samples = [across * down for _, across, down, _ in image.layer]
        return min(MOST_PIXELS, MOST_PIXELS * 2 * max(samples) // max(1, sum(samples)))
    return MOST_PIXELS


def _in_strips(image: Image.Image, side: int) -> Image.Image:
    """Grey, and shrunk towards twice the `side`. Each step of a conversion is a copy of what it converts."""
    by = max(1, min(image.size) // (2 * side))
    grey = Image.new("L", (ceil(image.width / by), ceil(image.height / by)))
    rows = _STRIP_PIXELS // image.width // by * by
    for top in range(0, image.height, rows):
        strip = image.crop((0, top, image.width, min(top + rows, image.height)))
        grey.paste(_grey(strip).reduce(by), (0, top // by))
    return grey


def _grey(image: Image.Image) -> Image.Image:
    if image.mode.startswith("I"):
        return image.point(lambda value: value / 257).convert("L")
    if not image.has_transparency_data:
        return image.convert("L")
    grey, alpha = image.convert("RGBA").convert("LA").split()
    return Image.composite(grey, Image.new("L", image.size, _BACKGROUND), alpha)


def _limit_process() -> None:
    if sys.platform == "linux":  # elsewhere the limits on pixels and on time stand alone
        import resource

        resource.setrlimit(resource.RLIMIT_DATA, (MOST_MEMORY, MOST_MEMORY))


def main() -> None:
    try:
        raw = sys.stdin.buffer.read()
        sys.stdout.buffer.write(_whole(raw) if WHOLE in sys.argv[1:] else _square(raw).tobytes())
    except (MemoryError, Image.DecompressionBombError):
        sys.exit(TOO_BIG)


if __name__ == "__main__":
    main()
