## The forecast. A line is a danger, those in it, and what would help.

forecast-danger = ⚠️ <b>{ $state ->
        [wounds] Wounds
        [illness] Illness
        [hunger] Hunger
       *[depression] Depression
    }</b>{ $brief ->
        [1] { "" }
       *[0] { " " }({ $harms })
    }.
forecast-loss = Risk of { $state ->
        [depression] walking out by morning
       *[other] dying by morning
    }: { $chances }.
forecast-spared = Risk of losing a story point: { $chances }.
forecast-chance = { $names } – { $chance }%
forecast-day-loss = { $names } may { $state ->
        [depression] walk out
       *[other] die by morning
    }.
forecast-day-spared = { $names } may { N($n, "lose", "each lose") } a story point.
forecast-help = What helps: { $remedies }.
forecast-assumes = <i>{ $stage ->
        [day] Unless something changes today.
        [dawn] Not counting { forecast-unknown }.
       *[other] Not counting the run, { forecast-unknown }.
    }</i>
forecast-unknown = { $own ->
        [1] others’ secrets or chance
       *[0] secrets or chance
    }
forecast-secret = ⚠️ { $name }: { $trait } is a danger tonight.
forecast-trait = the trait “{ $trait }”
forecast-point = 🍀 A story point saves a life once.
remedy-water = water
remedy-food = food
remedy-guard = a stronger watch
remedy-warmth = a fire, boarding up
remedy-wounds = a bandage
remedy-illness = medicine
remedy-depression = a drink
remedy-chair = a rest in the chair
remedy-radio = music on the radio
remedy-build-chair = building a chair
remedy-study-chair = designing and building a chair

## The rations and medicine menus.

shares-herbs-wounds = Herbs for wounds
shares-herbs-illness = Herbs for fever
shares-risk = { $share } ·{ $loss ->
        [0] { "" }
       *[other] { " " }🖤 { $loss }%
    }{ $spared ->
        [0] { "" }
       *[other] { " " }🍀 { $spared }%
    }
shares-safe = { $share } · no risk
shares-risk-about = The buttons show the risk by morning: 🖤 dying or walking out, 🍀 losing a story point.
shares-vote-about = 🗳 marks the last of something that someone else needs. A tap is a vote to give it here; the majority decides.
shares-whose = 👇 Whose share: <b>{ $name }</b> · { $states }

## The rest of the board's warnings.

warning-withholding = 🗳 Votes to leave { $name } { $need ->
        [water] without water
        [food] without food
        [wounds] without a dressing
       *[illness] without medicine
    }: { $n } of the { $of } needed.
board-backing = 🗳 Votes to give { $name } the last ({ $share }): { $n } of the { $of } needed.
warning-no-sortie = ⚠️ Nobody is going on a run, and there’s no { $water ->
        [1] food
       *[0] { $food ->
            [1] water
           *[0] water or food
        }
    } for tomorrow.
warning-foretold = ⚠️ { $text } By itself, this trouble takes nobody to 4.
warning-no-guard = ⚠️ Nobody is on watch: there will be no one to beat off the raid.
warning-unguarded = ⚠️ Nobody is on watch.
warning-empty-house = ⚠️ Nobody is at home: raiders who find nothing to take will tear off the boards and smash what you’ve built.
