storeroom_landlord-start = The storeroom here has been taken over by a hulk in tracksuit bottoms. He has thrown out the people who slept in it, and now charges for entry: one minute, by the watch. He has no weapon; so far his size has been enough. Just now he is sitting with his back to the door, slicing pork fat with a thread.
    .jump = Attack from behind
    .rent = Pay for a minute
    .work = Work for your entry
    .leave = Steer clear
storeroom_landlord-jump = The thread is taking up his teeth and both hands.
storeroom_landlord-cleared = The pork fat is left on its newspaper, and all the shelves are open now. One by one the old tenants come back out of the dark, with their blankets. One sits down by the gate: he’ll whistle if anyone comes.
storeroom_landlord-rent = He really does look at his watch. { $name } grabs from the shelves at random, and on the count of sixty gets a thump in the back.
storeroom_landlord-work = { $name } empties the man’s bucket, chops his wood and beats his mattress. This earns permission to approach the bottom shelf.

pump_on_a_chain-start = The pump in the yard works, but its handle is chained. A man in two caps is dozing on a chair beside it, with the key round his neck; at his feet are the takings, some limp beetroot. The prices are on a piece of cardboard. Women with empty buckets stand under the arch: they have nothing left to pay with.
    .jump = Seize the key
    .buy = Buy water
    .pick = Quietly pick the lock
    .leave = Walk past
pump_on_a_chain-jump = { $name } kicks the chair from under him. He wakes with his fists already up.
pump_on_a_chain-woken = The chain slips, and rattles down its whole length. Under the two caps, eyes open.
pump_on_a_chain-freed = The chain goes in the ditch. The women pick what’s theirs out of the takings, and one beetroot is left over. They let you go to the front of the queue, and ask which street you’re from.
pump_on_a_chain-buy = He measures the water himself, and shakes the last drop back into the pump.
pump_on_a_chain-pick = { $name } runs the water down the side of the can so that it won’t ring. The women under the arch don’t dare come over, and in the morning he will lock it again.

pump_queue_remembers = Two full buckets are standing on the porch, under a piece of plywood. On the plywood, in charcoal: “{ $who }, the pump is working. We take turns guarding it. Bring the buckets back.”

razor_and_satchel-start = A scrawny youth has a nurse against the wall and is waving a razor by her face. Her bag with the cross is already over his shoulder, bandages sticking out of it; now he wants her boots. He sways in the wind, but the razor is real. The nurse can see { $name } standing behind him, and is trying not to look that way.
    .jump = Strike from behind
    .shout = Shout to scare him
    .glean = Pick up what’s dropped
    .leave = Back round the corner
razor_and_satchel-jump = “The left one won’t come off,” the nurse says loudly, and he bends down.
razor_and_satchel-turned = He turns with his whole body, razor first. He seems to have nothing left to be afraid with.
razor_and_satchel-won = The nurse puts her boots on and divides up the bag on a step: two bandages and some tablets for you, the rest for her calls. She writes down your address too.
razor_and_satchel-bolted = He runs off, bag and all. “I’ve still got my boots,” says the nurse. “I can go and sit with them, at least. I’ve six more calls.”
razor_and_satchel-glean = She goes off in her stockings, and he goes the other way. Left in the rubble by the wall is a bottle of tincture with a patient’s name on it.
razor_and_satchel-leave = Now she is looking straight at the place where nobody is.

nurse_makes_a_call = There’s a knock at dawn: the nurse, answering a call. Nobody called her, but she has it written down: “Bondarnaya, { $who }”. She examines everyone in turn, tells you off for the dirty rags and leaves without stopping for hot water.

children_down_the_hole-start = Two men are lowering a boy into a hole on a washing line: a slab hangs over the opening, and a grown-up would knock it. He has already passed up a tin and a beetroot, and is asking to come out. “Just once more,” they tell him. Both have their hands full, and there’s no sign of a weapon.
    .jump = Attack them
    .hire = Join in for a share
    .swap = Go down instead
    .leave = Leave
children_down_the_hole-jump = { $name } waits until the boy is standing on the bottom and the line goes slack.
children_down_the_hole-won = The boy climbs out by himself, up the line. He has had a second tin inside his coat all along, so he lets you have the first one and the beetroot. He knows his way home, and as he goes he tells you what’s where round here.
children_down_the_hole-hire = An extra pair of hands makes him easier to hold, and the boy is lowered deeper. The pay is a beetroot. When { $name } leaves, he is still down there.
children_down_the_hole-swap = They let the boy go, and he vanishes at once. The slab rests on your shoulder blades like a stranger’s hand. At the top they take everything you found, except one packet up a sleeve.
children_down_the_hole-pinned = They let the boy go. The slab settles, and { $name } tears free from under it with a skinned back. There is nobody at the top any more.
