### Sortie trials that can end in a fight, and the days on which they come back.

sentry_asleep = The sentry
sentry_asleep-start = The sentry is asleep on a crate, with his mouth open. He is about nineteen, and his glasses are held on with elastic. His holster is undone, and there is a kitbag at his feet. The guard corporal’s lantern is approaching from the street, and in the garrison the penalty for sleeping at your post and for losing your weapon is now the same.
    .wake = Wake him
    .gun = Ease out the pistol
    .sack = Take the kitbag
    .leave = Step into shadow
sentry_asleep-wake = { $name } throws a pebble at him. He jumps up in time to shout “Halt, who goes there” at the corporal. When the lantern has gone, he asks the darkness who he has to thank. { $name } tells him, in an undertone.
sentry_asleep-gun = The pistol is warm, and has four cartridges in it. The sentry smacks his lips and settles more comfortably.
sentry_asleep-sack = In the bag are bread, cigarettes and the beginning of a letter: “It’s quiet here, I mostly sleep.”
sentry_asleep-startled = He opens his eyes. For a second you both look at the holster.
    .strike = Hit him
    .run = Run
sentry_asleep-strike = His glasses slip down his nose, and his hand goes to them first.
sentry_asleep-run = Behind you someone shouts “halt” in the voice of a boy calling for his mother. Better not come back here tonight.
sentry_asleep-leave = The lantern stops at the crate. There is a slap, then a whisper: “Catch you once more and I report it.”

sentry_walks_our_street = A young soldier with his glasses on elastic asks over the fence if this is where { $who } lives, and tosses across two cigarettes. He has been put on night patrol. He could come down Bondarnaya a bit more often; it’s all the same to him where he walks.

sentry_order_posted = An order has been posted in Clock Square: for loss of his weapon while on guard, Private So-and-so, sentence carried out. It gives the number of the pistol too, so that the finder can hand it in. { $who } knows that number by heart.

coat_off_old_man = The overcoat
coat_off_old_man-start = Two men are taking an old man’s coat off him. They do it without malice, and one is even holding his glasses for him. The other has a knife, but has tucked it under his arm to deal with the buttons. { $name } is watching their backs from round the corner. Their sack is lying three paces away, with a loaf and a watch and chain showing.
    .attack = Attack from behind
    .bluff = Shout “Patrol!”
    .sack = Sneak their sack
    .leave = Wait it out
coat_off_old_man-attack = The old man is the first to see it, and screws his eyes shut.
coat_off_old_man-turned = “Patrol’s Wednesdays round here,” says the one with the knife, and takes it out from under his arm.
coat_off_old_man-won = The sack is left on the ground, and so are the glasses. The old man does up the wrong buttons and demands your name and address: you have not heard the last of this.
coat_off_old_man-fled = They snatch up the sack and run. The old man, with one arm in his coat, waits a long time for the patrol, then understands, and asks to whom he is indebted.
coat_off_old_man-sack = The old man is looking over their shoulders, straight round the corner. He sees it all and gives nothing away: he is expecting to be helped at any moment.
coat_off_old_man-leave = They give him back his glasses. He goes off in his jacket, quickly, like someone who is late.

old_prosector_calls = The old man in the familiar coat turns out to do the post-mortems at the city hospital. He leaves a flask of alcohol, some tablets and his card. On the back is written: “{ $who } – no need to queue. But don’t hurry.”

looter_at_the_wall = Against the wall
looter_at_the_wall-start = A patrolman has stood a teenage boy against a wall. Beside him is the evidence: a pillowcase of other people’s things, just the kind { $name } has come here for. The soldier’s partner has gone to fetch a superior, and meanwhile he is smoking, with his rifle in the crook of his arm. The boy asks if he can put his hands down, they’ve gone numb.
    .claim = Say he’s yours
    .buy = Buy him for a tin
    .attack = Attack the soldier
    .bag = Sneak the bundle
    .leave = Don’t look
