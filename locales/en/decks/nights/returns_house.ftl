### What comes back to the sleepless, nights after a choice of theirs.

night_novel_ending = Thursday’s paper
night_novel_ending-start = The end of the serial has turned up: the word “conservatory” is peeping from under the wallpaper on another wall. But { $other } sleeps right below it, and reading will mean leaning over. To judge by the fingernail marks, { G($og, "he", "she") } has been here first.
    .ask = Wake and ask who did it
    .peel = Peel this strip too
    .never = Save it till the peace
night_novel_ending-ask = { $other } has read only the ending, and all this time has had no idea who the notary is. They fit the two halves together in whispers. The detective did it.
    .morning = { $name } and { $other } exchange glances at the word “conservatory”.
night_novel_ending-peel = The detective did it! { $name } knew it all along. Whitewash sifts down on the sleeping face.
night_novel_ending-never = It’s nice to have something put by that is sure to end with the culprit unmasked.

night_butterfly_shutter = The shutter
night_butterfly_shutter-start = Nails are squealing round the corner: a neighbour is wrenching off the old shutter, the very one where the butterfly is wintering. He isn’t stealing, it’s nobody’s shutter, and his granddaughter has a cough. He suggests you both take hold and go halves.
    .share = Pull and go halves
    .buy = Give him your log
    .move = Move the butterfly first
night_butterfly_shutter-share = The shutter breaks in two. In the dark there’s no seeing whose half the butterfly is on.
    .morning = There’s half a shutter by the door. { $name } inspects both sides before handing it over.
night_butterfly_shutter-buy = It has to be explained. The neighbour strikes a match, takes a long look, and asks if he might bring his granddaughter in April.
night_butterfly_shutter-move = The neighbour waits patiently while { $name } carries something on a fingernail to a place under the eaves. He puts it down to hunger, and doesn’t ask.

night_gift_claimed = Lyolya
night_gift_claimed-start = A knock in the night: it’s about the notice on the gate. On the porch is a girl in a signaller’s quilted jacket, a cable reel on her back. The owners of the house were her uncle and aunt. She turns the parcel over in her hands: her birthday isn’t for six months, and she’s due on the far bank at five.
    .now = “Open it now”
    .april = “Come in six months”
    .give = Give it, no advice
night_gift_claimed-now = Sugar, coffee and a card. She reads the card twice and takes it with her; the rest she leaves. “Well, there we are,” she says. “Nothing to look forward to now.”
night_gift_claimed-april = She thinks, and hands the parcel back. “Only you’ve got to be here too, then,” she says. { $name } promises, and lies awake a long time afterwards: it’s a commitment now.
    .morning = { $name } announces that the house is expecting company in six months.
night_gift_claimed-give = She pushes it inside her jacket, still tied. The end of the ribbon shows all the way to the corner.

night_tag_mourner = As per the note
night_tag_mourner-start = Someone is laying a fir branch on the ground under the window. The note that fell out of that pocket was found in the square after a shelling, and word was sent as directed. And now a first love is standing on Bondarnaya in a borrowed raincoat, weeping aloud. { $name } listens to { G($g, "himself", "herself") } being mourned.
    .out = Go out to the porch
    .listen = Hear it out indoors
    .knock = Tap on the glass
night_tag_mourner-out = First { G($g, "he", "she") } gets hit with a bag. Then they sit side by side till morning, establishing who it was that never rang. Apparently it’s not so easy to get taken off the lists.
    .morning = A fir branch is lying by the porch. { $name } says it’s for { G($g, "him", "her") }, and blushes.
night_tag_mourner-listen = { $name } has never heard so much good of { G($g, "himself", "herself") }. To come out after that would spoil everything. A potato is left on the branch, for the departed.
night_tag_mourner-knock = The figure outside peers, makes the sign of the cross and hurries off. On second thoughts it takes the branch.

night_listed_dead = The funeral grant
night_listed_dead-start = A messenger from the council calls before daylight, so as to get round everyone. The lists have { $name } down as dead, and the house is entitled to a tin and two planks towards the burial. It needs the signature of someone close. He warns that these are the last planks, and he has seven more addresses.
    .sign = Sign for yourself
    .can = Take only the tin
    .alive = Say it’s a mistake
night_listed_dead-sign = “Good sort, was { G($g, "he", "she") }?” the messenger asks, to be polite. “So-so,” says { $name }. The planks are just the right length.
    .morning = There are two planks and a tin in the passage. { $name } says they’re from { G($g, "his", "her") } funeral.
