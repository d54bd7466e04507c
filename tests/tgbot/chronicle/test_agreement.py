"""The chat, the diary, the closing picture and the ending tell the same facts."""

import re
from copy import deepcopy

import pytest

from engine.rules import achievements
from engine.rules.phases import ending
from engine.rules.state.events.sortie import ChoseOnSortie
from engine.rules.state.frames import Topic
from tests.texts import RU
from tests.tgbot.chronicle.played import played
from tests.tgbot.views.phone import viewer_of
from tgbot.chronicle import entries, timeline
from tgbot.chronicle.cast import cast
from tgbot.pictures import farewell
from tgbot.views.story.tellings import in_turn

CAMPAIGNS = [(seed, policy) for seed in range(5) for policy in ("careful", "random")]


def diary_days(viewer, journal):
    return {
        day.number: " ".join(
            paragraph
            for section in day.sections
            for block in (*section.blocks, *(section.outing.blocks if section.outing else ()), *section.after)
            for paragraph in block.paragraphs
        )
        for day in entries.days(viewer, timeline.stretches(journal))
    }


def closing_picture(world, monkeypatch):
    """What the picture is painted from."""
    monkeypatch.setattr(farewell.paper, "photo", lambda texts, name, subject, paint: subject)
    return farewell.closing(RU, world, {}, RU.cards.plain(world.ending))


@pytest.mark.parametrize(("seed", "policy"), CAMPAIGNS)
def test_the_diary_tells_deaths_and_returns_in_the_chats_words(seed, policy):
    campaign = played(seed, policy)
    viewer = viewer_of(campaign.snapshot())
    days = diary_days(viewer, campaign.journal)
    # However the chat cut the story into messages: all in one, or one for each event.
    public = [event for event in campaign.journal if event.to is None]
    for entry in [*in_turn(viewer, public), *(in_turn(viewer, [event])[0] for event in public)]:
        event = entry.event
        if event.kind == "gone":
            assert entry.tell() in days[event.day]
        elif event.kind == "spared":
            assert entry.tell() in " ".join(days.values())
        elif event.kind == "sortie_told" and event.back:
            assert re.search(r"вернул\w+ [^.]+\.", entry.tell())[0] in days[event.day]


@pytest.mark.parametrize(("seed", "policy"), CAMPAIGNS)
def test_a_loss_has_one_date_which_is_that_of_the_board_that_tells_it(seed, policy, monkeypatch):
    campaign = played(seed, policy)
    world, nights = campaign.world, 0
    faces = closing_picture(world, monkeypatch).faces
    members = cast(viewer_of(campaign.snapshot()), campaign.journal, {})
    for event in campaign.journal:
        nights += event.kind == "rested"
        if event.kind == "gone":
            when = "в последнюю ночь" if nights == world.setup.days else f"на {nights + 1}-й день"
            assert faces[event.who].caption.endswith(when) and members[event.who].fate.endswith(when)
            assert event.day == min(nights + 1, world.setup.days)


def test_the_diary_tells_the_answer_to_offered_terms():
    viewer = viewer_of(played(0).snapshot())
    answer = ChoseOnSortie(seq=1, day=1, who=0, to=(0,), topic=Topic.TERMS, option="refuse", personal=True)
    assert f"{viewer.names[0]}: «Драться дальше»" in diary_days(viewer, [answer])[1]


@pytest.mark.parametrize(
    ("founders", "newcomers", "away", "card"),
    [
        (1, 0, False, "ending_one_voice"),
        (1, 1, False, "ending_last_of_the_first"),
        (0, 1, False, "ending_other_tenants"),
        (0, 1, True, "ending_other_tenants"),
        (0, 0, False, "ending_empty_house"),
    ],
)
def test_the_ending_and_its_sky_fit_who_is_left(founders, newcomers, away, card, monkeypatch):
    world = deepcopy(played(0, phases=4).world)
    for who in world.characters[founders:]:
        who.fate, who.gone_on = "hunger", 1
    if newcomers:
        late = world.characters[-1]
        late.fate, late.founder, late.errand_ends = "alive", False, 3 * away
    ending.conclude(world)
    assert world.ending == card
    assert (closing_picture(world, monkeypatch).hour == "dawn") == (achievements.outcome(world) == "won")
