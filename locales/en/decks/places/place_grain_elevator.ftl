grain_elevator = Grain Elevator
    .about = There is grain, and hardware left from the fighting. But the tower overlooks half the city, and it is seldom empty.
    .arrive = The grain elevator has been burning inside for over a month, without a flame. The air quivers above the middle silo, and for a kilometre around it smells of burnt porridge. Underfoot is wheat mixed with casings.
    .special = Catch pigeons
    .visited = The next silo is smouldering now as well. There are more holes in the tower wall, and more barrow tracks at the gap.
    .robbed = The gap that everyone used has been strung with barbed wire. An empty sack hangs on it, as an example.
    .helped = A cooper’s barrel and an arrow have been drawn on the concrete in soot. The arrow leads along the wall that can’t be seen from the tower.

grain_elevator_look-start = { $name } lies down behind a grain wagon and studies the tower, level by level.
grain_elevator_look-dust = Something glinted up there, or else it didn’t. There is time for both elbows to stick to the sleeper.
grain_elevator_look-gallery = A conveyor runs underground from the wagons. Its rubber belt will take you to any silo without your showing yourself in the yard.
grain_elevator_look-post = In September someone was firing from this very spot, under the wagon. He had settled in for a long stay and left in a hurry: among the casings are a tin and two cartridges.

grain_elevator_special-start = Pigeons from all over the city roost under the roof of the drying house, the only fat inhabitants it has. They sit on the beams packed as tight as on a tram. If startled they will all go up at once, and that will be heard in the tower.
    .sieve = Set a sieve trap
    .sweep = Swing a sack
    .drunk = Soak some grain
    .snares = Check the snares
grain_elevator_special-sieve = A sieve, a stick, a piece of string. The last time { $name } caught one this way { G($g, "he", "she") } was nine, and let it go.
grain_elevator_special-sparrow = The pigeons regard the bait with puzzlement: they are sitting on ten thousand tonnes.
grain_elevator_special-sweep = The whole flock takes off at once. { $name } swings blindly, in a storm of down and droppings, until the sack grows heavy.
grain_elevator_special-drunk = Half an hour later they are walking about the floor treading on one another. It only remains to pick them up.
grain_elevator_special-snares = There are horsehair nooses on the end beam, and beside them the same barrel in soot. The locals have set some for you.

grain_elevator_quicksand-start = In the third silo someone is quietly repeating, “Hey.” A teenage boy has sunk into the grain up to his chest, and goes a little deeper with every word. He managed to get two stuffed knapsacks on to the catwalk. A fire hose hangs on the wall, and down below there is a sluice, rusted shut.
    .hose = Haul on the hose
    .gate = Force the sluice
    .sacks = Take the knapsacks
    .leave = Toss the hose and go
grain_elevator_quicksand-hose = The grain gives him up a centimetre at a time and keeps his boots. When he has his breath back, he silently pushes one knapsack across.
grain_elevator_quicksand-strain = Twice { $name } slides to the very edge, and goes on pulling lying down. When it is over, neither of them can unclench their fingers. They split the knapsacks evenly.
grain_elevator_quicksand-gate = The wheat roars out into the yard and brings him with it, alive. You have to scoop fast.
grain_elevator_quicksand-sacks = He doesn’t shout, because shouting pulls you under. He only follows them with his eyes, first one knapsack, then the other.
grain_elevator_quicksand-leave = The hose is tied to the rail, and the end has fallen close. He can probably manage the rest himself.

grain_elevator_top_floor-start = The tower stairs break off one flight below the top platform. Over its edge hang a blackened hand in a fingerless glove and the end of a rifle sling. The sniper was never relieved. You can get there by the rungs outside, in full view of the hills, or in the hoist bucket, cranked by hand.
    .rungs = Climb the rungs
    .bucket = Ride the bucket
    .strap = Pull the sling
    .leave = Go back down
grain_elevator_top_floor-rungs = Twelve rungs, with the whole height of the tower under each. The wind presses you to the wall.
grain_elevator_top_floor-top = On the platform are a sleeping bag, a tin and an exercise book of tally marks, in fives. Through the loophole you can see Bondarnaya, very clearly.
grain_elevator_top_floor-bent = The rifle caught the same splinter as its owner. But the barrel is straight, and two cartridges are sound.
grain_elevator_top_floor-whole = The rifle and two cartridges are wrapped in a blanket. He lay on bare concrete himself, but he tucked the rifle in.
grain_elevator_top_floor-seen = At the fifth rung the concrete bursts into grit beside { $name }’s face. { G($g, "He", "She") } slithers back in at the window, clutching { G($g, "his", "her") } cheek.
grain_elevator_top_floor-strap = The sling snaps. Down come some casings and a spare spring; the sniper won’t part with the rest.
