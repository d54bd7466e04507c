"""The texts of an edition's cards. A pack words its own cards, and no others."""

import re
from collections.abc import Sequence
from weakref import WeakKeyDictionary

from engine.content import Pack
from engine.content.pack_cards import cards_of
from locales import Argument, Catalog, Html
from locales.pack_texts import PackTexts
from locales.sources import DEFAULT_LANGUAGE

_CARD = re.compile("[^.-]*")
_OF_A_PACK: WeakKeyDictionary[Pack, tuple[frozenset[str], dict[str, PackTexts]]] = WeakKeyDictionary()


def card_of(key: str) -> str:
    found = _CARD.match(key)
    return found[0] if found else ""


class CardTexts:
    def __init__(self, language: str, shipped: Catalog, packs: Sequence[Pack] = ()) -> None:
        self.shipped, self._language, self._packs = shipped, language, packs

    def __contains__(self, key: str) -> bool:
        return key in self._holder(key)

    def html(self, key: str, /, **arguments: Argument) -> Html:
        return self._holder(key).html(key, **arguments)

    def plain(self, key: str, /, **arguments: Argument) -> str:
        return self._holder(key).plain(key, **arguments)

    def _holder(self, key: str) -> Catalog:
        for pack in self._packs:
            ids, texts = _OF_A_PACK.get(pack) or _read(pack)
            if card_of(key) in ids and texts:
                # The reader's language, or else the files that name none, or else the first that it has.
                written = self._language if self._language in texts else min(texts)
                # Its texts hold no numbers, so no language's plural rules apply to them.
                return texts[written].catalog(DEFAULT_LANGUAGE, key.partition(".")[0]) or self.shipped
        return self.shipped


def _read(pack: Pack) -> tuple[frozenset[str], dict[str, PackTexts]]:
    ids = frozenset(name for _, name in cards_of(pack).sources)
    texts = {language: PackTexts(files.values()) for language, files in pack.by_language().items()}
    return _OF_A_PACK.setdefault(pack, (ids, texts))
