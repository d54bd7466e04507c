"""A day's task in words: its name, its price and its odds."""

from collections.abc import Mapping

from engine.content import library
from engine.rules.phases.work import JOBS
from engine.rules.phases.work.building import ideas_of
from engine.rules.phases.work.crafting import NEWS_OF_RAID, products, sitting_needs
from engine.rules.phases.work.job import Task
from engine.rules.scenes import locks
from engine.rules.state.character import Character
from engine.rules.state.world import Shelter
from locales import plain
from tgbot.text import words


def title(shelter: Shelter, task: Task) -> str:
    match task.kind:
        case "clear":
            return plain(f"{shelter.house}-{task.target}")
        case "build":
            return plain("task-build", what=plain(f"fitting-{task.target}.object"))
        case "study":
            return plain(
                "task-study", what=words.listing(plain(f"fitting-{i}.object") for i in ideas_of(task))
            )
        case "use":
            return plain(f"recipe-{task.target}") + (f" ×{task.units}" if task.units > 1 else "")
        case "cellar":
            return plain("task-cellar", icon=words.icon(task.target))
    return plain(f"task-{task.kind}")


def title_of(shelter: Shelter, code: str) -> str:
    task = Task.parse(code)
    assert task is not None, "a stored order was valid when it was given"
    return title(shelter, task)


def button(shelter: Shelter, who: Character, task: Task) -> str:
    """Fits half of a row."""
    if task.kind == "clear":
        kind = shelter.map.cells[task.target].kind
        return plain(f"cell-{kind}.button", cell=title(shelter, task), chance=locks.chance(who))
    return plain("task-outside.button") if task.kind == "outside" else title(shelter, task)


def terms(shelter: Shelter, who: Character, task: Task, brief: bool = False) -> str:
    """What it takes, what it gives and how likely that is. With `brief`, the cost is in icons."""
    if task.kind == "clear":
        kind = shelter.map.cells[task.target].kind
        return plain(f"cell-{kind}", chance=locks.chance(who), begun=int(task.target in shelter.dug))
    if task.kind != "use":
        return plain(f"task-{task.kind}.about")
    recipe = library().recipes[task.target]
    made = words.counted(products(shelter, task))
    if recipe.effect == "news":
        made = plain("task-news", raid=int(task.variant == NEWS_OF_RAID))
    result = made or plain(
        f"recipe-{task.target}.about", n=task.units, chance=110 - 10 * sitting_needs(shelter)
    )
    cost = (price if brief else words.counted)(JOBS["use"].cost(shelter, task))
    kept = plain("task-keeps", items=words.counted(recipe.needs)) if recipe.needs else ""
    return " ".join(filter(None, (f"{cost} →" if cost else "", result, kept)))


def price(cost: Mapping[str, int]) -> str:
    return " ".join(f"{words.icon(item)}{n}" for item, n in words.in_order(cost))
