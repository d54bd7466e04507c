### How a campaign ends for the group. The highest priority that holds is told.

ending_quiet_morning = Quiet
    .text = At first you think your ears are blocked. Then you hear Prokhor the caretaker’s broom scraping in the next street. Minka runs along the fences, shouting one word until his voice cracks. Doors open on Bondarnaya, and it turns out that behind many of them someone has been living all this time. You stand on the step, screwing up your eyes. Then you take the bucket and go for water – down the middle of the street.

ending_all_counted = Everyone
    .text = The ceasefire is announced at six in the morning, and you sleep through it. In the afternoon a woman comes with a register and asks how many there were in the house and how many are left. You give her the number. “That’s how many there were,” she says. “And left?” You give it again. She looks up and counts your heads with her pencil. Then she asks if she may sit with you for a while.

ending_kept_house = Inhabited
    .text = A week after the ceasefire, inspectors come down Bondarnaya chalking crosses: for demolition. At your house the engineer lingers. He touches the things you knocked together, and asks who on earth does it like that and why it works. You come out to him, every one of you. He rubs out the half-made cross with his sleeve and writes: “Inhabited”. You mean to go back to your own addresses tomorrow, and go on meaning to for six months.

ending_trodden_path = The path
    .text = It snows on the night of the ceasefire, and in the morning there isn’t a footprint on Bondarnaya. By noon a path has been trodden to your porch from both ends of the street. People come for nothing: to stand a moment, to say well, it’s over. They ask if you all came through, and you say yes, all. Half of them you can’t remember. They remember the day, the hour and what you were wearing.

ending_extra_portion = Out of habit
    .text = A bread lorry drives into Clock Square, and nobody fires on it. There is a loaf for each house. You take turns carrying it, and at home you cut it with a thread, very evenly, and only when the pieces are laid out do you see that you have cut for everyone. Everyone there was. Outside, people are shouting and banging a basin. You each eat your own, and sit for a long time. What’s over lies there till evening – the first time in the whole siege that there has been bread lying about the house.

ending_street_comes = The wake
    .text = On the first quiet evening Granny Ustya crosses the street with her own stool. After her comes Prokhor with a door, which is laid across two crates, and then people you once gave something to. Each has brought about a handful. They know things you didn’t about those you couldn’t save: whose bucket they carried, what they said to whom at the pump. Everyone stays late. Someone gets up to cover the window, and is tugged back by the sleeve: no need.

ending_other_side = The other side of the street
    .text = When the ceasefire is announced, all Bondarnaya pours outside. Strangers hug. You come out too, and a little space is left around you, as it might be round a puddle. Nobody says anything, and they don’t even know all of it. Soon you will go your separate ways, without exchanging addresses. One day two of you will find yourselves on the same tram, healthy, in good coats, and both will get off at the wrong stop.

ending_two_columns = Two columns
    .text = On the first morning of peace there is an onion on the porch, in a clean cloth, and a short word in tar on the gate. Both are meant for you; there’s no mistake. That evening one of you starts going over who you gave to and who you took from, counting on different hands, and loses track. You eat the onion. The gate is painted three times, but in damp weather the letters show through.

ending_handing_in = Collection point
    .text = After the ceasefire an order is issued: whatever happened in the siege is to be put down to the siege, and no charges brought. A crate for weapons is set up in Clock Square, no questions asked. Next to it is a board where people paste notices: “Went out at night and did not return. Was wearing…” You hadn’t meant to read them. You never got a look at the faces, but the notices, as if on purpose, describe the clothes in detail.

ending_one_voice = Nobody to tell
    .text = Of those who walked into this house on the first day, one lives to see the ceasefire. You hear the news at the pump and hurry back, slopping water, working out all the way how to say it: from the doorway, or put the bucket down first. Who won’t believe it, who will cry, who will ask if the lights will come back on now. At the gate you remember. You stand there. Then you go in, put the bucket down and say it anyway.

ending_empty_house = The empty house
    .text = For two more mornings Granny Ustya looks across the road to see if anyone she knows will come out. On the third she goes over and shuts the gate, to stop it banging. After the war the council will ask who lived in this house, and the books will say nobody did. Then she will sit down, untie her headscarf, give every one of the names, and make them write it down.

ending_almost = Almost
    .text = By then the ceasefire is already typed up, and they are arguing over a comma. At last it is signed, and Minka runs down Bondarnaya hammering on every door. On yours for longer than the others. Then he looks in. The days are marked on the wall in charcoal strokes, and he counts how many you were short: it only takes one hand. He finds a bit of charcoal on the floor and draws in the rest.
