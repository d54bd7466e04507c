### What became of the ready-made characters who answered when the past knocked.

after_vera_calls = After the ceasefire { $name } will go round the other forty addresses. Fourteen doors will open. Every note, even where nobody answered, will have the time of arrival filled in, and under “reason for delay”, a dash: it’s a narrow column.

after_ignat_motor = When the river opens, { $name } will be mending somebody’s pump on the quay, and will suddenly put down the spanner. There is nothing to see yet round the bend, only a sound: steady, with a little tick to it. The first thing { G($g, "he", "she") } will say to { G($g, "his", "her") } granddaughter, half a head taller now, is that the valve should have been adjusted.

after_lida_register = { $name } will give back all twenty-six dictations; the last one nine years later, to a man with a moustache at the station. { G($g, "He", "She") } will teach into old age, and strictly. But there will be no more remarks in the margins, and if a child is gazing out of the window, { G($g, "he", "she") } will come over and quietly ask what breed.

after_savely_bees = { $name } will spend six months composing a reply, and won’t trust it to the post. { G($g, "He", "She") } will take it in person, changing twice, tucked inside the latest “Beekeeping” so that it won’t go through the letterbox. They will get those bees in the end.

after_nina_ledger = After the war the receipts will be paid in full, to everyone who kept them. { $name } will remind { G($g, "his", "her") } sister of this every Sunday over dinner, while giving her another helping. { G($g, "He", "She") } will start again with a bucket of sunflower seeds. The measure will always be heaped, and the market will decide it’s some kind of trick.

after_gordey_pallets = { $name } won’t rebuild { G($g, "his", "her") } own house. { G($g, "He", "She") } will take down what is left, clean every brick and barrow two pallets’ worth to the old address. That wall will be relaid as it should be, three bricks thick. But round the corner, on reflection, { G($g, "he", "she") } will leave one place at half a brick, and show it to all the tenants.

after_tasya_map = All twelve will make it. The piece of wallpaper will hang in the museum, labelled “Unknown cartographer”, and { $name } won’t put them right: it has no scale on it. { G($g, "His", "Her") } mother will find out about Bondarnaya six years later, by chance, and spend the whole night frying rissoles without a word.

after_lev_encore = The Olma will reopen before the schools do, and { $name } will go back to the same bandstand. The folder of reviews will get mislaid. During “Lights on the Jetty” the room will stop chewing, and a visiting critic will ask who that is. “One of ours, from Vedrin,” the waiter will say, and { $name } won’t correct him.

after_darya_tiles = All three in the cab will live to see peace. { $name } will leave with the first convoy, as a passenger, right foot pressed to the floor all the way to the regional border, and swear to forget the road here. After that, { G($g, "he", "she") } will go three hundred kilometres out of { G($g, "his", "her") } way every year. The tiles will find their way round the city: half its kitchens have them to this day.

after_foma_watch = After the ceasefire { $name } will report to serve the remaining four months, but the file will have been burnt, and they won’t have { G($g, "him", "her") }. There will be nothing for it but to open a booth: “Keys and Locks”. On Saturdays { G($g, "he", "she") } will go to Bondarnaya to wind the watch. Seeing { G($g, "him", "her") } out, Granny Ustya will count the spoons – aloud, as a mark of respect.

after_zoya_onion = The canteen at the tram sheds will be one of the first to open. Out of three hundred people, a hundred and nine will come. { $name } will cook for three hundred, and go on doing so until retirement, auditors or no. What’s over will be taken out to the gates for whoever needs it. Four portions will be without onion, though none of those four came back.

after_matvey_kin = { $name } will go back to the window, and on the first day will report { G($g, "himself", "herself") } for forgery. The inquiry will establish that the boy calls that woman Mum, so the particulars were correct. { G($g, "He", "She") } will turn people down as often as ever. But word will go round the queue that if the window starts breathing on the stamp, you keep very still.

after_rita_final = { $name } and the champion will meet two years later, in a gym where the mats still smell of carbolic. Both will have made the weight. There will be no spectators, and the watchman will be called in to referee. { $name } will never tell anyone who won, and the watchman will insist that for five minutes or so they just stood there, holding each other’s sleeves.

after_yakov_sleeve = { $name } will work for six more years in the half of the shop that’s still standing. People will come from other towns for { G($g, "his", "her") } sleeve that runs into the pocket, and from the hills too. { G($g, "He", "She") } won’t stock black cloth. Anyone who asks when to call will be told: on Tuesday, without fail.

after_agata_clock = There will be no more of those beans anywhere. But in May people will come to Clock Square carrying boxes, pots and one helmet; the old man will bring the nineteenth himself, in a pram. There will be enough for the clock face from twelve to four. { $name } will say that’s a good time to be going on with.

after_gleb_album = Film will be in the shops two months later, but { $name } won’t buy any. Three years on, { G($g, "his", "her") } album “Vedrin” will come out: a hundred pages, each with an empty frame and under it, in detail, from left to right, who is standing where. People will find their own and say it’s a very good likeness. At the Gazette { G($g, "he", "she") } will carry on with the fishing column.
