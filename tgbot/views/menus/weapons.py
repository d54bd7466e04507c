"""The evening's choice of a weapon."""

from engine.rules.phases import evening, night_odds
from engine.rules.scenes.fighting.weapons import table_for
from engine.rules.state.character import Character
from engine.rules.state.moves import Option
from engine.rules.state.reasons import Reason
from engine.rules.state.verbs import VerbName
from locales import Html
from tgbot.buttons import PageTap
from tgbot.screen import Screen
from tgbot.text import words
from tgbot.views.boards import household, keys, plans
from tgbot.views.common.viewer import Viewer, rows, ticked
from tgbot.views.menus.frame import back, during, menu


@during("evening")
def weapons_page(viewer: Viewer, tap: PageTap, who: Character) -> Screen | None:
    world, texts = viewer.world, viewer.texts
    if not who.at_home:
        return None
    held = evening.arms(world, evening.roles(world)).get(who.id, "fists")
    offered = viewer.rules.options(VerbName.WEAPON, who.id)
    buttons = [
        viewer.move(ticked(texts.plain(f"weapon-{move.what}"), move.what == held), move)
        for move, *_ in offered
    ]
    ammo = words.count(texts, "ammo", world.shelter.stock.get("ammo", 0))
    parts = [
        texts.html("weapons-heading", ammo=ammo, **viewer.who(who.id)),
        words.join(_line(viewer, who, option) for option in offered),
        household.people(viewer, plans.doing(viewer)),
    ]
    return menu(viewer, parts, [*rows(buttons), [back(viewer, who), keys.ready(viewer)]])


def _line(viewer: Viewer, who: Character, option: Option) -> Html:
    texts, weapon = viewer.texts, option.move.what
    title = texts.plain(f"weapon-{weapon}")
    if option.refusal and option.refusal.reason == Reason.SPOKEN_FOR:
        return texts.html("weapons-taken", title=title, **viewer.who(option.refusal.who))
    guard = night_odds.on_guard_with(viewer.world, who, weapon)
    if guard is None:
        about = f"weapon-{weapon}.about" if table_for(who, weapon) == weapon else "weapon-knife.about"
        return texts.html("weapons-line.off", title=title, about=texts.plain(about))
    if guard.weapon != weapon:
        about = "weapons-empty"
    elif guard.table != weapon:
        about = "weapon-knife.about"
    else:
        about = "weapons-one-round" if weapon == "rifle" and guard.dice == 1 else f"weapon-{weapon}.about"
    return texts.html("weapons-line", title=title, about=texts.plain(about), chance=guard.hit_chance)
