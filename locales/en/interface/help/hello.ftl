hello-group =
    🏚 <b>Shelter</b> is a game for the whole group: you sit out a siege together in one shelled house. By day you build and share out the food; at night someone goes out into the city.

    There are no rules to read: I run the game and you tap buttons. Play it in one evening, or a couple of minutes a day.
hello-private =
    🏚 <b>Shelter</b> is a game about civilians in a besieged city. By day you make a shelled house liveable and share out the food; at night someone goes out for supplies. You have to last until the ceasefire.

    It’s best played with friends, in a group chat. But you can also play alone, right here.
hello-playing = You’re already playing: { $games }. For your characters and orders, /me.
hello-gather = Set up a game
hello-add = Add to a group
hello-solo = Play alone
hello-rules = Rules
hello-solo-game = solo game
hello-namesake = { $name } ({ $character })
hello-left = You’ve left: { $games }. To return, send /back in that chat.
hello-busy-lobby = This chat already has an open lobby, and you can join it. The host, a chat admin or a majority of the players can close it: /endgame.
hello-busy-solo = You already have a solo game. To go back to it, /status; to end it, /endgame.
hello-anonymous = You’re posting as the chat, so I can’t see who you are. Tap the button and I’ll know you.
hello-which = You’re in several games. Which one do you mean?
hello-bad-link = This link doesn’t work. Go back to the group and tap the button again.
hello-unknown-command = I don’t know that command. For what you can do now: /help.
hello-unasked = I understand buttons and commands, and I’m not expecting a message just now. For a hint: /help.

hello-description =
    The city is under siege. You and your friends share one shelled house: by day you build and eke out the food; at night someone goes out for supplies and someone guards the door. You have to last until the ceasefire.

    For 1 to 8 players. A game takes one evening, or a couple of minutes a day. No rules to read: the bot runs it.
    .short = Survive a siege together: a game for a group chat, for 1 to 8 players.

hello-commands =
    .me = My characters and orders
    .status = What’s happening now
    .newgame = Set up a new game
    .begin = Start the game
    .gm = The game master’s seat and desk
    .packs = Card packs
    .map = Plan of the house
    .log = Who spent what
    .extend = Extend the deadline
    .pause = Pause the game
    .resume = Resume the game
    .away = Turn on the autopilot
    .back = Come back to the game
    .settings = Pace, hours, reminders
    .rules = Rules reference
    .help = What should I do?
    .stats = Past games and achievements
    .leave = Leave the game
    .endgame = End the game early
    .forget = Delete my data
