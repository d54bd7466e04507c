"""A player's own screen: the character, and everything that the board offers."""

from dataclasses import replace

from engine.rules.dealing import debts
from engine.rules.household import shares
from engine.rules.household.risk import BADLY_HURT, frail
from engine.rules.phases import roster
from engine.rules.phases.bedside import bedridden
from engine.rules.phases.day import rounds_left
from engine.rules.phases.work.job import Task
from engine.rules.scenes import answers
from engine.rules.seats import afterlife
from engine.rules.seats.presence import STANCES
from engine.rules.state.character import Character, Seat
from engine.rules.state.moves import WAKING, Move
from engine.rules.state.site import Site
from engine.rules.state.verbs import VerbName
from locales import Html
from tgbot.buttons import Act, Page, PageTap
from tgbot.screen import Screen
from tgbot.text import words
from tgbot.views.boards import board, household, keys, plans
from tgbot.views.boards.question import opening, question, requests
from tgbot.views.boards.warnings import warnings
from tgbot.views.common import foreign, tasks, tips
from tgbot.views.common.viewer import Row, Viewer, rows, ticked
from tgbot.views.lobby import joining
from tgbot.views.menus import errands, wishes
from tgbot.views.menus.frame import back, close, during, menu
from tgbot.views.questions import private, prompts
from tgbot.views.settings.votes import ballots


def me(viewer: Viewer, tap: PageTap) -> Screen | None:
    world, seat, who = viewer.world, viewer.world.seat(viewer.player), viewer.character(tap.who)
    newcomer = seat is not None and all(one.player != seat.player for one in world.characters)
    if world.stage == "lobby" or (newcomer and world.stage != "over"):
        return joining.PAGES[Page.JOIN](viewer, tap)
    if world.stage == "over" or seat is None:
        return None
    motions, motion_keys = ballots(viewer)
    if world.stage == "sleep":
        return menu(
            viewer,
            [board.asleep(viewer), motions],
            [*motion_keys, *private.way_in(viewer), *foreign.way_in(viewer), [close(viewer)]],
        )
    asked, asked_keys = _question(viewer, seat)
    if who is None or seat.presence in ("benched", "left"):
        text, own_keys = _sidelined(viewer, seat)
        parts = [household.heading(viewer), text, asked, motions]
        return menu(
            viewer, parts, [*motion_keys, *asked_keys, *own_keys, *foreign.way_in(viewer), [close(viewer)]]
        )
    consent, consent_keys = requests(viewer)
    perks, phase_keys = _phase(viewer, who)
    doing = (
        viewer.texts.plain("board-errand", day=who.errand_ends)
        if who.errand_ends
        else plans.doing(viewer).get(who.id)
    )
    advice = tips.in_full(viewer, who)
    if advice and not any(roster.order_of(who, round_) for round_ in rounds_left(world, who)):
        doing = ""
    parts = [
        household.heading(viewer),
        words.join([_summary(viewer, who), words.text(f"└ {doing}") if doing else "", advice]),
        words.join([household.stock(viewer), *_debts(viewer)]),
        warnings(viewer),
        perks,
        asked,
        consent,
        motions,
        viewer.texts.html("me-away")
        if seat.presence == "away"
        else viewer.texts.html("me-ready")
        if seat.ready
        else "",
    ]
    playing = (
        [*private.way_in(viewer), *consent_keys, *asked_keys, *phase_keys, *errands.stand_in(viewer)]
        if viewer.campaign.status == "running"
        else []
    )
    return menu(viewer, parts, [*motion_keys, *_others(viewer, who), *playing, *_footer(viewer, who)])


def bedside(viewer: Viewer, tap: PageTap) -> Screen | None:
    """The same screen, for whichever of the player's characters cannot get up."""
    lying = [who for who in viewer.world.run_by(viewer.player or 0) if bedridden(who)]
    screen = me(viewer, replace(tap, who=lying[0].id) if lying else tap)
    if screen is None or lying:
        return screen
    return replace(screen, text=words.paragraphs(viewer.texts.html("me-not-bedridden"), screen.text))


