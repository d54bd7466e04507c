### Guests from the street: neighbours, beggars and officials.

ustya_coffin_boards = Dry boards
ustya_coffin_boards-start = Granny Ustya has had no fire for three days, and at last she crosses the street. For eight years she has kept some dry pine boards in her attic, put by for you know what. “I’ve been thinking: these days you go in a sheet anyhow. They want getting down and sawing up. Half’s yours.”
    .saw = Saw them up
    .short = Saw, and cheat her
    .spare = Give her your wood
    .later = Say you’re busy
ustya_coffin_boards-saw = The boards ring. Granny Ustya holds one end and tells you how she chose them: not a single knot at the head.
ustya_coffin_boards-short = She doesn’t come to count, and { $name } does the dividing { G($g, "his", "her") } own way. “Fancy it coming to so little,” she says over her pile. “I’d never have fitted.”
ustya_coffin_boards-spare = “Let them lie,” says { $name }. “Another twenty years or so.” Granny Ustya is offended at such a sentence, but takes the wood.
ustya_coffin_boards-later = All day there is bumping and shuffling from the attic opposite. Towards evening, smoke comes out of the chimney.

# she: Granny Ustya
ustya_funeral_jar = Granny Ustya brings over the rice and sugar she had put by for her own wake. “{ $who } says I’m to live another twenty years. Rice won’t keep that long.”

prokhor_second_pair = Upstairs, on the right
prokhor_second_pair-start = Prokhor the caretaker takes off his cap and says that the singing teacher at number sixteen has died. One man can’t get him down the stairs. There’s no family, so by the custom that has grown up in the siege, whoever buries him has the pick of the flat. The ground in the little park is half brick.
    .dig = Dig with a crowbar
    .spade = Bring your shovel
    .ahead = Strip the flat first
    .no = Refuse
prokhor_second_pair-dig = The digging takes until dusk. From the flat { $name } brings a piano lid, a coil of strings and a coffee tin. Prokhor puts the tuning fork in the dead man’s pocket.
prokhor_second_pair-spade = With a shovel it’s done in two hours. Then they take the piano apart and split the coffee in the tin between them. Every time they catch a string, Prokhor says, “Beg pardon.”
prokhor_second_pair-ahead = { $name } promises to be along in an hour, and goes at once, by the back yards. The sideboard is behind the bed, which means reaching across its owner. Prokhor buries him alone.
prokhor_second_pair-no = Later a sheet of roofing iron goes past the windows. Prokhor is pulling it by a wire, and resting at every lamp post.

neighbour_in_labour = Early
neighbour_in_labour-start = A man in one shoe grabs the first sleeve he sees, and it belongs to { $name }. His wife is in labour, three weeks early. They need water, and someone who won’t faint; he already has.
    .water = Give him water
    .help = Go and help
    .midwife = Deliver the baby
    .send = Send for Granny Ustya
neighbour_in_labour-water = He carries the bucket across the yard without breathing, and doesn’t spill a drop. Towards evening a thin, creaky cry comes from the cellar opposite.
neighbour_in_labour-born = Five hours later { $name } ties off the cord with the lace from that same shoe. The baby is purple and furious, and fills the cellar with its yelling.
neighbour_in_labour-silent = { $name } does everything { G($g, "he", "she") } can think of, and goes on long after that. The mother is alive. The husband comes as far as the gate, and for some reason says thank you.
neighbour_in_labour-send = He runs across the street, limping on his bare foot. Soon Granny Ustya comes back the other way with scissors and a kettle.

baby_gets_name = The neighbour, in both shoes this time, brings a bundle to show you. They didn’t take long over the name: { $who }. It is still too big, and the baby sleeps in it as if in its father’s shirt.

minka_news_for_sale = Information
minka_news_for_sale-start = Minka knows something, and he isn’t telling for free. He stands with his hands behind his back, in a jacket down to his knees. The something concerns this house and tonight. His cheek is freshly scratched: he must have been listening from the bushes.
    .feed = Pay in food
    .logs = Pay in firewood
    .ear = Twist his ear
    .no = Do without
minka_news_for_sale-told = He draws the fence on the ground and shows you the board that someone worked loose yesterday and carefully put back. { $name } heaves a cast-iron bath up against it. Minka’s own advice is to put down broken glass.
minka_news_for_sale-ear = He tells about the loose board in the fence straight away. He doesn’t cry. From a little way off he says, “I’d have told you anyway. I just wanted to eat first.”
minka_news_for_sale-no = “Suit yourselves,” says Minka, in a voice he has picked up somewhere, and goes to sell the same thing to the neighbours.

glazier_without_glass = The glazier
glazier_without_glass-start = The glazier from number twelve goes about with an empty case: there is no glass in the city. He walks round your walls, putting his fingers in every hole and wincing as if he had toothache. He offers to fill them with cupboard doors, set in putty. He works for his dinner, or for nothing if you supply the materials and someone to hold them.
    .meal = Hire him for a meal
    .hold = Give planks and help
    .no = We’ll manage
