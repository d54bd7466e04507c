dry_lemonade = Lemonade Works
    .about = The water was carried off on the first day. Nobody was interested then in sugar, tubing or motors.
    .arrive = Over the gate a tin boy drinks from a bottle, head thrown back; he has been shot at a good deal. The yard is coated in dried syrup, and your soles come away with a kiss. It smells of pears.
    .special = Try the syrup room
    .visited = There are more footprints in the syrup in the yard. One still has a sandal in it.
    .robbed = On the gate, in a child’s writing: “Thieves here”. The “s” faces the wrong way.
    .helped = A walkway of crates has been laid for you across the sticky yard.
dry_lemonade-retold = sticky to the knees with syrup, and the house began to smell of pears

dry_lemonade_look-start = { $name } climbs to the gallery over the conveyor. The bottles stand on the belt just where they had got to.
dry_lemonade_look-sticky = A sleeve sticks to a lever. The belt jerks, and the end bottle rolls a long way across the floor.
dry_lemonade_look-gallery = The gallery runs above the whole works, and its floor is clean. From here you can get down anywhere.
dry_lemonade_look-sample = At the end of the gallery is a case of medals. The display bottles hold plain water, but the sugarloaf is real.

dry_lemonade_special-start = There should be water left in the bends of the pipes. By the wall stands a copper still for essences, with a column and a coil; the bolts have seized. In the big vat the syrup has fermented by itself and is muttering, but the air above it can’t be breathed.
    .drain = Drain the pipes
    .column = Unbolt the still
    .vat = Climb into the vat
dry_lemonade_special-drain = { $name } unscrews the plugs one after another. Each gives a glassful, with a hint of pear drops.
dry_lemonade_special-column = The last bolt gives in with a shriek. { $name } slings the coil over one shoulder and tucks the column under an arm.
dry_lemonade_special-vat = One breath is enough to fill two bottles and knock a lump of sugar off the side. The stuff is so strong there’s no point distilling it.
dry_lemonade_special-fumes = On the second bottle { $name } breathes in. { G($g, "He", "She") } has no memory of climbing out, and is sick all the way home.

dry_lemonade_wasps-start = The sugar sacks in the storeroom seem to be made of fur. It is wasps, asleep on them several layers deep. Behind the sacks you can see a packet of grain, somebody’s lunch. You could scrape some sugar off the floor at no risk, half of it dust.
    .grab = Ease a sack out
    .smoke = Smoke them out
    .scrape = Scrape the floor
    .leave = Let them sleep
dry_lemonade_wasps-grab = The wasps slide to the floor in one piece, like a tablecloth, and don’t wake.
dry_lemonade_wasps-stung = The sack tears. { $name } runs the length of the works with what is left in one fist, an eye closing up on the way.
dry_lemonade_wasps-scrape = It comes to one twist of grey sugar. The mash won’t mind.

dry_lemonade_crate-start = A whole crate of soda water is pinned under a fallen rack. Two boys are sawing at the upright with a nail file and, to judge by the dust, this isn’t their first night. Beside them are their provisions: one tin. It would be a minute’s work for a grown-up, but a loud one.
    .all = Chase them off, take all
    .pull = Get it out for them
    .leave = Let them saw
dry_lemonade_crate-all = They back off ten paces and watch from there. The younger is still holding the file.
dry_lemonade_crate-pull = The rack comes down; the crate survives. The elder counts out your share and asks if you could use a nail file.

dry_taster = The taster
dry_taster-start = The works’ chief taster lives in the laboratory and wears a white coat with nothing under it. For thirty years he tasted sweet things and spat them out. “I hear there is distilling on Bondarnaya,” he pronounces. “I could offer an opinion.”
    .sample = Give him a sample
    .listen = Hear about syrups
dry_taster-sample = He holds it in his mouth a long while and, for the first time in his life, swallows. “Crude. But honest.” He pays the fee himself: a tin and some distilled water.
dry_taster-listen = Cream soda, it turns out, contains neither cream nor soda. For your attention he pours you some sugar from the reference sample.
dry_taster-retold = about the taster in the white coat

