"""Tells what happens at home."""

from engine.rules.phases.work.building import ideas_of
from engine.rules.phases.work.job import Task
from engine.rules.state.events import Event
from engine.rules.state.moves import Refusal
from locales import Html
from tgbot.text import words
from tgbot.views.common import tasks
from tgbot.views.common.refusals import aside
from tgbot.views.common.viewer import Viewer
from tgbot.views.story import routine
from tgbot.views.story.wording import Teller, told, variant, wordings


def card(viewer: Viewer, event: Event, key: str = "", **extra: str) -> Html:
    """A card's text, with its actor and whoever made the choice that it recalls."""
    chooser = viewer.who(event.data.get("recalled"))
    actor = viewer.who(event.who) | extra
    return viewer.texts.cards.html(key or event.data["card"], who=chooser["name"], wg=chooser["g"], **actor)


def epilogue(viewer: Viewer, event: Event) -> Html:
    """Every epilogue names its person, so the name stands out where it is, and needs no heading."""
    return card(viewer, event, name=told(viewer, event))


def _gone(viewer: Viewer, event: Event) -> Html:
    detail = "relapse" if event.data.get("relapse") else event.data["cause"]
    return words.join([told(viewer, event), told(viewer, event, f"told-gone-{detail}")], " ")


def _titled(viewer: Viewer, event: Event, part: str) -> Html:
    name = event.data["card"]
    return told(
        viewer, event, title=viewer.texts.cards.plain(name), text=card(viewer, event, f"{name}.{part}")
    )


def _ending(viewer: Viewer, event: Event) -> Html:
    name, won = event.data["card"], bool(event.data["survivors"])
    return told(
        viewer,
        event,
        title=viewer.texts.cards.plain(name),
        text=card(viewer, event, f"{name}.text"),
        won=int(won),
    )


def _began(viewer: Viewer, event: Event) -> Html:
    house = event.data["house"]
    return told(
        viewer, event, title=viewer.texts.cards.plain(house), text=viewer.texts.cards.plain(f"{house}.about")
    )


def _morning(viewer: Viewer, event: Event) -> Html:
    """When a trial takes the morning's place, only the cold is left to tell."""
    if event.data["card"]:
        return told(viewer, event, text=card(viewer, event))
    cold = sum(change.by for change in event.changes if change.kind == "cold")
    return told(viewer, event, "told-morning-cold", colder=int(cold > 0)) if cold else Html("")


def _work(viewer: Viewer, event: Event) -> Html:
    task = Task.parse(event.data["task"])
    assert task is not None
    shelter, crew = viewer.world.shelter, event.data["crew"]
    if task.kind == "clear":
        cell = f"{shelter.house}-{task.target}"
        detail = viewer.texts.cards.plain(f"{cell}.done") if event.data["result"] == "done" else ""
        key = f"work-{shelter.map.cells[task.target].kind}"
        line = told(
            viewer,
            event,
            key,
            name=viewer.listed(crew),
            n=len(crew),
            cell=viewer.texts.cards.plain(cell).lower(),
        )
        return words.join([line, words.text(detail)], " ")
    what = ""
    if task.kind == "use":
        what = viewer.texts.plain(variant(viewer.texts, f"recipe-{task.target}.does", event))
    elif task.kind in ("build", "study"):
        what = words.listing(
            viewer.texts, (viewer.texts.plain(f"fitting-{name}.object") for name in ideas_of(task))
        )
    return told(viewer, event, f"work-{task.kind}", what=what)


def _replaced(viewer: Viewer, event: Event) -> Html:
    data, task = event.data, Task.parse(event.data["task"])
    assert task is not None
    why = aside(Refusal(data["reason"], event.who, data["items"], data["what"], data["n"]), viewer)
    return told(viewer, event, task=tasks.title(viewer.texts, viewer.world.shelter, task), why=why)


def _events_foretold(viewer: Viewer, event: Event) -> Html:
    news = [
        viewer.texts.html("told-forecast", n=n, text=viewer.texts.cards.plain(f"{name}.radio"))
        for n, name in enumerate(event.data["cards"])
    ]
    return words.join(
        [*news, viewer.texts.html("told-forecast-ceasefire") if event.data["ceasefire"] else ""]
    )


def _cheered(event: Event) -> set[int | None]:
    return {change.who for change in event.changes if change.what == "depression" and change.by < 0}


def _bedside(viewer: Viewer, event: Event) -> Html:
    part, cheered = event.data["pastime"], _cheered(event)
    if part == "talk" and cheered <= {event.who}:
        part = "self" if cheered else "vain"
    return told(viewer, event, f"told-bedside-{part}")


def _trait(viewer: Viewer, event: Event) -> Html:
    name = event.data["trait"]
    part = "sated" if event.data["sated"] else "fires"
    if _cheered(event) == {event.who} and f"trait-{name}.alone" in viewer.texts:
        part = "alone"
    key = f"trait-{name}.{part}"
    story = told(
        viewer,
        event,
        key if event.data.get("echo", 0) < len(wordings(viewer.texts, key)) else "told-trait-too",
    )
    return told(viewer, event, text=story, title=words.trait(viewer.texts, name, viewer.who(event.who)["g"]))


def _goal_set(viewer: Viewer, event: Event) -> Html:
    name = event.data["card"]
    return told(
        viewer, event, title=viewer.texts.cards.plain(name), text=viewer.texts.cards.plain(f"{name}.set")
    )


def _last_words(viewer: Viewer, event: Event) -> Html:
    said = viewer.world.characters[event.who or 0].last_words
    return told(viewer, event, said=said) if said else Html("")


def _listed(viewer: Viewer, event: Event) -> Html:
    characters = event.data["characters"]
    return told(viewer, event, names=viewer.listed(characters))


def _if_changed(viewer: Viewer, event: Event) -> Html:
    return told(viewer, event) if event.changes else Html("")


TELLERS: dict[str, Teller] = {
    "began": _began,
    "morning": _morning,
    "goal_set": _goal_set,
    "goal_judged": lambda v, e: _titled(v, e, "won" if e.data["won"] else "failed"),
    "harvest": lambda v, e: told(v, e, f"recipe-{e.data['recipe']}.ripe"),
    "work": _work,
    "replaced": _replaced,
    "initiative": lambda v, e: Html(""),
    "events_foretold": _events_foretold,
    "raid_foretold": lambda v, e: told(v, e, text=v.texts.cards.plain(f"{e.data['card']}.radio")),
    "bedside": _bedside,
    "supper": lambda v, e: routine.supper(v, [e]),
    "treatment": lambda v, e: routine.treatment(v, [e]),
    "raid": lambda v, e: told(v, e, "told-night", text=card(v, e)),
    "rested": routine.rest,
    "chill": _if_changed,
    "fate": card,
    "trait": _trait,
    "perk_gained": lambda v, e: _titled(v, e, "about"),
    "perk_used": lambda v, e: card(v, e, f"{e.data['card']}.used"),
    "last_words": _last_words,
    "defaults": _listed,
    "autopilot": _listed,
    "returned": _listed,
    "ending": _ending,
    "gone": _gone,
    "epilogue": epilogue,
}
