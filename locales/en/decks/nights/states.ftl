### Nights of fever, wounds, hunger, gloom, exhaustion, cold and mourning.

night_fever_doctor = A house call
night_fever_doctor-start = The doctor from childhood, long dead, is sitting at the foot of the bed, warming his stethoscope in his hand. “Well, now we’ve done it, haven’t we?” he says. “Drink, sweat, and no reading lying down.” { $name } knows it’s the fever. But there are no other doctors in the district.
    .drink = Drink and sweat
    .note = Ask for a sick note
    .ask = Ask “Will I die?”
    .sleep = Turn away: not real
night_fever_doctor-drink = { $name } drinks the lot and piles on everything there is, doormat included. By morning you could wring out the doormat. The doctor has left without saying goodbye.
night_fever_doctor-note = He writes a note excusing the patient from everything, for two weeks. { $name } hunts for it in the blanket till dawn, but nothing can spoil the mood now.
    .morning = { $name } announces that { G($g, "he", "she") } is excused games.
night_fever_doctor-ask = “Without fail,” says the doctor. “But not of this.” And he presses painfully on the tongue with a spoon.
night_fever_doctor-silent = He is a long time washing his hands. Then he asks if there’s a grown-up he could speak to.
night_fever_doctor-sleep = “If I’m not, I’m not,” the doctor agrees, and stays till morning.

night_cough = Beware of the dog
night_cough-start = By nightfall the cough has sunk right down, and comes up hollow, with a growl in it. Footsteps stop dead beyond the fence. “They’ve got a dog,” someone whispers. “A big one.” “Hang on, I’ve got a bone.” The tickle is starting again.
    .bark = Bark till they throw it
    .master = Shout “Get them, Rex!”
    .sleeve = Cough into a sleeve
night_cough-bark = { $name } goes at it until everything turns black. A bone thuds on the porch, and there is something on it. Now the barking has to stop: fair’s fair.
    .morning = There’s a marrowbone on the shelf. { $name } croaks that { G($g, "he", "she") } earned it.
night_cough-master = Beyond the fence people run, dropping ironware. { $name } goes on for a while hauling Rex back and telling him he’s a good boy.
night_cough-known = Owner and dog have the same cough. “Get that seen to,” says a voice over the fence, and they take their time feeling under the porch, where you keep the firewood.
night_cough-sleeve = Through a sleeve it comes out as a lapdog. The footsteps go away all the same: it seemed a waste of a bone.

night_splinter = Stem stitch
night_splinter-start = The wound has opened again and ought to be sewn up. The only needle in the house is stuck in the owner’s embroidery hoop, in the middle of an unfinished parrot. It’s threaded with green silk. { $name } knows one stitch, from school.
    .sew = Sew it in green
    .herb = Use a poultice
    .leave = Leave the parrot be
night_splinter-sew = Seven stitches, and the hand fastens off on the wrong side all by itself. It makes a little sprig. { $name } only just resists adding a leaf.
    .morning = { $name } shows the green stitches to anyone interested. Those interested ask if they could have the same, should it come to that.
night_splinter-torn = At the fourth stitch the room drifts off sideways. { $name } comes round on the floor, sewn to the hoop.
night_splinter-herb = The chewed herbs need changing every half-hour. The parrot watches with its one finished eye.
night_splinter-leave = The parrot has half a wing to go. Its owner must have stepped away for a minute, and stuck the needle where she would find it at once.

night_no_side = The wrong side
night_no_side-start = There is exactly one position in which it doesn’t hurt: half sitting, tilted to the left, propped against something warm. { $name } finds it in the middle of the night. The something warm turns out to be a back, the back is someone else’s, and { $other } is just trying to turn over in { G($og, "his", "her") } sleep.
    .beg = Whisper “Don’t move”
    .drink = Let go, have a drink
    .let = Move off and bear it
    .wait = See which way it goes
night_no_side-beg = { $other } freezes at the start of the turn, one arm in the air. And that is how dawn finds { G($og, "him", "her") }.
    .morning = { $other } has a stiff neck, and has to turn bodily to look round.
