cordon_ending_wire_down = Winding in the wire
    .text = With the ceasefire, doctors are let into the city, and three days later the cordon is lifted. The soldiers wind the wire back on the same reels. The way is open, but all Bondarnaya stands at the furrow it has left in the mud. The first to cross is a goat. You go back to the house, take a rag and wash the chalk off the door.

cordon_ending_table = A thimbleful a day
    .text = By the ceasefire sixty-one ampoules have come off your table. For the rest of his life Weiss will say that it could have been six hundred, and name those who went without. It was { $who } who set the condition, and Weiss will say that too. On the day the cordon is lifted, Stesha is skipping in the yard with an offcut of wire. She has a plaster in the crook of her arm, and shows it to everyone.

cordon_ending_serum = Batch 114
    .text = The cordon is lifted soon after the ceasefire: there is enough serum now. The ampoules are printed “Batch 114”, and the nurse thinks it is the number of the factory. You roll up your sleeves. { $who } asks if she knows what became of the girl; there was one on the barge. The nurse doesn’t know. She asks you to relax your arm.
    .without = The cordon is lifted soon after the ceasefire: there is enough serum now. The ampoules are printed “Batch 114”, and the nurse thinks it is the number of the factory. You roll up your sleeves. One of you asks if she knows what became of the girl; there was one on the barge. The nurse doesn’t know. She asks you to relax your arm.

cordon_ending_across = The far bank
    .text = After the ceasefire a postcard comes, in capitals: “I LIVE AT AUNTIES EVERYONE HERE IS WELL FOR NOW GOODBYE”. You argue a long time about where the full stop goes. Weiss got his serum three weeks later, from somebody else; when you meet, he tells you what that comes to in people. { $who } keeps the card behind the mirror, and every autumn reads the reports from the far bank in the paper.
    .without = After the ceasefire a postcard comes, in capitals: “I LIVE AT AUNTIES EVERYONE HERE IS WELL FOR NOW GOODBYE”. You argue a long time about where the full stop goes. Weiss got his serum three weeks later, from somebody else; when you meet, he tells you what that comes to in people. You keep the card behind the mirror, and every autumn read the reports from the far bank in the paper.

cordon_ending_home = One pair over
    .text = The cordon is lifted after the ceasefire, when there is hardly anyone left to fall ill. Averin goes down Bondarnaya with his last register: of forty doors, nine are opened. At yours he counts the galoshes and asks what he should put. “Ours,” says { $who }. For the first time Stesha goes out by day. The woman from the corner house, who had three, looks at her and says hello.
    .without = The cordon is lifted after the ceasefire, when there is hardly anyone left to fall ill. Averin goes down Bondarnaya with his last register: of forty doors, nine are opened. At yours he counts the galoshes and asks what he should put. “Ours,” you say. For the first time Stesha goes out by day. The woman from the corner house, who had three, looks at her and says hello.

# he: Weiss
cordon_ending_told = The notebook
    .text = Mirra Korsak’s notebook is printed on the day of the ceasefire, on page two. Weiss is taken away to explain himself; Stesha is carried off the barge, screwing up her eyes. Mirra is dismissed for removing documents. She calls in to say that { $who } creased the cover, and stays for tea – with no mask, out of the common mug.
    .without = Mirra Korsak’s notebook is printed on the day of the ceasefire, on page two. Weiss is taken away to explain himself; Stesha is carried off the barge, screwing up her eyes. Mirra is dismissed for removing documents. She calls in to say that you creased the cover, and stays for tea – with no mask, out of the common mug.

cordon_ending_sold = Satisfactory
    .text = After the ceasefire a report comes out: the outbreak was contained, and supplies are judged satisfactory. Weiss is given a chair. No children appear in the lists of the barge. You all read this because you are alive, and you are alive partly on those tablets. Mirra Korsak still goes along Bondarnaya with her bag. When she sees { $who } coming, she pulls up her mask.
    .without = After the ceasefire a report comes out: the outbreak was contained, and supplies are judged satisfactory. Weiss is given a chair. No children appear in the lists of the barge. You all read this because you are alive, and you are alive partly on those tablets. Mirra Korsak still goes along Bondarnaya with her bag. When she sees any of you coming, she pulls up her mask.

cordon_ending_certificate = The certificate
    .text = The ceasefire; a table is set up on the bridge, and people are let out one at a time. The doctor looks inside your collar and asks who you have been in contact with since the first day. You give the names. He asks where these people are now, hears you out, and writes: “No contacts”. With the certificate you can go anywhere you like.

cordon_ending_crossed_out = A circle crossed out
    .text = Averin knocks the regulation three times and waits the regulation minute. Then he gets out his chalk. There is a special sign for doors like this, and over the autumn he has learned to make it without looking. Your bucket stands under the downpipe, long since full. He empties it and turns it over.

cordon_ending_stesha_stays = The second house
    .text = Stesha takes water round for as long as there is anyone to take it to. Then she folds her blanket in four, puts on her galoshes and goes out on the porch. { $who } told the professor there were no children here, and she doesn’t like to let anyone down. But she goes to the river all the same, and asks the sentry the way to the barge.

cordon_ending_late_serum = By the list
    .text = The serum reaches Bondarnaya at the end of the autumn, batch one hundred and fourteen. Your house is allotted one for each resident, and the first name on the list is { $who }. The nurse knocks, looks in at the window and checks the number. The ampoules aren’t wasted: they go to the people over the road.

cordon_after_door_handles = For the rest of { G($g, "his", "her") } life { $name } opens doors with an elbow. The grandchildren pick it up, and think it is a family tradition.
cordon_after_hopscotch = One spring { $name } finds a little chalk cross on the door, and stands in front of it with the shopping until dark. It turns out that the children were playing cops and robbers.
cordon_after_spots = The rusty spots on the collarbones never go. On the beach { $name } sometimes notices the same ones on a stranger. They nod to each other and lie down well apart.
cordon_after_windowsill = Wherever { $name } lives afterwards, wormwood grows on every windowsill. Visitors suggest getting something that flowers. { G($g, "He", "She") } agrees, and gets camomile.
cordon_after_statistics = There is a graph of that autumn in the textbook of infectious diseases. { $name } is where the line has already turned down and the author writes: “Further losses were negligible.”
cordon_after_parcel = For another month somebody on the clean side throws bundles over the wire, marked “{ $name }”. The neighbours pick them up. They can’t bring themselves to say there is nobody to take them, so they wave back.
cordon_after_other_causes = Every name in Averin’s register has a sign against it. The one against { $name } has been rubbed out and done again: at first, out of habit, the inspector drew a circle.
cordon_after_corner = Twelve years later { $name } is invited to a wedding. On the guest list, between an aunt and the groom’s boss, it says: “Washtub”. The bride refuses to explain.
cordon_after_receipt = The sanitary board’s archive is opened after thirty years. { $name } orders one file, and finds { G($g, "his", "her") } own signature under a tin and a bag of grain. The handwriting hasn’t changed at all.
cordon_after_chalk_pills = After the war { $name } never takes a tablet without biting it and holding it on the tongue. The doctors put it down to a distrust of medicine.
