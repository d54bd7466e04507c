### What the guard sees in the yard and the street.

night_chalk_move = White’s move
night_chalk_move-start = A chessboard has been chalked on the gate, with letters for the pieces. A white pawn has already moved. Underneath it says: “I play for a tin. One move a day, more if you like.” The chalk has been left on the post, in a matchbox to keep it dry.
    .play = Reply for Black
    .wipe = Wipe it: too noticeable
    .chalk = Keep the chalk
night_chalk_move-play = { $name } rubs out a pawn with a sleeve and draws it two squares on. An hour later there is a new move on the gate, and on the ground the tracks of someone with a stick. By daybreak they have exchanged knights.
    .morning = A game of chess is in progress on the gate. { $name } asks people not to lean on it.
night_chalk_move-wipe = The chalk has worked into the wood. In the morning the squares show through again, without the pieces.
night_chalk_move-chalk = The matchbox goes into a pocket: it will do for marking short cuts through the yards. Towards morning someone gropes about for a long time on top of the post, and then at the foot of it.

night_many_tracks = A full house
night_many_tracks-start = Snow has fallen, and now the yard spells out how many of you there are and who drags a foot. Anyone who looks over the fence can read it. In the passage stand the owner’s boots, size twelve.
    .stamp = Make tracks for ten
    .sweep = Sweep them away
    .leave = Leave it as it is
night_many_tracks-stamp = { $name } goes from the porch to the gate at a waddle, at a march and at a skip. By morning the house is home to a gang of dockers, one of whom, by the look of it, drinks.
    .morning = The whole yard is covered in enormous footprints. { $name } says they’re friends.
night_many_tracks-sweep = { $name } backs towards the porch with a branch, and one heel finds two fence palings under the snow. The yard ends up looking so deserted that it unsettles even you.
night_many_tracks-leave = { $name } sorts the tracks by owner, and comes to { G($g, "his", "her") } own last: { G($g, "he", "she") } had no idea the stride had got so short.

night_dog_with_key = The dog with a key
night_dog_with_key-start = A ginger dog sits down by the porch. For a collar she has a loop of elastic, and on the elastic a key, the way small schoolchildren wear them. She doesn’t whine or beg, only shifts from paw to paw: they are cut to ribbons by glass.
    .warm = Let her in
    .key = Take the key off
    .shoo = Stamp at her
night_dog_with_key-warm = All night the dog runs in her sleep, kicking. Just before dawn she asks to go out, briskly, like someone due at the office.
    .morning = { $name } is covered from head to foot in ginger hair and offers no explanation.
night_dog_with_key-key = A key like that will make a lockpick. The dog lets it be taken and then doesn’t leave: she is waiting for you to go and open up.
night_dog_with_key-shoo = She moves one house along and sits down by the next porch.

night_owl = The owl
night_owl-start = An owl lands on the fence without a sound, a pigeon in one claw. There never used to be owls in the city. It turns its head and gives you the look a queue gives someone who’s pushing in. It’s a big pigeon.
    .throw = Throw a stone
    .watch = Keep still, watch
    .back = Pull the door to
night_owl-throw = The owl goes up, the pigeon down. { $name } plucks it in the passage, with an eye on the fence.
    .morning = There are feathers in the passage. { $name } claims to have fought an owl for a pigeon.
night_owl-claws = The stone hits the fence. The owl moves the pigeon to its other claw and, in passing, removes the offender’s hat, along with some skin.
    .morning = There are drops of blood by the door. { $name } says it was an owl, and nobody believes it.
night_owl-watch = It eats for an hour, tidily, half closing its eyes at each swallow. It’s a long time since you saw anyone for whom everything was all right.
night_owl-back = In the morning two little pink feet are lying under the fence, one with a numbered ring on it.

night_street_lamp = The street lamp
night_street_lamp-start = Somewhere the wrong switch has been thrown, and the lamp over the gate comes on. The light lies under it yellow, round and utterly peacetime. It will last a few minutes, until someone notices. The nearest sleeper to the door is { $other }.
    .wake = Wake them to look
    .stand = Stand under it
    .wire = Wait, then take the wire
    .shade = Step into shadow
