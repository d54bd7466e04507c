"""A day's task in words: its name, its price and its odds."""

from collections.abc import Mapping

from engine.rules.phases.work.building import ideas_of
from engine.rules.phases.work.crafting import NEWS_OF_RAID
from engine.rules.phases.work.job import Task
from engine.rules.state.stakes import Stakes, Yield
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


def button(texts: Texts, shelter: Shelter, task: Task, stakes: Stakes) -> str:
    """Fits half of a row."""
    if task.kind == "clear":
        kind = shelter.map.cells[task.target].kind
        return texts.plain(
            f"cell-{kind}.button", cell=title(texts, shelter, task), chance=max(stakes.odds, default=0)
        )
    if stakes.injury:
        return texts.plain("task-outside.button", chance=stakes.injury.chance, fatal=int(bool(stakes.deaths)))
    return title(texts, shelter, task)


def terms(texts: Texts, shelter: Shelter, task: Task, stakes: Stakes, brief: bool = False) -> str:
    """What it takes, what it gives and how likely that is. With `brief`, the cost is in icons."""
    if task.kind == "clear":
        return texts.plain(
            f"cell-{shelter.map.cells[task.target].kind}",
            chance=max(stakes.odds, default=0),
            spent=int(bool(stakes.uses_up)),
            actions=stakes.actions,
        )
    if injury := stakes.injury:
        fate = "death" if stakes.deaths else "brink" if stakes.brinks else "none"
        return texts.plain("task-outside.about", chance=injury.chance, n=injury.wounds, fate=fate)
    cost = price(texts, stakes.pay) if brief else words.counted(texts, stakes.pay)
    tools = words.counted(texts, dict.fromkeys(stakes.tools, 1))
    parts = (
        f"{cost} →" if cost else "",
        result(texts, stakes) or _effect(texts, task),
        texts.plain("task-keeps", items=tools) if tools else "",
    )
    return " ".join(filter(None, parts))


def _effect(texts: Texts, task: Task) -> str:
    """Of a recipe whose result is no number."""
    if texts.content.recipes[task.target].effect == "news":
        return texts.plain("task-news", raid=int(task.variant == NEWS_OF_RAID))
    return texts.plain(f"recipe-{task.target}.about")


def result(texts: Texts, stakes: Stakes) -> str:
    made = ", ".join(amount(texts, each) for each in stakes.gives)
    parts = [
        texts.plain("task-ripens", what=made, days=stakes.days) if stakes.days else made,
        *(
            f"{texts.plain('task-cold' if what == 'cold' else f'state-{what}').lower()} {words.signed(by)}"
            for what, by in stakes.changes.items()
        ),
        *(texts.plain("task-chance", chance=chance) for chance in stakes.odds),
    ]
    return ", ".join(filter(None, parts))


def amount(texts: Texts, goods: Yield) -> str:
    most = words.count(texts, goods.item, goods.most)
    return most if goods.least == goods.most else texts.plain("task-range", least=goods.least, most=most)


def price(texts: Texts, cost: Mapping[str, int]) -> str:
    return " ".join(f"{words.icon(texts, item)}{n}" for item, n in words.in_order(texts, cost))
