### Easing the difficulty in mid-game.

told-eased = 🎚 <b>Difficulty lowered to { $difficulty ->
        [gentle] gentle
       *[normal] normal
    }.</b> { $was ->
        [harsh] It was harsh.
       *[normal] It was normal.
    }{ $n ->
        [0] {""}
        [1] {" "}{ $names } gains a story point.
       *[other] {" "}{ $names } each gain a story point.
    }

settings-ease = 🎚 Lower difficulty
vote-ease = <b>Lower the difficulty?</b>
    .about = There will be fewer troubles and enemies. It can’t be raised again; the diary and the stats will note it, and achievements go by the easiest level played.
    .point = Each of the founders will gain a story point.
    .who = A majority of the players decides. The host has one vote like anyone else.
vote-ease_normal = Lower to normal
    .asked = Lower the difficulty to normal
    .done = The difficulty is now normal.
    .said = 🎚 The difficulty is now normal.
vote-ease_gentle = Lower to gentle
    .asked = Lower the difficulty to gentle
    .done = The difficulty is now gentle.
    .said = 🎚 The difficulty is now gentle.
refusal-no_easier = The difficulty has already been lowered.
level-eased = 🎚 Difficulty lowered from { $was ->
        [harsh] harsh
       *[normal] normal
    } to { $now ->
        [gentle] gentle
       *[normal] normal
    }
