packs-title = <b>{ $title }</b>
    .plain = 📦 Card packs
packs-none = None yet. A pack adds your own events, guests, places or a whole scenario to the game.
packs-line = { $on ->
        [1] ✓
       *[0] ○
    } <b>{ $name }</b> – { $about }
packs-heading = 📦 <b>{ $name }</b> – { $about }
packs-about = { $n } { N($n, "card", "cards") }
    .scenario = scenario
    .operator = from the bot’s owner
packs-group = The ticked ones are in the game. The host turns them on and off.
    .next = The ticked ones will be in the next game: this one keeps the packs it has. The host turns them on and off.
    .no-game = The ticked ones will be in the game. The host can turn them off after /newgame.
    .more = My packs and files
packs-how = To add a pack, send two files here, a .toml with the cards and a .ftl with the texts, or a zip of them. A file of the same name replaces the old pack.
packs-switched = { $on ->
        [1] The pack is on.
       *[0] The pack is off.
    }

packs-page =
    .on = Turned on in: { $where }.
    .off = Not turned on anywhere. Tap the game it should go into.
    .next = The current game keeps the packs it has; changes apply to the next.
    .scenario = A scenario is chosen in the lobby, alongside the others.
    .no-group = To turn it on in a group, set up a game there (/newgame) and come back to /packs.
    .files = Files
    .share = Share
packs-file = 📦 { $name }
packs-shared =
    Anyone who opens this link can take a copy of the pack:
    { $link }
packs-offer = Someone has shared this pack with you. A person wrote it, not the bot: I’ve only checked that the cards work.
    .take = Take a copy
packs-taken = The pack is now yours.
packs-remove = Delete
    .question = Delete the pack <b>{ $name }</b>? It will be turned off in every group, and its link will stop working. Games already started will finish with it.
    .sure = Yes, delete
packs-removed = Pack deleted.
packs-in-lobby = 📦 { $n } card { N($n, "pack", "packs") }: /packs

packs-waiting = Got <code>{ $name }</code>. Now send { $wanted ->
        [ftl] the .ftl file with the texts
       *[toml] the .toml file with the cards
    }.
packs-accepted = No errors: the pack is accepted.
packs-refused = <b>The pack wasn’t accepted.</b>
    .again = Fix it and send it again.
    .more = { $n } { N($n, "error", "errors") } in all, listed in the file.
packs-place = <code>{ $name }</code>
packs-fault = • { $cause }

refusal-no_pack = That pack no longer exists.
refusal-pack_withdrawn = This siege can’t be replayed: the author of one of its card packs has deleted their data.
refusal-too_many_packs = You already have { $n } { N($n, "pack", "packs") }. Delete one you don’t need in /packs.
refusal-too_many_packs_on = { $n } { N($n, "pack is", "packs are") } already on here. Turn one off first.
refusal-packs_clash = It can’t be on together with the pack “{ $what }”: they have cards or flags of the same name.
refusal-pack_lost = The file wouldn’t download. Send it again.
