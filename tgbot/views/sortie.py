"""The sortie: one private message, rewritten at every step."""

from collections.abc import Sequence

from engine.rules.scenes import answers, loadout, stack
from engine.rules.scenes.sortie import TIME
from engine.rules.state import goods
from engine.rules.state.character import Character
from engine.rules.state.events import Event
from engine.rules.state.frames import FightFrame, LoadFrame, Prompt, SceneFrame, Topic, TradeFrame
from engine.rules.state.site import LOUDEST, Site
from engine.rules.state.verbs import VerbName
from locales import Html
from tgbot.buttons import Page
from tgbot.screen import Screen
from tgbot.text import words
from tgbot.text.texts import Texts
from tgbot.views.common.viewer import Row, Viewer
from tgbot.views.questions import drafts, fights, prompts
from tgbot.views.story.report import dice, passages


def sortie(viewer: Viewer, events: Sequence[Event]) -> Screen:
    """`events` are what has happened since the party's last answer."""
    trip = viewer.world.sortie
    story = [*passages(viewer, events), dice(viewer, events)]
    if trip is None or trip.stack.prompt is None:
        return Screen(words.paragraphs(viewer.origin(), *story, viewer.texts.html("sortie-over")))
    site, prompt = Site(viewer.world, trip), trip.stack.prompt
    keys, notes = _controls(viewer, site, prompt)
    if viewer.in_menu:
        keys.append([viewer.page(viewer.texts.plain("word-back"), Page.ME)])
    parts = (_heading(viewer, site, prompt), *story, _question(viewer, site, prompt), *notes)
    opening = not any(event.kind in ("attack", "foe_attack") for event in events)
    return Screen(words.paragraphs(viewer.origin(), *parts, _hint(viewer, site, prompt, opening)), keys)


def _heading(viewer: Viewer, site: Site, prompt: Prompt) -> Html:
    trip, due = site.away, viewer.campaign.due_at
    until = words.moment(due, viewer.campaign.pace.zone) if due else viewer.texts.plain("sortie-paused")
    if prompt.topic in (Topic.ROUTE, Topic.PACK):
        leaving = viewer.texts.html("sortie-leaving", names=viewer.listed(trip.party), until=until)
        return words.join([leaving, _destination(viewer.texts, site) if trip.place else ""])
    party = (
        words.text(f"{viewer.names[who]} {words.states(viewer.texts, site.world.characters[who])}".strip())
        for who in trip.party
    )
    weight, room = goods.weight(trip.bag, viewer.world.content), loadout.capacity(site)
    bag = viewer.texts.html(
        "sortie-bag",
        items=words.tallied(viewer.texts, trip.bag),
        weight=weight,
        room=room,
        over=int(weight > room),
    )
    return words.join(
        [
            viewer.texts.html(
                "sortie-heading",
                place=viewer.texts.cards.plain(trip.place),
                time=trip.time,
                noise=trip.noise,
                loudest=LOUDEST,
            ),
            words.join([*party, viewer.texts.html("board-until", until=until, extended=0)], words.DOT),
            bag if trip.bag and prompt.topic != Topic.HAUL else "",
        ]
    )


def _destination(texts: Texts, site: Site) -> Html:
    trip = site.away
    danger = texts.plain("danger", n=site.world.content.locations[trip.place].danger)
    return texts.html(
        "sortie-destination", place=texts.cards.plain(trip.place), danger=danger, time=trip.time
    )


def _question(viewer: Viewer, site: Site, prompt: Prompt) -> Html:
    frame = site.stack.frames[-1]
    if prompt.topic == Topic.ROUTE:
        return words.paragraphs(
            *(place(viewer, name) for name in prompt.options), viewer.texts.html("sortie-route")
        )
    if isinstance(frame, LoadFrame):
        return drafts.load_sheet(viewer.texts, site, frame)
    if isinstance(frame, TradeFrame):
        return words.join(
            [drafts.trade_sheet(viewer.texts, frame), drafts.overweight(viewer.texts, site, frame)]
        )
    if isinstance(frame, FightFrame):
        return fights.question(viewer, site, frame, prompt)
    if isinstance(frame, SceneFrame) and prompt.topic == Topic.ENCOUNTER:
        return fights.meeting(viewer.texts, site, viewer.world.content.residents[frame.card])
    return Html("")


def place(viewer: Viewer, name: str) -> Html:
    location, visit = viewer.world.content.locations[name], viewer.world.visits.get(name)
    return viewer.texts.html(
        "sortie-place",
        title=viewer.texts.cards.plain(name),
        distance=viewer.texts.plain(f"distance-{location.distance}"),
        time=TIME[location.distance],
        danger=viewer.texts.plain("danger", n=location.danger),
        about=viewer.texts.cards.plain(f"{name}.about"),
        mark=visit.mark if visit else "",
    )


