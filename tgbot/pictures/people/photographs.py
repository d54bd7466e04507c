"""Loose paper: torn sheets, and photographs taped to them."""

from PIL import Image, ImageFilter, ImageOps

from tgbot.pictures.canvas import paper
from tgbot.pictures.canvas.image_cache import kept
from tgbot.pictures.canvas.paper import INK, WARM, Size
from tgbot.pictures.canvas.pencil import Pencil, corners
from tgbot.pictures.people.figures import backcloth
from tgbot.pictures.people.portraits import Likeness


def torn_sheet(size: Size) -> Image.Image:
    pencil = Pencil(size, "sheet", tremor=2.2)
    pencil.shape(corners(12, 12, size[0] - 12, size[1] - 12), WARM[8], 9, WARM[8])
    light = Image.blend(paper.pool(size), paper.clouds(size, "stains", (200, 160)), 0.4)
    sheet = ImageOps.colorize(light, (132, 120, 102), (210, 200, 178), blackpoint=40, whitepoint=200)
    sheet.putalpha(pencil.layer().getchannel("A"))
    return sheet


@kept(16)
def _mount(side: int) -> Image.Image:
    """A print's white border and its shadow, with a margin of 24 around the picture."""
    size = side + 48, side + 48
    shadow, border = Image.new("L", size), Pencil(size, "mount", tremor=1)
    shadow.paste(190, (16, 19, side + 36, side + 39))
    mount = Image.new("RGBA", size, INK)
    mount.putalpha(shadow.filter(ImageFilter.BoxBlur(5)))
    border.shape(corners(17, 17, side + 31, side + 31), WARM[9], 3, WARM[9])
    mount.alpha_composite(border.layer())
    return mount


@kept(16)
def _trimming(side: int, mourned: bool) -> Image.Image:
    pencil, middle, far = Pencil((side + 48, side + 48), "tape"), side / 2 + 24, side + 32
    half = 22 + side / 10
    pencil.fill(
        [(middle - half, 8), (middle + half, 2), (middle + half + 3, 32), (middle - half - 2, 38)],
        (190, 168, 122, 205),
    )
    if mourned:
        inner, outer = far - side * 0.42, far - side * 0.27
        pencil.shape([(inner, far), (far, inner), (far, outer), (outer, far)], (6, 6, 6), 1.6, WARM[6])
    return pencil.layer()


def rehearse(side: int) -> None:
    _mount(side)
    backcloth(side)
    for mourned in (False, True):
        _trimming(side, mourned)


def tape_up(image: Image.Image, likeness: Likeness, at: tuple[int, int], side: int, fate: str) -> None:
    """The dead have a black ribbon across the corner, and whoever walked out has faded."""
    picture, corner = likeness.image(side), (at[0] - 24, at[1] - 24)
    if fate != "alive":
        veil = Image.new("RGB", picture.size, WARM[8] if fate == "depression" else paper.COLD[3])
        picture = Image.blend(
            picture.convert("L").convert("RGB"), veil, 0.6 if fate == "depression" else 0.25
        )
    paper.put(image, _mount(side), corner)
    image.paste(picture, at)
    paper.put(image, _trimming(side, fate not in ("alive", "depression")), corner)
