"""A sortie of several: whose turn it is, and what the others can do meanwhile."""

from engine.rules.advice.sortie import assist
from engine.rules.household.risk import BADLY_HURT
from engine.rules.scenes import answers, stack
from engine.rules.scenes.common import assists, turns
from engine.rules.scenes.sortie import TIME
from engine.rules.state.character import Character
from engine.rules.state.frames import Assist, Prompt, Topic
from engine.rules.state.moves import Move
from engine.rules.state.site import Site
from engine.rules.state.verbs import VerbName
from locales import Html
from tgbot.text import words
from tgbot.views.common import tips
from tgbot.views.common.viewer import Row, Viewer, ticked
from tgbot.views.questions import prompts

_NO_ASSISTS = (Topic.FIGHT, Topic.REROLL, Topic.TERMS, Topic.HAUL)


def companions(viewer: Viewer, site: Site, prompt: Prompt) -> Html:
    """Who is out of it, who stands ready, and what the others have chosen."""
    party, texts = [site.world.characters[who] for who in site.away.party], viewer.texts
    out = [
        texts.html("sortie-down" if who.down else "sortie-outside", **viewer.who(who.id))
        for who in party
        if who not in site.present and (who.down or site.present)
    ]
    asked = site.world.characters[prompt.asked[0]]
    ready = [
        texts.html(f"assist-{how}.ready", **_terms(how), **viewer.who(who.id))
        for how in _relevant(viewer, site, prompt)
        if (who := assists.assistant(site, how, asked)) and who.player != viewer.player
    ]
    chosen = [
        texts.html("told-choice", label=prompts.option_label(texts, site, option), **viewer.who(who))
        for who, option in prompt.answers.items()
    ]
    unplayed = [who for who in site.present if not turns.attentive(site, [who])]
    return words.join([*out, *ready, *chosen, _runners(viewer, prompt, unplayed, "sortie-will-run")])


def _relevant(viewer: Viewer, site: Site, prompt: Prompt) -> list[Assist]:
    """The assists that bear on the open card."""
    asked = site.world.characters[prompt.asked[0]]
    if prompt.topic not in (Topic.SCENE, Topic.ENCOUNTER) or not site.away.turns.assists:
        return []
    stakes = [
        option.stakes for option in viewer.rules.answers(asked, away=True) if option.move.what != "hide"
    ]
    in_time = (one for one in stakes if assists.leaves_time_to_help(site, one.time))
    bearing = {"help": any(one.odds for one in in_time), "warn": any(one.heard for one in stakes)}
    return [how for how in assists.ASSISTS if bearing.get(how, True)]


def _terms(how: Assist) -> dict[str, int]:
    stakes = assists.STAKES[how]
    return {"time": stakes.time, "odds": max(stakes.odds, default=0)}


def assisting(viewer: Viewer, site: Site, prompt: Prompt, acting: bool) -> tuple[Html, list[Row]]:
    """For one who waits. A player who is `acting` with another character is asked only between cards."""
    idle = [who for who in site.present if who.player == viewer.player and who.id not in prompt.asked]
    due = prompt.topic == Topic.SEARCH if acting else prompt.topic not in _NO_ASSISTS
    if not idle or not due or idle[0].id in site.away.turns.silent:
        return Html(""), []
    who, texts = idle[0], viewer.texts
    chosen = site.away.turns.assists.get(who.id)
    keys = [
        viewer.move(
            tips.marked(ticked(texts.plain(f"assist-{how}"), how == chosen), how == assist(site, who)),
            Move(VerbName.ASSIST, "" if how == chosen else how, who=who.id),
        )
        for how in assists.ASSISTS
    ]
    told = [chosen] if chosen else assists.ASSISTS if _at_the_door(site) else []
    lines = (texts.html(f"assist-{how}.about", **_terms(how)) for how in told)
    key = "assist-chosen" if chosen else "assist-heading" if told else "assist-reminder"
    heading = texts.html(key, **viewer.who(who.id))
    frail = (
        texts.html("assist-frail", **viewer.who(who.id))
        if chosen in (None, "cover") and who.states["wounds"] >= BADLY_HURT
        else ""
    )
    return words.join([heading, *lines, frail]), [keys]


def _at_the_door(site: Site) -> bool:
    """Whether the party has yet to take its first step. After it, only the chosen assist is explained."""
    trip = site.away
    return not trip.place or trip.time - trip.bonus == TIME[site.world.content.locations[trip.place].distance]


def waiting(viewer: Viewer, site: Site, prompt: Prompt) -> tuple[Html, list[Row]]:
    texts = viewer.texts
    waited = [who.id for who in stack.unanswered(site)] or prompt.asked
    key = "sortie-waiting.route" if prompt.topic in (Topic.ROUTE, Topic.PACK) else "sortie-waiting"
    note = texts.html(key, names=viewer.listed(waited), n=len(waited), g=viewer.who(waited[0])["g"])
    if back := viewer.rules.options(VerbName.REJOIN):
        rejoin = viewer.move(texts.plain("sortie-rejoin"), back[0].move, "primary")
        return words.join([note, texts.html("sortie-passed-over")]), [[rejoin]]
    hurrying = [option.move for option in viewer.rules.options(VerbName.LEAD)]
    keys = [
        [viewer.move(texts.plain(_hurry_label(site, site.world.characters[move.n])), move)]
        for move in hurrying
    ]
    leading = any(answers.takes_over(site, site.world.characters[move.n]) for move in hurrying)
    notes = [
        note,
        "" if viewer.in_menu else texts.html("sortie-lags"),
        texts.html("sortie-lead.about") if leading else "",
        _runners(viewer, prompt, stack.unanswered(site), "sortie-would-run") if keys else "",
    ]
    return words.join(notes), keys


def order(viewer: Viewer, site: Site, prompt: Prompt) -> Html:
    """Whose step it is, and who follows."""
    if not site.present or prompt.topic not in (Topic.ROUTE, Topic.PACK, Topic.SEARCH, Topic.SCENE):
        return Html("")
    line = [site.leader, *(who for who in turns.order(site, skip=1) if who is not site.leader)]
    names = " → ".join(viewer.names[who.id] for who in line)
    return viewer.texts.html("sortie-order", names=names) if line[1:] else Html("")


def _hurry_label(site: Site, who: Character) -> str:
    return "sortie-lead" if answers.takes_over(site, who) else "sortie-hurry"


def _runners(viewer: Viewer, prompt: Prompt, silent: list[Character], key: str) -> Html:
    """A companion who is not waited for may run, and that ends the sortie for everyone."""
    undecided = (who for who in silent if who.id not in prompt.answers and prompt.topic == Topic.FIGHT)
    runners = [who.id for who in undecided if viewer.rules.default_answer(who) == "flee"]
    return viewer.texts.html(key, names=viewer.listed(runners), n=len(runners)) if runners else Html("")
