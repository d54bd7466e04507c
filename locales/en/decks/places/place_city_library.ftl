city_library = Library
    .about = Books and shelves enough for a year’s kindling, and the staff used to keep tea. It is as quiet there as ever.
    .arrive = In the reading room the plaster dust lies evenly on the desks, so much to each place. Every one of the green lamps is whole. Footsteps make no sound on the runner.
    .special = Read up on things
    .visited = The city is burning them alphabetically, starting from the door. The shelves are already bare as far as G.
    .robbed = There is a list of overdue borrowers on the doors. The last line has no name, only a description of some clothes.
    .helped = One desk in the reading room has been dusted, and its chair pulled out. Somebody’s spare glasses hang from the lampshade.

city_library_look-start = { $name } pulls out the catalogue drawers: in places like this, everything is written down somewhere.
city_library_look-cards = “Food – see Cookery.” Cookery is all out on loan. One book is left on the shelf, How to Lose Weight.
city_library_look-lift = Tucked into a drawer are some notes for a new member of staff, with a plan of the stacks. It even shows which floorboards creak.
city_library_look-behind = Pencilled on one card: “Girls, the tin and the coffee are behind vol. 38.” Nobody has ever asked for those collected works.

city_library_special-start = The reference room has no windows, so it is safe to light a candle end. There is time for one book, and not all of that.
    .manual = Take a handbook
    .plants = An atlas of plants
    .novel = An old favourite
    .kept = Ask for your books
city_library_special-manual = The Polar Winterer’s Companion, third edition. Half its advice begins with the words “take a reindeer”, but { $name } copies a few things on to { G($g, "his", "her") } arm.
city_library_special-plants = It is not an atlas but a herbarium: everything is real, and labelled with what it is good for. There is enough for a herbal remedy, with some camomile over.
city_library_special-novel = The book falls open at the place where the raft is washed up on the island. The jam stain on the page may be the very same one.
city_library_special-kept = A pile is waiting under the issue desk, with the useful pages marked. At the bottom are two fatter books and a note: “These may be burnt.”

city_library_write_off-start = A librarian in two pairs of glasses is issuing books for fuel, but only withdrawn ones, and she withdraws them conscientiously. Just now she has two novels on her desk and can’t decide. She is taking the rare books down to the cellar, three volumes at a time. The key to the case with the silver binding lies on the blotter.
    .carry = Carry the books down
    .judge = Help choose what to burn
    .key = Steal the silver binding
    .ask = Take what’s given
city_library_write_off-carry = Fourteen trips. Afterwards she measures out some coffee, gives up one of her two potatoes and, with a stroke of the pen, withdraws the local man of letters for you.
city_library_write_off-judge = { $name } points out that the one on the left has a sequel, which is even worse. Her face clears, and she brings out the entire saga.
city_library_write_off-argue = It turns out she grew up on the one on the left. The argument gets louder than is customary here, and in the end neither is withdrawn.
city_library_write_off-key = The silver won’t come off, and has to be torn away boards and all. The label says that the book has survived two fires.
city_library_write_off-ask = You are issued the Report of the City Council. She warns you that it doesn’t burn well either.

city_library_stacks-start = In the stacks the bookcases have toppled against each other and stayed that way, aslant, all twenty of them. A triangular crawlway is left underneath. At the end of it is someone’s abandoned den: a blanket, a primus, a bag. The whole thing rests on one volume of a dictionary.
    .crawl = Crawl through
    .prop = Prop it with papers
    .topple = Yank the volume out
    .leave = Don’t breathe, go
city_library_stacks-crawl = History creaks overhead, then Natural Science. { $name } backs out, dragging the primus and the bag, which has coffee and an onion in it.
city_library_stacks-buried = It settles halfway along. { $name } gets out with a split eyebrow and no bag, but with two books down the back of { G($g, "his", "her") } neck.
city_library_stacks-prop = In goes the Vedrin Gazette, year after year. The bound volumes last as far as the primus and a tin of coffee, but not as far as the bag.
city_library_stacks-topple = The bookcases go down in turn, like dominoes. The den is crushed, but now there are books to be had without stooping.
