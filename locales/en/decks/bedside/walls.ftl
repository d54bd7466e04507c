bed_two_voices = Two men by the wall
bed_two_voices-start = Two men stop by the wall to light up. { $name } is lying half a metre from them, one brick’s thickness away. “This one?” “This one. Can’t make out how many there are.” The match won’t strike.
    .crowd = Fake a full house
    .cough = Fake typhus
    .listen = Lie low and listen
bed_two_voices-crowd = { $name } bangs a mug, shoves a stool about with one foot and, in a bass voice, asks someone called Grisha not to clean his gun in here. Grisha answers. “We won’t get much out,” they decide behind the wall. “Bring the crowbar, though.”
bed_two_voices-cough = { $name } coughs, groans and begs for water. “Typhus,” they say behind the wall. “Don’t touch this lot. With your hands, I mean. Just take what’s nearest.”
bed_two_voices-listen = They discuss which side to come in from, and { $name } takes note. Then they discuss the one in bed: seen through the window, needn’t be counted, won’t last till Friday.

bed_pipe_knock = Tapping on the pipe
bed_pipe_knock-start = A pipe runs along the wall, from who knows where. Today it is tapping: three times, and it waits. Three times, and it waits. That is the tapping of someone who is also in bed, and also has a spoon.
    .answer = Tap back all day
    .send = Send Minka along
    .mute = Wrap it in a rag
bed_pipe_knock-answer = Neither end knows Morse. By evening there are three words: “you there?”, “here”, and a long one, something like “what a business”.
bed_pipe_knock-send = Minka follows the pipe with a mug of water, and two yards along finds a trumpeter with a broken hip. An hour later the pipe beats out something like a fanfare.
bed_pipe_knock-mute = Through the rag it comes softly, like a pulse. { $name } falls asleep to it.

bed_pipe_silent = The pipe is silent
bed_pipe_silent-start = { $name } has been tapping “you there?” since first thing. The pipe is silent. At noon something unfamiliar comes down it, hurried, and not with a spoon: at the other end a stranger is taking it off the wall.
    .alarm = Bang until they leave
    .ask = Send Minka for pickings
    .down = Put down the spoon
bed_pipe_silent-alarm = { $name } hammers with a mug, then with a boot heel. The din carries through all the yards, and somewhere a door slams. Then, for a long time, nothing.
bed_pipe_silent-alive = Three taps, faint. The neighbour was only asleep, it turns out, and people thought he was dead. In the evening a mincer is sent round from his end: there’s nothing to put through it anyway.
bed_pipe_silent-late = They have left the pipe alone. { $name } taps “here”, though nobody asked.
bed_pipe_silent-ask = Minka gets there before the neighbours and drags back two planks from the bunk. Of its owner he says, “Well, he looked it.” He has brought the spoon too.
bed_pipe_silent-down = The pipe gives one last shudder, and rust trickles out. It becomes very easy to sleep.

bed_ceiling_board = The board with screws
bed_ceiling_board-start = After half a day’s study of the ceiling, { $name } notices something pencilled on one of the boards: “If you are reading this you are ill too. Poke here with the mop.” The writing is a child’s. All the other boards are nailed, but this one is screwed on, and seems to be holding something up.
    .poke = Poke with the mop
    .screws = Undo it screw by screw
    .guess = Guess what’s there
bed_ceiling_board-poke = { $name } sets the mop against the word “here” and pushes with what weight { G($g, "he", "she") } has.
bed_ceiling_board-plaster = Half a bucket of cinders, full in the face, and a draught of outdoors from the hole. Last of all a slip of paper flutters down: “Ha ha.”
bed_ceiling_board-sugar = Down on the blanket come a bag of sugar lumps, one of Father’s cigarettes and a note: “Rub the thermometer on the blanket but not over thirty-eight or they won’t believe you.”
bed_ceiling_board-tin = A tin of condensed milk misses your forehead by an inch. Scratched on it is “Get well soon”. There’s a draught from the hole.
bed_ceiling_board-screws = The coin tied to the mop slips some two hundred times. The screws are brass, eight of them. Behind the board is a note: “That’s cheating.”
bed_ceiling_board-guess = By evening it contains a ham, a pair of boots and the passport of a neutral country. { $name } decides to leave it all for the next patient.

