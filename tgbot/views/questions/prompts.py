"""An open question: its options as buttons, each with its known price and odds."""

from collections.abc import Iterator

from engine.rules.advice.perks import ripe
from engine.rules.advice.sortie import suggestion
from engine.rules.scenes import answers
from engine.rules.state.advice import Tip, Why
from engine.rules.state.character import Character
from engine.rules.state.frames import Prompt, SceneFrame, Topic
from engine.rules.state.moves import Option
from engine.rules.state.reasons import Reason
from engine.rules.state.site import Site
from engine.rules.state.verbs import VerbName
from locales import Html
from tgbot.screen import Style
from tgbot.text import words
from tgbot.text.texts import Texts
from tgbot.views.common import tips
from tgbot.views.common.viewer import Row, Viewer, ticked
from tgbot.views.questions import ideas, prices
from tgbot.views.story.scenes import label

# About this many characters fit a button that has a row to itself, on a phone.
FULL_ROW = 33
_STYLES: dict[tuple[Topic, str], Style] = {
    (Topic.SEARCH, "onward"): "primary",
    (Topic.PACK, "go"): "success",
    (Topic.HAUL, "carry"): "success",
    (Topic.TRADE, "deal"): "success",
    (Topic.SEARCH, "home"): "success",
    (Topic.ENCOUNTER, "flee"): "danger",
    (Topic.FIGHT, "flee"): "danger",
}


def option_label(texts: Texts, site: Site, option: str) -> str:
    """To be quoted in a text."""
    return words.quotable(texts, _caption(texts, site, option))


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
    reader = who.id if who and site.sortie else None
    chosen = answers.vote_of(site, viewer.player) if who and not site.sortie else None
    options = viewer.rules.answers(who, away=site.sortie is not None)
    tip = suggestion(site, options) if site.sortie else None
    lines, rows = [], []
    for option in options:
        what = option.move.what
        text, line = _worded(viewer, site, prompt, option, reader)
        lines.append(line)
        text = tips.marked(text, tip is not None and tip.what == what)
        rows.append(
            [viewer.move(ticked(text, what == chosen), option.move, _STYLES.get((prompt.topic, what)))]
        )
    rows += ideas.offer(viewer, site)
    fates = (fate for option in options for fate in prices.own_fate(viewer.texts, option.stakes, reader))
    legends = dict.fromkeys(words.text(legend) for _, legend in fates)
    return words.join([*lines, *legends, _why(viewer.texts, site, prompt, tip) if tip else ""]), rows


def _why(texts: Texts, site: Site, prompt: Prompt, tip: Tip) -> Html:
    """Searching on needs no reason, and a reroll's odds stand in its question."""
    if tip.why == Why.TIME or prompt.topic == Topic.REROLL:
        return Html("")
    if prompt.topic == Topic.FIGHT and site.world.setup.combat == "wanderers":
        return texts.html("tactics-tip", why=tip.why)
    return texts.html("tip-route" if prompt.topic == Topic.ROUTE else "tip-answer", why=tip.why)


def _worded(
    viewer: Viewer, site: Site, prompt: Prompt, option: Option, reader: int | None
) -> tuple[str, str]:
    """The button's label, and a line for what it has no room for."""
    texts, stakes = viewer.texts, option.stakes
    caption = name = _caption(texts, site, option.move.what)
    if option.refusal:
        name = f"🚫 {caption}"
    elif not site.sortie and prompt.topic != Topic.TRADE:
        name = f"▸ {caption}"
    own = [mark for mark, _ in prices.own_fate(texts, stakes, reader)]
    price = " ".join([*_price(viewer, site, prompt, option), *own])
    risks, marks = list(prices.risks(viewer, stakes, reader)), prices.marks(texts, stakes)
    if option.refusal and option.refusal.reason == Reason.COMPANION_HOLDS:
        price, risks, marks = texts.plain("price-held", **viewer.who(option.refusal.who)), [], ""
    marked = f"{price} {marks}".strip() if risks and not own else price
    labels = (words.DOT.join(filter(None, (name, tail))) for tail in (marked, marks))
    text = next((one for one in labels if len(one) <= FULL_ROW), name)
    untold = "; ".join(filter(None, ("" if price in text else price, *risks)))
    return text, texts.html("prompt-price", label=caption, price=untold) if untold else ""


def perks(viewer: Viewer, who: Character) -> tuple[Html, list[Row]]:
    """Those that are for this time and place. One tap spends a perk, so its effect stands beside it."""
    here = [
        (move, why)
        for move, why, _ in viewer.rules.options(VerbName.PERK, who.id)
        if not why or why.reason != Reason.PERK_ELSEWHERE
    ]
    about = words.join(words.perk(viewer.texts, move.what) for move, _ in here)
    trip = viewer.world.sortie
    due = ripe(Site(viewer.world, trip if trip and who.id in trip.party else None), who) if here else []
    labels = (
        tips.marked(
            f"{'🚫' if why else '⭐'} {viewer.texts.cards.plain(move.what)}", move.what in due and not why
        )
        for move, why in here
    )
    return about, [[viewer.move(label, move)] for label, (move, _) in zip(labels, here, strict=True)]


def _price(viewer: Viewer, site: Site, prompt: Prompt, option: Option) -> Iterator[str]:
    frame, stakes = site.stack.frames[-1], option.stakes
    if prompt.topic != Topic.REROLL:
        yield from prices.price(viewer.texts, stakes)
    # A meeting's text says that attack and failed hiding mean a fight.
    if stakes.fight and (prompt.topic != Topic.ENCOUNTER or option.move.what not in ("attack", "hide")):
        yield viewer.texts.plain("price-fight", n=stakes.fight)
    if (
        stakes.doer is not None
        and isinstance(frame, SceneFrame)
        and (site.sortie or stakes.doer != frame.actor)
    ):
        yield viewer.texts.plain("price-doer", **viewer.who(stakes.doer))
