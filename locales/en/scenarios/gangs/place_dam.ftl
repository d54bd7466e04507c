gangs_dam = Dyke Market
    .about = The only place where neither gang shoots. Cartridges, knives and working guns will buy food and bandages here.
    .arrive = There is water on both sides, and down the middle, in a single row, sit people with wick lamps. At the entrance is a trough: knuckledusters go in it, and are sorted out again afterwards. A Depot loader and a Garage driver are bidding for the same comb.
    .special = Walk the stalls
    .visited = The water has risen by a hand, and the row is more cramped. Prices have risen too.
    .robbed = When you appear, hands are cupped over the lamps, one after another, all the way to the sluice.
    .helped = Somebody small tugs your sleeve and shows you who is giving full weight today.
gangs_dam-retold = sooty, with new prices for everything

gangs_dam_look-start = { $name } climbs on to the sluice hut.
gangs_dam_look-eye = A man is already sitting up there, looking too. You look together, and then he says there is a charge.
gangs_dam_look-rows = From above you can see that the only trading is in the middle, and those at the ends are there for show. That is half the dyke you needn’t walk.
gangs_dam_look-net = A cord is tied to the rail, and on the cord is a fish trap. The owner hasn’t been for some time: the two bream have lost weight.

gangs_dam_special-start = Nobody here remembers money. Three cartridges get you a tin and a bandage; a knife, two bream. A working pistol goes to the man in the raincoat, for two tins, a bandage and tablets. Everything else is swapped for what you can agree.
    .rounds = Lay out cartridges
    .blade = Sell a knife
    .gun = Sell a pistol
    .rows = Ask some prices
gangs_dam_special-rounds = Each cartridge is shaken by an ear and tested with a tooth. “Bondarnaya make? Bring more.”
gangs_dam_special-blade = The fisherman shaves his forearm with the knife, blows off the hairs and picks out two of the bigger bream.
gangs_dam_special-gun = The pistol vanishes into the raincoat as if it had never been. For a second a doctor’s white coat shows underneath.
gangs_dam_special-rows = { $name } walks along the lamps, hands in plain view. The goods lie on oilcloths, one of each; the rest is under skirts.

gangs_dam_thief-start = A girl is running along the dyke with a loaf, and the baker is pounding after her. Thieves here are thrown in the water, that’s the law, and the water is icy. Whoever catches her gets the loaf and a cartridge. She is running straight at you.
    .trip = Trip her up
    .cover = Get in the baker’s way
    .leave = Stand aside
gangs_dam_thief-trip = The baker pays up honestly. It isn’t a loud splash. She surfaces below the sluice; { $name } waits on purpose to see.
gangs_dam_thief-cover = The baker and { $name } go loudly and at length into who wasn’t looking where. Later an onion turns up in a pocket. There is no telling when the girl found the time.
gangs_dam_thief-leave = She tears past, biting as she runs: what’s eaten can’t be taken back.

gangs_dam_sluice-start = All that the river has carried out of the flooded yards has fetched up against the sluice grating: crates, bundles, a whole wardrobe. The nearest can be reached from the footbridge. The rest means going chest-deep in meltwater, and you won’t get away with that.
    .wade = Wade in
    .hook = Fish from the bridge
    .leave = Let it float
gangs_dam_sluice-wade = The legs vanish at once. { $name } heaves crate after crate on to the footbridge, and for a long time afterwards can’t unclench { G($g, "his", "her") } teeth.
gangs_dam_sluice-hook = Three times the bundle slips off the stick. Somebody tied it with care, in a bow.

gangs_mokeevna = Mokeyevna
gangs_mokeevna-start = The mistress of the dyke sits in a chair out of a barber’s shop. Behind the chair are her two sons, one with an axe. She writes nothing down and forgets nothing. “I can do you credit,” she says. “In three days the boys will come round and choose for themselves, five things or so.”
    .news = Treat her and listen
    .credit = Take the credit
gangs_mokeevna-news = For one cigarette { $name } learns who sells what, who waters it down and who is best avoided. The change is a turnip.
gangs_mokeevna-credit = A tin and a bag of grain. She doesn’t ask for the address: “Bondarnaya, with the porch in two halves. Off you go.”
gangs_mokeevna-retold = about the old woman in the barber’s chair

# she: Mokeyevna
gangs_dam_debt_due = Mokeyevna’s sons come at dawn and take off their boots in the passage. “{ $who } had some things,” says the elder. They are a long time choosing, and consult each other. As they leave, they say their mum sends her regards.
