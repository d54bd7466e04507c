"""Puts a board together."""

from collections.abc import Callable, Iterator, Sequence
from itertools import chain

from engine.rules.advice.evening import guest_wanted
from engine.rules.phases import dawn, errands
from engine.rules.state.events import Event
from locales import Html
from tgbot.buttons import Act, Page
from tgbot.screen import Screen
from tgbot.text import dates, words
from tgbot.views.boards import city, household, keys, plans
from tgbot.views.boards.question import opening, question, requests
from tgbot.views.boards.warnings import warnings
from tgbot.views.common import afterwards, phone, tips
from tgbot.views.common.viewer import Row, Viewer
from tgbot.views.lobby.lobby import lobby
from tgbot.views.settings.votes import ballots
from tgbot.views.story.abridged import QUOTE, abridged, needs
from tgbot.views.story.report import Paragraph, paragraphs, report
from tgbot.views.story.tellings import entry_of, telling
from tgbot.views.story.wording import Weight

_ERRAND_HINT_DAY = 3
_COLD_HINT_DAYS = 3
_ROOMY_PARTY = 4


def board(viewer: Viewer, before: Sequence[Event], live: Sequence[Event], may_split: bool = False) -> Screen:
    """`before` is the report that the board opened under, and `live` what has happened since.

    With `may_split`, a board too crowded for its news returns the story alone, to be sent ahead of it.
    """
    world = viewer.world
    if viewer.campaign.begun_at is None:
        return lobby(viewer)
    if world.stage == "over":
        return _ending(viewer, [*before, *live], may_split)
    motions, motion_keys = ballots(viewer)
    if world.stage == "sleep":
        text = words.paragraphs(asleep(viewer), motions)
        return _under(paragraphs(viewer, [*before, *live]), text, motion_keys)
    scene = opening(viewer, [*before, *live])
    asked, asked_keys = question(viewer, scene)
    consent, consent_keys = requests(viewer)
    story = _story(viewer, [e for e in before if e is not scene], [e for e in live if e is not scene])
    keyboard, focus, orders = motion_keys, [], []
    if viewer.campaign.status != "paused":
        focus = keys.focus_rows(viewer) if world.stage in ("day", "evening") else []
        orders = keys.phase_rows(viewer)
        keyboard = [*motion_keys, *consent_keys, *asked_keys, *focus, *orders, _closing(viewer)]
    around = _frame(viewer, words.paragraphs(asked, consent, motions))
    # The morning's own card is worth a message too, and the day's rounds will need its room.
    least = Weight.EVERYDAY if may_split and world.stage == "day" and not live else None
    if world.living <= (_ROOMY_PARTY if world.home.prompt else _ROOMY_PARTY + 2):
        roomy = around(household.people(viewer, plans.doing(viewer)))
        if needs(story, least or Weight.HEADLINE) <= phone.room_above(roomy, keyboard):
            return _under(story, roomy, keyboard)
    people = household.people(viewer, plans.doing(viewer, ahead=False), compact=True)
    tight = around(people)
    room = phone.room_above(tight, keyboard)
    if needs(story, least) > room:
        if may_split and (least or any(part.essential for part in story)) and story:
            return _ahead(viewer, [*before, *live], scene)
        # With no message to spare, what stood open in an earlier round makes way; then the people; then
        # the stock and the evening's places, which the menus also list.
        if needs(story) > room:
            story = [part._replace(essential=False) if part.weight is Weight.READ else part for part in story]
    folded, wanted = words.folded([people]), needs(story)
    marked = words.join([household.at_the_brink(viewer), folded])
    bare = words.join([household.provisions(viewer) if world.stage != "night" else "", marked])
    for text in chain([tight], map(around, (marked, bare, folded), (True, False, False))):
        if wanted <= phone.room_above(text, keyboard):
            return _under(story, text, keyboard)
    # Then the characters' tabs go; then the causes of each danger; then, while a question is open, the
    # phase's buttons. The player's own screen has them all.
    untabbed, brief = [row for row in keyboard if row not in focus], around(folded, details=False, brief=True)
    layouts = [(text, keyboard), (text, untabbed), (brief, untabbed)]
    if world.home.prompt and orders:
        pointed = words.join([brief, viewer.texts.html("hint-orders")])
        layouts.append((pointed, [row for row in untabbed if row not in orders]))
    # News that fits none of them is not worth the phase's buttons, as long as a folded story has room.
    tries = [*((wanted, one) for one in layouts), (min(wanted, QUOTE), (brief, untabbed))]
    fitting = (one for n, one in tries if n <= phone.room_above(*one))
    return _under(story, *next(fitting, layouts[-1]))


def _under(story: Sequence[Paragraph], text: Html, keyboard: list[Row]) -> Screen:
    return Screen(words.paragraphs(abridged(story, phone.room_above(text, keyboard)), text), keyboard)


def _ahead(viewer: Viewer, events: list[Event], scene: Event | None = None) -> Screen:
    """An open scene stays beside its buttons, unless there has been news since it opened."""
    if scene and scene.seq and not any(entry_of(viewer, e).essential for e in events if e.seq > scene.seq):
        events = [event for event in events if event.seq < scene.seq] or events
    return Screen(report(viewer, events), told_to=events[-1].seq)


