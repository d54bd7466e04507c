gangs_end_patrol = The traffic policeman
    .text = The authorities return in the form of one traffic policeman. He takes up his position at the chemist’s corner, ankle-deep in mud, and raises his baton. A yellow taxi thinks it over and stops. By evening gates are being scraped all down Bondarnaya, and Prokhor is going from yard to yard, showing people how.

gangs_end_rail_down = A pale stripe
    .text = After the ceasefire an investigator comes and asks if the residents tried to resist. The residents look at the post by the pump. “No, no,” says the cobbler. “Not the likes of us.” { $who } is standing right there and doesn’t correct him. You are alive, and so are most of the neighbours. The rail is found later in a ditch beyond the bridge, and lies there for many years more: it would take everyone together to lift it.
    .without = After the ceasefire an investigator comes and asks if the residents tried to resist. The residents look at the post by the pump. “No, no,” says the cobbler. “Not the likes of us.” You are standing right there and don’t correct him. You are alive, and so are most of the neighbours. The rail is found later in a ditch beyond the bridge, and lies there for many years more: it would take everyone together to lift it.

gangs_end_street = The rail
    .text = When the troops enter the district, they are stopped at the barricade and asked who they have come to see. The captain wants whoever is in charge. Nobody is in charge; there is a rota. He reads it, gets as far as “{ $who } et al.” and asks permission to drive through. The rail was never taken down. It is struck when the milk comes, and everyone still comes out.

gangs_end_ledger = No shortfall
    .text = Raisa Markovna greets the new authorities with bread, salt and accounts. She is put in charge of supplies: hers are the only books that balance. You are given a certificate to say that in difficult times { $who } worked with the public. None of you ever went hungry for another day. At the pump people let you go first, and wait until you have gone to finish what they were saying.

gangs_end_yellow = The yellow gate
    .text = Candle rules the district for four days, and has time to give the children all the raisins in the Depot. They take him asleep, in the bus. At the trial he names everyone but you; asked who { $who } is, he says a passenger. You paint the gate green, two coats. Road paint is good stuff, and every spring it shows through.

gangs_end_bridge = Forty minutes
    .text = The troops find nobody to disarm. The report says that the gangs destroyed each other, cause unknown. The cause stands on your shelf, under a doily, giving the weather forecast. Every spring flowers are wired to the railings of the bridge, on both sides, eleven bunches. { $who } goes into town by the far bridge. Nobody else was killed on Bondarnaya.
    .without = The troops find nobody to disarm. The report says that the gangs destroyed each other, cause unknown. The cause stands on your shelf, under a doily, giving the weather forecast. Every spring flowers are wired to the railings of the bridge, on both sides, eleven bunches. You go into town by the far bridge. Nobody else was killed on Bondarnaya.

gangs_end_made_good = Neighbours
    .text = The investigator lays out his papers and asks Varvara if anyone from your house helped the gangs. You are sitting just outside in the corridor, and the door is open. “They did,” she says. “Then they stopped. You put that all on one line, don’t go splitting it.” By autumn she has begun to say hello. In the winter { $who } borrows some salt from her.
    .without = The investigator lays out his papers and asks Varvara if anyone from your house helped the gangs. You are sitting just outside in the corridor, and the door is open. “They did,” she says. “Then they stopped. You put that all on one line, don’t go splitting it.” By autumn she has begun to say hello. In the winter you borrow some salt from her.

gangs_end_fortress = A house intact
    .text = Yours is the only house on Bondarnaya to meet the ceasefire with its crockery. You learn of it a day late: people knocked, but you didn’t open. { $who } is the first to go out. The street is mending somebody’s roof together, passing planks along a chain. They nod to you. The chain is complete, and there is nowhere to stand in it.
    .without = Yours is the only house on Bondarnaya to meet the ceasefire with its crockery. You learn of it a day late: people knocked, but you didn’t open. At last you go out. The street is mending somebody’s roof together, passing planks along a chain. They nod to you. The chain is complete, and there is nowhere to stand in it.

