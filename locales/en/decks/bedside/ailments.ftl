bed_cupping = Cupping
bed_cupping-start = A neighbour has heard the cough from across the street and come over with her cupping glasses, which are mayonnaise jars. She has used them on her husband, her father-in-law and a goat; the goat lived. She charges in firewood: the jars have to be warmed somehow, and so does she, afterwards.
    .cups = Let her try the jars
    .gossip = Just get her talking
    .no = Close your eyes
bed_cupping-cups = One after another the jars go on with a smack. The back begins to look like a chessboard.
bed_cupping-eased = Towards evening { $name } coughs up something that the neighbour regards with respect. A breath goes all the way down.
bed_cupping-bruised = The wheeze is the same as ever. But { $name } has had a hot back for an hour, and sleeps without turning over.
bed_cupping-gossip = In two hours { $name } learns who has been broken into, which way they got in and what should have been wedged shut. There is no way of stopping her.
bed_cupping-no = She stands over the bed, her bag clinking. “Mine was just the same,” she says, and goes.

bed_fever_plan = The diagram
bed_fever_plan-start = At forty degrees, { $name } can suddenly see right through the house: all the draughts, in blue thread, and the knot where they meet. Plug that one place and it will be warm. This must be explained to someone at once, while it can still be seen.
    .call = Shout for a plank
    .crawl = Crawl over with a pillow
    .watch = Keep watching
bed_fever_plan-call = The explanation includes the word “gills”. The plank is nailed up where indicated anyway, so as not to upset the patient.
bed_fever_plan-right = There turns out to be an old air vent behind the coat rack. For the first time, a match flame stands up straight.
bed_fever_plan-wrong = The plank is nailed to the middle of a solid wall. { $name } regards it with deep satisfaction.
bed_fever_plan-crawl = The knot turns out to be under the doorsill. { $name } plugs it with the pillow and comes round in the same spot, one cheek on the floor. It’s too far to crawl back, and too embarrassing to call.
bed_fever_plan-watch = The threads become rails, and a train pulls in along them. { $name } travels till evening, in the top bunk.

bed_splint_lesson = Teaching aid
bed_splint_lesson-start = A girl with a satchel looks in at the window. She is on a course for nursing orderlies, she’s being sent out tomorrow, and she has never seen a live wound. Only a model. She asks if she may change the dressing. Her hands are shaking, and she has the textbook open.
    .let = Let her dress it
    .teach = Teach her on a pillow
    .refuse = Refuse
bed_splint_lesson-let = “This may be a little uncomfortable,” she reads.
bed_splint_lesson-neat = She goes white, but finds a shred of cloth under the scab and gets it out. The bandage goes on in a herringbone, as in Figure Twelve.
bed_splint_lesson-clumsy = She rips off the stuck dressing in one go, as taught, and { $name } hears { G($g, "his", "her") } own voice as if from the street. Afterwards it’s the girl who needs comforting.
bed_splint_lesson-teach = { $name } explains what isn’t in the textbook: wash your hands, don’t say “oh”, don’t look at the face. She writes it down on the cover.
bed_splint_lesson-refuse = “I understand,” she says. And then, from a little way off: “Is it very horrible?” “Just ordinary.”

bed_crutch = Measuring up
# he: the joiner
bed_crutch-start = The Bondarnaya joiner looks in at the window and, without a greeting, measures the patient by eye. Then he passes a plank and a knife through the gap. “On account,” he says. “If you get up, it’s a crutch. If you don’t, I’ll put it towards the lid.” Whittling can be done lying down.
    .crutch = Whittle a crutch
    .rattle = Make a burglar alarm
    .chips = Turn it into kindling
bed_crutch-crutch = { $name } takes { G($g, "his", "her") } own measure and adds two fingers for the boot. In the evening the joiner inspects the work. “That’s no good for a lid now,” he says. “You’ll have to get up.”
bed_crutch-rattle = Five pegs, five tins, a steel nut in each. The first to set it off is the joiner, coming for his knife.
bed_crutch-chips = By evening { $name } is lying in shavings like china in a crate. “No lid, then,” says the joiner, and takes back his knife.
