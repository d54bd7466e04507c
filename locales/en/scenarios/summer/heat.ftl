dry_wind_rises = In the night a dry wind gets up off the hills, hot as an open oven. You take turns drinking and cannot get enough. Granny Ustya says it comes three times, every other day, and meaner each time.
    .warning = A dry wind is expected by morning: up to three litres of water will go, and everyone’s depression will rise.

dry_wind_returns = The dry wind is back. By morning every drop has been drunk, and nothing raw outlasts such a night. Talking hurts: your lips crack. The day after tomorrow it will come once more.
    .warning = The dry wind returns by morning: water and raw food will go, and everyone’s hunger and depression will rise. Raw food is best eaten at supper.

dry_wind_stays = The third time, the dry wind blows until sunrise. The buckets are dry and warm to the touch, and food will not go down. At supper you no longer count the mugs, but those who went without.
    .warning = The third dry wind is due by morning: water and raw food will go, and everyone gets hunger +2 and depression +1. Eat your fill at supper.
