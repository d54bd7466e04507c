"""What the group decides about its campaign: pauses, extensions, the autopilot, easing and the end."""

import re
from collections.abc import Sequence
from typing import NamedTuple

from engine.campaigns.records import EASINGS, NEED_A_MAJORITY, Ballot, Motion
from engine.rules.dealing import easing
from locales import Html
from tgbot.buttons import Act
from tgbot.screen import InlineButton, Screen, Style
from tgbot.text import dates, words
from tgbot.text.excerpt import Excerpt
from tgbot.text.languages import LanguageList
from tgbot.text.texts import Texts
from tgbot.views.common import greetings
from tgbot.views.common.people import called
from tgbot.views.common.viewer import Row, Viewer
from tgbot.views.settings import clock

_STYLES: dict[Motion, Style] = {
    "pause": "danger",
    "end": "danger",
    "bench": "danger",
    "dismiss": "danger",
    "resume": "success",
    "begin": "success",
}
_NAME_ON_BUTTON = 14
_QUESTIONS = (
    *("vote-close-lobby", "vote-end-game", "forget-question"),
    *("leave-lobby", "leave-game", "leave-door", "leave-last-lobby", "leave-last-game", "leave-solo"),
    "leave-master",
    *("vote-begin-anyway", "vote-which", "vote-ease", "hello-which", "hello-anonymous"),
)
_TALLY = "🗳"


class Granted(NamedTuple):
    """An extension. `cut` means that more was asked for."""

    seconds: int
    cut: bool
    over_quiet_hours: bool


def ballots(viewer: Viewer) -> tuple[str, list[Row]]:
    """For the board: why it is paused, and the open votes. It has its own buttons to begin, and to extend
    by the usual length."""
    campaign = viewer.campaign
    lines = [_tally(viewer, ballot) for ballot in campaign.ballots]
    keyboard = [
        [_vote(viewer, ballot)]
        for ballot in campaign.ballots
        if ballot.target or ballot.motion not in ("resume", "extend", "begin")
    ]
    keyboard += [[_withdraw(viewer)]] if campaign.ballots else []
    if campaign.status == "paused":
        lines.insert(0, viewer.texts.html(f"vote-paused-{campaign.pause_reason}"))
        keyboard.insert(0, [button(viewer, "resume")])
    return words.join(lines), keyboard


def easings(viewer: Viewer) -> list[Motion]:
    """A lobby's host sets the difficulty instead."""
    levels = easing.easier(viewer.world) if viewer.campaign.status != "lobby" else ()
    return [motion for motion, level in EASINGS.items() if level in levels]


def button(viewer: Viewer, motion: Motion, target: int | None = None, label: str = "") -> InlineButton:
    """Carries the step, so that a button left in the chat does nothing days later."""
    if motion == "extend" and target:
        label = viewer.texts.plain("vote-extend.by", span=clock.span(viewer.texts, target))
    label = label or viewer.texts.plain(
        _key(viewer, motion, target), name=called(viewer, target, _NAME_ON_BUTTON)
    )
    if motion == "begin":
        return viewer.act(label, Act.BEGIN, style=_STYLES[motion])
    return viewer.act(label, Act.VOTE, f"{motion}.{target or 0}.{viewer.campaign.step}", _STYLES.get(motion))


def claim_button(viewer: Viewer) -> InlineButton:
    return viewer.act(viewer.texts.plain("master-claim"), Act.MASTER, "claim")


def outcome(viewer: Viewer, motion: Motion, ballot: Ballot | None, granted: Granted | None = None) -> Screen:
    """The answer to a command. The tally for an extension comes with those for other lengths."""
    campaign = viewer.campaign
    notes = _about_extension(viewer, granted) if granted else ""
    if ballot:
        about = viewer.texts.html("vote-master.about") if motion == "master" else ""
        rivals = [each for each in campaign.ballots if each.motion == motion == "extend" and each != ballot]
        others = (_tally(viewer, each) for each in rivals)
        return Screen(
            words.join([viewer.origin(), _tally(viewer, ballot), about, notes, *others]),
            [*([_vote(viewer, each)] for each in (ballot, *rivals)), [_withdraw(viewer, ballot)]],
        )
    due = dates.moment(viewer.texts, campaign.due_at, campaign.pace.zone) if campaign.due_at else ""
    span = clock.span(viewer.texts, granted.seconds) if granted else ""
    text = viewer.texts.html(f"vote-{motion}.said", due=due, span=span, n=campaign.extensions_left)
    return Screen(
        words.join([viewer.origin(), text, notes]), [[button(viewer, "resume")]] if motion == "pause" else []
    )


