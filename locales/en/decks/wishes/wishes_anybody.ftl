wish_hot_bath = Hot water
    .want = There’s a zinc tub hanging in the boxroom. { $name } has already paced it out: with knees drawn up, the water would come to the waist. The last time { G($g, "he", "she") } washed all over was in September, in a rush, being late for something.
    .done = { $name } sits there until the water is stone cold. On one knee is a mole { G($g, "he", "she") } had forgotten about.
    .seen = { $name } heats water, bucket after bucket, and carries it into the boxroom. Steam comes from under the door.
    .after = Later the zinc tub is put out with the rubbish three times, and three times somebody brings it back.

wish_birthday = A birthday
    .want = This week would have been { $name }’s sister’s birthday. Every year they ate stew straight from the tin, with one fork, on a windowsill: it started in the student hostel. There is a windowsill here.
    .done = { $name } eats { G($g, "his", "her") } half quickly, and for a long time doesn’t touch the other. Then puts it outside the window, for the blue tits.
    .seen = { $name } takes a tin off the shelf and asks what the date is. The tin is not back by supper.
    .after = The sister’s birthday wasn’t missed that year. The fork is still lying between the panes.

wish_lit_window = A light in the window
    .want = When they parted the arrangement was simple: whoever found somewhere to live first would put a lamp in the window. There was no blackout then, and nobody who came to lights in the night. { $name } found somewhere long ago.
    .done = The wick lamp can be seen as far as the crossroads. { $name } goes out to check, comes back and wipes the glass.
    .seen = { $name } rigs up a wick lamp and takes the blanket off the attic window. Tonight the house will be visible a long way off.
    .after = After the ceasefire a man turns into Bondarnaya and asks which house had a lighted window in the siege. He could see it from the far bank, but couldn’t get across.

wish_open_window = An airing
    .want = The house smells of smoke, bandages and people who sleep in their clothes. So did the cellar where { $name } lay for two days under a slab. It’s not so bad by day. At night the only way to breathe is through a crack by the skirting board.
    .done = The draught goes right through the house and leafs through something on the table. It smells of the river and nothing else. { $name } yawns, all the way for the first time in a month.
    .seen = { $name } flings open both doors and for half an hour won’t let anyone shut them. The house is chilled to its furthest corner.
    .after = One small window in that house has never shut properly since. The new tenants blame the carpenter.

wish_grave_marker = A board with a name
    .want = Father was buried in the little park, between the swings and the substation, and the place was marked with a ski pole. There are eleven such poles there now. For the present { $name } remembers that Father’s is the fourth.
    .done = The ground won’t give, and the post has to be packed round with bricks. There isn’t room for the patronymic, and { $name } finishes it along the edge.
    .seen = { $name } picks the straightest boards out of the firewood and goes off with them towards the little park.
    .after = When the park is dug up, of all the graves there is one that can be given a name.

wish_yard_dog = The dog by the garages
    .want = On leaving the old neighbourhood, { $name } told the dog, “Stay.” Now another dog, nothing like it, is lying by the garages, and she is waiting for someone too. For two days she hasn’t got up at the sound of footsteps.
    .done = The dog eats lying down. Then she gets up, in sections, back legs last. “Off you go,” says { $name }. “That’s it, off you go.”
    .seen = { $name } takes something out behind the garages in a newspaper. The paper is soaking through pink.
    .after = Ginger dogs live by the garages to this day, all with the same face. They aren’t waiting for anyone.

wish_letter_out = A letter over the river
    .want = The last thing { $name } said to { G($g, "his", "her") } mother on the phone was “I haven’t got time.” There’s a woman on Rybny Slope who carries letters over the bridge. She doesn’t take money; her son has a cough.
    .done = The letter has to fit in a matchbox. { $name } gets through three drafts and keeps one line: “I’ve got time now.”
    .seen = { $name } takes a herbal remedy from the medicine box and disappears for half the day. And comes back wet to the knees.
    .after = The letter takes four months to arrive. Mother carries it in her spectacle case.

wish_own_door = Locking the flat
    .want = { $name } can’t remember locking the door that day. It’s stupid: half the front of the building is gone, and the way to the second floor is up the reinforcing rods. But every night, on the edge of sleep, { G($g, "he", "she") } goes back and tries the handle.
    .done = The door wasn’t locked. Behind it is a metre of parquet and then sky. The key turns twice, as always, and { $name } hangs it back round { G($g, "his", "her") } neck.
    .seen = { $name } comes in with a gashed palm, covered in plaster dust, and has brought nothing.
    .after = The building is pulled down a year later. There’s one door on the second floor that the workmen have to break.

