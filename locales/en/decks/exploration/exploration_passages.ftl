shin_high_wire-start = A taut fishing line glints across the storeroom doorway, at shin height. One end goes into a tin can wired to the doorpost. Nobody guards an empty room like that.
    .step = Step over
    .defuse = Disarm the tripwire
    .rope = Pull it from cover
    .back = Turn back
shin_high_wire-step = { $name } lifts one leg over the line, then the other. Coming back, with both hands full, takes twice as long.
shin_high_wire-defuse = { $name } slides a safety pin in where the real pin was, and for a while just breathes. Now the shelves can be searched, and the trap itself will yield a spring and some powder.
shin_high_wire-blast = A click. { $name } drops behind the doorpost, but doesn’t get { G($g, "his", "her") } legs in quickly enough.
shin_high_wire-rope = { $name } hooks a cord over the line, goes round the corner and pulls. When the dust settles, a few things behind the door are still in one piece.

mortar_in_the_floor-start = The tail of an unexploded mortar bomb is sticking out of the floor. A circle has been chalked round it, and in the circle lies a plumber’s rucksack, untouched: you can see a hacksaw and a packed lunch. A valve has rolled almost to the line.
    .walk = Enter the circle
    .hook = Hook the valve out
    .skip = Keep to the wall
mortar_in_the_floor-walk = Four steps, and not one board creaks. The hacksaw is new; lunch was a potato. Only outside does { $name } notice that { G($g, "he", "she") } has bitten through { G($g, "his", "her") } lip.
mortar_in_the_floor-shift = A board sinks, and the bomb slowly lies down on its side. Nothing happens. { $name } gets out without the rucksack, and for a long time can’t do up a button.
mortar_in_the_floor-hook = The hook from the fire point barely reaches. The valve creeps across the floor, but what { $name } watches is the tail of the bomb.

burnt_out_floor-start = The floor ahead has burnt away, leaving one beam over a black cellar. On the far side a corner has survived, with a bedside table, and on the table a medicine bottle. Beyond it is a short cut.
    .walk = Walk the beam
    .straddle = Shuffle over astride
    .around = Find a way round
burnt_out_floor-walk = Arms out, eyes on the bottle and nothing else. It’s tincture of St John’s wort, with a spoon laid ready beside it.
burnt_out_floor-drop = The charcoal crumbles underfoot. It isn’t far to fall, but there are radiators stacked at the bottom.
burnt_out_floor-straddle = { $name } straddles the beam and inches along, scraping off charcoal. The label is burnt, but it smells like tincture of St John’s wort.

moonlit_gap-start = It is ten paces from one wall to the other, and a searchlight from the hills is sweeping them. Halfway across lies a bag, with two beetroots that have rolled out of it. Whoever was carrying it has already been dragged away. Someone is waiting by the other wall too.
    .dash = Grab it at a run
    .cloud = Wait till it goes dark
    .skip = Stay in the shadow
moonlit_gap-dash = By the time the bullet cracks against the brick, { $name } is behind the wall, a beetroot in each hand.
moonlit_gap-shot = The burn in the side arrives before the sound. { $name } rolls back, and the bag is left for the next person.
moonlit_gap-cloud = At last the beam yellows and sinks: they are changing the carbons. You step out from both walls at once, take a beetroot each and part without a greeting.

flooded_steps-start = The steps go down into black water that breathes cold. It is waist deep. By the far wall, on the top shelf, are some dry boxes.
    .wade = Strip and wade in
    .raft = Lay down doors
    .spirit = Wade in, then rub down
    .float = Fish out what floats
flooded_steps-wade = Breath doesn’t come back until the shelf. { $name } carries the box on { G($g, "his", "her") } head, then does knee bends until the blood gets going.
flooded_steps-chill = On the way back a foot finds the sump, and { $name } goes right under. The box is saved, but { G($g, "his", "her") } teeth are chattering and { G($g, "his", "her") } chest is already raw.
flooded_steps-raft = Two doors and a display board headed “Our Best Workers”. { $name } walks across on those.
flooded_steps-spirit = Two trips, then the whole bottle on legs and chest. The skin burns, and the fingers bend again.
flooded_steps-float = A stool has washed up against the steps. { $name } fishes it out by a leg.

fire_escape_plan-start = The fire escape plan has survived on the wall: green arrows, and a dot marked “You are here”. Someone has added in pencil: “Unfortunately”. The same pencil has crossed out some of the rooms and put a question mark on one.
    .study = Memorise the marks
    .cross = Check that room
    .frame = Take the frame
fire_escape_plan-study = Whoever it was has faithfully marked what’s blocked and what’s already empty. Half the doors needn’t be opened.
fire_escape_plan-cross = It’s a cubbyhole with a jammed door. { $name } takes a run at it, shoulder first.
fire_escape_plan-frame = A frame, some perspex, four screws. { $name } leaves the plan itself on the nail.

heating_duct-start = A heating duct leads off from a pit into the dark. Crawl along it, and you’ll come out right at the other end, past all the rubble. Glass wool hangs from the pipes in tatters.
    .crawl = Crawl
    .post = Recall where it goes
    .sit = Lie low in the pit
    .skip = Stay above ground
heating_duct-crawl = Forty metres or so on the elbows, and there’s a manhole overhead. Everything itches, but half the night is still to come.
heating_duct-blind = The duct ends in a welded grating. The way back has to be crawled feet first.
heating_duct-post = The ground was always dry over this pipe, and for years { $name } carried the post along it. No need to crawl: the short cut is just as plain from above.
heating_duct-sit = You can’t hear the city down here. Up above, someone shuffles about, listening, and at last goes away.

