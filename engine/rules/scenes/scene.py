"""A card with nodes: a guest, a trial, a step of exploration, a talk with a resident."""

from collections.abc import Sequence
from dataclasses import replace

from engine.content import Library
from engine.content.cards import START, Choice, Node, Trial
from engine.rules.dealing import conditions, debts, speech
from engine.rules.scenes import effects, encounter, no_effect
from engine.rules.scenes.common import assists, branches, casting, checks, last_throw, locks, turns
from engine.rules.scenes.common.casting import node_of, performer
from engine.rules.scenes.common.procedure import Decision, Procedure, ask, one_each
from engine.rules.state import goods, improvised
from engine.rules.state.character import FATAL, Character
from engine.rules.state.events.story import SceneEntered, TableRolled
from engine.rules.state.frames import Prompt, SceneFrame, Topic
from engine.rules.state.moves import Refusal
from engine.rules.state.reasons import Reason
from engine.rules.state.site import Site
from engine.rules.state.stakes import Stakes, per_cent


def _price(site: Site, choice: Choice, doer: Character) -> Stakes:
    """What the choice takes, however it goes."""
    tools = [locks.tool(site.items, doer, quietly=True)] if choice.check == "lock" else []
    noise = choice.noise + locks.AXE_NOISE * ("axe" in tools) if site.sortie else 0
    needed = tuple(item for item in dict.fromkeys([*choice.needs.has, *tools]) if item not in choice.pay)
    return Stakes(pay=choice.pay, tools=needed, time=choice.time, noise=noise)


class Scene(Procedure[SceneFrame]):
    def step(self, site: Site, frame: SceneFrame) -> None:
        world, node = site.world, node_of(frame, site.world.content)
        if not frame.entered:
            _enter(site, frame, node)
        elif node.options:
            self._ask(site, frame, node)
        elif node.roll:
            if speech.picks_the_words(world.content.stories[frame.card], node):
                face = world.dice.roll(10)
            else:
                site.tell(TableRolled(who=frame.actor))
                face = world.roll("luck", who=frame.actor)
            _go(site, frame, node.roll[min(top for top in node.roll if top >= face)])
        else:
            _go(site, frame, node.go)

    def _ask(self, site: Site, frame: SceneFrame, node: Node) -> None:
        shown = []
        for name, choice in node.options.items():
            if able := _able(site, frame, choice):
                conditions.notice(site, choice.needs, min(able, key=lambda who: who.id != frame.actor))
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
        if isinstance(card, Trial) and casting.voted_on(card):
            voters = [who for who in site.present if card.where == "morning" or who.role == "guard"]
            awake = [who for who in voters if casting.awake(site, who)] or [decider]
            ask(site, Topic.SCENE, one_each(site, awake), shown, safe, "vote")
        else:
            ask(site, Topic.SCENE, [decider], shown, safe)

    def refusal(self, site: Site, frame: SceneFrame, who: Character, option: str) -> Refusal | None:
        node = node_of(frame, site.world.content)
        choice = node.options.get(option)
        if choice is None or choice.safe:
            return None
        card, doer = site.world.content.stories[frame.card], performer(site, frame, choice, who)
        if doer is None:
            return Refusal(Reason.UNKNOWN)
        if _needs_their_word(site, frame, option, doer, who):
            return Refusal(Reason.NOT_THEIRS_TO_RISK, who=doer.id)
        if site.sortie and (late := turns.time_refusal(site, choice.time)):
            return late
        wanted = dict.fromkeys(_price(site, choice, doer).tools, 1) | choice.needs.has
        wanted |= {item: max(count, wanted.get(item, 0)) for item, count in choice.pay.items()}
        if (short := goods.shortage(site.items, wanted)) or speech.is_blind(frame, choice):
            return short
        return no_effect.refusal(site, card, node, choice, doer)

    def stakes(self, site: Site, frame: SceneFrame, choosers: Sequence[Character], option: str) -> Stakes:
        card = site.world.content.stories[frame.card]
        choice = card.nodes[frame.node].options.get(option)
        if choice is None:
            return encounter.stakes(site, frame, option)
        cast = (performer(site, frame, choice, who) for who in choosers)
        doers = list({who.id: who for who in cast if who}.values()) or list(choosers)
        price, blind = _price(site, choice, doers[0]), speech.is_blind(frame, choice)
        odds = {per_cent(checks.chance(site, choice, who)) for who in doers} if choice.check else ()
        return replace(
            branches.risks(site, card, choice, doers),
            doer=doers[0].id if len(doers) == 1 and doers != list(choosers) else None,
            pay=price.pay,
            tools=price.tools,
            time=price.time,
            noise=price.noise,
            heard=assists.heard_chance(site, doers[0], price.noise) if site.sortie else None,
            odds=tuple(sorted(odds)),
            costs=() if blind else branches.costs(card, choice, len(site.world.shelter.boarded), site.items),
            mishaps=speech.mishaps(card) if blind else None,
            harm=branches.harm(card, choice),
            debt="" if blind else debts.incurred(site.world.content, card, choice),
            escape=last_throw.prize(card, choice),
            ruled=improvised.is_ruled(frame.card, choice),
        )

    def default(self, site: Site, frame: SceneFrame, who: Character, prompt: Prompt) -> str:
        resident = encounter.resident_at(frame, site.world.content)
        return "attack" if resident and resident.hostile and who.stance == "aggressive" else prompt.default

    def decide(self, site: Site, frame: SceneFrame, decision: Decision) -> None:
        choice = node_of(frame, site.world.content).options.get(decision.option)
        who = decision.who
        if choice is not None:
            actor = site.world.characters[frame.actor]
            # Nobody has chosen a default, so it stays with the one whom the card is about.
            stays = not decision.personal and not site.sortie and actor in site.present
            who = actor if stays and not casting.open_vote(frame, site.world.content) else who
            who = performer(site, frame, choice, who) or who
        frame.actor = who.id
        if site.sortie:
            turns.take(site, who)
        if choice is None:
            encounter.decide(site, frame, decision)
            return
        price, helper = _price(site, choice, who), assists.helper(site, choice, who)
        site.lose(price.pay)
        if choice.guess:
            speech.find_out(site, frame, choice)
        passed = checks.passes(site, choice, who)
        if site.sortie:
            site.spend_time(price.time)
            site.make_noise(price.noise)
        if helper and not passed:
            passed = checks.retried(site, choice, who, helper)
        _go(site, frame, choice.go if passed else choice.fail)


