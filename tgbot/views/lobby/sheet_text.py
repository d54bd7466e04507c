"""A character's sheet in words, for its own player."""

from engine.rules.seats import sheets
from engine.rules.state.character import Sheet
from locales import Html, html, plain
from tgbot.text import words


def title(sheet: Sheet) -> Html:
    calling = words.calling(sheet)
    return html(
        "making-title-calling" if calling else "making-title", name=words.name(sheet), calling=calling
    )


def note(sheet: Sheet, field: str) -> str:
    """What the player wrote, or else the ready-made character's own text."""
    inherited = sheet.preset and not sheet.name and field in ("looks", "story")
    return sheet.notes.get(field) or (plain(f"{sheet.preset}.{field}") if inherited else "")


def numbers(sheet: Sheet) -> Html:
    return words.join((f"{plain(f'stat-{stat}')} {getattr(sheet, stat)}" for stat in sheets.STATS), words.DOT)


def trait_line(trait: str, gender: str = "m") -> Html:
    return html("making-gift", name=words.trait(trait, gender), about=plain(f"trait-{trait}.about"))


def skill_line(skill: str) -> Html:
    return html("making-gift", name=plain(f"skill-{skill}"), about=plain(f"skill-{skill}.about"))


def gifts(sheet: Sheet) -> Html:
    traits = (trait_line(trait, sheet.gender) for trait in sheet.traits)
    return words.join([*traits, skill_line(sheet.skill) if sheet.skill else ""])


def card(sheet: Sheet) -> Html:
    looks = note(sheet, "looks")
    return words.paragraphs(
        words.join(
            [
                title(sheet),
                f"<i>{words.text(looks)}</i>" if looks else "",
                words.folded(words.text(note(sheet, field)) for field in ("story", "outlook")),
            ]
        ),
        words.join([numbers(sheet), gifts(sheet)]),
    )
