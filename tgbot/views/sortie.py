"""The sortie: one private message, rewritten at every step."""

from collections import Counter
from collections.abc import Sequence

from engine.content import library
from engine.rules import answers, consent, goods, loadout, stack, weapons
from engine.rules.character import Character
from engine.rules.events import Event
from engine.rules.frames import FightFrame, Foe, LoadFrame, Prompt, SceneFrame, TradeFrame
from engine.rules.ground import LOUDEST, Ground
from engine.rules.sortie import TIME
from locales import Html, html, plain
from tgbot.views import drafts, prompts, words
from tgbot.views.screen import Screen
from tgbot.views.story.report import dice, passages
from tgbot.views.viewer import Row, Viewer


def sortie(viewer: Viewer, events: Sequence[Event]) -> Screen:
    """`events` are what has happened since the party's last answer."""
    trip = viewer.world.sortie
    story = [*passages(viewer, events), dice(viewer, events)]
    if trip is None or trip.stack.prompt is None:
        return Screen(words.paragraphs(viewer.origin(), *story, html("sortie-over")))
    # The party knows its own members' skills by what they do, so odds come from the real world.
    ground, prompt = Ground(viewer.campaign.world, viewer.campaign.world.sortie), trip.stack.prompt
    keys, notes = _controls(viewer, ground, prompt)
    if viewer.in_menu:
        keys.append([viewer.page(plain("word-back"), "me")])
    parts = (_heading(viewer, ground, prompt), *story, _question(viewer, ground, prompt), *notes)
    return Screen(words.paragraphs(viewer.origin(), *parts, _hint(viewer, prompt)), keys)


def _heading(viewer: Viewer, ground: Ground, prompt: Prompt) -> Html:
    trip, due = ground.away, viewer.campaign.due_at
    until = words.moment(due, viewer.campaign.pace.zone) if due else plain("sortie-paused")
    if prompt.topic in ("route", "pack"):
        return html("sortie-leaving", names=viewer.listed(trip.party), until=until)
    party = (
        words.text(f"{viewer.names[who]} {words.states(ground.world.characters[who])}".strip())
        for who in trip.party
    )
    weight, room = goods.weight(trip.bag), loadout.capacity(ground)
    bag = html("sortie-bag", items=words.tallied(trip.bag), weight=weight, room=room, over=int(weight > room))
    return words.join(
        [
            html(
                "sortie-heading", place=plain(trip.place), time=trip.time, noise=trip.noise, loudest=LOUDEST
            ),
            words.join([*party, html("board-until", until=until, extended=0)], words.DOT),
            bag if trip.bag and prompt.topic != "haul" else "",
        ]
    )


def _question(viewer: Viewer, ground: Ground, prompt: Prompt) -> Html:
    frame = ground.stack.frames[-1]
    if prompt.topic == "route":
        return words.paragraphs(*(place(viewer, name) for name in prompt.options), html("sortie-route"))
    if isinstance(frame, LoadFrame):
        return drafts.load_sheet(ground, frame)
    if isinstance(frame, TradeFrame):
        return drafts.trade_sheet(frame)
    if isinstance(frame, FightFrame):
        return words.join([_foes(frame.foes), _fight_question(viewer, frame, prompt)])
    if isinstance(frame, SceneFrame) and prompt.topic == "encounter":
        resident = library().residents[frame.card]
        return html("sortie-resident", who=armed(resident.foes.arms), hostile=int(resident.hostile))
    return Html("")


def armed(arms: Sequence[str]) -> str:
    """As in "three: two with knives and one with an axe"."""
    groups = [
        plain("foe-group", count=plain("foe-count", n=n), arms=plain("foe-arms", arms=weapon, n=n))
        for weapon, n in Counter(arms).most_common()
    ]
    if len(arms) == 1:
        return plain("foe-group.alone", arms=plain("foe-arms", arms=arms[0], n=1))
    if len(groups) == 1:
        return groups[0]
    return plain("foe-group.mixed", count=plain("foe-count", n=len(arms)), groups=words.listing(groups))


