ending_other_tenants = Other tenants
    .text = Of those who forced this door on the first morning, nobody is left. The house stands, and people live in it, sleeping in someone else’s place, carrying water in someone else’s bucket. Pencilled on the doorpost is who keeps watch when. The list is never rubbed out, though there is no one on it left to take a turn.

ending_last_of_the_first = The oldest inhabitant
    .text = Of those who walked into this house on the first day, one lives to see the ceasefire. You bring the news from the pump, and there is someone to hear it: the door is opened from inside. In the evening they ask you whose mug that is on the nail, and why nobody sits by that wall. You begin with the first morning, and take it in order. The window is left uncovered, and nobody hurries you.
