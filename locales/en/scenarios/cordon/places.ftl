## The wash station

cordon_washhouse = Wash Station
    .about = This is where people are washed and shorn and their clothes are baked. Boiled water, reagents, filters; there is enough left of the old delousing oven for a whole kitchen.
    .arrive = The former school has two doors, “Dirty” and “Clean”. At night both are open, and they turn out to lead into the same corridor. The bleach stings your eyes. In a corner of the gym, hair of every colour has been swept into a heap.
    .special = Go to the boiler room
    .visited = The heap of hair in the gym has grown. The “Clean” door has been nailed up for lack of demand.
    .robbed = A notice on the doors: all certificates are void, everyone to be washed again. The queue is spending the night along the wall.
    .helped = On the bench by the entrance are a sliver of soap and a note: “For the night shift”.
cordon_washhouse-retold = before light, and the whole house reeks of bleach

cordon_washhouse_look-start = { $name } follows the arrows painted on the floor.
cordon_washhouse_look-wrong = The arrows lead through the changing room, the showers and the barber’s, and back out into the yard. It has all been thought of.
cordon_washhouse_look-arrows = Besides the white arrows there are green ones, for staff. By those, everything is a third of the distance.
cordon_washhouse_look-pockets = At the door of the oven room is a basin for what comes out of pockets. Today it has bread in it, and two sachets of permanganate.

cordon_washhouse_special-start = The boiler is still warm, and in the steam chamber you could warm yourself to the bone. Boiled water is cooling in the tank. Against the wall stands a scrapped delousing oven: doors, grates, a cast-iron top. There is time tonight for only one.
    .strip = Strip the oven for parts
    .steam = Have a steam
    .drain = Drain the tank
cordon_washhouse_special-stripped = The cast iron comes away with a peal of bells. There is nearly everything here for both a stove and a cooker; { $name } ropes it to a school trolley.
cordon_washhouse_special-steamed = The steam smells of other people’s overcoats. After half an hour the legs are cotton wool, but the ache has left the collarbones.
cordon_washhouse_special-drained = The water is warm and tastes of iron. { $name } washes { G($g, "his", "her") } hands first all the same.

cordon_unclaimed_coats-start = In the cloakroom hang the coats of those who were taken from the showers to the barge. The left row has been baked, and nearly all its pockets turned out. The right row hasn’t been touched. One pocket on the right has the clear outline of a tin.
    .baked = Search the left row
    .raw = Try the right row
    .leave = Leave them alone
cordon_unclaimed_coats-baked = A potato turns up inside a lining. It is done to a turn.
cordon_unclaimed_coats-raw = { $name } lifts the tin out with two fingers. With it falls the cloakroom tag for this very coat.
cordon_unclaimed_coats-bitten = The tin is wrapped in a handkerchief, still damp. { $name } realises this just after mopping { G($g, "his", "her") } brow.

cordon_stamp-start = The “Processed” stamp has been left on the desk. Some old women have been sitting under the window since evening: there are no rations without a certificate, and they wouldn’t survive the icy shower. Strolling about near them is a man who would give two bags of grain for the stamp. It is obvious who he would use it on.
    .queue = Stamp the women’s papers
    .sell = Sell the stamp
    .leave = Leave it on the desk
cordon_stamp-stamped = { $name } bangs away on the windowsill until { G($g, "his", "her") } arm goes numb. The last old woman pays in camomile and asks what your opening hours are.
cordon_stamp-sold = The man breathes on the stamp and tries it on his wrist, next to a rusty spot.
cordon_stamped_clean = There is a new man weighing out the bread, with a certificate. He holds on to the counter and breathes through his mouth. The stamp on the certificate is the one that { $who } sold, and you got bread there yesterday too.

cordon_barber = The hairdresser
cordon_barber-start = For forty years he did ladies’ perms, and now he shaves three hundred heads a day. He sleeps here, in the chair, with a razor in his pocket. “You have good hair,” he says wistfully. “Just the kind it breeds in.”
    .shave = Take the chair
    .pills = Offer him medicine
cordon_barber-shaved = He takes it all off, rubs in something that stings, and out of habit holds a mirror up behind. The itching stops. In the mirror is somebody from the barge.
cordon_barber-pills = It is for a client; he did her hair for three weddings. He gives you a tin, and the alcohol he is issued for the razors.
cordon_barber-retold = about the ladies’ hairdresser who shaves heads

## The physic garden

