reference-errands = Errands
    .text = <b>Errands and stand-ins</b>
        Once a game, a character can leave after supper for a day or two. The errands on offer and their rewards are shown in advance, under “My menu”. No food is needed on the way, but wounds, illness and cold take their toll, with nobody there to treat them.

        • <b>The story</b> comes in private messages, and the game doesn’t wait for it. Whatever your answers lead to takes effect on your return.
        • 🎓 <b>The reward</b> lasts to the end of the siege: a skill or a trait, and for two days, prowess or load as well.
        • 🚪 <b>A stand-in.</b> If you have only one character and there’s room in the house, you can call in a second once a game, and then play both. A stand-in eats like anyone else, can’t go on an errand and doesn’t count towards a win.
reference-speech = Foreign speech
    .text = <b>Foreign speech</b>
        People from an island barge are stranded in the city. Words that someone present knows are given <i>in translation</i>, and the rest as they sound.

        • While an islander lives in the house, everyone learns a word each morning: two with empathy { $keen } or more, three with { $keenest } or more.
        • In a conversation, the most perceptive of you picks up words by ear: one with empathy { $keen } or more, two with { $keenest } or more.
        • 🗣 <b>A guess</b> means that the outcome hangs on a word you don’t understand. What a mistake would cost is shown beside it; it is never a wound. Once you’ve chosen, the word becomes clear.

        What has been learnt is noted on the character’s sheet. Words always mean the same thing, so you may remember them before your character does.
