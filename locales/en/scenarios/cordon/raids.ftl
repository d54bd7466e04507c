cordon_chalk_keeps_off = Somebody comes up on the porch and strikes a match. The rain has blurred the sign on the door, and there is no telling now if it is a circle or a cross. He thinks for as long as the match burns, and decides not to find out.
    .radio = “A quiet night is expected: so far the thieves are more frightened than you are.”

cordon_soap_thief = Somebody is going through the shelves in the passage, trying not to touch anything. He has socks on his hands.
    .radio = “Thefts of soap, and of anything near it, are on the increase. The thieves are unarmed.”
    .repelled = One cough is enough. He runs out holding his breath, and doesn’t take another until he is through the gate.
    .lost = He found no soap, and in his annoyance took what there was. A sock is left on the shelf.

cordon_stranded = Three people with baskets are conferring at the gate. They came in for one day’s market, and the bridge was closed behind them. They ate their stock long ago.
    .radio = “Visitors stranded in the district are going round the yards. They are not entitled to rations; lock up.”
    .repelled = They retreat, and ask from behind the fence if in that case they might at least sleep in the shed.
    .lost = The baskets leave full. Out of habit, one of the women covers hers with a clean cloth.

cordon_false_orderlies = “Disinfection! Everybody out!” They have one white coat between the two of them, and their sprayer, by the smell, is full of ditchwater. The sacks are genuine.
    .radio = “A reminder: disinfection is not carried out at night and does not require sacks.”
    .repelled = They are asked to show their warrant. The one in the coat reaches into his pocket and, with his hand still in it, leaves.
    .lost = Everything they carry out is declared infected. In the morning it is on sale at the market, fully recovered.

cordon_cart_all_night = The sanitary cart gets stuck right at your gate and stands there until daylight with its lantern lit. The driver sleeps on the box. Bondarnaya has never had a better watchman.
    .radio = “There will be a collection on Bondarnaya tonight. Nobody else is expected in the street.”

cordon_sleepwalker = A man in his underwear is battering at the door. He is so hot that his shoulders steam, and he is certain that he lives here. He wants somebody called Nyura.
    .radio = “A delirious patient has left the fever huts. He is alone and weak, but does not know it.”
    .repelled = He is told that Nyura is waiting round the corner. He says thank you and sets off, holding on to the fence.
    .lost = He goes through the house knocking over chairs, takes something off a shelf for Nyura and walks out into the rain.

cordon_pill_hunters = There is sniffing under the window. “They’re brewing, I tell you. I can smell mint.” Then the same voice, louder: “You in there, our mother’s ill. Will you hand it over nicely?” They don’t wait for an answer.
    .radio = “People are hunting for medicine by smell. There are several, with sticks, and they take whatever they find.”
    .repelled = The youngest is still trying to get in, but the eldest hauls him off by his coat belt: they have other houses to do before morning.
    .lost = In the dark they can’t tell what is for what, so they sweep up the lot. From the doorway one asks how much to give at a time.

cordon_immune_gang = These ones don’t cover their faces. They were the first to get over it, call themselves the Rustproof, and walk in at any door, whatever sign is on it.
    .radio = “A gang of recovered cases is working Bondarnaya. A cross on the door will not stop them.”
    .repelled = They aren’t afraid of the rust, but they hadn’t counted on a rap over the knuckles.
    .lost = On the way out, one finishes what is in your mug and winks.

cordon_guards_barter = Two men in gas masks climb over from the cordon side. They talk to each other in muffled grunts. Both have steamed-up eyepieces.
    .radio = “Rumours that soldiers from the cordon enter the district to loot are false. They come in pairs.”
    .repelled = One has his mask pulled off. He claps both hands over his mouth and runs for the wire.
    .lost = What they take goes into a rubber sack. They will probably boil it when they get home.

cordon_too_weak = Somebody struggles with the gate for a long time, has a rest, and struggles again. He has a crowbar, but he is leaning on it.
    .radio = “We expect no serious raids: there is hardly anyone left to make them.”
    .repelled = He is taken by the elbow and led out of the gate. He asks if he might get his breath on the bench.
    .lost = He took one thing, and hadn’t the strength for a second. You can see from the tracks where he sat down to rest.

cordon_burners = People are coming from the clean end of the street with paraffin. They have decided that the infection lives in your house, and decided it by a vote. The geography teacher is in front.
    .radio = “Residents are taking it upon themselves to burn houses they believe to be infected. They come in a crowd and fight in earnest.”
    .repelled = The torch hisses in a puddle. The teacher says that the question has evidently been insufficiently prepared.
    .lost = The wet house won’t catch. So they beat whoever has come out, and carry off what they wouldn’t have minded burning.

cordon_barge_runaways = People in grey gowns are coming up from the river, with tags on their wrists. There has been no food on the barge for three days. They walk in silence and knock at all the doors at once.
    .radio = “A party of convalescents has left the quarantine barge. They are very hungry.”
    .repelled = They don’t insist. The gowns flow on to the next house.
    .lost = They eat on the spot, standing up. The last to leave pulls the door to behind him.

cordon_before_the_wire = Those who are going at the wire at dawn are gathering in the yard. They need planks, blankets, and food for the first few days. As they explain through the door, they have nothing to lose.
    .radio = “A break through the cordon is being planned. There will be looting first, heavy and unashamed.”
    .repelled = They leave with nothing. At dawn there is shooting by the bridge, not for long.
    .lost = In the morning your blanket is hanging on the wire. You can’t tell whether anyone got over it.
