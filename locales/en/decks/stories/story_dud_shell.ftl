dud_shell = The Lodger
dud_shell-start = A shell the size of a piglet is sticking out of the ground right by the gate. It came in towards morning and didn’t go off. Passers-by cross to the other side; so did the two men who were eyeing your windows yesterday.
    .keep = Keep it as a guard
    .drag = Haul to the gully
    .call = Send for a sapper
dud_shell-kept = { $name } draws a ring of ash round it and writes on the gate: “Do not wake”. By evening the whole street is calling it the Lodger, and says hello in passing.
dud_shell-dragged = { $name } hauls it on a sheet of roofing, steering round every bump. There is a tip in the gully, so the sheet doesn’t come back empty.
dud_shell-slipped = At the edge of the gully it slides off by itself, and at the bottom it finally works. { $name } comes back with a gashed forehead and talks very loudly until evening.
dud_shell-called = At the commandant’s office { $name } is given ticket number one hundred and twelve. There is one sapper for the whole district.

dud_lodger_sweats = The Lodger sweats
dud_lodger_sweats-start = Yellow drops have broken out on the shell that { $who } left by the gate. The neighbours’ children have made up a game: who dares run up and touch it. And today a man has turned up with a wheelbarrow, offering three tins for it. He doesn’t say what he wants a shell for.
    .sell = Sell it
    .fence = Fence it off
    .leave = Leave it as it is
dud_lodger_sweats-sold = The buyer lays it on a pillow and covers it with a rag rug. { $name } watches to see which way the barrow will turn. The river is to the right. The barrow turns left.
dud_lodger_sweats-fenced = { $name } puts up a railing, pressing the stakes in by hand, without a hammer. It comes out like a little grave, and someone has already laid a fir branch on it.
dud_lodger_sweats-left = { $name } shouts at the children and they scatter, not far. When all is said, the Lodger guards the house better than any dog.

dud_sapper = Number 112
dud_sapper-start = The sapper comes, on the ticket that { $who } took. He hasn’t slept for four days, and needs more than one try to get a cigarette into his mouth. The shell can be blown up where it is, along with your windows. It can be dragged over to the neighbours’ fence, and then it will be their windows. Or the fuse can be unscrewed, if somebody will lend a pair of hands.
    .hands = Unscrew the fuse
    .theirs = Blow it next door
    .ours = Blow it up here
dud_sapper-unscrewed = “Left. More. Now don’t breathe.” { $name } doesn’t breathe. By the time it is over the sapper is asleep, with his cheek against the shell.
dud_sapper-burst = The fuse comes out cleanly, and goes off in the hand. The sapper counts the fingers aloud and says that’s good for a first time.
dud_sapper-theirs = The neighbours have gone for water, so there is nobody to ask. Their fence lands in your yard, ready chopped.
dud_sapper-ours = You lie round the corner with your mouths open, as instructed. The gate is no more, and the wind wanders through the rooms.

dud_market_news = A wheelbarrow has blown up outside the commandant’s office. The commandant wasn’t there; the queue for certificates was. There are a lot of barrows in the city, and a lot of shells; it needn’t be the one that { $who } sold. They say there was a rag rug on top.

dud_shrine = Word has gone round that the Lodger keeps other shells away. People bring things to the railing that { $who } put up, a carrot here, a cigarette there. You take them in before daylight, so that people can see they have been accepted.

# he: the Lodger
dud_goes_off = The Lodger, whom { $who } decided to leave alone, goes off at five in the morning, of his own accord. Splinters tear through the wall. A child’s hat is lying by the crater, and a very long hour goes by before it turns out to have been lost yesterday.

dud_sapper_parcel = A soldier brings a kitbag. The sapper said that if anything happened it was to go to the house where { $who } lives: “good pair of hands there”. It was ticket one hundred and thirty-one. In the bag are a tin, a hacksaw and a list of the remaining addresses.

dud_neighbour_bill = The neighbour who was left without windows comes with a wheelbarrow. He has seen the furrow from your gate, and knows that { $who } picked the spot. Without a word he loads up everything wooden he can find in the passage. A little girl sits muffled up in the barrow, holding it all steady.

dud_crater_well = The crater where the gate used to be has filled overnight: an old pipe was hit. Two buckets, before it soaks away. The neighbours, who still have their windows, believe that { $who } planned it that way.

after_dud_hands = After the ceasefire { $name } signed up for a mine-clearing course – just for a season, until a job turned up. That was nine years ago. There is another thirty years’ clearing to do in the hills, and { G($g, "he", "she") } tells the new ones: “Left. More. Now don’t breathe.”

after_dud_sold = When the archives of the commandant’s office were opened, { $name } was there on the first day. The file on the explosion runs to forty pages, but doesn’t give the calibre of the shell. { G($g, "He", "She") } orders it up about once a year, in case { G($g, "he", "she") } has missed something.

after_dud_fenced = It was six months before the Lodger was taken away, and Bondarnaya saw him to the corner. He turned out to be filled with sand and engine oil: someone in a factory on the other side had risked their neck. For years { $name } has been writing there, trying to find out who was on that shift.
