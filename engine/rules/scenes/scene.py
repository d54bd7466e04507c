"""A card with nodes: a guest, a trial, a step of exploration, a talk with a resident."""

from engine.content import Library
from engine.content.cards import START, Choice, Node, Trial
from engine.rules.dealing import conditions
from engine.rules.scenes import effects, encounter, locks, no_effect
from engine.rules.scenes.procedure import Decision, Procedure, ask, one_each
from engine.rules.state import goods
from engine.rules.state.character import Character
from engine.rules.state.events.story import SceneEntered, TableRolled
from engine.rules.state.frames import Prompt, SceneFrame, Topic
from engine.rules.state.moves import Refusal
from engine.rules.state.reasons import Reason
from engine.rules.state.site import Site
from engine.rules.state.world import at_least, at_most


def node_of(frame: SceneFrame, content: Library) -> Node:
    return content.stories[frame.card].nodes[frame.node]


def open_vote(frame: SceneFrame, content: Library) -> bool:
    """Whether whoever proposes the winning option will be the one to carry it out."""
    card = content.trials.get(frame.card)
    return card is not None and card.where == "morning" and not card.when.personal and frame.node == START


def performer(site: Site, frame: SceneFrame, choice: Choice) -> Character | None:
    """Who would do it: the actor, unless the option calls for somebody else's class, skill or tool."""
    actor = site.world.characters[frame.actor]
    among = site.present
    if choice.check != "lock" and actor in among and conditions.fits(site, choice.needs, actor):
        return actor
    among.sort(key=lambda who: (who is not actor, who.asleep))
    awake = (who for who in among if who is actor or choice.safe or not who.asleep)
    able = [who for who in awake if conditions.fits(site, choice.needs, who)]
    if choice.check == "lock":
        able.sort(key=lambda who: (locks.tool(site.items, who, True) not in site.items, -locks.chance(who)))
    return able[0] if able else None


def odds(choice: Choice, who: Character) -> int | None:
    """The chance of success, in per cent."""
    miss = (choice.target - 1) / 10
    match choice.check:
        case "persuade":
            return who.sheet.empathy * 10
        case "lock":
            return locks.chance(who)
        case "luck":
            return round(100 - 100 * miss)
        case "prowess":
            return min(99, round(100 - 100 * miss ** (1 + who.sheet.prowess)))
    return None


class Scene(Procedure[SceneFrame]):
    def step(self, site: Site, frame: SceneFrame) -> None:
        world, node = site.world, node_of(frame, site.world.content)
        if not frame.entered:
            frame.entered = True
            site.tell(
                SceneEntered(who=frame.actor, card=frame.card, node=frame.node, recalled=frame.recalled)
            )
            stood = site.present
            effects.apply(site, node.do, world.characters[frame.actor], _provoked(frame, world.content))
            site.tell_fallen(stood)
        elif node.options:
            self._ask(site, frame, node)
        elif node.roll:
            site.tell(TableRolled(who=frame.actor))
            face = world.roll("luck", who=frame.actor)
            _go(site, frame, node.roll[min(top for top in node.roll if top >= face)])
        else:
            _go(site, frame, node.go)

    def _ask(self, site: Site, frame: SceneFrame, node: Node) -> None:
        shown = []
        for name, choice in node.options.items():
            if (who := performer(site, frame, choice)) and conditions.holds(site, choice.needs, "has"):
                conditions.notice(site, choice.needs, who)
                shown.append(name)
        actor = site.world.characters[frame.actor]
        decider = actor if actor in site.present else site.present[0]
        if resident := encounter.resident_at(frame, site.world.content):
            ask(
                site,
                Topic.ENCOUNTER,
                [decider],
                shown + encounter.options(resident),
                encounter.way_out(resident),
            )
            return
        safe = next(name for name, choice in node.options.items() if choice.safe)
        card = site.world.content.stories[frame.card]
        if isinstance(card, Trial) and card.where != "sortie" and not _own_story(card):
            voters = [who for who in site.present if card.where == "morning" or who.role == "guard"]
            awake = [who for who in voters if not who.asleep] or [decider]
            ask(site, Topic.SCENE, one_each(site, awake), shown, safe, "vote")
        else:
            ask(site, Topic.SCENE, [decider], shown, safe)

    def refusal(self, site: Site, frame: SceneFrame, who: Character, option: str) -> Refusal | None:
        node = node_of(frame, site.world.content)
        choice = node.options.get(option)
        if choice is None or choice.safe:
            return None
        doer = performer(site, frame, choice)
        if doer is None:
            return Refusal(Reason.STALE)
        if site.sortie and choice.time > site.sortie.time:
            return Refusal(Reason.NO_TIME, n=choice.time)
        tools = {locks.tool(site.items, doer, True): 1} if choice.check == "lock" else {}
        wanted = {**tools, **choice.needs.has}
        wanted |= {item: max(count, wanted.get(item, 0)) for item, count in choice.pay.items()}
        return goods.shortage(site.items, wanted) or no_effect.refusal(
            site, site.world.content.stories[frame.card], node, choice, doer
        )

    def default(self, site: Site, frame: SceneFrame, who: Character, prompt: Prompt) -> str:
        resident = encounter.resident_at(frame, site.world.content)
        return "attack" if resident and resident.hostile and who.stance == "aggressive" else prompt.default

    def decide(self, site: Site, frame: SceneFrame, decision: Decision) -> None:
        choice = node_of(frame, site.world.content).options.get(decision.option)
        if choice is None:
            encounter.decide(site, frame, decision)
            return
        if open_vote(frame, site.world.content):
            frame.actor = decision.who.id
        doer = performer(site, frame, choice) or decision.who
        frame.actor = doer.id
        site.lose(choice.pay)
        tool = locks.tool(site.items, doer, True) if choice.check == "lock" else ""
        passed = _passes(site, choice, doer, tool)
        if site.sortie:
            site.spend_time(choice.time)
            site.make_noise(choice.noise + (locks.AXE_NOISE if tool == "axe" else 0))
        _go(site, frame, choice.go if passed else choice.fail)


def _provoked(frame: SceneFrame, content: Library) -> bool:
    """Whether a choice or a roll lies between the card's start and the frame's node."""
    nodes, name = content.stories[frame.card].nodes, START
    while name and name != frame.node:
        name = "" if nodes[name].options or nodes[name].roll else nodes[name].go
    return not name


def _own_story(trial: Trial) -> bool:
    """A trial about one person's past or sickbed is theirs to decide; the rest are voted on."""
    return bool(trial.when.preset or trial.when.state)


def _passes(site: Site, choice: Choice, who: Character, tool: str) -> bool:
    world = site.world
    match choice.check:
        case "persuade":
            return world.test("persuade", at_most(who.sheet.empathy), who.id)
        case "lock":
            return locks.pick(site, who, tool)
        case "luck":
            return world.test("luck", at_least(choice.target), who.id)
        case "prowess":
            return any(
                world.test("prowess", at_least(choice.target), who.id) for _ in range(1 + who.sheet.prowess)
            )
    return True


def _go(site: Site, frame: SceneFrame, node: str) -> None:
    if node:
        frame.node, frame.entered = node, False
    else:
        site.stack.frames.pop()
