"""A campaign as one reader may know it. Whatever shows the game to somebody holds this, and no world."""

from collections.abc import Iterable, Sequence
from dataclasses import replace
from functools import cached_property

from engine.rules import game
from engine.rules.advice import day
from engine.rules.forecast.risks import Peril, risk_after, risks
from engine.rules.household import consent, shares
from engine.rules.phases import evening, roster
from engine.rules.phases.day_plan import DayPlan
from engine.rules.scenes import answers, stack
from engine.rules.seats import newcomers, sheets
from engine.rules.state import sight
from engine.rules.state.advice import DayAdvice
from engine.rules.state.character import Character, Role, Seat
from engine.rules.state.events import Event
from engine.rules.state.events.master import Intervened
from engine.rules.state.moves import Move, Option, Refusal
from engine.rules.state.site import Site
from engine.rules.state.unannounced import announced
from engine.rules.state.verbs import VerbName
from engine.rules.state.world import World

_STRANGER = 0


class Perspective:
    """`world` is filtered. The methods are the questions whose answers depend on secrets but tell none.

    While the house sleeps, they too answer as if the night had not been resolved.
    """

    def __init__(self, world: World, reader: sight.Reader = None) -> None:
        self.reader = reader
        self.player = reader if isinstance(reader, int) else None
        self.__real = world
        self.__known = world if reader is sight.MASTER else announced(world)

    @cached_property
    def world(self) -> World:
        return sight.seen_by(self.__real, self.reader)

    def heard(self, events: Iterable[Event]) -> list[Event]:
        return sight.heard_by(self.__real, self.reader, events)

    def in_hindsight(self, events: Iterable[Event]) -> list[Event]:
        """Once the campaign is over, the sorties are told to everyone."""
        return list(events) if self.__real.stage == "over" else self.heard(events)

    def interventions(self, events: Sequence[Event]) -> list[Intervened]:
        """The master's that are no secret. A swap is none once its card is played."""
        heard = self.in_hindsight(events)
        known = {event.seq for event in heard}
        played = [event for event in heard if not _foretells(event)]
        return [
            event
            for event in events
            if event.kind == "master"
            and (event.seq in known or self._for_the_steward(event) or _is_played(event, played))
        ]

    def _for_the_steward(self, event: Intervened) -> bool:
        """What is whispered to a character with no player goes to whoever runs it that day."""
        world = self.__known
        runners = {world.runner(world.characters[who]) for who in event.to or ()}
        return (
            self.reader is not None and not event.away and event.day == world.day and self.reader in runners
        )

    def proposing(self) -> list[int]:
        """The characters whose ideas about the house's open question wait for the master."""
        return [claim.who for claim in self.__known.master.claims if claim.idea and claim.venue == "house"]

    @cached_property
    def awaited(self) -> list[int]:
        """A party is awaited as a whole: whose turn it is would tell who is fighting and who is down."""
        world = self.__known
        party = world.sortie.party if world.sortie and world.sortie.stack.prompt else []
        waited = {*game.awaited(world), *(world.characters[who].player for who in party)}
        return [seat.player for seat in world.active if seat.player in waited]

    @property
    def players(self) -> list[int]:
        return game.players(self.__known)

    def options(self, verb: VerbName, who: int | None = None) -> list[Option]:
        return [] if self.player is None else game.options(self.__known, self.player, verb, who)

    def stamped(self, move: Move) -> Move:
        return game.stamped(self.__known, move)

    def refusal(self, move: Move) -> Refusal | None:
        """Why the move, offered now, would be refused."""
        assert self.player is not None, "only a player makes moves"
        return game.refusal(self.__known, self.player, self.stamped(move))

    def door_closed(self, seat: Seat | None = None) -> Refusal | None:
        """Why the seat, by default the reader's, can take no new character. The group asks for a stranger."""
        return newcomers.door_closed(self.__known, self.__seat(seat.player if seat else self.player))

    def allowance(self) -> int:
        """The points that the reader's character may cost."""
        return sheets.allowance(self.__known, self.__seat(self.player))

    @cached_property
    def risks(self) -> list[Peril]:
        """Who may not see the next morning, by what the reader knows."""
        return risks(self.world, self.day_plan)

    def risk_after(self, who: Character, move: Move) -> Peril | None:
        """The character's risk, were this share or diary chosen."""
        need, _, item = move.what.partition(".")
        if move.verb == VerbName.SHARE and self.proposal[who.id, need] == item:
            return next((risk for risk in self.risks if risk.who == who.id), None)
        return risk_after(self.world, who, move)

    @property
    def secret_risks(self) -> list[Peril]:
        """Those that a trait makes graver than the group can know."""
        people = self.world.run_by(self.player) if self.player is not None else []
        secretive = [who.id for who in people if set(who.sheet.traits) - set(who.revealed)]
        own = [risk for risk in self.risks if risk.who in secretive] if secretive else []
        if not own:
            return []
        traitless = replace(Perspective(self.__real).world, private=self.world.private)
        public = {risk.who: risk.gravity for risk in risks(traitless)}
        return [risk for risk in own if risk.gravity > public.get(risk.who, (0, 0))]

    def consent_requests(self) -> list[consent.Request]:
        """Gear is packed at home, in front of everybody, so these give away nothing of the sortie."""
        asked = consent.requests(self.__known)
        return [consent.Request(self.world.characters[who.id], group) for who, group in asked]

    @cached_property
    def day_plan(self) -> DayPlan:
        """The rest of the day, as far as the reader can tell."""
        return DayPlan(self.world)

    @cached_property
    def advice(self) -> DayAdvice:
        """What «As proposed» would order for the rest of the day."""
        return day.current(self.world)

    @cached_property
    def proposal(self) -> shares.Shares:
        """Who is to get which share in this stage."""
        return shares.proposal(self.world)

    @cached_property
    def roles(self) -> dict[int, Role]:
        """Tonight's, as the evening's plans stand."""
        return evening.roles(self.world)

    def order_doubt(self, who: Character, round_: int) -> Refusal | None:
        """Why the character's order would fail if everybody else's were granted first."""
        world = self.__known
        queue = sorted(roster.workers(world, round_), key=lambda one: one.id == who.id)
        return roster.Roster(world, roster.prospect(world, round_), round_, queue).refused.get(who.id)

    def answers(self, who: Character | None, away: bool = False) -> list[Option]:
        """The open question's options with their stakes: a character's, or with None the whole house's."""
        if away:
            return answers.options(self.__sortie(), Site(self.world, self.world.sortie), who)
        return answers.options(Site(self.__known), Site(self.world), who)

    def default_answer(self, who: Character) -> str:
        """What would be answered on the sortie for a scavenger who is not waited for."""
        site = self.__sortie()
        procedure, frame = stack.running(site)
        assert site.stack.prompt is not None
        return procedure.default(site, frame, site.world.characters[who.id], site.stack.prompt)

    def __seat(self, player: int | None) -> Seat:
        return self.__known.seat(player) or Seat(_STRANGER if player is None else player)

    def __sortie(self) -> Site:
        assert self.world.sortie is not None, "only the party and the master see a sortie"
        return Site(self.__known, self.__known.sortie)


def _is_played(swap: Intervened, played: Iterable[Event]) -> bool:
    if swap.deed != "swapped" or not swap.card:
        return False
    later = (event for event in played if event.seq > swap.seq and swap.for_day in (None, event.day))
    return any(getattr(event, "card", None) == swap.card for event in later)


def _foretells(event: Event) -> bool:
    if event.kind == "master":
        return event.deed in ("warned", "swapped")
    return event.kind in ("raid_foretold", "events_foretold")
