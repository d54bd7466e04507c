### The long story: Varvara's rail, her son Tyomka, the Depot and the Garages.

gangs_whose_are_you = Whose are you?
gangs_whose_are_you-start = The border runs through your porch, and this morning three people are on it. Lykov, the Depot’s bookkeeper, promises an easier night and radio parts for a measure of grain. Candle, boss of the Garages, will give you gunsmith’s tools for nothing: “You can work it off later.” Varvara the crane driver has hung a length of rail by the pump: when it’s struck, everyone comes out. She will help with a breach and a door, but tonight you’ll answer for the rail.
    .base = Pay the Depot
    .garage = Go with the Garages
    .rail = Stand by the rail
    .nobody = Open to nobody
gangs_whose_are_you-base = { $name } signs in two places. Lykov issues a receipt and a box of radio parts: Raisa Markovna, the manageress, likes her payers to hear her announcements. Varvara looks at the receipt as if it were a rash.
gangs_whose_are_you-garage = A vice, a press and a broken pistol are unloaded from the boot. The carrying is done by a boy in a jacket too big for him. “Tyomka,” Varvara says to him. “Have you eaten, at least?” He doesn’t turn round. { $name } holds the door for him.
gangs_whose_are_you-rail = { $name } shakes Varvara’s hand; it is like being introduced to a vice. By lunchtime she has wheeled round planks and a door beam. That her Tyomka has gone over to the Garages she mentions between two nails. Lykov and Candle leave in opposite directions, and both look back at the number of the house.
gangs_whose_are_you-nobody = They wait, not looking at each other. “You go easy on my boy,” Varvara says at last. “Tyomka came by himself,” Candle answers. Lykov writes “Undecided” in his book, and adds the date.

gangs_lykov_asks = One question
# he: Lykov
gangs_lykov_asks-start = Lykov comes without his loaders and asks for some hot water. Half the street has stopped paying, and Raisa Markovna wants to know where Varvara is sleeping. “{ $who } signed with us, so you count as ours.” You do know: at Granny Ustya’s, in the bathhouse. An answer is worth two tins and an easier night. Not knowing means a reassessment.
    .name = Mention the bathhouse
    .pay = Buy off the question
    .warn = Warn Varvara
    .shrug = “We don’t know”
gangs_lykov_asks-named = { $name } says one word. Lykov doesn’t even write it down. Varvara is taken away at lunchtime, with her hair wet; nothing will be done to her, he explains, she will just sit in the warehouse as a pledge.
gangs_lykov_asks-paid = Lykov rolls the cartridges about on the table and puts them through as “consultancy”. He will ask his question at the next house. He drinks his hot water to the last drop.
gangs_lykov_asks-warned = { $name } slips off through the back gardens while Lykov is blowing on his mug. In the bathhouse the loaders find a birch whisk, still warm. That evening somebody boards up one of your breaches without a word, and the white sign on your gate has been crossed out.
gangs_lykov_asks-shrugged = “I’m sorry to hear that,” says Lykov, and you can see that he is. He does the reassessment himself, choosing what is lightest to carry.

gangs_sack_to_carry = Working it off
gangs_sack_to_carry-start = “{ $who } took the tools, right? Time to work it off.” Candle is sending Tyomka to collect tribute from Varvara, his own mother: it’s a sort of exam. He needs one of you to hold the sack; a fifth of the sack is yours. Tyomka stands by the car, picking at the paint. If you don’t go, they will drive round this evening to take offence.
    .carry = Hold the sack
    .cover = Pay for Varvara
    .work = Work it off at the bench
    .refuse = Don’t go
gangs_sack_to_carry-carried = Varvara takes everything off the shelves herself, and packs it herself, so that nothing gets broken. On top she puts a pair of woollen socks: “Those aren’t for them.” { $name } holds the sack. The whole time, it isn’t her son that Varvara looks at.
gangs_sack_to_carry-covered = Round the corner { $name } fills the sack from your own stores and tells Tyomka to stand there five minutes. The boy stands for ten. In the evening Varvara comes with planks and, saying nothing, boards up one of your breaches.
gangs_sack_to_carry-worked = { $name } straightens firing pins for the Garages until lunchtime, and Candle leaves a tin and a handful of casings on the bench. Somebody else holds the sack. There is no sound from that end of the street, and that is the worst of it.
gangs_sack_to_carry-refused = “Suit yourselves,” says Candle lightly. Tyomka goes alone. The sack trails after him through the mud like a gym bag.

