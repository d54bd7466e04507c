cordon_gutters = It has been pouring since the night, steadily and without malice. A basin, a saucepan and somebody’s helmet go under the downpipe. Rain is the only water in the district that no order has been issued about.
    .radio = “Mild, with heavy rain. The pumps remain sealed; put out your pots and pans.”

cordon_honey_fungus = In one wet night the stump by the gate breaks out in honey mushrooms. Granny Ustya confirms that is what they are, from across the street, through binoculars. The bucket under the gutter has filled as well.
    .radio = “Warm rain, and the mushrooms are up. Please do not eat any you don’t know: the doctors are busy.”

cordon_wire = A second line of wire is going up at the end of Bondarnaya. The soldiers work in the rain, in gauze masks, and toss the offcuts to your side: once it’s been dropped, it’s infected. They leave a barrel of drinking water for the same reason.
    .radio = “No cold weather. The fence is to be strengthened. This is for your peace of mind.”

cordon_lime_cart = A barrel comes down the street, and a man in oilcloth hoses everything white to shoulder height: fences, doors, a cat. A packet of powders and a bucket of boiled water are left at every porch. The rain has washed off what is to be mixed with what.
    .radio = “Mild. Water and disinfectants will be distributed in the morning. Only the water is to be taken internally.”

cordon_first_cross = The circle on the door opposite is replaced by a cross. Yesterday you borrowed a bucket at that door. It is standing in the passage, full of rain, and one of you is already putting a hand to a forehead.
    .radio = “Mild and wet. A first case is reported on Bondarnaya. Take nothing from your neighbours.”

cordon_thermometers = The whole street is turned out into the rain to have its temperature taken. There is one thermometer for forty people, and after each it is conscientiously wiped on a sleeve. No cases are found.
    .radio = “No cold weather. Everyone will be examined in the morning. You may not stay away, though we would understand.”

cordon_flooded_drains = Leaves have blocked the drain, and all that has collected further up the street is coming into the yard. Somebody has to go in up to the shoulder. The water drains with a long sob; there is no soap in the house.
    .radio = “A warm downpour, and the drains are overflowing. Do not touch the water in the street.”

cordon_mattress_fires = The mattresses from number four are being burned at the crossroads. They are damp and burn badly; an orderly turns them with a boathook. You are allowed to break up the beds for firewood. One is very short.
    .radio = “Mild and smoky. The bedding of the sick is being burned; wooden parts may be taken.”

cordon_indian_summer = The sun comes out for half a day, and the fences steam. In all the houses with crosses the top windows are opened. A second crop of camomile, it turns out, has come up in the untrodden road.
    .radio = “Dry and clear; the walls will dry out. Air your rooms and pick whatever has grown.”

cordon_over_the_wire = People on the clean side are throwing bundles over the wire. The addresses have run in the downpour, so everyone takes whatever lands nearest. Yours has millet in it, and a note: “Kolya, wear something warm.” Meanwhile the buckets fill themselves.
    .radio = “Heavy rain, not cold. Throwing parcels over is forbidden, especially by the water tower between seven and eight.”

cordon_damp_walls = The rain is in its fourth day and has found the way in. The wallpaper comes off in whole lengths, and the matches have to be kept in an armpit. Still, every pot is full.
    .radio = “Prolonged rain; damp and chilly indoors. There will be water enough for all.”

cordon_bell_forbidden = Tolling for the dead has been banned, to stop people counting. In the silence you can hear the dripping into buckets, and the coughing: at Prokhor’s, in the corner house, over the road. Then very close.
    .radio = “Rain, no cold weather. The number of cases will not be announced today. Look after yourselves.”

cordon_second_wave = The bread tastes of metal. Each of you notices and says nothing, until somebody asks if the water came out of a rusty pan. Then, one by one, you turn down your collars. The spots are still pale.
    .radio = “Mild. The fever is moving down the odd side, whole houses at a time. Have medicine ready for everyone.”

cordon_bad_cistern = Water is delivered, a bucket to a house, and everyone drinks on the spot, beside the tanker. At lunchtime the tanker comes back with a loudspeaker, asking people not to drink it. You let what is left in the bucket stand with bleach.
    .radio = “Damp, turning colder. There will be a water delivery. We have been unable to learn where it comes from; expect new cases.”

cordon_fumigation = The house is fumigated with sulphur. You are kept in the rain for three hours, lined up with the people from a crossed house. Everything that was left uncovered has turned yellow and smells of matches.
    .radio = “Mild. Bondarnaya is to be fumigated. Uncovered food and herbs will be spoiled.”

cordon_river_fog = Fog creeps up from the Olma, yellow and warm, as if from a laundry. It settles on the panes, on the blankets, in the throat. Half a bucket runs off the roof, though it isn’t raining.
    .radio = “Fog from the river, damp indoors. The weak had better stay in bed.”

cordon_geese = Geese are passing over the district, just under the clouds. They cross both lines of wire without breaking formation. The whole street stands with its buckets and its head back, and so does the sentry on the tower.
    .radio = “Rain, not cold. The quarantine has been extended. It does not apply to migrating birds.”

cordon_first_rime = By morning the puddles have skinned over, and for the first time all autumn nothing smells. The old people say the rust is afraid of frost. The doctors don’t confirm it, but one of you wakes in a wet shirt and asks for something to eat.
    .radio = “The first frost. The fever huts report an easier night than usual.”

cordon_no_more_chalk = The orderlies have run out of chalk, and the downpour has washed off the old signs. All the doors on Bondarnaya are the same again. People spend the day calling on each other, and you can’t resist it either.
    .radio = “Heavy rain, mild. The absence of a sign on a door does not indicate the absence of disease.”

cordon_orderlies_gone = The sanitary cart stands in the middle of the street with no driver. The horse is eating a front garden. The bag on the seat has powders in it, and a packet of dried herbs; you have already taken it when you realise what is under the tarpaulin.
    .radio = “No cold weather. Collections are suspended. Do not approach abandoned carts.”

cordon_third_wave = It was said that nobody gets the rust twice. It was mostly said by the chemist’s apprentice from Goncharnaya, who was the first to get over it. Today he is carried out, and since morning your own collarbones have been aching again.
    .radio = “Mild. It has been established that the fever returns. Everyone will need medicine.”

cordon_olma_rises = The Olma comes up Bondarnaya, having first been through the fever huts. A numbered tag floats across the yard. You spend half the day knee-deep in water, hauling things upstairs, and barely have time to catch the clean kind off the roof.
    .radio = “Floods; it will be damp indoors. The river water is infected, and there will be no way round it.”

cordon_black_spots = In the queues they talk of a new rust, a quick one: a man is splitting wood in the morning, and by evening doesn’t know his own family. You decide it’s a rumour. Just then one of you lays down the axe and sits on the step.
    .radio = “Cold drizzle. A galloping form has been reported. Leave nobody half cured.”

cordon_ration_halted = The ration grain is to be handed back: the storeman at the warehouse was ill. You hand in what is left. The clerk weighs the bag, checks it against the register and looks at you with sympathy.
    .radio = “Damp and chilly. The last issue of grain is being recalled. Those who have eaten any are advised to lie down.”
