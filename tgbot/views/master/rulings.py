"""What waits for the master's word, and the page on which it is given."""

from engine.rules.master import claims, drafts, rulings
from engine.rules.master.drafts import LINE, MAIN, RULING
from engine.rules.state.master import Claim, DeskVerb
from locales import Html
from tgbot.buttons import DeskPageName
from tgbot.text import words
from tgbot.text.user_text import clipped
from tgbot.views.common.viewer import Row, ticked
from tgbot.views.master import editor
from tgbot.views.master.frame import Desk, DeskPage
from tgbot.views.story import consequences, master
from tgbot.views.story.private import card_text

_GIST = 80


def waiting(desk: Desk) -> Row:
    """It opens the oldest claim. Each also has a message of its own."""
    waited = desk.world.master.claims
    if not waited:
        return []
    label = desk.label("ruling.button", n=len(waited))
    return [desk.do(label, DeskVerb.TAKE_UP, RULING, n=waited[0].id, style="primary")]


def ruling(desk: Desk) -> DeskPage | None:
    claim, draft = rulings.taken_up(desk.world), desk.draft(RULING)
    if claim is None or desk.world.stage == "sleep":
        return None
    check, ends = draft.checks.get(MAIN), bool(draft.marks.get("ends"))
    terms = [
        words.text(editor.check_summary(desk, check)) if check else "",
        *(_way(desk, claim, way, check is not None) for way in rulings.ways(draft)),
    ]
    said = words.join([desk.typed(RULING), desk.say("retype")])
    ending = desk.label("ruling.ends", rolled=int(check is not None))
    of_an_idea = [
        [desk.do(ticked(ending, ends), DeskVerb.MARK, f"{RULING}.ends", "" if ends else "1")],
        [desk.link(desk.label("ruling.point"), DeskPageName.POINT)],
    ]
    send = desk.do(desk.label("ruling.send"), DeskVerb.SEND, RULING, n=draft.stamp, style="success")
    no = desk.label("ruling.no", idea=int(claim.idea is not None))
    names = {
        "result": "effects-success.button" if check else "ruling.effects",
        "failure": "effects-failure.button",
    }
    return desk.page(
        [
            *_claim(desk, claim),
            said if MAIN in draft.texts else desk.say("ruling.ask", n=LINE),
            words.join(terms),
        ],
        [
            *editor.check_rows(desk, RULING, check, optional=True),
            [
                desk.link(desk.label(names[way]), DeskPageName.EFFECTS, f"{RULING}.{way}")
                for way in rulings.ways(draft)
            ],
            *(of_an_idea if claim.idea else []),
            [send] if rulings.is_ready(draft) else [],
            [desk.back(), desk.do(no, DeskVerb.DECLINE, RULING, n=claim.id, style="danger")],
        ],
        RULING,
    )


def _claim(desk: Desk, claim: Claim) -> list[Html]:
    """The scene is folded, since the master may never have seen it."""
    viewer = desk.viewer
    if claim.option:
        scene = desk.texts.cards.html(f"{claim.option.card}-{claim.option.node}")
    else:
        frame, dealt = rulings.frame_of(desk.world, claim), claims.scene_of(desk.world, claim)
        other = dealt.other if dealt else None
        scene = card_text(viewer, f"{frame.card}-{frame.node}", frame.actor, other, frame.recalled)
    asked = master.claim_text(viewer, claim.who, claim.idea, claim.option)
    return [
        words.join([desk.say("ruling", venue=claim.venue), words.folded([scene])]),
        words.join([asked, desk.say("ruling.failed") if claim.failed else ""], " "),
    ]


def _way(desk: Desk, claim: Claim, way: str, rolled: bool) -> Html:
    """What will really change, after the caps and the shortages."""
    draft = desk.draft(RULING)
    said = clipped(draft.texts[way].text, _GIST) if way in draft.texts else ""
    if not (rolled or said or drafts.outcome_at(desk.world, f"{RULING}.{way}")):
        return Html("")
    changes = consequences.changes(desk.viewer, rulings.changes_of(desk.world, claim, draft, way))
    effects = words.DOT.join(filter(None, (said, changes or desk.label("no-effects"))))
    if not rolled:
        return desk.say("give.result", changes=effects)
    return desk.say("roll.success" if way == "result" else "roll.failure", effects=effects)


def point(desk: Desk) -> DeskPage | None:
    claim = rulings.taken_up(desk.world)
    options = rulings.options(desk.world, claim) if claim else {}
    if claim is None or not options:
        return None
    keys = [
        [desk.do("⚠️ " * option.stakes.grave + label, DeskVerb.POINT, RULING, key.name, claim.id)]
        for key, option in options.items()
        for label in [master.option_label(desk.texts, key)]
    ]
    grave = desk.say("ruling.grave") if any(one.stakes.grave for one in options.values()) else ""
    return desk.page(
        [*_claim(desk, claim), words.join([desk.say("ruling.which"), grave], " ")],
        [*keys, [desk.back(DeskPageName.RULING)]],
    )
