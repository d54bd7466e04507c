"""The pages on which an intervention is put together. Each takes the master's next message as its words."""

from engine.rules.master import drafts, interventions, outcomes, pacing
from engine.rules.master.drafts import LINE, MAIN, NAME, STORY
from engine.rules.master.interventions import BY_NAME
from engine.rules.state.master import DeskCheck, DeskVerb
from locales import Html
from tgbot.buttons import DeskPageName, DeskTap
from tgbot.text import words
from tgbot.text.user_text import clipped
from tgbot.views.common.viewer import Row, ticked
from tgbot.views.master import editor
from tgbot.views.master.frame import Desk, DeskPage
from tgbot.views.story import consequences

_ON_BUTTON = 32


def _has_words(desk: Desk, kind: str) -> bool:
    typed = desk.draft(kind).texts.get(MAIN)
    return typed is not None and bool(typed.text or typed.picture)


def _words(desk: Desk, kind: str, longest: int) -> Html:
    """What has been typed, or else what to type."""
    if _has_words(desk, kind):
        return words.join([desk.typed(kind), desk.say("retype")])
    return desk.say(f"{kind}.ask", n=longest)


def _picture_row(desk: Desk, kind: str) -> Row:
    typed = desk.draft(kind).texts.get(MAIN)
    return [desk.do(desk.label("unpicture"), DeskVerb.UNPIC, kind)] if typed and typed.picture else []


def _audience(desk: Desk, to: tuple[int, ...] | None) -> Html:
    return desk.say("to-group") if to is None else desk.say("to-some", names=desk.viewer.listed(to))


def tell(desk: Desk) -> DeskPage:
    who = desk.draft("tell").who
    return desk.page(
        [
            words.join([desk.say("tell"), _audience(desk, None if who is None else (who,))]),
            _words(desk, "tell", STORY),
        ],
        [
            *desk.whom("tell", desk.label("to-group.button")),
            _picture_row(desk, "tell"),
            *desk.closing(
                "tell", desk.label("tell.send", private=int(who is not None)), _has_words(desk, "tell")
            ),
        ],
        asks="tell",
    )


def speak(desk: Desk) -> DeskPage:
    """A name comes first, where nobody is there to speak for."""
    world, draft = desk.world, desk.draft("speak")
    chosen, named = interventions.speaker_of(world, draft), draft.texts.get("name")
    keys = [
        [desk.do(ticked(clipped(name, _ON_BUTTON), each == chosen), DeskVerb.MARK, "speak.speaker", each)]
        for each in interventions.speakers(world)
        for name in [desk.viewer.names[int(each)] if each.isdigit() else desk.texts.cards.plain(each)]
    ]
    label = ticked(named.text, True) if named and chosen == BY_NAME else desk.label("speak.other")
    other = [desk.do(label, DeskVerb.MARK, "speak.speaker", BY_NAME)]
    if chosen == BY_NAME and (named is None or desk.tap.what == BY_NAME):
        page = desk.page(
            [desk.say("speak"), desk.say("speak.name", n=NAME)], [*keys, [desk.back()]], "speak.name"
        )
        return page._replace(then=DeskTap(desk.tap.campaign, DeskPageName.SPEAK))
    met = chosen in world.content.residents
    return desk.page(
        [
            words.join([desk.say("speak"), _audience(desk, interventions.listeners(world, draft))]),
            _words(desk, "speak", STORY),
        ],
        [
            *keys,
            other,
            *([] if met else desk.whom("speak", desk.label("to-group.button"))),
            *desk.closing("speak", desk.label("speak.send"), _has_words(desk, "speak")),
        ],
        asks="speak",
    )


def give(desk: Desk) -> DeskPage:
    """It shows what will really change, after the caps and the shortages."""
    world, draft = desk.world, desk.draft("give")
    away, wanted = outcomes.site_of(world, draft.who).sortie, drafts.outcome_at(world, "give")
    changes = interventions.gift_of(world, draft)
    result = consequences.changes(desk.viewer, changes) or desk.label("no-effects")
    short = any(
        by != next((change.by for change in changes if change.what == what), 0)
        for what, by in (*wanted.items.items(), *wanted.states.items(), ("", wanted.cold))
    )
    return desk.page(
        [
            words.join([desk.say("give"), desk.say("give.away") if away else ""]),
            words.join(
                [
                    desk.say("give.result", changes=result) if wanted else desk.say("give.how"),
                    desk.say("give.shared") if wanted.items and draft.who is not None and not away else "",
                    desk.say("give.wanted", effects=editor.summary(desk, wanted)) if short else "",
                ]
            ),
            _words(desk, "give", LINE),
        ],
        [
            *desk.whom("give", desk.label("give.all")),
            *editor.effect_rows(desk, "give", cold=not away),
            *desk.closing("give", desk.label("give.send"), bool(changes)),
        ],
        asks="give",
    )


def roll(desk: Desk) -> DeskPage:
    draft = desk.draft("roll")
    check, secret = draft.checks.get(MAIN, DeskCheck()), bool(draft.marks.get("secret"))
    ways = () if secret else ("success", "failure")
    stakes = (
        desk.say(f"roll.{way}", effects=editor.summary(desk, drafts.outcome_at(desk.world, f"roll.{way}")))
        for way in ways
    )
    terms = [desk.say("roll"), words.text(editor.check_summary(desk, check)), *stakes]
    hide = desk.do(
        ticked(desk.label("roll.secret"), secret), DeskVerb.MARK, "roll.secret", "" if secret else "1"
    )
    return desk.page(
        [words.join([*terms, desk.say("roll.hidden") if secret else ""]), _words(desk, "roll", LINE)],
        [
            *desk.whom("roll", desk.label("roll.all")),
            *editor.check_rows(desk, "roll", check),
            [
                desk.link(desk.label(f"effects-{way}.button"), DeskPageName.EFFECTS, f"roll.{way}")
                for way in ways
            ],
            [hide],
            *desk.closing("roll", desk.label("roll.send"), "roll" in desk.world.master.drafts),
        ],
        asks="roll",
    )


def skip(desk: Desk) -> DeskPage:
    world = desk.world
    if reason := pacing.cannot_skip(world):
        return desk.page([desk.say("skip"), desk.texts.html(f"refusal-{reason}")], [[desk.back()]])
    notes = [
        desk.say("skip.about"),
        desk.say("skip.question") if world.home.prompt else "",
        desk.say("skip.goal") if world.aim and world.aim.last_day <= world.day else "",
        desk.say("skip.last") if world.day >= world.setup.days else "",
    ]
    return desk.page(
        [words.join([desk.say("skip"), words.join(notes, " ")]), _words(desk, "skip", STORY)],
        [
            _picture_row(desk, "skip"),
            *desk.closing("skip", desk.label("skip.send"), _has_words(desk, "skip")),
        ],
        asks="skip",
    )
