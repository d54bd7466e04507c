dry_feldsher = Irma the medic
dry_feldsher-start = Irma, the medic from the fever ward, finds you by the smell. Her arms are cracked to the elbows from bleach. For alcohol she will give you medicine and bandages. Or she can give food and water: rations come by yesterday’s list, and the list got shorter overnight.
    .cures = Take the medicine
    .rations = Take the rations
    .keep = Keep the alcohol
dry_feldsher-cures = She counts out the tablets and dictates how to take them. She carries the bottle off inside her coat, supporting it like a newborn.
dry_feldsher-rations = The tins have bed numbers on them in indelible pencil. { $name } tries to rub one off, but that would take spit.
dry_feldsher-keep = “Then at least wash your hands in it,” she says. “It needn’t all go inside.”

dry_officers_cook = The staff cook
dry_officers_cook-start = The colonel fancies cold summer soup. The cook has been round half the city with his mess tins: he can make the kvass and he has the meat, but there isn’t a blade of green anywhere. If he has none by lunch, tomorrow he’s in the trenches. Headquarters has its own water, and the cook doesn’t measure it.
    .herbs = Give him herbs
    .greens = Give vegetables
    .refuse = Nothing grows here
dry_officers_cook-herbs = He buries his face in the bunch. The mess tins stay with you: water in two, grain in the third.
dry_officers_cook-greens = He flicks the skin with a fingernail and listens. He produces the tins from under his chef’s hat and notes the address on his cuff.
dry_officers_cook-refuse = The cook looks at the green on your fingers and asks if it’s far from here to the front line.

dry_cook_orders = The colonel liked it. The cook sends an orderly with a can of water, a tin and some fertiliser from the headquarters flower bed. The note says that { $who } is to keep up the watering.

dry_wake = The wake
dry_wake-start = A woman in a black wool dress; it’s the only black she has. Her husband was a stoker, and before he died he told her where he had drained the boiler. There is plenty of water, and nothing to drink to his memory. For two bottles she offers water, a tin and the tablets he didn’t finish.
    .sell = Sell two bottles
    .give = Bring one to the wake
    .refuse = Refuse
dry_wake-sold = She holds both up to the light. “He’d have said it was on the weak side,” she says, and at last she cries, without tears.
dry_wake-given = You sit in the boiler room, where it’s cool, and hear about a man you never knew. By the third glass you miss him badly, and for some reason life is easier. They send you home with a kettle of water.
dry_wake-refused = She nods and walks on, down the sunny side.

dry_changer = Burtsev’s dealer
dry_changer-start = Behind the dealer a boy wheels a keg on a pram. Today’s rate is a can of water for a ring or a bottle. He buys water too, with other people’s rings, and then he’ll show you what else is in the pram. You can have three days’ credit; he calls the interest evaporation.
    .ring = Jewellery for water
    .bottle = Moonshine for water
    .sell = Sell water
    .credit = Buy on credit
    .pass = We’ll manage
dry_changer-bought = He pours through a funnel, then shakes the funnel out over the keg.
dry_changer-sold = He tastes your water, rinses his mouth with it and spits it into the keg. He holds out a handful of rings for you to choose from.
dry_changer-credit = { $name } signs the book. It is page one hundred and nine, with plenty of familiar names higher up.

dry_debt_due = The dealer comes with the book and two porters, and shows you where { $who } signed. The water is poured into the keg. The evaporation they take in goods.

dry_coppersmith = The coppersmith
dry_coppersmith-start = The coppersmith is wound about with tubing, like a brass band. Before the war he made samovars, and went to prison twice for what else he made. You can have a coil for nothing if you help him lug the rest as far as the corner. A column, for alcohol, costs a mug of water.
    .coil = Help for the coil
    .column = Buy the column
    .browse = See what else he has
    .pass = No, thanks
dry_coppersmith-coil = The corner turns out to be beyond the station. Still, { $name } comes back with a coil, a boiler and a twist of sugar for the first batch.
dry_coppersmith-column = He drinks in sips, and between sips explains what goes where. “The first glass is for the enemy,” he says in parting.
dry_coppersmith-browse = He turns full circle so that you can see all the stock.

dry_seed_woman = Woman with a box
dry_seed_woman-start = She has her balcony on a handcart: boxes of earth, a watering can, a cold frame with a little motor. The house burned down, but the balcony fell in one piece. She has nothing to water it with and nowhere to put it. For a mug of water she’ll give you whichever you need more, plant food included.
    .box = Take the herb box
    .frame = Take the vegetable frame
    .browse = Trade
    .pass = Wish her luck
dry_seed_woman-box = She drinks half the mug and pours half into the box, which is yours now. “It likes the morning sun,” she says.
dry_seed_woman-frame = She shows you where the frame sticks and how to thump it. Without it the cart rolls easily, and she doesn’t know where to.
dry_seed_woman-browse = Everything is in chemist’s envelopes and labelled: what it is, when to sow it and who it came from.

dry_confectioner = The confectioner
dry_confectioner-start = The confectioner from Clock Square has been living on his stock for over a week. He speaks with difficulty: everything has stuck together. He will give any amount of sugar for a mug of plain water. Or for something bitter, even a leaf.
    .mug = Pour him a mug
    .mint = Give a bitter herb
    .browse = See his stock
    .pass = We’re short too
dry_confectioner-mug = He drinks with his eyes shut. “So delicate,” he says. “And to think there’s nothing in it.”
dry_confectioner-mint = He chews the wormwood, and peace spreads over his face. To the sugar he adds a small bag of flour.
dry_confectioner-browse = He ties a ribbon round every purchase. He knows no other way.
