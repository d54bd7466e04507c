# The closing picture's caption, and the diary.

closing-heading = { $outcome ->
        [won] 🕊
       *[lost] 🖤
    } <b>{ $title }</b>
closing-gone = 🖤 { $names }
closing-earned = 🏅 <b>{ $name }</b>: { $feats }{ $more ->
        [0] {""}
       *[other] {" "}and { $more } more
    }
closing-stats = All achievements: /stats

chronicle-summary = { $days } { N($days, "day", "days") } under siege. { $outcome ->
        [won] In the house at the ceasefire: { $living } of { $all }.
        [lost] None of the founders saw the ceasefire.
       *[abandoned] The story was left unfinished.
    }
chronicle-caption = 📖 <b>The siege diary.</b> Day by day: what happened on the runs, who decided what and who hid what. The file opens in a browser and needs no internet.

chronicle = Siege diary
    .address = Bondarnaya Street, Vedrin
    .cast = The household
    .charts = How they held up
    .ending = How it ended
    .house = The house on the last day
    .afterwards = What came after
    .achievements = Achievements
    .contents = Contents
    .top = Back to contents
    .gifts = Traits and skill
    .secret = secret
    .secrets = The word “secret” marks what never came out at home.
    .legend = The higher the line, the worse: from 0 to 4. The days run left to right.
    .spared = on the very brink
    .gone = no longer in the house
    .chores = Chores
    .supper = Supper
    .care = Treatment
chronicle-built = built: { $built }
chronicle-day = Day { $n }
chronicle-part =
    .dawn = At dawn
    .day = By day
    .evening = In the evening
    .night = At night
    .last_dawn = The last dawn
chronicle-sortie = Night run
    .to = Night run: { $place }
chronicle-player = played by { $name }
chronicle-came = in the house from day { $n }
chronicle-chart = { $name }: condition by day. At the end: { $states }.
