dry_fire_pond = The fire pond
dry_fire_pond-start = Behind the furniture factory Minka has found a fire pond that everyone had forgotten. The water is ankle-deep, green and moving. By noon the whole neighbourhood will know. Minka has had some and is all right so far, but that was ten minutes ago.
    .raw = Drink it as it is
    .strain = Filter it
    .distil = Run it through the still
    .leave = Go, and think better of it
dry_fire_pond-lucky = { $name } dips from the edge, pushing back the duckweed. It tastes like cold frog soup. You get away with it.
dry_fire_pond-sick = { $name } brings two buckets, and for the first time in a week everyone drinks their fill. The first to run for the yard is the one who praised it.
dry_fire_pond-strained = It comes through a drop at a time, and by halfway the filter has grown a green felt. But you can see the bottom of the mug.
dry_fire_pond-distilled = { $name } pours a swamp into the boiler, and what comes out of the coil is clear as a tear. It has a faint tang of hooch. Nobody complains.
dry_fire_pond-left = The buckets are carried back empty, right across the neighbourhood, in the worst of the heat. People are already running the other way.

dry_roof_sparks = Sparks
dry_roof_sparks-start = A shed is burning two doors down, and the wind is carrying scraps of blazing tar paper. One settles in your attic, among the sparrows’ nests. So far the smoking patch is the size of a plate. Dousing it would take exactly what you were going to drink today.
    .douse = Douse it
    .beat = Beat it with a jacket
    .carry = Get the things out
dry_roof_sparks-doused = The hiss is very brief. { $name } stands over the wet patch, then lays { G($g, "his", "her") } palms on it, then { G($g, "his", "her") } face.
dry_roof_sparks-beaten = { $name } thrashes the rafters until there is nothing left of the jacket but the collar. The sparrows sit on a wire and wait.
dry_roof_sparks-burnt = The fire is beaten out, but not before it has run up a sleeve. There is nothing even to cool the burn with.
dry_roof_sparks-carried = One corner burns out, and the fire goes no further. The neighbours help carry things out, and not everything carried out is found again.

dry_number_nine = Number nine
dry_number_nine-start = At the borehole today the first twenty will get their fill, and the rest a mug each. You are a hundred and forty-second. The old man with number nine is sitting against the fence with his sun hat pulled down, and for half an hour he hasn’t brushed off a fly. Nobody but you has noticed. The card with his number is lying on his knee.
    .take = Take the card
    .carry = Carry him home
    .stand = Wait your turn
dry_number_nine-taken = { $name } straightens the old man’s hat and steps up for number nine. They pour to the brim. The old man has a can of his own, with an address on the side; that { $name } leaves.
dry_number_nine-carried = The address is on his can: the chemist’s, entrance from the yard. { $name } carries him four blocks, and he weighs almost nothing. Meanwhile your turn comes and goes.
dry_number_nine-stood = { $name } stands until noon and gets what is due. Number nine is called three times.

dry_nine_asks = An old woman with a can is going along the queue, asking who drew for number nine. She hasn’t come to make trouble: she only wants to know if he had his drink in time. { $who } has told her that he did.

dry_nine_thanks = The chemist’s widow has learned that it was { $who } who carried her husband home. She wheels round his scales, burner and retort in a barrow – very nearly a pharmacy table. There are still tablets in the drawer, and sugar for the mixtures.

dry_mare_down = The carrier’s mare
dry_mare_down-start = Pakhom the water carrier’s mare lies down in the middle of Bondarnaya, still in the shafts. The barrel is empty; they were on their way to fill it. Pakhom fans her with his cap and pleads with her, calling her madam. People are already coming out of the yards with basins and knives, and for now they stand to one side.
    .water = Bring her water
    .lift = Haul her up by the reins
    .knife = Be first with a basin
    .shade = Close the shutters
dry_mare_down-risen = She gets up in three stages, like a folding rule. The people with basins drift off without looking at you. Pakhom says nothing, only takes a long look at the number of the house.
dry_mare_down-kicked = { $name } pulls; the mare lashes out, and connects. She gets up by herself an hour later, when the shade reaches her.
dry_mare_down-meat = { $name } takes a step, and then everyone does. Pakhom is edged aside politely. A piece is put by for him too, on his cap.
dry_mare_down-shade = An hour later there is no mare in the street, and no people. You don’t ask whether she got up.

dry_mare_stops = The mare stops at your gate of her own accord and won’t move until { $who } comes out. “What can you do with her?” says Pakhom, and opens the tap. He hands over the sugar he was keeping for her, too.

dry_man_in_shafts = Pakhom pulls the barrel himself now, in the horse’s collar. He gets halfway down the street, and you have to share with those he doesn’t reach. They remember that it was { $who } who took the first step.

dry_gripes = The gripes
dry_gripes-start = All five next door are down with it, and you have flies in common. This morning somebody in your own house has an inward look and doesn’t want breakfast. The dishes haven’t been washed for a fortnight, only wiped. Granny Ustya shouts across the street that today there’s still time.
    .brew = Brew bitter herbs
    .wipe = Wipe all with alcohol
    .wash = Wash dishes and hands
    .wait = Hope for the best
