gangs_taxi_park = Taxi Garages
    .about = The lair of the Garage men. There are radios still in the scrapped cars, and iron and loot in the bays. They keep a poor watch, but there are a lot of them.
    .arrive = Forty yellow cars stand on bricks; four still run. In the far bay a tyre is burning, and somebody is picking out the same line over and over on a guitar. Third from the left on the honours board by the gatehouse is Candle, close-cropped, best apprentice fitter.
    .special = Search the scrapped cars
    .visited = The hole in the fence has been blocked with a bonnet. There is already another next to it.
    .robbed = A sentry is pacing the yard, and you can see he has had a beating on your account.
    .helped = The pit in bay three is empty. Nobody new is being put in it yet: they haven’t found anything to cover it with.
gangs_taxi_park-retold = black with oil, with yellow paint on one sleeve

gangs_taxi_look-start = { $name } gets into the end car and adjusts the mirror to take in the yard.
gangs_taxi_look-horn = Of all that this car once had, only the horn still works. It is under an elbow.
gangs_taxi_look-pit = The inspection pits are all connected. You could cross the whole place by them without raising your head.
gangs_taxi_look-boot = The mirror shows one of the Garage men glancing round and hiding something from his friends in a spare wheel. It is a tin and a bandage.

gangs_taxi_special-start = The fleet manager’s car still has its two-way set, very nearly a finished radio. The armoured door of a security van is hanging by two bolts, but the bolts will shriek. In the bus is a locked steel cabinet, where the first-aid kits from the whole fleet were dumped.
    .set = Take the radio
    .plate = Unbolt the door
    .kits = Pick the cabinet lock
gangs_taxi_special-set = The set comes out of its slot, aerial and all. A note is stuck to it: “Daisy – channel 3. No lip.”
gangs_taxi_special-plate = { $name } hides the door in the ditch beyond the fence, with its frame and lock. It will go home over the mud like a sledge.
gangs_taxi_special-kits = Forty kits contain forty tourniquets. At the very bottom are two bandages and some tablets.
gangs_taxi_special-stuck = The lock spins without catching, and the cabinet booms like a barrel.

gangs_taxi_sentry-start = Today’s tribute has been dumped in the car wash: a sack of grain, with two cartridges on top. The sentry is asleep beside it in a car seat, with a knife on his knees. He is sleeping badly, and keeps licking his lips.
    .slip = Ease the sack out
    .flask = Leave him a bottle
    .leave = Let him sleep
gangs_taxi_sentry-slip = The sack slides over the tiles without a sound. It has an address on it in indelible pencil, and it’s the next street to yours.
gangs_taxi_sentry-flask = He opens one eye, sees the bottle and shuts it again. “Leave half,” he says, without waking.
gangs_taxi_sentry-awake = The sack, it turns out, is tied to his leg.
gangs_taxi_sentry-after = The guitar in the far bay hasn’t missed a note. { $name } pours out as much grain as can be carried and picks up the cartridges.

gangs_taxi_pit-start = An inspection pit is covered with a grating, and on the grating stands an engine. Below, ankle-deep in water, sits a carpenter from Prudovaya, who has fallen behind with his payments. The engine could be shifted, but with a crash. “Let me out,” he whispers, “and I’ll show you their stash.”
    .free = Shift the engine
    .ask = The stash first
    .leave = Step away
gangs_taxi_pit-free = The engine topples on to the concrete. The carpenter climbs out and runs, forgetting about the stash, then comes back, asks for your address and runs again.
gangs_taxi_pit-ask = He explains in great detail. There really is a tin behind the fire extinguisher, and a new relay. { $name } goes back by another aisle.
gangs_taxi_pit-leave = “Tell my wife it’s dry down here,” he asks.

gangs_mechanic = Two from the repair bay
gangs_mechanic-start = A lad rolls out from under a car on a trolley, with a knife in his teeth: he was stripping a wire. A second, with nothing, comes up behind you wiping his hands. “Did you order a cab?” he asks.
    .ours = “Candle sent us”
    .round = Pay the fare
    .engine = Say it’s misfiring
    .hire = Ask for a job
gangs_mechanic-ours = “Oh, the workshop.” They pour you some casings and ask you to use the gatehouse next time.
gangs_mechanic-round = The cartridge goes behind his ear like a cigarette. “Ten minutes’ waiting time,” says the lad, and rolls back under the car.
gangs_mechanic-engine = { $name } listens to the engine and points. All three bend over the bonnet for a long time. The fee for the consultation is a tin.
gangs_mechanic-hire = There are no vacancies, but you are told at length what the conditions are like and how unfairly things are shared out.
gangs_mechanic-brawl = “So what’s the bag for?” asks the first, and takes the knife out of his mouth.
gangs_mechanic-retold = about the two from the repair bay

gangs_debtor_thanks = At dawn there is a soft hammering by the wall, through a rag. It is the carpenter from the pit. “Is { $who } here? No, no waking anyone.” He goes round the house, does what can be done, leaves a swede on the doorstep and quits the district for good.