def _sidelined(viewer: Viewer, seat: Seat) -> tuple[Html, list[Row]]:
    if seat.presence == "benched":
        return viewer.texts.html("refusal-benched"), []
    if seat.presence == "left":
        return viewer.texts.html("refusal-left"), [
            [viewer.move(viewer.texts.plain("habits-back"), Move(VerbName.BACK), "success")]
        ]
    return bereft(viewer, seat)


def _summary(viewer: Viewer, who: Character) -> Html:
    return viewer.texts.html(
        "me-summary", states=words.states_in_words(viewer.texts, who), **viewer.who(who.id)
    )


def _debts(viewer: Viewer) -> list[Html]:
    cards = viewer.texts.cards
    return [
        viewer.texts.html("me-debt", title=cards.plain(card), day=day, terms=cards.plain(f"{card}.terms"))
        for card, _, day in debts.owed(viewer.world)
    ]


def _question(viewer: Viewer, seat: Seat) -> tuple[Html, list[Row]]:
    speaking = answers.speakers(Site(viewer.world), seat.player)
    if not speaking or seat.presence in ("benched", "left"):
        return Html(""), []
    return question(viewer, opening(viewer, []), speaking[0])


def _others(viewer: Viewer, who: Character) -> list[Row]:
    mine = viewer.world.run_by(viewer.player or 0)
    tabs = [
        viewer.move(ticked(viewer.names[one.id], one is who), Move(VerbName.FOCUS, n=one.id))
        for one in mine
        if one.at_home
    ]
    return rows(tabs) if len(mine) > 1 else []


def _phase(viewer: Viewer, who: Character) -> tuple[Html, list[Row]]:
    """The way to the sortie is there whichever of the player's characters is in focus."""
    trip = viewer.world.sortie
    out = [[viewer.page(viewer.texts.plain("me-to-sortie"), Page.SORTIE, style="primary")]] if trip else []
    if not who.at_home:
        return Html(""), out + _stewards_rows(viewer, who)
    if trip and who.id in trip.party:
        return Html(""), out
    about, perks = prompts.perks(viewer, who)
    return about, out + perks + keys.phase_rows(viewer, who)


def _stewards_rows(viewer: Viewer, who: Character) -> list[Row]:
    """The shares are the steward's job, wherever their own character is."""
    world = viewer.world
    if viewer.player != world.steward or not any(shares.has_choice(world, one) for one in world.household):
        return []
    label = viewer.texts.plain("key-care" if world.stage == "dawn" else "key-rations")
    return [[viewer.page(label, Page.SHARES, who=who.id)]]


def _footer(viewer: Viewer, who: Character) -> list[Row]:
    world = viewer.world
    pages = [
        viewer.page(viewer.texts.plain(f"me-to-{page}"), page, who=who.id)
        for page in (Page.SHEET, Page.HABITS)
    ]
    deciding = viewer.campaign.status == "running" and (world.stage != "night" or world.home.prompt)
    return [
        *foreign.way_in(viewer),
        *wishes.links(viewer, who),
        [*pages, *errands.way_in(viewer, who)],
        [close(viewer), keys.ready(viewer)] if deciding else [close(viewer)],
    ]


def bereft(viewer: Viewer, seat: Seat) -> tuple[Html, list[Row]]:
    """For a player with no living character: last words, a new character, or the voice on the radio."""
    world = viewer.world
    if seat.sheet:
        return viewer.texts.html("me-at-the-door", name=words.name(viewer.texts, seat.sheet)), []
    unspoken = afterlife.unspoken(world, seat.player)
    own_keys = [
        [viewer.act(viewer.texts.plain("me-last-words"), Act.LAST_WORDS, str(who.id))]
        for who in unspoken[-1:]
    ]
    may_return = viewer.rules.door_closed(seat) is None
    if may_return:
        own_keys.append([viewer.page(viewer.texts.plain("me-return"), Page.JOIN, style="primary")])
    omens = [
        viewer.move(viewer.texts.plain("me-omen", n=option.move.n), option.move)
        for option in viewer.rules.options(VerbName.OMEN)
    ]
    voice = viewer.texts.html("me-voice", omen=len(omens)) if afterlife.is_voice(world, seat) else ""
    return words.paragraphs(viewer.texts.html("me-may-return") if may_return else "", voice), [
        *own_keys,
        omens,
    ]


