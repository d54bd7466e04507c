"""An open question: its options as buttons, each with its known price and odds."""

from collections.abc import Iterator

from engine.content.cards import Choice
from engine.rules.scenes import blows, encounter, locks, scene, sortie, weapons
from engine.rules.state.character import Character
from engine.rules.state.frames import FightFrame, Prompt, SceneFrame, Topic
from engine.rules.state.moves import Move
from engine.rules.state.reasons import Reason
from engine.rules.state.site import LOUDEST, Site
from engine.rules.state.verbs import VerbName
from locales import Html
from tgbot.screen import Style
from tgbot.text import words
from tgbot.text.texts import Texts
from tgbot.views.common import tasks
from tgbot.views.common.viewer import Row, Viewer, ticked
from tgbot.views.story.scenes import label

# About this many characters fit a button that has a row to itself, on a phone.
_FULL_ROW = 33
_STYLES: dict[tuple[Topic, str], Style] = {
    (Topic.SEARCH, "explore"): "primary",
    (Topic.PACK, "go"): "success",
    (Topic.HAUL, "carry"): "success",
    (Topic.TRADE, "deal"): "success",
    (Topic.SEARCH, "home"): "success",
    (Topic.ENCOUNTER, "flee"): "danger",
    (Topic.FIGHT, "flee"): "danger",
}


def option_label(texts: Texts, site: Site, option: str) -> str:
    """To be quoted in a text."""
    return words.quotable(_caption(texts, site, option))


def _caption(texts: Texts, site: Site, option: str) -> str:
    prompt, frame = site.stack.prompt, site.stack.frames[-1]
    assert prompt is not None
    if prompt.topic == Topic.ROUTE:
        return texts.cards.plain(option)
    if (prompt.topic, option) == (Topic.SEARCH, "special"):
        return texts.cards.plain(f"{site.away.place}.special")
    return label(
        texts, prompt.topic, option, *((frame.card, frame.node) if isinstance(frame, SceneFrame) else ())
    )


def buttons(viewer: Viewer, site: Site, who: Character | None = None) -> tuple[Html, list[Row]]:
    """At home they are the same for everyone. A price that would not fit its button goes into the text."""
    prompt = site.stack.prompt
    assert prompt is not None
    verb, speaker = (VerbName.ANSWER, who.id) if site.sortie and who else (VerbName.VOTE, 0)
    asked = who or site.world.characters[prompt.asked[0]]
    spilt, rows = [], []
    for option in prompt.options:
        move = Move(verb, option, speaker)
        name, price = (
            _caption(viewer.texts, site, option),
            " ".join(_price(viewer, site, prompt, option, asked)),
        )
        own = site.sortie or prompt.topic == Topic.TRADE
        if (who and viewer.rules.refusal(move)) if own else viewer.rules.barred(option, asked):
            name = f"🚫 {name}"
        elif not own:
            name = f"▸ {name}"
        if price and len(name) + len(words.DOT) + len(price) > _FULL_ROW:
            spilt.append(
                viewer.texts.html("prompt-price", label=_caption(viewer.texts, site, option), price=price)
            )
            price = ""
        text = ticked(
            words.DOT.join(filter(None, (name, price))), bool(who) and prompt.answers.get(asked.id) == option
        )
        rows.append([viewer.move(text, move, _STYLES.get((prompt.topic, option)))])
    return words.join(spilt), rows


def perks(viewer: Viewer, who: Character) -> tuple[Html, list[Row]]:
    """Those that are for this time and place. One tap spends a perk, so its effect stands beside it."""
    here = [
        (move, why)
        for move, why, _ in viewer.rules.options(VerbName.PERK, who.id)
        if not why or why.reason != Reason.PERK_ELSEWHERE
    ]
    about = words.join(words.perk(viewer.texts, move.what) for move, _ in here)
    return about, [
        [viewer.move(f"{'🚫' if why else '⭐'} {viewer.texts.cards.plain(move.what)}", move)]
        for move, why in here
    ]


def _price(viewer: Viewer, site: Site, prompt: Prompt, option: str, who: Character) -> Iterator[str]:
    texts, frame = viewer.texts, site.stack.frames[-1]
    if isinstance(frame, SceneFrame) and (
        choice := scene.node_of(frame, site.world.content).options.get(option)
    ):
        yield from _card_price(viewer, site, frame, choice)
    elif prompt.topic == Topic.ROUTE:
        yield texts.plain("price-time.there", n=sortie.TIME[site.world.content.locations[option].distance])
    elif prompt.topic == Topic.SEARCH and (time := sortie.time_for(site.away, option, site.world.content)):
        yield texts.plain("price-time", n=time)
        if option == "wait":
            yield texts.plain("price-noise", n=words.signed(-sortie.WAIT_QUIETS))
    elif option == "hide":
        yield from (
            texts.plain("price-time", n=1),
            texts.plain("price-odds", n=110 - 10 * encounter.HIDES_ON),
        )
    elif option == "flee":
        yield from [] if isinstance(frame, FightFrame) and frame.ambush else [texts.plain("price-backstab")]
    elif prompt.topic == Topic.FIGHT:
        weapon, dice = ("rifle", 2) if option == blows.BURST else (option, 1)
        if weapon in weapons.GUNS:
            yield words.MINUS + tasks.price(texts, {"ammo": dice})
            yield from [texts.plain("price-noise", n=LOUDEST)] if site.away.noise < LOUDEST else []
        yield texts.plain("price-odds", n=weapons.hit_chance([weapons.table_for(who, weapon)] * dice))


def _card_price(viewer: Viewer, site: Site, frame: SceneFrame, choice: Choice) -> Iterator[str]:
    texts, doer = viewer.texts, viewer.rules.performer(frame, choice, away=site.sortie is not None)
    tool = locks.tool(site.items, doer, True) if choice.check == "lock" else ""
    if choice.pay:
        yield words.MINUS + tasks.price(texts, choice.pay)
    yield from (
        words.icon(texts, item) for item in (*choice.needs.has, tool) if item and item not in choice.pay
    )
    if choice.time:
        yield texts.plain("price-time", n=choice.time)
    if noise := choice.noise + (locks.AXE_NOISE if tool == "axe" and site.sortie else 0):
        yield texts.plain("price-noise", n=words.signed(noise))
    if choice.check in ("persuade", "prowess") and scene.open_vote(frame, site.world.content):
        # It depends on who proposes it.
        yield texts.plain(f"price-{choice.check}")
    elif (odds := scene.odds(choice, doer)) is not None:
        yield texts.plain("price-odds", n=odds)
