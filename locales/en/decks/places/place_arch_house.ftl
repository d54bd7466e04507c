arch_house = Arch House
    .about = Plenty of flats, and something left in every one. But not all are empty, and the tenants stick together.
    .arrive = Arch House has had a corner sliced off, and five floors stand on show, each with its own wallpaper. The arch itself has such an echo that you have to go through it inch by inch. The doors are marked in chalk: “gone”, “lived in”, “don’t”.
    .special = Play bingo
    .visited = The marks on the doors have been brought up to date. There are two fewer “lived in”.
    .robbed = A length of rail has been hung in the arch, with a hammer beside it. There is a night-watch rota on the noticeboard, and everyone has signed.
    .helped = In the arch someone challenges you from above and, on hearing “Bondarnaya”, wishes you a good night. A rope has been tied to the banisters on the dark stairs.

arch_house_look-start = { $name } stands in the well of the courtyard and reads the windows: where the glass has misted, somebody is breathing.
arch_house_look-curtain = Nearly all of them have misted, or perhaps it only looks that way. On the second floor a curtain is drawn aside.
arch_house_look-attic = The dormers are open all along the roof, so the attic must run right through. You can cross from one staircase to the next over the top and disturb nobody.
arch_house_look-window = In one empty flat the window is blocked from inside with a mattress, which is what people did if they meant to stay. From the fire escape { $name } prises open the top pane, and lifts some grain and a parcel of something off the kitchen shelf.

arch_house_special-start = They play bingo every night in the air-raid shelter under the second staircase. The caller used to be the announcer at the station, so half the numbers can’t be made out. People stake what they can. You can have a seat without a stake, but then there are no winnings either.
    .smoke = Stake a cigarette
    .ring = Stake gold
    .sit = Play for fun
    .guest = Play without a stake
    .confess = Own up
arch_house_special-won = “Legs eleven”, and the bottom line is full. The woman alongside checks the card twice, with her glasses and without, and pushes over two potatoes and two cigarettes.
arch_house_special-bank = To match a stake like that, treasures are fetched from the flats: a tin, some tablets. { $name } covers the last square with a button, and the cellar goes very quiet.
arch_house_special-lost = All it needed was “top of the shop”. A girl of about seven takes the lot, as she did yesterday.
arch_house_special-sit = For a whole hour, the worst thing in the world is to miss forty-four.
arch_house_special-guest = The whole table puts up two potatoes for you. The announcer peeps at your card, and what she calls does not seem to be quite what she draws.
arch_house_special-confess = { $name } puts the food on the table and says what it is for. There is a long silence. Then somebody moves up on the bench.

arch_house_open_kitchen-start = Half a kitchen hangs from the sliced-off corner, three floors up. The dresser stands at the very edge, shut, with its little curtains. A beam no wider than a shoe runs out to it from the landing. From below, the most you could do is knock it down with a brick.
    .beam = Walk the beam
    .builder = Find what holds
    .brick = Knock it down
    .leave = Don’t look up
arch_house_open_kitchen-beam = Six steps out. Everything in the dresser is in its place, a tin and the coffee behind the cups. On leaving, { $name } closes its door.
arch_house_open_kitchen-slip = At the fourth step the beam rolls. A sofa has survived on the floor below, and { $name } lands sideways across the back of it.
arch_house_open_kitchen-builder = The beam is holding nothing up, but the strip of floor along the riser is good for another century. { $name } walks down it as if it were a corridor and comes back with a tin and some coffee.
arch_house_open_kitchen-brick = At the fifth brick the dresser bows and comes down, dinner service and all. One tin survives the fall.

arch_house_basket-start = A basket comes down into the yard from the fourth floor, on a washing line. In it are a milk can, a wedding ring and a note: “The stairs have fallen in. Please draw some water from the barrel and take what is owing.” The line trembles: somebody is holding it.
    .snow = Fill it, leave the ring
    .food = Put in some food
    .ring = Take the ring and go
    .leave = Keep to the wall
arch_house_basket-snow = The can makes four trips up. The fifth time, the basket comes back with a book of poems and a pinch of coffee folded in the bookmark.
arch_house_basket-food = For a long time there is no sound from above. Then down come some tablets and a new note: “These were my husband’s, he has no need of them now.”
arch_house_basket-ring = From the arch you can see that the basket is not being pulled up. They are waiting for it to get heavier.
arch_house_basket-leave = The basket hangs there another minute, then goes up in jerks.
