watch_by_turns = Turn and turn about
watch_by_turns-start = Someone is awake in the window across the way, too. Around midnight a steel nut flies over with a note: “Silly for two of us to keep watch. You sleep till three and I’ll mind both houses, then we swap. If anything happens, I’ll whistle.” { $name } has never seen this person by daylight.
    .fair = Sleep in turns
    .cheat = Sleep both shifts
    .alone = Keep your own watch
watch_by_turns-fair = At a quarter to three there is a whistle. { $name } gets to the door ahead of the visitors, with a clear head.
watch_by_turns-fooled = What wakes you is not a whistle but the creak of your own door. The window across the way is dark: either your partner has dropped off, or that is who is creaking.
watch_by_turns-cheated = At three { $name } waves at the window, waits for the cigarette there to go out, and lies down again. Towards morning a door splinters across the way. There is nobody to whistle.
watch_by_turns-alone = { $name } doesn’t reply. When men climb into the yard towards morning, a cigarette glows and fades in the window across the way. There is no whistle.

watch_pact_nut = The watchman in the window across the way turns out to be an old woman, a retired swimming coach, with a whistle. She calls to say that { $who } kept a satisfactory watch, and that tonight she will keep an eye on your yard again.

watch_pact_bill = A steel nut flies in at the window. “I was cleaned out while { $who } was keeping watch. Today they asked me where else people sleep soundly. I am a truthful person.”

figure_in_the_yard = No answer
figure_in_the_yard-start = A man is crossing the yard, straight for the door, holding something long. { $name } challenges him once, then again. He doesn’t answer and doesn’t slow down. There is a brick to hand on the windowsill; five more steps and he will be under the porch roof, out of reach.
    .brick = Throw the brick
    .wait = Wait by the door
figure_in_the_yard-thrown = It isn’t a loud sound. The man sits down on the ground, then lies down. { $name } waits a while and goes out to look.
figure_in_the_yard-robber = The long thing is a crowbar, and there is a lockpick in his pocket. Voices beyond the gate ask permission to collect their man, and he is carried off by the arms and legs.
figure_in_the_yard-neighbour = It is the shell-shocked man from number nine, who has heard nothing since October. The long thing is a shovel, with a label tied to the handle: “For the neighbours”. He is breathing, and { $name } drags him home.
figure_in_the_yard-waited = Steps on the porch. You can hear him getting a better grip on the long thing.
figure_in_the_yard-crowbar = The crowbar goes in between the door and the frame. The others come running from the gate.
figure_in_the_yard-spade = Something is leant against the wall, and the steps go away. It is a shovel. In the morning you learn that the deaf man from number nine is going into hospital and giving away his tools.

brick_neighbour_asks = The shell-shocked man from number nine can’t get up yet, and there is nobody but you to look after him. He thinks a cornice fell on him. On the slate he uses for conversation he writes: “Lucky { $who } happened to be near.”

passed_along_body = The rug
passed_along_body-start = Two men lay a rolled-up rug on your porch and run. In the rug is an old man, some days dead. By order, a body is buried by the household where morning finds it. To judge from the furrow along the street, he has already called at three doors tonight.
    .pass = Pass him on
    .bury = Hack out a grave
    .seat = Use him as a scarecrow
    .leave = Leave till morning
passed_along_body-passed = He is light. { $name } leaves him across the road, straightens the rug and, on returning, sees somebody’s back at your own window.
passed_along_body-buried = In his pocket are his glasses and a repair ticket, with a surname. { $name } writes it on a board. The sound of the shovel carries a long way, and means that there is nobody at the door.
passed_along_body-seated = { $name } sits the old man by the door, puts a hat on him and lays a length of pipe across his knees. Twice in the night people come up to the gate, take a look and go away. In the morning the cart collects him.
passed_along_body-left = In the morning you will be made to give a plank for the funeral. For now, someone steps over the old man, with an apology, and tries the door.

body_full_circle = The old man in the rug is on your porch again, and it is already light. He has been up one side of Bondarnaya and down the other. Pinned to the rug is a list of the households where he stayed; { $who } is on it too. You supply the planks for the coffin.

body_daughter = A woman is standing by the board with the surname on it. She has spent a week searching the burial pits for her father, and never hoped he would be lying on his own. She asks who did the digging, and repeats to herself: “{ $who }.” She leaves something for the wake.

