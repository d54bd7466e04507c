sergeant_with_a_pin = The pin
sergeant_with_a_pin-start = A drunk sergeant is sitting on the porch, knocking politely at the door with the back of his head. He has a grenade in his fist. He took the pin out to show a certain person, and dropped it somewhere here in the mud. He can’t really feel his fingers any more, he says. Three men with sacks have been hanging about round the corner since evening, waiting for him to go.
    .seek = Look for the pin
    .wire = Put in a nail
    .send = Send him to those three
    .hide = Stand back
sergeant_with_a_pin-found = { $name } sifts the mud on hands and knees while the sergeant talks about that certain person. The pin is found on his little finger. Of the three round the corner, one has waited out the search.
sergeant_with_a_pin-late = “That’s it,” says the sergeant, and throws it, not far. He is unhurt. The gates are gone, and advantage is soon taken of this.
# he: the sergeant
sergeant_with_a_pin-pinned = The nail goes in at the third attempt. The sergeant weeps, kisses his saviour on the hat and leaves. The three round the corner haven’t even finished their cigarettes.
sergeant_with_a_pin-sent = { $name } says that the lads round the corner have some wire. He can be heard saying hello to them. Then the tiles slide off the roof.
sergeant_with_a_pin-bang = He knocks a little longer, sighs, and tosses it into the ditch under the window. First the cold comes in through the blown-out frame, then the men.

sergeant_sober = The sergeant calls, sober and grey. He remembers nothing, but written on his hand in indelible pencil is: “Bondarnaya, { $who }, I owe”. He asks if this will cover it, and what it is for.

sergeant_inquiry = A board has been nailed up on the corner: here Sergeant So-and-so stopped a gang at the cost of his life. His mother has been granted rations. The company commander has found out that { $who } spoke to him before the action, and comes to learn the hero’s last words. He leaves some cigarettes.

sacks_till_dawn = Safe keeping
sacks_till_dawn-start = Four men with a handcart ask to wait in your yard until the patrol has gone by. The sacks on the cart are stencilled “Children’s Hospital”. The leader makes no threats, only reckons aloud: for an hour’s stay, a tin and a bottle of medicine; for a refusal, they come back unladen. The patrol’s lantern is already showing at the end of the street.
    .let = Open the gates
    .shout = Call the patrol
    .skim = Let them in, steal a bit
    .shut = Don’t open
sacks_till_dawn-hosted = For an hour they sit on the sacks and talk about prices. They pay exactly. The bottle says: “Half a teaspoon, under fives”.
sacks_till_dawn-seized = Three are laid face down on the ground. The leader gets away over the fence and, while astride it, finds time to shake his fist at your window.
sacks_till_dawn-deaf = The patrol comes up, lifts one sack off the cart and walks on. The four men turn to you.
sacks_till_dawn-skimmed = { $name } takes the payment with one hand, and with the other holds a hat under a slit seam. Semolina. The sack loses weight quite imperceptibly.
sacks_till_dawn-caught = “Stealing from children?” the leader asks softly. They wait until the patrol has passed.
sacks_till_dawn-shut = The cart creaks on. A couple of hours later the four come back as promised, unladen.

sacks_collection = A nurse from the children’s hospital is going from yard to yard with an enamel bucket: their larder has been cleaned out. People give a spoonful, or two. The wheel marks still show at the gates that { $who } opened that night, and you give more than anyone. She bows.

sacks_fourth_man = The children’s hospital sends a bandage and its thanks on headed paper: to { $who }, for the rescue of the semolina. Nearly all the sacks arrived. And this morning, cut into the gate with a knife: “You owe for three.”

mortar_in_the_yard = Three rounds
mortar_in_the_yard-start = A mortar is wheeled into the yard. The crew will fire three rounds and leave, and the reply from the hills will arrive here about ten minutes later. “All the same to us where from,” says the corporal. “Show us a better yard and we’ll go there.” There is only one better, behind the firewall. People live in the cellar there.
    .point = Send them to that yard
    .haul = Find waste ground
    .pay = Buy them off
    .stay = Sit out the reply
mortar_in_the_yard-pointed = Three pops behind the wall, then twelve explosions. It is said to be a strong cellar.
mortar_in_the_yard-hauled = The baseplate weighs as much as a dead man. { $name } carries it four blocks, and runs all the way back, because someone is already at work on the door.
mortar_in_the_yard-paid = The corporal stows the food in his pouch and finds that the wires are in the way here. { $name } doesn’t look to see where they wheel it. It has been noticed from the street that this house has something to pay with.
mortar_in_the_yard-stayed = You wait out the reply on the floor. It takes off a corner of the roof, and the dust has hardly settled when the people who follow fresh hits arrive.

mortar_cellar_folk = Five have been dug out of the cellar behind the firewall, where seven lived. All day they warm themselves in your passage, and you bring them water and kindling. They keep wondering who put the idea into the soldiers’ heads. “At least { $who } wasn’t hurt that night.”

