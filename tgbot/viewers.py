"""The one door between a stored campaign and the views: the raw world goes no further."""

from dataclasses import fields

from engine.campaigns.records import Snapshot
from engine.rules.perspective import Perspective
from engine.rules.state.sight import MASTER
from tgbot.text.texts import Texts
from tgbot.views.common.facts import CampaignFacts
from tgbot.views.common.viewer import Viewer

_PUBLIC = [field.name for field in fields(CampaignFacts)]


def facts(campaign: Snapshot) -> CampaignFacts:
    return CampaignFacts(*(getattr(campaign, name) for name in _PUBLIC))


def viewer(
    texts: Texts, campaign: Snapshot, player: int | None = None, in_menu: bool = False, several: bool = False
) -> Viewer:
    return Viewer(texts, facts(campaign), Perspective(campaign.world, player), in_menu, several)


def master(texts: Texts, campaign: Snapshot, several: bool = False) -> Viewer:
    """For the private chat of whoever holds the seat now, and no other."""
    return Viewer(texts, facts(campaign), Perspective(campaign.world, MASTER), True, several)
