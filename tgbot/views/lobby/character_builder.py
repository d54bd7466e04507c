"""Building one's own character, with a running total on every page."""

from collections.abc import Callable

from engine.rules.seats import builder, sheets
from engine.rules.state.character import Seat, Sheet
from engine.rules.state.moves import Move
from engine.rules.state.verbs import VerbName
from locales import Html
from tgbot.buttons import Act, Page, PageTap
from tgbot.screen import Screen
from tgbot.text import words
from tgbot.text.texts import Texts
from tgbot.views.common.refusals import explain
from tgbot.views.common.viewer import PageView, Row, Viewer, rows, ticked
from tgbot.views.lobby import joining, sheet_text

TRAITS_A_LEAF = 7
_NOTES = ("looks", "outlook", "story")


def leaves(texts: Texts) -> list[list[str]]:
    """The traits by page: the strengths first, then the weaknesses."""
    traits = texts.content.traits
    ordered = sorted(traits, key=lambda trait: traits[trait].points < 0)
    return [ordered[start : start + TRAITS_A_LEAF] for start in range(0, len(ordered), TRAITS_A_LEAF)]


def leaf_of(texts: Texts, trait: str) -> int:
    return next((n for n, leaf in enumerate(leaves(texts)) if trait in leaf), 0)


def overview(viewer: Viewer, draft: Sheet, tap: PageTap) -> Screen:
    confirm = Move(VerbName.CONFIRM)
    refusal = viewer.rules.refusal(confirm)
    unsaved = _seat(viewer).sheet not in (None, draft)
    text = words.paragraphs(
        viewer.origin(),
        sheet_text.card(viewer.texts, draft),
        _total(viewer, draft, explained=True),
        viewer.texts.html("making-next", step=explain(viewer.texts, refusal, viewer)) if refusal else "",
        viewer.texts.html("making-unsaved") if unsaved else "",
    )
    genders = [
        viewer.move(
            ticked(viewer.texts.plain("making-gender", g=g), draft.gender == g), Move(VerbName.GENDER, g)
        )
        for g in "mf"
    ]
    pages = [
        viewer.page(viewer.texts.plain(page.replace("_", "-")), page)
        for page in (Page.BUILDER_NUMBERS, Page.BUILDER_TRAITS, Page.BUILDER_SKILLS, Page.BUILDER_ABOUT)
    ]
    last = [viewer.page(viewer.texts.plain("word-back"), Page.JOIN)]
    if draft != Sheet():
        last.append(viewer.move(viewer.texts.plain("making-blank"), Move(VerbName.BLANK), "danger"))
    return Screen(
        text,
        [
            [
                viewer.act(
                    viewer.texts.plain("making-rename" if draft.name or draft.preset else "making-name"),
                    Act.ASK,
                    "name",
                )
            ],
            genders,
            *rows(pages),
            [viewer.move(viewer.texts.plain("making-confirm"), confirm, "success")],
            *joining.put_aside(viewer),
            last,
        ],
    )


def numbers(viewer: Viewer, draft: Sheet, tap: PageTap) -> Screen:
    lines, keyboard = [], []
    for stat, levels in sheets.STATS.items():
        name, level = viewer.texts.plain(f"stat-{stat}"), getattr(draft, stat)
        about = f"{viewer.texts.plain(f'stat-{stat}.about')} {_stat_price(viewer.texts, stat)}"
        lines.append(
            viewer.texts.html(
                "making-stat", name=name, n=level, least=levels[0], most=levels[-1], about=about
            )
        )
        steps = {words.MINUS: max(levels[0], level - 1), "+": min(levels[-1], level + 1)}
        keyboard.append(
            [viewer.move(f"{name} {sign}", Move(VerbName.STAT, stat, n)) for sign, n in steps.items()]
        )
    return Screen(words.paragraphs(*lines, _total(viewer, draft)), [*keyboard, _back(viewer)])


def traits(viewer: Viewer, draft: Sheet, tap: PageTap) -> Screen | None:
    if tap.n >= len(leaves(viewer.texts)):
        return None
    keyboard = []
    for trait in leaves(viewer.texts)[tap.n]:
        short, has = f"making-short.{trait}", trait in draft.traits
        name = (
            viewer.texts.plain(short)
            if short in viewer.texts
            else words.trait(viewer.texts, trait, draft.gender)
        )
        label = _priced(viewer.texts, name, viewer.world.content.traits[trait].points)
        keyboard.append([viewer.move(ticked(label, has), Move(VerbName.TRAIT, trait, int(not has)))])
    chosen = words.listing(
        viewer.texts, (words.trait(viewer.texts, trait, draft.gender).lower() for trait in draft.traits)
    )
    text = words.paragraphs(
        viewer.texts.html(
            "making-traits.intro", leaf=tap.n, least=sheets.FEWEST_TRAITS, most=sheets.MOST_TRAITS
        ),
        words.join(
            sheet_text.trait_line(viewer.texts, trait, draft.gender) for trait in leaves(viewer.texts)[tap.n]
        ),
        words.join(
            [viewer.texts.html("making-chosen", traits=chosen) if chosen else "", _total(viewer, draft)]
        ),
    )
    tabs = [
        viewer.page(viewer.texts.plain("making-traits.leaf", leaf=n), Page.BUILDER_TRAITS, n=n)
        for n in range(len(leaves(viewer.texts)))
        if n != tap.n
    ]
    return Screen(text, [*keyboard, tabs, _back(viewer)])