def after_a_tap(
    viewer: Viewer, voter: int, motion: Motion, ballot: Ballot | None, granted: Granted | None = None
) -> Screen | None:
    """What stands in place of the question that was answered. A vote to end can still be cancelled there."""
    if ballot and motion == "end":
        cancel = viewer.act(viewer.texts.plain("prompt-cancel"), Act.NEVER_MIND, str(voter))
        return Screen(viewer.texts.html("vote-end.cast", name=called(viewer, voter)), [[cancel]])
    return (
        outcome(viewer, motion, ballot, granted) if ballot or f"vote-{motion}.said" in viewer.texts else None
    )


def name_of(ballot: Ballot) -> str:
    return f"{ballot.motion}.{ballot.target or 0}"


def which_to_withdraw(viewer: Viewer, own: Sequence[Ballot]) -> Screen:
    keyboard = [
        [viewer.act(_asked(viewer, each, _NAME_ON_BUTTON), Act.WITHDRAW, name_of(each))] for each in own
    ]
    return Screen(viewer.texts.html("vote-which"), [*keyboard, never_mind(viewer.texts, True, None)])


def confirm_begin(viewer: Viewer, unready: Sequence[int]) -> Screen:
    lines = []
    for player in unready:
        loss = "unsaved" if player in viewer.rules.players else "solo" if viewer.campaign.solo else "without"
        lines.append(viewer.texts.html(f"vote-begin-anyway.{loss}", name=called(viewer, player)))
    text = words.paragraphs(viewer.origin(), words.join([viewer.texts.html("vote-begin-anyway"), *lines]))
    sure = viewer.act(viewer.texts.plain("vote-begin-anyway.button"), Act.BEGIN, "sure", "success")
    return Screen(text, [[sure], never_mind(viewer.texts, viewer.in_menu, viewer.player)])


def toast(
    viewer: Viewer, motion: Motion, target: int | None, ballot: Ballot | None, granted: Granted | None = None
) -> str:
    if ballot:
        return viewer.texts.plain("vote-counted", n=len(ballot.votes), needed=ballot.needed)
    if granted:
        return viewer.texts.plain("vote-extend.done", span=clock.span(viewer.texts, granted.seconds))
    return viewer.texts.plain(f"{_key(viewer, motion, target)}.done", name=called(viewer, target))


def confirm_end(viewer: Viewer, asker: int | None = None) -> Screen:
    key = "vote-close-lobby" if viewer.campaign.status == "lobby" else "vote-end-game"
    text = words.paragraphs(
        viewer.origin(),
        viewer.texts.html(key),
        "" if viewer.campaign.solo else viewer.texts.html("vote-who-ends"),
    )
    end = button(viewer, "end", label=viewer.texts.plain(f"{key}.button"))
    return Screen(text, [[end], never_mind(viewer.texts, viewer.in_menu, asker)])


def confirm_leaving(viewer: Viewer) -> Screen:
    """The button works only for the `viewer`, if there is one."""
    campaign, last = viewer.campaign, is_last(viewer)
    stage = "lobby" if campaign.status == "lobby" else "game"
    key = "leave-solo" if campaign.solo else f"leave-last-{stage}" if last else f"leave-{stage}"
    if (
        key == "leave-game"
        and viewer.player
        and all(who.player != viewer.player for who in viewer.world.characters)
    ):
        key = "leave-door"
    if viewer.player and viewer.player == viewer.world.master.player and not last:
        key = "leave-master"
    leave = viewer.act(viewer.texts.plain("leave-button"), Act.LEAVE, str(viewer.player or ""), "danger")
    return Screen(
        words.paragraphs(viewer.origin(), viewer.texts.html(key)),
        [[leave], never_mind(viewer.texts, viewer.in_menu, viewer.player)],
    )


