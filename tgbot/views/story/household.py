"""Tells what happens at home."""

from collections.abc import Callable

from engine.content import library
from engine.rules.events import Event
from engine.rules.moves import Refusal
from engine.rules.shares import NONE
from engine.rules.work.building import ideas_of
from engine.rules.work.job import Task
from locales import Argument, Html, html, plain
from tgbot.views import tasks, words
from tgbot.views.refusals import aside
from tgbot.views.viewer import Viewer

Teller = Callable[[Viewer, Event], Html]


def told(viewer: Viewer, event: Event, key: str = "", /, **extra: Argument) -> Html:
    """The text `told-KIND`, which may use the event's own words and numbers."""
    own = {name: _argument(value) for name, value in event.data.items() if isinstance(value, str | int)}
    return html(key or f"told-{event.kind}", **(own | viewer.who(event.who) | extra))


def _argument(value: str | int) -> Argument:
    return int(value) if isinstance(value, bool) else value


def card(viewer: Viewer, event: Event, key: str = "") -> Html:
    """A card's text, with its actor and whoever made the choice that it recalls."""
    chooser = viewer.who(event.data.get("recalled"))
    return html(key or event.data["card"], who=chooser["name"], wg=chooser["g"], **viewer.who(event.who))


def _titled(viewer: Viewer, event: Event, part: str) -> Html:
    name = event.data["card"]
    return told(viewer, event, title=plain(name), text=card(viewer, event, f"{name}.{part}"))


def _began(viewer: Viewer, event: Event) -> Html:
    house = event.data["house"]
    return told(viewer, event, title=plain(house), text=plain(f"{house}.about"))


def _work(viewer: Viewer, event: Event) -> Html:
    task = Task.parse(event.data["task"])
    assert task is not None
    shelter, crew = viewer.world.shelter, event.data["crew"]
    if task.kind == "clear":
        cell = f"{shelter.house}-{task.target}"
        detail = plain(f"{cell}.done") if event.data["result"] == "done" else ""
        key = f"work-{shelter.map.cells[task.target].kind}"
        line = told(viewer, event, key, name=viewer.listed(crew), cell=plain(cell).lower())
        return words.join([line, words.text(detail)], " ")
    what = ""
    if task.kind == "use":
        what = plain(f"recipe-{task.target}.does")
    elif task.kind in ("build", "study"):
        what = words.listing(plain(f"fitting-{name}.object") for name in ideas_of(task))
    return told(viewer, event, f"work-{task.kind}", what=what)


def _replaced(viewer: Viewer, event: Event) -> Html:
    data, task = event.data, Task.parse(event.data["task"])
    assert task is not None
    why = aside(Refusal(data["reason"], event.who, data["items"], data["what"], data["n"]), viewer)
    return told(viewer, event, task=tasks.title(viewer.world.shelter, task), why=why)


def _events_foretold(viewer: Viewer, event: Event) -> Html:
    news = [
        html("told-forecast", n=n, text=plain(f"{name}.radio")) for n, name in enumerate(event.data["cards"])
    ]
    return words.join([*news, html("told-forecast-ceasefire") if event.data["ceasefire"] else ""])


def _supper(viewer: Viewer, event: Event) -> Html:
    return told(viewer, event, dry=int(event.data["water"] == NONE))


def _nightfall(viewer: Viewer, event: Event) -> Html:
    party = event.data["party"]
    return told(viewer, event, name=viewer.listed(party), n=len(party)) if party else Html("")


def _raid_resolved(viewer: Viewer, event: Event) -> Html:
    data = event.data
    if data["outcome"] == "quiet":
        return html("told-raid-quiet")
    part = "lost" if data["outcome"] == "lost" else "repelled"
    story = plain(
        f"{data['card']}.{part}" if data["card"] and not _quiet(data["card"]) else f"told-raid.{part}"
    )
    watch = told(
        viewer, event, "told-raid-count", guards=viewer.listed(data["guards"]), n=len(data["guards"])
    )
    return words.join([told(viewer, event, text=story), watch])


def _quiet(raid: str) -> bool:
    return library().raids[raid].quiet


def _sortie_told(viewer: Viewer, event: Event) -> Html:
    data = event.data
    back, lost = data["back"], [who for who in data["party"] if who not in data["back"]]
    trials = [name for name in data["met"] if name in library().trials]
    people = [name for name in data["met"] if name not in trials]
    lines = [
        html("told-sortie", place=plain(data["place"])),
        told(viewer, event, "told-sortie-back", name=viewer.listed(back), n=len(back)) if back else "",
        *(html("told-sortie-lost", **viewer.who(who)) for who in lost),
        html("told-sortie-met", people=words.listing(f"«{plain(name)}»" for name in people))
        if people and back
        else "",
        *(html("told-sortie-trial", title=plain(name)) for name in trials if back),
    ]
    return words.join(lines, " ")


def _trait(viewer: Viewer, event: Event) -> Html:
    name, who = event.data["trait"], viewer.who(event.who)
    story = html(f"trait-{name}.{'sated' if event.data['sated'] else 'fires'}", **who)
    return told(viewer, event, text=story, title=words.trait(name, who["g"]))


def _goal_set(viewer: Viewer, event: Event) -> Html:
    name = event.data["card"]
    return told(viewer, event, title=plain(name), text=plain(f"{name}.set"))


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
    "morning": lambda v, e: told(v, e, text=card(v, e)) if e.data["card"] else Html(""),
    "goal_set": _goal_set,
    "goal_judged": lambda v, e: _titled(v, e, "won" if e.data["won"] else "failed"),
    "harvest": lambda v, e: told(v, e, f"recipe-{e.data['recipe']}.ripe"),
    "work": _work,
    "replaced": _replaced,
    "initiative": lambda v, e: Html(""),
    "events_foretold": _events_foretold,
    "raid_foretold": lambda v, e: told(v, e, text=plain(f"{e.data['card']}.radio")),
    "supper": _supper,
    "nightfall": _nightfall,
    "raid": lambda v, e: told(v, e, "told-night", text=card(v, e)),
    "raid_resolved": _raid_resolved,
    "sortie_told": _sortie_told,
    "rested": _if_changed,
    "chill": _if_changed,
    "fate": card,
    "trait": _trait,
    "perk_gained": lambda v, e: _titled(v, e, "about"),
    "perk_used": lambda v, e: card(v, e, f"{e.data['card']}.used"),
    "last_words": _last_words,
    "defaults": _listed,
    "autopilot": _listed,
    "returned": _listed,
    "ending": lambda v, e: _titled(v, e, "text"),
    "epilogue": lambda v, e: told(v, e, text=card(v, e)),
}
