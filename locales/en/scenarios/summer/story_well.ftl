dry_old_plan = The old plan
dry_old_plan-start = Serafima Pavlovna drew plans for the water board for forty years. She comes with her granddaughter Nyuta and a tracing: under the floor of your shed is a filled-in well, where the coopers used to soak their staves. It’s five metres down or so, and that’s a guess. She leaves the tracing with you. Burtsev, who owns the last borehole, pays well for such papers, and then nobody sees them again.
    .dig = Start digging
    .sell = Take it to Burtsev
    .lend = Let them do the digging
dry_old_plan-dig = { $name } takes up the floorboards and by noon is chest-deep in the ground. Nyuta drags the buckets away. Serafima Pavlovna rubs each handful between her fingers and says, “Not yet.”
dry_old_plan-sell = Burtsev turns out to be small and polite. He pours it himself, brimming, and adds some sugar. That evening his men board up the shed, and { $name } tells Serafima Pavlovna that the tracing blew away in a draught.
dry_old_plan-lend = { $name } unlocks the shed for them. Until dark you can hear the scraping of a coal scoop and a child’s spade.

dry_wet_clay = Wet clay
dry_wet_clay-start = In its sixth metre, the pit that { $who } began gives a squelch. Several buckets gather overnight: plenty for the house, or a mug each for the street. Serafima Pavlovna has taken to her bed and doesn’t know yet; Nyuta is with her. Burtsev’s clerk is already strolling about by the gate.
    .open = Tell the street
    .hide = Say it’s dry
    .lease = Lease it to Burtsev
dry_wet_clay-open = { $name } takes the shed door off its hinges. The first mug is carried the length of the street to Serafima Pavlovna, in both hands. You get your share like everyone else.
dry_wet_clay-hide = “Then I was out by a fathom,” says Serafima Pavlovna, and turns to the wall. “I’m sorry to have troubled you.” { $name } covers the pit with planks and sprinkles them with dust.
dry_wet_clay-lease = The clerk hands over some tins and padlocks the shed. { $name } is to stand by the padlock with the measuring mug. The mug has a false bottom.

dry_short_measure = The measuring mug
dry_short_measure-start = Burtsev remembers who brought him the tracing: { $who }. He needs people like that on the tap. The work is simple, the measuring mug has a false bottom, and you split the difference. The tracing is right there under the carafe, next to the key of your shed. Outside the window Nyuta stands in the queue with a number on her palm.
    .serve = Work the tap
    .steal = Steal tracing and key
    .refuse = Refuse
dry_short_measure-serve = { $name } pours up to the line, looking at the line. Nyuta peers into her can and says, “Thank you. It was heavier to carry yesterday.”
dry_short_measure-stolen = Burtsev goes out to see to a noise in the queue, and the carafe is left standing on a bare table. The whole street digs, in three shifts. By nightfall Serafima Pavlovna is rubbing clay between her fingers and saying, “There.”
dry_short_measure-beaten = They catch up in the yard. During the beating { $name } manages to throw the bundle over the fence, into the queue. By nightfall the street has dug down to water; you have other things on your mind that day.
dry_short_measure-refuse = “A conscience is a fine thing,” says Burtsev. “A pity yours works alternate days.” The glass he had already poured goes into the rubber plant.

dry_cave_in = The cave-in
dry_cave_in-start = There is a dull thud in the shed, and dust comes out of the door. Nyuta runs out after it. They were digging without props: { $who } gave them the key, and they didn’t like to ask for planks. Serafima Pavlovna is at the bottom, buried to the shoulders. She reports in a level voice that the side is about to go again, and that her feet are wet.
    .shore = Shore it up with planks
    .climb = Go down as it is
    .hold = Hold Nyuta back
dry_cave_in-saved = { $name } digs her out by hand and passes her up. Her stockings are thick with wet clay, and she won’t have them taken off until the whole street has seen. By evening there is a queue at the shed.
dry_cave_in-crushed = The old woman is pulled out in time, and { $name } takes the side of the pit across the back. The whole street turns out to dig. A dent is left in the bottom, and it slowly fills with water.
dry_cave_in-lost = { $name } holds Nyuta round the middle. There is just time for the voice below to say, “Five forty, write it down.” Then the side goes.

dry_carbolic = A sanitary measure
dry_carbolic-start = Since { $who } gave the street a well, Burtsev’s queue has halved. He comes in person, with a paper about infection and two porters. The porters have a can of carbolic and terrible hangovers. Serafima Pavlovna is standing in the door of the shed, but she doesn’t weigh much. “Take her away,” Burtsev asks. “I’ll pay.”
    .sit = Sit on the well and shout
    .swap = Square the porters
    .yield = Take her away for pay
    .stay = Stay indoors
