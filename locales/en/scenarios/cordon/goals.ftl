cordon_goal_garden = A bed of your own
    .set = Mirra Korsak, the medic, looks the house over from the doorway. “There won’t be any medicine, I’ve seen the waybills. Sow wormwood and camomile, right here in the room. If I see you’ve made a start, I’ll bring what’s left of the hospital greenhouse.”
    .task = Build a herb box and make something, at least once
    .won = Mirra rubs a pinch of soil between her fingers and nods. That evening by the porch there are powders, a filter and most of a vegetable box, with a lamp.
    .failed = You have to dose yourselves with what grows along the ditch. The ditch runs from the fever huts.

cordon_goal_boil = Boil it first
    .set = There is a poster on the pump: a woman with a kettle, wagging her finger. Averin, the sanitary inspector, is listing the households that have something to boil water on. They are promised rations, and parts of the cooker from a closed canteen.
    .task = Put in a stove
    .won = Averin holds his palm over the stove and puts a tick in the register. The cooker arrives in pieces, with the rations in the oven.
    .failed = Unboiled water tastes no different. You tell each other so for two days, and on the third you stop.

cordon_goal_bulletin = The bulletin
    .set = The street loudspeaker has drowned in the rain. Now only those with a set know where things are being given out and which street is to be fumigated. The first handout is in a few days; the radio will say where.
    .task = Build a radio
    .won = “…in the fire station yard, from six.” You get there at five, and there are only four ahead of you.
    .failed = You spend half a day in the wrong queue; it turns out to be for the doctor. Meanwhile the house is fumigated without you, and a few things go.

cordon_goal_circle = A circle on the door
    .set = The inspection is in a few days. Where the house is tidy and everyone is well, Inspector Averin draws a circle and issues tinned food. Where not, it’s a cross, and then the things are carried out into the yard and burned.
    .task = Clear five spaces and have nobody ill for the inspection
    .won = Averin looks inside each collar and runs a finger along the banister. He draws the circle in one movement, very round.
    .failed = Averin says, “I am sorry,” and it seems that he is. The bonfire in the yard smokes until evening.

cordon_goal_dispensary = The Bondarnaya pharmacy
    .set = Seven people are down in the corner house, and it is creeping from there along the street. Mirra Korsak will get them on their feet if she has anything to do it with. She doesn’t trust the bought stuff; it’s chalk. She promises to pay in tins, since the sick aren’t eating anyway.
    .task = Build a pharmacy table and hand over two doses of medicine
    .won = Mirra tries the powder on her tongue and divides two by seven. Two days later somebody in the corner house is complaining about the draught.
    .failed = The corner house goes quiet. Its mice move in with you.

cordon_goal_canteen = Hot meals for the crosses
    .set = People in houses with a cross aren’t let out even for their rations, and it is no longer the fever they die of. The council is looking for a kitchen to cook for them. It has nothing to pay with but tablets.
    .task = Build a cooker and hand over two portions of raw food
    .won = You put the can on the porch, knock and stand back. It is put out again washed. The council sends the tablets and a keg of water the same day.
    .failed = No kitchen was found. Every morning an empty can is let down on a rope from the window opposite, and then they stop pulling it up.

cordon_goal_greens = Something green
    .set = Everyone’s gums are bleeding, and scratches take weeks to heal. “You won’t get through it on porridge,” says Mirra Korsak. “Onions, radishes, anything. Build a box and I’ll give you the seedlings.”
    .task = Build a vegetable box
    .won = The seedlings turn out to be nearly full-grown: Mirra raised them on her own windowsill. The first onion shoot is shared out with a ruler.
    .failed = One of you bites into a rusk and takes a long look at the mark. By evening the fever is up.

cordon_goal_lists = The lists
    .set = In the evenings the radio reads out who has been discharged from the barge, and who never will be. There isn’t a set on Bondarnaya, and nearly everyone has had somebody taken away. People ask if they might stand under your window.
    .task = Have a radio and receive at least one guest
    .won = The set goes on the windowsill. People listen under umbrellas, three paces apart. Prokhor’s sister is named in the first list, and next morning there are grain and tablets on the porch.
    .failed = For news, people go down to the river and shout surnames at the barge. You can hear it from the house, every evening.
