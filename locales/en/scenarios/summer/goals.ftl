dry_goal_dew = Water of your own
    .set = Prokhor the caretaker points at your roof: the iron cools overnight and sweats, and it all runs off into the nettles. “Queuing, with a roof like that? For shame,” he says. “Rig something up and I’ll introduce you to the right people.”
    .task = Build a rain collector
    .won = Prokhor tastes it off his fingernail and nods. The right people turn out to be his sister: she is going away, and leaves you her larder and an unfinished herb box.
    .failed = The nettles under the downpipe stand lush, the only ones in the street that do. You have to drink from the fire pond.

dry_goal_first_bottle = Hard currency
    .set = Pakhom the water carrier calls at the houses on his list, and you aren’t on it. He doesn’t take money, and he has a mitten full of rings already. “Now, if somebody had a still,” he says to the horse.
    .task = Build a still and hand over a bottle
    .won = Pakhom sniffs the cork and fills everything you hold out. From under the seat he produces a tin and a copper column: “Fit that and you’ll get pure alcohol. People will bring you better than this for alcohol.”
    .failed = The barrel rolls past. You follow it all the way to the borehole, and on the way back you spill what you had.

dry_goal_seedlings = Seedlings
    .set = Granny Ustya keeps her seedlings in galoshes and waters them from her mouth. There is no longer enough of her to go round. “Free to a good home,” she says. “But I’ll see the home first.”
    .task = Build a herb box and give water for the plants
    .won = She feels the soil, moves the box a hand’s breadth to the left and is satisfied. The dowry is mint, three cucumbers and her late husband’s cold frame, with a little motor.
    .failed = The galoshes stand in a row along her wall, a dry wisp in each. Granny Ustya doesn’t clear them away and doesn’t speak to you.

dry_goal_barrack = Alcohol for the ward
    .set = A fever ward has opened in the school. Irma the medic boils one syringe in the same water over and over, and cleans her hands with sand. They dropped her medicines from a plane, but the alcohol smashed.
    .task = Build a rectifier and hand over alcohol
    .won = Irma lights a drop on a saucer and watches until it burns out. Then she unlocks the cupboard and turns away, so as not to count.
    .failed = The fever leaves the ward on the orderlies’ hands. One of them lives just over your fence.

dry_goal_green_soup = Green soup
    .set = The orphanage has an artesian tap in its cellar and a crate of tinned stew, but the children’s teeth are working loose. The matron is going from yard to yard, looking for anyone with anything growing. It isn’t a present she needs, it’s a garden.
    .task = Build a vegetable box and hand over two vegetables
    .won = The cucumber is cut into thirty-two slices, and you can see the plate through each. Two of the older ones walk you home, with a can and a parcel.
    .failed = The matron calls once more, looks at the yard and crosses out the address. The boy with her smiles without parting his lips.

dry_goal_fire_barrel = The fire barrel
    .set = The street is putting a common barrel on the corner in case of fire. Four measures from every house, and no drinking from it. Those who don’t pay in won’t be put out; there has been a vote.
    .task = Hand over four litres of water
    .won = Your number goes on the barrel in red lead. That same night it saves a grocer’s storeroom, and the owner calls on everyone listed.
    .failed = A spark settles on your porch. The neighbours stand round with full buckets, making sure it doesn’t spread.

dry_goal_good_name = A pitch at the market
    .set = A flea market has grown up by the borehole, and it already has a headman. Regulars get their water without queuing; outsiders get robbed on the way home. To be a regular, you must show you can deal and stand a round.
    .task = Make a trade and hand over two bottles of moonshine
    .won = The headman allots you a brick and a half by the fence, in the shade. Your first takings slosh and clank all the way home.
    .failed = They never did learn your faces. They learned your address, though.
