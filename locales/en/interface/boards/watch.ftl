## The guards

watch-odds = 🎲{ $n }%
watch-empty = no cartridges
watch-packing = 🌙 The street is quiet while the bag is packed. What sort of night it is will be clear once the run has set out.

question-watch =
    <b>A raid is coming:</b> they may { $theft ->
        [0] inflict
       *[other] take { $theft } { N($theft, "item", "items") } and inflict
    } { $wounds } { N($wounds, "wound", "wounds") }. Each point of damage from the guards, and each boarded breach, saves an item or prevents a wound. Guards, what will you do?
watch-risk = ▫️ { $label }: theft { $theft }%, wounds { $wounds }%{ $fatal ->
        [0] {""}
       *[other] , <b>a fourth wound { $fatal }%</b>
    }
watch-extent = └ { $most ->
        [0] nothing taken
       *[other] { $stolen } taken
    }, { $wounds ->
        [0] nobody hurt
       *[other] up to { $wounds } { N($wounds, "wound", "wounds") } each
    }
watch-waking = Those who are woken share the wounds with the guards, and get no rest tonight.

option-watch = Watch
    .people = Protect people
    .stock = Protect stores
    .wake = Wake the house

## Their weapons

weapons-heading = <b>{ $name }: a weapon for the night.</b> The stores hold { $ammo }. The guards’ cartridges don’t go on the run.
weapons-line = <b>{ $title }</b>, 🎲{ $chance }% to hit on watch: { $about }.
    .off = <b>{ $title }</b>: { $about }.
weapons-taken = <b>{ $title }</b>: { $name } is already taking it.
weapons-empty = no cartridges to spare, so it will be bare hands
weapons-one-round = cartridges for only one shot, damage 2–3

## What is told

told-raid-woken = The house is roused: { $names } { N($n, "goes", "go") } to the door and { N($n, "gets", "get") } little rest afterwards.
told-raid-wrecked = In an empty house there is nobody to get in the raiders’ way. Smashed: { $fittings }.
told-errand_dropped = 🚶 { $name } is staying at home: the errand is off.
told-plan_changed = ↩️ { $name }: after someone else’s move, { $matter ->
        [work] today’s tasks have changed
        [role] the plan for the night has changed
        [weapon] the weapon has changed
        [ration] the rations have changed
       *[care] the treatment or the drink has changed
    }.{ $awaited ->
        [1] {" "}Please tap “Done” again.
       *[0] {""}
    }
change-spilt = 💧 { $n } lost, with nothing to keep it in
toast-errand-dropped = The errand is off.
