"""A day's task in words: its name, its price and its odds."""

from collections.abc import Mapping
from functools import partial

from engine.rules.phases.work import JOBS
from engine.rules.phases.work.building import ideas_of
from engine.rules.phases.work.crafting import NEWS_OF_RAID, products, sitting_needs
from engine.rules.phases.work.job import Task
from engine.rules.scenes import locks
from engine.rules.state.character import Character
from engine.rules.state.world import Shelter
from tgbot.text import words
from tgbot.text.texts import Texts


def title(texts: Texts, shelter: Shelter, task: Task) -> str:
    match task.kind:
        case "clear":
            return texts.cards.plain(f"{shelter.house}-{task.target}")
        case "build":
            return texts.plain("task-build", what=texts.plain(f"fitting-{task.target}.object"))
        case "study":
            return texts.plain(
                "task-study",
                what=words.listing(texts, (texts.plain(f"fitting-{i}.object") for i in ideas_of(task))),
            )
        case "use":
            return texts.plain(f"recipe-{task.target}") + (f" ×{task.units}" if task.units > 1 else "")
        case "cellar":
            return texts.plain("task-cellar", icon=words.icon(texts, task.target))
    return texts.plain(f"task-{task.kind}")


def title_of(texts: Texts, shelter: Shelter, code: str) -> str:
    task = Task.parse(code)
    assert task is not None, "a stored order was valid when it was given"
    return title(texts, shelter, task)


def button(texts: Texts, shelter: Shelter, who: Character, task: Task) -> str:
    """Fits half of a row."""
    if task.kind == "clear":
        kind = shelter.map.cells[task.target].kind
        return texts.plain(f"cell-{kind}.button", cell=title(texts, shelter, task), chance=locks.chance(who))
    return texts.plain("task-outside.button") if task.kind == "outside" else title(texts, shelter, task)


def terms(texts: Texts, shelter: Shelter, who: Character, task: Task, brief: bool = False) -> str:
    """What it takes, what it gives and how likely that is. With `brief`, the cost is in icons."""
    if task.kind == "clear":
        kind = shelter.map.cells[task.target].kind
        return texts.plain(f"cell-{kind}", chance=locks.chance(who), begun=int(task.target in shelter.dug))
    if task.kind != "use":
        return texts.plain(f"task-{task.kind}.about")
    recipe = texts.content.recipes[task.target]
    made = words.counted(texts, products(shelter, task))
    if recipe.effect == "news":
        made = texts.plain("task-news", raid=int(task.variant == NEWS_OF_RAID))
    result = made or texts.plain(
        f"recipe-{task.target}.about", n=task.units, chance=110 - 10 * sitting_needs(shelter)
    )
    cost = (partial(price, texts) if brief else partial(words.counted, texts))(
        JOBS["use"].cost(shelter, task)
    )
    kept = texts.plain("task-keeps", items=words.counted(texts, recipe.needs)) if recipe.needs else ""
    return " ".join(filter(None, (f"{cost} →" if cost else "", result, kept)))


def price(texts: Texts, cost: Mapping[str, int]) -> str:
    return " ".join(f"{words.icon(texts, item)}{n}" for item, n in words.in_order(texts, cost))
