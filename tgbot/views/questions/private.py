"""A player's night scenes and bedside scenes: one message that leads through all of them."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from engine.rules.private import outcomes, scenes
from engine.rules.state.character import WORST
from engine.rules.state.improvised import is_improvised
from engine.rules.state.moves import Move, Option
from engine.rules.state.private import DealtScene, SceneStep
from engine.rules.state.stakes import SceneResult
from engine.rules.state.verbs import VerbName
from locales import Html
from tgbot.buttons import Page
from tgbot.screen import Screen
from tgbot.text import words
from tgbot.views.common.viewer import Row, Viewer
from tgbot.views.questions import ideas, prices, prompts
from tgbot.views.story import consequences
from tgbot.views.story.private import answer, card_text


def private_scenes(viewer: Viewer) -> Screen | None:
    """What came of the last answer, and then the next question."""
    # A tap redraws the message that it was made in, wherever that is.
    world, viewer = viewer.world, replace(viewer, in_menu=True)
    if world.stage == "over":
        return None
    current = next(iter(scenes.asked(world, viewer.player)), None)
    played = sorted(
        (scene for scene in world.private.scenes if _is_played(scene) and scene is not current),
        key=lambda scene: scene.turn,
    )
    recent = [scene for scene in played if current is None or scene.turn > current.turn]
    shown = [scene for scene in recent if scene is recent[-1] or len(scene.players) > 1]
    parts = [part for scene in shown for part in (*_story(viewer, scene), _ending(viewer, scene))]
    keys: list[Row] = []
    if current:
        terms, keys = _question(viewer, current)
        parts += [*_story(viewer, current), terms, _hint(viewer, current)]
    own = replace(viewer, in_menu=False).page(viewer.texts.plain("key-me"), Page.ME)
    return Screen(words.paragraphs(viewer.origin(), *parts), [*keys, [own]]) if parts else None


def too_late(viewer: Viewer, move: Move) -> Screen:
    """For a tap on a question that is closed. An earlier night's message does not turn into tonight's."""
    still_dealt = any(scene.id < move.n for scene in viewer.world.private.scenes)
    return (private_scenes(viewer) if still_dealt else None) or Screen(viewer.texts.html("private-gone"))


def way_in(viewer: Viewer) -> list[Row]:
    """For the player's own screen, while a scene is open."""
    return [
        [viewer.page(viewer.texts.plain(f"private-open.{_time(viewer, scene)}"), Page.SCENE, style="primary")]
        for scene in scenes.asked(viewer.world, viewer.player)[:1]
    ]


def _is_played(scene: DealtScene) -> bool:
    """A master's ruling can end one that has had no answer."""
    return scene.answered or scene.asked is None


def _time(viewer: Viewer, scene: DealtScene) -> str:
    if is_improvised(scene.frame.card):
        return "master"
    if outcomes.on_the_road(viewer.world, scene):
        return "road"
    return "night" if scene.frame.card in viewer.world.content.night_scenes else "day"


def _is_own(viewer: Viewer, who: int | None) -> bool:
    return who is not None and viewer.world.runner(viewer.world.characters[who]) == viewer.player


def _story(viewer: Viewer, scene: DealtScene) -> list[str]:
    """What came before the reader's latest answer has been read, and is folded."""
    steps = scene.steps
    read = max((n for n, step in enumerate(steps) if _is_own(viewer, step.who)), default=0)
    title = viewer.texts.cards.plain(scene.frame.card)
    heading = viewer.texts.html(f"private-heading.{_time(viewer, scene)}", title=title)
    told = [_step(viewer, scene, step) for step in steps]
    return [words.join([heading, words.folded(told[:read])]), *told[read:]]


def _step(viewer: Viewer, scene: DealtScene, step: SceneStep) -> Html:
    frame = scene.frame
    if not step.option:
        return card_text(viewer, f"{frame.card}-{step.node}", frame.actor, scene.other, frame.recalled)
    luck = "" if step.passed is None else viewer.texts.html("private-luck", passed=int(step.passed))
    return words.join([answer(viewer, step.who, frame.card, step.node, step.option), luck], " ")


