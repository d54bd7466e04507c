"""Tells what happens at home."""

from engine.rules.household import bonds
from engine.rules.phases.work.building import ideas_of
from engine.rules.phases.work.job import Task
from engine.rules.state.events import Event
from engine.rules.state.events.household import (
    DayInBed,
    Gone,
    OrderReplaced,
    TraitFired,
    Worked,
)
from engine.rules.state.events.seats import LastWordsLeft, PlanChanged
from engine.rules.state.events.story import (
    CampaignBegun,
    Eased,
    EndingDealt,
    EpilogueDealt,
    EventsForetold,
    GoalHanded,
    GoalSet,
    MorningCame,
)
from engine.rules.state.moves import Refusal
from locales import Html
from tgbot.text import words
from tgbot.views.common import goals, tasks
from tgbot.views.common.refusals import aside
from tgbot.views.story.wording import StoryEntry, wordings


def gone(event: Gone, entry: StoryEntry) -> Html:
    if event.cause == "missing":
        return entry.told("told-missing")
    return words.join([entry.told(), entry.told(f"told-gone-{event.cause}"), _why(event, entry)], " ")


def _why(event: Gone, entry: StoryEntry) -> Html:
    if not event.harms:
        return Html("")
    texts = entry.viewer.texts
    states = (texts.plain(f"fatal-{state}") for state in (event.cause, *(event.also or ())))
    return entry.told(
        "told-why-gone",
        harms=words.listing(texts, (texts.plain(f"harm-{harm}") for harm in event.harms)),
        n=len(event.harms),
        states=words.listing(texts, states),
    )


def ending(event: EndingDealt, entry: StoryEntry) -> Html:
    name, won = event.card, bool(event.survivors)
    return entry.told(
        title=entry.viewer.texts.cards.plain(name),
        text=finale(event, entry),
        won=int(won),
    )


def finale(event: EndingDealt, entry: StoryEntry) -> Html:
    """The ending's own text, and what became of the debts."""
    unpaid = (entry.card(f"{debt}.unpaid", who) for debt, who in (event.unpaid or {}).items())
    viewer, without = entry.viewer, f"{event.card}.without"
    gone = event.recalled is not None and not viewer.world.characters[event.recalled].alive
    key = without if gone and without in viewer.texts.cards else f"{event.card}.text"
    return words.join([entry.card(key, event.recalled), *unpaid], "\n📌 ")


def eased(event: Eased, entry: StoryEntry) -> Html:
    return entry.told(names=entry.viewer.listed(event.spared), n=len(event.spared))


def began(event: CampaignBegun, entry: StoryEntry) -> Html:
    house, texts = event.house, entry.viewer.texts
    return entry.told(
        opening=texts.cards.plain(f"{texts.content.scenario_id}.opening"),
        title=texts.cards.plain(house),
        text=texts.cards.plain(f"{house}.about"),
    )


def morning(event: MorningCame, entry: StoryEntry) -> Html:
    """When a trial takes the morning's place, only the cold is left to tell."""
    if event.card:
        return entry.told(text=entry.card(event.card))
    cold = sum(change.by for change in event.changes if change.kind == "cold")
    return entry.told("told-morning-cold", colder=int(cold > 0)) if cold else Html("")


def work(event: Worked, entry: StoryEntry) -> Html:
    viewer = entry.viewer
    task = Task.parse(event.task)
    assert task is not None
    shelter, crew = viewer.world.shelter, event.crew
    if task.kind == "clear":
        cell = f"{shelter.house}-{task.target}"
        detail = viewer.texts.cards.plain(f"{cell}.done") if event.result == "done" else ""
        key = f"work-{shelter.map.cells[task.target].kind}"
        line = entry.told(
            key,
            name=viewer.listed(crew),
            n=len(crew),
            cell=viewer.texts.cards.plain(cell).lower(),
        )
        return words.join([line, words.text(detail)], " ")
    what = ""
    if task.kind == "use":
        what = viewer.texts.plain(entry.variant(f"recipe-{task.target}.does"))
    elif task.kind in ("build", "study"):
        what = words.listing(
            viewer.texts, (viewer.texts.plain(f"fitting-{name}.object") for name in ideas_of(task))
        )
    return entry.told(f"work-{task.kind}", what=what)


