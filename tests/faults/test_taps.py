"""Taps that come together, late, twice or in a flood, through the game's own handlers."""

import asyncio
import itertools

from engine.content import shipped
from engine.content.terms import Condition
from engine.rules.state.frames import SceneFrame
from tests.e2e.players import tap, with_buttons
from tests.faults.party import Party, button, moves

TOO_OLD = "Bad Request: query is too old and response timeout expired or query ID is invalid"


async def test_two_taps_at_once_on_a_choice_that_spends_a_can_spend_one(party):
    card, node, option = min(
        (name, place, option)
        for name, card in shipped().library.stories.items()
        for place, node in card.nodes.items()
        for option, choice in node.options.items()
        if getattr(card, "where", "") == "sortie"
        and choice.pay == {"canned_food": 1}
        and not choice.check
        and choice.needs == Condition()
    )

    def offer(site):
        site.items["canned_food"] = 2
        site.stack.frames.append(SceneFrame(card, node, 0, entered=True))

    await party.go_out(party.anna)
    await party.meet(offer)
    scene, before = party.scene(party.anna), party.world.seq
    taps = [party.anna.press(scene, button(scene, "answer", option)) for _ in range(2)]
    first, second = [(await each.wait()).text for each in taps]
    await party.bot.idle()

    assert not first and "устарела" in second
    changes = [c for e in party.bot.campaigns.journal(party.campaign.id, before) for c in e.changes]
    assert [change.by for change in changes if change.what == "canned_food" and change.by < 0] == [-1]


async def test_a_first_days_button_on_the_fifth_gets_a_toast_and_the_current_screen(party):
    board, order = party.board, button(party.board, "order")
    await party.until("day", day=5)
    before = party.world
    assert "устарела" in await tap(party.bot, party.anna, board, order)
    assert party.world == before
    menu = with_buttons(party.anna, party.group, ephemeral=True)
    assert {move.stamp for move in moves(menu, "order").values()} == {before.turn}


async def test_a_sorties_first_step_tapped_at_the_second_gets_a_toast_and_the_current_step(party):
    await party.go_out(party.anna)
    scene = party.scene(party.anna)
    step = button(scene, "answer")
    await tap(party.bot, party.anna, scene, step)
    before = party.world
    assert "устарела" in await tap(party.bot, party.anna, scene, step)
    assert party.world == before
    shown = moves(party.scene(party.anna), "answer").values()
    assert {move.stamp for move in shown} == {before.sortie.stack.prompt.id}


async def test_a_choice_whose_toast_is_too_old_counts_once_even_if_it_comes_again(party):
    await party.go_out(party.anna)
    scene, before = party.scene(party.anna), len(party.told("sortie_choice"))
    party.tg.faults.error("answerCallbackQuery", code=400, description=TOO_OLD)
    pressed = party.anna.press(scene, button(scene, "answer"))
    await party.bot.idle()
    assert pressed.answer is None
    await party.bot.restart()
    party.tg.replay(pressed.update_id)
    await party.bot.idle()
    assert len(party.told("sortie_choice")) == before + 1


async def test_a_refused_tap_that_comes_again_does_not_undo_the_order_confirmed_after_it(party):
    """A bot that is killed gets its last updates again, and by then the bed may be free."""
    await party.stage(lambda world: world.shelter.fittings.update(bed=world.shelter.reached[-1]))
    await party.until("evening")
    await party.on_board(party.boris, "role", "bed")
    refused = party.anna.press(party.board, button(party.board, "role", "bed"))
    await party.on_board(party.anna, "role", "guard")
    await party.on_board(party.boris, "role", "floor")
    await party.bot.restart()
    party.tg.replay(refused.update_id)
    await party.bot.idle()
    assert [who.plan.role for who in party.world.characters[:2]] == ["guard", "floor"]


async def test_forty_taps_under_a_429_are_all_kept_in_one_edit_and_other_groups_do_not_wait(party):
    other = await Party.gather(party.bot)
    board, edits, others_edits = party.board, party.board.edits, other.board.edits
    orders = [found for found, move in moves(board, "order").items() if move.what.startswith("cellar")]
    flood = party.tg.faults.flood("edit", party.group, retry_after=30)

    async def change_mind(user, first):
        for order in itertools.islice(itertools.cycle(orders), first, first + 10):
            assert "действие 1" in (await user.tap(board, order)).text
        return moves(board, "order")[order].what

    last = await asyncio.gather(*map(change_mind, party.users, itertools.count()))
    await party.bot.until(lambda: not flood.left)
    await other.anna.tap(other.board, button(other.board, "order"))
    await party.bot.until(lambda: other.board.edits > others_edits)
    assert [who.plan.orders[1] for who in party.world.characters] == last
    assert board.edits == edits

    # The wait is kept in memory and in real time, so a restart stands for its end.
    await party.bot.stop()
    party.bot.clock.advance(30)
    party.bot.campaigns.health.heard(party.bot.clock())
    await party.bot.start()
    await party.bot.idle()
    assert board.edits == edits + 1


async def test_a_tap_turned_away_as_too_fast_does_not_count_when_it_comes_again(party):
    bot, board = party.bot, party.board
    wood, components = (button(board, "order", f"cellar.{item}") for item in ("wood", "component"))
    bot.settings = bot.settings.model_copy(update={"user_rate_factor": 0.25})
    await bot.restart()
    *_, too_fast = [party.anna.press(board, wood) for _ in range(20)]
    assert "не засчитано" in (await too_fast.wait()).text
    while "не засчитано" in (await party.anna.tap(board, components)).text:  # noqa: ASYNC110
        await asyncio.sleep(0.2)
    await bot.restart()
    party.tg.replay(too_fast.update_id)
    await bot.idle()
    assert party.world.characters[0].plan.orders == {1: "cellar.component"}
