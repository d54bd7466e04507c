"""A character's sheet in words, for its own player."""

from engine.rules.seats import sheets
from engine.rules.state.character import Sheet
from locales import Html
from tgbot.text import words
from tgbot.text.texts import Texts


def title(texts: Texts, sheet: Sheet) -> Html:
    calling = words.calling(texts, sheet)
    return texts.html(
        "making-title-calling" if calling else "making-title", name=words.name(texts, sheet), calling=calling
    )


def note(texts: Texts, sheet: Sheet, field: str) -> str:
    """What the player wrote, or else the ready-made character's own text."""
    inherited = sheet.original(texts.content) and field in ("looks", "story")
    return sheet.notes.get(field) or (texts.cards.plain(f"{sheet.preset}.{field}") if inherited else "")


def numbers(texts: Texts, sheet: Sheet) -> Html:
    return words.join(
        (f"{texts.plain(f'stat-{stat}')} {getattr(sheet, stat)}" for stat in sheets.STATS), words.DOT
    )


def trait_line(texts: Texts, trait: str, gender: str = "m") -> Html:
    return texts.html(
        "making-gift", name=words.trait(texts, trait, gender), about=texts.plain(f"trait-{trait}.about")
    )


def skill_line(texts: Texts, skill: str) -> Html:
    return texts.html(
        "making-gift", name=texts.plain(f"skill-{skill}"), about=texts.plain(f"skill-{skill}.about")
    )


def gifts(texts: Texts, sheet: Sheet) -> Html:
    traits = (trait_line(texts, trait, sheet.gender) for trait in sheet.traits)
    return words.join([*traits, skill_line(texts, sheet.skill) if sheet.skill else ""])


def card(texts: Texts, sheet: Sheet) -> Html:
    looks = note(texts, sheet, "looks")
    return words.paragraphs(
        words.join(
            [
                title(texts, sheet),
                f"<i>{words.text(looks)}</i>" if looks else "",
                words.folded(words.text(note(texts, sheet, field)) for field in ("story", "outlook")),
            ]
        ),
        words.join([numbers(texts, sheet), gifts(texts, sheet)]),
    )
