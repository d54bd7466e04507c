"""The example pack, and a way to store a pack with no process spawned to check it."""

from pathlib import Path

from engine.campaigns.records import CheckedPack
from engine.content import Pack
from engine.content.pack_cards import cards_of
from engine.content.pack_files import from_folder

EXAMPLE_FOLDER = Path(__file__).parents[1] / "examples" / "packs" / "postman"
TRANSLATED = from_folder(EXAMPLE_FOLDER)
# Its cards, and its texts in Russian alone.
EXAMPLE = Pack({name: TRANSLATED.files[name] for name in ("postman.ftl", "postman.toml")})


def renamed(name):
    """The example under other ids."""
    return Pack({file: text.replace("postman", name) for file, text in EXAMPLE.files.items()})


def as_checked(pack):
    cards = cards_of(pack)
    return CheckedPack(pack, len(cards.sources), bool(pack.scenario), list(cards.names))
