### Nights that notice a habit, a trade or a ready-made character's past.

night_last_butt = The secret supply
night_last_butt-start = { $name } wants a smoke so badly as to start thinking like the man who used to live here: where would I hide them from my wife? At the third try a hand finds two cigarettes behind the door frame. They are wrapped in a note, in a woman’s writing: “I know all about it. Come back and you can smoke them, I won’t say a word.”
    .take = Take both
    .broom = Smoke the broom instead
    .match = Leave them, suck a match
night_last_butt-take = { $name } rolls the note up as it was and puts it back. By touch you wouldn’t notice straight away that it’s empty.
night_last_butt-broom = It rasps, crackles and smells of the bathhouse. { $name } waves the smoke away like the man of the house, so that she won’t smell it.
    .morning = The broom is noticeably shorter.
night_last_butt-choke = The broom has been used on something chemical. { $name } coughs till morning and reflects that the wife was right.
night_last_butt-match = From time to time { $name } taps the ash off the match. If only the man would hurry up and come back.

night_coffee_mill = The coffee mill
night_coffee_mill-start = Among the owners’ junk is a hand coffee mill, and { $name } visits it in secret to sniff the little drawer. The smell is fainter each time. If the grinder were taken apart there might be scrapings enough for one cup, but it would never go back together.
    .brew = Strip it and drink
    .save = Strip it for later
    .sniff = Sniff and shut it
night_coffee_mill-brew = The cup is one-third rust. The heart knows it all the same, and pounds till morning as it did when it was young.
    .morning = A rumour is going round the house that there was a smell of coffee in the night.
night_coffee_mill-save = The pinch goes into a twist of paper, the handle and cog in with the tools. Now there’s nothing to visit at night.
night_coffee_mill-sniff = One breath. { $name } shuts the drawer quickly, before any more gets out.

night_old_war = The last one
night_old_war-start = { $name } wakes on the floor by the wall, in the correct position, mouth open. The dream was not of this war but of the other one. The hands remember everything and want work: the window isn’t taped, there’s nothing by the door to rattle, people are sleeping with their heads to the street.
    .rig = Rig a tripwire
    .names = Remember them by name
    .here = Say the year and street
night_old_war-rig = Wire, tins, three pebbles in each. It’s quickly done, and well. All these years { $name } had been hoping { G($g, "he", "she") } had lost the knack.
    .morning = By the door lies a coil of wire strung with tins. The knots are not a civilian’s.
night_old_war-names = Eleven of them, in order of height. The ninth won’t come for a long time, then arrives complete with freckles.
night_old_war-here = The year, Vedrin, Bondarnaya. Not much comfort, but at least it’s somewhere else.

night_crust_hoard = The hoard
night_crust_hoard-start = There are crusts up a sleeve, in a pocket and in the turn-up of a hat. { $name } never remembers putting them aside from { G($g, "his", "her") } rations; it has happened by itself since the age of six. Tonight’s count comes to a whole handful. Without it there’s no sleeping.
    .eat = Eat them all now
    .give = Put them on the table
    .hide = Find a new place
night_crust_hoard-eat = With fullness comes terror: now there is nothing. { $name } keeps feeling the empty sleeve till morning.
night_crust_hoard-give = On the table they look like rubbish. { $name } lays them out more neatly, and takes one back after all.
    .morning = On the table is a little heap of dry crusts, sorted by size. Nobody asks whose they are.
night_crust_hoard-hide = The new place is a very good one. { $name } falls asleep at once.

night_diary_page = Yesterday’s entry
night_diary_page-start = Reading back through the diary, { $name } finds half a page on the way { $other } eats. It is spiteful and very exact; there’s nothing better in the notebook. If the diary is ever found, this is all that will be left of that person.
    .tear = Tear the page out
    .add = Add something kind
    .more = Add something worse
    .keep = Leave it as it is
