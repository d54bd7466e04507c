# Tactical fights. The labels of their options are under option-fight, in sortie.ftl.

## A turn's screen

tactics-foe =
    { $target ->
        [1] 🎯
       *[0] ⚔️
    } { $title }, { $arms }{ $trouble }: 🩸 { $n } of { $of }
    └ hits you: 🎲{ $chance }%, damage { $damage }
# Which of several foes, or 0 for one who came alone.
tactics-title = { $nth ->
    [0] Enemy
    [1] Enemy 1
    [2] Enemy 2
    [3] Enemy 3
    [4] Enemy 4
    [5] Enemy 5
   *[other] Another enemy
}
tactics-trouble = { $what ->
    [stumbled] , will lose a turn
    [dazed] , dazed
   *[none] {""}
}
tactics-order = <i>Round { $round }: { $names }</i>
    .foe = enemy
    .nth = { $title }
    .next = <i>After that: { $names }</i>
tactics-free = <i>There are no turns: whoever taps first acts first. In a clash, initiative decides: { $names }</i>
tactics-pairs = <i>Paired off: { $pairs }.</i>
tactics-waiting = <i>The passage is narrow. Waiting behind: { $names }.</i>
tactics-covered = <i>{ $name } is behind cover, safe from bullets.</i>
tactics-edge = <i>{ $name } is well placed: the next blow, manoeuvre or escape will be easier.</i>
tactics-fumbled = <i>{ $name } is caught off balance: a blow, manoeuvre or escape is harder this round.</i>
tactics-ambush = <b>They aren’t expecting you: you get a free move.</b> After it the enemy may act before your next one. You can also slip away unseen, but that ends the run.
tactics-warned = <b>The enemy is quicker and will strike before you.</b> You can roll for initiative again, though failure weakens your first blow. Or you can flee at once. If you fail to get away, you move last this round.
tactics-blow = <b>{ $name } won’t get up from this blow.</b> You can deflect it with the story point, but then there will be nothing to stop the next. Or you can go down, and the point will keep the wounds from being fatal.
tactics-about = 🎲 is the chance of success. The risk is counted up to your next turn.
    .burst = <b>Shoot them all</b> – one shot at each.
    .preempt = <b>Strike first</b> – a hasty attack; if it hits, they lose theirs.
    .guard = <b>Parry</b> – wait for their attack, block it and hit back.
    .trip = <b>Trip</b> – no damage; they lose a turn and are weakened.
    .disarm = <b>Disarm</b> – no damage; they fight on with their fists.
    .cover = <b>Take cover</b> – a shooter needs two turns to get round it.
    .bandage = <b>Bandage</b> – one wound fewer.
    .talk = <b>Negotiate</b> – part ways with no spoils; you get one try.
    .initiative = <b>New initiative</b> – a chance to move before the enemy from now on; it doesn’t cost the turn, but failure weakens it.
    .flee = <b>Flee</b> – you keep your finds and the run is over; failure costs the turn.
tactics-tip = 💡 { $why ->
    [wounds] No haul is worth another wound just now.
    [peace] That’s the cheapest way out of this.
   *[odds] That’s your best bet just now.
}

## The story

told-maneuver-opening = Everyone freezes in mid-step: who will move first?
told-maneuver-initiative = { $worked ->
    [1] { $name } seizes the moment and is now a beat ahead of the enemy.
   *[0] { $name } tries to get a beat ahead, but the enemy is quicker.
}
told-maneuver-relief = A gap opens in the passage, and { $name } steps forward.
told-maneuver-clash = { $name } and the enemy lunge together. The enemy gets there first.
told-maneuver-burst = { $name } sweeps the barrel from left to right.
told-maneuver-preempt = The enemy’s swing stops halfway.
told-maneuver-guard = { $name } takes a step back and waits for the blow.
told-maneuver-parry = { $name } blocks the blow and hits back{ $killed ->
        [1] . The enemy falls.
       *[0] : damage { $damage }.
    }
told-maneuver-dodge = { $name } dodges and comes in from the side.
told-maneuver-trip = { $worked ->
    [1] { $name } kicks at the back of a knee. The enemy goes down and is slow to get up.
   *[0] { $name } sticks out a foot, but the enemy steps over it.
}
told-maneuver-falter = The enemy is still recovering, and loses a turn.
told-maneuver-disarm = { $worked ->
    [1] { $name } knocks the barrel aside, and the gun flies off into the dark.
   *[0] { $name } grabs for the barrel and misses.
}
told-maneuver-cover = { $name } drops behind a stretch of wall.
told-maneuver-flank = { $worked ->
    [1] The shooter comes round the other side. { $name } is in plain view again.
   *[0] With nobody to shoot at, the enemy starts to circle. { $name } is still behind cover.
}
told-maneuver-bandage = { $name } pulls a bandage tight with { G($g, "his", "her") } teeth.
told-maneuver-talk = { $name } shouts that there’s nothing here worth dying for. { $worked ->
        [1] There is a long silence, then a nod.
       *[0] They don’t want to hear it.
    }