glazier_without_glass-meal = An hour later the wall has a polished door in it, with a little key. He eats standing up, turned away, and wraps half in newspaper.
glazier_without_glass-hold = { $name } spends half the day holding planks overhead and being told that’s not how to hold them. Last of all the glazier breathes on his work and polishes it with his sleeve.
glazier_without_glass-no = He takes the measurements anyway and puts them in his little book. He has the whole of Bondarnaya in there, for after the war.

woman_with_bundle = The bundle
woman_with_bundle-start = A woman is begging for her baby. She rocks it without stopping, even while she talks, and it is a remarkably quiet baby. In the doorway a corner of the blanket falls back. { $name } sees birch bark.
    .give = Give for the baby
    .drink = Give water at least
    .expose = Unwrap and expose her
    .no = Say there’s nothing
woman_with_bundle-give = { $name } tucks the blanket back and says he takes after his mother. The woman gives { G($g, "him", "her") } a long and perfectly sane look. “The real one’s at home,” she says. “I can’t take him out in the shelling.”
woman_with_bundle-drink = She pours the water into a feeding bottle and tries it on her wrist, in case it’s too cold.
woman_with_bundle-expose = The log thumps on the floor and rolls to the wall.
woman_with_bundle-fraud = “I hope it chokes you,” says the woman, and runs. The morning’s takings are left in the blanket: one potato.
woman_with_bundle-mother = The woman looks at the log, then into the empty blanket. “But where’s Mitya?” she asks. And she goes off to look for him, peering under the porch.
woman_with_bundle-no = She nods, and whispers into the bundle: there, there, just one more little house.

judge_at_the_door = By way of a loan
judge_at_the_door-start = The old man in the starched collar was a judge until he retired, and doesn’t know how to beg. He speaks of the weather, and the state of the roads. Then, addressing the coat rack, he enquires whether anything might be available by way of a loan. As security he offers his wedding ring: it won’t stay on his finger now in any case.
    .lend = Feed him on trust
    .pledge = Give a swede for the ring
    .know = Remind him you’ve met
    .no = Discuss the weather
judge_at_the_door-lend = He insists on a promissory note. He spends ten minutes writing it, with a due date and a penalty clause, and only then permits himself to look into the bowl.
judge_at_the_door-pledge = “An unconscionable bargain,” he observes, putting the swede in his briefcase. “In peacetime I should have set it aside.”
judge_at_the_door-know = { $name } gives the year and the charge. The judge looks closer. “Three years. It should have been two; I thought so afterwards.” They sit on the step and reminisce about the prosecutor.
judge_at_the_door-no = It is agreed that the weather is not what it was. He raises his hat and goes down from the porch, putting both feet on each step.

judge_pays_in_full = The judge’s neighbour brings a parcel and an extract from his will, witnessed by two tenants. Clause four: “To my creditor { $who }, the medicine I did not finish and, in respect of the penalty, the Civil Code, with commentary.” The note does not fall due until tomorrow.

accordion_for_supper = The accordionist
accordion_for_supper-start = A blind accordionist goes round the yards with an old Alsatian. He plays for food, and not for himself, either: he ate yesterday, he says. The dog stands leaning against his leg, and it’s hard to say which is holding the other up. A pouch with the day’s takings dangles from her harness.
    .feed = Feed the dog
    .duet = Play along
    .purse = Steal the pouch
    .no = Send him on his way
accordion_for_supper-feed = He plays the waltz they used to put on every summer at the quay. Two of the buttons stick, and you sing those notes yourselves.
accordion_for_supper-duet = { $name } takes the second part, beating time on a bucket, and they do four yards together. The takings are shared fairly: the accordionist cuts straighter by touch than most people do by eye.
accordion_for_supper-purse = The dog sees it all, and wags her tail. “She’s taken to you,” says the accordionist. “She won’t let a bad person near her.”
accordion_for_supper-no = He straps up the bellows, so as not to waste any. The dog leads him to the gate, round the crater.

man_wants_to_sit = A sit-down
man_wants_to_sit-start = This one isn’t asking for anything, only to sit somewhere there’s no shooting. He is on his way from the hospital, which has discharged everyone who can walk. He coughs into a handkerchief, and looks in it every time. He still has the whole city to cross to get home, with his hospital rations on his back.
    .cure = Give him medicine
    .sit = Let him in, sit with him
    .porch = Leave him on the porch
man_wants_to_sit-cure = He swallows it dry and sleeps for an hour. When he wakes, he lays out his cigarettes: there may be some point in giving up.
man_wants_to_sit-sit = He tells you the way to his house, turning by turning. When he gets to Clock Square, he stops.
man_wants_to_sit-caught = He had only dozed off. He says thank you, shakes hands for a long time, and goes. By evening { $name } has a slight cough.
man_wants_to_sit-still = { $name } waits for the next turning, then touches the man’s shoulder. There is an address on the rations, in hospital handwriting.
    .keep = Keep the rations
    .carry = Take them there