wish_dance = A dance
    .want = For the sake of someone else’s wedding, { $name } spent eight Tuesdays learning to waltz. There was no wedding, but the feet remember. They even go for water in three-four time.
    .done = The music is done with voices, as best each can. { $name } goes wrong on the reverse turn, in the same place as on Tuesdays.
    .seen = { $name } pushes the furniture back against the wall and announces a dance. Nobody gets to sit it out.
    .after = A worn circle remains on the floor of the big room. Even sanding won’t shift it.

wish_old_debt = Paying a debt
    .want = In the first week { $name } borrowed two beetroot from a neighbour, “till Thursday”, and ever since has crossed the street to avoid her cellar. Yesterday she was at the pump, holding on to a post, and she said hello first.
    .done = The neighbour doesn’t remember any beetroot. { $name } insists. She agrees to remember.
    .seen = { $name } stuffs { G($g, "his", "her") } pockets with vegetables from the common box and crosses the street.
    .after = The neighbour lives to see the peace, and tells everyone that there are such people: they pay you back.

wish_see_the_river = Seeing the river
    .want = All { G($g, "his", "her") } life { $name } had the river in the window. It told { G($g, "him", "her") } the weather, the month and whether it was time to get up. It should be visible from here too, through a breach in the wall. The only thing in the way is the boards such breaches are stopped with.
    .done = The river is where it was. It makes the same old bend at the bridge, and by the colour of it tomorrow will be fine.
    .seen = { $name } tears the boards off a breach. They can’t be nailed back: they have split.
    .after = When the house is repaired the breach isn’t bricked up but given a frame. It makes a crooked window, but it looks on the river.

wish_name_on_gate = An address on the wall
    .want = There’s a wall by the station where people write who is alive and where to look. { $name } has read it all, twice, and not left a word: it isn’t only relatives who read that wall. But if { G($g, "his", "her") } brother is only reading too, they will go on walking along it in turns for ever.
    .done = Surname, street, house number. { $name } checks that it can be seen from the platform, and adds a childhood nickname, so that { G($g, "his", "her") } brother will be in no doubt.
    .seen = { $name } picks up a charred stick and walks to the station. Soon afterwards two men stop opposite the house and check the number.
    .after = Before the wall is painted over, it is photographed. Under the address on Bondarnaya, in different writing, it says: “Got it. On my way.”

wish_ficus = The rubber plant
    .want = On the stairs of the house opposite stands a rubber plant with two leaves left. { $name } has made a private bet: if it pulls through, so will everyone. Nobody asked for such a bet, and now it can’t be called off.
    .done = The soil drinks for a long time, crackling softly. Under the top leaf { $name } finds a third, rolled up tight.
    .seen = { $name } hauls in a tub with some sort of stick in it, letting the cold into the passage, stands it in the warmest corner and gives it drinking water.
    .after = The rubber plant is up to the ceiling now. All Bondarnaya has cuttings.

wish_old_voice = Forty seconds
    .want = There’s a voice message in a dead phone: get some bread and don’t forget the bill. No other recording of that voice exists. { $name } remembers every word, but since last week has been hearing them in { G($g, "his", "her") } own voice.
    .done = There’s enough charge to play it twice. At the end, it turns out, there is also a little laugh, and the sound of a tap being turned off.
    .seen = { $name } twists some spare parts into a thing with a handle, and cranks it in the corner for an hour. The device smokes, and is good for nothing afterwards.
    .after = The bill was paid after the war, with a penalty. They got the bread too.

wish_white_shirt = A clean shirt
    .want = For months there has been a brown stain on the cuff. It’s someone else’s blood: a man was sitting by a bus stop, and { $name } held his head and told him they were on their way. Sand won’t shift it. The sleeve has to be rolled up, and it keeps rolling down.
    .done = It comes out in the second water. { $name } puts the shirt on damp and buttons both cuffs.
    .seen = { $name } washes one single shirt, in two lots of water. It’s drinking water.
    .after = The shirt hangs in a wardrobe, perfectly white. Nobody wears it and nobody throws it out.

wish_enemy_next_door = The old man downstairs
    .want = For six years he banged on the pipes and wrote complaints. Once, in front of the whole staircase, { $name } told him to drop dead. Now he is lying in the boiler room with pneumonia, and it looks as if the wish is coming true.
    .done = The old man studies the expiry date and says he won’t let the matter rest. { $name } leaves almost skipping.
    .seen = { $name } takes some tablets out of the house. Nobody is quick enough to see which way.
    .after = The first complaint the council receives after the siege is about noise. The handwriting is firm.

