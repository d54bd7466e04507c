"""The one table of how each kind of event is told. mypy fails on a kind that has no row."""

from collections.abc import Iterable
from dataclasses import replace
from functools import partial
from typing import assert_never

from engine.rules.state.events import Event
from engine.rules.state.frames import Topic
from locales import Html
from tgbot.views.common.viewer import Viewer
from tgbot.views.story import household, master, missions, night, private, routine, scenes, speech, wishes
from tgbot.views.story.wording import Fold, StoryEntry, Telling, Weight

# The text `told-KIND`, with the event's own fields.
_own_text = StoryEntry.told


def _unsaid(entry: StoryEntry) -> Html:
    """Only its dice and its consequences show."""
    return Html("")


def telling(event: Event) -> Telling:
    match event.kind:
        # The campaign and its cards.
        case "began":
            return Telling(partial(household.began, event), Fold.ALLOWED, Weight.HEADLINE, time="day")
        case "morning":
            return Telling(
                partial(household.morning, event),
                Fold.ALLOWED,
                Weight.EVERYDAY,
                daily=True,
                changes="told" if event.card else "beside",
                time="day",
            )
        case "events_foretold":
            return Telling(partial(household.events_foretold, event), Fold.ALLOWED, Weight.SCENE)
        case "goal_set":
            return Telling(partial(household.goal_set, event), Fold.ALLOWED, Weight.PLANS, time="day")
        case "goal_handed":
            return Telling(partial(household.goal_handed, event), Fold.NEVER, Weight.PLANS)
        case "goal_judged":
            return Telling(
                partial(household.titled, event.card, "won" if event.won else "failed"),
                Fold.NEVER,
                Weight.PLANS,
            )
        case "fate":
            return Telling(
                lambda entry: entry.card(event.card, event.recalled), Fold.ALLOWED, Weight.EVERYDAY
            )
        case "perk_gained":
            return Telling(
                partial(household.titled, event.card, "about"), Fold.ALLOWED, Weight.PLANS, "perks"
            )
        case "perk_used":
            return Telling(lambda entry: entry.card(f"{event.card}.used"), Fold.ALLOWED)
        case "scene":
            return Telling(partial(scenes.scene, event), Fold.ALLOWED, Weight.SCENE)
        case "table":
            return Telling(_unsaid, Fold.ALLOWED)
        case "choice" | "sortie_choice":
            # The price of a search's step stood on its button, and the time left is in the heading.
            return Telling(
                partial(scenes.choice, event),
                Fold.NEVER,
                Weight.SCENE if event.kind == "choice" else Weight.ROUTINE,
                changes="untold" if event.topic == Topic.SEARCH else "beside",
                diary="choice",
            )
        case "traded":
            return Telling(_own_text, Fold.ALLOWED, Weight.SCENE)
        case "silver_tongue" | "consent":
            return Telling(_own_text, Fold.ALLOWED)
        case "ending":
            return Telling(partial(household.ending, event), Fold.NEVER, Weight.ENDING, time="afterword")
        case "epilogue":
            return Telling(partial(household.epilogue, event), Fold.ALLOWED, time="afterword")
        case "eased":
            return Telling(partial(household.eased, event), Fold.NEVER, Weight.PEOPLE, recap="always")
        case "abandoned":
            return Telling(_own_text, Fold.NEVER, Weight.ENDING, time="afterword")
        case "wish":
            return Telling(partial(wishes.moved, event), Fold.ALLOWED)
        case "wish_paid":
            return Telling(partial(wishes.paid, event), Fold.NEVER, Weight.SCENE, recap="if_recent")
        # The day.
        case "work":
            return Telling(
                partial(household.work, event),
                Fold.ALLOWED,
                Weight.EVERYDAY,
                "work",
                recap="if_recent" if event.task.startswith("build") else "never",
                diary="chores",
            )
        case "replaced":
            return Telling(
                partial(household.replaced, event), Fold.NEVER, Weight.PLANS, "work", diary="chores"
            )
        case "initiative":
            return Telling(_unsaid, Fold.ALLOWED, run="work", diary="chores")
        case "bedside":
            return Telling(
                partial(household.bedside, event),
                Fold.ALLOWED,
                run="bedside",
                daily=True,
                likeness=(event.pastime,),
                diary="chores",
            )
        case "harvest":
            return Telling(
                lambda entry: entry.told(f"recipe-{event.recipe}.ripe"),
                Fold.ALLOWED,
                run="harvest",
                daily=True,
            )
        case "errand_left":
            return Telling(_own_text, Fold.ALLOWED, Weight.PLANS, recap="if_recent")
        case "errand_back":
            return Telling(_own_text, Fold.ALLOWED, Weight.PLANS, recap="if_recent", time="day")
        case "mission_back":
            return Telling(
                partial(missions.back, event), Fold.NEVER, Weight.PLANS, recap="always", time="day"
            )
        case "words_learned":
            return Telling(partial(speech.learned, event), Fold.ALLOWED, Weight.PLANS, time="day")
        case "errand_off":
            return Telling(_own_text, Fold.NEVER, Weight.PLANS)
        case "supper":
            return Telling(
                partial(routine.supper, [event]),
                Fold.ALLOWED,
                Weight.EVERYDAY,
                "supper",
                daily=True,
                changes="untold",
                diary="supper",
                time="evening",
            )
        # The night at home.
        case "nightfall":
            return Telling(
                partial(night.nightfall, event), Fold.ALLOWED, Weight.EVERYDAY, daily=True, time="night"
            )
        case "plan_changed":
            return Telling(partial(household.plan_changed, event), Fold.NEVER, Weight.PLANS, diary=None)
        case "errand_dropped":
            return Telling(_own_text, Fold.NEVER, Weight.PLANS, diary=None)
        case "request":
            return Telling(partial(night.request, event), Fold.ALLOWED, Weight.SCENE, "requests")
        case "raid_foretold":
            return Telling(
                lambda entry: entry.told(text=entry.viewer.texts.cards.plain(f"{event.card}.radio")),
                Fold.ALLOWED,
                Weight.SCENE,
            )
        case "raid":
            return Telling(
                lambda entry: entry.told("told-night", text=entry.card(event.card)),
                Fold.ALLOWED,
                Weight.HEADLINE,
            )
        case "raid_resolved":
            return Telling(
                partial(night.raid_resolved, event),
                Fold.NEVER if event.outcome == "lost" or event.changes else Fold.ALLOWED,
                Weight.HEADLINE,
                daily=True,
            )
        case "sortie_told":
            return Telling(partial(night.party_returned, event), Fold.NEVER, Weight.HEADLINE, daily=True)
        case "rested":
            return Telling(routine.rest, Fold.ALLOWED, changes="untold")
        # Night scenes and bedside scenes.
        case "night_scene":
            return Telling(partial(private.entered, event), Fold.ALLOWED)
        case "night_choice":
            return Telling(partial(private.chosen, event), Fold.ALLOWED, diary="choice")
        case "night_outcome":
            return Telling(_unsaid, Fold.ALLOWED)
        case "night_trace":
            fold = Fold.NEVER if event.changes else Fold.ALLOWED
            return Telling(partial(private.noticed, event), fold, Weight.SCENE, "traces")
        # The sortie.
        case "arrived":
            return Telling(partial(scenes.arrived, event), Fold.ALLOWED)
        case "heard" | "hiding" | "hush" | "assist" | "fell" | "fight_over":
            return Telling(_own_text, Fold.ALLOWED)
        case "out_of_time":
            return Telling(_own_text, Fold.ALLOWED, daily=True)
        case "attack" | "mishap":
            return Telling(_own_text, Fold.ALLOWED, run="blows", diary="blows")
        case "foe_attack":
            return Telling(partial(scenes.foe_attack, event), Fold.ALLOWED, run="blows", diary="blows")
        case "maneuver":
            return Telling(partial(scenes.maneuver, event), Fold.ALLOWED, run="blows", diary="blows")
        case "fled":
            return Telling(partial(scenes.fled, event), Fold.ALLOWED)
        case "homeward":
            return Telling(partial(scenes.homeward, event), Fold.ALLOWED)
        # The dawn, and what becomes of people.
        case "diary":
            return Telling(_own_text, Fold.ALLOWED, run="care", diary="care")
        case "treatment":
            return Telling(
                partial(routine.treatment, [event]),
                Fold.NEVER,
                run="care",
                daily=True,
                changes="untold",
                diary="care",
            )
        case "drink":
            return Telling(_own_text, Fold.ALLOWED, run="care", changes="without_items", diary="care")
        case "chill":
            return Telling(_own_text if event.changes else _unsaid, Fold.ALLOWED, daily=True)
        case "trait":
            return Telling(
                partial(household.trait, event),
                Fold.ALLOWED,
                run="traits",
                daily=True,
                likeness=(event.trait, event.sated),
            )
        case "spared":
            return Telling(
                _own_text,
                Fold.NEVER,
                Weight.PEOPLE,
                recap="if_recent",
                diary="brink",
                time="after_rest",
            )
        case "gone":
            return Telling(
                partial(household.gone, event),
                Fold.NEVER,
                Weight.LOSS,
                recap="always",
                diary="loss",
                time="after_rest",
            )
        case "withheld":
            return Telling(_own_text, Fold.NEVER, Weight.LOSS, recap="if_recent")
        case "grief":
            return Telling(_own_text, Fold.NEVER, Weight.PEOPLE)
        # The players.
        case "newcomer":
            return Telling(_own_text, Fold.NEVER, Weight.PEOPLE, recap="always", time="day")
        case "last_words":
            return Telling(
                partial(household.last_words, event),
                Fold.NEVER,
                Weight.PEOPLE,
                recap="if_recent",
                diary="loss",
            )
        case "omen":
            return Telling(_own_text, Fold.ALLOWED, Weight.EVERYDAY)
        case "autopilot":
            return Telling(
                partial(household.listed, event.characters),
                Fold.NEVER,
                Weight.PEOPLE,
                diary=None,
                time="after_rest",
            )
        case "defaults" | "returned":
            return Telling(partial(household.listed, event.characters), Fold.ALLOWED, diary=None)
        case "master":
            passing = event.deed in (
                "held",
                "released",
                "closed",
                "referred",
                "lapsed",
                "free_order",
                "in_turns",
            )
            return Telling(
                partial(master.told, event), Fold.NEVER, Weight.PLANS, diary=None if passing else "master"
            )
        case _:
            assert_never(event)


def entry_of(viewer: Viewer, event: Event) -> StoryEntry:
    """For an event that is read alone."""
    how = telling(event)
    by_calendar = event.day - 1 + (0 if how.likeness is None else event.who or 0)
    return StoryEntry(viewer, event, how, by_calendar if how.daily else event.seq)


def in_turn(viewer: Viewer, events: Iterable[Event]) -> list[StoryEntry]:
    """For events that are read together: each takes the wording after that of the last one like it."""
    met: dict[tuple[object, ...], list[StoryEntry]] = {}
    entries = []
    for event in events:
        entry = entry_of(viewer, event)
        if entry.how.likeness is not None:
            alike = met.setdefault((event.kind, *entry.how.likeness), [])
            alike.append(entry)
            echo = len(alike) - 1
            entry = replace(entry, turn=alike[0].turn + echo, echo=echo)
        entries.append(entry)
    return entries
