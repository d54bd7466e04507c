"""What could cost a life or a story point before the morning, and what would help."""

from collections.abc import Callable, Iterable, Iterator
from operator import attrgetter

from engine.rules.forecast.risks import Peril
from engine.rules.household import shares
from engine.rules.scenes import raid
from engine.rules.state.character import FATAL
from engine.rules.state.world import Shelter
from locales import Html
from tgbot.text import words
from tgbot.views.common.viewer import Viewer

# What would help against a harm, and in which stages it still can.
_REMEDIES = {
    "thirst": ("water", ("day", "evening")),
    "fasting": ("food", ("day", "evening")),
    "raid": ("guard", ("evening",)),
    "theft": ("guard", ("evening",)),
    "chill": ("warmth", ("day",)),
}


def warnings(viewer: Viewer, brief: bool = False) -> Html:
    """People in the same danger share a line. A `brief` one leaves out the causes."""
    risks, stage = viewer.rules.risks, viewer.world.stage
    groups = ([risk for risk in risks if risk.state == state] for state in FATAL)
    lines = [_danger(viewer, group, brief) for group in groups if group]
    if not brief and any(risk.spared and (stage != "day" or not risk.loss) for risk in risks):
        lines.append(viewer.texts.html("forecast-point"))
    if lines:
        lines.append(viewer.texts.html("forecast-assumes", stage=stage, own=int(viewer.player is not None)))
    return words.join([*lines, *_foretold(viewer), *_votes(viewer), *_unprepared(viewer)])


def secret_warning(viewer: Viewer) -> str:
    """For a toast, which only the owner sees."""
    risks = viewer.rules.secret_risks
    if not risks:
        return ""
    # The trait may raise another state than the likeliest to reach 4.
    by_state = (risks[0]._replace(state=state) for state in (risks[0].state, *FATAL))
    risk = next((risk for risk in by_state if any(_traits(viewer, risk))), risks[0])
    remedies = list(dict.fromkeys(_remedies(viewer, risk)))[:2] if risk == risks[0] else []
    warning = viewer.texts.plain(
        "forecast-secret",
        trait=next(_traits(viewer, risk), viewer.texts.plain("harm-trait")),
        name=short_name(viewer, risk.who),
    )
    advice = viewer.texts.plain("forecast-help", remedies=", ".join(remedies)) if remedies else ""
    return f"{warning} {advice}".strip()


def short_name(viewer: Viewer, who: int) -> str:
    return viewer.label(viewer.names[who])


def _traits(viewer: Viewer, risk: Peril) -> Iterator[str]:
    """Of those that the reader knows, the ones that raise the state in danger, secret ones first."""
    who = viewer.world.characters[risk.who]
    for name in sorted(who.sheet.traits, key=who.revealed.__contains__):
        if viewer.world.content.traits[name].change.get(risk.state, 0) > 0:
            yield viewer.texts.plain(
                "forecast-trait", trait=viewer.texts.plain(f"trait-{name}.own", **viewer.who(who.id))
            )


def _harms(viewer: Viewer, risk: Peril) -> Iterator[str]:
    for harm in risk.harms:
        named = list(_traits(viewer, risk)) if harm == "trait" and viewer.player is not None else []
        yield from named or [viewer.texts.plain(f"harm-{harm}")]


def _danger(viewer: Viewer, risks: list[Peril], brief: bool) -> Html:
    texts, state = viewer.texts, risks[0].state
    harms = dict.fromkeys(harm for risk in risks for harm in _harms(viewer, risk))
    parts = [texts.html("forecast-danger", state=state, harms=", ".join(harms), brief=int(brief))]
    if viewer.world.stage == "day":
        for key, lost in (("forecast-day-loss", True), ("forecast-day-spared", False)):
            if people := [risk.who for risk in risks if bool(risk.loss) == lost]:
                parts.append(texts.html(key, names=viewer.listed(people), n=len(people), state=state))
    else:
        for name in ("loss", "spared"):
            if chances := ", ".join(_chances(viewer, risks, attrgetter(name))):
                parts.append(texts.html(f"forecast-{name}", chances=chances, state=state))
    if remedies := dict.fromkeys(remedy for risk in risks for remedy in _remedies(viewer, risk)):
        parts.append(texts.html("forecast-help", remedies=", ".join(remedies)))
    return words.join(parts, " ")


