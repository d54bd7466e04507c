waterworks = Waterworks
    .about = Clean water, filters and everything the garrison post left behind. The place is still being fought over.
    .arrive = The waterworks has changed hands three times, and the sandbags face both ways. The pump hall is all tiles and brass, with a palm in a tub. It smells of chlorine. You can hear the water running under the floor.
    .special = Crank the phone
    .visited = The sandbags have been rearranged again. Someone has wrapped a greatcoat round the palm in the pump hall.
    .robbed = The pump hall door has a new bolt and a message: “The water was free. That wasn’t enough for you.” The light inside goes out.
    .helped = A clean mug has been left for you on a pipe by the entrance. From the pump hall come two taps of a spanner on iron: come in.

waterworks_look-start = { $name } climbs to the catwalk over the settling tanks.
waterworks_look-dials = Six dull squares, with a moon in each. Nothing else can be seen from here, whereas the catwalk can be seen from everywhere.
waterworks_look-culvert = A dry gallery runs alongside the main, with a way out into every building. With the noise of the water, you could sing down there.
waterworks_look-dugout = A groundsheet is stretched between two tanks, visible only from above. The gun crew left in the middle of supper: on a crate are a tin, a bandage and a cartridge that served as a tin opener.

waterworks_special-start = A telephone with a crank hangs on the controller’s wall. The line is the water board’s own, laid in the pipes, and nobody has remembered to cut it. The switchboard has three sockets: “Tower”, “Zarechye” and “Upper Reservoir”. The upper reservoir is in the hills.
    .tower = Ring the tower
    .river = Ring Zarechye
    .hills = Ring the hills
    .own = Say “Bondarnaya”
waterworks_special-tower = The watchman at the tower is awake, and bored. He describes in detail who is moving around the waterworks just now, and in which direction.
waterworks_special-river = “Pumping station.” { $name } gives an address in Zarechye. Someone goes to the window, comes back and says that the house is standing, and there has been smoke from the chimney.
waterworks_special-silence = It rings for a long time in Zarechye. You can hear that the receiver is off and lying on a desk, and that it is windy there.
waterworks_special-hills = A woman answers, and not like a soldier: “Reservoir. Why haven’t you sent in your readings since September?” { $name } reads her the figures off the pressure gauge. She takes them down, and in the same voice mentions which streets are best avoided tomorrow.
waterworks_special-shelled = “Where are you calling from?” they ask politely. A minute later the first mortar bomb lands beyond the tanks.
waterworks_special-own = The answer comes from the next building: “Oh, it’s you. Third locker, key’s on the palm.”

waterworks_last_valve-start = There is pressure enough for one pipe, and there are two: to the pump on Aptechnaya, and to the barracks where the wounded are. For the barracks the commandant’s office pays in rations and alcohol. Nobody pays for Aptechnaya, and that valve has rusted stiff. “Three nights I’ve been choosing,” says the pump man, and sits down on the floor. “You do it tonight.”
    .wheel = Supply the street pump
    .part = Mend the second pump
    .ration = Supply the barracks
    .leave = Refuse to choose
waterworks_last_valve-wheel = Twenty-six turns, each with your whole weight. The pump man listens to the pipe with his palm, and gives you a tin from yesterday’s rations. The telephone on the wall starts ringing, and he puts his hat over it.
waterworks_last_valve-part = With a new key in its shaft the second pump knocks, but it draws. There will be a thin stream for both pipes until morning. The pump man gives you his tin and falls asleep where he is, against the wall.
waterworks_last_valve-ration = The barracks valve is greased and turns with one hand. The pump man gives up the whole ration, tin and alcohol: it goes to whoever did the turning. On Aptechnaya they start queuing at four.
waterworks_last_valve-leave = He nods and goes through his pockets for a coin.

waterworks_chlorine_room-start = The post kept its supplies in the chlorine room, until a cylinder there was holed. The gas lies on the floor in a yellow layer, knee deep, and below that line all the brass is green. The crates are in the far corner, with a tin of stew on the top one. Above the door is an extractor fan that turns by hand.
    .mask = Mask with a filter
    .breath = Hold your breath
    .fan = Crank up the fan
    .leave = Shut the door
waterworks_chlorine_room-mask = { $name } walks slowly, so as not to stir it up. It stings the eyes, but breathing is possible, and so are two trips.
waterworks_chlorine_room-breath = Nine steps, the top crate, nine steps. { $name } doesn’t dare breathe in until the yard.
waterworks_chlorine_room-cough = The crate means bending down, and with the strain { $name } takes half a breath. One tin is all { G($g, "he", "she") } brings out. { G($g, "His", "Her") } chest burns, and now there is no stopping the cough.
waterworks_chlorine_room-fan = The blades howl, and the yellow crawls unwillingly up the duct. The bottom crates are eaten right through, but the top one is usable.
