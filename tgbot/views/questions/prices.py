"""An option's stakes in words: a short price for its button, and risks that name people."""

from collections.abc import Iterable, Iterator, Sequence

from engine.rules.state.stakes import Risk, Stakes
from tgbot.text import words
from tgbot.text.texts import Texts
from tgbot.views.common import tasks
from tgbot.views.common.viewer import Viewer
from tgbot.views.story import consequences

_MOST_NAMED = 2


def span(numbers: Iterable[int]) -> str:
    ordered = sorted(numbers)
    return "–".join(map(str, dict.fromkeys((ordered[0], ordered[-1]))))


def price(texts: Texts, stakes: Stakes) -> Iterator[str]:
    if stakes.pay:
        yield words.MINUS + tasks.price(texts, stakes.pay)
    yield from (words.icon(texts, item) for item in stakes.tools)
    if stakes.time:
        yield texts.plain("price-time", n=stakes.time)
    if stakes.stay:
        yield texts.plain("price-time.there", n=stakes.stay)
    if stakes.noise or stakes.noise_to:
        yield texts.plain("price-noise", n=stakes.noise_to or words.signed(stakes.noise))
    if stakes.heard is not None:
        yield texts.plain("price-heard", n=stakes.heard)
    if stakes.odds:
        yield texts.plain("price-odds", n=span(stakes.odds))
    if stakes.backstab is not None:
        yield texts.plain("price-backstab", n=stakes.backstab)
    if stakes.balance is not None:
        side = "owed" if stakes.balance < 0 else "lost" if stakes.balance else "even"
        yield texts.plain(f"price-balance.{side}", n=abs(stakes.balance))


def own_fate(texts: Texts, stakes: Stakes, reader: int | None) -> Iterator[tuple[str, str]]:
    """The reader's own fatal risks, each as its mark and the line that explains the mark."""
    for key, risks in (("price-death", stakes.deaths), ("price-brink", stakes.brinks)):
        for risk in risks:
            if risk.who == reader:
                yield texts.plain(key, n=risk.chance), texts.plain(f"{key}.legend")


def risks(viewer: Viewer, stakes: Stakes, reader: int | None) -> Iterator[str]:
    """All but what `own_fate` marks."""
    yield from _certainties(viewer, stakes)
    if stakes.harm:
        states = (f"{viewer.texts.plain(f'state-{state}.icon')}+{n}" for state, n in stakes.harm.items())
        yield viewer.texts.plain("risk-harm", states=" ".join(states))
    if stakes.remorse:
        yield _remorse(viewer, stakes)
    for key, all_of_them in (("risk-death", stakes.deaths), ("risk-brink", stakes.brinks)):
        if others := [risk for risk in all_of_them if risk.who != reader]:
            yield viewer.texts.plain(key, people=_named(viewer, others))


def _certainties(viewer: Viewer, stakes: Stakes) -> Iterator[str]:
    texts = viewer.texts
    if stakes.mishaps is not None:
        costs = ", ".join(texts.plain(f"guess-risk.{name}") for name in stakes.mishaps)
        yield texts.plain("guess-risk", costs=costs) if costs else texts.plain("guess-risk.free")
    for change, whom in stakes.costs:
        if change.kind == "state":
            state = f"{texts.plain(f'state-{change.what}.icon')}+{change.by}"
            yield texts.plain("risk-cost", whom=whom, state=state)
        else:
            yield consequences.changes(viewer, [change])
    if stakes.eases:
        icons = "".join(texts.plain(f"state-{state}.icon") for state in stakes.eases)
        yield texts.plain("prospect-eases", states=icons)
    if stakes.brings:
        yield texts.plain("prospect-brings", items="".join(words.icon(texts, item) for item in stakes.brings))
    if stakes.debt:
        days = viewer.world.content.debts[stakes.debt].when.after
        yield texts.plain("price-debt", n=days, terms=texts.cards.plain(f"{stakes.debt}.terms"))
    if stakes.escape:
        yield texts.plain("price-throw", escape=stakes.escape)
    if stakes.ruled:
        yield texts.plain("price-ruled")
    if stakes.remembered:
        yield texts.plain("prospect-remembered")


def _remorse(viewer: Viewer, stakes: Stakes) -> str:
    tested, late = stakes.remorse, int(stakes.after_fight)
    chances = span(risk.chance for risk in tested)
    if all(risk.if_doer for risk in tested):
        return viewer.texts.plain("risk-remorse.doer", n=chances, late=late)
    if len(tested) > _MOST_NAMED:
        return viewer.texts.plain("risk-remorse.everyone", n=chances, late=late)
    return viewer.texts.plain("risk-remorse", people=_named(viewer, tested), late=late)


def _named(viewer: Viewer, risks: Sequence[Risk]) -> str:
    return ", ".join(
        viewer.texts.plain("risk-person", n=risk.chance, if_doer=int(risk.if_doer), **viewer.who(risk.who))
        for risk in risks
    )


def marks(texts: Texts, stakes: Stakes) -> str:
    """For a button whose risks are spelt out in the text."""
    fatal = stakes.deaths or stakes.escape
    shown = (("debt", stakes.debt), ("remorse", stakes.remorse), ("death", fatal), ("brink", stakes.brinks))
    harms = "".join(texts.plain(f"state-{state}.icon") for state in stakes.harm)
    return (
        harms
        + "🎩" * stakes.ruled
        + "🗣" * (stakes.mishaps is not None)
        + "".join(texts.plain(f"risk-{kind}.mark") for kind, risks in shown if risks)
    )
