### Who comes to the door while the guard is alone with it.

night_shura = Shura
night_shura-start = An old woman in a dressing gown over her coat is coming down Bondarnaya, calling at every gate: “Shura, home time!” It’s how children are called in when supper is on the table. They say she walks until it gets light, or until someone answers. She has nothing on her feet but galoshes.
    .answer = Shout “Just coming!”
    .walk = Walk her home
    .quiet = Keep quiet
night_shura-answer = “Five minutes and no more!” the old woman says sternly, and turns back. { $name } listens to the galoshes going away, much brisker than before.
    .morning = In the night someone heard { $name } shout “Just coming!” into the street.
night_shura-walk = She remembers her address, but as it was before the war, and the house has to be found by its lime tree. All the way she complains that Shura won’t wear a hat. On parting she straightens her escort’s.
night_shura-quiet = She waits at the gate exactly as long as it takes a child to finish a game. Then she goes on to the next.

night_password = The password
night_password-start = A young soldier is scratching at the door: he stepped away to relieve himself and has forgotten the password, and tonight’s sentry isn’t one to ask twice. { $name } knows it, as they’ve been bawling it down the street all evening. “Ramrod.” The boy hastily turns out his pockets: one cartridge and some crumbs.
    .tell = Walk him to his post
    .sell = Sell it for a cartridge
    .keep = Have him keep watch
    .mute = Don’t answer
night_password-tell = “Ramrod,” he repeats. “I knew it was something long.” He forgets it twice more on the way, and in the end { $name } shouts it for him, lying in a ditch.
night_password-sell = The cartridge is warm. “They count them in the morning,” says the soldier. “Oh well, I’ll say I shot at someone.”
night_password-keep = He sits down on the other side of the door and promises to keep watch. { $name } falls asleep back to back with him, a plank between them, and wakes up numb at the waist.
    .morning = Someone sat on the porch half the night: there’s the print of a rifle butt by the step.
night_password-mute = He goes off, trying them over under his breath: bolt, bayonet, greatcoat. No shot follows. He must have guessed it.

night_own_key = His own key
night_own_key-start = Someone is patiently fitting a key into your door. Through the crack you can see a man with a string bag, sober. “Masha, it’s me,” he says. “The lock’s sticking again.” The house that key belongs to used to stand opposite.
    .truth = Say the house is gone
    .sit = Go and sit with him
    .hold = Just hold the bolt
night_own_key-truth = He turns round and looks across the road for a long time. “Yes,” he says. “Sorry, I’ve just come off shift.” He leaves the bag of beetroot on the handle: it was for Masha.
    .morning = Somebody’s string bag has been hanging on the door handle since the night.
night_own_key-stays = “Masha, who’s that in there with you?” he asks. And he goes on trying the key for another hour, teeth up, then teeth down.
night_own_key-sit = He describes how he and Masha did the wallpapering and hung one strip upside down. At dawn you can see that strip: one floor up, over nothing. He points it out with pride.
night_own_key-hold = “Asleep,” he says fondly. He goes down the steps on tiptoe.

night_dictated_letter = A dictated letter
night_dictated_letter-start = A man with bandaged hands asks you to write three lines to his wife for him: someone is going that way in the morning. He passes the paper and pencil with his teeth. He dictates: “Alive and well, working at my trade.” He is a watchmaker, and the bandages are shorter than fingers ought to be.
    .write = Write what he says
    .add = Add the truth below
    .dress = Change his dressing
night_dictated_letter-write = He reads it over and finds fault only with the handwriting: too good, she’ll never believe it. There’s a cigarette in his breast pocket, he says; take it.
night_dictated_letter-add = He notices that the pencil is scratching longer than it should. He is silent. “Then put that the left one’s not so bad,” he says at last, and the letter runs to two pages.
night_dictated_letter-dress = While { $name } winds the bandage he looks away and explains how a lever escapement works. Then he offers his pocket: in it is the movement of an alarm clock, put together by the hands he had then.
    .morning = There is one bandage fewer, and somebody else’s lie by the doorstep, brown.