night_no_side-drink = The pain doesn’t leave, but it moves further off, to someone else’s chair. From there it can be borne.
night_no_side-let = { $name } spends till morning looking for the same thing against the wall. { $other }, it turns out, was awake and understood it all.
night_no_side-wait = The sleeper turns over and offers a shoulder. Worse than the back, but better than the wall.

night_menu = Page a hundred and twelve
night_menu-start = A cookery book has turned up behind the cooker. It falls open at cabbage pie: they baked it in this house for thirty years or so, and turned the pages without wiping their hands. The page is buttered right through, with dough dried along the edge. { $name } notices that reading has given way to sniffing.
    .eat = Eat the page
    .read = Read on to puddings
    .shut = Shut it and lie on it
night_menu-eat = It was real butter. { $name } eats the pie, then the pancakes and the beginning of the stuffed cabbage. They didn’t care for aspic in this house; it’s perfectly clean.
    .morning = The cookery book is missing its baking section. { $name } says there was nothing new in it.
night_menu-ink = On the back is a colour plate of a festive table. The ink makes itself felt an hour later, and { $name } sits over the bucket till morning.
night_menu-read = Pencilled in the margins: “No onion for Kolya”, “Kolya didn’t like it”, “Kolya had three”. By dawn { $name } is very much on Kolya’s side.
night_menu-shut = Under a stomach the book gradually warms up and starts to smell stronger.

night_crumb_count = Mice
night_crumb_count-start = { $name } has no memory of getting to the stores. One hand is already in the sack, and there, in the dark, it meets another hand. “I’m checking for mice,” whispers { $other }. Neither hand is withdrawn.
    .eat = Eat before a witness
    .sit = Guard each other
    .blame = “Caught you”
    .mice = “Me too. No mice”
night_crumb_count-eat = “You need it more,” { $other } decides, looking away, and stands guard. Then makes a hole in the sack with a fingernail, so that it looks gnawed.
    .morning = There is less food than there was. { $name } and { $other } say with one voice that it’s mice.
night_crumb_count-sit = They sit on either side of the sack holding hands, all four of them. To an onlooker it would seem like a proposal.
    .morning = { $name } and { $other } are asleep by the food sack, hand in hand. Nothing is missing.
night_crumb_count-blame = It comes out so convincingly that even { $name } believes it. { $other } goes back to bed without saying whose hand was full.
night_crumb_count-mice = They tie up the sack together, with two knots. They part walking backwards.

night_reasons = The list
night_reasons-start = { $name } is trying to find a reason to get up tomorrow. The big reasons ran out last week, so it’s a matter of going through the small ones. So far there are two: the door creaks, and nobody else notices; and it would be nice to know how it all ends.
    .door = See to the door now
    .date = Give it two days
    .lie = Lie there
night_reasons-door = The hinge has to be taken off, straightened and rubbed with a candle end. At dawn { $name } opens and shuts the door about twenty times. Not a sound.
    .morning = The door has stopped creaking. It’s somehow unnerving.
night_reasons-date = { $name } scratches two strokes on the wall. Two days of carrying on as usual, asking no questions, and then a decision on whether to stay in this house.
night_reasons-lie = There’s a stain on the ceiling that looks like another stain. Meanwhile the body rests; it doesn’t care either way.

night_as_far_as_pump = As far as the pump
night_as_far_as_pump-start = { $name } leaves the house with no belongings and no purpose, and { G($g, "his", "her") } legs carry { G($g, "him", "her") } as far as the pump. From here the street runs downhill; it will be easy walking. A door bangs: { $other }, not properly awake, shouts from the porch to bring some water on the way back.
    .water = Fill up and go back
    .tell = Say it’s not for water
    .back = Go back empty-handed
night_as_far_as_pump-water = There’s a bucket lying right there, and the handle takes both hands. { $name } is already in the passage before remembering that there wasn’t meant to be a way back.
    .morning = There is water in the passage. A single line of footprints leads from the porch to the pump and back.
night_as_far_as_pump-tell = { $other } comes all the way down the street in a blanket and stands alongside. “Then I haven’t come for water either,” { G($og, "he", "she") } says, and gives up half the blanket. Two in one blanket can’t get far downhill, but they can get home.
night_as_far_as_pump-back = “What, is the pump broken?” asks { $other }. { $name } says yes.