def skills(viewer: Viewer, draft: Sheet, tap: PageTap) -> Screen:
    lines, keyboard = [], []
    for skill in viewer.world.content.skills:
        has = skill == draft.skill
        free = viewer.rules.refusal(Move(VerbName.SKILL, skill)) is None
        lines.append(
            sheet_text.skill_line(viewer.texts, skill)
            if free
            else viewer.texts.html("making-taken", name=viewer.texts.plain(f"skill-{skill}"))
        )
        if free or has:
            label = _priced(
                viewer.texts, viewer.texts.plain(f"skill-{skill}"), viewer.world.content.skills[skill].points
            )
            keyboard.append([viewer.move(ticked(label, has), Move(VerbName.SKILL, "" if has else skill))])
    text = words.paragraphs(
        viewer.texts.html("making-skills.intro"), words.join(lines), _total(viewer, draft)
    )
    return Screen(text, [*keyboard, _back(viewer)])


def about(viewer: Viewer, draft: Sheet, tap: PageTap) -> Screen:
    told = {"calling": words.calling(viewer.texts, draft)} | {
        field: sheet_text.note(viewer.texts, draft, field) for field in _NOTES
    }
    lines = (
        viewer.texts.html("making-note", field=viewer.texts.plain(f"making-field.{field}"), text=text or "—")
        for field, text in told.items()
    )
    buttons = [viewer.page(viewer.texts.plain("making-field.calling"), Page.BUILDER_CALLING)]
    buttons += [viewer.act(viewer.texts.plain(f"making-field.{field}"), Act.ASK, field) for field in _NOTES]
    if (seat := viewer.world.seat(viewer.player)) and (seat.draft or seat.sheet):
        buttons.append(viewer.act(viewer.texts.plain("portrait-button"), Act.PORTRAIT, "menu"))
    text = words.paragraphs(viewer.texts.html("making-about.intro"), words.join(lines))
    return Screen(text, [*rows(buttons), _back(viewer)])


def callings(viewer: Viewer, draft: Sheet, tap: PageTap) -> Screen:
    buttons = [
        viewer.move(
            ticked(viewer.texts.plain(f"calling-{name}", g=draft.gender), name == draft.calling),
            Move(VerbName.CALLING, name),
        )
        for name in viewer.world.content.callings
    ]
    buttons.append(viewer.act(viewer.texts.plain("making-own-calling"), Act.ASK, "calling"))
    buttons.append(viewer.move(viewer.texts.plain("making-no-calling"), Move(VerbName.CALLING)))
    return Screen(
        viewer.texts.html("making-callings"),
        [*rows(buttons), [viewer.page(viewer.texts.plain("word-back"), Page.BUILDER_ABOUT)]],
    )


def _stat_price(texts: Texts, stat: str) -> str:
    """What the rules charge for one step, in whichever direction costs points."""
    raised = Sheet()
    setattr(raised, stat, getattr(raised, stat) + 1)
    step = sheets.points(raised, texts.content) - sheets.points(Sheet(), texts.content)
    return texts.plain("making-price.up" if step > 0 else "making-price.down", n=abs(step))


def _priced(texts: Texts, name: str, points: int) -> str:
    return texts.plain("making-cost" if points >= 0 else "making-cost.refund", name=name, n=abs(points))


def _seat(viewer: Viewer) -> Seat:
    assert viewer.player is not None, "the group makes no characters"
    return viewer.world.seat(viewer.player) or Seat(viewer.player)


def _total(viewer: Viewer, draft: Sheet, explained: bool = False) -> Html:
    spent, allowed = (
        sheets.points(draft, viewer.world.content),
        viewer.rules.allowance(),
    )
    pool = "making-pool" if viewer.campaign.status == "lobby" else "making-no-pool"
    return words.join(
        [
            viewer.texts.html(
                "making-total" if spent <= allowed else "making-over",
                spent=words.signed(spent).removeprefix("+"),
                allowed=allowed,
                n=abs(allowed - spent),
            ),
            viewer.texts.html(pool, sure=sheets.SURE_POINTS, n=max(0, allowed - sheets.SURE_POINTS))
            if explained
            else "",
        ]
    )


def _back(viewer: Viewer) -> Row:
    return [viewer.page(viewer.texts.plain("making-back"), Page.BUILDER)]


def _page(draw: Callable[[Viewer, Sheet, PageTap], Screen | None]) -> PageView:
    return lambda viewer, tap: joining.closed(viewer) or draw(viewer, builder.draft_of(_seat(viewer)), tap)


PAGES: dict[Page, PageView] = {
    Page.BUILDER: _page(overview),
    Page.BUILDER_NUMBERS: _page(numbers),
    Page.BUILDER_TRAITS: _page(traits),
    Page.BUILDER_SKILLS: _page(skills),
    Page.BUILDER_ABOUT: _page(about),
    Page.BUILDER_CALLING: _page(callings),
}