dry_young_garden = Nature Club
    .about = Plots, cold frames, a chemistry room. The fertiliser and seeds are intact, and somebody there is still watering.
    .arrive = Behind the palings stand rows of labels: variety, class, surname. Under the labels there is nothing. The vane on the weather hut points to “Very dry”, and the log has the same words fifty times over, without a day missed.
    .special = Strip the greenhouse
    .visited = The log has a new entry: “People in the night. Very dry.”
    .robbed = Threads hung with tins are strung across the paths, at the height of a child’s knee.
    .helped = A new sheet is pinned to the honours board. The drawing has no face, only legs and a bucket.
dry_young_garden-retold = covered in dry stalks, with somebody’s “Class 5B” label in a pocket

dry_young_garden_look-start = { $name } climbs the steps of the weather hut.
dry_young_garden_look-scarecrow = A man with a gun is standing in the middle of a plot. { $name } has said good evening before noticing that he has a bucket for a head.
dry_young_garden_look-map = A plan of the grounds, coloured in crayon, is nailed to the hut. It shows everything, even the hole in the fence.
dry_young_garden_look-gourd = From above you can see what you can’t from the path: one runner has gone up on the shed roof and raised a pumpkin there.

dry_young_garden_special-start = Everything in the greenhouse was made by children, and made properly. By the door is a box with mint in it and a supply of reagents. The frame with the little motor is screwed to the floor. The lab table, with its filter and scales, would have to be wrenched out. You can carry only one.
    .herbs = The herb box
    .frame = The vegetable frame
    .lab = The pharmacy table
dry_young_garden_special-herbs = The box comes apart without a single nail. Each slat has its place burned into it.
dry_young_garden_special-frame = Tied to the motor are instructions in verse. They prove to be accurate.
dry_young_garden_special-lab = The table comes away from the wall along with the portrait of some botanist. { $name } hangs the botanist back up.

dry_young_garden_plot-start = One plot is green: six cucumber plants, each with a bottle sunk neck down beside it. The label says: “Experiment No. 4. How much water is needed. Do not pick, this is science. Zina K.” The bottles are nearly empty. The overgrown cucumbers have been set aside on a newspaper, marked “allowed if you help”.
    .pick = Strip the plants
    .water = Top up the bottles
    .shade = Rig up a sunshade
    .leave = Leave it to science
dry_young_garden_plot-pick = Every cucumber has a number on it in ink. { $name } takes one to eleven.
dry_young_garden_plot-water = { $name } shares it out evenly and enters in the exercise book how much, and by whom.
dry_young_garden_plot-shade = A wall newspaper and four rakes make an awning. { $name } signs the exercise book.

dry_plot_report = A girl in glasses calls to ask if her co-author, { $who }, lives here. The experiment is over: more water is needed. She leaves half the results and a packet of fertiliser.

dry_plot_closed = A page from an exercise book is stuck to a lamp post: “Whoever took the cucumbers, please tell me what they weighed. Otherwise it was all for nothing. Zina K.” { $who } walks on the other side now.

dry_young_garden_hives-start = The glass-sided teaching hive hums even at night. There is honey in it, and a lump of propolis. The bees crawling on the landing board are wet: they have found water somewhere near.
    .comb = Lift out a frame
    .follow = Follow the bees
    .leave = Step away
dry_young_garden_hives-comb = { $name } moves as if under water, and the bees take it for routine.
dry_young_garden_hives-stung = The frame is stuck and needs a tug. A piece of comb comes away in the hand, and by the gate the hand is like a pillow.
dry_young_garden_hives-follow = The bees lead behind the shed and under the burdocks. A barrel of rainwater is buried there, marked “Control”.

dry_naturalist = The club leader
dry_naturalist-start = An old man in a sun hat is pollinating something with a paintbrush. The club is down to one girl, but meets according to the timetable. He has dried enough herbs for a hospital and has nothing to steep them in. “Have you come to enrol?” he asks.
    .spirit = Give moonshine to steep
    .weed = Enrol and do the weeding
dry_naturalist-spirit = He fills little bottles and labels them in Latin. You are issued two of tincture and a turnip, as visual aids.
dry_naturalist-weed = The weeds turn out to be camomile and wormwood. He tells you to take them home, and gives you a B.
dry_naturalist-retold = about the old man with the paintbrush

dry_fire_station = Fire Station
    .about = Hoses, pumps, bandages. One engine still goes out, and they say it isn’t empty.
    .arrive = The watchtower is intact, because the gunners range on it. One of the three doors is open. Forty addresses are chalked on the call-out board, and against each it says: “Observed”.
    .special = Try the garage for water
    .visited = There are more addresses on the board. They have started on the wall.
    .robbed = A man now sleeps by the engine with his wrist tied to the tap. He is one night too late.
    .helped = A peg has been cleared among the helmets. Chalked under it: “Bondarnaya”.
