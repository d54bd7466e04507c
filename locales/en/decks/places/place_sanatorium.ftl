sanatorium = Sanatorium
    .about = A long way out, among pines. An army hospital was there in September, and left medicines, the diet stores and some guests.
    .arrive = An avenue leads to the Pine Reach Sanatorium, signposted “Walk No. 1, gentle”. Bandages are drying on the oar of a plaster bathing girl. The main building is dark, but one small window is open: they are airing the room.
    .special = Take a treatment
    .visited = The deckchairs have gone from the terrace, leaving only striped rags. A pine, cut off at half its height, lies across the avenue.
    .robbed = The glass doors are barricaded with potted palms. Everything on the daily timetable has been rubbed out except lights out.
    .helped = On the key board in the lobby, one key hangs apart. Its tag says: “For our guests, no booking needed”.

sanatorium_look-start = { $name } follows the runner past the bedrooms.
sanatorium_look-menu = The last day’s menu is posted outside the dining room, diet by diet. { $name } reads as far as the soufflé and leaves.
sanatorium_look-passage = The buildings are joined by a covered walk, so that the guests would not catch cold. It is intact, and it too is carpeted.
sanatorium_look-nightstand = The man in the corner room was deceiving his doctors. He put his tablets in a sock, and kept forbidden sprats behind the radiator.

sanatorium_special-start = The spring doesn’t care what is going on up above: in the hydro it runs as it always did, warm and smelling of bad eggs. The mud is still in its vats, too.
    .drink = Take the waters
    .mud = Lie in the mud
    .bath = Run a bath
    .course = Take the full cure
sanatorium_special-drink = Three glasses, in small sips, while strolling. With the last, something eases in the chest.
sanatorium_special-mud = Under the warm weight the throbbing and aching stop. When { $name } has washed it off, the edges of the grazes are clean and pink.
sanatorium_special-chill = It was only warm on top. Washing it off takes three times as long as lying in it.
sanatorium_special-bath = The pipes sing through the whole building. { $name } lies up to the neck in bubbles and watches the sandglass, then turns it over once more.
sanatorium_special-course = Sheets are ready on the couch, with a treatment card already filled in. A voice behind the screen tells you where to lie and when you have had enough.

sanatorium_last_shift-start = In the social club are six old people from the September intake: their bus never came. Wednesday is their dance night, and they have decided that today is Wednesday. The gramophone is stopped with a sock, and one lady is short of a partner. Their common store of supplies has been checked in at the cloakroom.
    .dance = Ask her to dance
    .play = Play the piano
    .cloak = Steal their store
    .watch = Stand by a pillar
sanatorium_last_shift-dance = She weighs no more than her shawl, and she leads. After the waltz { $name } is awarded second prize, a little bottle of motherwort drops.
sanatorium_last_shift-play = { $name } plays whatever they ask for, and they keep asking for the same tango. The group’s monitor issues a tin: the musician is entitled, it’s in the budget.
sanatorium_last_shift-cloak = The tin and the tablets are labelled, by day and by surname. In the hall they are just announcing a ladies’ choice.
sanatorium_last_shift-watch = The lady dances alone, one hand held at the height of somebody’s shoulder.

sanatorium_colonel-start = In the best suite lies a colonel, in plaster to the waist, forgotten when the hospital left. There is a pistol on his blanket and empty tins on the floor; the full ones are on the wardrobe, where he can’t reach. “Halt,” he says. “Report the situation.” His eyes are watering, and the muzzle wanders in circles.
    .report = Report and tend him
    .grab = Snatch the pistol
    .shelf = Grab a tin and run
    .leave = Beat a retreat
sanatorium_colonel-report = { $name } moves the tins to the bedside table, empties the bedpan and reports that the city is holding. “Liar,” says the colonel. “Well done.” And he puts { G($g, "him", "her") } on the ration strength.
sanatorium_colonel-grab = His fingers open with unexpected ease. Left without his pistol, he asks only that the door not be shut.
sanatorium_colonel-rusty = The firing pin is broken, and has been for a long time. { $name } takes a tin and a wizened apple from the wardrobe, trying not to turn towards the bed.
sanatorium_colonel-oiled = The pistol has been cleaned and greased, apparently with oil from the tins. There is one cartridge in it.
sanatorium_colonel-shelf = There is a tin near the edge, with an apple on top. “As you were,” he says to your back. “As you were.” No shot comes.
sanatorium_colonel-shot = He can no longer aim, but it is a small room. { $name } tumbles out into the corridor empty-handed.
sanatorium_colonel-dismissed = { $name } moves the tins to the bedside table and reports things as they are. “Defeatist!” shouts the colonel, for the whole floor to hear. “About turn!” That sort are not put on the ration strength.