looter_at_the_wall-fined = { $name } walks straight up and clips the boy round the ear, which is convincing. The soldier looks in your bag and takes a fine of his own choosing.
looter_at_the_wall-butt = “What’s his name, then?” { $name } guesses wrong and gets the rifle butt. While the soldier is busy the wall becomes vacant, and he spits and goes off to find his partner.
looter_at_the_wall-attack = The boy notices the movement and starts coughing, loudly and diligently.
looter_at_the_wall-won = There are two cartridges in the pouch. The cigarette is still smoking on the bricks.
looter_at_the_wall-freed = The boy is waiting round the second corner. He doesn’t say thank you; he is being sick. After that, rubble crunches somewhere behind you until morning: he is following.
looter_at_the_wall-bag = The bundle slides off round the corner on a piece of wire. The senior man arrives in a bad temper and manages without the evidence.
looter_at_the_wall-leave = { $name } waits behind a wall, counting bricks. The senior man arrives. At the ninetieth brick it is possible to go on.

wall_boy_leaves_things = The door is locked, just as it was left, but in the middle of the floor stands a tin, and on the tin lies a lockpick. In charcoal on the wall: “{ $who } – we’re quits.” And underneath: “Your lock’s rubbish.”

thief_in_the_cage = Locked up
thief_in_the_cage-start = A man with no hat is sitting in an iron cage for gas cylinders. A card on the bars says: “Stole from his own. Until morning.” In a frost like this nobody lasts until morning, and whoever wrote it knew that. “Just the once,” he says. “Let me out and I’ll show you where I hid it.”
    .pick = Pick the lock
    .force = Force the door
    .first = First ask where it is
    .leave = Stay out of it
thief_in_the_cage-stuck = The lock is frozen. The man breathes on it through the bars, but his breath is no longer warm.
    .force = Force the door
    .leave = Leave it as it is
thief_in_the_cage-out = He is as good as his word about the hiding place: two potatoes, one apiece. He asks where such good people live, and whether there are many of them. { $name } is evasive, but he nods.
thief_in_the_cage-first = He hesitates, then says: behind the third radiator, in a felt boot. There really is a boot, with potatoes in it. From the cage comes: “Well?”
    .force = Go back and force it
    .keep = Keep the boot
    .tell = Give it to the tenants
thief_in_the_cage-keep = “Well?” he asks, another four times or so, more and more politely.
thief_in_the_cage-tell = The tenants count the potatoes by candlelight. They are all there. One of the women, looking at nobody, takes a key down from its nail.
thief_in_the_cage-leave = He doesn’t curse. He only asks you to turn the card over: his daughter will come this way for water in the morning.

caged_thief_again = At dawn someone with no hat climbs over the fence, outwards. Two things are found to be missing from the house. In their place are a log and a note: “{ $who } is a real human being. Forgive me. Last time.”

parachute_on_the_wire = The drop
parachute_on_the_wire-start = A crate on a parachute has come down in the middle of the waste ground, right under the moon. A dead man already lies halfway to it. A kid of about ten is squatting by the wall. “I’ll go, for a quarter,” he says. “He’s not so good at hitting small ones. Only I’ve got nobody to hold the rope.”
    .boy = Send the boy
    .self = Crawl out for it
    .cloud = Wait for a cloud
    .leave = Walk away
parachute_on_the_wire-boy = He crosses himself the wrong way round and runs, zigzagging. The rope pays out fast through your hands.
parachute_on_the_wire-lucky = Two shots, both into the ground. The crate is hauled in on the rope, and the kid counts out his quarter, leaving you a tin and some dried carrot. Come again tomorrow, he says, they often drop them here.
parachute_on_the_wire-fallen = He has time to tie it on. { $name } pulls, and the crate creeps past him over the waste ground, catching on his foot. A tin, a bandage, dried carrot. There is nobody to give the quarter to.
parachute_on_the_wire-hit = Something hits { $name } in the side like a plank. { G($g, "He", "She") } crawls the rest of the way and butts the crate back with { G($g, "his", "her") } head, sheltering behind it.
parachute_on_the_wire-crate = Half the load is toothbrushes; the rest is a bandage and two tins. The kid gets one, for staying where he was.
parachute_on_the_wire-cloud = At last the moon goes in, and out of every cranny at once rise people { $name } had no idea were there. One tin is all that can be grabbed.
parachute_on_the_wire-leave = The kid shrugs, and stays to wait for the next grown-up.

