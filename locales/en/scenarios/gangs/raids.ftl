gangs_night_of_mud = An engine is howling at the top of the street. It howls for an hour, always in the same place; then you hear swearing, and planks being put down. Who they were coming for is never known.
    .radio = “Bondarnaya is impassable from end to end. These people do not walk, so go to sleep.”

gangs_raid_apprentices = Two breaking voices are bickering at the gate. To be taken on at the Garages, you have to bring something by morning from a house with people in it. Empty ones don’t count.
    .radio = “The taxi garages are recruiting. Candidates are sitting their exam from house to house; they have not yet been issued with weapons.”
    .repelled = They run away; then one comes back and asks if he could just have a spoon, to show. He’ll drop it back later.
    .lost = They have grabbed whatever was nearest. Outside the gate you can hear them arguing over who went in first.

gangs_raid_third_crew = “Open up, Limpy sent us!” There is no Limpy in the district. Three men from Goncharnaya made him up yesterday, and still can’t agree which leg.
    .radio = “A third gang has appeared. It consists of three men and one poker.”
    .repelled = “Limpy won’t stand for this,” they promise from the street. One of them really is limping now.
    .lost = They take things in a hurry, catching people at random with the poker. The last one says goodbye, out of habit.

gangs_raid_stragglers = Two men in greatcoats with no belts are coming through the vegetable patch. They slept through their unit’s retreat and haven’t eaten since. They are walking in step.
    .radio = “Stragglers from the garrison are hiding in the orchards. They are very hungry, and will fight for food.”
    .repelled = They withdraw in short rushes, as they were taught. A boot is left in one of the beds.
    .lost = One holds the door while the other sweeps a shelf into the skirt of his greatcoat. They start eating before they are out of the passage.

gangs_raid_acquaintance = Headlights hit the windows. The Garage men are driving round the houses, getting acquainted. You can hear tyre irons being handed out of the boot, and somebody asking for the one with the tape on.
    .radio = “A yellow taxi is touring the odd side. There are four in the car, with tools. The boot is empty.”
    .repelled = “Pleased to meet you,” says somebody, and spits. They reverse over someone else’s bench.
    .lost = The boot won’t shut, so they tie it down with your washing line. They toot as they drive off.

gangs_raid_inventory = It is a quiet knock, with one knuckle. “Depot. Stocktaking.” Outside the door loaders are breathing heavily and a trolley creaks, a big one, with pneumatic tyres.
    .radio = “The Depot is taking stock on Bondarnaya tonight. They remove everything, and hit whoever is in the way.”
    .repelled = “Access not provided,” a voice dictates. The trolley goes off bouncing, as empty ones do.
    .lost = They work quickly and in silence, heavy things at the bottom, breakables on top. The carbon copy of the inventory is left on the table.

gangs_night_of_parley = Two cars stand on the bridge, headlights to headlights. The Depot and the Garages are negotiating, and all their men are there. From behind every curtain on Bondarnaya, people wish them no success, and plenty of time over it.
    .radio = “Both sides are in conference on the bridge tonight, at full strength. There is nobody to go round the houses.”

gangs_raid_debtors = The footsteps are familiar: it’s the neighbours from the far end of the street. They have to pay in the morning, and have nothing to pay with. They have tied scarves over their faces, and the scarves are familiar too.
    .radio = “Payment is due from the lower houses tomorrow. They have nobody to borrow from. Lock your larders and try not to recognise anyone.”
    .repelled = “I told you,” a woman’s voice whispers. In the daytime they will be the first to say hello.
    .lost = They take exactly what they owe. They count it aloud.

gangs_raid_by_boat = The vegetable plots are under water, and from the side where you never expected anyone comes the knock of a rowlock. The boat is passing right over the beds. In the bow is a man with a boathook.
    .radio = “Flooded yards are being entered from the river. There are three in the boat, and plenty of room.”
    .repelled = The boat runs aground on a cold frame. They leave on foot, waist-deep, holding the boathook over their heads.
    .lost = They pass things out through the window, hand to hand. The boat pulls away sunk to the rowlocks.

