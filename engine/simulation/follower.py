"""A group that takes whatever the bot proposes or suggests, and picks among a card's options at random."""

from engine.rules.advice import dawn, day, evening, perks, sortie
from engine.rules.state.character import Character
from engine.rules.state.frames import SceneFrame, Topic
from engine.rules.state.moves import Move
from engine.rules.state.site import Site
from engine.rules.state.verbs import VerbName
from engine.simulation.table import Policy, Question, Table


class Follower(Policy):
    def act(self, table: Table) -> None:
        while question := table.question():
            self._answer(table, question)
        while asked := table.private_question():
            table.play(asked.player, self.random.choice(asked.moves))
        if table.stage == "day":
            self._day(table)
        elif table.stage == "evening":
            self._evening(table)
        elif table.stage == "dawn":
            self._dawn(table)

    def _evening(self, table: Table) -> None:
        view = table.look()
        for who in view.household:
            _spend_a_perk(table, Site(view), who)
            own = table.look(view.runner(who))
            if evening.wish_is_due(own, own.characters[who.id]):
                table.tell(who, VerbName.WISH)
        if evening.goods_are_due(view):
            any(table.play(seat.player, Move(VerbName.HAND_OVER)) for seat in view.active)
        for one, tip in evening.duties(table.look()).items():
            table.tell(view.characters[one], VerbName.ROLE, tip.what)

    def _dawn(self, table: Table) -> None:
        view = table.look()
        for who, tip in dawn.drinks(view).items():
            table.tell(view.characters[who], VerbName.SHARE, tip.what, who)
        for seat in view.active:
            for own in table.look(seat.player).run_by(seat.player):
                if amount := dawn.diary(own):
                    table.tell(own, VerbName.DIARY, n=amount)

    def _day(self, table: Table) -> None:
        view = table.look()
        if evening.guest_wanted(view):
            whole = (who for who in view.household if not who.states["wounds"])
            any(table.tell(who, VerbName.ORDER, "outside", view.round) for who in whole)
        if awaited := [seat.player for seat in view.active if not seat.ready]:
            revision = day.current(table.look()).revision
            for player in awaited:
                table.play(player, Move(VerbName.ACCEPT, n=revision))

    def _answer(self, table: Table, question: Question) -> None:
        """What is neither suggested nor a card's goes as it would if nobody chose."""
        site, prompt = question.site, question.prompt
        for who in site.present if prompt.topic == Topic.SEARCH else ():
            if who.id not in prompt.asked and (how := sortie.assist(site, who)):
                table.tell(who, VerbName.ASSIST, how)
        if prompt.topic == Topic.SEARCH and _spend_a_perk(table, site, question.who):
            return
        options = table.answers(question)
        tip = sortie.suggestion(site, options) if site.sortie else None
        if tip:
            choice = tip.what
        elif isinstance(site.stack.frames[-1], SceneFrame):
            choice = self.random.choice([option.move.what for option in options if not option.refusal])
        else:
            choice = prompt.default
        if not table.play(question.player, question.answer(choice)):
            raise AssertionError(f"the rules refused {choice} in {prompt}")


def _spend_a_perk(table: Table, site: Site, who: Character) -> bool:
    return any(table.tell(who, VerbName.PERK, perk, who.perks.count(perk)) for perk in perks.ripe(site, who))
