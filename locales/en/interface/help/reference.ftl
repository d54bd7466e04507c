### The reference. A topic's own text is its button; d10 is a ten-sided die.

reference-contents = 📖 <b>Reference.</b> There’s no need to read it first: the price and the odds are shown beside every choice. I roll the dice; a d10 is a die numbered 1 to 10.
reference-back = ‹ All topics

reference-basics = The basics
    .text = <b>The basics</b>
        The siege lasts from { $least } to { $most } days. You all win if even one of the founders, who have been in the house since the first morning, lives to see the ceasefire.

        ☀️ <b>Day.</b> You clear the house, build and make things.
        🕯 <b>Evening.</b> You share out water and food, and decide who spends the night where.
        🌙 <b>Night.</b> Some go on a run; others keep watch or sleep.
        🌫 <b>Dawn.</b> You treat the wounded and the sick.

        Hunger, illness, wounds or depression at { $worst } is the end. Anyone who hasn’t chosen by the deadline plays it safe.
reference-states = States
    .text = <b>States</b>
        There are five, each from 0 to { $worst }. Hunger, illness or wounds at { $worst } is death; at depression { $worst } a person leaves for good; at fatigue { $worst } they sleep where they drop.

        Everyone who has been in the house since the first morning has a story point: once, a fatal level is lowered by 1. There is none on harsh difficulty.

        How many actions you can manage in a day (the worst state counts):
reference-house = A day at home
    .text = <b>A day at home</b>
        A day has up to { $rounds } actions, and everyone works at once. You can give orders in advance and change them until the deadline.

        • <b>Furniture and rubbish</b> – clear them for finds and space.
        • <b>Rubble</b> – { $rubble } { N($rubble, "action", "actions") }, with a shovel or two people.
        • <b>A lock</b> – a lockpick and { $lock }+ on a d10; success uses it up.
        • <b>Bars</b> – use up a hacksaw.
        • <b>The cellar</b> – { $cellar_least } to { $cellar } planks or components.
        • <b>The street</b> – you can meet a guest, once a day. There’s a { $hit } in 10 chance that a sniper fires: wounds +{ $sniper }.
        • <b>Design</b> – unlocks { $ideas } new fittings.

        A tool or a fitting is used by one person at a time. A die settles disputes, but saving a life comes first. ❓ in the plan means the order may fall through. Anyone left without an order spends their last action lighting the heater, if the house is cold enough to catch a chill.

        💡 My <b>advice</b> rests only on what you can see too. “Done” takes it for one action, “As suggested” for the whole day. I follow it only if you tap.

        🎯 <b>The chapter’s goal</b> is settled at the dawn after its last day; the reward and the price of failure are known from the start. Things it asks for are given with “Hand over”, after which they can’t be spent or stolen.
reference-fittings = Fittings
    .text = <b>Fittings</b>
        Each takes a free spot and one action. Choose a fitting to see what it costs and what you can do with it.
reference-supper = Water and food
    .text = <b>Water and food</b>
        In the evening everyone drinks, then eats. No water means a d10 roll: up to { $thirst }, hunger goes up; above that, depression.

        What food does to hunger:
        🥫 tinned food: { $canned_food }
        🥩 raw food: { $raw_food }
        🥕 a vegetable: { $vegetable }
        no food: { $none }

        I suggest the rations and the steward adjusts them. Anyone can change their own share. The house can hold { $spare } more litres of water than it has people, and never less than { $cap }.
reference-night = Nights and raids
    .text = <b>Nights and raids</b>
        What the night does to fatigue:
        • a bed (for one person) clears it all
        • the floor: { $floor }
        • the watch: { $guard }
        • a run: { $sortie }

        Raiders steal and wound. Each guard rolls their weapon’s die; each point of damage and each boarded breach cancels one wound or theft. Wounds go to the guards or, with nobody on watch, to the sleepers. A guard can wake the house: then the wounds are shared among everyone, but nobody rests. In an empty house, raiders tear off boards and smash fittings.

        Those who stay at home get a scene of their own in a private chat. It stays open until the next night, and you don’t have to answer. What you choose at night takes effect by morning.
reference-sortie = Night runs
    .text = <b>Night runs</b>
        A run is played in a private chat, and the house hears of it in the morning. The time you have there: near – { $near }, further out – { $middle }, far – { $far }. The further, the richer.

        • <b>Search</b> – time −{ $step }.
        • <b>Look around</b> – time −{ $look }, once.
        • <b>Lie low</b> – time −{ $step }, noise −{ $wait }.

        When you make noise searching, I roll a d10: if it’s no higher than the noise, you’ve been heard. A shot raises the noise to { $shot }, but there’s no roll during a fight: it comes when you next make a noise. Not everyone you meet is an enemy.

        💡 on a button is my advice. In a search I see only the price and the risk, not the find. I don’t advise on matters of conscience.

        If there are several of you, you take turns. On someone else’s turn you can help, look out or cover; you needn’t wait for anyone who isn’t answering.

        You can carry as much as all your loads put together; gear has weight too. When time runs out, you get home safely.
reference-fight = Fights
    .text = <b>Fights</b>
        Shooting comes first, then hand to hand; both sides strike at once. A shot uses a cartridge, and a rifle can fire twice.

        An enemy can take { $foe } wounds, a soldier { $soldier }. Once half are down, the enemies retreat. Prowess is the number of rerolls in a fight; the last roll stands.

        You can always flee: each enemy strikes at your back, the run ends, and you keep your finds.