gangs_raid_birthday = It is Candle’s birthday. They have been shooting at the sky all evening, and now they are bored with the sky. Voices are coming down the street, arguing about which house gave them a funny look.
    .radio = “There is a party at the taxi garages. The guests will leave after midnight. They want a fight, but will not leave without presents either.”
    .repelled = They sober up quickly and all together. The birthday boy comes in person and leads them away, cuffing heads.
    .lost = By the time they are in the passage they can’t remember what it was for, but since they’ve come. They carry off whatever comes to hand, for a present.

gangs_raid_tow_truck = A breakdown lorry backs into the yard, flashing orange. A cable is paid out. The hook feels along the wall for something of yours to take hold of.
    .radio = “The Garage men have got a breakdown lorry going and are tearing off doors with it. There are many of them, and they are in earnest. One guard will not be enough.”
    .repelled = The cable snaps and takes off their flashing light. They refuse to work in the dark.
    .lost = The house shudders, and everything inside turns orange. Six come in at once.

gangs_raid_late_fee = “Our books show a late fee against you.” Whether you paid or not makes no difference: the fee has been charged to the street and divided among the houses where people still eat. The loaders are pulling on their gloves.
    .radio = “The Depot is collecting late fees. The whole night shift is coming, with hooks. Put everyone who can stand at the door.”
    .repelled = The head loader takes off his gloves and says they don’t get paid extra for this.
    .lost = Those who get in the way are set aside with the hooks, like bales. The fee turns out to be more than the debt.

gangs_night_depot_burns = A glow rises beyond the tracks: the Depot’s far warehouse is on fire. Everyone with a weapon is either putting it out or stopping it being put out. Until morning the district smells of burnt sugar.
    .radio = “Both sides have business in the goods yard tonight. Big business. Nobody will get as far as you.”

gangs_raid_plain_clothes = These ones have left the Garages and want to meet the peace as civilians. They need jackets, food for the road, and nobody to remember their faces. They are all yellow with paint to the elbows.
    .radio = “Men are deserting the gangs. They go about in twos and threes, are in a hurry, and hit straight away.”
    .repelled = They go off to the river. You can hear them there, scouring their hands with sand.
    .lost = Three leather jackets are left in the passage. Nobody would dare put one on now.

gangs_raid_firing_point = Your attic commands the crossroads, and today somebody has realised it. “Everybody out, we’re taking over the house!” You have until they finish their cigarettes to pack.
    .radio = “There will be a battle for the chemist’s corner, and both sides need a tall house. They are armed. They take things in passing.”
    .repelled = They decide the view is just as good from the water tower. They fire from there all night.
    .lost = Until dawn there is tramping overhead, and a patter of casings. Those who wouldn’t let them in have been left lying on the stairs.

gangs_raid_counterfoils = The Depot is collecting its receipts back: soon there will be somebody to show them to. They look in pillows, in stoves, in linings. While they are at it, they take things for which there will be no more receipts.
    .radio = “Papers bearing the stamp of the wholesale depot are being seized. The searches are rough, and nobody leaves empty-handed.”
    .repelled = From outside the gate they ask you nicely to burn them yourselves. You promise to think about it.
    .lost = Feathers are drifting about the house. They missed the slip with the purple stamp that was lying in full view.

gangs_raid_last_run = Half the Garage men are leaving town, and loading up for the road. A bus with its seats taken out is crawling down the street. At every house it opens its doors, as if at a stop.
    .radio = “A bus will be running along Bondarnaya. It is the last service; they are taking everything and will spare nobody.”
    .repelled = The driver looks at his watch and closes the doors. Two men have to run for it.
    .lost = They carry out even what won’t fit, and drop it by the step. The sign on the bus says “Not in service”.

gangs_raid_both_at_once = The Depot is knocking from the street. The Garages, unaware of this, are climbing in from the vegetable patch. They will meet roughly in your kitchen.
    .radio = “Both sides have named the same address on Bondarnaya today. There will be no worse night. Wake everyone.”
    .repelled = Failing to get in, they go round the house and find each other by the shed. From there on they manage without you.
    .lost = In the dark nobody can tell who is whose. Things are carried off from both ends, and those in the middle get the beating.
