"""Accounts for every number on a screen: some check plays it out, or it is listed here as no promise."""

import re
from fnmatch import translate

from fluent.syntax.serializer import serialize_pattern

from engine.content.terms import STATES
from tests.calibration.checks import CHECKED
from tests.calibration.checks.work import tally
from tests.texts import CONTENT, RU
from tgbot.text import words

# A percentage, a range, a tick, an "at least", a die's threshold, or odds in other words.
_PROMISE = re.compile(
    r"\d(?:–\d+)? ?%|\d ?[–-] ?\d|от \d+ до \d|✓|не меньше|как минимум|хотя бы \d|"
    r"\d\+|\d из 10\b|шанс\w* \d+ из",
    re.I,
)
# How many of them a checked message holds, where it is not one. A figure added to it has no check yet.
_FIGURES = {
    "watch-extent": 0,
    "watch-risk": 3,
    "fight-reroll": 3,
    "shares-risk": 2,
    "shares-wounds": 2,
    "shares-illness": 2,
}
_FIGURES |= {"reference-dawn.text": 3, "reference-house.text": 3, "roll-thirst": 2}
_FIGURES |= {"question-watch": 0, "price-time": 0, "fight-damage.each": 0, "fight-damage.lethal": 0}
_FIGURES |= {"risk-harm": 0, "risk-cost": 0, "shares-safe": 0, "price-debt": 0, "price-throw": 0}

# These look like promises, and are none.
_LOOK_ALIKES = {
    "a rule's limit, which no die decides": "reference-stat reference-basics.text reference-trade.text "
    "advice-outsider lobby-few making-stat hello-description* lobby-days-secret fault-*",
    "the ends of a scale": "reference-contents reference-states.text chronicle.legend",
    "the weight of a bag, and the room in it": "sortie-bag load-weight trade-heavy",
    "an example of a time to type": "refusal-unread_quiet refusal-unread_setting prompt-quiet",
    "a roll that has been made": "private-luck",
    "a pack that is on": "packs-line",
    "a wish that has come true": "wish-title wish-on-sheet",
    "a story's own words": "card:raid_prison_gang.radio card:pair_ice_called-start",
}
# Any other number is in one of these. None of them may hold a percentage, a range or a tick.
_FACTS = {
    "what has happened": "told-* change-* work-* roll-* private-result private-somebody raid-* "
    "sortie-meanwhile.* private-capped toast-* recap-*",
    "how things stand now": "board-* tactics-order sortie-heading sortie-leaving sortie-destination "
    "goal-progress load-* trade-* bond-line.* wish-* refusal-needs_boards refusal-not_so_cold "
    "warning-withholding sheet-* me-* city-* fight-throw fight-twin fight-outcome price-balance.* aside-*",
    "a fixed price or effect, which the rules' own tests hold to the rulebook": "item-*.count item-*.lack "
    "task-ripens cell-rubble price-noise price-time.there prompt-price private-option "
    "goal-stakes goal-effect.* assist-* "
    "sortie-hush bedside-*.button shares-* reference-* fitting-*.about recipe-*.about trait-*.about "
    "skill-*.about stat-*.about stance-*.about hint-* risk-remorse confirm-going*",
    "the value that a button sets": "habits-*",
    "a name": "fitting-second_bed.short",
    "a card's own text": "card:*",
}


def _matcher(listed):
    return re.compile("|".join(translate(key) for keys in listed.values() for key in keys.split())).match


_looks_alike, _is_fact = _matcher(_LOOK_ALIKES), _matcher(_FACTS)
_STATE_ICONS = {RU.plain(f"state-{state}.icon"): state for state in STATES}
_ICONS = "|".join([*_STATE_ICONS, *(words.icon(RU, item) for item in CONTENT.items)])
_CHANGES = "|".join(
    RU.plain(f"change-{what}").replace(" ", r"\s")
    for what in ("cold", "boards", "time", "noise", "raid-theft", "raid-wounds")
)
# Views put these together without a message.
_BARE = {
    "the tick on the button that is chosen": r"^✓ ",
    "a character's state, or goods, after the icon": rf"(?:{_ICONS})\d+(?![\d%–+])",
    "the same by name, or a change to it": rf"(?:{_ICONS})[\xa0 ][а-яё.\xa0 ]+[+−]?\d+(?![\d%–+])",
    "a change that has happened": rf"(?:{_CHANGES})\s[+−]\d+(?![\d%–+])",
    "how many are made, or in the bag": r"×\d+(?![\d%–+])",
    "a row of a table in /rules": r"(?m)^[А-Я][а-я]+ +(?:[\d?!·] +){4,5}[\d?!·]$",
    "the value of a lot in a trade": r"^[+−] [А-Я][а-я. ]+ \d+(?: ×\d+)?$",
    "dice that have been thrown": r"(?m)^🎲 [^:\n]+: (?:(?:[\w-]+ )?\d+(?:[+−]\d=−?\d+)?(?: [✓✗])?(?:, |$))+",
    "a player's name": r"<Игрок \d+>",
}


