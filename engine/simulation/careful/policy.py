"""A group that talks things over: it plans the day together, and weighs every question that it is asked."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from itertools import zip_longest
from random import Random

from engine.rules.household import consent, wants
from engine.rules.phases import bedside, goals
from engine.rules.scenes import sortie
from engine.rules.state.frames import FightFrame, LoadFrame, SceneFrame, Topic, TradeFrame
from engine.rules.state.moves import Move
from engine.rules.state.site import Site
from engine.rules.state.verbs import VerbName
from engine.rules.state.world import World
from engine.simulation.careful import bags, chores, duties, tactics, teamwork, wanderings
from engine.simulation.careful.judgement import TIME_WORTH, Judge, find_worth
from engine.simulation.careful.lore import GOES_OUT
from engine.simulation.careful.private_life import PrivateLife
from engine.simulation.careful.worth import Prices, days_left
from engine.simulation.table import Policy, Question, Table

# The standard deviation, in points, of the group's whims among close options.
_BLUR = 3.0
# A dilemma at home is settled by a vote, and by the heart as much as by the stock.
_DILEMMA_BLUR = 8.0
_PERK_WORTH_USING = 7.0
# The points by which the group's own haul must beat the proposed one.
_WORTH_REPACKING = 3.0
_NIGHTCAP_AT, _TOO_LOUD = 3, 5
# What the scavengers would give to go where a housemate has asked.
_A_REQUEST = 1.0


class Careful(Policy):
    def __init__(self, random: Random, build_order: Sequence[str] = ()) -> None:
        super().__init__(random)
        self._build_order = build_order
        self._conscience = random.uniform(1, 12)
        self._private = PrivateLife(self._conscience, random, self.weighed)
        self._sociable = False
        # The option that the group has agreed on, by prompt, so that a vote is weighed once.
        self._agreed: dict[int, str] = {}
        # The party's wounds when it resolved to fight. It thinks again only once they have changed.
        self._resolved_at: list[int] | None = None

    def act(self, table: Table) -> None:
        prices = None
        while question := table.question():
            prices = prices or Prices(question.site.world)
            self._answer(table, question, prices)
        self._private.answer_scenes(table)
        if table.stage in ("night", "sleep") or not (view := table.look()).household:
            return
        if view.stage == "day":
            self._day(table, view)
        elif view.stage == "evening":
            self._home_perks(table, view)
            self._private.mind_wishes(table, view)
            self._hand_over(table)
            duties.share_out(table, table.look())
            wanderings.think_of_an_errand(table, table.look(), self.random)
            self._ask_the_sortie(table, table.look())
        elif view.stage == "dawn":
            self._hand_over(table)
            self._dawn(table, view)

    def _day(self, table: Table, view: World) -> None:
        if view.round == 1:
            whim = self.random.random() < GOES_OUT
            self._sociable = chores.wants_guests(view) or (whim and view.day > 1 and days_left(view) > 0)
            for who in filter(bedside.bedridden, view.household):
                table.tell(who, VerbName.BEDSIDE, chores.pastime(view))
        chores.Foreman(table, view, self._sociable, self._build_order).give_orders()

    def _dawn(self, table: Table, view: World) -> None:
        for who in view.household:
            if who.nightcap != _NIGHTCAP_AT:
                table.tell(who, VerbName.NIGHTCAP, n=_NIGHTCAP_AT)
            if (amount := min(who.states["depression"], 3 - who.states["fatigue"])) > 0:
                table.tell(who, VerbName.DIARY, n=amount)

    def _hand_over(self, table: Table) -> None:
        """Once the goal is met, unless the goods are worth more to the house than the verdict."""
        view = table.look()
        if not view.aim or not (owed := goals.owed(view)):
            return
        if goals.standing(view, view.aim) == goals.Standing.UNMET:
            return
        goal, anyone = view.content.goals[view.aim.card], view.household[0]
        prices = Prices(replace(view, aim=None))
        judge = Judge(Site(view), prices, self._conscience, self.random)
        verdict = judge.effects(goals.reward(goal, True), anyone) - judge.effects(goal.price, anyone)
        if verdict >= prices.lost(owed):
            any(table.play(seat.player, Move(VerbName.HAND_OVER)) for seat in view.active)

    def _ask_the_sortie(self, table: Table, view: World) -> None:
        """Those who stay ask for the likeliest place, and share out what the house lacks."""
        home = [who for who in view.household if who.plan.role != "sortie"]
        if len(home) == len(view.household) or not view.offer:
            return
        prices = Prices(view)
        promise = {place: _promise(view, prices, place) for place in view.offer}
        for who, want in zip_longest(home, wants.lacking(view)[: len(home)]):
            table.tell(who, VerbName.REQUEST, f"place.{self._blurred(promise)[0]}", 1)
            if want:
                table.tell(who, VerbName.REQUEST, f"thing.{want}", 1)

    def _home_perks(self, table: Table, view: World) -> None:
        for who in view.household:
            for perk in [name for name in who.perks if view.content.perks[name].use == "home"]:
                do = view.content.perks[perk].do
                now = table.look()
                judge = Judge(Site(now), Prices(now), self._conscience, self.random)
                too_early = (do.raid and now.chapter < 3) or now.shelter.cold < -do.cold
                worth = 0 if too_early else judge.effects(do, now.characters[who.id])
                if worth >= _PERK_WORTH_USING or not days_left(now):
                    table.tell(who, VerbName.PERK, perk, who.perks.count(perk))

    def _answer(self, table: Table, question: Question, prices: Prices) -> None:
        prompt = question.prompt
        if prompt.topic == Topic.SEARCH and self._use_an_edge(table, question):
            return
        agreed = [self._agreed[prompt.id]] if prompt.id in self._agreed else []
        for option in (*(agreed or self._ranked(table, question, prices)), prompt.default):
            if table.play(question.player, question.answer(option)):
                self._agreed = {prompt.id: option} if prompt.mode == "vote" else {}
                return
        raise AssertionError(f"the rules refused even the default answer to {prompt}")

    def _ranked(self, table: Table, question: Question, prices: Prices) -> list[str]:
        """The options worth trying, best first."""
        site, prompt = question.site, question.prompt
        match frame := site.stack.frames[-1]:
            case SceneFrame():
                if site.sortie:
                    teamwork.back_up(table, question, frame)
                judge = Judge(site, prices, self._conscience, self.random)
                worth = {option: judge.option(frame, option, question.who) for option in prompt.options}
                worth = wanderings.as_heard(site.world, frame, worth)
                ranked = self._blurred(worth, _BLUR if site.sortie else _DILEMMA_BLUR)
                if site.sortie:
                    self._resolved_at = _wounds(site) if ranked[0] == "attack" else None
                return ranked
            case FightFrame() if frame.tactics:
                judge = Judge(site, prices, self._conscience, self.random)
                return tactics.ranked(question, frame, judge, self.random)
            case FightFrame() if prompt.topic == Topic.FIGHT:
                judge = Judge(site, prices, self._conscience, self.random)
                stands = self._resolved_at == _wounds(site) or judge.stands(frame)
                self._resolved_at = _wounds(site) if stands else None
                return prompt.options if stands else []
            case TradeFrame():
                give, take = bags.bargain(site, frame, prices)
                lines = {f"give.{i}": n for i, n in give.items()} | {f"take.{i}": n for i, n in take.items()}
                _fill_in(table, question, lines)
                return ["deal"]
            case LoadFrame(kind="pack"):
                _fill_in(table, question, _edits(frame, bags.spares(site)))
            case LoadFrame():
                load = bags.haul(site, prices)
                if prices.gained(load) - prices.gained(frame.draft) > _WORTH_REPACKING:
                    _fill_in(table, question, _edits(frame, dict.fromkeys(frame.draft, 0) | load))
        if prompt.topic == Topic.ROUTE:
            view, asked = site.world, list(site.world.night.places.values())
            return self._blurred(
                {p: _promise(view, prices, p) + _A_REQUEST * asked.count(p) for p in prompt.options}
            )
        if prompt.topic == Topic.WATCH and not days_left(site.world):
            # There is no tomorrow to be rested for.
            return ["wake", "people"]
        return self._next_step(question, prices) if prompt.topic == Topic.SEARCH else []

    def _blurred(self, worth: Mapping[str, float], blur: float = _BLUR) -> list[str]:
        return sorted(worth, key=lambda option: self.random.gauss(worth[option], blur), reverse=True)

    def _next_step(self, question: Question, prices: Prices) -> list[str]:
        site, away = question.site, question.site.away
        self._resolved_at = None
        if any(who.states["wounds"] >= 3 for who in site.present):
            return ["home"]
        if away.noise >= _TOO_LOUD and away.time > 2:
            return ["wait"]
        place = question.site.world.content.locations[away.place]
        # Each is considered once: looking around on arrival, and the special action at the last call.
        due = {
            "look": away.time == sortie.TIME[place.distance],
            "special": away.time <= place.special_time + 2,
        }
        for option, card in (("look", place.look), ("special", place.special)):
            if option in question.prompt.options and due[option]:
                worth = Judge(site, prices, self._conscience, self.random).card(card, question.who)
                if self.random.gauss(worth, _BLUR) > TIME_WORTH * sortie.time_for(
                    away, option, question.site.world.content
                ):
                    return [option, "onward"]
        return ["onward"]

    def _use_an_edge(self, table: Table, question: Question) -> bool:
        """Spends a perk or the burglar's hush, if this is its moment."""
        away = question.site.away
        for who in question.site.present:
            if away.noise >= _TOO_LOUD - 1 and "hush" not in away.spent and table.tell(who, VerbName.HUSH):
                return True
            for name in who.perks:
                perk = question.site.world.content.perks[name]
                early = (perk.do.noise and away.noise < _TOO_LOUD) or (
                    perk.do.actor and not who.states["wounds"]
                )
                if (
                    perk.use == "sortie"
                    and not early
                    and table.tell(who, VerbName.PERK, name, who.perks.count(name))
                ):
                    return True
        return False


def _edits(frame: LoadFrame, wanted: Mapping[str, int]) -> dict[str, int]:
    return {item: count for item, count in wanted.items() if count != frame.draft.get(item, 0)}


def _fill_in(table: Table, question: Question, lines: Mapping[str, int]) -> None:
    """Edits the draft, and has a housemate agree if it takes the last of something."""
    for line, count in lines.items():
        table.play(question.player, question.draft(line, count))
    view = question.site.world
    for request in consent.requests(view):
        for seat in view.active:
            if table.play(seat.player, Move(VerbName.CONSENT, request.group, request.who.id)):
                break


def _promise(view: World, prices: Prices, name: str) -> float:
    content = view.content
    place = content.locations[name]
    finds = sortie.TIME[place.distance] / 3 * (1 + content.balance.extra_find[place.distance] / 100)
    water = prices.gained({"water": min(4, place.supplies.get("water", 0))})
    return finds * find_worth(prices, name) + water / 2 - place.danger * (1 + view.chapter)


def _wounds(site: Site) -> list[int]:
    return [who.states["wounds"] for who in site.present]
