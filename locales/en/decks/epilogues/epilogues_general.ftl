### What became of each character: by fate, scar, deeds, calling and state.

after_full_kettle = { $name } will live a long time yet, and tell only the funny stories about the siege. The family will get used to every pan in the flat being filled with water at night.

after_shady_side = { $name } will move far away, to a flat place without one hill all the way to the horizon. Asked why here, of all places, { G($g, "he", "she") } will say it was for the climate.

after_light_left_on = The power will come back three months later, in the middle of the night. { $name } will be woken by a bulb that nobody has switched off since September, and will lie till morning seeing how dirty the room is, and how big.

after_burns_well = { $name } will get a flat and some good furniture. Choosing a wardrobe in the shop, { G($g, "he", "she") } will knock on its door and say, “About three days.” The salesman won’t understand, but the elderly woman at the till will look up.

after_detour = { $name } will stay in Vedrin, and for twenty years will go to work the long way, avoiding Bondarnaya. Then one day, lost in thought, { G($g, "he", "she") } will walk right through. There will be someone else’s curtains in that window, spotted ones, and it will turn out to be bearable.

after_bad_phone_call = When the telephones are working again, { $name } will queue for four hours at the post office, hear that dear “hello” down the line, and find nothing to say. { G($g, "He", "She") } will ask what the weather’s like there, and spend the whole three minutes hearing about the weather.

after_first_bath = At the first bathhouse to open, { $name } will take off everything { G($g, "he", "she") } has worn all through the siege, and in the very bottom pocket will find a tram ticket. { G($g, "He", "She") } will add up the digits to see if it’s a lucky one. And add them again: no, just ordinary.

after_short_form = Forms will acquire a box marked “Were you in Vedrin during the period”, and { $name } will be ticking it for the rest of { G($g, "his", "her") } life. There is just room for a tick.

after_mug_on_nail = { $name } left behind a mug on a nail. { G($g, "He", "She") } put the nail in on the very first day, at { G($g, "his", "her") } own height. The house will change its tenants and its wallpaper, and they will all find they need the nail for something.

after_name_on_wall = Four thousand names will be cut into the wall by Humpback Bridge. { $name } is in the ninth row, not too high up. Minka, bearded by then, will bring his daughter there, and she will learn her first letters from that name.

after_library_notice = For some years, cards from the library will go on arriving at the pre-war address: { $name }, you have a book overdue. The librarian knows perfectly well. As long as the book is out, the ticket can stay in the drawer.

after_still_in_queue = { $name } stays on the list for the pump queue until the very end of the siege. At every roll call somebody answers, “{ G($g, "He", "She") }’s just stepped away.”

# she: Granny Ustya
after_scarf_walks_on = The scarf that { $name } wore will go to someone in the next street, and do many more years’ service. Every time Granny Ustya sees it in the distance, she will start to say hello.

after_hunger_crust = In the last days { $name } no longer felt hungry, and told everyone what a piece of luck that was. Afterwards a rusk the size of a fingernail was found in { G($g, "his", "her") } pocket, wrapped in three papers. The top one says: “For emergencies”.

after_hunger_menu = On the wallpaper, right down by the floor, { $name } kept a list of what to cook after the war. It begins with goose. Lower down come pancakes, then plain potatoes, and on the last line, very crooked: “bread, with salt”.

after_hunger_belt = The certificate will say “weak heart”: the other word is not allowed. There is a belt left, in which { $name } made four new holes with a nail. The fifth is only marked.

after_illness_summer = Towards the end { $name } decided it was July, and kept asking to have the window open. { G($g, "He", "She") } wondered who that was, beating carpets so far away. Of all the people in Vedrin just then, { G($g, "he", "she") } alone was warm.

after_illness_price = What { $name } died of can be cured in five days. After the ceasefire the tablets will be back on Aptechnaya, in the bottom row of the window, between the eye-droppers and the cough sweets. They will be given out as small change.

after_illness_cough = { $name } tried to cough into a sleeve, so as not to wake anyone. It could be heard across the road all the same, and Granny Ustya grumbled that she couldn’t get to sleep. On the first quiet night she didn’t sleep at all.

after_wounds_sleeve = What upset { $name } most, dying, was the clothes: nearly new, and now there was a hole, and it would never wash out. { G($g, "He", "She") } had time to work out what to cut the patch from.

