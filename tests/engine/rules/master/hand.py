"""A master at the table of the rule cases."""

import pytest

from engine.rules import game
from engine.rules.master import drafts, slips
from engine.rules.state.master import DeskMove, DeskVerb
from engine.rules.state.moves import Refused
from engine.rules.state.typed import Typed

MASTER = 99


class Hand:
    def __init__(self, table):
        self.table = table
        table.command(game.seat_master, MASTER)

    def do(self, verb, slot="", what="", n=0, typed=None):
        return self.table.command(game.intervene, MASTER, DeskMove(DeskVerb(verb), slot, str(what), n, typed))

    def write(self, slot, text, picture=""):
        self.do("write", slot, typed=Typed(text, MASTER, picture))

    def send(self, kind, who=None):
        self.do("whom", kind, "" if who is None else who.id)
        return self.do("send", kind, n=drafts.of(self.table.world, kind).stamp)

    def effects(self, slot, **changes):
        for what, n in changes.items():
            verb = "cold" if what == "cold" else "item" if what in self.table.content.items else "state"
            self.do(verb, slot, what, n)

    def give(self, who=None, **changes):
        self.do("discard", "give")
        self.effects("give", **changes)
        return self.send("give", who)

    def undo(self):
        slip = slips.latest(self.table.world)
        return self.do("undo", n=slip.event.seq if slip else 0)


def why_not(call, *arguments, **named):
    with pytest.raises(Refused) as refused:
        call(*arguments, **named)
    return refused.value.refusal.reason