def is_last(viewer: Viewer) -> bool:
    """Whether the campaign would end if the reader left it."""
    host = viewer.campaign.host
    return viewer.player == host and not set(viewer.rules.players) - {host}


def confirm_forgetting(texts: Texts, asker: int | None, private: bool, ending: Sequence[Viewer]) -> Screen:
    """`ending` are the campaigns that would end. A group is not told what they are."""
    games = words.listing(texts, (greetings.chat_name(texts, viewer.campaign) for viewer in ending))
    warning = texts.html("forget-ends" if private else "forget-ends.unnamed", games=games, n=len(ending))
    forget = greetings.act(texts.plain("forget-button"), Act.FORGET, str(asker or ""), "danger")
    return Screen(
        words.paragraphs(texts.html("forget-question"), warning if ending or asker is None else ""),
        [[forget], never_mind(texts, private, asker)],
    )


def never_mind(texts: Texts, in_menu: bool, asker: int | None) -> Row:
    """A question that the whole group sees is for its `asker` to take back, or with none for anyone."""
    label = texts.plain("prompt-cancel")
    return [
        greetings.act(label, Act.CLOSE) if in_menu else greetings.act(label, Act.NEVER_MIND, str(asker or ""))
    ]


def is_question(languages: LanguageList, text: str) -> bool:
    """Whether a message, without its markup, is a question or a tally that stands alone, in any language."""
    return any(_is_question(texts, text) for texts in languages.in_each(("word-origin", *_QUESTIONS)))


def _is_question(texts: Excerpt, text: str) -> bool:
    if text.startswith(_unmarked(texts.html("word-origin", title="\n")).partition("\n")[0]):
        text = text.partition("\n")[2].lstrip()
    return text.startswith((_TALLY, *(_unmarked(texts.html(key)) for key in _QUESTIONS)))


def asks_to_end(languages: LanguageList, text: str) -> bool:
    keys = "vote-close-lobby", "vote-end-game"
    return any(
        text.startswith(_unmarked(texts.html(key))) for texts in languages.in_each(keys) for key in keys
    )


def _unmarked(html: str) -> str:
    return re.sub("</?[bi]>", "", html)


def _key(viewer: Viewer, motion: Motion, target: int | None) -> str:
    """For someone with no character in the house, the bench is a closed door."""
    outside = (
        motion in ("bench", "unbench")
        and target
        and all(who.player != target for who in viewer.world.characters)
    )
    return f"vote-{motion}-outside" if outside else f"vote-{motion}"


def _about_extension(viewer: Viewer, granted: Granted) -> Html:
    texts, limit = viewer.texts, "cut-daily" if viewer.campaign.pace.daily else "cut"
    return words.join(
        [
            texts.html(f"vote-extend.{limit}", span=clock.span(texts, granted.seconds))
            if granted.cut
            else "",
            texts.html("vote-extend.quiet") if granted.over_quiet_hours else "",
        ]
    )


def _asked(viewer: Viewer, ballot: Ballot, width: int | None = None) -> str:
    if ballot.motion == "extend" and (seconds := ballot.target or viewer.campaign.pace.phase_seconds):
        return viewer.texts.plain("vote-extend.by", span=clock.span(viewer.texts, seconds))
    key = _key(viewer, ballot.motion, ballot.target)
    return viewer.texts.plain(f"{key}.asked", name=called(viewer, ballot.target, width))


def _withdraw(viewer: Viewer, ballot: Ballot | None = None) -> InlineButton:
    return viewer.act(viewer.texts.plain("vote-withdraw"), Act.WITHDRAW, name_of(ballot) if ballot else "")


def _vote(viewer: Viewer, ballot: Ballot) -> InlineButton:
    if ballot.motion == "end":
        return viewer.act(viewer.texts.plain("vote-end"), Act.ENDGAME, style="danger")
    return button(viewer, ballot.motion, ballot.target)


def _tally(viewer: Viewer, ballot: Ballot) -> Html:
    return viewer.texts.html(
        "vote-tally",
        motion=_asked(viewer, ballot),
        voters=words.listing(viewer.texts, (called(viewer, voter) for voter in ballot.votes)),
        n=len(ballot.votes),
        needed=ballot.needed,
        host=int(ballot.motion not in NEED_A_MAJORITY),
    )
