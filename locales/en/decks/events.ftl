morning_first_snow = Snow fell in the night and hasn’t had time to get sooty. People scrape it off railings and windowsills into anything that doesn’t leak. A full basin melts down to barely cover the bottom.
    .radio = “Snow expected, turning slightly colder. Snow gathered before the first fires break out is fit to drink.”

morning_fallen_poplar = A shell has brought down the poplar that all Bondarnaya had been writing complaints about for twenty years. Half an hour later there is only a stump. You get a bough with a scrap of swing rope on it.
    .radio = “Light frost. Trees felled by shelling may be taken for firewood; please leave the standing ones for now.”

morning_river_fog = Fog has drifted in off the Olma, and nothing can be seen from the hills. People walk down the middle of the street without ducking. Someone has even brought out a carpet to beat.
    .radio = “Mild, with thick fog. Visibility twenty metres, on which we offer our congratulations.”

morning_spilled_beets = A garrison cart drops a wheel into a crater, and beetroot goes bouncing over the cobbles. The carter glances at the windows, then begins very slowly adjusting the harness. When he turns round, the road is clean.
    .radio = “Dry. Vegetables for the garrison will be taken along Bondarnaya. The road there, we remind you, is very bad.”

morning_ten_minutes_of_light = Suddenly the power comes on. A vacuum cleaner howls next door; somewhere a record starts to turn and finishes a word it began in September. Ten minutes later it all stops, but you have the song in your head till lunchtime.
    .radio = “Mild weather. The electricians will try to get power to the old town. They promise nothing.”

morning_prokhor_sweeps = At six in the morning a broom scrapes outside the window. Prokhor the caretaker is sweeping hoarfrost and broken glass into two separate heaps. This is his third month without pay, and he says they haven’t heard the last of it.
    .radio = “A white, frosty morning. Municipal services are operating as far as possible.”

morning_order_fourteen = There is a new order on the lamp post: no gatherings of more than three. About fifteen people have gathered to read it. The frost has got at the paste, and those at the back are already eyeing the paper for kindling.
    .radio = “A little colder. The commandant’s office is preparing Order Number Fourteen; the previous thirteen remain in force.”

morning_leaflets = The hills have sent leaflets. The bundle failed to open in the air and landed in the yard whole, still in its string, as thick as a good novel. You are invited to surrender on one side of the sheet only; the other is blank.
    .radio = “Light frost, wind from the hills. A chance of leaflets. They may not be read, but may be burnt.”

morning_hooter_stops = At seven the cannery hooter doesn’t sound. It had gone on sounding after the works stopped: someone used to go and pull the wire. The roofs are dripping. Granny Ustya comes out on her porch and calls across the street to ask the time.
    .radio = “Around zero. There will be no more morning hooter. Wind your alarm clocks.”

morning_jackdaws_leave = The jackdaws that have always wintered on the grain elevator rise all together and head south. The puddles in the yard have skinned over, and the ice will bear a thrown pebble.
    .radio = “Frost on the way. A listener who teaches biology expects an early winter, to judge by the birds.”

morning_chalk_addresses = Overnight the signs have been unscrewed from every house, so that the enemy, should he get in, will lose his way. The first to do so is the garrison field kitchen. Prokhor goes from corner to corner, chalking on the frost: “Bondarnaya”.
    .radio = “Dry, with a light frost. Street names are temporarily abolished. Remember where you live.”

morning_plaster_falls = A near miss brings down a sheet of ceiling, half whitewash and half pigeon droppings. Anything that had no lid on may as well be poured away. The cold comes in through the new crack.
    .radio = “Slightly colder, with morning shelling in the old town. Cover your water.”

morning_mice_move_in = With the frost, the mice move in from the whole empty side of the street. In one night they have been through every packet. Whatever wasn’t in a tin is now husks and droppings.
    .radio = “Frost. Rodents will be making for inhabited houses. Hang anything not in a tin from the ceiling.”

morning_early_barrage = Soon after four they start on Humpback Bridge. The shells fall a long way off, but at each one something trickles inside the wall. There’s no getting back to sleep, so you count the bursts. You make it ninety.
    .radio = “A touch of frost. Shelling of the bridges is likely at dawn; we advise getting your sleep in beforehand.”

morning_bus_returns = The bus that took people out yesterday comes back into the city. It wasn’t let through. The passengers are in the same seats, with the same bundles, and at the stop it is a long time before anyone gets off.
    .radio = “A little colder. We will bring you news of the last evacuation bus in due course. There will be no others.”

morning_wind_strips_yard = The wind off the river tears out everything the windows were stuffed with. An oilcloth sails across the street and hangs on the wires. The gaps have to be plugged again, with things you were saving for something better.
    .radio = “Frost, with a gusty north wind. Secure whatever you have instead of glass.”

