river_port = River Port
    .about = There is still cargo on the barges, tinned food and sugar, only the quays have new owners now, with weapons.
    .arrive = The Olma lies black beyond the quay, without a single buoy. Three barges have settled against the wall. A crane has been holding a container over them ever since September, and the cable creaks in the wind. Warehouses and offices line the quay.
    .special = Go fishing
    .visited = A shell has undermined the quay. One barge is down by the stern, and more tracks lead to the other two.
    .robbed = The gangplanks have been taken in. A description is painted in red lead on the side of the end barge, and some of it fits.
    .helped = A ladder has been let down from the quay to the barges, its rungs wrapped in rags so as not to knock. A lantern blinks briefly from a barge: you have been recognised.

river_port_look-start = { $name } climbs to the first platform of the crane and lies down on the ribbed iron.
river_port_look-fog = Fog is drifting in off the river. You can see your own hands and nothing else.
river_port_look-watch = The tip of a cigarette is patrolling the quay: up to the warehouse, back, then into the hut for a long while. Now it is clear when and where you can walk upright.
river_port_look-boat = From above you can see that one lifeboat still has its cover laced. Under the seat, just where they should be, are the tinned food and the emergency box.

river_port_special-start = There is a small deep pool between the barges, and someone has left a rod there, made from an aerial. It is hidden from the hills, but not much is biting. Out by the far jetty, in the current, the fish swim near the surface, but the boards there are rotten.
    .hole = Sit by the pool
    .bait = Throw in bait
    .edge = Crawl up the jetty
    .net = Ask about the net
river_port_special-hole = The bite comes when { $name } can no longer feel { G($g, "his", "her") } back. A burbot, slippery and displeased.
river_port_special-empty = One ruffe the size of a little finger, and even that drops back into the water.
river_port_special-bait = Roach come to the crumbs. { $name } pulls them out one after another, hardly moving, and the port has time to forget that anyone is in it.
river_port_special-edge = By the jetty hangs a zander stunned by yesterday’s shelling, and it is not the only one. { $name } picks them out by hand and crawls back the way { G($g, "he", "she") } came.
river_port_special-wet = The jetty goes from under { $name }’s elbows without so much as a crack. { G($g, "He", "She") } climbs out up an anchor chain, having swallowed so much oily water that by morning the shivers have begun.
river_port_special-net = From a barge they silently point to the pile with the end of the rope under it. The terms are simple: a third is yours, and you set the net again.

river_port_skipper-start = Every night the skipper breaks the ice round the tug Diligent, or her hull would be crushed. He has gone in to warm up, leaving his ice bar by the gangway. A man calls from behind some barrels: if the tug is abandoned her diesel goes to the barges, where eleven families are wintering. “Drop that thing through the ice,” he says, and shows a tin. “We can’t, we’re his neighbours.”
    .chop = Break the ice for him
    .spade = Help him with a shovel
    .take = Sink the ice bar
    .leave = Stay out of it
river_port_skipper-chop = { $name } works right round the tug, from one bow to the other. The skipper comes out at the noise and takes down the tin he was keeping for the last week: “We’ll call it an early spring.” There is nobody behind the barrels now.
river_port_skipper-spade = The skipper breaks, { $name } clears. The wages are a dried bream and an invitation to come down to the estuary in April. A child coughs on the nearest barge, and the skipper starts to strike faster.
river_port_skipper-take = The bar goes in without a splash. The man hands over the tin and adds an onion. Soon a small, quick tapping comes from the tug: the skipper is breaking the ice with a poker.
river_port_skipper-leave = “All right,” says the voice behind the barrels. “Somebody else’ll be along.”

river_port_hanging_load-start = The container hangs one storey above the quay, its seal unbroken. The winch has a hand brake: let it off, and the load will be down at once. Or there is the jib, and then the cable, but all the metal is thick with grease.
    .drop = Let off the brake
    .climb = Climb the jib
    .lower = Winch it down
    .leave = Stand well clear
river_port_hanging_load-drop = The crash echoes from the far bank. The doors burst, and everything that was on its way to the city in September rolls across the quay.
river_port_hanging_load-climb = One door opens the width of a shoulder. { $name } throws whatever is nearest down on to the sand, and tries not to notice how the floor sways.
river_port_hanging_load-fall = A sleeve stays on the cable. { $name } lands on a stack of pallets, and it is a while before { G($g, "he", "she") } can breathe in.
river_port_hanging_load-lower = { $name } muffles the pawl of the ratchet with { G($g, "his", "her") } hat and pays out the cable click by click. Four tonnes settle on the quay like a cup on a saucer.
