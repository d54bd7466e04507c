### Sortie trials about people in trouble, and the days on which they come back.

man_under_beam = Under the beam
man_under_beam-start = A man is sticking out from under a collapsed ceiling, from the waist up. He has been here since last night and has stopped shouting. His rucksack has landed three paces away, and a piece of pork fat in a cloth has fallen out of it. “I’ve been reaching for that all day,” he says. “It’s something to do.”
    .lift = Lift the beam
    .dig = Dig with a shovel
    .rob = Take the rucksack
    .leave = Promise to fetch help
    .heave = Heave till it hurts
man_under_beam-slips = The beam rises and slips, skinning your arm to the elbow. The man has had time to pull out one leg. He looks at the blood and asks for nothing more.
    .again = Try again
    .leave = Give up
man_under_beam-free = He crawls out and feels his legs for a long time, like goods on someone else’s stall. He picks up the pork fat: there are three at home. He finds out who he has to thank, and goes off leaning on a piece of curtain rail.
man_under_beam-rob = Under the pork fat are a bandage and a lockpick. “My keys are in the side pocket,” he says to your back. “What do you want with the keys?” { $name } only notices them out in the street.
man_under_beam-leave = “Of course,” he says. “I’ll wait.”
man_under_beam-heave = { $name } gets under the beam and stands up with it. Everything that was lying on it comes crashing down. Something pulls in the small of { G($g, "his", "her") } back, and doesn’t let go.

beam_man_repays = A lame man and three children drag a sawn-up beam into the yard. “It’s the same one. { $who } had all the bother with it, so it’s yours now.” The youngest girl puts an onion on top.

beam_man_keys = A notice on a post: went out and did not return, green rucksack, children locked in the flat, door had to be broken down. { $who } reads to the end, though { G($wg, "he", "she") } threw the keys away that same night. At the bottom is a fringe of slips with the address, and not one has been torn off.

foot_on_the_plate = Rooted to the spot
foot_on_the_plate-start = A woman with two shopping bags is standing in the middle of the passage, and doesn’t turn round. “Don’t come any closer,” she says. “Something clicked under my left foot.” She has been there about two hours, and her knee has started to shake. She is afraid to put the bags down, in case it goes by weight.
    .swap = Weight it with bricks
    .look = Examine the fuse
    .bags = Con her out of the bags
    .leave = Give a wide berth
    .dive = Knock her into the ditch
foot_on_the_plate-saved = { $name } slides a piece of tin under her sole and loads it with brick after brick. The woman steps out of her boot. Once round the corner, she sits down on the ground and asks how she is to manage with one boot.
foot_on_the_plate-look = { $name } lies with one cheek on the asphalt and blows under her heel for a long time. It is the pedal of a sewing machine. You can’t tell a person that after two hours, so { $name } spends another minute intently defusing it.
foot_on_the_plate-blast = The tin slips. When { G($g, "his", "her") } hearing comes back, { $name } is lying by a wall with something running out of one sleeve. The woman, alive, is already being dragged off by two men from the nearest cellar; she is shouting about her bags.
foot_on_the_plate-bags = She hands them over one at a time, slowly, and says thank you. There is a cabbage in each. Then she listens to the footsteps going away; she doesn’t dare call out loud.
foot_on_the_plate-leave = “Quite right,” she says. “Only could you tell me the time?”
foot_on_the_plate-dived = { $name } takes a run at it. They lie in the ditch for a long time, and nothing happens: the damp had got into it. The woman asks if anything in the bags is broken.
foot_on_the_plate-late = The ditch is half a step too far. When your hearing comes back, something is running out of your sleeve. The woman, alive, is already being dragged into the nearest cellar; she is shouting about her bags.

mine_woman_one_boot = A woman has been round four streets asking where { $who } lives. She leaves a bag of grain and a beetroot. She won’t come in and sit down, and she can’t stand still either, so she does her talking while walking up and down by the porch.

mother_is_asleep = Mummy’s asleep
mother_is_asleep-start = Behind a blanket hung as a curtain, a girl of about six asks you not to stamp: Mummy’s asleep. She has been asleep since Sunday. The girl has covered her with everything there was, and every day puts Mummy’s share aside on a saucer. On the shelf are two tins that she doesn’t know how to open.
    .lead = Lead her to safety
    .open = Open a tin for her
    .take = Take the tins
    .leave = Tiptoe out
    .carry = Carry her out by force
