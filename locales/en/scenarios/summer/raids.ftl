dry_crickets = The night is so close that nobody has the strength to steal or shoot. All down the street people are sleeping on the roofs. In the ruins a cricket is at work.
    .radio = “Thirty-one overnight, and dead calm. No incidents are expected: nobody can be bothered.”

dry_hose_in_window = A rubber tube crawls in through a crack by the floor and gropes round the room. At the other end somebody is cautiously sucking in air. Finding no bucket, the tube makes way for an arm.
    .radio = “Thefts of water by hose are on the increase. Do not stand buckets by outside walls.”
    .repelled = Somebody treads on the tube. Behind the wall there is coughing and spitting, then footsteps going away.
    .lost = In the morning a dark trail leads from the wall to the fence. While you are looking at it, it dries.

dry_yoke_women = Empty buckets clank at the gate. It is the women from the queue: they stood for fourteen hours, and the tap was shut off in front of them. They don’t intend to go home with nothing.
    .radio = “The borehole closed early today. The queue did not disperse, but set off somewhere.”
    .repelled = The one in front puts down her buckets and sits on them. The others lift her up and lead her to the next house.
    .lost = They leave with their buckets full, though not of water. A yoke, it turns out, has a long reach.

dry_water_inspectors = It is an official sort of knock. Three men with a measuring rod announce that they are confiscating surplus moisture. Their armbands are all cut from the same tablecloth.
    .radio = “There is no water inspectorate in the city. Those who go by that name have lengths of pipe.”
    .repelled = The senior one promises to come back with a warrant. They leave the rod behind: it is skirting board.
    .lost = They find moisture in everything, tools included. Objections are dealt with by length of pipe.

dry_glow = The oil terminal is burning, and you could read on Bondarnaya. Not even a cat could cross the street in this light. All night the shadows of the chimneys sway on the wall.
    .radio = “Owing to the fire at the oil terminal, the night will be bright. Burglars will have to wait.”

dry_sniffers = Two men are going along the houses, sniffing the shutters. They are after a whiff of mash or watered earth. At your window one says, “This lot are too quiet.”
    .radio = “Yards are being searched for moonshine and gardens, by people who have not had a drop of either for some time.”
    .repelled = The one who was sniffing gets the shutter on the nose. The other leads him away by the arm.
    .lost = They taste everything they find, even the linseed oil. What they don’t drink, they take.

dry_false_fire = “Fire! Get your things out!” And there really is smoke creeping under the door. What is burning is a rag in a bucket, and round the bucket stand five men with empty sacks.
    .radio = “If somebody shouts ‘Fire’ in the night, first look for the glow.”
    .repelled = The door stays shut. The rag burns out, and the five have a long argument about whose it was.
    .lost = Your things are got out quickly and efficiently, hand to hand. Anyone who hinders the rescue is beaten.

dry_debt_collectors = Burtsev’s men are going round the debtors with the book. The last owner of the house had two buckets in May, and it has been mounting up. You explain through the door that he has left. “The debt goes with the address,” they say.
    .radio = “Private water owners are calling in their debts. The commandant’s office is not intervening: it owes them too.”
    .repelled = They put a tick in the book and carry you over to the autumn.
    .lost = What they take is valued on the spot and written down. It appears you have paid off the interest.

dry_barrack_runaway = A man in a hospital shirt tumbles over the fence. He has a fever and a scalpel, and he is certain that this is his home and there is a carafe in it.
    .radio = “A patient has walked out of the fever ward. He means no harm, but he does not recognise anyone.”
    .repelled = He apologises for getting the wrong floor and goes off towards the river.
    .lost = He can’t find the carafe, and fights off everyone who tries to explain. The orderlies come towards morning.

dry_dog_pack = Dogs from all over Zarechye have crossed the Olma without wetting their paws. They don’t bark. In front is a setter in a good collar, its nose pointing straight at your barrel.
    .radio = “There is a pack in the old town. The animals are looking for water and are no longer afraid of sticks.”
    .repelled = The setter is the last to go. At the gate, for old times’ sake, it wags its tail.
    .lost = They knock over everything that stands and lick the floor clean. There is nothing to wash the bites with.

dry_upper_town = The last well in the Upper Town has dried up, and the Upper Town is coming down. They come in families, with prams and cans, the whole width of the street. Doors are not opened for them but taken off.
    .radio = “The people of the Upper Town are leaving their homes. There are about four hundred of them, and their way lies along Bondarnaya.”
    .repelled = The crowd flows round the house as if it were a bollard. A child’s sandal is left on the porch.
    .lost = They pass through the house, in at the door and out at the breach. None of them will remember what they took or who they trod on.

dry_forgotten_company = Soldiers have come in from the line, where no water has been sent for four days. Their lips are crusted black and they can’t speak. The sergeant points at the door, then at his flask, then at his rifle butt.
    .radio = “One of our units has gone for water without orders. Do not argue with them if you can help it.”
    .repelled = The sergeant looks at his men and waves it off. They go away holding on to the fence.
    .lost = It all happens without a word. On the way out one of them leaves an ammunition pouch on the table, empty.
