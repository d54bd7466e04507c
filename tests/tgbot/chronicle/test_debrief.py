"""The debrief says only what is true of the campaign."""

import re
from collections import Counter
from copy import deepcopy
from typing import get_args

import pytest

from engine.rules.debrief import moments, selection, setbacks
from engine.rules.debrief.course import Course
from engine.rules.debrief.moments import Lesson, Moment
from engine.rules.state.events import Change
from engine.rules.state.events.household import ErrandBegun, ErrandEnded, Gone, MissionEnded, Treated
from engine.rules.state.events.night import NightFell, RaidResolved
from tests.scenarios import LIBRARIES, first_morning
from tests.texts import texts_of
from tests.tgbot.chronicle.played import played
from tgbot import chronicle
from tgbot.outbound import parts
from tgbot.viewers import viewer
from tgbot.views.story import debrief

WHO = [(0, "idle"), (1, "random"), (2, "random"), (0, "careful"), (1, "careful")]
each_scenario = pytest.mark.parametrize("scenario", LIBRARIES)


def campaigns(scenario):
    return [played(seed, policy, scenario=scenario) for seed, policy in WHO]


def viewer_of(campaign):
    return viewer(texts_of(campaign.world.edition.scenario), campaign.snapshot())


@each_scenario
def test_the_journal_adds_up_to_the_stock_that_was_left(scenario):
    for world, journal, _ in campaigns(scenario):
        assert +Course(world, journal).stock == Counter(world.shelter.stock)


@each_scenario
def test_every_ending_has_two_or_three_moments_in_the_diarys_caption(scenario):
    for campaign in campaigns(scenario):
        seen = viewer_of(campaign)
        told = debrief.paragraphs(seen, campaign.journal)
        caption = chronicle.diary(seen, campaign.journal, {}).text
        assert 2 <= len(told) <= 3
        assert all(re.match(r"<b>(День|Дни|Ночь) \d", moment) for moment in told)
        assert parts.fits(caption, parts.MAX_CAPTION)
        assert sum(moment in caption for moment in told) >= 2
        assert any(name in caption for name in seen.names)


@each_scenario
def test_every_lesson_was_open_to_that_house(scenario):
    kinds = set()
    for world, journal, _ in campaigns(scenario):
        nights = {event.day: event for event in journal if event.kind == "nightfall"}
        for one in setbacks.of(Course(world, journal)):
            day = one.moment.days[0]
            for lesson in one.lessons:
                kinds.add(lesson.kind)
                assert scenario != "summer" or lesson.what != "heater"
                match lesson.kind:
                    case "guard" | "second_guard":
                        assert len(nights[day].guards) == (lesson.kind == "second_guard")
                    case "stayed_home":
                        assert not any(nights[night].party for night in lesson.days)
                    case "unbuilt" | "affordable" | "begun":
                        assert lesson.what not in world.shelter.fittings
                    case "place":
                        assert lesson.what in set(world.offer) - set(world.visits)
                    case "other_way" | "accept":
                        chosen = [
                            e for e in journal if e.day == day and e.kind in ("choice", "sortie_choice")
                        ]
                        assert any(e.card == lesson.card and e.option != lesson.what for e in chosen)
    assert len(kinds) >= 8


def test_a_death_is_traced_to_the_wounds_that_never_healed():
    world = first_morning("winter")
    world.ending = "any"
    for who in world.characters:
        who.fate = "wounds"

    def raid(day, wounds):
        changes = [Change("state", "wounds", wounds, 0)]
        return RaidResolved(day=day, card="", guards=[], theft=0, wounds=wounds, changes=changes)

    healing = Treated(
        day=2, who=0, ailment="wounds", item="bandage", changes=[Change("state", "wounds", -1, 0)]
    )
    dusks = [NightFell(day=day, guards=[], party=[]) for day in (1, 2)]
    journal = [dusks[0], raid(1, 1), healing, dusks[1], raid(2, 4), Gone(day=3, who=0, cause="wounds")]
    for seq, event in enumerate(journal, 1):
        event.seq = seq
    first, second = selection.debrief(world, journal)
    assert (first.days, first.losses, second.days, second.losses) == ([1], [], [2], journal[-1:])
    assert second.lesson == Lesson("guard")


def last_night_of(world, *raids):
    """A journal in which each (night, who, wounds) is a raid, and the last of them kills."""
    journal = []
    for day in range(1, 10):
        journal.append(NightFell(day=day, guards=[], party=[]))
        for night, who, wounds in raids:
            changes = [Change("state", "wounds", wounds, one) for one in who]
            raid = RaidResolved(day=day, card="", guards=[], theft=0, wounds=wounds, changes=changes)
            journal += [raid] * (night == day)
    journal.append(Gone(day=10, who=0, cause="wounds"))
    world.ending, world.characters[0].fate = "any", "wounds"
    for seq, event in enumerate(journal, 1):
        event.seq = seq
    return journal


def test_a_late_death_is_told_before_an_early_setback_that_everybody_survived():
    world = first_morning("winter")
    journal = last_night_of(world, (1, (1, 2, 3), 3), (8, (0,), 2), (9, (0,), 2))
    (moment,) = selection.debrief(world, journal, most=1)
    assert moment.losses == journal[-1:]


def test_a_sudden_death_counts_in_full_on_the_last_night():
    def weight(night):
        world = first_morning("winter")
        (one,) = setbacks.of(Course(world, last_night_of(world, (night, (0,), 4))))
        return one.moment.weight

    assert weight(9) == weight(1)


def test_eight_long_names_fit_the_caption_and_stay_text():
    campaign = deepcopy(played(3, "idle"))
    for who in campaign.world.characters:
        who.sheet.name = f"<b>{who.id}".ljust(40, "я")
    caption = chronicle.diary(viewer_of(campaign), campaign.journal, {}).text
    assert parts.fits(caption, parts.MAX_CAPTION)
    assert "&lt;b&gt;" in caption
    assert caption.count("<b>Д") + caption.count("<b>Ночь") > 2


def test_a_campaign_that_was_called_off_has_no_debrief():
    campaign = played(0, phases=14)
    assert debrief.debrief(viewer_of(campaign), campaign.journal) == ""


def test_every_kind_of_moment_and_lesson_has_its_words(monkeypatch):
    seen = viewer_of(played(0, "idle"))
    place = next(iter(seen.world.content.locations))
    subjects = {"yield": "trap", "warmth": "heater", "rescue": "bandage", "trait": "smoker"}
    kinds = (*get_args(moments.Setback), *get_args(moments.Success), "refused", "throw")
    told = [Moment(kind, 1, 1, [2], [0], subjects.get(kind, place), 2, {"water": 2}) for kind in kinds]
    lessons = [Lesson(kind, place, [2], [0]) for kind in get_args(moments.LessonKind)]
    told += [Moment("grief", 1, 1, [2], [0], lesson=lesson) for lesson in lessons]
    monkeypatch.setattr(selection, "debrief", lambda *_: told)
    assert len(set(debrief.paragraphs(seen, []))) == len(told)


@pytest.mark.parametrize("back", [ErrandEnded(who=1, find=False), MissionEnded(who=1, card="", learned=[])])
def test_whoever_is_back_from_an_errand_is_named_among_the_hurt(back):
    world = first_morning("winter")
    journal = [ErrandBegun(who=1, days=1), back, *last_night_of(world, (3, (1, 2), 2), (9, (0,), 4))]
    assert [1, 2] in [one.moment.people for one in setbacks.of(Course(world, journal))]
