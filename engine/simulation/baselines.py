"""The two policies that thought is measured against."""

from engine.rules.phases import day
from engine.rules.scenes.common.assists import ASSISTS
from engine.rules.state.character import Character
from engine.rules.state.frames import Topic
from engine.rules.state.moves import Move
from engine.rules.state.verbs import VerbName
from engine.rules.state.world import World
from engine.simulation.table import Policy, Question, Table

# The chance of each move besides orders and answers, for each character in each phase that has it.
_WHIMS = {
    "day": {
        VerbName.BEDSIDE: 1.0,
        VerbName.PERK: 0.2,
        VerbName.STANCE: 0.02,
        VerbName.NIGHTCAP: 0.02,
        VerbName.WISH: 0.02,
        VerbName.CONFIDE: 0.03,
        VerbName.REPLY: 0.3,
    },
    "evening": {
        VerbName.ROLE: 1.0,
        VerbName.WEAPON: 0.5,
        VerbName.SHARE: 0.2,
        VerbName.ERRAND: 0.03,
        VerbName.REQUEST: 0.5,
        VerbName.HAND_OVER: 0.1,
        VerbName.REROLLS: 0.02,
    },
    "dawn": {VerbName.SHARE: 0.3, VerbName.DIARY: 0.5},
}
_DRAFT_EDITS = 4
_ASSISTS = 0.1
# Picked as often as the rest, going home would end most sorties before they met a card.
_WEIGHTS = {"home": 0.1}


class Idle(Policy):
    """Never answers, so the defaults play everyone."""

    def act(self, table: Table) -> None:
        pass


class Haphazard(Policy):
    """Makes legal moves at random."""

    def act(self, table: Table) -> None:
        while question := table.question():
            self._answer(table, question)
        while asked := table.private_question():
            self._any(table, asked.player, asked.moves)
        view = table.look()
        for who in view.household:
            if (player := view.runner(who)) is None:
                continue
            if view.stage == "day" and view.round in day.rounds_left(view, who):
                self._order(table, table.look(player), who)
            for verb, chance in _WHIMS.get(view.stage, {}).items():
                if self.random.random() < chance:
                    self._any(table, player, table.options(player, verb, who.id))

    def _any(self, table: Table, player: int, moves: list[Move]) -> None:
        if moves:
            table.play(player, self.random.choice(moves))

    def _order(self, table: Table, view: World, who: Character) -> None:
        """Every kind of work is as likely, or the many pairs of ideas to study would crowd out the rest."""
        tasks = day.tasks_for(view.shelter, view.characters[who.id])
        self.random.shuffle(tasks)
        kinds = {kind: self.random.random() for kind in dict.fromkeys(task.kind for task in tasks)}
        for task in sorted(tasks, key=lambda task: kinds[task.kind]):
            if table.tell(who, VerbName.ORDER, task.code, view.round):
                return

    def _answer(self, table: Table, question: Question) -> None:
        player, prompt = question.player, question.prompt
        if prompt.topic in (Topic.TRADE, Topic.PACK):
            edits = table.options(player, question.draft("", 0).verb)
            for _ in range(_DRAFT_EDITS):
                self._any(table, player, edits)
        elif question.site.sortie and self.random.random() < _ASSISTS:
            for who in question.site.present:
                table.tell(who, VerbName.ASSIST, self.random.choice(ASSISTS))
        forward = (option for option in prompt.options if option != "back")
        legal = [option for option in forward if table.allows(player, question.answer(option))]
        if legal:
            weights = [_WEIGHTS.get(option, 1) for option in legal]
            table.play(player, question.answer(self.random.choices(legal, weights)[0]))
        else:
            # The bag is too heavy or holds the last of something, so a line comes out of it.
            emptying = [move for move in table.options(player, VerbName.DRAFT) if not move.n]
            self._any(table, player, emptying)
