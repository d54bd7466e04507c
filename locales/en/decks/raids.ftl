night_of_wet_snow = With the dark comes heavy wet snow. You can hear it sliding off the roof and slapping down in the yard. Nobody goes out on a night like this unless they must.
    .radio = “Heavy wet snow overnight. The commandant’s office expects no incidents in such weather.”

night_wrong_address = Some time after midnight, footsteps stop outside the house. A match scrapes. “This isn’t number nine,” says a woman’s voice. “Nine has a balcony.” The match goes out, and the steps move off towards the river.
    .radio = “Bondarnaya and the neighbouring streets are quiet. Residents are asked to chalk up their house numbers afresh: relatives are trying to trace people.”

raid_boys_on_a_dare = There is whispering under the wall. “You go, you’re thinner.” “What if someone lives there?” “Who’d live there?” Somebody sniffs and moves a crate into place.
    .radio = “Children are getting into empty houses. They are unarmed and take whatever comes to hand. Parents are asked to count theirs.”
    .repelled = The crate goes over, and two figures bolt across the yard. Once over the fence, one of them starts to howl.
    .lost = The thinner one got in after all. He grabbed what he could feel, and on the way out left half a trouser leg on a nail.

raid_hook_on_a_pole = Something scrapes along the outside wall, slips, and scrapes again. It’s a pole with a wire hook. Whoever is holding it is patient and breathes evenly, like an angler.
    .radio = “Petty theft through windows and cracks is on the increase. Do not keep belongings within three metres of an outside wall.”
    .repelled = The hook gets stuck. Someone tugs it once, tugs it twice, sighs and leaves without the tackle.
    .lost = The pole slides away with its catch. Under the wall are a trodden patch and the upturned bucket that served as a seat.

raid_woman_with_sledge = A barrow is squeaking along the street. At each house the squeak stops, and someone quietly tries the door. It’s two houses from yours, then one.
    .radio = “A woman with a barrow is going round the yards of the Bondarnaya area at night. She is not dangerous, but check your bolts.”
    .repelled = The barrow stands at the porch a minute longer and moves on to the next house.
    .lost = She didn’t take much, and she pulled the door to behind her, as she would at home.

raid_wine_store_drunks = A song is approaching from the river. There are two singers, and neither knows the words. At your house the song breaks off, and you hear the bottom being knocked off a bottle on the porch.
    .radio = “The wine warehouse has been looted. Intoxicated persons are expected on the streets tonight; do not engage them in conversation.”
    .repelled = One goes down the steps on his back, and the other is a long time picking him up. Round the corner the song resumes from the same place.
    .lost = They lurch in, waving arms and glass. They leave of their own accord, having smashed a second bottle on the doorpost.

raid_false_meter_men = There’s an official knock at the door, three raps. “Gas board, inspection!” There has been no gas in Vedrin since September. Without waiting for an answer, they work something metal into the crack.
    .radio = “City services do not make night calls. Persons claiming to represent them seldom fight, but carry off a great deal.”
    .repelled = The inspection does not go well. “We’ll put ‘access refused’, then,” says a voice in the street.
    .lost = There are two inspectors, the senior one carrying a monkey wrench. He knows where things are kept in houses like this: it seems he really did work for the gas board.

raid_father_and_son = In the yard someone is quietly explaining: “Don’t jerk it. Get it under and lean.” The second voice is still breaking. “Dad, what if they wake up?” “Then you stand back.”
    .radio = “Several houses on your side of the river have been broken into. Two are involved, a man and a youth: they take a barrowload at a time, and use a nail bar on anyone who interferes.”
    .repelled = “Never mind,” you hear from the gate. “You’ll get it at the next place.” The younger one sounds glad.
    .lost = The boy gets it at the second try. While his father makes free with the house he stands on the doorstep with his back turned, as he was told.

raid_former_lodger = A key is working in the lock, and it’s a key that fits. “I used to rent a bed here,” a voice outside tells someone. “Paid six months in advance. I’m just taking what’s mine.”
    .radio = “The commandant’s office does not hear disputes over occupied houses. Former tenants come by night, pick fights and consider nearly everything theirs.”
    .repelled = A key alone turns out not to be enough. The lodger flings it at the wall and leaves, adding up aloud what he is owed.
    .lost = He gets about the house in the dark better than you do, and hits whatever isn’t where it used to be.

