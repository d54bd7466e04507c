### The master's desk. A page has its heading, .button that opens it, and .ask for what is to be typed.

desk-back = ‹ Desk
desk-done = Done
desk-discard = Clear
desk-refresh = 🔄 Refresh
desk-undo = ↩️ Take back { $deed ->
        [swapped] the swap
        [narrated] the narration
        [spoke] the line
        [rolled] the roll
       *[gave] the change
    }
desk-retype = <i>To correct it, type it again.</i>
desk-pictured = 🖼 With a picture.
desk-unpicture = Remove picture
desk-to-group = Everyone will hear, in the game’s chat.
    .button = Everyone
desk-to-some = In private only: { $names }.
desk-toast =
    .send = Done.
    .swap = The card is in place.
    .invite = The card is on the table.
    .hold = The turn is held.
    .release = The turn is released.
    .close = Ending the turn.
    .undo = Taken back.

desk-home = 🎩 <b>Master’s desk</b>
    .lobby = The lobby is open. For now you can narrate an introduction; people, cards and the rest open up on the first morning. The host starts the game, in the chat: /begin.
    .asleep = 🌙 The house is asleep. The night has been played out: you can see how it ended, and the players will hear in the morning.
    .question = ❓ The house is deciding: “{ $card }”.
    .latest = <i>You can take back:</i> { $deed }
    .only-you = ⏸ <b>Everyone is done and waiting for you.</b> Release the turn, or it will end at the deadline.
desk-hold = ⏸ Hold
    .again = ⏸ Longer
    .release = Release
desk-close = { $asleep ->
        [1] <b>Wake the house?</b> Morning will come at once.
       *[0] <b>End the turn now?</b> Everything will go as it would at the deadline.
    }
    .button = ⏭ End turn
    .short = ⏭ End
    .wake = ⏭ Wake the house
    .late = Not done yet: { $names }. The bot will play for them.
    .out = The run isn’t over: the bot will finish that too.
    .sure = { $asleep ->
        [1] Yes, wake them
       *[0] Yes, end it
    }
desk-closing = ⏭ <b>The turn is ending.</b> Tap “Refresh” to see what came of it.
desk-more =
    🎩 <b>Master’s desk</b>
    The game doesn’t wait for you: unless you step in, the bot runs it. The players will see everything you do in /log, as soon as it stops being a secret.
    .button = More…
desk-log =
    .button = 📜 What I’ve done
desk-seat = 🎩 <b>Who will you offer the seat to?</b> You remain master until it is taken{ $begun ->
        [1] , with the players’ consent.
       *[0] .
    }
    .button = Pass on or give up the seat
    .anybody = Anyone in the chat
    .offered = The offer has gone to the game’s chat. To withdraw it, tap the same button.
desk-give-up = <b>Give up the master’s seat?</b> The bot will run the game.{ $begun ->
        [1] {" "}The cards you chose will stay in the deck. If you take a character later, I’ll remind everyone that you know the secrets.
       *[0] {""}
    }
    .button = Give up the seat
    .sure = Yes, give it up
    .done = You’re no longer the master.

## Drafts.

desk-tell = 📖 <b>Narration</b>
    .button = 📖 Narrate
    .ask = ✏️ Type what happens, up to { $n } characters. You can also send a picture, with or without a caption.
    .send = { $private ->
        [1] Send privately
       *[0] Send to everyone
    }
desk-speak = 🗣 <b>A line of dialogue</b>
    .button = 🗣 Say a line
    .ask = ✏️ Type what this person says, up to { $n } characters.
    .name = ✏️ Who is speaking? Type a name or a description, up to { $n } characters: “The man downstairs”, “The medic”.
    .other = Someone else…
    .send = Say it
desk-give = 🎁 <b>Give and take</b>
    .button = 🎁 Give, take
    .how = Choose who is affected and what changes. A plus makes a state worse, and a minus heals.
    .away = This will happen on the run: items are in the bag, and only the scavengers will know.
    .shared = <i>Things in the house are shared. If it matters who found or lost them, say so in the reason.</i>
    .result = <b>Result:</b> { $changes }
    .wanted = <i>You chose { $effects }, but you can’t take what isn’t there, overfill the water or bring a state to four.</i>
    .ask = ✏️ Type the reason, up to { $n } characters: the players will read it along with the result.
    .all = All
    .send = Do it
desk-roll = 🎲 <b>A roll</b>
    .button = 🎲 Roll
    .ask = ✏️ Type what the character is trying to do, up to { $n } characters. Or just choose who rolls.
    .all = Everyone
    .success = On success: { $effects }
    .failure = On failure: { $effects }
    .secret = In secret, just for me
    .hidden = Only you will see the result, and by itself it changes nothing.
    .send = Roll