dry_carbolic-stood = { $name } sits down on the rim of the well. Prokhor sits down alongside, then Granny Ustya, and then there is no more room. Burtsev folds his paper in four and says somebody will call later, without him.
dry_carbolic-dragged = The street watches through its shutters. { $name } hangs on to the windlass until the porters are tired of hitting. Meanwhile Nyuta carries the can off somewhere.
dry_carbolic-swapped = The porters step round the corner with the can for a moment. Then they solemnly pour the well’s own water into it. Burtsev sniffs the air, but all he can smell is the porters.
dry_carbolic-paid = { $name } takes her by the elbow, and she comes, because she is used to trusting you. Behind you the glugging goes on for a long time.
dry_carbolic-poured = They move her aside like a chair. It smells of carbolic until evening, and until evening those who haven’t heard keep coming to the shed with buckets.

dry_wet_rope = The wet rope
dry_wet_rope-start = Nyuta comes for her spade and sees the rope in the shed. The rope is wet. Her grandmother has been feverish for three days and keeps going over her figures to find where she was out by a fathom: { $who } did say it was dry. Nyuta asks no questions. She stands there touching the rope.
    .open = Open the well to all
    .carry = Buy silence with water
    .silent = “That’s the dew”
dry_wet_rope-open = { $name } goes to Serafima Pavlovna and tells her everything. “Five forty?” she asks. “I told you so.” The street bails the well dry and doesn’t say good morning to you.
dry_wet_rope-carry = Nyuta takes the can. She will tell her grandmother she queued for it. In the doorway she turns round: “Can I tell her she wasn’t wrong?” { $name } shakes { G($g, "his", "her") } head.
dry_wet_rope-silent = “Yes,” says Nyuta. “There’s a lot of dew just now.” She licks her fingers and leaves without the spade.

dry_brass_key = The key to the tap
dry_brass_key-start = Burtsev has caught the fever, and his guards were gone within the hour. He lies alone in his office among full demijohns. He sends the key of the borehole to you: { $who } at least knows the business. Some three hundred people are waiting at the tap in silence, and every one of them has been given short measure.
    .keep = Run it yourselves
    .give = Go out, give up the key
    .drop = Send the key back
dry_brass_key-keep = { $name } rubs the old price off the fence and, after some thought, writes up the same one. The queue moves forward a step. At the back several men are settling something, with their eyes on your house.
dry_brass_key-give = { $name } shows everyone the false bottom and gives the key to Serafima Pavlovna. There is a long silence. Then somebody says, “Back of the queue,” and that is all the punishment there is.
dry_brass_key-stoned = { $name } doesn’t get to the end about the false bottom: half a brick comes flying out of the queue. Nyuta picks up the key. The tap is opened and never shut again.
dry_brass_key-drop = By evening the tap has been knocked off with a crowbar. For ten minutes water shoots into the sky; then the pump chokes on sand.

dry_girl_digs = Five forty
dry_girl_digs-start = There is scraping in the shed again at night. It is Nyuta, digging next to the place that { $who } dragged her away from. On her palm, instead of a queue number, she has written “5.40”. She is about a metre and a half down.
    .dig = Everyone digs
    .hire = Hire a digger
    .fill = Fill it in, lock up
dry_girl_digs-dig = You dig until dark, with props, keeping clear of that place. At five forty Nyuta tells you to stop and goes down herself. For a long time there is no sound from below; then you hear her drinking.
dry_girl_digs-hired = The gravedigger does it in a day. He says it’s the first time all summer he has dug for the living, and it’s come out deeper than usual. Nyuta checks with a string: five forty.
dry_girl_digs-fill = { $name } fills in the pit in a quarter of an hour. Nyuta watches, then spits on her palm to rub off the figures, but she has nothing to spit with.

dry_street_turn = The well now has a book and a rota. { $who } is down as number one, and somebody has already queued for that number: there is a can of water on the porch, and a cucumber on the can.

dry_night_bucket = Water is drawn from the shed before dawn, with a rag wrapped round the bucket. { $who } has made it a rule: go out with dry lips, and walk slowly like everyone else.

dry_wages = The clerk brings what { $who } has earned from the false bottom. It is water like any other. Somebody has drawn a mug on the gate in charcoal.

dry_plan_from_memory = Serafima Pavlovna is drawing the plan again from memory, on wallpaper. She calls to ask whether { $who } remembers which way that draught was blowing. Nyuta has already searched all the yards.

dry_after_common = { $name } lives in a new block, with a bath, but goes to Bondarnaya for water to make tea, two trams each way. It is hard and tastes of oak. Visitors are polite about it.

dry_after_secret = { $name } can’t drink in front of people. At work { G($g, "he", "she") } takes the glass behind a cupboard, and in company says { G($g, "he", "she") } isn’t thirsty. The doctor finds nothing wrong with { G($g, "his", "her") } throat.

dry_after_sold = Many years later { $name } sees that tracing in the city museum. The label says: “Saved by an unknown resident”. The attendant asks if she should fetch some water.

dry_after_dug = A metre and a half down, the side still bears the mark of the shovel { $name } used. When the pit is lined with brick, Nyuta asks them to leave that spot uncovered.
