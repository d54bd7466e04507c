way_surgeon = The doctor’s bag
way_surgeon-start = Doctor Weiss finds you by the bandages on the line. The hospital threw him out over the surgical spirit, and now he has his own, in a cellar, with nine beds. He offers to stitch up everyone, here and now. “I don’t treat people for nothing,” he says, washing his hands. “People don’t get better for nothing.”
    .all = Let him stitch everyone
    .one = Just one, for a tin
    .refuse = We’ll manage
way_surgeon-sewn = He stitches fast, cursing other people’s dressings the whole time. He writes the bill on a prescription form. { $name } signs where it says “patient”.
way_surgeon-one = He picks the worst case. He tries not to look at the others, but on his way out he does tell you who should keep a leg up.
way_surgeon-refused = He dries the hands he has washed, and asks if you’ve heard groaning from anywhere else.

debt_surgeon = The doctor’s bill
    .terms = two tins, your own blood or a day carrying stretchers
    .unpaid = After the ceasefire Doctor Weiss is back at the hospital. The form { $who } signed lies under the glass on his desk. He won’t take money: it says “two tins”, and they don’t make those tins any more.
debt_surgeon-start = Doctor Weiss arrives with the form that { $who } signed. He looks at the stitches first, and is pleased. By now he has fourteen people in his cellar, on nine beds. There is nothing to feed them and nobody to carry them, and one girl needs blood before evening. Two of his recovered patients are smoking outside the gate.
    .cans = Give him the tins
    .blood = Give blood
    .carry = All go and carry
    .shut = Let them take three things
debt_surgeon-paid = He tears the form in two and puts the halves in his bag: the backs are clean.
debt_surgeon-blood = { $name } lies on a door laid across trestles, looking at a rubber tube. The girl behind the sheet asks { G($g, "his", "her") } name. The doctor tells them both to be quiet.
debt_surgeon-carried = Down the stairs they go head first; up, any way that’s handy. By evening you know why he drank.
debt_surgeon-shut = The recovered patients come in and help themselves from the shelves, apologising. The doctor waits in the yard. You’ll get the stitches out somehow, he says.

way_horse_doctor = The vet
way_horse_doctor-start = A woman in men’s boots, who treated the horses at the racecourse for twenty years. She has an ointment that makes your eyes water, and powders, and real bandages. She doesn’t want food. Her son has walked away from his unit, and she is taking him from house to house, never two nights in the same one. She needs one more house.
    .agree = Promise him a night
    .refuse = Steer clear
way_horse_doctor-dressed = As she bandages she murmurs, “Stand, now, stand, there’s a good boy.” That helps too. { $name } shows her how to knock, and she leaves two bandages on the table.
way_horse_doctor-refused = She nods and crosses out something on her palm. There are two more addresses there.

# he: the vet’s son
debt_horse_doctor = The agreed knock
    .terms = hide her son, a wanted man, for a night
    .unpaid = An amnesty comes with the ceasefire, and the bed { $who } promised is no longer needed. The lad comes anyway, knocks as agreed, and sleeps for a day and a night on the floor, in his boots.
# she: the vet; he: her son
debt_horse_doctor-start = Someone knocks the way { $who } showed them. The son is about nineteen, in a greatcoat dyed with ink. His mother tells you honestly that yesterday’s house was turned over in the night, and that she thinks they were followed. He could also be taken through the yards to Zarechye, but that means passing a checkpoint.
    .hide = Hide him, as promised
    .lead = Take him past the sentry
    .shut = Don’t open
debt_horse_doctor-hidden = He crawls under the stairs and is asleep at once. Across the street a man finishes reading a notice and walks off without looking back.
debt_horse_doctor-led = { $name } leads the lad by the arm, like a blind man. The sentry even holds the barrier for them.
debt_horse_doctor-shot = The lad’s nerve goes, and he runs. He makes it. { $name } takes a whole hour to come back one block, holding on to the wall.
debt_horse_doctor-shut = The knock comes once more, very correctly. Then you hear her tell him, “It’s my fault, I’ve got the wrong house.” Your dressings smell of her ointment all day.

way_sergeant = The sergeant
way_sergeant-start = The sergeant goes round the house without a greeting, and spends longest in the attic. Then he notices the people in bed. He can send an orderly, and a sentry for tonight as well, so you can sleep. In return, he will shortly be needing your attic window. Windows like that draw fire, and he makes no secret of it.
    .agree = Give him the attic
    .refuse = People live here
