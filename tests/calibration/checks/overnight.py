"""The forecast: who may not see the morning, and that nobody else is in danger."""

from unittest.mock import patch

from engine.content.deck import Deck
from engine.rules import game
from engine.rules.dealing import decks
from engine.rules.phases import ending, sequence
from tests.calibration.checks import reads
from tests.calibration.promises import chance
from tests.calibration.replay import Replay, Run, change
from tests.scenarios import LIBRARIES

NO_FATE = {
    scenario: library.model_copy(update={"fate": {}, "fate_deck": Deck({})})
    for scenario, library in LIBRARIES.items()
}
_RAIDS = {scenario: Deck(library.raids) for scenario, library in LIBRARIES.items()}
_NO_RAID = -99


def without_happenstance(world):
    """As the line under a forecast says: no sortie, and no card but the raid's."""
    world.aim, world.latest["trial"] = None, world.day
    if world.home.prompt and world.home.prompt.topic != "watch":
        world.home.prompt = None
    world.home.frames = [frame for frame in world.home.frames if frame.kind == "watch"]
    for who in world.household:
        who.stance = None if "sortie" in (who.role, who.plan.role) else who.stance
    if (trip := world.sortie) and not world.night.held_back:
        trip.stack.frames, trip.stack.prompt, trip.bag, trip.gear = [], None, {}, {}
    return world


def as_forecast(shown):
    """The house does not know what has befallen the party, nor anyone what others answered in private.

    By day, the day changes nothing.
    """
    world = without_happenstance(shown.known())
    own = {who.id for who in world.run_by(shown.player)} if shown.player else set()
    world.private.scenes = [scene for scene in world.private.scenes if own.intersection(scene.players)]
    party = [world.characters[who] for who in world.sortie.party] if world.sortie else []
    if shown.player is None or all(who.player != shown.player for who in party):
        for who in party:
            who.states = dict(world.sortie.left_as[who.id])
    if world.stage == "day":
        world.night.theft = world.night.wounds = _NO_RAID
        for who in world.household:
            who.plan.orders, who.plan.bedside = dict.fromkeys(range(world.round, who.actions + 1), "rest"), ""
    return world


def deal_the_raid(world):
    """Afresh, unless the reader knows it."""
    if world.stage != "dawn" and not world.night.card and (world.stage != "night" or world.night.held_back):
        raids = _RAIDS[world.edition.scenario]
        in_season = list(raids.in_chapter[world.chapter])
        unmet = [name for name in in_season if name not in world.decks.drawn]
        world.decks.raids[world.day - 1] = decks.choose(world, raids, unmet or in_season)


def until_morning(run):
    deal_the_raid(run.world)
    run.close_until(lambda: run.world.stage == "dawn")
    # The next morning is not wanted, and would take as long again. Shortening the campaign instead would
    # change the dawn's date, and with it whose turn it is for the last medicine.
    with patch.object(sequence, "open_day", ending.conclude):
        run.close_until(lambda: False)


def overnight(world):
    return Replay(world, until_morning, content=NO_FATE[world.edition.scenario])


def _lost(who):
    return lambda run: bool(run.first("gone", who=who))


def _spared(who):
    return lambda run: bool(run.first("spared", who=who)) and not run.first("gone", who=who)


def figures(shown, key):
    """By character, out of "A and B — 30%, C — 5%"."""
    return {
        who: figure
        for line in shown.said(key)
        for part, figure in zip(line.text.split("%"), line.per_cents, strict=False)
        for who in shown.named(part)
    }


def warned_by_day(shown, *keys):
    return {who for line in shown.said(*keys) for who in shown.named(line.text)}


@reads("forecast-chance")
def forecast(shown):
    """Whoever is not named has been promised 0."""
    if shown.name not in ("board", "me", "shares") or shown.world.stage not in ("evening", "night", "dawn"):
        return
    if shown.player and not shown.world.run_by(shown.player):
        return
    replay = overnight(as_forecast(shown))
    for key, happened in (("forecast-loss", _lost), ("forecast-spared", _spared)):
        told = figures(shown, key)
        for who in (who.id for who in shown.world.characters if who.alive):
            kind = key if who in told else "no warning for the night"
            yield chance(kind, told.get(who, 0), replay, happened(who), f"{key} of {shown.names[who]}")


@reads()
def forecast_by_day(shown):
    """A warning comes in the morning, while there is a day in which to act on it."""
    world = shown.world
    if shown.name != "board" or world.stage != "day" or any(who.plan.orders for who in world.household):
        return
    replay, named = overnight(as_forecast(shown)), warned_by_day(shown, "forecast-day-loss")
    for who in (who.id for who in world.characters if who.alive and who.id not in named):
        yield chance("no warning by day", 0, replay, _lost(who), shown.names[who])


@reads("board-house")
def chill(shown):
    well = [who.id for who in shown.world.household if not who.states["illness"]]

    def falls_ill(run):
        if not run.first("ending") or run.first("gone", who=well[0]) or change(run.events, "", kind="boards"):
            return None
        return change(run.all("chill"), "illness", well[0]) > 0

    for line in shown.said("board-house") if well else ():
        yield chance("board-house", line.per_cents or 0, overnight(as_forecast(shown)), falls_ill, line.text)


@reads("shares-risk", "shares-safe")
def shares(shown):
    """A vote is taken to pass."""
    labels = {line.text for line in shown.said("shares-risk", "shares-safe")}
    for label, move in ((button.label, button.move) for button in shown.buttons if button.label in labels):
        run = Run(as_forecast(shown), [])
        if not run.allows(shown.player, move):
            continue
        voted = move.what.endswith(".none") or label.startswith("🗳")
        for player in [shown.player, *(game.players(run.world) if voted else ())]:
            if run.allows(player, move):
                run.play(player, move)
        replay, who = overnight(run.world), move.who if move.verb == "diary" else move.n
        for mark, happened in (("🖤", _lost), ("🍀", _spared)):
            figure = int(label.partition(mark)[2].partition("%")[0] or 0)
            kind = "shares-risk" if figure else "shares-safe"
            yield chance(kind, figure, replay, happened(who), f"{mark} of {shown.names[who]} on «{label}»")
