"""Everybody's sheet, with what they keep from the others."""

from engine.rules.phases.wishes import Fulfil
from engine.rules.state.character import Character
from engine.rules.state.master import DeskVerb
from engine.rules.state.moves import Move, Option
from engine.rules.state.verbs import VerbName
from locales import Html
from tgbot.buttons import DeskPageName
from tgbot.text import words
from tgbot.views.common.people import called
from tgbot.views.common.viewer import name_rows
from tgbot.views.master.frame import Desk, DeskPage
from tgbot.views.menus import sheet, wishes
from tgbot.views.story.wishes import card_text


def people(desk: Desk) -> DeskPage:
    living = [who for who in desk.world.characters if who.alive]
    keys = [desk.link(desk.viewer.names[who.id], DeskPageName.SHEET, n=who.id) for who in living]
    parts = [desk.say("people"), *(_secrets(desk, who) for who in living)]
    return desk.page(parts, [*name_rows(keys), [desk.back()]])


def _heading(desk: Desk, who: Character) -> Html:
    player = desk.label("people.nobody") if who.player is None else called(desk.viewer, who.player)
    return desk.say(
        "people.line", player=player, states=words.states(desk.texts, who), **desk.viewer.who(who.id)
    )


def _secrets(desk: Desk, who: Character) -> Html:
    own, texts = who.sheet, desk.texts
    names = {trait: words.trait(texts, trait, own.gender) for trait in own.traits}
    names |= {own.skill: texts.plain(f"skill-{own.skill}")} if own.skill else {}
    marked = (
        name if each in who.revealed else desk.label("people.secret", name=name)
        for each, name in names.items()
    )
    wish = wishes.summary(desk.viewer, who).partition("\n")[0] if who.wish else ""
    return words.join([_heading(desk, who), words.text(", ".join(marked)), wish])


def sheet_page(desk: Desk) -> DeskPage | None:
    """`n` is the character."""
    who = next((one for one in desk.world.characters if one.id == desk.tap.n and one.alive), None)
    if who is None:
        return None
    deeds = [
        desk.do(desk.label(f"sheet.{kind}"), DeskVerb.WHOM, kind, str(who.id))
        for kind in ("tell", "give", "roll")
    ]
    parts = [*sheet.description(desk.viewer, who, ""), wishes.summary(desk.viewer, who), _wish(desk, who)]
    return desk.page([*parts, _scenes(desk, who)], [deeds, [desk.back(DeskPageName.PEOPLE), desk.back()]])


def _wish(desk: Desk, who: Character) -> Html:
    if (wish := who.wish) is None:
        return Html("")
    told = desk.say("sheet.confided", names=desk.viewer.listed(wish.told), answer=wish.answer)
    verb, move, world = Fulfil(), Move(VerbName.WISH), desk.world
    granting = (
        []
        if wish.granted
        else [Option(move, verb.objection(world, who, move), verb.stakes(world, who, move))]
    )
    want = words.folded([card_text(desk.viewer, wish.card, "want", who.id)])
    return words.join([want, *wishes.terms(desk.viewer, granting), told if wish.told else ""])


def _scenes(desk: Desk, who: Character) -> Html:
    """The night's or the bedside's scene, and what has been answered in it."""
    cards, lines = desk.texts.cards, []
    for scene in (scene for scene in desk.world.private.scenes if who.id in scene.players):
        card = scene.frame.card
        answers = [cards.plain(f"{card}-{step.node}.{step.option}") for step in scene.steps if step.option]
        title = words.quotable(desk.texts, cards.plain(card))
        lines.append(desk.say("sheet.scene", card=title, answers=" → ".join(answers), n=len(answers)))
    return words.join(lines)
