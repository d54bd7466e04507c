### What comes back to a guard, nights after a choice at the door.

night_shura_supper = Supper for Shura
night_shura_supper-start = A lid clinks on the porch in the night. The old woman in galoshes has brought a little saucepan tied up in a headscarf: if Shura won’t come in, Shura can at least eat. “I can tell from your voice you’ve had nothing,” she says to the door. To judge by the weight, the pan holds her entire ration.
    .eat = Eat and praise it
    .share = Feed it to her
    .truth = Open up and be seen
night_shura_supper-eat = Millet boiled in water, with a bay leaf. “Mop it up with your bread,” she says. There is no bread, but { $name } scrapes the bottom so that she can hear.
night_shura_supper-share = “A spoon for you, a spoon for me,” says { $name }, and when { G($g, "his", "her") } turn comes only taps the rim. It takes half the night. The old woman is pleased: Shura has an appetite at last.
night_shura_supper-truth = { $name } opens the door. The old woman looks on without the least surprise. “Could you call Shura, please?”

night_shura_coat = Room to grow
night_shura_coat-start = A woman you don’t know is knocking: the old lady from the house with the lime tree died yesterday in her sleep. These last nights she didn’t go out; she said Shura lived on Bondarnaya now. She left a bundle to be passed on. “Shura would have been fifty,” says the neighbour. “So is that you?”
    .yes = “It’s me”
    .bury = Go and dig the grave
    .no = “Wrong house”
night_shura_coat-yes = In the bundle are a tin of condensed milk, saved for a birthday, and a child’s hat with earflaps. { $name } puts the tin with the others. There is nowhere to put the hat.
    .morning = A child’s hat with earflaps is hanging on a nail by the door.
night_shura_coat-bury = The ground will give only under the lime tree. The bundle goes in with her. On the board the neighbour writes who it’s from, as one does, and { $name } doesn’t correct her.
night_shura_coat-no = The neighbour nods and gets a better grip on the bundle. She has two of her own.

night_chess_queen = A blunder
night_chess_queen-start = The game on the gate has reached the middle, and { $name } goes out for a look. White has left the queen hanging. The play has been strong until now, but tonight the letters are sliding off their squares, and beside the marks of the stick is the print of a knee. The tin is already on the post, as agreed.
    .take = Take queen and tin
    .draw = Write “Draw?”
    .blind = Overlook the queen
night_chess_queen-take = Mate in three. Towards morning words appear on the gate: “Thank you for the game.” The chalk is gone from the matchbox.
    .morning = The chess on the gate is over. { $name } won, and doesn’t want to talk about it.
night_chess_queen-draw = { $name } writes it large and slides the tin over to his side of the post. By dawn there is no tin. No answer either.
night_chess_queen-blind = The hardest thing of all is to find a move that doesn’t win and doesn’t insult. { $name } stands at the gate until { G($g, "he", "she") } can’t feel the chalk.

night_chess_master = The post-mortem
night_chess_master-start = An old man with a stick comes in the night, very angry. He has been lying in a fever, lasted out on that very tin, and today got as far as the gate and saw the position. “You didn’t take the queen. Nobody has pitied me for half a century, and I’ve done nothing to deserve it.” He has a board under his arm.
    .again = Play in earnest
    .board = Ask for the board to burn
    .sorry = Apologise
night_chess_master-again = { $name } is mated four times running, on the doorstep, by moonlight. After the fourth the old man softens, and says there was something in that twenty-third move.
    .morning = { $name } lost four games in the night and is beaming.
night_chess_master-board = He thinks for longer than over any move. Then he tips the pieces into his pocket: one can always play on the gate.
night_chess_master-sorry = “There you go, pitying me again,” he says. He leaves the rest of his cough mixture on the rail, so as not to be in debt, and never comes back.

night_dog_leads = The door for the key
night_dog_leads-start = The ginger dog scratches at the door and tugs at a sleeve with her teeth, and { $name } follows her across two courtyards. There is a door covered in oilcloth, and the key on the elastic fits it. The room is tidy and empty. On the table are a tin and a note in block capitals: “Ginger, whoever you bring has to feed you.”
    .feed = Open it for the dog
    .half = Go halves
    .take = Take the tin home
    .lock = Lock up again