dry_gripes-brewed = The brew is so bitter it makes your ears ache. { $name } sees that everyone finishes it. By lunchtime all stomachs are quiet.
dry_gripes-wiped = { $name } wipes the spoons, the mugs and the door handles. The house smells like a hospital, and even the flies leave.
dry_gripes-washed = Hands are washed in one basin, eldest first. One of you turns out to have freckles.
dry_gripes-waited = The day is spent stealing glances at one another.
dry_gripes-all = The best doesn’t happen. By evening a path has been worn to the end of the yard.
dry_gripes-one = Only one of you goes down with it. That mug is kept apart.

dry_chlorine_squad = The sanitary round
dry_chlorine_squad-start = Two women in rubber boots are going from house to house with a sack of bleaching powder. Their orders: raw food and water of unknown origin to be limed, floors to be sluiced. It does kill the infection. The senior one has been on her feet since five, and says she has yet to meet water of known origin.
    .treat = Pour them a glass each
    .talk = Talk them into passing
    .allow = Let them in
dry_chlorine_squad-treated = “Now that’s what I call disinfected,” says the senior one. They sit on the porch with their boots off, and leave you some reagents and a packet of tablets that isn’t on the books.
dry_chlorine_squad-passed = { $name } says this house has been done already. The senior one knows it hasn’t, and ticks it off with relief.
dry_chlorine_squad-angry = “My sister talked them out of it too,” says the senior one, and tips a double measure into everything that opens.
dry_chlorine_squad-limed = The waste of food brings tears to your eyes, or perhaps that is the bleach. Still, there are no flies until evening.

dry_four_minutes = Four minutes
dry_four_minutes-start = Something clicks on the roof, and nobody can think what it is. Then it clicks again. The cloud is a small one, with the sun already showing at its edge: there will be about four minutes of rain. It pours hardest in the middle of the street, off the tram shelter, but that spot is under fire.
    .gutter = Man the rain collector
    .street = Basins to the shelter
    .stand = Just go out in the yard
dry_four_minutes-gutter = { $name } dashes between gutter and barrel and doesn’t lose a drop. The rain itself { G($g, "he", "she") } never sees.
dry_four_minutes-street = { $name } stands in the middle of the street with two basins. In the hills they must all have run out with their mess tins too.
dry_four_minutes-shot = Somebody in the hills has stayed at his post. { $name } crawls back to the gate, pushing a basin along in front.
dry_four_minutes-stood = You stand with your heads back and your mouths open. It smells of laid dust. Ten minutes later the yard is dry, but you aren’t yet.

dry_tanker_stops = The tanker
dry_tanker_stops-start = A garrison tanker stalls at the gate. The driver lifts the bonnet without looking under it and tells the darkness that it’s a serious breakdown, about fifteen minutes’ worth. And that there’s a nice smell coming from your yard. His mate is smoking by the rear tap, with a tyre iron.
    .one = Bring out a bottle
    .two = Bring out two
    .siphon = Siphon on the sly
    .deny = “You imagined it”
dry_tanker_stops-one = The tap leaks for exactly as long as { $name } has buckets to put under it. The tanker stays until dawn, and nobody comes near the house.
dry_tanker_stops-two = For the second bottle a tin falls out of the cab. The driver asks your name and promises to break down again some time.
dry_tanker_stops-siphoned = { $name } lies under the tanker with a hose while, overhead, they discuss whether there is anyone in the house. They decide there isn’t.
dry_tanker_stops-caught = The bucket clanks against a spring. The mate treads out his cigarette and walks towards the house, patting the tyre iron.
dry_tanker_stops-denied = “It happens,” says the driver. His mate goes to make sure he imagined it.

dry_tanker_again = Another breakdown
dry_tanker_again-start = The tanker breaks down in the same place. The driver asks if { $who } is in: it’s the major’s name day, and they need alcohol, or at least a couple of bottles. Tonight he is open-handed. The load is meant for the fever ward, admittedly, but he says nobody there ever measures it.
    .spirit = Sell alcohol
    .bottle = Sell moonshine
    .send = Send him to the ward
    .empty = Shrug
dry_tanker_again-spirit = Alcohol is paid for out of army stores: tins, a bandage and water from the major’s private barrel. The ward will get its due; { $name } asks twice to be sure.
dry_tanker_again-bottle = The water comes out of that same tanker. { $name } knocks on it from the bottom up, listening for where the hollow starts.
dry_tanker_again-sent = { $name } promises to ask the medic first thing tomorrow how much arrived. The engine starts at once. The mate stays behind to say goodbye in his own way.
dry_tanker_again-empty = “But I’ve already promised,” says the driver sadly. They decide to have a look for themselves.

dry_man_with_basin = Man with a basin
dry_man_with_basin-start = { $name } finds a man at the barrel with an enamel basin. He doesn’t run. His wife is in labour, he says, the midwife wants water, and he has tried six yards already. He tugs at his ring, but it won’t come off. His two brothers-in-law are waiting behind the fence, and they won’t leave without water.
    .give = Fill the basin
    .sell = A dipper for the ring
    .chase = Throw him out
