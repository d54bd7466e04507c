across_the_lane = Not for us
across_the_lane-start = Three men with a crowbar walk past your door and stop at the annexe, where two retired sisters live. Nobody keeps watch there: both are hard of hearing. { $name } is standing at the window. On a nail hangs the copper basin that Bondarnaya has agreed to beat as an alarm.
    .bang = Raise the alarm
    .follow = Take what they leave
    .hush = Keep still
across_the_lane-banged = The din carries the length of the street. Not one door opens. The three wait until they are sure of that, and turn towards the sound.
across_the_lane-gleaned = They were in a hurry, and have left some logs and a bag of millet in the passage. “Who’s there?” asks a voice in the dark. “Have you come to help us?” { $name } tiptoes out.
across_the_lane-hushed = They are done in ten minutes. On the way back the last of them, who got least, tries your door as well.

sisters_drops = The sisters from the annexe call together, in hats. They didn’t hear the basin, but they have been told that it was { $who } who beat it. They bring a little bottle of tincture and two beetroot and, while they are here, ask you not to make a noise at night.

sisters_sledge = The elder sister from the robbed annexe is taking the younger to hospital in a wheelbarrow. She stops for a rest at your door. “Wasn’t { $who } on watch here that night? So { G($wg, "he", "she") } didn’t hear anything either. And there we were, blaming our ears.”

fence_sawyer = The fence
fence_sawyer-start = Someone is sawing your fence, very ineptly. { $name } looks out: a man in pince-nez and a house jacket, with a fretsaw. In an hour he has got through two boards. A little way off, by the poster pillar, two more are smoking and waiting to see if anyone comes out of the house.
    .out = Go out to him
    .stay = Stay by the door
fence_sawyer-talk = “I’m not with them,” he whispers. “That is, they promised me a log if I made a noise. My wife can’t get up.” The two by the pillar drop their cigarette ends.
    .hire = Outbid them in wood
    .rob = Take boards and saw
    .back = Run for the door
fence_sawyer-hired = He trots over to the pillar and explains something at length, holding up six fingers. The two men glance at your windows and leave.
fence_sawyer-robbed = He hands them over at once, and even warns that the blade is loose. By the time { $name } has run back to the porch, the two men are there.
fence_sawyer-late = { $name } reaches the porch at the same moment as they do. Behind, the fretsaw starts on a third board.
fence_sawyer-stayed = The sawyer carries off his boards, and your log from the porch. The other two hang about until three, then climb half-heartedly in at a window.

sawyer_legend = They are saying at the market that six people with a machine gun are holed up on Bondarnaya, with { $who } in command. The man in the pince-nez used to lecture on ancient history, and cannot do without detail. The reputation will last for one night.

incendiary_roof = The incendiary
incendiary_roof-start = Something comes through the roof and hisses overhead, and white light stands in the cracks of the ceiling. Another like it is burning on the roof next door, where the children are alone tonight: their mother is on the night shift. People with empty sacks have already appeared in the street. They always come to a fire.
    .own = Put out your own
    .kids = Run next door
    .both = Douse it and run
incendiary_roof-ours = { $name } pitches the incendiary into the yard and goes down to the door, which is already being forced. The hall is bright from the neighbours’ roof. Somebody seems to have got the children out.
incendiary_roof-theirs = The children are sitting under the table, as they were taught. While { $name } puts out their fire, a corner of your own roof burns away, and the people with sacks come up the steps.
incendiary_roof-both = Water makes the incendiary spit fire, but the rafters are soaked and don’t catch. { $name } gets to the second roof in time as well, and comes back to find the most patient ones still at the porch.

night_shift_mother = Your neighbour, an orderly at the hospital, pushes a packet in at the door, stamped by the surgical ward. Her children have told her that it was { $who } who went up on the roof. “Cut the stamp off. It was prescribed for somebody.”

burnt_house_boards = Your neighbour is taking her children to relatives; the youngest has both hands bandaged. She says you can have whatever didn’t burn. “{ $who } was putting out { G($wg, "his", "her") } own, I understand,” she says. “I’d have seen to my own too.”
