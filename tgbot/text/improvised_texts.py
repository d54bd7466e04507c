"""The texts of a master's own scenes. They were typed, so they are never read as Fluent or as HTML."""

from collections.abc import Mapping
from html import escape

from engine.content.cards import START
from engine.content.script import TITLE
from engine.rules.master.drafts import MAIN
from engine.rules.state import improvised
from engine.rules.state.master import DeskDraft, Improvised
from locales import Argument, Catalog, Html
from tgbot.text.card_texts import CardTexts, card_of
from tgbot.text.user_text import clipped


def script(draft: DeskDraft, interface: Catalog) -> dict[str, str]:
    """Plain texts, by what follows the card's id in their keys. A forgotten author's are stood in for."""
    story = draft.texts[MAIN].text or interface.plain("master-erased")
    texts = {"": clipped(story, TITLE), f"-{START}": story}
    for number, option in enumerate(improvised.options_of(draft), 1):
        label = draft.texts[option + improvised.LABEL].text
        texts[f"-{START}.{option}"] = label or interface.plain("improvised-option", n=number)
        for way in improvised.ways_of(draft, option):
            how = "certain" if option not in draft.checks else "passed" if way == option else "failed"
            said = draft.texts[way].text if way in draft.texts else ""
            if improvised.is_left_open(draft, option):
                texts[f"-{way}{improvised.RULED}"] = interface.plain("improvised-ruled", how=how)
            else:
                texts[f"-{way}"] = said or interface.plain("improvised-unsaid", how=how)
    return texts


class ImprovisedTexts(CardTexts):
    """Those of one campaign, in front of its edition's."""

    def __init__(self, written: CardTexts, scenes: Mapping[str, Improvised], interface: Catalog) -> None:
        self.shipped, self._written, self._scenes, self._interface = (
            written.shipped,
            written,
            scenes,
            interface,
        )

    def __contains__(self, key: str) -> bool:
        return self._typed(key) is not None or key in self._written

    def html(self, key: str, /, **arguments: Argument) -> Html:
        if (text := self._typed(key)) is None:
            return self._written.html(key, **arguments)
        return Html("🎩 " * key.endswith(f"-{START}") + escape(text, quote=False))

    def plain(self, key: str, /, **arguments: Argument) -> str:
        return self._typed(key) or self._written.plain(key, **arguments)

    def _typed(self, key: str) -> str | None:
        scene = self._scenes.get(card := card_of(key))
        return script(scene.draft, self._interface).get(key.removeprefix(card)) if scene else None
