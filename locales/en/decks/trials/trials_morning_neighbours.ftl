newsreel_crew = Newsreel
newsreel_crew-start = Two men with a camera are filming, for audiences abroad, how Vedrin refuses to give in. Your house will do: ruined, but picturesquely. You are to sit at a table and laugh; they have brought their own cloth, a ham and a pyramid of tins. One tin is real, and that they will leave. The street is already looking in at the windows.
    .laugh = Sit and laugh
    .truth = Tell it as it is
    .out = Keep them out
newsreel_crew-laughed = They shoot six takes. In the fourth { $name } really bites the ham, which is papier mâché, and at last the laughter comes out right.
newsreel_crew-filmed = { $name } pulls back the cloth and shows what there is for lunch today, then lists who has died in the street. The director shouts “cut”. The cameraman doesn’t seem to hear.
newsreel_crew-cut = { $name } talks for ten minutes, until { G($g, "he", "she") } is hoarse. “Very powerful,” sighs the director. “A pity we were rehearsing without film.” They take the tin away with them.
newsreel_crew-shut = They cross the street. Laughter can be heard from over there until lunchtime, with breaks for reloading.

newsreel_ham = The whole market knows that they eat ham on Bondarnaya. There are witnesses: { $who } bit straight into a whole one, and roared with laughter too. Today two strangers spent a long time tying their laces at your gate.

newsreel_got_out = The cameraman calls, without the camera: he has been sacked. He sent that reel over the river in a can marked “Spoilt”. It has a minute and a half of { $who }, and all the names. He empties his pockets of what is left of his travelling rations.

crossing_hoarding = The hoarding
crossing_hoarding-start = The crossroads is screened from the hills by a wooden hoarding with a circus poster on it, and the whole street runs across behind it for water. Three boards have gone in the night, and the tiger has no head. Clearly in a day or two it will all be carried off. The only question is who gets it.
    .all = Strip it for firewood
    .one = Take one board
    .mend = Patch it
    .leave = Leave it alone
crossing_hoarding-felled = The boards are dry and painted, and come with nails. The whole crossroads can now be seen from the hills, from corner to corner.
crossing_hoarding-plank = { $name } picks one that only hid people’s legs anyway. On the way back { G($g, "he", "she") } meets a neighbour with a claw hammer; they both say hello.
crossing_hoarding-mended = { $name } hammers loudly on purpose, so as to be heard in every yard. Someone brings out another board. The tiger is given a new head in charcoal, and comes out a cat.
crossing_hoarding-left = By evening all that is left of the poster is “ONE WEEK ONLY”. You can still get across behind it, if you bend double.

hoarding_open_view = In the hills they have got the measure of the crossroads where { $who } took down the hoarding. Four people have fallen there in two days. Today your household catches it too, a glancing blow: there is no other way to the water.

# she: the passer-by
hoarding_cat = The hoarding is still up. Two bullets are lodged in the board that { $who } nailed on, at head height. The woman who was passing at that moment brings you both her buckets.

paper_wedding = Witnesses
paper_wedding-start = Doctors’ wives are being given places in the hospital convoy. Your neighbour Asya, over five months pregnant, yesterday married a surgeon she has met twice. She needs a witness that they have lived together for over a year, and has brought her earrings. The convoy will have no more places: whoever is last on the list will be struck off, and nobody knows who that is.
    .paid = Sign for the earrings
    .free = Sign for free
    .no = Don’t sign
paper_wedding-paid = { $name } testifies on oath that the couple often quarrel about his night shifts. The surgeon listens with interest.
paper_wedding-free = { $name } tells her to sew the earrings into her hem: they will come in useful on the other side. In the corridor of the commandant’s office a clerk says, “You may kiss the bride,” without looking up, and the surgeon shakes Asya’s hand.
paper_wedding-refused = Asya says she understands, and asks if she might sit down for five minutes. She sits for exactly five.

wedding_last_in_list = The convoy got through, and Asya is on the other side. Last on the list was a teacher of technical drawing, with bad kidneys. He comes to have a look at this { $who }, whose name he read in the file. He makes no demands. He hasn’t unpacked his suitcase yet.

wedding_stays = The convoy got through without losses and without Asya. She carries water past your windows, half a bucket at a time. She never mentions that { $who } wouldn’t sign. Today you poured her some of yours, so that for one day at least she needn’t go.

stove_arbitration = Arbitration
stove_arbitration-start = A cast-iron stove is dragged into the yard, with two people holding on to it. The widow’s late husband swapped it for three loaves and ate them all himself. The widow has two children. The buyer has a bedridden mother, and the loaves were his last. They are connected to everyone else in the street, so you are asked to judge.
    .widow = Find for the widow
    .buyer = Find for the buyer
    .join = House them together
    .none = Decline to judge
stove_arbitration-widow = The buyer is slow to unclench his fingers. He asks who he is to get his bread from now, and { $name } can’t think what to say. The widow slips the judge an onion.
stove_arbitration-buyer = A deal is a deal, or tomorrow nobody in the street will swap anything. The widow doesn’t argue, only takes her log out of the stove and throws it at your feet.
stove_arbitration-joined = Both parties shout that they would rather freeze. { $name } waits until they have shouted themselves out, then spends the rest of the morning helping to move the bedridden mother.
stove_arbitration-cracked = Without waiting to hear the rest, they both tug, and the stove falls on the step. Cast iron breaks like sugar. You are left with the pieces.

stove_three_loaves = The man whom { $who } left without a stove has buried his mother. He comes for his three loaves: the widow has nothing to pay with, and the judge is answerable. The street thinks that is fair. You give what you have.

# she: the widow
stove_good_name = All deals on Bondarnaya are now struck at your porch, and people leave a trifle for the privilege: { $who } has shown that a promise is kept here. The widow has taken her children to the orphanage, which is heated. Visiting is on Thursdays.

stove_one_kitchen = The people whom { $who } settled round one stove come in turn to complain about each other. All five are alive. Each side brings the judge a log, behind the other’s back.

keys_and_ficus = The keys
keys_and_ficus-start = When she went away, a neighbour left her keys at this house, with a tag: “Water the rubber plant”. Her flat is intact, with glass in the windows and a walnut sideboard. Sitting on her steps now is a family from Zarechye, six of them, covered in soot. They will burn everything in there, down to the last shelf. You have had your own eye on that sideboard.
    .open = Let them in
    .strip = Take the sideboard first
    .keep = Keep the flat safe
keys_and_ficus-opened = { $name } makes one condition: the rubber plant. The eldest of the women looks at it, then at the children, and promises.
keys_and_ficus-stripped = The sideboard is carried past the burnt-out family in pieces. They get the walls and the glass; they say thank you and hold the door.
keys_and_ficus-kept = { $name } says there are no keys. The six get up and move on, carrying the youngest.

ficus_alive = The burnt-out family have burnt the sideboard, the parquet and all the poetry. The rubber plant stands by the fire in a baby’s blanket, and has put out a leaf: { $who } did insist, after all. Some dried herbs and an onion turned up behind the books, and they bring them to you.

ficus_owner_back = The owner of the rubber plant was turned back at the bridge and has come home. She makes a seventh in her own kitchen. She has been told that it was { $who } who took out the sideboard, and comes to ask politely for a little of it, for kindling.

ficus_direct_hit = A shell hit the flat with the rubber plant in the night. There was nobody in it, because { $who } let nobody in. Where those six spent the night, no one knows. A sideboard door has been thrown into your yard, and volume two of something.