night_patrol_bonfire = A garrison lorry stalls on the corner. Until dawn they clink spanners there, burn a tyre and curse someone called Semyonych. Nobody will be getting into Bondarnaya from that end tonight.
    .radio = “Garrison transport will be passing through Bondarnaya tonight. No incidents are expected.”

night_of_flares = From the hills they hang up flares, one after another. The flares hiss, and all night the shadow of the window frame travels about the floor. Every brick in the street is visible; nobody could get near the house in such a light.
    .radio = “The district will be illuminated from the hills tonight. Stay indoors; the burglars will presumably do the same.”

raid_firewood_crew = A two-handed saw is singing somewhere close. The neighbours’ fence comes down, then a length of yours. “And think what there is in the house,” someone says, getting his breath back.
    .radio = “Firewood gatherers have moved on from fences to houses. They are not looking for a fight, but they carry off a lot.”
    .repelled = “Lived in,” they decide in the yard. “Leave it.” They still cart away what they have sawn.
    .lost = They work fast, in a chain, and shoulder aside anyone who gets in the way. They leave the yard covered in sawdust.

raid_queue_neighbours = Several people are shuffling about at the door, trying not to talk. One coughs. You know that cough: in the queue for the pump it is always just ahead of you.
    .radio = “Do not tell people in queues what you have at home. Six families have been cleaned out this way in twenty-four hours; those who resisted were beaten.”
    .repelled = They go off in different directions, none of them far. Tomorrow at the pump they will say good morning.
    .lost = Their faces are wrapped in scarves, and they shove clumsily and viciously. One scarf, a green check, you will often see again in the street.

raid_over_the_roofs = Dust sifts from the ceiling. Someone is walking on the roof, stepping exactly on the rafters. Then a rope drops past the window, uncoiling.
    .radio = “Thieves are coming from above, over the roofs. They take little, only what a rope will lift. Some reports say they are former roofers.”
    .repelled = Overhead a sheet of iron comes loose with a crash. The rope is hastily hauled back up.
    .lost = It all takes about three minutes: a jump, a scuffle in the dark, a whistle. Then a stranger’s boots float up past the window.

raid_cry_for_help = A woman is screaming in the street: “Help, my baby!” She screams steadily, at regular intervals. And on the other side of the house there’s a soft crunch of glass.
    .radio = “Robbers have a new method: one calls for help while the rest come in from the yard with sticks and seize whatever is nearest.”
    .repelled = A short whistle comes from the yard. The woman stops in mid-word, and you can hear her yawn.
    .lost = Three men with sticks come in from the yard. The woman screams the whole time they are in the house, so the neighbours hear nothing else.

raid_man_with_dogs = Claws click on the cobbles. The dogs don’t bark, only snuff loudly under the door. “Seek,” someone tells them fondly. “Where’s din-dins?”
    .radio = “A man with three police dogs has been seen in the city. They find any hiding place and savage anyone who stands in front of it. Wash all bites.”
    .repelled = One short yelp, and the owner calls off the pack at once. He takes care of his dogs.
    .lost = The dogs burst in first, and their owner follows with a bag. Out in the street he gives each of them a titbit.

raid_hungry_deserters = They are walking in step, though they’re trying not to. At the porch someone whispers, “First man, go.” A rifle butt hits the door level with the lock.
    .radio = “Four men have left their positions at Humpback Bridge. They have no cartridges, and no food either. They use their rifle butts and take every last thing.”
    .repelled = It makes more noise than they can afford. They leave through the back gardens, no longer in step.
    .lost = They are about nineteen, and out of fear they smash more than they need to. A greatcoat with the collar tabs cut off is left in the corner, wet through.

raid_street_committee = A document is being read aloud outside the door. The neighbourhood self-defence committee has resolved to collect a contribution for protection against robbers. At the words “on a voluntary basis” they start breaking in.
    .radio = “The so-called self-defence committees have no authority from anyone. They go about in fives, with armbands and iron rods, and leave bare walls.”
    .repelled = The committee confers at the gate and resolves to carry your house over to next month.
    .lost = Contributions are accepted in any form, and objections are met with iron rods. On the door they chalk: “Protected.”

raid_burnt_out_family = First comes a smell of burning, then footsteps. There are a lot of people, some of them old. They don’t knock or threaten, they simply lean on the door all together.
    .radio = “A block in Zarechye has burnt down. The residents have crossed the river; there is nowhere to put them, and they are going from house to house. They have no weapons, and no strength either.”
    .repelled = Their strength doesn’t last long. After a rest on your porch they help each other up and move on.
    .lost = In the crush there’s no telling who hit whom or grabbed what. Sooty handprints are left on the walls, some of them very low down.

