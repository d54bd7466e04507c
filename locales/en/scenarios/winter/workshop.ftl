winter_stove_setter = The stove-maker
winter_stove_setter-start = An old man is pulling a child’s sledge, and on it an iron drum with a door cut in the side. He is a stove-maker; he built stoves all along Bondarnaya, and now he knows them by the ruins: the house is gone, but the chimney stands. He made this one to order. The customer was buried on Tuesday.
    .feed = Trade food for it
    .carry = Haul his coal for it
    .plate = Show him your stove
    .pass = Let the sledge pass
winter_stove_setter-stove = He eats standing up, with his mittens on. Then he carries the drum in himself and shows you where to run the pipe. All it needs is a stand.
winter_stove_setter-carried = He has only half a sack of coal, but it is three streets away, uphill. { $name } comes back with the drum and no voice. You will have to bend the elbow for the pipe yourselves.
winter_stove_setter-plate = He walks round your stove as if it were a sick horse. “Who made this? Don’t tell me.” An hour later he brings a cast-iron top with two rings, and won’t be paid: he can’t bear to look at it.
winter_stove_setter-pass = The drum booms at every pothole, and for a long time you can hear which gates he stops at.

winter_flour_no_fire = Flour and no fire
winter_flour_no_fire-start = The woman has followed your smoke. Inside her coat she has a pillowcase of flour, but at home there’s no stove and not a stick of wood, and for three days the children have been drinking it stirred into cold water. For the use of your fire she offers two flatbreads out of six. There is no other smoke on the street, and she has noticed that too.
    .bake = Light the stove
    .half = Ask for half
    .pass = Say it’s gone out
winter_flour_no_fire-baked = She bakes straight on the iron and turns them with her bare fingers. She puts two aside for you, and not the smallest.
winter_flour_no_fire-half = She agrees at once, and burns her own stool, which she has to run home for. { $name } watches to see that they all come out the same size. She carries three away under her cardigan, hot.
winter_flour_no_fire-pass = She looks at the chimney, with the smoke coming out of it, and says, “Yes, of course.”

winter_snow_on_the_stove = The stove is slow to cool. In the evening { $name } puts a basin of snow on it, and tops it up twice in the night, and by morning the basin holds water. With soot in it, and somebody’s feather, but water.

winter_hot_brick = A brick warms on the stove all night. It is wrapped in a trouser leg and put at the foot of the bed, and swapped for another when it cools. Towards morning, for the first time, { $name }’s teeth stop chattering and { G($g, "he", "she") } sleeps.

winter_second_ring = The street has heard about your cooker. The neighbours come before it’s light, each with their own pan and their own log, and for a place at the fire they leave a handful of grain or a potato. They run the queue themselves, in chalk on the doorpost.

winter_goal_soup = Hot food for the diggers
    .set = This is the fourth day they have been clearing the rubble on the corner: someone is still knocking. Six people are digging, and eating snow. The foreman goes round the yards asking if anyone has a stove, so that he can give them one hot meal.
    .task = Have a stove, and give 1 raw food
    .won = It takes two to carry the bucket of broth, on a pole. In the evening the diggers dump some rafters by your porch, with a bandage from a first-aid box they found. They have brought two people out.
    .failed = They have stopped digging on the corner. The foreman says the knocking stopped, but he doesn’t meet your eye.

winter_furrier = The furrier
winter_furrier-start = A furrier has heard about your trap, and has come for the skins you throw behind the shed. Six make a child’s mitten. He shakes them out of the snow, blows against the nap and calls each one “the beast”. He can pay with one thing only.
    .food = Take a tin
    .mittens = Take bandage and insoles
    .bait = Take the cage and bait
    .pass = Steer clear
winter_furrier-food = He was given the tin for a collar. The customer didn’t ask who the collar had been.
winter_furrier-mittens = With the bandage he throws in a pair of fur insoles. { $name } puts them in { G($g, "his", "her") } boots, gets up, and for a while just stands there.
winter_furrier-bait = Before the war he kept a mink in the cage. All it lacks is a floor. The little bottle of bait smells so strong that it is put out in the passage.
winter_furrier-pass = He lays the skins carefully back in the snow, and makes a note of the place.