cordon_physic_garden = Physic Garden
    .about = The medical college’s teaching beds: herbs, fertiliser, a few vegetables. The growing frame, with its lamps, could be carried off in pieces.
    .arrive = Beyond the cast-iron gate it smells of wet wormwood. The beds are laid out by complaint: “Heart”, “Stomach”, “Nerves”. “Fever” has been plucked to the ground and trampled. The glasshouse has lost half its panes, and it is raining in there too, only less.
    .special = See to the frame
    .visited = “Stomach” has been plucked too now. Nobody has got round to “Nerves” yet.
    .robbed = There is a label on the gate, like those on the beds: “Common man. Poisonous”.
    .helped = The gate has been tied up so that it won’t creak. A bunch of mint is drying under a jar on the post.
cordon_physic_garden-retold = black with earth to the knees, and the house smells of wormwood

cordon_garden_look-start = { $name } goes round the garden along the railings, reading the labels by touch.
cordon_garden_look-mud = Without warning the path becomes the bed marked “Bog plants”. A boot comes out of it with a smacking kiss.
cordon_garden_look-plan = A planting plan hangs by the lodge. It leads to a second patch of camomile, behind the shed, that nobody knows about.
cordon_garden_look-compost = On the compost heap, owing nothing to science, three pumpkins have grown.

cordon_garden_special-start = The teaching frame is bolted together: a box, watering tubes, lamps. You could take it apart and put it up at home. Or you could save yourself the bother and cut what is growing in it; there is fertiliser standing by, too.
    .frame = Dismantle the frame
    .mow = Cut the lot
    .known = Ask the curator
cordon_garden_special-frame = Every board has been numbered in a student’s hand. It will make a vegetable box, all but one plank. There is some mint to be picked from the corners.
cordon_garden_special-mown = The wormwood and mint come to an armful. { $name } stuffs { G($g, "his", "her") } pockets with the reagents for feeding them.
cordon_garden_special-known = The curator cuts the wormwood himself, properly, above the third leaf. He adds some reagents, and turnips from the bed marked “Control”.

cordon_swapped_labels-start = In the drying room a draught has blown off all the labels, and they are lying on the floor, apart from their bunches. They include “Wormwood”, “Camomile” and two with a skull. On the wall hangs an identification key, a thorough one.
    .taste = Go by the taste
    .sort = Look them all up
    .know = Know them at a glance
    .leave = Don’t risk it
cordon_swapped_labels-right = The bitter one is wormwood, the fragrant one camomile. The one that smells of mice { $name } hangs back up.
cordon_swapped_labels-wrong = The third bunch is pleasant, rather sweet. It numbs the tongue and leads to a long spell of retching behind the shed. The first two were wormwood.
cordon_swapped_labels-sorted = “If leaves opposite, see 14.” By item forty-two there are three safe bunches.

cordon_cinchona-start = In a tub in the glasshouse stands a little cinchona tree, the only one in the province. A strip of bark is taken each day and shared among the children; the powder is as good as tablets. Stripped bare, it would give enough for one adult. The pane above the tub is broken, and the leaves are already turning black.
    .strip = Strip all the bark
    .patch = Patch the pane
    .leave = Leave it alone
cordon_cinchona-stripped = The bark peels off easily, like a stocking. The trunk beneath is white and wet. { $name } pulls up the mint in the tub as well.
cordon_cinchona-patched = With a great clatter { $name } hauls the lid of a cold frame on to the roof. Down below, meanwhile, somebody has left a little bottle of tincture on the edge of the tub.
cordon_tree_dead = The curator of the garden is going round his patients, explaining that there will be no more bark. He has sawn up the tree and is giving out a log each, in case the smoke at least might help. One comes to you. It is { $who } who takes it from him.
cordon_tree_alive = The curator of the garden brings a packet of bark and a bunch of wormwood. The tree has put out a new leaf. In his log he has entered the cause: “{ $who }”.

cordon_curator = The curator
cordon_curator-start = An old man in a cape of greenhouse sheeting is lifting roots: there will be a winter, whatever they announce. He doesn’t chase thieves away, he examines them. “Well now,” he says, holding something earthy up to the lantern. “What have we here?”
    .exam = Take a guess
    .dig = Pick up a spade
cordon_curator-passed = “Valerian,” says { $name }, because three cats are following the old man about. He marks it “Good” and issues reagents for the practical.
cordon_curator-failed = “Horseradish,” he repeats bitterly. “Sit down.” The lecture is held in the rain and begins with the ancients.
cordon_curator-dug = With two digging, the bed is soon done. He finds two swedes to be of no scientific importance.
cordon_curator-retold = about the old man who sets exams for thieves

## The bridge

