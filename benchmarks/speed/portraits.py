"""The bot's memory while several people at once send small files that are huge pictures."""

import asyncio
import io
from concurrent.futures import ProcessPoolExecutor
from functools import partial

from PIL import Image

from benchmarks.speed import processes, stands
from benchmarks.speed.rig import Measurement, Rig, within
from benchmarks.speed.seeding import Copy, copies
from benchmarks.speed.specimens import PLAYERS
from benchmarks.speed.stands import Stand
from tgbot.buttons import Act, ActTap, encode
from tgbot.emulator import User

LIMIT_MB = 450
# Several sizes, so that wherever the bot draws its limit, some pictures fall just within it.
MEGAPIXELS = 25.9, 13, 6
_KINDS = (
    ("PNG", "RGBA", {"compress_level": 1}),
    ("PNG", "I;16", {"compress_level": 1}),
    ("WEBP", "RGBA", {"lossless": True, "method": 0, "quality": 0}),
    ("JPEG", "CMYK", {"progressive": True}),
)


async def measure(rig: Rig) -> list[Measurement]:
    with ProcessPoolExecutor(1) as pool:  # its memory goes with it
        files = [photograph((4032, 3024)), *pool.submit(_worst).result()]
    made = copies(rig.album.mornings(), len(files))
    async with stands.product(rig, "SQLite", made) as stand:
        users = await asyncio.gather(*(asked(stand, copy) for copy in made))
        processes.forget_peak(stand.pid)  # the warm-up's, which is over before any picture is sent
        peak = idle = processes.peak_megabytes(stand.pid)
        sending = asyncio.gather(*map(partial(_is_taken, stand), users, files))
        while not sending.done():
            await asyncio.wait([sending], timeout=0.005)
            peak = max(peak, processes.peak_megabytes(stand.pid))
    ordinary, *others = await sending
    if not ordinary:
        raise RuntimeError("A phone's photograph was not taken as a portrait")
    title = f"Peak memory under {len(others)} of the worst portraits ({sum(others)} taken); beside idle"
    return [within(title, peak, "MB", LIMIT_MB, idle)]


async def asked(stand: Stand, copy: Copy) -> User:
    """A player of the campaign, who has been asked for a portrait."""
    user = stand.tg.accounts[copy.player(PLAYERS[0])]
    (screen,) = user.private.messages
    await user.tap(screen, data=encode(ActTap(copy.id, Act.PORTRAIT, "menu")))
    await stand.tg.until(lambda: screen.edits, processes.PATIENCE, chat=user.private)
    return user


def photograph(size: tuple[int, int]) -> bytes:
    return _saved(Image.radial_gradient("L").resize(size).convert("RGB"), "JPEG")


async def _is_taken(stand: Stand, user: User, content: bytes) -> bool:
    sent = user.send_document(user.private, content, "portrait")
    answers = await stand.tg.until(
        lambda: [m for m in user.private.messages if m.key > sent.key], processes.PATIENCE, chat=user.private
    )
    return answers[0].photo is not None


def _worst() -> list[bytes]:
    files = []
    for millions in MEGAPIXELS:
        pixels = int(millions * 1e6)
        square = (int(pixels**0.5),) * 2
        files += [_saved(Image.new(mode, square), kind, **options) for kind, mode, options in _KINDS]
    thin = (Image.new("RGBA", size) for size in ((1, 25_900_000), (25_900_000, 1), (1, 6_000_000)))
    return files + [_saved(image, "PNG", compress_level=1) for image in thin]


def _saved(image: Image.Image, kind: str, **options: object) -> bytes:
    buffer = io.BytesIO()
    image.save(buffer, kind, **options)
    return buffer.getvalue()
