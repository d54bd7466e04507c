zoo = Zoo
    .about = The feed kitchen had stores, and the vet had medicines and a gun. Not all the cages are locked, and not all are empty.
    .arrive = The zoo turnstile goes round with a pre-war click. The signs on the enclosures are intact, and from them you can learn who is no longer here. The offices and the winter houses stand wide open. In the dark someone large shifts from foot to foot and sighs.
    .special = Milk the yak
    .visited = More of the cages are open. Across the main walk runs a track that is not on any of the signs.
    .robbed = To “Do not feed the animals” someone has added “or rob them”. The keepers’ gates are chained shut.
    .helped = The empty enclosure by the entrance has a new sign: “Bondarnaya Human. Rare. Not dangerous.”

zoo_look-start = { $name } climbs the goats’ rock, the highest point in the zoo.
zoo_look-eyes = Two green eyes light up below, go out, and light up closer. { $name } waits it out with { G($g, "his", "her") } feet drawn up.
zoo_look-keepers = Behind the enclosures runs the service path that the feed was wheeled along. All the doors that matter open on to it.
zoo_look-hoard = There is a hollow in the rock, and in the hollow the worldly goods of an escaped raccoon. He was laying in turnips and anything shiny, including somebody’s ring.

zoo_special-start = The only one here who has not noticed the war is a yak called Blizzard. She has no calf, her udder is tight, and she grunts piteously. Her horns are as wide as your outstretched arms. A bucket hangs on the fence.
    .careful = Milk through bars
    .inside = Go into the pen
    .treat = Feed her first
    .known = Put on keeper’s coat
zoo_special-careful = Only one teat is within reach. It gives a mugful, thick and pinkish, which is drunk on the spot.
zoo_special-inside = { $name } leans { G($g, "his", "her") } forehead against the warm felt of her side. There is milk enough for a good drink and a bottle to take away.
zoo_special-horn = Blizzard turns to see who it is, and a horn runs along your ribs. The bucket stays in the pen.
zoo_special-known = The coat has been left on a post for you, and smells of a friend. The yak stands quietly, gives all her milk, and finishes by licking your hat clean.

zoo_hippo-start = The hippo lies in an empty pool, and her skin is cracking. A keeper carries water and pours it over her, thirty buckets a night; she won’t last until the peace in any case. People could be eating the beetroot in her trough. “I’ve had the syringe filled since September,” the keeper says. “I can’t make up my mind to it. You’re from outside, you tell me: is it time?”
    .carry = Take her buckets
    .pump = Fix the pump
    .trough = Say that it’s time
    .leave = Say nothing
zoo_hippo-carry = At the thirtieth bucket the hippo opens her jaws and stays like that. “That’s for you,” says the keeper, and sets aside two beetroot from the trough. She doesn’t mention her question again.
zoo_hippo-pump = The hose twitches and spouts. “Well, we’ll live a bit longer, then,” says the keeper. She brings a beetroot, and tablets from the vet’s cabinet.
zoo_hippo-trough = She nods and asks you to hold the lantern. The hippo wiggles her ears, then stops. The keeper gives you three beetroot from the trough; the rest she will take to the neighbours in the morning. She washes the buckets and stands them upside down.
zoo_hippo-leave = Getting no answer, she picks up the buckets. “Twenty,” she says as she goes by.

zoo_bear_larder-start = The meat store is behind the bear house, and the rubble has left only one way to it: through the cage. The bear is asleep on straw in the corner; he is so hungry that he hardly gets up now. He sleeps lightly. Between the two compartments is an iron shutter on a rusty winch.
    .tiptoe = Tiptoe through
    .shutter = Drop the shutter
    .grease = Grease the winch
    .leave = Let him sleep
zoo_bear_larder-tiptoe = In empty-handed, out with horsemeat under one arm and a carrot between the teeth. In his sleep the bear follows it with his nose.
zoo_bear_larder-awake = Getting in goes well. On the way back, the straw in the corner is empty. { $name } squeezes out between the bars, leaving the bear half the haul and a strip off { G($g, "his", "her") } own back.
zoo_bear_larder-shutter = The iron comes down with a clang, and at once something starts pounding on it from the other side. { $name } tears the nearest piece off its hook and leaves.
zoo_bear_larder-grease = The shutter slides down with a whisper, and the snoring behind it never falters. There is horsemeat on the hook and carrots in the trough.