dry_man_with_basin-given = He carries the basin across the yard so slowly that { $name } can’t bear it and takes the other side. Towards morning, three doors down, somebody gives a thin, angry cry.
dry_man_with_basin-sold = The ring is got off with a thread. He looks into the basin, where the bottom is barely covered, and says thank you.
dry_man_with_basin-chased = He goes out clutching the basin to his chest. There is a short conference behind the fence, and the fence begins to rock.

# she: the baby
dry_baby_named = The man with the basin brings a tin and a twist of sugar: it’s a girl. He was told that the water came from { $who }, and wanted to name her accordingly, but his wife had already called her Raina.

dry_fire_insurance = Insurance
dry_fire_insurance-start = A young man in a clean shirt offers to insure the house against fire. It’s a dry summer, he says, one match would do it, and he shows you which. The premium is payable in water or moonshine. You needn’t pay at all if you can suggest somebody who could. There are four men behind him, one with a petrol can.
    .water = Pay in water
    .bottle = Pay in moonshine
    .point = Name the cobbler
    .refuse = Slam the door
dry_fire_insurance-paid = He chalks an umbrella on the gate. Two houses burn on Bondarnaya that night, neither with an umbrella.
dry_fire_insurance-pointed = { $name } mentions that the cobbler opposite shaves every day. The young man is obliged. The one with the can lingers by your porch: something for their trouble.
dry_fire_insurance-refused = The woodpile goes up. They are waiting for you to run and put it out, and leave the door.

dry_cobbler_moves_in = The cobbler lives under your fence now, in the shade. He never had any water; he shaved dry, to keep up standards. He is forever wondering who told tales on him, and { $who } listens to his theories.

dry_full_bath = A full bath
dry_full_bath-start = In a ground-floor flat there is a bath full of water, with a carp swimming in it. On a stool beside it sits an old man with dry lips. His wife brought the carp home in May, when the river was going, and popped out again for some dill. “The fish wouldn’t last without me,” he says. “Only I’ve nothing to feed it.”
    .bail = Take water and fish
    .swap = Give the carp a vegetable
    .ask = Ask for a mugful
    .leave = Pull the door to
dry_full_bath-bailed = When the water is down to a hand’s depth, the carp lies on its side. The old man doesn’t interfere. “Whatever shall I tell her?” he says.
dry_full_bath-swapped = He crumbles the vegetable with a fingernail and watches the carp take it. Then he bails out some water for you himself: “Up to the fin is enough for him.”
dry_full_bath-mug = He dips from the end where the carp isn’t, and apologises to it.
dry_full_bath-shout = The old man throws himself across the bath and calls for his wife, loud enough for the whole yard.
dry_full_bath-retold = about the old man with the carp

dry_truce_at_pipe = At the pipe
dry_truce_at_pipe-start = Water seeps from a broken pipe in a gully, and there is a queue for it: two old women, a garrison corporal and a soldier from the hills. Nobody sees anybody. Weapons are left at the top, by the bush; that is the custom here. The nearest rifle, with its cartridges, lies two steps from you.
    .queue = Join the queue
    .bottle = Pass a bottle round
    .rifle = Take the rifle
    .leave = Skirt the gully
dry_truce_at_pipe-queued = The soldier from the hills holds the funnel for you. His nose is peeling. At the top he picks up what is his and goes without looking back.
dry_truce_at_pipe-bottle = They drink looking in different directions. You are let through to the front, and later a tin with an unfamiliar label turns up in the bag.
dry_truce_at_pipe-rifle = { $name } makes off through the bushes, bent double. Back there somebody asks, “Who took it?” and all at once it is very quiet.
dry_truce_at_pipe-seen = The sling catches on the bush. The corporal and the soldier from the hills do the beating together, while the old women hold their flasks.
dry_truce_at_pipe-retold = about the queue at the broken pipe

dry_pipe_mined = Nobody goes to the pipe in the gully any more: since { $who } reached for that rifle, both sides have been firing on it. The water runs into the ground. Grass has grown up round it, and can be seen a long way off.

dry_lime_door = Lime on the doorstep
dry_lime_door-start = The step is white with lime, and the door is propped shut from outside with a stake. Through the little window you can see a woman on the floor, and a table with a tin and some sugar on it. “Don’t come in, I’m catching,” she says. “The bucket’s in the corner and I can’t crawl that far. I can’t eat anyway.” A stick would reach the table.
    .water = Lower her your flask
    .nurse = Go in and help her drink
    .hook = Hook the food out
    .leave = Leave the window
dry_lime_door-watered = The flask goes down on a string, straight into her hands. She ties on the sugar for the way back, and tells you to bake it in the sun.
dry_lime_door-nursed = { $name } drags the bucket over and holds the woman’s head, trying to breathe into one shoulder. She insists that the tin be taken.
dry_lime_door-caught = She drinks, has a fit of coughing and apologises at length. { $name } takes the tin, and on the way back feels a chill.
dry_lime_door-hooked = She watches the tin travel across the table. “Left a bit,” she says. “You’ll drop it.”
dry_lime_door-retold = about the door propped shut from outside
