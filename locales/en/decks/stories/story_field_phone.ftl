field_phone = The wire
field_phone-start = Something is buzzing under the porch. { $name } clears away the rubbish: a field telephone, abandoned in the retreat, its wire running off towards the hills. There is breathing in the receiver. “Is that the city?” a young voice asks. “I’m from Aptechnaya, number six. You don’t know if it’s still standing?” Meanwhile someone is hanging about by the gate.
    .talk = Answer
    .cut = Reel in the wire
    .hand = Tell the patrol
field_phone-talked = His name is Kostya, he is a signaller with a battery, and his mother lives at number six. { $name } tells him what is standing and what has gone, and hears the steps in the passage too late.
field_phone-cut = { $name } cuts the voice off on the word “please”. It is a good set, full of copper. While { G($g, "he", "she") } is busy with it, someone darts from the gate to the window.
field_phone-handed = Towards morning a lieutenant comes, listens, and orders the set left where it is. He notes down who found it. The men by the gate wait for him to go.

phone_bargain = Kostya rings
phone_bargain-start = The buzzer under the porch. Kostya asks if that’s { $who }, and doesn’t wait for an answer. “We’re working on your square tomorrow, looking for the garrison kitchen. If we don’t find it we’ll flatten the lot, Aptechnaya too. Tell me where it is.” The kitchen is in the school yard, as anyone knows. The women at the pots are civilians.
    .truth = Name the school
    .lie = Say it’s the stadium
    .drop = Hang up
phone_bargain-school = “Thank you,” says Kostya, and you can hear him writing. He asks again which side the gates are on.
phone_bargain-waste = { $name } describes the pots under the stadium stand in detail, down to the smell of the porridge. “I used to play football there,” says Kostya. “All right. On my head be it.” While they talk, someone has time to climb the fence.
phone_bargain-heard = “What kitchen? There’s no water there,” says Kostya. “I am from here, you know.” He rings off first. In the yard the gate creaks.
phone_bargain-dropped = The set goes on buzzing for another hour. Two men turn in off the street at the sound.

phone_lieutenant = From a script
phone_lieutenant-start = The lieutenant comes with a ration pack and a sheet of paper: { $who } reported the telephone under the porch, so this is a reliable house. A signaller in the hills rings every day to ask after his mother on Aptechnaya. He is to be told, in a civilian voice, that she is dying and will be waiting for him tonight at Humpback Bridge. He knows where the batteries are. His mother is quite well.
    .read = Lure him to the bridge
    .hint = Drop him a hint
    .refuse = Refuse
phone_lieutenant-lured = { $name } reads it out evenly, without a stumble. “I’ll come,” says the receiver. “Tell her not to get up. What good people you are.”
phone_lieutenant-hinted = { $name } adds, off the script, that his father is waiting too. The whole of Aptechnaya was at his father’s funeral. “Understood,” says the receiver. The lieutenant leaves something on account.
phone_lieutenant-noticed = { $name } adds, off the script, that his late father is waiting too. There is a click in the receiver. The lieutenant folds his paper neatly and strikes once, with the telephone.
phone_lieutenant-refused = “Tomorrow that battery will be firing on your neighbourhood,” says the lieutenant. He puts the rations back in his bag.

phone_school_yard = Four shells are put into the school yard, and none anywhere else. Not a brick falls on Bondarnaya or Aptechnaya. The grain has been scattered for a block around, and people gather it up with the sand, you among them. Accounts differ about the cooks: two, or three. Of what { $who } said into the receiver, nobody speaks.

phone_football_field = The battery spends half the day ploughing up the stadium that { $who } named. One goal is killed; you bring home a post. That night an unfamiliar voice on the line, an older one, asks who has been talking to Private So-and-so.

phone_whole_square = They work through the whole neighbourhood, house by house. You lose a window frame, and Aptechnaya no longer has any even numbers. The telephone under the porch rings all night. What would have happened if { $who } had answered differently, there is now no knowing.

phone_battery_silent = The battery on the nearest hill falls silent, and for the first time Bondarnaya gets a night’s sleep. The signaller was taken at the bridge, with a bundle: he was bringing his mother some sugar. She stands outside the commandant’s office asking everyone who could have told him such a thing. So far, only you know that it was { $who }.

phone_mother_visit = They waited at the bridge for nothing, and the battery pounds away as before. A woman comes from Aptechnaya: she was hauled in for questioning, and heard there that it was { $who } who spoilt everything. She lays a bundle on the doorstep. She doesn’t duck at the explosions, only turns her head that way.

after_phone_school = Visitors are taken to see Bondarnaya and Aptechnaya: the old town, spared by a miracle. { $name } lives there still. There is a plaque on the school with three women’s surnames, and { G($g, "he", "she") } knows them by heart, with the initials.

after_phone_waste = Six years after the war the telephone rings in the flat. “I knew there was no kitchen there, you know,” says a voice. { $name } asks how long they gave him for it. Since then they have spoken every year on that day, and have never tried to meet.

after_phone_lured = The book about the defence of Vedrin has a paragraph on a battery that was silenced “with the assistance of residents”. { $name } has not bought it. { G($g, "He", "She") } won’t have a telephone in the house, and on Sundays takes groceries to an old woman who thinks { G($g, "he", "she") } is an angel.
