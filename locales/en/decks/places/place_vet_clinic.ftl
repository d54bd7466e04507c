vet_clinic = Vet’s Surgery
    .about = The medicines are the same as people’s, and the pet food can be eaten. Only the dogs round there have gone wild.
    .arrive = A couple of dozen leads are tied to the railings of the vet’s surgery: this is where people left them when they went. The collars are all undone. The whole yard is trodden with paw prints.
    .special = Weigh out powders
    .visited = There are fewer dog tracks in the yard, and only the big ones are left.
    .robbed = A wire has been run across the porch, with a chain sliding along it. The chain goes round the corner, and you can’t see the end.
    .helped = A ginger mongrel gets up from the porch, sniffs the air and lies down again.

vet_clinic_look-start = { $name } goes round the waiting room, trying not to knock the empty cages.
vet_clinic_look-posters = { $name } steps on the scales for large breeds. According to the chart on the wall: Great Dane, emaciated.
vet_clinic_look-samples = Behind the desk is a box of meaty samples: “With duck, for the senior and less active”. A handful goes out of the window, and the growling in the yard stops.
vet_clinic_look-bag = The bag for house calls is under the couch, its ampoules and bandage packed the night before. First on the list of calls is a goat.

vet_clinic_special-start = The dispensary still has its scales and weights, and jars of whatever the looters couldn’t identify. The handbook gives doses for horse, pig, sheep and cat. A human being comes somewhere between a pig and a sheep.
    .ointment = Mix an ointment
    .guess = Go by the pig’s dose
    .exact = Test with a reagent
    .medic = Read the Latin
vet_clinic_special-ointment = Tar, camomile, petroleum jelly. The pot has a picture of an udder on it, but they say it is good for everything.
vet_clinic_special-guess = It makes just enough medicine for one patient. { $name } tips the remainder back into the jar.
vet_clinic_special-spoilt = The mixture turns blue and grows warm. You couldn’t give that even to a horse, but it will do as a reagent.
vet_clinic_special-medic = Under the cattle labels, the medicines are all old acquaintances. { $name } is done so quickly that there is time for an ointment too.

vet_clinic_horse-start = In the large-animal stall stands the water carrier’s mare, with a splinter in her rump; three streets depend on her. The vet’s assistant has boiled his forceps and got out the last ampoule against infection. “It works on people too,” he says. “If someone at home needs it, take it, people come first. I shan’t come and check. And if not, hold her head.”
    .hold = Hold her head
    .sugar = Give her sugar
    .bag = Say you need it
    .leave = Refuse
vet_clinic_horse-hold = The splinter clinks into the basin, and he gives the injection. The mare sighs and lays her head on your shoulder, all four stone of it. For helping you get the rest of the bandage and a swede from the manger.
vet_clinic_horse-kick = The splinter comes out, but by the time { $name } hears of it { G($g, "he", "she") } is over by the wall, holding { G($g, "his", "her") } ribs. “She didn’t mean it,” says the assistant, and shares his bandage.
vet_clinic_horse-bag = He wraps the ampoule in cotton wool and explains how to inject it. Then he lays the forceps on the coals. “We’ll sear it, Zorka. That’s how it used to be done, and some of them lived.”
vet_clinic_horse-leave = He nods and starts tying her halter to a pipe.

vet_clinic_pack-start = A pack has taken over the feed store. On the sacks lie a poodle, two Alsatians and something small in the remains of a little coat. They have torn the sacks open but can’t manage the tins, which have rolled all over the floor. The older Alsatian gets up.
    .sit = Tell them to sit
    .share = Open tins for them
    .bucket = Bang a bucket
    .leave = Back away
vet_clinic_pack-sit = All four sit, at once, to their own surprise. While { $name } hunts out an unbitten tin and a packet of dried carrot, the poodle offers a paw to the empty air.
vet_clinic_pack-bite = Your voice cracks. The Alsatian remembers that word, but she also remembers who said it last, at the railings.
vet_clinic_pack-share = From the doorway { $name } rakes in the tins with a stick, opens them on a bracket and rolls them back. { G($g, "He", "She") } is allowed to keep the fifth.
vet_clinic_pack-bucket = The pack leaves by a hole in the wall and does its barking outside, for the whole neighbourhood to hear. You have to grab whatever is nearest.
