# A sortie, as the party sees it. The top of story.ftl says how the texts are named.

told-heard = 🔊 <b>You’ve been heard.</b> Someone is coming. The noise count starts again.
told-heard-2 = 🔊 <b>You’ve been heard.</b> Glass crunches very close by. The noise count starts again.
told-heard-3 = 🔊 <b>You’ve been heard.</b> There is someone else here. The noise count starts again.
told-out_of_time = { $exhausted ->
    [1] Your eyes are closing as you walk. Time to go, while your legs will still carry you.
   *[0] The sky is greying over the hills. Time to go.
}
told-out_of_time-2 = { $exhausted ->
    [1] Your fingers won’t hold anything now. There’s just enough strength left for the way back.
   *[0] You can see your own footprints. Time to go home.
}
told-out_of_time-3 = { $exhausted ->
    [1] Your legs are giving way. Home, before you drop off under some fence.
   *[0] The crows are waking, and soon they’ll be waking on the hills too. Time to go home.
}
told-hush = { $name } wraps the tools in a rag and goes on in socks. The next noise will be quieter.
told-assist = { $how ->
    [help] 🤝 { $worked ->
        [1] The first try fails. { $name } lends a hand, and between them they manage it.
       *[0] { $name } lends a hand, but it’s no good even with two.
    }
    [warn] 👀 { $worked ->
        [1] { $name } spots a stranger’s torch in time, and waves. You have to lie flat until the footsteps fade.
       *[0] { $name } is looking the wrong way.
    }
   *[cover] 🛡 { $worked ->
        [1] At the last instant { $name } steps in, and takes the wound { G($g, "himself", "herself") }.
       *[0] { $name } lunges to take the blow, but too late.
    }
}
told-hiding = { $hidden ->
    [1] { $name } ducks into the dark and stops breathing. The search is a short one. The footsteps go past.
   *[0] Glass crunches underfoot. So much for hiding.
}
told-hiding-2 = { $hidden ->
    [1] { $name } presses into the wall behind the door. Someone’s breathing is very close, then further off.
   *[0] A shadow on the wall gives you away. So much for hiding.
}
told-fled = { $name } { N($n, "runs", "run") }{ $hurt ->
        [0] {" "}blindly. This time, no harm done.
       *[1] , but a turned back is an easy mark.
    }
told-reflexes = { $name } ducks just in time.
told-attack = { $name } { $weapon ->
        [fists] throws a punch
        [knife] strikes with the knife
        [axe] swings the axe
       *[gun] fires
    }{ $killed ->
        [1] . The enemy falls.
       *[0] { $damage ->
            [0] {" "}and misses.
           *[other] {" "}and hits: damage { $damage }.
        }
    }
told-attack-2 = { $name } { $weapon ->
        [fists] goes in bare-handed
        [knife] jabs upwards with the knife
        [axe] brings the axe down from the shoulder
       *[gun] pulls the trigger
    }{ $killed ->
        [1] . The enemy falls and doesn’t move again.
       *[0] { $damage ->
            [0] , but hits nothing.
           *[other] . There is a cry: damage { $damage }.
        }
    }
told-attack-3 = { $name } { $weapon ->
        [fists] hits out wildly
        [knife] slashes with the knife
        [axe] strikes with the back of the axe
       *[gun] fires without aiming
    }{ $killed ->
        [1] . The enemy goes down, knees first.
       *[0] { $damage ->
            [0] . The enemy jerks back in time.
           *[other] {" "}and connects: damage { $damage }.
        }
    }
told-foe_attack = The enemy { $weapon ->
        [fists] throws a punch
        [knife] strikes with a knife
        [axe] swings an axe
       *[gun] fires
    }{ $damage ->
        [0] {" "}and misses.
       *[other] . { $name } is wounded.
    }
told-foe_attack-2 = { $weapon ->
        [fists] The enemy piles in bodily
        [knife] A knife flashes at face height
        [axe] An axe comes swinging
       *[gun] A shot comes out of the dark
    }{ $damage ->
        [0] , but { $name } { $weapon ->
            [fists] twists free
            [knife] springs back in time
            [axe] dodges
           *[gun] is already round the corner
        }.
       *[other] , and { $name } has no time to { $weapon ->
            [fists] block
            [knife] spring back
            [axe] dodge
           *[gun] duck
        }.
    }
told-foe_attack-dry = The enemy is out of cartridges.
told-mishap = { $what ->
    [noise] Something comes down in the scuffle, loud enough for the whole district.
    [dropped] { $name } drops the weapon, and will have to do without it for a turn.
    [lost] The bag tears, and something rolls away into the dark.
    [terms] The enemy glances at the way out, and seems no keener on this fight than you are.
    [stumbled] The enemy stumbles, and will lose a turn.
   *[nothing] By some miracle { $name } stays upright.
}
told-fell = 🩸 <b>{ $name } falls and can’t get up.</b> By morning you’ll know whether { G($g, "he", "she") } will live.
told-fight_over = { $outcome ->
    [truce] Both sides back away, hands still up.
   *[won] { $standing ->
        [0] It goes quiet. All you can hear is your own breathing.
        [1] The last enemy retreats without looking back.
       *[other] The rest retreat without looking back.
    }
}
told-homeward = { $n ->
    [0] Home, empty-handed.
   *[other] { $extra ->
        [0] {""}
       *[other] Last of all, what takes no searching: { $gathered }.{" "}
    }🎒 In the bag: { $haul }.
}
