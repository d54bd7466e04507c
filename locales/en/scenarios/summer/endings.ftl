dry_ending_tap = The tap
    .text = You learn of the ceasefire from the tap. It coughs, spits rust and suddenly begins to run, just like that, into the empty sink. Pipes are humming all down Bondarnaya. You fill the buckets, the saucepans, the cups, the iron. There is nothing left to fill and still it runs, and nobody can bring themselves to turn it off.

dry_ending_rain = The downpour
    .text = The ceasefire is signed in the morning, and by lunchtime the rain comes, as if it had been waiting for the paperwork. You rush for the basins and stop halfway. You stand in the yard, every one of you there ever was, and the grey runs off you. Underneath are younger people than you had taken each other for.

dry_ending_common = The well on Bondarnaya
    .text = The mains aren’t mended until October, and until October the old town drinks from your shed. Then a commission comes to put the well on the plan. Serafima Pavlovna informs them that it is there already. Under “Person responsible” she writes, in her draughtswoman’s hand: { $who }. The mug on the chain has never once been stolen.
    .without = The mains aren’t mended until October, and until October the old town drinks from your shed. Then a commission comes to put the well on the plan. Serafima Pavlovna informs them that it is there already. Under “Person responsible” she writes, in her draughtswoman’s hand: { $who }, posthumously. The mug on the chain has never once been stolen.

dry_ending_spoiled = Carbolic
    .text = After the ceasefire water comes in white tankers, free, and Burtsev is put in charge of handing it out: he has the experience. You give the shed a wide berth. Once a week Serafima Pavlovna comes with Nyuta, lowers a little bottle on a string and sniffs. “Twelve years or so,” she says. Every time { $who } brings her out a chair, and every time she stands.
    .without = After the ceasefire water comes in white tankers, free, and Burtsev is put in charge of handing it out: he has the experience. You give the shed a wide berth. Once a week Serafima Pavlovna comes with Nyuta, lowers a little bottle on a string and sniffs. “Twelve years or so,” she says. Every time you bring her out a chair, and every time she stands.

dry_ending_secret = A dry pit
    .text = You have lived through it, and the neighbours are surprised how well you look. On the first night of peace { $who } fills in the well, trying not to make a noise. Serafima Pavlovna missed the tankers by two days. In spring the floor of the shed turns green in a perfect circle, and however often it is weeded, it turns green again.
    .without = You have lived through it, and the neighbours are surprised how well you look. On the first night of peace you fill in the well, trying not to make a noise. Serafima Pavlovna missed the tankers by two days. In spring the floor of the shed turns green in a perfect circle, and however often it is weeded, it turns green again.

dry_ending_amends = In the queue
    .text = On the day of the ceasefire you are queuing for water like everyone else, with numbers on your palms. A pace of empty ground has been left in front of you, and another behind. The news travels down the queue from head to tail, and stumbles when it gets to you. Then Nyuta turns round and says, “It’s over. Pass it on.” { $who } passes it on.
    .without = On the day of the ceasefire you are queuing for water like everyone else, with numbers on your palms. A pace of empty ground has been left in front of you, and another behind. The news travels down the queue from head to tail, and stumbles when it gets to you. Then Nyuta turns round and says, “It’s over. Pass it on.” You pass it on.

dry_ending_masters = The owners
    .text = The dam is opened at six in the morning, and by seven your water is worth nothing. You are left with eleven sewing machines, a bucket of wedding rings and the book of debtors. Nobody comes for revenge, or to ask for anything back. Out of habit { $who } unlocks the tap and sits by it until evening. People go past with towels, on their way to the river.
    .without = The dam is opened at six in the morning, and by seven your water is worth nothing. You are left with eleven sewing machines, a bucket of wedding rings and the book of debtors. Nobody comes for revenge, or to ask for anything back. Out of habit you unlock the tap and sit by it until evening. People go past with towels, on their way to the river.

dry_ending_girl = Five forty
    .text = After the ceasefire Serafima Pavlovna is moved to the cemetery, and the well stays. Nyuta lives with you: it was never discussed, her mug simply stands with yours. In the autumn she starts school. Asked what grown-ups she has, she thinks and says: { $who }. Fifteen years later she is drawing plans for the water board.
    .without = After the ceasefire Serafima Pavlovna is moved to the cemetery, and the well stays. Nyuta lives with you: it was never discussed, her mug simply stands with yours. In the autumn she starts school. Asked what grown-ups she has, she thinks and gives your address. Fifteen years later she is drawing plans for the water board.

dry_ending_one_mug = A full bucket
    .text = White tankers come to Clock Square, and nobody measures what they pour. Of those who entered this house at the start of the summer, one goes for water. At home it is shared out among the mugs, evenly, up to the scratch, as it always was. The mugs stand on the table, and over the week the level in them slowly drops.

dry_ending_dust = Dust
    .text = Twice more the water carrier reins in at your gate, and then he stops doing it. Dust settles on the table, on the mugs, on the bucket with the chalk marks inside. The lowest mark runs along the very bottom. Your numbers are called in the queue three mornings running, and then given to other people.

dry_ending_late_rain = Rain
    .text = The rain comes a few days later, along with the ceasefire. It falls all night, steady and warm. In the yard everything you once set out fills up: the basins, the washtub, the tins in order of height. By morning they are running over.

dry_ending_well_stays = The water remains
    .text = There is nobody in the house, and the path across the yard grows wider. People come to the well from six streets. Newcomers ask whose it is, and Nyuta, without looking up from the book, recites your names. The first is { $who }. The bucket isn’t lowered until she has finished.

dry_ending_tenants = Somebody else’s mug
    .text = Of those who came here at the start of the summer, nobody is left. In the house lives someone they once let in for a drink, who knows which corner of the roof to put the basin under and how far up to pour. Their mugs are never used, only turned upside down against the dust.

dry_after_full_bath = For the rest of { G($g, "his", "her") } life { $name } keeps the bath full. The family goes to the bathhouse to wash. Once a week the water is changed, and { G($g, "he", "she") } takes the old lot round to the neighbours’ rubber plants.

dry_after_no_umbrella = { $name } never does buy an umbrella. When it starts to rain, { G($g, "he excuses himself", "she excuses herself") } from any meeting and stands in the yard for a minute.

dry_after_recipe = { $name } never touches a drop, but at weddings sniffs the glass and says, “Two buckets.” Or, “One and a half, and that’s out of pity.” The family thinks it is a toast.

dry_after_balcony = Dill and mint grow on the balcony where { $name } lives now. They are watered from a teaspoon, right at the root. The hose the children gave as a present is still in its wrapping.

dry_after_fever = On the last night { $name } asks for the tap to be turned off: it’s running, such a waste. Somebody gets up, goes to the kitchen and makes the handle squeak. “There,” says { $name }. “That’s better.”

dry_after_number = The number is still inked on the palm: two hundred and six. There is nothing to wash it off with. The turn that { $name } was waiting for comes the next day, at about noon.

dry_after_riverbed = { $name } sets off up the bed of the Olma with an empty can, to see where it ran out. The footprints in the silt can be seen as far as the bend. Then the dam is opened.

dry_after_saucer = The ground is so hard that the grave is broken with a crowbar. On the board they write: { $name }. There are no flowers, so Granny Ustya puts down a saucer of water; all summer nobody drinks it but the sparrows.
