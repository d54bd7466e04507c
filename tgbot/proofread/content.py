"""All the checks of a shipped scenario, and of a pack. Each raises `ContentError` with what is wrong."""

from collections.abc import Iterator

from engine.content import ContentError, Library, Pack, scenario_ids, shipped
from engine.content.card_files import blame
from engine.content.checks.cards import library_faults
from engine.content.checks.packs import check_cards, shipped_ids
from engine.content.edition import WINTER
from engine.content.faults import CardFault, fault, refuse_any
from engine.content.library import WRITTEN
from engine.content.loader import Loaded
from engine.content.pack_cards import cards_of
from engine.content.script import CardText, script
from locales import Catalog, TextError, sources
from tgbot.proofread import syntax
from tgbot.proofread.texts import text_faults
from tgbot.text.card_texts import CardTexts, card_of

_LANGUAGE = sources.DEFAULT_LANGUAGE


def proofread(scenario: str = WINTER, language: str = _LANGUAGE) -> Loaded:
    loaded = shipped(scenario)
    refuse_any(blame(loaded.sources, library_faults(loaded.library, loaded.tables)))
    try:
        catalog = sources.catalog(sources.shipped(), language, lambda folder: sources.cards(folder, scenario))
    except TextError as error:
        raise ContentError(fault("shipped-texts", detail=line) for line in str(error).splitlines()) from None
    texts = CardTexts(language, catalog)
    found = (
        each.of(deck, card)
        for deck, card, line in script(loaded.library)
        for each in text_faults(texts, line)
    )
    refuse_any(blame(loaded.sources, found))
    return loaded


def proofread_all() -> list[Loaded]:
    scenarios = [proofread(scenario) for scenario in scenario_ids()]
    refuse_any(_ids_used_twice(scenarios))
    return scenarios


def _ids_used_twice(scenarios: list[Loaded]) -> Iterator[CardFault]:
    """A group's memory of the cards that it has met spans the scenarios."""
    files: dict[str, str] = {}
    for loaded in scenarios:
        for (deck, card), file in loaded.sources.items():
            if deck in WRITTEN and files.setdefault(card, file) != file:
                yield fault("id-taken", where=files[card]).of(deck, card).in_file(file)


def proofread_pack(pack: Pack) -> int:
    """Returns the number of its cards. Cards and texts that cannot be read are reported together.

    Each of its languages must have every text.
    """
    read = {language: syntax.read(files) for language, files in pack.by_language().items()}
    unreadable = [each for _, faults in read.values() for each in faults]
    try:
        library = check_cards(pack)
    except ContentError as error:
        raise ContentError([*error.faults, *unreadable]) from None
    refuse_any(unreadable)
    if not any(keys for keys, _ in read.values()):
        raise ContentError([fault("no-texts")])
    refuse_any(
        each
        for language, (keys, _) in read.items()
        for each in _pack_text_faults(pack, library, language, keys)
    )
    return len(cards_of(pack).sources)


def _pack_text_faults(
    pack: Pack, library: Library, language: str, files: dict[str, str]
) -> Iterator[CardFault]:
    """`files` has the file of each of the pack's texts."""
    own, taken = cards_of(pack).sources, shipped_ids()
    texts = CardTexts(language, Catalog(_LANGUAGE, {}), [pack])
    # In a pack of several languages, a missing text is blamed on the language that lacks it.
    lacking = min(written[language]) if len(written := pack.by_language()) > 1 else ""
    decks = {card: deck for deck, card in own}
    wanted = {line.key: line for deck, card, line in script(library) if (deck, card) in own}
    # The views look for some texts that no card must have, and give them no variables.
    wanted |= {key: CardText(key) for key in files if key not in wanted and card_of(key) in decks}
    for key, line in wanted.items():
        place = decks[card_of(key)], card_of(key)
        file = files.get(key) or lacking or own[place]
        yield from (each.of(*place).in_file(file) for each in text_faults(texts, line))
    for key, file in files.items():
        if card_of(key) in taken:
            yield fault("shipped-text", name=card_of(key)).in_text(key).in_file(file)
