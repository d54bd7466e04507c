from engine.rules.advice import day


def test_the_advice_is_saved_with_the_day_so_that_no_screen_works_it_out_again(play):
    play.start()
    world = play.world
    assert len(world.advice.tips) == 4 and day.current(world) is world.advice
    play.to_stage("evening")
    assert not play.world.advice.tips
