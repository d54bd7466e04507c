gangs_levy_1_rounds = The house levy is taken at dawn, when everyone is in and the bags aren’t yet unpacked. { $name } brings out a cartridge, and the collector doesn’t so much as glance at the shelves. “I’ll be round in a couple of days,” he says. “Have three ready. No cartridges, and I’ll take it in food.”

gangs_levy_1_food = The house levy is taken at dawn, when everyone is in and the bags aren’t yet unpacked. You have no cartridges, so the collector goes to the shelves, for grain and vegetables. “I’ll be round in a couple of days,” he says. “For the tins, next time. Or get yourselves some cartridges.”

gangs_levy_2_rounds = It is the same collector, but from the other gang now. { $name } drops the cartridges in his cap; he doesn’t count them, he just wants to hear a clink. The rest are told to face the wall, and nobody looks up again until evening. The next levy is in two days, and it will be four a house.

gangs_levy_2_food = It is the same collector, but from the other gang now. He remembers where you keep everything, and notices what has been moved. In two days, he warns, anyone who still has no cartridges will lose their bandages too.

gangs_levy_3_rounds = This time the collector stays in his car. { $name } pours the cartridges through a gap in the window, and the rest are made to push. On the back seat are a feather bed and a rubber plant: he is leaving town, and other people will be doing the rounds from now on.

gangs_levy_3_food = This time the collector brings his wife. She looks along the shelves for the food and bandages herself, and tells him what to take. In the car they have a feather bed and a rubber plant: they are leaving town, and other people will be doing the rounds from now on.
