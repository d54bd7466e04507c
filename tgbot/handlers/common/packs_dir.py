"""Keeps the operator's packs as they are in PACKS_DIR. Workers and backups see only the stored copies."""

import asyncio
import logging
import os
from contextlib import suppress
from dataclasses import dataclass, field
from pathlib import Path
from weakref import WeakKeyDictionary

from engine.content import ContentError, pack_files
from engine.content.faults import clipped
from tgbot.context import HandlerContext
from tgbot.proofread import sandbox
from tgbot.text.faults import in_english

log = logging.getLogger(__name__)

# The path, the size and the time of each file, by the name of the subfolder.
_Stamps = dict[str, list[tuple[str, int, int]]]


@dataclass
class _Seen:
    lock: asyncio.Lock = field(default_factory=asyncio.Lock)
    stamps: _Stamps | None = None


_SEEN: WeakKeyDictionary[HandlerContext, _Seen] = WeakKeyDictionary()


async def refresh(context: HandlerContext) -> None:
    """Only a folder that has changed is checked. One with faults leaves its last good version in use."""
    root, shelves, seen = (
        context.settings.packs_dir,
        context.campaigns.packs,
        _SEEN.setdefault(context, _Seen()),
    )
    async with seen.lock:
        stamps = await asyncio.to_thread(_stamps, root)
        if stamps == seen.stamps:
            return
        stored = {each.name: each.hash for each in await context.run(shelves.of_owner, None)}
        changed = {}
        for name in (name for name in stamps if stamps[name] != (seen.stamps or {}).get(name)):
            try:
                if pack_files.is_of_a_pack(name) and not stamps[name]:
                    log.warning("PACKS_DIR: %s is not read. Each pack needs a subfolder of its own.", name)
                    continue
                pack = await asyncio.to_thread(pack_files.from_folder, root / name)
                if pack.hash != stored.get(clipped(name)):
                    changed[clipped(name)] = checked = await sandbox.check_pack(pack)
                    log.info("PACKS_DIR: read %s, cards: %d", name, checked.cards)
            except ContentError as error:
                outcome = "its last good version stays" if clipped(name) in stored else "it is not used"
                faults = "\n".join(in_english(error.faults))
                log.warning("PACKS_DIR: %s has faults, so %s.\n%s", name, outcome, faults)
        await context.run(shelves.set_operators, list(map(clipped, stamps)), changed)
        seen.stamps = stamps


def _stamps(root: Path) -> _Stamps:
    try:
        places = [path for path in sorted(root.iterdir()) if not pack_files.is_litter(path.name)]
    except FileNotFoundError:
        return {}
    except OSError as error:
        log.warning("PACKS_DIR: cannot read %s: %s", root, error.strerror)
        return {}
    return {path.name: _files(path) for path in places if path.is_dir() or pack_files.is_of_a_pack(path.name)}


def _files(folder: Path) -> list[tuple[str, int, int]]:
    found = []
    for root, folders, names in os.walk(folder):
        folders[:] = [name for name in folders if not pack_files.is_litter(name)]
        for path in (Path(root, name) for name in names):
            with suppress(OSError):
                status = path.stat()
                found.append((str(path), status.st_size, status.st_ctime_ns))
    return sorted(found)
