calendar_niche-start = Fresh putty shows from behind a calendar with kittens on it, and there’s a whiff of tobacco. The days are crossed off up to yesterday. Next Saturday is circled: “Liza is seven. Get sugar and an apple.”
    .smash = Empty the whole cache
    .pick = Take only the smokes
    .tap = Tap the whole wall
    .skip = Leave the kittens
calendar_niche-smash = A fist goes through into a niche. Sugar, two cigarettes and an apple with the candle already stuck in it.
calendar_niche-pick = Two cigarettes come out through a hole two fingers wide. { $name } chews the putty soft and sticks it back.
calendar_niche-tap = Anyone who putties like that won’t have stopped at one hole. The second niche, behind the coat rack, has long been cobwebbed over, and { $name } takes the packet from there.

loose_floorboard-start = The nail heads in one floorboard shine: they have been drawn, and more than once. Through the crack you can see a bottle and, further in, under the joist, a shoebox. Draw the nails, and only the bottle will come through. Break the board, and that’s the end of the bottle.
    .stamp = Smash in for the box
    .nails = Get the bottle
    .skip = Move on
loose_floorboard-stamp = The board splits lengthwise, with a reek of raw spirit. The lid of the box says: “Stepan, this is not for drink.”
loose_floorboard-nails = The nails come out easily. The level of the moonshine is marked on the glass in lipstick.
loose_floorboard-bonds = Two wads of government bonds, repayable in twenty years. They burn as well as books.
loose_floorboard-brooch = A garnet brooch lies in cotton wool. Stepan never did touch it.

pitch_dark_closet-start = The boxroom has no window, and you can’t see your own hand. The shelves begin just inside. Chalked on the door is “Beware of traps!” – they took their rats seriously here.
    .sweep = Rake the edge with a stick
    .feel = Feel every shelf
    .torch = Burn pages for light
    .skip = Shut the door
pitch_dark_closet-sweep = Something falls, something clangs, something rolls off a shelf to the door. That is what { $name } comes out into the light with.
pitch_dark_closet-feel = A boot. A trap, luckily sprung. On the third shelf the fingers at last recognise something useful.
pitch_dark_closet-torch = The book lasts for all the shelves, at a chapter each. The final pages burn out up by the ceiling.
pitch_dark_closet-trap = A boot. The other boot. A trap. It has to be forced open with the left hand and a knee.

lost_property-start = The lost property chest is crammed with umbrellas, their ribs hopelessly tangled. The neck of a guitar sticks out at one end; at the other you can see a student’s briefcase. Pull on one and the other will sink to the bottom.
    .haul = Yank out the guitar
    .sort = Free the briefcase
    .top = Take what’s on top
lost_property-haul = The neck comes stiffly. A dozen umbrellas follow it out, and two of them open.
lost_property-sort = In the briefcase are two textbooks and two sachets of coffee. The bookmark is at page three; the exam was set for Monday.
lost_property-top = On top is a detective novel, with a tram ticket for a bookmark.
lost_property-cracked = The guitar’s side is stove in. The tag says as much: “Left behind in a fight”.
lost_property-tuned = The guitar is in one piece, and even nearly in tune. A tag is tied to one peg: “To be called for”.

first_aid_box-start = On the wall is a little white cabinet with a cross. The bottom shelf is open, with permanganate and smelling salts on it; the top one is locked, its glass painted over from inside. Smash it, and the bottles will go flying. An accident book hangs beside it on a string.
    .glass = Smash the top glass
    .screws = Take the bottom shelf
    .log = Take the accident book
first_aid_box-inside = Bottles rain down underfoot, and the ammonia stings. { $name } gropes behind the broken glass.
first_aid_box-bare = More permanganate and more smelling salts. They were evidently locked up on principle.
first_aid_box-drops = Behind a hot-water bottle stands a phial of herbal tincture. It is past its date, but smells as it always did.
first_aid_box-gauze = A bandage in waxed paper, still sealed.
first_aid_box-log = In six years the book has had one entry: “Finger. Iodine.” The other pages will do for kindling.
first_aid_box-whole = { $name } unscrews the shelf with a coin and carries it like a tray. Permanganate, smelling salts and four good screws.

dead_switchboard-start = The fuse box is open, and someone has given the skull on its door a moustache. There has been no power since September. A coil and a spring-loaded switch sit on the same brittle plate: take one off and the other will break.
    .rip = Rip out the coil
    .undo = Unscrew the switch
    .expert = Take them both off
    .wire = Pick up the offcuts
dead_switchboard-rip = The coil comes out with a lump of plaster. The switch is left dangling on its wire, snapped in two.
dead_switchboard-undo = At the last screw, the plate cracks right across the coil. The switch is whole, and { $name } pockets the screws as well.
dead_switchboard-expert = Two catches, half a turn, and the switch is off, and then the coil. Before starting, out of habit, { $name } checks that it isn’t live.
dead_switchboard-wire = A hank of wire is lying under the box.

civil_defence_crate-start = A green crate stencilled “Open in the event of war” stands with its seal intact and a potted aloe on top. According to the inventory, there should be an axe at the top and gas masks at the bottom. The inventory was signed by the storeman, apparently without looking.
    .open = See if there’s an axe
    .dig = Get to the bottom
    .aloe = Snap off some aloe