def unchecked_messages(catalog=RU.interface):
    """Those that promise something that no check reads, whether or not a campaign gets to show them."""
    for key, pattern in catalog.patterns.items():
        source = re.sub(r"\{ \$\w+ \}", "7", serialize_pattern(pattern))
        figures = len(_PROMISE.findall(source))
        if not _looks_alike(key) and figures != (_FIGURES.get(key, 1) if key in CHECKED else 0):
            yield f"{key} has {figures} figure(s) that look like promises; see tests/calibration/checks"


def unaccounted(shown):
    """A number belongs to the shortest message around it."""
    numeric = {
        (one.text.lower(), one.key) for one in shown.phrases if re.search(r"[\d✓]|не меньше", one.text)
    }
    numeric = sorted(numeric, key=lambda pair: len(pair[0]))
    for piece in (shown.text, *(button.label for button in shown.buttons)):
        lower = piece.lower()
        places = [(found.span(), True) for found in _PROMISE.finditer(piece)]
        places += [(found.span(), False) for found in re.finditer(r"\d+", piece)]
        for (start, end), promising in places:
            around = [
                (len(text), key)
                for text, key in numeric
                if lower.find(text, max(0, end - len(text)), start + len(text)) >= 0
            ]
            keys = [key for length, key in around if length == around[0][0]]
            if not any(
                key in CHECKED or _looks_alike(key) or (_is_fact(key) and not promising) for key in keys
            ):
                bare = (found.span() for pattern in _BARE.values() for found in re.finditer(pattern, piece))
                if (keys and promising) or not any(left <= start and end <= right for left, right in bare):
                    context = piece[max(0, start - 25) : end + 15].replace("\n", " / ")
                    yield f"{(keys or ['no message'])[0]}: nothing checks a number in «{context}» [{shown}]"


def misstated(shown):
    """The facts that the odds are weighed against: the stock, the cold and everybody's states."""
    if shown.name != "board" or shown.world.stage not in ("day", "evening", "dawn"):
        return
    world = shown.world
    for line in shown.said("board-house"):
        if (line.numbers[0], line.numbers[-2]) != (world.shelter.cold, len(world.shelter.boarded)):
            yield f"the house is not as in «{line.text}» [{shown}]"
    for line in shown.said("board-house-mild"):
        if line.numbers[0] != len(world.shelter.boarded):
            yield f"the house is not as in «{line.text}» [{shown}]"
    for line in shown.said("goal-progress"):
        deed, aim = line.arguments["deed"], world.aim
        asked = world.content.goals[aim.card].need.tally[deed]
        if tuple(line.numbers) != (world.tally(deed) - aim.tally[deed], asked):
            yield f"the goal is not as in «{line.text}» [{shown}]"
    for person in shown.said("board-person"):
        line = shown.text[shown.text.rindex(person.text) :].partition("\n")[0].partition(" · ")[0]
        told = {
            _STATE_ICONS[icon]: int(n) for icon, n in re.findall(rf"({'|'.join(_STATE_ICONS)})(\d)", line)
        }
        if told != {state: n for state, n in world.characters[shown.named(line)[0]].states.items() if n}:
            yield f"the states are not as in «{line}» [{shown}]"
    for stock in re.findall(r"(?m)^💧\xa0.*$", shown.text)[-1:]:
        if any(world.shelter.stock.get(item, 0) != n for item, n in tally(stock).items()):
            yield f"the stock is not as in «{stock}» [{shown}]"
