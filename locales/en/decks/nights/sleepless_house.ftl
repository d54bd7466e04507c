### What anyone may find in the house when sleep does not come.

night_wallpaper = To be continued
night_wallpaper-start = The wallpaper has come away right by { $name }’s face, and underneath is an old newspaper with a murder serial. By moonlight { G($g, "he", "she") } makes out that the notary has been found in the locked conservatory and that the gardener is lying. Then the text runs under the next strip. That strip is all that covers a crack in the wall.
    .read = Peel it and read
    .stuff = Plug the crack
    .guess = Make up the ending
night_wallpaper-read = The gardener turns out to be the notary’s son. Down by the skirting board the detective gathers everyone in the drawing room and says, “The murderer is among us.” Concluded in our next issue.
    .morning = A strip of wallpaper has been torn off, and there’s a draught. { $name } asks if anyone has seen Thursday’s paper.
night_wallpaper-stuff = The paper has to be chewed, or it won’t stay in. At chapter three { $name } notices that { G($g, "he", "she") } is swallowing.
night_wallpaper-guess = It works out that the widow did it. Before long it’s hard to see what all the fuss is about: one man, and in the warm.

night_butterfly = The tortoiseshell
night_butterfly-start = A butterfly is crawling over the blanket. It was wintering in a crack, and your breath has persuaded it that this is April. In the warm it will live until tomorrow. Taken out into the cold, it might go back to sleep.
    .keep = Let it fly about
    .out = Take it outside
    .still = Don’t breathe on it
night_butterfly-keep = It makes three circuits of the dark room, with a sound like pages turning. It lands on a palm and opens right out. The colour has to be remembered.
    .morning = A butterfly is lying on the windowsill. Everyone comes in turn to look.
night_butterfly-out = { $name } searches the yard a long time for somewhere out of the wind, and settles on an old shutter round the corner. The butterfly folds up and becomes a chip of wood.
night_butterfly-still = { $name } breathes into { G($g, "his", "her") } collar. It stands on { G($g, "his", "her") } knee for a while, waving its feelers, then goes back into the wall.

night_gold_crown = The crown
night_gold_crown-start = The tooth has been loose for over a week, and the tongue won’t leave it alone. It has a gold crown, paid for long ago out of a bonus. At the market one of those fetches as much as a ring. There is thread, and there is a door handle.
    .pull = Tie it and yank
    .rock = Work it loose
    .keep = Keep it to chew with
night_gold_crown-pull = It comes out at the second go, with a piece of gum. { $name } sits biting on a rag and examining the bonus for the third quarter.
    .morning = { $name } puts something gold on the table, and says little all day.
night_gold_crown-rock = Towards morning the crown slips off by itself, like a thimble. The tooth underneath turns out to be small and unfamiliar.
night_gold_crown-sore = By dawn the cheek is swollen and the tooth is firmer than ever.
night_gold_crown-keep = { $name } goes over exactly what is going to be chewed. Starting with the heel of a loaf.

night_hidden_gift = Not till your birthday
night_hidden_gift-start = A sleeping hand slips down behind a board and finds a parcel tied with ribbon. On it, in the owner’s writing: “For Lyolya. Not to be opened till your birthday, I can see you.” The parcel is light, and something loose shifts inside.
    .open = Untie the ribbon
    .sign = Let Lyolya know
    .back = Push it back
night_hidden_gift-open = Lump sugar and coffee beans, and under them a card: “You’re a grown-up now, so drink it.” { $name } pushes the card back behind the board.
night_hidden_gift-beads = Beads and a coil of wire, a Make Your Own set. The beads scatter over the floor, and will keep turning up until the end of the war.
    .morning = There are beads all over the floor. Nobody admits to knowing where they came from.
night_hidden_gift-sign = Finding a pencil means groping all over the house. { $name } adds: “We lived here and didn’t open it.” Then goes out and writes on the gate in charcoal: “Lyolya, parcel for you.”
    .morning = The gate says, in charcoal: “Lyolya, parcel for you.”