wish_sledge = The sledge
    .want = The girl from the corner house drags water home on a suitcase lid, and spills half. Her plaits stick out just like those of a niece who hasn’t been heard of since autumn. { $name } knows that has nothing to do with it, and has already worked out how to bend the runners.
    .done = The sledge is left by the porch with no note. { $name } watches from round the corner: the girl puts her can on it, thinks, takes the can off and goes down the hill.
    .seen = { $name } uses up boards and nails on something. Nothing new appears in the house.
    .after = There is a sledge in the school’s exhibition about the siege. The label says, “Maker unknown.”

wish_hospital_lists = The lists
    .want = Lists of the dead are posted at three hospitals, at three ends of the city. { $name } is looking for one surname, and so far has seen only the first list. To know for certain, you have to get round all three in a day, before the new ones go up.
    .done = Nineteen kilometres, four hundred and six surnames. That one isn’t there. { $name } falls asleep in one boot.
    .seen = { $name } sets off across the whole city and comes back with no haul, barely able to put one foot before the other.
    .after = That surname wasn’t on any later list either. It turned up in the phone book.

wish_knife_in_river = The knife
    .want = All the knives in the city look alike now: home-made, with taped handles. { $name } saw one like that in the bread queue in September, very close, and ever since has been unable to eat while there’s a knife on the table. If only one of them could be drowned.
    .done = The river takes it without a sound. At supper, for the first time, { $name } sits with { G($g, "his", "her") } back to the shelf.
    .seen = { $name } goes to the river with a knife and comes back without. Dropped it, { G($g, "he", "she") } says.
    .after = For a long time afterwards, bread in that house is broken rather than cut.

wish_photograph = A photograph
    .want = All the pictures burned with the flat. If anything happened there would be nothing to show: look, this is what { G($g, "he", "she") } was like. By the Covered Market sits a photographer with a box on a tripod; he has nine plates left, and he knows what they’re worth.
    .done = You have to keep still for eight seconds. Out of the picture looks a thin old { G($g, "man, the image of Grandad", "woman, the image of Granny") }. { $name } signs it in full, just in case.
    .seen = { $name } makes up a bundle from the common stores and takes it to the market. Nothing comes back that could be eaten or burnt.
    .after = Of the nine plates, one survived. It is printed in every book about the siege, and always with the name.

wish_no_coat = Coat off
    .want = { $name } hasn’t had { G($g, "his", "her") } coat off for fifty-three days. Under it is a jumper that was knitted as a going-away present, and that nobody has seen yet. Oh, to sit in a room for one hour the way people sit in a room.
    .done = The fire roars so much that you have to move back. The jumper turns out to be green, with a mistake in the pattern on the left shoulder. { $name } sits with both hands on the table.
    .seen = { $name } burns an armful of firewood in a single hour. By evening nothing is left of the warmth.
    .after = The green jumper is still being worn. Each time it’s darned, the mistake on the shoulder is put back in.

wish_ring_in_well = The ring
    .want = Fingers get thinner, and the ring slid off into a flooded cellar while { $name } was scooping water there. You can even see it: on the third step from the bottom, under the black water. It’s brass. They were going to buy gold ones later.
    .done = The water is chest-deep. It takes five goes to find the ring by touch. { $name } winds thread round it and puts it on { G($g, "his", "her") } middle finger.
    .seen = { $name } comes back soaked to the skin, with teeth that chatter right through till evening.
    .after = The thread never did come off the brass ring.

wish_third_glass = The pact
    .want = There were three of them from the same courtyard, and they made a pact: whoever was left last would drink for the other two and not whine. They laughed themselves sick at the time. For a month now { $name } has known it is due.
    .done = The three glasses don’t match; one had mustard in it. { $name } fulfils the first half of the pact to the letter.
    .seen = { $name } takes some moonshine up to the attic and asks that nobody follow. Glasses can be heard clinking.
    .after = Three glasses stand on a beam in the attic. The roofers work round them.

wish_shout = A scream
    .want = Since September everyone has talked in an undertone. When the news came, someone’s child was asleep through the wall, and { $name } only nodded. It has been lodged in the throat ever since, just below the collarbones. On the roof it could be done, only the whole block would hear.
    .done = Crows rise from the poplars. It goes on longer than { $name } expected, and by the end it is simply a name.
    .seen = { $name } breaks open the hatch to the roof. The scream from up there carries three streets: now they know there that the house is lived in.
    .after = On Bondarnaya they remember someone screaming from a roof in the siege. Many say it made them feel better.
