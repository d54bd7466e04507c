# Toasts: plain text, at most 200 characters. Inside a line, a refusal loses its capital and its full stop.

refusal-unknown = This button no longer does anything.
refusal-stale = This button is out of date: the game has moved on.
refusal-not_playing = You’re not in this game. While there’s room in the house, you can come in with “Join”.
refusal-no_character = You have no character at the moment.
refusal-benched = The autopilot is playing for you for now: the group decided so.
refusal-left = You’ve left the game. Send /back to return.
refusal-until_morning = The house is asleep. This can wait till morning.
refusal-on_errand = { $name } is away on an errand.
refusal-short = Short of { $items }.
refusal-confirm = { $name } can barely stand, and isn’t going yet. Confirm in the menu: “Yes, go anyway”.
refusal-no_player = { $name } stays indoors: only a character’s own player can send them into the city, and { G($g, "he", "she") } has none.
refusal-not_own = { $name } isn’t your character, so that’s not for you to decide.

## The day

refusal-no_actions = { $what ->
        [fatigue] Too tired:{" "}
        [wounds] Too badly hurt:{" "}
        [illness] Too ill:{" "}
        [hunger] Too hungry:{" "}
        [depression] Too depressed:{" "}
       *[unsaid] {""}
    }{ $n ->
        [0] { $name } can’t work today.
       *[other] { $name } can manage only { $n } { N($n, "action", "actions") } today.
    }
refusal-outbid = Someone else got the fitting, the spot or the materials.
refusal-needs_partner = Rubble takes a shovel or a second person.
refusal-already_cleared = That’s already been cleared.
refusal-no_access = There’s no way through to it yet.
refusal-no_cellar = There’s no way into the cellar yet.
refusal-guest_came = There’s nobody else in the street today.
refusal-once_a_day = You can forage only once a day.
refusal-advice_changed = { $name }: the advice has just changed. Have a look and tap again.
refusal-already_built = That’s already built.
refusal-not_studied = That has to be designed first.
refusal-already_studied = That’s already been designed.
refusal-not_built = You need to build { $what } first.
refusal-needs_boards = You need to board up { $n } { N($n, "breach", "breaches") } first.
refusal-no_room = Nowhere to put it: clear a space first.
refusal-no_room_beside = There’s no free space next to the { $what }.
refusal-batch_running = The last batch isn’t ready yet.
refusal-no_holes = Every breach you can reach is boarded up.
refusal-not_so_cold = { $n ->
    [0] The house is warm enough already.
   *[other] No need to burn that much: the cold is only { $n }.
}
refusal-too_weak = { $name } is too weak for a long journey.
refusal-too_few_left = At least two people must stay in the house.
refusal-too_late = It’s too late: the siege may end too soon.
refusal-perk_elsewhere = { $what ->
    [home] That’s for use at home.
   *[sortie] That’s for use on a run, between two steps.
}

## The evening and the dawn

refusal-asleep = { $name } is worn out and is going to sleep.
refusal-bed_taken = { $name } has already taken the bed.
refusal-off_duty = Weapons are for the watch or a run. Choose one of the two first.
refusal-spoken_for = { $what }: none to spare, and { $name } is getting the last.
refusal-not_steward = Only the steward can change someone else’s share.

## Questions, trade and the sortie

refusal-not_asked = It’s up to { $name } just now.
refusal-too_soon = Let your partner answer. If they don’t, tap again in { $n } { N($n, "second", "seconds") }.
refusal-companion_holds = { $what ->
        [ammo] { $name } is already taking the cartridges.
       *[weapon] Your partner has that weapon: { $name } is taking it.
    }
refusal-not_theirs_to_risk = Only { $name } can do that, and it’s risky, so it needs { G($g, "his", "her") } vote first.
refusal-no_time = There isn’t enough time left for that.
refusal-no_use = That would do no good just now.
refusal-no_room_for_water = There’s nothing left to keep water in.
refusal-dropped = That weapon is lying on the floor.
refusal-overweight = Too much to carry: you’re { $n } over.
refusal-nothing_taken = Choose what to take first.
refusal-underpaid = That’s not enough: add goods worth { $n } more.
refusal-needs_consent = That’s the last { $what ->
    [food] food
    [medicine] medicine
   *[weapon] weapon
} in the house. Another player has to tap “Allow” in the group.
refusal-own_request = Someone else has to allow it.

## Making a character

refusal-already_playing = You already have a character in this game.
refusal-house_full = There are eight in the house already, and no room for more.
refusal-preset_taken = That character, or their skill, is already taken. Choose another.
refusal-skill_taken = Another player has already taken the skill “{ $what }”.
refusal-over_budget = You’re { $n } { N($n, "point", "points") } short: the shared pool won’t cover it. Drop something or take a weakness.
refusal-same_family = That doesn’t go with the trait “{ $what }”.
refusal-too_many_traits = Three traits is the most you can have. Drop one first.
refusal-too_few_traits = Choose at least two traits.
refusal-no_name = Give your character a name first.
refusal-too_long = Too long: { $n } { N($n, "character", "characters") } at most.
refusal-empty_text = This needs at least some text.
refusal-nobody_seated = There’s nobody to play yet: tap “Join” and choose a character in a private chat with me.

## The campaign

refusal-no_campaign = There’s no such game here. Start a new one with /newgame.
refusal-chat_busy = This chat already has a game or a lobby. The host, a chat admin or a majority of the players can end it: /endgame.
refusal-too_many_lobbies = You already have { $n } { N($n, "game", "games") } waiting to start. Start or close one of them.
refusal-not_host = Only the game’s host can do that.
refusal-no_such_player = That can’t be done to this player.
refusal-already_begun = The game has already started.
refusal-not_begun = The game hasn’t started yet.
refusal-finished = This game is over. Start a new one with /newgame.
refusal-paused = The game is paused. To carry on: /resume.
refusal-not_paused = The game isn’t paused.
refusal-nothing_to_extend = There’s nothing to extend just now: the house is asleep.
refusal-already_extended = This deadline has already been extended.
refusal-no_extensions_left = No extensions left: there are { $n } for the whole game.
refusal-no_private_chat = The menu can’t be shown here. Open a private chat with me, tap “Start” and send /me.