def replaced(event: OrderReplaced, entry: StoryEntry) -> Html:
    viewer = entry.viewer
    task = Task.parse(event.task)
    assert task is not None
    why = aside(Refusal(event.reason, event.who, event.items, event.what, event.n), viewer)
    return entry.told(task=tasks.title(viewer.texts, viewer.world.shelter, task), why=why)


def events_foretold(event: EventsForetold, entry: StoryEntry) -> Html:
    viewer = entry.viewer
    news = [
        viewer.texts.html("told-forecast", n=n, text=viewer.texts.cards.plain(f"{name}.radio"))
        for n, name in enumerate(event.cards)
    ]
    return words.join([*news, viewer.texts.html("told-forecast-ceasefire") if event.ceasefire else ""])


def _cheered(event: Event) -> set[int | None]:
    return {change.who for change in event.changes if change.what == "depression" and change.by < 0}


def bedside(event: DayInBed, entry: StoryEntry) -> Html:
    part, cheered = event.pastime, _cheered(event)
    if part == "talk" and cheered <= {event.who}:
        part = "self" if cheered else "vain"
    return entry.told(f"told-bedside-{part}")


def trait(event: TraitFired, entry: StoryEntry) -> Html:
    viewer = entry.viewer
    name = event.trait
    part = "sated" if event.sated else "fires"
    if _cheered(event) == {event.who} and f"trait-{name}.alone" in viewer.texts:
        part = "alone"
    key = f"trait-{name}.{part}"
    story = entry.told(
        key if entry.echo < len(wordings(viewer.texts, key)) else "told-trait-too",
    )
    return entry.told(text=story, title=words.trait(viewer.texts, name, viewer.who(event.who)["g"]))


def goal_set(event: GoalSet, entry: StoryEntry) -> Html:
    name, cards = event.card, entry.viewer.texts.cards
    story = entry.told(title=cards.plain(name), text=cards.plain(f"{name}.set"))
    return words.join([story, goals.stakes(entry.viewer, name)])


def goal_handed(event: GoalHanded, entry: StoryEntry) -> Html:
    return entry.told(title=words.quotable(entry.viewer.texts, entry.viewer.texts.cards.plain(event.card)))


def last_words(event: LastWordsLeft, entry: StoryEntry) -> Html:
    said = entry.viewer.world.characters[event.who].last_words
    return entry.told(said=said) if said else Html("")


def listed(characters: list[int], entry: StoryEntry) -> Html:
    return entry.told(names=entry.viewer.listed(characters))


def titled(card: str, part: str, entry: StoryEntry) -> Html:
    return entry.told(title=entry.viewer.texts.cards.plain(card), text=entry.card(f"{card}.{part}"))


def epilogue(event: EpilogueDealt, entry: StoryEntry) -> Html:
    """Every epilogue names its person, so the name stands out where it is, and needs no heading."""
    viewer = entry.viewer
    who, when = viewer.world.characters[event.who], viewer.world.content.epilogues[event.card].when
    other = viewer.who(bonds.strongest(who, grudge=not when.bond))
    story = entry.card(event.card, event.recalled, name=entry.told(), other=other["name"], og=other["g"])
    granted = who.wish and who.wish.granted and entry.card(f"{who.wish.card}.after")
    taught = entry.card(f"{who.mission}.after") if who.learned and who.alive else ""
    return words.join([words.join([story, taught], "\n🎓 "), granted or ""], "\n🕯 ")


def plan_changed(event: PlanChanged, entry: StoryEntry) -> Html:
    """It asks for a new «Ready» only while that is still awaited."""
    world = entry.viewer.world
    stage = {"work": "day", "care": "dawn"}.get(event.matter, "evening")
    runner = world.runner(world.characters[event.who]) if event.who is not None else None
    return entry.told(awaited=int(world.stage == stage and runner in entry.viewer.rules.awaited))
