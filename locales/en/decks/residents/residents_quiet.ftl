last_watchman = The watchman on duty
last_watchman-start = An old man with an armband raises a whistle to his lips, but doesn’t blow yet. His shift ended in September, and his relief never came. “These premises are guarded,” he says. “What is your business?”
    .receipt = Sign for something
    .relieve = Relieve him
    .keys = Take his keys
last_watchman-receipt = He brings out a parcel himself and has it signed for in two places. Under “Date of return” { $name } puts “After the war”.
last_watchman-whistle = “Not without a stamp.” And he blows the whistle with all his might.
last_watchman-relieve = “Post handed over.” He falls asleep sitting up, armband and all. { $name } dutifully stands by until the old man wakes of his own accord.
last_watchman-keys = He has no time to whistle. Afterwards he follows you from door to door, writing down what is taken.

roofer_without_glasses = The man without his glasses
roofer_without_glasses-start = A man is crawling about on all fours, patting the ground. “Stop! Don’t tread on them! I’m minus nine, I’ll never get home without them.” He has put his sack down and is now searching in quite the other direction.
    .search = Help him look
    .glint = Watch for a glint
    .sack = Steal his sack
roofer_without_glasses-search = The glasses are hanging from a nail by one arm. He puts them on, takes a long look at your face and unties the sack. “I’m a roofer. Where do you live?”
roofer_without_glasses-crunch = Something crunches underfoot. One lens has survived, and { $name } leads him to the gate by the arm, hearing what he thinks about it.
roofer_without_glasses-sack = At the top of the sack is bread. “Would you try over on the left, please?” he says to a post. “I’m so grateful. Anyone else would have walked past.”

night_tuner = The blind piano tuner
night_tuner-start = A man comes through the pitch dark as confidently as if it were day, and stops two paces off. “Your left sole is coming away,” he says. “I could hear it a block off. Don’t be afraid, I used to tune pianos.”
    .learn = Ask how to walk quietly
    .listen = Ask him to sound the walls
    .note = Recognise his voice
night_tuner-learn = He has you tie up the sole, move your keys and breathe through your nose. He listens. “There. Hardly anyone.”
night_tuner-listen = He goes along the wall, tapping it with his tuning fork. “It’s flat here.” Behind the panel is a hollow, and in the hollow a parcel.
night_tuner-deaf = “So that you can take what isn’t yours? No, my dear, I’m rather deaf on that side.” The stick taps away into the distance.
night_tuner-note = He remembers not faces but instruments: “You had a sticking F.” Then he takes out his tuning fork, and together you listen to a pure A until there is none left.

facade_surveyor = The woman with a tape measure
facade_surveyor-start = A woman is holding the end of a tape measure to the wall and can’t quite reach the corner. She is from the city architect’s office, and by night she measures whatever is still standing. “They’ll ask afterwards how it was, you see,” she explains. “And nobody will remember.”
    .hold = Hold the tape
    .ask = Ask for a plan
    .share = Share some food
facade_surveyor-hold = The wall comes out a metre and a half longer outside than in. This upsets the woman, and { $name } goes to look for a bricked-up storeroom.
facade_surveyor-ask = She lets you look, but keeps hold of it. The plan shows a way through that you would never have guessed.
facade_surveyor-refuse = “Someone asked me that before. He smoked the entire north elevation.” She puts the folder behind her back.
facade_surveyor-share = She chews without putting down her pencil. Then she finds Bondarnaya in the folder and shows you your house – with a whole roof and a weathervane.

girl_with_list = The girl with a milk can
girl_with_list-start = A girl of about ten stands very straight, holding a milk can behind her back. “I’m not lost,” she says. “It’s just that there used to be a green house here, and you turned right at it.”
    .walk = Walk her home
    .route = Explain the way
    .post = Ask her surname
girl_with_list-walk = The house turns up two courtyards away. Her mother first cuffs her round the head, then sits down on the doorstep. She catches you up at the gate and pushes a boiled potato into your hand.
girl_with_list-route = Instead of the green house, you now count from the chimney. She says it back without a mistake and goes off without spilling a drop.
girl_with_list-runs = She has been told not to talk to strangers, and now she remembers. The lid of the can rattles all the way to the corner.

lamp_signaller = The woman with a lantern
lamp_signaller-start = A woman stands facing the river and draws the skirt of her raincoat back from a lantern three times. The commandant’s office gives rations for that – to whoever brings her in. “I have a daughter in Zarechye,” she says quickly. “Three times means alive. She hasn’t answered for two nights.”
    .wait = Wait for it with her
    .stop = Talk her out of it
    .report = Turn her in
lamp_signaller-wait = You both stare at one spot until your eyes water.
lamp_signaller-dark = Zarechye stays black. “She’ll have run out of paraffin,” says the woman, and gives you her potato: she doesn’t feel like it.
lamp_signaller-answer = Far off, much further left than expected, something winks once, twice, three times. “She’s moved,” says the woman. “Silly girl, she never said.”
lamp_signaller-stop = She blows out the flame. Two men who were already making for the light hang about beyond the fence, then turn back.
lamp_signaller-again = She nods, agrees, and draws back her coat again. Now everyone has seen this spot.
lamp_signaller-report = A tin and three cigarettes are issued on the spot. The lantern is left on the ground, and across the river someone begins to wink back.

goat_keeper = The boy with a goat
goat_keeper-start = A boy of about thirteen is grazing a goat on whatever pokes through the rubble. Her hooves are wrapped in rags, and her muzzle is tied with a headscarf to stop her bleating. “Not for sale,” he says in a deep voice. “And there isn’t any cheese.”
    .book = Feed her a book
    .hay = Pull some tow for her
    .rob = Take his bag
goat_keeper-book = The headscarf is pushed back, and the goat makes a start on the preface. The boy gives you the carrot he was keeping for her supper.
goat_keeper-hay = The tow will do for bedding. In return the boy takes you by a goat track to a place you would otherwise reach the long way round.
goat_keeper-rob = He gives up the bag at once, with both hands, keeping himself in front of the goat. In the bag are a carrot and a cheese, wrapped in a page of fractions.
