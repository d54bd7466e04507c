# The journal, told. `told-KIND` is the text of an event of that kind; its variables are the event's data.
# A text that is read often has more wordings, `KEY-2`, `KEY-3` and so on, which take turns.

told-title = <b>{ $title }</b>
told-began =
    { $opening }

    <b>{ $title }.</b> { $text }
told-morning = ☀️ { $text }
told-morning-cold = { $colder ->
        [1] ☀️ The house has gone cold overnight.
       *[0] ☀️ Towards morning the cold lets up.
    }
told-morning-cold-2 = { $colder ->
        [1] ☀️ Morning. Your fingers won’t bend until you breathe on them.
       *[0] ☀️ Morning. The eaves are dripping.
    }
told-morning-cold-3 = { $colder ->
        [1] ☀️ It’s getting light. You can see your breath.
       *[0] ☀️ It’s getting light. For the first time you can undo your collar indoors.
    }
told-goal_set = 🎯 <b>{ $title }.</b> { $text }
told-goal_judged = 🎯 <b>{ $title }: { $won ->
        [0] failed
       *[1] done
    }.</b> { $text }
told-newcomer = { $how ->
    [stand_in] 🚪 There is an empty bed in the house, and { $name } asks to have it: a day or two, no more. Everyone knows it’s for good.
    [recruit] 🚪 { $name } moves in.
   *[newcomer] 🚪 In the morning there is a knock. It’s { $name }, with one bundle and nowhere else to go. Room is found.
}
told-errand_left = 🚶 { $name } sets off on an errand to Zarechye, promising to be back in { $days ->
        [1] a day
       *[2] two days
    }.
told-errand_off = 🚶 { $name } puts off the errand to Zarechye: { $reason ->
        [too_weak] it’s too far to walk just now.
        [too_late] there might not be time before the ceasefire.
       *[too_few_left] there’s nobody to mind the house.
    }
told-errand_back = 🚶 { $name } comes back from Zarechye{ $find ->
        [1] , and not empty-handed.
       *[0] {" "}empty-handed, but having learnt a thing or two.
    }
told-omen = 📻 In the night there is a familiar voice on the air. It sounds like { $name }. The voice reads the forecast, and somehow you believe it.

## The day

told-work-heading = 🔨 <b>The day’s work</b>{ $any ->
        [0] {" "}brought in nothing.
       *[1] {" "}– { $total }
    }
told-work-built = 🔨 <b>Built: { $built }.</b>{ $any ->
        [0] {""}
       *[1] {" "}The day’s work – { $total }
    }
work-furniture = { $name } breaks up furniture ({ $cell }).
work-rubbish = { $name } clears rubbish ({ $cell }).
work-rubble = { $name } { $n ->
        [1] digs
       *[other] dig
    } at the rubble{ $result ->
        [begun] : halfway there.
       *[done] , and the way is clear.
    }
work-lock = { $name } { $result ->
        [held] works at the lock ({ $cell }), but it won’t give.
       *[done] gets the lock open ({ $cell }).
    }
work-bars = { $name } saws through the bars.
work-cellar = { $name } rummages in the cellar.
work-cellar-2 = { $name } gropes about in the corners of the cellar.
work-cellar-3 = { $name } goes down to the cellar with a burning taper.
work-cellar-4 = { $name } sorts through the junk under the cellar stairs.
work-cellar-5 = { $name } comes up from the cellar covered in cobwebs.
work-outside = { $result ->
    [shot] { $name } goes outside, and a shot comes from the hills.
   *[safe] { $name } goes outside.
}
work-forage = { $name } looks for food where nobody else would think to{ $result ->
        [found] , and finds some.
       *[nothing] , but in vain.
    }
work-build = { $name } builds { $what }.
work-study = { $name } sketches { $what } on the wallpaper.
work-use = { $name } { $what }.
work-rest = { $name } does nothing.
told-replaced = ↩️ { $name }: “{ $task }” is off – { $why }.
told-bedside-doze = { $name } drifts in and out of sleep all day.
told-bedside-doze-2 = { $name } dozes, right under the blanket.
told-bedside-listen = { $name } lies under the window, noting who hangs about near the house.
told-bedside-listen-2 = { $name } lies listening to the street: the same footsteps go by three times.
told-bedside-listen-3 = { $name } watches the gate through a gap in the boards.
told-bedside-talk = { $name } can’t get up but knows how to listen, and by evening one person in the house feels better.
told-bedside-talk-2 = { $name } lies there asking about life before the war. The answers are grudging at first.
told-bedside-self = { $name } lies there going over the good things aloud. There turn out to be more than it seemed.
told-bedside-vain = { $name } tries to start a conversation from the pillow, and only gets tired.
told-bedside-vain-2 = { $name } spends all day looking for something cheering to say, and doesn’t find it.
told-forecast = 📻 { $n ->
        [0] Tomorrow
       *[1] The day after
    }: { $text }
