"""Finding campaigns by chat or by person. Each query follows an index, and reads only what it returns."""

from typing import Any

from engine.campaigns.db.models import Campaign, Member, Player
from engine.campaigns.db.statements import statement

_BEGUN = Campaign.begun_at.is_null(False)


def _of(player: int) -> Any:
    return Member.select(Member.campaign_id).where(Member.player_id == player)


def _unfinished_of(player: int) -> Any:
    return _of(player).where(Member.finished_at.is_null())


@statement
def live_of(player: int) -> Any:
    return _unfinished_of(player).where(Member.playing).order_by(Member.campaign_id)


def left_by(player: int) -> list[int]:
    return sorted(_unfinished_of(player).where(~Member.playing).scalars())


def all_of(player: int) -> set[int]:
    """With the solo campaigns, of which the person may no longer be a member."""
    return {*_of(player).scalars(), *Campaign.select(Campaign.id).where(Campaign.chat_id == player).scalars()}


def finished_of(player: int, last: int | None) -> list[int]:
    played = _of(player).join(Campaign).where(Member.finished_at.is_null(False), _BEGUN)
    return _oldest_first(played.order_by(Member.finished_at.desc(), Member.campaign_id.desc()), last)


def lobbies_of(host: int) -> int:
    return int(_unfinished_of(host).join(Campaign).where(Campaign.host == host, ~_BEGUN).count())


def finished_in(chat_id: int, last: int | None) -> list[int]:
    return _oldest_first(_closed_in(chat_id).where(_BEGUN), last)


def last_closed_in(chat_id: int) -> int | None:
    """It may be a lobby that was never played."""
    return next(iter(_oldest_first(_closed_in(chat_id), 1)), None)


def _closed_in(chat_id: int) -> Any:
    query = Campaign.select(Campaign.id).where(
        Campaign.chat_id == chat_id, Campaign.finished_at.is_null(False)
    )
    return query.order_by(Campaign.finished_at.desc(), Campaign.id.desc())


def _oldest_first(newest_first: Any, last: int | None) -> list[int]:
    return list(newest_first.limit(last).scalars())[::-1]


@statement
def blocked(player: int) -> Any:
    return Player.select(Player.id).where(Player.id == player, Player.blocked)


@statement
def own_language(player: int) -> Any:
    return Player.select(Player.language).where(Player.id == player, Player.language != "")