desk-skip = ⏩ <b>Skip a day</b>
    .button = ⏩ Skip a day
    .about = The next morning comes at once. Everyone’s fatigue clears; there is no work, supper, raid or run. This can’t be taken back.
    .question = The bot will answer the open question.
    .goal = The goal falls due today: it will be judged as it stands.
    .last = <b>This is the last day: the game will end.</b>
    .ask = ✏️ First describe how the day went: a line will do, and { $n } characters is the most. You can also send a picture.
    .send = Skip the day

## The editor of effects and rolls.

desk-effects = <b>Effects</b>
desk-effects-success = <b>On success</b>
    .button = On success…
desk-effects-failure = <b>On failure</b>
    .button = On failure…
desk-no-effects = nothing changes
desk-capped = A plus makes a state worse, and a minus heals.
desk-on-everyone = States for all present
    .said = { $effects } (states for everyone)
desk-items = { $taking ->
        [1] <b>Take what?</b>
       *[0] <b>Give what?</b>
    } You’ll choose how many at the next step.
    .give = Give an item…
    .take = Take an item…
    .others = The rest…
desk-stock = In the house: { $items }
desk-check =
    .luck = Luck
    .prowess = Prowess
    .persuade = Persuasion

## What the master sees.

desk-people = 👥 <b>People and their secrets</b> · 🔒 – the house doesn’t know
    .button = 👥 People
    .line = <b>{ $name }</b> ({ $player }) { $states }
    .nobody = no player
    .secret = 🔒 { $name }
desk-sheet =
    .tell = 📖 Whisper
    .give = 🎁 Give
    .roll = 🎲 Roll
    .confided = Known to: { $names }.{ $answer ->
        [promise] {" "}Help was promised.
        [refusal] {" "}Help was refused.
        [broken] {" "}The promise was broken.
       *[other] {""}
    }
    .scene = 🌙 Own scene: “{ $card }” – { $n ->
        [0] no answer yet
       *[other] { $answers }
    }
desk-sortie = 🎩 <b>The run as the master sees it</b>
    .button = 🌙 Night run
    .step-in = Step in
    .none = 🌙 Everyone is at home just now. When the scavengers set out, I’ll show you their every step.
    .over = 🌙 <b>The run is over.</b>
    .turn = 💭 <b>{ $names }</b>: { $topic ->
        [route] choosing a place
        [pack] packing
        [search] what to do next
        [trade] a trade
        [haul] what to carry home
        [scene] a choice
        [encounter] an encounter
       *[fight] a fight
    }

## Cards. An opening has its line, .button, .put and .when.

desk-cards = 🃏 <b>What lies ahead</b>{ $secret ->
        [1] {" "}· the siege ends after day { $days }, but the house doesn’t know that
       *[0] {""}
    }
    .button = 🃏 Cards
    .about = Guests and trials come up at random until you choose your own. A trial may replace an event or a raid, but not one that you chose. <b>What will you swap?</b>
    .tonight = <b>Tonight:</b> { $card }
    .title = <b>{ $title }.</b>
    .raid = { $quiet ->
        [1] a quiet night
       *[0] theft { $theft }, wounds { $wounds }
    }
    .place = only at “{ $place }”
    .waits = <i>Waiting: its condition isn’t met just now.</i>
desk-opening-event = <b>Morning { $day }:</b>
    .button = Event
    .put = Set for morning { $day }
    .when = The house will learn of it that morning.
desk-opening-raid = <b>Night { $day }:</b>
    .button = Raid
    .put = Set for night { $day }
    .when = The house can’t be caught unawares: before the evening watch is set, it will hear on a neighbour’s radio what to expect, and know that you chose the night.
desk-opening-guest = <b>Next guest:</b>
    .button = Guest
    .put = Make it the next guest
    .when = Whoever goes outside will meet the next guest.
desk-opening-morning = <b>Morning trial:</b>
    .button = Trial
    .tab = Morning
    .put = Set for the next morning
    .when = It will take the place of the next event that you haven’t chosen and the radio hasn’t announced.
desk-opening-night = <b>Trial on watch:</b>
    .tab = On watch
    .put = Set for the next night
    .when = It will replace the raid on the first night when someone is on watch, no raid has been announced, and there was no trial that morning.
desk-opening-sortie = <b>Trial on a run:</b>
    .tab = On a run
    .put = Set for the run
    .when = The scavengers will meet it at the first step where it fits: one to a run.
desk-find = 🔎 Type a word to search for, or open a card from the list.
    .query = Search for “{ $query }”: { $n ->
        [0] nothing found. I search a card’s title, opening and options. What isn’t in the deck can be played as a scene of your own.
       *[other] { $n } { N($n, "card", "cards") } found.
    }
    .open = Card { $n }
    .day = Day { $day }
    .more = Next ›
    .chance = Leave it to chance
    .none-left = There’s nothing left to swap: these cards have been played, or announced on the radio.
desk-card =
    .option = ▫️ { $label }
    .played = This card has already come up in this game.
    .now = Play it now
