goal_shut_the_wind_out = Shut out the wind
    .set = Prokhor the caretaker walks round the outside of the house and, in two places, puts his broom through to the inside. “It’ll be blowing off the river soon,” he says. “Even I wouldn’t live here then.”
    .task = Board up two breaches and keep the boards up until the deadline
    .won = Prokhor prods the boards with his broom and can find fault only with the nails. From this day on he sweeps outside your porch too.
    .failed = It blows off the river, as you were told. A stripe of street litter settles across the room.

goal_clear_the_house = Clear the house
    .set = Chalked on the door: “No owner. To be stripped”. In a few days a work gang will come and carry off everything you haven’t got to. They are said to leave lived-in houses alone.
    .task = Clear eight spaces in the house
    .won = The foreman looks at the swept floor, wipes his feet and comes no further than the passage. He even pays for the broken brick stacked by the porch.
    .failed = The foreman sees the heaps of junk and doesn’t believe anyone lives here. While you are proving it, his men fill a whole sack.

goal_bed_for_the_night = Get off the floor
    .set = The floor draws the warmth out through any amount of rags, and in the mornings nobody can straighten up. “Sleep on the floor and you’ll cough evermore,” Granny Ustya informs you. It is time to set up house.
    .task = Build a bed and one other thing
    .won = The bed creaks and lists towards the wall. You lie down for a minute, just to try it, and get up two hours later.
    .failed = Granny Ustya turns out to be right. The cough starts towards morning, and she shouts across the street that she told you so.

goal_water_for_ustya = Water for Granny Ustya
    .set = The road by the pump has been torn up, and Granny Ustya can’t get across it with a full can. She doesn’t know how to ask. She has simply stood the can on her porch, empty, where it can be seen from your windows.
    .task = Get 2 water, give one to Ustya, and go on a run twice, or once as a pair
    .won = The pot you carried the water over in doesn’t come back empty: millet, with a bunch of St John’s wort on top. “No sense it going to waste,” Granny Ustya explains.
    .failed = The can disappears from the porch. In the evening you see Granny Ustya sitting on the step, spooning water into it from the saucers under her flowerpots.

goal_meet_the_street = Get to know the street
    .set = Nobody on Bondarnaya knows you. When your door opens, a curtain drops in the house opposite. You will have to go out by day and talk to people, though by day there is shooting.
    .task = Meet two guests in the street, on different days
    .won = Minka reports that you are now known as “that lot from the wreck”. With a nickname comes a share, whenever the street divides up someone’s abandoned cellar.
    .failed = As far as the street is concerned, the house is still empty. And there’s no sin in taking from an empty house.

goal_everyone_fed = Eat properly
    .set = You were hungry before you got here. One of you nearly blacks out on the stairs; another is checking an empty pocket for the third time. If you don’t eat properly now, you won’t have the strength to go for food later.
    .task = Have everyone’s hunger at 1 or less by the deadline, and go on a run twice, or once as a pair
    .won = You spend half an hour trying to remember who was in some old film. Only afterwards do you notice that all that time you weren’t thinking about food.
    .failed = Stand up a little faster than usual and the room goes out. You come round on the floor, in a clammy sweat.

goal_first_hot_meal = Something hot
    .set = You chew your grain dry and eat potatoes like apples. A neighbour two yards along will give dried peas to anyone who lets her boil her own: her cooker is under the rubble.
    .task = Build a stove
    .won = The smoke goes into the room first, then up the pipe. The neighbour carries her little pan home wrapped in a shawl, and gives you a heaped measure of peas.
    .failed = The neighbour finds a fire in another house. In yours the food is still raw, and at last somebody’s stomach gives up.

goal_hear_the_world = Tune in to Vedrin One
    .set = They say that any day now Vedrin One will read out the lists of those who got out of the city and made it. The lists will be read once. Everyone in the house has a name they would like to hear.
    .task = Build a radio or, if you have one, something else
    .won = The announcer reads for forty minutes, alphabetically, through the crackle. At the letter you need, the set begins to wheeze, and you stop breathing. The name is read out twice.
    .failed = The lists were read without you. In the queue they say there may have been a name something like that. Or perhaps it began with another letter.

goal_hard_nut = A hard nut to crack
    .set = For two days a man in a good hat has been standing opposite, studying your walls. Now and then he writes something down. Minka says that sort pick the house, and then a different sort come.
    .task = Have two breaches boarded up by the deadline, and keep watch twice, or once as a pair
    .won = The man in the hat walks round the house and tries the boards with a knife, and the knife sticks. Someone coughs inside. He doesn’t come back for it.
    .failed = They come in daylight, when nobody expects it, and go straight to the supplies. The man in the hat stays in the street and crosses something out.

goal_stay_human = Prokhor’s list
    .set = Prokhor has ruled a new column in the house register: doors you can knock at if need be. There are three such houses left on Bondarnaya. Against yours he has pencilled a question mark.
    .task = Help people three times
    .won = The question mark has been rubbed out with a pellet of bread. It turns out that the houses in that column get whatever Prokhor finds in flats where everyone has died.
    .failed = In the night someone runs down the street, knocking at doors and begging for help. He misses yours out.

goal_cellar_hospital = The cellar operation
    .set = A chimney sweep is lying in a cellar on Liteynaya with shrapnel under his shoulder blade; he would never last as far as the hospital. The midwife is willing to operate. She is going from house to house with a list one line long, and offering her rations in return.
    .task = Give the midwife a bandage, and go on a run twice, or once as a pair
    .won = It is done on an ironing board, by three candles. The shrapnel comes out in one piece, and the midwife tells the patient, “There now, Mother, and you were so frightened.” She brings the rations herself, and falls asleep on your doorstep.
    .failed = The midwife walks down Bondarnaya without raising her head. People call from the windows to ask how he is. She walks faster.

goal_warm_room = Dry out the walls
    .set = Black mould is spreading from the corners, and clothes won’t dry even on the body. Unless you heat the house right through and keep it warm, the damp will freeze and stay in the walls till spring.
    .task = Light the heater, and have the cold at 1 or less by the deadline
    .won = The walls steam; the wallpaper comes away and curls. You can take off your top jumper. You had forgotten the one underneath was yellow.
    .failed = The mould frosts over and carries on like that. A night beside such a wall leaves a whistle in the chest and a fever that won’t come down.

goal_sergeants_price = Residence permit
    .set = A sergeant from the commandant’s office has found out that you are living here without a permit. He could forget about it, and even put the house on the ration list, but when he’s sober his memory is too good.
    .task = Go on a run, and give the sergeant moonshine
    .won = The sergeant sniffs the cork and makes out a permit in somebody else’s name. According to the permit there are two infants in the house, and they are entitled to tinned food.
    .failed = The sergeant arrives sober, with two soldiers. They take the fine in kind, and throw in a work order: carrying sandbags.

goal_own_water = Water of your own
    .set = They have got the range of the pump on Aptechnaya. So far they are firing over people’s heads, for form’s sake, but a little lower each day. Your only hope now is water of your own.
    .task = Have a rain collector, and make something twice (water counts)
    .won = It drips into your bucket, and there’s no need to go out under fire. The neighbours come to sketch the contraption, and leave what they can for the lesson.
    .failed = Someone has to go to the pump after all. The bucket comes back empty, with two holes in it, and whoever was carrying it is helped home.
