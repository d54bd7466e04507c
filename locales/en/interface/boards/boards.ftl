## The board

board-day = Day { $day }{ $days ->
        [0] {""}
       *[other] {" "}of { $days }
    }
board-day-title = ☀️ <b>{ $day }, action { $round }/{ $rounds }</b>
board-evening-title = 🕯 <b>{ $day }, evening</b>
board-night-title = 🌙 <b>{ $day }, night</b>
board-dawn-title = 🌫 <b>{ $last ->
        [1] The last dawn
       *[0] { $day }, dawn
    }</b>
board-until = until { $until }{ $extended ->
        [1] {" "}(extended)
       *[0] {""}
    }
board-sleep = 🌙 The house is quiet. You’ll hear how the night went at { $until }.
board-sleep-paused = 🌙 The house is quiet. You’ll hear how the night went in the morning.
board-house = ❄️ cold { $cold }{ $chill ->
        [0] {""}
       *[other] {" "}(🤒 { $chill }%)
    } · 🪟 boarded up { $boarded }/{ $holes }
board-house-mild = 🪟 boarded up { $boarded }/{ $holes }
board-person = { $mark } <b>{ $name }</b>
board-errand = on an errand until day { $day }
board-reserved = The work will use: { $items }
board-no-food = no food
board-water-full = (full)
board-built = In the house: { $fittings }.
board-steward = { $name } is today’s steward, who shares out the rations and breaks tied votes.
board-legend = { $states }. At 4 in anything but fatigue, a character is lost; at 4 in fatigue, they sleep all day. { $cold ->
        [1] The percentage next to the cold is the chance of falling ill at dawn.{" "}
       *[0] {""}
    }💭 – yet to move, ✅ – ready, 🤖 – on autopilot. 💡 – advice, followed only if you tap. ❓ – the order may fall through. In brackets – what a character will do if given no order.
board-roles = A bed clears all fatigue, the floor two points. The watch and a run each add one. 🎲 next to a guard is the chance of at least one hit.
board-sortie = 🎒 The run is played in a private chat with me. The rest will hear of it in the morning.
board-at-door = 🚪 Joining with a new character in the morning: { $names }
board-awaited = <i>Waiting for: { $names }</i>
    .all = <i>Waiting for everyone</i>
board-retired = <i>The game goes on below.</i>
board-over = <i>Thank you for playing. Results and achievements: /stats</i>

plan-asleep = dead to the world
plan-bedridden = too weak to work
plan-recovering = resting until tomorrow
plan-done = done for today
plan-errand = leaving on an errand
plan-lack = { $water ->
    [0] { $food ->
        [0] no water or food
       *[1] no water
    }
   *[1] { $food ->
        [0] no food
       *[1] {""}
    }
}
plan-untreated-wounds = wounds not dressed
plan-untreated-illness = illness not treated

role-bed = sleeping in a bed
    .button = Take a bed
role-floor = sleeping on the floor
    .button = Sleep on the floor
role-guard = on watch
    .button = Keep watch
role-sortie = on a run
    .button = Scavenge

bedside-talk = talking
    .button = Comfort: 🎲{ $chance }% 😞−1, your 💤+1
bedside-listen = listening to the street
    .button = Listen out: weaker raid
bedside-doze = dozing
    .button = Doze: 💤−1

## Its buttons

key-ready = Done
key-accept = As suggested
key-plan = 📋 Today’s plan
key-build = 🔨 Build…
key-craft = 🧰 Make…
key-study = 📐 Design…
key-bedside = 🛌 Bedridden…
key-rations = 🍽 Rations…
key-weapons = 🔪 Weapons…
key-care = 🩹 Care and drink…
key-me = 👤 My menu
key-extend = Extend
key-join = Join
key-again = Play again

## Questions

question-decides = <i>{ $name } decides.</i>
question-votes = 🗳 “{ $label }”: { $names }
question-default = <i>If nobody chooses: “{ $label }”.</i>
question-trade = 🤝 <b>{ $name } is bargaining.</b>
question-to-trade = To the trade…
question-consent = ❗ { $name } wants to { $sortie ->
        [1] go out with
       *[0] trade away
    } the last { $group ->
        [food] of the food
        [medicine] of the medicine
       *[weapon] weapon
    }. One more player has to agree.
