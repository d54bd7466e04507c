### One is awake and a housemate is asleep.

night_toffee = The toffee
night_toffee-start = A toffee turns up in a coat lining, pre-war, grown into its wrapper. Just one. It can’t be shared; it couldn’t be bitten through even in the old days. Two paces away { $other } is asleep, one booted foot sticking out of the blanket.
    .eat = Eat it under cover
    .boot = Slip it in the boot
    .store = Put it in the stores
night_toffee-eat = If you don’t chew, a toffee lasts forty minutes. { $name } licks the wrapper clean and puts it back in the lining.
night_toffee-rustle = The wrapper crashes like roofing iron. { $other } stops breathing evenly but says nothing. It would be better if { G($og, "he", "she") } did.
night_toffee-boot = { $name } pushes the toffee in behind the laces and lies down facing the wall. { G($g, "His", "Her") } fingers still smell of it.
    .morning = { $other } finds a toffee in one boot and looks suspiciously at everyone in turn.
night_toffee-store = On the shelf it looks like an exhibit. { $name } slides a slip of paper under it.

night_snoring = Snoring
night_snoring-start = { $other } is snoring: a climb, a plateau, a sheer drop. Sleep is impossible. At about two there’s a knock on the shutter, and a woman’s voice asks you not to wake the snorer: she comes every night to listen, her husband’s is just the same. “Only mine has a little whistle at the end.”
    .shove = Give a shove anyway
    .coat = Lend them your coat
    .mimic = Add the whistle
    .count = Listen with her
night_snoring-shove = “I’m not asleep,” { $other } says distinctly, and from then on isn’t. Outside the shutter she waits a little longer. “Mine used to say that too.”
night_snoring-coat = In the warm, { $other } really opens out. { $name } freezes in nothing but a jumper, like an usher at a full house.
    .morning = { $other } wakes under someone else’s coat. The ground below the window is trodden flat, as if in front of a stage.
night_snoring-mimic = At the third try { $name } gets it. “There,” says the voice outside. “That’s it.” On the fifth whistle { $other } wakes to find { G($og, "himself", "herself") } being mimicked.
night_snoring-count = The longest drop lasts to a count of nineteen. On both sides of the shutter nobody breathes. Then the climb begins.

night_wet_boots = Someone else’s boots
night_wet_boots-start = { $name } gets up for a drink and trips over { $other }’s boots. The left sole has come away, and inside is a piece of wet cardboard. { $other } hasn’t said a word about it all day. The two of you take nearly the same size.
    .swap = Give up your insoles
    .mend = Wire the sole on
    .dry = Dry them on your belly
    .place = Put them back
night_wet_boots-swap = The insoles are felt, brought from home. { $name } takes the cardboard instead, and finds out at once what it’s like.
night_wet_boots-mend = The wire goes in with four stitches. The boot is going to click now.
    .morning = { $other } goes about the house with the left foot clicking.
night_wet_boots-dry = With two boots up your jumper you can sleep only on your back, and only in snatches. By morning they are nearly dry.
night_wet_boots-place = Someone who says nothing doesn’t want it known. { $name } turns the left one so the hole faces the wall.

night_crying = Behind your back
night_crying-start = { $other } is crying, very skilfully: on the out-breath, into a sleeve, with pauses to listen in case anyone has woken. Clearly it isn’t the first night. { $name } is facing the other way, and for a minute now has been breathing too evenly.
    .turn = Turn over
    .join = Cry as well
    .snore = Snore good and loud
night_crying-turn = Nothing needs saying. { $name } holds { $other }’s sleeve, by a dry bit, until the arm grows heavy.
night_crying-shamed = “It’s a cold,” says { $other }. “Go to sleep.” And drags the blanket off to the far corner.
night_crying-join = The tears, it turns out, were ready and waiting. After a while { $other } stops and sets about comforting { $name }.
    .morning = { $name } and { $other } are puffy-eyed this morning, and very polite to each other.
night_crying-snore = Under cover of snoring there’s no need to hold back. It takes { $other } a moment to see that, and then comes a full-strength blowing of the nose.

night_slipped_blanket = The blanket
night_slipped_blanket-start = For over two hours { $name } has been silently finishing the quarrel, and the case keeps getting stronger. The opposing party, meanwhile, is asleep. The blanket has slipped, and { $other } lies with knees drawn up and the small of { G($og, "his", "her") } back bare.
    .cover = Tuck it back
    .wake = Wake and have it out
    .leave = Let the cold work
    .wall = Turn to the wall
night_slipped_blanket-cover = { $name } does it angrily, tucking in the edges as if doing up a parcel. After that the best argument goes missing, and it takes till morning to remember it.
night_slipped_blanket-wake = It’s hard to quarrel in whispers; everything has to be repeated. By the third “What?” it has become funny.
    .morning = { $name } and { $other } are speaking again. And taking turns to yawn.
night_slipped_blanket-worse = It turns out that { $other } has been preparing too, and better.
night_slipped_blanket-leave = It does help, there’s no point lying. Towards morning the cold wakes { $other }, who sees { $name } lying there awake, watching.
night_slipped_blanket-wall = The wall hears the whole thing from the beginning.

night_sleep_talk = The enquiry window
night_sleep_talk-start = { $other } is queuing for something in a dream and has just reached the window. “I only wanted to ask,” { G($og, "he", "she") } says, politely and without hope. A request follows, indistinctly. By day { G($og, "he", "she") } insists { G($og, "he", "she") } doesn’t need a thing. Just now there is nobody behind the window but { $name }.
    .promise = Answer “Approved”
    .listen = “Speak up, please”
    .cough = “Closed for lunch”
night_sleep_talk-promise = “When shall I come back?” { $other } asks at once. “Next week,” says { $name }, and thumps the floor like a rubber stamp. There’s no knowing what has just been promised.
    .morning = { $other } is in a good mood this morning, and asks what day of the week it is.
night_sleep_talk-listen = The request is no clearer. But under “Name” { $other } gives a pet one, from childhood. { $name } decides to save it for a bad day.
night_sleep_talk-caught = { $other } wakes to see an ear overhead. “Did I say much?” { G($og, "he", "she") } asks, in a stranger’s voice.
night_sleep_talk-cough = “I’ll wait,” says { $other }. And waits, quietly, right through till morning.

night_half_ration = Under the cloth
night_half_ration-start = By the pillow, under a cloth, lies a flatbread. It wasn’t there in the evening. One edge has been nibbled and then trimmed with a knife: somebody started eating and thought better of it. Nobody in the house cuts that neatly but { $other }, who is now asleep with knees drawn up to { G($og, "his", "her") } stomach.
    .eat = Eat it
    .half = Take a bit, pass it back
    .back = Return it untouched
night_half_ration-eat = { $name } eats it a crumb at a time, trying not to swallow aloud. From across the room comes a sigh of relief.
night_half_ration-half = An hour later the rest comes back, half the size. By morning the flatbread has made the round trip four times.
    .morning = A crumb lies on the floor in the exact middle of the room. { $name } and { $other } walk round it.
night_half_ration-back = { $name } puts the flatbread in { $other }’s palm and folds the fingers over it. The fingers aren’t asleep, but they do as they’re told.
