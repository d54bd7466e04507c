# In these, $link is 1 for a siege that came by a link.

siege-again = The same siege
siege-share = For another group
    .about =
        🔗 <b>Your siege, for another group</b>
        This link gives them the same house, the same weather, the same events, raids, goals and places. The dice and the decisions will be their own. They won’t see your names, your chat or how it ended for you.
    .packs = ⚠️ <b>The link gives away your card packs along with the siege</b>, to anyone it reaches. It can’t be withdrawn.
    .forward = Send the link
    .open = Open in my group
siege-share-not-yours = This siege uses your group’s card packs, and the link would give them away. Only whoever started the game, or a chat admin, can get it.
siege-invitation = Shelter, the scenario “{ $scenario }”. We’ve played this siege. Now you try: the house, the events and the raids will be the same.
siege-bad-link = This link to a siege doesn’t work: ask for it to be sent again. Start a new siege with /newgame.
siege-company = 👥 The same players as before. To change character, tap “Join”; to sit this one out, /leave.
siege-lobby = { $link ->
        [1] 🔗 <b>A siege from a link.</b> Others have played it already:
       *[0] 🔁 <b>The same siege.</b> Just like last time:
    } the house, weather, events, raids, goals and places are the same, but the dice are new.
    .changed = { $link ->
        [1] 🔗 The setup no longer matches the link,
       *[0] 🔁 The setup no longer matches last time’s,
    } so this will be a new siege. To play the same one, put back the scenario, packs, length and difficulty.
    .packs = It came with card packs made by another group.
siege-mark = { $link ->
        [1] 🔗 from a link
       *[0] 🔁 replay
    }
