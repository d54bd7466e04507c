dachas = Dachas
    .about = Cellars of pickles, tools, firewood. It’s a long walk, the hills are close, and a few people live there.
    .arrive = The Dawn Gardening Association lies right under the hills, so close that the shells pass overhead. The apple trees are tied up with old stockings. The gates have locks that open with a hairpin, and the fences are waist high. Further on are the committee hut, the watchman’s lodge and somebody’s half-built mansion.
    .special = Make moonshine
    .visited = Three cabins in a row have burnt down on Second Avenue. Someone has felled their apple trees.
    .robbed = The minutes of a general meeting are posted on the association’s gates: present, two; resolved, to shoot. The paths have been swept with a broom, to show up footprints.
    .helped = On the board by the lodge, “Bondarnaya” has been added to the list of members. Under “Dues” it says “paid”.

dachas_look-start = { $name } walks down the avenue, looking over the fences.
dachas_look-junk = It is the same everywhere: a bedhead, a bath, one ski. All their lives people brought here whatever they couldn’t bear to throw away.
dachas_look-keys = Under the very first porch there is a key, in a galosh. Under the second too. After that { $name } breaks down no more doors.
dachas_look-clamp = On one plot a pipe stuffed with wormwood sticks up out of the weeds. It is a potato clamp, and a well-made one.

dachas_special-start = In the wash-house on the last plot is a still made from a milk churn and the tubing off a fridge. Next to it is a demijohn with a glove over its neck: the windfalls have been fermenting since September, and the glove is still standing. The smoke will be seen from the hills.
    .slow = Distil on a low fire
    .sugar = Add sugar, distil twice
    .hot = Go full blast
    .member = Take a member’s cut
dachas_special-slow = It drips slowly, like a bad tap. { $name } sits by the fire and does nothing but change the water in the basin.
dachas_special-sugar = With sugar the mash is good for two goes. { $name } sets the first bottle aside as it is. The second distilling gives pure alcohol, which burns in a spoon with a steady blue flame.
dachas_special-hot = The churn hops about and sparks fly from the chimney. The cloudy trickle never stops; all you have to do is hold something under it.
dachas_special-member = A bottle of alcohol with your mark on it has been put by behind the stove, and with it, as is only proper, two gherkins.

dachas_beekeeper-start = An old man in a quilted jacket is lugging his hives down to the cellar: the explosions wake the bees, and they die. There are five to go, and he is already sitting down after every step. On the veranda you can see frames of honey, their winter feed. “Just don’t bump them,” he whispers. “They’re asleep.”
    .carry = Help him carry
    .sugar = Give the bees sugar
    .frames = Take the frames
    .leave = Go by quietly
dachas_beekeeper-carry = In the cellar he lets you put an ear to the side of one. Inside, July hums steadily. He wraps up a turnip and a lump of propolis for you to take home.
dachas_beekeeper-stung = { $name } catches the last hive on the doorpost. Only a dozen fly out, and they all find a warm place inside { G($g, "his", "her") } collar. The old man dabs the stings with propolis and hands over the jar.
dachas_beekeeper-sugar = The old man weighs the bag in his palm: they’ll last till the catkins. In return he brings out a tin of stew. It’s gristly, and he has no teeth.
dachas_beekeeper-frames = He stands in the middle of the yard with his arms round a hive and watches the honey and the feeding sugar being carried off. He can’t put it down quickly, and he can’t shout.
dachas_beekeeper-leave = Behind you he is saying something to the hives, in an undertone, by name.

dachas_booby_cellar-start = There is a plywood sign on the cellar door: “To thieves. You have been warned. Pyzhov, Engineer.” A fishing line runs inside from the handle, over a pulley off a bicycle. Through a crack you can see shelves, and jars on them two deep.
    .trace = Dismantle the trap
    .pull = Pull it from afar
    .dig = Dig in at the back
    .leave = Respect his wishes
dachas_booby_cellar-trace = The line leads to a mousetrap, the mousetrap to a flat iron, the iron to a trigger. { $name } holds the iron steady and with { G($g, "his", "her") } free hand takes two beetroot from the bin.
dachas_booby_cellar-pipe = The shot would have come out of a length of water pipe, but its bolt and spring are beautifully made.
dachas_booby_cellar-gun = Screwed to a stool is a real double-barrelled shotgun, with a presentation plate from the department. There is one cartridge in it.
dachas_booby_cellar-bang = There were two lines. It was loaded with salt. { $name } grabs a beetroot from the nearest shelf, and afterwards sits for a long time in a ditch.
dachas_booby_cellar-pull = The bang sends the crows out of the apple trees, and a flare goes up from the hills. Two pickled cucumbers can be picked out of the broken glass.
dachas_booby_cellar-dig = The back wall of the fortress is a sheet of roofing. A beetroot and one jar will fit through the tunnel. The jar has a label: the year, the variety and “approved”.