told-forecast-ceasefire = 📻 There is no forecast beyond that: the announcer says the word “negotiations” twice.
told-raid_foretold = 📻 Tonight: { $text }

## Choices and trade

told-choice = ▸ <i>{ $name }: “{ $label }”</i>
told-choice-own = ▸ <i>{ $label }</i>
told-choice-vote = ▸ <i>“{ $label }”: { $n } of { $of }. It falls to { $name }.</i>
told-choice-unanimous = ▸ <i>“{ $label }”, with no one against. It falls to { $name }.</i>
told-choice-tie = ▸ <i>“{ $label }”: the vote was tied, { $tie ->
        [steward] and the steward’s vote settled it
        [safe] so the safer course was taken
       *[first] so the earlier suggestion stood
    }.{ $topic ->
        [watch] {""}
       *[other] {" "}{ $name } takes it on.
    }</i>
told-choice-watch = ▸ <i>The watch decides: “{ $label }”</i>
told-choice-default = ▸ <i>{ $topic ->
        [watch] The watch didn’t answer
       *[other] Nobody answered
    }, so: “{ $label }”.</i>
told-choice-silent = ▸ <i>{ $name } doesn’t answer, so: “Flee”.</i>
told-silver_tongue = { $name } keeps the trader talking until the commission is forgotten.
told-traded = 🤝 { $name } strikes a deal{ $lost ->
        [0] .
       *[other] . No change is given.
    }
told-consent = { $name } has no objection to the last { $group ->
        [food] of the food
        [medicine] of the medicine
       *[weapon] weapon
    } leaving the house.

## Absence and the end

told-defaults = 🤖 <i>Played by default: { $names }.</i>
told-autopilot = 🤖 { $names }: no player for two days, so the autopilot takes over. Any move turns it off.
told-returned = 👋 <i>{ $names }: autopilot off.</i>
told-ending =
    { $won ->
        [0] 🖤
       *[1] 🕊
    } <b>{ $title }</b>
    { $text }
# The name as it stands inside an epilogue.
told-epilogue = <b>{ $name }</b>
told-abandoned = The game was ended early. Nobody will ever know how the siege ended for this house.

## Consequences and dice

change-cold = ❄️ cold
change-boards = 🪟 boarded up
change-time = ⏳ time
change-noise = 🔊 noise
change-raid-theft = ⚠️ raid losses
change-raid-wounds = ⚠️ raid wounds

roll-empathy = Taking it calmly, needs more than empathy
roll-noise = Staying unheard, needs more than the noise
roll-lock = Lock, needs 4+
roll-luck = Luck
roll-persuade = Persuasion, needs empathy or less
roll-prowess = Prowess
roll-hide = Hiding, needs 5+
roll-warn = Spotting it in time, needs 6+
roll-cover = Covering in time, needs 4+
roll-mishap = Mishap in the fight
roll-cellar = Cellar
roll-street = Sniper, hits only on a 1
roll-forage = Foraging, needs 6+
roll-music = Music, needs 8+
roll-sit = A rest in the chair
roll-harvest = Yield
roll-initiative = Drawing lots
roll-thirst = Thirst, 1–5 hunger, 6–10 depression
roll-untreated = Untreated, worse on 1–3
roll-herbs = Herbs, needs 6+
roll-chill = Fighting off a chill
roll-fists = Fists
roll-martial_arts = Unarmed combat
roll-knife = Knife
roll-axe = Axe
roll-pistol = Pistol
roll-rifle = Rifle
roll-shotgun = Shotgun
roll-foe_fists = Enemy, fists
roll-foe_knife = Enemy, knife
roll-foe_axe = Enemy, axe
roll-foe_pistol = Enemy, pistol
roll-foe_rifle = Enemy, rifle
roll-foe_shotgun = Enemy, shotgun

## Looking back

recap-missed = <b>While you were away</b>
recap-line = Day { $day }. { $text }
recap-card = “{ $title }”.
recap-goal = The goal “{ $title }” was { $won ->
        [0] missed.
       *[1] met.
    }
recap-raid = Raid – { $losses }

log-heading = <b>Who spent what</b>
log-empty = Nobody has spent anything yet.
log-day = <b>Day { $day }</b>
log-house = The house
log-card = “{ $title }”
log-entry = { $name }, { $purpose }: { $items }
log-purpose = { $kind ->
    [supper] supper
    [treatment] treatment
    [drink] a drink
    [traded] a trade
    [trait] a habit
    [raid_resolved] a raid
    [sortie_told] a run
    [goal_judged] the chapter’s goal
    [choice] a decision
    [scene] a decision
    [perk_used] a perk
   *[other] as it turned out
}
