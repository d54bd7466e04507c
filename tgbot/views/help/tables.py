"""The reference's tables, drawn from the content and from the rules' dice."""

from engine.content import library
from engine.content.rulebook import Recipe
from engine.rules.phases.work import crafting
from engine.rules.scenes import weapons
from engine.rules.seats import sheets
from engine.rules.state.character import ACTION_CAPS, WORST
from locales import Html, catalog, html, plain
from tgbot.text import words
from tgbot.views.lobby import character_builder

_MARKS = {"mishap": "?", "special": "!", 0: "·"}
_D10 = 10


def action_caps() -> Html:
    body = [(plain(f"state-{state}"), *map(str, caps)) for state, caps in ACTION_CAPS.items()]
    return _grid([(plain("reference-level"), *map(str, range(WORST + 1))), *body])


def dice() -> Html:
    faces = range(1, 7)
    table = [(plain("reference-face"), *map(str, faces))]
    for weapon in ("fists", *reversed(weapons.BEST_FIRST)):
        name = plain("reference-fists") if weapon == "fists" else plain(f"item-{weapon}.short")
        results = (weapons.read(weapon, face) for face in faces)
        table.append((name, *(_MARKS.get(result, str(result)) for result in results)))
    return words.paragraphs(_grid(table), html("reference-dice.legend"))


def stats() -> Html:
    return words.join(
        html(
            "reference-stat",
            name=plain(f"stat-{stat}"),
            least=levels[0],
            most=levels[-1],
            about=plain(f"stat-{stat}.about"),
        )
        for stat, levels in sheets.STATS.items()
    )


def traits(leaf: int) -> Html:
    lines = (
        html(
            "reference-trait",
            name=plain(f"trait-{trait}"),
            points=words.signed(library().traits[trait].points),
            about=plain(f"trait-{trait}.about"),
        )
        for trait in character_builder.leaves()[leaf]
    )
    return words.paragraphs(
        html("reference-traits", title=plain("making-traits.leaf", leaf=leaf)), words.join(lines)
    )


def item_groups() -> list[str]:
    return list(dict.fromkeys(item.group for item in library().items.values()))


def items(group: str) -> Html:
    lines = (
        html(
            "reference-item" if item.value is not None else "reference-item.priceless",
            icon=words.icon(name),
            name=plain(f"item-{name}"),
            weight=item.weight,
            value=item.value or 0,
        )
        for name, item in library().items.items()
        if item.group == group
    )
    return words.paragraphs(f"<b>{html(f'reference-group.{group}')}</b>", words.join(lines))


def fitting(name: str) -> Html:
    built = library().fittings[name]
    facts = [
        html("reference-fitting", name=plain(f"fitting-{name}"), about=plain(f"fitting-{name}.about")),
        html("reference-fitting.cost", cost=words.counted(built.cost)),
        html("reference-fitting.research") if built.research else "",
        html("reference-fitting.upgrades", base=plain(f"fitting-{built.upgrades}").lower())
        if built.upgrades
        else "",
    ]
    recipes = (
        _recipe(each, recipe)
        for each, recipe in library().recipes.items()
        if recipe.fitting == (built.copy_of or name)
    )
    return words.paragraphs(words.join(facts), *recipes)


def _recipe(name: str, recipe: Recipe) -> Html:
    takes, gives = [words.counted(recipe.takes)], [words.counted(recipe.gives)]
    if either := recipe.either:
        n = either.takes or either.gives
        choice = plain(
            "reference-recipe.either", usual=words.count(either.usual, n), other=words.count(either.other, n)
        )
        (takes if either.takes else gives).append(choice)
    if f"recipe-{name}.about" in catalog():
        gives.append(
            plain(f"recipe-{name}.about", n=1, chance=(_D10 + 1 - crafting.SITTING_ON) * 100 // _D10)
        )
    parts = {
        "takes": words.join(takes, ", "),
        "needs": words.counted(recipe.needs),
        "gives": words.join(gives, ", "),
    }
    title = html("reference-recipe.many" if recipe.many else "reference-recipe", name=plain(f"recipe-{name}"))
    return words.join(
        [title, *(html(f"reference-recipe.{part}", what=what) for part, what in parts.items() if what)]
    )


def _grid(table: list[tuple[str, ...]]) -> Html:
    width = max(len(row[0]) for row in table)
    lines = (f"{title:<{width}}  {'  '.join(cells)}" for title, *cells in table)
    return Html(f"<pre>{words.text(words.join(lines))}</pre>")
