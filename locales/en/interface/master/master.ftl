### What the players read of a human game master. Each deed has a heading, and .log for its line in /log.

master-seated = 🎩 { $person } takes the master’s seat.
    .log = { $person } takes the master’s seat
master-unseated = 🎩 { $person } is no longer the master.
    .log = { $person } is no longer the master
master-returned = 🎩 The former master, { $person }, joins the game, bringing along everything that can be seen from the desk: other people’s traits, their wishes and the cards to come.
    .log = The former master { $person } joins the game, knowing its secrets
master-gave = 🎩 <b>The master steps in</b>
    .log = Intervention
master-narrated = 🎩 { $alone ->
        [1] <b>Only { $name } knows this</b>
       *[0] <b>The master narrates</b>
    }
    .log = { $alone ->
        [1] Narration that only { $name } hears
       *[0] Narration
    }
master-spoke = 🎩 <b>{ $speaker }</b> speaks{ $alone ->
        [1] , and only { $name } hears:
       *[0] :
    }
    .log = { $speaker } speaks
master-rolled = 🎩 <b>The master calls for a roll</b>
    .log = { $secret ->
        [1] Secret roll
       *[0] Roll
    }
master-swapped = 🎩 { master-swapped.log }.
    .log = { $opening ->
        [event] The master chooses the event for day { $day }
        [raid] The master chooses the raid for night { $day }
        [guest] The master chooses the next guest
       *[trial] The master chooses the next trial
    }: “{ $card }”
master-warned = 🎩 A radio can be heard from next door. Tonight: { $rumour }
    .log = The house hears of the raid
master-invited = 🎩 The master puts a card on the table: “{ $card }”.
    .log = A card out of turn: “{ $card }”
master-held = 🎩 The master holds the turn.
    .log = Turn held
master-free_order = 🎩 The master will run the coming fights without turns.
    .log = Fights without turns
master-in_turns = 🎩 The master will run the coming fights in turns.
    .log = Fights in turns
master-released = 🎩 The master releases the turn.
    .log = Turn released
master-closed = 🎩 The master ends the turn early.
    .log = Turn ended early
master-skipped = 🎩 <b>A day goes by</b>
    .log = Day skipped
master-took_back = 🎩 The master takes back something done by mistake.
    .log = Mistake taken back
master-check =
    .luck = Luck: needs { $target } or more on a ten-sided die.
    .prowess = Prowess: needs { $target } or more, with another try for each point of prowess.
    .persuade = Persuasion: needs a roll no higher than your empathy.
master-result = 🎲 { $name }: { $faces } – { $passed ->
        [1] success
       *[0] failure
    }
    .against = { $faces } against empathy { $empathy }
master-quote = “{ $text }”
master-erased = (words removed at their author’s request)
master-somebody = someone
master-by-chance = left to chance
master-awaited = That changes plans, so we’re waiting for “Done” again from { $names }.
master-withdrawn = 🎩 The master has taken this message back.
master-log = <b>What the master did</b>
master-holding = 🎩 The master is holding the turn: it won’t end before the deadline, even if everyone is done.
master-in-lobby = 🎩 { $name } is the game master, who runs the game without a character and sees every secret.
master-in-stats = 🎩 with a master
master-count = 🎩 Of those, with a master: { $n }
master-desk = Master’s desk
master-claim = Take the master’s seat
master-yours = 🎩 You’re the master here. Your desk is in a private chat with me: /gm. From there you narrate, swap cards and call for rolls; whenever you don’t, I run the game.

    /log – what’s been done, /packs – your own cards, /rules – the rules, /pause – a break, /endgame – end the game.
master-taken = 🎩 This game’s master is { $name }. The master can pass the seat on, and can be removed by the host or a majority of the players.
master-how =
    🎩 <b>The master’s desk</b> opens for whoever takes the game master’s seat. To take it, the host sends /gm in the game’s chat: in the lobby the seat is given at once, and later with the players’ consent.

    The master plays without a character, sees every secret, narrates, swaps cards and calls for rolls. A solo game has no master.

notice-master-seated = 🎩 { $name } takes the master’s seat. The game master plays without a character and sees every secret. Everything the master does is recorded: /log.
notice-master-unseated = 🎩 { $name } is no longer the master. The bot is running the game.
notice-master-offered = 🎩 The master is offering the seat, and { $name } can take it. If the new master has a character, it passes to the house.
    .anybody = anyone in this chat
notice-master-unheard = 🎩 <b>Not delivered.</b> { $name } isn’t getting my private messages: their chat with me is closed, or hasn’t been opened yet. Ask them to open it: your words will be there in /log, and a scene under “My menu”.
notice-master-forgotten = 🎩 Someone who saw this game’s secrets from the master’s desk has deleted their data. I won’t recognise them again, so new players must now be let in by the host or a majority.

vote-master = Make master: { $name }
    .asked = Make { $name } the master
    .about = The master sees every secret and can step into the game, and their character passes to the house. Besides their own vote, it takes a majority of the other players.
    .done = { $name } is now the master.
leave-master = <b>Leave the game?</b> The master’s seat will be freed, and the bot will run the game.
vote-dismiss = Remove the master
    .asked = Play on without a master
    .done = The bot is running the game again.

refusal-is_master = You’re the master, and the master plays without a character. Your desk is /gm in a private chat.
refusal-not_master = Only the master can do that.
refusal-not_offered = The master’s seat is for the host, or for someone the master has offered it to.
refusal-no_master = This game has no master.
refusal-last_player = You’re the only player here, so there would be nobody to run the game for.
refusal-desk_stale = This button is out of date: here’s how things stand now.
refusal-desk_asleep = The house is asleep, and the night has been played out. Wait for morning, or wake the house.
refusal-desk_not_begun = You can do that once the game has started.
refusal-desk_empty = Type the text first.
refusal-desk_no_effect = That would change nothing.
refusal-desk_no_speaker = First type who is speaking.
refusal-desk_no_picture = Only text will do here. A picture can go with a narration.
refusal-desk_enough = You can step in no more than { $n } times in a game day. The count starts again in the morning.
refusal-desk_pictures = You can show no more than { $n } pictures in a game. Remove the picture and the narration will go through.
refusal-desk_items = No more than { $n } different items at a time.
refusal-party_busy = The scavengers are packing, trading, fighting or already on their way home. Try at the next step.
refusal-card_foretold = That event has been announced on the radio, and the radio doesn’t lie.
refusal-card_dealt = That card has been played, or is about to be.
refusal-card_unfit = That card doesn’t fit just now: its condition isn’t met.
refusal-door_busy = The house hasn’t answered the last question yet.
refusal-acted_on = It’s too late to take that back: someone has moved since, or a deadline has passed. Items, states and cold can be put back with “Give, take”.
refusal-life_at_stake = A life is at stake right now. Let the players answer first.
refusal-only_by_day = That can only be done by day or in the evening.
