### The chat page of `shelterbot demo`. Plain text, no variables.

demo-language = en
demo-title = Shelter · try it without Telegram
demo-note = A local stand-in for Telegram: nothing leaves your computer
demo-bot = Shelter
demo-bot-status = bot · private chat
demo-group = The Cellar on Sadovaya
demo-group-status = group · four players and a bot
demo-player-1 = Anna
demo-player-2 = Ben
demo-player-3 = Clare
demo-player-4 = Dan

demo-players = Play as
demo-chats = Chats
demo-tab-group = Group
demo-tab-private = Private chat
demo-empty = No messages yet
demo-start = Start the bot
demo-skip = Skip ahead
demo-skip-long = Skip ahead to the next deadline
demo-message = Message
demo-send = Send
demo-menu = Bot commands
demo-no-commands = The bot offers no commands here
demo-attach = Send a picture
demo-to-bottom = Go to the latest message
demo-photo = Picture
demo-document = File · tap to download
demo-ephemeral = Only you can see this
demo-edited = edited
demo-joined = joined the group
demo-left = left the group
demo-ok = Got it
demo-close = Close

demo-offline = No connection to the program. Is it still running?
demo-no-answer = The bot didn’t answer. Try again.
demo-failed = That didn’t work. Try again.
demo-gone = That message is gone.
demo-bad-picture = Telegram won’t take this picture. Use a JPEG or PNG of up to 10 MB.
demo-outside-link = Outside links don’t open from here. This is the address:
demo-unheard = In a group the bot sees only commands, not ordinary messages.

## The first-run hint. It reads the chats by the `-button` and `-word` messages, which quote the bot.

demo-hint-command = /newgame 10m
demo-hint-begin-button = Start
demo-hint-again-button = Play again
demo-hint-unseated-word = character
demo-hint-day-word = day
demo-hint-solo = This is a game for one: you run all four. Tap “Start”.
demo-hint-play-solo = Use the buttons to move for all four. To save waiting for the deadline, tap “Skip ahead”.
demo-hint-new = Here you play as all four friends. Set up a game, with ten minutes for each turn.
demo-hint-join = Tap “Join”, and the bot will call you into a private chat.
demo-hint-take = Tap the green button, and the bot will pick a character for you.
demo-hint-begin = You’re in. Pick another player at the top to join as them too, or tap “Start” in the group.
demo-hint-back = To the group
demo-hint-play = Move with the buttons, and switch players at the top. To save waiting for the deadline, tap “Skip ahead”.
demo-hint-gm = /gm
demo-hint-be-master = Or be the master
demo-hint-seated-word = takes the master’s seat
demo-hint-no-master-word = is no longer the master
demo-hint-master = You’re the game master and have no character. Pick another player at the top and join as them, then tap “Start”.
demo-hint-desk = The master’s desk is in the private chat, with the secrets, cards, narration and rolls.
demo-hint-at-desk = Narrate something or swap a card. Look in the group for what the players saw.
