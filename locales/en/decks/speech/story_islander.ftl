### A lodger from the islands. Write her words in her language: those that the house knows are shown translated.

islander_at_the_gate = The woman from the barge
islander_at_the_gate-start = A woman stands at the gate with a cauldron and a string of dried fish. She is off the barge that came from the islands in September and burned at the quay. She hasn’t a word of our language, and she hides her hands under her apron when she speaks: among islanders, to point is to invite disaster. “Irkhum,” she says. “Yommel… noolu. Mevva.” And she looks at your roof.
    .stay = Take her in
    .water = Bring her water
    .no = Shrug helplessly
islander_at_the_gate-stay = She lays the fish on the table and stands the cauldron by the door. “Iyla,” she says, which is presumably her name. Then, to each of you in turn: “Ittaveh.”
islander_at_the_gate-water = She drinks, leaves an onion on the gatepost and says, “Ittaveh.” It probably wasn’t water she was asking for.
islander_at_the_gate-no = She goes through it all again, slower and louder. Then she moves on to the next gate.

iyla = Iyla
    .looks = A grey plait wound round her head, a canvas apron; hides her hands when she speaks.
    .story = The cook from the islanders’ barge. On the day of the fire her son went ashore for matches, and she won’t leave the city, so that he doesn’t lose her. She doesn’t know our language, and is patiently teaching the house hers.

islander_smells_food = What Iyla saw
islander_smells_food-start = Iyla comes in from the street at a run. The house opposite has been smouldering since the night, the owners have gone, and she has managed a look inside.
islander_smells_food-high = “Mevva!” she says, hands under her apron. “Mevva oloyt. Kerlim! Irkhum, irkhum.” Smoke is already coming from under the door. There is time for one place only: the attic or the cellar.
    .attic = Try the attic
    .cellar = Try the cellar
    .stay = Stay out of it
islander_smells_food-low = “Mevva!” she says, hands under her apron. “Mevva ummet. Kerlim! Irkhum, irkhum.” Smoke is already coming from under the door. There is time for one place only: the attic or the cellar.
    .attic = Try the attic
    .cellar = Try the cellar
    .stay = Stay out of it
islander_smells_food-found = The tin is right by the trapdoor, already hot. Iyla carries it across the street in her apron, repeating the word all the way so that it sticks.
islander_smells_food-empty = Nothing there but smoke and some cucumber frames. The way out is on hands and knees, and the cough lasts till evening. Iyla puts one bowl on the shelf and another on the floor, and names them in turn until it sinks in.
islander_smells_food-stayed = By midday the roof has sagged in. For a while the whole street smells of tinned stew.

islander_saw_men = Two men at the fence
islander_saw_men-start = Iyla is always the first up. Today she wakes the house and leads you out on to the porch, where she stands staring straight ahead, so as not to point even with her eyes.
islander_saw_men-west = “Rashtey,” she whispers. “Tuoresh. Kerlim. Siyru, siyru.” Someone was sizing up the fence at dawn. There is only one wire bedspring, and you can block one side with it by taking it from the other.
    .left = Block the left side
    .right = Block the right side
    .both = Leave it as it is
islander_saw_men-east = “Rashtey,” she whispers. “Tuoresh. Kerlim. Gvello, gvello.” Someone was sizing up the fence at dawn. There is only one wire bedspring, and you can block one side with it by taking it from the other.
    .left = Block the left side
    .right = Block the right side
    .both = Leave it as it is
islander_saw_men-ready = Sure enough, on that side of the fence there’s a cigarette end and two loosened boards. Iyla lashes the bedspring on herself, with a sailor’s knot.
islander_saw_men-open = The bedspring is nailed on for good. Iyla watches, then takes a hand from under her apron, screws her eyes shut and points the other way. There are two loosened boards over there, and no more nails.
islander_saw_men-thin = Iyla sighs, and for the night moves her cauldron closer to her bed.

islander_bundle = Iyla’s bundle
islander_bundle-start = A man in a docker’s jacket is at the gate, asking if the island woman is here: he says he comes from her son, and she’s to send whatever she has. Iyla takes a long look at him through a crack. Then she gets out the bundle in which she keeps the ship’s papers for them both.
islander_bundle-friend = She doesn’t go out herself; her legs won’t take her. She thrusts the bundle at you and says, fast and voiceless, “Yommel… Peylu. Peylu!” The man at the gate doesn’t mean to wait.
    .give = Take him the bundle
    .hide = Say she isn’t here
    .later = Say to come later
islander_bundle-stranger = She doesn’t go out herself; her legs won’t take her. She thrusts the bundle at you and says, fast and voiceless, “Yommel… Shovvi. Shovvi!” The man at the gate doesn’t mean to wait.
    .give = Take him the bundle
    .hide = Say she isn’t here
    .later = Say to come later
islander_bundle-sent = In exchange he leaves a box of matches. Iyla rattles it by her ear and laughs, for the first time. “Ittaveh,” she says. “Noolu.”
islander_bundle-kept = He leaves, and round the corner two others fall in beside him: they are after any islander with papers for the cargo. “Ittaveh,” says Iyla, and all day she keeps topping up everyone’s bowl from her own.
islander_bundle-missed = When Iyla realises what he has been told, she snatches whatever comes to hand from the shelf and runs after him, to send that at least. She comes back with nothing. There is no way of asking whether she caught him up.
islander_bundle-betrayed = He reads the papers right there at the gate, then comes in and helps himself from the shelf, for his silence. He has the son’s name now. Iyla repeats her word and puts a spoon under her pillow, again and again, until everyone has learnt it.
islander_bundle-later = He never comes back. Iyla ties the bundle up afresh and says to herself, “Noolu.”

after_iyla_waits = { $name } finds work in the port canteen, by a window that looks on to the quay. She never does speak our language, but the whole street now says “ittaveh” for thanks.
after_iyla_understood = Her son finds her on the third day of the ceasefire. { $name } goes with the first barge, and leaves the cauldron to the house. Once a year dried fish arrives from the islands, the address copied out letter by letter.
after_iyla_misheard = { $name } stays in the city and walks to the port every morning. She learns our language in a year, and speaks it very correctly. She says she doesn’t want to be misunderstood again.
