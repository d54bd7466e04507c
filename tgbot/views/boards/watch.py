"""The guards: their odds, and the question that a raid puts to them."""

from collections.abc import Iterator, Mapping

from engine.rules.phases import night_odds
from engine.rules.scenes import raid
from engine.rules.state.frames import Prompt
from locales import Html
from tgbot.text import words
from tgbot.views.common.viewer import Viewer
from tgbot.views.questions import prices


def duties(viewer: Viewer, roles: Mapping[int, str], held: Mapping[int, str]) -> dict[int, str]:
    """Each one's role and weapon; for a guard, the weapon that will really be used, and its odds."""
    texts, guards = viewer.texts, {guard.who: guard for guard in night_odds.posts(viewer.world).dice}

    def duty(who: int) -> str:
        guard, weapon = guards.get(who), held.get(who, "")
        parts = [texts.plain(f"role-{roles[who]}"), words.icon(texts, weapon) if weapon else ""]
        if guard:
            empty = weapon and guard.weapon != weapon
            parts += [
                texts.plain("watch-empty") if empty else "",
                texts.plain("watch-odds", n=guard.hit_chance),
            ]
        return " ".join(filter(None, parts))

    return {who: duty(who) for who in roles}


def question(viewer: Viewer, prompt: Prompt) -> Html:
    texts, (theft, wounds) = viewer.texts, raid.threat(viewer.world)
    risks = (line for order in prompt.options for line in _risk(viewer, order))
    waking = texts.html("watch-waking") if "wake" in prompt.options else ""
    return words.join([texts.html("question-watch", theft=theft, wounds=wounds), *risks, waking])


def _risk(viewer: Viewer, order: str) -> Iterator[Html]:
    texts, (least, most, wounds) = viewer.texts, night_odds.extent(viewer.world, order)
    label = texts.plain(f"option-watch.{order}")
    yield texts.html("watch-risk", label=label, **night_odds.risk(viewer.world, order)._asdict())
    yield texts.html("watch-extent", stolen=prices.span((least, most)), most=most, wounds=wounds)
