# $people is how many the $names are, and $g the gender of the first.
# A choice is always the house's, so that nobody is blamed.

debrief-heading = 🔎 <b>What decided it</b>
debrief-title = What decided it
debrief-button = 🔎 Review the last siege
debrief-none = That siege was left unfinished, so there’s nothing to review.
debrief-others = { $n } more
debrief-day = <b>{ $n ->
        [1] Day
       *[other] Days
    } { $days }.</b>
debrief-night = <b>Night { $days }.</b>

debrief-hurt = { $state ->
        [wounds] { $people ->
            [1] { $names } is wounded
           *[other] { $names } are wounded
        }
        [illness] { $people ->
            [1] { $names } falls ill
           *[other] { $names } fall ill
        }
        [hunger] { $people ->
            [1] { $names } grows weak with hunger
           *[other] { $names } grow weak with hunger
        }
       *[depression] { $people ->
            [1] { $names } loses heart
           *[other] { $names } lose heart
        }
    }
debrief-brink = { $state ->
        [wounds] nearly dies of { G($g, "his", "her") } wounds
        [illness] nearly dies of illness
        [hunger] nearly dies of hunger
       *[depression] nearly walks out for good
    }
debrief-builds = { $names } { $people ->
        [1] builds
       *[other] build
    } { $what }

debrief =
    .raid = A raid.{ $people ->
        [0] { "" }
       *[other] { " " }{ debrief-hurt }.
    }{ $n ->
        [0] { "" }
       *[other] { " " }{ $goods ->
            [0] { $n } { N($n, "item is", "items are") } carried off.
           *[other] { $n } { N($n, "item is", "items are") } carried off. Among the losses: { $items }.
        }
    }
    .sortie = On the run to “{ $what }”, { debrief-hurt }.
    .street = A shot in the street, during the wait for a guest. { debrief-hurt }.
    .scene = “{ $what }”. After this, { debrief-hurt }.
    .goal = The goal “{ $what }” comes at a price: { debrief-hurt }.
    .fasting = Evenings without food: { $n } { N($n, "supper", "suppers") } missed. { $names } { $people ->
        [1] goes
       *[other] go
    } hungry most often.
    .thirst = Thirst: the house is { $n } { N($n, "litre", "litres") } of water short, which drives up hunger and depression. { $names } { $people ->
        [1] goes
       *[other] go
    } without most often.
    .chill = The house is cold, and { $names } { $people ->
        [1] catches
       *[other] catch
    } a chill.
    .untreated = { $names } { $people ->
        [1] goes
       *[other] go
    } { $state ->
        [wounds] without a dressing, and the wounds become inflamed.
       *[illness] without medicine, and the illness gets worse.
    }
    .grief = { $names } { $people ->
        [1] takes
       *[other] take
    } a death in the house hard.
    .trait = The trait “{ $what }” takes its toll: { $state ->
        [wounds] the wounds won’t close, and { $names } { $people ->
            [1] weakens
           *[other] weaken
        }
       *[other] { debrief-hurt }
    }.
    .refused = Help comes: “{ $what }”. { $n ->
        [0] It gets no answer.
       *[1] The house turns it down.
    }
    .throw = The last throw: “{ $what }”. { $people ->
        [0] Nobody makes it out.
        [1] { $names } gets out of the city.
       *[other] { $names } get out of the city.
    }
    .haul = The run to “{ $what }”. { $names } { $people ->
        [1] comes
       *[other] come
    } back with the best haul of the siege: { $items }.
    .yield = { debrief-builds }. Over the siege it yields { $items }.
    .warmth = { debrief-builds }. Over the siege, the fire takes off { $n } { N($n, "level", "levels") } of cold.
    .repelled = On watch: { $names }. A raid that could have cost { $n } { N($n, "wound", "wounds") } is beaten off without loss.
    .rescue = { $names } { debrief-brink }. Saved by: { $what }.
    .spared = { $names } { debrief-brink }. A story point comes to the rescue.
    .helped = The house accepts help: “{ $what }”.{ $people ->
        [0] { "" }
        [1] { " " }{ $names } rallies.
       *[other] { " " }{ $names } rally.
    }{ $goods ->
        [0] { "" }
       *[other] { " " }Added to the stores: { $items }.
    }
    .goal_won = The goal “{ $what }” is met. Reward: { $items }.