way_sergeant-guarded = The orderly works in silence, and the sentry sits down on the porch. { $name } hands over the key to the attic, though its door is long gone.
way_sergeant-refused = “For now,” the sergeant agrees, and goes to look at the house next door.

debt_sergeant = The attic window
    .terms = an observer in the attic, or a day digging trenches
    .unpaid = The observer never did come to the attic. But on paper the house is a military installation, by consent of the occupant: { $who }, signed. So you are not entitled to glass or roofing.
debt_sergeant-start = The sergeant returns the key { $who } gave him: there’s no door, after all. Behind him are two men with a telescope on a tripod. He is willing to put it somewhere else, if you’ll dig a trench there. Or if you can suggest a higher attic. The higher one belongs to the old couple across the road.
    .dig = Go and dig
    .point = Point to the old couple
    .attic = Let them go up
debt_sergeant-dug = The ground is half brick. At midday the soldiers are brought porridge, and you are allowed a rest.
debt_sergeant-pointed = { $name } doesn’t even point, only looks that way. The old couple bring the soldiers out a stool themselves.
debt_sergeant-attic = The telescope glints in the sun for about forty minutes. Then everything comes off the shelves, and some of it is past picking up. The soldiers leave, but the house stays on somebody’s map.

way_ampoules = Batch four
way_ampoules-start = A lab assistant from the drug factory hears your coughing from the street. She brews medicine herself, in an autoclave, and batch four has come out right: there’s enough for everyone. But four is running out, and she has nobody to test five on. The mice have been eaten.
    .all = Inject everyone
    .refuse = We aren’t mice
way_ampoules-injected = The injection takes away the use of a leg. By noon the fever is down. In her log, under “volunteer”, { $name } writes { G($g, "his", "her") } name.
way_ampoules-refused = “I wouldn’t either,” she says. Her sleeve slips, and you can see that she has.

debt_ampoules = Batch five
    .terms = test the new batch on yourself
    .unpaid = The lab assistant tested batch five on herself, without waiting for the day. Her log, now in the factory museum, has one line left open: “Volunteer – { $who }”.
debt_ampoules-start = The lab assistant brings an ampoule and the log where { $who } signed up. Batch five has come out cloudier than four. The children’s ward is expecting it tomorrow, and won’t accept it without a tester’s signature. Nobody, she remarks, looking out of the window, is going to check the signature. The storeman is with her: he thinks it would be simpler to make you pay for batch four in kind.
    .test = Roll up a sleeve
    .sign = Sign without the jab
    .shut = Let him take four things
debt_ampoules-harmless = For three hours she holds a wrist and counts. { $name } falls asleep. “It’ll do,” she says, and cries.
debt_ampoules-fever = Within an hour { $name } can’t keep { G($g, "his", "her") } teeth from chattering. The lab assistant pours the whole batch away in the yard and says thank you, very gravely.
debt_ampoules-signed = { $name } writes: “Well tolerated”. You don’t go past the children’s ward any more.
debt_ampoules-shut = The storeman picks out four things and gives a receipt for each. The lab assistant waits, hiding the ampoule in her fist.

way_sisters = The sisters
way_sisters-start = Two sisters from the community at the cemetery visit the houses where nobody empties the bucket any more. They can stay till evening: wash you, give you a drink, sit by while you sleep, and leave some tablets. Their rule has only one clause. Whoever has been nursed goes nursing afterwards.
    .agree = Let the sisters in
    .herbs = Swap planks for herbs
    .refuse = We’ll manage
way_sisters-nursed = You are turned over like laundry, with no talk. As they leave, the elder ties a grey thread round a wrist. It is { $name } who holds one out.
way_sisters-herbs = They always need planks. The younger one spreads her arms to judge the length, and you don’t ask what for.
way_sisters-refused = They don’t argue. The elder chalks a dot on the gate, so as to call in a week with the cart.

debt_sisters = The grey thread
    .terms = sit with an infectious case, or give medicine and water
    .unpaid = { $who } never did work off the grey thread. The sisters don’t mention it. Once a year they send the house a postcard with an address where someone is lying alone, and somebody goes.