gangs_rail_rings = The rail
gangs_rail_rings-start = The rail is ringing. Loaders from the Depot are leading away Granny Ustya’s goat; they have hooks and one gun. Varvara stands by the pump with an iron pin, alone so far: everyone is waiting to see who will come out second. It was { $who } who shook her hand. And Lykov is coughing politely at your back door: for a list of those in on it, he offers two tins and an easier night.
    .run = Go out second
    .shot = Toss a round in the fire
    .names = Dictate the list
    .stay = Wait for the others
gangs_rail_rings-crowd = { $name } crosses the street, and hears the gates bang behind, one after another. The loaders count up to twenty and let go of the goat. They drop the gun; it turns out it never fired anyway. Ustya brings you out a whole cheese.
gangs_rail_rings-first = { $name } goes out, and for half a minute nobody else does. That is long enough for the loaders. Then the gates do bang after all, and the goat is won back, and { G($g, "he", "she") } is carried home on somebody’s door.
gangs_rail_rings-shot = There is a bang behind your fence, and the loaders duck: nobody told them there were guns in this street. At that, everyone comes out. Ustya brings a whole cheese. The loaders have noted where the shot came from.
gangs_rail_rings-named = { $name } names six houses. “I am omitting yours,” says Lykov. Towards evening Varvara is taken to the warehouse, as a pledge. The goat stays with Ustya: it was only a pretext.
gangs_rail_rings-stayed = The others are waiting for you. Varvara goes on striking for a minute or so after the goat has been led away. Then she hangs up the pin and walks past your windows without turning her head.

gangs_no_mans_house = No man’s house
# he: Tyomka
gangs_no_mans_house-start = Last time { $who } didn’t open the door, and now the terms are worse. Lykov will give you a tin and an easier night if you say where Varvara sleeps. Candle will cut you in if you hold the sack while Tyomka collects tribute from his own mother. Varvara needs timber for a barricade across the street. A house that is nobody’s gets robbed by both sides tonight.
    .name = Say where Varvara is
    .carry = Hold the sack
    .rail = Take timber to the rail
    .shut = Stay nobody’s
gangs_no_mans_house-named = “At Ustya’s, in the bathhouse,” { $name } says through the crack. A tin comes in through the same crack, sideways. Varvara is taken to the warehouse, as a pledge.
gangs_no_mans_house-carried = Varvara packs everything into the sack herself, with socks on top: “Those aren’t for them.” Tyomka looks at the floor. { $name } carries your share home the back way.
gangs_no_mans_house-stood = “You took your time,” says Varvara, and shows where to put it. { $name } is given a place on the watch rota, between the cobbler and Prokhor.
gangs_no_mans_house-shut = In his book Lykov corrects “Undecided” to “Ownerless”. Candle simply kicks the door, to find out what sort it is.

gangs_boy_on_porch = Tyomka
gangs_boy_on_porch-start = Somebody lies down on the porch. It is Tyomka, Varvara’s son: he was sent to set fire to a Depot warehouse and has been shot through the thigh. Men with lanterns, six or so, are already coming down the street, shouting that there are two tins for the fire-raiser. To hide him is to fight them. The Garages are half an hour off with a barrow, and by the time you’re back the house will be under attack. “Don’t tell Mum,” he begs.
    .hide = Drag him inside
    .door = Drag him in, bolt the door
    .sell = Hail the lanterns
    .garage = Wheel him to the Garages
    .wait = Don’t open up
gangs_boy_on_porch-hidden = { $name } drags him in by the jacket and lowers him into the cellar. There is no time to wash the blood off the steps. The lanterns stop at the porch, and are all lowered at once.
gangs_boy_on_porch-barred = The bolt goes home like a rail into its joint. Outside they try a shoulder, then a crowbar, and half of them leave before the end. Tyomka sits on the floor and asks where you got those hinges.
gangs_boy_on_porch-sold = { $name } doesn’t say it loudly, but they hear. Tyomka is laid on a sack trolley. They put the tins on the step, picking a dry spot. Nobody else comes that night.
gangs_boy_on_porch-wheeled = The barrow bogs down every ten paces. Candle takes Tyomka in his arms like one of his own, and shoves two cartridges at you. { $name } runs back, and from the corner can already see lanterns at the house.
gangs_boy_on_porch-left = He doesn’t scratch for long: he was well brought up. Then he slides off the porch and goes away into the burdocks, on his elbows. The lanterns get as far as the blood on your steps, and have no wish to look further.

