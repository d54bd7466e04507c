covered_market = Covered Market
    .about = At night they swap anything for anything there. Plenty of goods under the counters, and all of it has an owner.
    .arrive = Some fifteen wick lamps burn under the market dome, a long way apart. People trade in whispers and keep their wares inside their coats. At the entrance two men in good shoes sell nothing and watch everyone’s hands.
    .special = Browse the stalls
    .visited = The lamps have moved closer to the walls: there is a new hole in the dome.
    .robbed = As you come in a whisper runs along the rows, and one after another the flames are cupped in a hand.
    .helped = The two at the entrance look away, which here amounts to a bow. Someone in the dairy row waves a ladle.

covered_market_look-start = { $name } walks along the gallery above the stalls, with the air of someone looking for a friend.
covered_market_look-prices = An August price tag has survived on a pillar: watermelons. { $name } stands in front of it longer than { G($g, "he", "she") } meant to.
covered_market_look-rounds = From above it is clear which rows are being minded and which nobody pays for. There are more of the second kind.
covered_market_look-drain = The floor of the vegetable row slopes. Everything that fell off the counters rolled into one corner, behind a grating, and stayed there: a turnip, an onion, somebody’s parcel.

covered_market_special-start = Food is kept in the meat row, medicines in the flower row. Hardware is shown behind the fridges, one customer at a time. There is only time to get round one of them.
    .food = Price the food
    .pills = Ask for medicine
    .iron = Look at weapons
    .friend = Try a friendly stall
    .fine = Hush up the past
covered_market_special-food = The butcher lays his wares out on the block. He doesn’t say what it is the meat of, but he lets you smell it.
covered_market_special-pills = The tablets stand in the rose buckets. The florist asks who they are for, and what the occasion is.
covered_market_special-iron = Behind the fridges a boy is doing his homework. When he hears what is wanted, he marks his page and kicks back the mat.
covered_market_special-friend = “No mark-up for friends,” she says, and pulls out the crate she has been sitting on.
covered_market_special-fine = One of the men in the shoes bites the gold and says loudly that he took you for someone else. The nearest lamp is uncovered again.

covered_market_true_scales-start = An old woman sits at the public scales and reweighs people’s purchases for a pinch of each. She has just announced that the grain sold by the jowly man in row three is a quarter sand. Now he has her by the collar, and the market is looking the other way. His stall has been left unattended.
    .shame = Rouse the market
    .vendor = Call on the market women
    .stall = Rob his stall
    .leave = Look the other way
covered_market_true_scales-shame = { $name } asks loudly who else has bought grain from him. A good many have. The old woman straightens her collar and picks two onions out of the day’s takings.
covered_market_true_scales-brawl = The market says nothing. The jowly man, however, lets go of the old woman and reaches for a knife.
covered_market_true_scales-spoils = The old woman weighs his sack herself and shares it out among everyone. For you the scales tip a little over.
covered_market_true_scales-stall = While he is hitting her, nobody is looking at his goods. Under the counter are a separate little bag of grain, with no sand, an onion and some cigarettes.
covered_market_true_scales-leave = The weights roll away across the flagstones. One comes to rest right by your boot.

covered_market_ice_cellar-start = Under the fish row is an ice cellar where the traders keep their stock. The watchman sits on the hatch, nodding. A goods chute leads down to it from the yard as well, and is padlocked.
    .drink = Stand him a drink
    .chute = Unlock the chute
    .doze = Let him doze off
    .leave = Steer clear
covered_market_ice_cellar-drink = After the second glass he goes down himself for something to eat with it. After the third he explains that there is an allowance for shrinkage anyway, and brings up the shrinkage.
covered_market_ice_cellar-chute = { $name } slides straight down into other people’s sacks, each with a surname on it, and unties the fuller ones.
covered_market_ice_cellar-doze = The watchman lists, and at last slides off the hatch. There is no time to climb down, so { $name } takes what is hanging on the top hook.
covered_market_ice_cellar-alarm = Without opening his eyes, the watchman blows his whistle. They are already on their way down the rows.
