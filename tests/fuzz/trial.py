"""Any files are either refused in words, or a campaign can be played and drawn with them."""

from engine.content import ContentError, Edition, scenario_ids
from engine.content.checks.packs import shipped_ids
from engine.content.pack_cards import library_with
from engine.content.pack_files import from_files
from engine.content.pack_writing import without_words
from engine.rules import game
from tests.engine.rules.driver import play_out
from tests.texts import RU
from tests.tgbot.views.phone import viewer_of, visible_text
from tgbot.proofread import proofread_pack
from tgbot.text.faults import in_english
from tgbot.views import illustrations
from tgbot.views.boards.board import board
from tgbot.views.settings import pack_faults
from tgbot.views.sortie import sortie

MOST_COMMANDS = 5000


def passed(files):
    try:
        proofread_pack(pack := from_files(files))
    except ContentError as error:
        assert all(in_english(error.faults)) and visible_text(pack_faults.refused(RU, error.faults))
        return None
    # What a finished campaign is left with, once the author is forgotten.
    assert proofread_pack(without_words(pack))
    return pack


def play(pack, seed):
    """Returns the pack's cards that came up. The shipped ones count as seen, so they are dealt last."""
    scenario = pack.scenario or scenario_ids()[seed % len(scenario_ids())]
    content, edition = library_with(scenario, [pack]), Edition(scenario=scenario, packs=(pack.hash,))
    world = game.new_world(str(seed), shipped_ids(), content=content, edition=edition)
    journal, drawn, reported = [], None, 0
    for count, (_, _, events) in enumerate(play_out(world, seed)):
        assert count < MOST_COMMANDS, "the campaign does not end"
        journal += events
        moment, trip = (world.turn, world.stage, world.home.prompt and world.home.prompt.id), world.sortie
        if moment != drawn and world.stage != "lobby":
            assert visible_text(board(viewer_of(world), [e for e in journal[reported:] if e.to is None], []))
            drawn, reported = moment, len(journal)
        if trip and any(event.to for event in events):
            for player in {world.characters[who].player for who in trip.party} - {None}:
                if world.seat(player).presence == "here":
                    told = [event for event in journal[trip.stack.since - 1 :] if event.to]
                    assert visible_text(sortie(viewer_of(world, player), told))
    if pack.scenario or world.shelter.house not in shipped_ids():
        assert illustrations.house(viewer_of(world)).attachment.draw()
    return {card for card in world.decks.drawn if card not in shipped_ids()}
