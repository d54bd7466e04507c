dawn_coat_lining = All night { $name } can feel something hard in the old owner’s coat, and at dawn { G($g, "he", "she") } unpicks the lining. Two cigarettes and a twist of coffee. Someone in this house was giving up both.

dawn_bowl_on_the_step = On the doorstep is a bowl with a saucer over it, and in the bowl a baked turnip. Small footprints lead across the street. Granny Ustya shouts from her window that she knows nothing about it, and she wants the bowl back.

dawn_stray_cat = A cat with a singed ear comes out of the wall from somewhere. { $name } keeps still, and the cat, after some thought, climbs inside { G($g, "his", "her") } coat. Half an hour later it goes off about its business, but the place stays warm.

dawn_fever_breaks = By dawn the shirt is wringing wet. { $name } takes a careful breath, then another, deeper, and finds that the house smells of burning. { G($g, "His", "Her") } nose is working again.

dawn_splinter_comes_out = The wound has throbbed all night, and in the morning { $name } draws out of it a scrap of { G($g, "his", "her") } own clothing, the size of a fingernail. It feels better at once.

dawn_ten_minutes_sleep = { $name } sits down to retie a boot and falls asleep holding the lace. For that hour not one shell falls. On waking, { G($g, "he", "she") } finishes the knot, convinced { G($g, "he", "she") } only blinked.

dawn_warm_bricks = { $name } notices that the heater’s draught is carrying all the warmth outside, and packs bricks round the flue. A handful of chips is enough to test it. The frost on the nearest wall darkens and begins to drip.

dawn_grain_doll = Above the door frame { $name } finds a faceless rag doll, surprisingly heavy. They used to be sewn to bring plenty, and stuffed with grain. It comes to almost a full mug of buckwheat.

dawn_mechanics_ear = For days something has been clinking in the wind on the other side of the wall, and at last { $name } can stand it no longer. { G($g, "He", "She") } comes back with the winch from next door’s awning. “Nothing wrong with that bearing. I could hear.”

dawn_boards_hold = At dawn it takes { $name } a moment to work out what’s wrong. There is no draught: the cobweb in the corner is hanging straight down. You could take your hat off.

dawn_smell_of_home = The wind brings a smell of burnt milk in from the street – who knows where from, as there is no milk in the city. { $name } stops with one arm halfway to a sleeve. For a minute the whole of the old life, good and bad, comes right up close.

dawn_birthday = { $name } counts something on { G($g, "his", "her") } fingers, loses track, counts again. It seems that yesterday was { G($g, "his", "her") } birthday. { G($g, "He", "She") } tries to remember what { G($g, "he", "she") } had to eat.

dawn_shard_of_mirror = A piece of mirror turns up behind the skirting board. A whole face won’t fit in it, so { $name } takes a look in instalments: an eye, a cheekbone, an unfamiliar crease by the mouth. “No, it’s me all right,” { G($g, "he", "she") } decides.

dawn_rotten_step = { $name } steps over the rotten floorboard as usual, and the next one gives way. The leg goes in up to the knee, and comes out with a nail.

dawn_kicked_bucket = In the half-dark { $name } catches the water can with one foot. It rolls right across the room, gurgling more and more quietly, and at the wall falls silent.

dawn_frozen_sleeve = { $name } sits down against the outside wall for five minutes, and can’t get up: { G($g, "his", "her") } collar has frozen to it. It is pulled free, wallpaper and all. By sunrise the shivering has turned to fever, and every breath catches under the shoulder blade.

dawn_rat_in_the_stores = All night someone has been hauling your vegetables away under the wall. The tail of a carrot is still sticking out of the crack, and { $name } pulls at it. The other side pulls too, and is stronger.

dawn_forgotten_number = Every morning { $name } silently repeats one telephone number, for the day the lines come back. Today the last two digits change places. Then they change back. There is nobody to ask.

dawn_wood_is_rotten = { $name } takes the thickest piece of timber from the pile, and it’s as light as a rusk. There is nothing inside but yellow flour. The woodworm has got into the next one too.

dawn_dreams_of_dinner = The moment { $name } shuts { G($g, "his", "her") } eyes, borscht is served. { G($g, "He", "She") } picks up the spoon and jerks awake, some twenty times over. By morning { G($g, "he", "she") } is worn out, and knows the pattern on that bowl down to the last little flower.
