cannery = Cannery
    .about = They say the tins are just lying there on the belt. Everybody says so, which is why nobody goes unarmed.
    .arrive = The cannery yard is strewn with labels, and the wind chases them over the asphalt: peas, peas, gobies in tomato. A man is lying at the gatehouse, and has been for some time. Inside, everything is made of tin and clatters at every step.
    .special = Seal some tins
    .visited = The man at the gatehouse has been taken away, and there is another in his place. The belt has been picked clean all the way to the autoclave.
    .robbed = Strings of empty tins have been stretched across the aisles. In place of the photographs, the board of honour says only: “We’ll find you.”
    .helped = The turnstile has been wrapped in a quilted jacket and doesn’t clank. In the dark a woman’s voice says to someone, “Friends. Stay put.”

cannery_look-start = { $name } considers where a worker here would hide a tin, to take it out after the shift.
cannery_look-empties = There is a whole crate behind a panel, and the heart has time to give a thump. The tins are new, shiny and have no bottoms.
cannery_look-belt = What turns up is not a hiding place but the pilferers’ own path: behind the boiler house, over old quilted jackets, round everything that clatters.
cannery_look-carrier = The tin is in the fire box, under the sand.

cannery_special-start = The works laboratory has a hand seamer and a little wood-fired autoclave. There is a scraping of fat and tomato at the bottom of the barrels. With food of your own you can make a real tin; without, it will be whatever you can scrape up.
    .meat = Tin your own food
    .stew = Tin vegetables
    .scrape = Cook the leavings
    .lick = Scrape a barrel
    .ration = Draw a shift’s pay
cannery_special-meat = With the firm’s fat it makes a full tin, and some that wouldn’t go in. { $name } sticks on the only label there is: “Peaches”.
cannery_special-scrape = The autoclave whistles like a steam engine, but it holds. { $name } prefers to forget what is inside until the day it has to be opened.
cannery_special-burst = The valve goes into the ceiling, and the contents follow. { $name } picks up the valve by the door.
cannery_special-lick = Half tomato, half splinters. { $name } digs it out of the grooves with a fingernail.
cannery_special-ration = The autoclave is still hot, and on its lid are a tin and a spoon wrapped in newspaper. The timesheet has eight hours down against “Bondarnaya”.

cannery_swollen_batch-start = In the reject store the tins go up to the ceiling, unlabelled. The batch was held back in August: some have blown, and some are only thinking about it. There are good ones here too. The lab assistant used to tell them by tapping, and her little hammer is on the table.
    .tap = Tap every one
    .test = Test as the log says
    .taste = Go by taste
    .leave = Resist temptation
cannery_swollen_batch-tap = By the thirtieth tin { $name } is beginning to hear the difference. Out of a hundred, there is one that can be vouched for.
cannery_swollen_batch-test = The log sets out what to drip in and what colour to expect. The third boiling is clean, and there are two of it left.
cannery_swollen_batch-taste = It tastes like any other stew. { $name } waits, listening to { G($g, "his", "her") } insides, then takes the next tin along, and an onion from the lab assistant’s desk.
cannery_swollen_batch-sick = This one tastes like stew as well. The difference emerges a quarter of an hour later, in the yard.

cannery_night_shift-start = In the packing room four women are digging crates out from under a slab. They work for the boss of the yard, for one tin a night between them, and the door is locked on them from outside. A guard with an axe is dozing in the lobby. Their earnings are hidden in a boot right by the window bars, within easy reach from the yard.
    .bars = Saw the bars
    .guard = Attack the guard
    .boot = Steal their earnings
    .leave = Leave the window
cannery_night_shift-bars = They climb out in order of seniority, passing one of the boss’s crates from hand to hand. Beyond the fence they break it open, and the forewoman silently holds out a tin to you.
cannery_night_shift-guard = He is sitting with his back to you, drying a footcloth.
cannery_night_shift-freed = The bolt is stiff, and the women help from inside. The forewoman breaks open one of the boss’s crates and issues you a tin and an onion, as for a full shift.
cannery_night_shift-boot = The boot, with a tin and an onion in it, just fits between the bars. Inside they are calling “a-and heave”, and nobody turns round.
cannery_night_shift-leave = The slab rises a hand’s breadth and lies back down.
