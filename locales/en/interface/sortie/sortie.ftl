sortie-leaving = 🌙 <b>Night run</b> until { $until }: { $names }
sortie-destination = { $place } · { $danger } · ⏳ time { $time }
sortie-paused = the night ends
sortie-heading = 🌙 <b>{ $place }</b> · ⏳ time { $time } · 🔊 noise { $noise }
sortie-bag = { $items } · ⚖️ { $weight } of { $room }{ $over ->
        [0] {""}
       *[1] , too much to carry
    }
sortie-route = Where to? The further you go, the richer the pickings, but the less time you have there.
sortie-hostile = <i>You are facing { $who }. They won’t just let you by. If you fail to hide, there will be a fight. Fleeing ends the run.</i>
sortie-peaceful = <i>Nobody here is looking for a fight. If you attack, you’ll be up against { $who }; the first blow is yours.</i>
sortie-down = <i>{ $name } is lying unconscious.</i>
sortie-outside = <i>{ $name } is waiting outside.</i>
sortie-would-run = <i>If you don’t wait, { $names } will flee.</i>
sortie-will-run = <i>{ $names } { N($n, "isn’t", "aren’t") } answering, and will flee.</i>
sortie-your-turn = 👉 <b>Your move: { $name }.</b>
# The screen of one who waits is not redrawn at every step, so these must stay true.
sortie-waiting = <i>The turn passed to { $names }.</i>
    .route = <i>The place and the gear tonight are up to { $names }.</i>
sortie-lags = <i>While the others move, this screen may fall behind. I’ll write when it’s your turn.</i>
sortie-order = <i>Turn order: { $names }</i>
sortie-meanwhile = <b>Meanwhile</b>
    .changes = ▫️ { $name } – { $changes }
    .nothing = ▫️ { $name } – nothing new
sortie-legend = <i>👂 is the chance of being heard.</i>
refusal-time_reserved = That time is kept for those who haven’t moved yet.
sortie-passed-over = <i>The others stopped waiting for you, and your turns are being skipped for now.</i>
sortie-rejoin = I’m here
sortie-stop = ✋ Stop after this
sortie-called-home = 🛡 <b>Back at home, { $name } needs a decision from you too.</b> Without it, the night will last until the deadline.
    .button = Check on home
sortie-copy = <i>Other people’s moves won’t appear here by themselves.</i>
    .button = Refresh
sortie-lead = Take the lead
    .about = <i>“Take the lead” lets you move instead of someone who is taking too long.</i>
sortie-hurry = Don’t wait
sortie-hush = 🤫 Muffle the next noise: 🔊−5
sortie-over = <i>The run is over. The group will hear of it in the morning.</i>

assist-heading = <b>On others’ turns, { $name } can</b> do one of these:
assist-reminder = <i>{ $name } can choose what to do on others’ turns.</i>
assist-chosen = <b>On others’ turns, { $name } will</b>
assist-help = Help
    .about = 🤝 <b>help:</b> a partner’s failed roll is tried again, once, for ⏳−{ $time }.
    .ready = 🤝 <i>{ $name } will help: a second try for ⏳−{ $time } is already counted in 🎲.</i>
assist-warn = Look out
    .about = 👀 <b>look out:</b> if you are heard, there’s a { $odds }% chance of avoiding the encounter, but you’ll have to lie low, ⏳−{ $time }.
    .ready = 👀 <i>{ $name } is keeping a lookout, which is already counted in 👂. At the signal you’ll have to lie low, ⏳−{ $time }.</i>
assist-cover = Cover
    .about = 🛡 <b>cover:</b> a { $odds }% chance of taking a wound meant for a partner. Once, and not in a fight.
    .ready = 🛡 <i>{ $name } is covering: a { $odds }% chance of taking the wound instead.</i>
assist-frail = ⚠️ { $name } is already hurt: taking someone else’s wound could make it four.

option-search = Searching
    .onward = Keep searching
    .explore = Search
    .look = Look around
    .wait = Lie low
    .home = Go home
option-pack = Packing
    .go = Set out
    .back = ‹ Another place
option-haul = Haul
    .carry = Carry it home
option-encounter = Encounter
    .trade = Offer a trade
    .hide = Hide
    .attack = Attack
    .flee = Flee
    .pass = Walk past
option-fight = Fight
    .fists = Fists
    .knife = Knife
    .axe = Axe
    .pistol = Pistol
    .rifle = Rifle
    .rifle_twice = Rifle, twice
    .shotgun = Shotgun
    .burst = Shoot them all
    .preempt = Strike first
    .guard = Parry
    .trip = Trip
    .disarm = Disarm
    .cover = Take cover
    .bandage = Bandage
    .talk = Negotiate
    .aim = 🎯 Change target
    .initiative = New initiative
    .stand = Leave it as it is
    .deflect = 🍀 Deflect it
    .endure = Take the blow
    .flee = Flee