bed_sweater = The jumper
bed_sweater-start = There’s a thread hanging from one sleeve, and { $name }, having nothing else to do, pulls it. The hand-knitted jumper unravels easily, as if it had been waiting to. There is enough wool in it to stop up the whole window. It was knitted for { G($g, "him", "her") }, from memory, and one sleeve is longer.
    .caulk = Unravel it for the window
    .cord = Twist a sleeve to cord
    .knot = Knot the thread
bed_sweater-caulk = There is a hair knitted into the collar, long and grey. { $name } winds it round a finger, and hands over the rest for the window frame.
bed_sweater-cord = It makes a strong cord, four-ply. The sleeves match now.
bed_sweater-knot = The knot takes three tries. { $name } tucks { G($g, "his", "her") } fingers up the long sleeve: so that’s what it was for.

bed_girl_at_window = The girl at the window
bed_girl_at_window-start = A beret with a bobble appears at the window, and under it a pair of eyes. “Are you dying?” the girl asks. “Can I watch? When our grandad died they made me go outside.” She is clutching something in her fist.
    .tale = Tell her a story
    .fee = Let her watch, for a fee
    .shoo = Send her home
bed_girl_at_window-tale = The story is about a bear who lay down in his den, and everybody thought the same about him. At the best part, the voice gives out. “I’ll come back tomorrow,” says the girl. “Don’t do it yet.”
bed_girl_at_window-fee = The fist holds half a beetroot. The girl watches conscientiously for about twenty minutes. “Your nose has gone like Grandad’s already,” she says in parting.
bed_girl_at_window-shoo = The bobble floats away. A minute later the street is hit, far off at the other end, and { $name } listens until a door bangs.

bed_girl_returns = What became of the bear
bed_girl_returns-start = The bobble is back at the window, with the tops of two more heads. “See, I told you, nobody’s died.” They have come for the end of the story. The eldest is holding a medicine bottle behind his back: it’s left over from Grandad, and Mum doesn’t know.
    .finish = Finish it for free
    .vial = Finish for the bottle
    .hoarse = Mime a lost voice
bed_girl_returns-finish = The bear gets up when it’s time, thin and cross, and goes off to eat. They ask to hear exactly what he eats, twice.
bed_girl_returns-vial = The bottle fits through the gap in the frame. On the label, another name has already been written over Grandad’s, a woman’s.
bed_girl_returns-hoarse = The girl sighs and finishes it herself. In her version the bear is taken out on a launch, with papers.

bed_mouse_route = The mouse
bed_mouse_route-start = When you lie still, a mouse stops counting you as a person. This one crosses the blanket on business: out empty, back with a grain of buckwheat. There is no buckwheat in the house, and never has been. { $name } watches it as far as the skirting board.
    .dig = Crawl and prise it open
    .tame = Tame it
    .nap = Let the traffic flow
bed_mouse_route-dig = The skirting board is three metres away, which is half an hour. It comes off along with the wallpaper.
bed_mouse_route-store = It has been carrying for months. { $name } picks the buckwheat out of the droppings, grain by grain, and fills a whole mug. The mouse watches from the corner.
bed_mouse_route-husk = Behind the board are a handful of husks and a hole to the street, the size of a fist. The skirting won’t go back on.
bed_mouse_route-tame = By evening it will take food from a palm, holding it in both hands like someone on a train. { $name } is not giving it a name just yet.
bed_mouse_route-nap = Sixteen trips. By the seventeenth, { $name } is asleep.

bed_sniper_clock = The timetable
bed_sniper_clock-start = The sniper on the water tower can be heard very well from the bed. { $name } scores the wallpaper with a fingernail for every shot, and sees a gap: from two till half past, he seems to have lunch. So far this is one day’s observations. Outside the window, people are just getting ready to go to the pump.
    .tell = Tell them of the gap
    .check = Stay awake and count
    .wall = Rub out the marks
bed_sniper_clock-tell = The women listen, exchange looks and wait for two o’clock. { $name } lies counting the buckets by ear.
bed_sniper_clock-lunch = Six went and six came back. One is left under your window.
bed_sniper_clock-shot = At a quarter past two there is a shot. A bucket rolls for a long time, right across the street. Then someone swears, alive, but they don’t come to the window again.
bed_sniper_clock-check = By dusk the wallpaper is scored for an arm’s length. One more day and it will be safe to swear to it.
bed_sniper_clock-wall = { $name } licks a finger and rubs. The shots go back to being weather.

