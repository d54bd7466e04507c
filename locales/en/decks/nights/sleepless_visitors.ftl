### Who and what turns up at a sleeper's side.

night_wrong_number = Wrong number
night_wrong_number-start = Under the junk in the corner a telephone rings, for the first time since September. “Is that the chemist’s?” a child asks. “Our granny won’t wake up, what should we give her?” { $name } can hear a clock ticking there, and nobody else moving about.
    .say = Explain where to knock
    .wire = Pull out the wire
    .order = “Shake her harder”
    .ring = Give their number
night_wrong_number-say = { $name } says to put some shoes on, take the ration cards and go to the neighbours, and to cover Granny up. “Her head too?” “Her head too.” The receiver is put down carefully.
night_wrong_number-wire = There’s a good coil in the phone. While { $name } is unscrewing it the bell gives one more shudder, all by itself.
night_wrong_number-order = The receiver knocks on a table. Then, some way off, an old voice asks who said anyone could touch the telephone, and somebody catches it.
    .morning = { $name } insists that the phone rang in the night and it all turned out fine.
night_wrong_number-rude = The shaking goes on a long time; you can hear the bed creak. “She’s all hard,” says the child, and the line goes dead.
night_wrong_number-ring = “Sorry,” says the child. { $name } remembers that that chemist’s used to be open all night, and that the building is still standing.

night_meter_reader = The reading
night_meter_reader-start = A man with a torch is standing over the sleepers, asking them not to disturb themselves: he’s only come to read the meter. There has been no power since September, but it’s still his round. He checks the figures against the last ones and frowns: you have used half a kilowatt. Nobody else on Bondarnaya has.
    .pay = Pay in kind
    .meter = Strip the meter for parts
    .figures = Promise to cut down
night_meter_reader-pay = He accepts a handful of nails and writes a receipt. { $name } reads it over by the moon: “For light.” So there must have been some, somewhere.
    .morning = An electricity bill is spiked on the nail by the door. Paid.
night_meter_reader-meter = He steadies the casing himself and points out the seal. Then he crosses your house off. That leaves two addresses in his book.
night_meter_reader-figures = “Switch off when you leave,” he says, and switches off his torch.

night_height_marks = The doorpost
night_height_marks-start = The moon reaches the doorpost, and notches stand out on it: “Senya, age 3”, “Senya, 5”, “Senya, 9”. The top one was cut just before the war. The post is dry spruce and no longer holds anything up. A pencil hangs beside it on a nail.
    .saw = Take it for firewood
    .measure = Measure yourself
    .touch = Leave room above
night_height_marks-saw = { $name } saws between seven and eight. The early years make the shorter log.
    .morning = Two notched blocks are lying with the firewood. They keep being moved to the bottom.
night_height_marks-measure = Heels together, book on head. { $name } writes a name and an age, and the doorpost takes it calmly: one more child, only a big one.
    .morning = There’s a new notch on the doorpost. By breakfast others have appeared above and below it.
night_height_marks-less = It comes out two fingers less than before the war. { $name } measures three more times. At this rate Senya will soon catch up.
night_height_marks-touch = { $name } works out how much he will grow in a year, and puts a dot there. A very light one, so it can be rubbed out.

night_bride_curtain = The net curtain
night_bride_curtain-start = There is whispering under the window, then a knock. A girl in quilted trousers apologises: she’s getting married in the morning, the groom has leave till noon, and you have the only net curtain in the street. The curtain, folded in eight, is plugging the window frame. Her friend has a bottle ready, the only one for all the guests.
    .give = Give it for nothing
    .sell = Swap for the bottle
    .keep = Plead the draught
night_bride_curtain-give = The veil is tried on there and then, over a headscarf. A rusty stripe from the curtain rail runs along the bottom, and the friend says it looks even grander that way. { $name } cheers the bride in a whisper.
    .morning = There’s a draught from the window. A bride goes down Bondarnaya in your curtain.
night_bride_curtain-sell = “Never mind,” says the bride, “we’ll do the toasts in hot water.” She carries the net away on outstretched arms.
    .morning = There’s a draught from the window, and on the shelf stands a bottle with a bow on it.
night_bride_curtain-keep = “Of course, of course,” they both say. You can hear them discussing whether a veil could be made of bandages, and who would give them that many.

night_own_coat = A familiar coat
night_own_coat-start = Through a crack in the shutter a passer-by can be seen redoing his boots at the gate. He is wearing the coat { $name } left on the hook at home: there’s the button sewn on with blue. So the hook is still there, or was not long ago. And in the lining of that coat, ever since peacetime, there has been a tin of sprats that slipped through the pocket.
    .swap = Trade your jumper for it
    .ask = Ask how things are there
    .look = Watch him go
night_own_coat-swap = He won’t part with the coat, but for the jumper he allows a rummage in the lining. When he sees the tin he sits down on the ground: he has crossed half the city hungry, thinking it was a hem weight.
    .morning = { $name } has no jumper, but does have sprats. Sent from home, { G($g, "he", "she") } says.
night_own_coat-ask = “Your tap was dripping,” he says guiltily. “I tightened it. And I brought the rubber plant in off the balcony.” { $name } asks if he locked up. He did.
night_own_coat-scared = He runs, one boot still untied. The back of the coat is burnt through, and lodged in the holes is some familiar plaster, pale blue, from the bedroom.
night_own_coat-look = From behind it looks very much like { $name } going home.
