# A name suits a player of either gender. In .about, $n is the count that the rules ask for.

achievement-last_light = The last lit window
    .about = see the ceasefire with none of the other founders left
achievement-gatekeeper = No callers
    .about = beat off { $n } { N($n, "raid", "raids") } in one siege
achievement-runner = The back way
    .about = flee on a run and live to see the ceasefire
achievement-unspoken = Not talked about
    .about = take a life and live with it until the ceasefire
achievement-two_minds = Only human
    .about = { $n } kind { N($n, "deed", "deeds") } and as many cruel ones in one siege
achievement-maker = The hands remember
    .about = make or cook something { $n } { N($n, "time", "times") } in one siege
achievement-trader = No change given
    .about = { $n } { N($n, "trade", "trades") } in one siege
achievement-builder = Make do
    .about = build { $n } { N($n, "fitting", "fittings") } with your own hands in one siege
achievement-last_shirt = The shirt off your back
    .about = { $n } kind { N($n, "deed", "deeds") } in one siege
achievement-scavenger = The city by touch
    .about = { $n } night { N($n, "run", "runs") } in one siege
achievement-watchman = You sleep, I’ll sit up
    .about = { $n } { N($n, "night", "nights") } on watch in one siege
achievement-doorman = That’ll be for us
    .about = meet { $n } { N($n, "guest", "guests") } in the street in one siege
achievement-sweeper = Spring cleaning
    .about = clear { $n } { N($n, "spot", "spots") } in the house and live to see the ceasefire
achievement-all_trades = Jack of all trades
    .about = do it all: a run, a watch, clearing, building, making and a trade
achievement-clean_hands = Clean hands
    .about = { $n } night { N($n, "run", "runs") } in one siege, with no blood or cruelty
achievement-not_today = Not today
    .about = go to the very brink and survive
achievement-lodger = Room was found
    .about = come to the house in mid-siege and live to see the ceasefire
achievement-errand = I won’t be long
    .about = go on an errand to Zarechye and live to see the ceasefire
achievement-note = A note on the table
    .about = leave last words
achievement-remembered = They remember us there
    .about = as a house, help people in { $n } places in the city
achievement-planner = There was a plan
    .about = as a house, meet { $n } { N($n, "goal", "goals") } in one siege
achievement-homely = Almost like home
    .about = furnish the house with { $n } { N($n, "fitting", "fittings") }
achievement-no_draught = No draughts
    .about = board up every breach in the house
achievement-harsh_winter = Hardened
    .about = survive on the highest difficulty
achievement-no_calendar = No calendar
    .about = survive without knowing the day of the ceasefire
achievement-tenth_notch = The tenth notch
    .about = live through the longest siege
achievement-all_home = Everyone’s home
    .about = reach the ceasefire without losing anyone
achievement-ceasefire = Listen, it’s quiet
    .about = live to see the ceasefire
achievement-old_timer = Old-timer
    .about = live through { $n } { N($n, "siege", "sieges") }
achievement-storyteller = Or it could go like this
    .about = see { $n } { N($n, "ending", "different endings") }
achievement-local = Reluctant local historian
    .about = discover { $n } { N($n, "place", "places") } in the city over all your sieges
achievement-good_name = A good name
    .about = { $n } kind { N($n, "deed", "deeds") } over all your sieges

deed = { $deed ->
    [sorties] { $n } night { N($n, "run", "runs") }
    [watches] { $n } { N($n, "night", "nights") } on watch
    [repelled] { $n } { N($n, "raid", "raids") } beaten off
    [built] { $n } { N($n, "fitting", "fittings") } built
    [trades] { $n } { N($n, "trade", "trades") }
    [kind] { $n } kind { N($n, "deed", "deeds") }
    [cruel] { $n } cruel { N($n, "deed", "deeds") }
   *[kills] { $n } { N($n, "life", "lives") } taken
}

## /stats

stats-group = 📊 <b>This chat’s sieges</b>
stats-own = 📊 <b>Your sieges</b>
stats-none = No siege has been finished here yet. To start one: /newgame
stats-none-own = No finished sieges yet. Start one here or in a group: /newgame
stats-count = { $n } { N($n, "siege", "sieges") }, { $days } { N($days, "day", "days") }
    .won = 🕊 { $n } survived
    .lost = 🖤 { $n } lost
    .abandoned = 📖 { $n } unfinished
stats-latest = <b>{ $n ->
        [1] How it went
       *[other] The latest
    }</b>
stats-campaign = { $outcome ->
        [won] 🕊 { $date } “{ $title }”, { $living } of { $all } in the house
        [lost] 🖤 { $date } “{ $title }”, day { $day }
       *[abandoned] 📖 { $date } unfinished, day { $day }
    }
stats-scenarios = <b>By scenario</b>
stats-scenario = { $name }: 🕊 { $won } of { $n }{ $replays ->
        [0] { "" }
       *[other] { " " }· 🔁 { $replays } { N($replays, "replay", "replays") }
    }
stats-records = <b>Records for one siege</b>
stats-record = { $deed } – { $name }
stats-players = <b>Players</b> (🕊 survived, 🏅 achievements)
stats-player = { $name }: 🕊 { $lived } of { $n } · 🏅 { $earned }
stats-more = …and { $n } more
stats-in-private = <i>For your own achievements, send me /stats in a private chat.</i>
stats-earned = 🏅 <b>Achievements: { $n } of { $all }</b>
stats-goals = 🎯 <b>Still to come</b>
stats-achievement = <b>{ $name }</b> – { $about }
stats-goal = { $achievement } ({ $done }/{ $needed })