def _controls(viewer: Viewer, site: Site, prompt: Prompt) -> tuple[list[Row], list[Html]]:
    assert viewer.player is not None
    if viewer.campaign.status == "paused":
        return [], [viewer.texts.html("refusal-paused")]
    mine = answers.speakers(site, viewer.player)
    waited = [who.id for who in stack.unanswered(site) if who not in mine] or prompt.asked
    speaker = next((who for who in mine if who.id not in prompt.answers), None)
    keys: list[Row] = []
    notes: list[Html] = []
    if speaker:
        keys, notes = _answering(viewer, site, speaker)
        if len(site.away.party) > 1:
            notes.append(viewer.texts.html("sortie-your-turn", **viewer.who(speaker.id)))
    else:
        notes.append(viewer.texts.html("sortie-waiting", names=viewer.listed(waited), n=len(waited)))
    hurry = "sortie-hurry" if prompt.mode == "each" or prompt.topic == Topic.REROLL else "sortie-lead"
    if hurrying := viewer.rules.options(VerbName.LEAD):
        keys += [[viewer.move(viewer.texts.plain(hurry), option.move)] for option in hurrying]
        notes.append(_if_hurried(viewer, site, prompt))
    about, knacks = _knacks(viewer, site)
    return knacks + keys, [about, words.join([*_companions(viewer, site, prompt), *notes])]


def _companions(viewer: Viewer, site: Site, prompt: Prompt) -> list[Html]:
    """Who is out of it, and what the others have chosen: a weapon that one takes, another cannot."""
    party = [site.world.characters[who] for who in site.away.party]
    out = [
        viewer.texts.html("sortie-down" if who.down else "sortie-outside", **viewer.who(who.id))
        for who in party
        if who not in site.present and (who.down or site.present)
    ]
    chosen = [
        viewer.texts.html(
            "told-choice", label=prompts.option_label(viewer.texts, site, option), **viewer.who(who)
        )
        for who, option in prompt.answers.items()
    ]
    return [*out, *chosen]


def _if_hurried(viewer: Viewer, site: Site, prompt: Prompt) -> Html:
    """A companion who is not waited for may run, and that ends the sortie for everyone."""
    if prompt.topic != Topic.FIGHT:
        return Html("")
    silent = (who for who in site.present if who.id not in prompt.answers)
    runners = [who.id for who in silent if viewer.rules.default_answer(who) == "flee"]
    return (
        viewer.texts.html("sortie-would-run", names=viewer.listed(runners), n=len(runners))
        if runners
        else Html("")
    )


def _answering(viewer: Viewer, site: Site, who: Character) -> tuple[list[Row], list[Html]]:
    frame = site.stack.frames[-1]
    prices, keys = prompts.buttons(viewer, site, who)
    if isinstance(frame, LoadFrame):
        keys = drafts.load_rows(viewer, site, frame) + keys
    elif isinstance(frame, TradeFrame):
        keys = drafts.trade_rows(viewer, site, frame) + keys
    elif (prompt := site.stack.prompt) and prompt.topic == Topic.FIGHT:
        prices = words.join([fights.damages(viewer.texts, who, prompt), prices])
    groups = (group for asker, group in viewer.rules.consent_requests() if asker.id == who.id)
    return keys, [prices, *(viewer.texts.html("trade-consent", group=group) for group in groups)]


def _knacks(viewer: Viewer, site: Site) -> tuple[Html, list[Row]]:
    """The burglar's hush, once there is noise to speak of, and the perks that work here."""
    notes, keys = [], []
    for who in (who for who in site.present if who.player == viewer.player):
        if site.away.noise > 1:
            keys += [
                [viewer.move(viewer.texts.plain("sortie-hush"), option.move)]
                for option in viewer.rules.options(VerbName.HUSH, who.id)
            ]
        about, perks = prompts.perks(viewer, who)
        notes.append(about)
        keys += perks
    return words.join(notes), keys


def _hint(viewer: Viewer, site: Site, prompt: Prompt, opening: bool) -> Html:
    """Shown until the reader's characters have been through it once; in a fight, only at its `opening`."""
    own = [who for who in viewer.world.characters if who.player == viewer.player]

    def green(*deeds: str) -> bool:
        return not any(deed in who.deeds for who in own for deed in deeds)

    trip = site.away
    due = {
        Topic.PACK: green("sorties"),
        Topic.SEARCH: green("sorties") and not trip.met and trip.bag == trip.gear,
        Topic.HAUL: green("sorties") and not trip.fled,
        Topic.FIGHT: green("kills", "escapes") and opening,
        Topic.TRADE: green("trades"),
    }
    return viewer.texts.html(f"hint-{prompt.topic}") if due.get(prompt.topic) else Html("")