debt_sisters-start = Only the younger one comes: the elder has taken to her bed. She asks for { $who }, with the grey thread, but anyone will do. A man is lying in the lodge, covered in a rash and afraid of dying with nobody there. If no one can go, she needs tablets and water at least.
    .sit = Go and sit with him
    .give = Give medicine, water
    .shut = Take off the thread
debt_sisters-sat = He takes his visitor for one of the family, and spends a long time asking forgiveness about the dacha. { $name } forgives him. By evening an ache is starting in the temples.
debt_sisters-given = She takes them and says that this counts too. She will sit with him herself, after the other three.
debt_sisters-shut = She winds up the thread and pockets it: it’ll come in useful. Then, out of habit, she straightens the blanket on one of you.

way_soup_queue = The soup queue
way_soup_queue-start = In the old laundry they make soup for two hundred, strictly by the list. You can stand all day for the scrapings. Or you can go on the list: the tally clerk will put you all down today, with seconds. Only there are two hundred places, and later someone will have to be crossed off. She can’t do it herself any more.
    .enrol = Go on the list
    .stand = Queue for scrapings
    .refuse = Don’t go
way_soup_queue-fed = It’s barley soup, and the spoon almost stands up in it. They give you two carrots to take home. { $name } dictates the names, and the numbers start at two hundred and one.
way_soup_queue-stood = You stand for seven hours. The bottom of the pot yields half a mug each, but it’s the thickest part.
way_soup_queue-refused = All morning the wind blows from the laundry. You shut the window on that side.

debt_soup_queue = Two hundred places
    .terms = cross others off the list, or repay in food
    .unpaid = The kitchen closes before it is your turn to cross anyone off. The tally clerk did it herself. She doesn’t say who, but she always says hello by name: { $who }, it was you who dictated that day, wasn’t it.
debt_soup_queue-start = The tally clerk lays the list and a pencil on the table. The pot won’t stretch, and it was { $who } who put the extra names down. Everyone’s age is noted beside them. You can cross people off, or put something of your own in the pot. Otherwise she will have to tell the queue whose fault it is that it’s thinner today, and give the address.
    .pot = Add to the pot
    .strike = Take the pencil
    .mute = Let her tell them
debt_soup_queue-pot = She weighs the bags in her hand and puts the pencil behind her ear. Today there are enough places.
debt_soup_queue-struck = { $name } picks the ones who are oldest and live furthest away: they might not make it there anyway. The next day, they make it.
debt_soup_queue-mute = She says it quietly, but the queue passes it back. Towards evening several people are standing at your gate with empty cans.

way_dead_souls = The people in flat six
way_dead_souls-start = The house manager brings the rations for the family in flat six. There has been no family since the last shelling, but he hasn’t reported it. He keeps half and the other half is yours, this minute if you like. All you have to do is sign for the dead. And be them, when the inspection comes.
    .sign = Sign
    .refuse = Don’t take it
way_dead_souls-signed = { $name } writes someone else’s surname, with a flourish, as on the specimen. The rations include baby biscuits. Those get eaten too.
way_dead_souls-refused = The house manager takes no offence. There’ll be other takers, he says, it’s just that you were the right ages.

debt_dead_souls = The inspection
    .terms = pass yourselves off as the dead, or return the rations
    .unpaid = The inspection never came, and the family in flat six is listed as having survived the siege: { $who } signed for them. Their relatives come a long way, with presents. It falls to you to explain.
debt_dead_souls-start = The inspector checks the signature { $who } gave, and asks to see someone from flat six. The questions will be simple: mother’s maiden name, what the youngest was called. The house manager stands at his shoulder, moving his lips. These days, forgery gets you sent to the front line.
    .act = Pose as the dead
    .betray = Give up the manager
    .own = Own up, return the food
debt_dead_souls-believed = The youngest was called Dusya. { $name } says she’s asleep. The inspector drops his voice to a whisper.
debt_dead_souls-caught = The inspector, it turns out, lived in flat seven. He hits only once, but takes his time over the inventory.
debt_dead_souls-betrayed = The house manager is led away in his slippers. At the door he asks if someone would look in on his mother: she can’t get up, and she knows nothing.
debt_dead_souls-owned = They take what food they can find, and you work off the rest unloading. The family in flat six is at last recorded as dead.