cordon_bridge = Bridge Checkpoint
    .about = Parcels cross the wire here, and medicine fetches double. Food, cable, a wrecked broadcasting booth. The sentries shoot.
    .arrive = Two lines of wire cross the bridge, with ten paces of lime between them. On the far side there are lit windows, and somebody is learning the trumpet. On this side are abandoned kiosks and a booth with its loudspeaker torn loose. The searchlight moves slowly, like a cow.
    .special = Get to the pulley
    .visited = The wire has been moved five paces closer. The trumpeter on the far side has learned the second line.
    .robbed = On the far side they now ask what the cat was called, and only then do they throw.
    .helped = A torch blinks twice on the far bank. They know you here by your walk now.
cordon_bridge-retold = towards morning, elbows and knees white with lime

cordon_bridge_look-start = { $name } lies down behind a bollard and counts the sweeps of the searchlight.
cordon_bridge_look-beam = On the fourth sweep it stops and comes back. They aren’t asleep on the tower, only bored.
cordon_bridge_look-count = Forty seconds of dark, then six of light. A great deal, it turns out, will fit into forty seconds.
cordon_bridge_look-short = On a lamp bracket the beam picks out a throw that fell short: a bundle with bread and sugar in it.

cordon_bridge_special-start = Under the deck a washing line runs across the river, with a basket on it. People are ill on the far side too, only in secret, and they pay for medicine without haggling. The pulley is screwed to the broadcasting booth; there is nobody inside, and the amplifier is intact.
    .pills = Send medicine
    .herbs = Send herbs
    .ask = Send a note
    .horn = Take the amplifier
    .wire = Wind in the cable
cordon_bridge_special-pills = The basket comes back with two tins. It smells of vinegar and good perfume.
cordon_bridge_special-herbs = The basket stays a long time on the far side. It brings back bread, and a question about how to brew them.
cordon_bridge_special-asked = { $name } simply writes how many of you there are and what you have had to eat. Back comes the heel of a loaf, with the knife mark still on it.
cordon_bridge_special-stone = The basket brings back the same note and a stone. Then somebody over there starts calling the sentry.
cordon_bridge_special-horn = This is where the orders were read from. { $name } takes out everything a radio was short of, and two valves to spare.
cordon_bridge_special-wire = The cable runs from the booth along all the lamp posts. At the end of it are a relay and a coil of wire.

cordon_between_wires-start = On the lime between the two lines lie the parcels that fell short. The farthest is torn, and you can see a tin and some bacon fat. The nearer ones could be reached with a rod, but there is no telling what is in them.
    .crawl = Crawl for the far one
    .hook = Fish for near ones
    .leave = Keep out of it
cordon_between_wires-crawled = { $name } comes back whiter than a miller. The wrapping says: “For Mum. Don’t share.”
cordon_between_wires-snagged = The wire is hung with tin lids. { $name } tears free to their jangling, leaving a piece of shoulder behind.
cordon_between_wires-hooked = There is a bite on the twelfth cast. The addresses have soaked off, which is just as well.

cordon_shouted_news-start = On the far side a woman is calling into the dark: “Mitya! Five, Goncharnaya!” She has a bundle of bread, and is waiting for a voice to throw it at. At five, Goncharnaya, the circle has been crossed out for a week. Across a river all voices are alike.
    .truth = Shout the truth
    .lie = Shout “I’m here!”
    .leave = Say nothing
cordon_shouted_news-truth = It has to be repeated; she didn’t catch it. The bundle drops at her feet. Then an apple comes over the wire after all.
cordon_shouted_news-lie = “How hoarse you are!” she shouts happily. She throws well; she has had the practice.
cordon_parcel_for_mitya = Minka brings a bundle from the bridge, to be given to Mitya with the hoarse voice. Somehow he has worked out that this means { $name }. Inside are some bread and a scarf, knitted in two nights.

cordon_corporal = Corporal in a gas mask
cordon_corporal-start = “Ten paces!” comes his muffled shout, and he takes two back himself. He holds his pistol in a rubber glove. It has been explained to him that everyone here is infectious, and that he must shoot before they speak.
    .pills = Show him medicine
    .cough = Walk at him, coughing
cordon_corporal-pills = He tells you to put it down and step back. He pulls the rubber aside and swallows the tablet at once, to be on the safe side. He rolls a tin over with his foot.
cordon_corporal-backed = He backs away, sits down in a puddle and flees on all fours. The filter has come off his gas mask.
cordon_corporal-fired = He backs away until he meets the railing. He has nowhere further to go.
cordon_corporal-retold = about the corporal who is afraid to breathe

## The barge

