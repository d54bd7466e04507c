way_telegraphist = Ten words
way_telegraphist-start = The telegraphist at the station has one wire left, and it runs out beyond the ring. She can send ten words from each of you and bring the answers by evening. But death notices come down the same wire, and a stack of them has built up. There is nobody to deliver them: the last postman refused.
    .send = Dictate
    .refuse = No one to write to
way_telegraphist-sent = Not everyone gets an answer, so they are read aloud, as if they were for all of you. “Alive waiting have got the cat.” { $name } promises to call for the stack.
way_telegraphist-refused = She leaves the forms anyway. Later someone fills one in, and needs only four words.

debt_telegraphist = The stack
    .terms = deliver death notices from house to house
    .unpaid = The stack { $who } promised to call for is delivered by the post instead. Eleven families get theirs on the first day of peace, between the music and the fireworks.
debt_telegraphist-start = The telegraphist brings the stack herself, since nobody ever called. Eleven addresses, all over town. She explains the procedure: first ask them to sit down. It’s easier if you all go together, but that will take the whole day.
    .alone = Go alone
    .together = All go
    .keep = Put it on a shelf
debt_telegraphist-alone = At the ninth house they can tell from the face, and don’t open the door. { $name } stands there until they do.
debt_telegraphist-together = You take turns to speak, so that nobody has more than three. At one house they give you hot water and comfort you.
debt_telegraphist-kept = The stack lies behind the tins. Every day the woman from the top address walks past on her way to the station, to ask if there’s anything for her.

way_brethren = Brothers and sisters
way_brethren-start = There is singing in the mornings in the garage round the corner. Today a man with a well-washed neck comes from there, and says that no voices have been heard from your house for three days. He invites you all: there are flatbreads, and you will be embraced. The brethren hold all things in common, he warns you. Sorrows and larders alike.
    .join = Go to the garage
    .refuse = Stay at home
way_brethren-sung = The words are silly, and in the second verse one of you starts to shake, and is held by the shoulders. { $name } answers “yes” for you all.
way_brethren-refused = He says they will sing for you too. You can hear that they do.

debt_brethren = All things in common
    .terms = open your larder to the brethren, fast or confess
    .unpaid = After the war the brethren from the garage build a meeting house, and they remember that { $who } said “yes”. They come on Sundays, with flatbreads. You can’t not let them in, and moving doesn’t help.
debt_brethren-start = The brethren come with a handcart: { $who } did answer “yes”. Those not ready to share their goods may give up today’s dinner. Or stand in the circle and tell everyone the worst thing they have done in the siege, and where they have things hidden. The smiles are perfectly sincere.
    .confess = Stand in the circle
    .fast = All fast together
    .share = Let them take five things
debt_brethren-confessed = { $name } means to tell them something small, and tells them the thing itself. Everyone weeps. One man, by the door, doesn’t weep, and takes note.
debt_brethren-fasted = Your dinner is given to other people’s children before your eyes. There is nothing you can say against it, which makes you hungrier.
debt_brethren-shared = They take whatever comes to hand, without looking: choosing is a sin. In parting they kiss each of you on the forehead.

way_strong_neighbour = Arkhip
way_strong_neighbour-start = Arkhip from the corner house has three sons, all with flesh on them even now. He watches two of you lifting one bucket. The boys, he says, will bring some planks, board up the hole and stand at the gate tonight, and you go and lie down. Neighbours should help each other. He’ll be asking a favour himself some time.
    .agree = Accept his help
    .refuse = We can lift it
way_strong_neighbour-helped = You sleep to the sound of someone else’s hammer, as you did when you were small. { $name } shakes hands with Arkhip, who is slow to let go.
way_strong_neighbour-refused = He waits while you carry the bucket in. Half of it stays on the steps.

debt_strong_neighbour = Between neighbours
    .terms = go where he tells you, or give up a share of the stores
    .unpaid = Arkhip asked his favour after the ceasefire: to confirm that the house opposite had always been his. The paper gives the witness as { $who }, and adds “between neighbours”. The former owners are still in court.
debt_strong_neighbour-start = Arkhip reminds you that { $who } shook on it. The house opposite has a good cellar, and there are some refugees sitting in it. His sons will carry their things out; all he needs from you is one person to stand by, so that it comes from the whole street. If you’d rather not, he’ll take payment for the work out of your stores.
    .go = Stand by
    .defy = Warn the refugees
    .share = Let him take five things
