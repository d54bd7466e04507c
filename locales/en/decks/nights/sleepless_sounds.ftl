### Dreams, and what a sleeper hears from outside.

night_old_flat = The old flat
night_old_flat-start = { $name } dreams of the old flat, all in one piece, with a bill stuck in the door. { G($g, "He", "She") } knows it’s a dream, and that it will last for one room. Something is frying in the kitchen. In the living room the television is on and someone is coughing, a very familiar cough.
    .kitchen = Go to the kitchen
    .room = Follow the cough
    .hall = Stand in the hall
night_old_flat-kitchen = Potatoes and onions, in the cast-iron pan. { $name } has time to eat it all, even the crispy bits. And wakes with a mouthful of wet sleeve, twice as hungry.
night_old_flat-room = “Where have you been?” says someone on the sofa, not turning round, and tucks up their feet to make room. There’s a programme on about otters.
    .morning = { $name } has been talking about otters all morning, in detail and with tenderness.
night_old_flat-empty = There’s nobody in the room. The blanket on the sofa is still warm, and where the far wall should be is the street.
night_old_flat-hall = { $name } hangs { G($g, "his", "her") } coat on its own hook. And touches nothing else.

night_piano = Bar fourteen
night_piano-start = Two doors down someone is playing the piano, with bandaged hands by the sound of it. Every night it’s the same piece, and every night it sticks at bar fourteen. It needs an F sharp. { $name } lies there, wincing in advance each time.
    .whistle = Whistle how it goes
    .shout = Shout at them to stop
    .hum = Finish it silently
night_piano-whistle = The piano stops. Then it asks, with one finger: like this? { $name } whistles again. By morning they have got as far as bar twenty.
    .morning = Someone was whistling indoors last night. They say it drives money away, but there’s none to drive.
night_piano-shout = The lid closes at once, without a bang. Sleep comes beautifully after that. Nobody plays there again.
night_piano-hum = { $name } brings the piece to its end and even takes a bow, lying down.

night_near_miss = Falling short
night_near_miss-start = A shell lands in the coffin-maker’s yard, and finished goods rain down on Bondarnaya. One lid sticks in the ground by your gate: pine, dry, with tassels. By morning there won’t be a splinter left in the street. But they usually fire in pairs, about three minutes apart.
    .now = Run for a coffin now
    .later = Wait an hour, then go
    .count = Lie still and count
night_near_miss-now = The second never comes. { $name } drags a whole one into the passage, made for a tall man, and only then notices { G($g, "he", "she") } is barefoot.
    .morning = There’s a coffin in the passage. { $name } says not to be alarmed: it’s firewood.
night_near_miss-second = Tonight the gap is shorter. { $name } comes round under a coffin lid, and gets out from under it so fast that the wound goes unnoticed until { G($g, "he", "she") } is home.
night_near_miss-later = An hour later five people are crawling about the road, silent and courteous. The coffin-maker stands by in his underwear, telling each of them, “As long as it’s not for yourself, take it.”
night_near_miss-count = A hundred and seventy-eight, a hundred and seventy-nine. The second goes over towards the river, and { $name } has time to be glad before remembering that people live there too.

night_leaflets = Leaflets
night_leaflets-start = There’s a rustling on the roof, as if a big flock had landed. One slip of paper blows under the door: “Safe conduct. The bearer is guaranteed life and hot meals.” There is a picture of a steaming plate. The commandant’s office arrests people for keeping these, and the yard is ankle-deep in them.
    .gather = Gather for kindling
    .hide = Hide one in a boot
    .out = Push it back out
night_leaflets-gather = They burn well, with a little green flame. So the “hot” part was true enough.
    .morning = The house is a little warmer and smells of printer’s ink.
night_leaflets-patrol = The patrol appears just as the armful is complete. { $name } claims to be collecting them to hand in, and until dawn collects them to hand in, the whole length of Bondarnaya.
night_leaflets-hide = { $name } has no intention of going over. It’s just a comfort to have, somehow. Only now the plate won’t go away, and it seems to have dumplings in it.
night_leaflets-out = Another one promptly creeps in under the door.

night_silence = Silence
night_silence-start = { $name } is woken by the absence of firing. None by the river, none beyond the grain elevator; you can hear something dripping. It hasn’t been this quiet since September. Perhaps it’s all over, and there is simply nobody to come and say so.
    .believe = Believe till morning
    .drip = Find the drip
    .wait = Doubt it and sleep
night_silence-believe = { $name } lies putting things in order: first the bathhouse, then the post office, then new glass in the windows. The silence lasts right up to the glass.
night_silence-again = { $name } gets as far as the post office. Then they open up beyond the elevator, every gun at once: they were changing position.
night_silence-drip = It’s coming from a pipe under the eaves, one drop to every two breaths. { $name } stands there with a can, as if at a bus stop.
    .morning = There’s a full can by the door. { $name } says it was quiet in the night, but nobody else heard it.
night_silence-wait = Sleep comes only after the first shell.

night_cricket = The cricket
night_cricket-start = A cricket starts up in the wall. Summer is far off and it ought to be silent, so it must have somewhere warm in there. { $name } runs a hand over the plaster and finds the spot: the size of a saucer, just barely warm.
    .pick = Dig into the wall
    .lean = Put your back to it
    .listen = Just listen
night_cricket-pick = Behind the laths is an old flue, shared with next door, and someone there has a fire going. Now they are heating you a little too. The cricket moves out.
    .morning = There’s a fist-sized hole in the wall, and a queue to warm hands at it.
night_cricket-draught = There was exactly enough warmth in there for one cricket. Now there’s a draught from the hole.
night_cricket-lean = The spot comes between the shoulder blades, if you squat. And that is how { $name } spends the night, with a song in the spine.
night_cricket-listen = It rasps on and off, like someone sawing as a favour. For some reason there’s a smell of the dacha.