option-reroll = Reroll
    .reroll = Reroll
    .keep = Keep it
option-terms = Terms
    .accept = Part ways
    .refuse = Fight on

foe =
    ⚔️ Enemy { $arms }{ $empty ->
        [1] , out of cartridges
       *[0] {""}
    }: 🩸 { $n } of { $of }
    └ hits you: 🎲{ $chance }%, damage { $damage }
foe-arms = { $n ->
    [1] { $arms ->
        [knife] with a knife
        [axe] with an axe
        [pistol] with a pistol
        [rifle] with a rifle
        [shotgun] with a shotgun
       *[fists] with no weapon
    }
   *[other] { $arms ->
        [knife] with knives
        [axe] with axes
        [pistol] with pistols
        [rifle] with rifles
        [shotgun] with shotguns
       *[fists] with no weapons
    }
}
foe-count = { $n ->
    [1] one
    [2] two
    [3] three
   *[4] four
}
foe-group = { $count } { $arms }
    .alone = someone { $arms }
    .mixed = { $count }: { $groups }
fight-round = <b>Fight or flee?</b> { $party ->
        [split] Either way, you go home after the fight.
        [1] If you flee, you keep your finds but the run is over.
       *[other] If one flees, everyone goes home after the fight.
    }
fight-damage = Your damage: { $each }.
    .each = { $weapon } { $damage }
    .lethal = { $damage } or an outright kill
fight-ambush = <b>They aren’t expecting you: the first blow will go unanswered.</b> You can also slip away unseen, but that ends the run.
fight-terms = <b>The enemy offers to part ways.</b> No more wounds, and no spoils either.
fight-throw = 🎲 <b>{ $name } rolls { $face }: { $outcome }.</b>
fight-outcome = { $damage ->
    [0] { $mishap ->
        [1] a miss, and something may happen
       *[0] a miss
    }
    [4] an outright kill
   *[other] damage { $damage }
}
fight-twin = { $first ->
        [1] This is the second shot. The first
       *[0] This is the first shot. The second
    } came up { $face }: { $outcome }.
fight-reroll = { $worse ->
        [0] A reroll has a { $better }% chance of being better, and can’t be worse.
       *[other] A reroll has a { $better }% chance of being better and { $worse }% of being worse, and it’s the one that counts.
    } Rerolls left: { $left }.

load-pack =
    <b>What will you take with you?</b>
    Bag: { $items }.
    { $weight }
load-haul =
    <b>What will you carry home?</b>{ $fled ->
        [1] {" "}There’s no time now to gather water and planks.
       *[0] {""}
    }
    Bag: { $items }.
    { $weight }
load-weight = ⚖️ Weight { $weight } of { $room }{ $over ->
        [1] {" "}– <b>too much to carry</b>
       *[0] {""}
    }
load-weights = <i>Weight per item: { $groups }.</i>
    .group = { $items } – { $n }
    .rest = the rest – 1
    .even = <i>Everything weighs 1.</i>
load-home = 🏠 { $kind ->
        [pack] Left at home
       *[haul] Already at home
    }: { $items }.
load-unloaded = ⚠️ There are no cartridges in the bag, so you’ll have nothing to fire.
load-water = 💧 { $n ->
        [0] There’s nothing left at home to keep water in.
       *[other] There’s room at home for only { $n } more { N($n, "litre", "litres") } of water.
    }
load-more = + { $icon } { $item }
load-less = − { $n }/{ $most } in bag

trade-goods =
    On offer:
    { $lots }
    { $commission ->
        [0] No commission.
       *[other] Commission on the deal: { $commission }.
    } They’ll take no more than two of any one thing from you.
trade-draft =
    + You take: { $take }
    − You give: { $give }
trade-heap = { $items }, worth { $value }
trade-nothing = nothing yet
trade-balance = <b>{ $balance }</b>
trade-lot = { $icon } { $item } ×{ $n }, price { $value }
trade-take = + { $item }
trade-give = − { $item }
trade-poor = Nothing to give: there’s nothing { $away ->
        [1] in the bag
       *[0] in the stores
    } that is valued here.
trade-empty = Choose what to take.
trade-owed = Add goods worth { $n } more.
trade-lost = You’ll lose the extra { $n }: no change is given.
trade-even = Even.
trade-heavy = ⚖️ After the trade the weight will be { $weight } of { $room }: something will have to be left behind.
trade-consent = ❗ That’s the last { $group ->
        [food] food
        [medicine] medicine
       *[weapon] weapon
    } in the house. Another player has to tap “Allow” in the group.

habits-rerolls = 🎲 <b>Rerolls in a fight.</b> Ask every time, reroll only misses, or reroll anything that could be better. The last roll is the one that counts.
    .ask = Ask
    .misses = Misses
    .best = Always
