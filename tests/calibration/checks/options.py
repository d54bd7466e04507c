"""The figures beside the options of a card, a meeting or a fight, and the risks that are not beside them."""

import re
from dataclasses import dataclass
from itertools import takewhile

from engine.content.terms import STATES
from engine.rules.state.character import FATAL
from engine.rules.state.frames import LoadFrame, PlainFrame
from tests.calibration.checks import reads
from tests.calibration.promises import Promise, always, chance
from tests.calibration.replay import Replay, Run, change
from tests.texts import RU

_CHOICES = ("choice", "sortie_choice")
_MOVES_ON = ("heard", "out_of_time", "homeward", "raid", "work")


def prompt_of(world, away):
    return (world.sortie and world.sortie.stack.prompt) if away else world.home.prompt


def is_tactical(world):
    """Such a fight's options have checks of their own."""
    frames = world.sortie.stack.frames if world.sortie else []
    return bool(frames and getattr(frames[-1], "tactics", None))


def choose(run, who, option, away):
    """The others vote alike; in a fight, those who have not chosen stay, bare-handed."""
    prompt = prompt_of(run.world, away)
    run.answer(who, option, away)
    for other in prompt.asked:
        if prompt_of(run.world, away) is prompt and (other not in prompt.answers or not away):
            run.answer(other, "fists" if away else option, away)
    while prompt.topic == "fight" and (asked := prompt_of(run.world, away)) and asked.topic == "reroll":
        run.answer(asked.asked[0], asked.default, away)


def consequences(events):
    """Up to the next question, card or round."""
    chosen = list(takewhile(lambda event: event.kind in _CHOICES, events))

    def same_step(event):
        if event.kind in _CHOICES:
            return event.topic == "reroll"
        return event.kind not in _MOVES_ON and (event.kind != "scene" or event.card == chosen[0].card)

    return chosen + list(takewhile(same_step, events[len(chosen) :]))


@dataclass
class Outcome:
    """`step` is what the option did before anything else was asked, and `card` all that the card then did."""

    step: Run
    card: Run
    fight: bool
    heard: bool


def play_option(run, who, option, away, after_fight):
    world = run.world
    choose(run, who, option, away)
    run.events = [event for event in run.events if event.kind not in ("returned", "plan_changed")]
    step = consequences(run.events)
    following = run.events[len(step)] if len(run.events) > len(step) else prompt_of(world, away)
    fight = getattr(following, "topic", "") == "fight"
    stack = world.sortie.stack if away else world.home
    while (prompt := stack.prompt) and len(step) <= len(run.events):
        frame = stack.frames[-1]
        if after_fight and frame.kind == "fight" and frame.tactics:
            # Both kinds of fight end in the same way, and the rulebook's is the one that can be won at will.
            frame.tactics = stack.prompt = None
            run.go_on()
            continue
        if after_fight and frame.kind == "fight":
            # The fight is to be won, so the foes are caught unawares in every round.
            frame.ambush = True
            answer = {"fight": "fists", "terms": "refuse"}.get(prompt.topic, prompt.default)
        elif prompt.topic == "scene" and frame.card == step[0].card:
            answer = prompt.default
        else:
            break
        choose(run, next(one for one in prompt.asked if one not in prompt.answers), answer, away)
        if stack.prompt is prompt:
            break
    card = takewhile(lambda e: e.kind not in _MOVES_ON and getattr(e, "topic", "") != "search", run.events)
    card = Run(None, list(card))
    return Outcome(Run(None, step), card, fight, away and _heard(run, step[0]))


def _heard(run, choice):
    """Whether the option's own noise brings somebody, whatever else the card goes on to do."""
    if not any(roll.purpose == "noise" and not roll.good for roll in choice.rolls):
        return False
    if not run.first("heard") and "warn" in run.world.sortie.turns.assists.values():
        trip = run.world.sortie
        trip.stack.frames, trip.stack.prompt, trip.fled = [LoadFrame("haul"), PlainFrame("search")], None, []
        for who in trip.party:
            run.world.characters[who].states["wounds"] = 0
        run.go_on()
    warning = run.first("assist", how="warn")
    return not (warning and warning.worked)


