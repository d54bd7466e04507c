rich_under_the_slab = Under the slab
rich_under_the_slab-start = A house has folded up at the end of the street, and someone is knocking under a slab. The neighbours are standing round, but not one of them could lift a crowbar now. They all look at you: you are the only ones who came at a brisk walk. Digging down from the top will take all day and all your strength. There is also a gap, big enough for one.
    .all = All dig together
    .crawl = Crawl into the gap
    .stay = Save your strength
rich_under_the_slab-dug = By dusk you have brought out a piano tuner, unhurt. He had been knocking with his tuning fork. { $name } can’t straighten { G($g, "his", "her") } fingers.
rich_under_the_slab-pulled = { $name } crawls out feet first, pulling a piano tuner by the collar. A minute later the slab settles.
rich_under_the_slab-crushed = The slab settles by a hand’s breadth, no more. { $name } gets out with no jacket, and no skin on { G($g, "his", "her") } back. The knocking stops.
rich_under_the_slab-stayed = The knocking is steady, with breaks for rest. From your yard it can be heard until four o’clock.
rich_slab_tuner = The piano tuner that { $who } went in after comes to repay the favour. You have no piano. He tightens the door spring, and now the door closes on an A.

rich_ring = Two rings
rich_ring-start = A woman lays two wedding rings on the table and asks a bag of grain for the pair. She has been told that in this house people eat every day. The market would give her three times as much, but she wouldn’t get as far as the market, and you both know it. It is you who set the price now.
    .buy = Take both, as she asks
    .fair = One, at a fair price
    .send = We don’t buy
rich_ring-bought = She thanks you. The big ring has thread wound round the inside: lately she has been the one wearing it.
rich_ring-fair = She takes a long time deciding which to keep, and keeps the big one. { $name } carries the bags to the corner for her.
rich_ring-sent = She apologises for taking up your time. She has to stop twice on the way to the gate.
rich_ring_rate = Three people have been at the gate since morning, with spoons and earrings knotted in handkerchiefs. The street knows what { $who } paid for the rings, and calls your house the shop. Not spitefully, just as an address.

rich_judges = You be the judge
rich_judges-start = The neighbours bring a lad who has eaten three days of someone else’s rations. They want you to judge: you’re fed, you can think straight. The street would like to drive him over the bridge, where nobody lives. You could make good what he took. Or you could vouch for him, and then the next theft will be yours to answer for.
    .banish = Drive him out
    .repay = Repay it yourselves
    .vouch = Vouch for him
    .abstain = Leave it to them
rich_judges-banished = { $name } says it out loud, and it comes out well. The lad asks if he can go and get his hat. Not many on the street will dare to steal tonight.
rich_judges-repaid = The woman he robbed counts the bags. Someone at the back says so this lot really have got some to spare.
rich_judges-vouched = { $name } lays a hand on the lad’s shoulder. It feels like a coat hanger. He swears, with his eyes on your saucepan.
rich_judges-abstained = They settle it themselves, behind the sheds. It takes less time than you expected.
rich_judges_surety = The lad held out for two days. The neighbours come without any shouting, and with a sack: { $who } did vouch for him. The lad himself stands at the back and helps carry.

rich_quota = Surplus
rich_quota-start = An official is collecting surplus for the hospital, from one house in each street. You have such a good colour, he says. Not that he minds which house it is, and the widow beyond the waste ground is rumoured to have a goat. He will step outside for a ten-minute smoke.
    .name = Say where the goat is
    .hide = Hide things, fast
    .give = Give three things
rich_quota-named = { $name } gives directions. The goat is led past your windows, and goes willingly.
rich_quota-hidden = { $name } does it in nine minutes. The official looks at the empty shelves, and at the clean circles in the dust, and writes: “None found”.
rich_quota-found = He was smoking by the window, it turns out. Now it is called concealment, and two men come in with him.
rich_quota-given = He takes three things and gives you a receipt. About half of it reaches the hospital, he says, which is a good percentage.
rich_quota_goat = The widow beyond the waste ground had been giving the milk to four children, none of them hers. Now she takes them round the yards. She doesn’t know it was { $who } who gave the directions, and she knocks at your door first: you have always been kind.

