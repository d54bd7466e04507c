wrong_notice = The wrong house
wrong_notice-start = A runner from the garrison pushes an envelope under the door and is gone. He has the wrong house: it is for Polina Markovna, three doors along. Her son Pavlik has been killed at the grain elevator. Polina Markovna is nearly blind, and goes out to her gate every day to listen for him. As long as her son is listed as alive, she is brought rations.
    .tell = Read her the truth
    .invent = Read that he’s alive
    .keep = Hide the envelope
wrong_notice-told = She asks to hear it again, more slowly. Then she asks whether there isn’t a mistake in the patronymic. { $name } checks. There is no mistake.
wrong_notice-invented = { $name } holds up the notice and reads that the food is good and they have been issued new boots. Polina Markovna laughs: he never did like writing. She won’t let you go without a little something.
wrong_notice-shelved = { $name } puts the envelope behind the lintel. “Nothing from my boy?” Polina Markovna calls out that evening. “He writes that he’s alive,” says { $name }, before { G($g, "he", "she") } can stop { G($g, "himself", "herself") }.

notice_parcel = A parcel for Pavlik
# he: Pavlik
notice_parcel-start = Polina Markovna comes round by herself, feeling along the wall. Ever since { $who } told her that Pavlik was alive, she has been putting her food by instead of eating it. Here, it has mounted up: tinned food, a beetroot and some socks. You’ll know how to get it to him. Her wrists have become like a child’s.
    .take = Keep the parcel
    .order = “He says to eat it”
    .truth = Tell the truth
    .refuse = “No parcels”
notice_parcel-taken = “He’s to put the socks on straight away,” she says. { $name } puts the socks on straight away.
notice_parcel-ordered = { $name } makes up a second letter on the spot: they have plenty of everything, he is even sending her a carrot. She opens the tin in front of you, so that you can confirm it to him.
notice_parcel-truth = She listens, steadying the bundle on her knees. “And I’ve been telling him everything, these last few days,” she says. “As if he were alive.” She won’t be seen home.
notice_parcel-refused = { $name } explains that parcels are not allowed, only letters. She sits down on the step and dictates four pages. She takes the bundle away: it will keep until he comes.

notice_giveaway = Giving it away
notice_giveaway-start = Polina Markovna has not lit a fire since the day { $who } read her the notice. Today she has thrown her door open and is giving everything away: firewood, tinned food, Pavlik’s overcoat. The neighbours come out without looking at each other. The best has been put by for you, because you didn’t lie to her.
    .take = Take what’s put by
    .stay = Stay and cook her lunch
    .pass = Stay away
notice_giveaway-taken = { $name } makes three trips. On the third, Polina Markovna gets up from her stool and hands over the stool.
notice_giveaway-stayed = { $name } turns the neighbours out and lights the fire. Polina Markovna calls { G($g, "him", "her") } things that nobody has ever heard from her, and throws a slipper. Towards evening she asks for the slipper back.
notice_giveaway-passed = Other people take what was put by. Her door stays open until dark, and the wind wanders through the rooms.

notice_she_knew = Polina Markovna has died in her sleep. On the table is a parcel, addressed by touch in big letters: “{ $who }”. Granny Ustya says she had known about Pavlik for three days or so, from a man in his unit. She went on making up parcels all the same: they’re somebody’s children out there too, she said.

# he: Pavlik
# she: the telephonist
notice_next_letter = The letters from Pavlik that { $who } started now have to be made up every day. He has already been made a lance corporal and has met a telephonist. Polina Markovna wants to know what sort of family she comes from.

notice_other_side = Polina Markovna has found work at the hospital rolling bandages, which doesn’t need eyes. She sends you one by Minka. He is to say that { $who } is not to call, but that those few days were good ones.

notice_open_door = Polina Markovna is found on the floor of an empty room, with the notice in her fist. Two schoolbooks are all that is left of her things, and they are given to you. “Whoever can have read it to her?” they sigh in the yard, though everyone knows it was { $who }.

notice_wants_it_back = Polina Markovna is going round the neighbours with her stick, demanding everything back. Blind as she is, she remembers who took what. To you she brings some grain, to cover the log that { $who } burnt in her house without asking.

# he: Pavlik
# she: Polina Markovna
after_notice_letters = After the war Pavlik stayed on in the army, married, and went off to a distant building project. { $name } wrote his letters for another seven years. Before she died, Polina Markovna asked that her son be told his style had greatly improved.

after_notice_stayed = Polina Markovna lived another twelve years and never once said thank you. On Saturdays { $name } walked her to the grain elevator and back. She left { G($g, "him", "her") } her room, with a note: “Seeing as there’s no getting rid of you.”

after_notice_fed = { $name } is doing well and has no complaints about { G($g, "his", "her") } health. In the chest of drawers is a pair of grey socks, darned so many times that hardly any of the first wool is left. The family think they came from { G($g, "his", "her") } mother.