dry_fire_station-retold = covered in soot, and the house began to smell of old canvas

dry_fire_station_look-start = { $name } climbs the watchtower. The hundred and twelve steps are still warm.
dry_fire_station_look-bell = A rope hangs in the dark at the top, just right for holding on to. They can probably hear the bell in the hills.
dry_fire_station_look-view = The city is burning in seven places, and by that light you can see every last door in the station yard.
dry_fire_station_look-post = On the platform is the lookout’s post: a stool, a flask of water, a tin. The lookout himself was picked off back in June.

dry_fire_station_special-start = Hoses hang in the drying room, with water still in their folds. A hose, some mesh and a hand pump would make a rain collector. And in the tank of the duty engine laps the emergency reserve, enough for one fire. The tap isn’t locked.
    .wring = Wring the hoses
    .hose = Take hose and pump
    .tank = Drain the tank
dry_fire_station_special-wring = { $name } kneels { G($g, "his", "her") } way along each hose from end to end. The water tastes of rubber and smoke.
dry_fire_station_special-hose = The pump clangs on every step. On the way, a full flask trickles out of the hose.
dry_fire_station_special-tank = The water is clean and cold. With one finger { $name } moves the needle on the tank back to “Full”.

dry_engine_came = In the night the house across the road catches, and for once the firemen come. They run out the hose, take their places and open the tap. { $who } watches the chief tap the gauge with a fingernail. The fire gets as far as your woodpile.

dry_fire_station_phone-start = The telephone is ringing in the empty watch room: the firemen have their own line. A woman’s voice says that the stairs are on fire and she is on the third floor, and asks if you will be long. On the wall is a plan of the city, showing every attic. The telephone has two good coils in it.
    .talk = Guide her out by the plan
    .strip = Hang up, take the parts
    .leave = Lay the receiver down
dry_fire_station_phone-talk = { $name } traces it with a finger: kitchen, back stairs, skylight. For a long time the receiver lies there by itself. Then from the street, a long way off, somebody shouts “Thank you!” at it.
dry_fire_station_phone-silence = She doesn’t want to leave the telephone. She says she would rather wait for the engine, and { $name } waits with her until the line goes dead.
dry_fire_station_phone-strip = The coils come out easily. Nobody will ring here again.

dry_fire_station_pole-start = The stairs to the mess room have collapsed, leaving the brass pole. Through the hatch you can see the edge of a table, and on it a loaf and a first-aid bag with a bandage. An extending ladder lies in the yard, all chains and ratchets.
    .climb = Climb the pole
    .ladder = Fetch the ladder
    .leave = Leave it
dry_fire_station_pole-up = Upstairs is an unfinished game of dominoes. The bread has dried until it rings, and so has kept. { $name } comes down in the approved manner.
dry_fire_station_pole-down = The pole has had forty years’ polishing for travel in one direction. { $name } confirms this three times.

dry_fire_chief = The fire chief
dry_fire_chief-start = A fire chief with no eyebrows is filling buckets with sand, an axe in his belt. He has four men left, all burned, and nothing to put on the burns. “I’m not giving you water,” he says. “Not giving, that is.”
    .burns = Give herbs for burns
    .drink = Stand him a bottle
    .sand = Carry sand
dry_fire_chief-burns = He pounds the leaves in a helmet and takes them upstairs. He comes back with water and a tin: one of the four won’t be having supper.
dry_fire_chief-drink = He puts a drop on his thumbnail and lights it. “At last, something that’s meant to burn.” In return he gives you water and a bandage.
dry_fire_chief-sand = Thirty buckets later he pours you some water from his own flask and puts you down for the reserve.
dry_fire_chief-retold = about the fire chief with no eyebrows

dry_riverbed = Bed of the Olma
    .about = There is still water under the silt, and on top of it everything the city has dropped in three hundred years. It is open ground, in view of the hills.
    .arrive = The granite steps of the embankment end, and the way down goes on. The bed has cracked into tiles that clink underfoot. Barges lie on their sides. High overhead a sign hangs from a chain: “No bathing”.
    .special = Dig for water
    .visited = There are more pits in the riverbed. Buckets lie beside some of them, and nobody goes to fetch them.
    .robbed = At the sight of you, the people by the pits lie down on their jerrycans.
    .helped = A firm path over the silt has been marked for you with shells.