debt_strong_neighbour-evicted = { $name } only stands there. And then holds somebody’s sewing machine, because there is nowhere to put it down.
debt_strong_neighbour-defied = The refugees have time to bar the door from inside. Arkhip doesn’t shout. He says the boys know how your board is nailed on.
debt_strong_neighbour-shared = The sons carry and the father counts. By his reckoning you even come out a little ahead.

way_vault = The vault
way_vault-start = The watchman at the savings bank lets people sleep in the vault. It has a metre of concrete, mattresses, a medic among the lodgers, and you can’t hear a thing. He will take you all until evening, with the key to your house as security. The air is pumped in by hand, and everyone who has slept takes a turn at the crank afterwards.
    .sleep = Pledge the key, all sleep
    .one = Just one, for water
    .refuse = We keep our key
way_vault-slept = You wake up bandaged, not knowing what year it is. The key { $name } handed in is in box number forty.
way_vault-one = The one who is already asleep standing up goes, and comes back with a pillow crease. You all take turns looking at the crease.
way_vault-refused = The watchman yawns so hard that your own jaws ache.

debt_vault = Box forty
    .terms = a shift at the pump, or the key to the house is sold
    .unpaid = The savings bank reopens a month later. In box forty they find a key and a note: “{ $who }, one shift”. It can’t be released without the watchman, and there is no watchman. You change the lock.
debt_vault-start = The watchman sends a boy: the shift { $who } left the key for has come round. It is ten hours at the crank, with no stopping, as forty people are asleep below. You can hire someone in your place. As for unredeemed keys, the boy says, some men come for those in the evening, and the addresses too.
    .crank = Go and crank
    .hire = Hire someone
    .stay = Leave them the key
debt_vault-cranked = The pipe breathes out other people’s sleep. { $name } changes hands, then counts the turns, then just cranks. Afterwards { G($g, "his", "her") } fingers won’t close on the key.
debt_vault-hired = The boy takes the job himself. He opens the tin straight away, and reaches the handle by standing on a crate.
debt_vault-stayed = The boy looks at the number of the house and goes off repeating it to himself.

way_water_carrier = The water carrier
way_water_carrier-start = The water carrier has his own borehole in the brewery yard, with a lock on it. He raps on your bucket and listens to it ring. He can fill everything in the house to the brim, with enough over for a wash. His horse has died and his watchman has run off, so there will be ways of paying.
    .agree = Fill up on credit
    .buy = Buy two litres
    .refuse = We’ll go without
way_water_carrier-poured = You drink until you slosh, then wash your faces and recognise each other. A name appears in chalk on the barrel: “{ $name }”.
way_water_carrier-bought = He measures it out with a mug, and shakes the last one back into the barrel.
way_water_carrier-refused = The barrel leaks. It leaves a dark line of stitches all the way to the corner, and you watch them disappear.

debt_water_carrier = The name on the barrel
    .terms = haul the barrel, or drive people away from the borehole
    .unpaid = The water comes back on the fifth day of peace, and the debt lapses. The barrel stands in the brewery yard for many years. Someone has gone over the chalk in paint: “{ $who } – 6 litres”.
debt_water_carrier-start = The water carrier points to the barrel, where it says “{ $who }”. There are two jobs. You can all get into harness and take the water round to those who pay. Or one of you can sit by the borehole with a stick and keep off those who don’t. He will leave the key to the lock with whoever is on guard.
    .guard = Sit with the stick
    .open = Sit, and unlock it
    .haul = Get into harness
debt_water_carrier-guarded = The stick isn’t needed: they don’t come close anyway. They stand five paces off with their kettles, and look. All day { $name } can’t bring { G($g, "himself", "herself") } to take a drink.
debt_water_carrier-opened = The whole street has time to fill up. Then the water carrier comes back, and the stick gets used after all. He promises to recover his losses tonight.
debt_water_carrier-hauled = The collar was fitted for the horse. Going uphill, the water carrier gets off and even pushes a little.

way_stoker = The stoker
way_stoker-start = The hospital stoker touches your wall and snatches his hand back. On his barrow he has a brazier of coals and some planks, all hospital property. He can warm the house now and leave some for later: it won’t be missed until the audit. But by the audit the wood has to be back. It’s the maternity ward he heats.
    .agree = Borrow till the audit
    .refuse = Let the hospital have it
