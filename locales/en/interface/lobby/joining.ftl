join-lobby =
    <b>Who will you be?</b>
    The quickest way is to let me pick a ready-made character: each has a story, strengths and weaknesses. You can swap until the game starts.
join-solo =
    <b>Who will you be?</b>
    Choose the first of the four, and I’ll pick the rest. You can swap until the game starts.
join-late =
    <b>Who will knock at the door?</b>
    The siege is already under way. Choose a character, and they’ll be let in next morning.
join-any = Pick one for me
join-browse = Browse ready-made
join-build = Make my own
join-resume = Finish my own
join-presets =
    <b>Ready-made characters</b>
    Tap a name to meet them.
join-presets-taken = <i>Anyone crossed out is already in the house, or has a skill that someone there has taken.</i>
join-presets-dear = <i>There aren’t enough points for those who are crossed out: others have spent the points that your character gave back. Your limit is now { $allowed }. Change your own character, or ask someone to give up some points.</i>
join-list = Full list
join-take = Play as { G($g, "him", "her") }
join-another = Choose another
join-bring-back = ↩ Draft: { $name }
join-orphan =
    <b>{ $name } lives in the house with no player.</b>
    While that’s so, nobody new will be let in. Take { G($g, "him", "her") } on, and you can move straight away.
join-edit = Edit
join-to-group = Back to the group
join-seated = ✅ <b>You’re in.</b> Go back to the chat “{ $title }”: that’s where the game is played. I’ll write to you here about night runs.
join-seated-host = ✅ <b>You’re in.</b> Go back to the chat “{ $title }” and, once everyone is in, tap “Start” there.
join-seated-solo = ✅ <b>Character chosen.</b> You can start.
join-at-door = ✅ <b>{ $name } will knock at the door next morning.</b> You’ll give orders from that day on.
join-playing = You’re already playing: { $names }. For orders, /me.
join-returning = Waiting for you in the house: { $names }. To return to the game, /back.
