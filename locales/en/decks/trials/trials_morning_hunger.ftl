licked_tin = The empty tin
licked_tin-start = A tin turns up behind a loose board, licked until it shines. It was never in the common count. It may have been there since peacetime, left by the people who lived here before. The tin is set down in the middle, and everyone tries not to look at anyone else’s lips.
    .search = Turn out all pockets
    .blame = Take the blame
    .drop = Toss it, forget it
licked_tin-search = { $name } goes first. Then come other people’s bundles, linings, boots; then the board itself is torn off.
licked_tin-nothing = There is no food. In somebody’s lining is a packet of letters, none of them sent, and now everyone has seen them.
licked_tin-cache = Behind the board is a rat run, and in it a second tin, unopened, under pre-war dust. Nobody knows how to apologise, so everyone speaks very highly of the tin.
licked_tin-blamed = “It was me,” says { $name }, who has never seen the tin before, and pushes away { G($g, "his", "her") } morning share. At once everyone breathes more easily.
licked_tin-dropped = { $name } slings it into the weeds. That evening somebody counts the stores, and afterwards so does somebody else.

tin_paid_back = In the morning, on the spot where the empty tin stood, there is a full one. Under it is a scrap of wallpaper, in block capitals: “{ $who } had nothing to do with it.” Nobody tries to recognise the writing.

tin_light_sleep = Not another word has been said about the tin that { $who } threw away. It is just that now, whenever anyone gets up in the night, the snoring stops in the other corner.

pink_wheat = Pink wheat
pink_wheat-start = A sack falls off a lorry at the bend. The wheat in it is plump and bright pink: seed grain, treated with pesticide. Some say the poison comes off after three rinses, others that it doesn’t. Rolled in ash, the colour won’t show, and at the market they will take it without looking.
    .wash = Rinse and keep it
    .sell = Sell it as clean
    .sow = Save it for sowing
    .dump = Tip it in a crater
pink_wheat-clean = The water runs crimson, then pink, then no colour at all. { $name } eats a spoonful and sits still for two hours, listening to { G($g, "his", "her") } insides. Nothing.
pink_wheat-sick = { $name } does the tasting, and by noon { G($g, "his", "her") } lips are numb. The top half of the sack has to be thrown out. The bottom half seems all right.
pink_wheat-sold = It goes in ten minutes, by the glassful. { $name } tells everyone to rinse it well. All grain sellers say that.
pink_wheat-saved = { $name } rubs a grain between { G($g, "his", "her") } fingers: spring wheat, a good variety. { G($g, "He", "She") } hangs the sack up high and writes on it “For sowing”. Nobody in the house has looked so far ahead before.
pink_wheat-dumped = { $name } covers the grain with bricks so that nobody will dig it up, then shakes out the sack and takes it home.

pink_wheat_buyer = A man is going along Bondarnaya with a glass of grey wheat, describing the person who sold it. It is a very good likeness of { $who }. He had none himself; he gave it all to his family. Nobody has pointed out the house yet, but he is running out of street.

false_ceasefire = Peace
false_ceasefire-start = There has been no firing since the night, and someone has shouted that it’s signed. Tables are carried out into Bondarnaya. People open the last they have, dance on the broken glass, and give a tin for a drink or a cigarette: after all, tomorrow there will be deliveries of everything. From your roof you can see lorries climbing into the hills, heavily laden.
    .feast = Join the feast
    .buy = Wheedle tins from them
    .warn = Mention the lorries
    .home = Stay at home
false_ceasefire-feasted = You say nothing about the lorries, and after the second song you start thinking yourselves that perhaps they have come for their things. You all boast about what you have hidden away. At six in the evening the shelling begins.
false_ceasefire-hoarded = { $name } goes along the tables, congratulating people and promising to pay back double tomorrow. They wave it away: oh, just take it.
false_ceasefire-heeded = { $name } takes anyone who wants to see up to the roof, one at a time. They come down in silence and clear what is theirs from the tables. The accordionist plays to the end of the verse.
false_ceasefire-beaten = It is a woman who does the hitting, with a ladle, crying as she does it. Still, one or two housewives slip their unopened tins under their aprons.
false_ceasefire-stayed = Until six in the evening you can hear the accordion. After that you can’t.

false_peace_debts = The street, having eaten everything in one day, has been trying to remember who wasn’t drinking. It has remembered: { $who }, with a shopping bag. In the morning some eight of the neighbours are standing at your gate. They stand a while and go home, until dark.

false_peace_tin = A neighbour brings one of the three tins she didn’t get round to opening on the day of the “peace”. She says it is only right, but she still can’t stand the sight of you. If it weren’t for { $who }, she would have had one whole happy day.

carrier_pigeon = The pigeon
carrier_pigeon-start = A pigeon flies into the house and settles, one injured wing stuck out. There is a casing on its leg, and in it a cigarette paper: forty names in tiny writing, with “alive” against each. It is from Zarechye, for their families outside the ring. In a couple of days it could fly again. It is surprisingly plump.
    .nurse = Nurse it
    .soup = Cook it
    .post = Sort the addresses
    .out = Put it on the ledge
carrier_pigeon-nursed = The pigeon moves into a hat. One corner of the paper is still blank, and { $name } adds: “Bondarnaya, alive.”
carrier_pigeon-eaten = { $name } doesn’t throw the paper away, but puts it in a pocket. In there, all forty are still alive.
carrier_pigeon-sorted = { $name } knows a man who knows a boatman. The walk takes half the day, but the list is accepted and signed for. The pigeon is thus relieved of its duties.
carrier_pigeon-ledge = It sits there until noon. Then it is not on the ledge, and there is a little smoke from next door’s chimney.

pigeon_comes_back = The pigeon that { $who } nursed flew away, and today it is sitting in the hat again. There is a new paper in the casing: “Everyone got theirs. Nobody knows who that is on Bondarnaya, but we drank to you as well.”
