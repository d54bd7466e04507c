gangs_gallery = Shooting Gallery
    .about = The militia trained here in the winter. There are casings left, and springs, and a workshop in the back room. The gangs don’t come here: it’s beneath them.
    .arrive = The park is under water, and the roundabout is reflected whole. A walkway of benches leads to the shooting gallery. Over the entrance is a tin hare with a drum, holed by a real calibre.
    .special = Strip the workshop
    .visited = One bench of the walkway has floated off. The hare is hanging by its last nail.
    .robbed = The gallery door stands wide, with last year’s leaves drifted under it. Every target is down.
    .helped = The walkway has acquired a handrail. A target is pinned to the door, with the words: “Friends need not queue”.
gangs_gallery-retold = with wet feet and a tin hare in one pocket

gangs_gallery_look-start = { $name } climbs into the bottom car of the big wheel and looks over the park.
gangs_gallery_look-swan = Somebody white is crouching in the bushes. { $name } jumps into the water with a splash. It is the swan off a pedalo.
gangs_gallery_look-brass = From here you can see where the line of militiamen lay: casings glint in the grass every two paces.
gangs_gallery_look-prizes = Somebody has hidden the prize fund in the next car: a teddy bear, and inside the bear a tin and a packet of sugar lumps.

gangs_gallery_special-start = In the back room they mended air rifles for twenty years, and real ones for one winter. Chalked on the door: “Take what you need, only not for them.” You can carry just one thing: the press for a gun bench, which is very heavy, a metalwork vice with its stand, or a drawer of odds and ends.
    .press = Shoulder the press
    .vice = Unscrew the vice
    .drawer = Take the drawer
gangs_gallery_special-press = { $name } ties the press on { G($g, "his", "her") } back with straps from the roundabout. With it come the dies, the plate and the worktop. You as good as have a gun bench; you as good as have no back.
gangs_gallery_special-vice = The vice comes off with its plank and all its fixings. Somebody’s mainspring is still clamped in the jaws.
gangs_gallery_special-drawer = In the drawer are two springs, some casings, and gunpowder in a mustard jar. Everything is labelled in draughtsman’s lettering.

gangs_gallery_targets-start = The wall of targets is intact: the windmill, the blacksmiths, the steamer. Behind each figure is a good steel spring, but breaking them out would be noisy. A winding handle sticks out at the side.
    .strip = Rip out the springs
    .wind = Wind it up
    .leave = Walk past
gangs_gallery_targets-strip = Two springs and a pulley. The blacksmiths are left with their hammers raised.
gangs_gallery_targets-wind = The windmill turns, the blacksmiths hammer, the steamer reaches the edge and dutifully sinks. { $name } watches to the end and winds it up again.

gangs_gallery_bank-start = The earth bank behind the gallery has been undercut, and casings are trickling out of it. Right under the overhang, where only roots are holding up the clay, a rifle butt sticks out.
    .edge = Gather at the edge
    .under = Go under the overhang
    .leave = Keep away
gangs_gallery_bank-edge = { $name } picks the casings out of the clay and rinses them in a puddle, like potatoes.
gangs_gallery_bank-under = The rifle comes out with a squelch, minus its bolt, and a little stream of casings runs after it. The overhang falls when there is no longer anyone under it.
gangs_gallery_bank-slide = The clay comes down all at once. { $name } struggles out from under it with a skinned shoulder and two casings in one fist.

gangs_naum = Naum Osipovich
gangs_naum-start = An old man in oversleeves is trying to fit a spring and dropping it, as he has been for hours, by the look of things. “The head remembers, but these two have handed in their notice,” he says of his hands. There is an awl by his elbow and a double-barrel on the wall. It is the only reason the Garage men haven’t yet carried him off to be their gunsmith.
    .hands = Be his hands
    .mend = Ask for a repair
    .take = Take the shotgun
gangs_naum-hands = He gives the orders and { $name } does the work. In an hour the spring is in place, and there is a drawing of a gun bench on a scrap of paper. The old man promptly produces half the parts from under the table.
gangs_naum-mend = He eats his fee and, without touching anything, tells you where to press and what to file. The pistol clicks. “I don’t advise firing it,” he says. “Show it to people.”
gangs_naum-take = He could have got there first; the gun is nearer to him. “The left barrel shoots low,” he says after you. There are two cartridges in it.
gangs_naum-retold = about the old man whose hands have given notice

gangs_naum_prize = Minka brings a cone made from a paper target: casings, gunpowder, a spring. On it, in draughtsman’s lettering: “{ $who }. Second prize.” Naum Osipovich, Minka is to say, never gives anyone first.

gangs_naum_taken = The Garage men have heard that the double-barrel is gone from the shooting gallery, and have carried off Naum Osipovich. They say he is fed. They say everything there that didn’t fire now fires. { $who } will have a chance to check that tonight.
