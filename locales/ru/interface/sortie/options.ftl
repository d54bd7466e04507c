# What stands beside an option, at home and on a sortie.

prompt-price = ▫️ { $label }: { $price }
price-time = ⏳−{ $n }
    .there = ⏳{ $n }
price-noise = 🔊{ $n }
price-heard = 👂{ $n }%
price-odds = 🎲{ $n }%
price-backstab = ранят: { $n }%
price-fight = ⚔️{ $n ->
        [100] {" "}бой
       *[other] { $n }%
    }
price-balance = Баланс
    .owed = не хватает { $n }
    .lost = переплата { $n }
    .even = ровно
price-doer = делает { $name }
price-held = берёт { $name }
price-death = ☠️{ $n }%
    .legend = ☠️ — шанс, что этот выбор будет стоить жизни.
price-brink = 🚑{ $n }%
    .legend = 🚑 — шанс оказаться на краю: спасёт только очко сюжета.

risk-person = { $name } { $n }%{ $if_doer ->
        [1] {" "}(если { G($g, "сам", "сама") })
       *[0] {""}
    }
prospect-eases = может облегчить { $states }
prospect-brings = может дать { $items }
prospect-remembered = это запомнится
risk-cost = { $whom ->
        [everyone] всем{" "}
        [actor] {""}
       *[someone] кому-то{" "}
    }{ $state }
risk-harm = при неудаче до { $states }
risk-remorse = совесть{ $late ->
        [1] {" "}после боя
       *[0] {""}
    }, 😞+1 — { $people }
    .doer = совесть{ $late ->
        [1] {" "}после боя
       *[0] {""}
    }, 😞+1 тому, кто сделает, — { $n }%
    .everyone = совесть{ $late ->
        [1] {" "}после боя
       *[0] {""}
    }, 😞+1 каждому — { $n }%
    .mark = 😞
risk-death = ☠️ гибель — { $people }
    .mark = ☠️
risk-brink = 🚑 очко сюжета — { $people }
    .mark = 🚑