bed_sniper_table = Half an hour
bed_sniper_table-start = It tallies: from two till half past, the water tower is silent. Word has got round about the marks on the wallpaper. A man from the market is at the window, offering a tin to be the only one who knows the timetable: he will take people across for a fee.
    .sell = Sell the timetable
    .post = Have it put on the gate
    .ours = Tell only the house
bed_sniper_table-sell = He cuts off the piece of wallpaper with a razor and rolls it up. At two o’clock he can be heard calling, “One at a time, have it ready, please.”
bed_sniper_table-post = Minka writes it on your gate in charcoal, with a mistake in “lunch”. At two o’clock the street is full of footsteps, as it used to be before a shift. Everyone knows the house now, and not only nice people.
bed_sniper_table-ours = { $name } tells the man it’s the pattern. At two o’clock one bucket gets to the pump and back: yours.

bed_letter_aloud = Read it to me
bed_letter_aloud-start = An old woman with an envelope knocks at the window: her glasses are broken, and everyone who can read is up and busy. { $name } unfolds the sheet. It is not from her son but from his commanding officer, and only four lines long. She already has an onion out, for the trouble.
    .read = Read it as written
    .invent = Invent one from her son
    .blur = Say it’s all a blur
bed_letter_aloud-read = She asks to hear the name of the village again. Then she asks if that’s far, and goes, leaving both the envelope and her glasses case on the sill.
bed_letter_aloud-invent = Her son is well, the food is good, and she’s to look after her legs. “Isn’t it long,” she says happily. “And it only looked like four lines.”
bed_letter_aloud-blur = “There, you lie still,” she says. She can be heard knocking at the next window, and then the people there going quiet.

bed_letter_reply = The reply
bed_letter_reply-start = The old woman comes with a clean sheet of paper and a pencil: it has to be answered, after all. She has brought a parcel too, woollen socks and a piece of pork fat. Could it be addressed here, or better still sent off? You have young people in the house.
    .keep = Write, and take the parcel
    .confess = Tell her what it said
    .write = Write, decline the parcel
bed_letter_reply-keep = She dictates for two hours, mostly about the neighbours. { $name } prints the number of the unit on the parcel, nice and clearly, and slides it under the blanket.
bed_letter_reply-confess = “I know,” she says. “I can see a stamp, can’t I? You just write, now.” And she dictates until dark, and takes the parcel away for next time.
bed_letter_reply-write = “The post won’t take pork fat,” says { $name }. The letter runs to four pages. At the end she asks to have it added that she is looking after her legs.

bed_door_unlatched = Not locked
bed_door_unlatched-start = The others are all somewhere at the back of the house when a stranger walks into the room: a teenage boy in a woman’s coat. He takes the patient for a heap of rags. He looks round and starts tugging out a plank from by the wall, one-handed; the other arm hangs.
    .voice = Growl “Who’s there?”
    .deal = Let him have it, on terms
    .still = Stay a heap of rags
bed_door_unlatched-voice = He bangs his bad arm on the doorpost and shoots out without a sound. On the floor he leaves a bent lockpick and a child’s bread card.
bed_door_unlatched-deal = “Have it,” says { $name }. “And tell your lot there’s nothing here to take.” He thinks, nods, and wipes his feet on the way out.
bed_door_unlatched-still = The plank won’t come out with one hand. He runs his eye along the shelves, meaning to come back with company. As he goes, he straightens a corner of blanket that has slipped off the heap of rags.

bed_sun_patch = Sun
bed_sun_patch-start = The top floor of the house opposite fell in during the night, and at noon the sun gets in here for the first time all winter. A strip two hands wide is creeping across the floor, past the bed. The people up there had a sewing machine; you could hear it in the evenings. There is half an hour of sun, no more.
    .face = Put your face in the sun
    .snow = Put a bowl of snow in it
    .look = Watch it creep
bed_sun_patch-face = It is red behind the eyelids, like being on a beach. { $name } crawls after the strip all the way to the wall, and it’s dusk before { G($g, "he", "she") } crawls back.
bed_sun_patch-snow = { $name } nudges the bowl along with a finger, a centimetre at a time. It arrives at the wall holding water, hardly cold at all.
bed_sun_patch-look = Dust hangs in the beam, pinkish: the walls opposite were pink. At the third floorboard { $name } falls asleep.