civil_defence_crate-open = The seal flies off and the lid bangs against the wall.
civil_defence_crate-dig = { $name } takes off the bottom without touching the seal. The gas masks are all in children’s sizes, but one filter is good. Under them is a packet: what the storeman was planning to take home.
civil_defence_crate-aloe = The bottom leaf is still fleshy. { $name } wraps it in a handkerchief.
civil_defence_crate-posters = Instead of an axe, two bundles of posters on the correct way to lie down. The paper is thick, and will burn for a long time.
civil_defence_crate-hatchet = The axe is there, red, in its factory grease. The storeman was an honest man.

frozen_water_tank-start = A tank hangs under the ceiling, shaggy with frost. It gives a dull answer to a knock: there’s still water in the middle. Right underneath, someone has hung tobacco up to dry. Hole the tank, and the tobacco will be washed away.
    .punch = Hole the tank
    .thaw = Thaw the tap by hand
    .reach = Take the tobacco
    .icicle = Snap off an icicle
frozen_water_tank-punch = The jet hits the wall, and then the bottle held out for it. The tobacco floats off somewhere under the floor.
frozen_water_tank-thaw = The tap comes to life once the fingers have lost all feeling. While it drips, { $name } takes down the tobacco leaves too.
frozen_water_tank-reach = It means climbing, with both arms round an icy pipe. Three bunches of leaves and a couple of ready-rolled samples.
frozen_water_tank-icicle = The icicle under the tap has grown as long as an arm. It’s rusty, but it will melt.

vent_string-start = A length of string with a nut on the end hangs out of an air vent. When you pull it, something deep in the duct slides along and sticks.
    .jerk = Give it a good tug
    .coax = Play it like a fish
    .arm = Climb in to the waist
    .skip = Leave it hanging
vent_string-jerk = The duct booms through the whole building, and out flies a torn stocking. Two sachets of coffee are caught in the toe; the rest goes rustling down the shaft.
vent_string-coax = Pull, slacken, wait. At last a knotted stocking appears. In it are coffee and two cigarettes.
vent_string-arm = On the string is a stocking of coffee and cigarettes. And round the bend, on no string at all, lies the lockpick that earned them.
vent_string-stuck = The shoulders go in, but won’t come out. While { $name } is wriggling out of { G($g, "his", "her") } jacket, the bundle comes loose and slides away down the shaft.

empty_firing_post-start = By the window are sandbags and a chair with a little cushion. The sniper has gone, leaving a bayonet stuck in the frame; brass glints in the sand under the chair. The other side have the range of this window, and the room is only worth risking once.
    .topple = Knock the knife down
    .crawl = Crawl to the knife
    .sift = Sift sand by the chair
    .brass = Get casings by the door
empty_firing_post-topple = At the fourth blow of a plank the knife falls, along with the frame. { $name } rakes it over to the door.
empty_firing_post-crawl = { $name } pulls the knife out without raising { G($g, "his", "her") } head. A cigarette and a pair of reading glasses tumble off the sill.
empty_firing_post-sift = He loaded with gloves on: among the casings are two live cartridges. The sand even yields a bolt spring.
empty_firing_post-brass = The casings all rolled the same way, towards the door. { $name } gathers them up without showing at the window.
empty_firing_post-seen = A hand shows above the sill for one second. The bullet goes through the frame, and the splinters go into the wrist.

doubtful_mushrooms-start = Behind the radiator stand two jars of home-pickled mushrooms. Pencilled on a strip of sticking plaster is “Picked by Stasik”, and a question mark. A packet of pickling spices is wedged further in.
    .taste = Try a mushroom
    .nose = Sort them like a cook
    .packet = Knock out the packet
    .skip = Don’t risk it
doubtful_mushrooms-taste = { $name } eats a cap and waits. Milk caps. The opened jar is a bit cloudy, but the other can go home.
doubtful_mushrooms-sick = They taste like any other mushrooms. Then the wall becomes very far away, and { $name } stands for a long time with { G($g, "his", "her") } forehead against it.
doubtful_mushrooms-nose = { $name } lays them out on the windowsill and throws away every third one. The rest, well boiled, will pass for dinner.
doubtful_mushrooms-packet = The radiator booms down every pipe. In the packet are dried dill, currant leaves and vinegar essence.

crayon_treasure_map-start = A map is stuck to the wall with plasticine: a skull, a dotted line and “TREASURE 20 STEPS. SUGAR!!!” Refugees with children lived here. If you take grown-up steps, the dotted line ends at a pile of buckets that smells faintly of coffee.
    .rake = Scatter the buckets
    .steps = Take child-sized steps
    .read = Decipher the scrawl
    .skip = Leave the treasure
crayon_treasure_map-rake = There’s no treasure under the buckets: the steps were shorter. But it is where Mum hid her coffee and a bunch of camomile.
crayon_treasure_map-steps = You have to totter. In a tea caddy are casings, a bit of glass, and sugar saved up lump by lump.
crayon_treasure_map-read = { $name } can read this sort of writing upside down: “and mums treasure is behind the pipe”. Both are there: sugar lumps and casings in the child’s, coffee in Mum’s.