barrage_cover-start = The hills open up on Zarechye, steadily, on a count of twenty. While each burst is rolling you could drop a grand piano here. And there happens to be a locked door close by.
    .beat = Ram it as shells land
    .run = Run the noisy way
    .wait = Wait by the wall
barrage_cover-beat = Eighteen, nineteen, wham. { $name } catches { G($g, "himself", "herself") } looking forward to the next shell.
barrage_cover-pause = Nineteen, twenty, wham – and the hills have stopped for a smoke. The door falls in perfect silence.
barrage_cover-run = Over broken glass, over roofing iron, straight across. On a quiet night it would have taken an hour.
barrage_cover-wait = Everyone who was anywhere near goes down to the cellars.

banging_roof_sheet-start = The wind is banging a loose sheet of roofing. It hangs by one nail and a scrap of wire, and everyone who sleeps nearby stopped hearing it long ago.
    .loosen = Untie it: let it bang
    .take = Tear it down
    .step = Walk in time to it
banging_roof_sheet-loosen = Without the wire, the sheet really lets itself go. It will get the blame for any noise now.
banging_roof_sheet-take = It goes strangely quiet. Along with the tin comes what was hanging on the wire: the coil from a street loudspeaker.
banging_roof_sheet-step = Bang, step; bang, step. That is how { $name } crosses the yard.

warm_ashes-start = The ash is still warm in a bucket with holes punched in its sides. Next to it are a crate for a chair and a mug with a cap over it to keep the heat in. The owner is somewhere close.
    .call = Call out softly
    .rummage = Rob the owner
    .warm = Linger, then go
warm_ashes-call = “Anyone there?” At first, silence. Then glass crunches behind the wall.
warm_ashes-rummage = All he owned fitted under the crate: a potato, two cigarettes, a book with no beginning. { $name } doesn’t touch the mug.
warm_ashes-warm = For a minute { $name } breathes in the smoke of someone else’s home, then leaves the opposite way from the footprints.

wall_of_messages-start = On the wall, in charcoal and lipstick: “Somovs gone to Auntie’s”, “Has anyone seen Anya, age 9”, “Mum, I’m alive, wait by the pump”. It is covered as high as a hand can reach. This wall is read by people looking for their families, and by people looking for inhabited houses.
    .read = Look for names you know
    .hints = Look for caches
    .coal = Write name and address
    .skip = Don’t read it
wall_of_messages-read = { $name } runs a finger along the lines, left to right, top to bottom.
wall_of_messages-nobody = One familiar surname, but the initials are wrong. { $name } reads it again: wrong.
wall_of_messages-alive = At the very bottom is handwriting from the next desk at school, as dreadful as ever. “All safe, we’re over the river.” It was written the day before yesterday.
wall_of_messages-hints = “Gena, sugar and coffee in the usual place, behind the fire hose.” The message dates from September, and Gena never came.
wall_of_messages-coal = “{ $name }, Bondarnaya.” The charcoal is crumbling, but there’s enough for one more word: “alive”.

wall_is_read = A former neighbour follows the address on the wall, bringing an onion: just to see that { $who } really is alive. As she leaves, she remembers that two other people were copying it down while she was there. They didn’t look like friends.

sitter_by_the_wall-start = A man is sitting against the wall, with dust on his eyelashes. He is hugging a briefcase with both arms. His passport sticks out of his breast pocket: he put it where it would be found.
    .pry = Take the briefcase
    .name = Note his name, cover him
    .skip = Walk past
    .drag = Drag him to the road
sitter_by_the_wall-pry = The fingers have to be unbent one at a time. In the briefcase is everything he had traded for and didn’t get home: a turnip, a bag of sugar, two cigarettes.
sitter_by_the_wall-name = { $name } writes the surname on the wall in charcoal, large, and covers the body with roofing sheets against the dogs. The briefcase stays with him.
sitter_by_the_wall-drag = He travels as he is, sitting, with his briefcase, and weighs as much as a wardrobe. By the road he’ll be picked up in the morning. { $name } straightens the passport so that it shows.

homemade_aid_parcel-start = In a niche is a box marked “Humanitarian Aid”, lettered by hand. On top is a note: “Thank you, kind foreigners. And tell my ex-husband I wouldn’t take a crumb from him.” The box has just been filled. Footprints lead away from the niche: a man’s shoes, down at heel.
    .third = Take a little
    .all = Take the whole box
    .add = Add something
    .skip = Leave it
homemade_aid_parcel-third = Every carrot has a label stuck on, with foreign letters. { $name } takes the one where it’s already peeling off.
homemade_aid_parcel-all = Under the carrots is his bread ration, cut into triangles, the way they do abroad. { $name } leaves the note in the empty niche.
homemade_aid_parcel-add = { $name } slips something under the lid. Now at least one thing in there really is from a stranger.

memorial_glass-start = On the windowsill is a photograph of a boy in his school-leaving jacket. In front of it are a glass with a slice of bread over it, two cigarettes and an apple. Someone seems to bring them every week.
    .all = Take everything
    .swap = Swap a smoke for the apple
    .skip = Straighten the photo
memorial_glass-all = The bread is mouldy and hard as stone; a pigeon wouldn’t have it. { $name } pockets the apple and the cigarettes, and turns the photograph to the window.
memorial_glass-swap = Now there are three cigarettes. The apple is wrinkled and weighs almost nothing.