# $day is the last of the deaths, and $days how many days they span.
debrief-lost = { $days ->
        [1] On day { $day }
       *[other] By day { $day }
    }, { $names } { $cause ->
        [wounds] { debrief-dies } of wounds
        [illness] { debrief-dies } of illness
        [hunger] { debrief-dies } of hunger
       *[depression] { $people ->
            [1] walks
           *[other] walk
        } out of the house
    }.
debrief-dies = { $people ->
        [1] dies
       *[other] die
    }

debrief-fitting = { $what ->
        [rain_collector] A rain collector gives water every day
        [heater] A heater drives out the cold
        [trap] A baited trap brings in food without a run
        [apothecary] A pharmacy table lets you make medicine
       *[chair] A rest in a chair helps with depression
    }
debrief-need = { $need ->
        [water] water
        [food] food
        [wounds] bandages
       *[illness] medicine
    }
debrief-holes = { $n ->
        [0] None of the breaches was boarded up
       *[other] Not all the breaches were boarded up
    }

# $days are listed, and $many is how many they are.
debrief-lesson = <i>↳ { $told }</i>
    .guard = Nobody was on watch, and a guard can beat off a raid.
    .second_guard = You could have posted a second guard: there was someone to spare.
    .protect_people = The watch protected the stores when it could have protected the people.
    .boards = { debrief-holes }, and boards weaken every raid.
    .boards_warm = { debrief-holes }, and boards keep the warmth in.
    .other_way = There was also a risk-free option: “{ $what }”.
    .noise = Noise gave them away. They could have left sooner, with what they had already found.
    .flee = They could have fled the fight on the first turn. Fleeing is dangerous too, but it’s over sooner.
    .water_left = On night { $days }, the run to “{ $what }” left water behind. You could have made room for it in the bag.
    .indoors = Waiting for a guest is always a risk. That day you could have stayed in.
    .in_stock = Yet on day { $days } the stores still held { $items }. There was no need to hold back.
    .traded = On day { $days } you traded away what was worth keeping: { $items }.
    .stayed_home = { $many ->
        [1] Night { $days }
       *[other] Nights { $days }
    } passed without a run, though there was someone to go. You could have looked for { debrief-need } in the city.
    .place = The place to look for { debrief-need } was one you never went to: “{ $what }”.
    .unbuilt = { debrief-fitting }, but you never got round to building one.
    .affordable = { debrief-fitting }, and you had the materials for one by the evening of day { $days }.
    .built_late = { debrief-fitting }, but you didn’t start on one until day { $days }.
    .idle = The rain collector stood idle ({ $many ->
        [1] day
       *[other] days
    } { $days }), and water can be collected every day.
    .fuel = On day { $days } the heater wasn’t lit, though by nightfall there was fuel for it.
    .sleep = Sleep sometimes helps even without treatment. The sick and wounded could have been spared the watch and the runs.
    .wish = A wish fulfilled eases depression. { $names } never got { $people ->
        [1] { G($g, "his", "hers") }
       *[other] theirs
    }.
    .accept = You could have answered “{ $what }” and paid later.
    .craving = { $what ->
        [coffee] Coffee satisfies that craving: it was worth bringing back from runs, or trading for.
       *[other] Cigarettes satisfy that craving: they were worth bringing back from runs, or trading for.
    }
    .trader = On day { $days } you could have got { debrief-need } from a guest: you had enough to trade.
    .begun = { debrief-fitting }, and yours was left half built.
