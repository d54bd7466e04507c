gangs_first_customers = You have told nobody about the gun bench, so by dawn there is a queue at the back door. They bring casings, gunpowder, their grandfathers’ fowling pieces. They pay in advance, in grain, and each asks you not to tell the others.

gangs_piecework = In the night somebody left a rifle on the porch, with two springs and a bandage for the work. The note says: “Will call tomorrow.” Minka says he won’t, and shows you on which corner.

gangs_door_is_known = They are talking about your door on the dyke: it is said to have broken a crowbar or, by other accounts, a loader. { $name } hears this from Minka and strokes the bolt. Volunteers to visit you are hard to find today.

gangs_cache_on_air = Towards morning two men on the air spend a long time explaining to each other where a parcel has been left: no, not that kiosk, that kiosk. { $name } understands sooner than the second man does. In the parcel are a tin and a bandage.

gangs_hour_on_air = “Bondarnaya, the house with the porch in two halves,” says the radio. “They’re coming at two tonight, from the shed side.” { $name } has the day to move the woodpile there, and all the broken glass.

gangs_keys_and_kettles = The whole street is changing its locks, and everyone comes to your bench. { $name } files keys until daylight. They pay in potatoes, and one man with a spring that he says is from a sofa.

gangs_smoke_is_seen = In this mild weather only one chimney on Bondarnaya is smoking: yours. The collector stands across the road and looks at it, his lips moving. Those who can afford a fire can afford the rest.

gangs_wet_boots = Nobody’s shoes have been dry for over a week. { $name } tips the water out of a boot, puts it on and starts coughing, as if that were all it needed.

gangs_flooded_cellar = In the night water has come into the cellar, clean and icy, up to the third step. The planks stacked down there have floated out through the vent. You can hear the welcome they get on Prudovaya.

gangs_starling = A starling sits on the chimney, broadcasting all it has learned: an engine, a rifle bolt, “Open up”. Then, all of a sudden, the creak of a swing from last summer. { $name } waits to see if it will do that again, and it does.

gangs_birch_sap = A bullet has nicked the birch by the gate, and by morning the hole is running. { $name } puts a can under it. The sap is faintly sweet and tastes of iron.
