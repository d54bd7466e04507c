staff_lockers-start = The tin lockers have been knocked askew, and two are still shut. One is marked “Fitter”, the other “Tea fund, hands off”. Those two doors are holding up the row: open one and the other will jam.
    .yank = Wrench the fitter’s door
    .hinge = Open the tea fund
    .blade = Knife them both open
    .skip = Walk past
staff_lockers-yank = The whole row booms and sags. In one of his work boots the fitter kept a new bearing and a cigarette.
staff_lockers-hinge = The hinge pins come out a millimetre at a time. Sugar, coffee and a list of those who haven’t paid for September.
staff_lockers-blade = The metal cuts like the lid of a tin. The bearing and the coffee come through the slits, but the sugar bowl sticks.

evacuation_boxes-start = Stacked by the exit are boxes that the lorry never came for. The top ones are marked “Urgent” and bulge with paper. The bottom ones, under the whole pile, say “Property. This way up”.
    .top = Slit the top ones
    .bottom = Get to the bottom ones
    .side = Take what fell out
evacuation_boxes-top = What was urgent turns out to be three years of reports, in hard covers. Each year will burn for about twenty minutes.
evacuation_boxes-bottom = { $name } moves the whole pile, box by box. In the bottom ones, everything is packed in towels.
evacuation_boxes-side = On the floor lies a “Handbook of Safety at Work”.

bottle_carpet-start = From the door to the far wall, the floor is set with empty bottles: someone’s burglar alarm. He is long gone; the mattress is mouldy, and a knife has been left at its head. One bottle, three steps from the door, is corked and not empty.
    .wade = Step in for the bottle
    .clear = Clear a way to the knife
    .tiptoe = Tiptoe to the knife
    .skip = Stay out
bottle_carpet-wade = The glass parts with a crash. He must have put the moonshine on duty by mistake, in the dark.
bottle_carpet-clear = Nearly all of them are kefir bottles. The knife turns out to be a bread knife, but sharpened on both edges.
bottle_carpet-tiptoe = Seven steps there and seven back, knife between the teeth.
bottle_carpet-clatter = Only one is touched, but they all fall, in turn. The mattress is buried in broken glass, and there’s no use searching that.

jubilee_table-start = Three tables have been pushed together under one cloth, and above them hang paper letters: “HAPPY BIRTHD”. The presents are heaped in a corner, with a flex and plug sticking out of one parcel. If you knock a table leg, something underneath gurgles.
    .tear = Tear the wrappings
    .under = Look under the cloth
    .cups = Look in the cups
jubilee_table-tear = A vase, another vase, an album called “Our City”. The flex leads to an electric razor engraved “To dear Eduard Petrovich”, and its motor is new.
jubilee_table-under = A bottle is tucked away by the table leg, with a cigarette tied to it with thread. Somebody was counting on staying after the management left.
jubilee_table-cups = On one saucer lies an unopened sachet of coffee. The guests left before the kettle boiled.

top_shelf_suitcase-start = On top of the wardrobe, right under the ceiling, is a suitcase labelled “Dad’s radio. Glass!” It has survived because the only other furniture left is one three-legged chair.
    .knock = Poke it off
    .climb = Climb on the chair
    .boost = Give a leg up
    .skip = Let it lie
top_shelf_suitcase-knock = The suitcase lands flat, with a crunch inside. All that’s left whole is two bundles of “Radio Amateur”.
top_shelf_suitcase-climb = The chair sways, but stands. Under two bundles of magazines are radio valves, each in its own sock.
top_shelf_suitcase-fall = First the chair falls, then { $name }, then the suitcase. The valves are in smithereens, which leaves the magazines, and a bruised leg to drag about till morning.
top_shelf_suitcase-boost = The suitcase comes down from hand to hand, and nothing clinks. The radio valves are packed between magazines.

rat_highway-start = A rat runs along the skirting board, rolling a potato in front of it. It goes through a gap behind the plywood panelling, where there is squeaking and scuffling. It must be getting them from somewhere.
    .rip = Reach behind the panel
    .watch = Trace where it came from
    .hunt = Wait with a shovel
    .skip = Give way