def offered(shown):
    """Each open option's move, who would make it, and all that the screen says of it."""
    lines = shown.said("prompt-price")
    for button in shown.buttons:
        move, world = button.move, shown.world
        prompt = move.verb in ("vote", "answer") and prompt_of(world, move.verb == "answer")
        if not prompt or prompt.topic not in ("scene", "encounter", "fight", "terms") or "🚫" in button.label:
            continue
        caption = button.label.removeprefix("💡 ").removeprefix("✓ ").removeprefix("▸ ").partition(" · ")[0]
        text = " ".join([button.label, *(one.text for one in lines if one.arguments["label"] == caption)])
        if move.verb == "answer":
            yield move, move.n, text
            continue
        voters = [who for who in prompt.asked if shown.player in (None, world.runner(world.characters[who]))]
        if voters:
            yield move, voters[len(caption) % len(voters)], text


def _staged(shown, who, move):
    """As the reader knows the world, unless the option itself shows a secret."""
    for world in (shown.known(), shown.real()):
        if Run(world, []).allows(world.runner(world.characters[who]), move):
            return world
    return None


def _asks_again(card, names):
    nodes = [card.nodes[name] for name in names if name]
    return any(node.options or _asks_again(card, node.exits()) for node in nodes)


def _fate(who, run):
    """A story point answers one fatal state."""
    before = sum(who.states[state] >= 4 for state in FATAL)
    after = sum(who.states[state] + change(run.events, state, who.id) >= 4 for state in FATAL)
    return None if after <= before else "death" if after > who.story_points else "brink"


def shaken(who, run):
    rolls = (roll for event in run.events for roll in event.rolls)
    return any((roll.purpose, roll.who, roll.good) == ("empathy", who.id, False) for roll in rolls)


def risks(shown, text, reader, key):
    """By character: the figures for one who stands by, and for the one who acts."""
    told = {}
    for line in shown.said(f"risk-{key}", within=text):
        if f"{line.text} (" in text:
            continue  # It is another option's, and this one's goes on to say whose deed it must be.
        for person in shown.said("risk-person", within=line.text):
            for found in re.finditer(rf"{re.escape(person.text)}(?! \()", line.text):
                both = told.setdefault(shown.named(found[0])[0], [0, None])
                both[person.arguments["if_doer"]] = person.per_cents
    for mark in shown.said(f"price-{key}", within=text):
        told[reader] = [mark.per_cents, None]
    for line in shown.said(f"risk-{key}.everyone", f"risk-{key}.doer", within=text):
        both = [line.per_cents, None] if line.key.endswith("everyone") else [0, line.per_cents]
        told = dict.fromkeys(range(len(shown.names)), both)
    return told