dry_riverbed-retold = grey with silt, with a shell in one turn-up

dry_riverbed_look-start = { $name } climbs a buoy that stands in the middle of dry land.
dry_riverbed_look-flare = A flare goes up. There is nothing for it but to hug the buoy and be part of it until the light burns out.
dry_riverbed_look-channel = The old channel is a ditch as deep as a man is tall. You could walk the whole river along it without stooping.
dry_riverbed_look-bridge = Under the bridge where wedding parties always stopped, the silt glitters with keys and coins. There is a ring too, presumably thrown later.

dry_riverbed_special-start = By the bank, in the shadow of the wall, water seeps into a pit a spoonful at a time. In midstream it lies just under the crust, but the searchlights in the hills reach there. Then there is the pool by the pier of the bridge: every fish in the Olma has crowded into it, and not all are alive.
    .bank = Dig by the bank
    .middle = Crawl to midstream
    .pool = Wade into the pool
dry_riverbed_special-bank = { $name } scoops with a lid and waits, scoops and waits. It will grit between the teeth, but it’s water.
dry_riverbed_special-middle = The pit fills faster than it can be emptied. The river is still flowing, it turns out, only underneath.
dry_riverbed_special-shot = The beam stops on the wet jerrycan. { $name } crawls off with whatever hasn’t leaked out of it, or out of { G($g, "his", "her") } shoulder.
dry_riverbed_special-pool = The bream can be picked up by hand, as if from a shelf. There is a spring at the bottom, and right down there the water is clean.
dry_riverbed_special-foul = { $name } slips and swallows a mouthful. The fish gets carried out, but the water has lost its appeal.

dry_riverbed_barge-start = The barge sank in the first week of the siege, and now it is out in the air again. The padlock on the hatch is crusted with shells. According to the waybill in the wheelhouse, it carried tinned food and sugar in sealed cans. Under the hull is damp sand, the coolest place in the city.
    .force = Smash the lock
    .pick = Pick the lock
    .shade = Lie under the hull
    .leave = Move on
dry_riverbed_barge-hold = Nearly all of it has blown. { $name } taps the tins one by one and sets aside those that answer dully.
dry_riverbed_barge-rust = Somebody small is living in the keyhole and won’t let you in.
dry_riverbed_barge-shade = { $name } lies in the wet sand and listens to the iron cooling. There used to be four metres of river overhead.

dry_riverbed_mud-start = A man has gone through the crust up to his waist and is trying not to move. He is holding two jerrycans of water at arm’s length, so as not to lose them. “Take these first,” he whispers. “Only then me as well, please.”
    .pull = Pull him out
    .can = Take only the cans
    .leave = Keep off the edge
dry_riverbed_mud-pulled = The silt lets him go without his boots and trousers. He leaves you one jerrycan and walks off covering himself with the other.
dry_riverbed_mud-sunk = The crust gives way under you too. An hour later you both get out, over the jerrycans; the jerrycans stay behind.
dry_riverbed_mud-can = Without the weight he even rises a little. “Are you going for a plank?” he whispers after you. “You’re going for a plank, aren’t you?”
dry_riverbed_mud-left = He doesn’t shout, because shouting draws fire. From the embankment you can still see two jerrycans.

dry_ferryman = The ferryman
dry_ferryman-start = In the middle of the dry bed stands a boat, and in the boat sits a ferryman with a fishing knife. “You can’t cross the river on foot,” he says. “You’ll drown. Pay up and get in, or don’t expect me to save you.” At his feet are a keg of water and a string of dried roach.
    .fare = Pay with a bottle
    .sit = Get in and cross
    .argue = Say there’s no river
dry_ferryman-fare = He hasn’t had a passenger like this since May. He gives you water and dried fish as change, and advises you not to lean over the side.
dry_ferryman-sat = He rows the air, allowing for the current. After half an hour he says, “Here we are,” and hands you out.
dry_ferryman-argued = He looks over the side for a long time. Then he ships the oars and lies down in the bottom of the boat.
dry_ferryman-knife = “Man overboard!” he shouts, and dives off the side on top of you.
dry_ferryman-retold = about the ferryman on the dry riverbed
