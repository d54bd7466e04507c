"""People in charcoal: a profile for the portrait, and the same head on a small figure for the house."""

from typing import Literal

from PIL import Image, ImageChops, ImageFilter, ImageOps

from tgbot.pictures.canvas import paper
from tgbot.pictures.canvas.image_cache import kept
from tgbot.pictures.canvas.pencil import Pencil
from tgbot.pictures.canvas.sprites import Frame, trace
from tgbot.pictures.people.looks import BUILDS, Looks

Pose = Literal["stand", "work", "guard", "lie"]
FIGURE = 96, 150
_SPINE = 47


def _built(frame: Frame, looks: Looks) -> Frame:
    wide = BUILDS[looks.build]
    return frame.within((_SPINE * (1 - wide), 0), (wide, 1))


def _head(pencil: Pencil, looks: Looks, frame: Frame) -> None:
    for part in looks.head:
        trace(pencil, "faces", part, frame)


@kept(8)
def backcloth(side: int) -> Image.Image:
    size = side, side
    light = Image.blend(
        paper.pool(size, (0.62, 0.42)), paper.clouds(size, "cloth", (side / 3, side / 3)), 0.22
    )
    rubbed = Image.blend(light, paper.streaks().crop((0, 0, *size)), 0.08)
    return ImageOps.colorize(rubbed, paper.WARM[2], paper.CHALK, blackpoint=50, whitepoint=215)


@kept(32)
def bust(looks: Looks, side: int) -> Image.Image:
    """A person against a lit wall, so that little more than the outline is seen."""
    pencil = Pencil((side, side), repr(looks), tremor=side / 600)
    frame = Frame((side * 0.01, 0), (side / 99, side / 99), side / 190)
    trace(pencil, "faces", "neck", frame)
    trace(pencil, "faces", looks.clothes, _built(frame, looks))
    _head(pencil, looks, frame)
    person, image = pencil.layer(), backcloth(side)
    alpha, strokes = person.getchannel("A"), paper.streaks().crop((0, 0, side, side))
    soft = alpha.reduce(4).filter(ImageFilter.GaussianBlur(side / 110)).resize(alpha.size, paper.SMOOTH)
    image.paste(paper.INK, (-side // 24, 0), ImageChops.multiply(soft, paper.levels(strokes, 20, 150)))
    paper.put(image, person)
    depth = ImageChops.offset(soft, -side // 14, 0)
    image.paste(paper.INK, mask=ImageChops.multiply(alpha, paper.levels(depth, 10, 120)))
    rim = ImageChops.multiply(alpha, ImageChops.invert(ImageChops.offset(soft, -side // 40, 0)))
    image.paste(paper.WARM[4], mask=ImageChops.multiply(rim, paper.levels(strokes, 50, 190)))
    image.paste(paper.WARM[4], mask=ImageChops.multiply(alpha, paper.levels(strokes, -40, 50)))
    return image


@kept(256)
def figure(looks: Looks, pose: Pose) -> Image.Image:
    """Stands, or lies, on the bottom edge of its layer, and faces right."""
    if pose == "lie":
        layer = _sleeper(looks)
    else:
        pencil = Pencil(FIGURE, repr(looks), tremor=0.3)
        frame = Frame((FIGURE[0] / 2 - _SPINE / 2, 2), (0.5, 0.5), 1.1)
        trace(pencil, "faces", f"body_{looks.gender}", _built(frame, looks))
        _head(pencil, looks, frame)
        trace(pencil, "faces", f"pose_{pose}", frame)
        layer = pencil.layer()
    # A pale rim keeps a dark figure apart from the dark things behind it.
    rim = Image.new("RGBA", layer.size, paper.WARM[8])
    rim.putalpha(paper.levels(layer.getchannel("A").filter(ImageFilter.BoxBlur(1.6)), 0, 420))
    rim.alpha_composite(layer)
    return rim


def _sleeper(looks: Looks) -> Image.Image:
    head, blanket = Pencil((50, 50), repr(looks), tremor=0.3), Pencil((144, 50), "blanket")
    _head(head, looks, Frame((0, 0), (0.5, 0.5), 1.1))
    trace(blanket, "faces", "pose_lie", Frame((0, 0), (1, 1), 1.8))
    layer = Image.new("RGBA", (144, 50))
    layer.alpha_composite(head.layer().rotate(78, paper.SMOOTH), (0, 4))
    layer.alpha_composite(blanket.layer())
    return layer
