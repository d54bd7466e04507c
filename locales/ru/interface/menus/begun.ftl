# Half-built fittings.

change-begun = 🔨 можно достроить: { $fitting }
board-begun = Можно достроить: { $fittings }.
work-begun = { $price ->
        [none] начато, всё нужное уже на месте
       *[other] начато, осталось { $price }
    }
