bakery = Bakery
    .about = The flour was carted off, but not all swept up. There’s sugar too, only the smell draws the whole neighbourhood.
    .arrive = The tin pretzel over the entrance is holed in two places. No bread has been baked here for a month, and the walls still smell of it. The numbers of the last queue are chalked on the door.
    .special = Bake flatbreads
    .visited = The bakehouse floor has been scraped with knives, down to the white wood. Someone has even carried off the trays, in case there were crumbs on them.
    .robbed = “Rats” is written in tar on a shutter. The ground by the entrance is trampled: they have been lying in wait for somebody.
    .helped = The chimney is faintly warm, and the air quivers above it. On the windowsill, under an upturned loaf tin, are some matches – for friends.

bakery_look-start = { $name } follows the wall towards where the smell is strongest.
bakery_look-dummy = There is a whole round loaf in the window, decorated with ears of wheat. Plaster. It already has tooth marks in one side.
bakery_look-apron = In the pastry cook’s locker is a pair of felt slippers, and in one slipper a bag of icing sugar.
bakery_look-loft = Bread trimmings were left to dry on trays above the oven, for crumbs. They can’t be seen from below, and nobody thought of standing on the table.

bakery_special-start = The small oven is sound, and there is kindling. Flour can be brushed out of the grooves in the mixer, half of it dirt. The one trouble is that the smell of baking will carry down the whole street.
    .quick = Bake on the embers
    .batch = Fire it up properly
    .cook = Bake by the book
    .sweet = Bake a treat
    .atone = Bake for the locals
bakery_special-quick = It makes one flatbread, grey, with a thread of sacking in it. There is no question of its lasting as far as home.
bakery_special-batch = { $name } takes out the flatbreads, and a swede that someone forgot in the ashes, and tucks them inside { G($g, "his", "her") } coat still hot. In the house opposite a window opens.
bakery_special-cook = { $name } sifts out the dirt through a headscarf, and sets the damper so that all the smell goes up the chimney and over the roofs. Behind the loaf tins there are even carrots for a filling.
bakery_special-sweet = A shortcake with a crinkled edge, like the ones in the school canteen. The cutter was hanging on its nail. The leftover dough makes a flatbread for the road.
bakery_special-atone = { $name } lays the whole batch out on the counter and covers it with an apron. The note takes a long time to compose, and all that is left in it is the name of the street.

bakery_leaven-start = The baker is sitting behind the oven, hugging something under his overall. It is a jar of leaven, sixty years old, and he never puts it down. He feeds it a spoonful a day from a little bag that he won’t touch himself. “When we open again,” he says, “we’ll need something to start from.”
    .hold = Hold it while he sleeps
    .feed = Give it some sugar
    .take = Seize the bag
    .leave = Wish him luck
bakery_leaven-hold = He falls asleep in the middle of a word. Under your clothes the jar puffs softly, like something alive. When he wakes, the baker shows you which floorboard to look under.
bakery_leaven-feed = The leaven rises as you watch. The baker sniffs it for a long time, then reaches inside his overall and brings out a baked potato, his supper.
bakery_leaven-take = A baked potato falls out of his overall along with the flour. He can’t fight back: he has the jar in both hands.
bakery_leaven-leave = “We’ll be open from seven, as usual,” says the baker.

bakery_flour_chute-start = A tin flour chute runs along under the ceiling. { $name } taps it from below: hollow, hollow, and a dull note at the elbow. A couple of pounds have settled there. The elbow is riveted on, high up, and held by a single bracket.
    .beat = Use a rolling pin
    .saw = Saw off the elbow
    .hang = Swing from it
    .leave = Leave it
bakery_flour_chute-beat = The pipe booms through the whole building. The flour has caked and stays inside, but out of the seam sifts the chopped potato that they were mixing into the dough towards the end.
bakery_flour_chute-saw = { $name } takes the elbow off whole, with its flap and bearing, and lowers it to the floor in both hands. Not a handful of flour is spilt.
bakery_flour_chute-hang = The bracket unbends slowly, and { $name } has time to get the bag under the flour.
bakery_flour_chute-burst = The whole pipe comes down. The flour hangs in the air, lies in { $name }’s hair and among the broken glass – everywhere it can’t be gathered from. { G($g, "He", "She") } tries for a long time all the same.
