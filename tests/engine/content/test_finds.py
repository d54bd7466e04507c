"""What a sortie finds is what its text describes.

A list of words cannot read: it catches a find that the text never mentions, and a blind draw where
nothing is shut. Add a word when a new card names a thing in a new way.
"""

import re

from tests.engine.content.sortie_cards import SEARCHES, SORTIE_CARDS, TRIALS, reachable
from tests.scenarios import every, homes
from tests.texts import texts_of

CARD_TEXTS = {name: texts_of(scenario).cards for name, scenario in homes("stories").items()}
NAMES = {
    "water": "вод[аыуе]|лёд|льд|сосульк|струя",
    "canned_food": "банк|банок|тушён|шпрот|консерв",
    "raw_food": "мяс|сал[оа]|круп|хлеб|буханк|рыб|лещ|вобл|риса|конин|колбас|гриб|голуб|крыс|мук|зерн|мёд|"
    "сыр|молок",
    "vegetable": "картоф|картош|свёкл|лук|морков|реп[аыуо]|брюкв|капуст|кочан|тыкв|яблок|огур|клубн|редьк|"
    "шампиньон",
    "bandage": "бинт|полос",
    "medicine": "таблет|ампул|аптечк|лекарств",
    "herbal_medicine": "настойк|пузыр[её]|прополис|лимон|травян|маз[ьи]",
    "wood": "доск|дощеч|щеп|черенок|табурет|швабр",
    "component": "проволок|шуруп|винт|жест[ьи]|прут|верёвк|струн|дворник",
    "mechanical_part": "подшипник|рубильник|вентиль|домкрат|шкив|тяг[ау]|примус|педаль|будильник",
    "electrical_part": "катушк|моторчик|обмотк|радиоламп|приёмник|реле|фонар",
    "weapon_part": "пружин|ловушк|затвор",
    "filter": "фильтр",
    "reagent": "марганцовк|эссенци|щёлок|реактив|проявител|закрепител|порох|антифриз",
    "herb": "мят[аыу]|укроп|таба[кч]|столетник|ромашк|полын|хрен",
    "shell": "гильз",
    "lockpick": "отмычк",
    "hacksaw": "ножовк",
    "knife": "нож(?!к|овк)|напильник",
    "axe": "топор",
    "pistol": "пистолет",
    "rifle": "винтовк",
    "shotgun": "ружь|двуствол",
    "ammo": "патрон",
    "sugar": "сахар|рафинад",
    "moonshine": "самогон|бутыл",
    "alcohol": "спирт",
    "cigarette": "сигарет|папирос|курев|окур|самокрут",
    "coffee": "кофе",
    "book": "книг|книж|учебник|журнал|подшивк|справочник|детектив|отчёт|облигаци|плакат|альбом|"
    "атлас|каталог|роман",
    "jewelry": "кольц|серьг|брошь|цепочк|серебр",
    "guitar": "гитар",
}
SHUT = "свёрт|уз[её]л|меш[ок]|ящик|коробк|полк|полок|стеллаж|кладов|сундуч|шкаф|посылк|контейнер|двер|люк"


def told(name, card, node):
    """All that a player can have read of the card by the end of this node."""
    before = [earlier for earlier in card.nodes if node in reachable(card, earlier)]
    return " ".join(
        CARD_TEXTS[name].plain(f"{name}-{each}", name="", g="m", who="", wg="m") for each in before
    )


def mentions(text, stems):
    return re.search(rf"\b(?:{stems})", text, re.IGNORECASE)


def nodes():
    """Not those of a character's or a story's own trial, which may rely on what was told before."""
    for name, card in SORTIE_CARDS.items():
        if name not in TRIALS or not (card.when.preset or card.when.recalls):
            yield from ((name, card, node, card.nodes[node].do) for node in card.nodes)


def test_every_certain_find_is_named_in_the_text():
    unnamed = [
        f"{name}-{node}: {item}"
        for name, card, node, do in nodes()
        for item in do.gain
        if not mentions(told(name, card, node), NAMES[item.removeprefix("broken_")])
    ]
    assert unnamed == []


def test_loot_is_drawn_only_from_something_shut():
    in_plain_sight = [
        f"{name}-{node}"
        for name, card, node, do in nodes()
        if do.loot and not mentions(told(name, card, node), SHUT)
    ]
    assert in_plain_sight == []


def test_a_third_of_the_common_searches_still_draw_on_the_place():
    common = [card for card in SEARCHES.values() if not card.place]
    assert sum(any(node.do.loot for node in card.nodes.values()) for card in common) >= len(common) / 3


def test_what_the_lesser_fittings_need_turns_up_in_searches_and_in_loot():
    needed = {"sugar", "reagent", "herb", "shell", "electrical_part", "weapon_part", "broken_pistol"}
    common = [node for card in SEARCHES.values() if not card.place for node in card.nodes.values()]
    assert needed <= {item for node in common for item in node.do.gain}
    assert needed <= {item for place in every("locations").values() for item in place.loot}