gangs_end_one_payer = Reassessment
    .text = On the day of the ceasefire Lykov comes, without his loaders. He reads from his book the names of those who moved in here in the spring, and one voice answers. Lykov checks the date when each ceased to reside. He calculates for a long time. It appears that the house was overcharged. He puts half a packet of salt on the step and asks for a signature.

gangs_end_written_off = No longer resident
    .text = Lykov knocks, waits the proper time and goes in. When he has been round the rooms he takes off his hat, then puts it back on, because it takes both hands to cross out an address with a ruler. Your share is divided among the neighbours. The Depot and the Garages dispute the house for another week; then nettles grow up through the porch, and the border goes round.

gangs_end_rung_for = One stroke each
    .text = In the morning iron is struck on iron in Bondarnaya, slowly, with pauses. The neighbours run out with whatever comes to hand, and don’t realise at first that it isn’t the alarm. Then they stand and count the strokes. The collectors, who have come for their due, wait in the car. The line “{ $who } et al.” stays on the watch rota, and the street takes turns to stand those hours for you.

gangs_end_paid_in_full = No claims outstanding
    .text = The Depot sends a wreath from stock, with a ribbon: “From all the staff”. Nobody else comes. After the war an entry will be found in Lykov’s papers of what { $who } reported and for how much, and it will be taken to show Varvara. She will read it and ask if that was a lot, at the prices then. About two days’ worth, they will tell her.

gangs_end_new_tenants = At the same address
    .text = Lykov reads the list of residents from the doorstep, and nobody answers to any of the names. The door was opened by somebody who isn’t in the book. “And who are you?” “They let me in.” Lykov wonders whether to start a new page, and keeps the old one. Right up to the ceasefire the receipts come in your names.

gangs_after_hidden = Tyomka will train as a bus driver and take the number seven along Bondarnaya. There is no stop at this house. But if { $name } is on the pavement, the bus pulls up and opens its front door, and the passengers have stopped asking.

gangs_after_hidden_gone = In nine years Tyomka will have a child, and the family will suggest names from the calendar of saints. He will hear them all out and say, “{ $name }.” They will object that there has never been one in the family. “There has,” Varvara will say.

gangs_after_sold = { $name } will live on Bondarnaya for another thirty years, and learn to know one walk by its sound from a long way off: a step and a drag. There is usually time to turn into a doorway. { G($g, "He", "She") } doesn’t eat tinned stew, and says it’s { G($g, "his", "her") } liver.

gangs_after_left = { $name } will open the door at any rustle: at night, without asking, dressed or not. { G($g, "He", "She") } will be robbed twice because of it. Usually it is a cat, or nobody.

gangs_after_informed = Lykov’s books will be sent to the archive and closed for fifty years. { $name } will work out how old { G($g, "he", "she") } would be by then, and for the first time think of { G($g, "his", "her") } age with relief.

gangs_after_carried = One winter { $name } will get a parcel with no return address. Inside will be a sack, washed and darned. Whether it means forgiven or not forgotten, there will never be a chance to ask.

gangs_after_stood = { $name } will settle by a level crossing, where a linesman taps the rails every morning. For the first year { G($g, "he", "she") } will be out in the street before waking up. Then the linesman will learn why, and take to starting from the far end.

gangs_after_bench = { $name } will open a repair shop: keys, umbrellas, zips. Now and then an elderly customer will wait until everyone has left, and begin unwrapping something long on the counter. “I don’t know how to do those,” { $name } will say, already seeing that it is only the spring.

gangs_after_watches = Into old age { $name } will tell cars apart by their engines, and wake if one slows down outside. { G($g, "He", "She") } will never once call a taxi, not even for the hospital.

gangs_after_receipts = { $name } will keep every slip of paper from that spring, and one day take them to the welfare office for compensation. The office will say that no such organisation existed. “They were better run than you,” { $name } will say, and give { G($g, "himself", "herself") } a fright.

gangs_after_accident = { $name } will not appear in the lists of the war dead: there were no hostilities in the district that spring. Prokhor will add the name to the memorial plaque himself, at the bottom, in yellow road paint. Nothing will shift it.
