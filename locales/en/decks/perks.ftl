perk_second_wind = Second wind
    .about = At home: your fatigue −3.
    .used = { $name } rubs { G($g, "his", "her") } face with both hands, ears too, and asks what else needs doing.

perk_hidden_rusk = Something put by
    .about = At home: raw food and a vegetable go into the stores.
    .used = { $name } prises off the skirting board in the corner. Out come a twist of pearl barley and an onion. The rainy day is deemed to have arrived.

perk_heart_to_heart = Heart to heart
    .about = At home: depression −2 for whoever is most depressed.
    .used = { $name } plans the first day of peace out loud: where to go, and what to eat there. Things get stuck at the ice cream, because it was nicer on the quay but bigger by the circus.

perk_steady_hands = A light touch
    .about = At home: wounds −1 for whoever is worst hurt.
    .used = { $name } holds a needle in the flame and pulls a thread out of a lining. Five stitches, and the bleeding stops.

perk_tin_can_alarm = Tins on a tripwire
    .about = At home: the next raid is weaker – theft −2, wounds −2.
    .used = { $name } runs a wire across the yard and hangs empty tins on it, a steel nut in each. Then { G($g, "he", "she") } writes on the gate: “Mines”.

perk_caulked_cracks = Stop the cracks
    .about = At home: cold −2, and no firewood needed.
    .used = { $name } goes along the walls with a lit splinter and, wherever the flame leans, rams in stuffing from an old mattress. The house stops whistling.

perk_cats_step = Cat’s feet
    .about = On a run: noise drops to 1.
    .used = { $name } pulls socks on over { G($g, "his", "her") } boots and stands still until the trickle of plaster can be heard again.

perk_short_cut = Back ways
    .about = On a run: time +3.
    .used = { $name } remembers a gap in a fence that brings you out right behind Bondarnaya. So there’s no hurry to get back.

perk_nose_for_caches = A nose for a cache
    .about = On a run: two finds, with no noise and no time spent.
    .used = { $name } thinks where { G($g, "he", "she") } would have hidden it, and puts a hand in. There’s something there.

perk_tools_in_boot = Tools in a boot
    .about = On a run: a lockpick and a hacksaw appear in the bag.
    .used = { $name } reaches down one boot and draws out a bent spoke and a saw blade wrapped in tape. They have been chafing all this time.

perk_grit_teeth = Grit your teeth
    .about = On a run: your wounds −1 and fatigue −1.
    .used = { $name } leans against a wall, straps up everything that hurts and counts to a hundred. At eighty it eases.

perk_sure_tip = A sure tip
    .about = On a run: a tin of food goes into the bag.
    .used = Behind the red pipe, Minka said, at shoulder height. { $name } gropes about for a long time, then realises whose shoulder, and kneels down.
