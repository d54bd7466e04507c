"""A character's sheet in words, for its own player."""

from engine.rules import sheets
from engine.rules.character import Sheet
from locales import Html, html, plain
from tgbot.views import words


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


def gifts(sheet: Sheet) -> Html:
    named = [(words.trait(trait, sheet.gender), f"trait-{trait}") for trait in sheet.traits]
    if sheet.skill:
        named.append((plain(f"skill-{sheet.skill}"), f"skill-{sheet.skill}"))
    return words.join(html("making-gift", name=name, about=plain(f"{key}.about")) for name, key in named)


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
