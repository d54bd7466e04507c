kindergarten = Kindergarten
    .about = They got the children out, but had no time for the kitchen or the first-aid box. A quiet place, and all the furniture is wooden.
    .arrive = The latch on the kindergarten gate is fixed high up, for a grown-up’s hand. There are thirty little lockers in the cloakroom: cherry, toadstool, engine. A pair of sandals has been left in “engine”.
    .special = Have nap time
    .visited = The veranda has been pulled apart for firewood. The lockers are still standing, but without their doors, and there is no telling whose was whose.
    .robbed = The ground-floor windows are blocked from inside with cots. On the door, in coloured chalk and block capitals: “Everything has been taken already.”
    .helped = One locker in the cloakroom has been dusted. A person with a sack is drawn on its door, and inside are the biggest slippers that could be found.

kindergarten_look-start = { $name } goes round the playrooms, stooping: the windowsills here are knee high.
kindergarten_look-drawings = There is a display on the wall, “What I Did in the Summer”. They all have the sun in the left-hand corner, and green hills.
kindergarten_look-bread = There are experiments on the nature table: onions in little cups, each with a surname. Two have not rotted yet.
kindergarten_look-secret = A piece of glass glints under the porch: some child’s buried treasure. Beneath it are a sweet wrapper, a button and one of Mummy’s earrings. Deeper down is a bundle that was buried by grown-ups.

kindergarten_special-start = The dormitory faces the inner yard and still has its glass. With four cots pushed together and all the little blankets piled on top, you could lie almost at full length. Only there is nobody here to wake you.
    .doze = Just have a doze
    .deep = Sleep properly
    .watched = Use the made-up bed
kindergarten_special-doze = { $name } sleeps with { G($g, "his", "her") } boots on. The pillow still smells of boiled milk.
kindergarten_special-deep = Not a single dream. { $name } wakes with the print of a button on { G($g, "his", "her") } cheek, and takes a moment to remember what month it is.
kindergarten_special-late = When { $name } opens { G($g, "his", "her") } eyes, the rabbits on the wall can already be made out. It is getting light: time to run with whatever you have.
kindergarten_special-watched = Someone has already put together a grown-up’s bed in the corner, and left an alarm clock wrapped in a pillowcase. It rings very faintly, and on time.

kindergarten_duty_group-start = A night light is burning behind the door with the chick on it. A nursery nurse, and three children nobody came for that evening; she calls them “the late group”. The children are asleep and so is she, sitting up. Breakfast is laid out on the table: three little heaps of grain, and next to them the sack, no longer full.
    .give = Add some of yours
    .cots = Break up firewood
    .sack = Take the sack
    .close = Close the door
kindergarten_duty_group-give = The nurse opens one eye. “Whose are you?” she whispers. “Who have you come for?” On hearing that it’s nobody, she nods and cuts what you have brought in three.
kindergarten_duty_group-cots = { $name } breaks little chairs over { G($g, "his", "her") } knee and stacks them by the door. The nurse comes out at the noise and asks for three to be spared: this one, this one and the one with the squirrel.
kindergarten_duty_group-sack = The grain and the sugar go into the bag; the three little heaps stay on the table. One girl turns out to be awake, but there is no talking at nap time.
kindergarten_duty_group-close = A chart on the door shows who is collected and when. It has been filled in up to today, with nothing but dashes.

kindergarten_piano-start = The caretaker’s storeroom is blocked by a piano, shoved against the door on purpose as they left. At a touch on the case, every string inside answers at once. Then again, the strings and the pedal rod are worth something in themselves.
    .shove = Shift it, to music
    .mute = Strip the piano itself
    .action = Use the soft pedal
    .leave = Leave it alone
kindergarten_piano-shove = The piano travels across the hall on one long, almost stately chord. In the storeroom everything is on its shelf and labelled.
kindergarten_piano-mute = To stop it booming, in goes the whole box of lost tights. { $name } coils up the strings and takes out the rod. The door stays shut.
kindergarten_piano-action = { $name } knows where the felt is on this model, and where the castors lock. While { G($g, "he", "she") } is at it, { G($g, "he", "she") } takes out the pedal rod.