way_stoker-warmed = The walls run. Somebody takes off a hat for the first time in a week. { $name } counts the planks with the stoker, out loud.
way_stoker-refused = He lets you hold your hands over the brazier while he reties his boot. It takes him a long time.

debt_stoker = The audit
    .terms = six planks, or he takes them out of your walls
    .unpaid = The audit comes in peacetime, and finds six planks missing. The stoker doesn’t say that { $who } took them. He is sacked, and sometimes drops in on you to get warm.
debt_stoker-start = The stoker comes with an empty barrow and a nail bar. The planks { $who } counted are needed today: it’s nine degrees in the maternity ward. If you haven’t got them, the only dry wood left is in the cemetery. He won’t go there himself; his mother is there.
    .wood = Return the wood
    .crosses = Go for the crosses
    .floor = Let him strip ours
debt_stoker-returned = He lays the planks down like babies, and reports two in the night, both boys.
debt_stoker-crosses = { $name } picks the ones that can’t be read any more. There aren’t enough of those. The nameplates are left lying on the mounds, weighted with stones.
debt_stoker-stripped = He works neatly, and leaves you the nails. The draught starts before he has gone.

way_lender = The notebook
way_lender-start = Adelaida Markovna worked in a pawnshop before the war, and can see an empty shelf through a wall. Her nephew puts a box on the table: three tins, water, a bandage, tablets. No security is needed; she trusts people. You pay back four tins, and she names the day.
    .borrow = Take the box
    .refuse = We don’t borrow
way_lender-lent = { $name } signs the notebook. It is far from the first page, and many of the names above are crossed out – some in ink, others in pencil.
way_lender-refused = The nephew doesn’t take the box away at once. First he rearranges the tins, labels towards you.

debt_lender = The day in the notebook
    .terms = four tins, two pieces of jewellery or your goods seized
    .unpaid = Adelaida Markovna does not consider a ceasefire a valid excuse. The notebook says “{ $who }”, and the interest is running. The house pays the last instalment six years later, to the nephew by then.
debt_lender-start = Adelaida Markovna opens the notebook where { $who } signed. She will take tins or gold. She might even write it off, if one of you goes to three addresses with her nephew: people won’t open the door to him any more, and you are well liked in the street.
    .cans = Pay in tins
    .gold = Pay in gold
    .collect = Visit the debtors
    .default = Let them seize six things
debt_lender-paid = She crosses it out in ink. You never do ask what pencil means.
debt_lender-collected = { $name } knocks and says, “It’s all right, it’s only me.” All three doors open.
debt_lender-seized = The nephew carries things out while she dictates. Last of all he tests how firmly your boards are nailed. She crosses out your line in pencil.

way_photographer = The photograph
way_photographer-start = A visiting photographer is looking for a house where things are really bad, and has been directed to yours. He has a parcel with him: bandages, tablets, a tin, a flask of coffee. You need only lie where he tells you, and not tidy up. The picture will be printed with your address and a caption saying you have been helped. The whole city reads the leaflets.
    .pose = Lie as he tells you
    .refuse = Shut the door
way_photographer-posed = He asks you to move the book out of shot and not to look so intelligent. { $name } ends up in the foreground.
way_photographer-refused = He photographs the closed door. That’s not bad either, he says.

debt_photographer = The leaflet
    .terms = the whole city will know you have had a parcel
    .unpaid = The picture comes out after the ceasefire and wins a prize. In the foreground is { $who }, open-mouthed. It’s in the school textbook now, and your house will never have any other face.
debt_photographer-start = The leaflet is on every lamp post: { $who } in the foreground, the address, and the words “have received everything they need”. There have been people at the gate since morning. They don’t believe there was only one parcel. You could go out and show them the shelves, the dressings, everything as it is. The ones standing further off will wait for dark.
    .speak = Go out and show them
    .give = Take food out
    .hide = Stay indoors
debt_photographer-spoken = { $name } shows strangers round the house and pulls up { G($g, "his", "her") } shirt. One woman says it was sadder in the picture. They drift away.
debt_photographer-given = The bags are shared out on the spot, on a leaflet. Someone tells the ones further off, “Nothing there. That was the last they had.”
debt_photographer-hidden = By evening there is nobody at the gate. The leaflet has been carefully taken down from the nearest post, address and all.
