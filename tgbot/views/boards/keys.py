"""The open phase's buttons. On the board they name nobody, and act for whoever taps."""

from engine.content.houses import PILES
from engine.rules.advice.evening import goods_are_due
from engine.rules.household import shares
from engine.rules.household.risk import frail
from engine.rules.phases import bedside, day, goals
from engine.rules.phases.work import JOBS, why_not
from engine.rules.phases.work.job import Task
from engine.rules.scenes.fighting.weapons import BEST_FIRST
from engine.rules.state.character import Character, Sheet
from engine.rules.state.moves import Move
from engine.rules.state.verbs import VerbName
from engine.rules.state.world import Shelter
from tgbot.buttons import Page
from tgbot.screen import InlineButton, Style
from tgbot.text import words
from tgbot.views.common import tasks, tips
from tgbot.views.common.viewer import Row, Viewer, name_rows, rows, ticked

_CELLS_ON_BOARD = 4


def phase_rows(viewer: Viewer, who: Character | None = None) -> list[Row]:
    world = viewer.world
    if world.stage == "day":
        return _hand_over(viewer) + _day(viewer, who)
    if world.stage == "evening":
        return _hand_over(viewer) + _evening(viewer, who)
    if world.stage == "dawn":
        return [*_hand_over(viewer), [viewer.page(viewer.texts.plain("key-care"), Page.SHARES, who=_id(who))]]
    return []


def _hand_over(viewer: Viewer) -> list[Row]:
    owed = goals.owed(viewer.world)
    if not owed or goals.lacking(viewer.world):
        return []
    label = viewer.texts.plain("goal-hand-over", items=words.tallied(viewer.texts, owed))
    return [
        [viewer.move(tips.marked(label, goods_are_due(viewer.world)), Move(VerbName.HAND_OVER), "primary")]
    ]


def ready(viewer: Viewer) -> InlineButton:
    return _agreeing(viewer, VerbName.READY, "success")


def _agreeing(viewer: Viewer, verb: VerbName, style: Style | None = None) -> InlineButton:
    """The button names the advice that stands beside it, so that it can take no other."""
    return viewer.move(viewer.texts.plain(f"key-{verb}"), Move(verb, n=viewer.rules.advice.revision), style)


def focus_rows(viewer: Viewer) -> list[Row]:
    """For players who run several characters."""
    world = viewer.world
    shared = [who for who in world.household if len(world.run_by(world.runner(who) or 0)) > 1]
    return name_rows(
        [viewer.move(f"👈 {viewer.names[who.id]}", Move(VerbName.FOCUS, n=who.id)) for who in shared]
    )


def _id(who: Character | None) -> int | None:
    return who.id if who else None


def _danger(who: Character | None) -> Style | None:
    return "danger" if who and frail(who) else None


def order(
    viewer: Viewer, who: Character | None, task: Task, round_: int, label: str, style: Style | None = None
) -> InlineButton:
    chosen = who is not None and who.plan.orders.get(round_) == task.code
    return viewer.move(ticked(label, chosen), Move(VerbName.ORDER, task.code, round_, _id(who)), style)


def task_buttons(
    viewer: Viewer, who: Character | None, shelter: Shelter, round_: int, most_cells: int | None = None
) -> list[InlineButton]:
    """The tasks that need no menu, and the ways into the menus. `most_cells` keeps the likeliest places."""
    world = viewer.world
    # The board's buttons are for everyone, so they count on nobody's skill.
    anyone = who or Character(0, None, Sheet())
    cells = list(JOBS["clear"].tasks(shelter, anyone))
    cells.sort(key=lambda task: shelter.map.cells[task.target].kind not in PILES)
    if most_cells is not None:
        cells = [task for task in cells if not why_not(world, shelter, anyone, task)][:most_cells]
    others = [
        task
        for kind in ("cellar", "outside", *(["forage"] if who else []))
        for task in JOBS[kind].tasks(shelter, anyone)
        if not why_not(world, shelter, anyone, task)
    ]
    quick = [
        order(
            viewer,
            who,
            task,
            round_,
            tasks.button(viewer.texts, shelter, task, JOBS[task.kind].stakes(shelter, anyone, task)),
            _danger(who) if task.kind == "outside" else None,
        )
        for task in (*cells, *others)
    ]
    menus = [Page.BUILD, Page.CRAFT] if shelter.fittings else [Page.BUILD]
    return quick + [
        viewer.page(viewer.texts.plain(f"key-{page}"), page, n=round_, who=_id(who)) for page in menus
    ]


def _day(viewer: Viewer, who: Character | None) -> list[Row]:
    world, buttons, pastimes = viewer.world, [], []
    people = [who] if who else world.household
    if any(day.rounds_left(world, one) for one in people):
        # A question's own buttons need the room.
        cells = _CELLS_ON_BOARD // 2 if world.home.prompt else _CELLS_ON_BOARD
        buttons += task_buttons(viewer, who, world.shelter, world.round, cells)
        buttons.append(viewer.page(viewer.texts.plain("key-plan"), Page.PLAN, n=world.round, who=_id(who)))
    if who and bedside.bedridden(who):
        for name in bedside.PASTIMES:
            chance = max(bedside.stakes_of(who, name).odds, default=0)
            label = viewer.texts.plain(f"bedside-{name}.button", chance=chance)
            move = Move(VerbName.BEDSIDE, name, who=who.id)
            pastimes.append([viewer.move(ticked(label, who.plan.bedside == name), move)])
    elif any(map(bedside.bedridden, people)):
        buttons.append(viewer.page(viewer.texts.plain("key-bedside"), Page.BEDSIDE))
    return pastimes + rows([*buttons, _agreeing(viewer, VerbName.ACCEPT)])


def _evening(viewer: Viewer, who: Character | None) -> list[Row]:
    world = viewer.world

    def role(name: str, style: Style | None = None) -> InlineButton:
        label = ticked(viewer.texts.plain(f"role-{name}.button"), bool(who and who.plan.role == name))
        return viewer.move(label, Move(VerbName.ROLE, name, who=_id(who)), style)

    sleeping = [role("bed"), role("floor")] if world.shelter.beds else [role("floor")]
    menus = (
        [viewer.page(viewer.texts.plain("key-weapons"), Page.WEAPONS, who=_id(who))] if _armed(viewer) else []
    )
    if any(shares.has_choice(world, one) for one in world.household):
        menus.append(viewer.page(viewer.texts.plain("key-rations"), Page.SHARES, who=_id(who)))
    buttons = [role("guard"), role("sortie", _danger(who) or "primary"), *sleeping, *menus]
    # Under a question the board has no row to spare for this one, and the player's own menu keeps it.
    if who or not world.home.prompt or len(buttons) % 2:
        buttons.append(viewer.page(viewer.texts.plain("key-city"), Page.CITY, who=_id(who)))
    return rows(buttons)


def _armed(viewer: Viewer) -> bool:
    return any(weapon in viewer.world.shelter.stock for weapon in BEST_FIRST)
