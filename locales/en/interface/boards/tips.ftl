## The advice, and a few words on why. Each is marked with 💡.

why-cold = for warmth
why-water = for water
why-food = for food
why-cures = for treatment
why-rest = for rest
why-gloom = to lift spirits
why-raids = for defence
why-goal = for the goal
why-trade = to trade
why-finds = may hold supplies
why-materials = to stock up
why-fuel = saves firewood
why-begun = already begun
why-foreseen = needed soon
why-towards = for { $what }

tip-step = { $task } ({ $why })
tip-duty = { $role ->
    [guard] keep watch: a raid is expected
   *[sortie] scavenge { $why ->
        [water] for water
        [food] for food
        [cures] for medicine
        [fuel] for firewood
       *[finds] for supplies
    }
}
tip-drink = needs a drink, or may walk out
tip-perk = time to use the perk, under “My menu”
tip-guest = 💡 The goal needs a guest: someone should go outside.
tip-terms = <i>💡 is advice. If you don’t choose, you build nothing.</i>
me-tip = 💡 { $n }. { $task } – { $why }
me-tip-terms = <i>“Done” takes the advice for this action, “As suggested” for the whole day. If you don’t choose, it’s only chores: { $chore }.</i>
tip-build = <b>Most needed now</b>
    .line = 💡 { $why }: { $line }

## On a sortie. It is said of the button that has the mark.

tip-route = 💡 { $why ->
    [water] There’s water there.
    [food] They say there’s food there.
    [cures] They say there are medical supplies there.
    [fuel] They say there’s firewood there.
    [asked] That’s where the others asked you to go.
   *[finds] That’s your best chance of coming back with a haul.
}
tip-answer = 💡 { $why ->
    [water] There may be water.
    [food] There may be food.
    [cures] There may be medical supplies.
    [raids] There may be a weapon.
    [gloom] There may be drink.
    [trade] There may be something to trade.
    [relief] It may bring some relief.
    [noise] Too noisy.
    [wounds] No haul is worth another wound just now.
    [outmatched] The fight would be long and costly.
    [peace] That’s the cheapest way out of this.
    [cheap] To my mind, the price and the risk are small. I don’t know what will come of it.
    [dear] To my mind, the risk and the price outweigh an ordinary find.
    [odds] That’s your strongest blow, and this is a fight you can win.
   *[finds] There’s no more time to search.
}
