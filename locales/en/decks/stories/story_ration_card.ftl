dead_mans_card = The ration card
dead_mans_card-start = Your neighbour Arkady Ilyich has died in the night, sitting up, in his felt boots. Only you know: you went round to ask for matches. On the table, under the salt cellar, is a ration card good to the end of the month, of a kind you are not entitled to. It is freezing in the room, and he could sit there a long time.
    .keep = Draw his rations
    .bury = Bury him decently
    .report = Report the death
dead_mans_card-kept = { $name } draws his curtains and goes to join the queue. “And how’s our Arkady Ilyich?” asks the woman at the hatch. “He’s not complaining.”
dead_mans_card-buried = You bury him in a crater behind the little park, under a board with his name on it; about ten people come. { $name } takes the card to the house manager, Klavdia Titovna. She gives no receipt.
dead_mans_card-reported = The house manager, Klavdia Titovna, listens, holds the card up to the light and tucks it in her sleeve. “Have you told anyone else?” { $name } shakes { G($g, "his", "her") } head.

card_inspection = Stocktaking
card_inspection-start = A tally clerk is working down the street, checking that the bedridden are alive. On his list, { $who } has signed for Arkady Ilyich. He is two houses away from your neighbour’s door. There is time to put the dead man in the cupboard, but then someone will have to get under his blanket.
    .act = Pose as the corpse
    .bribe = Bribe the clerk
    .confess = Return the card
card_inspection-acted = { $name } lies facing the wall in someone else’s fur hat. The clerk listens to the cough and makes out a chit for extra rations. “Hang on, grandad,” he says, and tucks in the blanket.
card_inspection-caught = “Year of birth?” asks the clerk. { $name } is out by a whole generation. What has been eaten is recovered from your house the same day.
card_inspection-bribed = The clerk looks into the room, takes off his hat, then puts it on again. He writes: “Present”. He eats your little gift there and then, on the stairs.
card_inspection-confessed = “Fourth this morning,” says the clerk. He asks if any of the rations are left, and enters today as the date of death, so that nobody need go to prison.

card_dead_souls = Eleven souls
card_dead_souls-start = On the ration list Arkady Ilyich is still alive, although { $who } reported his death { G($wg, "himself", "herself") }. Klavdia Titovna has eleven like him. She doesn’t deny it, and takes you down to the boiler room, where there are seven unregistered refugees. Klavdia Titovna herself is wearing new felt boots.
    .share = Demand a share
    .tell = Inform on her
    .quiet = See nothing
card_dead_souls-shared = She shuffles the cards and deals you two. { $name } looks at the boots. “No,” says Klavdia Titovna, “this will come out of the boiler room.”
card_dead_souls-told = The commandant’s office pays a tin for information. Half a sack of grain and four gold rings are found at Klavdia Titovna’s; nine cards out of the eleven, it emerges, were going into the pot.
card_dead_souls-blind = “Seven people eat, and I eat,” she says on the stairs. “If you find a woman who doesn’t eat, bring her along and I’ll hand over the books.”

# he: Arkady Ilyich
# she: his daughter
card_letter = A parcel is passed across for Arkady Ilyich from his daughter on the other side. “Dad, I found you on the list of the living, and for the first time I slept all night.” He is on the list because { $who } arranged it that way. His daughter asks him to drop her just one line.

card_last_cart = The cart comes for Arkady Ilyich. They can’t straighten him out, and he rides down Bondarnaya sitting up, in his felt boots. It was { $who } who signed the form, so the chair and the unfinished book are yours now.

card_boiler_count = Klavdia Titovna brings your share round herself, and the parcel is bigger than { $who } bargained for. “There are six of them now,” she explains. “There’s been a vacancy.”

# he: the new house manager
card_boiler_empty = The new house manager is honest: he has struck off the dead, and taken the water this saved round the yards. The boiler room is sealed. The seven from there are sleeping in stairwells, and have already found out that it was { $who } who went to the commandant’s office.

card_boiler_thanks = A man comes from the boiler room with a box of brackets and valves. He has been told that { $who } saw everything and said nothing. He introduces himself as Arkady Ilyich: he is used to it by now.

after_card_lived = On paper, Arkady Ilyich survived the siege and was given a medal for it. It was brought to Bondarnaya, and { $name } signed for him for the last time. In the spring { G($g, "he", "she") } went to see the daughter and tell her everything, stayed three days, and mended her gate.

after_card_told = Since the war { $name } has worked for the audit commission, where people are a little afraid of { G($g, "him", "her") }. Klavdia Titovna came out under the amnesty and sells sunflower seeds by Humpback Bridge. { $name } goes to work by another bridge, which adds twenty minutes.

after_card_blind = After the war Klavdia Titovna was both put on trial and put up for a decoration, in the same year. { $name } gave evidence to both commissions, word for word the same. Both were satisfied.