night_street_lamp-wake = { $other } stands on the doorstep in a blanket, saying nothing. When the lamp goes out { G($og, "he", "she") } asks, “Will there be more?”
    .morning = { $name } and { $other } maintain that the street lamp was on in the night.
night_street_lamp-stand = { $name } steps into the circle and glances at a watch that isn’t there, as if someone were late for a date. The shadow is short and sharp. { G($g, "He", "She") } hasn’t had one like it since September.
night_street_lamp-shot = The lamp is put out from the far bank, at the second shot. The glass goes down the back of { $name }’s neck.
night_street_lamp-wire = The post is smooth, and it takes three goes to climb. The bulb is still warm.
night_street_lamp-shade = From the passage all that shows is a yellow stripe on the floor. { $name } puts a foot in it.

night_stay_awake = The night tram
night_stay_awake-start = Towards four a tram pulls up on Bondarnaya, where there have never been any rails. { $name } realises { G($g, "he", "she") } is falling asleep on watch. Inside it’s bright and the heating is on. “Hop on,” says the conductress, “just the one stop. I’ll wake you.”
    .ride = Ride one stop
    .snow = Tip water down your neck
    .walk = “It’s not my number”
night_stay_awake-ride = A window seat, right over the heater. “This is you,” says the conductress, shaking { G($g, "his", "her") } shoulder, and { $name } wakes: the door is in one piece, about ten minutes have passed. Clenched in one fist is a scrap of wallpaper.
    .morning = { $name } adds up the digits on a scrap of wallpaper and says it’s a lucky ticket.
night_stay_awake-depot = She forgets. { $name } wakes up at the terminus, that is, with one cheek on the doorstep, and the cheek has to be peeled off.
night_stay_awake-snow = The tram vanishes at once, heater and all. The shirt stays wet till morning, but at least it’s now known that there is some strength left, and where it’s kept.
night_stay_awake-walk = “There won’t be another,” says the conductress. But she comes by twice more before dawn.

night_snowman = The snowman
night_snowman-start = Someone is standing outside the gate, and { $name } doesn’t breathe for half an hour before realising it’s a snowman. The children from the cellar built him today, let upstairs for the first time this winter. His arms are the legs of a bentwood chair. And the nose looks real.
    .nose = Pull out the nose
    .arms = Take the arms to burn
    .second = Build him a wife
    .nod = Leave him at his post
night_snowman-nose = A carrot, with a second stuck in for a pipe. Somebody’s mother saw that and let them.
night_snowman-peg = The nose is a whittled peg, painted with red lead. It already has tooth marks on it, in two different sizes.
night_snowman-arms = Bent beech, and dry. For some reason { $name } smooths over the holes in his sides.
night_snowman-second = She comes out shorter, and with a waist. { $name } breathes on { G($g, "his", "her") } fingers and wonders if there’s time for a dog.
    .morning = There are two snowmen outside the gate now. The children from the cellar stand before them in silence.
night_snowman-nod = The watch is easier with two. Towards morning { $name } catches { G($g, "himself", "herself") } asking his opinion.

night_alarm_clock = A quarter to five
night_alarm_clock-start = An alarm clock is ringing in the ruins opposite. It rings every night at a quarter to five, and that kind only runs for a day. So someone must be coming to wind it.
    .wait = Wait and see who
    .take = Go and take it
    .count = Note the time by it
night_alarm_clock-take = The clock stands on a surviving bedside table, on a doily. Under a coat it ticks so loudly that it has to be stopped.
night_alarm_clock-count = A quarter to five. That leaves two and a quarter hours to stand, which is still better than not knowing.
night_alarm_clock-wait = A boy of about twelve comes, winds it and puts it back. “It’s for Dad’s shift,” he explains. “He’s down there, under the slab. I do understand, don’t think I don’t.” And he asks if the ringing bothers you.
    .dig = Help him try the slab
    .fine = Say it’s no bother
night_alarm_clock-dig = Ten men couldn’t have moved that slab. But now the boy has made sure. He shakes hands to say thank you, and takes the clock away with him.
    .morning = A corner of the slab in the ruins opposite has been cleared. { $name } keeps two skinned palms out of sight.
night_alarm_clock-fine = He nods and takes two of his father’s cigarettes out of the bedside table: for the disturbance.
