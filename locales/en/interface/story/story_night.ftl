# The journal from supper to dawn. The top of story.ftl says how the texts are named.

## The evening and the night

told-supper-heading = 🕯 <b>Supper</b>
told-supper-canned_food = { $name } { N($n, "eats", "eat") } tinned food.
told-supper-canned_food-2 = { $name } { N($n, "eats", "eat") } tinned food and { N($n, "wipes the tin", "wipe the tins") } clean with a finger.
told-supper-canned_food-3 = { $name } { N($n, "eats", "eat") } tinned food, off the tip of the spoon.
told-supper-raw_food = { $name } { N($n, "chews", "chew") } something raw without looking at it closely.
told-supper-raw_food-2 = { $name } { N($n, "eats", "eat") } tonight’s share raw.
told-supper-raw_food-3 = { $name } { N($n, "spends", "spend") } a long time chewing raw rations.
told-supper-vegetable = { $name } { N($n, "gnaws a limp carrot", "gnaw limp carrots") }: no fuller, but no hungrier.
told-supper-vegetable-2 = { $name } { N($n, "staves", "stave") } off hunger with beetroot.
told-supper-vegetable-3 = { $name } { N($n, "eats a potato", "eat a potato each") }, skin and all: it will do till tomorrow.
told-supper-none = { $name } { N($n, "goes", "go") } without food.
told-supper-none-2 = { $name } { N($n, "doesn’t eat, and tries", "don’t eat, and try") } not to think about it.
told-supper-none-3 = { $name } { N($n, "has a tightened belt", "have tightened belts") } for supper.
told-thirst = No water – { $effects }
told-nightfall = 🎒 { $name } { N($n, "goes", "go") } out into the city. There will be no news till morning.
told-nightfall-2 = 🎒 { $name } { N($n, "takes a bag and leaves", "take their bags and leave") } by the back yards.
told-nightfall-3 = 🎒 { $name } { N($n, "sets", "set") } out on a run. You can hear the footsteps as far as the corner.
told-nightfall-4 = 🎒 { $name } { N($n, "waits for a flare to die and goes", "wait for a flare to die and go") } out into the city.
told-nightfall-5 = 🎒 { $name } { N($n, "goes", "go") } out into the city. Nobody says goodbye: it isn’t done.
told-night = 🌙 { $text }
told-raid-quiet = 🌙 The night passes without a raid.
told-raid-quiet-2 = 🌙 Nobody touches the door all night.
told-raid-quiet-3 = 🌙 There was no raid.
told-raid-calmed = 🌙 The rest of the night is quiet.
told-raid-calmed-2 = 🌙 Nothing else happens before morning.
told-raid-calmed-3 = 🌙 And that is all for the night: no raid.
told-raid-averted = 🛡 It doesn’t come to a raid: at the last minute they decide to leave your house alone.
told-raid-after-calm = The night promised to be quiet, but your house has been noticed. { $story }
told-raid = Raid
    .repelled = They rattle the door, try the boards and leave with nothing.
    .repelled-2 = They were counting on a sleeping house. They hang about a bit, then go to find another.
    .repelled-3 = The scuffle on the porch is brief. In the morning somebody’s cap is lying there.
    .repelled-4 = Nobody gets past the hall. They stand in the street for a long time, promising to be back.
    .lost = A board cracks in the dark, and there are strangers in the house.
    .lost-2 = The bolt is torn out, nails and all. It’s too dark to count them.
    .lost-3 = The door holds, but the pantry window doesn’t. They are done in five minutes.
    .lost-4 = They come in without a word, and know where to look. The door stands wide open till morning.
    .lost-5 = One holds a match while the others work. It’s not a light to remember faces by.
told-raid_resolved = 🛡 <b>Raid.</b> { $text }
told-raid-stakes = At stake
    .theft = { $n } { N($n, "item", "items") }
    .wounds = { $n } { N($n, "wound", "wounds") }