# he: Prokhor
after_wounds_bulletin = That day Vedrin One reported a quiet twenty-four hours in the city. { $name } didn’t make the bulletin. Prokhor the caretaker, who keeps his own count on the shed wall, added a stroke and wrote the name beside it.

after_wounds_willow = { $name } lies in the little park behind Clock Square, where the heating main had kept the ground softer. For a marker they pushed in a willow stake and wrote on it. The first downpour will wash off the writing, and the stake will take root.

after_walked_door = { $name } left { G($g, "his", "her") } watch behind where it would be seen, fully wound. The footprints led to Humpback Bridge, and there they were trodden out by people going for water.

after_walked_seen = { $name } is not on any list, of the one kind or the other. Many years later Minka will look out of a train and see someone at a little station, with a string bag of apples, and he will wrench at the window. The train doesn’t stop there.

after_walked_minute = That day { $name } met Prokhor the caretaker outside the gate and, asked if { G($g, "he", "she") } was going far, said, “No, just round the corner.” For the rest of the winter Prokhor kept a path clear to that gate, one shovel wide.

after_gone_but_thanked = After the war, strangers will turn up on Bondarnaya and ask if { $name } lives here. When they have been told, they will stand there a while. None of them will want to carry home what they brought, and for a long time a tin or a paper bag will keep appearing on the porch.

after_gone_paths = A gap in a fence, a plank over a ditch, a chalk arrow where you have to duck: { $name } left them all along { G($g, "his", "her") } night-time routes. People will use them till the end of the siege. Later a footbridge will be built over the ditch, in the same place, because everyone is used to it.

after_scar_birthday = There was a day when { $name } barely counted among the living. { G($g, "He", "She") } will keep that date every year, without guests, by buying one cream cake and eating it in the street, slowly, in the most exposed place there is.

after_scar_doctor = The doctor at the medical will look at the notes, then over his glasses, and say that people don’t actually survive this. { $name } will apologise. The white streak from that night will stay, and hairdressers will ask who did it.

after_scar_borrowed = Once, in the siege, { $name } went right to the edge and for some reason came back. { G($g, "He", "She") } has not hurried since. On missing a train, { G($g, "he", "she") } sits down on { G($g, "his", "her") } suitcase and watches with interest as it pulls out.

after_newcomer_knock = { $name } lived on Bondarnaya for only a few days, less than some people stay on a visit. But whenever anyone asks, “Where are you from?” that is the street { G($g, "he", "she") } will name. { G($g, "He", "She") } will open the door to any knock, without asking who’s there.

after_newcomer_place = { $name } came when all the good places were taken, and slept right by the door. { G($g, "He", "She") } will never find out why the bucket in that house had a name. On leaving, { G($g, "he", "she") } will take the bucket along.

after_newcomer_gone = { $name } was in the house so short a time that nobody got round to asking for a surname. The lists will have only a first name and a note: “Knocked, was let in”.

after_killer_good_man = The neighbours will know { $name } as the gentlest of souls, who carries spiders outside in a glass. One day the boy from the second floor will ask, for a school essay, whether { G($g, "he", "she") } ever had to kill anyone. { $name } will say that it was very cold, and that is what the boy will write down.

after_killer_age = There will be no trial, and no dreams. It’s just that now and then { $name } will work out how old that man would be now. Forty. Fifty-five. There will come a year when he would probably have died anyway, and { $name } will be waiting for that year.

after_cruel_prospers = { $name } will do well. At anniversaries { G($g, "he", "she") } will sit on the platform and say that people survived by helping one another. { G($g, "His", "Her") } one request will be to leave the house lights down: there’s no need to see who has come.

after_cruel_parcels = { $name } remembers what { G($g, "he", "she") } took and from whom, down to the last onion. After the war { G($g, "he", "she") } will buy everything on the list, pack it in a bag and set off. And ride around till evening. The bag will stand in the hall for many years, and from time to time the food in it will be replaced with fresh.

after_kind_no_change = { $name } will never understand why, in Vedrin, now a cobbler and now a conductor won’t take { G($g, "his", "her") } money. { G($g, "He", "She") } will suppose it’s a case of mistaken identity, and be very embarrassed.

after_kind_counts = { $name } will be in the paper, under the headline “Humanity Endures”, and will read it and put it well away. { G($g, "He", "She") } barely remembers the people { G($g, "he", "she") } helped, but knows all the others by sight.