morning_water_cart = A street-watering lorry turns into Bondarnaya with “Happy Holiday, Vedrin!” on its side. The driver is lost, his tap is icing up, and there’s no point taking the water any further. Everyone who gets outside in time has a share.
    .radio = “Moderate frost. A water tanker will be sent round the old town. Its route is not known, even to the driver.”

morning_stunned_fish = They shelled the river in the night, and stunned fish have floated up by the bank. Minka runs from yard to yard with the news and one sleeve wet to the shoulder. He leaves a bream on your doorstep: it’s one more than he can carry.
    .radio = “Frosty. We expect shelling of the river crossings; anglers will know what that means.”

morning_stray_parachute = The night was clear and icy, and aid was dropped over the city. The crate blew across the river. All that caught on your chimney was the rigging and a packet with instructions in six languages. In the packet is a bandage.
    .radio = “Clear and frosty. A drop of medical supplies is promised. Keep an eye on the roofs.”

morning_cellar_wedding = A wedding is making its way down the street, from archway to archway: the groom, the bride in a net curtain over a sheepskin coat, and a witness with a stool. At every inhabited house they stop and wait. Yours calls for a kiss like the rest, in a whisper at first.
    .radio = “Frosty. The register office will open for one hour. It has had one application.”

morning_exchange_truce = There is no shooting until noon: prisoners are being exchanged on the bridge. You can hear wood being chopped far away in Zarechye. Washing appears on lines all down the street, and at once goes stiff as a board.
    .radio = “Clear and frosty. The two sides have agreed on four hours of quiet. Do whatever you’ve been putting off.”

morning_olma_freezes = The Olma has frozen, even in midstream. It creaked and groaned all night, and now it lies grey, with a boat locked in the middle. On both banks people stand wondering whether it will bear a sledge.
    .radio = “Hard frost; the Olma will freeze from bank to bank. It is dangerous to go on the ice, for two reasons.”

morning_counting_chimneys = In a frost you can see at once where people live: five columns of smoke stand over Bondarnaya. Last week there were eight. Granny Ustya counts them from her porch, pointing with her stick, and goes to knock at the end house.
    .radio = “Hard frost, no wind. If there is no smoke from your neighbours’ chimney, look in on them.”

morning_camel_passes = The camel from the zoo is walking down Bondarnaya. It has frost on its humps and a piece of rope round its neck. It looks in at an upstairs window, chews, and turns off towards the river.
    .radio = “Very cold. The fence at the zoo has been damaged. There are no predators left; please do not frighten the others.”

morning_new_ration_cards = New bread cards, pink ones, are to be issued. To get one you must hand in your old blue one, which was never issued to anybody. There has been a queue since five all the same, stamping its feet.
    .radio = “Bitter cold. A new style of ration card is being introduced. There will be a separate announcement about bread.”

morning_fallen_pole = The iced-up wires pull a pole down right on your porch. The roof has to be propped with whatever there is. The neighbours have carried off the pole before breakfast, but not before you unscrew the iron box from the top.
    .radio = “Freezing rain, with frost by morning. Poles may fall. Do not be afraid of the wires: there is nothing in them.”

morning_glazed_street = It rained in the night and froze at once. Every twig, every steel rod is coated in glass, and in the sun the ruins are unbearably beautiful. At the crossroads where you have to run, people are crawling over on all fours.
    .radio = “Frost and black ice. Please put down ash at crossroads that are under fire.”

morning_blast_wave = A heavy shell lands two doors down. The air comes in all at once and tries every board and every nail. For a long time afterwards it snows in the rooms, half snow and half somebody’s feathers.
    .radio = “Hard frost. Heavy guns have been brought up to the hills; boarded windows may not hold.”

morning_cough_on_street = The damp cold gets in under any clothes. A cough is working its way along Bondarnaya from house to house, down the odd numbers, like the postman. Today it reaches you.
    .radio = “Hard frost with a raw wind. There are chills in the old town, with whole households ill. The doctor advises warm drinks, and knows how that sounds.”

morning_burst_bottles = Towards morning, pipes and bottles burst all along the street – not loudly, as though someone were going about snapping their fingers. The frost gets to your corner of pots and jars too. The ice is full of broken glass, and can only be thrown out.
    .radio = “Temperatures will fall sharply. Do not leave water in glass.”

morning_music_school = The music school is on fire. There is nothing to put it out with, and people simply stand round it, turning now their faces to the flames and now their backs: it’s a hard frost. Inside, you can hear the strings snapping one by one.
    .radio = “Hard frost. The hills are firing incendiaries; the fire brigade is not making calls.”

morning_stove_tax = Firewood is being collected for the hospital. A sergeant with frostbitten ears helps himself to as big an armful as he can lift, and tries not to look at you. Somebody’s door and a chessboard are already on the cart.
    .radio = “The frost continues. Fuel is to be collected for the hospital from every house. The collection is compulsory.”

