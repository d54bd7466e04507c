"""The cards that a sortie can deal, and walks over their nodes."""

from tests.scenarios import every

SEARCHES, RESIDENTS = every("exploration"), every("residents")
TRIALS = {name: card for name, card in every("trials").items() if card.where == "sortie"}
SORTIE_CARDS = {**SEARCHES, **TRIALS, **RESIDENTS, **every("scenes")}


def reachable(card, *starts):
    """The names of these nodes and of all that can follow them."""
    names = [name for name in starts if name]
    for name in names:
        names.extend(after for after in card.nodes[name].exits() if after not in names)
    return names


def outcomes(card, option):
    return [card.nodes[name] for name in reachable(card, option.go, option.fail)]


def open_to_all(option):
    """Whether it takes no tool, payment, calling or skill."""
    return not (option.needs.given or option.pay or option.check == "lock")


def worsens(do):
    return any(
        by > 0 for states in (do.actor, do.everyone, do.someone, do.neediest) for by in states.values()
    )
