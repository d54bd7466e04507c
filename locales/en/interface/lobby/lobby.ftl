lobby-title =
    🏚 <b>Shelter: lobby</b>
    Hold out in a ruin until the ceasefire.
lobby-empty = Nobody yet. Tap “Join”: any number from one to eight can play.
lobby-gathered = <b>{ $n } of { $most } in the house</b>
lobby-seat = • { $person } – { $who }
lobby-building = • { $person } – <i>making a character</i>
lobby-host-unseated = • { $person } – <i>no character yet</i>
lobby-few = <i>There are always at least four characters: { $n ->
        [1] one player runs them all
        [2] two players run two each
       *[3] you take turns with the fourth
    }.</i>
lobby-solo = You’re playing alone and run all four. Choose the first with “Join”, or just start.
lobby-solo-seated = You’re playing alone: { $name } and three others.
lobby-scenario = 🗺 <b>{ $name }.</b> { $about }
    .name = 🗺 Scenario: { $name }
lobby-pace = ⏱ Pace: { $pace }
lobby-hours = 🕘 From { $start } to { $end }, time zone: { $zone }
lobby-quiet = 🌙 Quiet: { $hours }, time zone: { $zone }
lobby-days = 📅 Siege: { $n } { N($n, "day", "days") }
    .button = { $n } { N($n, "day", "days") }
lobby-days-secret = 📅 Siege: { $least } to { $most } days, nobody knows how many
    .button = secret length
lobby-level-gentle = gentle
    .line = 🎚 Gentle difficulty: fewer troubles and enemies, just right for a first game
lobby-level-normal = normal
    .line = 🎚 Normal difficulty
lobby-level-harsh = harsh
    .line = 🎚 Harsh difficulty: no second chances
lobby-ends = 🏁 If you start now, it ends { $when }
    .at-most = 🏁 Start now and finish by { $when }
lobby-host = { $host } sets up and starts the game. Admins or a majority can start too.
lobby-join = Join
lobby-begin = Start
lobby-more = ⚙️ Settings
lobby-again = Set up a new game
lobby-opened = The lobby is open.
lobby-begun = The game has started.
lobby-closed = The lobby is closed, with no game played. Start a new one with /newgame.

clock-hours = { $n } h
clock-minutes = { $n } min
clock-seconds = { $n } s
clock-daily = one game day a day
clock-fixed = { $span } a turn
clock-preset-evening = one evening
clock-preset-weekend = a weekend
clock-preset-daily = day by day

notice-silence = ⏸ Nobody has given an order for a whole game day, so I’ve stopped the clock. Shall we go on? The pause will last { $days } { N($days, "day", "days") }, and then the game will end.
notice-outage = I was unavailable for { $lost }. You have that time back, and the new deadline is in the message with the buttons: /status.
notice-blocked = { $name }, my private messages aren’t reaching you. Unblock me; until then your character will make their own decisions on runs.
notice-new-host = { $name } is now the host, and can change the settings, pause the game and extend deadlines.
notice-lobby-expired = The game wasn’t started in { $days } { N($days, "day", "days") }, so I’ve closed the lobby.
notice-pause-expired = The pause lasted { $days } { N($days, "day", "days") }, so I’ve ended this game.
