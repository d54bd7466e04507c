"""What the group decides about its campaign: pauses, extensions, the autopilot and the end."""

import re

from engine.campaigns.records import Ballot, Motion
from locales import Html
from tgbot.buttons import Act
from tgbot.screen import InlineButton, Screen, Style
from tgbot.text import words
from tgbot.text.texts import Texts
from tgbot.views.common import greetings
from tgbot.views.common.people import called
from tgbot.views.common.viewer import Row, Viewer

_STYLES: dict[Motion, Style] = {"pause": "danger", "end": "danger", "bench": "danger", "resume": "success"}
_NAME_ON_BUTTON = 14
_QUESTIONS = (
    *("vote-close-lobby", "vote-end-game", "forget-question"),
    *("leave-lobby", "leave-game", "leave-door", "leave-last-lobby", "leave-last-game"),
)


def ballots(viewer: Viewer) -> tuple[str, list[Row]]:
    """For the board: why it is paused, and the open votes. The board has its own button to extend."""
    campaign = viewer.campaign
    lines = [_tally(viewer, ballot) for ballot in campaign.ballots]
    keyboard = [
        [_vote(viewer, ballot)] for ballot in campaign.ballots if ballot.motion not in ("resume", "extend")
    ]
    if campaign.status == "paused":
        lines.insert(0, viewer.texts.html(f"vote-paused-{campaign.pause_reason}"))
        keyboard.insert(0, [button(viewer, "resume")])
    return words.join(lines), keyboard


def button(viewer: Viewer, motion: Motion, target: int | None = None, label: str = "") -> InlineButton:
    """Carries the step, so that a button left in the chat does nothing days later."""
    label = label or viewer.texts.plain(f"vote-{motion}", name=called(viewer, target, _NAME_ON_BUTTON))
    return viewer.act(label, Act.VOTE, f"{motion}.{target or 0}.{viewer.campaign.step}", _STYLES.get(motion))


def outcome(viewer: Viewer, motion: Motion, ballot: Ballot | None) -> Screen:
    """The answer to a command."""
    campaign = viewer.campaign
    if ballot:
        return Screen(words.join([viewer.origin(), _tally(viewer, ballot)]), [[_vote(viewer, ballot)]])
    due = words.moment(campaign.due_at, campaign.pace.zone) if campaign.due_at else ""
    text = viewer.texts.html(f"vote-{motion}.said", due=due, n=campaign.extensions_left)
    return Screen(
        words.join([viewer.origin(), text]), [[button(viewer, "resume")]] if motion == "pause" else []
    )


def toast(viewer: Viewer, motion: Motion, target: int | None, ballot: Ballot | None) -> str:
    if ballot:
        return viewer.texts.plain("vote-counted", n=len(ballot.votes), needed=ballot.needed)
    return viewer.texts.plain(f"vote-{motion}.done", name=called(viewer, target))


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
    campaign = viewer.campaign
    last = viewer.player == campaign.host and not set(viewer.rules.players) - {campaign.host}
    stage = "lobby" if campaign.status == "lobby" else "game"
    key = "leave-solo" if campaign.solo else f"leave-last-{stage}" if last else f"leave-{stage}"
    if (
        key == "leave-game"
        and viewer.player
        and all(who.player != viewer.player for who in viewer.world.characters)
    ):
        key = "leave-door"
    leave = viewer.act(viewer.texts.plain("leave-button"), Act.LEAVE, str(viewer.player or ""), "danger")
    return Screen(
        words.paragraphs(viewer.origin(), viewer.texts.html(key)),
        [[leave], never_mind(viewer.texts, viewer.in_menu, viewer.player)],
    )


def never_mind(texts: Texts, in_menu: bool, asker: int | None) -> Row:
    """A question that the whole group sees is for its `asker` to take back, or with none for anyone."""
    label = texts.plain("prompt-cancel")
    return [
        greetings.act(label, Act.CLOSE) if in_menu else greetings.act(label, Act.NEVER_MIND, str(asker or ""))
    ]


def is_question(texts: Texts, text: str) -> bool:
    """Whether a message in a group, without its markup, is one of those that can be taken back."""
    return text.startswith(tuple(re.sub("</?b>", "", texts.html(key)) for key in _QUESTIONS))


def _vote(viewer: Viewer, ballot: Ballot) -> InlineButton:
    if ballot.motion == "end":
        return viewer.act(viewer.texts.plain("vote-end"), Act.ENDGAME, style="danger")
    return button(viewer, ballot.motion, ballot.target)


def _tally(viewer: Viewer, ballot: Ballot) -> Html:
    return viewer.texts.html(
        "vote-tally",
        motion=viewer.texts.plain(f"vote-{ballot.motion}.asked", name=called(viewer, ballot.target)),
        voters=words.listing(viewer.texts, (called(viewer, voter) for voter in ballot.votes)),
        n=len(ballot.votes),
        needed=ballot.needed,
    )