after_night_walker = By day { $name } will get lost in the rebuilt Vedrin and have to ask the way. But one night, when the district’s power fails, { G($g, "he", "she") } will cross it from end to end without a stumble, and arrive home to find a good plank under { G($g, "his", "her") } arm.

after_wipes_feet = In other people’s homes, { $name } will know from the doorway where they keep the rice and what is hidden behind the books. So { G($g, "he", "she") } will seldom go visiting, and will always bring too much.

after_watch_never_ends = { $name } will never learn to sleep at night. This will come in useful when there is a baby in the family: everyone will wonder how anybody can sit by a cot till morning, facing the door, and not get tired at all.

after_knows_steps = { $name } will know everyone in { G($g, "his", "her") } nine-storey block by their footsteps, and will fall asleep only when the last is home, the student on the eighth floor. The student will never know.

after_straight_nails = Some of what { $name } knocked together on Bondarnaya will go to the Museum of the Defence. On Sundays { G($g, "he", "she") } will come in, wait until the attendant looks away, and tighten up the left-hand corner.

after_price_in_cans = Money will come back, but { $name } will never quite believe in it, and will convert everything into tins. A coat is sixty tins, a ticket to the seaside forty. It will appear that { G($g, "he", "she") } is fabulously rich, and so is everyone else, though for some reason they complain.

after_state_stretcher = Peace will find { $name } on a door taken off its hinges, being carried to the first ambulance. The limp will be for good. But all the way there will be sky overhead, and it can be looked at for no reason at all.

after_state_ward = { $name } will miss the ceasefire: the fever won’t break until a week later, in a canvas tent. { G($g, "He", "She") } will ask why it’s so quiet, and the people in the next beds will argue over who gets to tell. They have had their turn, and here’s a chance to have it again.

after_state_spoon = At the feeding station they will hand out half a cup of broth and forbid any more, and { $name } will hate that nurse for life. Thanks to the nurse, it will be a long one. There will always be a crust under the pillow.

after_state_thaw = On hearing of the ceasefire, { $name } will nod and turn to the wall. Many months will pass like that. Then one day at the market { G($g, "he", "she") } will be given short weight on some cherries, and will suddenly make a terrible scene, and shout, and cry, and demand the manager, and from that day will begin to mend.

after_calling_medic = { $name } will go back to the patients and get a name for eccentricity: { G($g, "he", "she") } washes bandages. { G($g, "His", "Her") } favourites will be the ones who come in with nothing much. { G($g, "He", "She") } will listen at length, blissfully, to tales of heartburn after rich food.

after_calling_teacher = On the first day of term { $name } will open the arithmetic book and read out, “Petya had five apples,” and the class will ask where he got them. The discussion will take the whole lesson. They will decide that he should have shared them out at home, with nobody watching.

after_calling_cook = { $name } will go back to the kitchen. Once a year, on the day of the ceasefire, { G($g, "he", "she") } will make { G($g, "himself", "herself") } that siege dish, to the exact recipe. And every time it will be inedible, though { G($g, "he", "she") } remembers perfectly well how good it was.

after_calling_driver = { $name } will get back behind the wheel, and in thirty years will be pulled up for only one thing, but often: taking open crossroads too fast, with { G($g, "his", "her") } head down.

after_calling_musician = Two fingers will never come back after the siege. { $name } will rearrange everything { G($g, "he", "she") } used to play for eight, and { G($g, "his", "her") } pupils will pick up the odd fingering, and then their pupils. It will be known as the Vedrin school.

after_calling_student = The dean’s office will put the siege down as a leave of absence. { $name } will finish with the year below, among students from elsewhere who are frightened of exams, and will try very hard to be frightened along with them. By finals { G($g, "he", "she") } will be getting the knack.

after_calling_postman = After the ceasefire all the delayed post will reach the city at once, eleven tonnes of it. { $name } will be six months delivering it. The “no longer at this address” stamp will wear out in the first week, and the rest will have to be done by hand.

after_calling_thief = { $name } will try going back to the trade, get into a nice flat, and see a pillowcase of dried bread under the bed and the bath filled just in case. { G($g, "He", "She") } will sit for a while. On the way out, { G($g, "he", "she") } will tighten up their lock.
