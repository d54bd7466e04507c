### The chapter's goal. A ✓ marks only what can no longer be undone.

goal-line = 🎯 { $task }{ $standing ->
        [secure] {" "}✓
        [for_now] {" "}(so far, so good)
        [until_supper] {" "}(supper may undo it)
        [until_dawn] {" "}(treatment will use what it needs)
       *[unmet] { $handed ->
            [1] {" "}(handed over; the rest is still to do)
           *[0] {""}
        }
    } · { $now ->
        [1] settled this dawn
       *[0] by the end of day { $day }
    }
goal-progress = ({ $deed ->
        [sorties] runs
        [watches] watches
        [trades] trades
        [built] fittings
        [cleared] cleared
        [guests] guests
       *[other] done
    }: { $done } of { $asked })
goal-stakes = <i>Reward: { $reward }. If you fail: { $price }.</i>
goal-effect =
    .nothing = nothing
    .steal = { $n } { N($n, "item goes", "items go") } missing from the stores
    .actor = { $what } for one of you
    .someone = { $what } for one of you
    .everyone = { $what } for everyone
    .neediest = { $what } for whoever is worst off
    .empathy = an empathy test
    .fire_trait = someone’s trait will show
    .perk = a perk for one of you
    .recruit = a new housemate
    .trade = a chance to trade
goal-hand-over = 🎯 Hand over: { $items }
toast-hand_over = Handed over. Now it can’t be spent or stolen.
told-goal_handed = 🎯 { $name } hands over what was needed for “{ $title }”.
