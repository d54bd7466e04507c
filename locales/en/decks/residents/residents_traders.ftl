sled_granny = The old woman with a pram
sled_granny-start = First comes a squeak of wheels, then an old woman with a pram. The load is tucked up in a blanket and strapped in like a grandchild. “The beetroot’s not stolen,” she announces, by way of greeting. “I sleep with it.”
    .haul = Help with the pram
    .rob = Take her load
sled_granny-haul = { $name } wheels the pram to the corner and learns all about her daughter-in-law. On parting the old woman slips a beetroot into { G($g, "his", "her") } pocket, warm.
sled_granny-rob = She undoes the bundle of beetroot and groats herself, so that the string won’t be cut. Then she takes a long look at your face. “I know you, you know. You’re from Bondarnaya.”

cured_hypochondriac = The former invalid
cured_hypochondriac-start = A man in three scarves asks you to come no closer and to breathe to one side. For twenty years he was treated for everything, and he has built up a Gladstone bag of medicines. “And since the siege began, not one sneeze,” he says, aggrieved. “So I’m trading them.”
    .pulse = Take his pulse
    .listen = Hear all his symptoms
    .cough = Cough, then rob him
cured_hypochondriac-pulse = { $name } frowns and detects a slight arrhythmia. The man blossoms: he always knew it. He wouldn’t dream of overcharging a doctor.
cured_hypochondriac-listen = He begins with measles. Somewhere around the lower back he notices that for the first time nobody has interrupted, and presents you with a tincture for everything.
cured_hypochondriac-cough = { $name } coughs at length, with a whistle, and mentions typhus. The man drops some tablets and a bandage, runs to a safe distance and scours his hands with sand until they bleed.
cured_hypochondriac-scream = “That’s not from the chest! You’re doing it with your throat!” He is an authority on coughs, and his indignation carries a long way.

stranded_conductor = The carriage attendant
stranded_conductor-start = Her train made a four-minute stop at Vedrin and has been standing since September. The passengers have dispersed; the key to the dining car remains. “Tea, coffee, tinned stew,” she says, without putting down her bag. “Railway prices.”
    .drink = Toast the departure
    .ledger = Square her accounts
    .audit = Pose as an inspector
stranded_conductor-drink = She produces a glass in a metal holder. At home she has a cat, left with a neighbour for three days. After the second glass she treats you to coffee, and the prices become town ones.
stranded_conductor-ledger = She is more afraid of an audit than of the shelling. { $name } writes it all off to sudden braking, and there even turns out to be one tin over.
stranded_conductor-audit = She knows perfectly well, but her hand is already slipping you a tin. “I wish you really were an inspector,” she says. “It would mean the line was open.”
stranded_conductor-fine = “Identification!” It’s the voice with which she used to wake a whole carriage an hour before the station.

rat_catcher = The rat-catcher
rat_catcher-start = A dried-up little man in a public health department cap is going round his traps. At his belt hangs a bunch of carcasses, tails already off. “All my life I poisoned them,” he says. “The meat I must have ruined.”
    .spring = Mend a trap for him
    .recipe = Discuss recipes
    .paths = Ask where they run
rat_catcher-spring = He tests the trigger with a pencil, and the pencil flies to bits. For the work he unties one of the bigger ones.
rat_catcher-recipe = Soak, scald, and on no account fry. He writes it down on the lining of his cap and gives you a sample to try.
rat_catcher-paths = “A rat doesn’t go anywhere for nothing.” He leads you to an inconspicuous little door. He has never looked behind it himself, only set traps at the sill.
rat_catcher-secret = “And will you show me where you pick your mushrooms?” He goes off, stamping on purpose.

tobacco_twins = The sisters with a stall
tobacco_twins-start = Two elderly sisters are carrying one suitcase, a handle each. “We’re closed,” says the left one. “Open,” says the right. They used to have a kiosk in Clock Square, and everything in the case is laid out as if in the window.
    .shop = Talk wholesalers
    .judge = Settle their quarrel
    .rob = Snatch the case