night_diary_page-tear = There was a sunset on the back, not bad either. But in the morning it will be possible to look { G($og, "him", "her") } in the eye.
night_diary_page-add = The kind part is heavy going. At last it comes: how { $other } blows on someone else’s hot water before passing them the mug.
night_diary_page-more = It runs to two pages and leaves the soul as clean as after a steam bath. { $name } forgets to close the notebook.
    .morning = Today { $other } eats facing the wall.
night_diary_page-keep = { $name } corrects one comma.

night_medic_round = The ward round
night_medic_round-start = At three { $name } gets up without an alarm, as if on nights, and goes to listen to everyone’s breathing. { $other }’s is bad: low on the right it sounds like tissue paper being crumpled. In the hospital this would have taken five minutes and one line on the drug chart.
    .drain = Clear the chest till dawn
    .lie = Say it’s all clear
    .note = Note it, go to bed
night_medic_round-drain = Patient on one side, hand cupped, work upwards; ten minutes every half-hour, with sips of water in between. By dawn the paper is crumpling more quietly.
    .morning = { $other } complains of having been beaten all night, and is breathing noticeably better.
night_medic_round-lie = “Really?” asks { $other }. { $name } answers in the voice { G($g, "he", "she") } keeps for relatives.
night_medic_round-note = There’s nowhere to write it down, so { $name } reports to the darkness: moderately serious, keep under observation.

night_roll_call = The register
night_roll_call-start = To get to sleep, { $name } silently calls the class register. It usually works by the letter M. Tonight there’s a hitch at Drozdova: something was being said about her at the pump, and { $name } took care not to catch it. The Drozdovs live three doors along.
    .go = Go to their window
    .mark = Mark her present
night_roll_call-go = Behind the plywood a child’s voice is droning through the seven times table, with a mistake. “Fifty-six,” says { $name } through the crack. There’s a gasp.
    .morning = { $name } is in excellent spirits this morning, and is correcting everyone’s pronunciation.
night_roll_call-dark = There is no window, and no wall either. On a surviving coat peg hangs a plimsoll bag.
night_roll_call-mark = Drozdova, here. Egorov, here. In fact, tonight everybody’s here.

night_own_lock = To keep a hand in
night_own_lock-start = The fingers are getting rough, and out of practice. { $name } lies working out, from habit, how { G($g, "he", "she") } would do this house. Four minutes, it turns out, and in three different ways. It’s galling: there are friends living here, after all.
    .fix = Block all three ways in
    .pick = Bend a lockpick
    .search = Seek the owners’ cache
    .rest = Call it a holiday
night_own_lock-fix = { $name } has never had such a strong opponent. By morning { G($g, "he", "she") } can’t get into the house even with tools, and knocks softly at the door.
    .morning = At dawn { $name } knocks to be let in, looking pleased.
night_own_lock-pick = By feel, against the edge of a floorboard. The hands come alive for the first time in a week.
night_own_lock-search = People hide things in five places. The earrings are in the fourth.
night_own_lock-empty = In the hiding place is a note: “Too late, colleague.” The writing is { $name }’s old teacher’s. { $name } buried him personally, before the war.
night_own_lock-rest = A fourth way comes in a dream.

night_driver_engine = By ear
night_driver_engine-start = In the next street someone is murdering an engine, turning it over and over when it’s only the choke. { $name } listens the way you listen to someone else’s child crying. By the sound of it, it’s an ambulance. Five more tries and the battery will be flat.
    .go = Go and start it
    .shout = Shout over the fence
    .ears = Cover your ears
night_driver_engine-shout = “Choke!” { $name } bellows, for the whole block to hear. A pause, a sneeze, and the engine catches. At the corner there’s a short toot.
night_driver_engine-deaf = The reply is that nobody asked for lessons. The starter turns over four more times, slower and slower.
night_driver_engine-ears = The right foot goes on feeling for the pedal anyway.
night_driver_engine-go = It starts first time. There’s a nurse at the wheel; the driver was moved into the back an hour ago. She asks where reverse is, and you can see from her face that it won’t be her last question.
    .drive = Take the wheel
    .show = Show her, go back
