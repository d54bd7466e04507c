### Guests who come to trade, and what comes of dealing with them.

sledge_ironmonger = The man with the cart
sledge_ironmonger-start = { $name } brings in a man with a cart made from a pram and a crate. Under the oilcloth he has all that’s left of an ironmonger’s, arranged by size. One wheel is tied on with a bandage and veers off at every step. “I’ll never make it to the market,” he says. “So today the fair’s come to you.”
    .browse = See his wares
    .mend = Mend the wheel
    .pass = Do without
sledge_ironmonger-browse = He throws back the oilcloth. Every nut is oiled, and has a matchbox to itself.
sledge_ironmonger-mend = He tests the new wheel himself, sitting on the cart and pushing off with his heels. He gives you a cog for the work, and offers the rest at pre-war prices.
sledge_ironmonger-pass = The cart goes creaking down Bondarnaya for a long time. It leaves one straight track and one herringbone.

zarechye_milkmaid = From Zarechye
zarechye_milkmaid-start = The woman has crossed the Olma on thin ice, crawling, pushing her basket in front of her. Near the bank she went through to the waist after all. Her skirt stands out like a bell and knocks against the doorpost. “Trading,” she manages. “Only be quick.”
    .dry = Dry her off first
    .browse = Trade quickly
    .stall = Stall to cut the price
    .pass = Let her go
zarechye_milkmaid-dry = { $name } lights a fire in a leaky basin. The skirt steams and smells of cow, though there has been no cow since October. The visitor puts one beetroot aside: that one isn’t for trade.
zarechye_milkmaid-browse = Her fingers won’t bend, so { $name } unties the knot on the basket.
zarechye_milkmaid-stall = { $name } goes through the beetroot one by one, goes away to think, comes back. After half an hour the woman says, “Oh, just take it,” and walks off without bending her knees.
zarechye_milkmaid-pass = She knocks at the next gate. Then at the one after.

milkmaid_returns = There is a bundle on the porch: two turnips, and a note on birch bark. “Ice is thicker, I come over standing up. My respects, and may { $who } keep well.”

books_by_weight = Books by weight
books_by_weight-start = The second-hand bookseller from Clock Square now has a pair of scales from the dairy. Collected works cost more: thick paper, burns for ages. He doesn’t recommend poetry, which is all margins. He keeps one book inside his coat, and is forever checking that it’s still there.
    .browse = Ask the prices
    .listen = Ask him to read
    .haul = Carry his sack home
    .pass = See him out
books_by_weight-browse = “Is it for kindling, or just to have?” he asks, and without waiting for an answer puts a bundle on the scales.
books_by_weight-listen = He wets his throat and brings out the one from inside his coat. It’s a guide to Vedrin. For half an hour { $name } hears where to get the best meal here, and where to go for a view of the hills.
books_by_weight-haul = He lives five floors up. He pays with an encyclopaedia, from “Ballast” to “Nomads”.
books_by_weight-pass = “Quite right,” he says. “I wouldn’t buy from me either.”

pawnbroker_on_trust = On credit
pawnbroker_on_trust-start = The valuer from the pawnshop is clean-shaven and smells of frying. Two nephews who look nothing like him are waiting outside the gate. “We can trade, or there’s credit,” he says, surveying the ceiling. “Two tins now. In three days or so the boys will drop in and choose for themselves what you pay with.”
    .borrow = Take the credit
    .browse = Trade only
    .ring = Pawn jewellery
    .pass = Refuse
pawnbroker_on_trust-borrow = He doesn’t want anything in writing. He only asks for a name, and { $name } hears two voices repeat it outside the gate.
pawnbroker_on_trust-browse = He screws a glass into his eye. He looks at everything through it, even carrots.
pawnbroker_on_trust-ring = He makes out a ticket in proper form. The item may be redeemed within three months.
pawnbroker_on_trust-pass = “I won’t rush you,” he says. “People generally come to me the second time.”

pawnbroker_collects = The valuer’s nephews come before it is light. “{ $who } had two tins,” one reminds you, while the other goes round the house with an oilcloth holdall. It takes both of them to carry it out.

corporal_written_off = Written off
corporal_written_off-start = A lance corporal from the garrison stores comes in sideways and asks you not to stand by the window. According to the books, everything in his gas-mask bag was destroyed by fire on Tuesday. He keeps wiping his palms. Nobody has thought to unpick the name tag from the bag, and { $name } has time to read it.
    .browse = Trade
    .squeeze = Threaten to inform
    .pour = Pour him some courage
    .pass = Steer clear
