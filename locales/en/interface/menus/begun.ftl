# Half-built fittings.

change-begun = 🔨 half built: { $fitting }
board-begun = Half built: { $fittings }.
work-begun = { $price ->
        [none] begun, with everything it needs already there
       *[other] begun, still needs { $price }
    }
