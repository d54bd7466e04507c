gangs_barracks = Empty Barracks
    .about = The garrison left in a single night. They took the guns that worked and dumped those that didn’t; with the kitchen they had no time to do either.
    .arrive = The gates are shut and sealed; the fence beside them is gone. The parade ground is under water, with forms floating in it. In the barrack room every bed is made but one: somebody overslept.
    .special = Search the armoury yard
    .visited = There are fewer beds. The seal on the gates is still intact.
    .robbed = The sentry box is empty. The path he wore has filled with water.
    .helped = Chalked on the sentry box: “Post handed over”. Below, in another hand: “Post not taken over by anyone”.
gangs_barracks-retold = in step, as far as the mud allowed

gangs_barracks_look-start = { $name } climbs the reviewing stand.
gangs_barracks_look-parade = Rooks are crossing the parade ground in single file. There is no other movement.
gangs_barracks_look-paths = The tracks show which buildings were emptied in a hurry and which were never entered. Under the stand are the casings from the last salute.
gangs_barracks_look-cache = Some old sweat had made himself at home under the stand: a mattress, a tin, two cartridges in a mug.

gangs_barracks_special-start = Everything they didn’t take was tipped into a pit and set alight, but it was raining. There is ash on top, and rifle butts showing deeper down; there may also be cartridges that haven’t yet decided whether to go off. A workshop van is bogged down nearby, with its door jammed.
    .rake = Rake the ashes
    .dig = Dig deeper
    .van = Break into the van
gangs_barracks_special-rake = Casings and one bolt, blued by the fire. It takes two days to get your hands clean.
gangs_barracks_special-dig = At the bottom the fire has touched nothing. A rifle with a split stock, two bolts, loose casings.
gangs_barracks_special-bang = Something cracks under one hand, and hot brass stings a cheek. { $name } settles for the casings already pocketed.
gangs_barracks_special-van = Bolted down inside is a field gun bench, with instructions in pictures. { $name } takes off everything that comes off, and a can of gunpowder.

gangs_barracks_kitchen-start = The field kitchen still holds breakfast for two hundred, under a crust a finger thick. The nights have been cold; the days no longer are. Next to it is a vegetable bin, nailed shut.
    .pot = Risk the porridge
    .store = Prise open the bin
    .leave = Leave
gangs_barracks_kitchen-pot = { $name } breaks the crust with the ladle and sniffs.
gangs_barracks_kitchen-fed = In the middle the barley is still good. It is eaten standing, from the ladle, until breathing becomes difficult.
gangs_barracks_kitchen-sour = The first three spoonfuls seem all right. { $name } just has time to say that nobody else should have any.
gangs_barracks_kitchen-store = The nails come out screaming. The potatoes have sprouted, but there is still some potato under the sprouts.

gangs_barracks_cell-start = The guardhouse door is oak, bound in iron, with a bolt as thick as your arm; with some work on the hinges, you could put it up at home. In the duty room is a locked box marked “Confiscated”.
    .door = Take off the door
    .safe = Pick the box’s lock
    .leave = Walk past
gangs_barracks_cell-door = The inside of the door is covered in writing. At home you will have to decide which way round to hang it.
gangs_barracks_cell-box = A knife, a bottle, two cartridges and some poems. Each is labelled with the days its owner got; the poems got most.
gangs_barracks_cell-stuck = The lock is government issue, and serves to the end.

gangs_last_sentry = The forgotten sentry
gangs_last_sentry-start = “Halt, who goes there?” In the sentry box by an empty storehouse stands a soldier with a rifle, his neck in his collar like a pestle in a mortar. He was never relieved. He understands how things are, but leaving your post means a court martial. He will obey anyone who sounds sure enough, and he doesn’t know that the road beyond the barracks is under fire.
    .relieve = Talk him into going home
    .feed = Feed him
    .order = Send him after his unit
gangs_last_sentry-relieved = { $name } says, “I relieve you.” The soldier takes the bolt out of his rifle, so that it will be no use to anyone, hands the rifle over and sits straight down in a puddle.
gangs_last_sentry-password = “Password,” he says, in tears. You don’t know the password, and he blows his whistle, as required.
gangs_last_sentry-fed = Eating at your post is forbidden, so he eats with his back to the post. Then he mentions that there are bolts and casings round the corner, and nobody put him in charge of the corner.
gangs_last_sentry-ordered = “Leave your rations and ammunition, and catch up at the double!” He is happy. He lays out a tin and three cartridges and asks which road. { $name } points.
gangs_last_sentry-gone = As he goes he looks back twice at the sentry box.
gangs_last_sentry-retold = about the sentry they forgot to relieve

gangs_sentry_posted = A lad in somebody else’s jacket is standing at your gate, with a stick at his side. He never got home, the bridge is closed, and he can’t do without a post. “Is { $who } corporal of the guard here?” He will stand one night and then try again.