def _ending(viewer: Viewer, scene: DealtScene) -> Html:
    world, texts = viewer.world, viewer.texts
    if not outcomes.stands(world, scene):
        return texts.html("private-lapsed")
    if outcomes.on_the_road(world, scene):
        result = _result(viewer, scene, outcomes.pending(world, scene))
        return texts.html("mission-result", result=result) if result else Html("")
    deferred = outcomes.deferred(world)
    result = _result(viewer, scene, (outcomes.pending if deferred else outcomes.done)(world, scene))
    waiting = scene.asked is not None and not _is_own(viewer, scene.asked)
    return words.join(
        [
            texts.html("private-result", result=result, later=int(deferred)) if result else "",
            texts.html("private-waiting", **viewer.who(scene.asked)) if waiting else "",
        ]
    )


def _result(viewer: Viewer, scene: DealtScene, result: SceneResult) -> str:
    """In a scene for one, the character's own changes need no name."""
    texts, subject = viewer.texts, scene.frame.actor if scene.other is None else None
    blind = [change for change in result.changes if change.kind == "state" and change.who is None]
    parts = (
        consequences.changes(viewer, (change for change in result.changes if change not in blind), subject),
        texts.plain("private-somebody", change=consequences.changes(viewer, blind)) if blind else "",
        texts.plain("private-bond.closer" if result.bond > 0 else "private-bond.grudge")
        if result.bond
        else "",
    )
    said = words.DOT.join(filter(None, parts))
    later = outcomes.deferred(viewer.world) or outcomes.on_the_road(viewer.world, scene)
    capped = _may_be_capped(viewer, result) if later else []
    icons = " ".join(texts.plain(f"state-{state}.icon") for state in dict.fromkeys(capped))
    return texts.plain("private-capped", result=said, states=icons) if capped else said


def _may_be_capped(viewer: Viewer, result: SceneResult) -> list[str]:
    """A scene brings no state to 4, and the night may add a step before it takes effect."""
    return [
        state
        for change in result.changes
        if change.kind == "state" and change.who is not None
        for state, level in viewer.world.characters[change.who].states.items()
        if state == change.what and change.by > 0 and level + 1 + change.by >= WORST
    ]


def _question(viewer: Viewer, scene: DealtScene) -> tuple[Html, list[Row]]:
    texts, frame = viewer.texts, scene.frame
    people = (
        words.text(f"{viewer.names[who]}: {words.states_in_words(texts, viewer.world.characters[who])}")
        for who in scene.cast
    )
    if viewer.campaign.status == "paused":
        return texts.html("refusal-paused"), []
    lines, keys = [], []
    for option in (one for one in viewer.rules.options(VerbName.SCENE) if one.move.n == scene.turn):
        caption = texts.cards.plain(f"{frame.card}-{frame.node}.{option.move.what}")
        price = " ".join(prices.price(texts, option.stakes))
        name = f"🚫 {caption}" if option.refusal else caption
        priced = words.DOT.join(filter(None, (name, price)))
        label = priced if len(priced) <= prompts.FULL_ROW else name
        if terms := "; ".join(
            filter(None, ("" if label == priced else price, *_terms(viewer, scene, option)))
        ):
            lines.append(texts.html("private-option", label=caption, terms=terms))
        keys.append([viewer.move(label, option.move)])
    keys += ideas.offer(viewer, scene)
    return words.paragraphs(words.join(people), words.join([_whose_turn(viewer, scene), *lines])), keys


def _whose_turn(viewer: Viewer, scene: DealtScene) -> Html:
    card = viewer.world.content.night_scenes.get(scene.frame.card)
    if card is None or not card.pair:
        return Html("")
    if len(scene.players) > 1 or _is_own(viewer, scene.other):
        return viewer.texts.html("private-turn", **viewer.who(scene.asked))
    return viewer.texts.html("private-pair", **viewer.who(scene.other))


def _terms(viewer: Viewer, scene: DealtScene, option: Option) -> Iterator[str]:
    results: Sequence[SceneResult] = option.stakes.results
    for result in results:
        if said := _result(viewer, scene, result):
            yield viewer.texts.plain("private-chance", n=result.chance, result=said) if results[1:] else said
    yield from prices.risks(viewer, option.stakes, scene.asked)


def _hint(viewer: Viewer, scene: DealtScene) -> Html:
    if outcomes.on_the_road(viewer.world, scene):
        return Html("") if scene.answered else viewer.texts.html("mission-hint")
    first_nights = viewer.world.nights < 2 and not scene.answered
    return viewer.texts.html("private-hint") if first_nights else Html("")