raid_lone_strongman = There is just one man, and he isn’t hiding. He sits on the porch for a long time, breathing. Then he says to the door, “I haven’t eaten for four days. Stand back in there,” and takes a run-up.
    .radio = “A former docker from the river port is wanted, height two metres. He goes about alone and carries no weapon.”
    .repelled = He hasn’t a third run-up in him. He rests by the rail and leaves, holding on to the fence.
    .lost = He goes through the house without looking at what he knocks into. On the doorstep he turns and asks if he hurt anyone.

raid_smoke_out = Outside there is rustling, something is piled against the wall, and matches are struck for a long time. Smoke from damp rags creeps in at the cracks. “Fire,” says a bored voice in the yard. “Come out.”
    .radio = “Robbers are smoking residents out. They do not burn the houses and they take little, but they carry sticks. Breathe through a wet cloth and do not run outside.”
    .repelled = Nobody runs out of the house, and they can’t get in. Then the wind turns, and the coughing is in the yard.
    .lost = They come in through the smoke in gas masks, clearing the way with sticks. Now everything smells of burning, even the water in the bucket.

raid_under_shelling = The guns on the hills are hitting the next block, one every half-minute. After each burst the door shudders slightly longer than it should. Someone is using a crowbar, timing it to the shells.
    .radio = “Shelling is expected tonight. A gang with crowbars and barrows operates under cover of the noise; calling for help will be useless.”
    .repelled = The shelling finishes before they do. In the silence a crowbar clinks on a step, and they run.
    .lost = It all happens as in a silent film: mouths open, things fall, a crowbar flies up. By the time hearing returns, the strangers are gone.

raid_white_sheets = The snow in the yard is creaking, though there’s nobody there. Then one snowdrift gets up on its knee. It is wearing a sheet with a hospital stamp, and there are four such snowdrifts.
    .radio = “Bed linen has gone missing from the Clinic. It has been seen at night on men with knives and large sacks. There have been serious injuries.”
    .repelled = They fall back to the fence and vanish against the white. One sheet hangs on a nail till morning.
    .lost = From first to last they don’t say a word. They leave the house turned upside down, and it smells of bleach long afterwards.

raid_truck_and_chain = A lorry with no lights is creeping down Bondarnaya in reverse. The tailboard drops, and a chain is dragged over the ground. People who have found petrol have everything else as well.
    .radio = “A gang with a lorry is clearing out houses one after another. Yesterday it was Aptechnaya; next in order is Bondarnaya.”
    .repelled = The chain slips off, and the engine races for nothing. “We’ll burn more than we get,” someone shouts from the cab, and the tailboard goes up.
    .lost = They work briskly, like removal men, and it’s best not to get in their way. In the back you can see other people’s chairs, a sewing machine and a cage with a live canary.

raid_night_requisition = An electric torch blazes in at the windows – you haven’t seen a light so bright since September. “Requisition of surplus. Open up!” Their uniforms are real, but they don’t appear to have orders.
    .radio = “The commandant’s office states that it has ordered no night requisitions and is not responsible for armed men in its uniform. They take everything and spare no one.”
    .repelled = The business drags on, and a real patrol appears at the end of the street. The torch goes out instantly.
    .lost = The beam darts over walls, shelves, faces; where the beam goes, the rifle butts follow. They leave no receipt.

raid_prison_gang = Someone is walking round the house, trailing an iron rod along the wall. He goes round once, he goes round twice. The rest wait at the gate, chuckling: they are in no hurry.
    .radio = “The gang holed up in the city prison comes out every night. There are at least seven of them. They take a great deal, and maim even when they have got what they came for.”
    .repelled = The laughter at the gate stops. The leader spits, counts his men and takes them off to find an easier house.
    .lost = They don’t leave until they get bored. The rod can be heard long afterwards – along fences, along shutters, to the end of the street.

raid_last_breakout = In the yard bolts are being worked and windows shared out in low voices. These people are leaving the city over the ice tonight, and they need supplies for the road. They don’t intend to meet you again.
    .radio = “Armed groups are attempting to leave over the ice of the Olma. Before going they strip the nearest streets bare, and they shoot without hesitation.”
    .repelled = “Getting light, leave it,” someone orders outside. An hour later a long burst of fire comes from the direction of the river.
    .lost = They take the house like a position, from two sides. In the morning half their baggage lies black on the ice in the middle of the Olma, where nobody can get at it.
