tram_depot = Tram Sheds
    .about = Metal and tools in plenty, and somebody’s lunches in the lockers. It echoes, and all sorts sleep there.
    .arrive = The trams stand in the sheds in numerical order, their collectors lowered. The Number 7 stopped ten metres short of the gates and has stayed there, with its doors open. Under the roof every step is heard twice.
    .special = Work at the bench
    .visited = The cars have been stripped of their seats and copper wire. The Number 7 is up to its steps in rubble.
    .robbed = The gates are wedged with a pair of tram wheels, and you have to get in through a pit. On the side of the Number 7 is written: “Fare dodgers will be beaten”.
    .helped = The wicket in the gates has been oiled and no longer squeals. At the sound of your steps, deep in the sheds, someone softly rings a bell once.

tram_depot_look-start = { $name } climbs to the dispatcher’s cabin, which overlooks all the tracks.
tram_depot_look-tickets = There is nothing in the cabin but the running log. Six cars have a time out and no time back.
tram_depot_look-pit = The inspection pits join up. You can cross the whole place by them, under the trams, on soft oily mud.
tram_depot_look-lost = Behind the cabin is the mess room. The morning shift locked their lockers, hung the keys on a nail and went out on the line.

tram_depot_special-start = The fitters’ shop still has its vice and a treadle grindstone. The files hang in order of size, each on its own painted outline. There is plenty to choose from in the scrap box.
    .pick = File a lockpick
    .blade = Grind out a knife
    .axe = Make an axe
    .master = Do some real work
    .foreman = Try the tool locker
tram_depot_special-pick = The spring from a ticket punch makes an excellent lockpick. { $name } hangs the file back in its place.
tram_depot_special-blade = The grindstone shrieks, and sparks fly to the ceiling. { $name } binds the handle with a passenger’s strap.
tram_depot_special-axe = A piece of leaf spring makes the head, and a handrail the haft. It goes through a board at one blow.
tram_depot_special-master = The hands know by themselves where everything is: out comes a knife, and after it a hacksaw. { $name } notices that { G($g, "he", "she") } is whistling, and reluctantly stops.
tram_depot_special-foreman = The key is in the foreman’s locker, with a cardboard tag: “For those who helped”. Inside are a hacksaw, a bearing and a spring, all oiled and wrapped in paper.

tram_depot_first_car-start = An old pointsman has his shoulder to a tram: he wants it to screen the lane where people go for water under fire. It is the only car with sound wheels, and a fitter’s widow lives in it with her bedridden mother. “We’ll be the first ones killed out there,” she whispers from the step. “Stick a spike under the wheel, he won’t notice. You can have my husband’s tools, and some grain.”
    .push = Help him push
    .brake = Free the brakes
    .take = Jam the wheel
    .leave = Go on your way
tram_depot_first_car-push = The old woman is carried out on a blanket and laid in an inspection pit. The tram is hard to start, then rolls by itself. When it has closed off the lane, the pointsman is the first to walk behind it upright. The widow is left in the sheds, holding a stovepipe.
tram_depot_first_car-brake = The brake shoes have seized, and { $name } knows where to hit them. The tram moves at the push of one hand; the women barely have time to get across to the next, which has no glass. The pointsman gives you his potato and a rod that has flown off.
tram_depot_first_car-take = The spike fits under the rim as if made for it. The widow passes a paper bag, a hacksaw and a bearing out of the window. “Just a bit more, my lovely,” the pointsman says to the tram, and sets his forehead against it.
tram_depot_first_car-leave = Something creaks behind you. The widow draws her curtain.

tram_depot_live_wire-start = Something is humming in the substation, though the city has no power: the emergency battery is still holding out. The relay cabinet is open, and on its top shelf is the duty man’s lunch, a potato and some tobacco. A puddle has spread in front of the cabinet, and a rat is lying in it. The main switch is at the far end, in a locked cage.
    .reach = Reach across
    .switch = Unlock the cage
    .short = Short it with a bar
    .leave = Keep out
tram_depot_live_wire-reach = { $name } stands on two rubber mats and reaches with one hand, keeping the other in a pocket. { G($g, "His", "Her") } hair stands on end, but that is all.
tram_depot_live_wire-shock = { $name } comes to against the opposite wall, with a taste of spoon in { G($g, "his", "her") } mouth and one sleeve smoking.
tram_depot_live_wire-switch = The hum sinks and dies away. Now everything can be taken, down to the last coil.
tram_depot_live_wire-jam = It is a good lock, government issue. { $name } works at it until { G($g, "his", "her") } fingers go numb.
tram_depot_live_wire-short = A bang, a green flash in every window, and one Number 2 rings its bell all by itself. The relays have fused, but the lunch is unharmed.