night_dog_leads-feed = She eats without lifting her head, then jumps up on the child’s bed and sighs. { $name } leaves the door ajar, wedged with a shoe.
night_dog_leads-half = It has to be divided fairly: she’s watching. Then they both sit on someone else’s floor until the window turns grey.
    .morning = { $name } disappeared somewhere before dawn, and is covered in ginger hair again.
night_dog_leads-take = The dog comes along right to the porch. She has done everything as she was taught, and she waits.
night_dog_leads-lock = { $name } hangs the key back round her neck. Let her bring someone who can.

night_tracks_levy = The gang
night_tracks_levy-start = A foreman with an armband knocks in the night. According to his information about ten able-bodied men live here, and he has come for them: there’s a barge of firewood to unload before daylight. He measured the footprints personally. He particularly wants the one in the size twelves.
    .go = Go for all ten
    .lie = “At the trenches”
    .boots = Show him the boots
night_tracks_levy-go = “The others are on their way,” says { $name }, and goes on saying it till dawn. The pay is in kind, as much as you can carry.
    .morning = Wet logs have been dumped by the porch. { $name } can’t straighten { G($g, "his", "her") } fingers.
night_tracks_levy-lie = The foreman notes it down respectfully. He leaves two cigarettes for the lads, to share.
night_tracks_levy-fined = The foreman looks in silence at the boots in the passage, then at the tracks by the porch: every one has the same walk. The fine for false information is a log, if the house has one.
night_tracks_levy-boots = He laughs without a sound, holding on to the doorpost. Then he stops: it’s his third such gang tonight.

night_loaf_driver = The bread man
night_loaf_driver-start = The bread van slows down at your gate. The driver can’t give you a loaf, they’re counted. But nobody counts the crumbs, and you could ride as far as the corner inside, with the trays. Or in the cab: he drives all over the city and knows what isn’t properly locked.
    .crumbs = Ride with the trays
    .tip = Ride in the cab
    .ride = Ride on the step
night_loaf_driver-crumbs = It comes to two handfuls, half of it splinters. Busy with the cracks, { $name } misses the corner, and has half the city to walk back through.
    .morning = { $name } smells of bread all day, and people try to sit close to { G($g, "him", "her") }.
night_loaf_driver-tip = He goes into detail, and the corner is left far behind. He drops you right at the bakery.
night_loaf_driver-ride = For two hundred metres { $name } rides along just like before the war, with the wind up both sleeves. These days the driver takes the shell hole at a walk.

night_loaf_short = One short
night_loaf_short-start = The bread van comes by again, but a woman is driving. At the shell hole she gets down and searches the ground with a torch. Her husband has been arrested for a shortfall, she explains: one loaf. If someone will confirm that it’s bumpy here and it could have fallen out, they’ll let him go. It only means going along and signing.
    .sign = Go and sign
    .food = Give her food instead
    .deny = “Nothing fell out”
night_loaf_short-sign = At the commandant’s office they spend till morning establishing what became of the loaf afterwards. { $name } says dogs. The clerk gives { G($g, "him", "her") } a close look and writes, “Dogs.”
    .morning = { $name } comes back at dawn with ink on one finger.
night_loaf_short-food = She weighs the parcel in her hand and understands everything. “It’ll do,” she says. “They’re only human there, they eat too.”
night_loaf_short-deny = She apologises and goes on shining the torch. She is no longer looking for the loaf, just for the dent it made.

night_password_back = Ramrod
night_password_back-start = A hoarse whisper under the window: “Ramrod! It’s me!” The young soldier is being posted across the river in the morning, and has come to pay his debt. He has a field dressing they issued him. Or he could tell you where the patrols go, only that’s a military secret.
    .pack = Take the dressing
    .secret = Hear the secret
    .nothing = Take nothing
night_password_back-pack = “I won’t be needing it,” he says. “I’m lucky, you’ve seen that.”
night_password_back-secret = He is hazy about the secret, and it takes the two of them till morning to piece it together. But now he knows where the patrols go as well.
night_password_back-nothing = { $name } makes him repeat the new password three times and write it on his hand. “You’re just like my mum,” he grumbles.