def _able(site: Site, frame: SceneFrame, choice: Choice) -> list[Character]:
    """Those for whom the option is shown, whether or not its price can be paid."""
    awake = [who for who in site.present if choice.safe or casting.awake(site, who) or who.id == frame.actor]
    able = [who for who in awake if conditions.fits(site, choice.needs, who)]
    return able if able and conditions.holds(site, choice.needs, "has") else []


def nothing_to_do(site: Site, name: str, who: Character) -> Refusal | None:
    """Why the card is not worth its time: some of its options are refused, and the rest would do no good."""
    card, frame = site.world.content.stories[name], SceneFrame(name, START, who.id)
    if card.nodes[START].do.given:
        return None
    refusals = []
    for option, choice in card.nodes[START].options.items():
        if not _able(site, frame, choice):
            continue
        if refusal := Scene().refusal(site, frame, who, option):
            refusals.append(refusal)
        elif (ahead := card.nodes.get(choice.go)) and (
            ahead.exits() or (ahead.do.given and not no_effect.needless(site, ahead.do, who))
        ):
            return None
    return next(iter(refusals), None)


def _needs_their_word(
    site: Site, frame: SceneFrame, option: str, doer: Character, chooser: Character
) -> bool:
    """A risk that calls for another player's character is taken only once that player has voted for it."""
    world, prompt = site.world, site.stack.prompt
    card, choice = world.content.stories[frame.card], node_of(frame, world.content).options[option]
    if not choice.needs.personal or not casting.at_anothers_risk(site, card, choice, doer, chooser):
        return False
    backers = [who for who, answer in prompt.answers.items() if answer == option] if prompt else []
    return all(world.runner(world.characters[who]) != world.runner(doer) for who in backers)


def _enter(site: Site, frame: SceneFrame, node: Node) -> None:
    actor, do, stood = site.world.characters[frame.actor], node.do, site.present
    provoked, coverer = _provoked(frame, site.world.content), assists.shield(site, do, actor)
    before = [(who, state, who.states[state]) for who in stood for state in FATAL] if site.sortie else []
    frame.entered = True
    if frame.node == START and (card := site.world.content.stories[frame.card]).speech:
        frame.understood = speech.listen(site, card)
    told = site.tell(SceneEntered(who=frame.actor, card=frame.card, node=frame.node, recalled=frame.recalled))
    told.understood = frame.understood or None
    if frame.trophies and do.gain:
        # The fallen have dropped their weapons already.
        do, frame.trophies = do.model_copy(update={"gain": goods.without(do.gain, frame.trophies)}), {}
    if coverer:
        do = do.model_copy(update={"actor": do.actor | {"wounds": 0}})
    effects.apply(replace(site, exact=improvised.is_improvised(frame.card)), do, actor, provoked)
    if coverer:
        assists.cover(replace(site, unprovoked=not provoked), coverer, actor, node.do.actor["wounds"])
    site.tell_fallen(stood)
    if site.sortie and any(who.states[state] > level for who, state, level in before):
        site.sortie.turns.halted = True


def _provoked(frame: SceneFrame, content: Library) -> bool:
    """Whether a choice or a roll lies between the card's start and the frame's node."""
    nodes, name = content.stories[frame.card].nodes, START
    while name and name != frame.node:
        name = "" if nodes[name].options or nodes[name].roll else nodes[name].go
    return not name


def _go(site: Site, frame: SceneFrame, node: str) -> None:
    if node:
        frame.node, frame.entered = node, False
    else:
        site.stack.frames.pop()
