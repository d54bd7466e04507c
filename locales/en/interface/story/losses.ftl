## Why someone is lost. The warnings name the same harms.

harm-thirst = thirst
harm-fasting = no supper
harm-raid = a raid
harm-theft = stolen medicine
harm-untreated = lack of treatment
harm-chill = the cold
harm-trait = a personal trait
harm-grief = grief for the dead
harm-sortie = a night run
harm-street = a shot in the street
harm-card = an accident
fatal-wounds = wounds
fatal-illness = illness
fatal-hunger = hunger
fatal-depression = depression
told-why-gone = <i>{ N($n, "Cause", "Causes") }: { $harms }. { $point ->
        [spent] The story point had already been spent.
        [outmatched] A story point saves you from one thing, and { $states } reached the limit together.
       *[none] { G($g, "He", "She") } had no story point.
    }</i>
told-withheld = 🗳 The house decides: { $name } goes { $need ->
        [water] without water
        [food] without food
        [wounds] without a dressing
       *[illness] without medicine
    }. Votes in favour: { $votes } of { $voters }.