told-raid-count = At stake: { $stakes }. { $outcome ->
        [routed] { $guards } { N($n, "drives", "drive") } them all off with one blow.
        [unaided] On watch, { $guards } { N($n, "fends", "fend") } it all off.
       *[other] { $n ->
            [0] Nobody is on watch
           *[other] On watch, { $guards } { $hits ->
                [0] can’t stop them
               *[other] { N($n, "fends", "fend") } off { $hits } of the { $total }
            }
        }{ $boards ->
            [0] .
           *[other] ; the boards hold back { $hits ->
                [0] { $boards } of the { $total }
               *[other] { $boards } more
            }.
        }
    }
told-sortie = 🎒 <b>{ $place }.</b>
told-sortie-back = { $name } came back { $how }.
told-sortie-early = before light
told-sortie-fled = running, dodging through the yards
told-sortie-fled-2 = running, and from the wrong end of the street
told-sortie-hurt = with difficulty, leaving blood on the porch
told-sortie-hurt-2 = late, and the path from the gate is dotted with red
told-sortie-lost = { $name } did not come back.
# $about lists the cards' own `ID-retold`, each with its "about". It may hold a clause, so it has to end the sentence.
told-sortie-met = There is plenty to tell { $about }.
told-sortie-met-2 = Later there is a story { $about }.
told-sortie-also = { $others }, and also { $last }
told-sortie-about = about an encounter (“{ $title }”)
told-rested = 💤 Fatigue.
    .awake = Up all night: { $tally }.
    .slept = Sleep: { $tally }.

## The dawn

told-diary = { $name } fills three pages, and feels better for it.
told-treated-bandage = 🩹 { $name } { N($n, "puts on a clean bandage", "put on clean bandages") }.
told-treated-bandage-2 = 🩹 { $name } { N($n, "swaps a crusted rag for a bandage", "swap crusted rags for bandages") }.
told-treated-medicine = 💊 { $name } { N($n, "takes", "take") } medicine, and the fever drops.
told-treated-medicine-2 = 💊 { $name } { N($n, "swallows a tablet", "swallow a tablet each") }. Breathing comes easier.
told-herbs-helped = 🍵 { $name } { N($n, "tries", "try") } herbs, and { $ailment ->
        [wounds] the { N($n, "wound begins", "wounds begin") } to dry.
       *[illness] the cough loosens.
    }
told-herbs-failed = 🍵 { $name } { $ailment ->
        [wounds] { N($n, "puts herbs on the wound", "put herbs on their wounds") }
       *[illness] { N($n, "drinks", "drink") } a herbal brew
    }, but it does no good.
told-wounds-worse = { $name } { N($n, "has no dressing, and the wound festers", "have no dressings, and the wounds fester") }.
told-wounds-worse-2 = { $name } { N($n, "has no dressing", "have no dressings") }: the rags are soaked through again.
told-wounds-better = { $name } { N($n, "rests, and the wound closes by itself", "rest, and the wounds close by themselves") }.
told-illness-worse = { $name } { N($n, "has", "have") } no medicine, and the fever climbs.
told-illness-worse-2 = { $name } { N($n, "has", "have") } no medicine: the cough goes deeper.
told-illness-better = { $name } { N($n, "rests", "rest") }, and the fever drops by itself.
told-untreated = Untreated, but no worse: { $names }.
told-drink = { $name } { $item ->
        [alcohol] waters down some alcohol in a mug and drinks it off.
       *[moonshine] knocks back some moonshine, with a sniff of a sleeve for a chaser.
    }