rat_highway-rip = The arm goes into warm litter up to the shoulder. The potato has only been nibbled on one side.
rat_highway-watch = The rat run leads to a cupboard that has been papered over. At the bottom there are only husks, but the top shelf is untouched.
rat_highway-hunt = One blow is enough. { $name } chops off the tail on the spot, so they won’t see it at home.
rat_highway-miss = The shovel rings on the floor. The rat looks round and leaves at a walk.
rat_highway-bitten = They don’t want to give up the potato. The bite is nothing much, but the finger starts throbbing at once, and a chill runs down the back.

cloakroom_coats-start = Twenty or so coats hang on the rail: people ran out in what they had on. Keys jingle in the pockets, and out of so many you could put together a lockpick. Anything more valuable usually slips down into the lining.
    .shake = Shake out the keys
    .lining = Feel the linings
    .seam = Spot the odd seam
    .nearest = Check the end one
cloakroom_coats-shake = Keys, keys, a glove, keys. The hangers jangle through the whole floor. One key, long and worn thin, will do for a lockpick.
cloakroom_coats-lining = { $name } works along the hems, holding the hangers still.
cloakroom_coats-seam = A grey wool coat has been hemmed in black thread, oversewn, in a hurry. { $name } unpicks three stitches, and a ring rolls into { G($g, "his", "her") } palm.
cloakroom_coats-nearest = In the pocket are a cigarette and a list: “bread, light bulb, ring Mum”. Only the light bulb is crossed off.
cloakroom_coats-crumbs = Small change, sunflower seeds, two cigarettes. The owners had given it all up for lost before the war.
cloakroom_coats-earring = An earring can be felt in the corner of an astrakhan hem. Somebody was probably suspected over it.

watchman_cot-start = The watchman’s cubbyhole: a bunk, a kettle, a crossword abandoned at a six-letter word. Under the bunk is a small chest. The door shuts tight, and there is hardly any draught.
    .drag = Drag out the chest
    .nap = Lie down for a bit
    .skip = Move on
watchman_cot-drag = The iron-bound bottom grates across the floor. Little by little, the watchman had been bringing in what he was watching.
watchman_cot-nap = { $name } shuts { G($g, "his", "her") } eyes for a minute and is woken by a dead arm. All is quiet.

toppled_cabinet-start = The blast has laid a cupboard face down on the floor. If you rock it, something rolls about inside.
    .kick = Kick in the back
    .heave = Turn it over
    .chop = Chop it up
    .skip = Step over it
toppled_cabinet-kick = The heel goes right through. The hole will take an arm, but only to the elbow.
toppled_cabinet-heave = { $name } gets a shoulder under it, raises it in three heaves and lowers it on its side without a bump. The shelves have to be searched bent double: { G($g, "his", "her") } back won’t straighten.
toppled_cabinet-chop = The oak gives at the tenth blow. { $name } clears the shelves and bundles up the pieces.

key_board-start = By the entrance hangs a board of keys, about thirty, none of them labelled. Next to it is the only locked door, a wall cupboard.
    .all = Try them all
    .worn = Try the most worn key
    .pull = Prise the door
    .skip = Leave it
key_board-all = The twenty-eighth fits. { $name } hasn’t seen such tidy shelves since peacetime.
key_board-worn = The key turns at a touch. The shelves are clean and crowded.
key_board-snap = The key goes in, turns halfway and snaps. The stump stays in the lock.
key_board-pull = With a crack, the bottom corner comes away a hand’s breadth. You can reach what was lying at the front.

pigeon_rafters-start = Pigeons are asleep on the rafters, heads drawn in. Right under them stands a crate, white with droppings. One sudden move and they’ll all go up.
    .crate = Open the crate
    .creep = Ease the crate outside
    .bird = Throw a coat over one
    .skip = Don’t wake them
pigeon_rafters-crate = The flock bursts up and out through a hole in the roof. { $name } rummages in the crate under slowly falling feathers.
pigeon_rafters-creep = The crate travels to the door an inch at a time. One pigeon opens an eye and shuts it again.
pigeon_rafters-bird = There is a beating under the coat, and then there isn’t. It has a numbered ring on its leg.
pigeon_rafters-flown = The coat lands on an empty rafter. In its fright the flock brings a roofing sheet down on the crate, and now nothing can be reached.
