"""Makes a pack of a folder, a zip or loose files, as people's editors and archivers leave them."""

import io
import lzma
import os
import re
import unicodedata
import zipfile
import zlib
from collections.abc import Callable, Iterable, Iterator, Mapping
from functools import partial
from pathlib import Path
from typing import IO

from engine.content import limits
from engine.content.edition import CARDS, TEXTS, Pack, language_of
from engine.content.faults import CardFault, ContentError, clipped, fault, refuse_any

ARCHIVE = ".zip"
_OTHER_ARCHIVES = (".rar", ".7z", ".tar", ".tar.gz", ".tgz")
# What an editor or a browser makes of `pram.toml`: `pram.toml.txt`, `pram.toml (1)`.
_MISNAMED = re.compile(r"(.*\.(?:toml|ftl))(?:\.(?:txt|rtf|docx?|odt)| ?\(\d+\)|\s+)", re.IGNORECASE)
_BROKEN_ARCHIVE = (zipfile.BadZipFile, zlib.error, lzma.LZMAError, EOFError, ValueError, OverflowError)

# A file's path in parts, and how to open it.
Entry = tuple[list[str], Callable[[], IO[bytes]]]


def is_of_a_pack(name: str) -> bool:
    """Whether a file of this name was meant as a pack or a part of one."""
    return name.lower().endswith((CARDS, TEXTS, ARCHIVE, *_OTHER_ARCHIVES)) or bool(_MISNAMED.fullmatch(name))


def name_fault(name: str) -> CardFault:
    """Why a file that was meant for a pack is not read."""
    meant = _MISNAMED.fullmatch(name)
    return (fault("misnamed", name=meant[1]) if meant else fault("bad-archive")).in_file(name)


def from_folder(folder: Path) -> Pack:
    return _pack(_walk(folder))


def from_files(files: Mapping[str, bytes]) -> Pack:
    """Any of them may be a zip."""
    try:
        return _pack(entry for name, data in files.items() for entry in _entries(name, data))
    except (*_BROKEN_ARCHIVE, RuntimeError):
        # RuntimeError is a password, or an unknown way of compressing.
        raise ContentError([fault("bad-archive").in_file(next(iter(files)))]) from None


def to_archive(pack: Pack) -> bytes:
    file = io.BytesIO()
    with zipfile.ZipFile(file, "w") as archive:
        for name, text in pack.files.items():
            entry = zipfile.ZipInfo(name)
            entry.external_attr = 0o644 << 16
            archive.writestr(entry, text, zipfile.ZIP_DEFLATED)
    return file.getvalue()


def _walk(folder: Path) -> Iterator[Entry]:
    for root, folders, names in os.walk(folder):
        folders[:] = sorted(name for name in folders if not is_litter(name))
        for path in (Path(root, name) for name in sorted(names)):
            if path.is_file():
                yield list(path.relative_to(folder).parts), partial(_open, path)


def _open(path: Path) -> IO[bytes]:
    return path.open("rb")


def _entries(name: str, data: bytes) -> Iterator[Entry]:
    if not name.lower().endswith(ARCHIVE):
        yield re.split(r"[/\\]", name)[-1:], partial(io.BytesIO, data)
        return
    archive = zipfile.ZipFile(io.BytesIO(data))
    if len(archive.filelist) > limits.ARCHIVE_ENTRIES:
        raise ContentError([fault("many-files", most=limits.ARCHIVE_ENTRIES).in_file(name)])
    for entry in archive.filelist:
        # Only these two are unpacked a piece at a time.
        if entry.compress_type not in (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED):
            raise zipfile.BadZipFile
        yield re.split(r"[/\\]", entry.filename), partial(archive.open, entry)


def is_litter(name: str) -> bool:
    return name == "__MACOSX" or (name.startswith(".") and name not in (".", ".."))


def _pack(entries: Iterable[Entry]) -> Pack:
    found: dict[str, bytes] = {}
    faults, others, room = [], [], limits.UNPACKED
    for path, opened in entries:
        name = _file_name(path)
        if not name or any(map(is_litter, path)):
            continue
        if _MISNAMED.fullmatch(name):
            faults.append(name_fault(name))
        elif not name.lower().endswith((CARDS, TEXTS)):
            others.append(name)
        elif clipped(name) != name:
            faults.append(fault("file-name").in_file(name))
        elif name in found:
            faults.append(fault("same-name").in_file(name))
        else:
            found[name] = _read(name, opened, room + 1)
            room -= len(found[name])
            refuse_any(_size_faults(found, room))
    texts = {}
    for name, data in found.items():
        texts[name] = text = _decoded(data)
        faults += (each.in_file(name) for each in _text_faults(name, text))
    pack = Pack({name: text or "" for name, text in texts.items()})
    if not faults and not pack.texts(CARDS):
        faults.append(fault("nothing-read", others=", ".join([*found, *others]) or "none"))
    refuse_any(faults)
    return pack


def _file_name(path: list[str]) -> str:
    """Folders mean nothing, except that `en/pram.ftl` is `pram.en.ftl`."""
    *folders, name = (unicodedata.normalize("NFC", part) for part in path)
    language = folders[-1].lower() if folders else ""
    if re.fullmatch("[a-z]{2}", language) and name.lower().endswith(TEXTS) and not language_of(name):
        return f"{name[: -len(TEXTS)]}.{language}{TEXTS}"
    return name


def _read(name: str, opened: Callable[[], IO[bytes]], most: int) -> bytes:
    try:
        with opened() as file:
            return file.read(most)
    except OSError as error:
        raise ContentError([fault("unreadable", detail=error.strerror or "").in_file(name)]) from None


def _size_faults(found: Mapping[str, bytes], room: int) -> Iterator[CardFault]:
    if room < 0:
        yield fault("too-large", most=limits.UNPACKED // limits.KB)
    elif sum(len(data) for name, data in found.items() if name.lower().endswith(CARDS)) > limits.CARD_FILES:
        yield fault("large-card-files", most=limits.CARD_FILES // limits.KB)
    if len(found) > limits.FILES:
        yield fault("many-files", most=limits.FILES)


def _decoded(data: bytes) -> str | None:
    """Whatever the line ends, and however the editor spells «й»."""
    try:
        return unicodedata.normalize("NFC", io.TextIOWrapper(io.BytesIO(data), "utf-8-sig").read())
    except UnicodeDecodeError:
        return None


def _text_faults(name: str, text: str | None) -> Iterator[CardFault]:
    if text is None or "\0" in text:
        yield fault("not-utf8")
    elif text.startswith("{\\rtf"):
        yield fault("rich-text")
    elif name.lower().endswith(CARDS):
        long = (n for n, line in enumerate(text.split("\n"), 1) if len(line) > limits.LINE)
        yield from (fault("long-line", line=n, most=limits.LINE) for n in long)
