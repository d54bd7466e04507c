## One's own screen

me-summary = <b>{ $name }</b>: { $states }
me-ready = ✅ <i>You’re done. You can still change your orders.</i>
me-not-bedridden = <i>A pastime for the bedridden is chosen by their own player, and none of yours is laid up.</i>
me-away = 🤖 <i>The autopilot is playing. Any move gives you your character back.</i>
me-to-sheet = 📇 Character
me-to-habits = 🤖 Without me
me-to-sortie = 🎒 To the run
me-in-group = Only you can see this screen.
me-at-the-door = { $name } will knock at the door next morning.
me-may-return = You can come back as someone new, who will knock at the door next morning.
me-voice = 📻 While you have no character, you are a voice on the air: you vote in disputes, but the house won’t wait for you.{ $omen ->
        [0] {""}
       *[other] {" "}You also choose, blind, which of two events happens tomorrow.
    }
me-omen = 📻 { $n ->
        [0] First event
       *[1] Second event
    }
me-last-words = ✉️ Last words
me-return = Return as someone new

farewell = 🖤 { $cause ->
        [depression] { $name } has left the house for good.
       *[other] { $name } did not live to see the ceasefire.
    } You can leave the others a few words.
reminder = 🔔 <b>They’re waiting for your move.</b>
reminder-off = 🔕 Don’t remind me
away = 🤖 { $name } is stepping away. The autopilot will work, eat and sleep, but take no risks. To return: /back, or any move.
back = { $name } is back in the game.

sheet-name = <b>{ $name }</b>
sheet-numbers = Prowess { $prowess } · empathy { $empathy } · load { $inventory }
sheet-story-points = { $n ->
    [0] No story points: the next four is the last.
   *[other] 🍀 Has a story point: it will save this life once.
}
sheet-secret = { $known ->
        [1] 👁
       *[0] 🔒
    } <b>{ $title }.</b> { $about }
sheet-chance = <i>A trait takes effect at dawn, with a chance of 1 in 3.</i>
sheet-secrecy = <i>The others don’t yet know about anything marked with a lock.</i>
sheet-unknown = <i>The rest will show in time.</i>
sheet-perk = ⭐ <b>{ $title }.</b> { $about }
sheet-card = 🖼 Card
sheet-portrait = 📷 Portrait

habits-heading = <b>What { $name } does without you</b>
habits-no-stance = Until you choose, the character takes no risks.
habits-stance = • <b>{ $title }:</b> { $about }.
habits-nightcap-about = 🥃 <b>A second glass.</b> At the end of dawn, the character has a drink if depression has reached the level you choose.
habits-nightcap = { $n ->
    [0] 🥃 No drink
   *[other] 🥃 At 😞{ $n }
}
habits-errand-about = 🚶 <b>Errand.</b> Once a game, you can leave after supper on business of your own and learn something for good. Fatigue +1. No food is needed on the way, but wounds, illness and cold take their toll every dawn, with nobody there to treat them.
habits-errand = { $n ->
    [0] Stay at home
    [1] 🚶 One day
   *[2] 🚶 Two days
}
habits-away = Autopilot
habits-back = I’m back
habits-reminders = 🔔 Reminders

confirm-going = { $name } is badly wounded: 🩸 { $wounds }. { $day ->
        [1] One bullet in the street will make it four.
       *[0] One bad encounter in the city will make it four.
    } Send { G($g, "him", "her") } anyway?
confirm-going-ill = { $name } is seriously ill: 🤒 { $illness }. { G($g, "He", "She") } can’t work, but could make the run tonight. But the illness won’t ease by itself without sleep, and the next level is fatal. Send { G($g, "him", "her") } anyway?
confirm-go = Yes, go anyway

## Shares and weapons

shares-water = 💧 Without water, hunger or depression goes up, on the roll of a die.
    .none = No water
shares-food = 🍽 Hunger: tinned food −2, raw food −1, vegetables 0, no food +1.
    .none = No food
shares-wounds = 🩹 A bandage heals one wound. A herbal remedy stops it getting worse, with a 50% chance of healing it. With neither, there’s a 30% chance that it gets worse.
    .none = No dressing
shares-illness = 💊 Medicine takes off one point of illness. A herbal remedy stops it getting worse, with a 50% chance of easing it. With neither, there’s a 30% chance that it gets worse.
    .none = No medicine
shares-drink = 🥃 A drink takes off one point of depression. Fatigue +1 from alcohol, +2 from moonshine.
    .none = No drink
shares-nothing = Nothing to treat.
shares-diary = { $n ->
    [0] 📓 Don’t write
   *[other] 📓 😞−{ $n } 💤+{ $n }
}
shares-diary-about = 📓 The diary turns depression into fatigue.
shares-others = <i>{ $steward ->
        [1] You’re the steward and can change other people’s shares: choose whose.
       *[0] Below are the others whose shares depend on you.
    }</i>

weapon-fists = Unarmed
    .about = damage 1–2
weapon-knife = Knife
    .about = damage 1–3
weapon-axe = Axe
    .about = damage 1–3, may drive off a raid at once
weapon-pistol = Pistol
    .about = damage 2–3, uses a cartridge
weapon-rifle = Rifle
    .about = two shots of damage 2–3, a cartridge for each
weapon-shotgun = Shotgun
    .about = damage 2–3, uses a cartridge, may drive off a raid at once

## Pictures

caption-house = { $title }, day { $day }.
caption-furniture = 🪑 Furniture: { $cells }.
caption-rubbish = 🗑 Rubbish: { $cells }.
caption-rubble = ⛏ Rubble: { $cells }.
caption-lock = 🗝 Locked: { $cells }.
caption-bars = 🪚 Barred: { $cells }.
caption-city = Within reach tonight: { $places }.
card-sent = The card is in our private chat.
