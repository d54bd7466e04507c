# Words drawn on pictures. The font has no emoji.
picture-game = Shelter
    .about = a Telegram game about people in a besieged city
picture-nameless = Lodger
picture-numbered = { $name } { $n }

picture-day = Day { $n }
picture-night = Night { $n }
picture-cold = Cold { $n }
picture-sign =
    .pawnshop_house = BUY · PAWN
picture-away =
    .sortie = Scavenging: { $names }
    .errand = On an errand: { $names }
    .street = Outside: { $names }

picture-states = Condition
picture-traits = Traits and skill
picture-no-traits = Traits not yet known
picture-fate =
    .alive = survived
    .waiting = stayed in the house
    .hunger = starved to death
    .illness = died of illness
    .wounds = died of wounds
    .missing = never made it
    .depression = left the house
picture-on-day = on day { $n }
picture-last-night = on the last night

picture-town = Vedrin
picture-river = Olma
picture-home = Our house
picture-way = { $distance } · time { $time }
picture-mark =
    .visited = we’ve been here
    .robbed = we stole here
    .helped = we helped here

picture-unfinished = An unfinished story
picture-summary = { $days } { N($days, "day", "days") } under siege · { $living ->
        [0] nobody left in the house
       *[other] { $living } of { $all } left in the house
    }
