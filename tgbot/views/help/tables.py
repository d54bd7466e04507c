"""The reference's tables, drawn from the content and from the rules' dice."""

from engine.content.rulebook import Recipe
from engine.rules.household.traits import ONE_IN
from engine.rules.phases.work import crafting
from engine.rules.scenes.fighting import weapons
from engine.rules.seats import sheets
from engine.rules.state.character import ACTION_CAPS, WORST
from locales import Html
from tgbot.text import words
from tgbot.text.texts import Texts
from tgbot.views.common import tasks
from tgbot.views.lobby import character_builder

_MARKS = {"mishap": "?", "special": "!", 0: "·"}


def action_caps(texts: Texts) -> Html:
    body = [(texts.plain(f"state-{state}"), *map(str, caps)) for state, caps in ACTION_CAPS.items()]
    return _grid([(texts.plain("reference-level"), *map(str, range(WORST + 1))), *body])


def dice(texts: Texts) -> Html:
    faces = range(1, 7)
    table = [(texts.plain("reference-face"), *map(str, faces))]
    for weapon in ("fists", *reversed(weapons.BEST_FIRST)):
        name = texts.plain("reference-fists") if weapon == "fists" else texts.plain(f"item-{weapon}.short")
        results = (weapons.read(weapon, face) for face in faces)
        table.append((name, *(_MARKS.get(result, str(result)) for result in results)))
    return words.paragraphs(_grid(table), texts.html("reference-dice.legend"))


def stats(texts: Texts) -> Html:
    return words.join(
        texts.html(
            "reference-stat",
            name=texts.plain(f"stat-{stat}"),
            least=levels[0],
            most=levels[-1],
            about=texts.plain(f"stat-{stat}.about"),
        )
        for stat, levels in sheets.STATS.items()
    )


def traits(texts: Texts, leaf: int) -> Html:
    lines = (
        texts.html(
            "reference-trait",
            name=texts.plain(f"trait-{trait}"),
            points=words.signed(texts.content.traits[trait].points),
            about=texts.plain(f"trait-{trait}.about"),
        )
        for trait in character_builder.leaves(texts)[leaf]
    )
    return words.paragraphs(
        texts.html("reference-traits", title=texts.plain("making-traits.leaf", leaf=leaf), one_in=ONE_IN),
        words.join(lines),
    )


def item_groups(texts: Texts) -> list[str]:
    return list(dict.fromkeys(item.group for item in texts.content.items.values()))


def items(texts: Texts, group: str) -> Html:
    lines = (
        texts.html(
            "reference-item" if item.value is not None else "reference-item.priceless",
            icon=words.icon(texts, name),
            name=texts.plain(f"item-{name}"),
            weight=item.weight,
            value=item.value or 0,
        )
        for name, item in texts.content.items.items()
        if item.group == group
    )
    return words.paragraphs(f"<b>{texts.html(f'reference-group.{group}')}</b>", words.join(lines))


def fitting(texts: Texts, name: str) -> Html:
    built = texts.content.fittings[name]
    facts = [
        texts.html(
            "reference-fitting",
            name=texts.plain(f"fitting-{name}"),
            about=texts.plain(f"fitting-{name}.about"),
        ),
        texts.html("reference-fitting.cost", cost=words.counted(texts, built.cost)),
        texts.html("reference-fitting.research") if built.research else "",
        texts.html("reference-fitting.upgrades", base=texts.plain(f"fitting-{built.upgrades}").lower())
        if built.upgrades
        else "",
    ]
    recipes = (
        _recipe(texts, each, recipe)
        for each, recipe in texts.content.recipes.items()
        if recipe.fitting == (built.copy_of or name)
    )
    return words.paragraphs(words.join(facts), *recipes)


def _recipe(texts: Texts, name: str, recipe: Recipe) -> Html:
    takes, gives = [words.counted(texts, recipe.takes)], [words.counted(texts, recipe.gives)]
    if either := recipe.either:
        n = either.takes or either.gives
        choice = texts.plain(
            "reference-recipe.either",
            usual=words.count(texts, either.usual, n),
            other=words.count(texts, either.other, n),
        )
        (takes if either.takes else gives).append(choice)
    if recipe.later or recipe.effect:
        printed = tasks.result(texts, crafting.as_printed(texts.content, name))
        gives.append(printed or texts.plain(f"recipe-{name}.about"))
    parts = {
        "takes": words.join(takes, ", "),
        "needs": words.counted(texts, recipe.needs),
        "gives": words.join(gives, ", "),
    }
    title = texts.html(
        "reference-recipe.many" if recipe.many else "reference-recipe", name=texts.plain(f"recipe-{name}")
    )
    return words.join(
        [title, *(texts.html(f"reference-recipe.{part}", what=what) for part, what in parts.items() if what)]
    )


def _grid(table: list[tuple[str, ...]]) -> Html:
    width = max(len(row[0]) for row in table)
    lines = (f"{title:<{width}}  {'  '.join(cells)}" for title, *cells in table)
    return Html(f"<pre>{words.text(words.join(lines))}</pre>")