class _Option:
    def __init__(self, shown, world, move, who, text):
        self.shown, self.world, self.option, self.who, self.text = shown, world, move.what, who, text
        away = move.verb == "answer"
        frame = (world.sortie.stack if away else world.home).frames[-1]
        card = world.content.stories[frame.card] if frame.kind == "scene" else None
        self.choice = card and card.nodes[frame.node].options.get(move.what)
        self.asks_again = self.choice and _asks_again(card, (self.choice.go, self.choice.fail))
        self.topic, self.after_fight = prompt_of(world, away).topic, "после боя" in text
        self.replay = Replay(world, play_option, who, move.what, away, self.after_fight)
        party = world.sortie.party if world.sortie else []
        out = world.sortie.fled if world.sortie else []
        self.people = [
            one for one in world.household if (one.id in party) == away and not one.down and one.id not in out
        ]

    def figure(self, key):
        return next((phrase.per_cents or 100 for phrase in self.shown.said(key, within=self.text)), None)

    def promise(self, kind, figure, happened, about=""):
        def if_chosen(outcome):
            chosen = any(getattr(event, "option", "") == self.option for event in outcome.step.events)
            return happened(outcome) if chosen else None

        return chance(kind, figure, self.replay, if_chosen, f"{about} «{self.text}»".strip())

    def doer(self, outcome):
        return (outcome.step.first("scene") or outcome.step.events[0]).who

    def succeeded(self, outcome):
        step = outcome.step
        if self.topic == "fight":
            blows = step.all("attack", who=self.who)
            return any(blow.damage for blow in blows) if blows else None
        if hiding := step.first("hiding"):
            return hiding.hidden
        entered = step.first("scene")
        return (entered.node if entered else "") == self.choice.go

    def odds(self):
        if figure := self.figure("price-odds"):
            kind = "odds of a blow" if self.topic == "fight" else "odds of a check"
            yield self.promise(kind, figure, self.succeeded)
        if figure := self.figure("price-heard"):
            yield self.promise("price-heard", figure, lambda outcome: outcome.heard)
        if figure := self.figure("price-backstab"):
            yield self.promise("price-backstab", figure, lambda one: any(_wounded(one.step.all("fled"))))
        if self.choice:
            figure = self.figure("price-fight")
            promise = self.promise(
                "price-fight" if figure else "no fight", figure or 0, lambda one: one.fight
            )
            promise.least *= not self.asks_again
            yield promise
        for price in self.shown.said("price-time", within=self.text):

            def spent(outcome, n=price.numbers[0]):
                return -change(outcome.step.events[:1], "", kind="time") == n

            yield always("price-time", self.replay, spent, self.text)

    def _rise(self, outcome, icon, who):
        state = next(state for state in STATES if RU.plain(f"state-{state}.icon") == icon)
        return change(outcome.step.all("scene"), state, who.id), 4 - who.states[state]

    def harms(self):
        for line in self.shown.said("risk-harm", within=self.text):
            for icon, n in re.findall(r"(\S+)\+(\d)", line.text):

                def no_worse(outcome, icon=icon, n=int(n)):
                    worst = max(self._rise(outcome, icon, who)[0] for who in self.people)
                    return None if self.succeeded(outcome) else worst <= n

                yield self.promise("risk-harm", 100, no_worse)
        # A test of conscience and a failure's harm quote a state in the same way, and have their own checks.
        certain = self.text
        for line in self.shown.said(
            "risk-harm", "risk-remorse", "risk-remorse.doer", "risk-remorse.everyone"
        ):
            certain = certain.replace(line.text, "")
        for line in self.shown.said("risk-cost", within=certain):
            icon, n = line.arguments["state"].split("+")

            def paid(outcome, icon=icon, n=int(n)):
                rises = [self._rise(outcome, icon, who) for who in self.people]
                return None if outcome.step.first("assist") else any(by >= min(n, room) for by, room in rises)

            yield self.promise("risk-cost", 100, paid)

    def risks(self):
        """Where the card asks again, a figure lies between the risk so far and that of the safe answers."""
        # What winning would cost the conscience was told beside the attack.
        fights_on = self.topic == "fight" and self.option != "flee"
        if self.shown.said("price-throw", within=self.text):
            return  # It stakes everybody's life, and has a check of its own.
        for key in ("death", "brink", *["remorse"] * (not fights_on)):
            told = risks(self.shown, self.text, self.who, key)
            # In a fight each scavenger has a screen of their own, which tells their own risk.
            for who in (one for one in self.people if self.topic != "fight" or one.id in (self.who, *told)):
                standing_by, acting = told.get(who.id, (0, None))
                cases = [(None, standing_by)] if acting is None else [(False, standing_by), (True, acting)]
                for acts, figure in cases:
                    yield from self._risk(key, who, acts, figure)

    def _risk(self, key, who, acts, figure):
        def over(part):
            def happened(outcome):
                run = getattr(outcome, part)
                if acts is not None and (self.doer(outcome) == who.id) != acts:
                    return None
                if key != "remorse":
                    return _fate(who, run) == key
                # Nobody who has fallen is tested.
                return None if run.first("fell", who=who.id) and not self.choice else shaken(who, run)

            return happened

        kind, about = f"risk of {key}" if figure else f"no risk of {key}", self.shown.names[who.id]
        late = key == "remorse" and self.after_fight
        promise = self.promise(kind, figure, over("card" if late else "step"), about)
        if self.asks_again and figure:
            yield Promise(kind, promise.least, 100, self.replay, over("card"), promise.about)
            promise.least = 0
        yield promise


def _wounded(events):
    return (one.what == "wounds" for event in events for one in event.changes)


@reads(
    *(
        "price-odds",
        "price-heard",
        "price-backstab",
        "price-fight",
        "price-time",
        "price-death",
        "price-brink",
    ),
    *("risk-harm", "risk-cost", "risk-person", "risk-remorse.doer", "risk-remorse.everyone"),
)
def options(shown):
    for move, who, text in () if shown.name == "sortie" and is_tactical(shown.world) else offered(shown):
        if world := _staged(shown, who, move):
            option = _Option(shown, world, move, who, text)
            yield from option.odds()
            yield from option.harms()
            yield from option.risks()