cordon_barge = Quarantine Barge
    .about = The sick are brought here, and so is most of the medicine; there is a laboratory too. They guard the way out, not the way in. There is nowhere easier to catch it.
    .arrive = A grain barge lies in the backwater under a yellow lamp. A gangway one plank wide leads out to it. The sentry sits on the bank with his back to the wind and doesn’t look at those going in. Steam rises from the hold, and a steady hum, as from a hive.
    .special = Go to the laboratory
    .visited = The barge sits lower in the water than last time. Another row of beds has been put on deck, under a tarpaulin.
    .robbed = The hold is quieter tonight. On the laboratory door are a new lock and a list of those who went without.
    .helped = A clean white coat hangs on the rail by the gangway. Pinned to it: “For visiting staff”.
cordon_barge-retold = from the river, and there was a long washing of hands in the yard

cordon_barge_look-start = { $name } goes along the side, trying the hatches.
cordon_barge_look-hold = The third opens by itself, from inside. Out comes everything that two hundred people have breathed in a night, full in the face.
cordon_barge_look-gown = A white coat is drying on a line. In a white coat you can go anywhere: everyone looks away, for fear of being given a job.
cordon_barge_look-trays = The bowls that have come back from the hold are stacked by the galley. On many the bread is untouched.

cordon_barge_special-start = The laboratory is in the skipper’s cabin. A spare table, with scales and a burner, is still in its crate: there is nobody to work at it. In a locked cabinet are the tablets for tomorrow’s round. A notice on the door offers two doses for a night in the hold.
    .table = Take the spare table
    .cabinet = Pick the cabinet lock
    .shift = Do a shift in the hold
    .jars = Take reagents
cordon_barge_special-table = The crate says “This way up”. In it are most of a pharmacy table, a filter, and reagents packed in shavings.
cordon_barge_special-jars = They were sent enough reagents for a whole institute, and filters too. Nothing will be missed.
cordon_barge_special-cabinet = The tablets are set out in little glasses, with a number propped against each. { $name } empties three, trying not to remember which.
cordon_barge_special-jammed = The lock holds. Behind the pane all the little glasses ring at once.
cordon_barge_special-shift = The work is simple: give them water and turn them over. { $name } answers to “son”, “nurse” and “conductor”. There is nothing to sign for the tablets.
# he: the dying man
cordon_barge_special-caught = One of them, a big man, takes the night help for somebody of his own and doesn’t let go until the very end. The tablets are handed over, with the advice to take one at once.

cordon_dead_souls-start = There is whispering in the stern compartment: one of them has died, and for two days they haven’t reported it and have drawn his bread and tablets. The round is due, and they need somebody to stir under his blanket. You can have today’s share.
    .lie = Take his place
    .threaten = Threaten to tell
    .leave = Refuse
cordon_dead_souls-fed = “Forty-seven, a bit better today,” says the nurse. { $name } moans. The compartment looks on with pride.
cordon_dead_souls-warm = The nurse straightens the blanket and tucks it right up under the nose. It is the same blanket. The share is handed over in full.
cordon_dead_souls-threatened = The bread is collected from bed to bed, from under the pillows. It comes to more than the dead man was due.

cordon_letter_ashore-start = A hand comes out of a porthole with an envelope. No letters are allowed off the barge, and his wife needs to know where the potatoes are buried: he hid them by himself, and from her. He has been keeping the paper under his shirt.
    .take = Take the letter
    .learn = Learn it by heart
    .leave = Don’t take it
cordon_letter_ashore-taken = { $name } takes the envelope in a burdock leaf, and carries it like that to the right door.
cordon_letter_ashore-licked = The damp has unstuck the envelope. Without thinking, { $name } licks the flap.
cordon_letter_ashore-learnt = There is one line about the potatoes. The other two pages { $name } repeats after him, looking at the water, and then again on the way home, into a stranger’s keyhole.
cordon_letter_answered = A woman comes with a spade and asks which of you is { $who }. The potatoes have been found, and here is your share. She hesitates, and asks if it really said “my dove”: not once in twenty years.

cordon_sister = The barge nurse
cordon_sister-start = She is smoking in the stern with her mask pushed up on her forehead. She doesn’t care who you are. Rations come for two hundred, and forty of those are eating, so she has plenty of food. It is everything else she lacks; she hasn’t even anything to brew.
    .herbs = Give her herbs
    .buckets = Empty her buckets
cordon_sister-herbs = She buries her face in the bunch and stays like that. Then she brings out two loaves.
cordon_sister-buckets = When { $name } comes back with the last one, the nurse is asleep on her feet. A filter and some reagents are ready in her apron pocket, and the pocket has been pulled open towards you.
cordon_sister-retold = about the nurse with nobody to eat the rations