mother_is_asleep-lead = She won’t go: Mummy will wake up and she won’t be there. She stands holding her mother’s sleeve, and waits to hear what you will say to that.
    .note = Leave Mummy a note
    .truth = Tell the truth
mother_is_asleep-note = { $name } writes in big letters where they have gone, and the girl lays the paper on her mother’s chest. At the church cellar they take her in, tins and all. On the doorstep she asks once more whether Mummy will be able to read the writing.
mother_is_asleep-truth = “I know,” says the girl. “I thought, if nobody said.” At the door of the church cellar she gives you one tin. Mummy’s.
mother_is_asleep-open = { $name } shows her how to rub the end of a tin on a step until the lid comes away. She will be able to do the second herself. For the lesson, the girl gives you a carrot from the saucer.
mother_is_asleep-take = { $name } promises to open them and bring them back. The girl holds the blanket aside to make it easier to get out.
mother_is_asleep-leave = “Thank you,” she whispers after you.
mother_is_asleep-carry = She screams for her mother the whole length of the street. At the nearest inhabited cellar she is passed from your arms into theirs, along with the tins. By way of goodbye she bites your finger.

girl_second_note = Minka brings a page from a copybook, sent from the church cellar. The girl is well, and is being moved to the orphanage behind Clock Square. Would { $who } please, please go and change the address on the note.

spotter_in_the_snow = One of theirs
spotter_in_the_snow-start = A trail of blood leads under the stairs. A man is sitting there in the kind of camouflage smock they wear in the hills, holding his thigh with both hands. His binoculars are smashed; his pistol lies to one side, and he doesn’t reach for it. “Over a month I’ve been looking at you,” he says. “And close up I don’t recognise a thing.”
    .bind = Bandage him
    .belt = Tie a tourniquet
    .patrol = Call the patrol
    .strip = Rob him
    .leave = Walk past
spotter_in_the_snow-bind = The bleeding stops. He asks what street your house is in, and { $name } answers before thinking who is asking.
spotter_in_the_snow-patrol = The sergeant pays out of his own rations, a tin and some cigarettes. It is a long way to the commandant’s office, and the prisoner can’t walk. { $name } has time to go about thirty paces.
spotter_in_the_snow-blade = He had not forgotten the knife in his boot. He hasn’t the strength for a second blow.
spotter_in_the_snow-strip = The pistol is jammed, which is why it was lying there. { $name } takes it, with the cartridges and the first-aid kit that he couldn’t open with one hand.
spotter_in_the_snow-leave = “There was a woman over your way used to shake out a red rug every morning,” he says behind you. “She hasn’t been out since Monday. That wasn’t me, was it?”
spotter_in_the_snow-belt = { $name } twists a belt tight with a piece of banister. The man screams so that plaster sifts down from the stairs.

spotter_spares_street = Towards morning the hills lay their shells across the district as evenly as if with a ruler, and leave out only Bondarnaya. Boards and roofing from the next street have been flung into your yard. Granny Ustya says it was her prayers. But it was { $who } who named a street to the man in the smock that night – one street, { G($wg, "his", "her") } own.

tally_on_the_lid = Sums on a lid
tally_on_the_lid-start = A wash boiler is hidden under a sheet of roofing, with a bag of grain and some potatoes in the bottom. The inside of the lid is ruled in pencil: four names, all pet names, and a square for each day, nearly all of them crossed off by now. Half a potato to a square. A fifth name, “me”, comes every other day.
    .all = Take it all
    .share = Take the share marked “me”
    .hide = Hide it better
    .add = Add your own food
    .leave = Close the lid
tally_on_the_lid-all = It all fits in two pockets. { $name } puts the roofing back exactly as it was.
tally_on_the_lid-share = { $name } counts it out by the squares, taking care not to stray into the other lines. It works out that “me” now doesn’t eat at all.
tally_on_the_lid-hide = A path has been trodden to the boiler, and anyone could find it. { $name } sweeps it away, moves the boiler behind a pipe and draws an arrow on the roofing – low down, where only someone kneeling would notice.
tally_on_the_lid-add = The pencil is tied on right there. { $name } rules two more squares for the fifth.
tally_on_the_lid-leave = A handprint is left on the lid. { $name } wipes it off with a sleeve.

tub_lid_at_market = A boy of about thirteen is going down Bondarnaya, offering a wash boiler at every house, a good one, nearly new. Something is ruled on the inside of the lid, with one line rubbed out. It was { $who } who brought home everything that was in that boiler, and all of you ate it.