mortar_crates = Some empty mortar-bomb crates come flying over the fence. The corporal shouts that they are for the baseplate, and that if { $who } ever fancies it, a place in the crew has just come free.

crowd_at_the_door = Flour
crowd_at_the_door-start = There are about thirty people outside, mostly women. Someone has told them that flour is hidden here. They aren’t shouting; those at the back are simply pressing on those in front, and the door has begun to crack. “Let one of us in to look,” says a voice at the gap. “If there’s none, we’ll go.”
    .show = Let one in
    .give = Bring out food
    .point = Blame a neighbour
    .hold = Hold the door
crowd_at_the_door-shown = She goes round the house with a candle end and looks in the saucepan. “They’re worse off than I am,” she says from the porch. Everyone leaves, except those who are worse off still.
crowd_at_the_door-rushed = Letting in one proves impossible. She is carried into the house along with the rest.
crowd_at_the_door-gave = It comes to a pinch each. They share it out themselves, very fairly, and go; three stay behind, having reasoned that nobody gives away their last like that.
crowd_at_the_door-pointed = The late miller’s son-in-law lives round the corner, and it is easy to believe. Those at the back move off first; the ones in front are still holding on to your door.
crowd_at_the_door-held = { $name } sets { G($g, "his", "her") } back against it. Through the boards you can hear the woman at the front being crushed, and asking them not to push.

crowd_inspector = The woman whom { $who } let in to look for flour brings two potatoes. She says she can’t get that saucepan out of her head.

crowd_millers_floor = The miller’s son-in-law has had his floor and his stove pulled apart. They found a box of tooth powder, and in the dark had time to share it out. He is alive, and keeps asking everyone what he has done. They tell him: “{ $who } said.”

robbers_take_cover = Let us in
robbers_take_cover-start = Three men already have a crowbar in your door when a heavy battery opens up on the neighbourhood. Now they are knocking at it. There is no cover in the street, and the bursts are coming from the bridge, each one a house closer. “We’ll drop the crowbar!” they shout. “There, we’ve dropped it!”
    .open = Let them in
    .terms = Let in, at a price
    .shut = Don’t open
robbers_take_cover-inside = For an hour you all lie jumbled on the floor, and a stranger shields your head with his elbow. Then it dies down. The three sit up and see where you keep everything.
    .share = Put out food for all
    .door = Show them the door
robbers_take_cover-supper = The leader spends a long time shaking plaster out of his hat. On his way out he inspects the door, and shows you where it needs strengthening.
robbers_take_cover-business = “No offence,” says the leader. “We’ve got people at home too.” One of the three is already back with the crowbar.
robbers_take_cover-stripped = A knife and a lockpick are pushed under the door. This takes the length of one burst, and it is two who come in. They wait for silence, then get to their feet without exchanging a word.
robbers_take_cover-outside = { $name } holds the bolt with both hands, though it would hold by itself. The next burst is yours.
robbers_take_cover-hit = There is no more knocking. In the morning the crowbar is leaning neatly against the wall: they really had put it down.
robbers_take_cover-missed = It goes over. All three rise from the ditch, and one of them gropes about on the ground for the crowbar.

robbers_chalk_mark = A chalk mark has appeared on the door, something like a fish. Minka explains that it means “friends here”, and is rarely given. He has also heard that { $who } is now somebody’s { G($wg, "godfather", "godmother") }. A mark like that holds good until it wears off.

lost_on_the_ice = A light on the roof
lost_on_the_ice-start = A blizzard. Voices carry from the river: some people were crossing the ice from Zarechye and are going in circles, with open water to their left. One light on the bank would be enough for them. On your roof it would be seen – from the river, from the hills, and by everyone who is looking for a house that still has firewood.
    .fire = Show a light
    .walk = Go to the bank, shout
    .dark = Show no light
lost_on_the_ice-lit = { $name } holds a burning log overhead for as long as the mitten can stand it. The voices turn. From the other direction, from the market, people are making for the light too.
lost_on_the_ice-shouted = For an hour { $name } stands knee deep in slush, shouting “over here”. Nine people come ashore, roped together with a washing line. Meanwhile the unguarded door is already being broken in.
lost_on_the_ice-dark = The voices move off to the left. Then you can’t hear them, but the wind has just changed, too. Towards morning men with stakes come out of the blizzard: they were making for another house, but this one will do.

ice_rope_people = The people from the ice all come together, in single file, the way they walked. They bring frozen fish and dried raspberries. They know by now that it was { $who } who brought them ashore; the youngest thinks that is the name of the lighthouse.

ice_clothes_line = A sledge has been found by the open water, with a scrap of washing line on it. Perhaps they just abandoned it, to make the going easier. { $who } was on watch that night. Of course they abandoned it.
