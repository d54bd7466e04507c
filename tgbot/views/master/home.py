"""The desk's first page, and those about the clock and the seat."""

from engine.rules.master import pacing, seat, slips
from engine.rules.scenes import stack
from engine.rules.state.frames import SceneFrame
from engine.rules.state.master import ANYBODY, DeskVerb
from engine.rules.state.site import Site
from locales import Html
from tgbot.buttons import Act, DeskPageName
from tgbot.text import words
from tgbot.views.boards import household, plans
from tgbot.views.boards.warnings import warnings
from tgbot.views.common import phone
from tgbot.views.common.people import called
from tgbot.views.common.viewer import Row, rows, ticked
from tgbot.views.master import rulings
from tgbot.views.master.frame import Desk, DeskPage
from tgbot.views.story import master

_NAME_ON_BUTTON = 16


def home(desk: Desk) -> DeskPage:
    world, viewer = desk.world, desk.viewer
    undone, undo = last_slip(desk)
    if world.stage == "lobby":
        keys = [_links(desk, DeskPageName.TELL), undo, _links(desk, DeskPageName.SEAT)]
        return desk.page([desk.say("home"), desk.say("home.lobby"), undone], keys)
    awake = world.stage != "sleep"
    heading = household.heading(viewer) if awake else desk.say("home.asleep")
    parts = [
        words.join([desk.say("home"), heading, household.weather(viewer), household.stock(viewer)]),
        household.people(viewer, plans.doing(viewer, ahead=False) if awake else {}, compact=True),
        words.join([_awaited(desk), _question(desk), warnings(viewer, True)]) if awake else "",
        desk.texts.html("refusal-paused") if viewer.campaign.status == "paused" else "",
        undone,
    ]
    keys = [
        *(
            [
                _links(desk, DeskPageName.TELL, DeskPageName.SPEAK),
                _links(desk, DeskPageName.GIVE, DeskPageName.ROLL),
            ]
            if awake
            else []
        ),
        [*_links(desk, DeskPageName.SCENE), *rulings.waiting(desk)] if awake else [],
        _links(desk, DeskPageName.PEOPLE, DeskPageName.CARDS, DeskPageName.SORTIE),
        _clock(desk),
        undo,
        [*_links(desk, DeskPageName.MORE), desk.link(desk.label("refresh"), DeskPageName.HOME)],
    ]
    if phone.room_above(words.paragraphs(*parts), keys) < 0:
        parts[1] = words.folded([parts[1]])
    return desk.page(parts, keys)


def _links(desk: Desk, *pages: DeskPageName) -> Row:
    return [desk.link(desk.label(f"{page}.button"), page) for page in pages]


def _awaited(desk: Desk) -> Html:
    viewer = desk.viewer
    if viewer.rules.awaited or not desk.world.active or viewer.campaign.status != "running":
        return household.awaited(viewer)
    return desk.say("home.only-you" if pacing.is_held(desk.world) else "closing")


def _question(desk: Desk) -> Html:
    home = desk.world.home
    frame = home.frames[-1] if home.prompt else None
    titled = isinstance(frame, SceneFrame) and frame.card in desk.texts.cards
    return (
        desk.say("home.question", card=master.card_name(desk.texts, getattr(frame, "card", "")))
        if titled
        else Html("")
    )


def last_slip(desk: Desk) -> tuple[Html, Row]:
    slip = slips.latest(desk.world)
    if slip is None:
        return Html(""), []
    undo = desk.do(desk.label("undo", deed=slip.event.deed), DeskVerb.UNDO, n=slip.event.seq, style="danger")
    return desk.say("home.latest", deed=master.gist(desk.viewer, slip.event)), [undo]


def _clock(desk: Desk) -> Row:
    world = desk.world
    if desk.viewer.campaign.status != "running":
        return []
    if world.stage == "sleep":
        return [desk.link(desk.label("close.wake"), DeskPageName.CLOSE)]
    if pacing.is_held(world):
        again = desk.do(desk.label("hold.again"), DeskVerb.HOLD, n=world.turn)
        release = desk.do(desk.label("hold.release"), DeskVerb.RELEASE, n=world.turn)
        return [again, release, desk.link(desk.label("close.short"), DeskPageName.CLOSE)]
    return [desk.do(desk.label("hold"), DeskVerb.HOLD, n=world.turn), *_links(desk, DeskPageName.CLOSE)]


def close(desk: Desk) -> DeskPage | None:
    world, viewer = desk.world, desk.viewer
    if viewer.campaign.status != "running":
        return None
    late = ", ".join(called(viewer, player) for player in viewer.rules.awaited)
    out = world.sortie is not None and bool(stack.unanswered(Site(world, world.sortie)))
    notes = [desk.say("close.late", names=late) if late else "", desk.say("close.out") if out else ""]
    asleep = int(world.stage == "sleep")
    sure = desk.do(desk.label("close.sure", asleep=asleep), DeskVerb.CLOSE, n=world.turn, style="danger")
    return desk.page([words.join([desk.say("close", asleep=asleep), *notes])], [[sure], [desk.back()]])


def closing(desk: Desk) -> DeskPage | None:
    """`n` is the turn. A worker closes it a moment later, so anything shown of it would be out of date."""
    if desk.world.turn != desk.tap.n:
        return None
    return desk.page([desk.say("closing")], [[desk.link(desk.label("refresh"), DeskPageName.HOME)]])


def more(desk: Desk) -> DeskPage:
    about, orders = _fight_order(desk)
    keys = [
        _links(desk, DeskPageName.SKIP),
        _links(desk, DeskPageName.LOG),
        _links(desk, DeskPageName.SEAT),
        orders,
        [desk.back()],
    ]
    return desk.page([desk.say("more"), about], keys)


def _fight_order(desk: Desk) -> tuple[Html, Row]:
    if desk.world.setup.combat != "wanderers":
        return Html(""), []
    now = desk.world.master.free_order
    return desk.texts.html("combat-order.about"), [
        desk.do(ticked(desk.texts.plain(key), free == now), DeskVerb.FREE_ORDER, n=int(free))
        for key, free in (("combat-order", False), ("combat-order.free", True))
    ]


def log(desk: Desk) -> DeskPage:
    return desk.page([master.log(desk.viewer, desk.journal)], [[desk.back()]])


def seat_page(desk: Desk) -> DeskPage:
    """A second tap on a name withdraws the offer."""
    offered = desk.world.master.offered_to
    heirs = [(each, called(desk.viewer, each, _NAME_ON_BUTTON)) for each in seat.candidates(desk.world)]
    *named, anybody = (
        desk.do(ticked(name, each == offered), DeskVerb.OFFER, what="" if each == offered else str(each))
        for each, name in [*heirs, (ANYBODY, desk.label("seat.anybody"))]
    )
    leave = desk.link(desk.label("give-up.button"), DeskPageName.GIVE_UP, style="danger")
    about = desk.say("seat", begun=int(desk.world.stage != "lobby"))
    return desk.page(
        [about, desk.say("seat.offered") if offered is not None else ""],
        [*rows(named), [anybody], [leave], [desk.back()]],
    )


def give_up(desk: Desk) -> DeskPage:
    sure = desk.viewer.act(desk.label("give-up.sure"), Act.MASTER, "give-up", "danger")
    return desk.page([desk.say("give-up", begun=int(desk.world.stage != "lobby"))], [[sure], [desk.back()]])
