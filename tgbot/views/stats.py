"""Finished campaigns, as a group or a person looks back on them."""

from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from datetime import date, datetime
from zoneinfo import ZoneInfo

from engine.content.edition import WINTER
from engine.content.terms import Deed
from engine.rules import achievements
from engine.rules.achievements import Progress
from locales import Html
from tgbot.buttons import Act
from tgbot.screen import Screen
from tgbot.text import dates, words
from tgbot.text.names import told_apart
from tgbot.text.texts import Texts
from tgbot.views.common import afterwards
from tgbot.views.common.difficulty import eased
from tgbot.views.common.facts import CampaignFacts
from tgbot.views.common.viewer import Row, Viewer

_RECORDS: tuple[Deed, ...] = ("sorties", "watches", "built", "kind")
_LATEST, _EARNED_OPEN, _PLAYERS_OPEN, _MOST_PLAYERS = 3, 3, 5, 30
_SCENARIOS_OPEN, _MOST_SCENARIOS = 4, 8


def title(texts: Texts, achievement: str) -> str:
    return texts.plain(f"achievement-{achievement}")


def about(texts: Texts, achievement: str) -> str:
    needed = achievements.NEEDED[achievement]
    return texts.plain(f"achievement-{achievement}.about", n=needed, first=texts.cards.plain(WINTER))


def deed(texts: Texts, name: Deed, count: int) -> str:
    return texts.plain("deed", deed=name, n=count)


def finished_on(campaign: CampaignFacts) -> date:
    return datetime.fromtimestamp(campaign.finished_at or 0, ZoneInfo(campaign.pace.zone)).date()


def ending(viewer: Viewer) -> str:
    card = viewer.world.ending
    return viewer.texts.cards.plain(card) if card else viewer.texts.plain("picture-unfinished")


def of_group(texts: Texts, viewers: Sequence[Viewer]) -> Screen:
    """The campaigns come oldest first."""
    viewers = [viewer for viewer in viewers if achievements.counts(viewer.world)]
    if not viewers:
        return Screen(texts.html("stats-none"))
    return Screen(
        words.paragraphs(
            words.join([texts.html("stats-group"), _totals(texts, viewers)]),
            _under(texts, "stats-scenarios", _scenarios(texts, viewers), _SCENARIOS_OPEN),
            _latest(texts, viewers),
            _under(texts, "stats-records", list(_records(texts, viewers)), len(_RECORDS)),
            _under(texts, "stats-players", _players(texts, viewers), _PLAYERS_OPEN),
            texts.html("stats-in-private"),
        ),
        _debrief_key(texts, viewers),
    )


def of_player(texts: Texts, viewers: Sequence[Viewer], player: int) -> Screen:
    """A campaign that the person hosted without a character does not count."""
    played = [
        viewer
        for viewer in viewers
        if achievements.counts(viewer.world) and player in achievements.players(viewer.world)
    ]
    progress = achievements.progress((viewer.world for viewer in played), player)
    earned = [_achievement(texts, name) for name, so_far in progress.items() if so_far.earned]
    count = texts.html("stats-earned", n=len(earned), all=len(progress))
    return Screen(
        words.paragraphs(
            words.join(
                [texts.html("stats-own"), _totals(texts, played) if played else texts.html("stats-none-own")]
            ),
            _under(texts, "stats-scenarios", _scenarios(texts, played), _SCENARIOS_OPEN),
            _latest(texts, played),
            words.join([count, *earned[:_EARNED_OPEN], words.folded(earned[_EARNED_OPEN:])]),
            _under(texts, "stats-goals", list(_goals(texts, progress)), 0),
        ),
        _debrief_key(texts, played),
    )


def _under(texts: Texts, heading: str, lines: Sequence[Html], unfolded: int) -> Html:
    return words.join(
        [texts.html(heading), *lines[:unfolded], words.folded(lines[unfolded:])] if lines else []
    )


def _totals(texts: Texts, viewers: Sequence[Viewer]) -> Html:
    outcomes = Counter(achievements.outcome(viewer.world) for viewer in viewers)
    counts = (
        words.unbroken(texts.html(f"stats-count.{outcome}", n=n)) for outcome, n in outcomes.most_common()
    )
    days = sum(viewer.world.day for viewer in viewers)
    led = sum(viewer.world.master.used for viewer in viewers)
    total = texts.html("stats-count", n=len(viewers), days=days)
    return words.join(
        [total, words.join(counts, words.DOT), texts.html("master-count", n=led) if led else ""]
    )


