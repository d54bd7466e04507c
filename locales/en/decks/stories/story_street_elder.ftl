street_elder = The armband
street_elder-start = The commandant’s office needs a street elder for Bondarnaya, to keep a list of residents and to “assist”. An armband and rations go with the job. The clerk has come to you because you are related to nobody here. If you refuse, they will take Khlystov from the corner house; he is already waiting outside the gate, freshly shaved.
    .accept = Wear the armband
    .decline = Refuse
street_elder-accepted = { $name } signs for an armband and a ledger. By lunchtime people are saying hello to you first, and falling silent when you come near.
street_elder-declined = { $name } pleads bad handwriting. Khlystov puts the armband on there and then, and before he goes he counts your windows.

elder_one_name = One name
elder_one_name-start = It was { $who } who took the armband, so the paper comes to you: the street must send one man to dig trenches, right under the hills. About half come back from there. Two are eligible: the carpenter, who has three children, and Lyonchik, a quiet simpleton, who has nobody. If there is no name, your rations will be docked and both will be taken.
    .father = Name the carpenter
    .fool = Name Lyonchik
    .self = Name yourself
    .blank = Hand it back blank
elder_one_name-father = At least the carpenter understands when to get down. That is how { $name } explains it to his wife. The rations for assisting are issued at once.
elder_one_name-fool = Lyonchik is delighted: he has never been picked for anything before. He comes round to show you his army shovel. The escort is pleased there was no screaming, and leaves a tin.
elder_one_name-dug = A volunteer is let off lightly, with one shift. { $name } hacks at stony clay so close to the hills that you can hear their spoons scraping, and comes back on { G($g, "his", "her") } own two feet.
elder_one_name-hit = The shift ends after an hour, with the first mortar bomb. { $name } returns to Bondarnaya in a wheelbarrow, pushed by the carpenter and Lyonchik.
elder_one_name-blank = The clerk takes back the armband and writes in both names himself.

elder_petition = A letter about Khlystov
elder_petition-start = Khlystov takes a log from every household, and puts down for the trenches anyone who won’t give. The neighbours bring a letter saying that he signals to the hills at night with a lantern. It isn’t true, and people are shot for it; for logs nothing is done at all. They are one signature short. “{ $who } turned down the armband,” they tell you, “and we’re the ones paying for it.”
    .sign = Sign
    .warn = Warn Khlystov
    .pay = Pay for the widows
    .out = Stay out of it
elder_petition-signed = The signatures go round in a ring, so that none comes first. He is fetched the same day, and the street clears his woodpile and his cellar, each taking a little more than their own.
elder_petition-warned = Khlystov sits down on the floor and hiccups with fright. Then he pushes a tin at you and asks who signed. { $name } doesn’t say, but it is a short street.
elder_petition-paid = { $name } puts in the firewood for three households that have nothing to pay with. They agree to hold the letter until Saturday.
elder_petition-out = Without your signature they are afraid to send it. In the evening Khlystov calls: that will be a log from you as well.

# he: the carpenter
elder_carpenter = The carpenter is back, deaf and two fingers short. He goes from house to house, caulking the cracks. He comes to you too, though he knows it was { $who } who wrote down his name. He does the job properly, and won’t take a cup of hot water.

elder_spade_returned = When they shouted “get down”, Lyonchik stood up to see who they were shouting at. Effects are returned to the next of kin. In that column, from his own statement, is written: “{ $who }”.

elder_street_pays = Stacked on the porch are firewood, a paper bag and a washed bandage. There are a lot of footprints, from different yards. Lyonchik sits beside it on guard, informing every passer-by that { $who } did his digging for him.

elder_both_taken = Lyonchik is back from the trenches, alone, in the carpenter’s boots. The widow stops at your gate. There is just one thing she needs to know: if { $who } had chosen after all, which would it have been?

elder_lantern = Khlystov is no more, and Bondarnaya is now on record as a street that had a signaller. Every house is searched; they look for lanterns and take what they find. Yours too, although the officer knows that { $who } signed the letter, and thanks the household for its vigilance.

elder_grateful = Khlystov has packed two of the letter-writers off to the trenches, and sent you some firewood. It was unloaded in daylight, for all to see. Now the street knows who { $who } went to visit, and those two have brothers.

elder_woodpile = Khlystov has been dismissed: he forgot to share with the clerk. The firewood is being handed back. He sits on his porch without the armband, alive, cursing everyone by name, and loudest of all comes “{ $who }”. He never did find out about the letter.

after_elder_self = After the war everyone who had “assisted” was called before a commission. { $name } went into the office alone, and the whole of Bondarnaya sat down in the corridor, with children and sandwiches. The hearing took four minutes.

after_elder_fool = The carpenter’s children have grown up, and the eldest is a doctor. { $name } follows their progress more closely than { G($g, "his", "her") } own, and was very upset when the middle one took to drink. Lyonchik’s surname was misspelt on the city memorial; it took { $name } six years to get it put right.

after_elder_signed = The city museum now tells the story of the Bondarnaya signaller, and even has the lantern. The neighbours take their grandchildren, and seem by now to remember him flashing it. { $name } once began to say how it really was, and is no longer asked to the anniversaries.
