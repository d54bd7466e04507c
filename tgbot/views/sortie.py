"""The sortie: one private message, rewritten at every step."""

from collections.abc import Sequence

from engine.rules.scenes import answers, loadout, stack
from engine.rules.scenes.sortie import STOPS_AT_NOISE
from engine.rules.state import goods
from engine.rules.state.character import Character
from engine.rules.state.events import Event
from engine.rules.state.frames import FightFrame, LoadFrame, Prompt, SceneFrame, Topic, TradeFrame
from engine.rules.state.moves import Move
from engine.rules.state.site import LOUDEST, Site
from engine.rules.state.verbs import VerbName
from engine.rules.state.world import World
from locales import Html
from tgbot.buttons import Page
from tgbot.screen import Screen
from tgbot.text import dates, words
from tgbot.text.texts import Texts
from tgbot.views.boards import city
from tgbot.views.common.viewer import Row, Viewer
from tgbot.views.questions import drafts, fights, party, prompts, since, tactics


def has_slow_odds(world: World) -> bool:
    """Those of a tactical fight may take half a second."""
    frames = world.sortie.stack.frames if world.sortie else []
    return any(frame.kind == "fight" and frame.tactics is not None for frame in frames)


def sortie(viewer: Viewer, events: Sequence[Event]) -> Screen:
    """`events` are what has happened since the reader's last move."""
    trip = viewer.world.sortie
    story = since.story(viewer, events)
    called, way_home = _called_home(viewer)
    if trip is None or trip.stack.prompt is None:
        over = viewer.texts.html("sortie-over")
        return Screen(words.paragraphs(viewer.origin(), *story, over, called), way_home)
    site, prompt = Site(viewer.world, trip), trip.stack.prompt
    keys, notes = _controls(viewer, site, prompt)
    if viewer.in_menu:
        keys.append([viewer.page(viewer.texts.plain("word-back"), Page.ME)])
        if any(who.player != viewer.player for who in site.present):
            notes.append(viewer.texts.html("sortie-copy"))
            keys[-1].append(viewer.page(viewer.texts.plain("sortie-copy.button"), Page.SORTIE))
    else:
        keys += way_home
    parts = (heading(viewer, site, prompt), *story, _question(viewer, site, prompt), *notes, called)
    opening = not any(event.kind in ("attack", "foe_attack") for event in events)
    return Screen(words.paragraphs(viewer.origin(), *parts, _hint(viewer, site, prompt, opening)), keys)


def _called_home(viewer: Viewer) -> tuple[Html, list[Row]]:
    """The night also waits for a player's character who has stayed behind, and its board is far above."""
    home = Site(viewer.world)
    asked = [who for who in stack.unanswered(home) if viewer.world.runner(who) == viewer.player]
    if not asked or viewer.world.stage != "night":
        return Html(""), []
    key = viewer.page(viewer.texts.plain("sortie-called-home.button"), Page.ME, style="primary")
    return viewer.texts.html("sortie-called-home", **viewer.who(asked[0].id)), [[key]]


def heading(viewer: Viewer, site: Site, prompt: Prompt) -> Html:
    trip, due = site.away, viewer.campaign.due_at
    until = (
        dates.moment(viewer.texts, due, viewer.campaign.pace.zone)
        if due
        else viewer.texts.plain("sortie-paused")
    )
    if prompt.topic in (Topic.ROUTE, Topic.PACK):
        leaving = viewer.texts.html("sortie-leaving", names=viewer.listed(trip.party), until=until)
        return words.join([leaving, _destination(viewer.texts, site) if trip.place else ""])
    people = (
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
            words.join([*people, viewer.texts.html("board-until", until=until, extended=0)], words.DOT),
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
            *(city.place(viewer, name) for name in prompt.options),
            city.needs(viewer),
            viewer.texts.html("sortie-route") if answers.speakers(site, viewer.player or 0) else "",
        )
    if isinstance(frame, LoadFrame):
        return words.join(
            [drafts.load_sheet(viewer.texts, site, frame), city.needs(viewer) if frame.kind == "haul" else ""]
        )
    if isinstance(frame, TradeFrame):
        return words.join(
            [
                drafts.trade_sheet(viewer.texts, frame),
                drafts.nothing_to_give(viewer.texts, site),
                drafts.overweight(viewer.texts, site, frame),
            ]
        )
    if isinstance(frame, FightFrame):
        return (tactics.question if frame.tactics else fights.question)(viewer, site, frame, prompt)
    if isinstance(frame, SceneFrame) and prompt.topic == Topic.ENCOUNTER:
        return fights.meeting(viewer.texts, viewer.world.content.residents[frame.card])
    return Html("")


def _controls(viewer: Viewer, site: Site, prompt: Prompt) -> tuple[list[Row], list[Html]]:
    assert viewer.player is not None
    if viewer.campaign.status == "paused":
        return [], [viewer.texts.html("refusal-paused")]
    speaker = next(
        (who for who in answers.speakers(site, viewer.player) if who.id not in prompt.answers), None
    )
    if speaker:
        keys, notes = _answering(viewer, site, speaker)
        if len(site.away.party) > 1:
            notes.append(viewer.texts.html("sortie-your-turn", **viewer.who(speaker.id)))
    else:
        note, keys = party.waiting(viewer, site, prompt)
        notes = [note]
    about, knacks = _knacks(viewer, site)
    offer, assists = party.assisting(viewer, site, prompt, acting=speaker is not None)
    keys = knacks + keys + assists if speaker else knacks + assists + keys
    notes = [party.companions(viewer, site, prompt), *notes, party.order(viewer, site, prompt)]
    return keys, [about, words.join(notes), offer]


def _answering(viewer: Viewer, site: Site, who: Character) -> tuple[list[Row], list[Html]]:
    frame = site.stack.frames[-1]
    prices, keys = prompts.buttons(viewer, site, who)
    if isinstance(frame, LoadFrame):
        keys = drafts.load_rows(viewer, site, frame) + keys
    elif isinstance(frame, TradeFrame):
        keys = drafts.trade_rows(viewer, site, frame) + keys
    elif isinstance(frame, FightFrame) and frame.tactics:
        prices = words.join([prices, tactics.glossary(viewer, who)])
    elif (prompt := site.stack.prompt) and prompt.topic == Topic.FIGHT:
        prices = words.join([fights.damages(viewer, who), prices])
    elif prompt and prompt.topic == Topic.SCENE and who.id in site.away.turns.onward:
        keys.append([viewer.move(viewer.texts.plain("sortie-stop"), Move(VerbName.ONWARD, n=0, who=who.id))])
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
        Topic.FIGHT: green("kills", "escapes") and opening and site.world.setup.combat == "rulebook",
        Topic.TRADE: green("trades"),
    }
    if due.get(prompt.topic):
        return viewer.texts.html(f"hint-{prompt.topic}", noise=STOPS_AT_NOISE)
    asked = answers.speakers(site, viewer.player or 0) if prompt.topic == Topic.SCENE else []
    heard = any(one.stakes.heard is not None for who in asked for one in viewer.rules.answers(who, away=True))
    return viewer.texts.html("sortie-legend") if heard else Html("")
