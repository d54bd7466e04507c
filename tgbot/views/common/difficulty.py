"""That the difficulty was eased, in the same words wherever a campaign is described."""

from engine.rules.state.world import Setup
from locales import Html
from tgbot.text.texts import Texts


def eased(texts: Texts, setup: Setup) -> Html:
    return (
        texts.html("level-eased", was=setup.eased_from, now=setup.difficulty)
        if setup.eased_from
        else Html("")
    )