night_hidden_gift-back = The ribbon has a double knot with a little loop. { $name } ties them that way too.

night_name_tag = A note in the pocket
night_name_tag-start = People in the city now carry a slip of paper with their name and the address of someone to inform. { $name } has long been meaning to write one, and now, since sleep won’t come, licks a pencil. The name is easy. Next comes “Please inform”, and a colon.
    .old = Name your first love
    .here = Put this house
    .none = Don’t tempt fate
night_name_tag-old = The address comes back at once, along with the colour of the door. Until daylight { $name } imagines it being opened, and what will be said. The pocket the note goes into has a hole in it.
night_name_tag-here = “Bondarnaya, ask for anyone.” So there is nobody closer. { $name } sews the note into { G($g, "his", "her") } collar and resolves that no one will ever have to read it.
night_name_tag-none = The paper is left with just a name on it. { $name } looks at it until it turns into a foreign word.

night_bath = The phone number
night_bath-start = Everyone is asleep, and at last there’s a chance to wash. { $name } rolls up a sleeve and finds six digits above the elbow, in indelible pencil. They were written at a dance on the last evening of the peace, with the words “Now don’t wash.” So far, it seems, { $name } has kept the promise.
    .water = Wash round it from a mug
    .snow = Scrub with ash
    .sleeve = Roll it down again
night_bath-water = It takes the whole day’s water. Now { $name } is clean all over, apart from one rectangle. The face won’t come back, but it’s nice handwriting.
    .morning = { $name } is a different colour today, and asks if there’s any word on when the phones will be mended.
night_bath-snow = Yelling is out of the question, so { $name } only gapes. The skin burns, the chest breathes, the digits are safe: if anything, the ash has brought them up brighter.
night_bath-gone = In the dark the hand goes over the wrong place. Four digits are left. That makes a hundred numbers, and { $name } works out what to say to each.
night_bath-sleeve = It’s awkward to ring after so long. But then there is an excuse, of sorts.

night_library_book = Overdue
night_library_book-start = A pencil taps on the shutter. It’s the librarian, with a pram: she calls on defaulters at night, when everyone is in. { $name } has had a novel out since October and happens to be sleeping on it; there are twenty pages to go. “The library’s burnt down,” she says. “All that’s left is what wasn’t returned.”
    .pay = Renew it for a log
    .lie = Say it’s not here
    .read = Read out the end, return
    .give = Return it unfinished
night_library_book-pay = She breathes on her stamp and renews it for six months. It’s the first document to suggest that { $name } will live that long.
    .morning = { $name } is showing everyone the stamp in a book: renewed for six months.
night_library_book-lie = She ticks the card. “Then there isn’t one anywhere now,” she says, without reproach, and wheels the pram on.
night_library_book-read = She listens through the shutter and corrects the pronunciation. They get married after all. “I know,” she says. “But I worry every time.”
night_library_book-give = There are eleven books in the pram, under a baby’s blanket. “They get married,” she calls from the gate.

night_belt = The belt
night_belt-start = The belt was Father’s, and they go back a long way: the fail in chemistry, the window, the time { $name } went off to the river. Now { G($g, "he", "she") } is boring a fifth hole in it, and the loose end reaches round the back. It’s real leather. They say if you chew long enough it gives up something like broth.
    .chew = Cut a bit and chew
    .strap = Make door hinges of it
    .wear = Tighten and wear it
night_belt-chew = In the third hour a flavour appears. Father always said, “You’ll thank me one day.” { $name } finishes chewing, and does.
    .morning = The belt is a hand’s breadth shorter. { $name } insists leather is edible if you don’t rush it.
night_belt-dye = The leather is dyed, and { $name } lies till morning with knees drawn up. Even here Father has had the last word.
night_belt-strap = It makes two hinges, and the buckle a staple. { $name } ties on a piece of rope instead, and notices for the first time what is inked on the inside: the size, the price and “to grow into”.
night_belt-wear = The first hole is stretched: Father’s. It’s two hands away now.
