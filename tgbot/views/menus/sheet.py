"""A character's sheet: all of one's own, and of the others only what has shown."""

from functools import partial

from engine.rules.state.character import Character
from engine.rules.state.moves import WAKING
from locales import Html
from tgbot.buttons import Act, Page, PageTap
from tgbot.screen import Screen
from tgbot.text import words
from tgbot.text.texts import Texts
from tgbot.views.common.viewer import Viewer, name_rows
from tgbot.views.lobby import sheet_text
from tgbot.views.menus import wishes
from tgbot.views.menus.frame import back, during, menu
from tgbot.views.story import missions, speech


@during(*WAKING)
def sheet(viewer: Viewer, tap: PageTap, reader: Character) -> Screen:
    """`what` names whose sheet is shown, if not the reader's own."""
    world = viewer.world
    living = [one for one in world.characters if one.alive]
    who = next((one for one in living if str(one.id) == tap.what), reader)
    mine = world.runner(who) == viewer.player
    secrecy = viewer.texts.html("sheet-secrecy" if mine else "sheet-unknown")
    parts = [
        *description(viewer, who, secrecy),
        wishes.summary(viewer, who) if mine else "",
    ]
    pictures = [viewer.act(viewer.texts.plain("sheet-card"), Act.CARD, str(who.id))]
    if who.player == viewer.player:
        pictures.append(viewer.act(viewer.texts.plain("sheet-portrait"), Act.PORTRAIT, str(who.id)))
    others = [
        viewer.page(viewer.names[one.id], Page.SHEET, str(one.id), who=reader.id)
        for one in living
        if one is not who
    ]
    return menu(viewer, parts, [pictures, *name_rows(others), [back(viewer, reader)]])


def description(viewer: Viewer, who: Character, secrecy: str) -> list[str]:
    """`secrecy` is a note under the traits."""
    own = who.sheet
    return [
        words.join(
            [
                viewer.texts.html("sheet-name", name=viewer.names[who.id]),
                words.text(words.calling(viewer.texts, own)),
            ],
            ", ",
        ),
        words.folded(
            words.text(sheet_text.note(viewer.texts, own, field)) for field in ("looks", "outlook", "story")
        ),
        viewer.texts.html("sheet-numbers", prowess=own.prowess, empathy=own.empathy, inventory=own.inventory),
        words.join(
            [
                words.text(words.states_in_words(viewer.texts, who).capitalize()),
                viewer.texts.html("sheet-story-points", n=who.story_points),
            ]
        ),
        words.join(
            [
                *(
                    _secret(viewer.texts, who, words.trait(viewer.texts, name, own.gender), "trait", name)
                    for name in own.traits
                    if name not in who.learned
                ),
                _secret(viewer.texts, who, viewer.texts.plain(f"skill-{own.skill}"), "skill", own.skill)
                if own.skill
                else "",
                viewer.texts.html("sheet-chance") if own.traits else "",
                secrecy,
            ]
        ),
        _learned(viewer.texts, who),
        viewer.texts.html("sheet-words", words=speech.glossary(viewer.texts, who.words)) if who.words else "",
        words.join(map(partial(words.perk, viewer.texts), who.perks)),
    ]


def _learned(texts: Texts, who: Character) -> Html:
    if not who.learned:
        return Html("")
    heading = texts.html("sheet-mission", title=texts.cards.plain(who.mission))
    return words.join([heading, missions.gains(texts, who, who.learned)])


def _secret(texts: Texts, who: Character, title: str, kind: str, name: str) -> Html:
    return texts.html(
        "sheet-secret",
        title=title,
        about=texts.plain(f"{kind}-{name}.about"),
        known=int(name in who.revealed),
    )