winter_crow_in_the_trap = The trap was put out overnight to air, with no bait. At dawn there is a crow in it, who was only curious. { $name } goes out to it with a sack, trying not to catch its eye.

winter_decoy_pigeon = It was decided not to eat one of the pigeons just yet, and it grumbled all night in the cage by the attic window. By morning its voice had brought four more. It has again been decided not to eat the first.

winter_goal_rats = Rats from the elevator
    .set = The grain elevator has burnt out, and its rats have moved into people’s houses. At night you can hear them trying the floorboards under your stores. Prokhor the caretaker says there is only one question: who is going to eat whom.
    .task = Build a trap
    .won = Prokhor inspects the spring and shakes you out some bait from a council tin. He advises calling the first catch rabbit.
    .failed = There is a hole in the sack the size of a fist, with a trail leading under the skirting board. The question has not been settled in your favour.

winter_ratcatchers_corner-start = In the corner, under a poster about rodent control, stands a council trap as big as a suitcase. It has been set since the autumn. The spring is furred with frost, and it’s hard to see what is holding it. Next to it is a jar of bait powder.
    .grab = Unset it by hand
    .spring = Poke it with a stick
    .bait = Take only the powder
winter_ratcatchers_corner-taken = { $name } pins the bar down with a knee and draws out the catch. The trap is sound; one slat needs replacing.
winter_ratcatchers_corner-snapped = The frost was holding it. { $name } forces the bar open left-handed and takes the trap along: it clearly works.
winter_ratcatchers_corner-sprung = It goes off so hard that the stick and the base both fly to pieces. The ironwork is nearly all sound, and the rest can be done at home.
winter_ratcatchers_corner-bait = The jar is labelled “reagent”, and smells of aniseed. The trap is left waiting.

winter_folding_cot-start = Under the stairs stands a camp bed, made up, with the blanket tucked in. There are glasses under the pillow. Presumably the owner goes out at night too, and will be back by morning. Another like it is rusting by the wall, legless and frozen into the ice.
    .take = Take the made-up one
    .mesh = Chip out the rusty one
    .skip = Leave them
winter_folding_cot-taken = { $name } folds the blanket on a stair and lays the glasses on top. The floor under the bed is stone.
winter_folding_cot-mesh = The mesh comes out of the ice with a piece of somebody’s newspaper. Put legs on it, and you could sleep there.

winter_surgeon_asleep = The surgeon
winter_surgeon_asleep-start = A man with a white coat over his overcoat is asleep on his feet by your fence. He is a surgeon from the cellar hospital; he was on his way home, but since last week there hasn’t been one. He could do with four hours or so, only not on the floor: he’d never get up again, he says. Afterwards he will look at anyone you like.
    .spare = Give him the second bed
    .own = Give up your turn
    .pass = Point him next door
winter_surgeon_asleep-slept = Nobody hurries him, and he sleeps until dusk with his hands outside the blanket. When he wakes he examines everyone, and cleans one wound afresh. He leaves a bandage on the pillow.
winter_surgeon_asleep-own = { $name } sits on the floor for four hours, listening to someone else sleep. The surgeon gets up, asks who is worst, and is done in ten minutes.
winter_surgeon_asleep-pass = He nods and goes next door. At their fence he stops and falls asleep again.

winter_off_the_floor = The two beds have been pushed together, with those who are worst off in the middle, away from the floor and the wall. By dawn the frost above them has thawed in a neat circle. In the morning the middle complains about other people’s elbows, in a noticeably stronger voice.

winter_one_blanket = In a frost you sleep close, under everything in the house, breathing the same air. In the evening only one of you was coughing. By morning there is no telling which.

winter_damper_shut = The damper was closed too early: it seemed a pity to lose the heat. { $name } is lying nearest the heater, and in the morning is slow to understand why { G($g, "he", "she") } has been dragged out into the snow and is having { G($g, "his", "her") } ears rubbed.
