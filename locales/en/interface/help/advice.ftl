advice-none-group =
    <b>Nobody is playing here just now.</b> Set up a game, let everyone take a character, and you can start.

    /newgame – day by day, a couple of minutes a day
    /newgame 2m – in one evening
    /stats – past games
    /language – language
advice-none-private =
    <b>You’re not in a game just now.</b> Add me to a group and send /newgame there – or play alone, right here.

    /stats – your games and achievements
    /language – language
    /forget – delete your data
advice-lobby = <b>The lobby is open.</b> Tap “Join” and take a character in a private chat. Once everyone is in, the host taps “Start”; failing that, a majority can.
advice-lobby-solo = <b>The game is waiting for you.</b> Choose a pace and tap “Start”: I’ll pick the characters myself.
advice-day = <b>It’s daytime.</b> Everyone has up to three actions: clearing the house, building, making things. Choose them with the buttons and tap “Done”. My advice is marked 💡: “As suggested” takes it for the whole day. If you don’t choose, your character only does chores.
advice-evening = <b>It’s evening.</b> Check who gets water and food, and decide where your character spends the night: in bed, on watch or on a run. 💡 marks my advice, but you have to tap the button yourself. Then tap “Done”.
advice-night = <b>It’s night.</b> Those who went on the run play it in a private chat with me. The guards decide what to protect if strangers come. Everyone who stayed at home gets a short scene of their own in private; you don’t have to answer it.
advice-sleep = <b>The house is asleep.</b> There’s nothing to do: in the morning I’ll tell you how the night went. If your night scene is still open in our private chat, you can play it until the next night.
advice-dawn = <b>It’s dawn.</b> Decide who gets bandages and medicine, and tap “Done”. Untreated, wounds and illness may get worse.
advice-paused = <b>The game is paused.</b> The clock has stopped, and orders are kept.
advice-away = <b>The autopilot is playing for you.</b> It doesn’t build or leave the house, but it does keep watch; if a raid could kill the guard, it wakes the others. To come back, make any move or send /back.
advice-benched = <b>The autopilot is playing for you:</b> the group decided so. The host or a majority can bring you back, in /settings.
advice-barred = <b>You haven’t been let into the game yet.</b> The host or a majority can do that, in /settings.
advice-left = <b>You’ve left this game.</b> Send /back to return.
advice-outsider = <b>The game is under way, but you can still join</b> if there’s room in the house and at least two days to go. Your character will knock at the door next morning.
advice-at-door = <b>Your character is on the way</b> and will knock at the door next morning. There’s nothing to do until then.
advice-bereft = <b>Your character is no longer in the house.</b> You can come back as someone new or, if it’s too late for that, stay on as a voice on the radio and vote with the rest: /me.
advice-all-rules = All the rules
advice-commands-lobby =
    /begin – start the game
    /settings – pace, time zone, difficulty
    /language – language
    /leave – leave
    /endgame – close the lobby
advice-commands =
    /status – what’s happening, and the turn’s buttons
    /me – your characters and orders
    /map – plan of the house
    /extend – extend the deadline, /pause – pause
    /away – autopilot, /back – come back
    /language – language
