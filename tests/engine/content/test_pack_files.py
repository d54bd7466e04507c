"""Files as people's editors and archivers leave them load alike, or are refused with the cause."""

import io
import unicodedata
import zipfile

import pytest

from engine.content import ContentError, Pack, limits
from engine.content.pack_files import from_files, from_folder, to_archive
from tgbot.text.faults import in_english

CARDS, TEXTS = "# Чайник\nfate.kettle.do = {}\n", "kettle = Чайник ещё тёплый.\n"
PACK = Pack({"a.toml": CARDS, "a.ftl": TEXTS})


def zipped(files, how=zipfile.ZIP_DEFLATED):
    file = io.BytesIO()
    with zipfile.ZipFile(file, "w", how) as archive:
        for name, data in files.items():
            archive.writestr(name, data)
    return {"a.zip": file.getvalue()}


@pytest.mark.parametrize(
    "saved",
    [
        lambda text: text.replace("\n", "\r\n").encode("utf-8-sig"),
        lambda text: text.replace("\n", "\r").encode(),
        lambda text: unicodedata.normalize("NFD", text).encode(),
    ],
    ids=["notepad", "old mac", "decomposed"],
)
def test_line_ends_marks_and_accents_make_no_difference(saved):
    assert from_files({name: saved(text) for name, text in PACK.files.items()}) == PACK


def test_a_macs_folder_and_its_zip_give_the_pack_and_the_pack_gives_its_files_back(tmp_path):
    litter = dict.fromkeys(
        ("mine/._a.toml", "__MACOSX/mine/a.ftl", "mine/.DS_Store", "mine/read.me"), b"\xff\0"
    )
    files = litter | {f"mine/{name}": text.encode() for name, text in PACK.files.items()}
    for name, data in files.items():
        (tmp_path / name).parent.mkdir(parents=True, exist_ok=True)
        (tmp_path / name).write_bytes(data)
    assert (
        from_folder(tmp_path) == from_files(zipped(files)) == from_files({"A.ZIP": to_archive(PACK)}) == PACK
    )


def test_capitals_are_read_and_a_path_in_a_zip_leads_nowhere():
    pack = from_files(zipped({"../../PRAM.TOML": CARDS, "c:\\x\\PRAM.FTL": TEXTS}))
    assert (pack.texts(".toml"), pack.texts(".ftl")) == ({"PRAM.TOML": CARDS}, {"PRAM.FTL": TEXTS})


@pytest.mark.parametrize(
    ("files", "problem"),
    [
        (
            {"pram.toml.txt": b""},
            "pram.toml.txt: not read because of how its name ends; rename it to pram.toml",
        ),
        ({"a.toml": b"", "a.ftl.txt": b""}, "rename it to a.ftl"),
        ({"a.ftl": b"", "cards.txt": b""}, "nothing was read: there is no .toml file among a.ftl, cards.txt"),
        (zipped({}), "nothing was read"),
        ({"a.toml": CARDS.encode("cp1251")}, "a.toml: not UTF-8"),
        ({"a.toml": CARDS.encode("utf-16")}, "a.toml: not UTF-8"),
        ({"a.toml": "a = 1".encode("utf-16-le")}, "a.toml: not UTF-8"),
        ({"a.toml": b"{\\rtf1\\ansi"}, "saved as rich text"),
        ({"a.toml": b"a." * 2000}, "line 1 is over 2,000 characters"),
        ({"a.toml": b"\n" * (limits.CARD_FILES + 1)}, "over 256 KB"),
        ({"a.zip": b"Rar!"}, "a.zip: the archive cannot be opened"),
        (zipped({"a.toml": CARDS}, zipfile.ZIP_BZIP2), "the archive cannot be opened"),
        (zipped({"a.ftl": bytes(3 * limits.UNPACKED)}), "over 1,024 KB"),
        (zipped({f"{n}.ftl": "" for n in range(101)}), "more than 100 files"),
        (zipped({"old/a.toml": "", "new/a.toml": ""}), "a.toml: two files have this name"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_what_cannot_be_read_is_refused_with_the_cause(files, problem):
    with pytest.raises(ContentError) as refused:
        from_files(files)
    (line,) = in_english(refused.value.faults)
    assert problem in line