gangs_boy_goes_home = At dawn Tyomka is carried off to relatives, in a washtub, under the laundry. On the pillow he leaves his pistol, which never did fire a shot. One of the women from next door lays a bandage beside it. The whole street knows by now that it was { $who } who opened the door, and the whole street says nothing.

gangs_boy_in_the_books = Tyomka is alive: he hauls sacks at the Depot, dragging one leg, and will be paying for the burnt warehouse until he is forty. Lykov shows the entry to anyone who asks. One line down, under expenses: “Two tins. { $who }.”

gangs_boy_at_the_wheel = A taxi drives past the house with Tyomka at the wheel: he can’t walk yet, so he has been promoted. At your gate he slows down, so as not to splash. “That’s where { $who } lives,” he tells somebody in the back. “Not there, not tonight.” He will never go home now.

gangs_boy_trail = The trail from your porch leads through the burdocks all the way to the river. The neighbours have been along it three times, and found a jacket too big for a boy. They ask who was at the door that night, and whether anything was heard. { $who } heard nothing. After that the house sleeps badly.

gangs_street_stands = The whole street
gangs_street_stands-start = For the first time the Depot and the Garages have agreed: they are coming together, to take down the rail. Behind the barricade are twenty neighbours and three guns with no cartridges. “{ $who } has stood up for us before,” says Varvara, “so you tell us: do we stand, or take it down?” It will be hard to hold out bare-handed, and those in front will get the worst of it. Take it down, and there will only be a fine.
    .arm = Hand out cartridges
    .boy = Bring Tyomka forward
    .stand = Stand as you are
    .air = Start a feud by radio
    .down = Take down the rail
gangs_street_stands-armed = There is no need to shoot. { $name } simply loads the guns in full view, one after another, without hurrying. Lykov counts the barrels, then the windows, and closes his book. The lorry drops a crate as it turns, and nobody comes back for it.
gangs_street_stands-boy = Tyomka comes out on a crutch, and { $name } tells the Garage men who left the boy by the warehouse and who picked him up. It is told name by name: they are all from these streets. The driver of the breakdown lorry is the first to switch off. The Depot won’t advance alone.
gangs_street_stands-held = { $name } takes the first blow and stays standing. Nobody expected that. Granny Ustya strikes the rail, and Goncharnaya answers, and Prudovaya: it turns out they have hung rails there too. The cars leave in reverse.
gangs_street_stands-beaten = They didn’t stop to look or listen. { $name } comes round in a rut; the barricade is burning, and men with sacks are going from yard to yard. The rail is driven off on the breakdown lorry, and rings by itself over the bumps.
gangs_street_stands-feud = { $name } wires a carbon microphone to the radio and, in Lykov’s voice, tells the loaders to “finish off the drivers, as agreed”. The column never reaches Bondarnaya. The shooting on the bridge lasts forty minutes. Many of those there are not yet twenty.
gangs_street_stands-down = { $name } holds the ladder while Varvara untwists the wire. The fine is a merciful one. A pale stripe is left on the post, and for a long time afterwards Prokhor doesn’t know what to knock his broom out on.

gangs_armband = A position
gangs_armband-start = Raisa Markovna comes in person, a small woman in a down shawl. “{ $who } helped us, and I remember a kindness.” Lykov is old, and you are offered the collecting on Bondarnaya: rations, protection, the book. Varvara is still in the warehouse; the ransom is four cartridges. The street doesn’t know who gave her away. Refuse, and your protection will be withdrawn.
    .take = Take the book
    .ransom = Ransom Varvara
    .confess = Confess to the street
    .refuse = Refuse
gangs_armband-taken = The book is ruled up to December. { $name } starts with Granny Ustya, to get the hardest part over. Ustya brings out what is due and says “{ G($g, "sir", "madam") }”.
gangs_armband-ransomed = Raisa Markovna releases Varvara on a waybill: one item. Varvara is silent all the way. “They told me in there who it was,” she says by the pump. “And they told me who paid. I’ll stand watch at yours tonight.”
gangs_armband-heard = { $name } strikes the rail and, when everyone has come out, tells them. There is a long silence. “Well, in that case you go in front,” the cobbler decides. The whole street walks to the Depot, and Varvara is let out through the gatehouse as if coming off shift.
gangs_armband-spat = { $name } strikes the rail and tells them. Not everyone hears it out; you can’t see who throws the stone. The same day they take down the rail themselves: they don’t want to come out to that sound any more.
gangs_armband-refused = “A mistake,” says Raisa Markovna. “It won’t make you clean, and it will make you hungry.” The book goes to Khlystov from the corner house. The first thing he does is hand in the rail to her, by weight.