told-chill = ❄️ By morning your fingers are cramped with cold. There is coughing.
told-chill-2 = ❄️ All night the cold seeps up through the floor. By morning it has taken its toll.
told-chill-3 = ❄️ There’s a draught round your feet all night, and in the morning it hurts to swallow.
told-trait = { $text } <i>({ $title })</i>
told-trait-too = The same goes for { $name }.
told-perk_gained = ⭐ { $name } gains the perk “{ $title }”. { $text } Tap ⭐ when you want to use it.
told-spared = 🍀 <b>{ $name } is on the very brink.</b> { $state ->
        [wounds] The bleeding is stopped with a twisted sheet.
        [illness] The fever breaks after all, when nobody expects it to.
        [hunger] Boiling water with the crumbs from everyone’s pockets does it.
       *[depression] { G($g, "He", "She") } gets as far as the corner with { G($g, "his", "her") } things, and comes back.
    } There will be no such luck a second time: the story point is spent.
told-spared-2 = 🍀 <b>{ $name } is on the very brink.</b> { $state ->
        [wounds] The wound is sewn up with button thread, and the stitches hold.
        [illness] The breath goes missing and, after a moment, turns up.
        [hunger] Paste scraped off the wallpaper does it.
       *[depression] { G($g, "He", "She") } stands at the gate with a bundle for an hour, and in the end comes back in.
    } The story point is spent, and there won’t be another.
told-spared-3 = 🍀 <b>{ $name } is on the very brink.</b> { $state ->
        [wounds] A finger’s breadth to the left, and there would have been no call for a dressing.
        [illness] The raving stops in mid-word: { G($g, "he", "she") } asks for water.
        [hunger] A pre-war toffee turns up in a coat lining.
       *[depression] The bundle is tied, but one boot is missing. While { G($g, "he", "she") } looks for it, the feeling passes.
    } It takes the one and only story point.
told-spared-4 = 🍀 <b>{ $name } is on the very brink.</b> { $state ->
        [wounds] A belt is pulled tight for a tourniquet at the last minute.
        [illness] The wet towel is changed forty times, and the forty-first stays cold.
        [hunger] A slab of joiner’s glue, boiled down in a mug, does it.
       *[depression] Someone calls { G($g, "him", "her") } back from the doorstep over a trifle, and { G($g, "he", "she") } stays.
    } The story point is gone: the next time will be the last.
told-gone = 🖤 <b>{ $cause ->
        [wounds] { $name } dies of { G($g, "his", "her") } wounds.
        [illness] { $name } dies of illness.
        [hunger] { $name } dies of hunger.
       *[depression] { $name } walks out of the house and never comes back.
    }</b>
# A death from wounds may have come on a sortie, and any death may be the last in the house.
told-gone-wounds = A button is left on the windowsill: there was never time to sew it on.
told-gone-wounds-2 = The hospital was twenty minutes away, by peacetime reckoning.
told-gone-wounds-3 = At just that hour the shelling dies down.
told-gone-wounds-4 = Over Bondarnaya the day is breaking, free of soot for the first time in a week.
told-gone-illness = The house is very quiet without that cough.
told-gone-illness-2 = Towards the end the fever lets go, and it seems a good sign.
told-gone-illness-3 = The mug of water by the pillow is still there, untouched.
told-gone-illness-4 = The blanket stays warm for a long time.
told-gone-hunger = Quietly, hands still tucked into sleeves.
told-gone-hunger-2 = Sitting up, as if waiting for a dizzy spell to pass.
told-gone-hunger-3 = The spoon is in the breast pocket, as always.
told-gone-hunger-4 = To look at, it’s only someone saving their strength.
told-gone-depression = The door is pulled firmly shut, so there won’t be a draught.
told-gone-depression-2 = Nothing is gone from the common stores.
told-gone-depression-3 = There is no looking back at the corner.
told-gone-depression-4 = The blanket is left folded, as on a train.
told-grief = Out of habit, more mugs are set out than are needed.
told-grief-2 = The most comfortable spot in the house has come free. Nobody takes it.
told-grief-3 = There is a spare pair of shoes by the door. Nobody has the heart to move them.
told-last_words = ✉️ { $name } left a note: “{ $said }”
