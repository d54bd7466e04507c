bathhouse = Bathhouse
    .about = Water in the vats, firewood, birch whisks and herbs. Not much food, but for old times’ sake nobody fights there.
    .arrive = Bathhouse No. 2 is so well built that all a shell could knock off it was the number. Inside it is dark and echoing, with the washtubs stacked in a pyramid. Something is dripping, so there is still water.
    .special = Have a wash
    .visited = The pyramid of tubs is two rows lower. The benches have gone from the changing room, but the drip goes on.
    .robbed = The sign “The management accepts no responsibility for belongings” has been moved to the front door and underlined twice. At the creak of the hinges, everything inside falls silent.
    .helped = A wisp of steam comes from the vent. On the timetable, between men’s day and women’s day, another has been pencilled in: “Bondarnaya”.

bathhouse_look-start = { $name } follows the sound of dripping, one hand on the tiles.
bathhouse_look-mirror = Someone comes the other way, thin, black with soot, hollow-eyed. The mirror here takes up the whole wall.
bathhouse_look-brooms = Whisks hang in rows in the loft. In among the birch, the attendant was drying mint for himself, and a herbal mixture for the chest.
bathhouse_look-stash = A brick comes out from behind the top bench. The Saturday crowd kept a bottle there and a string of dried fish, for next time.

bathhouse_special-start = The water in the small boiler has not gone cold: everyone who comes feeds the fire a little. There is enough for one tub. A proper steam means chopping wood and throwing water on the stones, and that can be heard from the street.
    .basin = Make do with a tub
    .steam = Get up some steam
    .herbs = Breathe in herbs
    .ready = Come on your day
bathhouse_special-basin = Head, neck, then feet in the same water. Under the dirt there turns out to be a pre-war tan.
bathhouse_special-steam = The stones give such a whoomph that whitewash falls from the ceiling. { $name } lies on the bench until { G($g, "his", "her") } back lets go.
bathhouse_special-herbs = { $name } scalds a bunch in a tub and covers { G($g, "his", "her") } head. The cough gets worse at first, then eases.
bathhouse_special-ready = The steam room is already hot, with a sliver of soap and a soaked whisk on the bench. “Hope you had a good steam,” says someone through the wall, and gives no other sign of being there.

bathhouse_all_equal-start = Two men are splashing about in the washroom, arguing over what is best to throw on the stones. On neighbouring hooks in the changing room hang a garrison greatcoat and a camouflage smock of a kind nobody wears in the city. Under them are two kitbags. It seems the pair have not seen each other dressed.
    .bags = Rifle the kitbags
    .hide = Move the smock
    .leave = Leave quickly
bathhouse_all_equal-bags = There is only one tin between the two bags, but the cartridges and cigarettes are the same in both. When they come out, each will blame the other.
bathhouse_all_equal-caught = The door flies open, and there in the steam stand two men with washtubs. For once they are on the same side.
bathhouse_all_equal-after = Left on the wet floor are one boot and one kitbag, with a tin and some cartridges.
bathhouse_all_equal-hide = { $name } takes the camouflage through to the women’s side, and whispers to the old cashier which man to let out by that door. She nods: it isn’t the first time. Behind the wall they have agreed that kvass is best.
bathhouse_all_equal-leave = “Do my back, would you, neighbour,” says a voice behind the door.

bathhouse_frozen_pool-start = The plunge pool is frozen to the bottom, and the ice is clear. Deep down hangs a crate from the buffet that had no time to sink, and nearer the surface something small and yellow, on a chain. It all rolled in here when the building shook.
    .axe = Use the axe
    .chip = Chip with a poker
    .melt = Pour on warm water
    .leave = Leave till spring
bathhouse_frozen_pool-axe = The ice comes away in neat slabs. { $name } gets out both the chain and the crate, which holds a bottle and some mint for tea.
bathhouse_frozen_pool-chip = Every blow comes back three times from the vaulting. The chain comes out in a lump of ice; at this rate the crate could not be reached by morning.
bathhouse_frozen_pool-melt = Tub after tub, from the boiler to the pool. The crate floats up: a bottle, mint, and after it a pickled cucumber. The chain, once thawed, slips away down the drain.