def place(viewer: Viewer, name: str) -> Html:
    location, visit = library().locations[name], viewer.world.visits.get(name)
    return html(
        "sortie-place",
        title=plain(name),
        distance=plain(f"distance-{location.distance}"),
        time=TIME[location.distance],
        danger=plain("danger", n=location.danger),
        about=plain(f"{name}.about"),
        mark=visit.mark if visit else "",
    )


def _foes(foes: list[Foe]) -> Html:
    return words.join(
        html(
            "foe",
            arms=plain("foe-arms", arms="fists" if foe.empty else foe.arms, n=1),
            n=foe.wounds,
            of=foe.endures,
        )
        for foe in foes
        if not foe.down
    )


def _fight_question(viewer: Viewer, frame: FightFrame, prompt: Prompt) -> Html:
    if prompt.topic == "terms":
        return html("fight-terms")
    if prompt.topic == "fight":
        return html("fight-ambush" if frame.ambush else "fight-round")
    throw = next(throw for throw in frame.throws if not throw.kept)
    result = weapons.read(throw.table, throw.face)
    outcome = {"damage": weapons.damage(throw.table, throw.face), "mishap": int(result == "mishap")}
    return html(
        "fight-reroll", face=throw.face, left=frame.rerolls[throw.who], **outcome, **viewer.who(throw.who)
    )


def _controls(viewer: Viewer, ground: Ground, prompt: Prompt) -> tuple[list[Row], list[Html]]:
    assert viewer.player is not None
    if viewer.campaign.status == "paused":
        return [], [html("refusal-paused")]
    mine = answers.speakers(ground, viewer.player)
    waited = [who.id for who in stack.unanswered(ground) if who not in mine] or prompt.asked
    speaker = next((who for who in mine if who.id not in prompt.answers), None)
    keys: list[Row] = []
    notes: list[Html] = []
    if speaker:
        keys, notes = _answering(viewer, ground, speaker)
        if len(ground.away.party) > 1:
            notes.append(html("sortie-your-turn", **viewer.who(speaker.id)))
    else:
        notes.append(html("sortie-waiting", names=viewer.listed(waited), n=len(waited)))
    hurry = "sortie-hurry" if prompt.mode == "each" or prompt.topic == "reroll" else "sortie-lead"
    keys += [[viewer.move(plain(hurry), option.move)] for option in viewer.options("lead")]
    about, knacks = _knacks(viewer, ground)
    return knacks + keys, [about, *notes]


def _answering(viewer: Viewer, ground: Ground, who: Character) -> tuple[list[Row], list[Html]]:
    frame = ground.stack.frames[-1]
    prices, keys = prompts.buttons(viewer, ground, who)
    if isinstance(frame, LoadFrame):
        keys = drafts.load_rows(viewer, ground, frame) + keys
    elif isinstance(frame, TradeFrame):
        keys = drafts.trade_rows(viewer, ground, frame) + keys
    asking = any(asker.id == who.id for asker, _ in consent.requests(ground.world))
    return keys, [prices, html("trade-consent")] if asking else [prices]


def _knacks(viewer: Viewer, ground: Ground) -> tuple[Html, list[Row]]:
    """The burglar's hush, once there is noise to speak of, and the perks that work here."""
    notes, keys = [], []
    for who in (who for who in ground.present if who.player == viewer.player):
        if ground.away.noise > 1:
            keys += [
                [viewer.move(plain("sortie-hush"), option.move)] for option in viewer.options("hush", who.id)
            ]
        about, perks = prompts.perks(viewer, who)
        notes.append(about)
        keys += perks
    return words.join(notes), keys


def _hint(viewer: Viewer, prompt: Prompt) -> Html:
    """Shown until the reader's characters have been through such a thing once."""
    own = [who for who in viewer.world.characters if who.player == viewer.player]

    def green(*deeds: str) -> bool:
        return not any(deed in who.deeds for who in own for deed in deeds)

    trip = viewer.world.sortie
    first_step = prompt.topic == "search" and trip is not None and not trip.met and trip.bag == trip.gear
    if green("sorties") and (first_step or prompt.topic in ("pack", "haul")):
        return html(f"hint-{prompt.topic}")
    if (prompt.topic == "fight" and green("kills", "escapes")) or (
        prompt.topic == "trade" and green("trades")
    ):
        return html(f"hint-{prompt.topic}")
    return Html("")
