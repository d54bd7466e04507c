father_brings_drawing = At dawn a man in glasses is hovering at the door, without a knife this time. His daughter’s fever has broken; she is asking for food and being a pest. He leaves a bag of millet and a drawing of someone with an enormous bag and very long arms. To prevent confusion, it is labelled underneath: “{ $who }”.

address_with_the_goat = Minka brings news: in the night some men called on the people on Goncharnaya, the ones with the goat. They didn’t have to hunt for the door, they went straight to the larder. The old man is laid up, and the old woman is going round the neighbours asking who could possibly have known. { $who } knew.

roofer_calls = At dawn someone is walking about on the roof. It’s the roofer, his glasses now tied to his head with string. “Does { $who } live here? Oh well, I’m up now anyway.” He caulks the attic with tow and throws the spare rafters down into the yard.

granny_grandson = The pram woman’s grandson
# she: his grandmother
granny_grandson-start = A young man with a splitting axe is pushing a familiar pram, empty. “From Bondarnaya?” he asks. “You’ve got someone there called { $who }. My gran hasn’t got up since that night. Keeps counting beetroot she hasn’t got.”
    .repay = Pay it back in food
    .pills = Send her medicine
    .work = Split wood for him
    .deny = Deny everything
granny_grandson-repay = He lays it in the pram and ties it down, though there is hardly anything to tie. “I’ll tell her it turned up.”
granny_grandson-work = He takes his time handing over the axe. { $name } splits logs until the pram is full; not a word is said throughout.
granny_grandson-deny = “Oh. Sorry, then,” he says, and even steps out of the way. “If you see them, say I’m looking.”
granny_grandson-known = “That’s the bag, though,” he says. “She described it.” And he lets go of the pram handle.

deserter_chalk_arrow-start = In charcoal on the wall: “Thanks, { $who }. Boat’s sound, I go tonight. Won’t need army issue over there.” So this is where the deserter lay low on his last day. An arrow points to a heap of cinders.
    .dig = Dig into the heap
    .sift = Sift it quietly
    .wipe = Wipe the name, go
deserter_chalk_arrow-dig = Wrapped in a footcloth are a tin and a pistol with the firing pin taken out. On the way out { $name } rubs off the writing with a sleeve.
deserter_chalk_arrow-wipe = { $name } scrubs the wall with a brick until all that’s left is “Boat’s sound”.

widow_in_business = The professor’s widow
widow_in_business-start = The hat is the same, but the trolley is new, and the lady has a spring balance hanging at her waist. Since { $who } explained to her what things fetch, she has sold off the library. “Just fancy, I have a turnover,” she says. “For your house, no mark-up.”
    .fee = Ask how business is
    .book = Give her a book
widow_in_business-fee = The garrison quartermaster is already a little afraid of her. As she talks she presents you with an onion – “your percentage” – and turns back the rug on the trolley.
widow_in_business-book = From habit she hefts the book for weight, then catches herself and opens it. She reads half a page aloud, and reads it well. “I don’t think I shall sell this one.”
