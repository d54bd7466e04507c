gangs_depot = Wholesale Depot
    .about = The tribute from the whole even side is brought here. There is more food than in the rest of the city, and all of it has been counted. The night hatch takes cartridges and axes.
    .arrive = Beyond the tracks stand six numbered warehouses. The puddles have been filled with cinders and the kerb whitewashed. In the office a green lamp burns and an abacus clicks: Raisa Markovna sleeps four hours a day, and nobody knows which.
    .special = Knock at the night hatch
    .visited = There is a new notice on the fence: “Unauthorised entry as per price list”.
    .robbed = A report of the shortfall is posted on the gate. The sum has been divided among the watchmen, by name.
    .helped = Every window in the office is lit: for the third night they are rewriting the card index from memory.
gangs_depot-retold = white with flour and stencilled with an inventory number

gangs_depot_look-start = { $name } lies on the roof of a goods wagon and looks into the yard.
gangs_depot_look-geese = The Depot’s dogs have been eaten, and it keeps geese instead. The geese see you first.
gangs_depot_look-rota = The patrol schedule hangs on a warehouse wall, in large letters and signed. The watchmen keep to it.
gangs_depot_look-shrinkage = Right here on the roof, one of the loaders keeps his natural wastage: a stocking of flour and a stocking of sugar.

gangs_depot_special-start = In the hatch are a pair of oversleeves and a price list. Four cartridges, three tins. One axe, two tins and a bandage. Or you can work for it: forty sacks have been waiting in a wagon since evening, and the pay is grain and beetroot. The hatch doesn’t ask where you are from, or whose.
    .rounds = Hand in cartridges
    .axe = Hand in an axe
    .shift = Unload the wagon
    .list = Ask what else there is
gangs_depot_special-rounds = The cartridges are weighed. One of the tins has “Ustya from Kolya” scratched on it; the hatch says this doesn’t affect the quality.
gangs_depot_special-axe = A number is burned into the handle on the spot. { $name } tries not to think whose door it will be taken to.
gangs_depot_special-shift = There turn out to be forty-four sacks. For the extra four you get a commendation.
gangs_depot_special-list = “There is everything,” says the hatch. “At night rates.”

gangs_depot_pledges-start = Warehouse three is where the pledges are kept: sewing machines, fur coats, a shotgun with no hammer, a saucer of rings. Everything is tagged with an address; if the thing goes missing, the debt stays. Here too are the box of debtors’ cards and a barrel of rainwater. The box is heavy, and there is no tipping it quietly.
    .take = Take a ring and the gun
    .card = Drown the cards
    .leave = Touch nothing
gangs_depot_pledges-take = { $name } tears off the tags without reading them. Then reads one after all.
gangs_depot_pledges-card = The box goes into the barrel with a noise like a cannon. The Depot uses poor ink: at once the water turns purple with four streets’ debts.

gangs_depot_stack-start = Crates of tinned stew are stacked to the ceiling, and all the lower ones are sealed. Only the very top one is open. The stack stands on a soggy pallet, and has the slightest lean.
    .top = Climb up
    .leave = Walk past
gangs_depot_stack-top = One tin can be reached from the edge. Two more lie further in; to get them you would have to put your whole weight on the stack.
    .more = Reach for them
    .enough = Climb down
gangs_depot_stack-more = The stack sighs and stays standing. { $name } climbs down with a shirtful of tins, not breathing.
gangs_depot_stack-fall = Down go the crates, and { $name } with them. Not one breaks: the Depot has good packaging.

gangs_loaders = The night shift
gangs_loaders-start = Two loaders in blue warehouse coats; the senior one has a fire axe with an inventory number. They aren’t angry. “Being on the premises,” says the senior one. “Will that be a fine, or the other way?”
    .receipt = Show a receipt
    .fine = Pay the fine
    .audit = Say you’re auditors
    .temp = “We’re casual labour”
gangs_loaders-receipt = The receipt is studied on both sides. “Payers from nine o’clock,” says the senior one, and sees you to the corner of the warehouse. He doesn’t look beyond the corner.
gangs_loaders-fine = In exchange you get a ticket. It is valid until dawn.
gangs_loaders-audit = { $name } asks why that axe is not on its board. The senior one turns pale. They slip a tin into your pocket themselves, looking the other way.
gangs_loaders-temp = They believe you, and give you eleven barrels to roll.
gangs_loaders-brawl = “The other way, then,” says the senior one, and takes off his coat so as not to get it dirty.
gangs_loaders-retold = about the loaders in blue coats
