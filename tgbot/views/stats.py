"""Finished campaigns, as a group or a person looks back on them."""

from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from datetime import date, datetime
from zoneinfo import ZoneInfo

from engine.campaigns.records import Snapshot
from engine.content.terms import Deed
from engine.rules import achievements
from engine.rules.achievements import Progress
from locales import Html, html, plain
from tgbot.screen import Screen
from tgbot.text import words
from tgbot.views.common.people import called
from tgbot.views.common.viewer import Viewer

_RECORDS: tuple[Deed, ...] = ("sorties", "watches", "built", "kind")
_LATEST, _EARNED_OPEN, _PLAYERS_OPEN, _MOST_PLAYERS = 3, 4, 5, 30


def title(achievement: str) -> str:
    return plain(f"achievement-{achievement}")


def about(achievement: str) -> str:
    return plain(f"achievement-{achievement}.about", n=achievements.NEEDED[achievement])


def deed(name: Deed, count: int) -> str:
    return plain("deed", deed=name, n=count)


def finished_on(campaign: Snapshot) -> date:
    return datetime.fromtimestamp(campaign.finished_at or 0, ZoneInfo(campaign.pace.zone)).date()


def of_group(campaigns: Sequence[Snapshot]) -> Screen:
    """The campaigns come oldest first."""
    if not campaigns:
        return Screen(html("stats-none"))
    return Screen(
        words.paragraphs(
            words.join([html("stats-group"), _totals(campaigns)]),
            _latest(campaigns),
            _under("stats-records", list(_records(campaigns)), len(_RECORDS)),
            _under("stats-players", _players(campaigns), _PLAYERS_OPEN),
            html("stats-in-private"),
        )
    )


def of_player(campaigns: Sequence[Snapshot], player: int) -> Screen:
    """A campaign that the person hosted without a character does not count."""
    played = [campaign for campaign in campaigns if player in achievements.players(campaign.world)]
    progress = achievements.progress((campaign.world for campaign in played), player)
    earned = [_achievement(name) for name, so_far in progress.items() if so_far.earned]
    count = html("stats-earned", n=len(earned), all=len(progress))
    return Screen(
        words.paragraphs(
            words.join([html("stats-own"), _totals(played) if played else html("stats-none-own")]),
            _latest(played),
            words.join([count, *earned[:_EARNED_OPEN], words.folded(earned[_EARNED_OPEN:])]),
            _under("stats-goals", list(_goals(progress)), 0),
        )
    )


def _under(heading: str, lines: Sequence[Html], unfolded: int) -> Html:
    return words.join([html(heading), *lines[:unfolded], words.folded(lines[unfolded:])] if lines else [])


def _totals(campaigns: Sequence[Snapshot]) -> Html:
    outcomes = Counter(achievements.outcome(campaign.world) for campaign in campaigns)
    counts = (words.unbroken(html(f"stats-count.{outcome}", n=n)) for outcome, n in outcomes.most_common())
    days = sum(campaign.world.day for campaign in campaigns)
    return words.join([html("stats-count", n=len(campaigns), days=days), words.join(counts, words.DOT)])


def _latest(campaigns: Sequence[Snapshot]) -> Html:
    lines = [
        html(
            "stats-campaign",
            outcome=achievements.outcome(campaign.world),
            date=f"{finished_on(campaign):%d.%m}",
            title=plain(campaign.world.ending or "picture-unfinished"),
            day=campaign.world.day,
            living=campaign.world.living,
            all=len(campaign.world.characters),
        )
        for campaign in reversed(campaigns[-_LATEST:])
    ]
    return words.join([html("stats-latest", n=len(lines)), *lines] if lines else [])


def _records(campaigns: Sequence[Snapshot]) -> Iterator[Html]:
    """A record stays with whoever set it first."""
    everyone = [(campaign, who) for campaign in campaigns for who in campaign.world.characters]
    for name in _RECORDS:
        counts = [who.deeds.get(name, 0) for _, who in everyone]
        if best := max(counts):
            campaign, who = everyone[counts.index(best)]
            viewer = Viewer(campaign)
            holder = viewer.names[who.id] if who.player is None else called(viewer, who.player)
            yield html("stats-record", deed=deed(name, best), name=holder)


def _players(campaigns: Sequence[Snapshot]) -> list[Html]:
    """Only what was earned in this chat is counted: a person's other games are not the group's business."""
    played: dict[int, list[Snapshot]] = {}
    for campaign in campaigns:
        for player in achievements.players(campaign.world):
            played.setdefault(player, []).append(campaign)
    ranked = sorted((_standing(player, own) for player, own in played.items()), key=lambda pair: -pair[0])
    rest = len(ranked) - _MOST_PLAYERS
    return [line for _, line in ranked[:_MOST_PLAYERS]] + ([html("stats-more", n=rest)] if rest > 0 else [])


def _standing(player: int, campaigns: Sequence[Snapshot]) -> tuple[int, Html]:
    worlds, name = [campaign.world for campaign in campaigns], Viewer(campaigns[-1]).person(player)
    earned = sum(so_far.earned for so_far in achievements.progress(worlds, player).values())
    lived = sum(bool(achievements.part_of(world, player).lived) for world in worlds)
    return earned, html("stats-player", name=name, lived=lived, n=len(worlds), earned=earned)


def _achievement(name: str) -> Html:
    return html("stats-achievement", name=title(name), about=about(name))


def _goals(progress: Mapping[str, Progress]) -> Iterator[Html]:
    """The nearest first, and the commoner before the rarer."""
    ahead = [(name, so_far) for name, so_far in reversed(list(progress.items())) if not so_far.earned]
    for name, (done, needed) in sorted(ahead, key=lambda goal: -goal[1].done / goal[1].needed):
        line = _achievement(name)
        yield html("stats-goal", achievement=line, done=done, needed=needed) if done else line