man_wants_to_sit-keep = Prokhor wheels him away in the barrow. { $name } folds the wrapper with the address in four, and somehow can’t throw it out.
man_wants_to_sit-carry = There is no need to ask the way. The door is opened by a girl with his chin, and { $name } tells her he very nearly got there.
man_wants_to_sit-porch = He sits for twenty minutes or so. He leaves a place on the step that is clear of dust.

census_dead_souls = The census
census_dead_souls-start = The census-taker from the commandant’s office wears her inkwell on a string. Everyone she puts down is due a one-off issue of food, and everyone she puts down will later be due for labour duty. She won’t be going round the rooms, not with her legs. “How many of you?” she asks, pen poised.
    .honest = Give the true number
    .pad = Add two more
    .none = “We don’t live here”
census_dead_souls-honest = She counts two swedes out of her sack for the lot of you, and writes a work order on the spot: one person to carry sand at the commandant’s office until evening.
census_dead_souls-pad = { $name } adds Uncle Borya and Uncle Kolya, both strongly built. The issue comes out noticeably heavier. The work orders, says the census-taker, will be sent separately.
census_dead_souls-none = She looks at the path trodden to the porch, and writes: “Uninhabited”.

census_uncles_called = Before it is light, a work order comes for Uncle Borya and Uncle Kolya: two wagons of sand to unload. Under “informant” it says { $who }. You have to do the work yourselves, and the foreman remarks that the siege has taken a lot out of the uncles.

meter_reader = The reading
meter_reader-start = A man from the electricity board has come to read the meter. There has been no power since September, but nobody has taken him off his round. He finds the meter on a surviving piece of wall, strikes a match and compares the figures with last month’s. “Economising,” he says. “That’s good. But the previous tenants are in arrears.”
    .pay = Pay with a cigarette
    .cut = Let him cut you off
    .ask = Ask when power’s back
    .sign = Sign
meter_reader-pay = He gives you a receipt and, after some hesitation, two new fuses. You are the first on his round to pay.
meter_reader-cut = He climbs the pole, cuts off the wire and hands it to you for safe keeping. Nothing in the house changes, but it seems darker.
meter_reader-soon = He glances round and says that he and the lads have taken the turbine apart, greased it and hidden it. Four days to put it together. So don’t take your bulbs out.
meter_reader-never = He leafs through his book. There used to be six hundred and forty customers; today nine came to the door. “Who for?” he asks.
meter_reader-sign = His next round is in a month. He asks you to make sure somebody is in.

inspector_asks_names = Two questions
inspector_asks_names-start = A man in plain clothes, with clean fingernails, stands two tins on the windowsill, one on top of the other. The patrol reports that someone on Bondarnaya shouts at night: “Commandant, you swine, you’ve scoffed the lot again.” He needs a name. It is the widow at number seven who shouts; she called her cat that before the war, because of the whiskers.
    .tell = Say number seven
    .cat = Explain about the cat
    .blind = “We sleep at night”
inspector_asks_names-tell = He doesn’t write it down. As he leaves, he turns the tins so that the labels face the light.
inspector_asks_names-believed = { $name } does both the widow and the cat. The man rubs his eyes, puts the tins away and says he will write “misheard”. The animal is to be renamed today.
inspector_asks_names-searched = “So you see the likeness too,” he says, and calls a soldier in from the yard. The search goes on till lunchtime. What with one thing and another, the widow is forgotten.
inspector_asks_names-blind = “Everybody sleeps,” he says. “A remarkable street.” A ring is left in the dust on the windowsill.

widows_cat_moves_in = There is a strip of paper with a stamp across the door of number seven. Commandant sat outside that door for two days, and today he has crossed the street. He chooses whose feet to sleep on, and it’s { $who }. You mustn’t call him by his name.

blood_station_nurse = Group O
blood_station_nurse-start = A nurse from the hospital is going round the yards with a cool bag, the kind people used to take to the beach. In the night a barracks was hit, and the block of flats next to it; she doesn’t know who will get yours, and she won’t pretend to. Donors are given a tin. She has only one needle, but she has boiled it.
    .give = Give blood
    .gauze = Give a bandage
    .no = Refuse
blood_station_nurse-give = It comes slowly. { $name } clenches and unclenches a fist until specks begin to swim before { G($g, "his", "her") } eyes.
blood_station_nurse-fever = By evening the crook of the arm is red, and the shivers are starting.
blood_station_nurse-fine = The nurse tucks the bag inside her cardigan and pins a badge on the donor.
blood_station_nurse-gauze = She sniffs the bandage: new, never washed. She says she’ll cut it lengthwise and it will do for two.
blood_station_nurse-no = She pulls down your eyelid, has a look, and agrees.
