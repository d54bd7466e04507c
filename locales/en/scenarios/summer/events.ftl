dry_dew = Towards morning the damp creeps up from the low ground, and all the iron in the yard comes out in drops. You mop them off the railings, the downpipe, somebody’s bicycle. It has to be done before the sun gets there.
    .radio = “Heavy dew is expected by morning. Do not collect it from anything painted this year.”

dry_mulberry = A blast has shaken down the mulberries. All Bondarnaya is crawling about the road with black lips. Granny Ustya gives you two twists of sugar and an onion for your share: berries are at least wet.
    .radio = “Hot and dry. The mulberries are ripe. There is no need to wash them, and nothing to wash them in.”

dry_tap_sighs = The kitchen tap gives a sudden rasp, and everyone comes running with a mug. It draws a long breath and lets fall a dry spider. So you unscrew it: the gauze and the nut may come in useful.
    .radio = “The water board will be carrying out a trial run. Please do not gather at your taps in advance.”

dry_price_on_fence = The rates are chalked on the fence by Burtsev’s borehole. A bucket, one silver spoon; a can, one bottle of moonshine; a mug, one bunch of greens. Money is listed too, but crossed out.
    .radio = “Thirty-four in the shade. The commandant’s office reminds you that water is not for sale, and asks you to stop enquiring about the price.”

dry_sugar_wagon = A wagon of sugar has been hit in the goods yard. Nobody is guarding it: sweet things only make you thirstier. You have to carry it right across town, on the sunny side.
    .radio = “A wagon of sugar has been damaged in the goods yard. We shall not be confirming rumours of what can be made from it.”

dry_flies = The flies arrive one morning, all at once. They sit so thick on the ceiling that it looks freshly painted. What was left under a bowl last night has to be buried, along with the bowl.
    .radio = “The heat is increasing. Eat raw food the same day. Vegetables and tins are bearing up so far.”

dry_tar_drips = By nine in the morning the roof has begun to drip. Somebody holds out a palm, but it’s tar. The bucket has gone down two fingers overnight, though nobody has been near it.
    .radio = “Thirty-seven. Cover your buckets and try not to move between ten and six.”

dry_rusty_mug = A neighbour is draining his radiator and treating everyone who passes. The water is orange and warm and smells of nails. One of you was passing.
    .radio = “Water from the heating is unfit to drink. Once again, for those who have drunk it: unfit.”

dry_holed_tanker = A garrison tanker comes down Bondarnaya with a jet as thick as a pencil spurting from a shrapnel hole. People run after it with saucepans, in relays. The driver looks in his mirror and stays in first.
    .radio = “A water tanker will be passing through the old town. It is forbidden to stop. The order says nothing about speed.”

dry_baked_apples = The orchard behind the college burned in the night. The apples have baked on the branches and hang there, brown, in even rows. Minka brings you a capful.
    .radio = “The fire in the orchards has been put out, or rather has finished. Part of the crop is ready to eat.”

dry_dust_wind = A red wall comes down from the hills, and until noon you can’t see the gate. The dust gets under lids and between teeth. What is in the bucket now is what they make pots from.
    .radio = “Strong wind, with dust. Stored water is best drunk: you will not be able to keep it.”

dry_wormwood = The only green thing left in the street is the wormwood by the substation. Granny Ustya says that, steeped in alcohol, there’s nothing like it for the stomach. You have to race somebody’s goat for it.
    .radio = “Dry. The pharmacy board reminds you of medicinal herbs, having nothing else to remind you of.”

dry_pump_sealed = The pump on the corner is wired shut and hung with a piece of cardboard: “Do not drink. Meat plant cold store has leaked into the source.” The notice was written two days ago, but nobody could find any wire. Everyone has been drinking from that pump.
    .radio = “Pumps are being tested in the old town. Those who have drawn water on Bondarnaya are advised to lay in medicine.”

dry_timber_yard = The timber yard is burning, and the embers carry three streets. With your own hands you fling everything dry and wooden well clear of the walls. That is where it burns.
    .radio = “The wind is from the timber yard. Boards on the windows and firewood in the yard are at present more dangerous than the lack of them.”

dry_meat_turns = The night brings no relief, and by morning even the cellar is as warm as a mouth. You take turns sniffing the food, each with hopes of the next. Last night’s supper won’t stay down either, and after all that the dishes have to be washed.
    .radio = “No lower than thirty overnight. Raw food will not last until morning.”

dry_queue_shelled = A mortar bomb lands by the borehole, at the tail of the queue. The people scatter; the buckets stay, so as not to lose their places. The wounded are washed with your water. By evening there are eleven buckets nobody has come back for.
    .radio = “The guns have the range of the water points. We understand that you will go anyway.”

dry_hail = For three minutes hail pours from the only cloud. People scoop it up in dustpans and put it in their cheeks and down their collars. Prokhor sweeps his stretch into a bucket and, for the first time all summer, tells nobody off.
    .radio = “Hail is possible in places. The forecasters are afraid to say which.”

dry_sluice_talks = They say men in white shirts have been seen on the dam, going round the sluices with a tape measure. Minka has already run down to the Olma and stuck a twig in at the water’s edge. The whole street goes to check on the twig.
    .radio = “Talks on opening the dam continue. The parties have agreed that water flows downhill.”

dry_far_thunder = Something is grumbling beyond the hills, and it isn’t the guns. The whole city puts basins, washtubs and baby baths out on the roofs. The cloud hangs there until lunchtime and empties on the other side.
    .radio = “There may be a thunderstorm. We have announced it twice before, and will understand if you do not believe us.”

dry_leaves_fall = The chestnuts drop their leaves in July, in a single night. There is no shade left on Bondarnaya. The sun reaches the corner where the barrel stands, and by noon the staves have parted.
    .radio = “Forty. Check wooden containers: they are beginning to leak.”

dry_lime_cart = A cart comes down the street, and two men in oilcloth aprons scatter lime on every doorstep with sickness behind it. At yours they stop and listen. Then they scatter it without asking. By lunchtime it turns out they were right.
    .radio = “Enteric fever is reported in every quarter. There is no medicine in the city; herbs in alcohol help.”

dry_forty_three = The thermometer on the chemist’s reads forty-three and bursts. Swifts drop into the road and lie with their beaks open. Nobody can eat. Whatever water there is goes on wetting the sheets, or you would never get up.
    .radio = “We expect the hottest day since records began. Records will end there.”

dry_even_side_burns = The even side of Bondarnaya burns down in an hour. The firemen come with an empty tank and work with hooks. You save your own house bare-handed, tearing off whatever has begun to smoke.
    .radio = “The fire is moving towards the old town. There is nothing to put it out with. Have bandages ready.”

dry_salt_on_shirts = Your shirts are stiff as cardboard with salt, and food won’t go down. Then one of you stops sweating and remarks that it has turned fresh at last. The water goes over the back of that head, and nobody measures it.
    .radio = “Intense heat, no wind. If your neighbour complains of a chill, drag him into the shade at once.”
