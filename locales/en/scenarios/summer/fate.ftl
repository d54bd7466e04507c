dry_share_in_mash = You have told nobody about the still. At dawn there is a can of water by the porch, with two twists of sugar and a note underneath: “Count me in. A Neighbour.” The writing is Prokhor the caretaker’s.

dry_second_run = The column, it turns out, doesn’t mind what it distils. Overnight you put the cellar puddle through it, and some jam that has gone off. The puddle yields water; the jam yields what you would expect.

dry_green_window = Your box can be seen from the street, and people slow down as they pass. Somebody pushes their own mint through a crack, with its roots and a pinch of fertiliser in a paper: “It’ll live, with you.”

dry_marrow = Granny Ustya brings a marrow plant in her apron, the fruit already set: it’s withering at hers, and you have a frame. One night under glass, and the marrow has swelled enough to lift the lid.

dry_neighbours_consult = Word has gone round the street that you have a pharmacy. Three people with bad stomachs have been sitting on the porch since dawn. You advise boiling, and for the advice they leave water, grain and a bunch of camomile.

dry_thick_tongues = There isn’t a drop in the buckets, and so nobody sleeps. Your tongues are too big for your mouths, and dry food won’t go down. Towards morning somebody gets up and looks in the bucket. Then somebody else does.

dry_vase_water = By daybreak the bucket is empty. { $name } finds a vase of rotted flowers in the attic and doesn’t tell the others. There were about three mouthfuls at the bottom.

dry_mirage = At dawn everyone hears rain on the roof. You run out with the empty bucket: it is dry leaves coming off the chestnut. Nobody can face breakfast with nothing to wash it down, and you try not to look at each other.

dry_undistilled = The city’s water has turned faintly sweet, wherever you draw it. Those who have a still run it through the coil. You strain yours through a handkerchief, and by dawn it is clear that a handkerchief is not enough.

dry_old_scratches = Everyone’s old scratches open at once, even last winter’s. Granny Ustya pulls down somebody’s lip and asks when you last ate anything green. One box of herbs would have done it, she says.

dry_one_ladle = The fever is taking every other house on Bondarnaya. It passes over those who wipe their dishes with alcohol. You have no alcohol, and one dipper between you.

dry_cold_iron = The night is clear and the roof has cooled right down. The rain collector ticks until sunrise. To that ticking, for the first time, you sleep well.

dry_bottle_left = Somebody has left a bundle of fence palings at the gate, with a twist of sugar and an empty bottle. The bottle has been washed and put where you can’t miss it.

dry_wrigglers = The stored water has got commas in it. They fold and unfold briskly. You pour off the top through a rag, and the rest has to go to the nettles.

dry_turned_overnight = The raw food was lowered into the cellar for the night, on a rope, into the coldest corner. In the morning you haul it up and carry one parcel out of the gate without untying it.

dry_wound_in_heat = There is nothing to clean the wound with: no alcohol in the house, and no moonshine. { $name } spends the night keeping the flies off it, and by morning has begun to shiver.
