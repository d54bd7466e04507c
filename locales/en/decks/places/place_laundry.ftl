laundry = Laundry
    .about = They say it’s quiet there, with water left in the tanks, and chemicals and clean linen in the storeroom.
    .arrive = The laundry is in a half-basement, five steps down. Rows of sheets hang across the workroom, stiff as plywood. You have to go between them sideways.
    .special = Boil up bandages
    .visited = There are fewer sheets on the lines, and now you can see right through the workroom. A wet trail on the steps never dries: someone is fetching water from here.
    .robbed = A washing line has been strung across the steps and hung with basins. A receipt is pinned to the door; under “Items lost” they ran out of lines.
    .helped = The steps have been sprinkled with ash. The sheets in the nearest row are pegged up, so that you can pass without stooping.

laundry_look-start = { $name } crouches and looks along the floor, under the sheets: that way you can see the whole room.
laundry_look-sheets = Someone is standing in the far row. { $name } waits a long time, not breathing, before realising that it is a pair of long johns.
laundry_look-chute = A chute for bundles, polished to a shine, leads from the workroom to the storeroom. It is both quicker and quieter than the iron stairs.
laundry_look-pockets = Under the front counter is a box marked “From pockets”. On top are some cigarettes and a lockpick, which, understandably, nobody came back for.

laundry_special-start = A copper is bricked into the corner, and the coal has not yet been raked out from under it. There is any amount of linen about, but all of it sooty and mildewed. With lye it is sure to come clean; without, it’s a matter of luck.
    .lye = Boil it with lye
    .plain = Boil it as it is
    .starched = Collect your packet
laundry_special-lye = The copper looks after itself. { $name } dozes against the warm brick, then cuts a white pillowcase into strips.
laundry_special-plain = Out of a whole sheet, only the middle will do for a bandage. { $name } dries it on the side of the copper and rolls it up tight.
laundry_special-rags = The linen falls apart on the stick. You couldn’t dress a wound with it, though it might roll up into a water filter.
laundry_special-starched = A packet has been put by for you behind the copper. The bandages are already boiled, cut and even ironed.

laundry_last_order-start = In the pressing room a woman is ironing a man’s shirt, order forty-one. He promised to call by the weekend, and she has already slipped a tin of stew into his parcel. { $name } has just seen the ticket with that number, round the corner, in a dead man’s fist. “Did he send you?” the woman asks. Her mangle has jammed, and the wet washing is going sour in the basket.
    .mangle = Just work the mangle
    .mend = Help with darning
    .take = Say that he did
    .back = Say no
laundry_last_order-mangle = { $name } leans on the handle, and she takes the washing as it comes through. She pays with a potato. “Tall, with a grey muffler,” she says. “You haven’t come across him?”
    .truth = Say where he’s lying
    .spare = Shake your head
laundry_last_order-truth = She finishes the sleeve and stands the iron on its heel. Then she tears the shirt into strips, rolls them up and hands them over: it’s clean, someone will be glad of it. She puts on her headscarf and asks to be shown which corner.
laundry_last_order-spare = “Tomorrow, then,” she says, and puts the shirt on a hanger.
laundry_last_order-mend = { $name } darns forty-one’s cuff and never looks up from the needle. The woman examines the stitching close to the lamp, and pays with a potato and a strip of clean linen.
laundry_last_order-take = It means going back for the ticket. The woman hands over the parcel and asks whether he has lost weight, and why he didn’t come himself. { $name } says he has a lot of work on.
laundry_last_order-back = “Oh well, something’s kept him,” she says, and starts on the collar.

laundry_locked_drum-start = The big machine lost power in the middle of a wash, and its door stayed shut. Behind the glass some chefs’ jackets have dried into a lump. On top of them lies a kitbag that has never been wet: it was pushed in later, and the door locked with a key.
    .pick = Pick the lock
    .smash = Smash the glass
    .panel = Take off the motor
    .leave = Walk past
laundry_locked_drum-pick = The door comes away with its rubber seal stuck fast to it. In the bag are a swede and two packets of lye: someone was saving up to trade.
laundry_locked_drum-stuck = The lock is choked with rust. The pick slips, and the drum booms through the whole workroom.
laundry_locked_drum-smash = The glass, a finger thick, gives at the fourth blow. In the bag are a swede and some lye, half of it spilt.
laundry_locked_drum-panel = The bolts are rusty, and each has to be worked loose. There is no reaching the bag from the back, but { $name } gets the pulley off, and the motor winding.
