### Guests who ask to stay, and who they are once they have.

conductor_last_stop = Terminus
conductor_last_stop-start = The tram driver has lived in her tram since the day the power failed: she couldn’t leave it, she had signed for it. Last night it burnt out. She has with her the iron bar for changing the points, a sack with what’s left of her rations, and the destination board. “I don’t eat much and I sleep sitting up,” she says. “I’m not easy to get on with.”
    .stay = Take her in
    .road = Give water for the road
    .no = Refuse
conductor_last_stop-stay = She walks through the house, telling people to stand clear of the doors. The board goes in the window: “Not in service”.
conductor_last_stop-road = She won’t take it for nothing. She leaves the controller handle, polished bright by her palm.
conductor_last_stop-no = She goes off along the rails, though the pavement would be quicker.

ulyana = Ulyana
    .looks = An orange vest over a cardigan, singed eyebrows; she speaks so as to be heard at the back of the car.
    .story = For twenty years she drove the number four from the sheds to Humpback Bridge, and never once shut the doors on someone running. What she said about not eating much was untrue.

boy_in_womans_coat = Buttoned the wrong way
boy_in_womans_coat-start = A lad in a woman’s coat, with army boots showing under it. He was called up in his first year at college, trained for three weeks and posted at the bridge, and then people came on to the bridge with their bundles, and there was an order. Even under the floor would do, he says. The commandant’s office pays two tins for the likes of him, and comes by night for those who hide them.
    .stay = Hide him for good
    .sell = Stall him, then report him
    .no = Shut the door
boy_in_womans_coat-stay = He digs the cartridges out of his pocket, every one he was issued. { $name } buries the boots behind the shed. In the evening someone spends a long time studying the footprints by the gate.
boy_in_womans_coat-sell = When they come he is asleep, for the first time in three days. The escort tells him to take off the coat, and it lies where it fell until evening.
boy_in_womans_coat-no = “Sorry,” he says, and as he goes he brushes his footprints off your porch.

senya = Senya
    .looks = A shaved head, ears that stick out, a coat that buttons on the woman’s side.
    .story = He was going to be a vet, and had got as far as the bones of the horse. He was with the garrison for twenty-three days. He asks you not to use his name when the door is open.

stove_setter_on_foot = The stove-maker
stove_setter_on_foot-start = The old man’s daughter-in-law brought him in a wheelbarrow, set him down by the pump and said she’d be right back. That was yesterday. He is a stove-maker, Yefim by name. He’s unsteady on his feet, but the moment he is inside he licks a finger and tells you where your heat is going. He doesn’t ask to stay. He asks you to tell his daughter-in-law, if she comes, that he’s here.
    .stay = Let him live here
    .work = Feed him for his work
    .no = Take him back
stove_setter_on_foot-stay = He crawls along the walls till evening with a bowl of clay, and the draught round your ankles stops. He chooses a place by the window, where he can see the street.
stove_setter_on_foot-work = He seals cracks nobody had suspected, eats a turnip and hurries back: she might be there, and him not.
stove_setter_on_foot-no = { $name } sits the old man down where he was before. He asks to be turned to face the lane.

efim = Yefim
    .looks = Small and permanently smoked; a trowel is tied to his belt with string.
    .story = He built four hundred stoves in Vedrin, then lived to see radiators, and for thirty years was thought a crank. He has nothing but good to say of his daughter-in-law: she has two little ones, and only one wheelbarrow.

orderly_from_the_hills = The accent
orderly_from_the_hills-start = The ward orderly says little, but you can hear it all the same: she comes from the hills. For twelve years nobody cared, and yesterday the neighbours carried her bed out into the yard. She has a few hospital supplies in a pillowcase. She warns you herself: whoever takes her in will get their windows broken too, if they have any.
    .stay = Take her in
    .rob = Rob her, turn her out
    .hint = Take her to the cellars
    .no = Refuse
orderly_from_the_hills-stay = The first thing she does is wash the floor. By dusk something has been chalked on the gate, misspelt.
orderly_from_the_hills-rob = She has nobody to complain to, and you both know it. She asks only to have the pillowcase back: it has her mother’s initials on it.
orderly_from_the_hills-hint = { $name } takes her halfway across the city to a place where they don’t ask, and talks for two the whole way. In parting she presses a bunch of dried thyme on { G($g, "him", "her") }. That kind only grows up there.
orderly_from_the_hills-no = She says “goodbye”, trying very hard to say it the way they do here.

marta = Marta
    .looks = Tall, her headscarf not tied the local way; her hands are red from bleach.
    .story = She came down to Vedrin to marry, was widowed, and stayed on in the surgical ward. When the guns fire, she can tell you whose vegetable patch it’s from. Her brother is up there, and she doesn’t know what to wish for him.