@during(*WAKING)
def habits(viewer: Viewer, tap: PageTap, who: Character) -> Screen:
    """Standing orders, for when the player is not there."""
    seat = viewer.world.seat(viewer.player)
    stances = [
        viewer.move(
            ticked(viewer.texts.plain(f"stance-{option.move.what}"), who.stance == option.move.what),
            option.move,
        )
        for option in viewer.rules.options(VerbName.STANCE, who.id)
    ]
    nightcaps = [
        viewer.move(ticked(viewer.texts.plain("habits-nightcap", n=move.n), who.nightcap == move.n), move)
        for move, *_ in viewer.rules.options(VerbName.NIGHTCAP, who.id)
    ]
    rerolls = [
        viewer.move(ticked(viewer.texts.plain(f"habits-rerolls.{move.what}"), who.rerolls == move.what), move)
        for move, *_ in viewer.rules.options(VerbName.REROLLS, who.id)
    ]
    away = seat is not None and seat.presence == "away"
    switch = (
        viewer.move(viewer.texts.plain("habits-back"), Move(VerbName.BACK), "success")
        if away
        else viewer.move(viewer.texts.plain("habits-away"), Move(VerbName.AWAY), "danger")
    )
    about = (
        viewer.texts.html(
            "habits-stance",
            title=viewer.texts.plain(f"stance-{name}"),
            about=viewer.texts.plain(f"stance-{name}.about"),
        )
        for name in STANCES
    )
    unchosen = "" if who.stance else viewer.texts.html("habits-no-stance")
    parts = [
        words.join([viewer.texts.html("habits-heading", **viewer.who(who.id)), *about, unchosen]),
        viewer.texts.html("habits-nightcap-about"),
        viewer.texts.html("habits-rerolls") if rerolls else "",
    ]
    reminders = viewer.act(viewer.texts.plain("habits-reminders"), Act.REMINDERS)
    return menu(
        viewer,
        parts,
        [
            *rows(stances),
            *rows(nightcaps, 3),
            *rows(rerolls, 3),
            [switch, reminders],
            [back(viewer, who)],
        ],
    )


@during("day", "evening")
def confirm(viewer: Viewer, tap: PageTap, who: Character) -> Screen | None:
    """Before someone badly hurt or gravely ill is sent out."""
    if not frail(who):
        return None
    by_day = viewer.world.stage == "day"
    move = (
        Move(VerbName.ORDER, "outside", tap.n, who.id, sure=True)
        if by_day
        else Move(VerbName.ROLE, "sortie", 0, who.id, sure=True)
    )
    text = viewer.texts.html(
        "confirm-going" if who.states["wounds"] >= BADLY_HURT else "confirm-going-ill",
        wounds=who.states["wounds"],
        illness=who.states["illness"],
        day=int(by_day),
        **viewer.who(who.id),
    )
    if by_day:
        task, world = Task("outside"), viewer.world
        stakes = viewer.rules.day_plan.option(who, task, world.round).stakes
        text = words.join(
            [
                text,
                viewer.texts.html(
                    "task-outside.confirm", terms=tasks.terms(viewer.texts, world.shelter, task, stakes)
                ),
            ]
        )
    go = viewer.move(viewer.texts.plain("confirm-go"), move, "danger")
    return replace(menu(viewer, [text], [[go], [back(viewer, who)]]), urgent=True)