tobacco_twins-shop = It turns out that the same storeman gave all three of you short weight. The sisters measure out a spoonful of coffee and say no more about a mark-up.
tobacco_twins-judge = The quarrel is over who failed to lock up the kiosk that was hit by a shell. { $name } finds that both are right, and each slips over a present behind the other’s back: one cigarettes, the other coffee.
tobacco_twins-both = For the first time in the whole siege the sisters agree. They scold in chorus, for the whole yard to hear.
tobacco_twins-rob = The suitcase bursts open. { $name } snatches up cigarettes, coffee, their tablets and their apple. Each sister is left with a handle.

roaming_locksmith = The knife-grinder
roaming_locksmith-start = The man wears a canvas apron, with something made of iron in every pocket. Before the war he cut keys. “Now I just make the one, but it fits every door,” he says. “Padlocks to saw, ground to dig – come to me for that too.”
    .crank = Turn his grindstone
    .talk = Talk about steel
    .mine = Ask about the locks here
roaming_locksmith-crank = { $name } turns the handle, screening the sparks with a coat flap. Some bicycle spokes become three lockpicks, and one goes to the apprentice.
roaming_locksmith-talk = They argue about quenching, oil or water. He makes a present of a hacksaw: “I don’t grudge it you, you won’t twist the blade.”
roaming_locksmith-mine = He fitted the locks here himself. He opens one door in passing, without taking the cigarette out of his mouth.

herb_nun = The nun
herb_nun-start = A nun in ski boots is scraping some sort of moss off a wall. What remains of the convent is a cellar, four sisters and thirty bedridden patients. “I trade,” she says briskly. “I can’t give it away, it isn’t mine.”
    .give = Give for the patients
    .cough = Complain of fever
    .confess = Unburden yourself
herb_nun-give = She asks whom to pray for, and ties a knot in her rosary so as not to forget. There are three knots so far.
herb_nun-cough = She tests your forehead with her lips. And she does give a bottle away after all: “I’ll say I broke it.”
herb_nun-confess = She listens, scraping all the while. At the end she says only, “You need more sleep,” and for some reason it helps.

ice_fisherman = The angler
ice_fisherman-start = A man in a canvas coat is on his way back from the Olma and has turned in here out of the wind. Fish tails stick out of his box. “After a shelling they just float up,” he says in disgust. “Call that fishing?”
    .story = Ask about his biggest
    .coffee = Offer him coffee
    .rob = Take his catch
ice_fisherman-story = The catfish was the August before last, under Humpback Bridge. By the end of the story his arms aren’t long enough, and he is so moved that he gives you a bream.
ice_fisherman-coffee = He sniffs the coffee with his eyes shut. That’s how it smelled in the boat at dawn, he says, and picks out one of the better little bream.
ice_fisherman-rob = He tips the fish out on the ground. “Six hours I lay in those reeds,” he says, to nobody in particular.
ice_fisherman-pick = He sets down the box and draws a knife from his boot, covered in scales.

fur_coat_widow = The professor’s widow
fur_coat_widow-start = A lady in a hat is pushing a trolley with what is left of her flat. “Excuse me, is this the market? I was told at night, and not to let anyone see.” On top, in a cake box, are her late husband’s medicines.
    .prices = Explain the prices
    .cheat = Palm off a cigarette
    .exam = Know the name on the books
fur_coat_widow-prices = She notes it in a little book: a ring, not less than a bag of groats; tablets, not to be given for matches. She pays for the lesson with a small volume from the trolley and a spoonful of coffee.
fur_coat_widow-cheat = { $name } explains that at the market a cigarette fetches a sack of flour. The lady hands over a brooch and some tablets, says thank you and puts the cigarette away in her spectacle case.
fur_coat_widow-exam = { $name } sat that professor’s exam three times. “Then he must have liked you,” says the widow, and won’t let { G($g, "him", "her") } go without his textbook and his tablets.