night_listed_dead-can = The form makes no provision for partial issue, and drawing up a waiver of planks takes till dawn. In it { $name } writes “the deceased” six times.
night_listed_dead-alive = He isn’t pleased, but he licks his pencil and writes against the name: “Alive, by own account.” It’s the first such entry he has made in the whole siege.

night_piano_legs = Right to the end
night_piano_legs-start = For the first time the piano two doors down gets all the way through the piece. Then a woman with sheet music under her arm comes to the gate and asks who it was that whistled. She had vowed not to chop up the instrument until she’d learnt it. Now she has, and she can’t manage on her own.
    .chop = Help chop it up
    .second = “There’s a part two”
    .wood = Give her a log
    .no = “Nobody whistles here”
night_piano_legs-chop = The strings snap one by one, from the bass up. She divides the boards fairly in half, and keeps the one with the candle brackets.
    .morning = There is black lacquered firewood by the door. It’s going to smell when it burns.
night_piano_legs-second = There is no second part, and { $name } makes one up on the spot, whistling. The woman takes it down on wallpaper. It comes out difficult; it should last a good while.
    .morning = Two doors down someone is practising something new, and very strange.
night_piano_legs-wood = She holds it like a bouquet and asks what she can play for you. She knows only one thing.
night_piano_legs-no = She asks you to pass on her thanks to whoever it was. The axe starts towards morning, slow and unpractised.

night_toffee_inquiry = The inquiry
night_toffee_inquiry-start = After long investigation into where the toffee came from, { $other } has concluded that it’s a sign from the family: at home they always put sweets in people’s shoes. “So they’re alive,” { G($og, "he", "she") } whispers, already half asleep. The wrapper is clenched in one fist.
    .agree = “Yes, from them”
    .own = Own up
    .hush = Say nothing
night_toffee_inquiry-agree = { $other } is asleep at once. { $name } lies thinking that there is nowhere to get a second toffee.
night_toffee_inquiry-own = { $other } is silent for a long time. “Well, no,” { G($og, "he", "she") } says. “How would they have got here?” Then smooths out the wrapper and divides it in two.
night_toffee_inquiry-hush = No answer is called for. Even in sleep the fist stays closed.

night_insoles_back = Felt
night_insoles_back-start = In the night { $name } pushes { G($g, "his", "her") } feet into { G($g, "his", "her") } boots and can’t find the cardboard. There are new insoles, grey, with a buttonhole in the left one. { $other } is asleep under a coat, and the coat is missing a front flap.
    .wear = Wear them
    .sew = Sew them back on
    .one = Keep just one
night_insoles_back-wear = It’s shameful how warm the feet are. The buttonhole comes just under the big toe.
    .morning = { $other } is going about in a coat with one flap, and says that’s how they’re worn now.
night_insoles_back-sew = It takes till dawn, by feel, over and over the edge. The coat now has two footprints on it, as though someone had walked across.
    .morning = Two insoles have been sewn on to { $other }’s coat.
night_insoles_back-one = { $name } puts the second in { $other }’s boot. In the morning they both act as if it had always been there.

night_two_days_up = Time’s up
night_two_days_up-start = Both strokes on the wall are crossed out, and it’s time to decide whether it’s worth staying here. { $name } goes honestly through the two days. This is what there was: somebody moved up to make room; the sun came out once; hot water.
    .enough = Call that enough
    .work = Get up and make a fourth
    .extend = Extend regardless
night_two_days_up-enough = If someone else described all that, you’d think they had done rather well for themselves. { $name } scratches two more strokes, leaving room to spare.
    .morning = There are more strokes on the wall by someone’s pillow.
night_two_days_up-little = It isn’t enough. { $name } counts them over till morning, and every time it comes to three.
night_two_days_up-work = { $name } gets up and scours every spoon in the house with ash until daylight. Laid out in a row, they each have a window in them.
    .morning = All the spoons in the house are shining. { $name } is asleep sitting up.
night_two_days_up-extend = Two more strokes. { $name } leaves the nail in the wall, to save looking for it.

night_crusts_found = A good place
night_crusts_found-start = Somebody has found the hoard of crusts. { $name } can tell at once, from a fold, and goes cold. Counts them once, counts them again. There are three more than there were.
    .eat = Eat those three
    .leave = Stop counting them
    .move = Move them again
night_crusts_found-eat = Other people’s crusts taste better and go down harder. So the house knows, and has for a long time.
night_crusts_found-leave = It’s like not scratching an itch. But by morning the hand has stopped creeping off to the hiding place by itself.
night_crusts_found-move = The new place is slightly worse than the last. Anyone who wants to will find it.