told-maneuver-flee = { $name } makes for the way out, but the enemy gets there first.
told-maneuver-peril = The enemy doesn’t miss, and { $name } has no time to block.
told-maneuver-deflect = 🍀 <b>A belt buckle takes it all.</b> { $name } spends the story point and stays standing.
told-sortie-deflected = 🍀 { $name } missed death by a finger’s breadth: the story point is spent.
told-vitality = { $held ->
    [1] { $name } can hardly stand, but stays awake.
   *[0] { $name } can’t take another sleepless night, and falls asleep on the move.
}

roll-speed = Initiative
roll-foe_speed = Enemy’s initiative
roll-tie = Tie, reroll
roll-foe_tie = Enemy’s reroll
roll-attack = Attack
roll-attack_again = Prowess, attack reroll
roll-foe_defence = Enemy’s defence
roll-foe_attack = Enemy’s attack
roll-defence = Defence
roll-counter = Counterattack
roll-dodge = Dodge
roll-agility = Agility
roll-foe_agility = Enemy’s agility
roll-parley = Persuasion in a fight
roll-vitality = Vitality

## Choosing them

combat-rulebook = Fights: simple
    .about = <b>Simple.</b> One choice each round: strike or flee.
combat-wanderers = Fights: tactical
    .about = <b>Tactical</b>, based on Wanderers: initiative, cover, parrying, persuasion. Raids, wounds and death don’t change.
    .line = ⚔️ Tactical fights, based on Wanderers
settings-combat = Fights
    .about = <b>Fights on a run</b>
combat-order = In turns
    .free = No turns
    .about = A tactical fight can be played in turns or without them. Without turns, whoever taps first acts first, and initiative only settles clashes. A fight already under way won’t change.

## /rules

reference-tactics = Tactical fights
    .text = <b>Tactical fights</b>
        Turns go by initiative: a d10 plus agility, with ties rerolled. Anyone slower than the enemy can roll again once a round; if they are still slower, their blow, manoeuvre or escape that round is { $fumble } weaker. With a game master you can play without turns: then initiative matters only when you attack someone who hasn’t moved yet.

        <b>It’s cramped indoors:</b> at most { $abreast } fight on each side – the least hurt, and of those the quickest. The rest wait behind, out of reach, and from the next round replace those who fall or flee. Two against two pair off: each enemy attacks their own opponent, while you can attack either.

        <b>Attack</b> is a d6 plus the weapon: fists { $fists }, knife or axe { $knife }, pistol or rifle { $pistol }, shotgun { $shotgun }. <b>Defence</b> is rolled for you: a d4 plus { $defence }. The difference is wounds. Prowess rerolls misses automatically. If your defence holds, you may dodge: success adds { $edge } to your next blow, manoeuvre or escape.

        An enemy can take { $foe } wounds, a soldier { $soldier }. Enemies attack with a d4, adding { $foe_fists } unarmed, { $foe_knife } with a weapon and { $foe_shotgun } with a shotgun. With { $wounds } wounds or more they lose { $step } on every roll, and { $step } more when tripped. Once half are down, the enemies retreat.

        A blow you wouldn’t get up from can be deflected with a story point.
reference-conduct = Manoeuvres
    .text = <b>Manoeuvres in a fight</b>
        <b>Shoot them all.</b> One cartridge for each enemy. The attack is { $haste } weaker, except with a rifle.
        <b>Strike first</b> works on someone slower. The attack is { $haste } weaker, but if it hits, they lose theirs.
        <b>Parry.</b> If your opponent attacks you hand to hand, you roll an attack in reply. If yours is higher, they take the difference in wounds. You can’t dodge as well.
        <b>Trip, disarm, flee</b> – your agility against theirs, and yours must be higher; fleeing is easier. Quick reflexes add { $reflexes }, and let you trip and disarm without a roll. You are slowed by { $wounds } or more wounds, and by fatigue of { $fatigue } or more.
        <b>Cover</b> and a <b>bandage</b> need no roll. Once a fight, cover saves you from bullets, but not from a knife. A bandage heals a wound taken on this run.
        You can <b>negotiate</b> when the enemy is wounded, tripped or outnumbered, or straight away with a silver tongue. Empathy helps.

        <b>Vitality.</b> Anyone who stays up all night at fatigue { $exhausted } rolls a d10, and keeps awake on { $holds }+. It’s easier for anyone strong as an ox.