boy_in_the_vent = The vent
boy_in_the_vent-start = A boy of about eight is stuck in the air vent: head and one arm in the house, the rest in the street. He was sent to draw the bolt. Outside they are pulling at his legs and promising in whispers to kill him. He isn’t crying; he is looking past you, to where you keep the stores.
    .ransom = Hold him to ransom
    .feed = Pull in and feed him
    .push = Push him back out
boy_in_the_vent-ransomed = { $name } takes him by the wrist and names a price. The haggling is long. The boy listens to how much is being offered for him, and seems pleased.
boy_in_the_vent-stormed = “Keep him,” they say outside, and start on the door. The boy wriggles free by himself, leaving a scrap of sleeve in the vent.
boy_in_the_vent-fed = He eats standing up, and between mouthfuls reports how many there are and where they will get in. Then he leaves the way he came: it is his uncle, after all.
boy_in_the_vent-pushed = { $name } unhooks his fingers from the bolt and pushes on a blue cap. There is the sound of a cuff outside, and the grown-ups set to work themselves.

vent_boy_returns = A thin arm comes in through the vent and drops a gold cufflink on the floor. “That’s for supper. Tell { $who } to take it.” Asked whose it is, the arm replies: “Yours, now.”

# he: the man on Lodochnaya
vent_boy_other_house = A man on Lodochnaya caught a thief in his window and hit out in the dark with a poker. Then he lit the lamp, and now he is taking a blue cap from house to house, trying to find whose boy it was. He comes to you as well. It is the same cap: { $who } had a good look at it that night.

elk_on_the_street = The elk
elk_on_the_street-start = An elk is walking down Bondarnaya. He has forded the Olma, and now stops at your gate and browses on the rowan. { $name } can hear him breathing. There is meat enough here to last the whole street a week; some men with axes are smoking by the pump, a hundred paces off.
    .shoot = Kill him alone
    .call = Run for the men
    .wake = Wake the house
    .look = Let him go
elk_on_the_street-killed = He takes a while to fall, and breaks the gate. { $name } carries meat for as long as { G($g, "his", "her") } arms hold out. A red trail leads to the door, and people are already following it.
elk_on_the_street-kicked = Hardly looking, the elk brushes you off with a foreleg. The noise brings the hunters running and, finding no elk, they look over your house.
elk_on_the_street-called = They drive him into the dead end behind the warehouse, and it takes a long time. For the tip-off you get a piece of neck. Those who got nothing see you to your door.
elk_on_the_street-watched = You stand at the window in your blankets until he has finished the rowan. Nobody says the word “meat”. All this time, nobody is watching the other side of the house.
elk_on_the_street-gone = He goes off towards the river, stepping over the fallen wires. Towards morning three men come running on his trail, and out of pique try your house instead.

elk_broth = The elk’s bones are being boiled for the third time, in a common pot by the pump. You are served without queuing: it was { $who } who spotted the beast. In the retelling he is already the size of a tram.

elk_tracks = The elk that { $who } let go walked to the river through a minefield, and nothing happened. For two nights, as long as his tracks could be seen, people left by them. One of those people has hung a string bag of beetroot on your rowan.

ten_minutes_off = Ten minutes
ten_minutes_off-start = An open tin is pushed through the gap by the door, hot, with a spoon in it. “That’s just for you,” says a voice outside. “Sit down and eat in peace, ten minutes or so. We won’t take much and we won’t make a noise. If not, we’ll come in anyway, and then it goes how it goes.” There is a smell of bay leaf.
    .eat = Eat and let them in
    .trick = Eat it and shout
    .refuse = Push the tin out
ten_minutes_off-ate = They go about in their socks, and come back for their “not much” four times. { $name } eats, looking into the tin. They ask for the spoon back.
ten_minutes_off-tricked = { $name } gulps down half of it, scalding, and shouts “help” with { G($g, "his", "her") } mouth full. Outside the door they are seriously offended.
ten_minutes_off-refused = The tin is picked up, and you can hear them finishing it in turns. Then someone says, “Right, let’s get to it.”

watch_bribe_regulars = In broad daylight a passer-by raises his hat and asks over the fence when { $who } is next on watch. A pleasure to do business with, he says. They will be calling again tonight, on friendly terms.

watch_bribe_spoon = The spoon that { $who } ate with that night turns up under the doorstep. You scour it with ash. Silver, with somebody else’s monogram.