question-allow = Allow: { $group ->
        [food] food
        [medicine] medicine
       *[weapon] weapon
    }

option-trade = Trade
    .deal = It’s a deal
    .leave = Don’t trade

## One line each, the first time that it matters

hint-day = 💡 Furniture 🪑 and rubbish 🗑 are broken up for materials. My advice is under each name: “As suggested” takes it for the whole day. Or make your own choice and tap “Done”. If you don’t choose, you build nothing.
hint-orders = 💡 The other buttons are in “My menu”.
hint-focus = 💡 If you have several characters, the buttons act for the one marked 👈.
hint-evening = 💡 The 🍽 next to a name is hunger: at 4, that person dies. Food and water come from night runs. Only those who tap “Scavenge” will go.
hint-cold = 💡 Cold makes people ill. A heater helps, and so do boards over the breaches.
hint-dawn = 💡 Dawn is for treatment, and for a drink against the gloom. I give the medicine to those who are worst off. If you agree, tap “Done”.
hint-vote = 💡 The majority decides. One of those in favour does it, usually the first.
hint-trade = 💡 There’s no money, only barter: plus takes, minus gives. The number on a button is the price. Each tap adds one, and a tap after the last goes back to none.
hint-pack = 💡 A tap puts a thing in the bag. The lighter you set out, the more you can bring back.
hint-search = 💡 Every step costs time, and noise may be heard: the chance is next to 👂. “Keep searching” plays your turns without asking until an encounter, a mishap, noise { $noise } or the last hours.
hint-haul = 💡 The bag is already sensibly packed. You can repack it: water, planks and components can be taken here without a search.
hint-fight = 💡 Shooting comes first, then hand to hand. Your blows go to the first on the list. When half of them are down, the enemy retreats.

## Toasts

toast-order = { $name }, action { $n }: { $task }.{ $doubt ->
        [outbid] {" "}Someone else needs the fitting or the materials too, so lots will be drawn.
        [needs_partner] {" "}It takes a partner, and so far everyone is busy.
       *[none] {""}
    }
    .chore = { $name }, action { $n }: order cancelled.
toast-ready = Got it.{ $more }{ $unvoted ->
        [1] {" "}You haven’t answered the question: it may be settled without you.
       *[0] { $waiting ->
            [0] {""}
           *[other] {" "}Waiting for the others.
        }
    }
toast-accept = Got it.{ $more }{ $unvoted ->
        [1] {" "}You haven’t answered the question: it may be settled without you.
       *[0] {""}
    }
toast-role = { $name } { $what ->
        [bed] sleeps in a bed: all fatigue goes.
        [floor] sleeps on the floor: fatigue −2.
        [guard] keeps watch: fatigue +1.
       *[sortie] goes on a run: fatigue +1. I’ll message you privately once it’s dark.
    }{ $more }
toast-sole-guard = Nobody else is on watch.
toast-spent = Fatigue 4 means sleeping through a whole day.
toast-plan = { $name }: { $plan }.
    .home = staying at home, { $plan }
toast-vote = Your vote: “{ $label }”.
    .decided = That’s settled.
toast-focus = Now playing as { $name }.
toast-share = { $name }: { $share }.{ $more }
    .backed = That’s the last one, and someone else needs it. Your vote to give it to { $name } is counted: { $n } of the { $of } needed.
    .vote = { $name } may die without it. Your vote is counted, but it takes a majority.
toast-weapon = { $name }: { $weapon }.
toast-bedside = { $name }: got it.
toast-diary = Written down.
toast-stance = Noted.
toast-nightcap = Noted.
toast-errand = { $n ->
    [0] { $name } is staying at home.
   *[other] { $name } will leave after supper.
}{ $more }
toast-perk = Perk used.
toast-consent = You’ve allowed it.
toast-omen = It’s gone out on the air. You’ll hear what came of it in the morning.
toast-away = The autopilot takes it from here. Make any move to come back.
toast-back = Welcome back.
