gangs_goal_first_due = The first instalment
    .set = A demand has been pushed under the door, typed on the back of a waybill. The house owes one measure of food, “for peace and quiet”. Below, by hand: “Your own not accepted, you haven’t enough. Go out and get some.”
    .task = Make two runs, or one as a pair, and hand over raw food
    .won = Lykov the bookkeeper weighs it, finds twenty grams over and gives you change, in casings and a pinch of gunpowder. Peace and quiet are issued for one night, and in short measure.
    .failed = Lykov sighs and steps out on the porch so as not to see. The loaders are done in five minutes.

gangs_goal_knife = The test piece
    .set = Naum Osipovich, from the shooting gallery in the park, is looking for somebody to leave his tools to: his hands have begun to shake. He doesn’t go by what he is told. “Show me a bench and give me a knife. I’ll see how you put an edge on.” And he has already told the Garages that the workshop will be at yours.
    .task = Build a metalwork bench and hand over one knife
    .won = He tries the blade on his thumbnail, says “Dreadful” and keeps the knife. That evening a barrow arrives with a vice, some reamers and, under the rags, two tins of stew.
    .failed = The Garage men come to the workshop, and there is no workshop. They feel they have been made fun of.

gangs_goal_no_way_through = No thoroughfare
    .set = Both gangs use your breaches as a short cut: it’s quicker from the bridge to the chemist’s. On the way they pick up whatever is lying about. Varvara the crane driver says she would help with a door, but what’s the use of a door when there are no walls?
    .task = Have two breaches boarded up and stand two watches
    .won = In the night somebody runs full tilt into the planks, and for a long time can’t believe it. Varvara boards up another hole herself and brings round the door from her crane’s cab.
    .failed = The path through the house is so well trodden that somebody takes a motorbike down it. With a sidecar.

gangs_goal_daisy = Come in, Daisy
    .set = Both gangs talk over radios taken out of taxis. Faina the dispatcher sits in an attic somewhere, listens to both sides, and at night reads out the addresses they are going to. Her call sign is Daisy. There is nobody on Bondarnaya to receive her.
    .task = Build a radio
    .won = “Bondarnaya, I hear you’re there,” says Faina, though she can’t possibly. You take her news round the neighbours, and one brings out a tin. Tonight the visitors will be expected.
    .failed = Faina reads your address three times, spelling it out. It is heard on Goncharnaya, in Zarechye and in the hills.

gangs_goal_four_rounds = Tribute in cartridges
    .set = The Garages have enough food now, and the tribute has been converted into cartridges: four a house. Where you get them is no concern of Candle’s. “Street’s full of casings,” he says. “There’s people rolling their own.”
    .task = Hand over 4 cartridges
    .won = Candle shakes each one by his ear and is satisfied. In a lordly way he tosses you a tin, and a car first-aid kit in which one bandage survives. His men are told to go easy on you tonight.
    .failed = They count to four, with a tyre iron. Then they take it in goods.

gangs_goal_door = A door for the whole street
    .set = When the cars come down the street, the children are hidden anywhere they’ll go: a barrel, a henhouse. Varvara has been round the houses and decided that yours has the best walls. Get a door, and the street will bring its children here and won’t forget the favour. The gangs have heard about this arrangement too.
    .task = Put in a reinforced door: it takes the idea and three breaches boarded up
    .won = At the first alarm seven arrive, each with a pillow and rations. The mothers refuse to take the rations back. The youngest sleeps with his heels against the bolt.
    .failed = The children are taken to the boiler house. All that the gangs remember is that people meant to bring their most precious things to you.

gangs_goal_street_armoury = Guns from the attics
    .set = Five guns have turned up in the attics of Bondarnaya, and not one of them fires. They are brought to you in doormats, in a sewing-machine case, in a baby’s bath. Nobody asks for anything. There is just nowhere else to take them.
    .task = Build a gun bench and make something twice
    .won = The five make three. One double-barrel is left with you for your work, along with a bundle of grain. That night, for the first time, the cars come down the street with their lights off.
    .failed = The guns are taken home again in the same doormats. The cobbler goes out to the gate with his all the same, and the gang learns that there is nothing to fear here.

gangs_goal_known_at_market = A trading house
    .set = The Depot and the Garages have one law in common: people who trade aren’t stripped bare, or there would be nobody to take from. The list of traders is kept on the dyke by old Mokeyevna, in her head. You aren’t on it yet.
    .task = Make two trades
    .won = “That lot trade,” says Mokeyevna, and that is all. By evening the collector has brought back what he took in excess, though it’s somebody else’s.
    .failed = “Don’t know them,” says Mokeyevna. With people she doesn’t know, anything goes.
