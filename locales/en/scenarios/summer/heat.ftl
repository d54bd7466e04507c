dry_wind_rises = In the night a dry wind gets up off the hills, hot as an open oven. You take turns drinking and cannot get enough. Granny Ustya says it comes three times, every other day, and meaner each time.

dry_wind_returns = The dry wind is back. By morning every drop has been drunk, and nothing raw outlasts such a night. Talking hurts: your lips crack. The day after tomorrow it will come once more.

dry_wind_stays = The third time, the dry wind blows until sunrise. The buckets are dry and warm to the touch, and food will not go down. At supper you no longer count the mugs, but those who went without.
