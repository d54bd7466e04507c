# What stands beside an option, at home and on a sortie.

prompt-price = ▫️ { $label }: { $price }
price-time = ⏳−{ $n }
    .there = ⏳{ $n }
price-noise = 🔊{ $n }
price-heard = 👂{ $n }%
price-odds = 🎲{ $n }%
price-backstab = wound risk: { $n }%
price-fight = ⚔️{ $n ->
        [100] {" "}fight
       *[other] { $n }%
    }
price-balance = Balance
    .owed = { $n } short
    .lost = { $n } over
    .even = even
price-doer = { $name } does it
price-held = { $name } has it
price-death = ☠️{ $n }%
    .legend = ☠️ is the chance that this choice costs a life.
price-brink = 🚑{ $n }%
    .legend = 🚑 is the chance of ending up on the brink, where only a story point can save you.

risk-person = { $name } { $n }%{ $if_doer ->
        [1] {" "}(if { G($g, "he", "she") } does it)
       *[0] {""}
    }
prospect-eases = may ease { $states }
prospect-brings = may bring { $items }
prospect-remembered = this will be remembered
risk-cost = { $whom ->
        [everyone] everyone{" "}
        [actor] {""}
       *[someone] someone{" "}
    }{ $state }
risk-harm = on failure, up to { $states }
risk-remorse = guilt{ $late ->
        [1] {" "}after the fight
       *[0] {""}
    }, 😞+1 – { $people }
    .doer = guilt{ $late ->
        [1] {" "}after the fight
       *[0] {""}
    }, 😞+1 for whoever does it – { $n }%
    .everyone = guilt{ $late ->
        [1] {" "}after the fight
       *[0] {""}
    }, 😞+1 each – { $n }%
    .mark = 😞
risk-death = ☠️ death – { $people }
    .mark = ☠️
risk-brink = 🚑 story point – { $people }
    .mark = 🚑