night_sleep_or_shift = The second shift
night_sleep_or_shift-start = { $name } is asleep before { G($g, "his", "her") } head is down, and in the dream starts straight in on clearing rubble. They’re the same bricks as by day, only more of them. Someone is knocking underneath. The foreman, who has the school caretaker’s face, says there’s not much left, and anyone who’s tired can have a nap behind the stack.
    .work = Dig towards it
    .skip = Go behind the stack
    .slow = Pretend to work
night_sleep_or_shift-work = Under the last slab, in the dust, lies { $name }, knocking with a spoon. “You took your time,” says the rescued party. It’s easier to breathe after that, awake as well.
    .morning = { $name } says { G($g, "he", "she") } dug out a very decent person in the night.
night_sleep_or_shift-unpaid = Under the slab is another slab. { $name } wakes with clenched fists and an aching back.
night_sleep_or_shift-skip = Behind the stack is a warm corner, and there { $name } falls asleep a second time, further in. The knocking stops. { G($g, "He", "She") } hasn’t slept so well since September.
night_sleep_or_shift-slow = { $name } carries the same brick there and back. The knocking from below is half-hearted too.

night_frost_window = A peephole in the frost
night_frost_window-start = The one unbroken pane is furred with frost a finger thick, all ferns. { $name } breathes a peephole in it and sees an eye on the other side. It’s a horse. She is standing there riderless, in an army rug, warming her nose on your house.
    .blanket = Take her rug
    .hug = Warm up against her
    .look = Breathe from your side
night_frost_window-blanket = The rug is big enough to hang over the whole windward wall. The horse doesn’t object. She stands under the window for another hour, and then the peephole frosts over.
    .morning = A horse rug with a number on it is hanging on the wall. The house is warmer and smells of stables.
night_frost_window-hug = Under the rug it’s high summer. { $name } stands with both arms in up to the shoulder, until the horse remembers she has things to do.
night_frost_window-kick = She has a wound too, under the rug, and { $name } puts a hand right on it.
night_frost_window-look = From both sides the peephole thaws to the size of a saucer. In the morning there are only hoofprints under the window.

night_snow_on_blanket = Who’s breathing
night_snow_on_blanket-start = In cold like this you can see who is alive: steam stands over every blanket. { $name } counts the little columns, and there’s one short. Where { $other } lies, nothing. Then one appears, a thin one, and then for a long time nothing again.
    .rub = Shake awake and rub
    .burn = Burn a log close by
    .watch = Wait for a breath
night_snow_on_blanket-rub = { $other } swears, indistinctly at first, then more and more clearly. { $name } keeps rubbing until { G($g, "he", "she") } has heard the whole truth about { G($g, "himself", "herself") }.
night_snow_on_blanket-burn = The log burns in a basin, and the smoke stings. Without waking, { $other } turns towards it like a plant.
    .morning = The ceiling is sooty and there are embers in the basin. { $other } claims to have slept surprisingly well.
night_snow_on_blanket-watch = It comes. { $name } starts the count again, beginning with { G($g, "himself", "herself") }.

night_spare_mug = The spare mug
night_spare_mug-start = There are still as many mugs as there were. Nobody uses the spare one and nobody puts it away; it only gets moved when the table is wiped. In the night { $name } picks it up and sees a rolled piece of paper inside.
    .read = Unroll it
    .drink = Drink to the dead
    .put = Put it back
night_spare_mug-read = “Whoever’s been in my mug washes it.” Rolled up in the paper are two cigarettes. { $name } laughs, hand over mouth, and goes to wash it.
    .morning = The spare mug has been washed and is hanging on a nail with all the rest.
night_spare_mug-list = It’s a list of things to do tomorrow. The third item is “{ $name }” and a question mark.
night_spare_mug-drink = { $name } pockets the paper unread. The rim is chipped, and there is only one side you can drink from: the same one.
night_spare_mug-put = The mug has left a clean circle on the table, and fits back into it exactly.
