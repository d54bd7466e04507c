"""The messages of a game day at the daily pace: its boards come first, then news, then a picture."""

from engine.campaigns.db.state import CampaignState

A_DAY = 6
# The messages that must still follow each stage's board: later boards, or the diary and the closing picture.
_TO_FOLLOW = {"dawn": 3, "day": 2, "evening": 1, "over": 2}
# Notices of what the board shows too: who is at the door, and who plays whom.
_ON_THE_BOARD = frozenset(("joined", "adopted", "came-back"))


def count(campaign: CampaignState) -> None:
    campaign.row.posted_today += 1


def spare(campaign: CampaignState, messages: int = 1) -> bool:
    """Whether the day has room for so many more, once the open phase's board has been counted."""
    taken = campaign.row.posted_today + _TO_FOLLOW.get(campaign.world.stage, 0)
    return not campaign.pace.daily or taken + messages <= A_DAY


def has_room_for(campaign: CampaignState, notice: str) -> bool:
    """A notice that tells what the board does not is sent whatever the count."""
    return notice not in _ON_THE_BOARD or spare(campaign)


def crowded(campaign: CampaignState) -> bool:
    """Whether the night opens on a death with no message to spare, so that the evening's must tell of it."""
    died = any(event.kind == "gone" for event in campaign.events)
    return died and campaign.world.stage == "night" and not spare(campaign)
