# he: the watchman
wish_last_patient = A change of dressing
    .want = “I’ll look in in three days and we’ll change that dressing,” { $name } told the watchman at the timber yard. That was a month ago. The watchman is a disciplined man, and is sure not to have touched it himself.
    .done = He hasn’t. The leg can still be saved. While it is being bandaged he remarks that doctors always do run a little late.
    .seen = { $name } takes a clean bandage, though nobody in the house gets bandaged.
    .after = The timber yard watchman goes about on his own two legs and advises everyone to wait for the doctor.

wish_proper_soup = Done properly
    .want = Everything eaten here has simply been thrown into boiling water. { $name } says nothing, but lies awake mentally sweating onions. It would be good to cook by the rules just once: skim it, pour off the first water, simmer for three hours. It would make one cup.
    .done = The broth is so clear that you can read the maker’s mark on the bottom. { $name } tastes it from the tip of a spoon. The hands have forgotten nothing.
    .seen = { $name } keeps a small pan on the fire for three hours, and pours the first water out in the yard. There clearly won’t be enough to go round.
    .after = One canteen in Vedrin serves “siege consommé”. It costs more than the meat soup, and nobody can see why.

wish_street_clock = The chemist’s clock
    .want = The clock over the chemist’s has said ten to four since September. Walking past, { $name } can hear what is wrong with it: a trifle, one cog. Everything else in the city is broken past mending.
    .done = The hand shudders and moves off. A woman with buckets stops, puts them down and says, “Lord, it’s nearly four already.”
    .seen = { $name } goes off with some spare parts and the ladder. The clock on the corner starts striking, and people turn into Bondarnaya to see who is so rich round here.
    .after = The clock over the chemist’s is two minutes fast. Nobody is allowed to put it right.

wish_lock_behind = Flat nine
    .want = A year before the war { $name } took a box from a certain flat, thinking it held earrings. It held milk teeth, each in a paper with the date. Throwing it away proved impossible. It’s a hard lock there, and it will have to be locked again afterwards.
    .done = The owners are away, and there’s a pale rectangle in the dust on the chest of drawers. The box fits it exactly. The lockpick snaps in the lock on the way out.
    .seen = { $name } takes a lockpick and is gone half the day. And comes back with no lockpick and empty pockets.
    .after = When the woman from flat nine returns, she finds no furniture but the chest of drawers. Nobody believes her about the box.

wish_ten_laps = Ten laps
    .want = All { G($g, "his", "her") } life { G($g, "his", "her") } body was the tool of { G($g, "his", "her") } trade, and now it’s just the thing that asks for food. { $name } wants to know how much of it is left. The school running track is intact, apart from a crater on the second bend.
    .done = Eleven minutes slower than before the war. { $name } lies on the track working out how many months it would take to win them back.
    .seen = { $name } spends half the day at the school sports ground, clearing the track. And the evening scraping out other people’s bowls.
    .after = The crater has been filled in, but from habit runners still keep to the right on the second bend.

wish_last_chapter = The last chapter
    .want = The novel went for kindling from the back, and { $name } doesn’t know whether the heroine ever reached the station. The second-hand bookseller on Solyanaya has another copy. He sells books by weight, for firewood, and allows reading only on the premises.
    .done = She did. { $name } reads the last page again, though there is nothing on it but six lines and the printer’s imprint.
    .seen = { $name } lugs firewood halfway across the city, to Solyanaya. And doesn’t bring back so much as a chip.
    .after = The bookseller on Solyanaya lasted until the peace. He keeps that novel under the counter and won’t sell it.

wish_leave_some = Leaving a bit
    .want = In childhood the plate was wiped with a crust, and the crust was shared. Then { $name } spent years learning to leave a bit on the side, as people do. The siege took that away in a week. Oh, to push a plate away just once more and say: thank you, I’ve had enough.
    .done = The bit left is a small one, the size of a fingernail. { $name } says the words aloud and leaves the table without looking back.
    .seen = { $name } boils meat in the middle of the day, one portion. Afterwards some is found left on the plate.
    .after = That plate with the chipped rim has moved to a new flat. It is used for guests, and they are allowed not to finish.

wish_balcony_smoke = A smoke in the open
    .want = These days you smoke into your fist, squatting, and breathe out into your sleeve. That isn’t smoking, it’s taking medicine. { $name } wants it as it used to be: at dusk, on the porch, standing up straight, with the glow there for the whole street to see.
    .done = Seven minutes. { $name } taps the ash over the rail and nods to someone in the house opposite. After a moment a dot lights up there too.
    .seen = { $name } takes a chair and a cigarette out to the porch. A house where people smoke without hiding looks well off.
    .after = There is a scorch mark on the rail. The porch has been painted twice, and it still shows through.

wish_twelfth_notebook = The twelfth dictation
    .want = Mitya Korolyok has full marks for dictation for the first time in his life, and doesn’t know it. They say his family’s cellar is beyond the railway now. It’s a long way, and you can’t call on a pupil with only an exercise book: { $name } has seen what they look like these days.
    .done = Mitya eats the turnip first, then looks at the book. He asks if it’s a mistake. { $name } says there aren’t any mistakes, that’s the whole point.
    .seen = { $name } wraps a turnip from the common box in an exercise book and sets off across the railway.
    .after = Dmitry Korolyok works as a proofreader.

wish_fifth_night = Rafters
    .want = Three walls are left of his house, and over the corner where the bed was to stand there is only sky. Nobody could live there. But if the brickwork isn’t covered the rain will wash it out, and { $name } spent nine years laying it.
    .done = The shelter comes out two metres by two. { $name } lies down under it on the bricks for about ten minutes. He decides to count that as the fifth night.
    .seen = { $name } shoulders the boards that were put by for the house, and carries them off to some other one.
    .after = Behind Clock Square stands a house with one corner older than the rest. It’s the truest.

wish_mother_call = Three minutes
    .want = The signallers at the Post Office have a line, and for a tin they will look the other way for three minutes. { $name } already has it by heart: the food’s good, the exams have been put off, and that’s just builders next door.
    .done = Mum hears all about the canteen without interrupting. Then she says, “I do watch the news, Tasya. Just wear your hat.” There are still two whole minutes left.
    .seen = { $name } slips a tin inside { G($g, "his", "her") } coat and goes to the Post Office to have a word with the signallers.
    .after = Mum talks about those three minutes more often than about her own wedding.

wish_tuesday_jacket = By Tuesday
    .want = The jacket that someone promised to call for still needs its left sleeve setting in. If the customer does come after all, it will look as though { $name } wasn’t counting on him. It needs thread, lining and daylight, which means the door wide open.
    .done = The sleeve goes in without a wrinkle. { $name } hangs the jacket by the door and pins a note to it: “Ready.”
    .seen = { $name } picks thread and rags out of the common stores, and keeps the door open till dusk, for the light.
    .after = The jacket is called for on a Wednesday, two years later. It’s too big, and the customer asks for it not to be taken in.