reference-dice = Weapon dice
    .text = <b>Weapon dice</b>
        How many wounds each face deals:
    .legend = <b>·</b> – a miss.
        <b>?</b> – a miss, and on a run a mishap too: noise, a dropped weapon or a lost find, or the enemy may stumble or offer to part ways.
        <b>!</b> – at home, the raiders scatter. On a run, a shotgun kills outright and an axe misses.
reference-face = Face
reference-fists = Fists
reference-level = Level
reference-trade = Trade
    .text = <b>Trade</b>
        There is no money, and everything has its value. You must give at least as much as you take, plus the trader’s commission, which is paid once for the whole deal. No change is given.

        A trader takes no more than { $kind } of any one thing. To give away the last food, medicine or weapon, a second player has to agree.
reference-dawn = Dawn
    .text = <b>Dawn</b>
        • <b>A bandage</b> heals { $bandage } wound, and <b>medicine</b> takes off { $medicine } illness.
        • <b>A herbal remedy</b> stops things getting worse, and heals on { $herbs }+ on a d10.
        • <b>No treatment</b> – a d10: up to { $worse } it gets worse; on { $better }+ anyone who slept gets better.
        • <b>A drink</b> takes off { $drink } depression. Fatigue +{ $alcohol } from alcohol, +{ $moonshine } from moonshine.

        <b>Cold</b> builds up until a fire drives it out. Each point of cold above the number of boarded breaches is a { $chill }% chance of falling ill.

        If someone has died, everyone rolls a d10: no higher than their empathy means depression +{ $grief }.

        In one dawn, wounds, illness and depression rise by { $most } at most. Mere chance, with no choice and no roll, never takes a state to { $worst }.
reference-items = Items
    .text = <b>Items</b>
        Weight matters on a run, and value in a trade.
reference-character = Characters
    .text = <b>Characters</b>
        Four characters get { $budget } points: { $sure } each, and the rest is a shared pool. A character has { $least } or { $most } traits and at most one skill. The others learn of them only when they show.
reference-skills = Skills
    .text = <b>Skills</b>
reference-wishes = Wishes
    .text = <b>Wishes, closeness and grudges</b>
        Everyone has a secret wish, and it costs the house something: goods, warmth, strength or a quiet night. It’s waiting under “My menu”. A wish come true takes off { $relief } { N($relief, "level", "levels") } of depression, then one more every third morning, and goes into the epilogue; one left unfulfilled does no harm.

        • You can <b>fulfil</b> it by day or in the evening. The house will see who spent what, but won’t know why. The last food, medicine or weapon can’t be taken on your own.
        • You can <b>confide</b> in another player, who fulfils the wish, promises or refuses, today or tomorrow. A promise is good for that day and { $days } more. Silence costs nothing.
        • 🤝 <b>Closeness</b> comes of a wish fulfilled, a thing brought on request, and a blow taken for another.
        • 💢 <b>Grudges</b> come of a refusal, a broken promise, a run that didn’t go where asked, and a vote to withhold a share.

        Only the two concerned know of closeness and grudges. Night scenes and epilogues take notice of them, and the siege diary reveals everything.
reference-together = Playing together
    .text = <b>Playing together</b>
        • <b>The steward</b> changes every day, adjusts the rations and breaks tied votes.
        • <b>The autopilot</b> comes on with /away, or after { $missed } missed days. It doesn’t leave the house, but it does keep watch; if a raid could kill the guard, it wakes the others.
        • <b>Pauses and extensions</b> are up to the host or a majority. There are { $extensions } extensions a game, one to a deadline.
        • <b>A latecomer</b> knocks at the door next morning, except in the last { $closed } days. If there is a character whose player has deleted their data, the latecomer takes that one.
        • <b>Whoever loses a character</b> comes back as someone new, or as a voice on the radio.
        • <b>The game master</b> (/gm) is a person with no character, who sees every secret, narrates and steps in. Everything the master has done is in /log.

        Only a character’s own player can send them outside or on a run. You can’t attack each other.

reference-stat = • <b>{ $name }</b>, { $least }–{ $most }. { $about }
reference-traits = <b>{ $title }</b>
    They take effect at dawn, each with its own chance of 1 in { $one_in }. The cost in points is in brackets.
reference-trait = • <b>{ $name }</b> ({ $points }). { $about }
reference-group =
    .food = Food
    .supplies = Supplies
    .medicine = Treatment
    .weapon = Weapons
    .tool = Tools
    .material = Materials
    .goods = Other
reference-item = { $icon } { $name } – weight { $weight }, value { $value }
    .priceless = { $icon } { $name } – weight { $weight }, not for trade
reference-fitting = <b>{ $name }</b>: { $about }.
    .cost = Cost: { $cost }.
    .research = Has to be designed first.
    .upgrades = Goes next to its base: { $base }.
reference-recipe = <b>{ $name }</b>
    .many = <b>{ $name }</b> (any amount at once)
    .takes = Uses: { $what }
    .needs = Needed but not used up: { $what }
    .gives = Result: { $what }
    .either = { $usual } or { $other }
