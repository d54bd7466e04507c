holed_water_cart = The water carrier
holed_water_cart-start = A cart stands at the crossroads, with water spouting from its barrel in three jets. The carrier is lying beside it, clutching his thigh. The shots came from the hills, and whoever fired may not have gone. The barrel will last about five minutes, the carrier about the same, and there is only time to run out there once.
    .fill = Run with buckets
    .man = Drag the man clear
    .wait = Wait for the fog
holed_water_cart-filled = The buckets fill very slowly. “Put it under the bottom one,” says the carrier. “Better pressure.”
holed_water_cart-grazed = The sniper has not gone. { $name } comes back with a shoulder laid open, having hardly spilt a drop. The carrier is left lying by his cart.
holed_water_cart-saved = { $name } drags him by the collar all the way to the wall and ties off the leg with a strap. They both watch the jets weaken: top, middle, bottom.
holed_water_cart-dragged = He clings to the wheel, and that takes one second too many. Only behind the wall does { $name } notice that one boot is warm and wet inside.
holed_water_cart-staves = By the time the fog comes in off the river, there is only a puddle at the crossroads. Someone has already taken the carrier away. { $name } brings back a barrel stave.

carter_on_a_crutch = Wheels creak at dawn. The water carrier’s wife is pulling the barrel, while he sits on top with his leg stuck out and gives orders. He recognises the house that { $who } ran out of. “A hundred litres we lost that day,” he says reproachfully, and tells you to bring out your pots.

white_bedsheet = The sheet
white_bedsheet-start = The yard has filled with leaflets overnight: houses with a white cloth on the roof will not be shelled. The reply from the commandant’s office is already up on a post, and runs to just two lines. So far there is not one sheet on Bondarnaya, but in every attic someone is standing and watching the neighbours.
    .hang = Hang out a sheet
    .wash = Have a “washday”
    .burn = Gather for kindling
white_bedsheet-hung = { $name } ties a sheet to the chimney. All day the shells fall beyond the river, which may be a coincidence. In the house, people walk past the windows without stooping.
white_bedsheet-washed = On the roof { $name } hangs out a sheet, two pillowcases and, for the commandant’s benefit, a pair of long johns. Within an hour it is washday for the whole street.
white_bedsheet-paper = { $name } gathers up the leaflets from all over the yard. They make a wad two fingers thick.

white_sheet_fine = The patrol comes with the paper already made out. It records that { $who } hung out the flag, at what time, and with what knot; only the house opposite could have seen in such detail. The fine is taken in kind. The sheet goes too, for bandages.

white_wash_frozen = The commandant’s office issues a special order: only coloureds may be dried on roofs. Minka tears down a copy and brings it as a present. The whole street knows that it all began with a pair of long johns, and that { $who } hung them out.

owner_doorpost = The owner
owner_doorpost-start = A woman with a travelling bag opens your door with her own key. She used to live here. She goes through the rooms in silence, stepping over your things, and stops at a doorpost with pencil marks on it: “Alya, 3 years”, “Alya, 5”. She asks you to saw it out for her. That doorpost holds up half the wall.
    .saw = Saw it out
    .prop = Prop the wall and saw
    .sell = Sell it to her
    .refuse = Refuse
owner_doorpost-sawn = The wall sags by two fingers, and the street blows in through the gap. The woman carries the timber away in her arms, with the marks towards her.
owner_doorpost-propped = { $name } puts in a prop, and only then starts on the doorpost. The last mark is “Alya, 9”, from just before the war. Nobody asks any questions.
owner_doorpost-sold = She takes a tin out of her bag, then a chain from her neck. { $name } saws, and the wall creaks. The woman leaves her key in the door.
owner_doorpost-copied = She nods, takes a length of braid from her pocket and copies the marks on to it, in knots. As she leaves, she clicks off the light switch.

owner_floorboard = A note under the door: “{ $who }, thank you for sawing so carefully. Third floorboard from the threshold. I was saving it for her birthday.” Under the board are a tin, some sugar and ten thin candles.