corporal_written_off-browse = “Bury the tins afterwards,” he begs. “They’ve got the batch number on.”
corporal_written_off-squeeze = { $name } says the name, and asks which days the commandant sees visitors. Without a word the corporal lays out a tin and some cartridges. In the street he stops and looks at the number of the house.
corporal_written_off-pour = After the second swallow he hands round cigarettes and tells you that before the war he was a lift engineer, and never stole so much as a light bulb.
corporal_written_off-pass = “You haven’t seen me,” he says, and on his way out knocks over the bucket in the passage.

corporal_tips_off = Minka comes running, without his hat. Some corporal was buying drinks for two civilians by the market and telling them how to get to Bondarnaya. He said there’s a full cellar there, and they should ask where { $who } lives. They’re coming tonight.

twins_shop = The shop
twins_shop-start = A brother and sister of about eight are setting out their wares on the porch. Their mother is in bed, and has told them to bring back something to eat. The casings are polished and lined up by height, while their mother’s earrings are dumped in a box of buttons. “The casings are expensive,” the boy warns you. “But everything in the box is one carrot. Or a log.”
    .cheat = Buy the box for a log
    .overpay = Buy a casing for food
    .browse = Explain prices and trade
    .pass = Send them home
twins_shop-cheat = The girl counts out your change: two buttons. Outside the gate you can hear them crowing over how cleverly they got rid of the box.
twins_shop-overpay = { $name } takes a long time choosing, holds each one up to the light, and picks the third from the left. “Told you they’d sell,” the boy whispers to his sister.
twins_shop-browse = When she hears what the earrings are worth, the girl moves them to her stocking. From then on she bargains like a grown-up, and doesn’t smile again.
twins_shop-pass = The boy hangs a card saying “Back soon” round his neck, and the shop goes off up the street.

druggist_coat = The pharmacist
druggist_coat-start = The pharmacist from Aptechnaya carries her whole shop in the lining of her coat, and so never sits down. The labels are handwritten. She gives a discount for empty bottles, but not for tears. There is also a bag of loose tablets, swept off the floor after a blast: those she will give to anyone who helps sort them.
    .browse = Ask what she has
    .guess = Sort by guesswork
    .know = Sort them like an expert
    .pass = Not just now
druggist_coat-browse = She opens the left side of her coat. The right is prescription only.
druggist_coat-sorted = { $name } sorts the tablets by colour and groove. The pharmacist puts on her glasses and passes one pile as fit for use.
druggist_coat-licked = The only way to tell white from white is by tongue. At the sixth, { $name } notices how comfortable the floor is. “So those are the sleeping pills,” says the pharmacist, and takes back the bag.
druggist_coat-colleague = { $name } does it in five minutes, naming each one in Latin. The pharmacist listens with her eyes half closed, then brings out a bottle of tincture and unbuttons both sides.
druggist_coat-pass = “That’s what they all say,” she replies, and goes off clinking softly.

props_master = The props man
props_master-start = The props man from the playhouse deals in the hardware he picks up after the fighting. The real things are rusty, and mostly don’t fire. But he also has the rifle from Act Two, limewood and Indian ink, which makes you want to put your hands up. “One night’s hire. Put it in the window and you’ll be taken seriously.”
    .browse = See the real ones
    .rent = Hire it for food
    .smoke = Hire it for smokes
    .pass = Do without
props_master-browse = He lays out his wares with distaste. None of it would read at all from row five.
props_master-rent = He sets the barrel in the window himself, goes out into the street, comes back and shifts it two fingers’ width. “Now I believe it,” he says.
props_master-pass = At the gate he meets a passer-by, who hands over his bag without waiting to be asked. The props man has to chase him half a block to give it back.

chemist_with_churn = The churn
chemist_with_churn-start = A former lab assistant from the sugar refinery is taking a churn round the yards. Every batch is made from something new, and he is not entirely sure of today’s. He doesn’t drink himself. There is a bottle for whoever will sample it; he has his pencil and observation book ready.
    .taste = Sample it
    .browse = Trade without tasting
    .pass = Play safe
chemist_with_churn-taste = It smells of wallpaper. { $name } breathes out to one side, and the lab assistant notes the time.
chemist_with_churn-bad = { $name } spends the next hour behind the shed. The lab assistant crosses out a line and leaves a bottle from the last batch, the tested one.
chemist_with_churn-good = Nothing at first, and then the ears catch fire. “Vision retained,” writes the lab assistant. “Humming.”
chemist_with_churn-browse = He sighs, and gets out the kind that already has survivors.
chemist_with_churn-pass = He asks where the caretaker lives.