two_hands_one_sack = One sack
two_hands_one_sack-start = { $name } pulls at a sack under the wreckage, but it won’t come. The other end is held by a man in what was once a good jacket, with a kitchen knife in his shaking hand. The face is familiar: before the war you took the same tram, and even used to nod to each other. “I’ve got two kids,” he says.
    .half = Go halves
    .coin = Toss a coin
    .yank = Yank it and strike
    .yield = Let go
two_hands_one_sack-half = The grain is shared out with his cap: one for him, one for you. Then you nod to each other, as you did at the stop.
two_hands_one_sack-heads = He picks up the coin himself, and looks at it himself. He could have lied, in the dark. “Yours,” he says, and helps you shoulder it. An onion rolls about under the grain.
two_hands_one_sack-tails = It comes down his way. He leaves backwards, still not believing it, carrying the knife in front of him like a candle.
two_hands_one_sack-yank = He falls to his knees, but doesn’t let go of the sack.
two_hands_one_sack-won = Grain from the sack, two potatoes and some sugar from his pockets. Now { $name } remembers the stop where he used to get off, too. By the kindergarten.
two_hands_one_sack-yield = He sits down on the ground with the sack. “You used to get off at the post office, didn’t you?” he asks.

toll_at_the_gap = The toll
toll_at_the_gap-start = A courtyard you can’t avoid cutting through is barred with a bedspring. Two men with an axe take half from everyone who is carrying; somebody’s tin is warming on their brazier. Just now they are shaking out a woman’s bag, while she keeps explaining that it is for someone who is ill. A balcony hangs over them, and there is a way up to it.
    .drop = Jump down on them
    .pay = Pay for her and yourself
    .tip = Tell what she’s hiding
    .around = Find a way round
toll_at_the_gap-drop = From above you can see that the one with the axe has a bald patch. The brazier is the first to go over.
toll_at_the_gap-won = Behind the bedspring is a sack with the whole night’s takings. The woman picks out her own, to the last onion, and touches nobody else’s. { $name } goes through the rest.
toll_at_the_gap-pay = They haven’t seen a smoke for a week, and are so pleased that they even help her repack her bag. “Discount for regulars,” says the one with the axe.
toll_at_the_gap-tip = She is treading too carefully, and { $name } notices. They pull off her boots: there are ampoules in one. You are given an ampoule for the tip, and the bedspring is moved aside.
toll_at_the_gap-around = There is a way round through the rubbish dump. From there you can still hear her explaining.

man_with_a_can = Someone else’s cellar
man_with_a_can-start = A man in carpet slippers is emptying a jerrycan over a cellar door that is wedged shut with a crowbar. There is a quiet scuffling behind it. “Three of them in there,” he explains. “They came for our stove the day before yesterday, and my wife wouldn’t give it up.” His matches are damp. He asks if you have a light, and offers everything he has left at home for it.
    .light = Give him a light
    .talk = Sit him down, listen
    .bar = Unbar it and fight
    .leave = “No light”
man_with_a_can-light = He hands over a bundle he has ready: a tin, an onion, her ring. Shouting starts behind the door, and there are more voices than three.
man_with_a_can-wept = He tells you about his Tamara from the very beginning, from the dance, and somewhere around the second child he puts down the can. He gives you what is left: it is alcohol, she was saving it for compresses. He takes out the crowbar himself.
man_with_a_can-lunge = He bears it as far as the word “forgive”. Then he swings the can.
man_with_a_can-bar = He rushes to head you off, losing a slipper.
man_with_a_can-opened = Three men come out of the cellar, and after them a woman with children. The last one pushes something into your hands without looking at you. At the back you can see a stove, a good one, with an embroidered pot holder on its door.
man_with_a_can-leave = He nods, and puts the matchbox in his armpit to dry.