def _ending(viewer: Viewer, events: Sequence[Event], may_split: bool) -> Screen:
    """Epilogues too many to stand open are folded one by one, or else all together."""
    text, keyboard = viewer.texts.html("board-over"), afterwards.keys(viewer)
    parts, room = paragraphs(viewer, events), phone.room_above(text, keyboard)
    lives = [part.lines for part in parts if part.kind == "epilogue"]
    story = [part for part in parts if part.kind != "epilogue"]
    story.sort(key=lambda part: part.kind == "ending")  # the last night's dice go before it
    folds = words.paragraphs(*(words.folded([life]) for life in lives))
    for epilogues in (words.paragraphs(*lives), folds, words.folded(lives)):
        if needs(story) + phone.lines(epilogues) + 1 <= room:
            break
    else:
        last = [event for event in events if telling(event).time != "afterword"]
        if may_split and report(viewer, last):
            return _ahead(viewer, last)
    return _under(story, words.paragraphs(epilogues, text), keyboard)


def asleep(viewer: Viewer) -> Html:
    """The night is resolved, and nothing of it may show before the morning."""
    due = viewer.campaign.due_at
    return (
        viewer.texts.html("board-sleep", until=dates.moment(viewer.texts, due, viewer.campaign.pace.zone))
        if due
        else viewer.texts.html("board-sleep-paused")
    )


def _frame(viewer: Viewer, questions: Html) -> Callable[..., Html]:
    """All of the board but its story, around whichever list of the people there is room for."""
    world = viewer.world
    reserved = viewer.rules.day_plan.granted(world.round).reserved if world.stage == "day" else None
    goods = household.stock(viewer, reserved) if world.stage != "night" else ""
    house = words.join([household.heading(viewer), household.house(viewer)])
    waiting, dangers, hints = household.waiting(viewer), warnings(viewer), _advice(viewer)
    places = city.summary(viewer) if _shows_places(viewer) else ""

    def around(people: Html, details: bool = True, brief: bool = False) -> Html:
        advice = words.join([warnings(viewer, brief) if brief else dangers, *hints])
        top = words.join([house, goods if details else ""])
        middle = words.join([people, household.awaited(viewer) if brief else waiting])
        return words.paragraphs(top, middle, places if details else "", advice, questions)

    return around


def _story(viewer: Viewer, before: list[Event], live: list[Event]) -> list[Paragraph]:
    """Once a round has been played, only its own results are new."""
    rounds = [event for event in live if event.kind == "work"]
    if not rounds:
        return paragraphs(viewer, [*before, *live])
    last = rounds[-1].round
    read_to = max((event.seq for event in rounds if event.round < last), default=0)
    read = [*before, *(event for event in live if event.seq <= read_to)]
    fresh = [event for event in live if event.seq > read_to]
    return [
        *(part._replace(weight=Weight.READ) for part in paragraphs(viewer, read, fold_work=False)),
        *paragraphs(viewer, fresh, fold_work=False),
    ]


def _advice(viewer: Viewer) -> list[Html]:
    """A paused board has no buttons to explain. A question needs the room, but must not hide the sortie."""
    world = viewer.world
    if viewer.campaign.status == "paused" or (world.home.prompt and world.stage != "night"):
        return []
    return [_sortie_note(viewer), _hint(viewer), *_about_tips(viewer)]


def _about_tips(viewer: Viewer) -> Iterator[Html]:
    """The first hint of the day has said at length what the advice is."""
    world = viewer.world
    if guest_wanted(world):
        yield viewer.texts.html("tip-guest")
    if (world.nights, world.round) != (0, 1) and any(tips.of_the_day(viewer, who) for who in world.household):
        yield viewer.texts.html("tip-terms")


def _sortie_note(viewer: Viewer) -> Html:
    if any(who.role == "sortie" for who in viewer.world.household) and viewer.world.stage == "night":
        packing = viewer.texts.html("watch-packing") if viewer.world.night.held_back else ""
        return words.join([packing, "" if viewer.campaign.solo else viewer.texts.html("board-sortie")])
    return Html("")


def _shows_places(viewer: Viewer) -> bool:
    return (
        viewer.world.stage == "evening"
        and not viewer.world.home.prompt
        and viewer.campaign.status != "paused"
    )


def _hint(viewer: Viewer) -> Html:
    world = viewer.world
    first = world.nights == (1 if world.stage == "dawn" else 0) and world.round <= 1
    if not first or world.stage == "night":
        unheated = (
            world.round == 1 and world.day <= _COLD_HINT_DAYS and "heater" not in world.shelter.fittings
        )
        if unheated and dawn.chill_up_to(world):
            return viewer.texts.html("hint-cold")
        in_time = (world.day, world.stage, world.round) == (_ERRAND_HINT_DAY, "day", 1)
        return viewer.texts.html("hint-errand") if in_time and errands.untried(world) else Html("")
    several = world.stage == "day" and keys.focus_rows(viewer)
    return words.join(
        [viewer.texts.html(f"hint-{world.stage}"), viewer.texts.html("hint-focus") if several else ""]
    )


def _closing(viewer: Viewer) -> Row:
    world = viewer.world
    closing = [viewer.page(viewer.texts.plain("key-me"), Page.ME)]
    if viewer.campaign.extensions_left and not viewer.campaign.extended:
        closing.append(viewer.act(viewer.texts.plain("key-extend"), Act.EXTEND, str(viewer.campaign.step)))
    if world.stage != "night" or world.home.prompt:
        closing.append(keys.ready(viewer))
    return closing