night_driver_engine-drive = Six blocks without lights, and not one pothole. { $name } walks home with a bandage in one pocket, sniffing { G($g, "his", "her") } palms.
    .morning = { $name } smells of petrol and doesn’t want to wash { G($g, "his", "her") } hands.
night_driver_engine-show = The ambulance moves off in jerks, in first. It can be heard for a very long time.

night_tasya_letter = Everything’s fine, Mum
night_tasya_letter-start = Every night { $name } composes a letter to Mum from the student hostel. By now there’s a new porter, the canteen is doing baked pudding, and her room-mate has got engaged. Tonight the invention won’t come. It would be good, just once, to write how things are, if only in her head.
    .truth = Write how it is
    .wedding = Invent a wedding
    .short = “Love, late for class”
night_tasya_letter-truth = It comes to four lines. Mum doesn’t gasp, but says what she used to say before tests: eat something, wash your face and do them one at a time.
night_tasya_letter-wedding = The reception is in the canteen. { $name } describes the spread, dish by dish, and realises too late.
night_tasya_letter-short = That’s mostly the kind Mum used to get anyway.

night_lev_reviews = The reviews
night_lev_reviews-start = The folder of reviews is under his head. There are nineteen, and { $name } knows them all by heart, especially the one with “a nobility of tone rare in one so young”. It’s heavy paper, from the capital. It would burn for a long time.
    .burn = Burn all but one
    .read = Reread by moonlight
    .tie = Leave the tapes tied
night_lev_reviews-burn = The raves burn no better than the rest. The one he has kept turns out to be the wrong one: it mentions “a certain self-regard”.
    .morning = The house is a little warmer. The folder has got thin, and { $name } is waiting for someone to notice.
night_lev_reviews-read = It did happen, after all. Somebody sat in row seven and afterwards looked for the right words.
night_lev_reviews-young = For the first time it leaps out that all nineteen are written in the future tense.
night_lev_reviews-tie = They’re worth something as a pillow, too.

night_agata_seeds = The hem
night_agata_seeds-start = Through the cloth { $name } fingers the seeds sewn into her hem: dill here, marigolds here, pumpkin here. There are thirty pumpkin seeds, fat and oily. That’s either supper or thirty pumpkins. One seems to have sprouted in the warmth.
    .eat = Eat pumpkin seeds
    .sprout = Plant the sprouted one
    .cool = Move the hem to the wall
night_agata_seeds-eat = She holds each one whole in her mouth first, as a sort of goodbye. The husks she tips back in and sews up.
night_agata_seeds-sprout = The earth comes from under the porch, and the pot is one of the owner’s galoshes. “You’re early,” { $name } tells it. “Well, now you’re here.”
    .morning = Something well wrapped up is standing on the windowsill. { $name } asks people not to swear near it.
night_agata_seeds-cool = In the cold it will think again. They are all under orders to sleep till May.

night_matvey_queue = Office hours
night_matvey_queue-start = { $name } dreams of the window at the housing office, only he is on the outside. Inside, in oversleeves, sits himself. “On what grounds?” that one asks, without looking up. The applicant must explain why he should live to see the peace.
    .beg = Appeal for pity
    .form = Apply in due form
    .next = Let the next one go
night_matvey_queue-beg = { $name } talks about his mother’s sideboard, and how he has never once been to the sea. The other suddenly takes off his glasses and brings down the stamp.
    .morning = { $name } has been asking all morning how far it is to the sea, and what documents you need.
night_matvey_queue-refused = “They all say that,” the other replies. Perfectly correctly.
night_matvey_queue-form = Three copies, a schedule, a certified extract. It takes all night, but there is nothing to find fault with, and they both enjoy it.
night_matvey_queue-next = The whole city is queuing behind him. { $name } lets one go ahead, and another, and another.
