post_office = Post Office
    .about = The parcels are still lying there undelivered: coffee, tobacco, treats. You are not the only ones who know.
    .arrive = The glass ceiling of the post office is lying on the floor, and the sky looks straight into the main hall. All twelve windows are closed. By the writing desk a pen hangs on its chain; for some reason nobody has taken it.
    .special = Look for a letter
    .visited = There are more slit boxes in the hall. The pen on the chain has gone, and so has the chain.
    .robbed = A report of theft is posted on the doors, in duplicate, postmarked. The parcel scales have been pushed up against them from inside.
    .helped = A path has been cleared to window three. A slip of paper on the glass says: “Bondarnaya – please knock”.

post_office_look-start = { $name } climbs over the counter to the staff side, where the public are not allowed.
post_office_look-slips = Drawers, drawers, drawers. All full of forms, and all for money orders.
post_office_look-tube = There is a sorting chart on the wall, showing what goes where on the conveyor. From it you can tell where the parcels got stuck, and where not to bother going.
post_office_look-bag = A mailbag from the last train has fallen behind the radiator. Its wax seal is unbroken.

post_office_special-start = There was time to sort the last post by streets, but not to deliver it. The pigeonholes go up to the ceiling. Somewhere here is the street where { $name } lived before the war.
    .own = Look for your own post
    .route = Go by the postcode
    .others = Open others’ letters
    .window = Knock at the window
post_office_special-own = A postcard, from August. They had a good journey, they write, the water is warm, and { $name } should have come. So that is where they are.
post_office_special-bill = Under that name there is an electricity bill and a seed catalogue. The catalogue is a thick one, with pictures.
post_office_special-others = { $name } opens all the fatter ones. One envelope holds a cigarette, and out of another fall a ring and a one-line note; there is no way not to read it.
post_office_special-window = The shutter goes up a hand’s breadth. Your post has already been picked out and tied with string, with some unclaimed coffee on top.

post_office_sorter-start = In the basement a sorter in oversleeves is dividing the parcels into two heaps: “still somebody’s” and “nobody’s”. Those that are nobody’s she gives to whoever brought the news. “Are you from Bondarnaya? There’s one here for the Kruchinins, from their son, a heavy one. Are they alive?” The old Kruchinins were alive yesterday, but they will never get as far as the post office.
    .tell = Tell her how it stands
    .nobody = Ask for a spare
    .theirs = Say they’re dead
    .alive = Say “Alive” and go
post_office_sorter-tell = { $name } goes through Bondarnaya house by house. Four parcels move to the smaller heap, and the sorter pushes one of them over to you. The Kruchinins’ she puts on a trolley: she will take it round herself.
post_office_sorter-nobody = She does the choosing, from among the lighter ones. Inside is a book, Teach Yourself to Swim.
post_office_sorter-theirs = She wrenches off the lid: stew, coffee, a postcard. Then she takes out a form. “The son will have to be told. You don’t remember the date?”
post_office_sorter-alive = She puts the parcel on a trolley and looks for her headscarf: she will take it round herself. She has no chance to ask about the rest of Bondarnaya, and the “nobody’s” heap gets no bigger today.

post_office_ticking_parcel-start = A plywood box stands in the middle of the sorting room, and for three paces around it nothing has been touched. Chalked on the floor: “It ticks”. It does tick. The untouched parcels are right behind it.
    .open = Open the box
    .hook = Go fishing with a mop
    .think = Listen to the tick
    .leave = Believe the chalk
post_office_ticking_parcel-open = Inside are a tin of stew and an alarm clock, wound today. Somebody comes here every day, turns the key, and has the whole corner to themselves.
post_office_ticking_parcel-snap = Inside is an alarm clock, and on top of the alarm clock a rat trap. It snaps shut on your fingers.
post_office_ticking_parcel-hook = Lying behind a pillar, { $name } draws in the nearest parcel by its string. The box ticks on as evenly as before.
post_office_ticking_parcel-think = That is the tick of an alarm clock, and an alarm clock runs for one day. { $name } walks round the box and chooses among the parcels at leisure.
