bag_in_the_ice-start = A string bag is frozen into the puddle under the drainpipe. The ice is clear, and you can see everything: a medicine bottle on top, a cabbage at the very bottom. The only way to the cabbage is to smash through, and the bottle won’t survive that.
    .heel = Smash down to the cabbage
    .chip = Chip out the bottle
    .spade = Cut out with a shovel
    .skip = Go round the puddle
bag_in_the_ice-heel = The crack carries across the whole yard, and there’s a smell of valerian. The cabbage comes out whole, glassy with frost.
bag_in_the_ice-chip = { $name } works away with a bit of roof tile until { G($g, "his", "her") } fingers go numb. The tincture hasn’t frozen. A travel pass for October is held to the neck with a rubber band.
bag_in_the_ice-spade = The bottle crunches under the shovel, but the cabbage comes out in a block of ice. { $name } takes the ice too, for water.

snowed_in_car-start = A car with a mattress on its roof has sunk on flat tyres by the gate. They were going a long way, and never got out of the yard. You can see a radio inside. Food for the journey usually goes in the boot, but that’s locked.
    .window = Smash a side window
    .boot = Unlock the boot
    .knack = Use a driver’s trick
    .wiper = Take the wipers
snowed_in_car-window = The glass showers down on a child seat. { $name } yanks out the radio and takes a bottle of antifreeze from the door. On the seat is a road atlas, open at the sea.
snowed_in_car-boot = The boot is packed without a single gap, as only a father can do it. Under the carpet and the chandelier are a jack, a pumpkin and a bandage.
snowed_in_car-jammed = The lock is full of rust, and the lockpick only scrapes at it.
snowed_in_car-knack = On this model the boot opens a little if you press the rear light. The jack and a small pumpkin fit through the gap.
snowed_in_car-wiper = All his life the owner took his wipers indoors for the night, but this time he forgot.

parachute_in_poplar-start = A small cargo parachute hangs in a poplar, with a smashed crate swinging under it. Nearly everything fell out and was picked up long ago. But one corner is still weighed down.
    .stones = Throw stones at it
    .climb = Climb the tree
    .sport = Haul up the rigging
    .slats = Pick up the slats
parachute_in_poplar-stones = The sixth stone hits. A packet of dried carrot glides down.
parachute_in_poplar-climb = A tin is wedged in the corner. The label shows a handshake, but to judge by the weight it’s meat.
parachute_in_poplar-slide = Halfway up the trunk, a branch snaps. { $name } slides down on to a rubbish heap, and the jolt swings the crate over to a far bough.
parachute_in_poplar-sport = { $name } goes up the line on arms alone. There’s a packet of rice left in the crate, slightly pecked.
parachute_in_poplar-slats = The slats are smooth and foreign, and still smell of resin.

string_bag_window-start = High up, a string bag hangs outside a window: that’s how food was kept once the fridges went off. There is no getting to the window from inside, where the floor has fallen in. The blue tits have already pecked through the newspaper.
    .pipe = Shake the drainpipe
    .pole = Lash up a pole
    .skip = Leave it to the birds
string_bag_window-pipe = The pipe bangs against the frame, and the bag tears. Two onions plop down at your feet, one after the other.
string_bag_window-pole = Two laths, a bootlace, a bent nail. The birds have finished the pork fat, but haven’t touched the onions.
string_bag_window-ledge = The bag tears, and everything lands on the second-floor ledge. The birds move down there.

flowerbed_potatoes-start = Instead of asters, potato tops stick out of the snow in the flower bed. Someone dug it in a hurry, and only at one end. The ground is like stone by now.
    .bash = Hack with a bit of pipe
    .spade = Dig it over
    .know = Find unfrozen ground
    .weeds = Pick dried mint
flowerbed_potatoes-bash = One potato can be knocked out of a frozen clod. It clicks like a billiard ball.
flowerbed_potatoes-spade = Under the crust the earth is softer. { $name } digs the bed from end to end, and doesn’t scorn even the ones the size of peas.
flowerbed_potatoes-know = By the wall, under the fallen leaves, the soil is still alive. { $name } lifts the potatoes by hand, straight from the nest.
flowerbed_potatoes-weeds = Mint grew along the border. It still smells if you rub it.

prewar_dustbins-start = The bins haven’t been emptied since the first day of the siege. On top is wartime rubbish, which isn’t worth searching, but lower down the peacetime kind begins. One bin has paper and junk. The other has scraps of food, and gives off warmth.
    .tip = Tip over the paper bin
    .layers = Dig in the scraps
    .butts = Collect dog-ends
prewar_dustbins-tip = The lid rolls right across the yard. A bundle of magazines and a nearly full packet of lye: the things people threw away.
prewar_dustbins-layers = October, September, watermelon rinds. Further down are potato peelings as thick as a finger, and a tin with a spoonful of coffee still in it.
prewar_dustbins-butts = Pre-war dog-ends are long: people threw them away half smoked. Three make a whole one.
prewar_dustbins-rot = Under September is something old and soft. { $name } gets a lungful, and spends a long time retching by the fence.

frozen_tarpaulin-start = Under the lean-to, something has been covered with a tarpaulin and roped up. The tarpaulin has gone stiff and rattles like roofing iron. From the shape, it’s either crates or a man sitting down.
    .pull = Whip it off
    .knots = Untie the knots
    .slit = Cut a peephole
    .skip = Don’t find out
frozen_tarpaulin-pull = Crates. { $name } breathes out, and only then looks to see what’s in them.
frozen_tarpaulin-knots = Under the tarpaulin is a plaster bugler, with somebody’s bundle at his feet. { $name } coils up the rope and takes that too.
frozen_tarpaulin-slit = A white plaster eye looks out through the slit. Once able to breathe again, { $name } feels about and finds a sack beside the statue.
frozen_tarpaulin-man = The tarpaulin comes down with a crash. Under it is a plaster bugler, but over by the gate someone alive turns at the noise.

holed_sack_trail-start = A trail runs across the yard: someone has been dragging a sack, and the sack had a hole in it. Every few steps lies something dark that has dropped out. The trail goes round the corner.
    .near = Pick up the nearest
    .run = Run along the trail
    .skip = Turn aside
holed_sack_trail-near = A fork, another fork, a tea-glass holder. { $name } goes along stooping, like a mushroom picker, and right at the corner finds something worth having.
holed_sack_trail-run = Glass crunches underfoot. { $name } snatches things up on the run. Round the corner is the sack itself, and beside it a cigarette end, still smoking.
    .grab = Grab the sack
    .enough = That’ll do
holed_sack_trail-grab = The owner must have gone for some string. { $name } takes what’s on top and leaves along the man’s own tracks.
holed_sack_trail-owner = The sack is one step away when, off to the side, somebody coughs.
