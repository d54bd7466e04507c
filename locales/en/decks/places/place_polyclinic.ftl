polyclinic = Clinic
    .about = Bandages and tablets still turn up, and someone is seeing patients, but people go there for medicine with knives.
    .arrive = The clinic has no top floor. The lobby is ankle deep in patients’ records, and they muffle your steps. An arrow is drawn on the wall in charcoal: “The living – Room 14”.
    .special = See the doctor
    .visited = A path has been trodden through the records in the lobby. The doors you left shut are standing wide open.
    .robbed = The arrow has been rubbed off the wall. The way to the doctor is now passed on by word of mouth, and not to everyone.
    .helped = The records have been gathered into piles, alphabetically as far as K. Under the arrow someone has added: “Bondarnaya – no need to queue”.

polyclinic_look-start = { $name } goes along the consulting rooms, reading the signs by touch.
polyclinic_look-doors = Oculist, neurologist, oculist again. The last door opens straight on to the street, one floor up.
polyclinic_look-plan = A trolley has worn two ruts in the lino. They lead to a service staircase you would never guess at from the corridor.
polyclinic_look-desk = The bottom drawer of the surgeon’s desk is crammed with presents from patients. The chocolates have been eaten, but he never got as far as the coffee and the alcohol.

polyclinic_special-start = The doctor in Room 14 is a dentist: there are no others left. A textbook of surgery lies open on his desk. “I can have a look,” he says. “But to be sure of it I’d need alcohol. Or herbs, at least.”
    .stitch = Show him a wound
    .clean = Use alcohol on wounds
    .chest = Treat a cold
    .friend = Name your street
    .listen = Have a check-up
polyclinic_special-stitch = His stitches are small and neat. When he has finished, he asks you not to eat for two hours.
polyclinic_special-clumsy = For a long time he looks from the wound to the textbook and back, then wraps it all up as it was. “I haven’t got that chapter. It was torn out for kindling.”
polyclinic_special-clean = He uses half, and locks half in the cupboard for whoever comes next. In return he pushes a clean bandage into your pocket.
polyclinic_special-chest = He brews the herbs in a spittoon, swearing that it is new, and has you breathe the steam under his white coat.
polyclinic_special-friend = The doctor locks the door and takes an ampoule out of the drill. “You never saw this.”
polyclinic_special-listen = He listens with his ear, through a towel, and cups your back with mayonnaise jars. It gets easier to breathe.
polyclinic_special-advice = “Warmth, rest and plenty of good food,” he says. For a while neither of you speaks.

polyclinic_night_queue-start = The queue is asleep in the corridor, with numbers written on their palms. First in line is an old man with a twist of paper: the doctor has given him tablets for his wife, and he is waiting for daylight to walk home. Beside him a woman rocks a boy whose leg is wrapped in a scarf. The paper is about to slip from the old man’s fingers.
    .take = Steal the tablets
    .dress = Bandage the boy
    .round = See the patients
    .pass = Tiptoe past
polyclinic_night_queue-take = The old man doesn’t wake, only closes his empty fingers. The paper holds tablets and a herbal remedy, and the times to give them are written on the outside.
polyclinic_night_queue-dress = The boy bears it in silence and watches to see that it goes on straight. His mother writes your name on her palm, under the number.
polyclinic_night_queue-round = “Who’s first?” says { $name } in { G($g, "his", "her") } old voice, and the queue wakes up. After the ninth patient there are two beetroot on the windowsill, nobody knows whose.
polyclinic_night_queue-pass = “You’re after the one in the hat,” someone says, without opening their eyes.

polyclinic_xray_room-start = The door of the X-ray room is lined with lead and has sagged in its frame. Someone has already tried to break it in and given up. Through the inspection window you can see a medicine cabinet with its seal unbroken. There is also a hatch for the plates, narrow and edged with broken glass.
    .lever = Lever it with a shovel
    .hinge = Saw off the hinges
    .hatch = Try the hatch
    .leave = Leave it
polyclinic_xray_room-lever = The door grinds over the tiles with a noise that makes your teeth ache. This is where they put everything they hoped to save.
polyclinic_xray_room-hinge = The blade lasts for exactly two hinges. There is no hurry, and { $name } goes through every shelf. Behind the pictures of other people’s ribs there is a bandage as well.
polyclinic_xray_room-hatch = { $name } takes off { G($g, "his", "her") } jacket and squeezes through sideways. On the way back the boxes go first.
polyclinic_xray_room-cut = A shard goes in under the arm and lets you no further. The only thing within reach is a jar of developer.
