left_suitcase = The suitcase
left_suitcase-start = A man in a hat asks you to mind his suitcase until evening: he only has to run and fetch his wife. He puts it down in the passage and hurries off towards Clock Square, where the shelling is just starting. The suitcase is heavy. When it is moved, something rolls about inside that sounds very like tins.
    .open = Open it, take food
    .keep = Put it in a corner
left_suitcase-opened = Two tins, a pair of child’s boots with room to grow, and a packet of chemist’s ampoules with a stranger’s surname on it. { $name } takes out the tins and puts in a brick to make up the weight.
left_suitcase-kept = Evening comes, and he doesn’t. { $name } covers the suitcase with a sack so as not to look at it, and spends the evening looking at the sack.

suitcase_owner = The man in the hat
suitcase_owner-start = He comes back without the hat, his head bandaged. He hasn’t found his wife, but he has found his daughter, and tonight they are going over the river. He doesn’t open the case, only strokes it: thank God, her ampoules are in there, and food for the whole journey. He holds out his watch for your trouble. The brick that { $who } put in weighs just the same as two tins.
    .take = Keep quiet, take watch
    .refill = Slip in some food
    .confess = Own up to the brick
    .mute = Just hand it over
suitcase_owner-paid = He shows you how to wind it. He goes off leaning to one side, and at the gate changes hands.
suitcase_owner-refilled = While he drinks hot water in the passage, { $name } is behind the door swapping the brick for bags of food. You don’t take the watch. He says he has always been a good judge of people.
suitcase_owner-confessed = He takes out the brick and holds it for a while. Then he lays it on the floor, walks into the house and takes the first thing he sees on the shelf. Nobody stops him.
suitcase_owner-mute = { $name } refuses the watch. The man is touched, and can’t stop shaking { G($g, "his", "her") } hand.

suitcase_claimant = Come for the case
suitcase_claimant-start = A woman comes for the suitcase that { $who } never did open. She says she is the wife; that he was killed in the square, and had time to name the street. She can’t remember what colour the case is. The hat she is holding is the very one, but anyone can pick up a hat.
    .give = Hand it over
    .split = Open it and share
    .deny = “There’s no suitcase”
suitcase_claimant-given = She takes hold of the handle without asking about a key. { $name } watches her go, and tries to tell something from her back.
suitcase_claimant-split = Two tins, a pair of child’s boots, a packet of ampoules. She takes one tin and the boots, and looks at the ampoules as if she had never seen them before. Then she takes those too.
suitcase_claimant-denied = The woman apologises and goes to knock at the next house. { $name } breaks the locks: tins, ampoules, a pair of child’s boots with room to grow.

suitcase_on_the_way = A familiar suitcase
suitcase_on_the_way-start = A suitcase stands open at the foot of a wall, and beside it a brick – the one { $who } put in to make up the weight. Behind the wall a small fire is smouldering. The owner of the case is asleep sitting up; a girl in big boots is not. “We came back from the river,” she whispers. “Daddy said we wouldn’t get there without food. He packed a brick by mistake.”
    .can = Leave a tin
    .forage = Find them food
    .rob = Take the ampoules
    .leave = Go while he sleeps
suitcase_on_the_way-fed = { $name } puts the food in the suitcase, right at the bottom, under the clothes. “Tell Daddy he didn’t look properly.”
suitcase_on_the_way-robbed = “Those are mine,” says the girl. “They have to be kept cold.” { $name } promises.
suitcase_on_the_way-left = “Mind how you go,” the girl whispers after you. “There’s a step missing.”

suitcase_ice_news = Some fishermen with binoculars saw a bandaged man and a little girl climbing the far bank. It is as well that { $who } didn’t let them go with the brick. You still have it: it props the door.

suitcase_second_wife = The wife comes for the suitcase. A different one, with a little girl. She remembers both the colour and the scratch by the lock. You explain that { $who } has already handed it over, and describe the woman with the hat. “Ah,” says the wife. “Her.” And, after a pause: “She’ll drop the ampoules round.”

suitcase_boots_seen = Minka has seen the boots from the suitcase on a stall in the market. And the next day, on some little girl at the pump. Whether it was the right girl, and whether { $who } shared things out rightly, he can’t say. He honourably returns the carrot he took in advance for the information.

suitcase_door_to_door = The woman with the hat has been the length of Bondarnaya and started again. Now she has a little girl with her, in galoshes on bare feet. They don’t knock at your door any more: { $who } was perfectly clear, after all.

after_case_returned = Some fifteen years later { $name } hears a young woman on the radio, talking about the siege. Her family had a miracle, she says: food turned up in an empty suitcase. The presenter asks if she believes that herself. “No,” she says. “I was awake, you see.”

after_case_brick = Since the war { $name } has travelled a great deal, always with a rucksack. Sometimes on a train somebody asks { G($g, "him", "her") } to keep an eye on their things, only for five minutes. { G($g, "He", "She") } gets up and moves to another carriage.

after_case_denied = Every autumn { $name } puts a notice in the paper: found, child’s boots, brown, never worn. The girl must be over twenty by now. There have been two calls, both to ask the size.