def _scenarios(texts: Texts, viewers: Sequence[Viewer]) -> list[Html]:
    """The most played first. Only a campaign that was played out counts, and replays are told apart."""
    played: dict[str, list[Viewer]] = {}
    for viewer in viewers:
        if viewer.world.ending:
            played.setdefault(viewer.world.edition.scenario, []).append(viewer)
    return [
        texts.html(
            "stats-scenario",
            name=own[-1].texts.cards.plain(scenario),
            won=sum(achievements.outcome(viewer.world) == "won" for viewer in own),
            n=len(own),
            replays=sum(viewer.world.replay is not None for viewer in own),
        )
        for scenario, own in sorted(played.items(), key=lambda pair: -len(pair[1]))[:_MOST_SCENARIOS]
    ]


def _debrief_key(texts: Texts, viewers: Sequence[Viewer]) -> list[Row]:
    ended = [viewer for viewer in viewers if viewer.world.ending]
    return [[viewer.act(texts.plain("debrief-button"), Act.DEBRIEF)] for viewer in ended[-1:]]


def _latest(texts: Texts, viewers: Sequence[Viewer]) -> Html:
    lines = [_campaign(texts, viewer) for viewer in reversed(viewers[-_LATEST:])]
    return words.join([texts.html("stats-latest", n=len(lines)), *lines] if lines else [])


def _campaign(texts: Texts, viewer: Viewer) -> Html:
    line = texts.html(
        "stats-throw" if viewer.world.throw else "stats-campaign",
        outcome=achievements.outcome(viewer.world),
        date=dates.day(viewer.texts, finished_on(viewer.campaign)),
        title=ending(viewer),
        day=viewer.world.day,
        living=viewer.world.living,
        all=len(viewer.world.characters),
    )
    led = texts.html("master-in-stats") if viewer.world.master.used else ""
    return words.join([line, afterwards.mark(viewer), eased(texts, viewer.world.setup), led], words.DOT)


def _records(texts: Texts, viewers: Sequence[Viewer]) -> Iterator[Html]:
    """A record stays with whoever set it first."""
    everyone = [(viewer, who) for viewer in viewers for who in viewer.world.characters]
    names = _names(texts, viewers)
    for name in _RECORDS:
        counts = [who.deeds.get(name, 0) for _, who in everyone]
        if best := max(counts):
            viewer, who = everyone[counts.index(best)]
            holder = viewer.names[who.id] if who.player is None else names[who.player]
            yield texts.html("stats-record", deed=deed(texts, name, best), name=holder)


def _players(texts: Texts, viewers: Sequence[Viewer]) -> list[Html]:
    """Only what was earned in this chat is counted: a person's other games are not the group's business."""
    played: dict[int, list[Viewer]] = {}
    for viewer in viewers:
        for player in achievements.players(viewer.world):
            played.setdefault(player, []).append(viewer)
    names = _names(texts, viewers)
    ranked = sorted(
        (_standing(texts, player, names[player], own) for player, own in played.items()),
        key=lambda pair: -pair[0],
    )
    rest = len(ranked) - _MOST_PLAYERS
    return [line for _, line in ranked[:_MOST_PLAYERS]] + (
        [texts.html("stats-more", n=rest)] if rest > 0 else []
    )


def _names(texts: Texts, viewers: Sequence[Viewer]) -> dict[int, str]:
    """Namesakes are numbered, though they may never have played together."""
    known = {
        who.player: viewer.campaign.names.get(who.player) or texts.plain("word-player")
        for viewer in viewers
        for who in viewer.world.characters
        if who.player is not None
    }
    players = sorted(known)
    return dict(zip(players, told_apart(known[player] for player in players), strict=True))


def _standing(texts: Texts, player: int, name: str, viewers: Sequence[Viewer]) -> tuple[int, Html]:
    worlds = [viewer.world for viewer in viewers]
    earned = sum(so_far.earned for so_far in achievements.progress(worlds, player).values())
    parts = (achievements.part_of(world, player) for world in worlds)
    lived = sum(bool(part.lived) or part.escaped for part in parts)
    return earned, texts.html("stats-player", name=name, lived=lived, n=len(worlds), earned=earned)


def _achievement(texts: Texts, name: str) -> Html:
    return texts.html("stats-achievement", name=title(texts, name), about=about(texts, name))


def _goals(texts: Texts, progress: Mapping[str, Progress]) -> Iterator[Html]:
    """The nearest first, and the commoner before the rarer."""
    ahead = [(name, so_far) for name, so_far in reversed(list(progress.items())) if not so_far.earned]
    for name, (done, needed) in sorted(ahead, key=lambda goal: -goal[1].done / goal[1].needed):
        line = _achievement(texts, name)
        yield texts.html("stats-goal", achievement=line, done=done, needed=needed) if done else line