night_paste = Paste
night_paste-start = A girl from the council is pasting the week’s lists of the dead on your gate. There are six sheets, the wind keeps turning up the corners, and she asks you to hold them. The smell from her bucket makes { $name } swallow: it’s flour paste.
    .hold = Hold them and read
    .eat = Scrape and eat it later
    .stay = Stay by the door
night_paste-hold = On the fourth sheet is a familiar surname, and the initials match. The girl doesn’t ask; she sees this at every gate. She takes two potatoes from her pocket: people have already given her something today.
    .morning = There are new lists on the gate. { $name } walks past them, eyes front.
night_paste-eat = The paste is bland, with a bitter edge of printer’s ink. By morning the wind has carried off K to P.
    .morning = Women have been at the gate since dawn, searching the gutters for the missing sheets.
night_paste-stay = She pins the sheet with her forehead and manages on her own.

night_bread_van = The loaf
night_bread_van-start = The bread van comes by without lights and jolts over the shell hole at your gate. A loaf is left lying in the road. The van is only crawling and could still be caught; the driver’s loaves are counted out to him. Everyone in the house is asleep.
    .eat = Eat it on the spot
    .house = Take it indoors
    .run = Run after the van
    .leave = Stay off the road
night_bread_van-eat = { $name } only means to even up one end. Then the other end needs evening up. The crumbs have to be picked out of { G($g, "his", "her") } collar by feel.
night_bread_van-house = The loaf lies on the table, and the smell reaches all the way to the door. { $name } spends the rest of the watch breathing through { G($g, "his", "her") } mouth.
    .morning = The house smells of bread. { $name } says the loaf fell out of the sky.
night_bread_van-run = First the driver raises his fist, then he counts his trays, then he takes off his cap and wipes his face with it. He asks the number of the house.
night_bread_van-leave = A quarter of an hour later a shadow detaches itself from the wall opposite. So there were two of you watching.

night_a_light = A light
night_a_light-start = “Got a light?” someone asks over the fence. The voice is indecently familiar: this man read the weather forecast on the radio for twenty years. He goes about at night now, because by day people recognise him and ask when it will get warmer.
    .ask = Ask when it’ll warm up
    .smoke = Share a smoke, play dumb
    .none = Say you’ve no light
night_a_light-ask = He sighs, clears his throat and gives you the lot: wind southerly, light, ice shifting on the river, no ground frost. It’s the forecast for the ninth of April, his favourite.
    .morning = { $name } assures everyone that the wind will be southerly, light.
night_a_light-frost = “It won’t get warmer,” he says, in the very voice that everyone is used to believing.
night_a_light-smoke = They smoke in silence, turn about. By way of thanks he goes round the house with a wet finger and shows where your draught is coming from: north-easterly, gusting.
night_a_light-none = “In places,” he replies, for some reason, and walks on.

night_sleepwalker = Off to work
night_sleepwalker-start = Some time after three, { $other } comes to the door, eyes open, every other button done up. “Let me through, I’m late.” { G($og, "He", "She") } is asleep, and wearing a pre-war face, worried about trifles. One hand is already on the bolt.
    .wake = Wake the sleeper
    .walk = Walk along to “work”
    .sunday = Say “It’s Sunday”
night_sleepwalker-wake = { $other } looks at the bolt, at the walls, at { G($og, "his", "her") } buttons. You can see { G($og, "him", "her") } remembering it all in order, from the very first day.
night_sleepwalker-walk = { $name } takes { G($og, "his", "her") } arm and they walk from wall to wall, stopping for the traffic. At the coat stand { $other } shows a pass, goes through to { G($og, "his", "her") } place and lies down.
    .morning = { $other } dreamed of getting to work on time, for the first time in { G($og, "his", "her") } life.
night_sleepwalker-sunday = “Really?” says { $other }, so happily that it’s embarrassing. And after that sleeps as people only sleep on a Sunday.
night_sleepwalker-weekday = { $other } wakes halfway through a smile. “Don’t ever make that joke again,” { G($og, "he", "she") } says.
