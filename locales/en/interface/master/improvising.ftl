### A master's own scenes, and players' own ideas.

## What the players read.

improvised-option = Option { $n }
improvised-unsaid = { $how ->
        [passed] It works.
        [failed] It doesn’t work.
       *[certain] And that is the end of it.
    }
improvised-ruled = { $how ->
        [passed] It works. The master will say what comes of it.
        [failed] It doesn’t work. The master will say what comes of it.
       *[certain] The master will say what comes of it.
    }
price-ruled = 🎩 the master decides

idea-button = 💬 My own move
idea-waiting = 💬 Waiting for the master to rule on their own move: { $names }.
idea-said = 💬 <b>{ $name }</b>: “{ $text }”
idea-chosen = <b>{ $name }</b> chooses “{ $label }”.
idea-back = Back to the scene
prompt-idea = ✏️ <b>What does your character try to do?</b> Type it in one message, up to { $n } characters. The master will read it, and so will anyone who can see the scene.
    .taken = I’ve passed it to the master and will send you the answer. The usual options still stand, and the clock is running: if no answer comes, everything is settled as usual.

master-improvised = 🎩 { master-improvised.log }.
    .log = { $alone ->
        [1] A scene from the master that only { $name } sees
       *[0] A scene from the master
    }: “{ $card }”
master-proposed = 💬 <b>{ $name }</b>: “{ $idea }”
    .log = { $name }’s own move: “{ $idea }”
master-referred = 🎩 Over to the master.
    .log = { $name } chooses “{ $option }”, and it’s over to the master
master-ruled = 🎩 <b>The master’s ruling</b>
    .log = The master’s ruling ({ $name })
master-pointed = 🎩 The master counts that as “{ $option }”.
    .log = Move counted as “{ $option }” ({ $name })
master-advised = 🎩 The master says that is the same as “{ $option }”. It’s dangerous, so the choice stays with the player.
    .log = The master points to “{ $option }” ({ $name })
master-declined = 🎩 The master rules that nothing comes of it.
    .log = Nothing comes of it ({ $name })
master-lapsed = 🎩 Time runs out before { $name } gets the master’s answer. Nothing follows from it.
    .log = No answer from the master ({ $name })
master-traced = 🎩 Something in the house has changed.
    .log = Something in the house has changed
master-scene-ended = The scene ends there.

refusal-scene_shape = The scene’s text comes first, then two to four options, each numbered on a line of its own: “1. Let him in”. Options so far: { $n }.
refusal-scene_story = The scene’s text is too long: { $n } characters and eight lines at most. Send a long introduction as a narration.
refusal-scene_label = Option { $what }: the label is empty or won’t fit a button, which holds { $n } characters. Put how it ends after an “=” sign. Correct it and send the whole scene again.
refusal-scene_outcome = Option { $what }: the outcome is too long, { $n } characters at most.
refusal-scenes_enough = You can play no more than { $n } scenes of your own in one game.
refusal-nobody_to_ask = There’s nobody to answer: the character can’t act, or is being played by the bot.
refusal-party_leaving = The scavengers are already packing up for home.
refusal-claim_gone = That no longer needs an answer: the scene has moved on, or the player has written something else.
refusal-not_in_scene = This scene is over, or it isn’t yours to decide.
refusal-ideas_enough = A character can suggest no more than { $n } moves of their own in a game day. The usual options still stand.

## The desk.

desk-scene = 🎭 <b>Your own scene</b>
    .button = 🎭 My own scene
    .ask =
        ✏️ In one message, type the text, up to { $story } characters, and two to four options of up to { $label } characters each:
        <blockquote>A medic stands at the door with an empty bag.
        1. Let him in = He looks at the wounded.
        2. Beg a bandage = He gives you his last. = He takes offence.
        3. Question him</blockquote>
        After “=” comes how it ends, and after a second “=”, how a failed roll ends. You can leave the outcome out and decide later. Rolls and effects are added with buttons.
    .past = Past scenes
    .played = 🎭 <b>Past scenes.</b> Choose one to edit it, play it again or save it to the group’s pack.
    .option = <b>{ $n }. { $label }</b> – { $terms }
    .open = you’ll decide later
    .luck = 🎲 luck { $target }+
    .prowess = 🎲 prowess { $target }+
    .persuade = 🎲 persuasion
    .roll = 🎲 { $n }
    .end = Outcome { $n }
    .won = Success { $n }
    .lost = Failure { $n }
    .rolling = 🎲 <b>{ $label }</b>
    .no-roll = No roll. Choose what success depends on; a second tap removes the roll.
    .everybody = House
    .house = The whole house votes. With no answer, option { $n } is played.
    .private = Only { $name } will see it. With no answer, the scene lapses.
    .sortie = { $name } decides, at the run’s next step. With no answer, option { $n } is played.
    .send = Play the scene
    .save = 💾 Save
    .unsaved = 💾 <b>As it stands, this scene won’t do for a pack.</b> You can still play it.
    .saved = 💾 The scene is in the group’s pack and may come up in later games: /packs.
desk-effects-a = <b>Option 1: outcome</b>
desk-effects-b = <b>Option 2: outcome</b>
desk-effects-c = <b>Option 3: outcome</b>
desk-effects-d = <b>Option 4: outcome</b>
desk-effects-a_f = <b>Option 1: on failure</b>
desk-effects-b_f = <b>Option 2: on failure</b>
desk-effects-c_f = <b>Option 3: on failure</b>
desk-effects-d_f = <b>Option 4: on failure</b>
desk-outcome-ask = ✏️ You can type what it looks like, up to { $n } characters.

desk-ruling = 🎩 <b>Over to you</b> · { $venue ->
        [house] the whole house will hear your answer
        [sortie] only the scavengers will hear your answer
       *[private] only the player will hear your answer
    }
    .button = 💬 To answer: { $n }
    .summons = 🎩 <b>Over to you</b>
    .open = Answer
    .failed = The roll failed.
    .ask = ✏️ Type what comes of it, up to { $n } characters. A roll and effects are optional.
    .effects = Effects…
    .ends = { $rolled ->
        [1] Success ends the scene
       *[0] This ends the scene
    }
    .point = It’s one of the options…
    .which = Which option is it? It will become the player’s answer.
    .grave = You can only point to a dangerous one, marked ⚠️; the player chooses.
    .send = Answer
    .no = { $idea ->
        [1] It won’t work
       *[0] No effects
    }
