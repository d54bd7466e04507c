"""Foreign speech, as far as its hearers understand it."""

import re
from collections.abc import Iterable

from engine.rules.state.events.household import WordsLearned
from locales import Html
from tgbot.text.texts import Texts
from tgbot.views.story.wording import StoryEntry


def translated(texts: Texts, text: Html, understood: Iterable[str]) -> Html:
    """A word that is understood gives way to its meaning, in italics."""
    meanings = {texts.cards.plain(word).lower(): texts.cards.html(f"{word}.means") for word in understood}

    def put(found: re.Match[str]) -> str:
        if (meaning := meanings.get(found[0].lower())) is None:
            return found[0]
        return f"<i>{meaning.capitalize() if found[0].istitle() else meaning}</i>"

    return Html(re.sub(r"\w+", put, text)) if meanings else text


def glossary(texts: Texts, known: Iterable[str]) -> str:
    cards = texts.cards
    return ", ".join(
        texts.plain("speech-word", word=cards.plain(word), means=cards.plain(f"{word}.means"))
        for word in known
    )


def learned(event: WordsLearned, entry: StoryEntry) -> Html:
    return entry.told(words=glossary(entry.viewer.texts, event.words))