morning_bread_from_hatch = A smell drifts down the frozen street and wakes the whole of Bondarnaya. The bakery has swept out its bins and baked one batch. The bread is black, with chaff in it. People carry it home inside their coats, and it warms them.
    .radio = “Frosty. The bakery will light its oven for the last time. One loaf per house.”

morning_white_cars = Three white cars cross Humpback Bridge, and nobody fires on them. Minka ran after them all the way to the commandant’s office. He says people got out in clean shoes, and one had a flask and a map, so they must be staying a while.
    .radio = “Moderate frost. Mediators are expected in the city. We have been asked not to say the word ‘ceasefire’ yet.”

morning_snowed_in = The snow has drifted up to the windows. The door opens a hand’s breadth, and Bondarnaya lies smooth, without a single footprint. Anyone who sets out for your house tonight will be tired by the time they arrive.
    .radio = “Blizzards and frost. Streets will be impassable, to uninvited visitors among others.”

morning_barricade_scrapped = The garrison has pulled out of the barricade at the end of the street without a word to anyone. For a quarter of an hour people look at it from their windows. Then they all come out at once, and you get a school desk with “boring” carved in it.
    .radio = “Frosty. The garrison is straightening its line of defence. Abandoned barricades will not be guarded.”

morning_unclaimed_parcel = The post office is giving away parcels that nobody will be coming for now. Yours is small, frozen through and sewn up in a pillowcase. Inside are herbs for the chest, coffee, cigarettes and a note: “Tolya, don’t smoke.”
    .radio = “Frosty and dry. Unclaimed post will be delivered to inhabited houses.”

morning_three_suns = Three suns rise over the hills, the real one and one on either side. The air glitters and prickles. Granny Ustya says it means peace; Prokhor says it means frost.
    .radio = “Hard frost, with ice needles in the air. Unusual phenomena in the sky are not weapons.”

morning_nails_shoot = The house is firing: the frost is wrenching nails out of the rafters. At the first crack you drop to the floor; by the fifth you don’t look up. On the inside of the door, the nail heads have grown white fur.
    .radio = “Temperatures will fall further. The weather station cannot remember such a start to the winter, and it remembers a hundred years.”

morning_other_flag = There is no flag on the commandant’s office. By nine the queues are saying that the city has been surrendered; by ten, that it has been retaken. At eleven the flag goes back up. It had been taken down to have the ice knocked off.
    .radio = “Hard frost and rime. Please do not believe rumours, whatever they may be.”

morning_paper_ash = They have been burning papers in the yard of the commandant’s office since the night. Black flakes blow right across the city and settle on the snow. On one you can still read “…refused in view of”, and then it crumbles.
    .radio = “Very cold, wind from the town centre. The smoke over the commandant’s office is routine.”

morning_last_tree = The last lime tree at the end of the street has been sawn down, and now you can see the river from your doorstep. That’s where the wind comes from. The city has grown small: it all lies open, right up to the hills.
    .radio = “Bitter cold, wind off the river. The ban on felling is lifted, as there is nothing left to fell.”

morning_sledges_to_park = Sledges are being pulled past the house to the city gardens, where a blast has broken the ground and people can be buried. The bundles are long, and the feet hang over. Stand at the window too long, and there will be a short one.
    .radio = “Hard frost. Burials are permitted in the city gardens from eight to ten. The route is along Bondarnaya.”

morning_shard_through_wall = A mortar bomb bursts in the yard, on frozen ground, and all the fragments fly low. One comes through the door. At first you look at the hole, with the sun shining through it, and only then do you notice the drops on the floor.
    .radio = “Very cold. Mortar fire is expected in residential areas. Keep away from doors and windows.”

morning_charcoal_mark = Someone has drawn a circle with a dot in it on your wall, in charcoal. There was one like it on the corner house, before that was cleaned out. You scrub it off with snow, which leaves a patch on the frosted wall that can be seen from the far end of the street.
    .radio = “Bitter cold. Spotters are marking houses that still have something to take. Callers at these bring spare sacks.”

morning_pump_frozen = The pump on Aptechnaya has frozen. Only boiling water will thaw it, and there is a collection from house to house, whatever anyone has. The pump drinks it all, wheezes and gives nothing.
    .radio = “Bitter cold, with the ground frozen down to the pipes. Street pumps may fail; residents will be asked to help with their own water.”

morning_corner_collapses = With no shelling at all, from frost alone, a corner of the house comes away. A floorboard tilts, and everything on it slides unhurriedly into the crack. A breath of earth and cold comes up from below.
    .radio = “Hard frost. Damaged buildings are subsiding. Move your belongings to the inside walls.”

morning_silent_hills = The hills don’t fire at six, or at seven. Threads of smoke are rising up there, a lot of them, and in the frosty air you can hear someone cough and ask for a cigarette. They are really quite close, it turns out. At eight they begin.
    .radio = “Clear and very cold. We understand that the grease is freezing in the guns on the hills. Morning will start late.”
