### The man who takes people over the ice, and what comes of knowing him.

guide_with_postcards = Arrived safely
guide_with_postcards-start = The whole city knows this man: he takes people over the river, and brings back a postcard from each for the family. Just now he is sorting the bundles of yesterday’s party: warm things, food, children’s things. Beside him is a stack of cards from those who have yet to go; he has them write in advance, as there’ll be no time on the far bank. They all say “Arrived safely”. “There’s a deep pool there,” he says, without getting up. “Take a cut and go.”
    .share = Take a cut, keep quiet
    .snatch = Snatch the cards
    .attack = Attack him
    .leave = Leave empty-handed
guide_with_postcards-share = He isn’t mean: two beetroot and a bag of sugar. On the bag someone has written: “To tide you over”.
guide_with_postcards-caught = He gets a foot on the stack in time, and draws a knife from his sleeve.
guide_with_postcards-attack = He is just examining somebody’s jacket, and is late in turning round.
guide_with_postcards-won = From the bundles { $name } takes only what has no name on it: cigarettes and a beetroot. The postcards have to be gathered up from all over the yard.
guide_with_postcards-shown = { $name } goes round by Clock Square and pins the cards to the noticeboard, in a row. They are all dated tomorrow.
guide_with_postcards-leave = “If you ever think of leaving, you know where I am,” he says, and starts on the next bundle.
guide_next_party = The neighbours three doors along are going over the river, the whole family. The guide is reliable: there have been postcards from everyone. They come to say goodbye, and leave their sewing machine for you to look after. { $who } helps them carry their bundles to the corner.
guide_stayed_home = A woman calls who saw a postcard in her own handwriting in the square, and went nowhere. She has been told that it was { $who } who put the cards up. She leaves what she had packed for the journey. Her sister went with the same guide two weeks ago; there was a card from her sister.