rich_hired_man = A watchman for a carrot
rich_hired_man-start = An old man in a uniform cap offers to stand at your gate for the night, on the outside. He asks one carrot. They’ll beat him first, he explains, and that will give you time to wake up. If you don’t need him, he’ll go and offer himself to the people who go about at night: they need to know where things are kept, too.
    .hire = Hire him
    .feed = Feed him, let him go
    .send = Turn him away
rich_hired_man-hired = He eats the carrot in advance, just in case. { $name } brings him out a stool, but he says sitting is against regulations.
rich_hired_man-fed = He eats standing up, and keeps asking what he has to do for it. Nothing, says { $name }. The old man leaves offended, but doesn’t go to the night people.
rich_hired_man-sent = He salutes and, as he goes, carefully counts your windows.
rich_hired_man_cap = A uniform cap is hanging on the gatepost. The old man { $who } hired has not been seen since that night. Nobody takes the cap down, and nobody steals it.

rich_child_at_table = An extra spoon
rich_child_at_table-start = A girl of about six is sitting on the porch, with her own spoon. A note is pinned to her coat: “You live well. She doesn’t eat much. I’ll fetch her tonight.” Her mother is round the corner; you can see the edge of a skirt. Sit the child at your table today, and she’ll be back tomorrow.
    .seat = Share all round
    .once = Give her food to go
    .back = Walk her back
rich_child_at_table-seated = As it turns out, she eats plenty. Afterwards she shows how she can whistle through the gap in her teeth, and { $name } laughs for the first time in the siege.
rich_child_at_table-once = On the back of the note { $name } writes: “This is all we can do.” The girl carries the bag in both hands and the spoon in her teeth.
rich_child_at_table-returned = The mother doesn’t argue. She unpins the note, smooths it out and looks to see which house is next.
# she: the girl; he: her brother
rich_child_brother = The girl { $who } let stay to dinner has brought her brother. There is no note on him. They have one spoon between them, so, they explain, it will come to the same amount.

rich_street_watch = The strongest house
rich_street_watch-start = In the morning the neighbours come to ask if one of you would patrol the whole street at night, as there’s nobody else. The raiders don’t forgive that sort of thing. In the afternoon a polite man drops in from the raiders themselves. They will go easier on you tonight, if you tell him in which houses nobody gets up any more.
    .lead = Take on the street
    .deal = Name the houses
    .apart = Stay out of it
rich_street_watch-led = { $name } hangs a length of rail on the corner and goes round the yards till evening, showing people how to strike it. The polite man watches from a distance.
rich_street_watch-dealt = { $name } gives two numbers. Nobody there needs anything now, anyway. The man asks to hear the second one again.
rich_street_watch-apart = Both sides say they understand. The neighbours add that in that case, if anything happens, they won’t have heard a thing either.
rich_street_rail = At night they strike the rail that { $who } hung on the corner. Today the neighbours send word: get some sleep, you’ve done your turn, we’ll watch your gate as well.
rich_street_chalk = In the second of the houses { $who } named, they were still getting up. A circle has been chalked on your gate, the sign for one of their own. The neighbours ask what it means.

rich_two_at_the_door = One stretcher
rich_two_at_the_door-start = Two people have been hit at the pump, and it’s you they run to: only you are strong enough to get anyone to the hospital. The midwife, the only one in the district, and a boy, somebody’s. The handcart takes one, and neither will last until a second trip. Taking both means carrying them, all of you, straight across the square, under the sniper.
    .midwife = Take the midwife
    .boy = Take the boy
    .both = Both, across the square
    .neither = Stay indoors
rich_two_at_the_door-midwife = All the way she demands to be taken back, and calls her driver things { $name } has never heard before. She gets there.
rich_two_at_the_door-boy = The midwife herself shows where to press on his wound. { $name } gets him there. On the way back there is a pregnant woman at the pump, asking where she’s to go now.
rich_two_at_the_door-both = The sniper lets you get halfway and fires once, as if for form’s sake. You bring two people to the hospital, and they bandage three.
rich_two_at_the_door-neither = They take the handcart without you, four of them. You can hear it stop every ten paces.
rich_midwife_back = The midwife that { $who } got to the hospital is already out on her calls, with a stick. She leaves a bandage on the porch. She doesn’t want to come in.
