"""What a scavenger does about a card that a companion has to answer."""

from engine.rules.state.character import Character
from engine.rules.state.frames import Assist, SceneFrame
from engine.rules.state.verbs import VerbName
from engine.simulation.table import Question, Table

# From this noise on, a lookout is worth more than a second try.
_NEEDS_A_LOOKOUT = 4


def back_up(table: Table, question: Question, frame: SceneFrame) -> None:
    site = question.site
    for who in site.present:
        how = None if who is question.who else _assist(question, frame, who)
        if how and site.away.turns.assists.get(who.id) != how:
            table.tell(who, VerbName.ASSIST, how)


def _assist(question: Question, frame: SceneFrame, who: Character) -> Assist | None:
    site = question.site
    nodes = site.world.content.stories[frame.card].nodes
    choices = nodes[frame.node].options.values()
    outcomes = (nodes[name].do for choice in choices for name in (choice.go, choice.fail) if name)
    fitter = who.states["wounds"] < question.who.states["wounds"]
    if fitter and any(do.actor.get("wounds", 0) > 0 for do in outcomes):
        return "cover"
    if site.away.noise < _NEEDS_A_LOOKOUT and any(choice.check for choice in choices):
        return "help"
    return "warn" if site.world.chapter > 1 else None