def _chances(viewer: Viewer, risks: list[Peril], chance_of: Callable[[Peril], int]) -> Iterator[str]:
    for chance in sorted(set(map(chance_of, risks)) - {0}, reverse=True):
        names = viewer.listed(risk.who for risk in risks if chance_of(risk) == chance)
        yield viewer.texts.plain("forecast-chance", names=names, chance=chance)


def _remedies(viewer: Viewer, risk: Peril) -> Iterable[str]:
    world, texts = viewer.world, viewer.texts
    who, keys = world.characters[risk.who], []
    if who.errand_ends:
        return []
    for harm in risk.harms:
        remedy, stages = _REMEDIES.get(harm, ("", ()))
        # The first guard saves goods, but takes the wounds that all would have shared.
        if world.stage in stages and (harm != "raid" or "guard" in viewer.rules.roles.values()):
            keys.append(remedy)
    if risk.state != "hunger" and not set(risk.harms) <= {"thirst", "fasting", "raid", "theft"}:
        keys.append(risk.state)
        if risk.state == "depression" and world.stage == "day":
            keys += _pastimes(world.shelter)
    craved = [world.content.traits[name].craves for name in who.sheet.traits if "trait" in risk.harms]
    treats = [f"item-{item}.short" for item in craved if item and risk.state == "depression"]
    return [
        *(texts.plain(key).lower() for key in treats),
        *(texts.plain(f"remedy-{key}") for key in keys),
    ]


def _pastimes(shelter: Shelter) -> list[str]:
    """What lifts the spirits by day; with nothing of the kind in the house, the next step towards a chair."""
    built: list[str] = [name for name in ("chair", "radio") if name in shelter.fittings]
    return built or ["build-chair" if "chair" in shelter.ideas else "study-chair"]


def _votes(viewer: Viewer) -> Iterator[Html]:
    world = viewer.world
    for who in world.household:
        for need in who.plan.withhold:
            if votes := shares.votes_against(world, who, need):
                yield viewer.texts.html(
                    "warning-withholding", need=need, n=votes, of=shares.majority(world), **viewer.who(who.id)
                )
        for share in who.plan.backing:
            item = share.partition(".")[2]
            if votes := shares.votes_for(world, who, share):
                yield viewer.texts.html(
                    "board-backing",
                    share=words.item_label(viewer.texts, item),
                    n=votes,
                    of=shares.majority(world),
                    **viewer.who(who.id),
                )


def _foretold(viewer: Viewer) -> Iterator[Html]:
    """A twist that is fixed for the coming dawn may warn of itself while there is time to prepare."""
    world, texts = viewer.world, viewer.texts
    coming = world.nights + 1 + (world.stage != "dawn")
    # The ceasefire's dawn begins no day, so nothing is fixed for it.
    if world.stage not in ("day", "evening", "dawn") or coming > world.setup.days:
        return
    for name, flag in world.content.fate_deck.recalling.items():
        key, when, memory = f"{name}.warning", world.content.fate[name].when, world.flags.get(flag)
        if memory and max(when.day, memory.day + when.after) == coming and key in texts.cards:
            yield texts.html("warning-foretold", text=texts.cards.html(key))


def _unprepared(viewer: Viewer) -> Iterator[Html]:
    world, texts = viewer.world, viewer.texts
    if world.stage == "night" and any(raid.threat(world)) and not raid.guards(world):
        yield texts.html("warning-unguarded")
    if world.stage != "evening":
        return
    duties = viewer.rules.roles.values()
    if world.household and set(duties) <= {"sortie"}:
        yield texts.html("warning-empty-house")
    elif "guard" not in duties:
        yield texts.html("warning-no-guard")
    if "sortie" not in duties and world.day < world.setup.days and (spent := shares.running_out(world)):
        yield texts.html("warning-no-sortie", water=int("water" not in spent), food=int("food" not in spent))