gangs_storming_the_base = To the Depot
gangs_storming_the_base-start = Candle is going to take the Depot, all of it and for good. “{ $who } carried the sack with us, so you’re in.” From you he wants cartridges, or somebody in the back of the lorry; from him, it’s three tins and an easier night. The watchmen at the Depot are neighbours like any others, only from the even side. Anyone who stays at home is no longer a friend of the Garages.
    .supply = Give cartridges
    .ride = Get in the lorry
    .air = Warn the Depot by radio
    .mother = Take Tyomka to Varvara
    .stay = Stay at home
gangs_storming_the_base-supplied = The shooting beyond the tracks doesn’t last long. { $name } can’t help counting, and each time thinks: that one was mine. The tins are delivered towards evening, one dented by a bullet.
gangs_storming_the_base-rode = The gates fall at the first blow. { $name } runs with the rest, shouts with the rest, and recognises the watchman on the ground as the man who sold kvass on the corner before the war. Raisa Markovna is found in the office, handing over the keys against an inventory.
gangs_storming_the_base-hit = The Depot is taken, but { $name } hears about it on the floor of the lorry, clutching { G($g, "his", "her") } side. Your share is delivered to the door. Those who lay down get a third.
gangs_storming_the_base-feud = { $name } wires a microphone to the radio and gives the hour and the road. The Depot drives out to meet them, and they come together on the bridge. The shooting lasts forty minutes. After that there is hardly anyone to collect tribute, and you knew the names of many who were left there.
gangs_storming_the_base-mother = { $name } takes Varvara that same sack, empty, with Tyomka hobbling alongside. Varvara gives them both the same look. “Wipe your feet,” she says at last. That evening your house is on the watch rota.
gangs_storming_the_base-stayed = Candle waits for exactly one cigarette. They won’t take the Depot, and on the way back, out of spite, they will tear down the rail with a cable. There is nobody to come out at the noise, and nobody for you to go to, either.

gangs_price_of_quiet = On your own
gangs_price_of_quiet-start = The Depot and the Garages have agreed, and are coming down the street together, house by house, towards the rail. Varvara is standing there with five or so others. She didn’t ask you: last time { $who } picked a side, and it was the inside of your own fence. For four cartridges Lykov will miss out your house, and rein in the loaders tonight. Otherwise they will come in and help themselves.
    .buy = Buy them off
    .bolt = Bolt the door
    .air = Start a feud by radio
    .out = Go to the rail after all
    .open = Let them take it
gangs_price_of_quiet-bought = Lykov draws a circle on the gate, and Candle goes round it in yellow. They move on. { $name } closes the shutters on the side facing the pump.
gangs_price_of_quiet-bolted = They beat on the door until their hands hurt, and decide to waste no more time on it. Later there is one more knock, a weak one, with the flat of a hand. { $name } doesn’t know who it was: the door has no spyhole.
gangs_price_of_quiet-feud = { $name } wires a microphone to the radio and informs the Garage men that the loaders are meanwhile burning their taxis. One lot rushes back, and the other after them. The shooting on the bridge lasts forty minutes. Then women from both sides of the street go there with barrows.
gangs_price_of_quiet-held = { $name } goes out, and it is noticed: if even that lot have come out. Gates bang all down the street. Varvara moves over without a word. Lykov counts those standing there, loses his place, and tells Candle it isn’t cost-effective.
gangs_price_of_quiet-beaten = { $name } makes seven, and it needed twenty. The rail is driven away. Varvara spits and reaches down a hand: “You might have come sooner.”
gangs_price_of_quiet-opened = They take things without malice, as if from their own warehouse. From the pump comes a single blow on iron, then a grinding. The rail is not heard again.

gangs_street_rota = The watch rota hangs on the post under the rail, and there are three streets on it now. Against your house it says: “{ $who } et al. Do not wake, have done their turn.” Tonight the neighbours will stand watch at your gate.

gangs_collectors_share = The collector is entitled to a handful from every house. The handfuls have all gone into one bag: millet, rice, peas, somebody’s macaroni. They take different times to cook, and { $who } can tell you which is whose. The loaders have been told to keep an eye on your house.

gangs_after_the_bridge = Minka brings casings from the bridge, and a list of who was found there. He spells it out slowly, with the nicknames. At the end he asks if it’s true that the voice on the radio was somebody from our street. { $who } answers that all sorts of things get said on the radio.
